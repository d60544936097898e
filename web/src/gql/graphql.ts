/* eslint-disable */
import type { Role } from '../api/role';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = T | null | undefined;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** A calendar day in UTC, as 2027-01-31. */
  Date: { input: string; output: string; }
  /** An instant, as RFC 3339. */
  Time: { input: string; output: string; }
  /** A file sent with the GraphQL multipart request protocol. */
  Upload: { input: File; output: File; }
};

export type Ability =
  /** Manage members and invitations where the role is held and below. Held in the top-level group, also suspend. */
  | 'MANAGE_MEMBERS'
  /** Manage members and invitations in projects only. */
  | 'MANAGE_PROJECT_MEMBERS'
  /** Held in the top-level group: see the plan, people and timeline, and buy and assign seats. */
  | 'MANAGE_SEATS';

/** A service key names the accepting `userId`. */
export type AcceptInvitationInput = {
  token: Scalars['String']['input'];
  userId?: InputMaybe<Scalars['ID']['input']>;
};

/** Covers everything committed since the last event. An event that names nobody says that nothing has changed. */
export type AccessChange = {
  /** Forget every answer. The first event has it, and so has any after which the node may have missed a change. */
  all: Scalars['Boolean']['output'];
  rootGroupIds: Array<Scalars['ID']['output']>;
};

/** As in a first `purchaseAddOn`. */
export type AddOnImport = {
  addOn: Scalars['String']['input'];
  autoAssign?: InputMaybe<Scalars['Boolean']['input']>;
  expiresOn?: InputMaybe<Scalars['Date']['input']>;
  family?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  quantity: Scalars['Int']['input'];
  startsOn?: InputMaybe<Scalars['Date']['input']>;
};

export type AddOnPurchase = {
  active: Scalars['Boolean']['output'];
  /** The add-on's key, such as code_suggestions. */
  addOn: Scalars['String']['output'];
  assigned: Scalars['Int']['output'];
  autoAssign: Scalars['Boolean']['output'];
  /**
   * Assign automatically only to direct members of these groups and of anything below them; empty for everyone. Someone
   * who leaves them leaves the line, but keeps a seat that they hold. A deleted group drops off the list, and deleting
   * the last turns `autoAssign` off.
   */
  autoAssignGroupIds: Array<Scalars['ID']['output']>;
  /** The groups that `autoAssignGroupIds` names. */
  autoAssignGroups: Array<Group>;
  /** The first day on which the seats no longer work. */
  expiresOn?: Maybe<Scalars['Date']['output']>;
  /** A person holds at most one add-on of a family. */
  family?: Maybe<Scalars['String']['output']>;
  /** Those who wait, in the order in which they would get a seat: approved requests first, then by joining. */
  line: PersonConnection;
  /** As people know it, such as Duo Pro. */
  name: Scalars['String']['output'];
  purchaseXid?: Maybe<Scalars['String']['output']>;
  quantity: Scalars['Int']['output'];
  reclaimAfterIdleDays?: Maybe<Scalars['Int']['output']>;
  /** The next period, when it has been bought and has not started yet. */
  renewal?: Maybe<AddOnRenewal>;
  startsOn: Scalars['Date']['output'];
  /** How many are in `line`. */
  waiting: Scalars['Int']['output'];
  /** Who would lose a seat if the quantity became this, first to lose first. */
  wouldLoseSeat: PersonConnection;
};


export type AddOnPurchaseLineArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type AddOnPurchaseWouldLoseSeatArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  quantity: Scalars['Int']['input'];
};

/** With `lowered`, `quantity` is a lower total that an owner has chosen, and can take back. */
export type AddOnRenewal = {
  expiresOn?: Maybe<Scalars['Date']['output']>;
  lowered: Scalars['Boolean']['output'];
  quantity: Scalars['Int']['output'];
  startsOn: Scalars['Date']['output'];
};

export type ApiKey = {
  createdAt: Scalars['Time']['output'];
  id: Scalars['ID']['output'];
  /** To the minute. */
  lastUsedAt?: Maybe<Scalars['Time']['output']>;
  /** Customers see it in their timeline, as `via`. */
  name: Scalars['String']['output'];
  scopes: Array<KeyScope>;
};

export type Callout = {
  feature: CalloutFeature;
  /** A sentence with the current numbers; null while hidden. */
  message?: Maybe<Scalars['String']['output']>;
  visible: Scalars['Boolean']['output'];
};

/** Seats left are `purchased - used - reserved`. The first three need an active plan that is not FOLLOW_USE. */
export type CalloutFeature =
  /** Someone is WAITING for an active add-on. */
  | 'ADD_ON_WAITLIST'
  /** No seat is left, and there is no overage. */
  | 'ALL_SEATS_USED'
  /**
   * Some seats are left, but at most 1 of up to 15 bought, 2 of up to 25, 10% of up to 99, 8% of up to 999, or 5% of
   * more.
   */
  | 'APPROACHING_SEAT_LIMIT'
  /** A payment is `overdue`, and the plan is not inactive. */
  | 'PAYMENT_OVERDUE'
  /** The plan is cancelled, its trial has ended, or the free plan is over its limit. */
  | 'PLAN_INACTIVE'
  /** More seats are used than bought. */
  | 'SEAT_OVERAGE'
  /** The last 7 days of a trial. */
  | 'TRIAL_ENDING';

export type CancelPlanInput = {
  asOf?: InputMaybe<Scalars['Time']['input']>;
  groupId: Scalars['ID']['input'];
};

export type Cause =
  | 'AWAITING_APPROVAL'
  /** By the customer's directory. */
  | 'DEACTIVATED'
  | 'DECLINED'
  | 'HAS_ACCESS'
  /** Holds another add-on of the family. */
  | 'HOLDS_ANOTHER'
  | 'INVITED'
  /** A member only of other parts of the top-level group. */
  | 'MEMBER_ELSEWHERE'
  | 'NOT_ASSIGNED'
  | 'NOT_ELIGIBLE'
  | 'NO_PURCHASE'
  | 'PURCHASE_INACTIVE'
  /** Taken away by hand or for lack of use. */
  | 'RELEASED'
  /** By someone, by leaving or by an expiry. */
  | 'REMOVED'
  | 'STRANGER'
  | 'SUSPENDED'
  | 'WAITING_FOR_SEAT';

/** Each field is the mutation of that name. */
export type ChangeInput =
  { assignSeats: SeatsInput; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan: CancelPlanInput; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests: DecideRequestsInput; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup: DeleteGroupInput; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers: InviteMembersInput; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup: MapDirectoryGroupInput; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn: PurchaseAddOnInput; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers: RemoveMembersInput; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation: InvitationInput; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink: RevokeJoinLinkInput; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan: SetPlanInput; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended: SetSuspendedInput; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat: TransferSeatInput; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats: SeatsInput; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy: UpdateAddOnPolicyInput; updateJoinPolicy?: never; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy: UpdateJoinPolicyInput; updateMembers?: never; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers: UpdateMembersInput; updateSeats?: never; }
  |  { assignSeats?: never; cancelPlan?: never; decideRequests?: never; deleteGroup?: never; inviteMembers?: never; mapDirectoryGroup?: never; purchaseAddOn?: never; removeMembers?: never; revokeInvitation?: never; revokeJoinLink?: never; setPlan?: never; setSuspended?: never; transferSeat?: never; unassignSeats?: never; updateAddOnPolicy?: never; updateJoinPolicy?: never; updateMembers?: never; updateSeats: UpdateSeatsInput; };

export type CreateApiKeyInput = {
  name: Scalars['String']['input'];
  scopes: Array<KeyScope>;
};

/** `id` is the host's own; one is made up when it is left out. A service key names `ownerId` for a top-level group. */
export type CreateGroupInput = {
  id?: InputMaybe<Scalars['ID']['input']>;
  kind?: InputMaybe<GroupKind>;
  name: Scalars['String']['input'];
  ownerId?: InputMaybe<Scalars['ID']['input']>;
  parentId?: InputMaybe<Scalars['ID']['input']>;
  path: Scalars['String']['input'];
};

/** `role` is the product's default unless given, and never an owner's. `expiresOn` is 30 days on unless given. */
export type CreateJoinLinkInput = {
  expiresOn?: InputMaybe<Scalars['Date']['input']>;
  groupId: Scalars['ID']['input'];
  maxUses?: InputMaybe<Scalars['Int']['input']>;
  needsApproval?: InputMaybe<Scalars['Boolean']['input']>;
  role?: InputMaybe<Role>;
};

/** `ttlSeconds` is at most 43200 (12 hours). The link leads to `returnTo`, or else to the Customers page. */
export type CreateStaffTokenInput = {
  name: Scalars['String']['input'];
  readOnly?: InputMaybe<Scalars['Boolean']['input']>;
  returnTo?: InputMaybe<Scalars['String']['input']>;
  ttlSeconds?: InputMaybe<Scalars['Int']['input']>;
};

/** `returnTo` is the local path that the sign-in link leads to. */
export type CreateUserTokenInput = {
  returnTo?: InputMaybe<Scalars['String']['input']>;
  ttlSeconds?: InputMaybe<Scalars['Int']['input']>;
  userId: Scalars['ID']['input'];
};

export type CustomerFilter =
  /** `billingProblem` is not null. By name. */
  | 'BILLING_PROBLEM'
  /** An active plan has more seats used than bought. By name. */
  | 'OVER_LIMIT'
  /** `seatUsage.owed` is above zero. By name. */
  | 'OWING'
  /** An active plan's trial ends within 14 days. Soonest first. */
  | 'TRIAL_ENDING'
  /** An ended term is not settled. By name. */
  | 'UNSETTLED';

export type DecideRequestsInput = {
  approve: Scalars['Boolean']['input'];
  groupId: Scalars['ID']['input'];
  requestIds: Array<Scalars['ID']['input']>;
};

export type DeleteGroupInput = {
  groupId: Scalars['ID']['input'];
};

export type DeleteUserInput = {
  userId: Scalars['ID']['input'];
};

/** A user as the directory has sent them. */
export type DirectoryUser = {
  email: Scalars['String']['output'];
  userName: Scalars['String']['output'];
};

export type DirectoryUserConnection = {
  /** `totalCount`, but at most 1,001. */
  cappedCount: Scalars['Int']['output'];
  edges: Array<DirectoryUserEdge>;
  nodes: Array<DirectoryUser>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type DirectoryUserEdge = {
  cursor: Scalars['String']['output'];
  node: DirectoryUser;
};

export type DismissCalloutInput = {
  feature: CalloutFeature;
  groupId: Scalars['ID']['input'];
};

/** Whether users with an address at one of a group's verified domains may join it. */
export type DomainJoin =
  | 'APPROVAL'
  | 'OFF'
  | 'OPEN';

/** All the events of one type, add-on and reason. */
export type Effect = {
  addOn?: Maybe<Scalars['String']['output']>;
  /** How many people, invitations, requests or links; 1 for anything else. */
  count: Scalars['Int']['output'];
  /** The webhook's reason, such as SWAPPED. */
  reason?: Maybe<Scalars['String']['output']>;
  summary: Scalars['String']['output'];
  /** Whether anyone loses anything by it: access, a seat, a place in line, an invitation, a request, a link or a token. */
  takesAway: Scalars['Boolean']['output'];
  /** A webhook type, such as seats.unassigned. */
  type: Scalars['String']['output'];
  /** The first 500. */
  users: Array<User>;
};

export type EraseEmailInput = {
  email: Scalars['String']['input'];
};

export type ErrorCode =
  | 'ALREADY_EXISTS'
  /** What the call said it expected to find is no longer so, or Stripe decides what it would change. Nothing was changed. */
  | 'CONFLICT'
  /** Too far back to replay: query again and subscribe from the new cursor. */
  | 'CURSOR_EXPIRED'
  | 'FORBIDDEN'
  | 'INTERNAL'
  /** extensions.field names the input field. */
  | 'INVALID_INPUT'
  | 'INVITATION_EXPIRED'
  | 'LAST_OWNER'
  /** extensions.limit names the limit. With extensions.retryAfter, the same call may work in that many seconds. */
  | 'LIMIT_EXCEEDED'
  | 'NOT_ELIGIBLE'
  /** extensions.needed and extensions.available give the numbers. */
  | 'NOT_ENOUGH_SEATS'
  | 'NOT_FOUND'
  /** Stripe did not get the payment for more seats. Nothing was changed or charged. With extensions.paymentUrl, the payment can be made there. */
  | 'PAYMENT_DECLINED'
  /** This node doesn't know a persisted query's hash: send the document with it. */
  | 'PERSISTED_QUERY_NOT_FOUND'
  | 'PURCHASE_INACTIVE'
  | 'UNAUTHENTICATED'
  /** Nothing was changed, or the outcome is unknown; the same call is safe to repeat. */
  | 'UNAVAILABLE';

export type Explanation = {
  /** As `seatCheck` has it. */
  allowed: Scalars['Boolean']['output'];
  cause: Cause;
  /** Of someone who waits, from 1. Null past 1,000. */
  place?: Maybe<Scalars['Int']['output']>;
  /** The cause, and what would change it. */
  summary: Scalars['String']['output'];
};

/** A job is retried for as long as it fails, with growing pauses. `groupId` is empty for SCAN_STRIPE. */
export type FailedJob = {
  attempts: Scalars['Int']['output'];
  error: Scalars['String']['output'];
  groupId: Scalars['ID']['output'];
  kind: JobKind;
  nextAttemptAt: Scalars['Time']['output'];
};

/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type Group = {
  addOnPurchase?: Maybe<AddOnPurchase>;
  addOnPurchases?: Maybe<Array<AddOnPurchase>>;
  /** For keys and staff: what someone has to look at in the billing provider, in sentences. Null if there is nothing, and for users. */
  billingProblem?: Maybe<Scalars['String']['output']>;
  callouts: Array<Callout>;
  children: GroupConnection;
  /** Pass as `after` to a subscription to receive every change that this response may lack. */
  cursor: Scalars['String']['output'];
  domainJoin?: Maybe<DomainJoin>;
  /** The role of those who join by a domain. */
  domainRole?: Maybe<Role>;
  /** The top-level group's verified domains. This and the next two are for those who manage seats. */
  domains?: Maybe<Array<Scalars['String']['output']>>;
  fullPath: Scalars['String']['output'];
  /** Whether any of these users sent a pending invitation to this group or below. False for those who may not invite. */
  hasInvitationsFrom: Scalars['Boolean']['output'];
  id: Scalars['ID']['output'];
  /**
   * Pending invitations to this group, newest first. Empty for those who may not invite. `search` matches the start of
   * the address, and `ids` keeps only those.
   */
  invitations: InvitationConnection;
  /** This group's links that have not expired, newest first. Empty for those who may not invite. */
  joinLinks: Array<JoinLink>;
  kind: GroupKind;
  /** Whether a directory pushed this subgroup. Only the directory changes its members, and it holds no children. */
  managedByDirectory: Scalars['Boolean']['output'];
  /** One of `members`, or null. */
  member?: Maybe<Member>;
  /** Direct members and those inherited from above, each once with their highest role. `userIds` keeps only those. */
  members: MemberConnection;
  name: Scalars['String']['output'];
  parent?: Maybe<Group>;
  /** The change that set this term's peak. Null when the term began at its peak, or the entry is past retention. */
  peakEntry?: Maybe<TimelineEntry>;
  /** Everyone anywhere under the top-level group, once. `seatState` needs `addOn`, with which the LAST_ACTIVE orders go by that add-on's last use. `userIds` keeps only those. */
  people?: Maybe<PersonConnection>;
  permissions: GroupPermissions;
  plan?: Maybe<Plan>;
  /** The group's page in the host's product, if the product file has a `groupUrl`. */
  productUrl?: Maybe<Scalars['String']['output']>;
  /**
   * The open requests, or those in `state`, oldest first: those that the caller may decide, and their own. A top-level
   * group has those for anything in it. `addOn` keeps those for one add-on, `toJoin` those for none, and `ids` only those.
   */
  requests: RequestConnection;
  /** Pass as `since` to `revisionChanged`. */
  revision: Scalars['String']['output'];
  root: Group;
  /** For the top-level group's owners and the host. */
  scim?: Maybe<Scim>;
  /**
   * Seats used and bought, oldest first: the first day, each day with a change, and the last. `from` and `to` may span
   * terms. By default it is this term until today or, with a `to` before this term, the year until then.
   */
  seatHistory?: Maybe<Array<SeatDay>>;
  /** What a new total of the plan's seats, or of `addOn`, would cost. Null when Stripe doesn't bill for them. */
  seatQuote?: Maybe<SeatQuote>;
  seatUsage?: Maybe<SeatUsage>;
  /** False while seat or callout work for this top-level group is queued or running. */
  settled: Scalars['Boolean']['output'];
  /**
   * What happened, who did it and why, newest first. `search` matches the name or username of an entry's users
   * or actor, or the start of their address or of an invited one. `summary` then names the match first.
   */
  timeline?: Maybe<TimelineConnection>;
  /** One entry of the timeline. Null once it is past retention. */
  timelineEntry?: Maybe<TimelineEntry>;
  viewerRole?: Maybe<Role>;
  /** The signed-in user's latest request for a role here. */
  viewerRoleRequest?: Maybe<Request>;
  /** The signed-in user's seat of each add-on that the top-level group has bought. */
  viewerSeats: Array<ViewerSeat>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupAddOnPurchaseArgs = {
  addOn: Scalars['String']['input'];
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupChildrenArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupHasInvitationsFromArgs = {
  userIds: Array<Scalars['ID']['input']>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupInvitationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
  search?: InputMaybe<Scalars['String']['input']>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupMemberArgs = {
  userId: Scalars['ID']['input'];
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupMembersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  directOnly?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  role?: InputMaybe<Role>;
  search?: InputMaybe<Scalars['String']['input']>;
  sort?: InputMaybe<PeopleSort>;
  userIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupPeopleArgs = {
  addOn?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  billable?: InputMaybe<Scalars['Boolean']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  seatState?: InputMaybe<SeatState>;
  sort?: InputMaybe<PeopleSort>;
  userIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupRequestsArgs = {
  addOn?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
  kind?: InputMaybe<RequestKind>;
  state?: InputMaybe<RequestState>;
  toJoin?: InputMaybe<Scalars['Boolean']['input']>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupSeatHistoryArgs = {
  from?: InputMaybe<Scalars['Date']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupSeatQuoteArgs = {
  addOn?: InputMaybe<Scalars['String']['input']>;
  seats: Scalars['Int']['input'];
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupTimelineArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  userId?: InputMaybe<Scalars['ID']['input']>;
};


/** A top-level group, a subgroup or a project. Plans, seats and callouts are those of its top-level group. */
export type GroupTimelineEntryArgs = {
  cursor: Scalars['String']['input'];
};

/** RENAMED is a new name, a new path or both. */
export type GroupAction =
  | 'CREATED'
  | 'DELETED'
  | 'RENAMED';

export type GroupConnection = {
  /** `totalCount`, but at most 1,001, where counting a search's matches stops. */
  cappedCount: Scalars['Int']['output'];
  edges: Array<GroupEdge>;
  nodes: Array<Group>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type GroupEdge = {
  cursor: Scalars['String']['output'];
  node: Group;
};

export type GroupEvent = {
  action: GroupAction;
  cursor: Scalars['String']['output'];
  groupId: Scalars['ID']['output'];
};

/** A whole customer. Its members and inviters must be users already, and one member a direct owner. */
export type GroupImport = {
  addOns?: InputMaybe<Array<AddOnImport>>;
  id: Scalars['ID']['input'];
  invitations?: InputMaybe<Array<InvitationImport>>;
  members: Array<MemberImport>;
  name: Scalars['String']['input'];
  path: Scalars['String']['input'];
  plan?: InputMaybe<PlanImport>;
  subgroups?: InputMaybe<Array<SubgroupImport>>;
};

export type GroupImportOutcome = {
  id: Scalars['ID']['output'];
  /** A line for each thing that is wrong or, of an imported customer, that was left out because it is over. */
  message?: Maybe<Scalars['String']['output']>;
  status: GroupImportStatus;
};

export type GroupImportStatus =
  /** A top-level group has this id, and was left as it is. */
  | 'ALREADY_EXISTS'
  | 'IMPORTED'
  /** Nothing of it was stored. */
  | 'INVALID';

export type GroupKind =
  | 'GROUP'
  | 'PROJECT';

/** What the caller may do in a group, so that a page shows only the controls that work. */
export type GroupPermissions = {
  /** Rename the group and, unless it is a project, create groups in it. */
  administer: Scalars['Boolean']['output'];
  /** Delete the group. Its owners can't once a top-level group has had a plan or a purchase. */
  delete: Scalars['Boolean']['output'];
  /** The roles that the caller may give here: none above their own, and none with an ability that they lack. */
  grantableRoles: Array<Role>;
  /** The caller is a direct member. */
  leave: Scalars['Boolean']['output'];
  /** See the plan, people and timeline, and assign seats. */
  manageSeats: Scalars['Boolean']['output'];
  /** The highest role that the caller may change or remove here. Null when they manage no members. */
  manageUpTo?: Maybe<Role>;
  /** False for an ancestor that the caller sees only on the way to their own groups. */
  read: Scalars['Boolean']['output'];
  /** The roles that the caller may ask for here. */
  requestableRoles: Array<Role>;
  /** Suspend and reinstate people who have no role above the caller's. */
  suspend: Scalars['Boolean']['output'];
};

/** A table's columns, and which of them were read. */
export type ImportColumns = {
  email?: Maybe<Scalars['String']['output']>;
  expiresOn?: Maybe<Scalars['String']['output']>;
  /** A column with no header of its own is listed by its place, as `(column 2)`. */
  headers: Array<Scalars['String']['output']>;
  role?: Maybe<Scalars['String']['output']>;
  /** The different values of the role column, 50 at most. */
  roleValues: Array<ImportRoleValue>;
  /** The first, when several columns say whether an account works. */
  status?: Maybe<Scalars['String']['output']>;
  /** The columns that have something in them, and decide nothing. */
  unread: Array<Scalars['String']['output']>;
};

/** Columns by their header, in any case, in place of those that were recognised. An empty `role`, `status` or `expiresOn` chooses none. */
export type ImportColumnsInput = {
  email?: InputMaybe<Scalars['String']['input']>;
  expiresOn?: InputMaybe<Scalars['String']['input']>;
  role?: InputMaybe<Scalars['String']['input']>;
  status?: InputMaybe<Scalars['String']['input']>;
};

/** With `dryRun`, gives the same outcomes and stores nothing. */
export type ImportGroupsInput = {
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  groups: Array<GroupImport>;
};

/** Give `file` or `text`. */
export type ImportMembersInput = {
  /** As for `inviteMembers`. */
  addOns?: InputMaybe<Array<Scalars['String']['input']>>;
  columns?: InputMaybe<ImportColumnsInput>;
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  /** Addresses to invite in the same change, ahead of the rows. */
  emails?: InputMaybe<Array<Scalars['String']['input']>>;
  /** For the rows that name no expiry. */
  expiresOn?: InputMaybe<Scalars['Date']['input']>;
  file?: InputMaybe<Scalars['Upload']['input']>;
  groupId: Scalars['ID']['input'];
  /** As for `inviteMembers`. */
  locale?: InputMaybe<Scalars['String']['input']>;
  /** For the rows that name no role. */
  role?: InputMaybe<Role>;
  /** What the values of the role column stand for, where they are not roles or should be other roles. */
  roles?: InputMaybe<Array<RoleMappingInput>>;
  text?: InputMaybe<Scalars['String']['input']>;
  /** Users to add in the same change, ahead of the rows. */
  userIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** `role` is null for a value that names none. */
export type ImportRoleValue = {
  role?: Maybe<Role>;
  value: Scalars['String']['output'];
};

export type Invitation = {
  createdAt: Scalars['Time']['output'];
  email: Scalars['String']['output'];
  /** When the link stops working. */
  expiresAt: Scalars['Time']['output'];
  /** The first day without access, for the membership that it offers. */
  expiresOn?: Maybe<Scalars['Date']['output']>;
  /** Where it offers a membership. */
  group: Group;
  id: Scalars['ID']['output'];
  invitedBy?: Maybe<User>;
  /** Why this invitation's mail has not gone out: the mail server's refusal of the address, or that it is delayed. */
  mailError?: Maybe<Scalars['String']['output']>;
  role: Role;
};

export type InvitationConnection = {
  /** `totalCount`, but at most 1,001, where counting a search's matches stops. */
  cappedCount: Scalars['Int']['output'];
  edges: Array<InvitationEdge>;
  nodes: Array<Invitation>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type InvitationEdge = {
  cursor: Scalars['String']['output'];
  node: Invitation;
};

/** `token`, of 20 characters or more, keeps a link that is already in someone's inbox working. */
export type InvitationImport = {
  email: Scalars['String']['input'];
  expiresAt?: InputMaybe<Scalars['Time']['input']>;
  groupId?: InputMaybe<Scalars['ID']['input']>;
  invitedById?: InputMaybe<Scalars['ID']['input']>;
  role: Role;
  token?: InputMaybe<Scalars['String']['input']>;
};

/** With `mustBePending`, revoking an invitation that has ended is CONFLICT, with `extensions.accepted` if it was accepted. The other calls always refuse one. */
export type InvitationInput = {
  groupId: Scalars['ID']['input'];
  invitationId: Scalars['ID']['input'];
  mustBePending?: InputMaybe<Scalars['Boolean']['input']>;
};

export type InvitationPreview = {
  email: Scalars['String']['output'];
  /** When the link stops working. */
  expiresAt: Scalars['Time']['output'];
  /** The first day without access, for the membership that it offers. */
  expiresOn?: Maybe<Scalars['Date']['output']>;
  groupName: Scalars['String']['output'];
  /** The name of the user who made the invitation. */
  inviterName?: Maybe<Scalars['String']['output']>;
  role: Role;
  /** The name of the top-level group, if the invitation is to a subgroup or project. */
  rootGroupName?: Maybe<Scalars['String']['output']>;
};

/**
 * With `dryRun`, reports the same outcomes without tokens, also when seats are short, and changes nothing. Without
 * `role` they get the product's default role. `addOns`, for callers who manage seats, takes at most one of each family.
 * It puts each new member in line for them, and an invitee on accepting, if the inviter still manages seats. Someone who
 * isn't eligible, or holds another of the family, is left as they are, and their outcome's `message` says so. `locale`
 * is for mail to addresses that have no user with a locale. By default it is the inviter's.
 */
export type InviteMembersInput = {
  addOns?: InputMaybe<Array<Scalars['String']['input']>>;
  dryRun?: InputMaybe<Scalars['Boolean']['input']>;
  emails?: InputMaybe<Array<Scalars['String']['input']>>;
  expiresOn?: InputMaybe<Scalars['Date']['input']>;
  groupId: Scalars['ID']['input'];
  locale?: InputMaybe<Scalars['String']['input']>;
  role?: InputMaybe<Role>;
  userIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

export type InviteOutcome = {
  acceptUrl?: Maybe<Scalars['String']['output']>;
  /** The id or address as given. */
  entry: Scalars['String']['output'];
  /** The first day without the access granted or offered. */
  expiresOn?: Maybe<Scalars['Date']['output']>;
  invitation?: Maybe<Invitation>;
  message?: Maybe<Scalars['String']['output']>;
  /** The role granted or offered. Null when the entry gets none. */
  role?: Maybe<Role>;
  /** The row of an imported file, from 1. */
  row?: Maybe<Scalars['Int']['output']>;
  status: InviteStatus;
  /** Returned this once, for a host that sends its own mail or an owner who passes the link on. */
  token?: Maybe<Scalars['String']['output']>;
  user?: Maybe<User>;
};

export type InviteResult = {
  /** The columns of an imported table. Null for a list of addresses. */
  columns?: Maybe<ImportColumns>;
  group: Group;
  /** One for each entry, in input order: user ids first, then addresses. */
  outcomes: Array<InviteOutcome>;
  /** Under FOLLOW_USE, how many seats this adds to the bill once every invitation is accepted. Otherwise null. */
  seatsAdded?: Maybe<Scalars['Int']['output']>;
  /** Before this call. Null when there is no plan. */
  seatsAvailable?: Maybe<Scalars['Int']['output']>;
  seatsNeeded: Scalars['Int']['output'];
};

export type InviteStatus =
  /** Also for an address with a pending invitation here, if its user may be added. */
  | 'ADDED'
  /** To this very group. The invitation's role and expiry stay. */
  | 'ALREADY_INVITED'
  /** A direct member, whose role and expiry stay. Someone who only inherits a role can be added. */
  | 'ALREADY_MEMBER'
  /** Named earlier in the call, by id or by address. */
  | 'DUPLICATE'
  /**
   * Not exactly one address of at most 255 characters, or a row that can't be used. `Name <address>` counts as the
   * address.
   */
  | 'INVALID'
  | 'INVITED'
  /** `message` says why. */
  | 'SKIPPED'
  | 'UNKNOWN_USER';

export type JobKind =
  | 'DELIVER_WEBHOOKS'
  /** Removes events that are past retention. */
  | 'PRUNE_EVENTS'
  /** Deletes dismissals that have ended. */
  | 'RESET_CALLOUTS'
  /** Looks for imported users whom the customer's directory lists. */
  | 'REVIEW_DIRECTORY'
  /** The daily pass over all subscriptions. */
  | 'SCAN_STRIPE'
  | 'SEND_MAIL'
  /** Assigns and takes add-on seats, grants waiting requests, ends what has expired, and finds dormant people. */
  | 'SETTLE_SEATS'
  /** Makes one customer and its subscriptions agree. */
  | 'SYNC_STRIPE';

/** A link's `token`, or the `groupId` of a group that has the caller's domain. */
export type JoinInput = {
  groupId?: InputMaybe<Scalars['ID']['input']>;
  note?: InputMaybe<Scalars['String']['input']>;
  token?: InputMaybe<Scalars['String']['input']>;
};

/** Lets whoever holds its token ask to join a group. It ends when its maker could no longer make it. */
export type JoinLink = {
  /** Null for a service key. */
  createdBy?: Maybe<User>;
  /** The first day on which it doesn't work. */
  expiresOn: Scalars['Date']['output'];
  id: Scalars['ID']['output'];
  /** Null for any number. */
  maxUses?: Maybe<Scalars['Int']['output']>;
  needsApproval: Scalars['Boolean']['output'];
  role: Role;
  /** Each request counts, whatever became of it. */
  uses: Scalars['Int']['output'];
};

/** A group that a link, or the signed-in user's domain, lets them ask to join. */
export type JoinOffer = {
  groupId: Scalars['ID']['output'];
  groupName: Scalars['String']['output'];
  /** The group's full path, once the user is a direct member of it. */
  joinedPath?: Maybe<Scalars['String']['output']>;
  /** For this user: someone who was removed always needs it. */
  needsApproval: Scalars['Boolean']['output'];
  /** The user's latest request to join it. */
  request?: Maybe<Request>;
  role: Role;
  /** Null for a top-level group. */
  rootGroupName?: Maybe<Scalars['String']['output']>;
  /** Why a link takes no more requests, for someone who has made one by it. Anyone else is refused. */
  unusable?: Maybe<Scalars['String']['output']>;
};

/** A change to a group's join links, domains or join policy. */
export type JoiningEvent = {
  cursor: Scalars['String']['output'];
};

export type KeyScope =
  /** Recording plans and purchases. */
  | 'BILLING'
  /** Seat checks, `recordUse` and `accessChanged`. */
  | 'CHECK'
  /** Changing users, groups, members and seats. This amounts to any owner's rights. */
  | 'MEMBERS'
  /** GET /metrics. */
  | 'METRICS'
  /** Every query, export and group subscription, but for `apiKeys`. */
  | 'READ'
  /** Making and revoking user tokens. This amounts to any owner's rights. */
  | 'SIGN_IN';

/**
 * `directoryGroup` is a pushed group's name, in any case, whether or not it has been pushed yet. Without it, `role` is that
 * of people in no mapped group. No `role` ends the mapping. It is never an owner's.
 */
export type MapDirectoryGroupInput = {
  directoryGroup?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
  role?: InputMaybe<Role>;
};

export type Member = {
  billable: Scalars['Boolean']['output'];
  /** The expiry of the membership that gives `directRole`. */
  directExpiresOn?: Maybe<Scalars['Date']['output']>;
  /**
   * In `Group.members`, the role granted in the listed group itself, which may be below an inherited `role`;
   * null for someone who only inherits. Elsewhere it equals `role`.
   */
  directRole?: Maybe<Role>;
  expiresOn?: Maybe<Scalars['Date']['output']>;
  /** Anywhere under the top-level group. Null unless the caller may suspend people. */
  highestRole?: Maybe<Role>;
  joinedAt: Scalars['Time']['output'];
  /** In `Group.members` and `Group.member`: whether a connected directory has an active user bound to them. */
  managedByDirectory?: Maybe<Scalars['Boolean']['output']>;
  role: Role;
  /** One for each add-on bought. Empty unless the caller owns the top-level group, is this user or is a service key. */
  seats: Array<Seat>;
  /** The group in which the role was granted; of two with the same role, the nearer. */
  source: Group;
  suspended: Scalars['Boolean']['output'];
  user: User;
};

export type MemberConnection = {
  /** `totalCount`, but at most 1,001, where counting a search's matches stops. */
  cappedCount: Scalars['Int']['output'];
  edges: Array<MemberEdge>;
  nodes: Array<Member>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type MemberEdge = {
  cursor: Scalars['String']['output'];
  node: Member;
};

/**
 * One membership: of the subgroup `groupId`, or else of the top-level group. Someone with several gets the earliest
 * `joinedAt`, the latest `lastActiveAt` and all the `addOns`, and is suspended if any says so.
 */
export type MemberImport = {
  addOns?: InputMaybe<Array<Scalars['String']['input']>>;
  expiresOn?: InputMaybe<Scalars['Date']['input']>;
  groupId?: InputMaybe<Scalars['ID']['input']>;
  joinedAt?: InputMaybe<Scalars['Time']['input']>;
  lastActiveAt?: InputMaybe<Scalars['Time']['input']>;
  role: Role;
  suspended?: InputMaybe<Scalars['Boolean']['input']>;
  userId: Scalars['ID']['input'];
};

export type MembershipAction =
  | 'ADDED'
  | 'INVITATION_ENDED'
  | 'INVITED'
  | 'REMOVED'
  | 'UPDATED';

export type MembershipEvent = {
  action: MembershipAction;
  cursor: Scalars['String']['output'];
  groupId: Scalars['ID']['output'];
  invitationIds: Array<Scalars['ID']['output']>;
  users: Array<User>;
};

export type Mutation = {
  /**
   * Makes one membership. Accepting again as the same user succeeds while that lasts. It raises an existing direct role
   * to the one offered, with the offered expiry, and never lowers it. A user can accept only what was sent to their own
   * address, and not while suspended: either is FORBIDDEN, and the link stays good.
   */
  acceptInvitation: Member;
  /**
   * Gives every listed user a seat, or none of them. Refuses with PURCHASE_INACTIVE, NOT_ELIGIBLE or NOT_ENOUGH_SEATS,
   * in that order, and counts no seat for those who hold one.
   */
  assignSeats: AddOnPurchase;
  /** Ends access to the plan until the next setPlan, keeping members and history. Not for users. */
  cancelPlan: Plan;
  /** Makes a key that can do only what its scopes allow. Service key only. */
  createApiKey: NewApiKey;
  /**
   * Repeating it with the same `id`, name, path, kind and owner returns that group. Any other use of the id, or of a
   * sibling's path, is ALREADY_EXISTS.
   */
  createGroup: Group;
  /** Makes one more link for a pending invitation, and sends no mail. Its ten newest links work. */
  createInvitationLink: InviteOutcome;
  createJoinLink: NewJoinLink;
  /**
   * For the top-level group's owners and the service key. The group's two newest tokens work, so that one can be
   * changed without an outage. An owner's token ends with their ownership.
   */
  createScimToken: ScimToken;
  /** Issues a token and a one-time sign-in link under a staff member's name. Service key only. */
  createStaffToken: UserToken;
  /**
   * Issues a token and a one-time sign-in link for a user. The token, and the link's session, end after `ttlSeconds`: 30
   * days at most. Not for users.
   */
  createUserToken: UserToken;
  /**
   * Approves or declines requests, or none if the caller may not decide one of them. Returns each in its present state,
   * oldest first: one may wait for a seat, and one that has ended stays as it is.
   */
  decideRequests: Array<Request>;
  /** Deletes a group with everything under it, and frees its seats. */
  deleteGroup: Scalars['ID']['output'];
  /**
   * Removes a user from every group, and ends their tokens, their requests and the invitations to their address. Erases
   * their name, username and address, their notes, and the ended invitations to addresses that they had before. The
   * timeline keeps the id, and shows a deleted user. An unknown user is no error, and a last owner is LAST_OWNER, with a
   * message that names the groups. Not for users.
   */
  deleteUser: Scalars['ID']['output'];
  /** Hides a callout for the signed-in user until the seats change. */
  dismissCallout: Callout;
  /** Ends the invitations to an address that has no user, and erases it. False if it was stored nowhere. Not for users. */
  eraseEmail: Scalars['Boolean']['output'];
  /** Brings in customers from another system, each whole or not at all, with no mail and no webhook. Service key only. */
  importGroups: Array<GroupImportOutcome>;
  /** The same, from a spreadsheet, a directory export or a pasted list of addresses. */
  importMembers: InviteResult;
  /**
   * Adds known users at once and invites addresses. Add-on seats follow from a background job. No entries at all is
   * INVALID_INPUT.
   */
  inviteMembers: InviteResult;
  /** Asks for a membership for the signed-in user. Asking again gives the same request. */
  join: Request;
  /** For the top-level group's owners and the service key. A job changes the roles of those who are members already. */
  mapDirectoryGroup: Group;
  /** Records a purchase of add-on seats, replacing the group's earlier one. Not for users. */
  purchaseAddOn: AddOnPurchase;
  /**
   * Notes that these users used the plan, or the named add-on. The latest `at` counts, and may be at most an hour ahead.
   * Not for users.
   */
  recordUse: Scalars['Boolean']['output'];
  /** Ignores those who are not members. Ends their invitations to this group and below, even with `keepBelow`. */
  removeMembers: Group;
  /** Asks for a higher role in a group that the signed-in user is a member of. Asking again gives the same request. */
  requestRole: Request;
  /** Asks for an add-on seat for the signed-in user. Asking again gives the same request. */
  requestSeat: Request;
  /**
   * Gives an invitation a new link and a new expiry, and makes the caller its inviter; the old links stop working. One
   * that has expired can't be resent: invite the address again.
   */
  resendInvitation: InviteOutcome;
  /** Runs a failed job now, without waiting for its next attempt. False if it is no longer failing. Not for users. */
  retryJob: Scalars['Boolean']['output'];
  /** Ends a key, its subscriptions and the user tokens that it made, within a second on every node. Service key only. */
  revokeApiKey: Scalars['ID']['output'];
  /** Revoking twice is no error, nor is revoking an accepted invitation, unless `mustBePending`. */
  revokeInvitation: Group;
  /** Ends a link, and the open requests that came by it. */
  revokeJoinLink: Group;
  /** Ends every token. Members and the directory's records stay. */
  revokeScimTokens: Group;
  /**
   * Ends a staff member's tokens, links, sessions and subscriptions, within a second on every node. False if the name
   * had none. Tokens made afterwards work. Service key only.
   */
  revokeStaffTokens: Scalars['Boolean']['output'];
  /**
   * Ends a user's tokens, unused sign-in links, sessions and subscriptions. From then on the host's JWTs for them are
   * refused if their `iat` is missing or not later, which includes any from the same second.
   */
  revokeUserTokens: Scalars['ID']['output'];
  /** Replaces the domains that the host has verified as this customer's. Service key only. */
  setDomains: Group;
  /** Records the plan that a top-level group has bought. Not for users. */
  setPlan: Plan;
  /**
   * A suspended person keeps their memberships, but has no access and takes no seat. NOT_FOUND for anyone who is neither
   * in the top-level group nor suspended from it.
   */
  setSuspended: Group;
  /**
   * Marks an ended term's debt as invoiced, or waives a debt, under the caller's name. It charges nothing. A repeat
   * changes nothing, and the other answer for a settled term is CONFLICT. For the BILLING scope and staff who may write.
   */
  settleOverage: Plan;
  /** Makes other owners' tokens the caller's, so that they go on working when those owners leave. */
  takeOverScimTokens: Group;
  /**
   * Moves one seat in one step, so that nobody who is waiting takes it in between. If the receiver holds a seat it only
   * releases the giver, so it is safe to repeat. If neither holds one, it is INVALID_INPUT.
   */
  transferSeat: AddOnPurchase;
  /** Makes holders RELEASED, and those who wait because they were named or approved. Ignores everyone else. */
  unassignSeats: AddOnPurchase;
  updateAddOnPolicy: AddOnPurchase;
  updateGroup: Group;
  /** For owners of the top-level group. */
  updateJoinPolicy: Group;
  /** NOT_FOUND for anyone who is not a direct member. */
  updateMembers: Group;
  /** Sets the number of seats bought. A background job then resets callouts and settles add-on seats. */
  updateSeats: Group;
  /**
   * Creates users or updates them by id. A field left out keeps its value, and null clears it. Changing `bot`, or
   * listing an id twice, is INVALID_INPUT, and another user's address or username ALREADY_EXISTS. A new address recounts
   * the reservations of the user's groups, and is never refused for lack of seats. Not for users.
   */
  upsertUsers: Array<User>;
  /** Takes back the signed-in user's own request, which one of the directory's is not. One that has ended stays as it is. */
  withdrawRequest: Request;
};


export type MutationAcceptInvitationArgs = {
  input: AcceptInvitationInput;
};


export type MutationAssignSeatsArgs = {
  input: SeatsInput;
};


export type MutationCancelPlanArgs = {
  input: CancelPlanInput;
};


export type MutationCreateApiKeyArgs = {
  input: CreateApiKeyInput;
};


export type MutationCreateGroupArgs = {
  input: CreateGroupInput;
};


export type MutationCreateInvitationLinkArgs = {
  input: InvitationInput;
};


export type MutationCreateJoinLinkArgs = {
  input: CreateJoinLinkInput;
};


export type MutationCreateScimTokenArgs = {
  input: ScimTokenInput;
};


export type MutationCreateStaffTokenArgs = {
  input: CreateStaffTokenInput;
};


export type MutationCreateUserTokenArgs = {
  input: CreateUserTokenInput;
};


export type MutationDecideRequestsArgs = {
  input: DecideRequestsInput;
};


export type MutationDeleteGroupArgs = {
  input: DeleteGroupInput;
};


export type MutationDeleteUserArgs = {
  input: DeleteUserInput;
};


export type MutationDismissCalloutArgs = {
  input: DismissCalloutInput;
};


export type MutationEraseEmailArgs = {
  input: EraseEmailInput;
};


export type MutationImportGroupsArgs = {
  input: ImportGroupsInput;
};


export type MutationImportMembersArgs = {
  input: ImportMembersInput;
};


export type MutationInviteMembersArgs = {
  input: InviteMembersInput;
};


export type MutationJoinArgs = {
  input: JoinInput;
};


export type MutationMapDirectoryGroupArgs = {
  input: MapDirectoryGroupInput;
};


export type MutationPurchaseAddOnArgs = {
  input: PurchaseAddOnInput;
};


export type MutationRecordUseArgs = {
  input: RecordUseInput;
};


export type MutationRemoveMembersArgs = {
  input: RemoveMembersInput;
};


export type MutationRequestRoleArgs = {
  input: RequestRoleInput;
};


export type MutationRequestSeatArgs = {
  input: RequestSeatInput;
};


export type MutationResendInvitationArgs = {
  input: InvitationInput;
};


export type MutationRetryJobArgs = {
  input: RetryJobInput;
};


export type MutationRevokeApiKeyArgs = {
  input: RevokeApiKeyInput;
};


export type MutationRevokeInvitationArgs = {
  input: InvitationInput;
};


export type MutationRevokeJoinLinkArgs = {
  input: RevokeJoinLinkInput;
};


export type MutationRevokeScimTokensArgs = {
  input: ScimTokenInput;
};


export type MutationRevokeStaffTokensArgs = {
  input: RevokeStaffTokensInput;
};


export type MutationRevokeUserTokensArgs = {
  input: RevokeUserTokensInput;
};


export type MutationSetDomainsArgs = {
  input: SetDomainsInput;
};


export type MutationSetPlanArgs = {
  input: SetPlanInput;
};


export type MutationSetSuspendedArgs = {
  input: SetSuspendedInput;
};


export type MutationSettleOverageArgs = {
  input: SettleOverageInput;
};


export type MutationTakeOverScimTokensArgs = {
  input: ScimTokenInput;
};


export type MutationTransferSeatArgs = {
  input: TransferSeatInput;
};


export type MutationUnassignSeatsArgs = {
  input: SeatsInput;
};


export type MutationUpdateAddOnPolicyArgs = {
  input: UpdateAddOnPolicyInput;
};


export type MutationUpdateGroupArgs = {
  input: UpdateGroupInput;
};


export type MutationUpdateJoinPolicyArgs = {
  input: UpdateJoinPolicyInput;
};


export type MutationUpdateMembersArgs = {
  input: UpdateMembersInput;
};


export type MutationUpdateSeatsArgs = {
  input: UpdateSeatsInput;
};


export type MutationUpsertUsersArgs = {
  input: UpsertUsersInput;
};


export type MutationWithdrawRequestArgs = {
  input: WithdrawRequestInput;
};

/** `secret` is returned this once. */
export type NewApiKey = {
  apiKey: ApiKey;
  secret: Scalars['String']['output'];
};

/** `token` and `url` are shown only this once. */
export type NewJoinLink = {
  joinLink: JoinLink;
  token: Scalars['String']['output'];
  url: Scalars['String']['output'];
};

export type PageInfo = {
  endCursor?: Maybe<Scalars['String']['output']>;
  hasNextPage: Scalars['Boolean']['output'];
  hasPreviousPage: Scalars['Boolean']['output'];
  startCursor?: Maybe<Scalars['String']['output']>;
};

/**
 * Names sort without case or accents. Ties go by order of joining, and someone who was never active comes before
 * everyone who was; the DESC orders are the exact reverse. In the members of a subgroup or project, the LAST_ACTIVE
 * orders may lag a use by a day.
 */
export type PeopleSort =
  | 'JOINED_ASC'
  | 'JOINED_DESC'
  | 'LAST_ACTIVE_ASC'
  | 'LAST_ACTIVE_DESC'
  | 'NAME_ASC'
  | 'NAME_DESC';

export type Person = {
  billable: Scalars['Boolean']['output'];
  /** Has no use within the plan's dormantAfterDays, and so takes no plan seat. */
  dormant: Scalars['Boolean']['output'];
  /** Whether they may hold an add-on seat. */
  eligible: Scalars['Boolean']['output'];
  highestRole: Role;
  joinedAt: Scalars['Time']['output'];
  lastActiveAt?: Maybe<Scalars['Time']['output']>;
  memberships: Array<Member>;
  /** One for each add-on bought. */
  seats: Array<Seat>;
  suspended: Scalars['Boolean']['output'];
  user: User;
};

export type PersonConnection = {
  /** `totalCount`, but at most 1,001, where counting a search's matches stops. */
  cappedCount: Scalars['Int']['output'];
  edges: Array<PersonEdge>;
  nodes: Array<Person>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type PersonEdge = {
  cursor: Scalars['String']['output'];
  node: Person;
};

export type Plan = {
  /** False after cancelPlan, and from trialEndsOn. The free plan is always active. */
  active: Scalars['Boolean']['output'];
  /** Lower roles take no seat. */
  billableFrom: Role;
  /** Someone with no recorded use for this many days keeps access and takes no seat. */
  dormantAfterDays?: Maybe<Scalars['Int']['output']>;
  /** It is the product's free plan, which stands in while the group has no active plan of its own. */
  free: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  /** Whether nextTermSeats is a lower total that an owner has chosen, and can take back. */
  nextTermLowered: Scalars['Boolean']['output'];
  /** The seats of the term that starts on nextTermStartsOn. */
  nextTermSeats?: Maybe<Scalars['Int']['output']>;
  /** The day on which a term begins that was renewed early, or for which an owner has chosen fewer seats. */
  nextTermStartsOn?: Maybe<Scalars['Date']['output']>;
  /** A payment has failed or is late, and access goes on. */
  overdue: Scalars['Boolean']['output'];
  /** Ended terms, newest first, for settling what is owed. */
  pastTerms: Array<Term>;
  /** Where an open invoice can be paid or confirmed. */
  paymentUrl?: Maybe<Scalars['String']['output']>;
  /** Where the pages send an owner to buy seats otherwise. */
  purchaseUrl?: Maybe<Scalars['String']['output']>;
  seatControl: SeatControl;
  seats: Scalars['Int']['output'];
  /** Whether owners may call updateSeats themselves. */
  selfServe: Scalars['Boolean']['output'];
  termEndsOn?: Maybe<Scalars['Date']['output']>;
  termStartsOn: Scalars['Date']['output'];
  /** The first day without access, unless the trial is converted. */
  trialEndsOn?: Maybe<Scalars['Date']['output']>;
};

/** As in a first `setPlan`. */
export type PlanImport = {
  billableFrom?: InputMaybe<Role>;
  dormantAfterDays?: InputMaybe<Scalars['Int']['input']>;
  name: Scalars['String']['input'];
  purchaseUrl?: InputMaybe<Scalars['String']['input']>;
  seatControl?: InputMaybe<SeatControl>;
  seats: Scalars['Int']['input'];
  selfServe?: InputMaybe<Scalars['Boolean']['input']>;
  termEndsOn?: InputMaybe<Scalars['Date']['input']>;
  termStartsOn?: InputMaybe<Scalars['Date']['input']>;
  trialEndsOn?: InputMaybe<Scalars['Date']['input']>;
};

export type Preview = {
  /** In order, and only what the caller could see before or afterwards. Empty when nothing would change. */
  effects: Array<Effect>;
  /** As it would be. Null unless the caller manages seats. */
  seatUsage?: Maybe<SeatUsage>;
  /** Plan seats in use afterwards, less those now. A user who doesn't manage seats is told only of people whom they can see. */
  seatsAdded: Scalars['Int']['output'];
};

/** A field left out keeps its value; a new purchase starts today, has no expiry, and assigns automatically unless another of its family does. */
export type PurchaseAddOnInput = {
  addOn: Scalars['String']['input'];
  asOf?: InputMaybe<Scalars['Time']['input']>;
  autoAssign?: InputMaybe<Scalars['Boolean']['input']>;
  expiresOn?: InputMaybe<Scalars['Date']['input']>;
  family?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  purchaseXid?: InputMaybe<Scalars['String']['input']>;
  quantity: Scalars['Int']['input'];
  startsOn?: InputMaybe<Scalars['Date']['input']>;
};

export type Query = {
  /** The named keys, oldest first. Service key only. */
  apiKeys: Array<ApiKey>;
  /**
   * For keys and staff: the top-level groups, by name. `search` matches the id, name or path of any of a customer's
   * groups, one of its verified domains, or the name, username or address of anyone who is in it, is invited, has asked
   * to join or was removed, also by its directory.
   */
  customers: GroupConnection;
  /** Up to 20 groups that the signed-in user could join by their domain. */
  domainOffers: Array<JoinOffer>;
  /**
   * Why someone, given by id or by address, may or may not use the plan or `addOn`. For those who manage seats, keys
   * that may read, and staff. Users may ask about themselves, by giving neither, and get STRANGER for a group that is
   * hidden from them, unless they have an invitation to it or a request of their own.
   */
  explain: Explanation;
  /** Background jobs whose last attempt failed, most attempts first. Not for users. */
  failedJobs: Array<FailedJob>;
  /** One group by id or by path. Null when it does not exist or the caller may not see it. */
  group?: Maybe<Group>;
  /** Top-level groups that the caller belongs to; all of them for a service key. */
  groups: GroupConnection;
  /**
   * What an invitation's link is for, without spending it. For any caller with credentials who holds the token. An
   * unknown, revoked, replaced or spent token is NOT_FOUND, and an expired one INVITATION_EXPIRED.
   */
  invitation: InvitationPreview;
  /** The group that an invitation's link leads to, also once the link is spent. Null unless the caller is a member of it. */
  invitationGroup?: Maybe<Group>;
  /** What a join link is for, without using it. */
  joinOffer: JoinOffer;
  /** Whether the caller may create a top-level group. */
  mayCreateGroup: Scalars['Boolean']['output'];
  /**
   * What a change would do, with the seat job's part, and without doing it. It is refused as the call itself would be,
   * but for what only the billing provider can refuse, and needs the same rights.
   */
  preview: Preview;
  /** The product's roles, from least to most. */
  roles: Array<RoleDefinition>;
  /** May this user use the plan, or the named add-on, right now? Made for calling on every request. */
  seatCheck: SeatCheck;
  /** The signed-in staff member; null for any other caller. */
  staff?: Maybe<Staff>;
  /** For keys and staff: one user, by id or by address. Null when there is none. */
  userRecord?: Maybe<UserRecord>;
  /** Users whom the caller may add by id, to `groupId` if it is given, matched on name, username or whole email address. */
  users: Array<User>;
  /** The signed-in user; null for a service key. */
  viewer?: Maybe<User>;
  /** The signed-in user's 50 newest open requests to join any group. */
  viewerRequests: Array<Request>;
};


export type QueryCustomersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<CustomerFilter>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryExplainArgs = {
  addOn?: InputMaybe<Scalars['String']['input']>;
  email?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
  userId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryFailedJobsArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryGroupArgs = {
  fullPath?: InputMaybe<Scalars['String']['input']>;
  id?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryGroupsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryInvitationArgs = {
  token: Scalars['String']['input'];
};


export type QueryInvitationGroupArgs = {
  token: Scalars['String']['input'];
};


export type QueryJoinOfferArgs = {
  token: Scalars['String']['input'];
};


export type QueryPreviewArgs = {
  change: ChangeInput;
};


export type QuerySeatCheckArgs = {
  addOn?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
  userId: Scalars['ID']['input'];
};


export type QueryUserRecordArgs = {
  email?: InputMaybe<Scalars['String']['input']>;
  id?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryUsersArgs = {
  first?: InputMaybe<Scalars['Int']['input']>;
  groupId?: InputMaybe<Scalars['ID']['input']>;
  search: Scalars['String']['input'];
};

export type RecordUseInput = {
  addOn?: InputMaybe<Scalars['String']['input']>;
  at?: InputMaybe<Scalars['Time']['input']>;
  groupId: Scalars['ID']['input'];
  userIds: Array<Scalars['ID']['input']>;
};

/** Also removes their memberships below this group, unless `keepBelow`. */
export type RemoveMembersInput = {
  groupId: Scalars['ID']['input'];
  keepBelow?: InputMaybe<Scalars['Boolean']['input']>;
  userIds: Array<Scalars['ID']['input']>;
};

/** Someone asks to join a group, for a higher role in it, or for a seat of `addOn`. */
export type Request = {
  addOn?: Maybe<Scalars['String']['output']>;
  createdAt: Scalars['Time']['output'];
  email?: Maybe<Scalars['String']['output']>;
  /** The group to join, or to have the role in; for an add-on, the top-level group. */
  groupId: Scalars['ID']['output'];
  /** Null once the group has been deleted. */
  groupName?: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  kind: RequestKind;
  note?: Maybe<Scalars['String']['output']>;
  role?: Maybe<Role>;
  source: RequestSource;
  state: RequestState;
  /** Null on a directory's request for an invitation, which has `email` instead. */
  user?: Maybe<User>;
};

export type RequestConnection = {
  /** `totalCount`, or 1001 if that is less. It costs no more in a long list. */
  cappedCount: Scalars['Int']['output'];
  edges: Array<RequestEdge>;
  nodes: Array<Request>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type RequestEdge = {
  cursor: Scalars['String']['output'];
  node: Request;
};

/** Some requests were made, or reached a new state. */
export type RequestEvent = {
  cursor: Scalars['String']['output'];
  requestIds: Array<Scalars['ID']['output']>;
  state: RequestState;
};

export type RequestKind =
  | 'JOIN'
  | 'ROLE'
  | 'SEAT';

export type RequestRoleInput = {
  groupId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  role: Role;
};

/** `note` is one line, for whoever decides. */
export type RequestSeatInput = {
  addOn: Scalars['String']['input'];
  groupId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
};

/** MEMBER is a member's request for an add-on seat or a role. */
export type RequestSource =
  | 'DIRECTORY'
  | 'DOMAIN'
  | 'LINK'
  | 'MEMBER';

export type RequestState =
  | 'DECLINED'
  | 'GRANTED'
  /** Someone has to approve or decline it. */
  | 'PENDING'
  /** Approved, or in no need of approval. It holds no seat, and is granted, oldest first, when one is free. */
  | 'WAITING_FOR_SEAT'
  /** Taken back by its asker, ended with its link, its domain or its asker's access, or overtaken by a newer choice. */
  | 'WITHDRAWN';

export type RetryJobInput = {
  groupId: Scalars['ID']['input'];
  kind: JobKind;
};

export type RevokeApiKeyInput = {
  apiKeyId: Scalars['ID']['input'];
};

export type RevokeJoinLinkInput = {
  groupId: Scalars['ID']['input'];
  joinLinkId: Scalars['ID']['input'];
};

/** `name` is spelled as it was for `createStaffToken`. */
export type RevokeStaffTokensInput = {
  name: Scalars['String']['input'];
};

export type RevokeUserTokensInput = {
  userId: Scalars['ID']['input'];
};

export type { Role };

export type RoleDefinition = {
  /** Makes its holder eligible for add-on seats. */
  addOns: Scalars['Boolean']['output'];
  /** The last role owns, and has every ability. */
  can: Array<Ability>;
  /** Given by an invitation that names no role. */
  default: Scalars['Boolean']['output'];
  /** Takes no plan seat, whatever the plan's `billableFrom`. */
  free: Scalars['Boolean']['output'];
  key: Role;
  /** As people know it. */
  name: Scalars['String']['output'];
};

export type RoleMapping = {
  directoryGroup?: Maybe<Scalars['String']['output']>;
  /** Whether the directory has pushed a group with this name. */
  pushed: Scalars['Boolean']['output'];
  role: Role;
};

/** `value` matches whole cells, in any case. */
export type RoleMappingInput = {
  role: Role;
  value: Scalars['String']['input'];
};

/** A top-level group's connection to its directory, over SCIM 2.0. */
export type Scim = {
  baseUrl: Scalars['String']['output'];
  /** The last ten calls that worked and the last ten that failed, newest first. */
  calls: Array<ScimCall>;
  /** The active users who are not members, not invited and not waiting, as after an owner declined or removed them. */
  leftOut: DirectoryUserConnection;
  /** The mapped groups, and last the role of everyone else whom the directory adds, which has no `directoryGroup`. */
  roleMappings: Array<RoleMapping>;
  /** The tokens that work, oldest first. */
  tokens: Array<ScimTokenInfo>;
  /** How many users the directory has sent, active or not. */
  userCount: Scalars['Int']['output'];
};


/** A top-level group's connection to its directory, over SCIM 2.0. */
export type ScimLeftOutArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type ScimCall = {
  at: Scalars['Time']['output'];
  error?: Maybe<Scalars['String']['output']>;
  method: Scalars['String']['output'];
  path: Scalars['String']['output'];
  status: Scalars['Int']['output'];
};

/** What to give a customer's directory, such as Okta or Entra ID. */
export type ScimToken = {
  baseUrl: Scalars['String']['output'];
  /** Returned this once. */
  token: Scalars['String']['output'];
};

export type ScimTokenInfo = {
  createdAt: Scalars['Time']['output'];
  /** The owner with whose ownership the token ends. Null for one of the service key's. */
  owner?: Maybe<User>;
};

/** A `createScimToken` that repeats an earlier one's `repeatKey`, as after a lost reply, replaces that token and ends no other. */
export type ScimTokenInput = {
  groupId: Scalars['ID']['input'];
  repeatKey?: InputMaybe<Scalars['String']['input']>;
};

export type Seat = {
  addOn: Scalars['String']['output'];
  assignedAt?: Maybe<Scalars['Time']['output']>;
  lastUsedAt?: Maybe<Scalars['Time']['output']>;
  /** For a holder who has been told that their seat is idle: from when it goes to someone waiting, unless it is used. */
  reclaimAt?: Maybe<Scalars['Time']['output']>;
  state: SeatState;
};

export type SeatAction =
  | 'ASSIGNED'
  | 'PURCHASE_CHANGED'
  | 'UNASSIGNED'
  | 'WAITLISTED';

/** One change to up to 500 people; a larger change arrives as several events. Counts are those after the change. */
export type SeatAssignmentEvent = {
  action: SeatAction;
  addOn: Scalars['String']['output'];
  cursor: Scalars['String']['output'];
  reason: SeatReason;
  seatsPurchased: Scalars['Int']['output'];
  seatsUsed: Scalars['Int']['output'];
  users: Array<User>;
  waiting: Scalars['Int']['output'];
};

export type SeatCheck = {
  /** The keys of the add-ons that the user may use now. */
  addOns: Array<Scalars['String']['output']>;
  allowed: Scalars['Boolean']['output'];
  /** More seats are in use than a plan that blocks overages has. */
  overLimit: Scalars['Boolean']['output'];
  /** The name of the active plan. */
  plan?: Maybe<Scalars['String']['output']>;
  reason: SeatCheckReason;
  /** The user's role in the group named, direct or inherited. Null if they have none there, or are suspended. */
  role?: Maybe<Role>;
  /** Every role that the user has in the group named or above it, from least to most. */
  roles: Array<Role>;
  /** The top-level group, as `accessChanged` names it. Null for a group that is unknown or hidden from the caller. */
  rootGroupId?: Maybe<Scalars['ID']['output']>;
  /** When this answer may change with no write, as at an expiry. Null if only a write can change it. */
  validUntil?: Maybe<Scalars['Time']['output']>;
};

/** A check gives the first refusal that applies, in this order. */
export type SeatCheckReason =
  /** No membership in the group named, above it or below it; or the user or group is unknown, or hidden from the caller. */
  | 'NOT_A_MEMBER'
  /** There is no plan, or the add-on was never bought. */
  | 'NO_PURCHASE'
  /** They don't hold the add-on. */
  | 'NO_SEAT'
  /** The plan allows every member, bots and free roles too. */
  | 'OK'
  /** The plan is cancelled or its trial has ended, the free plan is over its limit, or the purchase is outside its dates. */
  | 'PURCHASE_INACTIVE'
  /** Asking about themselves, they get NOT_A_MEMBER, since they can't see the group. */
  | 'SUSPENDED'
  /** In line for the add-on. */
  | 'WAITING';

export type SeatControl =
  | 'ALLOW_OVERAGES'
  | 'BLOCK_OVERAGES'
  /** `seats` is the minimum, and the seats bought follow the seats used. */
  | 'FOLLOW_USE';

/** `used` is the most seats in use at once on that day, and `closing` the number at its end. */
export type SeatDay = {
  closing: Scalars['Int']['output'];
  day: Scalars['Date']['output'];
  purchased?: Maybe<Scalars['Int']['output']>;
  used: Scalars['Int']['output'];
};

/** Amounts are in the currency's smallest unit. `effectiveOn` is the day of the renewal for a lower total that waits for it. */
export type SeatQuote = {
  currency: Scalars['String']['output'];
  dueNow: Scalars['Int']['output'];
  effectiveOn: Scalars['Date']['output'];
  nextInvoice: Scalars['Int']['output'];
};

export type SeatReason =
  | 'AUTOMATIC'
  | 'BILLING'
  | 'IDLE'
  | 'MANUAL'
  | 'NO_LONGER_ELIGIBLE'
  | 'QUANTITY_LOWERED'
  | 'SWAPPED';

export type SeatState =
  | 'ASSIGNED'
  /** Taken away by an owner or for lack of use, and not given back automatically. */
  | 'RELEASED'
  | 'UNASSIGNED'
  /** In `line`, by the policy, by name or by an approved request. */
  | 'WAITING';

export type SeatUsage = {
  /** purchased - used - reserved, never below zero. */
  available?: Maybe<Scalars['Int']['output']>;
  /** People who take no seat for lack of use. */
  dormant: Scalars['Int']['output'];
  /** The most by which the seats in use at any instant of this term passed both the total then and the total now. */
  owed: Scalars['Int']['output'];
  /** The most seats in use at once in this term. */
  peak: Scalars['Int']['output'];
  peakAt?: Maybe<Scalars['Time']['output']>;
  /** Null when there is no plan. Under FOLLOW_USE, the plan's seats or `used`, whichever is more. */
  purchased?: Maybe<Scalars['Int']['output']>;
  /** Held by pending invitations. */
  reserved: Scalars['Int']['output'];
  used: Scalars['Int']['output'];
  /** Approved requests that wait for a plan seat. */
  waiting: Scalars['Int']['output'];
};

export type SeatsInput = {
  addOn: Scalars['String']['input'];
  groupId: Scalars['ID']['input'];
  userIds: Array<Scalars['ID']['input']>;
};

export type SetDomainsInput = {
  domains: Array<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
};

/**
 * A field left out keeps its value. A new plan needs `name` and `seats`; it blocks overages, bills from the product's
 * `billableFrom` role and starts its term today. A cancelled plan stays so unless the call has `name`, `seats` or
 * `termStartsOn`. With a future `termStartsOn`, `seats` and `termEndsOn` wait for that day.
 * Null clears `trialEndsOn`, which converts the trial, `dormantAfterDays` and `paymentUrl`.
 * `asOf` is when the billing system made the change. Calls take effect in its order, however they arrive.
 */
export type SetPlanInput = {
  asOf?: InputMaybe<Scalars['Time']['input']>;
  billableFrom?: InputMaybe<Role>;
  dormantAfterDays?: InputMaybe<Scalars['Int']['input']>;
  groupId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  overdue?: InputMaybe<Scalars['Boolean']['input']>;
  paymentUrl?: InputMaybe<Scalars['String']['input']>;
  purchaseUrl?: InputMaybe<Scalars['String']['input']>;
  seatControl?: InputMaybe<SeatControl>;
  seats?: InputMaybe<Scalars['Int']['input']>;
  selfServe?: InputMaybe<Scalars['Boolean']['input']>;
  termEndsOn?: InputMaybe<Scalars['Date']['input']>;
  termStartsOn?: InputMaybe<Scalars['Date']['input']>;
  trialEndsOn?: InputMaybe<Scalars['Date']['input']>;
};

export type SetSuspendedInput = {
  groupId: Scalars['ID']['input'];
  suspended: Scalars['Boolean']['input'];
  userIds: Array<Scalars['ID']['input']>;
};

/**
 * Without `termId` it is the present term, which can only be WAIVED: its debt starts afresh from the seats in use.
 * `note` goes into the timeline, which the customer's owners read.
 */
export type SettleOverageInput = {
  as: Settlement;
  groupId: Scalars['ID']['input'];
  note?: InputMaybe<Scalars['String']['input']>;
  termId?: InputMaybe<Scalars['ID']['input']>;
};

export type Settlement =
  | 'INVOICED'
  | 'WAIVED';

/** One of the host's support staff, signed in through `createStaffToken`. */
export type Staff = {
  name: Scalars['String']['output'];
  readOnly: Scalars['Boolean']['output'];
};

/** In any order. Without `parentId` it is directly under the top-level group. */
export type SubgroupImport = {
  id: Scalars['ID']['input'];
  kind?: InputMaybe<GroupKind>;
  name: Scalars['String']['input'];
  parentId?: InputMaybe<Scalars['ID']['input']>;
  path: Scalars['String']['input'];
};

export type Subscription = {
  /** For keys that may check: the customers whose seat checks may have changed, on any node. An event comes at least twice a second while the node is up to date. */
  accessChanged: AccessChange;
  /** The signed-in user's callouts: first the current state of each, then every change. */
  calloutVisibility: Callout;
  /** Groups created, renamed or deleted below this one, and renames of it and of those above it, in commit order. */
  groupChanged: GroupEvent;
  /** Changes to `Group.joinLinks` and to the domains, for those who may invite. */
  joiningChanged: JoiningEvent;
  /** Changes to the members and invitations that this group's Members page lists, in commit order. */
  membershipChanged: MembershipEvent;
  /** Changes to what `Group.requests` lists for the caller, in commit order. */
  requestsChanged: RequestEvent;
  /**
   * Says when to query again, for a page that keeps no model of the data. It sends the latest revision at once, unless
   * that is `since`, and then after any change that concerns the caller and at midnight UTC. Those who manage seats or
   * members also hear, every few seconds at most, of what is not logged: uses, mail, users' names and a directory's calls.
   */
  revisionChanged: Scalars['String']['output'];
  /** Add-on seat changes, in commit order. With `after`, first everything since that cursor. */
  seatAssignmentChanged: SeatAssignmentEvent;
  /** Plan seat counts: first the current ones, then the latest after each change. */
  seatUsageChanged: SeatUsage;
  /** One of the signed-in user's requests, whether or not they are a member: first as it is, then after each change. */
  viewerRequestChanged: Request;
  /** Changes to `Group.viewerSeats`, in commit order. */
  viewerSeatsChanged: ViewerSeatEvent;
};


export type SubscriptionCalloutVisibilityArgs = {
  feature?: InputMaybe<CalloutFeature>;
  groupId: Scalars['ID']['input'];
};


export type SubscriptionGroupChangedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
};


export type SubscriptionJoiningChangedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
};


export type SubscriptionMembershipChangedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
};


export type SubscriptionRequestsChangedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
};


export type SubscriptionRevisionChangedArgs = {
  groupId: Scalars['ID']['input'];
  since?: InputMaybe<Scalars['String']['input']>;
};


export type SubscriptionSeatAssignmentChangedArgs = {
  addOn?: InputMaybe<Scalars['String']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
};


export type SubscriptionSeatUsageChangedArgs = {
  groupId: Scalars['ID']['input'];
};


export type SubscriptionViewerRequestChangedArgs = {
  requestId: Scalars['ID']['input'];
};


export type SubscriptionViewerSeatsChangedArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  groupId: Scalars['ID']['input'];
};

/** `seats` is the total at the term's end, and `owed` what SeatUsage.owed was then. */
export type Term = {
  endsOn: Scalars['Date']['output'];
  id: Scalars['ID']['output'];
  owed: Scalars['Int']['output'];
  peak: Scalars['Int']['output'];
  seats: Scalars['Int']['output'];
  /** Nothing was owed, or `settleOverage` has dealt with it. */
  settled: Scalars['Boolean']['output'];
  startsOn: Scalars['Date']['output'];
};

export type TimelineConnection = {
  /** `totalCount`, but at most 1,001, where counting a search's matches stops. */
  cappedCount: Scalars['Int']['output'];
  edges: Array<TimelineEdge>;
  nodes: Array<TimelineEntry>;
  pageInfo: PageInfo;
  totalCount: Scalars['Int']['output'];
};

export type TimelineEdge = {
  cursor: Scalars['String']['output'];
  node: TimelineEntry;
};

export type TimelineEntry = {
  /** Null for a key, staff or a background job. */
  actor?: Maybe<User>;
  /** Those of the invitations that it is about, unless they have been erased. */
  addresses: Array<Scalars['String']['output']>;
  at: Scalars['Time']['output'];
  cursor: Scalars['String']['output'];
  /** On an acceptance, the user who made the invitation. */
  invitedBy?: Maybe<User>;
  /** What happened and why, as a sentence. */
  summary: Scalars['String']['output'];
  /** How many of its users or addresses `summary` only counts. */
  unnamed: Scalars['Int']['output'];
  users: Array<User>;
  /** The name of the key, staff member or directory that did it. */
  via?: Maybe<Scalars['String']['output']>;
};

/** With `mustMove`, it is CONFLICT unless the giver holds a seat and the receiver doesn't. */
export type TransferSeatInput = {
  addOn: Scalars['String']['input'];
  fromUserId: Scalars['ID']['input'];
  groupId: Scalars['ID']['input'];
  mustMove?: InputMaybe<Scalars['Boolean']['input']>;
  toUserId: Scalars['ID']['input'];
};

export type UpdateAddOnPolicyInput = {
  addOn: Scalars['String']['input'];
  autoAssign?: InputMaybe<Scalars['Boolean']['input']>;
  autoAssignGroupIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  groupId: Scalars['ID']['input'];
  reclaimAfterIdleDays?: InputMaybe<Scalars['Int']['input']>;
};

export type UpdateGroupInput = {
  groupId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  path?: InputMaybe<Scalars['String']['input']>;
};

/** A field that is left out keeps its value. */
export type UpdateJoinPolicyInput = {
  domainJoin?: InputMaybe<DomainJoin>;
  groupId: Scalars['ID']['input'];
  role?: InputMaybe<Role>;
};

/** A field left out stays as it is; `expiresOn: null` clears the expiry. */
export type UpdateMembersInput = {
  expiresOn?: InputMaybe<Scalars['Date']['input']>;
  groupId: Scalars['ID']['input'];
  role?: InputMaybe<Role>;
  userIds: Array<Scalars['ID']['input']>;
};

/**
 * The plan's seats, or those of `addOn`. `seats` is the new total of the present term or period.
 * With `expectedSeats`, it is CONFLICT unless the present total is that number or already the new one. While a lower
 * total waits for the renewal, expect that one.
 */
export type UpdateSeatsInput = {
  addOn?: InputMaybe<Scalars['String']['input']>;
  asOf?: InputMaybe<Scalars['Time']['input']>;
  expectedSeats?: InputMaybe<Scalars['Int']['input']>;
  groupId: Scalars['ID']['input'];
  seats: Scalars['Int']['input'];
};

export type UpsertUsersInput = {
  users: Array<UserInput>;
};

export type User = {
  bot: Scalars['Boolean']['output'];
  /** Shown under `viewer`, to service keys, and within a top-level group to its owners; null elsewhere. */
  email?: Maybe<Scalars['String']['output']>;
  /** The host application's own id. */
  id: Scalars['ID']['output'];
  /**
   * A BCP 47 tag, such as de-AT. It chooses the language of their mail, and of requests that name none. Shown where
   * `email` is.
   */
  locale?: Maybe<Scalars['String']['output']>;
  /** The name, or else the username or the id. */
  name: Scalars['String']['output'];
  /** Empty for a user who has none. */
  username: Scalars['String']['output'];
};

export type UserInput = {
  bot?: InputMaybe<Scalars['Boolean']['input']>;
  email?: InputMaybe<Scalars['String']['input']>;
  id: Scalars['ID']['input'];
  locale?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  username?: InputMaybe<Scalars['String']['input']>;
};

/** One user across all customers. */
export type UserRecord = {
  /** The pending invitations to their address, by the path of the group. */
  invitations: InvitationConnection;
  /** Their direct memberships, by the path of the group. */
  memberships: MemberConnection;
  /** The top-level groups that they are not in, and have asked to join or were removed from, by name. `explain` says more. */
  otherCustomers: GroupConnection;
  user: User;
};


/** One user across all customers. */
export type UserRecordInvitationsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** One user across all customers. */
export type UserRecordMembershipsArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};


/** One user across all customers. */
export type UserRecordOtherCustomersArgs = {
  after?: InputMaybe<Scalars['String']['input']>;
  first?: InputMaybe<Scalars['Int']['input']>;
};

export type UserToken = {
  expiresAt: Scalars['Time']['output'];
  signInUrl: Scalars['String']['output'];
  token: Scalars['String']['output'];
};

/** One add-on, as a member sees their own part in it. */
export type ViewerSeat = {
  /** Whether the purchase is active today. */
  active: Scalars['Boolean']['output'];
  addOn: Scalars['String']['output'];
  /** Whether the member may hold a seat. */
  eligible: Scalars['Boolean']['output'];
  name: Scalars['String']['output'];
  /** As `Seat.reclaimAt`. */
  reclaimAt?: Maybe<Scalars['Time']['output']>;
  /** Their latest request for it. */
  request?: Maybe<Request>;
  state: SeatState;
};

export type ViewerSeatEvent = {
  addOn: Scalars['String']['output'];
  cursor: Scalars['String']['output'];
};

export type WithdrawRequestInput = {
  groupId: Scalars['ID']['input'];
  requestId: Scalars['ID']['input'];
};

export type ChildrenQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ChildrenQuery = { group?: { children: { nodes: Array<{ id: string, kind: GroupKind, name: string, fullPath: string }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } } | null };

export type AssignmentsSubscriptionVariables = Exact<{
  groupId: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type AssignmentsSubscription = { seatAssignmentChanged: { cursor: string } };

export type CalloutsSubscriptionVariables = Exact<{
  groupId: Scalars['ID']['input'];
}>;


export type CalloutsSubscription = { calloutVisibility: { feature: CalloutFeature, message?: string | null } };

export type RevisionsSubscriptionVariables = Exact<{
  groupId: Scalars['ID']['input'];
  since?: InputMaybe<Scalars['String']['input']>;
}>;


export type RevisionsSubscription = { revisionChanged: string };

export type UpdateSeatsMutationVariables = Exact<{
  input: UpdateSeatsInput;
}>;


export type UpdateSeatsMutation = { updateSeats: { id: string } };

export type TimelineQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  userId?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  searching: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type TimelineQuery = { group?: { timeline?: { totalCount?: number, cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ cursor: string, at: string, summary: string, unnamed: number, actor?: { name: string } | null }> } | null } | null };

export type TimelineEntryQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  cursor: Scalars['String']['input'];
}>;


export type TimelineEntryQuery = { group?: { timelineEntry?: { addresses: Array<string>, users: Array<{ name: string }> } | null } | null };

export type GroupLinkFragment = { id: string, kind: GroupKind, name: string, fullPath: string };

export type UserLabelFragment = { id: string, name: string, username: string, bot: boolean };

export type PlaceQueryVariables = Exact<{
  id?: InputMaybe<Scalars['ID']['input']>;
  fullPath?: InputMaybe<Scalars['String']['input']>;
}>;


export type PlaceQuery = { group?: { revision: string, viewerRole?: Role | null, managedByDirectory: boolean, id: string, kind: GroupKind, name: string, fullPath: string, permissions: { read: boolean, manageUpTo?: Role | null, grantableRoles: Array<Role>, suspend: boolean, administer: boolean, delete: boolean, manageSeats: boolean, leave: boolean }, root: { id: string, kind: GroupKind, name: string, fullPath: string, permissions: { manageUpTo?: Role | null } }, parent?: { viewerRole?: Role | null, id: string, kind: GroupKind, name: string, fullPath: string, parent?: { id: string } | null } | null } | null };

export type GroupSeatsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  owner: Scalars['Boolean']['input'];
}>;


export type GroupSeatsQuery = { group?: { cursor?: string, settled?: boolean, callouts: Array<{ feature: CalloutFeature, visible: boolean, message?: string | null }>, plan?: { name: string, seats: number, seatControl: SeatControl, billableFrom: Role, termStartsOn: string, termEndsOn?: string | null, nextTermStartsOn?: string | null, nextTermSeats?: number | null, nextTermLowered: boolean, trialEndsOn?: string | null, dormantAfterDays?: number | null, selfServe: boolean, purchaseUrl?: string | null, paymentUrl?: string | null, overdue: boolean, active: boolean } | null, seatUsage?: { purchased?: number | null, used: number, reserved: number, available?: number | null, dormant: number, peak: number, peakAt?: string | null, owed: number } | null, addOnPurchases?: Array<{ addOn: string, name: string, quantity: number, assigned: number, waiting: number, startsOn: string, expiresOn?: string | null, active: boolean, family?: string | null, autoAssign: boolean, autoAssignGroupIds: Array<string>, reclaimAfterIdleDays?: number | null, renewal?: { startsOn: string, quantity: number, lowered: boolean } | null }> | null } | null };

export type ExplainQueryVariables = Exact<{
  groupId: Scalars['ID']['input'];
  userId?: InputMaybe<Scalars['ID']['input']>;
  addOn?: InputMaybe<Scalars['String']['input']>;
}>;


export type ExplainQuery = { explain: { allowed: boolean, cause: Cause, summary: string } };

export type CreateGroupMutationVariables = Exact<{
  input: CreateGroupInput;
}>;


export type CreateGroupMutation = { createGroup: { fullPath: string } };

export type GroupAtPathQueryVariables = Exact<{
  fullPath: Scalars['String']['input'];
}>;


export type GroupAtPathQuery = { group?: { id: string, kind: GroupKind, name: string, fullPath: string } | null };

export type InheritedRoleQueryVariables = Exact<{
  parentId: Scalars['ID']['input'];
  userId: Scalars['ID']['input'];
}>;


export type InheritedRoleQuery = { group?: { member?: { role: Role, source: { name: string } } | null } | null };

export type UpdateGroupMutationVariables = Exact<{
  input: UpdateGroupInput;
}>;


export type UpdateGroupMutation = { updateGroup: { fullPath: string } };

export type DeleteGroupMutationVariables = Exact<{
  groupId: Scalars['ID']['input'];
}>;


export type DeleteGroupMutation = { deleteGroup: string };

export type RemoveMembersMutationVariables = Exact<{
  input: RemoveMembersInput;
}>;


export type RemoveMembersMutation = { removeMembers: { id: string } };

export type PreviewQueryVariables = Exact<{
  change: ChangeInput;
  id: Scalars['ID']['input'];
  managesSeats: Scalars['Boolean']['input'];
}>;


export type PreviewQuery = { preview: { seatsAdded: number, seatUsage?: { purchased?: number | null, owed: number } | null, effects: Array<{ type: string, addOn?: string | null, reason?: string | null, count: number, takesAway: boolean, summary: string, users: Array<{ id: string }> }> }, group?: { seatUsage?: { purchased?: number | null, owed: number } | null } | null };

export type ProductUrlQueryVariables = Exact<{
  id?: InputMaybe<Scalars['ID']['input']>;
  fullPath?: InputMaybe<Scalars['String']['input']>;
}>;


export type ProductUrlQuery = { group?: { productUrl?: string | null } | null };

export type SeatQuoteQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  seats: Scalars['Int']['input'];
  addOn?: InputMaybe<Scalars['String']['input']>;
}>;


export type SeatQuoteQuery = { group?: { seatQuote?: { currency: string, dueNow: number, nextInvoice: number, effectiveOn: string } | null } | null };

export type TakeOverScimTokensMutationVariables = Exact<{
  input: ScimTokenInput;
}>;


export type TakeOverScimTokensMutation = { takeOverScimTokens: { id: string } };

export type CustomerRowFragment = { id: string, name: string, fullPath: string, billingProblem?: string | null, plan?: { name: string, active: boolean, trialEndsOn?: string | null } | null, seatUsage?: { used: number, purchased?: number | null, owed: number, waiting: number } | null, addOnPurchases?: Array<{ waiting: number }> | null };

export type CustomersQueryVariables = Exact<{
  search?: InputMaybe<Scalars['String']['input']>;
  filter?: InputMaybe<CustomerFilter>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type CustomersQuery = { customers: { cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, name: string, fullPath: string, billingProblem?: string | null, plan?: { name: string, active: boolean, trialEndsOn?: string | null } | null, seatUsage?: { used: number, purchased?: number | null, owed: number, waiting: number } | null, addOnPurchases?: Array<{ waiting: number }> | null }> } };

export type FailingJobsQueryVariables = Exact<{
  first: Scalars['Int']['input'];
}>;


export type FailingJobsQuery = { failedJobs: Array<{ groupId: string, kind: JobKind, attempts: number, error: string, nextAttemptAt: string }> };

export type JobCustomerQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type JobCustomerQuery = { group?: { name: string, fullPath: string } | null };

export type RetryJobMutationVariables = Exact<{
  input: RetryJobInput;
}>;


export type RetryJobMutation = { retryJob: boolean };

export type MatchingPeopleQueryVariables = Exact<{
  search: Scalars['String']['input'];
  first: Scalars['Int']['input'];
}>;


export type MatchingPeopleQuery = { users: Array<{ id: string, name: string, username: string, email?: string | null }> };

export type RecordInvitationFragment = { id: string, email: string, role: Role, createdAt: string, expiresAt: string, expiresOn?: string | null, mailError?: string | null, group: { name: string, fullPath: string }, invitedBy?: { name: string } | null };

export type RecordInvitationsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type RecordInvitationsQuery = { userRecord?: { invitations: { cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, email: string, role: Role, createdAt: string, expiresAt: string, expiresOn?: string | null, mailError?: string | null, group: { name: string, fullPath: string }, invitedBy?: { name: string } | null }> } } | null };

export type RecordMembershipFragment = { role: Role, joinedAt: string, expiresOn?: string | null, billable: boolean, suspended: boolean, source: { id: string, kind: GroupKind, name: string, fullPath: string, root: { id: string, kind: GroupKind, name: string, fullPath: string, plan?: { name: string } | null, addOnPurchases?: Array<{ addOn: string, name: string }> | null } } };

export type UserRecordQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type UserRecordQuery = { userRecord?: { user: { id: string, name: string, username: string, email?: string | null, bot: boolean }, memberships: { cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ role: Role, joinedAt: string, expiresOn?: string | null, billable: boolean, suspended: boolean, source: { id: string, kind: GroupKind, name: string, fullPath: string, root: { id: string, kind: GroupKind, name: string, fullPath: string, plan?: { name: string } | null, addOnPurchases?: Array<{ addOn: string, name: string }> | null } } }> } } | null };

export type CheckedCustomerFragment = { id: string, kind: GroupKind, name: string, fullPath: string, plan?: { name: string } | null, addOnPurchases?: Array<{ addOn: string, name: string }> | null };

export type OtherCustomersQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type OtherCustomersQuery = { userRecord?: { otherCustomers: { cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, kind: GroupKind, name: string, fullPath: string, plan?: { name: string } | null, addOnPurchases?: Array<{ addOn: string, name: string }> | null }> } } | null };

export type AccountFragment = { id: string, plan?: { name: string, seats: number, seatControl: SeatControl, trialEndsOn?: string | null, dormantAfterDays?: number | null, selfServe: boolean, active: boolean } | null, seatUsage?: { used: number, reserved: number } | null, addOnPurchases?: Array<{ name: string, quantity: number, assigned: number }> | null };

export type AccountsQueryVariables = Exact<{ [key: string]: never; }>;


export type AccountsQuery = { groups: { nodes: Array<{ fullPath: string, id: string, plan?: { name: string, seats: number, seatControl: SeatControl, trialEndsOn?: string | null, dormantAfterDays?: number | null, selfServe: boolean, active: boolean } | null, seatUsage?: { used: number, reserved: number } | null, addOnPurchases?: Array<{ name: string, quantity: number, assigned: number }> | null }> } };

export type EveryoneQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type EveryoneQuery = { group?: { people?: { nodes: Array<{ lastActiveAt?: string | null, user: { id: string } }> } | null } | null };

export type RecordUseMutationVariables = Exact<{
  input: RecordUseInput;
}>;


export type RecordUseMutation = { recordUse: boolean };

export type DemoPeopleQueryVariables = Exact<{ [key: string]: never; }>;


export type DemoPeopleQuery = { users: Array<{ id: string, name: string, username: string, bot: boolean }> };

export type CreateUserTokenMutationVariables = Exact<{
  input: CreateUserTokenInput;
}>;


export type CreateUserTokenMutation = { createUserToken: { signInUrl: string } };

export type CreateStaffTokenMutationVariables = Exact<{
  input: CreateStaffTokenInput;
}>;


export type CreateStaffTokenMutation = { createStaffToken: { signInUrl: string } };

export type FindAccountQueryVariables = Exact<{
  email: Scalars['String']['input'];
}>;


export type FindAccountQuery = { users: Array<{ id: string, email?: string | null }> };

export type SignUpMutationVariables = Exact<{
  user: UserInput;
}>;


export type SignUpMutation = { upsertUsers: Array<{ id: string }> };

export type SetPlanMutationVariables = Exact<{
  input: SetPlanInput;
}>;


export type SetPlanMutation = { setPlan: { seats: number } };

export type CancelPlanMutationVariables = Exact<{
  groupId: Scalars['ID']['input'];
}>;


export type CancelPlanMutation = { cancelPlan: { active: boolean } };

export type PurchaseAddOnMutationVariables = Exact<{
  input: PurchaseAddOnInput;
}>;


export type PurchaseAddOnMutation = { purchaseAddOn: { quantity: number } };

export type HomeQueryVariables = Exact<{
  search?: InputMaybe<Scalars['String']['input']>;
  searching: Scalars['Boolean']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type HomeQuery = { mayCreateGroup: boolean, groups: { totalCount?: number, cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ viewerRole?: Role | null, id: string, kind: GroupKind, name: string, fullPath: string }> } };

export type InvitationQueryVariables = Exact<{
  token: Scalars['String']['input'];
}>;


export type InvitationQuery = { invitation: { groupName: string, rootGroupName?: string | null, inviterName?: string | null, email: string, role: Role, expiresAt: string, expiresOn?: string | null } };

export type JoinedGroupQueryVariables = Exact<{
  token: Scalars['String']['input'];
}>;


export type JoinedGroupQuery = { invitationGroup?: { name: string, fullPath: string } | null };

export type AcceptInvitationMutationVariables = Exact<{
  token: Scalars['String']['input'];
}>;


export type AcceptInvitationMutation = { acceptInvitation: { source: { fullPath: string, productUrl?: string | null } } };

export type LinkOfferQueryVariables = Exact<{
  token: Scalars['String']['input'];
}>;


export type LinkOfferQuery = { joinOffer: { groupId: string, groupName: string, rootGroupName?: string | null, role: Role, needsApproval: boolean, joinedPath?: string | null, unusable?: string | null, request?: { id: string, groupId: string, state: RequestState, source: RequestSource, note?: string | null } | null } };

export type WaysInQueryVariables = Exact<{ [key: string]: never; }>;


export type WaysInQuery = { domainOffers: Array<{ groupId: string, groupName: string, rootGroupName?: string | null, role: Role, needsApproval: boolean, joinedPath?: string | null, unusable?: string | null, request?: { id: string, groupId: string, state: RequestState, source: RequestSource, note?: string | null } | null }>, viewerRequests: Array<{ groupName?: string | null, id: string, groupId: string, state: RequestState, source: RequestSource, note?: string | null }> };

export type OfferFragment = { groupId: string, groupName: string, rootGroupName?: string | null, role: Role, needsApproval: boolean, joinedPath?: string | null, unusable?: string | null, request?: { id: string, groupId: string, state: RequestState, source: RequestSource, note?: string | null } | null };

export type JoinMutationVariables = Exact<{
  input: JoinInput;
}>;


export type JoinMutation = { join: { groupId: string, state: RequestState } };

export type DismissCalloutMutationVariables = Exact<{
  input: DismissCalloutInput;
}>;


export type DismissCalloutMutation = { dismissCallout: { visible: boolean } };

export type InvitationRowFragment = { id: string, email: string, role: Role, createdAt: string, expiresAt: string, expiresOn?: string | null, mailError?: string | null, invitedBy?: { name: string } | null };

export type InvitationsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
  searching: Scalars['Boolean']['input'];
  ids?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type InvitationsQuery = { group?: { invitations: { totalCount?: number, cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, email: string, role: Role, createdAt: string, expiresAt: string, expiresOn?: string | null, mailError?: string | null, invitedBy?: { name: string } | null }> } } | null };

export type MemberTotalsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MemberTotalsQuery = { group?: { members: { totalCount: number }, invitations: { totalCount: number } } | null };

export type MemberRowFragment = { role: Role, joinedAt: string, expiresOn?: string | null, directRole?: Role | null, directExpiresOn?: string | null, highestRole?: Role | null, suspended: boolean, managedByDirectory?: boolean | null, user: { id: string, name: string, username: string, bot: boolean }, source: { id: string, kind: GroupKind, name: string, fullPath: string }, seats: Array<{ addOn: string, state: SeatState, reclaimAt?: string | null }> };

export type MembersQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
  searching: Scalars['Boolean']['input'];
  role?: InputMaybe<Role>;
  directOnly: Scalars['Boolean']['input'];
  sort: PeopleSort;
  userIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type MembersQuery = { group?: { members: { totalCount?: number, cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ role: Role, joinedAt: string, expiresOn?: string | null, directRole?: Role | null, directExpiresOn?: string | null, highestRole?: Role | null, suspended: boolean, managedByDirectory?: boolean | null, user: { id: string, name: string, username: string, bot: boolean }, source: { id: string, kind: GroupKind, name: string, fullPath: string }, seats: Array<{ addOn: string, state: SeatState, reclaimAt?: string | null }> }> } } | null };

export type CreateInvitationLinkMutationVariables = Exact<{
  input: InvitationInput;
}>;


export type CreateInvitationLinkMutation = { createInvitationLink: { acceptUrl?: string | null } };

export type ResendInvitationMutationVariables = Exact<{
  input: InvitationInput;
}>;


export type ResendInvitationMutation = { resendInvitation: { status: InviteStatus } };

export type RevokeInvitationMutationVariables = Exact<{
  input: InvitationInput;
}>;


export type RevokeInvitationMutation = { revokeInvitation: { id: string } };

export type InviteReportFragment = { seatsNeeded: number, seatsAvailable?: number | null, seatsAdded?: number | null, columns?: { headers: Array<string>, email?: string | null, role?: string | null, status?: string | null, expiresOn?: string | null, unread: Array<string>, roleValues: Array<{ value: string, role?: Role | null }> } | null, outcomes: Array<{ entry: string, row?: number | null, status: InviteStatus, message?: string | null, role?: Role | null, expiresOn?: string | null, acceptUrl?: string | null, user?: { name: string, username: string } | null }> };

export type FindUsersQueryVariables = Exact<{
  search: Scalars['String']['input'];
  groupId: Scalars['ID']['input'];
  first: Scalars['Int']['input'];
}>;


export type FindUsersQuery = { users: Array<{ id: string, name: string, username: string, bot: boolean }> };

export type InviteMembersMutationVariables = Exact<{
  input: InviteMembersInput;
}>;


export type InviteMembersMutation = { inviteMembers: { seatsNeeded: number, seatsAvailable?: number | null, seatsAdded?: number | null, columns?: { headers: Array<string>, email?: string | null, role?: string | null, status?: string | null, expiresOn?: string | null, unread: Array<string>, roleValues: Array<{ value: string, role?: Role | null }> } | null, outcomes: Array<{ entry: string, row?: number | null, status: InviteStatus, message?: string | null, role?: Role | null, expiresOn?: string | null, acceptUrl?: string | null, user?: { name: string, username: string } | null }> } };

export type ImportMembersMutationVariables = Exact<{
  input: ImportMembersInput;
}>;


export type ImportMembersMutation = { importMembers: { seatsNeeded: number, seatsAvailable?: number | null, seatsAdded?: number | null, columns?: { headers: Array<string>, email?: string | null, role?: string | null, status?: string | null, expiresOn?: string | null, unread: Array<string>, roleValues: Array<{ value: string, role?: Role | null }> } | null, outcomes: Array<{ entry: string, row?: number | null, status: InviteStatus, message?: string | null, role?: Role | null, expiresOn?: string | null, acceptUrl?: string | null, user?: { name: string, username: string } | null }> } };

export type UpdateMembersMutationVariables = Exact<{
  input: UpdateMembersInput;
}>;


export type UpdateMembersMutation = { updateMembers: { id: string } };

export type SetSuspendedMutationVariables = Exact<{
  input: SetSuspendedInput;
}>;


export type SetSuspendedMutation = { setSuspended: { id: string } };

export type MySeatFragment = { addOn: string, name: string, state: SeatState, active: boolean, eligible: boolean, reclaimAt?: string | null, request?: { id: string, groupId: string, state: RequestState, source: RequestSource, note?: string | null } | null };

export type MySeatsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type MySeatsQuery = { group?: { viewerSeats: Array<{ addOn: string, name: string, state: SeatState, active: boolean, eligible: boolean, reclaimAt?: string | null, request?: { id: string, groupId: string, state: RequestState, source: RequestSource, note?: string | null } | null }> } | null };

export type RequestSeatMutationVariables = Exact<{
  input: RequestSeatInput;
}>;


export type RequestSeatMutation = { requestSeat: { id: string } };

export type MyRoleQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  member: Scalars['Boolean']['input'];
}>;


export type MyRoleQuery = { group?: { permissions: { requestableRoles: Array<Role> }, viewerRoleRequest?: { role?: Role | null, id: string, groupId: string, state: RequestState, source: RequestSource, note?: string | null } | null } | null };

export type RequestRoleMutationVariables = Exact<{
  input: RequestRoleInput;
}>;


export type RequestRoleMutation = { requestRole: { id: string } };

export type DecideRequestsMutationVariables = Exact<{
  input: DecideRequestsInput;
}>;


export type DecideRequestsMutation = { decideRequests: Array<{ id: string, kind: RequestKind, email?: string | null, groupId: string, groupName?: string | null, role?: Role | null, addOn?: string | null, note?: string | null, source: RequestSource, state: RequestState, createdAt: string, user?: { name: string, username: string, email?: string | null } | null }> };

export type OpenRequestsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  toJoin: Scalars['Boolean']['input'];
}>;


export type OpenRequestsQuery = { group?: { requests: { cappedCount: number } } | null };

export type RequestRowFragment = { id: string, kind: RequestKind, email?: string | null, groupId: string, groupName?: string | null, role?: Role | null, addOn?: string | null, note?: string | null, source: RequestSource, state: RequestState, createdAt: string, user?: { name: string, username: string, email?: string | null } | null };

export type RequestsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  addOn?: InputMaybe<Scalars['String']['input']>;
  toJoin: Scalars['Boolean']['input'];
  ids?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type RequestsQuery = { group?: { requests: { cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ id: string, kind: RequestKind, email?: string | null, groupId: string, groupName?: string | null, role?: Role | null, addOn?: string | null, note?: string | null, source: RequestSource, state: RequestState, createdAt: string, user?: { name: string, username: string, email?: string | null } | null }> } } | null };

export type OwnRequestFragment = { id: string, groupId: string, state: RequestState, source: RequestSource, note?: string | null };

export type OwnRequestChangesSubscriptionVariables = Exact<{
  requestId: Scalars['ID']['input'];
}>;


export type OwnRequestChangesSubscription = { viewerRequestChanged: { state: RequestState } };

export type WithdrawRequestMutationVariables = Exact<{
  input: WithdrawRequestInput;
}>;


export type WithdrawRequestMutation = { withdrawRequest: { state: RequestState } };

export type DirectoryFragment = { baseUrl: string, userCount: number, roleMappings: Array<{ directoryGroup?: string | null, role: Role, pushed: boolean }>, tokens: Array<{ createdAt: string, owner?: { id: string, name: string } | null }>, calls: Array<{ at: string, method: string, path: string, status: number, error?: string | null }> };

export type DirectoryQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DirectoryQuery = { group?: { scim?: { baseUrl: string, userCount: number, roleMappings: Array<{ directoryGroup?: string | null, role: Role, pushed: boolean }>, tokens: Array<{ createdAt: string, owner?: { id: string, name: string } | null }>, calls: Array<{ at: string, method: string, path: string, status: number, error?: string | null }> } | null } | null };

export type DomainsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type DomainsQuery = { group?: { domains?: Array<string> | null, domainJoin?: DomainJoin | null, domainRole?: Role | null } | null };

export type UpdateJoinPolicyMutationVariables = Exact<{
  input: UpdateJoinPolicyInput;
}>;


export type UpdateJoinPolicyMutation = { updateJoinPolicy: { id: string } };

export type JoinLinksQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type JoinLinksQuery = { group?: { joinLinks: Array<{ id: string, role: Role, expiresOn: string, maxUses?: number | null, uses: number, needsApproval: boolean, createdBy?: { name: string } | null }> } | null };

export type RevokeJoinLinkMutationVariables = Exact<{
  input: RevokeJoinLinkInput;
}>;


export type RevokeJoinLinkMutation = { revokeJoinLink: { id: string } };

export type LeftOutQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type LeftOutQuery = { group?: { scim?: { leftOut: { cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ userName: string, email: string }> } } | null } | null };

export type CreateJoinLinkMutationVariables = Exact<{
  input: CreateJoinLinkInput;
}>;


export type CreateJoinLinkMutation = { createJoinLink: { url: string } };

export type MapDirectoryGroupMutationVariables = Exact<{
  input: MapDirectoryGroupInput;
}>;


export type MapDirectoryGroupMutation = { mapDirectoryGroup: { id: string } };

export type CreateScimTokenMutationVariables = Exact<{
  input: ScimTokenInput;
}>;


export type CreateScimTokenMutation = { createScimToken: { token: string, baseUrl: string } };

export type RevokeScimTokensMutationVariables = Exact<{
  input: ScimTokenInput;
}>;


export type RevokeScimTokensMutation = { revokeScimTokens: { id: string } };

export type SeatRowFragment = { highestRole: Role, suspended: boolean, eligible: boolean, user: { id: string, name: string, username: string, bot: boolean }, seats: Array<{ addOn: string, state: SeatState, lastUsedAt?: string | null, reclaimAt?: string | null }> };

export type AddOnPeopleQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  addOn: Scalars['String']['input'];
  seatState?: InputMaybe<SeatState>;
  search?: InputMaybe<Scalars['String']['input']>;
  searching: Scalars['Boolean']['input'];
  sort: PeopleSort;
  userIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
  wholeLine?: Scalars['Boolean']['input'];
}>;


export type AddOnPeopleQuery = { group?: { people?: { totalCount?: number, cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ highestRole: Role, suspended: boolean, eligible: boolean, user: { id: string, name: string, username: string, bot: boolean }, seats: Array<{ addOn: string, state: SeatState, lastUsedAt?: string | null, reclaimAt?: string | null }> }> } | null, addOnPurchase?: { line: { totalCount: number, cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ highestRole: Role, suspended: boolean, eligible: boolean, user: { id: string, name: string, username: string, bot: boolean }, seats: Array<{ addOn: string, state: SeatState, lastUsedAt?: string | null, reclaimAt?: string | null }> }> } } | null } | null };

export type BillableRowFragment = { highestRole: Role, suspended: boolean, dormant: boolean, lastActiveAt?: string | null, user: { id: string, name: string, username: string, bot: boolean }, memberships: Array<{ role: Role, source: { id: string, kind: GroupKind, name: string, fullPath: string } }> };

export type BillableQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
  searching: Scalars['Boolean']['input'];
  billable: Scalars['Boolean']['input'];
  sort: PeopleSort;
  userIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type BillableQuery = { group?: { people?: { totalCount?: number, cappedCount: number, pageInfo: { hasNextPage: boolean, endCursor?: string | null }, nodes: Array<{ highestRole: Role, suspended: boolean, dormant: boolean, lastActiveAt?: string | null, user: { id: string, name: string, username: string, bot: boolean }, memberships: Array<{ role: Role, source: { id: string, kind: GroupKind, name: string, fullPath: string } }> }> } | null } | null };

export type UpdateAddOnPolicyMutationVariables = Exact<{
  input: UpdateAddOnPolicyInput;
}>;


export type UpdateAddOnPolicyMutation = { updateAddOnPolicy: { autoAssign: boolean } };

export type PolicyGroupsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  addOn: Scalars['String']['input'];
}>;


export type PolicyGroupsQuery = { group?: { addOnPurchase?: { autoAssignGroups: Array<{ id: string, kind: GroupKind, name: string, fullPath: string }> } | null } | null };

export type TermQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type TermQuery = { group?: { seatHistory?: Array<{ day: string, used: number, closing: number, purchased?: number | null }> | null, peakEntry?: { summary: string } | null, plan?: { pastTerms: Array<{ startsOn: string, endsOn: string, seats: number, peak: number, owed: number, settled: boolean }> } | null } | null };

export type StaffBillingQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type StaffBillingQuery = { group?: { billingProblem?: string | null, plan?: { pastTerms: Array<{ id: string, startsOn: string, endsOn: string, owed: number, settled: boolean }> } | null } | null };

export type SettleOverageMutationVariables = Exact<{
  input: SettleOverageInput;
}>;


export type SettleOverageMutation = { settleOverage: { name: string } };

export type TransferSeatMutationVariables = Exact<{
  input: TransferSeatInput;
}>;


export type TransferSeatMutation = { transferSeat: { assigned: number } };

export type TransferCandidatesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  addOn: Scalars['String']['input'];
  search?: InputMaybe<Scalars['String']['input']>;
  searching: Scalars['Boolean']['input'];
}>;


export type TransferCandidatesQuery = { group?: { addOnPurchase?: { line: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ eligible: boolean, user: { id: string, name: string, username: string } }> } } | null, waiting?: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ eligible: boolean, user: { id: string, name: string, username: string } }> } | null, unassigned?: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ eligible: boolean, user: { id: string, name: string, username: string } }> } | null, released?: { pageInfo: { hasNextPage: boolean }, nodes: Array<{ eligible: boolean, user: { id: string, name: string, username: string } }> } | null } | null };

export type CandidatesFragment = { pageInfo: { hasNextPage: boolean }, nodes: Array<{ eligible: boolean, user: { id: string, name: string, username: string } }> };

export type AssignSeatsMutationVariables = Exact<{
  input: SeatsInput;
}>;


export type AssignSeatsMutation = { assignSeats: { assigned: number } };

export type UnassignSeatsMutationVariables = Exact<{
  input: SeatsInput;
}>;


export type UnassignSeatsMutation = { unassignSeats: { assigned: number } };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer?: { id: string, name: string, username: string, email?: string | null } | null, staff?: { name: string, readOnly: boolean } | null };

export type PageFragment = { hasNextPage: boolean, endCursor?: string | null };

export const CustomerRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CustomerRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}},{"kind":"Field","name":{"kind":"Name","value":"billingProblem"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"trialEndsOn"}}]}},{"kind":"Field","name":{"kind":"Name","value":"seatUsage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"purchased"}},{"kind":"Field","name":{"kind":"Name","value":"owed"}},{"kind":"Field","name":{"kind":"Name","value":"waiting"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"waiting"}}]}}]}}]} as unknown as DocumentNode<CustomerRowFragment, unknown>;
export const InvitationRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"InvitationRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Invitation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"mailError"}},{"kind":"Field","name":{"kind":"Name","value":"invitedBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<InvitationRowFragment, unknown>;
export const RecordInvitationFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RecordInvitation"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Invitation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"InvitationRow"}},{"kind":"Field","name":{"kind":"Name","value":"group"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"InvitationRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Invitation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"mailError"}},{"kind":"Field","name":{"kind":"Name","value":"invitedBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<RecordInvitationFragment, unknown>;
export const GroupLinkFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]} as unknown as DocumentNode<GroupLinkFragment, unknown>;
export const CheckedCustomerFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CheckedCustomer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]} as unknown as DocumentNode<CheckedCustomerFragment, unknown>;
export const RecordMembershipFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RecordMembership"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Member"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"joinedAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"billable"}},{"kind":"Field","name":{"kind":"Name","value":"suspended"}},{"kind":"Field","name":{"kind":"Name","value":"source"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"root"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CheckedCustomer"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CheckedCustomer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<RecordMembershipFragment, unknown>;
export const AccountFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"seats"}},{"kind":"Field","name":{"kind":"Name","value":"seatControl"}},{"kind":"Field","name":{"kind":"Name","value":"trialEndsOn"}},{"kind":"Field","name":{"kind":"Name","value":"dormantAfterDays"}},{"kind":"Field","name":{"kind":"Name","value":"selfServe"}},{"kind":"Field","name":{"kind":"Name","value":"active"}}]}},{"kind":"Field","name":{"kind":"Name","value":"seatUsage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"reserved"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"quantity"}},{"kind":"Field","name":{"kind":"Name","value":"assigned"}}]}}]}}]} as unknown as DocumentNode<AccountFragment, unknown>;
export const OwnRequestFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnRequest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"note"}}]}}]} as unknown as DocumentNode<OwnRequestFragment, unknown>;
export const OfferFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Offer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"JoinOffer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"groupName"}},{"kind":"Field","name":{"kind":"Name","value":"rootGroupName"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"needsApproval"}},{"kind":"Field","name":{"kind":"Name","value":"joinedPath"}},{"kind":"Field","name":{"kind":"Name","value":"unusable"}},{"kind":"Field","name":{"kind":"Name","value":"request"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnRequest"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnRequest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"note"}}]}}]} as unknown as DocumentNode<OfferFragment, unknown>;
export const UserLabelFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}}]} as unknown as DocumentNode<UserLabelFragment, unknown>;
export const MemberRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MemberRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Member"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserLabel"}}]}},{"kind":"Field","name":{"kind":"Name","value":"source"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}}]}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"joinedAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"directRole"}},{"kind":"Field","name":{"kind":"Name","value":"directExpiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"highestRole"}},{"kind":"Field","name":{"kind":"Name","value":"suspended"}},{"kind":"Field","name":{"kind":"Name","value":"managedByDirectory"}},{"kind":"Field","name":{"kind":"Name","value":"seats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"reclaimAt"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]} as unknown as DocumentNode<MemberRowFragment, unknown>;
export const InviteReportFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"InviteReport"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"InviteResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seatsNeeded"}},{"kind":"Field","name":{"kind":"Name","value":"seatsAvailable"}},{"kind":"Field","name":{"kind":"Name","value":"seatsAdded"}},{"kind":"Field","name":{"kind":"Name","value":"columns"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"headers"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"unread"}},{"kind":"Field","name":{"kind":"Name","value":"roleValues"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"role"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"outcomes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"entry"}},{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"acceptUrl"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}}]}}]}}]} as unknown as DocumentNode<InviteReportFragment, unknown>;
export const MySeatFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MySeat"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ViewerSeat"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"eligible"}},{"kind":"Field","name":{"kind":"Name","value":"reclaimAt"}},{"kind":"Field","name":{"kind":"Name","value":"request"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnRequest"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnRequest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"note"}}]}}]} as unknown as DocumentNode<MySeatFragment, unknown>;
export const RequestRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RequestRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"email"}}]}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"groupName"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"note"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}}]}}]} as unknown as DocumentNode<RequestRowFragment, unknown>;
export const DirectoryFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Directory"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Scim"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"baseUrl"}},{"kind":"Field","name":{"kind":"Name","value":"userCount"}},{"kind":"Field","name":{"kind":"Name","value":"roleMappings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"directoryGroup"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"pushed"}}]}},{"kind":"Field","name":{"kind":"Name","value":"tokens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"calls"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"method"}},{"kind":"Field","name":{"kind":"Name","value":"path"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"error"}}]}}]}}]} as unknown as DocumentNode<DirectoryFragment, unknown>;
export const SeatRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SeatRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Person"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserLabel"}}]}},{"kind":"Field","name":{"kind":"Name","value":"highestRole"}},{"kind":"Field","name":{"kind":"Name","value":"suspended"}},{"kind":"Field","name":{"kind":"Name","value":"eligible"}},{"kind":"Field","name":{"kind":"Name","value":"seats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"lastUsedAt"}},{"kind":"Field","name":{"kind":"Name","value":"reclaimAt"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}}]} as unknown as DocumentNode<SeatRowFragment, unknown>;
export const BillableRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"BillableRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Person"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserLabel"}}]}},{"kind":"Field","name":{"kind":"Name","value":"highestRole"}},{"kind":"Field","name":{"kind":"Name","value":"suspended"}},{"kind":"Field","name":{"kind":"Name","value":"dormant"}},{"kind":"Field","name":{"kind":"Name","value":"lastActiveAt"}},{"kind":"Field","name":{"kind":"Name","value":"memberships"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"source"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]} as unknown as DocumentNode<BillableRowFragment, unknown>;
export const CandidatesFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Candidates"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PersonConnection"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"eligible"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}}]}}]}}]} as unknown as DocumentNode<CandidatesFragment, unknown>;
export const PageFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<PageFragment, unknown>;
export const ChildrenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Children"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"children"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"20"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}}]}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<ChildrenQuery, ChildrenQueryVariables>;
export const AssignmentsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Assignments"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seatAssignmentChanged"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"groupId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cursor"}}]}}]}}]} as unknown as DocumentNode<AssignmentsSubscription, AssignmentsSubscriptionVariables>;
export const CalloutsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Callouts"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"calloutVisibility"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"groupId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"feature"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}}]}}]} as unknown as DocumentNode<CalloutsSubscription, CalloutsSubscriptionVariables>;
export const RevisionsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"Revisions"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"since"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"revisionChanged"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"groupId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}}},{"kind":"Argument","name":{"kind":"Name","value":"since"},"value":{"kind":"Variable","name":{"kind":"Name","value":"since"}}}]}]}}]} as unknown as DocumentNode<RevisionsSubscription, RevisionsSubscriptionVariables>;
export const UpdateSeatsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdateSeats"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UpdateSeatsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updateSeats"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<UpdateSeatsMutation, UpdateSeatsMutationVariables>;
export const TimelineDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Timeline"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"userId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"searching"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"timeline"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"userId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"userId"}}},{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"skip"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"searching"}}}]}]},{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cursor"}},{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}},{"kind":"Field","name":{"kind":"Name","value":"unnamed"}},{"kind":"Field","name":{"kind":"Name","value":"actor"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<TimelineQuery, TimelineQueryVariables>;
export const TimelineEntryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"TimelineEntry"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"timelineEntry"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"cursor"},"value":{"kind":"Variable","name":{"kind":"Name","value":"cursor"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addresses"}},{"kind":"Field","name":{"kind":"Name","value":"users"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]} as unknown as DocumentNode<TimelineEntryQuery, TimelineEntryQueryVariables>;
export const PlaceDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Place"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"fullPath"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"fullPath"},"value":{"kind":"Variable","name":{"kind":"Name","value":"fullPath"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"revision"}},{"kind":"Field","name":{"kind":"Name","value":"viewerRole"}},{"kind":"Field","name":{"kind":"Name","value":"managedByDirectory"}},{"kind":"Field","name":{"kind":"Name","value":"permissions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"read"}},{"kind":"Field","name":{"kind":"Name","value":"manageUpTo"}},{"kind":"Field","name":{"kind":"Name","value":"grantableRoles"}},{"kind":"Field","name":{"kind":"Name","value":"suspend"}},{"kind":"Field","name":{"kind":"Name","value":"administer"}},{"kind":"Field","name":{"kind":"Name","value":"delete"}},{"kind":"Field","name":{"kind":"Name","value":"manageSeats"}},{"kind":"Field","name":{"kind":"Name","value":"leave"}}]}},{"kind":"Field","name":{"kind":"Name","value":"root"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"permissions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"manageUpTo"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"parent"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"viewerRole"}},{"kind":"Field","name":{"kind":"Name","value":"parent"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]} as unknown as DocumentNode<PlaceQuery, PlaceQueryVariables>;
export const GroupSeatsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GroupSeats"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"owner"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cursor"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"owner"}}}]}]},{"kind":"Field","name":{"kind":"Name","value":"settled"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"owner"}}}]}]},{"kind":"Field","name":{"kind":"Name","value":"callouts"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"feature"}},{"kind":"Field","name":{"kind":"Name","value":"visible"}},{"kind":"Field","name":{"kind":"Name","value":"message"}}]}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"owner"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"seats"}},{"kind":"Field","name":{"kind":"Name","value":"seatControl"}},{"kind":"Field","name":{"kind":"Name","value":"billableFrom"}},{"kind":"Field","name":{"kind":"Name","value":"termStartsOn"}},{"kind":"Field","name":{"kind":"Name","value":"termEndsOn"}},{"kind":"Field","name":{"kind":"Name","value":"nextTermStartsOn"}},{"kind":"Field","name":{"kind":"Name","value":"nextTermSeats"}},{"kind":"Field","name":{"kind":"Name","value":"nextTermLowered"}},{"kind":"Field","name":{"kind":"Name","value":"trialEndsOn"}},{"kind":"Field","name":{"kind":"Name","value":"dormantAfterDays"}},{"kind":"Field","name":{"kind":"Name","value":"selfServe"}},{"kind":"Field","name":{"kind":"Name","value":"purchaseUrl"}},{"kind":"Field","name":{"kind":"Name","value":"paymentUrl"}},{"kind":"Field","name":{"kind":"Name","value":"overdue"}},{"kind":"Field","name":{"kind":"Name","value":"active"}}]}},{"kind":"Field","name":{"kind":"Name","value":"seatUsage"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"owner"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"purchased"}},{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"reserved"}},{"kind":"Field","name":{"kind":"Name","value":"available"}},{"kind":"Field","name":{"kind":"Name","value":"dormant"}},{"kind":"Field","name":{"kind":"Name","value":"peak"}},{"kind":"Field","name":{"kind":"Name","value":"peakAt"}},{"kind":"Field","name":{"kind":"Name","value":"owed"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"owner"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"quantity"}},{"kind":"Field","name":{"kind":"Name","value":"assigned"}},{"kind":"Field","name":{"kind":"Name","value":"waiting"}},{"kind":"Field","name":{"kind":"Name","value":"startsOn"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"renewal"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"startsOn"}},{"kind":"Field","name":{"kind":"Name","value":"quantity"}},{"kind":"Field","name":{"kind":"Name","value":"lowered"}}]}},{"kind":"Field","name":{"kind":"Name","value":"family"}},{"kind":"Field","name":{"kind":"Name","value":"autoAssign"}},{"kind":"Field","name":{"kind":"Name","value":"autoAssignGroupIds"}},{"kind":"Field","name":{"kind":"Name","value":"reclaimAfterIdleDays"}}]}}]}}]}}]} as unknown as DocumentNode<GroupSeatsQuery, GroupSeatsQueryVariables>;
export const ExplainDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Explain"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"userId"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"explain"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"groupId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}}},{"kind":"Argument","name":{"kind":"Name","value":"userId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"userId"}}},{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"allowed"}},{"kind":"Field","name":{"kind":"Name","value":"cause"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}}]}}]} as unknown as DocumentNode<ExplainQuery, ExplainQueryVariables>;
export const CreateGroupDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateGroup"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateGroupInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createGroup"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]}}]} as unknown as DocumentNode<CreateGroupMutation, CreateGroupMutationVariables>;
export const GroupAtPathDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"GroupAtPath"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"fullPath"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"fullPath"},"value":{"kind":"Variable","name":{"kind":"Name","value":"fullPath"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]} as unknown as DocumentNode<GroupAtPathQuery, GroupAtPathQueryVariables>;
export const InheritedRoleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"InheritedRole"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"parentId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"userId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"parentId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"member"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"userId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"userId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"source"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]} as unknown as DocumentNode<InheritedRoleQuery, InheritedRoleQueryVariables>;
export const UpdateGroupDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdateGroup"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UpdateGroupInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updateGroup"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]}}]} as unknown as DocumentNode<UpdateGroupMutation, UpdateGroupMutationVariables>;
export const DeleteGroupDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DeleteGroup"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"deleteGroup"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"groupId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}}}]}}]}]}}]} as unknown as DocumentNode<DeleteGroupMutation, DeleteGroupMutationVariables>;
export const RemoveMembersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RemoveMembers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"RemoveMembersInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"removeMembers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<RemoveMembersMutation, RemoveMembersMutationVariables>;
export const PreviewDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Preview"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"change"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ChangeInput"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"managesSeats"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"preview"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"change"},"value":{"kind":"Variable","name":{"kind":"Name","value":"change"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seatsAdded"}},{"kind":"Field","name":{"kind":"Name","value":"seatUsage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"purchased"}},{"kind":"Field","name":{"kind":"Name","value":"owed"}}]}},{"kind":"Field","name":{"kind":"Name","value":"effects"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"type"}},{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"reason"}},{"kind":"Field","name":{"kind":"Name","value":"count"}},{"kind":"Field","name":{"kind":"Name","value":"takesAway"}},{"kind":"Field","name":{"kind":"Name","value":"summary"}},{"kind":"Field","name":{"kind":"Name","value":"users"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"managesSeats"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seatUsage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"purchased"}},{"kind":"Field","name":{"kind":"Name","value":"owed"}}]}}]}}]}}]} as unknown as DocumentNode<PreviewQuery, PreviewQueryVariables>;
export const ProductUrlDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"ProductUrl"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"fullPath"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}},{"kind":"Argument","name":{"kind":"Name","value":"fullPath"},"value":{"kind":"Variable","name":{"kind":"Name","value":"fullPath"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"productUrl"}}]}}]}}]} as unknown as DocumentNode<ProductUrlQuery, ProductUrlQueryVariables>;
export const SeatQuoteDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"SeatQuote"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"seats"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seatQuote"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"seats"},"value":{"kind":"Variable","name":{"kind":"Name","value":"seats"}}},{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"currency"}},{"kind":"Field","name":{"kind":"Name","value":"dueNow"}},{"kind":"Field","name":{"kind":"Name","value":"nextInvoice"}},{"kind":"Field","name":{"kind":"Name","value":"effectiveOn"}}]}}]}}]}}]} as unknown as DocumentNode<SeatQuoteQuery, SeatQuoteQueryVariables>;
export const TakeOverScimTokensDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"TakeOverScimTokens"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ScimTokenInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"takeOverScimTokens"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<TakeOverScimTokensMutation, TakeOverScimTokensMutationVariables>;
export const CustomersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Customers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"CustomerFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"customers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CustomerRow"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CustomerRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}},{"kind":"Field","name":{"kind":"Name","value":"billingProblem"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"trialEndsOn"}}]}},{"kind":"Field","name":{"kind":"Name","value":"seatUsage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"purchased"}},{"kind":"Field","name":{"kind":"Name","value":"owed"}},{"kind":"Field","name":{"kind":"Name","value":"waiting"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"waiting"}}]}}]}}]} as unknown as DocumentNode<CustomersQuery, CustomersQueryVariables>;
export const FailingJobsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FailingJobs"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"failedJobs"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"attempts"}},{"kind":"Field","name":{"kind":"Name","value":"error"}},{"kind":"Field","name":{"kind":"Name","value":"nextAttemptAt"}}]}}]}}]} as unknown as DocumentNode<FailingJobsQuery, FailingJobsQueryVariables>;
export const JobCustomerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"JobCustomer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]}}]} as unknown as DocumentNode<JobCustomerQuery, JobCustomerQueryVariables>;
export const RetryJobDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RetryJob"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"RetryJobInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"retryJob"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}]}]}}]} as unknown as DocumentNode<RetryJobMutation, RetryJobMutationVariables>;
export const MatchingPeopleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MatchingPeople"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"users"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"email"}}]}}]}}]} as unknown as DocumentNode<MatchingPeopleQuery, MatchingPeopleQueryVariables>;
export const RecordInvitationsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"RecordInvitations"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userRecord"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"invitations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"10"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RecordInvitation"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"InvitationRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Invitation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"mailError"}},{"kind":"Field","name":{"kind":"Name","value":"invitedBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RecordInvitation"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Invitation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"InvitationRow"}},{"kind":"Field","name":{"kind":"Name","value":"group"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]}}]} as unknown as DocumentNode<RecordInvitationsQuery, RecordInvitationsQueryVariables>;
export const UserRecordDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"UserRecord"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userRecord"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}},{"kind":"Field","name":{"kind":"Name","value":"memberships"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"10"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RecordMembership"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CheckedCustomer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RecordMembership"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Member"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"joinedAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"billable"}},{"kind":"Field","name":{"kind":"Name","value":"suspended"}},{"kind":"Field","name":{"kind":"Name","value":"source"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"root"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CheckedCustomer"}}]}}]}}]}}]} as unknown as DocumentNode<UserRecordQuery, UserRecordQueryVariables>;
export const OtherCustomersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OtherCustomers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userRecord"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"otherCustomers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"10"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"CheckedCustomer"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"CheckedCustomer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<OtherCustomersQuery, OtherCustomersQueryVariables>;
export const AccountsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Accounts"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"groups"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"100"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"fullPath"}},{"kind":"FragmentSpread","name":{"kind":"Name","value":"Account"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Account"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"seats"}},{"kind":"Field","name":{"kind":"Name","value":"seatControl"}},{"kind":"Field","name":{"kind":"Name","value":"trialEndsOn"}},{"kind":"Field","name":{"kind":"Name","value":"dormantAfterDays"}},{"kind":"Field","name":{"kind":"Name","value":"selfServe"}},{"kind":"Field","name":{"kind":"Name","value":"active"}}]}},{"kind":"Field","name":{"kind":"Name","value":"seatUsage"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"reserved"}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchases"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"quantity"}},{"kind":"Field","name":{"kind":"Name","value":"assigned"}}]}}]}}]} as unknown as DocumentNode<AccountsQuery, AccountsQueryVariables>;
export const EveryoneDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Everyone"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"people"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"sort"},"value":{"kind":"EnumValue","value":"JOINED_ASC"}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"500"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"lastActiveAt"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]}}]}}]}}]} as unknown as DocumentNode<EveryoneQuery, EveryoneQueryVariables>;
export const RecordUseDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RecordUse"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"RecordUseInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"recordUse"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}]}]}}]} as unknown as DocumentNode<RecordUseMutation, RecordUseMutationVariables>;
export const DemoPeopleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"DemoPeople"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"users"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"StringValue","value":"","block":false}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"50"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserLabel"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}}]} as unknown as DocumentNode<DemoPeopleQuery, DemoPeopleQueryVariables>;
export const CreateUserTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateUserToken"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateUserTokenInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createUserToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"signInUrl"}}]}}]}}]} as unknown as DocumentNode<CreateUserTokenMutation, CreateUserTokenMutationVariables>;
export const CreateStaffTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateStaffToken"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateStaffTokenInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createStaffToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"signInUrl"}}]}}]}}]} as unknown as DocumentNode<CreateStaffTokenMutation, CreateStaffTokenMutationVariables>;
export const FindAccountDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FindAccount"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"email"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"users"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"email"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"2"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"email"}}]}}]}}]} as unknown as DocumentNode<FindAccountQuery, FindAccountQueryVariables>;
export const SignUpDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SignUp"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"user"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UserInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"upsertUsers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"users"},"value":{"kind":"ListValue","values":[{"kind":"Variable","name":{"kind":"Name","value":"user"}}]}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<SignUpMutation, SignUpMutationVariables>;
export const SetPlanDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SetPlan"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SetPlanInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"setPlan"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seats"}}]}}]}}]} as unknown as DocumentNode<SetPlanMutation, SetPlanMutationVariables>;
export const CancelPlanDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CancelPlan"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cancelPlan"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"groupId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"active"}}]}}]}}]} as unknown as DocumentNode<CancelPlanMutation, CancelPlanMutationVariables>;
export const PurchaseAddOnDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"PurchaseAddOn"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"PurchaseAddOnInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"purchaseAddOn"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"quantity"}}]}}]}}]} as unknown as DocumentNode<PurchaseAddOnMutation, PurchaseAddOnMutationVariables>;
export const HomeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Home"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"searching"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mayCreateGroup"}},{"kind":"Field","name":{"kind":"Name","value":"groups"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"skip"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"searching"}}}]}]},{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}},{"kind":"Field","name":{"kind":"Name","value":"viewerRole"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]} as unknown as DocumentNode<HomeQuery, HomeQueryVariables>;
export const InvitationDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Invitation"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"token"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"invitation"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"token"},"value":{"kind":"Variable","name":{"kind":"Name","value":"token"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"groupName"}},{"kind":"Field","name":{"kind":"Name","value":"rootGroupName"}},{"kind":"Field","name":{"kind":"Name","value":"inviterName"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}}]}}]}}]} as unknown as DocumentNode<InvitationQuery, InvitationQueryVariables>;
export const JoinedGroupDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"JoinedGroup"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"token"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"invitationGroup"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"token"},"value":{"kind":"Variable","name":{"kind":"Name","value":"token"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]}}]} as unknown as DocumentNode<JoinedGroupQuery, JoinedGroupQueryVariables>;
export const AcceptInvitationDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AcceptInvitation"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"token"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"acceptInvitation"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"ObjectValue","fields":[{"kind":"ObjectField","name":{"kind":"Name","value":"token"},"value":{"kind":"Variable","name":{"kind":"Name","value":"token"}}}]}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"source"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"fullPath"}},{"kind":"Field","name":{"kind":"Name","value":"productUrl"}}]}}]}}]}}]} as unknown as DocumentNode<AcceptInvitationMutation, AcceptInvitationMutationVariables>;
export const LinkOfferDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LinkOffer"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"token"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"joinOffer"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"token"},"value":{"kind":"Variable","name":{"kind":"Name","value":"token"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Offer"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnRequest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"note"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Offer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"JoinOffer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"groupName"}},{"kind":"Field","name":{"kind":"Name","value":"rootGroupName"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"needsApproval"}},{"kind":"Field","name":{"kind":"Name","value":"joinedPath"}},{"kind":"Field","name":{"kind":"Name","value":"unusable"}},{"kind":"Field","name":{"kind":"Name","value":"request"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnRequest"}}]}}]}}]} as unknown as DocumentNode<LinkOfferQuery, LinkOfferQueryVariables>;
export const WaysInDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"WaysIn"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"domainOffers"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Offer"}}]}},{"kind":"Field","name":{"kind":"Name","value":"viewerRequests"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnRequest"}},{"kind":"Field","name":{"kind":"Name","value":"groupName"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnRequest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"note"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Offer"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"JoinOffer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"groupName"}},{"kind":"Field","name":{"kind":"Name","value":"rootGroupName"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"needsApproval"}},{"kind":"Field","name":{"kind":"Name","value":"joinedPath"}},{"kind":"Field","name":{"kind":"Name","value":"unusable"}},{"kind":"Field","name":{"kind":"Name","value":"request"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnRequest"}}]}}]}}]} as unknown as DocumentNode<WaysInQuery, WaysInQueryVariables>;
export const JoinDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"Join"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"JoinInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"join"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"state"}}]}}]}}]} as unknown as DocumentNode<JoinMutation, JoinMutationVariables>;
export const DismissCalloutDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DismissCallout"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"DismissCalloutInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"dismissCallout"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"visible"}}]}}]}}]} as unknown as DocumentNode<DismissCalloutMutation, DismissCalloutMutationVariables>;
export const InvitationsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Invitations"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"searching"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"ids"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"invitations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"ids"},"value":{"kind":"Variable","name":{"kind":"Name","value":"ids"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"skip"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"searching"}}}]}]},{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"InvitationRow"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"InvitationRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Invitation"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"mailError"}},{"kind":"Field","name":{"kind":"Name","value":"invitedBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<InvitationsQuery, InvitationsQueryVariables>;
export const MemberTotalsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MemberTotals"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"members"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}},{"kind":"Field","name":{"kind":"Name","value":"invitations"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"1"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}}]}}]}}]}}]} as unknown as DocumentNode<MemberTotalsQuery, MemberTotalsQueryVariables>;
export const MembersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Members"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"searching"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"role"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"Role"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"directOnly"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sort"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"PeopleSort"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"userIds"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"members"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"role"},"value":{"kind":"Variable","name":{"kind":"Name","value":"role"}}},{"kind":"Argument","name":{"kind":"Name","value":"directOnly"},"value":{"kind":"Variable","name":{"kind":"Name","value":"directOnly"}}},{"kind":"Argument","name":{"kind":"Name","value":"sort"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sort"}}},{"kind":"Argument","name":{"kind":"Name","value":"userIds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"userIds"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"skip"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"searching"}}}]}]},{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MemberRow"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MemberRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Member"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserLabel"}}]}},{"kind":"Field","name":{"kind":"Name","value":"source"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}}]}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"joinedAt"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"directRole"}},{"kind":"Field","name":{"kind":"Name","value":"directExpiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"highestRole"}},{"kind":"Field","name":{"kind":"Name","value":"suspended"}},{"kind":"Field","name":{"kind":"Name","value":"managedByDirectory"}},{"kind":"Field","name":{"kind":"Name","value":"seats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"reclaimAt"}}]}}]}}]} as unknown as DocumentNode<MembersQuery, MembersQueryVariables>;
export const CreateInvitationLinkDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateInvitationLink"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"InvitationInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createInvitationLink"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"acceptUrl"}}]}}]}}]} as unknown as DocumentNode<CreateInvitationLinkMutation, CreateInvitationLinkMutationVariables>;
export const ResendInvitationDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ResendInvitation"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"InvitationInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"resendInvitation"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"status"}}]}}]}}]} as unknown as DocumentNode<ResendInvitationMutation, ResendInvitationMutationVariables>;
export const RevokeInvitationDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RevokeInvitation"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"InvitationInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"revokeInvitation"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<RevokeInvitationMutation, RevokeInvitationMutationVariables>;
export const FindUsersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"FindUsers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"first"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"users"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"groupId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"groupId"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"Variable","name":{"kind":"Name","value":"first"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserLabel"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}}]} as unknown as DocumentNode<FindUsersQuery, FindUsersQueryVariables>;
export const InviteMembersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"InviteMembers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"InviteMembersInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"inviteMembers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"InviteReport"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"InviteReport"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"InviteResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seatsNeeded"}},{"kind":"Field","name":{"kind":"Name","value":"seatsAvailable"}},{"kind":"Field","name":{"kind":"Name","value":"seatsAdded"}},{"kind":"Field","name":{"kind":"Name","value":"columns"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"headers"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"unread"}},{"kind":"Field","name":{"kind":"Name","value":"roleValues"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"role"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"outcomes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"entry"}},{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"acceptUrl"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}}]}}]}}]} as unknown as DocumentNode<InviteMembersMutation, InviteMembersMutationVariables>;
export const ImportMembersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"ImportMembers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ImportMembersInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"importMembers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"InviteReport"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"InviteReport"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"InviteResult"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seatsNeeded"}},{"kind":"Field","name":{"kind":"Name","value":"seatsAvailable"}},{"kind":"Field","name":{"kind":"Name","value":"seatsAdded"}},{"kind":"Field","name":{"kind":"Name","value":"columns"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"headers"}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"unread"}},{"kind":"Field","name":{"kind":"Name","value":"roleValues"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"role"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"outcomes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"entry"}},{"kind":"Field","name":{"kind":"Name","value":"row"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"acceptUrl"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}}]}}]}}]} as unknown as DocumentNode<ImportMembersMutation, ImportMembersMutationVariables>;
export const UpdateMembersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdateMembers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UpdateMembersInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updateMembers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<UpdateMembersMutation, UpdateMembersMutationVariables>;
export const SetSuspendedDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SetSuspended"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SetSuspendedInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"setSuspended"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<SetSuspendedMutation, SetSuspendedMutationVariables>;
export const MySeatsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MySeats"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewerSeats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"MySeat"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnRequest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"note"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"MySeat"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"ViewerSeat"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"active"}},{"kind":"Field","name":{"kind":"Name","value":"eligible"}},{"kind":"Field","name":{"kind":"Name","value":"reclaimAt"}},{"kind":"Field","name":{"kind":"Name","value":"request"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnRequest"}}]}}]}}]} as unknown as DocumentNode<MySeatsQuery, MySeatsQueryVariables>;
export const RequestSeatDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RequestSeat"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"RequestSeatInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"requestSeat"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<RequestSeatMutation, RequestSeatMutationVariables>;
export const MyRoleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"MyRole"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"member"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"permissions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"requestableRoles"}}]}},{"kind":"Field","name":{"kind":"Name","value":"viewerRoleRequest"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"member"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"OwnRequest"}},{"kind":"Field","name":{"kind":"Name","value":"role"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"OwnRequest"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"note"}}]}}]} as unknown as DocumentNode<MyRoleQuery, MyRoleQueryVariables>;
export const RequestRoleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RequestRole"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"RequestRoleInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"requestRole"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<RequestRoleMutation, RequestRoleMutationVariables>;
export const DecideRequestsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"DecideRequests"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"DecideRequestsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"decideRequests"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RequestRow"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RequestRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"email"}}]}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"groupName"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"note"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}}]}}]} as unknown as DocumentNode<DecideRequestsMutation, DecideRequestsMutationVariables>;
export const OpenRequestsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"OpenRequests"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"toJoin"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"requests"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"toJoin"},"value":{"kind":"Variable","name":{"kind":"Name","value":"toJoin"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"0"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}}]}}]}}]}}]} as unknown as DocumentNode<OpenRequestsQuery, OpenRequestsQueryVariables>;
export const RequestsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Requests"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"toJoin"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"ids"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"requests"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}},{"kind":"Argument","name":{"kind":"Name","value":"toJoin"},"value":{"kind":"Variable","name":{"kind":"Name","value":"toJoin"}}},{"kind":"Argument","name":{"kind":"Name","value":"ids"},"value":{"kind":"Variable","name":{"kind":"Name","value":"ids"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"RequestRow"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"RequestRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Request"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"email"}}]}},{"kind":"Field","name":{"kind":"Name","value":"email"}},{"kind":"Field","name":{"kind":"Name","value":"groupId"}},{"kind":"Field","name":{"kind":"Name","value":"groupName"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"note"}},{"kind":"Field","name":{"kind":"Name","value":"source"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"createdAt"}}]}}]} as unknown as DocumentNode<RequestsQuery, RequestsQueryVariables>;
export const OwnRequestChangesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"subscription","name":{"kind":"Name","value":"OwnRequestChanges"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"requestId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewerRequestChanged"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"requestId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"requestId"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"state"}}]}}]}}]} as unknown as DocumentNode<OwnRequestChangesSubscription, OwnRequestChangesSubscriptionVariables>;
export const WithdrawRequestDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"WithdrawRequest"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"WithdrawRequestInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"withdrawRequest"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"state"}}]}}]}}]} as unknown as DocumentNode<WithdrawRequestMutation, WithdrawRequestMutationVariables>;
export const DirectoryDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Directory"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"scim"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Directory"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Directory"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Scim"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"baseUrl"}},{"kind":"Field","name":{"kind":"Name","value":"userCount"}},{"kind":"Field","name":{"kind":"Name","value":"roleMappings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"directoryGroup"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"pushed"}}]}},{"kind":"Field","name":{"kind":"Name","value":"tokens"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createdAt"}},{"kind":"Field","name":{"kind":"Name","value":"owner"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"calls"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"at"}},{"kind":"Field","name":{"kind":"Name","value":"method"}},{"kind":"Field","name":{"kind":"Name","value":"path"}},{"kind":"Field","name":{"kind":"Name","value":"status"}},{"kind":"Field","name":{"kind":"Name","value":"error"}}]}}]}}]} as unknown as DocumentNode<DirectoryQuery, DirectoryQueryVariables>;
export const DomainsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Domains"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"domains"}},{"kind":"Field","name":{"kind":"Name","value":"domainJoin"}},{"kind":"Field","name":{"kind":"Name","value":"domainRole"}}]}}]}}]} as unknown as DocumentNode<DomainsQuery, DomainsQueryVariables>;
export const UpdateJoinPolicyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdateJoinPolicy"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UpdateJoinPolicyInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updateJoinPolicy"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<UpdateJoinPolicyMutation, UpdateJoinPolicyMutationVariables>;
export const JoinLinksDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"JoinLinks"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"joinLinks"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"expiresOn"}},{"kind":"Field","name":{"kind":"Name","value":"maxUses"}},{"kind":"Field","name":{"kind":"Name","value":"uses"}},{"kind":"Field","name":{"kind":"Name","value":"needsApproval"}},{"kind":"Field","name":{"kind":"Name","value":"createdBy"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]} as unknown as DocumentNode<JoinLinksQuery, JoinLinksQueryVariables>;
export const RevokeJoinLinkDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RevokeJoinLink"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"RevokeJoinLinkInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"revokeJoinLink"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<RevokeJoinLinkMutation, RevokeJoinLinkMutationVariables>;
export const LeftOutDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"LeftOut"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"scim"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"leftOut"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"10"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"userName"}},{"kind":"Field","name":{"kind":"Name","value":"email"}}]}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}}]} as unknown as DocumentNode<LeftOutQuery, LeftOutQueryVariables>;
export const CreateJoinLinkDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateJoinLink"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"CreateJoinLinkInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createJoinLink"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"url"}}]}}]}}]} as unknown as DocumentNode<CreateJoinLinkMutation, CreateJoinLinkMutationVariables>;
export const MapDirectoryGroupDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"MapDirectoryGroup"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"MapDirectoryGroupInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"mapDirectoryGroup"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<MapDirectoryGroupMutation, MapDirectoryGroupMutationVariables>;
export const CreateScimTokenDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"CreateScimToken"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ScimTokenInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"createScimToken"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"token"}},{"kind":"Field","name":{"kind":"Name","value":"baseUrl"}}]}}]}}]} as unknown as DocumentNode<CreateScimTokenMutation, CreateScimTokenMutationVariables>;
export const RevokeScimTokensDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"RevokeScimTokens"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ScimTokenInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"revokeScimTokens"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}}]}}]}}]} as unknown as DocumentNode<RevokeScimTokensMutation, RevokeScimTokensMutationVariables>;
export const AddOnPeopleDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"AddOnPeople"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"seatState"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"SeatState"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"searching"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sort"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"PeopleSort"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"userIds"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"wholeLine"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}},"defaultValue":{"kind":"BooleanValue","value":false}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"people"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}},{"kind":"Argument","name":{"kind":"Name","value":"seatState"},"value":{"kind":"Variable","name":{"kind":"Name","value":"seatState"}}},{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"sort"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sort"}}},{"kind":"Argument","name":{"kind":"Name","value":"userIds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"userIds"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"directives":[{"kind":"Directive","name":{"kind":"Name","value":"skip"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"wholeLine"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"skip"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"searching"}}}]}]},{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SeatRow"}}]}}]}},{"kind":"Field","name":{"kind":"Name","value":"addOnPurchase"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}}],"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"wholeLine"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"line"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"}},{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"SeatRow"}}]}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"SeatRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Person"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserLabel"}}]}},{"kind":"Field","name":{"kind":"Name","value":"highestRole"}},{"kind":"Field","name":{"kind":"Name","value":"suspended"}},{"kind":"Field","name":{"kind":"Name","value":"eligible"}},{"kind":"Field","name":{"kind":"Name","value":"seats"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOn"}},{"kind":"Field","name":{"kind":"Name","value":"state"}},{"kind":"Field","name":{"kind":"Name","value":"lastUsedAt"}},{"kind":"Field","name":{"kind":"Name","value":"reclaimAt"}}]}}]}}]} as unknown as DocumentNode<AddOnPeopleQuery, AddOnPeopleQueryVariables>;
export const BillableDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Billable"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"searching"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"billable"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"sort"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"PeopleSort"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"userIds"}},"type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"people"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"billable"},"value":{"kind":"Variable","name":{"kind":"Name","value":"billable"}}},{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"sort"},"value":{"kind":"Variable","name":{"kind":"Name","value":"sort"}}},{"kind":"Argument","name":{"kind":"Name","value":"userIds"},"value":{"kind":"Variable","name":{"kind":"Name","value":"userIds"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"25"}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totalCount"},"directives":[{"kind":"Directive","name":{"kind":"Name","value":"skip"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"searching"}}}]}]},{"kind":"Field","name":{"kind":"Name","value":"cappedCount"}},{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Page"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"BillableRow"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"UserLabel"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"User"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"bot"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Page"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PageInfo"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}},{"kind":"Field","name":{"kind":"Name","value":"endCursor"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"BillableRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Person"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"UserLabel"}}]}},{"kind":"Field","name":{"kind":"Name","value":"highestRole"}},{"kind":"Field","name":{"kind":"Name","value":"suspended"}},{"kind":"Field","name":{"kind":"Name","value":"dormant"}},{"kind":"Field","name":{"kind":"Name","value":"lastActiveAt"}},{"kind":"Field","name":{"kind":"Name","value":"memberships"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"role"}},{"kind":"Field","name":{"kind":"Name","value":"source"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}}]}}]}}]}}]} as unknown as DocumentNode<BillableQuery, BillableQueryVariables>;
export const UpdateAddOnPolicyDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UpdateAddOnPolicy"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"UpdateAddOnPolicyInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"updateAddOnPolicy"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"autoAssign"}}]}}]}}]} as unknown as DocumentNode<UpdateAddOnPolicyMutation, UpdateAddOnPolicyMutationVariables>;
export const PolicyGroupsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"PolicyGroups"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOnPurchase"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"autoAssignGroups"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"GroupLink"}}]}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"GroupLink"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"Group"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"kind"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"fullPath"}}]}}]} as unknown as DocumentNode<PolicyGroupsQuery, PolicyGroupsQueryVariables>;
export const TermDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Term"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seatHistory"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"day"}},{"kind":"Field","name":{"kind":"Name","value":"used"}},{"kind":"Field","name":{"kind":"Name","value":"closing"}},{"kind":"Field","name":{"kind":"Name","value":"purchased"}}]}},{"kind":"Field","name":{"kind":"Name","value":"peakEntry"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"summary"}}]}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pastTerms"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"startsOn"}},{"kind":"Field","name":{"kind":"Name","value":"endsOn"}},{"kind":"Field","name":{"kind":"Name","value":"seats"}},{"kind":"Field","name":{"kind":"Name","value":"peak"}},{"kind":"Field","name":{"kind":"Name","value":"owed"}},{"kind":"Field","name":{"kind":"Name","value":"settled"}}]}}]}}]}}]}}]} as unknown as DocumentNode<TermQuery, TermQueryVariables>;
export const StaffBillingDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"StaffBilling"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"billingProblem"}},{"kind":"Field","name":{"kind":"Name","value":"plan"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pastTerms"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"startsOn"}},{"kind":"Field","name":{"kind":"Name","value":"endsOn"}},{"kind":"Field","name":{"kind":"Name","value":"owed"}},{"kind":"Field","name":{"kind":"Name","value":"settled"}}]}}]}}]}}]}}]} as unknown as DocumentNode<StaffBillingQuery, StaffBillingQueryVariables>;
export const SettleOverageDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"SettleOverage"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SettleOverageInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"settleOverage"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]} as unknown as DocumentNode<SettleOverageMutation, SettleOverageMutationVariables>;
export const TransferSeatDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"TransferSeat"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"TransferSeatInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"transferSeat"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"assigned"}}]}}]}}]} as unknown as DocumentNode<TransferSeatMutation, TransferSeatMutationVariables>;
export const TransferCandidatesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"TransferCandidates"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"id"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"ID"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"search"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"searching"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"group"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"id"},"value":{"kind":"Variable","name":{"kind":"Name","value":"id"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"addOnPurchase"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}}],"directives":[{"kind":"Directive","name":{"kind":"Name","value":"skip"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"searching"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"line"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"6"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Candidates"}}]}}]}},{"kind":"Field","alias":{"kind":"Name","value":"waiting"},"name":{"kind":"Name","value":"people"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}},{"kind":"Argument","name":{"kind":"Name","value":"seatState"},"value":{"kind":"EnumValue","value":"WAITING"}},{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"sort"},"value":{"kind":"EnumValue","value":"JOINED_ASC"}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"6"}}],"directives":[{"kind":"Directive","name":{"kind":"Name","value":"include"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"if"},"value":{"kind":"Variable","name":{"kind":"Name","value":"searching"}}}]}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Candidates"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"unassigned"},"name":{"kind":"Name","value":"people"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}},{"kind":"Argument","name":{"kind":"Name","value":"seatState"},"value":{"kind":"EnumValue","value":"UNASSIGNED"}},{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"50"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Candidates"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"released"},"name":{"kind":"Name","value":"people"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"addOn"},"value":{"kind":"Variable","name":{"kind":"Name","value":"addOn"}}},{"kind":"Argument","name":{"kind":"Name","value":"seatState"},"value":{"kind":"EnumValue","value":"RELEASED"}},{"kind":"Argument","name":{"kind":"Name","value":"search"},"value":{"kind":"Variable","name":{"kind":"Name","value":"search"}}},{"kind":"Argument","name":{"kind":"Name","value":"first"},"value":{"kind":"IntValue","value":"50"}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Candidates"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Candidates"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"PersonConnection"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"pageInfo"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"hasNextPage"}}]}},{"kind":"Field","name":{"kind":"Name","value":"nodes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"eligible"}},{"kind":"Field","name":{"kind":"Name","value":"user"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}}]}}]}}]}}]} as unknown as DocumentNode<TransferCandidatesQuery, TransferCandidatesQueryVariables>;
export const AssignSeatsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"AssignSeats"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SeatsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"assignSeats"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"assigned"}}]}}]}}]} as unknown as DocumentNode<AssignSeatsMutation, AssignSeatsMutationVariables>;
export const UnassignSeatsDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"mutation","name":{"kind":"Name","value":"UnassignSeats"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"input"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"SeatsInput"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"unassignSeats"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"input"},"value":{"kind":"Variable","name":{"kind":"Name","value":"input"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"assigned"}}]}}]}}]} as unknown as DocumentNode<UnassignSeatsMutation, UnassignSeatsMutationVariables>;
export const ViewerDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"viewer"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"username"}},{"kind":"Field","name":{"kind":"Name","value":"email"}}]}},{"kind":"Field","name":{"kind":"Name","value":"staff"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"readOnly"}}]}}]}}]} as unknown as DocumentNode<ViewerQuery, ViewerQueryVariables>;