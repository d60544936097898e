package seats

import (
	"fmt"
	"strings"
)

// Summary tells the cause, and what would change it.
func (e Explanation) Summary(wording *Wording) string {
	key := string(e.Cause)
	switch {
	case e.variant != "":
		key += " " + e.variant
	case e.Cause == HasAccess && e.Request != nil:
		key += " " + string(e.Request.State)
	case e.addOn != "" && (e.Request == nil || e.Request.Kind == SeatRequest) && explanations[key+" add-on"][0] != "":
		key += " add-on"
	}
	sentences := explanations[key]
	sentence := sentences[0]
	if e.Self {
		sentence = sentences[1]
	}
	sentence = strings.NewReplacer("{addOn}", e.addOn, "{other}", e.other).Replace(wording.Apply(sentence))
	if e.Place > 0 {
		sentence += fmt.Sprintf(" Place in line: %d.", e.Place)
	}
	return sentence
}

// explanations has each sentence about someone else, and about oneself.
var explanations = map[string][2]string{
	"HAS_ACCESS":        {"They have access.", "You have access."},
	"HAS_ACCESS add-on": {"They have a seat of {addOn}.", "You have a seat of {addOn}."},
	"HAS_ACCESS PENDING": {
		"They have access, and have asked for a higher role. Someone who may grant it has to decide.",
		"You have access, and have asked for a higher role. Someone who may grant it has to decide.",
	},
	"HAS_ACCESS WAITING_FOR_SEAT": {
		"They have access. Their new role waits for a seat: buy one or free one.",
		"You have access. Your new role comes as soon as a seat is free.",
	},
	"STRANGER": {
		"They are not a member, and have neither been invited nor asked to join. An invitation would let them in.",
		"You are not a member. Ask an owner to invite you.",
	},
	"INVITED": {
		"They have been invited, and get access when they accept.",
		"You have been invited. Open the link in the invitation to accept it.",
	},
	"AWAITING_APPROVAL": {
		"They have asked to join. Someone who manages members has to approve that.",
		"You have asked to join. Someone who manages members has to approve that.",
	},
	"AWAITING_APPROVAL add-on": {
		"They have asked for a seat of {addOn}. Someone who manages seats has to approve that.",
		"You have asked for a seat of {addOn}. Someone who manages seats has to approve that.",
	},
	"WAITING_FOR_SEAT": {
		"They may join, and the plan has no free seat. They get in when one is bought or freed.",
		"You may join, and the plan has no free seat. You get in when one is bought or freed.",
	},
	"WAITING_FOR_SEAT add-on": {
		"They are waiting for a seat of {addOn}, and get it when one is bought or freed.",
		"You are waiting for a seat of {addOn}, and get it when one is bought or freed.",
	},
	"DECLINED": {
		"Their request was declined. They can ask again, or be given what they asked for.",
		"Your request was declined. You can ask again.",
	},
	"REMOVED": {
		"They were removed, left, or their membership expired. An invitation would let them back.",
		"You were removed, left, or your membership expired. Ask an owner to invite you.",
	},
	"DEACTIVATED": {
		"The directory has deactivated them. Reactivating them there lets them back, and so can an owner.",
		"The directory has deactivated you. Ask its administrator.",
	},
	"SUSPENDED": {
		"They are suspended. Reinstating them gives their access back.",
		"You are suspended. Ask an owner to reinstate you.",
	},
	"MEMBER_ELSEWHERE": {
		"They are a member only of other parts of the group. Adding them here would give them access.",
		"You are a member only of other parts of the group. Ask to be added here.",
	},
	"NO_PURCHASE": {
		"The group has no plan. Members get access once it has one.",
		"The group has no plan. You get access once it has one.",
	},
	"NO_PURCHASE add-on": {
		"The group has not bought {addOn}.", "The group has not bought {addOn}. Ask an owner.",
	},
	"PURCHASE_INACTIVE": {
		"The plan is cancelled. Renewing it gives everyone their access back.",
		"The plan is cancelled. You get your access back when it is renewed.",
	},
	"PURCHASE_INACTIVE trial": {
		"The trial has ended. Buying the plan gives everyone their access back.",
		"The trial has ended. You get your access back when the plan is bought.",
	},
	"PURCHASE_INACTIVE free": {
		"The group uses more seats than its free plan has. Upgrading or making room gives everyone their access back.",
		"The group uses more seats than its free plan has. You get your access back when an owner upgrades or makes room.",
	},
	"PURCHASE_INACTIVE add-on": {
		"{addOn} has expired or not started. Its seats work while it is paid for.",
		"{addOn} has expired or not started. Its seats work while it is paid for.",
	},
	"NOT_ELIGIBLE": {
		"They can't hold a seat of {addOn}: that takes a person whose role allows add-ons.",
		"Your role doesn't allow a seat of {addOn}. Ask for a higher one.",
	},
	"HOLDS_ANOTHER": {
		"They have a seat of {other} instead. Assigning {addOn} swaps the two.",
		"You have a seat of {other} instead. Asking for {addOn} would swap the two.",
	},
	"RELEASED": {
		"Their seat of {addOn} was taken away by hand. They get one again only by being assigned it.",
		"Your seat of {addOn} was taken away. You can ask for it again.",
	},
	"RELEASED idle": {
		"Their unused seat of {addOn} went to someone who was waiting. Trying to use it puts them back in line.",
		"Your unused seat of {addOn} went to someone who was waiting. Trying to use it puts you back in line.",
	},
	"NOT_ASSIGNED": {
		"They have not been given a seat of {addOn}. They can be assigned one, or ask for one.",
		"You have not been given a seat of {addOn}. You can ask for one.",
	},
}
