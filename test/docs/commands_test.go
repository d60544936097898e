package docs

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
	"github.com/seatwarden/seatwarden/test/support/stripetest"
)

// notRun is every command that a test can't run. Each is still parsed by bash, and the files that
// it names, which are the pattern's groups and those listed, must exist.
var notRun = []struct {
	pattern, why string
	files        []string
}{
	{`^(scripts/(?:test|faults|bench))\b`, "runs this test, or runs for minutes", nil},
	{`^go test (\./\S+)`, "runs other tests", nil},
	{`^(scripts/(?:generate|package))$`, "writes to the checkout", nil},
	{`^cat (graph/schema/\S+) > (\S+)$`, "writes to the checkout", nil},
	{`^sudo (?:apt install|systemctl|cat|-u seatwarden) `,
		"changes the machine, or needs systemd", []string{"packaging/seatwarden.service"}},
	{`^docker (?:build|run|compose) `, "needs a Docker engine", []string{"Dockerfile", "compose.yaml"}},
}

const (
	// These stand in for the reader's own server, database and keys.
	usualAddress = "http://127.0.0.1:3000"
	ownDatabase  = "postgres://seatwarden:password@db.example.com/seatwarden"
	ownKey       = "SEATWARDEN_SERVICE_KEY=$(openssl rand -hex 32)"
	ownStripeKey = "sk_test_your_key"
	ownScimToken = "the_token_above"

	prelude = `set -euo pipefail
seatwarden() { "$BINARY" "$@"; }
curl() { command curl --fail-with-body --no-progress-meter --noproxy '*' "$@"; }
`
)

var comment = regexp.MustCompile(`(^|\s+)#.*`)

// typeIn runs each command of a block, in the page's folder. A server is stopped once it listens,
// unless it is started with "&".
func (r *reader) typeIn(commands string) {
	for line := range strings.Lines(strings.ReplaceAll(commands, "\\\n", " ")) {
		command := strings.TrimSpace(comment.ReplaceAllString(line, ""))
		switch {
		case command == "" || r.inspect(command):
		case strings.HasPrefix(command, "export "):
			r.exports += r.fillIn(command) + "\n"
		case strings.HasSuffix(command, " &"):
			r.serve(strings.TrimSuffix(command, " &"))
		default:
			r.run(command)
		}
	}
	if strings.Contains(commands, "export ") {
		r.wantSettingsAccepted()
	}
}

// fillIn replaces what only the reader can know.
func (r *reader) fillIn(export string) string {
	switch {
	case strings.Contains(export, ownDatabase):
		return strings.ReplaceAll(export, ownDatabase, "'"+pgtest.NewDatabase(r.t)+"'")
	case strings.Contains(export, ownScimToken):
		return strings.ReplaceAll(export, ownScimToken, r.answer.Get("data.createScimToken.token").Str)
	case strings.Contains(export, ownStripeKey):
		account := stripetest.Start(r.t, time.Now)
		account.Subscribe(stripetest.Subscription{Group: "c1", Status: "active", Items: []stripetest.Item{{
			Product: stripetest.Metadata{"seatwarden_plan": "Pro", "seatwarden_self_serve": "true"}, Quantity: 8,
		}}})
		return strings.ReplaceAll(export, ownStripeKey, stripetest.Key+" SEATWARDEN_STRIPE_URL="+account.URL)
	}
	return strings.ReplaceAll(export, ownKey, "SEATWARDEN_SERVICE_KEY="+apitest.ServiceKey)
}

// inspect reports whether the command is one that is not run, and checks it if so.
func (r *reader) inspect(command string) bool {
	for _, rule := range notRun {
		if match := regexp.MustCompile(rule.pattern).FindStringSubmatch(command); match != nil {
			find(r.t, slices.Concat(match[1:], rule.files)...)
			if out, err := exec.Command("bash", "-n", "-c", command).CombinedOutput(); err != nil {
				r.t.Errorf("%s: %s", command, out)
			}
			r.t.Logf("not run, because it %s: %s", rule.why, command)
			return true
		}
	}
	return false
}

// serve starts the server that the page's later examples call.
func (r *reader) serve(command string) {
	p := r.launch(command)
	if p.URL == "" {
		r.t.Fatalf("this failed: %s", command)
	}
	r.t.Cleanup(func() { p.Stop(syscall.SIGINT) })
	r.host = apitest.NewClient(r.t, p.URL, apitest.ServiceKey)
}

func (r *reader) run(command string) {
	if r.host == nil && strings.HasPrefix(command, "seatwarden export ") {
		// Whoever exports has a database already.
		r.run("seatwarden serve")
	}
	if strings.Contains(command, usualAddress) {
		command = strings.ReplaceAll(command, usualAddress, r.server().URL)
	}
	p := r.launch(command)
	if p.URL != "" {
		apitest.NewClient(r.t, p.URL, apitest.ServiceKey).Do(`{ groups { totalCount } }`, nil)
		p.Stop(syscall.SIGINT)
	} else if p.Wait() != 0 || strings.Contains(p.Out.String(), `"errors"`) {
		r.t.Fatalf("this failed: %s", command)
	}
}

// wantSettingsAccepted relies on the database being opened after every other setting is checked. The
// start ends there, before anything is sent to the hosts that the examples name.
func (r *reader) wantSettingsAccepted() {
	p := r.launch("DATABASE_URL=none seatwarden serve")
	if p.URL != "" || p.Wait() != 1 || !strings.Contains(p.Out.String(), "DATABASE_URL is not") {
		r.t.Fatalf("the server refuses these settings:\n%s", r.exports)
	}
}

func (r *reader) launch(command string) *apitest.Process {
	cmd := exec.Command("bash", "-c", prelude+r.exports+command)
	cmd.Dir = r.dir
	if strings.HasPrefix(command, "go ") && !strings.HasPrefix(command, "go test ") {
		cmd.Dir = root
	}
	cmd.Env = append(
		slices.DeleteFunc(os.Environ(), regexp.MustCompile(`^(SEATWARDEN_|DATABASE_URL=|OTEL_|PG)`).MatchString),
		"PATH="+filepath.Dir(apitest.Binary(r.t))+":"+os.Getenv("PATH"),
		"BINARY="+apitest.Binary(r.t), "GOBIN="+r.dir, "SEATWARDEN_ADDR=127.0.0.1:0",
		"SEATWARDEN_DATA_DIR="+filepath.Join(r.dir, "data"), "SEATWARDEN_SERVICE_KEY="+apitest.ServiceKey)
	return apitest.Launch(r.t, cmd)
}
