package messages

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

var repository = os.DirFS("../..")

// inEnglish has the beginnings of the paths whose sentences no customer reads, by who does.
var inEnglish = map[string][]string{
	"the operator": {
		"internal/app/", "internal/demo/", "internal/localdb/", "internal/product/", "internal/telemetry/",
		"internal/integration/stripe/", "store/audit/",
	},
	"whoever moves customers in":          {"internal/files/customers/", "internal/seats/import", "store/importer/"},
	"a directory":                         {"internal/integration/scim/"},
	"a faulty client's author":            {"internal/transport/", "graph/credentials.go"},
	"nobody, since they are only matched": {"internal/seats/terms_notes.go"},
}

var (
	// sentence matches two words or more that begin with a capital or a placeholder and end as a sentence does,
	// and three or more that begin with a capital. Go's errors and logs begin in lower case.
	sentence     = regexp.MustCompile(`^ *([A-Z%].* [a-z]\w*.*[.?!] *$|[A-Z][a-z']*( [a-z']+){2})`)
	quotedID     = regexp.MustCompile("[\"'`]([A-Za-z]\\w*(?:\\.[\\w-]+)+)[\"'`]")
	templateCode = regexp.MustCompile(`(?s)\{\{.*?\}\}|<[^>]*>`)
)

// sources has the text of the files under the folders with one of these endings, without tests and generated code.
func sources(folders []string, endings ...string) map[string]string {
	found := map[string]string{}
	for _, folder := range folders {
		_ = fs.WalkDir(repository, folder, func(name string, _ fs.DirEntry, _ error) error {
			if slices.Contains(endings, path.Ext(name)) && !strings.Contains(name, "generated") &&
				!strings.Contains(name, "_test.") && !strings.Contains(name, ".test.") {
				text, _ := fs.ReadFile(repository, name)
				found[name] = string(text)
			}
			return nil
		})
	}
	return found
}

var serverFolders = []string{"graph", "internal", "jobs", "store"}

var goFiles = sync.OnceValue(func() map[string]*ast.File {
	parsed := map[string]*ast.File{}
	for name, text := range sources(serverFolders, ".go") {
		parsed[name], _ = parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
	}
	return parsed
})

func literal(node ast.Node) (text string, ok bool) {
	if l, isLiteral := node.(*ast.BasicLit); isLiteral && l.Kind == token.STRING {
		text, _ = strconv.Unquote(l.Value)
		return text, true
	}
	return "", false
}

func TestNoSentenceForACustomerIsOutsideTheCatalogs(t *testing.T) {
	t.Parallel()
	var exempt []string
	for _, paths := range inEnglish {
		exempt = append(exempt, paths...)
	}
	for name, file := range goFiles() {
		if slices.ContainsFunc(exempt, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			continue
		}
		for node := range ast.Preorder(file) {
			if text, _ := literal(node); sentence.MatchString(text) {
				t.Errorf("%s has %q, which belongs in internal/messages/server/en.json", name, text)
			}
		}
	}
	for name, text := range sources([]string{"internal/integration/mail/templates"}, ".txt", ".html") {
		if words := strings.Fields(templateCode.ReplaceAllString(text, "")); len(words) > 0 {
			t.Errorf("%s has text of its own: %v", name, words)
		}
	}
}

// idPositions says which argument of each call is the id of a message.
var idPositions = map[string]int{
	"messages.New": 0, "refusal.New": 1, "refusal.Invalid": 1, "refusal.Exceeded": 1, "refusal.TooFewSeats": 2,
}

func TestACallNamesAMessageAndGivesItsArguments(t *testing.T) {
	t.Parallel()
	for name, file := range goFiles() {
		for node := range ast.Preorder(file) {
			args, whole := messageArgs(node)
			if args == nil {
				continue
			}
			id, isLiteral := literal(args[0])
			if _, glued := args[0].(*ast.BinaryExpr); glued || isLiteral && serverCatalogs()[english][id] == nil {
				t.Errorf("%s names the message %q, which the catalogs lack", name, id)
			} else if isLiteral && whole {
				missing, _ := offered(id)
				for i := 1; i+1 < len(args); i += 2 {
					given, _ := literal(args[i])
					delete(missing, "{"+given+"}")
				}
				if len(missing) > 0 {
					t.Errorf("%s does not give %s its %v", name, id, missing)
				}
			}
		}
	}
}

// Where one call serves many messages, as for the timeline, the names at least must be in the package.
func TestThePackageThatUsesAMessageNamesItsArguments(t *testing.T) {
	t.Parallel()
	packages := map[string]string{}
	for name, text := range sources(serverFolders, ".go", ".txt", ".html") {
		packages[strings.TrimSuffix(path.Dir(name), "/templates")] += text
	}
	for name, text := range packages {
		for _, match := range quotedID.FindAllStringSubmatch(text, -1) {
			needed, _ := offered(match[1])
			for placeholder := range needed {
				if placeholder[0] == '{' && !strings.Contains(text, strconv.Quote(strings.Trim(placeholder, "{}"))) {
					t.Errorf("%s does not give %s its %s", name, match[1], placeholder)
				}
			}
		}
	}
}

// messageArgs is a call's arguments from the message's id on, and whether they are all written out.
func messageArgs(node ast.Node) (args []ast.Expr, whole bool) {
	if call, ok := node.(*ast.CallExpr); ok {
		if function, ok := call.Fun.(*ast.SelectorExpr); ok {
			if pkg, ok := function.X.(*ast.Ident); ok {
				if at, ok := idPositions[pkg.Name+"."+function.Sel.Name]; ok {
					return call.Args[at:], !call.Ellipsis.IsValid()
				}
			}
		}
	}
	return nil, false
}

func TestEveryMessageIsUsedAndEveryUseHasItsMessage(t *testing.T) {
	t.Parallel()
	used := map[string]string{}
	for _, texts := range []map[string]string{
		sources(serverFolders, ".go", ".txt", ".html"),
		sources([]string{"web/src"}, ".ts", ".tsx"),
	} {
		for name, text := range texts {
			for _, match := range quotedID.FindAllStringSubmatch(text, -1) {
				used[match[1]] = name
			}
		}
	}
	for _, c := range []catalog{serverCatalogs()[english], pageCatalogs()[english]} {
		for id := range c {
			if used[id] == "" && !strings.HasPrefix(id, "word.") && !strings.HasPrefix(id, "role.") {
				t.Errorf("nothing uses %s", id)
			}
		}
	}
	ofServer := regexp.MustCompile(`^(refusal|host|mail|banner|story|effect|explanation|outcome)\.`)
	for id, name := range used {
		if ofServer.MatchString(id) && !strings.HasPrefix(name, "web/") && serverCatalogs()[english][id] == nil {
			t.Errorf("%s uses %s, which the catalogs lack", name, id)
		}
	}
}
