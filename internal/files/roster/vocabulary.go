package roster

// The words that exports use. Each matches only a whole cell.

// Names of address columns, from the most to the least certain.
var (
	plainEmailNames = words(`email, mail, emails, email address, email addresses, mail address, email id,
		E-Mail-Adresse, Mailadresse, courriel, adresse e-mail, adresse mail, adresse courriel, adresse électronique,
		adresse de messagerie, mél, correo, correo electrónico, dirección de correo, dirección de correo electrónico,
		endereço de e-mail, correio eletrónico, indirizzo email, posta elettronica, e-mailadres, e-post, e-postadress,
		e-postadresse, sähköposti, sähköpostiosoite, adres e-mail, e-posta, почта, электронная почта, эл. почта,
		адрес электронной почты, メール, Eメール, 電子メール, メールアドレス, Eメールアドレス, 電子メールアドレス,
		邮箱, 电子邮箱, 电子邮件, 邮箱地址, 电子邮件地址, 電子郵件, 이메일, 이메일 주소`)
	emailNames     = withOwners(plainEmailNames)
	workEmailNames = combined(plainEmailNames, words(`primary, work, business, company, corporate, office,
		primär, primäre, geschäftlich, geschäftliche, dienstlich, dienstliche, professionnel, professionnelle,
		principal, principale, de trabajo, laboral, corporativo, aziendale, zakelijk, 会社, 勤務先, 工作`))
	loginNames = withOwners(words(`user principal name, principal name, UPN, login, login name, username, user id,
		sign-in name, SAML name id, Benutzername, Benutzerprinzipalname, Anmeldename, identifiant, nom d'utilisateur,
		nom d'utilisateur principal, nombre de usuario, nombre principal de usuario, ユーザー名, ユーザープリンシパル名`))
	// others, alone or with a word for mail, head addresses that are not of the people to import.
	others = words(`manager, manager's, line manager, supervisor, reports to, team lead,
		approver, assistant, sponsor, emergency, emergency contact, recovery, invited by, inviter, created by, added by,
		Vorgesetzter, responsable, du responsable, gerente, 上司, 上司の`)
	othersNames = combined(plainEmailNames, others)
)

// Names of other columns.
var (
	roleNames = withOwners(words(`role, roles, role name, max role, group role, project role, team role, org role,
		organization role, access level, permission, Rolle, rôle, rol, ruolo, rola, roll, rooli, papel, função, роль,
		役割, ロール, 権限, 角色, 역할`))
	expiryNames = withOwners(endNames, combined(endNames, words(`access, membership, contract`)))
	endNames    = words(`expires, expires on, expires at, expiry, expiry date, expiration, expiration date, expire date,
		end date, ends, ends on, until, valid until, valid to, Ablauf, Ablaufdatum, läuft ab, läuft ab am, Enddatum,
		gültig bis, befristet bis, expire, expire le, date d'expiration, date de fin, caduca, caducidad, vencimiento,
		fecha de caducidad, fecha de vencimiento, fecha de expiración, fecha de fin, scadenza, data di scadenza,
		vervaldatum, einddatum, data de expiração, data de término, 有効期限, 期限, 終了日, 到期日, 만료일`)
	// pathNames say in which group a row's role is held, in an export with a row for each membership.
	pathNames   = words(`path, full path`)
	personNames = words(`name, full name, display name, first name, last name, Vorname, Nachname, nom, prénom,
	nombre, nome, naam, 氏名, 名前, 姓名`)
	// headerNames make a row the header.
	headerNames = []wordSet{
		emailNames, workEmailNames, loginNames, othersNames, roleNames, statusNames, expiryNames, personNames,
	}
)

// Names of columns that say whether an account works.
var (
	statusNames = withOwners(words(`status, lifecycle state, account state, user state, Zustand, statut,
		statut du compte, état du compte, estatus, estado de la cuenta, estado del usuario, situação, статус,
		ステータス, 状態, 在籍状況, 状态, 상태`))
	// stateNames may as well head places, so their values decide.
	stateNames = words(`state, état, estado, stato`)
	// typeNames head kinds of account, of which only those such as "bot" matter.
	typeNames     = withOwners(words(`type`))
	enabledNames  = withOwners(enabledWords)
	disabledNames = withOwners(disabledWords, words(`block credential, block sign in, sign-in blocked,
		Anmeldung blockiert, Anmeldeinformationen blockieren, connexion bloquée, inicio de sesión bloqueado`))
	disabledSinceNames = words(`deactivated at, deactivated on, deactivated date, deactivation date, disabled at,
		suspended at, deleted at`)
)

// Values.
var (
	enabledWords = words(`active, enabled, aktiv, aktiviert, actif, activé, activo, activa, activado, habilitado,
		habilitada, ativo, ativa, attivo, abilitato, actief, ingeschakeld, активен, 有効, アクティブ, 在籍, 启用, 활성`)
	// workingWords are what directories and HR systems call other accounts that are in use, or soon will be.
	workingWords = words(`staged, provisioned, locked out, password expired, recovery, invited, member, admin, owner,
		primary owner, guest, multi-channel guest, single-channel guest, full-time, part-time, contractor, employed`)
	disabledWords = words(`disabled, suspended, inactive, not active, deactivated, deprovisioned, deleted, archived,
		blocked, terminated, offboarded, removed, former employee, bot, banned, ldap blocked,
		blocked pending approval, suspended by admin,
		deaktiviert, inaktiv, gesperrt, gelöscht, archiviert, ausgeschieden, ausgetreten, blockiert, suspendiert,
		désactivé, désactivée, inactif, suspendu, suspendue, supprimé, archivé, bloqué,
		desactivado, desactivada, deshabilitado, deshabilitada, inhabilitado, inactivo, inactiva, suspendido,
		suspendida, eliminado, archivado, bloqueado, baja, desativado, inativo, suspenso,
		disattivato, disabilitato, inattivo, sospeso, uitgeschakeld, gedeactiveerd, inactief, opgeschort,
		inaktiverad, nieaktywny, отключен, заблокирован, неактивен,
		無効, 無効化, 無効化済み, 停止, 停止中, 一時停止, 利用停止, 解除済み, 削除済み, 非アクティブ, 退職, 退職済み,
		禁用, 已禁用, 停用, 已停用, 离职, 비활성, 정지됨`)
	yesWords = words(`true, t, yes, y, 1, x, wahr, ja, vrai, oui, verdadero, sí, sim, verdadeiro, vero,
		waar, да, はい, 是`)
	noWords = words(`false, f, no, n, 0, falsch, nein, faux, non, falso, não, nee, onwaar, nej, нет, いいえ, 否`)
	// neverWords say that a row has no expiry of its own.
	neverWords = words(`never, never expires, none, no expiry, no expiration, no end date, n/a, unlimited, permanent,
		indefinite, nie, niemals, unbefristet, jamais, aucune, nunca, nooit, なし, 無期限`)
	// plainMemberWords are what other tools write for someone with no particular role.
	plainMemberWords = words(`member, user, Mitglied, Benutzer, membre, utilisateur, miembro, usuario, membro,
		メンバー, ユーザー`)
	// signatures start a row whose address is that of the file's maker.
	signatures = words(`generated by, report generated by, exported by, printed by, created by, run by, erstellt von,
		exportiert von, exporté par, généré par, generado por, exportado por`)
)
