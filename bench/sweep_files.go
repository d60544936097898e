package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"os/exec"
	"regexp"
)

// fileEntries are imports, exports, pages and start-up. Imports and exports have sizes of their own.
func fileEntries() []entry {
	rows := fmt.Sprintf(" (%s and %s rows)", figure(scale.big/10), figure(scale.big))
	return []entry{
		{name: "importMembers of users until settled" + rows, run: func(f *fixture) {
			f.cache["imported"] = f.timeImport("")
		}},
		{name: "importMembers of new addresses" + rows, run: func(f *fixture) { f.timeImport(f.unique()) }},
		export("members.csv", rows, true), export("seats.csv?addOn="+addOn, rows, true),
		export("timeline.csv", rows, false),
		{name: "seatwarden export of one customer" + rows, run: func(f *fixture) {
			command := exec.Command(options.Binary, "export", "-", "--customer", f.imported(),
				"--database-url", databaseURL(f.system.database()))
			var file []byte
			f.time(func() { file = must(command.Output()) })
			if last := email(f.rows); !bytes.Contains(file, []byte(last)) {
				fatal("the export of %d people lacks %s", f.rows+1, last)
			}
		}},
		page("Members", "/groups/%s/-/group_members"), page("GraphiQL", "/graphiql?%s"),
		{name: "start-up (an empty database and this one)", run: func(f *fixture) {
			database := f.system.database()
			if f.size == smallSize {
				database = f.remember("empty", func() string {
					administer("postgres", "CREATE DATABASE empty")
					launchProduct("start-up", "empty").stop()
					return "empty"
				})
			}
			var node *process
			f.time(func() { node = launchProduct("start-up", database) })
			node.stop()
		}},
	}
}

// importRequest uploads a CSV file of the users with these numbers. With a prefix, the addresses are nobody's.
func importRequest(groupID, prefix string, from, to int) []byte {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	input := object{"groupId": groupID, "file": nil}
	operations := payload(mutation("importMembers", "seatsNeeded"), object{"input": input})
	check(form.WriteField("operations", string(must(json.Marshal(operations)))))
	check(form.WriteField("map", `{"0":["variables.input.file"]}`))
	file := must(form.CreateFormFile("0", "team.csv"))
	fmt.Fprintln(file, "Name,Email,Role")
	for n := from; n < to; n++ {
		fmt.Fprintf(file, "%s,%s%s,Developer\n", fullName(n), prefix, email(n))
	}
	check(form.Close())
	contentType := form.FormDataContentType() + "\r\nGraphQL-Require-Preflight: 1"
	return httpRequest("POST /graphql", serviceKey, contentType, body.Bytes())
}

// timeImport imports into a new group.
func (f *fixture) timeImport(prefix string) (groupID string) {
	groupID = f.system.newGroups(1, 1, "DEVELOPER", true)[0].id
	call := importRequest(groupID, prefix, 1, f.rows+1)
	f.time(func() {
		f.service.expect(call, fmt.Sprintf(`"seatsNeeded":%d}`, f.rows))
		f.service.settle(groupID)
	})
	return groupID
}

func (f *fixture) get(path string) []byte {
	return f.owner.send(httpRequest("GET "+path, f.owner.token, "text/plain", nil))
}

// imported is a group that an import has filled.
func (f *fixture) imported() string {
	return f.remember("imported", func() string { return f.timeImport("") })
}

func export(file, rows string, linePerPerson bool) entry {
	return entry{name: "export " + file + rows, run: func(f *fixture) {
		groupID := f.imported()
		var lines int
		f.time(func() { lines = bytes.Count(f.get("/groups/"+groupID+"/-/"+file), []byte("\n")) })
		const headerAndOwner = 2
		if lines < headerAndOwner || linePerPerson && lines != f.rows+headerAndOwner {
			fatal("%s of %d people has %d lines", file, f.rows+1, lines)
		}
	}}
}

var assetLink = regexp.MustCompile(`(?:src|href)="(/assets/[^"]+)"`)

// page fetches a page's HTML and the files that it links, as a browser with an empty cache would.
func page(name, path string) entry {
	return entry{name: "page " + name + " with its scripts and styles", run: func(f *fixture) {
		f.time(func() {
			links := assetLink.FindAllStringSubmatch(string(f.get(fmt.Sprintf(path, f.id))), -1)
			if len(links) == 0 {
				fatal("the page %s links no files", name)
			}
			for _, link := range links {
				f.get(link[1])
			}
		})
	}}
}
