import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{$ as u,An as ce,At as k,Bt as i,C as a,Ct as o,D as s,Dt as c,E as l,Er as t,Et as d,F,G,Gt as m,Ht as h,In as g,Jn as _,Jt as v,Kn as y,Kr as b,L as ee,Ln as x,Lt as te,M as ne,Mn as re,Mt as ie,N as ae,Nt as S,O,On as w,P as oe,Pt as se,Q as n,Qr as T,Qt as le,R as ue,Rn as de,S as et,Sn as to,Sr as ea,St as la,T as nr,Tr as E,Tt as D,U as nn,Ut as C,W as na,Xn as st,Yn as un,Yr as r,Yt as ua,Z,Zn as ro,_ as eo,_n as j,_t as M,a as en,an,at,b as rn,bn as tn,br as ta,bt as sn,c as cn,ci,cr as N,ct,d as dn,di,dt,ei,er as P,fn as rr,g as ir,gn as ar,gt as or,hi as da,hn as cr,ht as oi,i as ur,in as dr,it,j as ti,jn as f,jr as I,jt as L,kr as ni,l as ca,li,ln,lr,lt,m as ai,mi as ii,mn as ui,mt as R,n as er,nt,on,ot,p as ra,pi as ia,pn as aa,pr as z,pt as oa,qn as B,qt as sa,ri,rt,si,sr,st as V,tr,tt,u as no,ut,vi as io,vt as ao,wr as H,wt as U,x as oo,xn as W,xr as so,xt as co,y as lo,yn as p,yr as uo,yt as K,zn as es,zt as ts}from"./InvitationsTab-Ba4e1sPp.js";import{F as ns,L as rs,d as is,i as as,r as os,s as ss,t as cs,u as ls}from"./session-BgX6tnd6.js";var[us,ds]=da(`Accordion component was not found in the tree`),[ec,tc]=da(`Accordion.Item component was not found in the tree`),nc={root:`m_9bdbb667`,panel:`m_df78851f`,content:`m_4ba554d4`,itemTitle:`m_8fa820a0`,control:`m_4ba585b8`,"control--default":`m_6939a5e9`,"control--contained":`m_4271d21b`,label:`m_df3ffa0f`,chevron:`m_3f35ae96`,icon:`m_9bd771fe`,item:`m_9bd7b098`,"item--default":`m_fe19b709`,"item--contained":`m_1f921b3b`,"item--filled":`m_2cdf939a`,"item--separated":`m_9f59b069`},q=ns(),rc=E(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,chevron:o,icon:s,onClick:c,onKeyDown:l,children:u,disabled:d,mod:F,...G}=I(`AccordionControl`,null,e),{value:m}=tc(),h=ds(),g=h.isItemActive(m),_=typeof h.order==`number`,v=`h${h.order}`,y=q.jsxs(ta,{...h.getStyles(`control`,{className:n,classNames:t,style:r,styles:i,variant:h.variant}),unstyled:h.unstyled,mod:[`accordion-control`,{active:g,"chevron-position":h.chevronPosition,disabled:d},F],onClick:e=>{c?.(e),h.onChange(m)},type:`button`,disabled:d,"aria-expanded":g,"aria-controls":h.getRegionId(m),id:h.getControlId(m),onKeyDown:ia({siblingSelector:`[data-accordion-control]`,parentSelector:`[data-accordion]`,activateOnFocus:!1,loop:h.loop,orientation:`vertical`,onKeyDown:l}),...G,children:[q.jsx(H,{component:`span`,mod:{rotate:!h.disableChevronRotation&&g,position:h.chevronPosition},...h.getStyles(`chevron`,{classNames:t,styles:i}),children:o||h.chevron}),q.jsx(`span`,{...h.getStyles(`label`,{classNames:t,styles:i}),children:u}),s&&q.jsx(H,{component:`span`,mod:{"chevron-position":h.chevronPosition},...h.getStyles(`icon`,{classNames:t,styles:i}),children:s})]});return _?q.jsx(v,{...h.getStyles(`itemTitle`,{classNames:t,styles:i}),children:y}):y});rc.displayName=`@mantine/core/AccordionControl`,rc.classes=nc;var ic=E(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,value:o,mod:s,...c}=I(`AccordionItem`,null,e),l=ds();return q.jsx(ec,{value:{value:o},children:q.jsx(H,{mod:[{active:l.isItemActive(o)},s],...l.getStyles(`item`,{className:n,classNames:t,styles:i,style:r,variant:l.variant}),...c})})});ic.displayName=`@mantine/core/AccordionItem`,ic.classes=nc;var ac=E(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,children:o,keepMounted:s,keepMountedMode:c,...l}=I(`AccordionPanel`,null,e),{value:u}=tc(),d=ds();return q.jsx(ea,{...d.getStyles(`panel`,{className:n,classNames:t,style:r,styles:i}),expanded:d.isItemActive(u),transitionDuration:d.transitionDuration??200,role:`region`,id:d.getRegionId(u),"aria-labelledby":d.getControlId(u),keepMounted:s??d.keepMounted,keepMountedMode:c??d.keepMountedMode,...l,children:q.jsx(`div`,{...d.getStyles(`content`,{classNames:t,styles:i}),children:o})})});ac.displayName=`@mantine/core/AccordionPanel`,ac.classes=nc;var oc={multiple:!1,loop:!0,disableChevronRotation:!1,disableCollapse:!1,chevronPosition:`right`,variant:`default`,chevronSize:`auto`,chevronIconSize:16,keepMountedMode:`activity`},sc=r((e,{transitionDuration:t,chevronSize:n,radius:r})=>({root:{"--accordion-transition-duration":t===void 0?void 0:`${t}ms`,"--accordion-chevron-size":n===void 0?void 0:io(n),"--accordion-radius":r===void 0?void 0:li(r)}})),J=t(e=>{let t=I(`Accordion`,oc,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,multiple:l,value:u,defaultValue:d,onChange:F,id:G,loop:m,transitionDuration:h,disableChevronRotation:g,disableCollapse:_,chevronPosition:v,chevronSize:y,order:b,chevron:ee,variant:x,radius:te,chevronIconSize:ne,attributes:re,keepMounted:ie,keepMountedMode:ae,...S}=t,O=ri(G),[w,oe]=ei({value:u,defaultValue:d,finalValue:l?[]:null,onChange:F}),se=e=>Array.isArray(w)?w.includes(e):e===w,ce=e=>{if(!Array.isArray(w)&&_&&e===w)return;let t=Array.isArray(w)?w.includes(e)?w.filter(t=>t!==e):[...w,e]:e===w?null:e;oe(t)},T=ni({name:`Accordion`,classes:nc,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:re,vars:s,varsResolver:sc});return q.jsx(us,{value:{isItemActive:se,onChange:ce,getControlId:ii(`${O}-control`,`Accordion.Item component was rendered with invalid value or without value`),getRegionId:ii(`${O}-panel`,`Accordion.Item component was rendered with invalid value or without value`),chevron:ee===null?null:ee||q.jsx(lr,{size:ne}),transitionDuration:h,disableChevronRotation:g,chevronPosition:v,order:b,loop:m,getStyles:T,variant:x,unstyled:o,keepMounted:ie,keepMountedMode:ae},children:q.jsx(H,{...T(`root`),id:O,...S,variant:x,"data-accordion":!0,children:c})})});J.classes=nc,J.varsResolver=sc,J.displayName=`@mantine/core/Accordion`,J.Item=ic,J.Panel=ac,J.Control=rc,J.Chevron=lr;var cc={root:`m_b183c0a2`},lc=r((e,{color:t})=>({root:{"--code-bg":t?b(t,e):void 0}})),uc=E(e=>{let t=I(`Code`,null,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,color:c,block:l,mod:u,attributes:d,...F}=t,G=ni({name:`Code`,props:t,classes:cc,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:d,vars:s,varsResolver:lc});return q.jsx(H,{component:l?`pre`:`code`,mod:[{block:l},u],...G(`root`),...F,dir:`ltr`})});uc.classes=cc,uc.varsResolver=lc,uc.displayName=`@mantine/core/Code`;var[dc,el]=da(`List component was not found in tree`),tl={root:`m_abbac491`,item:`m_abb6bec2`,itemWrapper:`m_75cd9f71`,itemIcon:`m_60f83e5b`},nl=E(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,icon:o,children:s,mod:c,...l}=I(`ListItem`,null,e),u=el(),d=o||u.icon,F={classNames:t,styles:i};return q.jsx(H,{...u.getStyles(`item`,{...F,className:n,style:r}),component:`li`,mod:[{"with-icon":!!d,centered:u.center},c],...l,children:q.jsxs(`div`,{...u.getStyles(`itemWrapper`,F),children:[d&&q.jsx(`span`,{...u.getStyles(`itemIcon`,F),children:d}),q.jsx(`span`,{...u.getStyles(`itemLabel`,F),children:s})]})})});nl.classes=tl,nl.displayName=`@mantine/core/ListItem`;var rl={type:`unordered`},il=r((e,{size:t,spacing:n})=>({root:{"--list-fz":si(t),"--list-lh":ci(t),"--list-spacing":di(n)}})),Y=E(e=>{let t=I(`List`,rl,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,type:l,withPadding:u,icon:d,spacing:F,center:G,listStyleType:m,mod:h,attributes:g,..._}=t,v=ni({name:`List`,classes:tl,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:g,vars:s,varsResolver:il});return q.jsx(dc,{value:{center:G,icon:d,getStyles:v},children:q.jsx(H,{...v(`root`,{style:{listStyleType:m}}),component:l===`unordered`?`ul`:`ol`,mod:[{"with-padding":u,type:d?`none`:m},h],..._,children:c})})});Y.classes=tl,Y.varsResolver=il,Y.displayName=`@mantine/core/List`,Y.Item=nl;var[al,ol]=da(`Table component was not found in the tree`),sl={table:`m_b23fa0ef`,th:`m_4e7aa4f3`,tr:`m_4e7aa4fd`,td:`m_4e7aa4ef`,tbody:`m_b2404537`,thead:`m_b242d975`,caption:`m_9e5a3ac7`,scrollContainer:`m_a100c15`,scrollContainerInner:`m_62259741`};function X(e,t){let n=`Table${e.charAt(0).toUpperCase()}${e.slice(1)}`,r=E(r=>{let i=I(n,{},r),{classNames:a,className:o,style:s,styles:c,...l}=i,u=ol();return q.jsx(H,{component:e,...function(e,t){if(!t)return;let n={};return t.columnBorder&&e.withColumnBorders&&(n[`data-with-column-border`]=!0),t.rowBorder&&e.withRowBorders&&(n[`data-with-row-border`]=!0),t.striped&&e.striped&&(n[`data-striped`]=e.striped),t.highlightOnHover&&e.highlightOnHover&&(n[`data-hover`]=!0),t.captionSide&&e.captionSide&&(n[`data-side`]=e.captionSide),t.stickyHeader&&e.stickyHeader&&(n[`data-sticky`]=!0),n}(u,t),...u.getStyles(e,{className:o,classNames:a,style:s,styles:c,props:i}),...l})});return r.displayName=`@mantine/core/${n}`,r.classes=sl,r}var cl=X(`th`,{columnBorder:!0}),ll=X(`td`,{columnBorder:!0}),ul=X(`tr`,{rowBorder:!0,striped:!0,highlightOnHover:!0}),dl=X(`thead`,{stickyHeader:!0}),eu=X(`tbody`),tu=X(`tfoot`),nu=X(`caption`,{captionSide:!0}),ru={type:`scrollarea`},iu=r((e,{minWidth:t,maxHeight:n,type:r})=>({scrollContainer:{"--table-min-width":io(t),"--table-max-height":io(n),"--table-overflow":r===`native`?`auto`:void 0}})),au=E(e=>{let t=I(`TableScrollContainer`,ru,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,minWidth:l,maxHeight:u,type:d,scrollAreaProps:F,attributes:G,...m}=t,h=ni({name:`TableScrollContainer`,classes:sl,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:G,vars:s,varsResolver:iu,rootSelector:`scrollContainer`});return q.jsx(H,{component:d===`scrollarea`?so:`div`,...d===`scrollarea`?u?{offsetScrollbars:`xy`,...F}:{offsetScrollbars:`x`,...F}:{},...h(`scrollContainer`),...m,children:q.jsx(`div`,{...h(`scrollContainerInner`),children:c})})});function ou({data:e}){return q.jsxs(q.Fragment,{children:[e.caption&&q.jsx(nu,{children:e.caption}),e.head&&q.jsx(dl,{children:q.jsx(ul,{children:e.head.map((e,t)=>q.jsx(cl,{children:e},t))})}),e.body&&q.jsx(eu,{children:e.body.map((e,t)=>q.jsx(ul,{children:e.map((e,t)=>q.jsx(ll,{children:e},t))},t))}),e.foot&&q.jsx(tu,{children:q.jsx(ul,{children:e.foot.map((e,t)=>q.jsx(cl,{children:e},t))})})]})}au.classes=sl,au.varsResolver=iu,au.displayName=`@mantine/core/TableScrollContainer`,ou.displayName=`@mantine/core/TableDataRenderer`;var A=e(rs(),1),su={withRowBorders:!0,verticalSpacing:7},cu=r((e,{layout:t,captionSide:n,horizontalSpacing:r,verticalSpacing:i,borderColor:a,stripedColor:o,highlightOnHoverColor:s,striped:c,highlightOnHover:l,stickyHeaderOffset:u,stickyHeader:d})=>({table:{"--table-layout":t,"--table-caption-side":n,"--table-horizontal-spacing":di(r),"--table-vertical-spacing":di(i),"--table-border-color":a?b(a,e):void 0,"--table-striped-color":c&&o?b(o,e):void 0,"--table-highlight-on-hover-color":l&&s?b(s,e):void 0,"--table-sticky-header-offset":d?io(u):void 0}})),Q=E(e=>{let t=I(`Table`,su,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,horizontalSpacing:c,verticalSpacing:l,captionSide:u,stripedColor:d,highlightOnHoverColor:F,striped:G,highlightOnHover:m,withColumnBorders:h,withRowBorders:g,withTableBorder:_,borderColor:v,layout:y,data:b,children:ee,stickyHeader:x,stickyHeaderOffset:te,mod:ne,tabularNums:re,attributes:ie,...ae}=t,S=ni({name:`Table`,props:t,className:r,style:i,classes:sl,classNames:n,styles:a,unstyled:o,attributes:ie,rootSelector:`table`,vars:s,varsResolver:cu,stable:!0}),O=G===!0?`odd`:G||void 0,w=u||`bottom`,oe=A.useMemo(()=>({getStyles:S,stickyHeader:x,striped:O,highlightOnHover:m,withColumnBorders:h,withRowBorders:g,captionSide:w}),[S,x,O,m,h,g,w]);return q.jsx(al,{value:oe,children:q.jsx(H,{component:`table`,mod:[{withTableBorder:_,tabularNums:re},ne],...S(`table`),...ae,children:ee||!!b&&q.jsx(ou,{data:b})})})});Q.classes=sl,Q.varsResolver=cu,Q.displayName=`@mantine/core/Table`,Q.Td=ll,Q.Th=cl,Q.Tr=ul,Q.Thead=dl,Q.Tbody=eu,Q.Tfoot=tu,Q.Caption=nu,Q.ScrollContainer=au,Q.DataRenderer=ou;var lu={name:`braces`,size:24,node:[[`path`,{d:`M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1`,key:`ezmyqa`}],[`path`,{d:`M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1`,key:`e1hn23`}]],aliases:[`curly-braces`]};lu.node;var uu=j(lu),du={name:`building-complex`,size:24,node:[[`path`,{d:`M10 12h4`,key:`a56b0p`}],[`path`,{d:`M10 8h4`,key:`1sr2af`}],[`path`,{d:`M14 21v-3a2 2 0 0 0-4 0v3`,key:`1rgiei`}],[`path`,{d:`M6 10H4a2 2 0 0 0-2 2v7a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2V9a2 2 0 0 0-2-2h-2`,key:`secmi2`}],[`path`,{d:`M6 21V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v16`,key:`16ra0t`}]],aliases:[`building-2`]};du.node;var ed=j(du),td={name:`door-open`,size:24,node:[[`path`,{d:`M10 21H2`,key:`1sthdo`}],[`path`,{d:`M10 3H7a2 2 0 0 0-2 2v16`,key:`1mrndh`}],[`path`,{d:`M14 12h.01`,key:`1jfl7z`}],[`path`,{d:`M19 21V5a2 2 0 0 0-1.675-1.974l-6.163-1.013A1 1 0 0 0 10 3v18a1 1 0 0 0 1.124.992z`,key:`17movp`}],[`path`,{d:`M22 21h-3`,key:`1ec3tr`}]]};td.node;var nd=j(td),rd={name:`hourglass`,size:24,node:[[`path`,{d:`M5 22h14`,key:`ehvnwv`}],[`path`,{d:`M5 2h14`,key:`pdyrp9`}],[`path`,{d:`M17 22v-4.172a2 2 0 0 0-.586-1.414L12 12l-4.414 4.414A2 2 0 0 0 7 17.828V22`,key:`1d314k`}],[`path`,{d:`M7 2v4.172a2 2 0 0 0 .586 1.414L12 12l4.414-4.414A2 2 0 0 0 17 6.172V2`,key:`1vvvr6`}]]};rd.node;var id=j(rd),ad={name:`link-horizontal-off`,size:24,node:[[`path`,{d:`M9 17H7A5 5 0 0 1 7 7`,key:`10o201`}],[`path`,{d:`M15 7h2a5 5 0 0 1 4 8`,key:`1d3206`}],[`line`,{x1:`8`,x2:`12`,y1:`12`,y2:`12`,key:`rvw6j4`}],[`line`,{x1:`2`,x2:`22`,y1:`2`,y2:`22`,key:`a6p6uj`}]],aliases:[`link-2-off`]};ad.node;var od=j(ad),sd={name:`mail-open`,size:24,node:[[`path`,{d:`M21.2 8.4c.5.38.8.97.8 1.6v10a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V10a2 2 0 0 1 .8-1.6l8-6a2 2 0 0 1 2.4 0z`,key:`1otn1a`}],[`path`,{d:`m22 10-8.97 5.7a1.94 1.94 0 0 1-2.06 0L2 10`,key:`1qfld7`}]]};sd.node;var cd=j(sd),ld={name:`user-x`,size:24,node:[[`path`,{d:`M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2`,key:`1yyitq`}],[`circle`,{cx:`9`,cy:`7`,r:`4`,key:`nufk8`}],[`line`,{x1:`17`,x2:`22`,y1:`8`,y2:`13`,key:`3nzzx3`}],[`line`,{x1:`22`,x2:`17`,y1:`8`,y2:`13`,key:`1swrse`}]]};ld.node;var ud=j(ld),dd=n(`
  query FailingJobs($first: Int!) {
    failedJobs(first: $first) {
      groupId
      kind
      attempts
      error
      nextAttemptAt
    }
  }
`),ef=n(`
  query JobCustomer($id: ID!) {
    group(id: $id) {
      name
      fullPath
    }
  }
`),tf=n(`
  mutation RetryJob($input: RetryJobInput!) {
    retryJob(input: $input)
  }
`),nf={SETTLE_SEATS:`Handing out seats`,RESET_CALLOUTS:`Resetting banners`,SEND_MAIL:`Sending mail`,DELIVER_WEBHOOKS:`Delivering webhooks`,PRUNE_EVENTS:`Clearing old activity`,SYNC_STRIPE:`Updating Stripe`,SCAN_STRIPE:`Reading Stripe’s subscriptions`},rf=5;function af(){let e=p(dd,{first:6}).data?.failedJobs??[];if(is(3e3,e.length>0),e.length===0)return null;let t=e.length>rf?` These ${rf} have failed most often, and there are more.`:``;return q.jsx(R,{title:`Failing jobs`,about:`Each is tried again by itself, after growing pauses.${t}`,children:e.slice(0,rf).map(e=>q.jsx(of,{job:e},`${e.kind} ${e.groupId}`))})}function of({job:{groupId:e,kind:t,attempts:n,error:r,nextAttemptAt:i}}){let a=p(ef,{id:e}).data?.group,o=nn(),s=async()=>{let{retryJob:n}=await f(tf,{input:{groupId:e,kind:t}});ot(n?`The job will run again now.`:`That job is no longer failing.`)};return q.jsxs(z,{justify:`space-between`,wrap:`nowrap`,children:[q.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[q.jsxs(N,{fw:550,children:[nf[t],e&&` for `,a?q.jsx(ua,{href:dr(a),children:a.name}):e]}),q.jsx(N,{size:`sm`,c:`var(--bad)`,children:r}),q.jsxs(co,{children:[`Failed `,k(n,`time`),`. Next attempt: `,te(i)]})]}),!o&&q.jsx(v,{flex:`none`,onClick:()=>V(s()),children:`Retry`})]})}function sf({group:e,href:t}){return q.jsxs(z,{gap:`sm`,wrap:`nowrap`,children:[q.jsx(sn,{name:e.name,square:!0}),q.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[q.jsx(sr,{component:to,href:t,fw:550,c:`inherit`,children:q.jsx(`bdi`,{children:e.name})}),q.jsx(co,{children:e.fullPath})]})]})}var cf=n(`
  query MatchingPeople($search: String!, $first: Int!) {
    users(search: $search, first: $first) {
      id
      name
      username
      email
    }
  }
`),lf=8;function uf({search:e}){let{data:t,stale:n}=p(cf,{search:e,first:9});if(!t?.users.length)return null;let r=t.users.length>lf?` These are the first ${lf}: type more to narrow them.`:``;return q.jsx(R,{title:`People`,about:`A record has every membership and seat check.${r}`,children:q.jsx(`div`,{inert:n,children:t.users.slice(0,lf).map(e=>q.jsx(st,{component:to,href:l(e),label:q.jsx(`b`,{children:e.name}),description:[e.username,e.email].filter(Boolean).join(` · `),leftSection:q.jsx(sn,{name:e.name}),rightSection:q.jsx(cr,{size:16})},e.id))})})}n(`
  fragment CustomerRow on Group {
    id
    name
    fullPath
    plan {
      name
      active
      trialEndsOn
    }
    seatUsage {
      used
      purchased
      owed
    }
    addOnPurchases {
      waiting
    }
  }
`);var df=n(`
  query Customers($search: String, $filter: CustomerFilter, $after: String) {
    customers(search: $search, filter: $filter, first: 25, after: $after) {
      cappedCount
      pageInfo {
        ...Page
      }
      nodes {
        ...CustomerRow
      }
    }
  }
`),ep={OVER_LIMIT:`Over the limit`,OWING:`Owing`,TRIAL_ENDING:`Trial ending in 14 days`,UNSETTLED:`Owing for an ended term`,BILLING_PROBLEM:`Billing problem`};function tp({plan:e}){return e?q.jsxs(z,{gap:6,children:[e.name,!e.active&&q.jsx(D,{tone:`bad`,children:`Inactive`}),e.active&&e.trialEndsOn&&q.jsxs(D,{tone:`info`,children:[`Trial ends `,L(e.trialEndsOn)]})]}):q.jsx(U,{children:`No plan`})}var np=(e=0)=>e>0?q.jsx(D,{tone:`warn`,children:ts(e)}):q.jsx(U,{children:`0`}),rp=[{title:`Customer`,cell:e=>q.jsx(sf,{group:e,href:dr(e)})},{title:`Plan`,cell:({plan:e})=>q.jsx(tp,{plan:e})},{title:`Used`,cell:({seatUsage:e})=>ts(e?.used??0)},{title:`Bought`,cell:({seatUsage:e})=>e?.purchased==null?q.jsx(U,{children:`None`}):ts(e.purchased)},{title:`Owed`,cell:({seatUsage:e})=>np(e?.owed)},{title:`Waiting`,cell:({addOnPurchases:e})=>np(e?.reduce((e,{waiting:t})=>e+t,0))}];function ip(){let{search:e,after:t,paging:n}=rn(),r={search:e,filter:ee(`filter`,ep)},i=p(df,{...r,after:t}),o=q.jsxs(q.Fragment,{children:[q.jsx(F,{label:`Search by customer, person or address`}),q.jsx(oe,{param:`filter`,label:`Filter customers`,unset:`All customers`,choices:ep}),q.jsx(ae,{path:a,list:r})]}),s=e||r.filter?q.jsx(lo,{}):q.jsx(or,{icon:ed,title:`No customers yet`,children:`They appear here once your application has created or imported them.`});return q.jsx(nt,{children:q.jsxs(oi,{width:1080,children:[q.jsx(ao,{title:`Customers`,about:`Open a customer to see their pages, or search for a person.`}),q.jsx(af,{}),q.jsx(en,{label:`Customers`,answer:i,connection:i.data?.customers,paging:n,counts:[`customer`],toolbar:o,empty:s,identify:e=>e,columns:rp}),e&&q.jsx(uf,{search:e})]})})}n(`
  fragment RecordInvitation on Invitation {
    ...InvitationRow
    group {
      name
      fullPath
    }
  }
`);var ap=n(`
  query RecordInvitations($id: ID!, $after: String) {
    userRecord(id: $id) {
      invitations(first: 10, after: $after) {
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...RecordInvitation
        }
      }
    }
  }
`),op=[{title:`Invited to`,cell:({group:e,mailError:t})=>q.jsxs(q.Fragment,{children:[q.jsx(sf,{group:e,href:`${le(e)}?tab=invitations`}),q.jsx(er,{error:t})]})},{title:`Role`,cell:({role:e})=>C(e)},{title:`Invited by`,cell:({invitedBy:e})=>e?.name??q.jsx(U,{children:`The application`})},{title:`Link expires`,cell:({expiresAt:e})=>L(e)}];function sp({id:e}){let t=oo(),n=p(ap,{id:e,after:t.after||null}),r=n.data?.userRecord?.invitations;return r?.cappedCount?q.jsxs(q.Fragment,{children:[q.jsx(y,{order:2,children:`Pending invitations`}),q.jsx(en,{label:`Pending invitations`,answer:n,connection:r,paging:t,counts:[`invitation`],empty:null,identify:({id:e,group:t})=>({id:e,name:t.fullPath}),columns:op})]}):null}var cp=n(`
  query StaffSeatCheck($groupId: ID!, $userId: ID!, $addOn: String) {
    seatCheck(groupId: $groupId, userId: $userId, addOn: $addOn) {
      allowed
      reason
    }
  }
`);function lp({label:e,groupId:t,userId:n,seat:r}){let{data:i,error:a}=p(cp,{groupId:t,userId:n,addOn:r?.addOn}),o=i?.seatCheck;return q.jsxs(q.Fragment,{children:[q.jsx(`dt`,{children:e}),q.jsx(`dd`,{children:o&&q.jsx(D,{tone:o.allowed?`good`:`bad`,children:o.allowed?`Allowed`:`Refused`})}),q.jsx(`dd`,{children:o?function(e,t){return{OK:t?`They hold a seat, and the purchase is active.`:`They are a member, and the plan is active.`,NOT_A_MEMBER:`Their membership has ended.`,SUSPENDED:`They are suspended.`,NO_PURCHASE:t?`The customer hasn’t bought it.`:`The customer has no plan.`,PURCHASE_INACTIVE:t?`The purchase has expired, or hasn’t started.`:`The plan is cancelled, or its trial has ended.`,WAITING:`Every seat is taken, and they are on the waiting list.`,NO_SEAT:t===`RELEASED`?`Their seat was taken away, by hand or for lack of use.`:`They haven’t been given a seat.`}[e]}(o.reason,r?.state):a&&x(a)})]})}function up({membership:e,userId:t}){let{root:n}=e.source,r={groupId:n.id,userId:t};return q.jsxs(`div`,{role:`group`,"aria-label":n.name,children:[q.jsx(N,{mb:`xs`,children:q.jsx(sr,{component:to,href:dr(n),fw:620,underline:`always`,c:`inherit`,children:n.name})}),q.jsxs(`dl`,{className:et.checks,children:[q.jsx(lp,{label:n.plan?`${n.plan.name} plan`:`Plan`,...r}),e.seats.map(e=>q.jsx(lp,{label:n.addOnPurchases?.find(({addOn:t})=>t===e.addOn)?.name??e.addOn,seat:e,...r},e.addOn))]})]})}n(`
  fragment RecordMembership on Member {
    role
    joinedAt
    expiresOn
    billable
    suspended
    seats {
      addOn
      state
    }
    source {
      ...GroupLink
      root {
        ...GroupLink
        plan {
          name
        }
        addOnPurchases {
          addOn
          name
        }
      }
    }
  }
`);var dp=n(`
  query UserRecord($id: ID!, $after: String) {
    userRecord(id: $id) {
      user {
        id
        name
        username
        email
        bot
      }
      memberships(first: 10, after: $after) {
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...RecordMembership
        }
      }
    }
  }
`),em=[{title:`Member of`,cell:({source:e,suspended:t})=>q.jsxs(q.Fragment,{children:[q.jsx(sf,{group:e,href:le(e)}),t&&q.jsx(D,{tone:`bad`,children:`Suspended`})]})},{title:`Role`,cell:({role:e})=>C(e)},{title:`Plan seat`,cell:({billable:e})=>e?`Takes one`:q.jsx(U,{children:`Takes none`})},{title:`Joined`,cell:({joinedAt:e})=>L(e)},{title:`Expires`,cell:({expiresOn:e})=>c(e)}];function tm(){let[e]=ue(`id`);return e?q.jsx(rm,{id:e},e):q.jsx(nm,{})}function nm(){return q.jsx(M,{icon:ud,title:`No such person`,children:`They may have been deleted. Search for them on the Customers page.`})}function rm({id:e}){let{after:t,paging:n}=rn(),r=p(dp,{id:e,after:t});if(!r.data||r.error&&!r.data.userRecord)return q.jsx(oa,{error:r.error});if(!r.data.userRecord)return q.jsx(nm,{});let{user:i,memberships:a}=r.data.userRecord,o=new Map(a.nodes.map(e=>[e.source.root.id,e])),s=q.jsx(P,{component:`a`,href:nr(i),download:!0,variant:`default`,leftSection:q.jsx(ui,{size:16}),children:`Download their data`}),c=[i.username,i.email??`No address`,`Id ${i.id}`,i.bot&&`Bot`];return q.jsx(nt,{children:q.jsxs(oi,{width:1080,children:[q.jsx(ao,{title:i.name,about:c.filter(Boolean).join(` · `),actions:s}),q.jsx(y,{order:2,children:`Memberships`}),q.jsx(en,{label:`Memberships`,answer:r,connection:a,paging:n,counts:[`membership`],empty:q.jsx(or,{icon:an,title:`Not a member of anything`,children:`Every seat check refuses them.`}),identify:({source:e})=>e,columns:em}),o.size>0&&q.jsx(R,{title:`Seat checks`,about:`What your application is told now, for the customers listed above.`,children:[...o].map(([e,t])=>q.jsx(up,{membership:t,userId:i.id},e))}),q.jsx(sp,{id:e})]})})}var im=n(`
  mutation SetPlan($input: SetPlanInput!) {
    setPlan(input: $input) {
      seats
    }
  }
`),am=n(`
  mutation CancelPlan($groupId: ID!) {
    cancelPlan(input: { groupId: $groupId }) {
      active
    }
  }
`),om=n(`
  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {
    purchaseAddOn(input: $input) {
      quantity
    }
  }
`),$={people:`_people_1q9o0_1`,halves:`_halves_1q9o0_5`,fields:`_fields_1q9o0_8`,person:`_person_1q9o0_14`,steps:`_steps_1q9o0_25`,mail:`_mail_1q9o0_41`},sm=n(`
  query Everyone($id: ID!) {
    group(id: $id) {
      people(sort: JOINED_ASC, first: 500) {
        nodes {
          lastActiveAt
          user {
            id
          }
        }
      }
    }
  }
`),cm=n(`
  mutation RecordUse($input: RecordUseInput!) {
    recordUse(input: $input)
  }
`),lm=28;async function um(e,t){return ce(await e.query(sm,{id:t})).group?.people?.nodes??[]}async function dm(e,t,n){let r=await um(e,t),i=r.filter(({lastActiveAt:e},t)=>n&&!e&&t>1&&t%2==0),a=new Date(Date.now()-56*ie).toISOString(),o=(n,r)=>f(cm,{input:{groupId:t,userIds:n.map(({user:e})=>e.id),at:r}},e);await o(i,a),await o(r.filter(e=>!i.includes(e)))}function eh({account:{id:e,plan:t,seatUsage:n}}){let r=es(),i=n=>f(im,{input:{groupId:e,name:t?.name??`Premium`,seats:t?.seats??10,...n}},r),a={trialEndsOn:null,dormantAfterDays:null},o=(n?.used??0)+(n?.reserved??0)+3,s={...a,seatControl:`BLOCK_OVERAGES`,seats:o},c={...a,seatControl:`FOLLOW_USE`,seats:1},l=(t,n,i)=>f(om,{input:{groupId:e,addOn:t,name:n,quantity:i,family:`seat`}},r),u={"Prepaid cap":()=>i(s),"Pay as you grow":()=>i(c),"Only active people":()=>i({...c,dormantAfterDays:lm}).then(()=>dm(r,e,!0)),"14-day trial":()=>i({...s,trialEndsOn:S(14)}),"Seat types":()=>l(`viewer`,`Viewer`,100).then(()=>l(`editor`,`Editor`,3))},d=(e,t,n)=>q.jsx(P,{size:`xs`,variant:`subtle`,onClick:()=>V(t(),n),children:e});return q.jsxs(z,{gap:6,role:`group`,"aria-label":`Pricing models`,children:[q.jsx(N,{fw:550,mr:6,children:`Play a model`}),Object.entries(u).map(([e,t])=>q.jsx(v,{onClick:()=>V(t(),`Now playing: ${e}.`),children:e},e)),t?.trialEndsOn&&t.active&&d(`End trial`,()=>i({trialEndsOn:S(0)}),`Ended the trial.`),t?.trialEndsOn&&d(`Convert trial`,()=>i({trialEndsOn:null}),`The plan is paid for.`),t?.dormantAfterDays&&d(`Everyone uses it`,()=>dm(r,e,!1),`Recorded a use by everyone.`)]})}n(`
  fragment Account on Group {
    id
    plan {
      name
      seats
      seatControl
      trialEndsOn
      dormantAfterDays
      selfServe
      active
    }
    seatUsage {
      used
      reserved
    }
    addOnPurchases {
      name
      quantity
      assigned
    }
  }
`);var th=n(`
  query Accounts {
    groups(first: 100) {
      nodes {
        fullPath
        ...Account
      }
    }
  }
`);function nh(){let{data:e,error:t}=p(th,{}),[n,r]=T(`flightjs`),i=e?.groups.nodes??[],a=i.find(({id:e})=>e===n)??i[0],o=q.jsx(ro,{"aria-label":`Group`,w:220,value:a?.id,onChange:r,data:i.map(({id:e,fullPath:t})=>({value:e,label:t}))});return q.jsxs(R,{title:`Billing`,about:`Each button makes the call that a billing system would.`,actions:o,children:[!e&&q.jsx(K,{error:t}),a&&q.jsx(eh,{account:a}),a&&q.jsxs(`div`,{className:`columns ${$.halves}`,children:[q.jsx(ih,{account:a}),q.jsx(ah,{account:a})]},a.id)]})}function rh({title:e,state:t,onSubmit:n,children:r}){return q.jsx(uo,{component:sa,"aria-label":e,p:`md`,onSubmit:n,children:q.jsxs(_,{h:`100%`,children:[q.jsxs(`div`,{children:[q.jsx(y,{order:3,children:e}),q.jsx(N,{c:`dimmed`,children:t})]}),r]})})}function ih({account:{id:e,plan:t,seatUsage:n}}){let r=es(),{values:i,edit:a,reset:o}=ti({name:t?.name??`Premium`,seats:t?.seats??10,seatControl:t?.seatControl??`BLOCK_OVERAGES`,selfServe:t?.selfServe??!0}),{used:s,reserved:c}=n??{used:0,reserved:0},l={...i,groupId:e,seats:Number(i.seats)},u=()=>V(f(im,{input:l},r).then(o),`Set the plan.`),d=t=>V(f(cn,{input:{groupId:e,seats:t}},r).then(o),`The plan has ${k(t,`seat`)}.`),F=t?`${k(t.seats,`seat`)}: ${s} used, ${c} reserved.${t.active?``:t.trialEndsOn?` The trial is over.`:` Cancelled.`}`:`None yet.`;return q.jsxs(rh,{title:`Plan`,state:F,onSubmit:u,children:[q.jsxs(`div`,{className:`columns ${$.fields}`,children:[q.jsx(B,{label:`Name`,value:i.name,onChange:({target:e})=>a({name:e.value})}),q.jsx(un,{label:`Seats`,required:!0,value:i.seats,onChange:e=>a({seats:e})}),q.jsx(ne,{label:`Overages`,choices:{BLOCK_OVERAGES:`Block`,ALLOW_OVERAGES:`Allow`,FOLLOW_USE:`Follow use`},value:i.seatControl,onChange:e=>a({seatControl:e})}),q.jsx(tr,{label:`Self-serve`,py:8,checked:i.selfServe,onChange:({target:e})=>a({selfServe:e.checked})})]}),q.jsxs(z,{gap:6,mt:`auto`,children:[q.jsx(P,{size:`xs`,type:`submit`,children:`Set plan`}),t?.active&&q.jsxs(q.Fragment,{children:[q.jsx(v,{onClick:()=>d(s+c),children:`Leave no seat free`}),q.jsx(v,{onClick:()=>d(t.seats+1),children:`Add one seat`}),q.jsx(v,{onClick:()=>V(f(am,{groupId:e},r),`Cancelled the plan.`),children:`Cancel plan`})]})]})]})}function ah({account:{id:e,addOnPurchases:t}}){let n=es(),[r,i]=T(`Duo Pro`),[a,o]=T(`code_suggestions`),[s,c]=A.useState(5),[l,u]=T(S(30)),d={groupId:e,addOn:a,name:r,quantity:Number(s),expiresOn:l||null,purchaseXid:`A-S0001`},F=t?.map(e=>`${e.name}: ${e.assigned} of ${e.quantity} assigned.`).join(` `);return q.jsxs(rh,{title:`Add-on`,state:F||`None yet.`,onSubmit:()=>V(f(om,{input:d},n),`Bought ${r}.`),children:[q.jsxs(`div`,{className:`columns ${$.fields}`,children:[q.jsx(B,{label:`Name`,value:r,onChange:i}),q.jsx(un,{label:`Seats`,required:!0,value:s,onChange:c}),q.jsx(B,{label:`Key`,value:a,onChange:o}),q.jsx(B,{label:`Expires`,type:`date`,value:l,onChange:u})]}),q.jsx(z,{mt:`auto`,children:q.jsx(P,{size:`xs`,type:`submit`,children:`Buy add-on`})})]})}var oh=n(`
  mutation CreateUserToken($input: CreateUserTokenInput!) {
    createUserToken(input: $input) {
      signInUrl
    }
  }
`),sh=n(`
  mutation CreateStaffToken($input: CreateStaffTokenInput!) {
    createStaffToken(input: $input) {
      signInUrl
    }
  }
`),ch=n(`
  query FindAccount($email: String!) {
    users(search: $email, first: 2) {
      id
      email
    }
  }
`),lh=n(`
  mutation SignUp($user: UserInput!) {
    upsertUsers(input: { users: [$user] }) {
      id
    }
  }
`);async function uh(e,t,n){let{createUserToken:r}=await f(oh,{input:{userId:t,returnTo:n}},e);await eg(r)}async function dh(e,t){let{createStaffToken:n}=await f(sh,{input:{name:`Sam Lee`,readOnly:t}},e);await eg(n)}async function eg({signInUrl:e}){let t=await os(new URL(e).searchParams.get(`token`)??``);if(t===null)throw Error(`The sign-in link had expired. Try again.`);location.assign(t)}async function tg(e,t,n){let{users:r}=ce(await e.query(ch,{email:t})),i=r.find(e=>e.email===t);i||await f(lh,{user:{id:t,username:t,name:t.split(`@`)[0],email:t}},e),await uh(e,i?.id??t,n)}var ng=/(http:\/\/\S+\/invitations\/accept\?token=\S+)/,rg=e=>e.slice(e.lastIndexOf(`/invitations/`));function ig({to:e,text:t}){let n=es(),r=ng.exec(t)?.[0];return r?q.jsxs(P,{size:`xs`,mt:`sm`,maw:`100%`,onClick:()=>V(tg(n,e,rg(r))),children:[`Open as `,e]}):null}function ag(){let[{mails:e,error:t},n]=A.useState({}),r=ls.useValue();return A.useEffect(()=>{cs(`/demo/mail`).then(e=>n({mails:e}),e=>n(t=>({...t,error:e})))},[r]),q.jsxs(R,{title:`Mailbox`,about:`The demo’s mail goes nowhere but here.`,children:[q.jsx(la,{error:t}),q.jsxs(uo,{className:`rows`,children:[!e?.length&&q.jsx(N,{c:`dimmed`,children:`Nothing yet. Invite an email address to see its mail.`}),e?.slice(0,50).map(({to:e,subject:t,text:n,at:r})=>q.jsxs(`details`,{className:$.mail,children:[q.jsxs(`summary`,{children:[t,` `,q.jsxs(U,{children:[`to `,e,` · `,te(r)]})]}),q.jsx(ig,{to:e,text:n}),q.jsx(N,{children:n.split(ng).map((e,t)=>t%2==0?e:q.jsx(sr,{href:rg(e),underline:`always`,children:e},t))})]},r+e))]})]})}var og=n(`
  query DemoPeople {
    users(search: "", first: 50) {
      ...UserLabel
    }
  }
`);function sg(){let e=es(),t=G(),[n]=ue(`return_to`),{data:r,error:i}=p(og,{}),a=(t,n)=>q.jsx(P,{variant:`default`,onClick:()=>V(dh(e,n)),children:t}),o=q.jsxs(q.Fragment,{children:[a(`Sign in as staff`,!1),a(`Sign in as read-only staff`,!0)]});return q.jsxs(R,{actions:o,title:`Sign in as`,about:`Start with ana, who owns the group flightjs.`,children:[!r&&q.jsx(K,{error:i}),q.jsx(`div`,{className:`columns ${$.people}`,children:r?.users.filter(({bot:e})=>!e).map(r=>q.jsx(ta,{className:$.person,"aria-label":`Sign in as ${r.name} (${r.username})`,onClick:()=>V(uh(e,r.id,n||`/`)),children:q.jsx(d,{user:r,you:r.id===t?.id})},r.id))})]})}function cg({href:e,children:t}){return q.jsx(sr,{href:e,target:`_blank`,underline:`always`,children:t})}function lg(){return q.jsxs(`div`,{className:`columns ${$.halves}`,children:[q.jsx(R,{title:`A. Seats follow members`,about:`A job gives out add-on seats, and open pages see it happen.`,children:q.jsxs(`ol`,{className:$.steps,children:[q.jsxs(`li`,{children:[`Sign in as ana and create a group on `,q.jsx(cg,{href:`/`,children:`Your groups`}),`.`]}),q.jsxs(`li`,{children:[`Choose it under Billing below. `,q.jsx(`b`,{children:`Set plan`}),`, then `,q.jsx(`b`,{children:`Buy add-on`}),`: 5 seats of Duo Pro.`]}),q.jsxs(`li`,{children:[`Open the group’s `,q.jsx(`b`,{children:`Usage quotas`}),` in another window, on the tab `,q.jsx(`b`,{children:`Duo Pro`}),`. ana has a seat.`]}),q.jsxs(`li`,{children:[`On `,q.jsx(`b`,{children:`Members`}),`, invite bo and cy.`]}),q.jsx(`li`,{children:`Usage quotas shows 3 of 5, without a reload.`})]})}),q.jsx(R,{title:`B. The banner comes back`,about:`A dismissed warning returns once it is news again.`,children:q.jsxs(`ol`,{className:$.steps,children:[q.jsxs(`li`,{children:[`Choose flightjs under Billing, and press `,q.jsx(`b`,{children:`Leave no seat free`}),`.`]}),q.jsxs(`li`,{children:[`As ana, open the Members of`,` `,q.jsx(cg,{href:le({fullPath:`flightjs`}),children:`the group`}),` and of`,` `,q.jsx(cg,{href:le({fullPath:`flightjs/flight`}),children:`its project`}),`. Both show the banner.`]}),q.jsx(`li`,{children:`Dismiss it in one. It goes in both, and stays away after a reload.`}),q.jsxs(`li`,{children:[`Press `,q.jsx(`b`,{children:`Add one seat`}),` here. A job deletes the dismissal.`]}),q.jsx(`li`,{children:`Invite one more person. The banner is back in both windows.`})]})})]})}function ug(){let{demo:e}=ss();return e?q.jsx(dg,{serviceKey:e.serviceKey}):q.jsx(dt,{})}function dg({serviceKey:e}){let t=A.useMemo(()=>re({authorization:`Bearer ${e}`}),[e]);return is(2e3),q.jsx(de,{value:t,children:q.jsxs(oi,{width:1080,children:[q.jsx(ao,{title:`Demo desk`,about:`Here you play the application that Seatwarden runs beside: it signs people in and says what they have bought.`,actions:q.jsx(P,{component:`a`,href:`/graphiql`,variant:`default`,leftSection:q.jsx(uu,{size:16}),children:`Open GraphiQL`})}),q.jsx(sg,{}),q.jsx(lg,{}),q.jsx(nh,{}),q.jsx(ag,{})]})})}var e_=n(`
  query Invitation($token: String!) {
    invitation(token: $token) {
      groupName
      rootGroupName
      inviterName
      email
      role
      expiresAt
      expiresOn
    }
  }
`),t_=n(`
  query JoinedGroup($token: String!) {
    invitationGroup(token: $token) {
      name
      fullPath
    }
  }
`),n_=n(`
  mutation AcceptInvitation($token: String!) {
    acceptInvitation(input: { token: $token }) {
      source {
        fullPath
      }
    }
  }
`);function r_(){let[e]=ue(`token`),t=G(),{data:n,error:r}=p(e_,{token:e});if(g(r)===`INVITATION_EXPIRED`||g(r)===`NOT_FOUND`)return q.jsx(o_,{token:e,expired:g(r)===`INVITATION_EXPIRED`});if(!n)return q.jsx(oa,{error:r});let{groupName:i,rootGroupName:a,inviterName:o,email:s,role:c,expiresAt:l,expiresOn:u}=n.invitation,d=t?.email===s?q.jsx(i_,{token:e,invitation:n.invitation}):q.jsx(a_,{email:s});return q.jsxs(M,{icon:cd,tone:`good`,title:`Join ${i}${a?` in ${a}`:``}`,action:d,children:[q.jsx(`b`,{children:s}),` is invited`,o&&` by ${o}`,` with the role `,q.jsx(`b`,{children:C(c)}),`, and can accept until `,L(l),`.`,u&&` The access expires on ${L(u)}.`]})}function i_({token:e,invitation:t}){let{groupName:n,rootGroupName:r}=t,{run:i,busy:a,error:s}=ct(),c=async()=>{let{acceptInvitation:t}=await f(n_,{token:e});ot(`You joined ${n}.`),w(le(t.source),{replace:!0})};return q.jsxs(q.Fragment,{children:[g(s)===`NOT_ENOUGH_SEATS`?q.jsxs(o,{tone:`warn`,children:[r??n,` has no free seat right now. Your invitation stays open: ask one of its`,` `,W`owners`,` to make room, then try again.`]}):q.jsx(la,{error:s}),q.jsx(P,{loading:a,onClick:()=>i(c),children:`Accept invitation`})]})}function a_({email:e}){let t=G(),{signInUrl:n,demo:r}=ss(),i=n?`then switch here. You come back to this page.`:`and open its members page. Then come back to this link.`;return q.jsxs(q.Fragment,{children:[q.jsxs(o,{tone:`warn`,children:[`You’re signed in as `,t?.email??t?.name,`, so you can’t accept it.`]}),!r&&q.jsxs(N,{c:`dimmed`,children:[`Sign in to the application that invited you as `,e,`, `,i]}),n&&q.jsx(P,{component:`a`,href:as(n,location.pathname+location.search),children:`Switch account`})]})}function o_({token:e,expired:t}){let{data:n,error:r}=p(t_,{token:e});if(!n)return q.jsx(oa,{error:r});let i=n.invitationGroup;return i?q.jsx(lt,{...i,children:`This link no longer works, and you don’t need it.`}):t?q.jsx(M,{icon:on,tone:`warn`,title:`This invitation has expired`,action:q.jsx(ut,{}),children:`Ask the person who invited you to send a new one.`}):q.jsxs(M,{icon:ln,tone:`warn`,title:`This invitation no longer works`,action:q.jsx(ut,{}),children:[`It was accepted, revoked or replaced. If it isn’t among your `,W`groups`,`, look for a newer mail, or ask the person who invited you to send another.`]})}var s_=n(`
  query LinkOffer($token: String!) {
    joinOffer(token: $token) {
      ...Offer
    }
  }
`),c_=[`NOT_FOUND`,`INVITATION_EXPIRED`,`FORBIDDEN`];function l_(){let[e]=ue(`token`),{data:t,error:n}=p(s_,{token:e});if(ir(t?.joinOffer.request),c_.includes(g(n)??``))return q.jsx(M,{icon:od,tone:`warn`,title:`This link doesn’t work`,action:q.jsx(ut,{}),children:x(n)});if(!t)return q.jsx(oa,{error:n});let{groupName:r,rootGroupName:i,role:a,needsApproval:o,joinedPath:s,request:c}=t.joinOffer,l=i?`${r} in ${i}`:r;if(s)return q.jsx(lt,{name:l,fullPath:s,children:`You don’t need this link any more.`});if(c&&ai(c)){let e=q.jsx(ra,{request:c});return q.jsxs(M,{icon:id,tone:`info`,title:`You asked to join ${l}`,action:e,children:[q.jsx(`span`,{role:`status`,children:dn(c.state)}),` You can close this page.`]})}let u=q.jsx(u_,{token:e,offer:t.joinOffer});return q.jsxs(M,{icon:nd,tone:`good`,title:`Join ${l}`,action:u,children:[`This link gives the role `,q.jsx(`b`,{children:C(a)}),o&&`, once someone there approves`,`.`]})}function u_({token:e,offer:t}){let n=G(),[r,i]=A.useState(``),{run:a,busy:s,error:c}=ct();return q.jsx(sa,{onSubmit:()=>a(()=>ca({token:e,note:r})),children:q.jsxs(_,{children:[t.request?.state===`DECLINED`&&q.jsx(o,{tone:`warn`,children:`Your last request was declined.`}),t.needsApproval&&q.jsx(eo,{value:r,onChange:i}),q.jsx(la,{error:c}),q.jsx(P,{type:`submit`,loading:s,children:no(t)}),q.jsxs(co,{children:[`They will see you as `,n?.name,n?.email&&` (${n.email})`,`.`]})]})})}n(`
  fragment MySeat on ViewerSeat {
    addOn
    name
    state
    active
    eligible
    request {
      ...OwnRequest
    }
  }
`);var d_=n(`
  query MySeats($id: ID!) {
    group(id: $id) {
      viewerSeats {
        ...MySeat
      }
    }
  }
`),e1=n(`
  subscription MySeatChanges($groupId: ID!, $after: String) {
    viewerSeatsChanged(groupId: $groupId, after: $after) {
      cursor
    }
  }
`),t1=n(`
  mutation RequestSeat($input: RequestSeatInput!) {
    requestSeat(input: $input) {
      id
    }
  }
`);function n1(){let{id:e,name:t,root:n,cursor:r}=Z(),[i]=ue(`add_on`),{data:a,error:c}=p(d_,{id:e});s(e1,{groupId:e,after:r});let l=a?.group?.viewerSeats,u=l?.filter(({addOn:e})=>e===i)??[];return q.jsxs(q.Fragment,{children:[q.jsx(ao,{title:`Your seats`,within:t,about:`The add-ons of ${n.name}, and which you have.`}),!l&&q.jsx(K,{error:c}),l&&i&&u.length===0&&q.jsxs(o,{tone:`warn`,children:[n.name,` hasn’t bought the add-on that this link is for.`]}),l?.length===0&&q.jsx(uo,{children:q.jsxs(or,{icon:ar,title:`No add-ons`,children:[`When `,n.name,` buys one, you can ask for a seat here.`]})}),[...new Set([...u,...l??[]])].map(e=>q.jsx(i1,{seat:e},e.addOn))]})}function r1({state:e,active:t,eligible:n,request:r}){return t?e===`ASSIGNED`?[`good`,`Assigned`,`You have a seat.`]:n?r?.state===`PENDING`?[`info`,`Requested`,`Your request has yet to be approved.`]:r?.state===`WAITING_FOR_SEAT`?[`warn`,`Approved`,`No seat is free. You get one as soon as it is your turn.`]:r?.state===`DECLINED`?[`bad`,`Declined`,`Your last request was declined.`]:e===`WAITING`?[`warn`,`In line`,`An approved request would put you ahead of the line.`]:[`neutral`,`No seat`,`You can ask for one.`]:[`neutral`,`No seat`,`Your role doesn’t allow add-on seats.`]:[`neutral`,`Not active`,`This add-on has expired or not started.`]}function i1({seat:e}){let t=at(),[n,r,i]=r1(e),a=e.request&&ai(e.request)?e.request:void 0,o=e.active&&e.eligible&&e.state!==`ASSIGNED`,s=a?q.jsx(ra,{request:a}):o&&q.jsx(P,{onClick:()=>t(q.jsx(a1,{seat:e})),children:`Request a seat`});return q.jsxs(R,{title:e.name,actions:s,children:[q.jsxs(z,{gap:`xs`,role:`status`,children:[q.jsx(D,{tone:n,children:r}),q.jsx(N,{children:i})]}),a?.note&&q.jsxs(N,{c:`dimmed`,children:[`Your note: `,q.jsx(`bdi`,{children:a.note})]})]})}function a1({seat:{addOn:e,name:t}}){let{id:n}=Z(),[r,i]=A.useState(``);return q.jsx(rt,{title:`Request a seat of ${t}`,submit:`Send request`,done:`You asked for a seat of ${t}.`,onSubmit:()=>f(t1,{input:{groupId:n,addOn:e,note:r}}),children:q.jsx(eo,{value:r,onChange:i})})}var o1=n(`
  mutation CreateScimToken($input: ScimTokenInput!) {
    createScimToken(input: $input) {
      token
      baseUrl
    }
  }
`),s1=n(`
  mutation RevokeScimTokens($input: ScimTokenInput!) {
    revokeScimTokens(input: $input) {
      id
    }
  }
`);function c1({tokens:e}){let{id:t,name:n}=Z(),r=it(),[i,a]=A.useState(),s=async()=>a((await f(o1,{input:{groupId:t}})).createScimToken),c=e.at(-2);return i?q.jsx(u,{title:`Your SCIM token`,wide:!0,children:q.jsxs(_,{children:[q.jsx(o,{tone:`warn`,children:`Copy the token now. It isn’t shown again.`}),q.jsx(ur,{label:`Base URL`,value:i.baseUrl}),q.jsx(ur,{label:`Token`,value:i.token}),q.jsx(z,{justify:`flex-end`,children:q.jsx(P,{onClick:r,children:`Done`})})]})}):q.jsx(u,{title:`Make a SCIM token?`,children:q.jsxs(tt,{submit:`Make token`,onSubmit:s,children:[q.jsxs(N,{children:[`Whoever holds it can add people to `,n,` and remove them. It works while you are `,W`an owner`,`, unless `,W`another owner`,` takes it over.`]}),c&&q.jsxs(o,{tone:`warn`,children:[`Only the two newest tokens work, so the one made `,te(c.createdAt),` will stop.`]})]})})}function l1(){let{id:e}=Z();return q.jsx(rt,{title:`Revoke all SCIM tokens?`,submit:`Revoke`,danger:!0,done:`Revoked the SCIM tokens.`,onSubmit:()=>f(s1,{input:{groupId:e}}),children:q.jsx(N,{children:`Your directory will no longer add people or remove leavers. Everyone keeps their access, and a new token carries on where these left off.`})})}function u1({baseUrl:e}){let t=q.jsx(uc,{style:{overflowWrap:`anywhere`},children:e});return q.jsx(J,{variant:`contained`,order:3,children:Object.entries({Okta:[q.jsx(q.Fragment,{children:`In your app’s General tab, turn on SCIM provisioning. Then edit the connection under Provisioning.`}),q.jsxs(q.Fragment,{children:[`Set the SCIM connector base URL to `,t,` and the unique identifier to `,q.jsx(uc,{children:`userName`}),`.`]}),q.jsx(q.Fragment,{children:`Tick Push New Users, Push Profile Updates and Push Groups.`}),q.jsx(q.Fragment,{children:`Choose HTTP Header as the authentication mode, paste the token, test the connection and save.`}),q.jsx(q.Fragment,{children:`Under To App, turn on Create Users, Update User Attributes and Deactivate Users. Then assign people.`})],"Entra ID":[q.jsx(q.Fragment,{children:`In Enterprise applications, open your app, then Provisioning, and choose automatic provisioning.`}),q.jsxs(q.Fragment,{children:[`Set the Tenant URL to `,t,` and paste the token as the Secret Token.`]}),q.jsx(q.Fragment,{children:`Test the connection and save.`}),q.jsx(q.Fragment,{children:`Assign people under Users and groups, and start provisioning. Entra calls about every 40 minutes.`})]}).map(([e,t])=>q.jsxs(J.Item,{value:e.replace(` `,`-`),children:[q.jsxs(J.Control,{children:[`Steps for `,e]}),q.jsx(J.Panel,{children:q.jsx(Y,{type:`ordered`,spacing:6,size:`sm`,children:t.map((e,t)=>q.jsx(Y.Item,{children:e},t))})})]},e))})}n(`
  fragment Directory on Scim {
    baseUrl
    userCount
    tokens {
      createdAt
      owner {
        id
        name
      }
    }
    calls {
      at
      method
      path
      status
      error
    }
  }
`);var d1=n(`
  query Directory($id: ID!) {
    group(id: $id) {
      scim {
        ...Directory
      }
    }
  }
`),e0=1e4;function t0({tokens:e,userCount:t}){let{id:n}=Z(),r=G();return e.length===0?t>0?q.jsx(o,{tone:`warn`,children:`No token works, so your directory can’t add or remove anyone. Make a new one, and give it to the directory.`}):q.jsx(N,{c:`dimmed`,children:`Not connected. Make a token to begin.`}):q.jsxs(_,{gap:`xs`,align:`flex-start`,children:[e.map(({createdAt:e,owner:t})=>q.jsxs(N,{children:[`Token made `,te(e),`.`,` `,q.jsx(U,{children:t?W`It works while ${t.id===r?.id?`you are`:`${t.name} is`} an owner.`:W`It is your provider’s, and depends on no owner.`})]},e)),r&&e.some(({owner:e})=>e&&e.id!==r.id)&&q.jsx(v,{onClick:()=>V(f(O,{input:{groupId:n}}),W`The tokens now last while you are an owner.`),children:`Take over`})]})}function n0({calls:e,userCount:t}){return q.jsxs(_,{gap:`xs`,children:[q.jsx(y,{order:3,fz:`md`,children:`Last calls`}),q.jsxs(N,{c:`dimmed`,children:[`Your directory has sent `,k(t,`user`),`. These are its last ten calls that worked, and the last ten that failed.`]}),q.jsxs(Q,{"aria-label":`Last calls`,children:[q.jsx(Q.Thead,{children:q.jsxs(Q.Tr,{children:[q.jsx(Q.Th,{children:`Call`}),q.jsx(Q.Th,{children:`Result`})]})}),q.jsx(Q.Tbody,{children:e.map(({at:e,method:t,path:n,status:r,error:i})=>q.jsxs(Q.Tr,{children:[q.jsxs(Q.Td,{w:`40%`,children:[q.jsxs(uc,{style:{overflowWrap:`anywhere`},children:[t,` `,n]}),q.jsx(co,{children:te(e)})]}),q.jsxs(Q.Td,{children:[q.jsx(D,{tone:i?`bad`:`good`,children:r}),` `,i]})]},e+t+n))})]})]})}function r0(){let{id:e}=Z(),t=G(),n=at(),{data:r,error:i}=p(d1,{id:e}),a=r?.group?.scim;is(e0,!!a?.tokens.length);let o=a&&t&&q.jsxs(z,{gap:`xs`,children:[a.tokens.length>0&&q.jsx(P,{variant:`default`,onClick:()=>n(q.jsx(l1,{})),children:`Revoke tokens`}),q.jsx(P,{onClick:()=>n(q.jsx(c1,{tokens:a.tokens})),children:`New token`})]});return q.jsx(R,{title:`Directory (SCIM)`,about:W`Let Okta, Entra ID or another directory add people, remove leavers and push its teams as subgroups.`,actions:o,children:a?q.jsxs(q.Fragment,{children:[q.jsx(t0,{...a}),q.jsx(u1,{baseUrl:a.baseUrl}),a.calls.length>0&&q.jsx(n0,{...a})]}):q.jsx(K,{error:i})})}function i0(){return Z().permissions.grantableRoles.filter(e=>e!==i)}function a0({value:e,onChange:t}){return q.jsx(ne,{label:`Role`,choices:h(i0()),value:e,onChange:t})}var o0=n(`
  query Domains($id: ID!) {
    group(id: $id) {
      domains
      domainJoin
      domainRole
    }
  }
`),s0=n(`
  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {
    updateJoinPolicy(input: $input) {
      id
    }
  }
`),c0={OFF:`can’t join`,APPROVAL:`can ask to join`,OPEN:`can join without approval`};function l0(){let{data:e,error:t}=p(o0,{id:Z().id}),{domains:n,domainJoin:r,domainRole:i}=e?.group??{};return{domains:n,policy:r&&i?{domainJoin:r,role:i}:void 0,error:t}}function u0(){let e=at(),{domains:t,policy:n,error:r}=l0(),i=!na()&&n&&!!t?.length&&q.jsx(P,{variant:`default`,onClick:()=>e(q.jsx(d0,{opened:n})),children:`Change who can join`});return q.jsx(R,{title:`Domains`,about:`Those that ${tn.name} has verified as yours.`,actions:i,children:!t||!n?q.jsx(K,{error:r}):t.length===0?q.jsx(N,{c:`dimmed`,children:`None is verified. Once one is, you can let users with an address there join.`}):q.jsxs(q.Fragment,{children:[q.jsx(z,{gap:`xs`,children:t.map(e=>q.jsx(D,{children:e},e))}),q.jsxs(N,{role:`status`,children:[`Users with an address at exactly these domains `,c0[n.domainJoin],n.domainJoin!==`OFF`&&`, as ${C(n.role)}`,`.`]})]})})}function d0({opened:e}){let{id:t,plan:n}=Z(),{values:r,changes:i,unchanged:a,edit:s}=ti(l0().policy??e);return q.jsxs(rt,{title:`Who can join by their domain`,submit:`Save`,disabled:a,done:`Saved who can join.`,onSubmit:()=>f(s0,{input:{groupId:t,...i}}),children:[q.jsx(ne,{label:`Users at your domains`,description:W`Whoever may join finds the group on their home page. Nobody else sees it.`,choices:c0,value:r.domainJoin,onChange:e=>s({domainJoin:e})}),q.jsx(a0,{value:r.role,onChange:e=>s({role:e})}),i.domainJoin===`OFF`&&q.jsx(o,{tone:`warn`,children:`The open requests that came by a domain end. Those who have joined stay.`}),r.domainJoin===`OPEN`&&n?.seatControl!==`BLOCK_OVERAGES`&&q.jsx(o,{tone:`warn`,children:`Nothing caps your seats, so everyone who joins may add to the bill.`})]})}var ev=n(`
  mutation CreateJoinLink($input: CreateJoinLinkInput!) {
    createJoinLink(input: $input) {
      url
    }
  }
`);function tv(){let[e,t]=A.useState(``);return q.jsx(u,{title:`New join link`,children:e?q.jsxs(_,{children:[q.jsx(N,{children:`Copy the link now. It can’t be shown again.`}),q.jsx(ur,{"aria-label":`Link`,autoFocus:!0,value:e})]}):q.jsx(nv,{onMade:t})})}function nv({onMade:e}){let{id:t}=Z(),{values:n,edit:r}=ti({role:se(i0()),expiresOn:S(30),maxUses:``,needsApproval:!0});return q.jsxs(tt,{submit:`Create link`,onSubmit:async()=>{let r={...n,groupId:t,maxUses:n.maxUses?Number(n.maxUses):null};e((await f(ev,{input:r})).createJoinLink.url)},children:[q.jsx(a0,{value:n.role,onChange:e=>r({role:e})}),q.jsx(B,{type:`date`,label:`Link expires`,description:`The first day on which it doesn’t work.`,required:!0,min:S(1),value:n.expiresOn,onChange:({target:e})=>r({expiresOn:e.value})}),q.jsx(B,{type:`number`,label:`Number of uses`,description:`Each request counts as one. Empty for any number.`,min:1,max:1e7,value:n.maxUses,onChange:({target:e})=>r({maxUses:e.value})}),q.jsx(tr,{label:`Each request needs approval`,description:`Someone who was removed always needs it.`,checked:n.needsApproval,onChange:({target:e})=>r({needsApproval:e.checked})})]})}var rv=n(`
  query JoinLinks($id: ID!) {
    group(id: $id) {
      joinLinks {
        id
        role
        expiresOn
        maxUses
        uses
        needsApproval
        createdBy {
          name
        }
      }
    }
  }
`),iv=n(`
  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {
    revokeJoinLink(input: $input) {
      id
    }
  }
`),av=({uses:e,maxUses:t,expiresOn:n,createdBy:r})=>[t?`${ts(e)} of ${k(t,`use`)}`:k(e,`use`),`Expires ${L(n)}`,`Made by ${r?.name??`the application`}`].join(` · `);function ov(){let{id:e,permissions:t}=Z(),n=at(),{data:r,error:i}=p(rv,{id:e}),a=r?.group?.joinLinks,o=!na()&&q.jsx(P,{leftSection:q.jsx(aa,{size:16}),onClick:()=>n(q.jsx(tv,{})),children:`New link`});return q.jsxs(R,{title:`Join links`,about:`Anyone who is signed in and has a link can ask to join.`,actions:o,children:[!a&&q.jsx(K,{error:i}),a?.length===0&&q.jsx(N,{c:`dimmed`,children:`There are no links.`}),a?.map(e=>q.jsxs(z,{role:`group`,"aria-label":`Link for ${C(e.role)}`,gap:`sm`,children:[q.jsxs(_,{gap:2,flex:`1 1 240px`,children:[q.jsxs(z,{gap:`xs`,children:[q.jsx(N,{fw:550,children:C(e.role)}),e.needsApproval?q.jsx(D,{children:`Needs approval`}):q.jsx(D,{tone:`warn`,children:`No approval`}),e.uses===e.maxUses&&q.jsx(D,{children:`Used up`})]}),q.jsx(co,{children:av(e)})]}),m(t.manageUpTo).includes(e.role)&&q.jsx(v,{onClick:()=>n(q.jsx(sv,{link:e})),children:`Revoke`})]},e.id))]})}function sv({link:e}){let{id:t}=Z();return q.jsxs(rt,{title:`Revoke this link for ${C(e.role)}?`,submit:`Revoke`,danger:!0,done:`The link no longer works.`,onSubmit:()=>f(iv,{input:{groupId:t,joinLinkId:e.id}}),children:[q.jsx(N,{c:`dimmed`,children:av(e)}),q.jsx(N,{children:`It stops working, and the open requests that came by it end, approved ones too. Those who have joined stay.`})]})}var cv=n(`
  subscription JoiningChanges($groupId: ID!, $after: String) {
    joiningChanged(groupId: $groupId, after: $after) {
      cursor
    }
  }
`);function lv(){let{id:e,name:t,parent:n,cursor:r,permissions:i}=Z(),a=!!i.manageUpTo;return s(cv,{groupId:e,after:r,enabled:a}),q.jsxs(q.Fragment,{children:[q.jsx(ao,{title:`Settings`,within:t,about:`The ways into ${t}, besides invitations.`}),a?q.jsx(ov,{}):q.jsx(uo,{children:q.jsx(or,{icon:rr,title:`Nothing for you to set`,children:`These settings are for those who manage members.`})}),!n&&i.administer&&q.jsx(u0,{}),!n&&i.administer&&q.jsx(r0,{})]})}export{ip as CustomersPage,ug as DemoPage,r_ as InvitationPage,l_ as JoinPage,n1 as MySeatsPage,tm as RecordPage,lv as SettingsPage};