import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{$n as ro,A as oo,Ai as t,An as i,Bn as a,Bt as o,Ci as s,Ct as c,D as l,Dt as u,E as d,En as f,Et as p,Ft as m,H as h,Hn as g,I,Ir as v,Kt as ee,L as te,Ln as ne,Lr as y,Mr as b,Mt as re,N as ie,Ni as x,Nr as ae,Nt as oe,O as se,Oi as S,On as C,Ot as ce,Pr as le,Pt as w,Q as ue,Qn as de,R as nr,Rr as n,Rt as T,S as oa,Si as to,Sn as r,St as un,T as ca,Ti as st,Tn as rr,Tr as E,Tt as D,Ur as O,Ut as na,V as ut,Vn as k,Vr as or,Vt as sr,Wt as A,X,Xt as M,Yn as tn,Yt as nn,Z,Zn as rn,Zt as an,_n as sa,_t as io,a as tr,ar,at,bn as ea,br as P,bt as F,c as er,cn,cr,ct,d as ir,dn,dt,en,et,f as ta,fi as ur,fn as dr,fr as _,ft as ei,g as ti,gi as ni,gt as ri,h as oi,hn as ai,ht as L,ii,it,j as ci,jn as li,jr as so,jt as R,ki as di,kn as z,ln,lr,lt,m as ra,mt as ia,n as aa,nt,on,or as B,ot,p as la,pr as ua,qn as da,qt as eo,rt,s as no,si,sn,sr as V,st as H,t as ao,tt,ui,v as co,vn as lo,vt as U,w as uo,wn as W,wt as G,x as es,xi as ts,xn as ns,xr as rs,xt as is,y as as,yr as os,yt as ss,z as cs}from"./downloads-Cxc2YOZU.js";import{D as ls,i as us,k as ds}from"./config-TfCYq5NR.js";var[ec,tc]=t(`Accordion component was not found in the tree`),[nc,rc]=t(`Accordion.Item component was not found in the tree`),ic={root:`m_9bdbb667`,panel:`m_df78851f`,content:`m_4ba554d4`,itemTitle:`m_8fa820a0`,control:`m_4ba585b8`,"control--default":`m_6939a5e9`,"control--contained":`m_4271d21b`,label:`m_df3ffa0f`,chevron:`m_3f35ae96`,icon:`m_9bd771fe`,item:`m_9bd7b098`,"item--default":`m_fe19b709`,"item--contained":`m_1f921b3b`,"item--filled":`m_2cdf939a`,"item--separated":`m_9f59b069`},K=ls(),ac=y(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,chevron:o,icon:s,onClick:c,onKeyDown:l,children:u,disabled:d,mod:f,...p}=O(`AccordionControl`,null,e),{value:m}=rc(),h=tc(),g=h.isItemActive(m),I=typeof h.order==`number`,ee=`h${h.order}`,te=K.jsxs(b,{...h.getStyles(`control`,{className:n,classNames:t,style:r,styles:i,variant:h.variant}),unstyled:h.unstyled,mod:[`accordion-control`,{active:g,"chevron-position":h.chevronPosition,disabled:d},f],onClick:e=>{c?.(e),h.onChange(m)},type:`button`,disabled:d,"aria-expanded":g,"aria-controls":h.getRegionId(m),id:h.getControlId(m),onKeyDown:S({siblingSelector:`[data-accordion-control]`,parentSelector:`[data-accordion]`,activateOnFocus:!1,loop:h.loop,orientation:`vertical`,onKeyDown:l}),...p,children:[K.jsx(v,{component:`span`,mod:{rotate:!h.disableChevronRotation&&g,position:h.chevronPosition},...h.getStyles(`chevron`,{classNames:t,styles:i}),children:o||h.chevron}),K.jsx(`span`,{...h.getStyles(`label`,{classNames:t,styles:i}),children:u}),s&&K.jsx(v,{component:`span`,mod:{"chevron-position":h.chevronPosition},...h.getStyles(`icon`,{classNames:t,styles:i}),children:s})]});return I?K.jsx(ee,{...h.getStyles(`itemTitle`,{classNames:t,styles:i}),children:te}):te});ac.displayName=`@mantine/core/AccordionControl`,ac.classes=ic;var oc=y(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,value:o,mod:s,...c}=O(`AccordionItem`,null,e),l=tc();return K.jsx(nc,{value:{value:o},children:K.jsx(v,{mod:[{active:l.isItemActive(o)},s],...l.getStyles(`item`,{className:n,classNames:t,styles:i,style:r,variant:l.variant}),...c})})});oc.displayName=`@mantine/core/AccordionItem`,oc.classes=ic;var sc=y(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,children:o,keepMounted:s,keepMountedMode:c,...l}=O(`AccordionPanel`,null,e),{value:u}=rc(),d=tc();return K.jsx(le,{...d.getStyles(`panel`,{className:n,classNames:t,style:r,styles:i}),expanded:d.isItemActive(u),transitionDuration:d.transitionDuration??200,role:`region`,id:d.getRegionId(u),"aria-labelledby":d.getControlId(u),keepMounted:s??d.keepMounted,keepMountedMode:c??d.keepMountedMode,...l,children:K.jsx(`div`,{...d.getStyles(`content`,{classNames:t,styles:i}),children:o})})});sc.displayName=`@mantine/core/AccordionPanel`,sc.classes=ic;var cc={multiple:!1,loop:!0,disableChevronRotation:!1,disableCollapse:!1,chevronPosition:`right`,variant:`default`,chevronSize:`auto`,chevronIconSize:16,keepMountedMode:`activity`},lc=si((e,{transitionDuration:t,chevronSize:n,radius:r})=>({root:{"--accordion-transition-duration":t===void 0?void 0:`${t}ms`,"--accordion-chevron-size":n===void 0?void 0:x(n),"--accordion-radius":r===void 0?void 0:s(r)}})),q=n(e=>{let t=O(`Accordion`,cc,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,multiple:l,value:u,defaultValue:d,onChange:f,id:p,loop:m,transitionDuration:h,disableChevronRotation:g,disableCollapse:I,chevronPosition:ee,chevronSize:te,order:ne,chevron:y,variant:b,radius:re,chevronIconSize:ie,attributes:x,keepMounted:ae,keepMountedMode:oe,...se}=t,S=ni(p),[C,ce]=ur({value:u,defaultValue:d,finalValue:l?[]:null,onChange:f}),le=e=>Array.isArray(C)?C.includes(e):e===C,w=e=>{if(!Array.isArray(C)&&I&&e===C)return;let t=Array.isArray(C)?C.includes(e)?C.filter(t=>t!==e):[...C,e]:e===C?null:e;ce(t)},ue=or({name:`Accordion`,classes:ic,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:x,vars:s,varsResolver:lc});return K.jsx(ec,{value:{isItemActive:le,onChange:w,getControlId:di(`${S}-control`,`Accordion.Item component was rendered with invalid value or without value`),getRegionId:di(`${S}-panel`,`Accordion.Item component was rendered with invalid value or without value`),chevron:y===null?null:y||K.jsx(rs,{size:ie}),transitionDuration:h,disableChevronRotation:g,chevronPosition:ee,order:ne,loop:m,getStyles:ue,variant:b,unstyled:o,keepMounted:ae,keepMountedMode:oe},children:K.jsx(v,{...ue(`root`),id:S,...se,variant:b,"data-accordion":!0,children:c})})});q.classes=ic,q.varsResolver=lc,q.displayName=`@mantine/core/Accordion`,q.Item=oc,q.Panel=sc,q.Control=ac,q.Chevron=rs;var uc={root:`m_b183c0a2`},dc=si((e,{color:t})=>({root:{"--code-bg":t?ii(t,e):void 0}})),J=y(e=>{let t=O(`Code`,null,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,color:c,block:l,mod:u,attributes:d,...f}=t,p=or({name:`Code`,props:t,classes:uc,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:d,vars:s,varsResolver:dc});return K.jsx(v,{component:l?`pre`:`code`,mod:[{block:l},u],...p(`root`),...f,dir:`ltr`})});J.classes=uc,J.varsResolver=dc,J.displayName=`@mantine/core/Code`;var[el,tl]=t(`List component was not found in tree`),nl={root:`m_abbac491`,item:`m_abb6bec2`,itemWrapper:`m_75cd9f71`,itemIcon:`m_60f83e5b`},rl=y(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,icon:o,children:s,mod:c,...l}=O(`ListItem`,null,e),u=tl(),d=o||u.icon,f={classNames:t,styles:i};return K.jsx(v,{...u.getStyles(`item`,{...f,className:n,style:r}),component:`li`,mod:[{"with-icon":!!d,centered:u.center},c],...l,children:K.jsxs(`div`,{...u.getStyles(`itemWrapper`,f),children:[d&&K.jsx(`span`,{...u.getStyles(`itemIcon`,f),children:d}),K.jsx(`span`,{...u.getStyles(`itemLabel`,f),children:s})]})})});rl.classes=nl,rl.displayName=`@mantine/core/ListItem`;var il={type:`unordered`},al=si((e,{size:t,spacing:n})=>({root:{"--list-fz":ts(t),"--list-lh":to(t),"--list-spacing":st(n)}})),Y=y(e=>{let t=O(`List`,il,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,type:l,withPadding:u,icon:d,spacing:f,center:p,listStyleType:m,mod:h,attributes:g,...I}=t,ee=or({name:`List`,classes:nl,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:g,vars:s,varsResolver:al});return K.jsx(el,{value:{center:p,icon:d,getStyles:ee},children:K.jsx(v,{...ee(`root`,{style:{listStyleType:m}}),component:l===`unordered`?`ul`:`ol`,mod:[{"with-padding":u,type:d?`none`:m},h],...I,children:c})})});Y.classes=nl,Y.varsResolver=al,Y.displayName=`@mantine/core/List`,Y.Item=rl;var[ol,sl]=t(`Table component was not found in the tree`),cl={table:`m_b23fa0ef`,th:`m_4e7aa4f3`,tr:`m_4e7aa4fd`,td:`m_4e7aa4ef`,tbody:`m_b2404537`,thead:`m_b242d975`,caption:`m_9e5a3ac7`,scrollContainer:`m_a100c15`,scrollContainerInner:`m_62259741`};function j(e,t){let n=`Table${e.charAt(0).toUpperCase()}${e.slice(1)}`,r=y(r=>{let i=O(n,{},r),{classNames:a,className:o,style:s,styles:c,...l}=i,u=sl();return K.jsx(v,{component:e,...function(e,t){if(!t)return;let n={};return t.columnBorder&&e.withColumnBorders&&(n[`data-with-column-border`]=!0),t.rowBorder&&e.withRowBorders&&(n[`data-with-row-border`]=!0),t.striped&&e.striped&&(n[`data-striped`]=e.striped),t.highlightOnHover&&e.highlightOnHover&&(n[`data-hover`]=!0),t.captionSide&&e.captionSide&&(n[`data-side`]=e.captionSide),t.stickyHeader&&e.stickyHeader&&(n[`data-sticky`]=!0),n}(u,t),...u.getStyles(e,{className:o,classNames:a,style:s,styles:c,props:i}),...l})});return r.displayName=`@mantine/core/${n}`,r.classes=cl,r}var ll=j(`th`,{columnBorder:!0}),ul=j(`td`,{columnBorder:!0}),dl=j(`tr`,{rowBorder:!0,striped:!0,highlightOnHover:!0}),eu=j(`thead`,{stickyHeader:!0}),tu=j(`tbody`),nu=j(`tfoot`),ru=j(`caption`,{captionSide:!0}),iu={type:`scrollarea`},au=si((e,{minWidth:t,maxHeight:n,type:r})=>({scrollContainer:{"--table-min-width":x(t),"--table-max-height":x(n),"--table-overflow":r===`native`?`auto`:void 0}})),ou=y(e=>{let t=O(`TableScrollContainer`,iu,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,minWidth:l,maxHeight:u,type:d,scrollAreaProps:f,attributes:p,...m}=t,h=or({name:`TableScrollContainer`,classes:cl,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:p,vars:s,varsResolver:au,rootSelector:`scrollContainer`});return K.jsx(v,{component:d===`scrollarea`?ae:`div`,...d===`scrollarea`?u?{offsetScrollbars:`xy`,...f}:{offsetScrollbars:`x`,...f}:{},...h(`scrollContainer`),...m,children:K.jsx(`div`,{...h(`scrollContainerInner`),children:c})})});function su({data:e}){return K.jsxs(K.Fragment,{children:[e.caption&&K.jsx(ru,{children:e.caption}),e.head&&K.jsx(eu,{children:K.jsx(dl,{children:e.head.map((e,t)=>K.jsx(ll,{children:e},t))})}),e.body&&K.jsx(tu,{children:e.body.map((e,t)=>K.jsx(dl,{children:e.map((e,t)=>K.jsx(ul,{children:e},t))},t))}),e.foot&&K.jsx(nu,{children:K.jsx(dl,{children:e.foot.map((e,t)=>K.jsx(ll,{children:e},t))})})]})}ou.classes=cl,ou.varsResolver=au,ou.displayName=`@mantine/core/TableScrollContainer`,su.displayName=`@mantine/core/TableDataRenderer`;var N=e(ds(),1),cu={withRowBorders:!0,verticalSpacing:7},lu=si((e,{layout:t,captionSide:n,horizontalSpacing:r,verticalSpacing:i,borderColor:a,stripedColor:o,highlightOnHoverColor:s,striped:c,highlightOnHover:l,stickyHeaderOffset:u,stickyHeader:d})=>({table:{"--table-layout":t,"--table-caption-side":n,"--table-horizontal-spacing":st(r),"--table-vertical-spacing":st(i),"--table-border-color":a?ii(a,e):void 0,"--table-striped-color":c&&o?ii(o,e):void 0,"--table-highlight-on-hover-color":l&&s?ii(s,e):void 0,"--table-sticky-header-offset":d?x(u):void 0}})),Q=y(e=>{let t=O(`Table`,cu,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,horizontalSpacing:c,verticalSpacing:l,captionSide:u,stripedColor:d,highlightOnHoverColor:f,striped:p,highlightOnHover:m,withColumnBorders:h,withRowBorders:g,withTableBorder:I,borderColor:ee,layout:te,data:ne,children:y,stickyHeader:b,stickyHeaderOffset:re,mod:ie,tabularNums:x,attributes:ae,...oe}=t,se=or({name:`Table`,props:t,className:r,style:i,classes:cl,classNames:n,styles:a,unstyled:o,attributes:ae,rootSelector:`table`,vars:s,varsResolver:lu,stable:!0}),S=p===!0?`odd`:p||void 0,C=u||`bottom`,ce=N.useMemo(()=>({getStyles:se,stickyHeader:b,striped:S,highlightOnHover:m,withColumnBorders:h,withRowBorders:g,captionSide:C}),[se,b,S,m,h,g,C]);return K.jsx(ol,{value:ce,children:K.jsx(v,{component:`table`,mod:[{withTableBorder:I,tabularNums:x},ie],...se(`table`),...oe,children:y||!!ne&&K.jsx(su,{data:ne})})})});Q.classes=cl,Q.varsResolver=lu,Q.displayName=`@mantine/core/Table`,Q.Td=ul,Q.Th=ll,Q.Tr=dl,Q.Thead=eu,Q.Tbody=tu,Q.Tfoot=nu,Q.Caption=ru,Q.ScrollContainer=ou,Q.DataRenderer=su;var uu={name:`braces`,size:24,node:[[`path`,{d:`M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1`,key:`ezmyqa`}],[`path`,{d:`M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1`,key:`e1hn23`}]],aliases:[`curly-braces`]};uu.node;var du=r(uu),ed={name:`building-complex`,size:24,node:[[`path`,{d:`M10 12h4`,key:`a56b0p`}],[`path`,{d:`M10 8h4`,key:`1sr2af`}],[`path`,{d:`M14 21v-3a2 2 0 0 0-4 0v3`,key:`1rgiei`}],[`path`,{d:`M6 10H4a2 2 0 0 0-2 2v7a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2V9a2 2 0 0 0-2-2h-2`,key:`secmi2`}],[`path`,{d:`M6 21V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v16`,key:`16ra0t`}]],aliases:[`building-2`]};ed.node;var td=r(ed),nd={name:`door-open`,size:24,node:[[`path`,{d:`M10 21H2`,key:`1sthdo`}],[`path`,{d:`M10 3H7a2 2 0 0 0-2 2v16`,key:`1mrndh`}],[`path`,{d:`M14 12h.01`,key:`1jfl7z`}],[`path`,{d:`M19 21V5a2 2 0 0 0-1.675-1.974l-6.163-1.013A1 1 0 0 0 10 3v18a1 1 0 0 0 1.124.992z`,key:`17movp`}],[`path`,{d:`M22 21h-3`,key:`1ec3tr`}]]};nd.node;var rd=r(nd),id={name:`hourglass`,size:24,node:[[`path`,{d:`M5 22h14`,key:`ehvnwv`}],[`path`,{d:`M5 2h14`,key:`pdyrp9`}],[`path`,{d:`M17 22v-4.172a2 2 0 0 0-.586-1.414L12 12l-4.414 4.414A2 2 0 0 0 7 17.828V22`,key:`1d314k`}],[`path`,{d:`M7 2v4.172a2 2 0 0 0 .586 1.414L12 12l4.414-4.414A2 2 0 0 0 17 6.172V2`,key:`1vvvr6`}]]};id.node;var ad=r(id),od={name:`link-horizontal-off`,size:24,node:[[`path`,{d:`M9 17H7A5 5 0 0 1 7 7`,key:`10o201`}],[`path`,{d:`M15 7h2a5 5 0 0 1 4 8`,key:`1d3206`}],[`line`,{x1:`8`,x2:`12`,y1:`12`,y2:`12`,key:`rvw6j4`}],[`line`,{x1:`2`,x2:`22`,y1:`2`,y2:`22`,key:`a6p6uj`}]],aliases:[`link-2-off`]};od.node;var sd=r(od),cd={name:`mail-open`,size:24,node:[[`path`,{d:`M21.2 8.4c.5.38.8.97.8 1.6v10a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V10a2 2 0 0 1 .8-1.6l8-6a2 2 0 0 1 2.4 0z`,key:`1otn1a`}],[`path`,{d:`m22 10-8.97 5.7a1.94 1.94 0 0 1-2.06 0L2 10`,key:`1qfld7`}]]};cd.node;var ld=r(cd),ud={name:`user-x`,size:24,node:[[`path`,{d:`M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2`,key:`1yyitq`}],[`circle`,{cx:`9`,cy:`7`,r:`4`,key:`nufk8`}],[`line`,{x1:`17`,x2:`22`,y1:`8`,y2:`13`,key:`3nzzx3`}],[`line`,{x1:`22`,x2:`17`,y1:`8`,y2:`13`,key:`1swrse`}]]};ud.node;var dd=r(ud),ef=Z(`
  query FailingJobs($first: Int!) {
    failedJobs(first: $first) {
      groupId
      kind
      attempts
      error
      nextAttemptAt
    }
  }
`),tf=Z(`
  query JobCustomer($id: ID!) {
    group(id: $id) {
      name
      fullPath
    }
  }
`),nf=Z(`
  mutation RetryJob($input: RetryJobInput!) {
    retryJob(input: $input)
  }
`),rf={SETTLE_SEATS:`Handing out seats`,RESET_CALLOUTS:`Resetting banners`,SEND_MAIL:`Sending mail`,DELIVER_WEBHOOKS:`Delivering webhooks`,PRUNE_EVENTS:`Clearing old activity`,SYNC_STRIPE:`Updating Stripe`,SCAN_STRIPE:`Reading Stripe’s subscriptions`},af=5;function of(){let e=W(ef,{first:6}).data?.failedJobs??[];if(da(3e3,e.length>0),e.length===0)return null;let t=e.length>af?` These ${af} have failed most often, and there are more.`:``;return K.jsx(L,{title:`Failing jobs`,about:`Each is tried again by itself, after growing pauses.${t}`,children:e.slice(0,af).map(e=>K.jsx(sf,{job:e},`${e.kind} ${e.groupId}`))})}function sf({job:{groupId:e,kind:t,attempts:n,error:r,nextAttemptAt:i}}){let a=W(tf,{id:e}).data?.group,o=C(),s=async()=>{let{retryJob:n}=await k(nf,{input:{groupId:e,kind:t}});ot(n?`The job will run again now.`:`That job is no longer failing.`)};return K.jsxs(E,{justify:`space-between`,wrap:`nowrap`,children:[K.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[K.jsxs(P,{fw:550,children:[rf[t],e&&` for `,a?K.jsx(an,{href:on(a),children:a.name}):e]}),K.jsx(P,{size:`sm`,c:`var(--bad)`,children:r}),K.jsxs(un,{children:[`Failed `,R(n,`time`),`. Next attempt: `,T(i)]})]}),!o&&K.jsx(M,{flex:`none`,onClick:()=>H(s()),children:`Retry`})]})}function cf({group:e,href:t}){return K.jsxs(E,{gap:`sm`,wrap:`nowrap`,children:[K.jsx(is,{name:e.name,square:!0}),K.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[K.jsx(os,{component:li,href:t,fw:550,c:`inherit`,children:K.jsx(`bdi`,{children:e.name})}),K.jsx(un,{children:e.fullPath})]})]})}var lf=Z(`
  query MatchingPeople($search: String!, $first: Int!) {
    users(search: $search, first: $first) {
      id
      name
      username
      email
    }
  }
`),uf=8;function df({search:e}){let{data:t,stale:n}=W(lf,{search:e,first:9});if(!t?.users.length)return null;let r=t.users.length>uf?` These are the first ${uf}: type more to narrow them.`:``;return K.jsx(L,{title:`People`,about:`A record has every membership and seat check.${r}`,children:K.jsx(`div`,{inert:n,children:t.users.slice(0,uf).map(e=>K.jsx(cr,{component:li,href:ci(e),label:K.jsx(`b`,{children:e.name}),description:[e.username,e.email].filter(Boolean).join(` · `),leftSection:K.jsx(is,{name:e.name}),rightSection:K.jsx(ea,{size:16})},e.id))})})}Z(`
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
`);var ep=Z(`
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
`),tp={OVER_LIMIT:`Over the limit`,OWING:`Owing`,TRIAL_ENDING:`Trial ending in 14 days`};function np({plan:e}){return e?K.jsxs(E,{gap:6,children:[e.name,!e.active&&K.jsx(p,{tone:`bad`,children:`Inactive`}),e.active&&e.trialEndsOn&&K.jsxs(p,{tone:`info`,children:[`Trial ends `,re(e.trialEndsOn)]})]}):K.jsx(D,{children:`No plan`})}var rp=(e=0)=>e>0?K.jsx(p,{tone:`warn`,children:o(e)}):K.jsx(D,{children:`0`}),ip=[{title:`Customer`,cell:e=>K.jsx(cf,{group:e,href:on(e)})},{title:`Plan`,cell:({plan:e})=>K.jsx(np,{plan:e})},{title:`Used`,cell:({seatUsage:e})=>o(e?.used??0)},{title:`Bought`,cell:({seatUsage:e})=>e?.purchased==null?K.jsx(D,{children:`None`}):o(e.purchased)},{title:`Owed`,cell:({seatUsage:e})=>rp(e?.owed)},{title:`Waiting`,cell:({addOnPurchases:e})=>rp(e?.reduce((e,{waiting:t})=>e+t,0))}];function ap(){let{search:e,after:t,paging:n}=ca(),r={search:e,filter:ut(`filter`,tp)},i=W(ep,{...r,after:t}),a=K.jsxs(K.Fragment,{children:[K.jsx(cs,{label:`Search by customer, person or address`}),K.jsx(nr,{param:`filter`,label:`Filter customers`,unset:`All customers`,choices:tp}),K.jsx(aa,{path:se,list:r})]}),o=e||r.filter?K.jsx(uo,{}):K.jsx(io,{icon:td,title:`No customers yet`,children:`They appear here once your application has created or imported them.`});return K.jsx(tt,{children:K.jsxs(ri,{width:1080,children:[K.jsx(ss,{title:`Customers`,about:`Open a customer to see their pages, or search for a person.`}),K.jsx(of,{}),K.jsx(er,{label:`Customers`,answer:i,connection:i.data?.customers,paging:n,counts:[`customer`],toolbar:a,empty:o,identify:e=>e,columns:ip}),e&&K.jsx(df,{search:e})]})})}Z(`
  fragment RecordInvitation on Invitation {
    ...InvitationRow
    group {
      name
      fullPath
    }
  }
`);var op=Z(`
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
`),sp=[{title:`Invited to`,cell:({group:e,mailError:t})=>K.jsxs(K.Fragment,{children:[K.jsx(cf,{group:e,href:`${en(e)}?tab=invitations`}),K.jsx(tr,{error:t})]})},{title:`Role`,cell:({role:e})=>A(e)},{title:`Invited by`,cell:({invitedBy:e})=>e?.name??K.jsx(D,{children:`The application`})},{title:`Link expires (UTC)`,cell:({expiresAt:e})=>re(e)}];function cp({id:e}){let t=d(),n=W(op,{id:e,after:t.after||null}),r=n.data?.userRecord?.invitations;return r?.cappedCount?K.jsxs(K.Fragment,{children:[K.jsx(ar,{order:2,children:`Pending invitations`}),K.jsx(er,{label:`Pending invitations`,answer:n,connection:r,paging:t,counts:[`invitation`],empty:null,identify:({id:e,group:t})=>({id:e,name:t.fullPath}),columns:sp})]}):null}var lp=Z(`
  query StaffSeatCheck($groupId: ID!, $userId: ID!, $addOn: String) {
    seatCheck(groupId: $groupId, userId: $userId, addOn: $addOn) {
      allowed
      reason
    }
  }
`);function up({label:e,groupId:t,userId:n,seat:r}){let{data:i,error:a}=W(lp,{groupId:t,userId:n,addOn:r?.addOn}),o=i?.seatCheck;return K.jsxs(K.Fragment,{children:[K.jsx(`dt`,{children:e}),K.jsx(`dd`,{children:o&&K.jsx(p,{tone:o.allowed?`good`:`bad`,children:o.allowed?`Allowed`:`Refused`})}),K.jsx(`dd`,{children:o?function(e,t){return{OK:t?`They hold a seat, and the purchase is active.`:`They are a member, and the plan is active.`,NOT_A_MEMBER:`Their membership has ended.`,SUSPENDED:`They are suspended.`,NO_PURCHASE:t?`The customer hasn’t bought it.`:`The customer has no plan.`,PURCHASE_INACTIVE:t?`The purchase has expired, or hasn’t started.`:`The plan is cancelled, or its trial has ended.`,WAITING:`Every seat is taken, and they are on the waiting list.`,NO_SEAT:t===`RELEASED`?`Their seat was taken away, by hand or for lack of use.`:`They haven’t been given a seat.`}[e]}(o.reason,r?.state):a&&rn(a)})]})}function dp({membership:e,userId:t}){let{root:n}=e.source,r={groupId:n.id,userId:t};return K.jsxs(`div`,{role:`group`,"aria-label":n.name,children:[K.jsx(P,{mb:`xs`,children:K.jsx(os,{component:li,href:on(n),fw:620,underline:`always`,c:`inherit`,children:n.name})}),K.jsxs(`dl`,{className:l.checks,children:[K.jsx(up,{label:n.plan?`${n.plan.name} plan`:`Plan`,...r}),e.seats.map(e=>K.jsx(up,{label:n.addOnPurchases?.find(({addOn:t})=>t===e.addOn)?.name??e.addOn,seat:e,...r},e.addOn))]})]})}Z(`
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
`);var em=Z(`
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
`),tm=[{title:`Member of`,cell:({source:e,suspended:t})=>K.jsxs(K.Fragment,{children:[K.jsx(cf,{group:e,href:en(e)}),t&&K.jsx(p,{tone:`bad`,children:`Suspended`})]})},{title:`Role`,cell:({role:e})=>A(e)},{title:`Plan seat`,cell:({billable:e})=>e?`Takes one`:K.jsx(D,{children:`Takes none`})},{title:`Joined`,cell:({joinedAt:e})=>re(e)},{title:`Expires (UTC)`,cell:({expiresOn:e})=>ce(e)}];function nm(){let[e]=h(`id`);return e?K.jsx(im,{id:e},e):K.jsx(rm,{})}function rm(){return K.jsx(U,{icon:dd,title:`No such person`,children:`They may have been deleted. Search for them on the Customers page.`})}function im({id:e}){let{after:t,paging:n}=ca(),r=W(em,{id:e,after:t});if(!r.data||r.error&&!r.data.userRecord)return K.jsx(ia,{error:r.error});if(!r.data.userRecord)return K.jsx(rm,{});let{user:i,memberships:a}=r.data.userRecord,o=new Map(a.nodes.map(e=>[e.source.root.id,e])),s=K.jsx(ao,{path:oo(i),children:`Download their data`}),c=[i.username,i.email??`No address`,`Id ${i.id}`,i.bot&&`Bot`];return K.jsx(tt,{children:K.jsxs(ri,{width:1080,children:[K.jsx(ss,{title:i.name,about:c.filter(Boolean).join(` · `),actions:s}),K.jsx(ar,{order:2,children:`Memberships`}),K.jsx(er,{label:`Memberships`,answer:r,connection:a,paging:n,counts:[`membership`],empty:K.jsx(io,{icon:dn,title:`Not a member of anything`,children:`Every seat check refuses them.`}),identify:({source:e})=>e,columns:tm}),o.size>0&&K.jsx(L,{title:`Seat checks`,about:`What your application is told now, for the customers listed above.`,children:[...o].map(([e,t])=>K.jsx(dp,{membership:t,userId:i.id},e))}),K.jsx(cp,{id:e})]})})}var am=Z(`
  mutation SetPlan($input: SetPlanInput!) {
    setPlan(input: $input) {
      seats
    }
  }
`),om=Z(`
  mutation CancelPlan($groupId: ID!) {
    cancelPlan(input: { groupId: $groupId }) {
      active
    }
  }
`),sm=Z(`
  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {
    purchaseAddOn(input: $input) {
      quantity
    }
  }
`),$={people:`_people_1q9o0_1`,halves:`_halves_1q9o0_5`,fields:`_fields_1q9o0_8`,person:`_person_1q9o0_14`,steps:`_steps_1q9o0_25`,mail:`_mail_1q9o0_41`},cm=Z(`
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
`),lm=Z(`
  mutation RecordUse($input: RecordUseInput!) {
    recordUse(input: $input)
  }
`),um=28;async function dm(e,t){return a(await e.query(cm,{id:t})).group?.people?.nodes??[]}async function eh(e,t,n){let r=await dm(e,t),i=r.filter(({lastActiveAt:e},t)=>n&&!e&&t>1&&t%2==0),a=new Date(Date.now()-56*oe).toISOString(),o=(n,r)=>k(lm,{input:{groupId:t,userIds:n.map(({user:e})=>e.id),at:r}},e);await o(i,a),await o(r.filter(e=>!i.includes(e)))}function th({account:{id:e,plan:t,seatUsage:n}}){let r=ro(),i=n=>k(am,{input:{groupId:e,name:t?.name??`Premium`,seats:t?.seats??10,...n}},r),a={trialEndsOn:null,dormantAfterDays:null},o=(n?.used??0)+(n?.reserved??0)+3,s={...a,seatControl:`BLOCK_OVERAGES`,seats:o},c={...a,seatControl:`FOLLOW_USE`,seats:1},l=(t,n,i)=>k(sm,{input:{groupId:e,addOn:t,name:n,quantity:i,family:`seat`}},r),u={"Prepaid cap":()=>i(s),"Pay as you grow":()=>i(c),"Only active people":()=>i({...c,dormantAfterDays:um}).then(()=>eh(r,e,!0)),"14-day trial":()=>i({...s,trialEndsOn:w(14)}),"Seat types":()=>l(`viewer`,`Viewer`,100).then(()=>l(`editor`,`Editor`,3))},d=(e,t,n)=>K.jsx(_,{size:`xs`,variant:`subtle`,onClick:()=>H(t(),n),children:e});return K.jsxs(E,{gap:6,role:`group`,"aria-label":`Pricing models`,children:[K.jsx(P,{fw:550,mr:6,children:`Play a model`}),Object.entries(u).map(([e,t])=>K.jsx(M,{onClick:()=>H(t(),`Now playing: ${e}.`),children:e},e)),t?.trialEndsOn&&t.active&&d(`End trial`,()=>i({trialEndsOn:w(0)}),`Ended the trial.`),t?.trialEndsOn&&d(`Convert trial`,()=>i({trialEndsOn:null}),`The plan is paid for.`),t?.dormantAfterDays&&d(`Everyone uses it`,()=>eh(r,e,!1),`Recorded a use by everyone.`)]})}Z(`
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
`);var nh=Z(`
  query Accounts {
    groups(first: 100) {
      nodes {
        fullPath
        ...Account
      }
    }
  }
`);function rh(){let{data:e,error:t}=W(nh,{}),[n,r]=ui(`flightjs`),i=e?.groups.nodes??[],a=i.find(({id:e})=>e===n)??i[0],o=K.jsx(lr,{"aria-label":`Group`,w:220,value:a?.id,onChange:r,data:i.map(({id:e,fullPath:t})=>({value:e,label:t}))});return K.jsxs(L,{title:`Billing`,about:`Each button makes the call that a billing system would.`,actions:o,children:[!e&&K.jsx(F,{error:t}),a&&K.jsx(th,{account:a}),a&&K.jsxs(`div`,{className:`columns ${$.halves}`,children:[K.jsx(ah,{account:a}),K.jsx(oh,{account:a})]},a.id)]})}function ih({title:e,state:t,onSubmit:n,children:r}){return K.jsx(so,{component:nn,"aria-label":e,p:`md`,onSubmit:n,children:K.jsxs(V,{h:`100%`,children:[K.jsxs(`div`,{children:[K.jsx(ar,{order:3,children:e}),K.jsx(P,{c:`dimmed`,children:t})]}),r]})})}function ah({account:{id:e,plan:t,seatUsage:n}}){let r=ro(),{values:i,edit:a,reset:o}=I({name:t?.name??`Premium`,seats:String(t?.seats??10),seatControl:t?.seatControl??`BLOCK_OVERAGES`,selfServe:t?.selfServe??!0}),{used:s,reserved:c}=n??{used:0,reserved:0},l={...i,groupId:e,seats:Number(i.seats)},u=()=>H(k(am,{input:l},r).then(o),`Set the plan.`),d=t=>H(k(ir,{input:{groupId:e,seats:t}},r).then(o),`The plan has ${R(t,`seat`)}.`),f=t?`${R(t.seats,`seat`)}: ${s} used, ${c} reserved.${t.active?``:t.trialEndsOn?` The trial is over.`:` Cancelled.`}`:`None yet.`;return K.jsxs(ih,{title:`Plan`,state:f,onSubmit:u,children:[K.jsxs(`div`,{className:`columns ${$.fields}`,children:[K.jsx(B,{label:`Name`,value:i.name,onChange:({target:e})=>a({name:e.value})}),K.jsx(ta,{label:`Seats`,required:!0,value:i.seats,onChange:e=>a({seats:e})}),K.jsx(te,{label:`Overages`,choices:{BLOCK_OVERAGES:`Block`,ALLOW_OVERAGES:`Allow`,FOLLOW_USE:`Follow use`},value:i.seatControl,onChange:e=>a({seatControl:e})}),K.jsx(ua,{label:`Self-serve`,py:8,checked:i.selfServe,onChange:({target:e})=>a({selfServe:e.checked})})]}),K.jsxs(E,{gap:6,mt:`auto`,children:[K.jsx(_,{size:`xs`,type:`submit`,children:`Set plan`}),t?.active&&K.jsxs(K.Fragment,{children:[K.jsx(M,{onClick:()=>d(s+c),children:`Leave no seat free`}),K.jsx(M,{onClick:()=>d(t.seats+1),children:`Add one seat`}),K.jsx(M,{onClick:()=>H(k(om,{groupId:e},r),`Cancelled the plan.`),children:`Cancel plan`})]})]})]})}function oh({account:{id:e,addOnPurchases:t}}){let n=ro(),[r,i]=ui(`Duo Pro`),[a,o]=ui(`code_suggestions`),[s,c]=N.useState(`5`),[l,u]=ui(w(30)),d={groupId:e,addOn:a,name:r,quantity:Number(s),expiresOn:l||null,purchaseXid:`A-S0001`},f=t?.map(e=>`${e.name}: ${e.assigned} of ${e.quantity} assigned.`).join(` `);return K.jsxs(ih,{title:`Add-on`,state:f||`None yet.`,onSubmit:()=>H(k(sm,{input:d},n),`Bought ${r}.`),children:[K.jsxs(`div`,{className:`columns ${$.fields}`,children:[K.jsx(B,{label:`Name`,value:r,onChange:i}),K.jsx(ta,{label:`Seats`,required:!0,value:s,onChange:c}),K.jsx(B,{label:`Key`,value:a,onChange:o}),K.jsx(B,{label:`Expires`,type:`date`,value:l,onChange:u})]}),K.jsx(E,{mt:`auto`,children:K.jsx(_,{size:`xs`,type:`submit`,children:`Buy add-on`})})]})}var sh=Z(`
  mutation CreateUserToken($input: CreateUserTokenInput!) {
    createUserToken(input: $input) {
      signInUrl
    }
  }
`),ch=Z(`
  mutation CreateStaffToken($input: CreateStaffTokenInput!) {
    createStaffToken(input: $input) {
      signInUrl
    }
  }
`),lh=Z(`
  query FindAccount($email: String!) {
    users(search: $email, first: 2) {
      id
      email
    }
  }
`),uh=Z(`
  mutation SignUp($user: UserInput!) {
    upsertUsers(input: { users: [$user] }) {
      id
    }
  }
`);async function dh(e,t,n){let{createUserToken:r}=await k(sh,{input:{userId:t,returnTo:n}},e);await tg(r)}async function eg(e,t){let{createStaffToken:n}=await k(ch,{input:{name:`Sam Lee`,readOnly:t}},e);await tg(n)}async function tg({signInUrl:e}){let t=await cn(new URL(e).searchParams.get(`token`)??``);if(t===null)throw Error(`The sign-in link had expired. Try again.`);location.assign(t)}async function ng(e,t,n){let{users:r}=a(await e.query(lh,{email:t})),i=r.find(e=>e.email===t);i||await k(uh,{user:{id:t,username:t,name:t.split(`@`)[0],email:t}},e),await dh(e,i?.id??t,n)}var rg=/(http:\/\/\S+\/invitations\/accept\?token=\S+)/,ig=e=>e.slice(e.lastIndexOf(`/invitations/`));function ag({to:e,text:t}){let n=ro(),r=rg.exec(t)?.[0];return r?K.jsxs(_,{size:`xs`,mt:`sm`,maw:`100%`,onClick:()=>H(ng(n,e,ig(r))),children:[`Open as `,e]}):null}function og(){let{data:e,error:t}=sn(`/demo/mail`);return K.jsxs(L,{title:`Mailbox`,about:`The demo’s mail goes nowhere but here.`,children:[K.jsx(c,{error:t}),K.jsxs(so,{className:`rows`,children:[!e?.length&&K.jsx(P,{c:`dimmed`,children:`Nothing yet. Invite an email address to see its mail.`}),e?.slice(0,50).map(({to:e,subject:t,text:n,at:r})=>K.jsxs(`details`,{className:$.mail,children:[K.jsxs(`summary`,{children:[t,` `,K.jsxs(D,{children:[`to `,e,` · `,T(r)]})]}),K.jsx(ag,{to:e,text:n}),K.jsx(P,{children:n.split(rg).map((e,t)=>t%2==0?e:K.jsx(os,{href:ig(e),underline:`always`,children:e},t))})]},r+e))]})]})}var sg=Z(`
  query DemoPeople {
    users(search: "", first: 50) {
      ...UserLabel
    }
  }
`);function cg(){let e=ro(),t=i(),[n]=h(`return_to`),{data:r,error:a}=W(sg,{}),o=(t,n)=>K.jsx(_,{variant:`default`,onClick:()=>H(eg(e,n)),children:t}),s=K.jsxs(K.Fragment,{children:[o(`Sign in as staff`,!1),o(`Sign in as read-only staff`,!0)]});return K.jsxs(L,{actions:s,title:`Sign in as`,about:`Start with ana, who owns the group flightjs.`,children:[!r&&K.jsx(F,{error:a}),K.jsx(`div`,{className:`columns ${$.people}`,children:r?.users.filter(({bot:e})=>!e).map(r=>K.jsx(b,{className:$.person,"aria-label":`Sign in as ${r.name} (${r.username})`,onClick:()=>H(dh(e,r.id,n||`/`)),children:K.jsx(u,{user:r,you:r.id===t?.id})},r.id))})]})}function lg({href:e,children:t}){return K.jsx(os,{href:e,target:`_blank`,underline:`always`,children:t})}function ug(){return K.jsxs(`div`,{className:`columns ${$.halves}`,children:[K.jsx(L,{title:`A. Seats follow members`,about:`A job gives out add-on seats, and open pages see it happen.`,children:K.jsxs(`ol`,{className:$.steps,children:[K.jsxs(`li`,{children:[`Sign in as ana and create a group on `,K.jsx(lg,{href:`/`,children:`Your groups`}),`.`]}),K.jsxs(`li`,{children:[`Choose it under Billing below. `,K.jsx(`b`,{children:`Set plan`}),`, then `,K.jsx(`b`,{children:`Buy add-on`}),`: 5 seats of Duo Pro.`]}),K.jsxs(`li`,{children:[`Open the group’s `,K.jsx(`b`,{children:`Usage quotas`}),` in another window, on the tab `,K.jsx(`b`,{children:`Duo Pro`}),`. ana has a seat.`]}),K.jsxs(`li`,{children:[`On `,K.jsx(`b`,{children:`Members`}),`, invite bo and cy.`]}),K.jsx(`li`,{children:`Usage quotas shows 3 of 5, without a reload.`})]})}),K.jsx(L,{title:`B. The banner comes back`,about:`A dismissed warning returns once it is news again.`,children:K.jsxs(`ol`,{className:$.steps,children:[K.jsxs(`li`,{children:[`Choose flightjs under Billing, and press `,K.jsx(`b`,{children:`Leave no seat free`}),`.`]}),K.jsxs(`li`,{children:[`As ana, open the Members of`,` `,K.jsx(lg,{href:en({fullPath:`flightjs`}),children:`the group`}),` and of`,` `,K.jsx(lg,{href:en({fullPath:`flightjs/flight`}),children:`its project`}),`. Both show the banner.`]}),K.jsx(`li`,{children:`Dismiss it in one. It goes in both, and stays away after a reload.`}),K.jsxs(`li`,{children:[`Press `,K.jsx(`b`,{children:`Add one seat`}),` here. A job deletes the dismissal.`]}),K.jsx(`li`,{children:`Invite one more person. The banner is back in both windows.`})]})})]})}function dg(){let{demo:e}=us();return e?K.jsx(e_,{firstKey:e.serviceKey}):K.jsx(ei,{})}function e_({firstKey:e}){let t=sn(`/auth/config`).data?.demo?.serviceKey??e,n=N.useMemo(()=>g({authorization:`Bearer ${t}`}),[t]);return da(2e3),K.jsx(de,{value:n,children:K.jsxs(ri,{width:1080,children:[K.jsx(ss,{title:`Demo desk`,about:`Here you play the application that Seatwarden runs beside: it signs people in and says what they have bought.`,actions:K.jsx(_,{component:`a`,href:`/graphiql`,variant:`default`,leftSection:K.jsx(du,{size:16}),children:`Open GraphiQL`})}),K.jsx(cg,{}),K.jsx(ug,{}),K.jsx(rh,{}),K.jsx(og,{})]})})}function t_(){return K.jsx(G,{tone:`info`,children:`You’re signed in as support staff, who can’t join. Only a user can.`})}var n_=Z(`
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
`),r_=Z(`
  query JoinedGroup($token: String!) {
    invitationGroup(token: $token) {
      name
      fullPath
    }
  }
`),i_=Z(`
  mutation AcceptInvitation($token: String!) {
    acceptInvitation(input: { token: $token }) {
      source {
        fullPath
      }
    }
  }
`);function a_(){let[e]=h(`token`),t=i(),n=z(),{data:r,error:a}=W(n_,{token:e});if(tn(a)===`INVITATION_EXPIRED`||tn(a)===`NOT_FOUND`)return K.jsx(c_,{token:e,expired:tn(a)===`INVITATION_EXPIRED`});if(!r)return K.jsx(ia,{error:a});let{groupName:o,rootGroupName:s,inviterName:c,email:l,role:u,expiresAt:d,expiresOn:f}=r.invitation,p=t?.email===l?K.jsx(o_,{token:e,invitation:r.invitation}):K.jsx(s_,{email:l});return K.jsxs(U,{icon:ld,tone:`good`,title:`Join ${o}${s?` in ${s}`:``}`,action:n?K.jsx(t_,{}):p,children:[K.jsx(`b`,{children:l}),` is invited`,c&&` by ${c}`,` with the role `,K.jsx(`b`,{children:A(u)}),`, and can accept until `,T(d),`.`,f&&` The access expires on ${eo(f)}.`]})}function o_({token:e,invitation:t}){let{groupName:n,rootGroupName:r}=t,{run:i,busy:a,error:o}=ct(),s=async()=>{let{acceptInvitation:t}=await k(i_,{token:e});ot(`You joined ${n}.`),ne(en(t.source),{replace:!0})};return K.jsxs(K.Fragment,{children:[tn(o)===`NOT_ENOUGH_SEATS`?K.jsxs(G,{tone:`warn`,children:[r??n,` has no free seat right now. Your invitation stays open: ask one of its`,` `,f`owners`,` to make room, then try again.`]}):K.jsx(c,{error:o}),K.jsx(_,{loading:a,onClick:()=>i(s),children:`Accept invitation`})]})}function s_({email:e}){let t=i(),{signInUrl:n,demo:r}=us(),a=n?`then switch here. You come back to this page.`:`and open its members page. Then come back to this link.`;return K.jsxs(K.Fragment,{children:[K.jsxs(G,{tone:`warn`,children:[`You’re signed in as `,t?.email??t?.name,`, so you can’t accept it.`]}),!r&&K.jsxs(P,{c:`dimmed`,children:[`Sign in to the application that invited you as `,e,`, `,a]}),n&&K.jsx(_,{component:`a`,href:ln(n),children:`Switch account`})]})}function c_({token:e,expired:t}){let{data:n,error:r}=W(r_,{token:e});if(!n)return K.jsx(ia,{error:r});let i=n.invitationGroup;return i?K.jsx(lt,{...i,children:`This link no longer works, and you don’t need it.`}):t?K.jsx(U,{icon:dr,tone:`warn`,title:`This invitation has expired`,action:K.jsx(dt,{}),children:`Ask the person who invited you to send a new one.`}):K.jsxs(U,{icon:ai,tone:`warn`,title:`This invitation no longer works`,action:K.jsx(dt,{}),children:[`It was accepted, revoked or replaced. If it isn’t among your `,f`groups`,`, look for a newer mail, or ask the person who invited you to send another.`]})}var l_=Z(`
  query LinkOffer($token: String!) {
    joinOffer(token: $token) {
      ...Offer
    }
  }
`),u_=[`NOT_FOUND`,`INVITATION_EXPIRED`,`FORBIDDEN`];function d_(){let[e]=h(`token`),t=z(),{data:n,error:r}=W(l_,{token:e});if(es(n?.joinOffer.request),u_.includes(tn(r)??``))return K.jsx(e1,{children:rn(r)});if(!n)return K.jsx(ia,{error:r});let{groupName:i,rootGroupName:a,role:o,needsApproval:s,joinedPath:c,unusable:l,request:u}=n.joinOffer,d=a?`${i} in ${a}`:i;if(c)return K.jsx(lt,{name:d,fullPath:c,children:`You don’t need this link any more.`});if(u&&as(u)){let e=K.jsx(co,{request:u});return K.jsxs(U,{icon:ad,tone:`info`,title:`You asked to join ${d}`,action:e,children:[K.jsx(`span`,{role:`status`,children:ti(u.state)}),` You can close this page.`]})}if(l)return K.jsxs(e1,{children:[u?.state===`DECLINED`&&`Your last request was declined.`,` `,l]});let f=t?K.jsx(t_,{}):K.jsx(t1,{token:e,offer:n.joinOffer});return K.jsxs(U,{icon:rd,tone:`good`,title:`Join ${d}`,action:f,children:[`This link gives the role `,K.jsx(`b`,{children:A(o)}),s&&`, once someone there approves`,`.`]})}function e1({children:e}){return K.jsx(U,{icon:sd,tone:`warn`,title:`This link doesn’t work`,action:K.jsx(dt,{}),children:e})}function t1({token:e,offer:t}){let n=i(),[r,a]=N.useState(``),{run:o,busy:s,error:l}=ct();return K.jsx(nn,{onSubmit:()=>o(()=>ra({token:e,note:r})),children:K.jsxs(V,{children:[t.request?.state===`DECLINED`&&K.jsx(G,{tone:`warn`,children:`Your last request was declined.`}),t.needsApproval&&K.jsx(oa,{value:r,onChange:a}),r&&K.jsx(at,{}),K.jsx(c,{error:l}),K.jsx(_,{type:`submit`,loading:s,children:oi(t)}),K.jsxs(un,{children:[`They will see you as `,n?.name,n?.email&&` (${n.email})`,`.`]})]})})}Z(`
  fragment MySeat on ViewerSeat {
    addOn
    name
    state
    active
    eligible
    reclaimAt
    request {
      ...OwnRequest
    }
  }
`);var n1=Z(`
  query MySeats($id: ID!) {
    group(id: $id) {
      viewerSeats {
        ...MySeat
      }
    }
  }
`),r1=Z(`
  mutation RequestSeat($input: RequestSeatInput!) {
    requestSeat(input: $input) {
      id
    }
  }
`);function i1(){let{id:e,name:t,root:n}=X(),[r]=h(`add_on`),{data:i,error:a}=W(n1,{id:e}),o=i?.group?.viewerSeats,s=o?.filter(({addOn:e})=>e===r)??[];return K.jsxs(K.Fragment,{children:[K.jsx(ss,{title:`Your seats`,within:t,about:`The add-ons of ${n.name}, and which you have.`}),!o&&K.jsx(F,{error:a}),o&&r&&s.length===0&&K.jsxs(G,{tone:`warn`,children:[n.name,` hasn’t bought the add-on that this link is for.`]}),o?.length===0&&K.jsx(so,{children:K.jsxs(io,{icon:ns,title:`No add-ons`,children:[`When `,n.name,` buys one, you can ask for a seat here.`]})}),[...new Set([...s,...o??[]])].map(e=>K.jsx(o1,{seat:e},e.addOn))]})}function a1({state:e,active:t,eligible:n,reclaimAt:r,request:i}){return t?r?[`warn`,`On notice`,`Your seat is unused. Use it by ${T(r)}, or it goes to someone who is waiting.`]:e===`ASSIGNED`?[`good`,`Assigned`,`You have a seat.`]:n?i?.state===`PENDING`?[`info`,`Requested`,`Your request has yet to be approved.`]:i?.state===`WAITING_FOR_SEAT`?[`warn`,`Approved`,`No seat is free. You get one as soon as it is your turn.`]:i?.state===`DECLINED`?[`bad`,`Declined`,`Your last request was declined.`]:e===`WAITING`?[`warn`,`In line`,`An approved request would put you ahead of the line.`]:[`neutral`,`No seat`,`You can ask for one.`]:[`neutral`,`No seat`,`Your role doesn’t allow add-on seats.`]:[`neutral`,`Not active`,`This add-on has expired or not started.`]}function o1({seat:e}){let t=it(),[n,r,i]=a1(e),a=e.request&&as(e.request)?e.request:void 0,o=e.active&&e.eligible&&e.state!==`ASSIGNED`,s=a?K.jsx(co,{request:a}):o&&K.jsx(_,{onClick:()=>t(K.jsx(s1,{seat:e})),children:`Request a seat`});return K.jsxs(L,{title:e.name,actions:s,children:[K.jsxs(E,{gap:`xs`,role:`status`,children:[K.jsx(p,{tone:n,children:r}),K.jsx(P,{children:i})]}),a?.note&&K.jsxs(P,{c:`dimmed`,children:[`Your note: `,K.jsx(`bdi`,{children:a.note})]})]})}function s1({seat:{addOn:e,name:t}}){let{id:n}=X(),[r,i]=N.useState(``);return K.jsx(nt,{title:`Request a seat of ${t}`,submit:`Send request`,done:`You asked for a seat of ${t}.`,onSubmit:()=>k(r1,{input:{groupId:n,addOn:e,note:r}}),children:K.jsx(oa,{value:r,onChange:i})})}var c1=Z(`
  mutation CreateScimToken($input: ScimTokenInput!) {
    createScimToken(input: $input) {
      token
      baseUrl
    }
  }
`),l1=Z(`
  mutation RevokeScimTokens($input: ScimTokenInput!) {
    revokeScimTokens(input: $input) {
      id
    }
  }
`);function u1({tokens:e}){let{id:t,name:n}=X(),r=rt(),[i]=N.useState(()=>crypto.getRandomValues(new Uint32Array(4)).join(`-`)),[a,o]=N.useState(),s=async()=>o((await k(c1,{input:{groupId:t,repeatKey:i}})).createScimToken),c=e.at(-2);return a?K.jsx(ue,{title:`Your SCIM token`,wide:!0,children:K.jsxs(V,{children:[K.jsx(G,{tone:`warn`,children:`Copy the token now. It isn’t shown again.`}),K.jsx(no,{label:`Base URL`,value:a.baseUrl}),K.jsx(no,{label:`Token`,value:a.token}),K.jsx(E,{justify:`flex-end`,children:K.jsx(_,{onClick:r,children:`Done`})})]})}):K.jsx(ue,{title:`Make a SCIM token?`,children:K.jsxs(et,{submit:`Make token`,onSubmit:s,children:[K.jsxs(P,{children:[`Whoever holds it can add people to `,n,` and remove them. It works while you are `,f`an owner`,`, unless `,f`another owner`,` takes it over.`]}),c&&K.jsxs(G,{tone:`warn`,children:[`Only the two newest tokens work, so the one made `,T(c.createdAt),` will stop.`]})]})})}function d1(){let{id:e}=X();return K.jsx(nt,{title:`Revoke all SCIM tokens?`,submit:`Revoke`,danger:!0,done:`Revoked the SCIM tokens.`,onSubmit:()=>k(l1,{input:{groupId:e}}),children:K.jsx(P,{children:`Your directory will no longer add people or remove leavers. Everyone keeps their access, and a new token carries on where these left off.`})})}function e0({baseUrl:e}){let t=K.jsx(J,{style:{overflowWrap:`anywhere`},children:e});return K.jsx(q,{variant:`contained`,order:3,children:Object.entries({Okta:[K.jsx(K.Fragment,{children:`In your app’s General tab, turn on SCIM provisioning. Then edit the connection under Provisioning.`}),K.jsxs(K.Fragment,{children:[`Set the SCIM connector base URL to `,t,` and the unique identifier to `,K.jsx(J,{children:`userName`}),`.`]}),K.jsx(K.Fragment,{children:`Tick Push New Users, Push Profile Updates and Push Groups.`}),K.jsx(K.Fragment,{children:`Choose HTTP Header as the authentication mode, paste the token, test the connection and save.`}),K.jsx(K.Fragment,{children:`Under To App, turn on Create Users, Update User Attributes and Deactivate Users. Then assign people.`})],"Entra ID":[K.jsx(K.Fragment,{children:`In Enterprise applications, open your app, then Provisioning, and choose automatic provisioning.`}),K.jsxs(K.Fragment,{children:[`Set the Tenant URL to `,t,` and paste the token as the Secret Token.`]}),K.jsx(K.Fragment,{children:`Test the connection and save.`}),K.jsx(K.Fragment,{children:`Assign people under Users and groups, and start provisioning. Entra calls about every 40 minutes.`})]}).map(([e,t])=>K.jsxs(q.Item,{value:e.replace(` `,`-`),children:[K.jsxs(q.Control,{children:[`Steps for `,e]}),K.jsx(q.Panel,{children:K.jsx(Y,{type:`ordered`,spacing:6,size:`sm`,children:t.map((e,t)=>K.jsx(Y.Item,{children:e},t))})})]},e))})}Z(`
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
`);var t0=Z(`
  query Directory($id: ID!) {
    group(id: $id) {
      scim {
        ...Directory
      }
    }
  }
`);function n0({tokens:e,userCount:t}){let{id:n}=X(),r=i();return e.length===0?t>0?K.jsx(G,{tone:`warn`,children:`No token works, so your directory can’t add or remove anyone. Make a new one, and give it to the directory.`}):K.jsx(P,{c:`dimmed`,children:r?`Not connected. Make a token to begin.`:`Not connected.`}):K.jsxs(V,{gap:`xs`,align:`flex-start`,children:[e.map(({createdAt:e,owner:t})=>K.jsxs(P,{children:[`Token made `,T(e),`.`,` `,K.jsx(D,{children:t?f`It works while ${t.id===r?.id?`you are`:`${t.name} is`} an owner.`:f`It is your provider’s, and depends on no owner.`})]},e)),r&&e.some(({owner:e})=>e&&e.id!==r.id)&&K.jsx(M,{onClick:()=>H(k(ie,{input:{groupId:n}}),f`The tokens now last while you are an owner.`),children:`Take over`})]})}function r0({calls:e,userCount:t}){return K.jsxs(V,{gap:`xs`,children:[K.jsx(ar,{order:3,fz:`md`,children:`Last calls`}),K.jsxs(P,{c:`dimmed`,children:[`Your directory has sent `,R(t,`user`),`. These are its last ten calls that worked, and the last ten that failed.`]}),K.jsxs(Q,{"aria-label":`Last calls`,children:[K.jsx(Q.Thead,{children:K.jsxs(Q.Tr,{children:[K.jsx(Q.Th,{children:`Call`}),K.jsx(Q.Th,{children:`Result`})]})}),K.jsx(Q.Tbody,{children:e.map(({at:e,method:t,path:n,status:r,error:i})=>K.jsxs(Q.Tr,{children:[K.jsxs(Q.Td,{w:`40%`,children:[K.jsxs(J,{style:{overflowWrap:`anywhere`},children:[t,` `,n]}),K.jsx(un,{children:T(e)})]}),K.jsxs(Q.Td,{children:[K.jsx(p,{tone:i?`bad`:`good`,children:r}),` `,i]})]},e+t+n))})]})]})}function i0(){let{id:e}=X(),t=i(),n=it(),{data:r,error:a}=W(t0,{id:e}),o=r?.group?.scim,s=o&&t&&K.jsxs(E,{gap:`xs`,children:[o.tokens.length>0&&K.jsx(_,{variant:`default`,onClick:()=>n(K.jsx(d1,{})),children:`Revoke tokens`}),K.jsx(_,{onClick:()=>n(K.jsx(u1,{tokens:o.tokens})),children:`New token`})]});return K.jsx(L,{title:`Directory (SCIM)`,about:f`Let Okta, Entra ID or another directory add people, remove leavers and push its teams as subgroups.`,actions:s,children:o?K.jsxs(K.Fragment,{children:[K.jsx(n0,{...o}),K.jsx(e0,{baseUrl:o.baseUrl}),o.calls.length>0&&K.jsx(r0,{...o})]}):K.jsx(F,{error:a})})}function a0(){return X().permissions.grantableRoles.filter(e=>e!==sr)}function o0({value:e,onChange:t}){return K.jsx(te,{label:`Role`,choices:na(a0()),value:e,onChange:t})}var s0=Z(`
  query Domains($id: ID!) {
    group(id: $id) {
      domains
      domainJoin
      domainRole
    }
  }
`),c0=Z(`
  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {
    updateJoinPolicy(input: $input) {
      id
    }
  }
`),l0={OFF:`can’t join`,APPROVAL:`can ask to join`,OPEN:`can join without approval`};function u0(){let{data:e,error:t}=W(s0,{id:X().id}),{domains:n,domainJoin:r,domainRole:i}=e?.group??{};return{domains:n,policy:r&&i?{domainJoin:r,role:i}:void 0,error:t}}function d0(){let e=it(),{domains:t,policy:n,error:r}=u0(),i=!z()&&n&&!!t?.length&&K.jsx(_,{variant:`default`,onClick:()=>e(K.jsx(ev,{opened:n})),children:`Change who can join`});return K.jsx(L,{title:`Domains`,about:`Those that ${rr.name} has verified as yours.`,actions:i,children:!t||!n?K.jsx(F,{error:r}):t.length===0?K.jsx(P,{c:`dimmed`,children:`None is verified. Once one is, you can let users with an address there join.`}):K.jsxs(K.Fragment,{children:[K.jsx(E,{gap:`xs`,children:t.map(e=>K.jsx(p,{children:e},e))}),K.jsxs(P,{role:`status`,children:[`Users with an address at exactly these domains `,l0[n.domainJoin],n.domainJoin!==`OFF`&&`, as ${A(n.role)}`,`.`]})]})})}function ev({opened:e}){let{id:t,plan:n}=X(),{values:r,changes:i,unchanged:a,edit:o}=I(u0().policy??e);return K.jsxs(nt,{title:`Who can join by their domain`,submit:`Save`,disabled:a,done:`Saved who can join.`,onSubmit:()=>k(c0,{input:{groupId:t,...i}}),children:[K.jsx(te,{label:`Users at your domains`,description:f`Whoever may join finds the group on their home page. Nobody else sees it.`,choices:l0,value:r.domainJoin,onChange:e=>o({domainJoin:e})}),K.jsx(o0,{value:r.role,onChange:e=>o({role:e})}),i.domainJoin===`OFF`&&K.jsx(G,{tone:`warn`,children:`The open requests that came by a domain end. Those who have joined stay.`}),r.domainJoin===`OPEN`&&n?.seatControl!==`BLOCK_OVERAGES`&&K.jsx(G,{tone:`warn`,children:`Nothing caps your seats, so everyone who joins may add to the bill.`})]})}var tv=Z(`
  mutation CreateJoinLink($input: CreateJoinLinkInput!) {
    createJoinLink(input: $input) {
      url
    }
  }
`);function nv(){let[e,t]=N.useState();return K.jsx(ue,{title:`New join link`,children:e?K.jsxs(V,{children:[K.jsx(P,{children:`Copy the link now. It can’t be shown again.`}),K.jsx(no,{"aria-label":`Link`,autoFocus:!0,value:e.url}),e.afterLostReply&&K.jsx(P,{c:`dimmed`,children:`Your first try may have made a link too, just below this one in the list. Nobody has it, and you can revoke it.`})]}):K.jsx(rv,{onMade:t})})}function rv({onMade:e}){let{id:t}=X(),{values:n,edit:r}=I({role:m(a0()),expiresOn:w(30),maxUses:``,needsApproval:!0});return K.jsxs(et,{submit:`Create link`,onSubmit:async r=>{let i={...n,groupId:t,maxUses:la(n.maxUses)};e({url:(await k(tv,{input:i})).createJoinLink.url,afterLostReply:r})},children:[K.jsx(o0,{value:n.role,onChange:e=>r({role:e})}),K.jsx(B,{type:`date`,label:`Link expires`,description:`It stops working as this day begins, in UTC.`,required:!0,min:w(1),value:n.expiresOn,onChange:({target:e})=>r({expiresOn:e.value})}),K.jsx(ta,{label:`Number of uses`,description:`Each request counts as one. Empty for any number.`,value:n.maxUses,onChange:e=>r({maxUses:e})}),K.jsx(ua,{label:`Each request needs approval`,description:`Someone who was removed always needs it.`,checked:n.needsApproval,onChange:({target:e})=>r({needsApproval:e.checked})})]})}var iv=Z(`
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
`),av=Z(`
  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {
    revokeJoinLink(input: $input) {
      id
    }
  }
`),ov=({uses:e,maxUses:t,expiresOn:n,createdBy:r})=>[t?`${o(e)} of ${R(t,`use`)}`:R(e,`use`),`Expires ${eo(n)}`,`Made by ${r?.name??`the application`}`].join(` · `);function sv(){let{id:e,permissions:t}=X(),n=it(),{data:r,error:i}=W(iv,{id:e}),a=r?.group?.joinLinks,o=!z()&&K.jsx(_,{leftSection:K.jsx(lo,{size:16}),onClick:()=>n(K.jsx(nv,{})),children:`New link`});return K.jsxs(L,{title:`Join links`,about:`Anyone who is signed in and has a link can ask to join.`,actions:o,children:[!a&&K.jsx(F,{error:i}),a?.length===0&&K.jsx(P,{c:`dimmed`,children:`There are no links.`}),a?.map(e=>K.jsxs(E,{role:`group`,"aria-label":`Link for ${A(e.role)}`,gap:`sm`,children:[K.jsxs(V,{gap:2,flex:`1 1 240px`,children:[K.jsxs(E,{gap:`xs`,children:[K.jsx(P,{fw:550,children:A(e.role)}),e.needsApproval?K.jsx(p,{children:`Needs approval`}):K.jsx(p,{tone:`warn`,children:`No approval`}),e.uses===e.maxUses&&K.jsx(p,{children:`Used up`})]}),K.jsx(un,{children:ov(e)})]}),ee(t.manageUpTo).includes(e.role)&&K.jsx(M,{onClick:()=>n(K.jsx(cv,{link:e})),children:`Revoke`})]},e.id))]})}function cv({link:e}){let{id:t}=X();return K.jsxs(nt,{title:`Revoke this link for ${A(e.role)}?`,submit:`Revoke`,danger:!0,done:`The link no longer works.`,onSubmit:()=>k(av,{input:{groupId:t,joinLinkId:e.id}}),children:[K.jsx(P,{c:`dimmed`,children:ov(e)}),K.jsx(P,{children:`It stops working, and the open requests that came by it end, approved ones too. Those who have joined stay.`})]})}function lv(){let{name:e,parent:t,permissions:n}=X(),r=!!z(),i=r||!!n.manageUpTo,a=!t&&(r||n.administer);return K.jsxs(K.Fragment,{children:[K.jsx(ss,{title:`Settings`,within:e,about:`The ways into ${e}, besides invitations.`}),i?K.jsx(sv,{}):K.jsx(so,{children:K.jsx(io,{icon:sa,title:`Nothing for you to set`,children:`These settings are for those who manage members.`})}),a&&K.jsx(d0,{}),a&&K.jsx(i0,{})]})}export{ap as CustomersPage,dg as DemoPage,a_ as InvitationPage,d_ as JoinPage,i1 as MySeatsPage,nm as RecordPage,lv as SettingsPage};