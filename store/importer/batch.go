package importer

import (
	"cmp"
	"context"
	"strconv"

	"github.com/uptrace/bun"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store/directory"
	"github.com/seatwarden/seatwarden/store/internal/rows"
	"github.com/seatwarden/seatwarden/store/internal/search"
	"github.com/seatwarden/seatwarden/store/internal/write"
)

// batch is one attempt at one transaction of an import.
type batch struct {
	*Importer
	imported
	t        *write.Transaction
	outcomes []Outcome

	// These are stored besides the ledgers. withTokens lists the top-level groups that bring old tokens.
	newUsers    []seats.User
	groups      []*rows.Group
	jobs        []rows.Job
	domains     []rows.Domain
	suspensions []suspensionRow
	withTokens  []int64
}

type suspensionRow struct {
	bun.BaseModel `bun:"table:suspensions"`

	RootID int64
	UserID string
}

func quoted(what, text string) string { return what + " " + strconv.Quote(text) }

func (b *batch) isTaken(n uniqueName) bool { return b.taken[n] || b.earlier.taken[n] }

func (b *batch) user(id string) (seats.Person, bool) {
	if p, exists := b.users[id]; exists {
		return p, true
	}
	p, exists := b.earlier.users[id]
	return p, exists
}

// decide gives each customer its outcome, and leaves the ledgers of the valid ones in the transaction.
func (b *batch) decide(ctx context.Context, customers []seats.GroupImport) (err error) {
	var names []uniqueName
	var userIDs []string
	users, problems := make([][]seats.User, len(customers)), make([][]string, len(customers))
	for i, in := range customers {
		names, userIDs = append(names, uniqueName{customerID, in.ID}), append(userIDs, in.UserIDs()...)
		for _, claim := range claimsOf(in) {
			names = append(names, claim.name)
		}
		users[i], problems[i] = b.readUsers(in.Users)
		for _, user := range users[i] {
			names, userIDs = append(names, userNames(user)...), append(userIDs, user.ID)
		}
	}
	b.taken = map[uniqueName]bool{}
	if err := cmp.Or(readTaken(ctx, b.t, names, b.taken), b.readOwnTokens(ctx, customers)); err != nil {
		return err
	}
	// Users come after names, so that one who is created meanwhile is not taken for a namesake.
	if b.users, err = b.t.LockUsers(ctx, comparableTexts(userIDs)); err != nil {
		return err
	}
	for i, in := range customers {
		if b.isTaken(uniqueName{customerID, in.ID}) {
			b.outcomes[i] = Outcome{Status: AlreadyImported}
		} else {
			b.outcomes[i] = b.addCustomer(in, append(problems[i], b.addUsers(users[i])...))
		}
	}
	return nil
}

// readOwnTokens finds the old tokens that this server made itself, for an invitation that it still has.
func (b *batch) readOwnTokens(ctx context.Context, customers []seats.GroupImport) error {
	for _, in := range customers {
		for _, invitation := range in.Invitations {
			found, err := rows.InvitationByOwnToken(ctx, b.t.DB, invitation.Token)
			if err != nil {
				return err
			}
			if found != nil {
				b.taken[tokenName(invitation.Token)] = true
			}
		}
	}
	return nil
}

func (b *batch) readUsers(listed []seats.User) (users []seats.User, problems []string) {
	for _, u := range listed {
		in, err := b.writer.Limits.ReadUser(seats.UserInput{
			ID: u.ID, Username: seats.Optional[string]{Value: u.Username},
			Name: seats.Optional[string]{Value: u.Name}, Email: seats.Optional[string]{Value: u.Email},
			Locale: seats.Optional[string]{Value: u.Locale},
		})
		if err != nil {
			problems = append(problems, quoted("The user", u.ID)+": "+err.Error())
			continue
		}
		u.Username, u.Name, u.Email, u.Locale = in.Username.Value, in.Name.Value, in.Email.Value, in.Locale.Value
		users = append(users, u)
	}
	return users, problems
}

// addUsers leaves a user who exists as they are: the host may have changed them since the file was made.
func (b *batch) addUsers(users []seats.User) (problems []string) {
	for _, user := range users {
		_, exists := b.user(user.ID)
		switch names := userNames(user); {
		case exists:
		case user.Username != "" && b.isTaken(names[0]):
			problems = append(problems,
				quoted("The user", user.ID)+quoted(": Another has the username", user.Username)+".")
		case user.Email != "" && b.isTaken(names[len(names)-1]):
			problems = append(problems, quoted("The user", user.ID)+quoted(": Another has the address", user.Email)+".")
		default:
			for _, n := range names {
				b.taken[n] = true
			}
			b.users[user.ID] = seats.Person{User: user, SortName: search.SortName(user.DisplayName())}
			b.newUsers = append(b.newUsers, user)
		}
	}
	return problems
}

func (b *batch) addCustomer(in seats.GroupImport, problems []string) Outcome {
	var result seats.Imported
	if !in.OnlyUsers() {
		claims, own := claimsOf(in), map[uniqueName]bool{}
		for _, claim := range claims {
			if b.isTaken(claim.name) || claim.name.kind == oldToken && own[claim.name] {
				problems = append(problems, claim.problem)
			}
			own[claim.name] = true
		}
		in.RoleMappings = rows.Each(in.RoleMappings, func(m seats.RoleMappingImport) seats.RoleMappingImport {
			m.Key = directory.NameKey(m.DirectoryGroup)
			return m
		})
		b.t.NewRoot(seats.Group{ID: in.ID, RootID: rows.NewRootID()}, func(tx *write.Tx) bool {
			tx.Admit(seats.Needs{}, seats.Found{People: b.peopleOf(in)})
			result = tx.Import(b.by, in)
			if problems = append(problems, result.Problems...); len(problems) == 0 {
				b.keep(tx, result, claims)
			}
			return len(problems) == 0
		})
	}
	if len(problems) > 0 {
		return Outcome{Status: Invalid, Messages: problems}
	}
	return Outcome{Status: Imported, Messages: result.Notes}
}

func (b *batch) peopleOf(in seats.GroupImport) (people []*seats.Person) {
	for _, id := range in.UserIDs() {
		if p, exists := b.user(id); exists {
			people = append(people, &p)
		}
	}
	return people
}

// keep notes what a valid customer takes and stores besides its ledger.
func (b *batch) keep(tx *write.Tx, result seats.Imported, claims []claim) {
	b.taken[uniqueName{customerID, tx.Root.GroupID}] = true
	for _, claim := range claims {
		b.taken[claim.name] = true
	}
	ids := map[seats.Trail]string{}
	for _, group := range result.Groups {
		b.groups = append(b.groups, rows.NewGroup(group, ids[group.Trail.Parent()]))
		ids[group.Trail] = group.ID
	}
	b.domains = append(b.domains, rows.NewDomains(tx.Root.ID, tx.Root.Domains.Names)...)
	for _, id := range result.LeftSuspended {
		b.suspensions = append(b.suspensions, suspensionRow{RootID: tx.Root.ID, UserID: id})
	}
	for id, token := range result.Tokens {
		tx.ReplaceTokens(id, rows.Hash(token))
	}
	if len(result.Tokens) > 0 {
		b.withTokens = append(b.withTokens, tx.Root.ID)
	}
	b.jobs = append(b.jobs, rows.Job{RootID: tx.Root.ID, Kind: seats.PruneEvents, RunAt: tx.Now.Add(write.PruneEvery)})
}
