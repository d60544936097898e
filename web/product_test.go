package web_test

import (
	"encoding/json"
	"net/http"
	"testing"
)

func TestProductFileIsInTheLanguageThatWasAskedFor(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ query, browser, want string }{
		{"", "", "en"},
		{"", "sv, de-AT;q=0.8, en;q=0.5", "de-AT"},
		{"?lang=ja", "de", "ja"},
		{"?lang=pt-PT", "de", "pt-PT"},
		{"?lang=de-u-nu-arab", "", "de"},
		{"?lang=sv", "de", "en"},
		{"?lang=%0Anot+a+tag", "de", "en"},
	} {
		got := get(t, "/product.json"+c.query, "Accept-Language", c.browser).Header().Get("Content-Language")
		if got != c.want {
			t.Errorf("%q from a browser in %q is in %q, want %q", c.query, c.browser, got, c.want)
		}
	}
}

func TestProductFileIsKeptOnlyForItsOwnLocale(t *testing.T) {
	t.Parallel()
	kept := get(t, "/product.json", "Accept-Language", "de").Header().Get("ETag")
	statuses := map[string]int{"de": http.StatusNotModified, "de-AT": http.StatusOK, "ja": http.StatusOK}
	for locale, want := range statuses {
		if got := get(t, "/product.json", "Accept-Language", locale, "If-None-Match", kept).Code; got != want {
			t.Errorf("%s: status %d, want %d", locale, got, want)
		}
	}
}

func TestBannersGetOnlyTheirOwnMessages(t *testing.T) {
	t.Parallel()
	var file struct{ Messages map[string]string }
	if err := json.NewDecoder(get(t, "/product.json?part=banners").Body).Decode(&file); err != nil {
		t.Fatal(err)
	}
	if file.Messages["callout.dismiss"] != "Dismiss" || file.Messages["members.title"] != "" {
		t.Errorf("the messages are %v", file.Messages)
	}
}
