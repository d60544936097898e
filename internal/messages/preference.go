package messages

import "context"

type preferenceKey struct{}

// WithPreference notes the Accept-Language of a request or a socket. It is matched only if something has to be said.
func WithPreference(ctx context.Context, acceptLanguage string) context.Context {
	if acceptLanguage == "" || len(acceptLanguage) > maxPreferenceLength {
		return ctx
	}
	return context.WithValue(ctx, preferenceKey{}, acceptLanguage)
}

// PreferenceOf is what WithPreference noted, or empty.
func PreferenceOf(ctx context.Context) string {
	preference, _ := ctx.Value(preferenceKey{}).(string)
	return preference
}
