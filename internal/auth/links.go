package auth

// Links is the server's public address, without a final slash, from which it makes links to itself.
type Links string

// SignIn is the page that spends a sign-in link's token.
func (l Links) SignIn(token string) string { return string(l) + "/sign-in?token=" + token }

// Accept is the page that accepts an invitation.
func (l Links) Accept(token string) string { return string(l) + "/invitations/accept?token=" + token }
