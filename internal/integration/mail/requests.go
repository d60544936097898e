package mail

import "fmt"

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
}

// RequestResult returns that mail.
func (w *Writer) RequestResult(data RequestResultData) Message {
	what, outcome := "to join "+plainName(data.GroupName), "has ended"
	if data.AddOnName != "" {
		what = fmt.Sprintf("for a seat of %s in %s", plainName(data.AddOnName), plainName(data.GroupName))
	}
	if data.ForRole {
		what = fmt.Sprintf("to be %s in %s", data.Role, plainName(data.GroupName))
	}
	if data.Granted {
		outcome = "was granted"
	} else if data.Declined {
		outcome = "was declined"
	}
	return w.render("request_result", data.To, "Your request "+what+" "+outcome, data)
}

// OpenRequestsData fills the mail that tells an owner of open requests. It has no asker's name or note,
// since anyone with a link could otherwise write to owners from the operator's sender.
type OpenRequestsData struct {
	To, Name, GroupName string
	Pending, Waiting    int
	URL                 string
}

// OpenRequests returns that mail.
func (w *Writer) OpenRequests(data OpenRequestsData) Message {
	return w.render("open_requests", data.To, "Requests are waiting in "+plainName(data.GroupName), data)
}
