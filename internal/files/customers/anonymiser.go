package customers

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"strings"

	"github.com/seatwarden/seatwarden/internal/address"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// Anonymiser makes up the texts that could tell who a person or a customer is. Within one file the same address or
// domain always becomes the same one. Its key is random and never stored, so nobody can test a guess, or match the
// texts of two files.
type Anonymiser struct{ mac hash.Hash }

// NewAnonymiser is for one file.
func NewAnonymiser() *Anonymiser { return &Anonymiser{hmac.New(sha256.New, []byte(rand.Text()))} }

// Change rewrites one of a Writer's rows. What is empty stays so.
func (a *Anonymiser) Change(row any) {
	switch row := row.(type) {
	case *seats.User:
		replace(&row.Name, a.name("user", row.ID, animals))
		replace(&row.Username, "user-"+a.token("username", row.ID))
		replace(&row.Email, a.address(row.Email))
	case *seats.GroupImport:
		a.changeCustomer(row)
	case *seats.SubgroupImport:
		row.Name, row.Path = a.name("group", row.ID, places), a.path(row.ID)
	case *seats.InvitationImport:
		row.Email = a.address(row.Email)
	case *seats.RemovalImport:
		replace(&row.Email, a.address(row.Email))
	case *seats.RequestImport:
		replace(&row.Note, "A made-up note.")
	}
}

func (a *Anonymiser) changeCustomer(c *seats.GroupImport) {
	replace(&c.Name, a.name("group", c.ID, places))
	replace(&c.Path, a.path(c.ID))
	for i, domain := range c.Domains {
		c.Domains[i] = a.domain(domain)
	}
	for i := range c.RoleMappings {
		name := &c.RoleMappings[i].DirectoryGroup
		replace(name, "Team "+a.token("directory group", c.ID+"\x00"+*name))
	}
	if c.Plan != nil {
		replace(&c.Plan.PurchaseURL, "https://billing.invalid/"+a.token("url", c.ID))
	}
}

func replace(text *string, with string) {
	if *text != "" {
		*text = with
	}
}

func (a *Anonymiser) sum(kind, text string) []byte {
	a.mac.Reset()
	a.mac.Write([]byte(kind + "\x00" + text))
	return a.mac.Sum(nil)
}

// token has 64 bits, so that two of a million are alike in one file of 37 million.
func (a *Anonymiser) token(kind, text string) string {
	return hex.EncodeToString(a.sum(kind, text)[:8])
}

func (a *Anonymiser) path(groupID string) string { return "group-" + a.token("path", groupID) }

// domain is under .invalid, which RFC 2606 keeps from ever existing, so no mail can reach it.
func (a *Anonymiser) domain(name string) string { return a.token("domain", name) + ".invalid" }

func (a *Anonymiser) address(email string) string {
	return a.token("address", email) + "@" + a.domain(address.Domain(email))
}

// name goes by the id, so it doesn't show who were namesakes.
func (a *Anonymiser) name(kind, id string, nouns []string) string {
	sum := a.sum(kind, id)
	return colours[int(sum[0])%len(colours)] + " " + nouns[int(sum[1])%len(nouns)]
}

var (
	colours = strings.Fields(`Amber Azure Beige Bronze Cobalt Coral Denim Ebony Fawn Golden Green Hazel Indigo Ivory
		Jade Khaki Lilac Maroon Mauve Navy Ochre Olive Pearl Plum Russet Sable Silver Teal Umber Violet White Yellow`)
	animals = strings.Fields(`Alpaca Badger Beaver Crane Dingo Dolphin Egret Falcon Ferret Gecko Heron Ibis Jackal Koala
		Lemur Lynx Marten Newt Otter Panda Puffin Quail Raven Seal Stork Tapir Toucan Urchin Vole Walrus Yak Zebra`)
	places = strings.Fields(`Atoll Bay Canyon Dune Estuary Fjord Glade Harbour Island Lagoon Meadow Oasis Prairie Ridge
		Summit Valley`)
)
