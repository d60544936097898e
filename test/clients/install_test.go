package clients

import (
	"archive/zip"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/seatwarden/seatwarden/test/support/apitest"
)

const goModule, version = "github.com/seatwarden/seatwarden/clients/go", "v0.3.0"

// program is the command line of a host that has installed a client, outside the checkout.
type program []string

func run(t *testing.T, dir string, env []string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	var stderr strings.Builder
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// copyOf is a new folder with the files of these folders, each at the path that it maps to.
func copyOf(t *testing.T, folders map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for from, to := range folders {
		apitest.Must(t, fs.WalkDir(os.DirFS(from), ".", func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.Name() == "node_modules":
				return fs.SkipDir
			case entry.IsDir():
				return os.MkdirAll(filepath.Join(dir, to, path), 0o755)
			}
			content, err := os.ReadFile(filepath.Join(from, path))
			apitest.Must(t, err)
			return os.WriteFile(filepath.Join(dir, to, path), content, 0o644)
		}))
	}
	return dir
}

// gitURL is that of a new repository with the clients as they are now, committed or not.
func gitURL(t *testing.T) string {
	t.Helper()
	dir := copyOf(t, map[string]string{"../../clients": "clients"})
	for _, name := range []string{"package.json", "go.mod", ".gitignore"} {
		content, err := os.ReadFile(filepath.Join("../..", name))
		apitest.Must(t, err)
		apitest.Must(t, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
	env := []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}
	run(t, dir, env, "git", "init", "--initial-branch=main")
	run(t, dir, env, "git", "add", ".")
	run(t, dir, env, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Add")
	return "file://" + dir
}

// buildGoHost installs the Go client with these arguments of go, and nothing from the network.
func buildGoHost(t *testing.T, install []string, env ...string) program {
	t.Helper()
	dir := copyOf(t, map[string]string{"testdata/go": "."})
	env = append(env, "GOMODCACHE="+t.TempDir(), "GOFLAGS=-modcacherw -buildvcs=false", "GOSUMDB=off", "GOWORK=off",
		"GOPRIVATE=", "GIT_ALLOW_PROTOCOL=file")
	// The Go that builds this test needs no download, which the one on PATH might.
	tool := filepath.Join(run(t, ".", nil, "go", "env", "GOROOT"), "bin", "go")
	run(t, dir, env, tool, "mod", "init", "example.com/host")
	run(t, dir, env, append([]string{tool}, install...)...)
	run(t, dir, env, tool, "build", "-o", "host", ".")
	apitest.Equal(t, run(t, dir, env, tool, "list", "-m", "-f", "{{.Path}}", "all"), "example.com/host\n"+goModule)
	return program{filepath.Join(dir, "host")}
}

func goFromClone(t *testing.T) program {
	replace := goModule + "=" + strings.TrimPrefix(gitURL(t), "file://") + "/clients/go"
	return buildGoHost(t, []string{"mod", "edit", "-require", goModule + "@" + version, "-replace", replace},
		"GOPROXY=off")
}

// goFromPackedFile lays the module's zip out as a module proxy would.
func goFromPackedFile(t *testing.T) program {
	proxy := t.TempDir()
	base := filepath.Join(proxy, goModule, "@v", version)
	apitest.Must(t, os.MkdirAll(filepath.Dir(base), 0o755))
	apitest.Must(t, os.WriteFile(base+".info", []byte(`{"Version": "`+version+`"}`), 0o644))
	goMod, err := os.ReadFile("../../clients/go/go.mod")
	apitest.Must(t, err)
	apitest.Must(t, os.WriteFile(base+".mod", goMod, 0o644))
	file, err := os.Create(base + ".zip")
	apitest.Must(t, err)
	packed := zip.NewWriter(file)
	sources, err := filepath.Glob("../../clients/go/*")
	apitest.Must(t, err)
	for _, source := range sources {
		content, err := os.ReadFile(source)
		apitest.Must(t, err)
		entry, err := packed.Create(goModule + "@" + version + "/" + filepath.Base(source))
		apitest.Must(t, err)
		_, err = entry.Write(content)
		apitest.Must(t, err)
	}
	apitest.Must(t, packed.Close())
	apitest.Must(t, file.Close())
	return buildGoHost(t, []string{"get", goModule + "@" + version}, "GOPROXY=file://"+proxy)
}

func installNodeHost(t *testing.T, spec string) program {
	t.Helper()
	dir := copyOf(t, map[string]string{"testdata/node": "."})
	apitest.Must(t, os.WriteFile(filepath.Join(dir, "package.json"), []byte("{}"), 0o644))
	run(t, dir, nil, "npm", "install", "--offline", "--no-audit", "--no-fund", "--cache", t.TempDir(), spec)
	installed := filepath.Join(dir, "node_modules/@seatwarden/client")
	manifest := func(dir string) gjson.Result {
		content, err := os.ReadFile(filepath.Join(dir, "package.json"))
		apitest.Must(t, err)
		return gjson.ParseBytes(content)
	}
	const shared = "[name,version,engines,dependencies]"
	apitest.Want(t, manifest(installed).Get(shared), manifest("../../clients/node").Get(shared).Raw)
	const entries = "exports.@keys"
	apitest.Want(t, manifest(installed).Get(entries), manifest("../../clients/node").Get(entries).Raw)
	for _, entry := range manifest(installed).Get("exports").Map() {
		_, err := os.Stat(filepath.Join(installed, entry.Get("types").Str))
		apitest.Must(t, err)
	}
	return program{"node", filepath.Join(dir, "host.mjs")}
}

func nodeFromGit(t *testing.T) program { return installNodeHost(t, "git+"+gitURL(t)) }

func nodeFromPackedFile(t *testing.T) program {
	dir := t.TempDir()
	name := run(t, "../../clients/node", nil, "npm", "pack", "--silent", "--pack-destination", dir)
	return installNodeHost(t, filepath.Join(dir, name))
}
