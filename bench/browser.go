package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"time"
)

const (
	mostRoundTrips, mostKilobytes = 3, 200
	usualDelay                    = 100 * time.Millisecond
	// countingDelay is so long that no request follows another merely because the browser was busy.
	countingDelay = time.Second
	// quiet is longer than a page ever waits before it asks again.
	quiet = 2500 * time.Millisecond

	hostPage = `<!doctype html><title>The host</title><link rel="icon" href="data:,">
<seatwarden-%s id="element" group="%s"></seatwarden-%[1]s>
<script>element.getToken = async () => (await fetch("/token")).text()</script>
<script type="module" src="%[3]s/embed.js"></script>`
)

// chromium is a browser that peers/node/browser.js drives.
type chromium struct {
	cmd      *exec.Cmd
	commands io.WriteCloser
	answers  io.Reader
}

func startChromium() *chromium {
	cmd := exec.Command("node", nodePeers+"browser.js")
	cmd.Stderr = os.Stderr
	b := &chromium{cmd, must(cmd.StdinPipe()), must(cmd.StdoutPipe())}
	check(cmd.Start())
	return b
}

// await gives the time at which the page showed what a command waits for.
func (b *chromium) await(command object) time.Time {
	check(json.NewEncoder(b.commands).Encode(command))
	var at int64
	must(fmt.Fscanln(b.answers, &at))
	return time.UnixMilli(at)
}

func (b *chromium) close() {
	check(b.commands.Close())
	check(b.cmd.Wait())
}

// site is Seatwarden and a host's application, both behind a link, and an owner's browser.
type site struct {
	*fixture
	link         *link
	browser      *chromium
	url, hostURL string
}

func newSite() (s *site, stop func()) {
	s = &site{link: &link{bitsPerSecond: 10_000_000}}
	product := &system{name: "browser"}
	front := httptest.NewServer(s.link.before(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.Out.URL.Scheme, r.Out.URL.Host = "http", product.addr
	}}))
	routes := http.NewServeMux()
	host := httptest.NewServer(routes)
	s.url, s.hostURL = front.URL, host.URL
	product.flags = []string{"--public-url", s.url, "--allowed-origins", s.hostURL}
	product.start()
	s.fixture = product.newCustomer(scale.bulk)
	disconnect := s.connect()
	product.rest()

	// The clock starts at the host's own page, so that doesn't cross the link.
	routes.HandleFunc("/{element}", func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprintf(w, hostPage, r.PathValue("element"), s.id, s.url)
	})
	routes.Handle("/token", s.link.before(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, s.owner.token)
	})))
	s.browser = startChromium()
	return s, func() {
		s.browser.close()
		disconnect()
		product.stop()
		front.Close()
		host.Close()
	}
}

// visit opens an address with an empty cache. It gives the milliseconds, round trips and kilobytes until the first row.
func (s *site) visit(address string, delay time.Duration) []float64 {
	s.link.setRoundTrip(delay)
	made := s.service.mutate("createUserToken", object{"userId": userID(0)}, "signInUrl")
	token := must(url.Parse(made.Get("signInUrl").Str)).Query().Get("token")
	start := time.Now()
	shown := s.browser.await(object{
		"url": address, "selector": "tbody tr", "text": firstNames[0],
		"signIn": object{"url": s.url + "/auth/sign-in", "token": token},
	})
	exchanges := slices.DeleteFunc(s.link.between(start, shown), func(e exchange) bool {
		return e.path == "/auth/sign-in"
	})
	first, bytes := shown, 0
	for _, e := range exchanges {
		if bytes += e.bytes; e.sent.Before(first) {
			first = e.sent
		}
	}
	return []float64{milliseconds(shown.Sub(first)), float64(roundTrips(exchanges)), float64(bytes) / 1000}
}

// queriesUntil counts the page's GraphQL requests during work, and in the quiet after it.
func (s *site) queriesUntil(work func()) (count int) {
	start := time.Now()
	work()
	time.Sleep(quiet)
	for _, e := range s.link.between(start, time.Now()) {
		if e.method == http.MethodPost && e.path == "/graphql" {
			count++
		}
	}
	return count
}

// liveRow counts the requests of the Members page that has just been opened.
func (s *site) liveRow(name string) []string {
	connecting := s.queriesUntil(func() {
		s.browser.await(object{"selector": "[aria-label=Connection]", "text": "Live"})
	})
	// The name sorts before all others.
	id := "Aa-" + s.unique()
	s.service.mutate("upsertUsers", object{"users": []object{{"id": id, "username": id, "name": id}}}, "id")
	changed := s.queriesUntil(func() {
		s.do("inviteMembers", object{"userIds": []string{id}})
		s.browser.await(object{"selector": "tbody tr", "text": id})
	})
	s.do("removeMembers", object{"userIds": []string{id}})
	return []string{name, figure(connecting), figure(changed), verdict(connecting == 0 && changed == 1)}
}

func measureBrowser() {
	s, stop := newSite()
	defer stop()
	over := fmt.Sprintf("%d ms and %d Mbit/s", usualDelay.Milliseconds(), s.link.bitsPerSecond/1e6)
	loads := [][]string{{"Until the first row of", "ms", "Round trips", "kB",
		fmt.Sprintf("At most %d and %d kB", mostRoundTrips, mostKilobytes)}}
	live := [][]string{{"Requests of", "When it has connected", "When someone is added", "None, and one"}}
	// A browser's first page also waits for the browser to start.
	s.visit(s.hostURL+"/members", 0)
	for i, page := range []struct {
		name, address string
		members       bool
	}{
		{"Members, in your page", s.hostURL + "/members", true},
		{"Usage quotas, in your page", s.hostURL + "/usage", false},
		{"Members, standalone", s.url + "/groups/" + s.id + "/-/group_members", true},
		{"Usage quotas, standalone", s.url + "/groups/" + s.id + "/-/usage_quotas", false},
	} {
		trips := int(s.visit(page.address, countingDelay)[1])
		m := columnMedians(each(0, options.Rounds, func(int) []float64 { return s.visit(page.address, usualDelay) }))
		progress("browser: %s, %.0f ms", page.name, m[0])
		took, size := figure(m[0]), figure(m[2])
		met := verdict(trips <= mostRoundTrips && m[2] <= mostKilobytes)
		loads = append(loads, []string{page.name, took, figure(trips), size, met})
		if page.members {
			live = append(live, s.liveRow(page.name))
		}
		if i == 0 {
			headline("An owner opens Members in your page", fmt.Sprintf(
				"%s ms to the first row, cold, on a link of %s: %d round trips, %s kB", took, over, trips, size), "")
		}
	}
	publish("browser", loads, fmt.Sprintf(
		"Chromium with an empty cache, a group of %s, and a link of %s. Medians of %d.",
		figure(s.size), over, options.Rounds))
	publish("live", live, "Counted once.")
}
