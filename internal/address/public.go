package address

import (
	"regexp"
	"slices"
	"strings"
)

// publicDomains are the big services at which anyone can get an address. No list of them is ever complete.
var publicDomains = strings.Fields(`126.com 163.com aol.com att.net bol.com.br btinternet.com comcast.net daum.net
	fastmail.com foxmail.com free.fr freenet.de gmail.com googlemail.com hanmail.net hey.com icloud.com interia.pl
	laposte.net libero.it mac.com mail.com mail.ru me.com msn.com naver.com o2.pl onet.pl orange.fr pm.me proton.me
	protonmail.com qq.com rambler.ru rediffmail.com rocketmail.com seznam.cz sina.com t-online.de tuta.com tutanota.com
	uol.com.br verizon.net wanadoo.fr web.de wp.pl ya.ru ymail.com zoho.com zohomail.com`)

// publicBrands have such a domain in many countries, as yahoo.de and yahoo.co.jp are.
var publicBrands = regexp.MustCompile(`^(gmx|hotmail|live|outlook|yahoo|yandex)\.(com|net|((co|com)\.)?[a-z]{2})$`)

// IsPublicDomain reports whether a domain, spelled as in a stored address, is that of a big public mail service.
func IsPublicDomain(domain string) bool {
	return slices.Contains(publicDomains, domain) || publicBrands.MatchString(domain)
}
