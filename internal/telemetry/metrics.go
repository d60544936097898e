package telemetry

import (
	"context"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/seatwarden/seatwarden/internal/seats"
	"github.com/seatwarden/seatwarden/store"
)

const (
	prefix       = "seatwarden_"
	countTimeout = 2 * time.Second
)

// Metrics is one node's series, and the handler that serves them. Their number does not grow with
// users or groups.
type Metrics struct {
	http.Handler
	add                            promauto.Factory
	requests, jobFailures          *prometheus.CounterVec
	requestTime, jobWait, jobTimes *prometheus.HistogramVec
}

// NewMetrics registers the series, among them those read from the store at each scrape.
func NewMetrics(s *store.Store) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), storeCollector(s))
	m := &Metrics{Handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{}), add: promauto.With(registry)}
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return m.add.NewCounterVec(prometheus.CounterOpts{Name: prefix + name, Help: help}, labels)
	}
	histogram := func(name, help string, labels ...string) *prometheus.HistogramVec {
		return m.add.NewHistogramVec(prometheus.HistogramOpts{
			Name: prefix + name, Help: help, Buckets: prometheus.ExponentialBuckets(0.0005, 3, 11),
		}, labels)
	}
	m.requests = counter("requests_total",
		"Queries and mutations, by first field and first error code.", "field", "code")
	m.requestTime = histogram("request_duration_seconds", "Time to run a query or a mutation.", "field")
	m.jobWait = histogram("job_wait_seconds", "Time that a job spent in the queue.", "kind")
	m.jobTimes = histogram("job_duration_seconds", "Time that a run of a job took.", "kind")
	m.jobFailures = counter("job_failures_total", "Runs of a job that failed.", "kind")
	for _, kind := range seats.JobKinds {
		m.jobWait.WithLabelValues(string(kind))
		m.jobTimes.WithLabelValues(string(kind))
		m.jobFailures.WithLabelValues(string(kind))
	}
	return m
}

// Gauge adds a series that is read at each scrape.
func (m *Metrics) Gauge(name, help string, read func() int) {
	m.add.NewGaugeFunc(prometheus.GaugeOpts{Name: prefix + name, Help: help}, func() float64 { return float64(read()) })
}

// ObserveJob records one run of a job.
func (m *Metrics) ObserveJob(kind seats.JobKind, wait, took time.Duration, failed bool) {
	m.jobWait.WithLabelValues(string(kind)).Observe(wait.Seconds())
	m.jobTimes.WithLabelValues(string(kind)).Observe(took.Seconds())
	if failed {
		m.jobFailures.WithLabelValues(string(kind)).Inc()
	}
}

func storeCollector(s *store.Store) prometheus.CollectorFunc {
	connections := prometheus.NewDesc(prefix+"db_connections",
		"This node's pooled connections.", []string{"state"}, nil)
	waits := prometheus.NewDesc(prefix+"db_waits_total", "Times that no idle connection was at hand.", nil, nil)
	due := prometheus.NewDesc(prefix+"jobs_due", "Jobs of all nodes whose time has come.", []string{"kind"}, nil)
	failing := prometheus.NewDesc(prefix+"jobs_failing",
		"Jobs of all nodes whose last run failed.", []string{"kind"}, nil)
	problems := prometheus.NewDesc(prefix+"billing_problems", "Customers that have a billing problem.", nil, nil)
	return func(out chan<- prometheus.Metric) {
		inUse, idle, waited := s.PoolStats()
		out <- prometheus.MustNewConstMetric(connections, prometheus.GaugeValue, float64(inUse), "in_use")
		out <- prometheus.MustNewConstMetric(connections, prometheus.GaugeValue, float64(idle), "idle")
		out <- prometheus.MustNewConstMetric(waits, prometheus.CounterValue, float64(waited))
		ctx, cancel := context.WithTimeout(context.Background(), countTimeout)
		defer cancel()
		// While the database is away these three are missing, and the rest is still served.
		if count, err := s.CountBillingProblems(ctx); err == nil {
			out <- prometheus.MustNewConstMetric(problems, prometheus.GaugeValue, float64(count))
		}
		counts, err := s.CountJobs(ctx)
		if err != nil {
			return
		}
		for _, kind := range seats.JobKinds {
			count := counts[kind]
			out <- prometheus.MustNewConstMetric(due, prometheus.GaugeValue, float64(count.Due), string(kind))
			out <- prometheus.MustNewConstMetric(failing, prometheus.GaugeValue, float64(count.Failing), string(kind))
		}
	}
}
