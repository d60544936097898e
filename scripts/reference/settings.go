package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/seatwarden/seatwarden/internal/app"
)

const settingsIntroduction = `# Settings and limits

Each setting is a variable and a flag of ~seatwarden serve~, and the flag wins. Give secrets as variables, since
other users can read a command line. A wrong value stops the start with one line that names the setting.

The user's data folder is ~$XDG_DATA_HOME~, or else ~$HOME/.local/share~ on Linux and
~$HOME/Library/Application Support~ on macOS. The demo takes only the data folder, address, service key, log level,
tuning and limits. [Traces](monitoring.md#traces) use OpenTelemetry's own variables.`

// guards are the limits that no setting changes. Each value is read from the constant that enforces it.
var guards = []struct{ limit, file, constant, counts string }{
	{"max-tokens", "internal/transport/document_check.go", "maxTokens",
		"Tokens in a document. Pass long lists as variables."},
	{"max-tokens", "internal/transport/document_check.go", "maxSelectionTokens",
		"Tokens in a document, outside its arguments"},
	{"max-name-length", "internal/transport/document_check.go", "maxNameBytes",
		"Characters in a GraphQL name or alias"},
	{"max-selections", "internal/transport/document_shape.go", "maxSelections",
		"Selections in an operation, with its fragments written out"},
	{"max-validation-effort", "internal/transport/document_shape.go", "maxEffort",
		"Steps to validate a document. Repeated fields, fragments and values add to it."},
	{"max-values", "internal/transport/json.go", "minValues",
		"JSON values in a request's variables. A body of several megabytes may have more, in proportion. " +
			"Twice that in all the arguments that they are passed to."},
	{"max-depth", "internal/transport/json.go", "maxNesting", "Levels of nesting in a request's JSON"},
	{"mails-per-address", "internal/seats/mail.go", "AddressDailyMails", "Mails a day from one group to one address"},
	{"join-links", "internal/seats/join_links.go", "MaxJoinLinks", "Join links of one group that have not expired"},
	{"scim-groups-of-user", "internal/seats/directory_groups.go", "MaxGroupsOfRecord",
		"SCIM groups that one user is in"},
	{"role-mappings", "internal/seats/directory_roles.go", "maxRoleMappings", "Mapped groups of one directory"},
	{"domains", "internal/seats/domains.go", "maxDomains", "Verified domains of one top-level group"},
	{"max-response-fields", "internal/transport/response_size.go", "maxResponseFields",
		"Fields in a response as it is made, or ten times `--max-cost` if that is more"},
	{"imports-at-once", "graph/imports.go", "maxImports",
		"Imports in one request. A customer's other imports take turns."},
	{"autoAssignGroupIds", "store/addons.go", "maxPolicyGroups", "Groups in an add-on's policy"},
	{"", "internal/seats/limits.go", "MaxSeats", "Seats of a plan or an add-on"},
	{"", "internal/seats/policy.go", "maxDays", "`reclaimAfterIdleDays` and `dormantAfterDays`"},
	{"", "internal/seats/plan.go", "maxURLLength", "Length of a `purchaseUrl`"},
	{"", "store/credentials/tokens.go", "maxTokenLife",
		"Life of a user token or session. It is an hour unless `ttlSeconds` is given."},
	{"", "internal/seats/invitations.go", "InvitationLife", "Life of an invitation, from when it was last sent"},
	{"", "internal/seats/limits.go", "EventSize", "People in one event. A larger change is several events."},
}

func describeSettings(p *page) error {
	parser, err := app.NewParser(&app.Commands{}, kong.Vars{"version": ""})
	if err != nil {
		return err
	}
	p.paragraph(strings.ReplaceAll(settingsIntroduction, "~", "`"))
	section := ""
	for _, flag := range parser.Model.DefaultCmd.Flags {
		if title := cmp.Or(flag.Group, &kong.Group{Title: "Server"}).Title; title != section {
			section = title
			p.paragraph("## " + title)
			p.table("Variable", "Flag", "Default", "Meaning")
		}
		p.row(code(flag.Envs[0]), code("--"+flag.Name), code(flag.Default), flag.Help)
	}

	p.paragraph("## Fixed limits")
	p.paragraph("A `LIMIT_EXCEEDED` error names its limit in `extensions.limit`: a flag above without its dashes, " +
		"a name below, or one of a caller's [shares](shares.md).")
	p.table("Limit", "Name", "Of what")
	for _, guard := range guards {
		value, err := valueOf(guard.file, guard.constant)
		if err != nil {
			return err
		}
		p.row(value, code(guard.limit), guard.counts)
	}
	p.paragraph("## Commands")
	p.table("Command", "What it does")
	for _, command := range parser.Model.Children {
		p.row(code("seatwarden "+command.Name), command.Help)
	}
	return nil
}

// valueOf reads a constant that is a number, or a number of days.
func valueOf(file, constant string) (string, error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	match := regexp.MustCompile(`(?m)\b` + constant + ` += ([\d_]+)( \* (?:seats\.)?Day)?$`).
		FindStringSubmatch(string(source))
	if match == nil {
		return "", fmt.Errorf("%s has no plain constant %s", file, constant)
	}
	value := strings.ReplaceAll(match[1], "_", ",")
	if match[2] != "" {
		value += " days"
	}
	return value, nil
}
