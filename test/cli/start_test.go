package cli

import (
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/seatwarden/seatwarden/test/support/apitest"
	"github.com/seatwarden/seatwarden/test/support/pgtest"
)

// secret is in every wrong value, and must be in no complaint.
const secret = "hunter2"

func TestTheBinaryAndTheClientsHaveTheChangelogsVersion(t *testing.T) {
	t.Parallel()
	versionIn := func(path, pattern string) string {
		content, err := os.ReadFile(filepath.Join("../..", path))
		apitest.Must(t, err)
		return regexp.MustCompile(pattern).FindStringSubmatch(string(content))[1]
	}
	version := versionIn("CHANGELOG.md", `\n## (\S+)`)
	apitest.Equal(t, succeed(t, "--version"), "seatwarden "+version+"\n")
	apitest.Equal(t, versionIn("clients/go/client.go", `const Version = "(.+)"`), version)
	apitest.Equal(t, versionIn("clients/node/package.json", `"version": "(.+)"`), version)
	apitest.Equal(t, versionIn("package.json", `"version": "(.+)"`), version)
}

func TestHelpListsWhatACommandTakesAndNoSecret(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ args, has, lacks string }{
		{"--help", "serve demo sandbox check backup restore --version", secret},
		{"serve --help", `--addr="127.0.0.1:3000" $DATABASE_URL $SEATWARDEN_SMTP_URL $SEATWARDEN_MAX_PEOPLE`, secret},
		{"demo --help", "--addr --data-dir", "--database-url"},
		{"backup --help", "<file> --data-dir", "--addr"},
	} {
		p := apitest.Run(t, []string{"SEATWARDEN_SERVICE_KEY=" + secret, "DATABASE_URL=" + secret},
			strings.Fields(c.args)...)
		if p.Wait() != 0 || strings.Contains(p.Out.String(), c.lacks) {
			t.Errorf("%s failed, or shows %s", c.args, c.lacks)
		}
		for word := range strings.FieldsSeq(c.has) {
			if !strings.Contains(p.Out.String(), word) {
				t.Errorf("%s lacks %s", c.args, word)
			}
		}
	}
}

func TestWrongSettingStopsTheStartWithOneLineAndMakesNothing(t *testing.T) {
	t.Parallel()
	for _, settings := range []string{
		"SEATWARDEN_ADDR=",
		"SEATWARDEN_ADDR=3000",
		"SEATWARDEN_SERVICE_KEY=" + secret,
		"SEATWARDEN_LOG_LEVEL=loud",
		"SEATWARDEN_OPEN_DIRECTORY=perhaps",
		"SEATWARDEN_JOB_WORKERS=0",
		"SEATWARDEN_JOB_WORKERS=many",
		"SEATWARDEN_WRITE_TIMEOUT=30",
		"SEATWARDEN_MAX_IN_FLIGHT=-1",
		"SEATWARDEN_DATABASE_CONNECTIONS=5",
		"SEATWARDEN_PUBLIC_URL=https://seats.example.com/" + secret,
		"SEATWARDEN_PUBLIC_URL=https://me:" + secret + "@seats.example.com",
		"SEATWARDEN_SIGN_IN_URL=/" + secret,
		"SEATWARDEN_ALLOWED_ORIGINS=*",
		"SEATWARDEN_ALLOWED_ORIGINS=https://app.example.com/" + secret,
		"SEATWARDEN_SMTP_URL=smtp://me:" + secret + "@mail.example.com:port",
		"SEATWARDEN_WEBHOOK_SECRET=" + secret,
		"SEATWARDEN_WEBHOOK_SECRET=" + secret + " SEATWARDEN_WEBHOOK_URL=https://app.example.com",
		"SEATWARDEN_JWT_ISSUER=" + secret,
		"DATABASE_URL=postgres://me:" + secret + "@db.example.com:port/seats",
	} {
		t.Run(settings, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "data")
			name, _, _ := strings.Cut(settings, "=")
			if line := refuse(t, name, strings.Fields(settings), "--data-dir", dir); strings.Contains(line, secret) {
				t.Errorf("%q shows a secret", line)
			}
			if _, err := os.Stat(dir); err == nil {
				t.Error("the data folder was made")
			}
		})
	}
}

func TestMistypedCommandLineStartsNothing(t *testing.T) {
	t.Parallel()
	refuse(t, "bakcup", nil, "bakcup")
	if line := refuse(t, "--service-key", nil, "--servce-key="+secret); strings.Contains(line, secret) {
		t.Errorf("%q shows a secret", line)
	}
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	apitest.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func TestBusyPortStopsTheStart(t *testing.T) {
	t.Parallel()
	addr := listen(t).Addr().String()
	refuse(t, "can't listen on "+addr, nil, "--addr", addr, "--data-dir", t.TempDir())
}

func TestUnreachableDatabaseStopsTheStart(t *testing.T) {
	t.Parallel()
	for name, url := range map[string]string{
		"absent":       "postgres://me:" + secret + "@/seats?host=" + t.TempDir(),
		"silent":       "postgres://me:" + secret + "@" + listen(t).Addr().String() + "/seats?connect_timeout=1",
		"unknown user": strings.Replace(pgtest.NewDatabase(t), "user=", "password="+secret+"&user=no_", 1),
	} {
		line := refuse(t, "can't reach the database", []string{"DATABASE_URL=" + url})
		if strings.Contains(line, secret) {
			t.Errorf("%s: %q shows the password", name, line)
		}
	}
}

func TestDemoNeverTouchesRealData(t *testing.T) {
	t.Parallel()
	database, dir := pgtest.NewDatabase(t), t.TempDir()
	_, host := serve(t, []string{"DATABASE_URL=" + database}, "demo", "--data-dir", dir)
	apitest.Want(t, host.Group("flightjs", "name"), `{"name": "FlightJS"}`)

	if tables := apitest.NewSession(t, database).Number(`SELECT count(*) FROM pg_stat_user_tables`); tables != 0 {
		t.Errorf("DATABASE_URL has %d tables", tables)
	}
	if made, _ := os.ReadDir(dir); len(made) != 1 || made[0].Name() != "demo" {
		t.Errorf("the data folder holds %v, want the demo's own folder alone", made)
	}
}

func TestDemoListensOnLoopbackOnly(t *testing.T) {
	t.Parallel()
	for _, addr := range []string{"0.0.0.0:0", ":0"} {
		refuse(t, "loopback only", nil, "demo", "--addr", addr, "--data-dir", t.TempDir())
	}
}

func TestEmptyDataDirMeansTheUsersDataFolder(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	refuse(t, filepath.Join(home, "seatwarden"), []string{"SEATWARDEN_DATA_DIR=", "XDG_DATA_HOME=" + home}, "check")
}
