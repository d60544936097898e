package mail

// RequestResultData fills the mail that tells an asker how their request ended.
type RequestResultData struct {
	To, Name, GroupName string
	// AddOnName is empty on a request to join, and Role on one for a seat.
	AddOnName, Role string
	// ForRole is set on a member's request for a higher role.
	ForRole bool
	// With neither set, the link or domain that the request came by has been ended.
	Granted, Declined bool
	URL               string
	Locales           []string
}

// RequestResult returns that mail.
func (w *Writer) RequestResult(data RequestResultData) Message {
	l := letter{Language: w.languages.Match(data.Locales...), Data: data}
	l.subject, l.Body = data.messageIDs()
	l.args = memberArgs(data.Name, data.GroupName,
		"addOnName", plainName(data.AddOnName), "roleName", oneLine(l.Language.RoleName(data.Role)))
	return w.render("request_result", data.To, l)
}

func (d RequestResultData) messageIDs() (subject, body string) {
	switch {
	case d.AddOnName != "" && d.Granted:
		return "mail.requestResult.seat.grantedSubject", "mail.requestResult.seat.granted"
	case d.AddOnName != "":
		return "mail.requestResult.seat.declinedSubject", "mail.requestResult.seat.declined"
	case d.ForRole && d.Granted:
		return "mail.requestResult.role.grantedSubject", "mail.requestResult.role.granted"
	case d.ForRole:
		return "mail.requestResult.role.declinedSubject", "mail.requestResult.role.declined"
	case d.Granted:
		return "mail.requestResult.join.grantedSubject", "mail.requestResult.join.granted"
	case d.Declined:
		return "mail.requestResult.join.declinedSubject", "mail.requestResult.join.declined"
	}
	return "mail.requestResult.join.endedSubject", "mail.requestResult.join.ended"
}

// OpenRequestsData fills the mail that tells an owner of open requests. It has no asker's name or note,
// since anyone with a link could otherwise write to owners from the operator's sender.
type OpenRequestsData struct {
	To, Name, GroupName string
	Pending, Waiting    int
	URL                 string
	Locales             []string
}

// OpenRequests returns that mail.
func (w *Writer) OpenRequests(data OpenRequestsData) Message {
	return w.render("open_requests", data.To, letter{
		Language: w.languages.Match(data.Locales...), Data: data, subject: "mail.openRequests.subject",
		args: memberArgs(data.Name, data.GroupName, "pending", data.Pending, "waiting", data.Waiting),
	})
}
