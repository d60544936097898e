// Package product reads the file that describes the host's product: its name, look, words and roles.
package product

import (
	_ "embed"
	"errors"
	"fmt"
	"mime"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"github.com/seatwarden/seatwarden/internal/messages"
	"github.com/seatwarden/seatwarden/internal/seats"
)

// maxLogoBytes keeps the logo small enough for every page and mail.
const maxLogoBytes = 512 << 10

//go:embed default.yaml
var defaultFile []byte

// Product is the host's product.
type Product struct {
	Name string
	// Logo, Color and HomeURL are empty unless the file gives them.
	Logo    Logo
	Color   string
	HomeURL string
	// GroupURL is empty, and FreePlan nil, unless the file gives them.
	GroupURL seats.GroupLink
	FreePlan *seats.FreePlan
	Words    Words
	Roles    seats.Roles
	// Languages word what customers read, with this product's words and translations.
	Languages *messages.Languages
}

// Named reports whether the host gave the product a name of its own.
func (p *Product) Named() bool { return p.Name != "Seatwarden" }

// Logo is an image.
type Logo struct {
	Bytes       []byte
	ContentType string
}

// Words are what the product calls a top-level group, a subgroup and a project. A word is empty for a
// kind that the product lacks.
type Words struct{ Group, Subgroup, Project string }

// file is the YAML. A value that was left out has no line.
type file struct {
	Name     value[string]          `yaml:"name"`
	Logo     value[string]          `yaml:"logo"`
	Color    value[string]          `yaml:"color"`
	HomeURL  value[string]          `yaml:"homeUrl"`
	GroupURL value[seats.GroupLink] `yaml:"groupUrl"`
	FreePlan *freePlanEntry         `yaml:"freePlan"`
	Words    wordsEntry             `yaml:"words"`
	Roles    []roleEntry            `yaml:"roles"`

	Languages map[string]languageEntry `yaml:"languages"`
}

type wordsEntry struct {
	Group    value[string] `yaml:"group"`
	Subgroup value[string] `yaml:"subgroup"`
	Project  value[string] `yaml:"project"`
}

// Default is the product of a host that gives no file.
func Default() *Product {
	p := &Product{}
	if err := p.apply(defaultFile, ""); err != nil {
		panic(err)
	}
	return p
}

// Load reads the file at path over the default product. An empty path gives the default.
func Load(path string) (*Product, error) {
	p := Default()
	if path == "" {
		return p, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("can't read the product file: %w", err)
	}
	if err := p.apply(text, filepath.Dir(path)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return p, nil
}

// apply overwrites what the file gives. dir is where its logo and catalogs are looked for.
func (p *Product) apply(text []byte, dir string) error {
	var f file
	if err := decode(text, &f); err != nil {
		return err
	}
	err := errors.Join(
		f.Name.read(&p.Name, checkName),
		f.Color.read(&p.Color, checkColor),
		f.HomeURL.read(&p.HomeURL, checkURL),
		f.GroupURL.read(&p.GroupURL, checkGroupLink),
		f.FreePlan.apply(&p.FreePlan),
		f.Logo.read(new(string), func(name string) error { return p.Logo.read(dir, name) }),
		f.Words.apply(&p.Words),
		applyRoles(f.Roles, &p.Roles),
	)
	if err != nil {
		return err
	}
	return p.applyLanguages(f.Languages, dir)
}

func (w wordsEntry) apply(words *Words) error {
	if w.Group.is == "false" {
		return w.Group.refuse("every product has top-level groups, so words.group can't be false")
	}
	err := errors.Join(w.Group.read(&words.Group, checkWord),
		w.Subgroup.read(&words.Subgroup, checkWord), w.Project.read(&words.Project, checkWord))
	for _, word := range []*string{&words.Subgroup, &words.Project} {
		if strings.EqualFold(*word, "false") {
			*word = ""
		}
	}
	return err
}

func checkWord(word string) error {
	if englishNoun(word).One == "" {
		return fmt.Errorf(`%q must be a word such as "team", or "an SLA/SLAs" with its article and plural`, word)
	}
	return checkName(word)
}

func checkName(name string) error {
	if strings.TrimSpace(name) == "" || len([]rune(name)) > 60 || strings.ContainsFunc(name, unicode.IsControl) {
		return fmt.Errorf("%q must be one line of 1 to 60 characters", name)
	}
	return nil
}

var hexColor = regexp.MustCompile(`^#([0-9A-Fa-f]{3}){1,2}$`)

func checkColor(color string) error {
	if !hexColor.MatchString(color) {
		return fmt.Errorf(`%q is not a colour such as "#5b3df5"`, color)
	}
	return nil
}

func checkURL(link string) error {
	if u, err := url.Parse(link); err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http" {
		return fmt.Errorf("%q is not an http or https address", link)
	}
	return nil
}

func (l *Logo) read(dir, name string) (err error) {
	if l.ContentType = mime.TypeByExtension(filepath.Ext(name)); !strings.HasPrefix(l.ContentType, "image/") {
		return fmt.Errorf("the logo %q must be an .svg, .png, .jpg or .webp file", name)
	}
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	if l.Bytes, err = os.ReadFile(name); err != nil {
		return fmt.Errorf("can't read the logo: %w", err)
	}
	if len(l.Bytes) == 0 || len(l.Bytes) > maxLogoBytes {
		return fmt.Errorf("the logo %q must have from 1 byte to %d kB", name, maxLogoBytes>>10)
	}
	return nil
}
