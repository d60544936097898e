package delivery

import (
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

func TestABatchOfMailReadsNoMoreRowsBehindALargeImport(t *testing.T) {
	const queued, sent = 5000, 300
	p := newMailNode(t, "--max-daily-mails=300")
	db := apitest.NewSession(t, p.Database)
	// The planner's statistics are from before the import, as they are when its first mails go.
	emails := apitest.Numbered("p", queued)
	for i := range emails {
		emails[i] += "@example.com"
	}
	p.Host.NewGroup("other", "cy").Mutate("inviteMembers", V{"groupId": "other", "emails": emails[:5]}, "seatsNeeded")
	awaitIdle(p.Host, "SEND_MAIL")
	db.Exec(`ANALYZE`)
	p.Host.NewGroup("acme", "ana").Mutate("inviteMembers", V{"groupId": "acme", "emails": emails}, "seatsNeeded")
	awaitIdle(p.Host, "SEND_MAIL")
	apitest.Equal(t, len(p.smtp.Messages), 5+sent)
	apitest.Contains(t, p.mailError(emails[queued-1]), "delayed")

	// A connection reports what it read when it closes.
	apitest.Must(t, p.Stop())
	apitest.Until(t, "the node's connections have closed", func() bool {
		return db.Number(`SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND application_name = 'seatwarden'`) == 0
	})
	for _, table := range []string{"mails", "mail_recipients", "invitations"} {
		read := db.Number(`SELECT sum(idx_tup_read)::bigint FROM pg_stat_user_indexes WHERE relname = $1`, table)
		if read >= queued {
			t.Errorf("%d rows of %s were read to send %d mails", read, table, sent)
		}
	}
}
