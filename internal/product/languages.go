package product

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// languageEntry is what the file gives for one language.
type languageEntry struct {
	Words struct {
		wordsEntry `yaml:",inline"`
		Owner      value[string] `yaml:"owner"`
	} `yaml:"words"`
	// Roles are names by key.
	Roles map[string]value[string] `yaml:"roles"`
	// Catalog is a JSON file of messages, over which Messages are laid.
	Catalog  value[string]     `yaml:"catalog"`
	Messages map[string]string `yaml:"messages"`
}

// applyLanguages needs the product's name, words and roles to have been read.
func (p *Product) applyLanguages(entries map[string]languageEntry, dir string) (err error) {
	host := messages.Host{
		Product: p.Name, Words: p.ownWords(), OwnerRole: p.Roles.Of(p.Roles.Owner()).Name,
		Translations: map[string]messages.Translation{},
	}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		tag, ok := messages.ParseLocale(name)
		if !ok {
			return fmt.Errorf("languages: %q is not a language tag such as de or pt-BR", name)
		}
		if _, twice := host.Translations[tag]; twice {
			return fmt.Errorf("languages: %s is there twice", tag)
		}
		if host.Translations[tag], err = entries[name].translation(tag, &p.Roles, dir); err != nil {
			return err
		}
	}
	p.Languages, err = messages.NewLanguages(host)
	return err
}

// ownWords are the English words that differ from the usual ones.
func (p *Product) ownWords() map[string]messages.Noun {
	nouns := map[string]messages.Noun{}
	for kind, word := range map[string]string{
		messages.Group: p.Words.Group, messages.Subgroup: p.Words.Subgroup, messages.Project: p.Words.Project,
	} {
		if word == "" {
			nouns[kind] = messages.Noun{}
		} else if word != kind {
			nouns[kind] = englishNoun(word)
		}
	}
	if name := p.Roles.Of(p.Roles.Owner()).Name; !strings.EqualFold(name, messages.Owner) {
		nouns[messages.Owner] = regularEnglishNoun(name)
	}
	return nouns
}

func (e languageEntry) translation(tag string, roles *seats.Roles, dir string) (messages.Translation, error) {
	t := messages.Translation{
		Words: map[string]messages.Noun{}, Roles: map[string]string{}, Messages: map[string]string{},
	}
	parse := foreignNoun
	if tag == "en" || strings.HasPrefix(tag, "en-") {
		parse = englishNoun
	}
	var mistakes []error
	for kind, word := range map[string]value[string]{
		messages.Group: e.Words.Group, messages.Subgroup: e.Words.Subgroup, messages.Project: e.Words.Project,
		messages.Owner: e.Words.Owner,
	} {
		mistakes = append(mistakes, word.read(new(string), func(text string) error {
			t.Words[kind] = parse(text)
			return checkNoun(text, t.Words[kind])
		}))
	}
	for key, name := range e.Roles {
		role := roles.WithKey(key)
		if role == seats.NoRole {
			return t, name.refuse("the product has no role with the key %s", key)
		}
		t.Roles[roles.Of(role).Name] = name.is
		mistakes = append(mistakes, name.read(new(string), checkName))
	}
	mistakes = append(mistakes, e.Catalog.read(new(string), func(name string) error {
		return readCatalog(dir, name, t.Messages)
	}))
	maps.Copy(t.Messages, e.Messages)
	return t, errors.Join(mistakes...)
}

func readCatalog(dir, name string, into map[string]string) error {
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	text, err := os.ReadFile(name)
	if err != nil {
		return fmt.Errorf("can't read the catalog: %w", err)
	}
	if err := json.Unmarshal([]byte(strings.TrimPrefix(string(text), "\ufeff")), &into); err != nil {
		return fmt.Errorf("the catalog %q must be one JSON object of ids and messages: %w", name, err)
	}
	// Translators' tools write an empty message for one that is yet to be translated.
	maps.DeleteFunc(into, func(_, source string) bool { return source == "" })
	return nil
}
