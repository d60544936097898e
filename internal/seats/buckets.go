package seats

// buckets groups items by key, and keeps the keys in the order in which they came.
type buckets[K comparable, V any] struct {
	keys  []K
	items map[K][]V
}

func (b *buckets[K, V]) add(key K, item V) {
	if b.items == nil {
		b.items = map[K][]V{}
	}
	if b.items[key] == nil {
		b.keys = append(b.keys, key)
	}
	b.items[key] = append(b.items[key], item)
}
