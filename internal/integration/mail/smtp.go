package mail

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	netmail "net/mail"
	"net/url"
	"strings"
	"time"

	gomail "github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// SMTP is a Sender that uses one connection for each batch. It is safe for concurrent use.
type SMTP struct {
	addr        string
	implicitTLS bool
	startTLS    gomail.TLSPolicy
	tls         *tls.Config
	user        *url.Userinfo
	from        *netmail.Address
	timeouts    timeouts
}

// timeouts bound the steps of a conversation.
type timeouts struct {
	// command is for the greeting, each command, and sending the body.
	command time.Duration
	// acceptance is for the answer to the body. Giving up on it too soon sends the mail twice.
	acceptance time.Duration
}

// rfcTimeouts are at least those of RFC 5321, section 4.5.3.2.
var rfcTimeouts = timeouts{command: 5 * time.Minute, acceptance: 10 * time.Minute}

// These two are short, since no message depends on them.
const (
	dialTimeout = 30 * time.Second
	quitTimeout = 5 * time.Second
)

// Send implements Sender. When the connection fails, so do all the messages not yet handed over.
func (s *SMTP) Send(ctx context.Context, messages []Message) []error {
	results := make([]error, len(messages))
	if len(messages) == 0 {
		return results
	}
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()

	client, broken := s.connect(ctx)
	for i, message := range messages {
		if broken != nil {
			results[i] = fmt.Errorf("mail server %s: %w", s.addr, cmp.Or(ctx.Err(), broken))
			continue
		}
		results[i] = s.send(client, message)
		if results[i] != nil {
			broken = s.reset(client, results[i])
		}
	}
	// The results are not recorded until this returns, so the goodbye gets little time.
	if broken == nil && client.UpdateDeadline(quitTimeout) == nil {
		_ = client.Quit()
	}
	return results
}

// reset readies the connection for the next message. After a timeout it can't: the late answer would
// be taken for that of the next command.
func (s *SMTP) reset(client *smtp.Client, failure error) error {
	if _, lost := errors.AsType[net.Error](failure); lost {
		return errors.New("the connection was lost")
	}
	return s.step(client, client.Reset)
}

// step gives one command its own time.
func (s *SMTP) step(client *smtp.Client, command func() error) error {
	if err := client.UpdateDeadline(s.timeouts.command); err != nil {
		return err
	}
	return command()
}

// connect returns a signed-in client whose connection closes when ctx ends. The library's own
// dialer heeds a context only while dialling, and leaves the socket open after a failed sign-in.
func (s *SMTP) connect(ctx context.Context) (*smtp.Client, error) {
	dial := func(dialCtx context.Context, network, _ string) (net.Conn, error) {
		conn, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(dialCtx, network, s.addr)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		if s.implicitTLS {
			return tls.Client(conn, s.tls), nil
		}
		return conn, nil
	}
	options := []gomail.Option{
		gomail.WithDialContextFunc(dial), gomail.WithTimeout(s.timeouts.command),
		gomail.WithTLSPolicy(s.startTLS), gomail.WithTLSConfig(s.tls),
	}
	if s.user != nil {
		// NewSMTP allows a password only over TLS or to loopback, so the library need not check again.
		password, _ := s.user.Password()
		options = append(options, gomail.WithUsername(s.user.Username()), gomail.WithPassword(password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthPlainNoEnc, gomail.SMTPAuthLoginNoEnc))
	}
	client, err := gomail.NewClient(s.tls.ServerName, options...)
	if err != nil {
		return nil, err
	}
	return client.DialToSMTPClientWithContext(ctx)
}

func (s *SMTP) send(client *smtp.Client, message Message) error {
	to := (&netmail.Address{Address: message.To}).String()
	composed := s.compose(message)
	if message.To != oneLine(message.To) || composed.To(to) != nil {
		return &RefusedError{Reason: seats.Unsendable.String()}
	}
	from := (&netmail.Address{Address: s.from.Address}).String()
	if err := s.step(client, func() error { return client.Mail(from) }); err != nil {
		return fmt.Errorf("the mail server did not take the sender: %w", err)
	}
	if err := s.step(client, func() error { return client.Rcpt(to) }); err != nil {
		return rcptFailure(err, message.To)
	}
	var body io.WriteCloser
	if err := s.step(client, func() (err error) { body, err = client.Data(); return err }); err != nil {
		return fmt.Errorf("the mail server did not take the message: %w", err)
	}
	err := s.step(client, func() error { _, err := composed.WriteTo(body); return err })
	if err := cmp.Or(err, client.UpdateDeadline(s.timeouts.acceptance)); err != nil {
		// Any further command would end the half-written body, and have it delivered.
		return errors.Join(err, client.Close())
	}
	if err := body.Close(); err != nil {
		return bodyFailure(err, message.To)
	}
	return nil
}

func (s *SMTP) compose(message Message) *gomail.Msg {
	m := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	m.FromMailAddress(s.from)
	// A name could hold an encoded word of its own, which the reader's program would decode.
	m.Subject(strings.ReplaceAll(oneLine(message.Subject), "=?", "= ?"))
	m.SetMessageIDWithValue(rand.Text() + s.from.Address[strings.LastIndexByte(s.from.Address, '@'):])
	m.SetGenHeader("Auto-Submitted", "auto-generated")
	m.SetBodyString(gomail.TypeTextPlain, message.Text)
	if message.HTML != "" {
		m.AddAlternativeString(gomail.TypeTextHTML, message.HTML)
	}
	return m
}
