package scim

import (
	"slices"
	"strings"

	library "github.com/elimity-com/scim"
	"github.com/elimity-com/scim/optional"
	"github.com/elimity-com/scim/schema"

	"github.com/seatwarden/seatwarden/internal/seats"
)

// pageSize is the most resources in one answer, and the number when a call names none.
const pageSize = 200

// A resourceType is users or groups.
type resourceType struct {
	library.ResourceType
	kind seats.RecordKind
	// uniqueName is the attribute that no two resources share.
	uniqueName string
	// attributes is those of the core schema, with the ones that every resource has.
	attributes schema.Attributes
}

var (
	userType = newResourceType("User", seats.UserRecords, "userName",
		schema.CoreUserSchema(), library.SchemaExtension{Schema: schema.ExtensionEnterpriseUser()})
	groupType = newResourceType("Group", seats.GroupRecords, "displayName", schema.CoreGroupSchema())

	// resourceTypes has them by the name of their collection.
	resourceTypes = map[string]resourceType{"Users": userType, "Groups": groupType}
)

// Entra sends booleans as "True" and "False".
func init() { schema.SetAllowStringValues(true) }

func newResourceType(
	name string, kind seats.RecordKind, uniqueName string, core schema.Schema, extensions ...library.SchemaExtension,
) resourceType {
	return resourceType{
		ResourceType: library.ResourceType{
			ID: optional.NewString(name), Name: name, Description: core.Description, Endpoint: "/" + name + "s",
			Schema: core, SchemaExtensions: extensions,
		},
		kind: kind, uniqueName: uniqueName, attributes: slices.Concat(core.Attributes, schema.CommonAttributes()),
	}
}

// schemaNamed is the key under which a schema's attributes are kept, which is empty for the core schema,
// and those attributes. An extension of the directory's own has none that are known.
func (t resourceType) schemaNamed(urn string) (key string, attributes schema.Attributes) {
	if urn == "" || strings.EqualFold(urn, t.Schema.ID) {
		return "", t.attributes
	}
	for _, extension := range t.SchemaExtensions {
		if strings.EqualFold(urn, extension.Schema.ID) {
			return extension.Schema.ID, extension.Schema.Attributes
		}
	}
	return urn, nil
}

// schemaOf is schemaNamed for an attribute. Entra names the enterprise user's manager without its schema.
func (t resourceType) schemaOf(urn, attribute string) (key string, attributes schema.Attributes) {
	for _, extension := range t.SchemaExtensions {
		if _, has := extension.Schema.Attributes.ContainsAttribute(attribute); has && urn == "" {
			urn = extension.Schema.ID
		}
	}
	return t.schemaNamed(urn)
}

func isURN(name string) bool { return len(name) > 4 && strings.EqualFold(name[:4], "urn:") }

func isDiscovery(collection string) bool {
	return collection == "Schemas" || collection == "ResourceTypes" || collection == "ServiceProviderConfig"
}

func newDiscovery(baseURL string) (library.Server, error) {
	// Some clients fail on an empty address.
	specification := optional.NewString("https://www.rfc-editor.org/rfc/rfc7644")
	bearerTokens := optional.NewString("https://www.rfc-editor.org/rfc/rfc6750")
	return library.NewServer(&library.ServerArgs{
		ResourceTypes: []library.ResourceType{userType.ResourceType, groupType.ResourceType},
		ServiceProviderConfig: &library.ServiceProviderConfig{
			DocumentationURI: specification, MaxResults: pageSize, SupportFiltering: true, SupportPatch: true,
			AuthenticationSchemes: []library.AuthenticationScheme{{
				Type: library.AuthenticationTypeOauthBearerToken, Name: "Bearer token", Primary: true,
				Description: "A token that an owner of the group has made.",
				SpecURI:     bearerTokens, DocumentationURI: bearerTokens,
			}},
		},
	}, library.WithBaseURL(baseURL))
}
