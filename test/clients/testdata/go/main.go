// A host that tells of each seat check over HTTP.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"time"

	seatwarden "github.com/seatwarden/seatwarden/clients/go"
)

func main() {
	timeout, err := time.ParseDuration(os.Getenv("TIMEOUT_MS") + "ms")
	if err != nil {
		log.Fatal(err)
	}
	seats, err := seatwarden.New(seatwarden.Options{URL: os.Getenv("URL"), Key: os.Getenv("KEY"), Timeout: timeout})
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("listening on http://%s\n", listener.Addr())
	editors := seats.Require(question, seatwarden.Roles("MAINTAINER", "OWNER"), seatwarden.Plans("Premium"))
	http.Handle("/edit", editors(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = json.NewEncoder(w).Encode(seatwarden.FromContext(r.Context()))
	})))
	http.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		answer, err := seats.Check(r.Context(), question(r))
		var shown any = answer
		var refusal *seatwarden.Error
		if errors.As(err, &refusal) {
			shown = map[string]string{"error": refusal.Code}
		}
		_ = json.NewEncoder(w).Encode(shown)
	})
	log.Fatal(http.Serve(listener, nil))
}

func question(r *http.Request) seatwarden.Question {
	return seatwarden.Question{GroupID: r.FormValue("groupId"), UserID: r.FormValue("userId"), AddOn: r.FormValue("addOn")}
}
