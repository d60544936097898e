groupUrl: http://127.0.0.1/product/{path}
freePlan: { name: Free, seats: 3, purchaseUrl: "https://app.acme.example/{id}/upgrade" }
