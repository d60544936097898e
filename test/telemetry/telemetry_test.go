package telemetry

import (
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"

	"github.com/tidwall/gjson"
	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"

	"github.com/seatwarden/seatwarden/internal/app"
	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/hooktest"
	"github.com/seatwarden/seatwarden/test/support/mailtest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

func TestMetricsNeedTheKeyAndNameNothingOfTheCallers(t *testing.T) {
	t.Parallel()
	node := apitest.Start(t, hooktest.New(t, http.StatusBadGateway).Flags...)
	ana := node.Host.NewGroup("acme", "ana")
	node.Host.Buy("acme", 1)
	ana.Subscribe(`subscription { seatUsageChanged(groupId: "acme") { used } }`, nil).Want(`{"used":1}`)
	ana.Refused("FORBIDDEN", "setPlan", V{"groupId": "acme", "name": "Free", "seats": 9})
	ana.Do(`query acme { acme: viewer { id } }`, nil)
	ana.Try(`{ acme }`, nil)
	node.Host.AwaitFailure(1)

	stranger := apitest.NewClient(t, node.URL, "")
	apitest.Equal(t, stranger.Fetch("GET", "/metrics", "").StatusCode, http.StatusUnauthorized)
	apitest.Equal(t, ana.Fetch("GET", "/metrics", "").StatusCode, http.StatusForbidden)
	series := node.Host.Fetch("GET", "/metrics", "").Text
	apitest.Contains(t, series, "\nseatwarden_job_queue_depth ", "\nseatwarden_subscribers 1\n",
		"\nseatwarden_db_waits_total ",
		`seatwarden_db_connections{state="idle"}`, `seatwarden_jobs_failing{kind="DELIVER_WEBHOOKS"} 1`,
		`seatwarden_requests_total{code="FORBIDDEN",field="setPlan"} 1`,
		`seatwarden_request_duration_seconds_count{field="viewer"} 1`)
	for _, moved := range []string{
		`seatwarden_job_wait_seconds_count{kind="SETTLE_SEATS"} `,
		`seatwarden_job_duration_seconds_count{kind="SETTLE_SEATS"} `,
		`seatwarden_job_failures_total{kind="DELIVER_WEBHOOKS"} `,
	} {
		apitest.Until(t, moved+"has moved", func() bool {
			_, value, found := strings.Cut(node.Host.Fetch("GET", "/metrics", "").Text, moved)
			return found && value[0] != '0'
		})
	}
	apitest.Equal(t, strings.Contains(series, "acme") || strings.Contains(series, "<nil>"), false)
}

func TestLogsHaveRequestIDsAndNoSecrets(t *testing.T) {
	t.Parallel()
	var log apitest.Output
	smtp := mailtest.NewWith(t, mailtest.Options{User: "seats", Password: "right"})
	flags := hooktest.New(t, hooktest.HangUp).Flags
	flags = append(flags, "--log-level=debug", "--smtp-url=smtp://seats:mail-secret@"+smtp.Addr())
	node := apitest.StartWith(t, apitest.Setup{Options: app.Options{Log: &log}, Flags: flags})
	ana := node.Host.NewGroup("acme", "ana")
	token := ana.Invite("acme", "bo@example.com").Get("token").String()
	link := node.Host.SignInLink(V{"userId": "ana"})
	session := ana.SignIn(link).Cookies()[0].Value
	ana.Try(`mutation { acceptInvitation(input: {token: "`+token+`"}) { role } }`, nil)
	apitest.Equal(t, ana.Post(`{"query":"{ viewer { id } }"}`,
		"X-Request-Id", "from-proxy").Header.Get("X-Request-Id"), "from-proxy")
	made := ana.Post(`{"query":"{ mayCreateGroup }"}`, "X-Request-Id", "not usable").Header.Get("X-Request-Id")
	apitest.Until(t, "both jobs have failed", func() bool {
		return len(node.Host.Do(`{ failedJobs { kind } }`, nil).Array()) == 2
	})

	text := log.String()
	apitest.Equal(t, gjson.Get(text, `..#(field=="viewer").request_id`).String(), "from-proxy")
	apitest.Equal(t, gjson.Get(text, `..#(field=="mayCreateGroup").request_id`).String(), made)
	apitest.Equal(t, made == "" || made == "not usable", false)
	apitest.Contains(t, text, "SEND_MAIL", "DELIVER_WEBHOOKS")
	_, linkToken, _ := strings.Cut(link, "token=")
	for _, secret := range []string{
		apitest.ServiceKey, ana.Token, token, linkToken, session, hooktest.Secret, "receiver-secret", "mail-secret",
	} {
		if strings.Contains(text, secret) {
			t.Errorf("the log has %s", secret)
		}
	}
}

// newCollector keeps the body of each export.
func newCollector(t *testing.T) (*httptest.Server, <-chan []byte) {
	exports := make(chan []byte, 100)
	otlp := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		exports <- body
	}))
	t.Cleanup(otlp.Close)
	return otlp, exports
}

func TestATraceRunsFromTheCallerThroughAMutationToItsJob(t *testing.T) {
	t.Parallel()
	const traceID = "4bf92f3577b34da6a3ce929d0e0e4736"
	otlp, exports := newCollector(t)
	server := apitest.ServeOn(t, pgtest.NewDatabase(t),
		[]string{"OTEL_EXPORTER_OTLP_ENDPOINT=" + otlp.URL}, "--service-key="+apitest.ServiceKey)
	host := apitest.NewClient(t, server.URL, apitest.ServiceKey)
	host.NewGroup("acme", "ana")
	host.Post(`{"query":"mutation { purchaseAddOn(input: {groupId: \"acme\", addOn: \"duo\", quantity: 1})`+
		` { quantity } }"}`,
		"Traceparent", "00-"+traceID+"-00f067aa0ba902b7-01")
	host.Settle("acme")
	apitest.Equal(t, server.Stop(syscall.SIGTERM), 0)

	spans := map[string]*tracepb.Span{}
	for len(exports) > 0 {
		var export collector.ExportTraceServiceRequest
		apitest.Must(t, proto.Unmarshal(<-exports, &export))
		apitest.Contains(t, export.GetResourceSpans()[0].GetResource().String(), "seatwarden")
		for _, scope := range export.GetResourceSpans()[0].GetScopeSpans() {
			for _, span := range scope.GetSpans() {
				if hex.EncodeToString(span.GetTraceId()) == traceID {
					spans[span.GetName()] = span
				}
			}
		}
	}
	mutation := spans["mutation purchaseAddOn"]
	apitest.Equal(t, hex.EncodeToString(mutation.GetParentSpanId()), "00f067aa0ba902b7")
	apitest.Equal(t, string(spans["job SETTLE_SEATS"].GetParentSpanId()), string(mutation.GetSpanId()))
	apitest.Contains(t, server.Out.String(), `"trace_id":"`+traceID)
}

func TestTracesGoToEveryExporterListedAndAnUnknownOneStopsNothing(t *testing.T) {
	t.Parallel()
	otlp, exports := newCollector(t)
	server := apitest.ServeOn(t, pgtest.NewDatabase(t), []string{
		"OTEL_EXPORTER_OTLP_ENDPOINT=" + otlp.URL, "OTEL_TRACES_EXPORTER=otlp,console, zipkin",
	}, "--service-key="+apitest.ServiceKey)
	apitest.NewClient(t, server.URL, apitest.ServiceKey).Users("ana")
	apitest.Equal(t, server.Stop(syscall.SIGTERM), 0)
	apitest.Contains(t, string(apitest.Receive(t, exports)), "mutation upsertUsers")
	apitest.Contains(t, server.Out.String(), `"Name":"mutation upsertUsers"`, `"ignored":"zipkin"`)
}
