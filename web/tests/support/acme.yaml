name: Acme
color: "#ffd400"
homeUrl: https://app.acme.example
words: { group: organization, subgroup: false, project: board }
roles:
  - { key: VIEWER, name: Viewer, free: true }
  - { key: EDITOR, name: Editor, default: true }
  - { key: BILLING, name: Billing admin, free: true, addOns: false, can: [MANAGE_SEATS] }
  - { key: ADMIN, name: Admin, can: [MANAGE_MEMBERS] }
  - { key: OWNER, name: Owner }
languages:
  de:
    words: { group: Organisation/Organisationen/feminine, project: Board/Boards/neuter }
    roles: { ADMIN: Verwaltung }
