package app

import (
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/seatwarden/seatwarden/internal/seats"
)

const minKeyLength = 32

// check names the first setting that is wrong. It never repeats a value, which may be a secret.
func (c *Config) check() error {
	for _, numbers := range []reflect.Value{reflect.ValueOf(c.Tuning), reflect.ValueOf(c.Limits)} {
		for field, value := range numbers.Fields() {
			if value.Int() < 1 {
				return fmt.Errorf("%s must be more than zero", variableOf(field.Name))
			}
		}
	}
	for _, key := range c.ServiceKey {
		if len(key) < minKeyLength || strings.ContainsAny(key, " \t\r\n") {
			return fmt.Errorf("SEATWARDEN_SERVICE_KEY must have %d characters or more and no spaces; "+
				"make one with: openssl rand -hex 32", minKeyLength)
		}
	}
	switch {
	case c.Addr == "":
		// To the network package, that means any port on every interface.
		return errors.New("SEATWARDEN_ADDR is empty; unset it, or give a host:port such as 127.0.0.1:3000")
	case c.DatabaseConnections < 6:
		return errors.New("SEATWARDEN_DATABASE_CONNECTIONS must be 6 or more")
	case c.MaxTextLength > 500:
		return errors.New("SEATWARDEN_MAX_TEXT_LENGTH must be 500 or less, to fit the database's indexes")
	case c.RetentionDays > 36500:
		return errors.New("SEATWARDEN_RETENTION_DAYS must be 36500 or less")
	case c.PublicURL != "" && (!seats.IsWebURL(c.PublicURL) || !isOrigin(strings.TrimRight(c.PublicURL, "/"))):
		return errors.New(
			"SEATWARDEN_PUBLIC_URL must be an http or https address with no path, such as https://seats.example.com")
	case slices.ContainsFunc(c.AllowedOrigins, func(origin string) bool { return !isOrigin(origin) }):
		return errors.New(
			"SEATWARDEN_ALLOWED_ORIGINS must list origins such as https://app.example.com, with no path or wildcard")
	case c.SignInURL != "" && !seats.IsWebURL(c.SignInURL):
		return errors.New("SEATWARDEN_SIGN_IN_URL must be an http or https address")
	case c.SignOutURL != "" && !seats.IsWebURL(c.SignOutURL):
		return errors.New("SEATWARDEN_SIGN_OUT_URL must be an http or https address")
	case (c.JWKSURL == "") != (c.JWTIssuer == "") || (c.JWKSURL == "") != (c.JWTAudience == ""):
		return errors.New("set all of SEATWARDEN_JWKS_URL, SEATWARDEN_JWT_ISSUER and SEATWARDEN_JWT_AUDIENCE, or none")
	case (c.WebhookURL == "") != (len(c.WebhookSecret) == 0):
		return errors.New("set both SEATWARDEN_WEBHOOK_URL and SEATWARDEN_WEBHOOK_SECRET, or neither")
	case (c.StripeKey == "") != (len(c.StripeWebhookSecret) == 0) || slices.Contains(c.StripeWebhookSecret, ""):
		return errors.New("set both SEATWARDEN_STRIPE_KEY and SEATWARDEN_STRIPE_WEBHOOK_SECRET, or neither")
	case c.StripeURL != "" && !seats.IsWebURL(c.StripeURL):
		return errors.New("SEATWARDEN_STRIPE_URL must be an http or https address")
	}
	return nil
}

// isOrigin accepts a scheme and a host, with nothing else.
func isOrigin(text string) bool {
	parsed, err := url.Parse(text)
	return err == nil && parsed.Host != "" && text == parsed.Scheme+"://"+parsed.Host && !strings.Contains(text, "*")
}

var capital = regexp.MustCompile(`[A-Z]`)

// variableOf is the environment variable for a field of Tuning or Limits.
func variableOf(field string) string {
	return "SEATWARDEN" + strings.ToUpper(capital.ReplaceAllString(field, "_$0"))
}
