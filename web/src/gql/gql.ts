/* eslint-disable */
import * as types from './graphql';
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';

/**
 * Map of all GraphQL operations in the project.
 *
 * This map has several performance disadvantages:
 * 1. It is not tree-shakeable, so it will include all operations in the project.
 * 2. It is not minifiable, so the string of a GraphQL query will be multiple times inside the bundle.
 * 3. It does not support dead code elimination, so it will add unused operations.
 *
 * Therefore it is highly recommended to use the babel or swc plugin for production.
 * Learn more about it here: https://the-guild.dev/graphql/codegen/plugins/presets/preset-client#reducing-bundle-size
 */
type Documents = {
    "\n  query Children($id: ID!, $after: String) {\n    group(id: $id) {\n      children(first: 20, after: $after) {\n        nodes {\n          ...GroupLink\n        }\n        pageInfo {\n          ...Page\n        }\n      }\n    }\n  }\n": typeof types.ChildrenDocument,
    "\n  subscription Assignments($groupId: ID!, $after: String) {\n    seatAssignmentChanged(groupId: $groupId, after: $after) {\n      cursor\n    }\n  }\n": typeof types.AssignmentsDocument,
    "\n  subscription Callouts($groupId: ID!) {\n    calloutVisibility(groupId: $groupId) {\n      feature\n      message\n    }\n  }\n": typeof types.CalloutsDocument,
    "\n  subscription Revisions($groupId: ID!, $since: String) {\n    revisionChanged(groupId: $groupId, since: $since)\n  }\n": typeof types.RevisionsDocument,
    "\n  mutation UpdateSeats($input: UpdateSeatsInput!) {\n    updateSeats(input: $input) {\n      id\n    }\n  }\n": typeof types.UpdateSeatsDocument,
    "\n  query Timeline($id: ID!, $userId: ID, $search: String, $searching: Boolean!, $after: String) {\n    group(id: $id) {\n      timeline(userId: $userId, search: $search, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          cursor\n          at\n          summary\n          unnamed\n          actor {\n            name\n          }\n        }\n      }\n    }\n  }\n": typeof types.TimelineDocument,
    "\n  query TimelineEntry($id: ID!, $cursor: String!) {\n    group(id: $id) {\n      timelineEntry(cursor: $cursor) {\n        addresses\n        users {\n          name\n        }\n      }\n    }\n  }\n": typeof types.TimelineEntryDocument,
    "\n  fragment GroupLink on Group {\n    id\n    kind\n    name\n    fullPath\n  }\n": typeof types.GroupLinkFragmentDoc,
    "\n  fragment UserLabel on User {\n    id\n    name\n    username\n    bot\n  }\n": typeof types.UserLabelFragmentDoc,
    "\n  query Place($id: ID, $fullPath: String) {\n    group(id: $id, fullPath: $fullPath) {\n      ...GroupLink\n      revision\n      viewerRole\n      managedByDirectory\n      permissions {\n        read\n        manageUpTo\n        grantableRoles\n        suspend\n        administer\n        delete\n        manageSeats\n        leave\n      }\n      root {\n        ...GroupLink\n        permissions {\n          manageUpTo\n        }\n      }\n      parent {\n        ...GroupLink\n        viewerRole\n        parent {\n          id\n        }\n      }\n    }\n  }\n": typeof types.PlaceDocument,
    "\n  query GroupSeats($id: ID!, $owner: Boolean!) {\n    group(id: $id) {\n      cursor @include(if: $owner)\n      settled @include(if: $owner)\n      callouts {\n        feature\n        visible\n        message\n      }\n      plan @include(if: $owner) {\n        name\n        seats\n        seatControl\n        billableFrom\n        termStartsOn\n        termEndsOn\n        nextTermStartsOn\n        nextTermSeats\n        nextTermLowered\n        trialEndsOn\n        dormantAfterDays\n        selfServe\n        purchaseUrl\n        paymentUrl\n        overdue\n        active\n      }\n      seatUsage @include(if: $owner) {\n        purchased\n        used\n        reserved\n        available\n        dormant\n        peak\n        peakAt\n        owed\n      }\n      addOnPurchases @include(if: $owner) {\n        addOn\n        name\n        quantity\n        assigned\n        waiting\n        startsOn\n        expiresOn\n        active\n        renewal {\n          startsOn\n          quantity\n          lowered\n        }\n        family\n        autoAssign\n        autoAssignGroupIds\n        reclaimAfterIdleDays\n      }\n    }\n  }\n": typeof types.GroupSeatsDocument,
    "\n  query Explain($groupId: ID!, $userId: ID, $addOn: String) {\n    explain(groupId: $groupId, userId: $userId, addOn: $addOn) {\n      allowed\n      cause\n      summary\n    }\n  }\n": typeof types.ExplainDocument,
    "\n  mutation CreateGroup($input: CreateGroupInput!) {\n    createGroup(input: $input) {\n      fullPath\n    }\n  }\n": typeof types.CreateGroupDocument,
    "\n  query GroupAtPath($fullPath: String!) {\n    group(fullPath: $fullPath) {\n      ...GroupLink\n    }\n  }\n": typeof types.GroupAtPathDocument,
    "\n  query InheritedRole($parentId: ID!, $userId: ID!) {\n    group(id: $parentId) {\n      member(userId: $userId) {\n        role\n        source {\n          name\n        }\n      }\n    }\n  }\n": typeof types.InheritedRoleDocument,
    "\n  mutation UpdateGroup($input: UpdateGroupInput!) {\n    updateGroup(input: $input) {\n      fullPath\n    }\n  }\n": typeof types.UpdateGroupDocument,
    "\n  mutation DeleteGroup($groupId: ID!) {\n    deleteGroup(input: { groupId: $groupId })\n  }\n": typeof types.DeleteGroupDocument,
    "\n  mutation RemoveMembers($input: RemoveMembersInput!) {\n    removeMembers(input: $input) {\n      id\n    }\n  }\n": typeof types.RemoveMembersDocument,
    "\n  query Preview($change: ChangeInput!, $id: ID!, $managesSeats: Boolean!) {\n    preview(change: $change) {\n      seatsAdded\n      seatUsage {\n        purchased\n        owed\n      }\n      effects {\n        type\n        addOn\n        reason\n        count\n        takesAway\n        summary\n        users {\n          id\n        }\n      }\n    }\n    group(id: $id) @include(if: $managesSeats) {\n      seatUsage {\n        purchased\n        owed\n      }\n    }\n  }\n": typeof types.PreviewDocument,
    "\n  query ProductUrl($id: ID, $fullPath: String) {\n    group(id: $id, fullPath: $fullPath) {\n      productUrl\n    }\n  }\n": typeof types.ProductUrlDocument,
    "\n  query SeatQuote($id: ID!, $seats: Int!, $addOn: String) {\n    group(id: $id) {\n      seatQuote(seats: $seats, addOn: $addOn) {\n        currency\n        dueNow\n        nextInvoice\n        effectiveOn\n      }\n    }\n  }\n": typeof types.SeatQuoteDocument,
    "\n  mutation TakeOverScimTokens($input: ScimTokenInput!) {\n    takeOverScimTokens(input: $input) {\n      id\n    }\n  }\n": typeof types.TakeOverScimTokensDocument,
    "\n  fragment CustomerRow on Group {\n    id\n    name\n    fullPath\n    billingProblem\n    plan {\n      name\n      active\n      trialEndsOn\n    }\n    seatUsage {\n      used\n      purchased\n      owed\n      waiting\n    }\n    addOnPurchases {\n      waiting\n    }\n  }\n": typeof types.CustomerRowFragmentDoc,
    "\n  query Customers($search: String, $filter: CustomerFilter, $after: String) {\n    customers(search: $search, filter: $filter, first: 25, after: $after) {\n      cappedCount\n      pageInfo {\n        ...Page\n      }\n      nodes {\n        ...CustomerRow\n      }\n    }\n  }\n": typeof types.CustomersDocument,
    "\n  query FailingJobs($first: Int!) {\n    failedJobs(first: $first) {\n      groupId\n      kind\n      attempts\n      error\n      nextAttemptAt\n    }\n  }\n": typeof types.FailingJobsDocument,
    "\n  query JobCustomer($id: ID!) {\n    group(id: $id) {\n      name\n      fullPath\n    }\n  }\n": typeof types.JobCustomerDocument,
    "\n  mutation RetryJob($input: RetryJobInput!) {\n    retryJob(input: $input)\n  }\n": typeof types.RetryJobDocument,
    "\n  query MatchingPeople($search: String!, $first: Int!) {\n    users(search: $search, first: $first) {\n      id\n      name\n      username\n      email\n    }\n  }\n": typeof types.MatchingPeopleDocument,
    "\n  fragment RecordInvitation on Invitation {\n    ...InvitationRow\n    group {\n      name\n      fullPath\n    }\n  }\n": typeof types.RecordInvitationFragmentDoc,
    "\n  query RecordInvitations($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      invitations(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RecordInvitation\n        }\n      }\n    }\n  }\n": typeof types.RecordInvitationsDocument,
    "\n  fragment RecordMembership on Member {\n    role\n    joinedAt\n    expiresOn\n    billable\n    suspended\n    source {\n      ...GroupLink\n      root {\n        ...CheckedCustomer\n      }\n    }\n  }\n": typeof types.RecordMembershipFragmentDoc,
    "\n  query UserRecord($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      user {\n        id\n        name\n        username\n        email\n        bot\n      }\n      memberships(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RecordMembership\n        }\n      }\n    }\n  }\n": typeof types.UserRecordDocument,
    "\n  fragment CheckedCustomer on Group {\n    ...GroupLink\n    plan {\n      name\n    }\n    addOnPurchases {\n      addOn\n      name\n    }\n  }\n": typeof types.CheckedCustomerFragmentDoc,
    "\n  query OtherCustomers($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      otherCustomers(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...CheckedCustomer\n        }\n      }\n    }\n  }\n": typeof types.OtherCustomersDocument,
    "\n  fragment Account on Group {\n    id\n    plan {\n      name\n      seats\n      seatControl\n      trialEndsOn\n      dormantAfterDays\n      selfServe\n      active\n    }\n    seatUsage {\n      used\n      reserved\n    }\n    addOnPurchases {\n      name\n      quantity\n      assigned\n    }\n  }\n": typeof types.AccountFragmentDoc,
    "\n  query Accounts {\n    groups(first: 100) {\n      nodes {\n        fullPath\n        ...Account\n      }\n    }\n  }\n": typeof types.AccountsDocument,
    "\n  query Everyone($id: ID!) {\n    group(id: $id) {\n      people(sort: JOINED_ASC, first: 500) {\n        nodes {\n          lastActiveAt\n          user {\n            id\n          }\n        }\n      }\n    }\n  }\n": typeof types.EveryoneDocument,
    "\n  mutation RecordUse($input: RecordUseInput!) {\n    recordUse(input: $input)\n  }\n": typeof types.RecordUseDocument,
    "\n  query DemoPeople {\n    users(search: \"\", first: 50) {\n      ...UserLabel\n    }\n  }\n": typeof types.DemoPeopleDocument,
    "\n  mutation CreateUserToken($input: CreateUserTokenInput!) {\n    createUserToken(input: $input) {\n      signInUrl\n    }\n  }\n": typeof types.CreateUserTokenDocument,
    "\n  mutation CreateStaffToken($input: CreateStaffTokenInput!) {\n    createStaffToken(input: $input) {\n      signInUrl\n    }\n  }\n": typeof types.CreateStaffTokenDocument,
    "\n  query FindAccount($email: String!) {\n    users(search: $email, first: 2) {\n      id\n      email\n    }\n  }\n": typeof types.FindAccountDocument,
    "\n  mutation SignUp($user: UserInput!) {\n    upsertUsers(input: { users: [$user] }) {\n      id\n    }\n  }\n": typeof types.SignUpDocument,
    "\n  mutation SetPlan($input: SetPlanInput!) {\n    setPlan(input: $input) {\n      seats\n    }\n  }\n": typeof types.SetPlanDocument,
    "\n  mutation CancelPlan($groupId: ID!) {\n    cancelPlan(input: { groupId: $groupId }) {\n      active\n    }\n  }\n": typeof types.CancelPlanDocument,
    "\n  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {\n    purchaseAddOn(input: $input) {\n      quantity\n    }\n  }\n": typeof types.PurchaseAddOnDocument,
    "\n  query Home($search: String, $searching: Boolean!, $after: String) {\n    mayCreateGroup\n    groups(search: $search, first: 25, after: $after) {\n      totalCount @skip(if: $searching)\n      cappedCount\n      pageInfo {\n        ...Page\n      }\n      nodes {\n        ...GroupLink\n        viewerRole\n      }\n    }\n  }\n": typeof types.HomeDocument,
    "\n  query Invitation($token: String!) {\n    invitation(token: $token) {\n      groupName\n      rootGroupName\n      inviterName\n      email\n      role\n      expiresAt\n      expiresOn\n    }\n  }\n": typeof types.InvitationDocument,
    "\n  query JoinedGroup($token: String!) {\n    invitationGroup(token: $token) {\n      name\n      fullPath\n    }\n  }\n": typeof types.JoinedGroupDocument,
    "\n  mutation AcceptInvitation($token: String!) {\n    acceptInvitation(input: { token: $token }) {\n      source {\n        fullPath\n        productUrl\n      }\n    }\n  }\n": typeof types.AcceptInvitationDocument,
    "\n  query LinkOffer($token: String!) {\n    joinOffer(token: $token) {\n      ...Offer\n    }\n  }\n": typeof types.LinkOfferDocument,
    "\n  query WaysIn {\n    domainOffers {\n      ...Offer\n    }\n    viewerRequests {\n      ...OwnRequest\n      groupName\n    }\n  }\n": typeof types.WaysInDocument,
    "\n  fragment Offer on JoinOffer {\n    groupId\n    groupName\n    rootGroupName\n    role\n    needsApproval\n    joinedPath\n    unusable\n    request {\n      ...OwnRequest\n    }\n  }\n": typeof types.OfferFragmentDoc,
    "\n  mutation Join($input: JoinInput!) {\n    join(input: $input) {\n      groupId\n      state\n    }\n  }\n": typeof types.JoinDocument,
    "\n  mutation DismissCallout($input: DismissCalloutInput!) {\n    dismissCallout(input: $input) {\n      visible\n    }\n  }\n": typeof types.DismissCalloutDocument,
    "\n  fragment InvitationRow on Invitation {\n    id\n    email\n    role\n    createdAt\n    expiresAt\n    expiresOn\n    mailError\n    invitedBy {\n      name\n    }\n  }\n": typeof types.InvitationRowFragmentDoc,
    "\n  query Invitations($id: ID!, $search: String, $searching: Boolean!, $ids: [ID!], $after: String) {\n    group(id: $id) {\n      invitations(search: $search, ids: $ids, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...InvitationRow\n        }\n      }\n    }\n  }\n": typeof types.InvitationsDocument,
    "\n  query MemberTotals($id: ID!) {\n    group(id: $id) {\n      members(first: 1) {\n        totalCount\n      }\n      invitations(first: 1) {\n        totalCount\n      }\n    }\n  }\n": typeof types.MemberTotalsDocument,
    "\n  fragment MemberRow on Member {\n    user {\n      ...UserLabel\n    }\n    source {\n      ...GroupLink\n    }\n    role\n    joinedAt\n    expiresOn\n    directRole\n    directExpiresOn\n    highestRole\n    suspended\n    managedByDirectory\n    seats {\n      addOn\n      state\n      reclaimAt\n    }\n  }\n": typeof types.MemberRowFragmentDoc,
    "\n  query Members(\n    $id: ID!\n    $search: String\n    $searching: Boolean!\n    $role: Role\n    $directOnly: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n  ) {\n    group(id: $id) {\n      members(\n        search: $search\n        role: $role\n        directOnly: $directOnly\n        sort: $sort\n        userIds: $userIds\n        first: 25\n        after: $after\n      ) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...MemberRow\n        }\n      }\n    }\n  }\n": typeof types.MembersDocument,
    "\n  mutation CreateInvitationLink($input: InvitationInput!) {\n    createInvitationLink(input: $input) {\n      acceptUrl\n    }\n  }\n": typeof types.CreateInvitationLinkDocument,
    "\n  mutation ResendInvitation($input: InvitationInput!) {\n    resendInvitation(input: $input) {\n      status\n    }\n  }\n": typeof types.ResendInvitationDocument,
    "\n  mutation RevokeInvitation($input: InvitationInput!) {\n    revokeInvitation(input: $input) {\n      id\n    }\n  }\n": typeof types.RevokeInvitationDocument,
    "\n  fragment InviteReport on InviteResult {\n    seatsNeeded\n    seatsAvailable\n    seatsAdded\n    columns {\n      headers\n      email\n      role\n      status\n      expiresOn\n      unread\n      roleValues {\n        value\n        role\n      }\n    }\n    outcomes {\n      entry\n      row\n      status\n      message\n      role\n      expiresOn\n      acceptUrl\n      user {\n        name\n        username\n      }\n    }\n  }\n": typeof types.InviteReportFragmentDoc,
    "\n  query FindUsers($search: String!, $groupId: ID!, $first: Int!) {\n    users(search: $search, groupId: $groupId, first: $first) {\n      ...UserLabel\n    }\n  }\n": typeof types.FindUsersDocument,
    "\n  mutation InviteMembers($input: InviteMembersInput!) {\n    inviteMembers(input: $input) {\n      ...InviteReport\n    }\n  }\n": typeof types.InviteMembersDocument,
    "\n  mutation ImportMembers($input: ImportMembersInput!) {\n    importMembers(input: $input) {\n      ...InviteReport\n    }\n  }\n": typeof types.ImportMembersDocument,
    "\n  mutation UpdateMembers($input: UpdateMembersInput!) {\n    updateMembers(input: $input) {\n      id\n    }\n  }\n": typeof types.UpdateMembersDocument,
    "\n  mutation SetSuspended($input: SetSuspendedInput!) {\n    setSuspended(input: $input) {\n      id\n    }\n  }\n": typeof types.SetSuspendedDocument,
    "\n  fragment MySeat on ViewerSeat {\n    addOn\n    name\n    state\n    active\n    eligible\n    reclaimAt\n    request {\n      ...OwnRequest\n    }\n  }\n": typeof types.MySeatFragmentDoc,
    "\n  query MySeats($id: ID!) {\n    group(id: $id) {\n      viewerSeats {\n        ...MySeat\n      }\n    }\n  }\n": typeof types.MySeatsDocument,
    "\n  mutation RequestSeat($input: RequestSeatInput!) {\n    requestSeat(input: $input) {\n      id\n    }\n  }\n": typeof types.RequestSeatDocument,
    "\n  query MyRole($id: ID!, $member: Boolean!) {\n    group(id: $id) {\n      permissions {\n        requestableRoles\n      }\n      viewerRoleRequest @include(if: $member) {\n        ...OwnRequest\n        role\n      }\n    }\n  }\n": typeof types.MyRoleDocument,
    "\n  mutation RequestRole($input: RequestRoleInput!) {\n    requestRole(input: $input) {\n      id\n    }\n  }\n": typeof types.RequestRoleDocument,
    "\n  mutation DecideRequests($input: DecideRequestsInput!) {\n    decideRequests(input: $input) {\n      ...RequestRow\n    }\n  }\n": typeof types.DecideRequestsDocument,
    "\n  query OpenRequests($id: ID!, $toJoin: Boolean!) {\n    group(id: $id) {\n      requests(toJoin: $toJoin, first: 0) {\n        cappedCount\n      }\n    }\n  }\n": typeof types.OpenRequestsDocument,
    "\n  fragment RequestRow on Request {\n    id\n    kind\n    user {\n      name\n      username\n      email\n    }\n    email\n    groupId\n    groupName\n    role\n    addOn\n    note\n    source\n    state\n    createdAt\n  }\n": typeof types.RequestRowFragmentDoc,
    "\n  query Requests($id: ID!, $addOn: String, $toJoin: Boolean!, $ids: [ID!], $after: String) {\n    group(id: $id) {\n      requests(addOn: $addOn, toJoin: $toJoin, ids: $ids, first: 25, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RequestRow\n        }\n      }\n    }\n  }\n": typeof types.RequestsDocument,
    "\n  fragment OwnRequest on Request {\n    id\n    groupId\n    state\n    source\n    note\n  }\n": typeof types.OwnRequestFragmentDoc,
    "\n  subscription OwnRequestChanges($requestId: ID!) {\n    viewerRequestChanged(requestId: $requestId) {\n      state\n    }\n  }\n": typeof types.OwnRequestChangesDocument,
    "\n  mutation WithdrawRequest($input: WithdrawRequestInput!) {\n    withdrawRequest(input: $input) {\n      state\n    }\n  }\n": typeof types.WithdrawRequestDocument,
    "\n  fragment Directory on Scim {\n    baseUrl\n    userCount\n    roleMappings {\n      directoryGroup\n      role\n      pushed\n    }\n    tokens {\n      createdAt\n      owner {\n        id\n        name\n      }\n    }\n    calls {\n      at\n      method\n      path\n      status\n      error\n    }\n  }\n": typeof types.DirectoryFragmentDoc,
    "\n  query Directory($id: ID!) {\n    group(id: $id) {\n      scim {\n        ...Directory\n      }\n    }\n  }\n": typeof types.DirectoryDocument,
    "\n  query Domains($id: ID!) {\n    group(id: $id) {\n      domains\n      domainJoin\n      domainRole\n    }\n  }\n": typeof types.DomainsDocument,
    "\n  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {\n    updateJoinPolicy(input: $input) {\n      id\n    }\n  }\n": typeof types.UpdateJoinPolicyDocument,
    "\n  query JoinLinks($id: ID!) {\n    group(id: $id) {\n      joinLinks {\n        id\n        role\n        expiresOn\n        maxUses\n        uses\n        needsApproval\n        createdBy {\n          name\n        }\n      }\n    }\n  }\n": typeof types.JoinLinksDocument,
    "\n  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {\n    revokeJoinLink(input: $input) {\n      id\n    }\n  }\n": typeof types.RevokeJoinLinkDocument,
    "\n  query LeftOut($id: ID!, $after: String) {\n    group(id: $id) {\n      scim {\n        leftOut(first: 10, after: $after) {\n          cappedCount\n          pageInfo {\n            ...Page\n          }\n          nodes {\n            userName\n            email\n          }\n        }\n      }\n    }\n  }\n": typeof types.LeftOutDocument,
    "\n  mutation CreateJoinLink($input: CreateJoinLinkInput!) {\n    createJoinLink(input: $input) {\n      url\n    }\n  }\n": typeof types.CreateJoinLinkDocument,
    "\n  mutation MapDirectoryGroup($input: MapDirectoryGroupInput!) {\n    mapDirectoryGroup(input: $input) {\n      id\n    }\n  }\n": typeof types.MapDirectoryGroupDocument,
    "\n  mutation CreateScimToken($input: ScimTokenInput!) {\n    createScimToken(input: $input) {\n      token\n      baseUrl\n    }\n  }\n": typeof types.CreateScimTokenDocument,
    "\n  mutation RevokeScimTokens($input: ScimTokenInput!) {\n    revokeScimTokens(input: $input) {\n      id\n    }\n  }\n": typeof types.RevokeScimTokensDocument,
    "\n  fragment SeatRow on Person {\n    user {\n      ...UserLabel\n    }\n    highestRole\n    suspended\n    eligible\n    seats {\n      addOn\n      state\n      lastUsedAt\n      reclaimAt\n    }\n  }\n": typeof types.SeatRowFragmentDoc,
    "\n  query AddOnPeople(\n    $id: ID!\n    $addOn: String!\n    $seatState: SeatState\n    $search: String\n    $searching: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n    $wholeLine: Boolean! = false\n  ) {\n    group(id: $id) {\n      people(\n        addOn: $addOn\n        seatState: $seatState\n        search: $search\n        sort: $sort\n        userIds: $userIds\n        first: 25\n        after: $after\n      ) @skip(if: $wholeLine) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...SeatRow\n        }\n      }\n      addOnPurchase(addOn: $addOn) @include(if: $wholeLine) {\n        line(first: 25, after: $after) {\n          totalCount\n          cappedCount\n          pageInfo {\n            ...Page\n          }\n          nodes {\n            ...SeatRow\n          }\n        }\n      }\n    }\n  }\n": typeof types.AddOnPeopleDocument,
    "\n  fragment BillableRow on Person {\n    user {\n      ...UserLabel\n    }\n    highestRole\n    suspended\n    dormant\n    lastActiveAt\n    memberships {\n      role\n      source {\n        ...GroupLink\n      }\n    }\n  }\n": typeof types.BillableRowFragmentDoc,
    "\n  query Billable(\n    $id: ID!\n    $search: String\n    $searching: Boolean!\n    $billable: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n  ) {\n    group(id: $id) {\n      people(billable: $billable, search: $search, sort: $sort, userIds: $userIds, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...BillableRow\n        }\n      }\n    }\n  }\n": typeof types.BillableDocument,
    "\n  mutation UpdateAddOnPolicy($input: UpdateAddOnPolicyInput!) {\n    updateAddOnPolicy(input: $input) {\n      autoAssign\n    }\n  }\n": typeof types.UpdateAddOnPolicyDocument,
    "\n  query PolicyGroups($id: ID!, $addOn: String!) {\n    group(id: $id) {\n      addOnPurchase(addOn: $addOn) {\n        autoAssignGroups {\n          ...GroupLink\n        }\n      }\n    }\n  }\n": typeof types.PolicyGroupsDocument,
    "\n  query Term($id: ID!) {\n    group(id: $id) {\n      seatHistory {\n        day\n        used\n        closing\n        purchased\n      }\n      peakEntry {\n        summary\n      }\n      plan {\n        pastTerms {\n          startsOn\n          endsOn\n          seats\n          peak\n          owed\n          settled\n        }\n      }\n    }\n  }\n": typeof types.TermDocument,
    "\n  query StaffBilling($id: ID!) {\n    group(id: $id) {\n      billingProblem\n      plan {\n        pastTerms {\n          id\n          startsOn\n          endsOn\n          owed\n          settled\n        }\n      }\n    }\n  }\n": typeof types.StaffBillingDocument,
    "\n  mutation SettleOverage($input: SettleOverageInput!) {\n    settleOverage(input: $input) {\n      name\n    }\n  }\n": typeof types.SettleOverageDocument,
    "\n  mutation TransferSeat($input: TransferSeatInput!) {\n    transferSeat(input: $input) {\n      assigned\n    }\n  }\n": typeof types.TransferSeatDocument,
    "\n  query TransferCandidates($id: ID!, $addOn: String!, $search: String, $searching: Boolean!) {\n    group(id: $id) {\n      addOnPurchase(addOn: $addOn) @skip(if: $searching) {\n        line(first: 6) {\n          ...Candidates\n        }\n      }\n      waiting: people(addOn: $addOn, seatState: WAITING, search: $search, sort: JOINED_ASC, first: 6)\n        @include(if: $searching) {\n        ...Candidates\n      }\n      unassigned: people(addOn: $addOn, seatState: UNASSIGNED, search: $search, first: 50) {\n        ...Candidates\n      }\n      released: people(addOn: $addOn, seatState: RELEASED, search: $search, first: 50) {\n        ...Candidates\n      }\n    }\n  }\n": typeof types.TransferCandidatesDocument,
    "\n  fragment Candidates on PersonConnection {\n    pageInfo {\n      hasNextPage\n    }\n    nodes {\n      eligible\n      user {\n        id\n        name\n        username\n      }\n    }\n  }\n": typeof types.CandidatesFragmentDoc,
    "\n  mutation AssignSeats($input: SeatsInput!) {\n    assignSeats(input: $input) {\n      assigned\n    }\n  }\n": typeof types.AssignSeatsDocument,
    "\n  mutation UnassignSeats($input: SeatsInput!) {\n    unassignSeats(input: $input) {\n      assigned\n    }\n  }\n": typeof types.UnassignSeatsDocument,
    "\n  query Viewer {\n    viewer {\n      id\n      name\n      username\n      email\n    }\n    staff {\n      name\n      readOnly\n    }\n  }\n": typeof types.ViewerDocument,
    "\n  fragment Page on PageInfo {\n    hasNextPage\n    endCursor\n  }\n": typeof types.PageFragmentDoc,
};
const documents: Documents = {
    "\n  query Children($id: ID!, $after: String) {\n    group(id: $id) {\n      children(first: 20, after: $after) {\n        nodes {\n          ...GroupLink\n        }\n        pageInfo {\n          ...Page\n        }\n      }\n    }\n  }\n": types.ChildrenDocument,
    "\n  subscription Assignments($groupId: ID!, $after: String) {\n    seatAssignmentChanged(groupId: $groupId, after: $after) {\n      cursor\n    }\n  }\n": types.AssignmentsDocument,
    "\n  subscription Callouts($groupId: ID!) {\n    calloutVisibility(groupId: $groupId) {\n      feature\n      message\n    }\n  }\n": types.CalloutsDocument,
    "\n  subscription Revisions($groupId: ID!, $since: String) {\n    revisionChanged(groupId: $groupId, since: $since)\n  }\n": types.RevisionsDocument,
    "\n  mutation UpdateSeats($input: UpdateSeatsInput!) {\n    updateSeats(input: $input) {\n      id\n    }\n  }\n": types.UpdateSeatsDocument,
    "\n  query Timeline($id: ID!, $userId: ID, $search: String, $searching: Boolean!, $after: String) {\n    group(id: $id) {\n      timeline(userId: $userId, search: $search, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          cursor\n          at\n          summary\n          unnamed\n          actor {\n            name\n          }\n        }\n      }\n    }\n  }\n": types.TimelineDocument,
    "\n  query TimelineEntry($id: ID!, $cursor: String!) {\n    group(id: $id) {\n      timelineEntry(cursor: $cursor) {\n        addresses\n        users {\n          name\n        }\n      }\n    }\n  }\n": types.TimelineEntryDocument,
    "\n  fragment GroupLink on Group {\n    id\n    kind\n    name\n    fullPath\n  }\n": types.GroupLinkFragmentDoc,
    "\n  fragment UserLabel on User {\n    id\n    name\n    username\n    bot\n  }\n": types.UserLabelFragmentDoc,
    "\n  query Place($id: ID, $fullPath: String) {\n    group(id: $id, fullPath: $fullPath) {\n      ...GroupLink\n      revision\n      viewerRole\n      managedByDirectory\n      permissions {\n        read\n        manageUpTo\n        grantableRoles\n        suspend\n        administer\n        delete\n        manageSeats\n        leave\n      }\n      root {\n        ...GroupLink\n        permissions {\n          manageUpTo\n        }\n      }\n      parent {\n        ...GroupLink\n        viewerRole\n        parent {\n          id\n        }\n      }\n    }\n  }\n": types.PlaceDocument,
    "\n  query GroupSeats($id: ID!, $owner: Boolean!) {\n    group(id: $id) {\n      cursor @include(if: $owner)\n      settled @include(if: $owner)\n      callouts {\n        feature\n        visible\n        message\n      }\n      plan @include(if: $owner) {\n        name\n        seats\n        seatControl\n        billableFrom\n        termStartsOn\n        termEndsOn\n        nextTermStartsOn\n        nextTermSeats\n        nextTermLowered\n        trialEndsOn\n        dormantAfterDays\n        selfServe\n        purchaseUrl\n        paymentUrl\n        overdue\n        active\n      }\n      seatUsage @include(if: $owner) {\n        purchased\n        used\n        reserved\n        available\n        dormant\n        peak\n        peakAt\n        owed\n      }\n      addOnPurchases @include(if: $owner) {\n        addOn\n        name\n        quantity\n        assigned\n        waiting\n        startsOn\n        expiresOn\n        active\n        renewal {\n          startsOn\n          quantity\n          lowered\n        }\n        family\n        autoAssign\n        autoAssignGroupIds\n        reclaimAfterIdleDays\n      }\n    }\n  }\n": types.GroupSeatsDocument,
    "\n  query Explain($groupId: ID!, $userId: ID, $addOn: String) {\n    explain(groupId: $groupId, userId: $userId, addOn: $addOn) {\n      allowed\n      cause\n      summary\n    }\n  }\n": types.ExplainDocument,
    "\n  mutation CreateGroup($input: CreateGroupInput!) {\n    createGroup(input: $input) {\n      fullPath\n    }\n  }\n": types.CreateGroupDocument,
    "\n  query GroupAtPath($fullPath: String!) {\n    group(fullPath: $fullPath) {\n      ...GroupLink\n    }\n  }\n": types.GroupAtPathDocument,
    "\n  query InheritedRole($parentId: ID!, $userId: ID!) {\n    group(id: $parentId) {\n      member(userId: $userId) {\n        role\n        source {\n          name\n        }\n      }\n    }\n  }\n": types.InheritedRoleDocument,
    "\n  mutation UpdateGroup($input: UpdateGroupInput!) {\n    updateGroup(input: $input) {\n      fullPath\n    }\n  }\n": types.UpdateGroupDocument,
    "\n  mutation DeleteGroup($groupId: ID!) {\n    deleteGroup(input: { groupId: $groupId })\n  }\n": types.DeleteGroupDocument,
    "\n  mutation RemoveMembers($input: RemoveMembersInput!) {\n    removeMembers(input: $input) {\n      id\n    }\n  }\n": types.RemoveMembersDocument,
    "\n  query Preview($change: ChangeInput!, $id: ID!, $managesSeats: Boolean!) {\n    preview(change: $change) {\n      seatsAdded\n      seatUsage {\n        purchased\n        owed\n      }\n      effects {\n        type\n        addOn\n        reason\n        count\n        takesAway\n        summary\n        users {\n          id\n        }\n      }\n    }\n    group(id: $id) @include(if: $managesSeats) {\n      seatUsage {\n        purchased\n        owed\n      }\n    }\n  }\n": types.PreviewDocument,
    "\n  query ProductUrl($id: ID, $fullPath: String) {\n    group(id: $id, fullPath: $fullPath) {\n      productUrl\n    }\n  }\n": types.ProductUrlDocument,
    "\n  query SeatQuote($id: ID!, $seats: Int!, $addOn: String) {\n    group(id: $id) {\n      seatQuote(seats: $seats, addOn: $addOn) {\n        currency\n        dueNow\n        nextInvoice\n        effectiveOn\n      }\n    }\n  }\n": types.SeatQuoteDocument,
    "\n  mutation TakeOverScimTokens($input: ScimTokenInput!) {\n    takeOverScimTokens(input: $input) {\n      id\n    }\n  }\n": types.TakeOverScimTokensDocument,
    "\n  fragment CustomerRow on Group {\n    id\n    name\n    fullPath\n    billingProblem\n    plan {\n      name\n      active\n      trialEndsOn\n    }\n    seatUsage {\n      used\n      purchased\n      owed\n      waiting\n    }\n    addOnPurchases {\n      waiting\n    }\n  }\n": types.CustomerRowFragmentDoc,
    "\n  query Customers($search: String, $filter: CustomerFilter, $after: String) {\n    customers(search: $search, filter: $filter, first: 25, after: $after) {\n      cappedCount\n      pageInfo {\n        ...Page\n      }\n      nodes {\n        ...CustomerRow\n      }\n    }\n  }\n": types.CustomersDocument,
    "\n  query FailingJobs($first: Int!) {\n    failedJobs(first: $first) {\n      groupId\n      kind\n      attempts\n      error\n      nextAttemptAt\n    }\n  }\n": types.FailingJobsDocument,
    "\n  query JobCustomer($id: ID!) {\n    group(id: $id) {\n      name\n      fullPath\n    }\n  }\n": types.JobCustomerDocument,
    "\n  mutation RetryJob($input: RetryJobInput!) {\n    retryJob(input: $input)\n  }\n": types.RetryJobDocument,
    "\n  query MatchingPeople($search: String!, $first: Int!) {\n    users(search: $search, first: $first) {\n      id\n      name\n      username\n      email\n    }\n  }\n": types.MatchingPeopleDocument,
    "\n  fragment RecordInvitation on Invitation {\n    ...InvitationRow\n    group {\n      name\n      fullPath\n    }\n  }\n": types.RecordInvitationFragmentDoc,
    "\n  query RecordInvitations($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      invitations(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RecordInvitation\n        }\n      }\n    }\n  }\n": types.RecordInvitationsDocument,
    "\n  fragment RecordMembership on Member {\n    role\n    joinedAt\n    expiresOn\n    billable\n    suspended\n    source {\n      ...GroupLink\n      root {\n        ...CheckedCustomer\n      }\n    }\n  }\n": types.RecordMembershipFragmentDoc,
    "\n  query UserRecord($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      user {\n        id\n        name\n        username\n        email\n        bot\n      }\n      memberships(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RecordMembership\n        }\n      }\n    }\n  }\n": types.UserRecordDocument,
    "\n  fragment CheckedCustomer on Group {\n    ...GroupLink\n    plan {\n      name\n    }\n    addOnPurchases {\n      addOn\n      name\n    }\n  }\n": types.CheckedCustomerFragmentDoc,
    "\n  query OtherCustomers($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      otherCustomers(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...CheckedCustomer\n        }\n      }\n    }\n  }\n": types.OtherCustomersDocument,
    "\n  fragment Account on Group {\n    id\n    plan {\n      name\n      seats\n      seatControl\n      trialEndsOn\n      dormantAfterDays\n      selfServe\n      active\n    }\n    seatUsage {\n      used\n      reserved\n    }\n    addOnPurchases {\n      name\n      quantity\n      assigned\n    }\n  }\n": types.AccountFragmentDoc,
    "\n  query Accounts {\n    groups(first: 100) {\n      nodes {\n        fullPath\n        ...Account\n      }\n    }\n  }\n": types.AccountsDocument,
    "\n  query Everyone($id: ID!) {\n    group(id: $id) {\n      people(sort: JOINED_ASC, first: 500) {\n        nodes {\n          lastActiveAt\n          user {\n            id\n          }\n        }\n      }\n    }\n  }\n": types.EveryoneDocument,
    "\n  mutation RecordUse($input: RecordUseInput!) {\n    recordUse(input: $input)\n  }\n": types.RecordUseDocument,
    "\n  query DemoPeople {\n    users(search: \"\", first: 50) {\n      ...UserLabel\n    }\n  }\n": types.DemoPeopleDocument,
    "\n  mutation CreateUserToken($input: CreateUserTokenInput!) {\n    createUserToken(input: $input) {\n      signInUrl\n    }\n  }\n": types.CreateUserTokenDocument,
    "\n  mutation CreateStaffToken($input: CreateStaffTokenInput!) {\n    createStaffToken(input: $input) {\n      signInUrl\n    }\n  }\n": types.CreateStaffTokenDocument,
    "\n  query FindAccount($email: String!) {\n    users(search: $email, first: 2) {\n      id\n      email\n    }\n  }\n": types.FindAccountDocument,
    "\n  mutation SignUp($user: UserInput!) {\n    upsertUsers(input: { users: [$user] }) {\n      id\n    }\n  }\n": types.SignUpDocument,
    "\n  mutation SetPlan($input: SetPlanInput!) {\n    setPlan(input: $input) {\n      seats\n    }\n  }\n": types.SetPlanDocument,
    "\n  mutation CancelPlan($groupId: ID!) {\n    cancelPlan(input: { groupId: $groupId }) {\n      active\n    }\n  }\n": types.CancelPlanDocument,
    "\n  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {\n    purchaseAddOn(input: $input) {\n      quantity\n    }\n  }\n": types.PurchaseAddOnDocument,
    "\n  query Home($search: String, $searching: Boolean!, $after: String) {\n    mayCreateGroup\n    groups(search: $search, first: 25, after: $after) {\n      totalCount @skip(if: $searching)\n      cappedCount\n      pageInfo {\n        ...Page\n      }\n      nodes {\n        ...GroupLink\n        viewerRole\n      }\n    }\n  }\n": types.HomeDocument,
    "\n  query Invitation($token: String!) {\n    invitation(token: $token) {\n      groupName\n      rootGroupName\n      inviterName\n      email\n      role\n      expiresAt\n      expiresOn\n    }\n  }\n": types.InvitationDocument,
    "\n  query JoinedGroup($token: String!) {\n    invitationGroup(token: $token) {\n      name\n      fullPath\n    }\n  }\n": types.JoinedGroupDocument,
    "\n  mutation AcceptInvitation($token: String!) {\n    acceptInvitation(input: { token: $token }) {\n      source {\n        fullPath\n        productUrl\n      }\n    }\n  }\n": types.AcceptInvitationDocument,
    "\n  query LinkOffer($token: String!) {\n    joinOffer(token: $token) {\n      ...Offer\n    }\n  }\n": types.LinkOfferDocument,
    "\n  query WaysIn {\n    domainOffers {\n      ...Offer\n    }\n    viewerRequests {\n      ...OwnRequest\n      groupName\n    }\n  }\n": types.WaysInDocument,
    "\n  fragment Offer on JoinOffer {\n    groupId\n    groupName\n    rootGroupName\n    role\n    needsApproval\n    joinedPath\n    unusable\n    request {\n      ...OwnRequest\n    }\n  }\n": types.OfferFragmentDoc,
    "\n  mutation Join($input: JoinInput!) {\n    join(input: $input) {\n      groupId\n      state\n    }\n  }\n": types.JoinDocument,
    "\n  mutation DismissCallout($input: DismissCalloutInput!) {\n    dismissCallout(input: $input) {\n      visible\n    }\n  }\n": types.DismissCalloutDocument,
    "\n  fragment InvitationRow on Invitation {\n    id\n    email\n    role\n    createdAt\n    expiresAt\n    expiresOn\n    mailError\n    invitedBy {\n      name\n    }\n  }\n": types.InvitationRowFragmentDoc,
    "\n  query Invitations($id: ID!, $search: String, $searching: Boolean!, $ids: [ID!], $after: String) {\n    group(id: $id) {\n      invitations(search: $search, ids: $ids, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...InvitationRow\n        }\n      }\n    }\n  }\n": types.InvitationsDocument,
    "\n  query MemberTotals($id: ID!) {\n    group(id: $id) {\n      members(first: 1) {\n        totalCount\n      }\n      invitations(first: 1) {\n        totalCount\n      }\n    }\n  }\n": types.MemberTotalsDocument,
    "\n  fragment MemberRow on Member {\n    user {\n      ...UserLabel\n    }\n    source {\n      ...GroupLink\n    }\n    role\n    joinedAt\n    expiresOn\n    directRole\n    directExpiresOn\n    highestRole\n    suspended\n    managedByDirectory\n    seats {\n      addOn\n      state\n      reclaimAt\n    }\n  }\n": types.MemberRowFragmentDoc,
    "\n  query Members(\n    $id: ID!\n    $search: String\n    $searching: Boolean!\n    $role: Role\n    $directOnly: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n  ) {\n    group(id: $id) {\n      members(\n        search: $search\n        role: $role\n        directOnly: $directOnly\n        sort: $sort\n        userIds: $userIds\n        first: 25\n        after: $after\n      ) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...MemberRow\n        }\n      }\n    }\n  }\n": types.MembersDocument,
    "\n  mutation CreateInvitationLink($input: InvitationInput!) {\n    createInvitationLink(input: $input) {\n      acceptUrl\n    }\n  }\n": types.CreateInvitationLinkDocument,
    "\n  mutation ResendInvitation($input: InvitationInput!) {\n    resendInvitation(input: $input) {\n      status\n    }\n  }\n": types.ResendInvitationDocument,
    "\n  mutation RevokeInvitation($input: InvitationInput!) {\n    revokeInvitation(input: $input) {\n      id\n    }\n  }\n": types.RevokeInvitationDocument,
    "\n  fragment InviteReport on InviteResult {\n    seatsNeeded\n    seatsAvailable\n    seatsAdded\n    columns {\n      headers\n      email\n      role\n      status\n      expiresOn\n      unread\n      roleValues {\n        value\n        role\n      }\n    }\n    outcomes {\n      entry\n      row\n      status\n      message\n      role\n      expiresOn\n      acceptUrl\n      user {\n        name\n        username\n      }\n    }\n  }\n": types.InviteReportFragmentDoc,
    "\n  query FindUsers($search: String!, $groupId: ID!, $first: Int!) {\n    users(search: $search, groupId: $groupId, first: $first) {\n      ...UserLabel\n    }\n  }\n": types.FindUsersDocument,
    "\n  mutation InviteMembers($input: InviteMembersInput!) {\n    inviteMembers(input: $input) {\n      ...InviteReport\n    }\n  }\n": types.InviteMembersDocument,
    "\n  mutation ImportMembers($input: ImportMembersInput!) {\n    importMembers(input: $input) {\n      ...InviteReport\n    }\n  }\n": types.ImportMembersDocument,
    "\n  mutation UpdateMembers($input: UpdateMembersInput!) {\n    updateMembers(input: $input) {\n      id\n    }\n  }\n": types.UpdateMembersDocument,
    "\n  mutation SetSuspended($input: SetSuspendedInput!) {\n    setSuspended(input: $input) {\n      id\n    }\n  }\n": types.SetSuspendedDocument,
    "\n  fragment MySeat on ViewerSeat {\n    addOn\n    name\n    state\n    active\n    eligible\n    reclaimAt\n    request {\n      ...OwnRequest\n    }\n  }\n": types.MySeatFragmentDoc,
    "\n  query MySeats($id: ID!) {\n    group(id: $id) {\n      viewerSeats {\n        ...MySeat\n      }\n    }\n  }\n": types.MySeatsDocument,
    "\n  mutation RequestSeat($input: RequestSeatInput!) {\n    requestSeat(input: $input) {\n      id\n    }\n  }\n": types.RequestSeatDocument,
    "\n  query MyRole($id: ID!, $member: Boolean!) {\n    group(id: $id) {\n      permissions {\n        requestableRoles\n      }\n      viewerRoleRequest @include(if: $member) {\n        ...OwnRequest\n        role\n      }\n    }\n  }\n": types.MyRoleDocument,
    "\n  mutation RequestRole($input: RequestRoleInput!) {\n    requestRole(input: $input) {\n      id\n    }\n  }\n": types.RequestRoleDocument,
    "\n  mutation DecideRequests($input: DecideRequestsInput!) {\n    decideRequests(input: $input) {\n      ...RequestRow\n    }\n  }\n": types.DecideRequestsDocument,
    "\n  query OpenRequests($id: ID!, $toJoin: Boolean!) {\n    group(id: $id) {\n      requests(toJoin: $toJoin, first: 0) {\n        cappedCount\n      }\n    }\n  }\n": types.OpenRequestsDocument,
    "\n  fragment RequestRow on Request {\n    id\n    kind\n    user {\n      name\n      username\n      email\n    }\n    email\n    groupId\n    groupName\n    role\n    addOn\n    note\n    source\n    state\n    createdAt\n  }\n": types.RequestRowFragmentDoc,
    "\n  query Requests($id: ID!, $addOn: String, $toJoin: Boolean!, $ids: [ID!], $after: String) {\n    group(id: $id) {\n      requests(addOn: $addOn, toJoin: $toJoin, ids: $ids, first: 25, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RequestRow\n        }\n      }\n    }\n  }\n": types.RequestsDocument,
    "\n  fragment OwnRequest on Request {\n    id\n    groupId\n    state\n    source\n    note\n  }\n": types.OwnRequestFragmentDoc,
    "\n  subscription OwnRequestChanges($requestId: ID!) {\n    viewerRequestChanged(requestId: $requestId) {\n      state\n    }\n  }\n": types.OwnRequestChangesDocument,
    "\n  mutation WithdrawRequest($input: WithdrawRequestInput!) {\n    withdrawRequest(input: $input) {\n      state\n    }\n  }\n": types.WithdrawRequestDocument,
    "\n  fragment Directory on Scim {\n    baseUrl\n    userCount\n    roleMappings {\n      directoryGroup\n      role\n      pushed\n    }\n    tokens {\n      createdAt\n      owner {\n        id\n        name\n      }\n    }\n    calls {\n      at\n      method\n      path\n      status\n      error\n    }\n  }\n": types.DirectoryFragmentDoc,
    "\n  query Directory($id: ID!) {\n    group(id: $id) {\n      scim {\n        ...Directory\n      }\n    }\n  }\n": types.DirectoryDocument,
    "\n  query Domains($id: ID!) {\n    group(id: $id) {\n      domains\n      domainJoin\n      domainRole\n    }\n  }\n": types.DomainsDocument,
    "\n  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {\n    updateJoinPolicy(input: $input) {\n      id\n    }\n  }\n": types.UpdateJoinPolicyDocument,
    "\n  query JoinLinks($id: ID!) {\n    group(id: $id) {\n      joinLinks {\n        id\n        role\n        expiresOn\n        maxUses\n        uses\n        needsApproval\n        createdBy {\n          name\n        }\n      }\n    }\n  }\n": types.JoinLinksDocument,
    "\n  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {\n    revokeJoinLink(input: $input) {\n      id\n    }\n  }\n": types.RevokeJoinLinkDocument,
    "\n  query LeftOut($id: ID!, $after: String) {\n    group(id: $id) {\n      scim {\n        leftOut(first: 10, after: $after) {\n          cappedCount\n          pageInfo {\n            ...Page\n          }\n          nodes {\n            userName\n            email\n          }\n        }\n      }\n    }\n  }\n": types.LeftOutDocument,
    "\n  mutation CreateJoinLink($input: CreateJoinLinkInput!) {\n    createJoinLink(input: $input) {\n      url\n    }\n  }\n": types.CreateJoinLinkDocument,
    "\n  mutation MapDirectoryGroup($input: MapDirectoryGroupInput!) {\n    mapDirectoryGroup(input: $input) {\n      id\n    }\n  }\n": types.MapDirectoryGroupDocument,
    "\n  mutation CreateScimToken($input: ScimTokenInput!) {\n    createScimToken(input: $input) {\n      token\n      baseUrl\n    }\n  }\n": types.CreateScimTokenDocument,
    "\n  mutation RevokeScimTokens($input: ScimTokenInput!) {\n    revokeScimTokens(input: $input) {\n      id\n    }\n  }\n": types.RevokeScimTokensDocument,
    "\n  fragment SeatRow on Person {\n    user {\n      ...UserLabel\n    }\n    highestRole\n    suspended\n    eligible\n    seats {\n      addOn\n      state\n      lastUsedAt\n      reclaimAt\n    }\n  }\n": types.SeatRowFragmentDoc,
    "\n  query AddOnPeople(\n    $id: ID!\n    $addOn: String!\n    $seatState: SeatState\n    $search: String\n    $searching: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n    $wholeLine: Boolean! = false\n  ) {\n    group(id: $id) {\n      people(\n        addOn: $addOn\n        seatState: $seatState\n        search: $search\n        sort: $sort\n        userIds: $userIds\n        first: 25\n        after: $after\n      ) @skip(if: $wholeLine) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...SeatRow\n        }\n      }\n      addOnPurchase(addOn: $addOn) @include(if: $wholeLine) {\n        line(first: 25, after: $after) {\n          totalCount\n          cappedCount\n          pageInfo {\n            ...Page\n          }\n          nodes {\n            ...SeatRow\n          }\n        }\n      }\n    }\n  }\n": types.AddOnPeopleDocument,
    "\n  fragment BillableRow on Person {\n    user {\n      ...UserLabel\n    }\n    highestRole\n    suspended\n    dormant\n    lastActiveAt\n    memberships {\n      role\n      source {\n        ...GroupLink\n      }\n    }\n  }\n": types.BillableRowFragmentDoc,
    "\n  query Billable(\n    $id: ID!\n    $search: String\n    $searching: Boolean!\n    $billable: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n  ) {\n    group(id: $id) {\n      people(billable: $billable, search: $search, sort: $sort, userIds: $userIds, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...BillableRow\n        }\n      }\n    }\n  }\n": types.BillableDocument,
    "\n  mutation UpdateAddOnPolicy($input: UpdateAddOnPolicyInput!) {\n    updateAddOnPolicy(input: $input) {\n      autoAssign\n    }\n  }\n": types.UpdateAddOnPolicyDocument,
    "\n  query PolicyGroups($id: ID!, $addOn: String!) {\n    group(id: $id) {\n      addOnPurchase(addOn: $addOn) {\n        autoAssignGroups {\n          ...GroupLink\n        }\n      }\n    }\n  }\n": types.PolicyGroupsDocument,
    "\n  query Term($id: ID!) {\n    group(id: $id) {\n      seatHistory {\n        day\n        used\n        closing\n        purchased\n      }\n      peakEntry {\n        summary\n      }\n      plan {\n        pastTerms {\n          startsOn\n          endsOn\n          seats\n          peak\n          owed\n          settled\n        }\n      }\n    }\n  }\n": types.TermDocument,
    "\n  query StaffBilling($id: ID!) {\n    group(id: $id) {\n      billingProblem\n      plan {\n        pastTerms {\n          id\n          startsOn\n          endsOn\n          owed\n          settled\n        }\n      }\n    }\n  }\n": types.StaffBillingDocument,
    "\n  mutation SettleOverage($input: SettleOverageInput!) {\n    settleOverage(input: $input) {\n      name\n    }\n  }\n": types.SettleOverageDocument,
    "\n  mutation TransferSeat($input: TransferSeatInput!) {\n    transferSeat(input: $input) {\n      assigned\n    }\n  }\n": types.TransferSeatDocument,
    "\n  query TransferCandidates($id: ID!, $addOn: String!, $search: String, $searching: Boolean!) {\n    group(id: $id) {\n      addOnPurchase(addOn: $addOn) @skip(if: $searching) {\n        line(first: 6) {\n          ...Candidates\n        }\n      }\n      waiting: people(addOn: $addOn, seatState: WAITING, search: $search, sort: JOINED_ASC, first: 6)\n        @include(if: $searching) {\n        ...Candidates\n      }\n      unassigned: people(addOn: $addOn, seatState: UNASSIGNED, search: $search, first: 50) {\n        ...Candidates\n      }\n      released: people(addOn: $addOn, seatState: RELEASED, search: $search, first: 50) {\n        ...Candidates\n      }\n    }\n  }\n": types.TransferCandidatesDocument,
    "\n  fragment Candidates on PersonConnection {\n    pageInfo {\n      hasNextPage\n    }\n    nodes {\n      eligible\n      user {\n        id\n        name\n        username\n      }\n    }\n  }\n": types.CandidatesFragmentDoc,
    "\n  mutation AssignSeats($input: SeatsInput!) {\n    assignSeats(input: $input) {\n      assigned\n    }\n  }\n": types.AssignSeatsDocument,
    "\n  mutation UnassignSeats($input: SeatsInput!) {\n    unassignSeats(input: $input) {\n      assigned\n    }\n  }\n": types.UnassignSeatsDocument,
    "\n  query Viewer {\n    viewer {\n      id\n      name\n      username\n      email\n    }\n    staff {\n      name\n      readOnly\n    }\n  }\n": types.ViewerDocument,
    "\n  fragment Page on PageInfo {\n    hasNextPage\n    endCursor\n  }\n": types.PageFragmentDoc,
};

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 *
 *
 * @example
 * ```ts
 * const query = graphql(`query GetUser($id: ID!) { user(id: $id) { name } }`);
 * ```
 *
 * The query argument is unknown!
 * Please regenerate the types.
 */
export function graphql(source: string): unknown;

/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Children($id: ID!, $after: String) {\n    group(id: $id) {\n      children(first: 20, after: $after) {\n        nodes {\n          ...GroupLink\n        }\n        pageInfo {\n          ...Page\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Children($id: ID!, $after: String) {\n    group(id: $id) {\n      children(first: 20, after: $after) {\n        nodes {\n          ...GroupLink\n        }\n        pageInfo {\n          ...Page\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription Assignments($groupId: ID!, $after: String) {\n    seatAssignmentChanged(groupId: $groupId, after: $after) {\n      cursor\n    }\n  }\n"): (typeof documents)["\n  subscription Assignments($groupId: ID!, $after: String) {\n    seatAssignmentChanged(groupId: $groupId, after: $after) {\n      cursor\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription Callouts($groupId: ID!) {\n    calloutVisibility(groupId: $groupId) {\n      feature\n      message\n    }\n  }\n"): (typeof documents)["\n  subscription Callouts($groupId: ID!) {\n    calloutVisibility(groupId: $groupId) {\n      feature\n      message\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription Revisions($groupId: ID!, $since: String) {\n    revisionChanged(groupId: $groupId, since: $since)\n  }\n"): (typeof documents)["\n  subscription Revisions($groupId: ID!, $since: String) {\n    revisionChanged(groupId: $groupId, since: $since)\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateSeats($input: UpdateSeatsInput!) {\n    updateSeats(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation UpdateSeats($input: UpdateSeatsInput!) {\n    updateSeats(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Timeline($id: ID!, $userId: ID, $search: String, $searching: Boolean!, $after: String) {\n    group(id: $id) {\n      timeline(userId: $userId, search: $search, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          cursor\n          at\n          summary\n          unnamed\n          actor {\n            name\n          }\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Timeline($id: ID!, $userId: ID, $search: String, $searching: Boolean!, $after: String) {\n    group(id: $id) {\n      timeline(userId: $userId, search: $search, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          cursor\n          at\n          summary\n          unnamed\n          actor {\n            name\n          }\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TimelineEntry($id: ID!, $cursor: String!) {\n    group(id: $id) {\n      timelineEntry(cursor: $cursor) {\n        addresses\n        users {\n          name\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query TimelineEntry($id: ID!, $cursor: String!) {\n    group(id: $id) {\n      timelineEntry(cursor: $cursor) {\n        addresses\n        users {\n          name\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment GroupLink on Group {\n    id\n    kind\n    name\n    fullPath\n  }\n"): (typeof documents)["\n  fragment GroupLink on Group {\n    id\n    kind\n    name\n    fullPath\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment UserLabel on User {\n    id\n    name\n    username\n    bot\n  }\n"): (typeof documents)["\n  fragment UserLabel on User {\n    id\n    name\n    username\n    bot\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Place($id: ID, $fullPath: String) {\n    group(id: $id, fullPath: $fullPath) {\n      ...GroupLink\n      revision\n      viewerRole\n      managedByDirectory\n      permissions {\n        read\n        manageUpTo\n        grantableRoles\n        suspend\n        administer\n        delete\n        manageSeats\n        leave\n      }\n      root {\n        ...GroupLink\n        permissions {\n          manageUpTo\n        }\n      }\n      parent {\n        ...GroupLink\n        viewerRole\n        parent {\n          id\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Place($id: ID, $fullPath: String) {\n    group(id: $id, fullPath: $fullPath) {\n      ...GroupLink\n      revision\n      viewerRole\n      managedByDirectory\n      permissions {\n        read\n        manageUpTo\n        grantableRoles\n        suspend\n        administer\n        delete\n        manageSeats\n        leave\n      }\n      root {\n        ...GroupLink\n        permissions {\n          manageUpTo\n        }\n      }\n      parent {\n        ...GroupLink\n        viewerRole\n        parent {\n          id\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query GroupSeats($id: ID!, $owner: Boolean!) {\n    group(id: $id) {\n      cursor @include(if: $owner)\n      settled @include(if: $owner)\n      callouts {\n        feature\n        visible\n        message\n      }\n      plan @include(if: $owner) {\n        name\n        seats\n        seatControl\n        billableFrom\n        termStartsOn\n        termEndsOn\n        nextTermStartsOn\n        nextTermSeats\n        nextTermLowered\n        trialEndsOn\n        dormantAfterDays\n        selfServe\n        purchaseUrl\n        paymentUrl\n        overdue\n        active\n      }\n      seatUsage @include(if: $owner) {\n        purchased\n        used\n        reserved\n        available\n        dormant\n        peak\n        peakAt\n        owed\n      }\n      addOnPurchases @include(if: $owner) {\n        addOn\n        name\n        quantity\n        assigned\n        waiting\n        startsOn\n        expiresOn\n        active\n        renewal {\n          startsOn\n          quantity\n          lowered\n        }\n        family\n        autoAssign\n        autoAssignGroupIds\n        reclaimAfterIdleDays\n      }\n    }\n  }\n"): (typeof documents)["\n  query GroupSeats($id: ID!, $owner: Boolean!) {\n    group(id: $id) {\n      cursor @include(if: $owner)\n      settled @include(if: $owner)\n      callouts {\n        feature\n        visible\n        message\n      }\n      plan @include(if: $owner) {\n        name\n        seats\n        seatControl\n        billableFrom\n        termStartsOn\n        termEndsOn\n        nextTermStartsOn\n        nextTermSeats\n        nextTermLowered\n        trialEndsOn\n        dormantAfterDays\n        selfServe\n        purchaseUrl\n        paymentUrl\n        overdue\n        active\n      }\n      seatUsage @include(if: $owner) {\n        purchased\n        used\n        reserved\n        available\n        dormant\n        peak\n        peakAt\n        owed\n      }\n      addOnPurchases @include(if: $owner) {\n        addOn\n        name\n        quantity\n        assigned\n        waiting\n        startsOn\n        expiresOn\n        active\n        renewal {\n          startsOn\n          quantity\n          lowered\n        }\n        family\n        autoAssign\n        autoAssignGroupIds\n        reclaimAfterIdleDays\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Explain($groupId: ID!, $userId: ID, $addOn: String) {\n    explain(groupId: $groupId, userId: $userId, addOn: $addOn) {\n      allowed\n      cause\n      summary\n    }\n  }\n"): (typeof documents)["\n  query Explain($groupId: ID!, $userId: ID, $addOn: String) {\n    explain(groupId: $groupId, userId: $userId, addOn: $addOn) {\n      allowed\n      cause\n      summary\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateGroup($input: CreateGroupInput!) {\n    createGroup(input: $input) {\n      fullPath\n    }\n  }\n"): (typeof documents)["\n  mutation CreateGroup($input: CreateGroupInput!) {\n    createGroup(input: $input) {\n      fullPath\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query GroupAtPath($fullPath: String!) {\n    group(fullPath: $fullPath) {\n      ...GroupLink\n    }\n  }\n"): (typeof documents)["\n  query GroupAtPath($fullPath: String!) {\n    group(fullPath: $fullPath) {\n      ...GroupLink\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query InheritedRole($parentId: ID!, $userId: ID!) {\n    group(id: $parentId) {\n      member(userId: $userId) {\n        role\n        source {\n          name\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query InheritedRole($parentId: ID!, $userId: ID!) {\n    group(id: $parentId) {\n      member(userId: $userId) {\n        role\n        source {\n          name\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateGroup($input: UpdateGroupInput!) {\n    updateGroup(input: $input) {\n      fullPath\n    }\n  }\n"): (typeof documents)["\n  mutation UpdateGroup($input: UpdateGroupInput!) {\n    updateGroup(input: $input) {\n      fullPath\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DeleteGroup($groupId: ID!) {\n    deleteGroup(input: { groupId: $groupId })\n  }\n"): (typeof documents)["\n  mutation DeleteGroup($groupId: ID!) {\n    deleteGroup(input: { groupId: $groupId })\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RemoveMembers($input: RemoveMembersInput!) {\n    removeMembers(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation RemoveMembers($input: RemoveMembersInput!) {\n    removeMembers(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Preview($change: ChangeInput!, $id: ID!, $managesSeats: Boolean!) {\n    preview(change: $change) {\n      seatsAdded\n      seatUsage {\n        purchased\n        owed\n      }\n      effects {\n        type\n        addOn\n        reason\n        count\n        takesAway\n        summary\n        users {\n          id\n        }\n      }\n    }\n    group(id: $id) @include(if: $managesSeats) {\n      seatUsage {\n        purchased\n        owed\n      }\n    }\n  }\n"): (typeof documents)["\n  query Preview($change: ChangeInput!, $id: ID!, $managesSeats: Boolean!) {\n    preview(change: $change) {\n      seatsAdded\n      seatUsage {\n        purchased\n        owed\n      }\n      effects {\n        type\n        addOn\n        reason\n        count\n        takesAway\n        summary\n        users {\n          id\n        }\n      }\n    }\n    group(id: $id) @include(if: $managesSeats) {\n      seatUsage {\n        purchased\n        owed\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query ProductUrl($id: ID, $fullPath: String) {\n    group(id: $id, fullPath: $fullPath) {\n      productUrl\n    }\n  }\n"): (typeof documents)["\n  query ProductUrl($id: ID, $fullPath: String) {\n    group(id: $id, fullPath: $fullPath) {\n      productUrl\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query SeatQuote($id: ID!, $seats: Int!, $addOn: String) {\n    group(id: $id) {\n      seatQuote(seats: $seats, addOn: $addOn) {\n        currency\n        dueNow\n        nextInvoice\n        effectiveOn\n      }\n    }\n  }\n"): (typeof documents)["\n  query SeatQuote($id: ID!, $seats: Int!, $addOn: String) {\n    group(id: $id) {\n      seatQuote(seats: $seats, addOn: $addOn) {\n        currency\n        dueNow\n        nextInvoice\n        effectiveOn\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation TakeOverScimTokens($input: ScimTokenInput!) {\n    takeOverScimTokens(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation TakeOverScimTokens($input: ScimTokenInput!) {\n    takeOverScimTokens(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CustomerRow on Group {\n    id\n    name\n    fullPath\n    billingProblem\n    plan {\n      name\n      active\n      trialEndsOn\n    }\n    seatUsage {\n      used\n      purchased\n      owed\n      waiting\n    }\n    addOnPurchases {\n      waiting\n    }\n  }\n"): (typeof documents)["\n  fragment CustomerRow on Group {\n    id\n    name\n    fullPath\n    billingProblem\n    plan {\n      name\n      active\n      trialEndsOn\n    }\n    seatUsage {\n      used\n      purchased\n      owed\n      waiting\n    }\n    addOnPurchases {\n      waiting\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Customers($search: String, $filter: CustomerFilter, $after: String) {\n    customers(search: $search, filter: $filter, first: 25, after: $after) {\n      cappedCount\n      pageInfo {\n        ...Page\n      }\n      nodes {\n        ...CustomerRow\n      }\n    }\n  }\n"): (typeof documents)["\n  query Customers($search: String, $filter: CustomerFilter, $after: String) {\n    customers(search: $search, filter: $filter, first: 25, after: $after) {\n      cappedCount\n      pageInfo {\n        ...Page\n      }\n      nodes {\n        ...CustomerRow\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query FailingJobs($first: Int!) {\n    failedJobs(first: $first) {\n      groupId\n      kind\n      attempts\n      error\n      nextAttemptAt\n    }\n  }\n"): (typeof documents)["\n  query FailingJobs($first: Int!) {\n    failedJobs(first: $first) {\n      groupId\n      kind\n      attempts\n      error\n      nextAttemptAt\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query JobCustomer($id: ID!) {\n    group(id: $id) {\n      name\n      fullPath\n    }\n  }\n"): (typeof documents)["\n  query JobCustomer($id: ID!) {\n    group(id: $id) {\n      name\n      fullPath\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RetryJob($input: RetryJobInput!) {\n    retryJob(input: $input)\n  }\n"): (typeof documents)["\n  mutation RetryJob($input: RetryJobInput!) {\n    retryJob(input: $input)\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MatchingPeople($search: String!, $first: Int!) {\n    users(search: $search, first: $first) {\n      id\n      name\n      username\n      email\n    }\n  }\n"): (typeof documents)["\n  query MatchingPeople($search: String!, $first: Int!) {\n    users(search: $search, first: $first) {\n      id\n      name\n      username\n      email\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RecordInvitation on Invitation {\n    ...InvitationRow\n    group {\n      name\n      fullPath\n    }\n  }\n"): (typeof documents)["\n  fragment RecordInvitation on Invitation {\n    ...InvitationRow\n    group {\n      name\n      fullPath\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query RecordInvitations($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      invitations(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RecordInvitation\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query RecordInvitations($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      invitations(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RecordInvitation\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RecordMembership on Member {\n    role\n    joinedAt\n    expiresOn\n    billable\n    suspended\n    source {\n      ...GroupLink\n      root {\n        ...CheckedCustomer\n      }\n    }\n  }\n"): (typeof documents)["\n  fragment RecordMembership on Member {\n    role\n    joinedAt\n    expiresOn\n    billable\n    suspended\n    source {\n      ...GroupLink\n      root {\n        ...CheckedCustomer\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query UserRecord($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      user {\n        id\n        name\n        username\n        email\n        bot\n      }\n      memberships(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RecordMembership\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query UserRecord($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      user {\n        id\n        name\n        username\n        email\n        bot\n      }\n      memberships(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RecordMembership\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment CheckedCustomer on Group {\n    ...GroupLink\n    plan {\n      name\n    }\n    addOnPurchases {\n      addOn\n      name\n    }\n  }\n"): (typeof documents)["\n  fragment CheckedCustomer on Group {\n    ...GroupLink\n    plan {\n      name\n    }\n    addOnPurchases {\n      addOn\n      name\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OtherCustomers($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      otherCustomers(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...CheckedCustomer\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query OtherCustomers($id: ID!, $after: String) {\n    userRecord(id: $id) {\n      otherCustomers(first: 10, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...CheckedCustomer\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Account on Group {\n    id\n    plan {\n      name\n      seats\n      seatControl\n      trialEndsOn\n      dormantAfterDays\n      selfServe\n      active\n    }\n    seatUsage {\n      used\n      reserved\n    }\n    addOnPurchases {\n      name\n      quantity\n      assigned\n    }\n  }\n"): (typeof documents)["\n  fragment Account on Group {\n    id\n    plan {\n      name\n      seats\n      seatControl\n      trialEndsOn\n      dormantAfterDays\n      selfServe\n      active\n    }\n    seatUsage {\n      used\n      reserved\n    }\n    addOnPurchases {\n      name\n      quantity\n      assigned\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Accounts {\n    groups(first: 100) {\n      nodes {\n        fullPath\n        ...Account\n      }\n    }\n  }\n"): (typeof documents)["\n  query Accounts {\n    groups(first: 100) {\n      nodes {\n        fullPath\n        ...Account\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Everyone($id: ID!) {\n    group(id: $id) {\n      people(sort: JOINED_ASC, first: 500) {\n        nodes {\n          lastActiveAt\n          user {\n            id\n          }\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Everyone($id: ID!) {\n    group(id: $id) {\n      people(sort: JOINED_ASC, first: 500) {\n        nodes {\n          lastActiveAt\n          user {\n            id\n          }\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RecordUse($input: RecordUseInput!) {\n    recordUse(input: $input)\n  }\n"): (typeof documents)["\n  mutation RecordUse($input: RecordUseInput!) {\n    recordUse(input: $input)\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query DemoPeople {\n    users(search: \"\", first: 50) {\n      ...UserLabel\n    }\n  }\n"): (typeof documents)["\n  query DemoPeople {\n    users(search: \"\", first: 50) {\n      ...UserLabel\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateUserToken($input: CreateUserTokenInput!) {\n    createUserToken(input: $input) {\n      signInUrl\n    }\n  }\n"): (typeof documents)["\n  mutation CreateUserToken($input: CreateUserTokenInput!) {\n    createUserToken(input: $input) {\n      signInUrl\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateStaffToken($input: CreateStaffTokenInput!) {\n    createStaffToken(input: $input) {\n      signInUrl\n    }\n  }\n"): (typeof documents)["\n  mutation CreateStaffToken($input: CreateStaffTokenInput!) {\n    createStaffToken(input: $input) {\n      signInUrl\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query FindAccount($email: String!) {\n    users(search: $email, first: 2) {\n      id\n      email\n    }\n  }\n"): (typeof documents)["\n  query FindAccount($email: String!) {\n    users(search: $email, first: 2) {\n      id\n      email\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SignUp($user: UserInput!) {\n    upsertUsers(input: { users: [$user] }) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation SignUp($user: UserInput!) {\n    upsertUsers(input: { users: [$user] }) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetPlan($input: SetPlanInput!) {\n    setPlan(input: $input) {\n      seats\n    }\n  }\n"): (typeof documents)["\n  mutation SetPlan($input: SetPlanInput!) {\n    setPlan(input: $input) {\n      seats\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CancelPlan($groupId: ID!) {\n    cancelPlan(input: { groupId: $groupId }) {\n      active\n    }\n  }\n"): (typeof documents)["\n  mutation CancelPlan($groupId: ID!) {\n    cancelPlan(input: { groupId: $groupId }) {\n      active\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {\n    purchaseAddOn(input: $input) {\n      quantity\n    }\n  }\n"): (typeof documents)["\n  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {\n    purchaseAddOn(input: $input) {\n      quantity\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Home($search: String, $searching: Boolean!, $after: String) {\n    mayCreateGroup\n    groups(search: $search, first: 25, after: $after) {\n      totalCount @skip(if: $searching)\n      cappedCount\n      pageInfo {\n        ...Page\n      }\n      nodes {\n        ...GroupLink\n        viewerRole\n      }\n    }\n  }\n"): (typeof documents)["\n  query Home($search: String, $searching: Boolean!, $after: String) {\n    mayCreateGroup\n    groups(search: $search, first: 25, after: $after) {\n      totalCount @skip(if: $searching)\n      cappedCount\n      pageInfo {\n        ...Page\n      }\n      nodes {\n        ...GroupLink\n        viewerRole\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Invitation($token: String!) {\n    invitation(token: $token) {\n      groupName\n      rootGroupName\n      inviterName\n      email\n      role\n      expiresAt\n      expiresOn\n    }\n  }\n"): (typeof documents)["\n  query Invitation($token: String!) {\n    invitation(token: $token) {\n      groupName\n      rootGroupName\n      inviterName\n      email\n      role\n      expiresAt\n      expiresOn\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query JoinedGroup($token: String!) {\n    invitationGroup(token: $token) {\n      name\n      fullPath\n    }\n  }\n"): (typeof documents)["\n  query JoinedGroup($token: String!) {\n    invitationGroup(token: $token) {\n      name\n      fullPath\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AcceptInvitation($token: String!) {\n    acceptInvitation(input: { token: $token }) {\n      source {\n        fullPath\n        productUrl\n      }\n    }\n  }\n"): (typeof documents)["\n  mutation AcceptInvitation($token: String!) {\n    acceptInvitation(input: { token: $token }) {\n      source {\n        fullPath\n        productUrl\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LinkOffer($token: String!) {\n    joinOffer(token: $token) {\n      ...Offer\n    }\n  }\n"): (typeof documents)["\n  query LinkOffer($token: String!) {\n    joinOffer(token: $token) {\n      ...Offer\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query WaysIn {\n    domainOffers {\n      ...Offer\n    }\n    viewerRequests {\n      ...OwnRequest\n      groupName\n    }\n  }\n"): (typeof documents)["\n  query WaysIn {\n    domainOffers {\n      ...Offer\n    }\n    viewerRequests {\n      ...OwnRequest\n      groupName\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Offer on JoinOffer {\n    groupId\n    groupName\n    rootGroupName\n    role\n    needsApproval\n    joinedPath\n    unusable\n    request {\n      ...OwnRequest\n    }\n  }\n"): (typeof documents)["\n  fragment Offer on JoinOffer {\n    groupId\n    groupName\n    rootGroupName\n    role\n    needsApproval\n    joinedPath\n    unusable\n    request {\n      ...OwnRequest\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation Join($input: JoinInput!) {\n    join(input: $input) {\n      groupId\n      state\n    }\n  }\n"): (typeof documents)["\n  mutation Join($input: JoinInput!) {\n    join(input: $input) {\n      groupId\n      state\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DismissCallout($input: DismissCalloutInput!) {\n    dismissCallout(input: $input) {\n      visible\n    }\n  }\n"): (typeof documents)["\n  mutation DismissCallout($input: DismissCalloutInput!) {\n    dismissCallout(input: $input) {\n      visible\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment InvitationRow on Invitation {\n    id\n    email\n    role\n    createdAt\n    expiresAt\n    expiresOn\n    mailError\n    invitedBy {\n      name\n    }\n  }\n"): (typeof documents)["\n  fragment InvitationRow on Invitation {\n    id\n    email\n    role\n    createdAt\n    expiresAt\n    expiresOn\n    mailError\n    invitedBy {\n      name\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Invitations($id: ID!, $search: String, $searching: Boolean!, $ids: [ID!], $after: String) {\n    group(id: $id) {\n      invitations(search: $search, ids: $ids, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...InvitationRow\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Invitations($id: ID!, $search: String, $searching: Boolean!, $ids: [ID!], $after: String) {\n    group(id: $id) {\n      invitations(search: $search, ids: $ids, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...InvitationRow\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MemberTotals($id: ID!) {\n    group(id: $id) {\n      members(first: 1) {\n        totalCount\n      }\n      invitations(first: 1) {\n        totalCount\n      }\n    }\n  }\n"): (typeof documents)["\n  query MemberTotals($id: ID!) {\n    group(id: $id) {\n      members(first: 1) {\n        totalCount\n      }\n      invitations(first: 1) {\n        totalCount\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MemberRow on Member {\n    user {\n      ...UserLabel\n    }\n    source {\n      ...GroupLink\n    }\n    role\n    joinedAt\n    expiresOn\n    directRole\n    directExpiresOn\n    highestRole\n    suspended\n    managedByDirectory\n    seats {\n      addOn\n      state\n      reclaimAt\n    }\n  }\n"): (typeof documents)["\n  fragment MemberRow on Member {\n    user {\n      ...UserLabel\n    }\n    source {\n      ...GroupLink\n    }\n    role\n    joinedAt\n    expiresOn\n    directRole\n    directExpiresOn\n    highestRole\n    suspended\n    managedByDirectory\n    seats {\n      addOn\n      state\n      reclaimAt\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Members(\n    $id: ID!\n    $search: String\n    $searching: Boolean!\n    $role: Role\n    $directOnly: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n  ) {\n    group(id: $id) {\n      members(\n        search: $search\n        role: $role\n        directOnly: $directOnly\n        sort: $sort\n        userIds: $userIds\n        first: 25\n        after: $after\n      ) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...MemberRow\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Members(\n    $id: ID!\n    $search: String\n    $searching: Boolean!\n    $role: Role\n    $directOnly: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n  ) {\n    group(id: $id) {\n      members(\n        search: $search\n        role: $role\n        directOnly: $directOnly\n        sort: $sort\n        userIds: $userIds\n        first: 25\n        after: $after\n      ) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...MemberRow\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateInvitationLink($input: InvitationInput!) {\n    createInvitationLink(input: $input) {\n      acceptUrl\n    }\n  }\n"): (typeof documents)["\n  mutation CreateInvitationLink($input: InvitationInput!) {\n    createInvitationLink(input: $input) {\n      acceptUrl\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ResendInvitation($input: InvitationInput!) {\n    resendInvitation(input: $input) {\n      status\n    }\n  }\n"): (typeof documents)["\n  mutation ResendInvitation($input: InvitationInput!) {\n    resendInvitation(input: $input) {\n      status\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevokeInvitation($input: InvitationInput!) {\n    revokeInvitation(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation RevokeInvitation($input: InvitationInput!) {\n    revokeInvitation(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment InviteReport on InviteResult {\n    seatsNeeded\n    seatsAvailable\n    seatsAdded\n    columns {\n      headers\n      email\n      role\n      status\n      expiresOn\n      unread\n      roleValues {\n        value\n        role\n      }\n    }\n    outcomes {\n      entry\n      row\n      status\n      message\n      role\n      expiresOn\n      acceptUrl\n      user {\n        name\n        username\n      }\n    }\n  }\n"): (typeof documents)["\n  fragment InviteReport on InviteResult {\n    seatsNeeded\n    seatsAvailable\n    seatsAdded\n    columns {\n      headers\n      email\n      role\n      status\n      expiresOn\n      unread\n      roleValues {\n        value\n        role\n      }\n    }\n    outcomes {\n      entry\n      row\n      status\n      message\n      role\n      expiresOn\n      acceptUrl\n      user {\n        name\n        username\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query FindUsers($search: String!, $groupId: ID!, $first: Int!) {\n    users(search: $search, groupId: $groupId, first: $first) {\n      ...UserLabel\n    }\n  }\n"): (typeof documents)["\n  query FindUsers($search: String!, $groupId: ID!, $first: Int!) {\n    users(search: $search, groupId: $groupId, first: $first) {\n      ...UserLabel\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation InviteMembers($input: InviteMembersInput!) {\n    inviteMembers(input: $input) {\n      ...InviteReport\n    }\n  }\n"): (typeof documents)["\n  mutation InviteMembers($input: InviteMembersInput!) {\n    inviteMembers(input: $input) {\n      ...InviteReport\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation ImportMembers($input: ImportMembersInput!) {\n    importMembers(input: $input) {\n      ...InviteReport\n    }\n  }\n"): (typeof documents)["\n  mutation ImportMembers($input: ImportMembersInput!) {\n    importMembers(input: $input) {\n      ...InviteReport\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateMembers($input: UpdateMembersInput!) {\n    updateMembers(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation UpdateMembers($input: UpdateMembersInput!) {\n    updateMembers(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SetSuspended($input: SetSuspendedInput!) {\n    setSuspended(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation SetSuspended($input: SetSuspendedInput!) {\n    setSuspended(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment MySeat on ViewerSeat {\n    addOn\n    name\n    state\n    active\n    eligible\n    reclaimAt\n    request {\n      ...OwnRequest\n    }\n  }\n"): (typeof documents)["\n  fragment MySeat on ViewerSeat {\n    addOn\n    name\n    state\n    active\n    eligible\n    reclaimAt\n    request {\n      ...OwnRequest\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MySeats($id: ID!) {\n    group(id: $id) {\n      viewerSeats {\n        ...MySeat\n      }\n    }\n  }\n"): (typeof documents)["\n  query MySeats($id: ID!) {\n    group(id: $id) {\n      viewerSeats {\n        ...MySeat\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RequestSeat($input: RequestSeatInput!) {\n    requestSeat(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation RequestSeat($input: RequestSeatInput!) {\n    requestSeat(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query MyRole($id: ID!, $member: Boolean!) {\n    group(id: $id) {\n      permissions {\n        requestableRoles\n      }\n      viewerRoleRequest @include(if: $member) {\n        ...OwnRequest\n        role\n      }\n    }\n  }\n"): (typeof documents)["\n  query MyRole($id: ID!, $member: Boolean!) {\n    group(id: $id) {\n      permissions {\n        requestableRoles\n      }\n      viewerRoleRequest @include(if: $member) {\n        ...OwnRequest\n        role\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RequestRole($input: RequestRoleInput!) {\n    requestRole(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation RequestRole($input: RequestRoleInput!) {\n    requestRole(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation DecideRequests($input: DecideRequestsInput!) {\n    decideRequests(input: $input) {\n      ...RequestRow\n    }\n  }\n"): (typeof documents)["\n  mutation DecideRequests($input: DecideRequestsInput!) {\n    decideRequests(input: $input) {\n      ...RequestRow\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query OpenRequests($id: ID!, $toJoin: Boolean!) {\n    group(id: $id) {\n      requests(toJoin: $toJoin, first: 0) {\n        cappedCount\n      }\n    }\n  }\n"): (typeof documents)["\n  query OpenRequests($id: ID!, $toJoin: Boolean!) {\n    group(id: $id) {\n      requests(toJoin: $toJoin, first: 0) {\n        cappedCount\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment RequestRow on Request {\n    id\n    kind\n    user {\n      name\n      username\n      email\n    }\n    email\n    groupId\n    groupName\n    role\n    addOn\n    note\n    source\n    state\n    createdAt\n  }\n"): (typeof documents)["\n  fragment RequestRow on Request {\n    id\n    kind\n    user {\n      name\n      username\n      email\n    }\n    email\n    groupId\n    groupName\n    role\n    addOn\n    note\n    source\n    state\n    createdAt\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Requests($id: ID!, $addOn: String, $toJoin: Boolean!, $ids: [ID!], $after: String) {\n    group(id: $id) {\n      requests(addOn: $addOn, toJoin: $toJoin, ids: $ids, first: 25, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RequestRow\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Requests($id: ID!, $addOn: String, $toJoin: Boolean!, $ids: [ID!], $after: String) {\n    group(id: $id) {\n      requests(addOn: $addOn, toJoin: $toJoin, ids: $ids, first: 25, after: $after) {\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...RequestRow\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment OwnRequest on Request {\n    id\n    groupId\n    state\n    source\n    note\n  }\n"): (typeof documents)["\n  fragment OwnRequest on Request {\n    id\n    groupId\n    state\n    source\n    note\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  subscription OwnRequestChanges($requestId: ID!) {\n    viewerRequestChanged(requestId: $requestId) {\n      state\n    }\n  }\n"): (typeof documents)["\n  subscription OwnRequestChanges($requestId: ID!) {\n    viewerRequestChanged(requestId: $requestId) {\n      state\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation WithdrawRequest($input: WithdrawRequestInput!) {\n    withdrawRequest(input: $input) {\n      state\n    }\n  }\n"): (typeof documents)["\n  mutation WithdrawRequest($input: WithdrawRequestInput!) {\n    withdrawRequest(input: $input) {\n      state\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Directory on Scim {\n    baseUrl\n    userCount\n    roleMappings {\n      directoryGroup\n      role\n      pushed\n    }\n    tokens {\n      createdAt\n      owner {\n        id\n        name\n      }\n    }\n    calls {\n      at\n      method\n      path\n      status\n      error\n    }\n  }\n"): (typeof documents)["\n  fragment Directory on Scim {\n    baseUrl\n    userCount\n    roleMappings {\n      directoryGroup\n      role\n      pushed\n    }\n    tokens {\n      createdAt\n      owner {\n        id\n        name\n      }\n    }\n    calls {\n      at\n      method\n      path\n      status\n      error\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Directory($id: ID!) {\n    group(id: $id) {\n      scim {\n        ...Directory\n      }\n    }\n  }\n"): (typeof documents)["\n  query Directory($id: ID!) {\n    group(id: $id) {\n      scim {\n        ...Directory\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Domains($id: ID!) {\n    group(id: $id) {\n      domains\n      domainJoin\n      domainRole\n    }\n  }\n"): (typeof documents)["\n  query Domains($id: ID!) {\n    group(id: $id) {\n      domains\n      domainJoin\n      domainRole\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {\n    updateJoinPolicy(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {\n    updateJoinPolicy(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query JoinLinks($id: ID!) {\n    group(id: $id) {\n      joinLinks {\n        id\n        role\n        expiresOn\n        maxUses\n        uses\n        needsApproval\n        createdBy {\n          name\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query JoinLinks($id: ID!) {\n    group(id: $id) {\n      joinLinks {\n        id\n        role\n        expiresOn\n        maxUses\n        uses\n        needsApproval\n        createdBy {\n          name\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {\n    revokeJoinLink(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {\n    revokeJoinLink(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query LeftOut($id: ID!, $after: String) {\n    group(id: $id) {\n      scim {\n        leftOut(first: 10, after: $after) {\n          cappedCount\n          pageInfo {\n            ...Page\n          }\n          nodes {\n            userName\n            email\n          }\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query LeftOut($id: ID!, $after: String) {\n    group(id: $id) {\n      scim {\n        leftOut(first: 10, after: $after) {\n          cappedCount\n          pageInfo {\n            ...Page\n          }\n          nodes {\n            userName\n            email\n          }\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateJoinLink($input: CreateJoinLinkInput!) {\n    createJoinLink(input: $input) {\n      url\n    }\n  }\n"): (typeof documents)["\n  mutation CreateJoinLink($input: CreateJoinLinkInput!) {\n    createJoinLink(input: $input) {\n      url\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation MapDirectoryGroup($input: MapDirectoryGroupInput!) {\n    mapDirectoryGroup(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation MapDirectoryGroup($input: MapDirectoryGroupInput!) {\n    mapDirectoryGroup(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation CreateScimToken($input: ScimTokenInput!) {\n    createScimToken(input: $input) {\n      token\n      baseUrl\n    }\n  }\n"): (typeof documents)["\n  mutation CreateScimToken($input: ScimTokenInput!) {\n    createScimToken(input: $input) {\n      token\n      baseUrl\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation RevokeScimTokens($input: ScimTokenInput!) {\n    revokeScimTokens(input: $input) {\n      id\n    }\n  }\n"): (typeof documents)["\n  mutation RevokeScimTokens($input: ScimTokenInput!) {\n    revokeScimTokens(input: $input) {\n      id\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment SeatRow on Person {\n    user {\n      ...UserLabel\n    }\n    highestRole\n    suspended\n    eligible\n    seats {\n      addOn\n      state\n      lastUsedAt\n      reclaimAt\n    }\n  }\n"): (typeof documents)["\n  fragment SeatRow on Person {\n    user {\n      ...UserLabel\n    }\n    highestRole\n    suspended\n    eligible\n    seats {\n      addOn\n      state\n      lastUsedAt\n      reclaimAt\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query AddOnPeople(\n    $id: ID!\n    $addOn: String!\n    $seatState: SeatState\n    $search: String\n    $searching: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n    $wholeLine: Boolean! = false\n  ) {\n    group(id: $id) {\n      people(\n        addOn: $addOn\n        seatState: $seatState\n        search: $search\n        sort: $sort\n        userIds: $userIds\n        first: 25\n        after: $after\n      ) @skip(if: $wholeLine) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...SeatRow\n        }\n      }\n      addOnPurchase(addOn: $addOn) @include(if: $wholeLine) {\n        line(first: 25, after: $after) {\n          totalCount\n          cappedCount\n          pageInfo {\n            ...Page\n          }\n          nodes {\n            ...SeatRow\n          }\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query AddOnPeople(\n    $id: ID!\n    $addOn: String!\n    $seatState: SeatState\n    $search: String\n    $searching: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n    $wholeLine: Boolean! = false\n  ) {\n    group(id: $id) {\n      people(\n        addOn: $addOn\n        seatState: $seatState\n        search: $search\n        sort: $sort\n        userIds: $userIds\n        first: 25\n        after: $after\n      ) @skip(if: $wholeLine) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...SeatRow\n        }\n      }\n      addOnPurchase(addOn: $addOn) @include(if: $wholeLine) {\n        line(first: 25, after: $after) {\n          totalCount\n          cappedCount\n          pageInfo {\n            ...Page\n          }\n          nodes {\n            ...SeatRow\n          }\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment BillableRow on Person {\n    user {\n      ...UserLabel\n    }\n    highestRole\n    suspended\n    dormant\n    lastActiveAt\n    memberships {\n      role\n      source {\n        ...GroupLink\n      }\n    }\n  }\n"): (typeof documents)["\n  fragment BillableRow on Person {\n    user {\n      ...UserLabel\n    }\n    highestRole\n    suspended\n    dormant\n    lastActiveAt\n    memberships {\n      role\n      source {\n        ...GroupLink\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Billable(\n    $id: ID!\n    $search: String\n    $searching: Boolean!\n    $billable: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n  ) {\n    group(id: $id) {\n      people(billable: $billable, search: $search, sort: $sort, userIds: $userIds, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...BillableRow\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Billable(\n    $id: ID!\n    $search: String\n    $searching: Boolean!\n    $billable: Boolean!\n    $sort: PeopleSort!\n    $userIds: [ID!]\n    $after: String\n  ) {\n    group(id: $id) {\n      people(billable: $billable, search: $search, sort: $sort, userIds: $userIds, first: 25, after: $after) {\n        totalCount @skip(if: $searching)\n        cappedCount\n        pageInfo {\n          ...Page\n        }\n        nodes {\n          ...BillableRow\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UpdateAddOnPolicy($input: UpdateAddOnPolicyInput!) {\n    updateAddOnPolicy(input: $input) {\n      autoAssign\n    }\n  }\n"): (typeof documents)["\n  mutation UpdateAddOnPolicy($input: UpdateAddOnPolicyInput!) {\n    updateAddOnPolicy(input: $input) {\n      autoAssign\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query PolicyGroups($id: ID!, $addOn: String!) {\n    group(id: $id) {\n      addOnPurchase(addOn: $addOn) {\n        autoAssignGroups {\n          ...GroupLink\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query PolicyGroups($id: ID!, $addOn: String!) {\n    group(id: $id) {\n      addOnPurchase(addOn: $addOn) {\n        autoAssignGroups {\n          ...GroupLink\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Term($id: ID!) {\n    group(id: $id) {\n      seatHistory {\n        day\n        used\n        closing\n        purchased\n      }\n      peakEntry {\n        summary\n      }\n      plan {\n        pastTerms {\n          startsOn\n          endsOn\n          seats\n          peak\n          owed\n          settled\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query Term($id: ID!) {\n    group(id: $id) {\n      seatHistory {\n        day\n        used\n        closing\n        purchased\n      }\n      peakEntry {\n        summary\n      }\n      plan {\n        pastTerms {\n          startsOn\n          endsOn\n          seats\n          peak\n          owed\n          settled\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query StaffBilling($id: ID!) {\n    group(id: $id) {\n      billingProblem\n      plan {\n        pastTerms {\n          id\n          startsOn\n          endsOn\n          owed\n          settled\n        }\n      }\n    }\n  }\n"): (typeof documents)["\n  query StaffBilling($id: ID!) {\n    group(id: $id) {\n      billingProblem\n      plan {\n        pastTerms {\n          id\n          startsOn\n          endsOn\n          owed\n          settled\n        }\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation SettleOverage($input: SettleOverageInput!) {\n    settleOverage(input: $input) {\n      name\n    }\n  }\n"): (typeof documents)["\n  mutation SettleOverage($input: SettleOverageInput!) {\n    settleOverage(input: $input) {\n      name\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation TransferSeat($input: TransferSeatInput!) {\n    transferSeat(input: $input) {\n      assigned\n    }\n  }\n"): (typeof documents)["\n  mutation TransferSeat($input: TransferSeatInput!) {\n    transferSeat(input: $input) {\n      assigned\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query TransferCandidates($id: ID!, $addOn: String!, $search: String, $searching: Boolean!) {\n    group(id: $id) {\n      addOnPurchase(addOn: $addOn) @skip(if: $searching) {\n        line(first: 6) {\n          ...Candidates\n        }\n      }\n      waiting: people(addOn: $addOn, seatState: WAITING, search: $search, sort: JOINED_ASC, first: 6)\n        @include(if: $searching) {\n        ...Candidates\n      }\n      unassigned: people(addOn: $addOn, seatState: UNASSIGNED, search: $search, first: 50) {\n        ...Candidates\n      }\n      released: people(addOn: $addOn, seatState: RELEASED, search: $search, first: 50) {\n        ...Candidates\n      }\n    }\n  }\n"): (typeof documents)["\n  query TransferCandidates($id: ID!, $addOn: String!, $search: String, $searching: Boolean!) {\n    group(id: $id) {\n      addOnPurchase(addOn: $addOn) @skip(if: $searching) {\n        line(first: 6) {\n          ...Candidates\n        }\n      }\n      waiting: people(addOn: $addOn, seatState: WAITING, search: $search, sort: JOINED_ASC, first: 6)\n        @include(if: $searching) {\n        ...Candidates\n      }\n      unassigned: people(addOn: $addOn, seatState: UNASSIGNED, search: $search, first: 50) {\n        ...Candidates\n      }\n      released: people(addOn: $addOn, seatState: RELEASED, search: $search, first: 50) {\n        ...Candidates\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Candidates on PersonConnection {\n    pageInfo {\n      hasNextPage\n    }\n    nodes {\n      eligible\n      user {\n        id\n        name\n        username\n      }\n    }\n  }\n"): (typeof documents)["\n  fragment Candidates on PersonConnection {\n    pageInfo {\n      hasNextPage\n    }\n    nodes {\n      eligible\n      user {\n        id\n        name\n        username\n      }\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation AssignSeats($input: SeatsInput!) {\n    assignSeats(input: $input) {\n      assigned\n    }\n  }\n"): (typeof documents)["\n  mutation AssignSeats($input: SeatsInput!) {\n    assignSeats(input: $input) {\n      assigned\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  mutation UnassignSeats($input: SeatsInput!) {\n    unassignSeats(input: $input) {\n      assigned\n    }\n  }\n"): (typeof documents)["\n  mutation UnassignSeats($input: SeatsInput!) {\n    unassignSeats(input: $input) {\n      assigned\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  query Viewer {\n    viewer {\n      id\n      name\n      username\n      email\n    }\n    staff {\n      name\n      readOnly\n    }\n  }\n"): (typeof documents)["\n  query Viewer {\n    viewer {\n      id\n      name\n      username\n      email\n    }\n    staff {\n      name\n      readOnly\n    }\n  }\n"];
/**
 * The graphql function is used to parse GraphQL queries into a document that can be used by GraphQL clients.
 */
export function graphql(source: "\n  fragment Page on PageInfo {\n    hasNextPage\n    endCursor\n  }\n"): (typeof documents)["\n  fragment Page on PageInfo {\n    hasNextPage\n    endCursor\n  }\n"];

export function graphql(source: string) {
  return (documents as any)[source] ?? {};
}

export type DocumentType<TDocumentNode extends DocumentNode<any, any>> = TDocumentNode extends DocumentNode<  infer TType,  any>  ? TType  : never;