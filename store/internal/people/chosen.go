package people

import "context"

// chosen reads a page of those of UserIDs who are in the list, and counts them all.
func (q query) chosen(ctx context.Context) (page []Listed, total int, err error) {
	q.args["userIDs"] = q.UserIDs
	condition := q.listed()
	if len(q.Words) > 0 {
		condition += ` AND ` + matches
	}
	with := `, chosen AS MATERIALIZED (SELECT ` + q.Sort.columns(q.activity()) + `
		FROM (SELECT DISTINCT unnest(@userIDs::text[]) AS user_id) found, ` + foundPerson + ` WHERE ` + condition + `)`
	page, err = q.read(ctx, with, q.withPeople(q.head(`SELECT * FROM chosen`)), `SELECT count(*) FROM chosen`, &total)
	return page, total, err
}
