import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{$ as se,$n as de,An as en,At as i,Bn as a,Bt as o,C as s,Cn as c,Cr as l,Ct as u,D as d,Dr as f,Dt as p,E,Er as h,Et as g,F,G,Gt as ee,Ht as te,Jn as y,Jr as b,Jt as x,L as ne,Lt as S,M,Mn as re,Mt as ie,N as ae,Nn as w,Nr as T,Nt as m,O as oe,Or as t,P as ce,Pn as le,Pt as ue,Q as n,Qn as et,R as no,Rn as ia,S as eo,Sn as to,Sr as tr,St as oa,T as st,Tt as D,U as nr,Ut as O,Vn as k,W as ir,Xn as A,Xt as j,Yn as C,Yt as ao,Z,Zn as sr,Zr as r,Zt as tn,_ as nn,_i as rn,_n as an,_t as P,a as aa,ai,at,b as ln,bi as un,bt as ar,c as er,cn,ct,d as da,di,dn,dr,dt,ei,en as _,g as io,gi as ur,gn as or,gt as cr,hi as ti,hn as ra,hr as I,ht as ri,i as ii,it,j as oi,jr as si,jt as L,l as ci,li,lr,lt,m as ea,mn as ta,mt as R,n as na,ni,nr as z,nt,on,ot,p as sa,pi as ca,pt as la,qt as ua,rr,rt,sn,st as B,tt,u as ro,ui,ur as V,ut,vn as oo,vt as so,wn as co,wr as lo,wt as H,x as uo,xn as U,xr as es,xt as ts,y as ns,yn as W,yt as v,zn as rs,zt as is}from"./InvitationsTab-DKzx1x58.js";import{F as as,L as os,d as ss,i as cs,r as ls,s as us,t as ds,u as ec}from"./session-BgX6tnd6.js";var[tc,nc]=rn(`Accordion component was not found in the tree`),[rc,ic]=rn(`Accordion.Item component was not found in the tree`),ac={root:`m_9bdbb667`,panel:`m_df78851f`,content:`m_4ba554d4`,itemTitle:`m_8fa820a0`,control:`m_4ba585b8`,"control--default":`m_6939a5e9`,"control--contained":`m_4271d21b`,label:`m_df3ffa0f`,chevron:`m_3f35ae96`,icon:`m_9bd771fe`,item:`m_9bd7b098`,"item--default":`m_fe19b709`,"item--contained":`m_1f921b3b`,"item--filled":`m_2cdf939a`,"item--separated":`m_9f59b069`},K=as(),oc=f(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,chevron:o,icon:s,onClick:c,onKeyDown:l,children:u,disabled:d,mod:f,...p}=T(`AccordionControl`,null,e),{value:E}=ic(),g=nc(),F=g.isItemActive(E),G=typeof g.order==`number`,ee=`h${g.order}`,te=K.jsxs(tr,{...g.getStyles(`control`,{className:n,classNames:t,style:r,styles:i,variant:g.variant}),unstyled:g.unstyled,mod:[`accordion-control`,{active:F,"chevron-position":g.chevronPosition,disabled:d},f],onClick:e=>{c?.(e),g.onChange(E)},type:`button`,disabled:d,"aria-expanded":F,"aria-controls":g.getRegionId(E),id:g.getControlId(E),onKeyDown:ti({siblingSelector:`[data-accordion-control]`,parentSelector:`[data-accordion]`,activateOnFocus:!1,loop:g.loop,orientation:`vertical`,onKeyDown:l}),...p,children:[K.jsx(h,{component:`span`,mod:{rotate:!g.disableChevronRotation&&F,position:g.chevronPosition},...g.getStyles(`chevron`,{classNames:t,styles:i}),children:o||g.chevron}),K.jsx(`span`,{...g.getStyles(`label`,{classNames:t,styles:i}),children:u}),s&&K.jsx(h,{component:`span`,mod:{"chevron-position":g.chevronPosition},...g.getStyles(`icon`,{classNames:t,styles:i}),children:s})]});return G?K.jsx(ee,{...g.getStyles(`itemTitle`,{classNames:t,styles:i}),children:te}):te});oc.displayName=`@mantine/core/AccordionControl`,oc.classes=ac;var sc=f(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,value:o,mod:s,...c}=T(`AccordionItem`,null,e),l=nc();return K.jsx(rc,{value:{value:o},children:K.jsx(h,{mod:[{active:l.isItemActive(o)},s],...l.getStyles(`item`,{className:n,classNames:t,styles:i,style:r,variant:l.variant}),...c})})});sc.displayName=`@mantine/core/AccordionItem`,sc.classes=ac;var cc=f(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,children:o,keepMounted:s,keepMountedMode:c,...l}=T(`AccordionPanel`,null,e),{value:u}=ic(),d=nc();return K.jsx(lo,{...d.getStyles(`panel`,{className:n,classNames:t,style:r,styles:i}),expanded:d.isItemActive(u),transitionDuration:d.transitionDuration??200,role:`region`,id:d.getRegionId(u),"aria-labelledby":d.getControlId(u),keepMounted:s??d.keepMounted,keepMountedMode:c??d.keepMountedMode,...l,children:K.jsx(`div`,{...d.getStyles(`content`,{classNames:t,styles:i}),children:o})})});cc.displayName=`@mantine/core/AccordionPanel`,cc.classes=ac;var lc={multiple:!1,loop:!0,disableChevronRotation:!1,disableCollapse:!1,chevronPosition:`right`,variant:`default`,chevronSize:`auto`,chevronIconSize:16,keepMountedMode:`activity`},uc=r((e,{transitionDuration:t,chevronSize:n,radius:r})=>({root:{"--accordion-transition-duration":t===void 0?void 0:`${t}ms`,"--accordion-chevron-size":n===void 0?void 0:un(n),"--accordion-radius":r===void 0?void 0:di(r)}})),q=t(e=>{let t=T(`Accordion`,lc,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,multiple:l,value:u,defaultValue:d,onChange:f,id:p,loop:E,transitionDuration:g,disableChevronRotation:F,disableCollapse:G,chevronPosition:ee,chevronSize:te,order:y,chevron:b,variant:x,radius:ne,chevronIconSize:S,attributes:M,keepMounted:re,keepMountedMode:ie,...ae}=t,w=ai(p),[m,oe]=ni({value:u,defaultValue:d,finalValue:l?[]:null,onChange:f}),se=e=>Array.isArray(m)?m.includes(e):e===m,ce=e=>{if(!Array.isArray(m)&&G&&e===m)return;let t=Array.isArray(m)?m.includes(e)?m.filter(t=>t!==e):[...m,e]:e===m?null:e;oe(t)},le=si({name:`Accordion`,classes:ac,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:M,vars:s,varsResolver:uc});return K.jsx(tc,{value:{isItemActive:se,onChange:ce,getControlId:ur(`${w}-control`,`Accordion.Item component was rendered with invalid value or without value`),getRegionId:ur(`${w}-panel`,`Accordion.Item component was rendered with invalid value or without value`),chevron:b===null?null:b||K.jsx(dr,{size:S}),transitionDuration:g,disableChevronRotation:F,chevronPosition:ee,order:y,loop:E,getStyles:le,variant:x,unstyled:o,keepMounted:re,keepMountedMode:ie},children:K.jsx(h,{...le(`root`),id:w,...ae,variant:x,"data-accordion":!0,children:c})})});q.classes=ac,q.varsResolver=uc,q.displayName=`@mantine/core/Accordion`,q.Item=sc,q.Panel=cc,q.Control=oc,q.Chevron=dr;var dc={root:`m_b183c0a2`},el=r((e,{color:t})=>({root:{"--code-bg":t?b(t,e):void 0}})),J=f(e=>{let t=T(`Code`,null,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,color:c,block:l,mod:u,attributes:d,...f}=t,p=si({name:`Code`,props:t,classes:dc,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:d,vars:s,varsResolver:el});return K.jsx(h,{component:l?`pre`:`code`,mod:[{block:l},u],...p(`root`),...f,dir:`ltr`})});J.classes=dc,J.varsResolver=el,J.displayName=`@mantine/core/Code`;var[tl,nl]=rn(`List component was not found in tree`),rl={root:`m_abbac491`,item:`m_abb6bec2`,itemWrapper:`m_75cd9f71`,itemIcon:`m_60f83e5b`},il=f(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,icon:o,children:s,mod:c,...l}=T(`ListItem`,null,e),u=nl(),d=o||u.icon,f={classNames:t,styles:i};return K.jsx(h,{...u.getStyles(`item`,{...f,className:n,style:r}),component:`li`,mod:[{"with-icon":!!d,centered:u.center},c],...l,children:K.jsxs(`div`,{...u.getStyles(`itemWrapper`,f),children:[d&&K.jsx(`span`,{...u.getStyles(`itemIcon`,f),children:d}),K.jsx(`span`,{...u.getStyles(`itemLabel`,f),children:s})]})})});il.classes=rl,il.displayName=`@mantine/core/ListItem`;var al={type:`unordered`},ol=r((e,{size:t,spacing:n})=>({root:{"--list-fz":li(t),"--list-lh":ui(t),"--list-spacing":ca(n)}})),Y=f(e=>{let t=T(`List`,al,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,type:l,withPadding:u,icon:d,spacing:f,center:p,listStyleType:E,mod:g,attributes:F,...G}=t,ee=si({name:`List`,classes:rl,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:F,vars:s,varsResolver:ol});return K.jsx(tl,{value:{center:p,icon:d,getStyles:ee},children:K.jsx(h,{...ee(`root`,{style:{listStyleType:E}}),component:l===`unordered`?`ul`:`ol`,mod:[{"with-padding":u,type:d?`none`:E},g],...G,children:c})})});Y.classes=rl,Y.varsResolver=ol,Y.displayName=`@mantine/core/List`,Y.Item=il;var[sl,cl]=rn(`Table component was not found in the tree`),ll={table:`m_b23fa0ef`,th:`m_4e7aa4f3`,tr:`m_4e7aa4fd`,td:`m_4e7aa4ef`,tbody:`m_b2404537`,thead:`m_b242d975`,caption:`m_9e5a3ac7`,scrollContainer:`m_a100c15`,scrollContainerInner:`m_62259741`};function X(e,t){let n=`Table${e.charAt(0).toUpperCase()}${e.slice(1)}`,r=f(r=>{let i=T(n,{},r),{classNames:a,className:o,style:s,styles:c,...l}=i,u=cl();return K.jsx(h,{component:e,...function(e,t){if(!t)return;let n={};return t.columnBorder&&e.withColumnBorders&&(n[`data-with-column-border`]=!0),t.rowBorder&&e.withRowBorders&&(n[`data-with-row-border`]=!0),t.striped&&e.striped&&(n[`data-striped`]=e.striped),t.highlightOnHover&&e.highlightOnHover&&(n[`data-hover`]=!0),t.captionSide&&e.captionSide&&(n[`data-side`]=e.captionSide),t.stickyHeader&&e.stickyHeader&&(n[`data-sticky`]=!0),n}(u,t),...u.getStyles(e,{className:o,classNames:a,style:s,styles:c,props:i}),...l})});return r.displayName=`@mantine/core/${n}`,r.classes=ll,r}var ul=X(`th`,{columnBorder:!0}),dl=X(`td`,{columnBorder:!0}),eu=X(`tr`,{rowBorder:!0,striped:!0,highlightOnHover:!0}),tu=X(`thead`,{stickyHeader:!0}),nu=X(`tbody`),ru=X(`tfoot`),iu=X(`caption`,{captionSide:!0}),au={type:`scrollarea`},ou=r((e,{minWidth:t,maxHeight:n,type:r})=>({scrollContainer:{"--table-min-width":un(t),"--table-max-height":un(n),"--table-overflow":r===`native`?`auto`:void 0}})),su=f(e=>{let t=T(`TableScrollContainer`,au,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,minWidth:u,maxHeight:d,type:f,scrollAreaProps:p,attributes:E,...g}=t,F=si({name:`TableScrollContainer`,classes:ll,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:E,vars:s,varsResolver:ou,rootSelector:`scrollContainer`});return K.jsx(h,{component:f===`scrollarea`?l:`div`,...f===`scrollarea`?d?{offsetScrollbars:`xy`,...p}:{offsetScrollbars:`x`,...p}:{},...F(`scrollContainer`),...g,children:K.jsx(`div`,{...F(`scrollContainerInner`),children:c})})});function cu({data:e}){return K.jsxs(K.Fragment,{children:[e.caption&&K.jsx(iu,{children:e.caption}),e.head&&K.jsx(tu,{children:K.jsx(eu,{children:e.head.map((e,t)=>K.jsx(ul,{children:e},t))})}),e.body&&K.jsx(nu,{children:e.body.map((e,t)=>K.jsx(eu,{children:e.map((e,t)=>K.jsx(dl,{children:e},t))},t))}),e.foot&&K.jsx(ru,{children:K.jsx(eu,{children:e.foot.map((e,t)=>K.jsx(ul,{children:e},t))})})]})}su.classes=ll,su.varsResolver=ou,su.displayName=`@mantine/core/TableScrollContainer`,cu.displayName=`@mantine/core/TableDataRenderer`;var N=e(os(),1),lu={withRowBorders:!0,verticalSpacing:7},uu=r((e,{layout:t,captionSide:n,horizontalSpacing:r,verticalSpacing:i,borderColor:a,stripedColor:o,highlightOnHoverColor:s,striped:c,highlightOnHover:l,stickyHeaderOffset:u,stickyHeader:d})=>({table:{"--table-layout":t,"--table-caption-side":n,"--table-horizontal-spacing":ca(r),"--table-vertical-spacing":ca(i),"--table-border-color":a?b(a,e):void 0,"--table-striped-color":c&&o?b(o,e):void 0,"--table-highlight-on-hover-color":l&&s?b(s,e):void 0,"--table-sticky-header-offset":d?un(u):void 0}})),Q=f(e=>{let t=T(`Table`,lu,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,horizontalSpacing:c,verticalSpacing:l,captionSide:u,stripedColor:d,highlightOnHoverColor:f,striped:p,highlightOnHover:E,withColumnBorders:g,withRowBorders:F,withTableBorder:G,borderColor:ee,layout:te,data:y,children:b,stickyHeader:x,stickyHeaderOffset:ne,mod:S,tabularNums:M,attributes:re,...ie}=t,ae=si({name:`Table`,props:t,className:r,style:i,classes:ll,classNames:n,styles:a,unstyled:o,attributes:re,rootSelector:`table`,vars:s,varsResolver:uu,stable:!0}),w=p===!0?`odd`:p||void 0,m=u||`bottom`,oe=N.useMemo(()=>({getStyles:ae,stickyHeader:x,striped:w,highlightOnHover:E,withColumnBorders:g,withRowBorders:F,captionSide:m}),[ae,x,w,E,g,F,m]);return K.jsx(sl,{value:oe,children:K.jsx(h,{component:`table`,mod:[{withTableBorder:G,tabularNums:M},S],...ae(`table`),...ie,children:b||!!y&&K.jsx(cu,{data:y})})})});Q.classes=ll,Q.varsResolver=uu,Q.displayName=`@mantine/core/Table`,Q.Td=dl,Q.Th=ul,Q.Tr=eu,Q.Thead=tu,Q.Tbody=nu,Q.Tfoot=ru,Q.Caption=iu,Q.ScrollContainer=su,Q.DataRenderer=cu;var du={name:`braces`,size:24,node:[[`path`,{d:`M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1`,key:`ezmyqa`}],[`path`,{d:`M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1`,key:`e1hn23`}]],aliases:[`curly-braces`]};du.node;var ed=W(du),td={name:`building-complex`,size:24,node:[[`path`,{d:`M10 12h4`,key:`a56b0p`}],[`path`,{d:`M10 8h4`,key:`1sr2af`}],[`path`,{d:`M14 21v-3a2 2 0 0 0-4 0v3`,key:`1rgiei`}],[`path`,{d:`M6 10H4a2 2 0 0 0-2 2v7a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2V9a2 2 0 0 0-2-2h-2`,key:`secmi2`}],[`path`,{d:`M6 21V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v16`,key:`16ra0t`}]],aliases:[`building-2`]};td.node;var nd=W(td),rd={name:`door-open`,size:24,node:[[`path`,{d:`M10 21H2`,key:`1sthdo`}],[`path`,{d:`M10 3H7a2 2 0 0 0-2 2v16`,key:`1mrndh`}],[`path`,{d:`M14 12h.01`,key:`1jfl7z`}],[`path`,{d:`M19 21V5a2 2 0 0 0-1.675-1.974l-6.163-1.013A1 1 0 0 0 10 3v18a1 1 0 0 0 1.124.992z`,key:`17movp`}],[`path`,{d:`M22 21h-3`,key:`1ec3tr`}]]};rd.node;var id=W(rd),ad={name:`hourglass`,size:24,node:[[`path`,{d:`M5 22h14`,key:`ehvnwv`}],[`path`,{d:`M5 2h14`,key:`pdyrp9`}],[`path`,{d:`M17 22v-4.172a2 2 0 0 0-.586-1.414L12 12l-4.414 4.414A2 2 0 0 0 7 17.828V22`,key:`1d314k`}],[`path`,{d:`M7 2v4.172a2 2 0 0 0 .586 1.414L12 12l4.414-4.414A2 2 0 0 0 17 6.172V2`,key:`1vvvr6`}]]};ad.node;var od=W(ad),sd={name:`link-horizontal-off`,size:24,node:[[`path`,{d:`M9 17H7A5 5 0 0 1 7 7`,key:`10o201`}],[`path`,{d:`M15 7h2a5 5 0 0 1 4 8`,key:`1d3206`}],[`line`,{x1:`8`,x2:`12`,y1:`12`,y2:`12`,key:`rvw6j4`}],[`line`,{x1:`2`,x2:`22`,y1:`2`,y2:`22`,key:`a6p6uj`}]],aliases:[`link-2-off`]};sd.node;var cd=W(sd),ld={name:`mail-open`,size:24,node:[[`path`,{d:`M21.2 8.4c.5.38.8.97.8 1.6v10a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V10a2 2 0 0 1 .8-1.6l8-6a2 2 0 0 1 2.4 0z`,key:`1otn1a`}],[`path`,{d:`m22 10-8.97 5.7a1.94 1.94 0 0 1-2.06 0L2 10`,key:`1qfld7`}]]};ld.node;var ud=W(ld),dd={name:`user-x`,size:24,node:[[`path`,{d:`M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2`,key:`1yyitq`}],[`circle`,{cx:`9`,cy:`7`,r:`4`,key:`nufk8`}],[`line`,{x1:`17`,x2:`22`,y1:`8`,y2:`13`,key:`3nzzx3`}],[`line`,{x1:`22`,x2:`17`,y1:`8`,y2:`13`,key:`1swrse`}]]};dd.node;var ef=W(dd),tf=n(`
  query FailingJobs($first: Int!) {
    failedJobs(first: $first) {
      groupId
      kind
      attempts
      error
      nextAttemptAt
    }
  }
`),nf=n(`
  query JobCustomer($id: ID!) {
    group(id: $id) {
      name
      fullPath
    }
  }
`),rf=n(`
  mutation RetryJob($input: RetryJobInput!) {
    retryJob(input: $input)
  }
`),af={SETTLE_SEATS:`Handing out seats`,RESET_CALLOUTS:`Resetting banners`,SEND_MAIL:`Sending mail`,DELIVER_WEBHOOKS:`Delivering webhooks`,PRUNE_EVENTS:`Clearing old activity`,SYNC_STRIPE:`Updating Stripe`,SCAN_STRIPE:`Reading Stripe’s subscriptions`},of=5;function sf(){let e=U(tf,{first:6}).data?.failedJobs??[];if(ss(3e3,e.length>0),e.length===0)return null;let t=e.length>of?` These ${of} have failed most often, and there are more.`:``;return K.jsx(R,{title:`Failing jobs`,about:`Each is tried again by itself, after growing pauses.${t}`,children:e.slice(0,of).map(e=>K.jsx(cf,{job:e},`${e.kind} ${e.groupId}`))})}function cf({job:{groupId:e,kind:t,attempts:n,error:r,nextAttemptAt:a}}){let o=U(nf,{id:e}).data?.group,s=nr(),c=async()=>{let{retryJob:n}=await w(rf,{input:{groupId:e,kind:t}});ot(n?`The job will run again now.`:`That job is no longer failing.`)};return K.jsxs(I,{justify:`space-between`,wrap:`nowrap`,children:[K.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[K.jsxs(V,{fw:550,children:[af[t],e&&` for `,o?K.jsx(tn,{href:on(o),children:o.name}):e]}),K.jsx(V,{size:`sm`,c:`var(--bad)`,children:r}),K.jsxs(ts,{children:[`Failed `,i(n,`time`),`. Next attempt: `,S(a)]})]}),!s&&K.jsx(j,{flex:`none`,onClick:()=>B(c()),children:`Retry`})]})}function lf({group:e,href:t}){return K.jsxs(I,{gap:`sm`,wrap:`nowrap`,children:[K.jsx(ar,{name:e.name,square:!0}),K.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[K.jsx(lr,{component:co,href:t,fw:550,c:`inherit`,children:K.jsx(`bdi`,{children:e.name})}),K.jsx(ts,{children:e.fullPath})]})]})}var uf=n(`
  query MatchingPeople($search: String!, $first: Int!) {
    users(search: $search, first: $first) {
      id
      name
      username
      email
    }
  }
`),df=8;function ep({search:e}){let{data:t,stale:n}=U(uf,{search:e,first:9});if(!t?.users.length)return null;let r=t.users.length>df?` These are the first ${df}: type more to narrow them.`:``;return K.jsx(R,{title:`People`,about:`A record has every membership and seat check.${r}`,children:K.jsx(`div`,{inert:n,children:t.users.slice(0,df).map(e=>K.jsx(et,{component:co,href:E(e),label:K.jsx(`b`,{children:e.name}),description:[e.username,e.email].filter(Boolean).join(` · `),leftSection:K.jsx(ar,{name:e.name}),rightSection:K.jsx(an,{size:16})},e.id))})})}n(`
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
`);var tp=n(`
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
`),np={OVER_LIMIT:`Over the limit`,OWING:`Owing`,TRIAL_ENDING:`Trial ending in 14 days`,UNSETTLED:`Owing for an ended term`,BILLING_PROBLEM:`Billing problem`};function rp({plan:e}){return e?K.jsxs(I,{gap:6,children:[e.name,!e.active&&K.jsx(D,{tone:`bad`,children:`Inactive`}),e.active&&e.trialEndsOn&&K.jsxs(D,{tone:`info`,children:[`Trial ends `,L(e.trialEndsOn)]})]}):K.jsx(H,{children:`No plan`})}var ip=(e=0)=>e>0?K.jsx(D,{tone:`warn`,children:is(e)}):K.jsx(H,{children:`0`}),ap=[{title:`Customer`,cell:e=>K.jsx(lf,{group:e,href:on(e)})},{title:`Plan`,cell:({plan:e})=>K.jsx(rp,{plan:e})},{title:`Used`,cell:({seatUsage:e})=>is(e?.used??0)},{title:`Bought`,cell:({seatUsage:e})=>e?.purchased==null?K.jsx(H,{children:`None`}):is(e.purchased)},{title:`Owed`,cell:({seatUsage:e})=>ip(e?.owed)},{title:`Waiting`,cell:({addOnPurchases:e})=>ip(e?.reduce((e,{waiting:t})=>e+t,0))}];function op(){let{search:e,after:t,paging:n}=ln(),r={search:e,filter:ne(`filter`,np)},i=U(tp,{...r,after:t}),a=K.jsxs(K.Fragment,{children:[K.jsx(F,{label:`Search by customer, person or address`}),K.jsx(ce,{param:`filter`,label:`Filter customers`,unset:`All customers`,choices:np}),K.jsx(ae,{path:s,list:r})]}),o=e||r.filter?K.jsx(ns,{}):K.jsx(cr,{icon:nd,title:`No customers yet`,children:`They appear here once your application has created or imported them.`});return K.jsx(nt,{children:K.jsxs(ri,{width:1080,children:[K.jsx(so,{title:`Customers`,about:`Open a customer to see their pages, or search for a person.`}),K.jsx(sf,{}),K.jsx(aa,{label:`Customers`,answer:i,connection:i.data?.customers,paging:n,counts:[`customer`],toolbar:a,empty:o,identify:e=>e,columns:ap}),e&&K.jsx(ep,{search:e})]})})}n(`
  fragment RecordInvitation on Invitation {
    ...InvitationRow
    group {
      name
      fullPath
    }
  }
`);var sp=n(`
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
`),cp=[{title:`Invited to`,cell:({group:e,mailError:t})=>K.jsxs(K.Fragment,{children:[K.jsx(lf,{group:e,href:`${_(e)}?tab=invitations`}),K.jsx(na,{error:t})]})},{title:`Role`,cell:({role:e})=>O(e)},{title:`Invited by`,cell:({invitedBy:e})=>e?.name??K.jsx(H,{children:`The application`})},{title:`Link expires`,cell:({expiresAt:e})=>L(e)}];function lp({id:e}){let t=uo(),n=U(sp,{id:e,after:t.after||null}),r=n.data?.userRecord?.invitations;return r?.cappedCount?K.jsxs(K.Fragment,{children:[K.jsx(y,{order:2,children:`Pending invitations`}),K.jsx(aa,{label:`Pending invitations`,answer:n,connection:r,paging:t,counts:[`invitation`],empty:null,identify:({id:e,group:t})=>({id:e,name:t.fullPath}),columns:cp})]}):null}var up=n(`
  query StaffSeatCheck($groupId: ID!, $userId: ID!, $addOn: String) {
    seatCheck(groupId: $groupId, userId: $userId, addOn: $addOn) {
      allowed
      reason
    }
  }
`);function dp({label:e,groupId:t,userId:n,seat:r}){let{data:i,error:a}=U(up,{groupId:t,userId:n,addOn:r?.addOn}),o=i?.seatCheck;return K.jsxs(K.Fragment,{children:[K.jsx(`dt`,{children:e}),K.jsx(`dd`,{children:o&&K.jsx(D,{tone:o.allowed?`good`:`bad`,children:o.allowed?`Allowed`:`Refused`})}),K.jsx(`dd`,{children:o?function(e,t){return{OK:t?`They hold a seat, and the purchase is active.`:`They are a member, and the plan is active.`,NOT_A_MEMBER:`Their membership has ended.`,SUSPENDED:`They are suspended.`,NO_PURCHASE:t?`The customer hasn’t bought it.`:`The customer has no plan.`,PURCHASE_INACTIVE:t?`The purchase has expired, or hasn’t started.`:`The plan is cancelled, or its trial has ended.`,WAITING:`Every seat is taken, and they are on the waiting list.`,NO_SEAT:t===`RELEASED`?`Their seat was taken away, by hand or for lack of use.`:`They haven’t been given a seat.`}[e]}(o.reason,r?.state):a&&rs(a)})]})}function em({membership:e,userId:t}){let{root:n}=e.source,r={groupId:n.id,userId:t};return K.jsxs(`div`,{role:`group`,"aria-label":n.name,children:[K.jsx(V,{mb:`xs`,children:K.jsx(lr,{component:co,href:on(n),fw:620,underline:`always`,c:`inherit`,children:n.name})}),K.jsxs(`dl`,{className:eo.checks,children:[K.jsx(dp,{label:n.plan?`${n.plan.name} plan`:`Plan`,...r}),e.seats.map(e=>K.jsx(dp,{label:n.addOnPurchases?.find(({addOn:t})=>t===e.addOn)?.name??e.addOn,seat:e,...r},e.addOn))]})]})}n(`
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
`);var tm=n(`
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
`),nm=[{title:`Member of`,cell:({source:e,suspended:t})=>K.jsxs(K.Fragment,{children:[K.jsx(lf,{group:e,href:_(e)}),t&&K.jsx(D,{tone:`bad`,children:`Suspended`})]})},{title:`Role`,cell:({role:e})=>O(e)},{title:`Plan seat`,cell:({billable:e})=>e?`Takes one`:K.jsx(H,{children:`Takes none`})},{title:`Joined`,cell:({joinedAt:e})=>L(e)},{title:`Expires`,cell:({expiresOn:e})=>p(e)}];function rm(){let[e]=no(`id`);return e?K.jsx(am,{id:e},e):K.jsx(im,{})}function im(){return K.jsx(P,{icon:ef,title:`No such person`,children:`They may have been deleted. Search for them on the Customers page.`})}function am({id:e}){let{after:t,paging:n}=ln(),r=U(tm,{id:e,after:t});if(!r.data||r.error&&!r.data.userRecord)return K.jsx(la,{error:r.error});if(!r.data.userRecord)return K.jsx(im,{});let{user:i,memberships:a}=r.data.userRecord,o=new Map(a.nodes.map(e=>[e.source.root.id,e])),s=K.jsx(z,{component:`a`,href:st(i),download:!0,variant:`default`,leftSection:K.jsx(or,{size:16}),children:`Download their data`}),c=[i.username,i.email??`No address`,`Id ${i.id}`,i.bot&&`Bot`];return K.jsx(nt,{children:K.jsxs(ri,{width:1080,children:[K.jsx(so,{title:i.name,about:c.filter(Boolean).join(` · `),actions:s}),K.jsx(y,{order:2,children:`Memberships`}),K.jsx(aa,{label:`Memberships`,answer:r,connection:a,paging:n,counts:[`membership`],empty:K.jsx(cr,{icon:sn,title:`Not a member of anything`,children:`Every seat check refuses them.`}),identify:({source:e})=>e,columns:nm}),o.size>0&&K.jsx(R,{title:`Seat checks`,about:`What your application is told now, for the customers listed above.`,children:[...o].map(([e,t])=>K.jsx(em,{membership:t,userId:i.id},e))}),K.jsx(lp,{id:e})]})})}var om=n(`
  mutation SetPlan($input: SetPlanInput!) {
    setPlan(input: $input) {
      seats
    }
  }
`),sm=n(`
  mutation CancelPlan($groupId: ID!) {
    cancelPlan(input: { groupId: $groupId }) {
      active
    }
  }
`),cm=n(`
  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {
    purchaseAddOn(input: $input) {
      quantity
    }
  }
`),$={people:`_people_1q9o0_1`,halves:`_halves_1q9o0_5`,fields:`_fields_1q9o0_8`,person:`_person_1q9o0_14`,steps:`_steps_1q9o0_25`,mail:`_mail_1q9o0_41`},lm=n(`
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
`),um=n(`
  mutation RecordUse($input: RecordUseInput!) {
    recordUse(input: $input)
  }
`),dm=28;async function eh(e,t){return re(await e.query(lm,{id:t})).group?.people?.nodes??[]}async function th(e,t,n){let r=await eh(e,t),i=r.filter(({lastActiveAt:e},t)=>n&&!e&&t>1&&t%2==0),a=new Date(x()-56*ie).toISOString(),o=(n,r)=>w(um,{input:{groupId:t,userIds:n.map(({user:e})=>e.id),at:r}},e);await o(i,a),await o(r.filter(e=>!i.includes(e)))}function nh({account:{id:e,plan:t,seatUsage:n}}){let r=k(),i=n=>w(om,{input:{groupId:e,name:t?.name??`Premium`,seats:t?.seats??10,...n}},r),a={trialEndsOn:null,dormantAfterDays:null},o=(n?.used??0)+(n?.reserved??0)+3,s={...a,seatControl:`BLOCK_OVERAGES`,seats:o},c={...a,seatControl:`FOLLOW_USE`,seats:1},l=(t,n,i)=>w(cm,{input:{groupId:e,addOn:t,name:n,quantity:i,family:`seat`}},r),u={"Prepaid cap":()=>i(s),"Pay as you grow":()=>i(c),"Only active people":()=>i({...c,dormantAfterDays:dm}).then(()=>th(r,e,!0)),"14-day trial":()=>i({...s,trialEndsOn:m(14)}),"Seat types":()=>l(`viewer`,`Viewer`,100).then(()=>l(`editor`,`Editor`,3))},d=(e,t,n)=>K.jsx(z,{size:`xs`,variant:`subtle`,onClick:()=>B(t(),n),children:e});return K.jsxs(I,{gap:6,role:`group`,"aria-label":`Pricing models`,children:[K.jsx(V,{fw:550,mr:6,children:`Play a model`}),Object.entries(u).map(([e,t])=>K.jsx(j,{onClick:()=>B(t(),`Now playing: ${e}.`),children:e},e)),t?.trialEndsOn&&t.active&&d(`End trial`,()=>i({trialEndsOn:m(0)}),`Ended the trial.`),t?.trialEndsOn&&d(`Convert trial`,()=>i({trialEndsOn:null}),`The plan is paid for.`),t?.dormantAfterDays&&d(`Everyone uses it`,()=>th(r,e,!1),`Recorded a use by everyone.`)]})}n(`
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
`);var rh=n(`
  query Accounts {
    groups(first: 100) {
      nodes {
        fullPath
        ...Account
      }
    }
  }
`);function ih(){let{data:e,error:t}=U(rh,{}),[n,r]=ei(`flightjs`),i=e?.groups.nodes??[],a=i.find(({id:e})=>e===n)??i[0],o=K.jsx(de,{"aria-label":`Group`,w:220,value:a?.id,onChange:r,data:i.map(({id:e,fullPath:t})=>({value:e,label:t}))});return K.jsxs(R,{title:`Billing`,about:`Each button makes the call that a billing system would.`,actions:o,children:[!e&&K.jsx(v,{error:t}),a&&K.jsx(nh,{account:a}),a&&K.jsxs(`div`,{className:`columns ${$.halves}`,children:[K.jsx(oh,{account:a}),K.jsx(sh,{account:a})]},a.id)]})}function ah({title:e,state:t,onSubmit:n,children:r}){return K.jsx(es,{component:ao,"aria-label":e,p:`md`,onSubmit:n,children:K.jsxs(A,{h:`100%`,children:[K.jsxs(`div`,{children:[K.jsx(y,{order:3,children:e}),K.jsx(V,{c:`dimmed`,children:t})]}),r]})})}function oh({account:{id:e,plan:t,seatUsage:n}}){let r=k(),{values:a,edit:o,reset:s}=oi({name:t?.name??`Premium`,seats:t?.seats??10,seatControl:t?.seatControl??`BLOCK_OVERAGES`,selfServe:t?.selfServe??!0}),{used:c,reserved:l}=n??{used:0,reserved:0},u={...a,groupId:e,seats:Number(a.seats)},d=()=>B(w(om,{input:u},r).then(s),`Set the plan.`),f=t=>B(w(er,{input:{groupId:e,seats:t}},r).then(s),`The plan has ${i(t,`seat`)}.`),p=t?`${i(t.seats,`seat`)}: ${c} used, ${l} reserved.${t.active?``:t.trialEndsOn?` The trial is over.`:` Cancelled.`}`:`None yet.`;return K.jsxs(ah,{title:`Plan`,state:p,onSubmit:d,children:[K.jsxs(`div`,{className:`columns ${$.fields}`,children:[K.jsx(C,{label:`Name`,value:a.name,onChange:({target:e})=>o({name:e.value})}),K.jsx(sr,{label:`Seats`,required:!0,value:a.seats,onChange:e=>o({seats:e})}),K.jsx(M,{label:`Overages`,choices:{BLOCK_OVERAGES:`Block`,ALLOW_OVERAGES:`Allow`,FOLLOW_USE:`Follow use`},value:a.seatControl,onChange:e=>o({seatControl:e})}),K.jsx(rr,{label:`Self-serve`,py:8,checked:a.selfServe,onChange:({target:e})=>o({selfServe:e.checked})})]}),K.jsxs(I,{gap:6,mt:`auto`,children:[K.jsx(z,{size:`xs`,type:`submit`,children:`Set plan`}),t?.active&&K.jsxs(K.Fragment,{children:[K.jsx(j,{onClick:()=>f(c+l),children:`Leave no seat free`}),K.jsx(j,{onClick:()=>f(t.seats+1),children:`Add one seat`}),K.jsx(j,{onClick:()=>B(w(sm,{groupId:e},r),`Cancelled the plan.`),children:`Cancel plan`})]})]})]})}function sh({account:{id:e,addOnPurchases:t}}){let n=k(),[r,i]=ei(`Duo Pro`),[a,o]=ei(`code_suggestions`),[s,c]=N.useState(5),[l,u]=ei(null),d=l??m(30),f={groupId:e,addOn:a,name:r,quantity:Number(s),expiresOn:d||null,purchaseXid:`A-S0001`},p=t?.map(e=>`${e.name}: ${e.assigned} of ${e.quantity} assigned.`).join(` `);return K.jsxs(ah,{title:`Add-on`,state:p||`None yet.`,onSubmit:()=>B(w(cm,{input:f},n),`Bought ${r}.`),children:[K.jsxs(`div`,{className:`columns ${$.fields}`,children:[K.jsx(C,{label:`Name`,value:r,onChange:i}),K.jsx(sr,{label:`Seats`,required:!0,value:s,onChange:c}),K.jsx(C,{label:`Key`,value:a,onChange:o}),K.jsx(C,{label:`Expires`,type:`date`,value:d,onChange:u})]}),K.jsx(I,{mt:`auto`,children:K.jsx(z,{size:`xs`,type:`submit`,children:`Buy add-on`})})]})}var ch={"A day later":e=>e.setUTCDate(e.getUTCDate()+1),"A month later":e=>e.setUTCMonth(e.getUTCMonth()+1)};async function lh(e,t){let n=await fetch(`/sandbox/clock`,{headers:{authorization:`Bearer ${e}`},...t&&{method:`POST`,body:JSON.stringify({to:t})}});if(!n.ok)throw Error(await n.text());return new Date((await n.json()).now)}function uh({serviceKey:e}){let{busy:t,error:n,run:r}=ct();ec.useValue();let i=async t=>{let n=new Date(t(await lh(e)));ua((await lh(e,n)).getTime())};return K.jsxs(R,{title:`Clock`,about:`See a trial end, a term renew or a seat fall idle. The clock can’t be put back.`,children:[K.jsx(oa,{error:n}),K.jsxs(I,{children:[K.jsxs(V,{mr:`auto`,children:[`It is `,S(new Date(x()).toISOString()),` in the demo.`]}),Object.entries(ch).map(([e,n])=>K.jsx(z,{variant:`default`,"aria-busy":t,onClick:()=>r(()=>i(n)),children:e},e))]})]})}var dh=n(`
  mutation CreateUserToken($input: CreateUserTokenInput!) {
    createUserToken(input: $input) {
      signInUrl
    }
  }
`),eg=n(`
  mutation CreateStaffToken($input: CreateStaffTokenInput!) {
    createStaffToken(input: $input) {
      signInUrl
    }
  }
`),tg=n(`
  query FindAccount($email: String!) {
    users(search: $email, first: 2) {
      id
      email
    }
  }
`),ng=n(`
  mutation SignUp($user: UserInput!) {
    upsertUsers(input: { users: [$user] }) {
      id
    }
  }
`);async function rg(e,t,n){let{createUserToken:r}=await w(dh,{input:{userId:t,returnTo:n}},e);await ag(r)}async function ig(e,t){let{createStaffToken:n}=await w(eg,{input:{name:`Sam Lee`,readOnly:t}},e);await ag(n)}async function ag({signInUrl:e}){let t=await ls(new URL(e).searchParams.get(`token`)??``);if(t===null)throw Error(`The sign-in link had expired. Try again.`);location.assign(t)}async function og(e,t,n){let{users:r}=re(await e.query(tg,{email:t})),i=r.find(e=>e.email===t);i||await w(ng,{user:{id:t,username:t,name:t.split(`@`)[0],email:t}},e),await rg(e,i?.id??t,n)}var sg=/(http:\/\/\S+\/invitations\/accept\?token=\S+)/,cg=e=>e.slice(e.lastIndexOf(`/invitations/`));function lg({to:e,text:t}){let n=k(),r=sg.exec(t)?.[0];return r?K.jsxs(z,{size:`xs`,mt:`sm`,maw:`100%`,onClick:()=>B(og(n,e,cg(r))),children:[`Open as `,e]}):null}function ug(){let[{mails:e,error:t},n]=N.useState({}),r=ec.useValue();return N.useEffect(()=>{ds(`/demo/mail`).then(e=>n({mails:e}),e=>n(t=>({...t,error:e})))},[r]),K.jsxs(R,{title:`Mailbox`,about:`The demo’s mail goes nowhere but here.`,children:[K.jsx(oa,{error:t}),K.jsxs(es,{className:`rows`,children:[!e?.length&&K.jsx(V,{c:`dimmed`,children:`Nothing yet. Invite an email address to see its mail.`}),e?.slice(0,50).map(({to:e,subject:t,text:n,at:r})=>K.jsxs(`details`,{className:$.mail,children:[K.jsxs(`summary`,{children:[t,` `,K.jsxs(H,{children:[`to `,e,` · `,S(r)]})]}),K.jsx(lg,{to:e,text:n}),K.jsx(V,{children:n.split(sg).map((e,t)=>t%2==0?e:K.jsx(lr,{href:cg(e),underline:`always`,children:e},t))})]},r+e))]})]})}var dg=n(`
  query DemoPeople {
    users(search: "", first: 50) {
      ...UserLabel
    }
  }
`);function e_(){let e=k(),t=G(),[n]=no(`return_to`),{data:r,error:i}=U(dg,{}),a=(t,n)=>K.jsx(z,{variant:`default`,onClick:()=>B(ig(e,n)),children:t}),o=K.jsxs(K.Fragment,{children:[a(`Sign in as staff`,!1),a(`Sign in as read-only staff`,!0)]});return K.jsxs(R,{actions:o,title:`Sign in as`,about:`Start with ana, who owns the group flightjs.`,children:[!r&&K.jsx(v,{error:i}),K.jsx(`div`,{className:`columns ${$.people}`,children:r?.users.filter(({bot:e})=>!e).map(r=>K.jsx(tr,{className:$.person,"aria-label":`Sign in as ${r.name} (${r.username})`,onClick:()=>B(rg(e,r.id,n||`/`)),children:K.jsx(g,{user:r,you:r.id===t?.id})},r.id))})]})}function t_({href:e,children:t}){return K.jsx(lr,{href:e,target:`_blank`,underline:`always`,children:t})}function n_(){return K.jsxs(`div`,{className:`columns ${$.halves}`,children:[K.jsx(R,{title:`A. Seats follow members`,about:`A job gives out add-on seats, and open pages see it happen.`,children:K.jsxs(`ol`,{className:$.steps,children:[K.jsxs(`li`,{children:[`Sign in as ana and create a group on `,K.jsx(t_,{href:`/`,children:`Your groups`}),`.`]}),K.jsxs(`li`,{children:[`Choose it under Billing below. `,K.jsx(`b`,{children:`Set plan`}),`, then `,K.jsx(`b`,{children:`Buy add-on`}),`: 5 seats of Duo Pro.`]}),K.jsxs(`li`,{children:[`Open the group’s `,K.jsx(`b`,{children:`Usage quotas`}),` in another window, on the tab `,K.jsx(`b`,{children:`Duo Pro`}),`. ana has a seat.`]}),K.jsxs(`li`,{children:[`On `,K.jsx(`b`,{children:`Members`}),`, invite bo and cy.`]}),K.jsx(`li`,{children:`Usage quotas shows 3 of 5, without a reload.`})]})}),K.jsx(R,{title:`B. The banner comes back`,about:`A dismissed warning returns once it is news again.`,children:K.jsxs(`ol`,{className:$.steps,children:[K.jsxs(`li`,{children:[`Choose flightjs under Billing, and press `,K.jsx(`b`,{children:`Leave no seat free`}),`.`]}),K.jsxs(`li`,{children:[`As ana, open the Members of`,` `,K.jsx(t_,{href:_({fullPath:`flightjs`}),children:`the group`}),` and of`,` `,K.jsx(t_,{href:_({fullPath:`flightjs/flight`}),children:`its project`}),`. Both show the banner.`]}),K.jsx(`li`,{children:`Dismiss it in one. It goes in both, and stays away after a reload.`}),K.jsxs(`li`,{children:[`Press `,K.jsx(`b`,{children:`Add one seat`}),` here. A job deletes the dismissal.`]}),K.jsx(`li`,{children:`Invite one more person. The banner is back in both windows.`})]})})]})}function r_(){let{demo:e}=us();return e?K.jsx(i_,{serviceKey:e.serviceKey}):K.jsx(dt,{})}function i_({serviceKey:e}){let t=N.useMemo(()=>le({authorization:`Bearer ${e}`}),[e]);return ss(2e3),K.jsx(a,{value:t,children:K.jsxs(ri,{width:1080,children:[K.jsx(so,{title:`Demo desk`,about:`Here you play the application that Seatwarden runs beside: it signs people in and says what they have bought.`,actions:K.jsx(z,{component:`a`,href:`/graphiql`,variant:`default`,leftSection:K.jsx(ed,{size:16}),children:`Open GraphiQL`})}),K.jsx(e_,{}),K.jsx(n_,{}),K.jsx(uh,{serviceKey:e}),K.jsx(ih,{}),K.jsx(ug,{})]})})}var a_=n(`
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
`),o_=n(`
  query JoinedGroup($token: String!) {
    invitationGroup(token: $token) {
      name
      fullPath
    }
  }
`),s_=n(`
  mutation AcceptInvitation($token: String!) {
    acceptInvitation(input: { token: $token }) {
      source {
        fullPath
      }
    }
  }
`);function c_(){let[e]=no(`token`),t=G(),{data:n,error:r}=U(a_,{token:e});if(ia(r)===`INVITATION_EXPIRED`||ia(r)===`NOT_FOUND`)return K.jsx(d_,{token:e,expired:ia(r)===`INVITATION_EXPIRED`});if(!n)return K.jsx(la,{error:r});let{groupName:i,rootGroupName:a,inviterName:o,email:s,role:c,expiresAt:l,expiresOn:u}=n.invitation,d=t?.email===s?K.jsx(l_,{token:e,invitation:n.invitation}):K.jsx(u_,{email:s});return K.jsxs(P,{icon:ud,tone:`good`,title:`Join ${i}${a?` in ${a}`:``}`,action:d,children:[K.jsx(`b`,{children:s}),` is invited`,o&&` by ${o}`,` with the role `,K.jsx(`b`,{children:O(c)}),`, and can accept until `,L(l),`.`,u&&` The access expires on ${L(u)}.`]})}function l_({token:e,invitation:t}){let{groupName:n,rootGroupName:r}=t,{run:i,busy:a,error:o}=ct(),s=async()=>{let{acceptInvitation:t}=await w(s_,{token:e});ot(`You joined ${n}.`),en(_(t.source),{replace:!0})};return K.jsxs(K.Fragment,{children:[ia(o)===`NOT_ENOUGH_SEATS`?K.jsxs(u,{tone:`warn`,children:[r??n,` has no free seat right now. Your invitation stays open: ask one of its`,` `,c`owners`,` to make room, then try again.`]}):K.jsx(oa,{error:o}),K.jsx(z,{loading:a,onClick:()=>i(s),children:`Accept invitation`})]})}function u_({email:e}){let t=G(),{signInUrl:n,demo:r}=us(),i=n?`then switch here. You come back to this page.`:`and open its members page. Then come back to this link.`;return K.jsxs(K.Fragment,{children:[K.jsxs(u,{tone:`warn`,children:[`You’re signed in as `,t?.email??t?.name,`, so you can’t accept it.`]}),!r&&K.jsxs(V,{c:`dimmed`,children:[`Sign in to the application that invited you as `,e,`, `,i]}),n&&K.jsx(z,{component:`a`,href:cs(n,location.pathname+location.search),children:`Switch account`})]})}function d_({token:e,expired:t}){let{data:n,error:r}=U(o_,{token:e});if(!n)return K.jsx(la,{error:r});let i=n.invitationGroup;return i?K.jsx(lt,{...i,children:`This link no longer works, and you don’t need it.`}):t?K.jsx(P,{icon:cn,tone:`warn`,title:`This invitation has expired`,action:K.jsx(ut,{}),children:`Ask the person who invited you to send a new one.`}):K.jsxs(P,{icon:dn,tone:`warn`,title:`This invitation no longer works`,action:K.jsx(ut,{}),children:[`It was accepted, revoked or replaced. If it isn’t among your `,c`groups`,`, look for a newer mail, or ask the person who invited you to send another.`]})}var e1=n(`
  query LinkOffer($token: String!) {
    joinOffer(token: $token) {
      ...Offer
    }
  }
`),t1=[`NOT_FOUND`,`INVITATION_EXPIRED`,`FORBIDDEN`];function n1(){let[e]=no(`token`),{data:t,error:n}=U(e1,{token:e});if(io(t?.joinOffer.request),t1.includes(ia(n)??``))return K.jsx(P,{icon:cd,tone:`warn`,title:`This link doesn’t work`,action:K.jsx(ut,{}),children:rs(n)});if(!t)return K.jsx(la,{error:n});let{groupName:r,rootGroupName:i,role:a,needsApproval:o,joinedPath:s,request:c}=t.joinOffer,l=i?`${r} in ${i}`:r;if(s)return K.jsx(lt,{name:l,fullPath:s,children:`You don’t need this link any more.`});if(c&&ea(c)){let e=K.jsx(sa,{request:c});return K.jsxs(P,{icon:od,tone:`info`,title:`You asked to join ${l}`,action:e,children:[K.jsx(`span`,{role:`status`,children:da(c.state)}),` You can close this page.`]})}let u=K.jsx(r1,{token:e,offer:t.joinOffer});return K.jsxs(P,{icon:id,tone:`good`,title:`Join ${l}`,action:u,children:[`This link gives the role `,K.jsx(`b`,{children:O(a)}),o&&`, once someone there approves`,`.`]})}function r1({token:e,offer:t}){let n=G(),[r,i]=N.useState(``),{run:a,busy:o,error:s}=ct();return K.jsx(ao,{onSubmit:()=>a(()=>ci({token:e,note:r})),children:K.jsxs(A,{children:[t.request?.state===`DECLINED`&&K.jsx(u,{tone:`warn`,children:`Your last request was declined.`}),t.needsApproval&&K.jsx(nn,{value:r,onChange:i}),K.jsx(oa,{error:s}),K.jsx(z,{type:`submit`,loading:o,children:ro(t)}),K.jsxs(ts,{children:[`They will see you as `,n?.name,n?.email&&` (${n.email})`,`.`]})]})})}n(`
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
`);var i1=n(`
  query MySeats($id: ID!) {
    group(id: $id) {
      viewerSeats {
        ...MySeat
      }
    }
  }
`),a1=n(`
  subscription MySeatChanges($groupId: ID!, $after: String) {
    viewerSeatsChanged(groupId: $groupId, after: $after) {
      cursor
    }
  }
`),o1=n(`
  mutation RequestSeat($input: RequestSeatInput!) {
    requestSeat(input: $input) {
      id
    }
  }
`);function s1(){let{id:e,name:t,root:n,cursor:r}=Z(),[i]=no(`add_on`),{data:a,error:o}=U(i1,{id:e});d(a1,{groupId:e,after:r});let s=a?.group?.viewerSeats,c=s?.filter(({addOn:e})=>e===i)??[];return K.jsxs(K.Fragment,{children:[K.jsx(so,{title:`Your seats`,within:t,about:`The add-ons of ${n.name}, and which you have.`}),!s&&K.jsx(v,{error:o}),s&&i&&c.length===0&&K.jsxs(u,{tone:`warn`,children:[n.name,` hasn’t bought the add-on that this link is for.`]}),s?.length===0&&K.jsx(es,{children:K.jsxs(cr,{icon:oo,title:`No add-ons`,children:[`When `,n.name,` buys one, you can ask for a seat here.`]})}),[...new Set([...c,...s??[]])].map(e=>K.jsx(l1,{seat:e},e.addOn))]})}function c1({state:e,active:t,eligible:n,request:r}){return t?e===`ASSIGNED`?[`good`,`Assigned`,`You have a seat.`]:n?r?.state===`PENDING`?[`info`,`Requested`,`Your request has yet to be approved.`]:r?.state===`WAITING_FOR_SEAT`?[`warn`,`Approved`,`No seat is free. You get one as soon as it is your turn.`]:r?.state===`DECLINED`?[`bad`,`Declined`,`Your last request was declined.`]:e===`WAITING`?[`warn`,`In line`,`An approved request would put you ahead of the line.`]:[`neutral`,`No seat`,`You can ask for one.`]:[`neutral`,`No seat`,`Your role doesn’t allow add-on seats.`]:[`neutral`,`Not active`,`This add-on has expired or not started.`]}function l1({seat:e}){let t=at(),[n,r,i]=c1(e),a=e.request&&ea(e.request)?e.request:void 0,o=e.active&&e.eligible&&e.state!==`ASSIGNED`,s=a?K.jsx(sa,{request:a}):o&&K.jsx(z,{onClick:()=>t(K.jsx(u1,{seat:e})),children:`Request a seat`});return K.jsxs(R,{title:e.name,actions:s,children:[K.jsxs(I,{gap:`xs`,role:`status`,children:[K.jsx(D,{tone:n,children:r}),K.jsx(V,{children:i})]}),a?.note&&K.jsxs(V,{c:`dimmed`,children:[`Your note: `,K.jsx(`bdi`,{children:a.note})]})]})}function u1({seat:{addOn:e,name:t}}){let{id:n}=Z(),[r,i]=N.useState(``);return K.jsx(rt,{title:`Request a seat of ${t}`,submit:`Send request`,done:`You asked for a seat of ${t}.`,onSubmit:()=>w(o1,{input:{groupId:n,addOn:e,note:r}}),children:K.jsx(nn,{value:r,onChange:i})})}var d1=n(`
  mutation CreateScimToken($input: ScimTokenInput!) {
    createScimToken(input: $input) {
      token
      baseUrl
    }
  }
`),e0=n(`
  mutation RevokeScimTokens($input: ScimTokenInput!) {
    revokeScimTokens(input: $input) {
      id
    }
  }
`);function t0({tokens:e}){let{id:t,name:n}=Z(),r=it(),[i,a]=N.useState(),o=async()=>a((await w(d1,{input:{groupId:t}})).createScimToken),s=e.at(-2);return i?K.jsx(se,{title:`Your SCIM token`,wide:!0,children:K.jsxs(A,{children:[K.jsx(u,{tone:`warn`,children:`Copy the token now. It isn’t shown again.`}),K.jsx(ii,{label:`Base URL`,value:i.baseUrl}),K.jsx(ii,{label:`Token`,value:i.token}),K.jsx(I,{justify:`flex-end`,children:K.jsx(z,{onClick:r,children:`Done`})})]})}):K.jsx(se,{title:`Make a SCIM token?`,children:K.jsxs(tt,{submit:`Make token`,onSubmit:o,children:[K.jsxs(V,{children:[`Whoever holds it can add people to `,n,` and remove them. It works while you are `,c`an owner`,`, unless `,c`another owner`,` takes it over.`]}),s&&K.jsxs(u,{tone:`warn`,children:[`Only the two newest tokens work, so the one made `,S(s.createdAt),` will stop.`]})]})})}function n0(){let{id:e}=Z();return K.jsx(rt,{title:`Revoke all SCIM tokens?`,submit:`Revoke`,danger:!0,done:`Revoked the SCIM tokens.`,onSubmit:()=>w(e0,{input:{groupId:e}}),children:K.jsx(V,{children:`Your directory will no longer add people or remove leavers. Everyone keeps their access, and a new token carries on where these left off.`})})}function r0({baseUrl:e}){let t=K.jsx(J,{style:{overflowWrap:`anywhere`},children:e});return K.jsx(q,{variant:`contained`,order:3,children:Object.entries({Okta:[K.jsx(K.Fragment,{children:`In your app’s General tab, turn on SCIM provisioning. Then edit the connection under Provisioning.`}),K.jsxs(K.Fragment,{children:[`Set the SCIM connector base URL to `,t,` and the unique identifier to `,K.jsx(J,{children:`userName`}),`.`]}),K.jsx(K.Fragment,{children:`Tick Push New Users, Push Profile Updates and Push Groups.`}),K.jsx(K.Fragment,{children:`Choose HTTP Header as the authentication mode, paste the token, test the connection and save.`}),K.jsx(K.Fragment,{children:`Under To App, turn on Create Users, Update User Attributes and Deactivate Users. Then assign people.`})],"Entra ID":[K.jsx(K.Fragment,{children:`In Enterprise applications, open your app, then Provisioning, and choose automatic provisioning.`}),K.jsxs(K.Fragment,{children:[`Set the Tenant URL to `,t,` and paste the token as the Secret Token.`]}),K.jsx(K.Fragment,{children:`Test the connection and save.`}),K.jsx(K.Fragment,{children:`Assign people under Users and groups, and start provisioning. Entra calls about every 40 minutes.`})]}).map(([e,t])=>K.jsxs(q.Item,{value:e.replace(` `,`-`),children:[K.jsxs(q.Control,{children:[`Steps for `,e]}),K.jsx(q.Panel,{children:K.jsx(Y,{type:`ordered`,spacing:6,size:`sm`,children:t.map((e,t)=>K.jsx(Y.Item,{children:e},t))})})]},e))})}n(`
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
`);var i0=n(`
  query Directory($id: ID!) {
    group(id: $id) {
      scim {
        ...Directory
      }
    }
  }
`),a0=1e4;function o0({tokens:e,userCount:t}){let{id:n}=Z(),r=G();return e.length===0?t>0?K.jsx(u,{tone:`warn`,children:`No token works, so your directory can’t add or remove anyone. Make a new one, and give it to the directory.`}):K.jsx(V,{c:`dimmed`,children:`Not connected. Make a token to begin.`}):K.jsxs(A,{gap:`xs`,align:`flex-start`,children:[e.map(({createdAt:e,owner:t})=>K.jsxs(V,{children:[`Token made `,S(e),`.`,` `,K.jsx(H,{children:t?c`It works while ${t.id===r?.id?`you are`:`${t.name} is`} an owner.`:c`It is your provider’s, and depends on no owner.`})]},e)),r&&e.some(({owner:e})=>e&&e.id!==r.id)&&K.jsx(j,{onClick:()=>B(w(oe,{input:{groupId:n}}),c`The tokens now last while you are an owner.`),children:`Take over`})]})}function s0({calls:e,userCount:t}){return K.jsxs(A,{gap:`xs`,children:[K.jsx(y,{order:3,fz:`md`,children:`Last calls`}),K.jsxs(V,{c:`dimmed`,children:[`Your directory has sent `,i(t,`user`),`. These are its last ten calls that worked, and the last ten that failed.`]}),K.jsxs(Q,{"aria-label":`Last calls`,children:[K.jsx(Q.Thead,{children:K.jsxs(Q.Tr,{children:[K.jsx(Q.Th,{children:`Call`}),K.jsx(Q.Th,{children:`Result`})]})}),K.jsx(Q.Tbody,{children:e.map(({at:e,method:t,path:n,status:r,error:i})=>K.jsxs(Q.Tr,{children:[K.jsxs(Q.Td,{w:`40%`,children:[K.jsxs(J,{style:{overflowWrap:`anywhere`},children:[t,` `,n]}),K.jsx(ts,{children:S(e)})]}),K.jsxs(Q.Td,{children:[K.jsx(D,{tone:i?`bad`:`good`,children:r}),` `,i]})]},e+t+n))})]})]})}function c0(){let{id:e}=Z(),t=G(),n=at(),{data:r,error:i}=U(i0,{id:e}),a=r?.group?.scim;ss(a0,!!a?.tokens.length);let o=a&&t&&K.jsxs(I,{gap:`xs`,children:[a.tokens.length>0&&K.jsx(z,{variant:`default`,onClick:()=>n(K.jsx(n0,{})),children:`Revoke tokens`}),K.jsx(z,{onClick:()=>n(K.jsx(t0,{tokens:a.tokens})),children:`New token`})]});return K.jsx(R,{title:`Directory (SCIM)`,about:c`Let Okta, Entra ID or another directory add people, remove leavers and push its teams as subgroups.`,actions:o,children:a?K.jsxs(K.Fragment,{children:[K.jsx(o0,{...a}),K.jsx(r0,{baseUrl:a.baseUrl}),a.calls.length>0&&K.jsx(s0,{...a})]}):K.jsx(v,{error:i})})}function l0(){return Z().permissions.grantableRoles.filter(e=>e!==o)}function u0({value:e,onChange:t}){return K.jsx(M,{label:`Role`,choices:te(l0()),value:e,onChange:t})}var d0=n(`
  query Domains($id: ID!) {
    group(id: $id) {
      domains
      domainJoin
      domainRole
    }
  }
`),ev=n(`
  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {
    updateJoinPolicy(input: $input) {
      id
    }
  }
`),tv={OFF:`can’t join`,APPROVAL:`can ask to join`,OPEN:`can join without approval`};function nv(){let{data:e,error:t}=U(d0,{id:Z().id}),{domains:n,domainJoin:r,domainRole:i}=e?.group??{};return{domains:n,policy:r&&i?{domainJoin:r,role:i}:void 0,error:t}}function rv(){let e=at(),{domains:t,policy:n,error:r}=nv(),i=!ir()&&n&&!!t?.length&&K.jsx(z,{variant:`default`,onClick:()=>e(K.jsx(iv,{opened:n})),children:`Change who can join`});return K.jsx(R,{title:`Domains`,about:`Those that ${to.name} has verified as yours.`,actions:i,children:!t||!n?K.jsx(v,{error:r}):t.length===0?K.jsx(V,{c:`dimmed`,children:`None is verified. Once one is, you can let users with an address there join.`}):K.jsxs(K.Fragment,{children:[K.jsx(I,{gap:`xs`,children:t.map(e=>K.jsx(D,{children:e},e))}),K.jsxs(V,{role:`status`,children:[`Users with an address at exactly these domains `,tv[n.domainJoin],n.domainJoin!==`OFF`&&`, as ${O(n.role)}`,`.`]})]})})}function iv({opened:e}){let{id:t,plan:n}=Z(),{values:r,changes:i,unchanged:a,edit:o}=oi(nv().policy??e);return K.jsxs(rt,{title:`Who can join by their domain`,submit:`Save`,disabled:a,done:`Saved who can join.`,onSubmit:()=>w(ev,{input:{groupId:t,...i}}),children:[K.jsx(M,{label:`Users at your domains`,description:c`Whoever may join finds the group on their home page. Nobody else sees it.`,choices:tv,value:r.domainJoin,onChange:e=>o({domainJoin:e})}),K.jsx(u0,{value:r.role,onChange:e=>o({role:e})}),i.domainJoin===`OFF`&&K.jsx(u,{tone:`warn`,children:`The open requests that came by a domain end. Those who have joined stay.`}),r.domainJoin===`OPEN`&&n?.seatControl!==`BLOCK_OVERAGES`&&K.jsx(u,{tone:`warn`,children:`Nothing caps your seats, so everyone who joins may add to the bill.`})]})}var av=n(`
  mutation CreateJoinLink($input: CreateJoinLinkInput!) {
    createJoinLink(input: $input) {
      url
    }
  }
`);function ov(){let[e,t]=N.useState(``);return K.jsx(se,{title:`New join link`,children:e?K.jsxs(A,{children:[K.jsx(V,{children:`Copy the link now. It can’t be shown again.`}),K.jsx(ii,{"aria-label":`Link`,autoFocus:!0,value:e})]}):K.jsx(sv,{onMade:t})})}function sv({onMade:e}){let{id:t}=Z(),{values:n,edit:r}=oi({role:ue(l0()),expiresOn:m(30),maxUses:``,needsApproval:!0});return K.jsxs(tt,{submit:`Create link`,onSubmit:async()=>{let r={...n,groupId:t,maxUses:n.maxUses?Number(n.maxUses):null};e((await w(av,{input:r})).createJoinLink.url)},children:[K.jsx(u0,{value:n.role,onChange:e=>r({role:e})}),K.jsx(C,{type:`date`,label:`Link expires`,description:`The first day on which it doesn’t work.`,required:!0,min:m(1),value:n.expiresOn,onChange:({target:e})=>r({expiresOn:e.value})}),K.jsx(C,{type:`number`,label:`Number of uses`,description:`Each request counts as one. Empty for any number.`,min:1,max:1e7,value:n.maxUses,onChange:({target:e})=>r({maxUses:e.value})}),K.jsx(rr,{label:`Each request needs approval`,description:`Someone who was removed always needs it.`,checked:n.needsApproval,onChange:({target:e})=>r({needsApproval:e.checked})})]})}var cv=n(`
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
`),lv=n(`
  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {
    revokeJoinLink(input: $input) {
      id
    }
  }
`),uv=({uses:e,maxUses:t,expiresOn:n,createdBy:r})=>[t?`${is(e)} of ${i(t,`use`)}`:i(e,`use`),`Expires ${L(n)}`,`Made by ${r?.name??`the application`}`].join(` · `);function dv(){let{id:e,permissions:t}=Z(),n=at(),{data:r,error:i}=U(cv,{id:e}),a=r?.group?.joinLinks,o=!ir()&&K.jsx(z,{leftSection:K.jsx(ra,{size:16}),onClick:()=>n(K.jsx(ov,{})),children:`New link`});return K.jsxs(R,{title:`Join links`,about:`Anyone who is signed in and has a link can ask to join.`,actions:o,children:[!a&&K.jsx(v,{error:i}),a?.length===0&&K.jsx(V,{c:`dimmed`,children:`There are no links.`}),a?.map(e=>K.jsxs(I,{role:`group`,"aria-label":`Link for ${O(e.role)}`,gap:`sm`,children:[K.jsxs(A,{gap:2,flex:`1 1 240px`,children:[K.jsxs(I,{gap:`xs`,children:[K.jsx(V,{fw:550,children:O(e.role)}),e.needsApproval?K.jsx(D,{children:`Needs approval`}):K.jsx(D,{tone:`warn`,children:`No approval`}),e.uses===e.maxUses&&K.jsx(D,{children:`Used up`})]}),K.jsx(ts,{children:uv(e)})]}),ee(t.manageUpTo).includes(e.role)&&K.jsx(j,{onClick:()=>n(K.jsx(ey,{link:e})),children:`Revoke`})]},e.id))]})}function ey({link:e}){let{id:t}=Z();return K.jsxs(rt,{title:`Revoke this link for ${O(e.role)}?`,submit:`Revoke`,danger:!0,done:`The link no longer works.`,onSubmit:()=>w(lv,{input:{groupId:t,joinLinkId:e.id}}),children:[K.jsx(V,{c:`dimmed`,children:uv(e)}),K.jsx(V,{children:`It stops working, and the open requests that came by it end, approved ones too. Those who have joined stay.`})]})}var ty=n(`
  subscription JoiningChanges($groupId: ID!, $after: String) {
    joiningChanged(groupId: $groupId, after: $after) {
      cursor
    }
  }
`);function ny(){let{id:e,name:t,parent:n,cursor:r,permissions:i}=Z(),a=!!i.manageUpTo;return d(ty,{groupId:e,after:r,enabled:a}),K.jsxs(K.Fragment,{children:[K.jsx(so,{title:`Settings`,within:t,about:`The ways into ${t}, besides invitations.`}),a?K.jsx(dv,{}):K.jsx(es,{children:K.jsx(cr,{icon:ta,title:`Nothing for you to set`,children:`These settings are for those who manage members.`})}),!n&&i.administer&&K.jsx(rv,{}),!n&&i.administer&&K.jsx(c0,{})]})}export{op as CustomersPage,r_ as DemoPage,c_ as InvitationPage,n1 as JoinPage,s1 as MySeatsPage,rm as RecordPage,ny as SettingsPage};