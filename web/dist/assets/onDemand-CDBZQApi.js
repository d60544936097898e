import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{$ as le,$t as t,A as en,An as i,At as a,Br as o,Bt as s,Cn as c,Cr as l,Ct as u,D as d,Dn as f,Dt as p,E,Ei as h,En as g,Et as _,Fr as ee,Gt as te,H,Hn as y,Ht as b,I as ne,Ii as x,Ir as re,Jt as ie,Kr as S,Kt as ae,L,Lr as w,Lt as T,Mi as oe,Mn as m,Mt as se,N as ce,Ni as n,Nn as ue,Nt as D,O as de,Oi as ur,On as O,Or as k,Pr as oo,Pt as sa,Qn as A,Qt as eo,R as no,S as co,Sn as ot,Sr as ro,St as ir,T as lt,Ti as lo,Tt as j,Un as M,Ut as N,V as rr,Vr as r,Wn as tn,Wr as P,X,Xn as aa,Xt as rn,Yn as an,Yt as on,Z as sn,Zt as I,_n as oa,_t as C,a as ea,at,bn as or,bt as ta,c as ao,cn,cr,ct,d as ar,dn,dr,dt,er,et,f as sr,fr as ei,g as ti,gr as ni,gt as ri,h as ii,hi as ai,hr as R,ht as oi,it,j as ci,ji as li,jn as so,jt as di,ln,lr,m as na,mn as ra,mt as z,n as ia,nn,nr,nt,ot as B,p as ca,pi as la,pn as ua,pt as da,rt,s as to,si,st,t as io,tr,tt,ui,un,ur as V,ut,v as uo,vt as es,w as ts,wi as ns,wn as v,wr as rs,wt as U,x as is,xt as as,y as os,yi as ss,yn as cs,yt as W,z as ls,zn as us,zr as G,zt as ds}from"./downloads-BYTjLC2q.js";import{D as ec,i as tc,k as nc}from"./config-TfCYq5NR.js";var[rc,ic]=n(`Accordion component was not found in the tree`),[ac,oc]=n(`Accordion.Item component was not found in the tree`),sc={root:`m_9bdbb667`,panel:`m_df78851f`,content:`m_4ba554d4`,itemTitle:`m_8fa820a0`,control:`m_4ba585b8`,"control--default":`m_6939a5e9`,"control--contained":`m_4271d21b`,label:`m_df3ffa0f`,chevron:`m_3f35ae96`,icon:`m_9bd771fe`,item:`m_9bd7b098`,"item--default":`m_fe19b709`,"item--contained":`m_1f921b3b`,"item--filled":`m_2cdf939a`,"item--separated":`m_9f59b069`},K=ec(),cc=o(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,chevron:o,icon:s,onClick:c,onKeyDown:l,children:u,disabled:d,mod:f,...p}=S(`AccordionControl`,null,e),{value:E}=oc(),h=ic(),g=h.isItemActive(E),_=typeof h.order==`number`,te=`h${h.order}`,H=K.jsxs(ee,{...h.getStyles(`control`,{className:n,classNames:t,style:r,styles:i,variant:h.variant}),unstyled:h.unstyled,mod:[`accordion-control`,{active:g,"chevron-position":h.chevronPosition,disabled:d},f],onClick:e=>{c?.(e),h.onChange(E)},type:`button`,disabled:d,"aria-expanded":g,"aria-controls":h.getRegionId(E),id:h.getControlId(E),onKeyDown:li({siblingSelector:`[data-accordion-control]`,parentSelector:`[data-accordion]`,activateOnFocus:!1,loop:h.loop,orientation:`vertical`,onKeyDown:l}),...p,children:[K.jsx(G,{component:`span`,mod:{rotate:!h.disableChevronRotation&&g,position:h.chevronPosition},...h.getStyles(`chevron`,{classNames:t,styles:i}),children:o||h.chevron}),K.jsx(`span`,{...h.getStyles(`label`,{classNames:t,styles:i}),children:u}),s&&K.jsx(G,{component:`span`,mod:{"chevron-position":h.chevronPosition},...h.getStyles(`icon`,{classNames:t,styles:i}),children:s})]});return _?K.jsx(te,{...h.getStyles(`itemTitle`,{classNames:t,styles:i}),children:H}):H});cc.displayName=`@mantine/core/AccordionControl`,cc.classes=sc;var lc=o(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,value:o,mod:s,...c}=S(`AccordionItem`,null,e),l=ic();return K.jsx(ac,{value:{value:o},children:K.jsx(G,{mod:[{active:l.isItemActive(o)},s],...l.getStyles(`item`,{className:n,classNames:t,styles:i,style:r,variant:l.variant}),...c})})});lc.displayName=`@mantine/core/AccordionItem`,lc.classes=sc;var uc=o(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,children:o,keepMounted:s,keepMountedMode:c,...l}=S(`AccordionPanel`,null,e),{value:u}=oc(),d=ic();return K.jsx(w,{...d.getStyles(`panel`,{className:n,classNames:t,style:r,styles:i}),expanded:d.isItemActive(u),transitionDuration:d.transitionDuration??200,role:`region`,id:d.getRegionId(u),"aria-labelledby":d.getControlId(u),keepMounted:s??d.keepMounted,keepMountedMode:c??d.keepMountedMode,...l,children:K.jsx(`div`,{...d.getStyles(`content`,{classNames:t,styles:i}),children:o})})});uc.displayName=`@mantine/core/AccordionPanel`,uc.classes=sc;var dc={multiple:!1,loop:!0,disableChevronRotation:!1,disableCollapse:!1,chevronPosition:`right`,variant:`default`,chevronSize:`auto`,chevronIconSize:16,keepMountedMode:`activity`},el=ui((e,{transitionDuration:t,chevronSize:n,radius:r})=>({root:{"--accordion-transition-duration":t===void 0?void 0:`${t}ms`,"--accordion-chevron-size":n===void 0?void 0:x(n),"--accordion-radius":r===void 0?void 0:h(r)}})),q=r(e=>{let t=S(`Accordion`,dc,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,multiple:l,value:u,defaultValue:d,onChange:f,id:p,loop:E,transitionDuration:h,disableChevronRotation:g,disableCollapse:_,chevronPosition:ee,chevronSize:te,order:H,chevron:y,variant:b,radius:ne,chevronIconSize:x,attributes:re,keepMounted:ie,keepMountedMode:ae,...L}=t,w=ss(p),[T,m]=ai({value:u,defaultValue:d,finalValue:l?[]:null,onChange:f}),se=e=>Array.isArray(T)?T.includes(e):e===T,ce=e=>{if(!Array.isArray(T)&&_&&e===T)return;let t=Array.isArray(T)?T.includes(e)?T.filter(t=>t!==e):[...T,e]:e===T?null:e;m(t)},le=P({name:`Accordion`,classes:sc,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:re,vars:s,varsResolver:el});return K.jsx(rc,{value:{isItemActive:se,onChange:ce,getControlId:oe(`${w}-control`,`Accordion.Item component was rendered with invalid value or without value`),getRegionId:oe(`${w}-panel`,`Accordion.Item component was rendered with invalid value or without value`),chevron:y===null?null:y||K.jsx(rs,{size:x}),transitionDuration:h,disableChevronRotation:g,chevronPosition:ee,order:H,loop:E,getStyles:le,variant:b,unstyled:o,keepMounted:ie,keepMountedMode:ae},children:K.jsx(G,{...le(`root`),id:w,...L,variant:b,"data-accordion":!0,children:c})})});q.classes=sc,q.varsResolver=el,q.displayName=`@mantine/core/Accordion`,q.Item=lc,q.Panel=uc,q.Control=cc,q.Chevron=rs;var tl={root:`m_b183c0a2`},nl=ui((e,{color:t})=>({root:{"--code-bg":t?si(t,e):void 0}})),J=o(e=>{let t=S(`Code`,null,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,color:c,block:l,mod:u,attributes:d,...f}=t,p=P({name:`Code`,props:t,classes:tl,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:d,vars:s,varsResolver:nl});return K.jsx(G,{component:l?`pre`:`code`,mod:[{block:l},u],...p(`root`),...f,dir:`ltr`})});J.classes=tl,J.varsResolver=nl,J.displayName=`@mantine/core/Code`;var[rl,il]=n(`List component was not found in tree`),al={root:`m_abbac491`,item:`m_abb6bec2`,itemWrapper:`m_75cd9f71`,itemIcon:`m_60f83e5b`},ol=o(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,icon:o,children:s,mod:c,...l}=S(`ListItem`,null,e),u=il(),d=o||u.icon,f={classNames:t,styles:i};return K.jsx(G,{...u.getStyles(`item`,{...f,className:n,style:r}),component:`li`,mod:[{"with-icon":!!d,centered:u.center},c],...l,children:K.jsxs(`div`,{...u.getStyles(`itemWrapper`,f),children:[d&&K.jsx(`span`,{...u.getStyles(`itemIcon`,f),children:d}),K.jsx(`span`,{...u.getStyles(`itemLabel`,f),children:s})]})})});ol.classes=al,ol.displayName=`@mantine/core/ListItem`;var sl={type:`unordered`},cl=ui((e,{size:t,spacing:n})=>({root:{"--list-fz":ns(t),"--list-lh":lo(t),"--list-spacing":ur(n)}})),Y=o(e=>{let t=S(`List`,sl,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,type:l,withPadding:u,icon:d,spacing:f,center:p,listStyleType:E,mod:h,attributes:g,..._}=t,ee=P({name:`List`,classes:al,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:g,vars:s,varsResolver:cl});return K.jsx(rl,{value:{center:p,icon:d,getStyles:ee},children:K.jsx(G,{...ee(`root`,{style:{listStyleType:E}}),component:l===`unordered`?`ul`:`ol`,mod:[{"with-padding":u,type:d?`none`:E},h],..._,children:c})})});Y.classes=al,Y.varsResolver=cl,Y.displayName=`@mantine/core/List`,Y.Item=ol;var[ll,ul]=n(`Table component was not found in the tree`),dl={table:`m_b23fa0ef`,th:`m_4e7aa4f3`,tr:`m_4e7aa4fd`,td:`m_4e7aa4ef`,tbody:`m_b2404537`,thead:`m_b242d975`,caption:`m_9e5a3ac7`,scrollContainer:`m_a100c15`,scrollContainerInner:`m_62259741`};function F(e,t){let n=`Table${e.charAt(0).toUpperCase()}${e.slice(1)}`,r=o(r=>{let i=S(n,{},r),{classNames:a,className:o,style:s,styles:c,...l}=i,u=ul();return K.jsx(G,{component:e,...function(e,t){if(!t)return;let n={};return t.columnBorder&&e.withColumnBorders&&(n[`data-with-column-border`]=!0),t.rowBorder&&e.withRowBorders&&(n[`data-with-row-border`]=!0),t.striped&&e.striped&&(n[`data-striped`]=e.striped),t.highlightOnHover&&e.highlightOnHover&&(n[`data-hover`]=!0),t.captionSide&&e.captionSide&&(n[`data-side`]=e.captionSide),t.stickyHeader&&e.stickyHeader&&(n[`data-sticky`]=!0),n}(u,t),...u.getStyles(e,{className:o,classNames:a,style:s,styles:c,props:i}),...l})});return r.displayName=`@mantine/core/${n}`,r.classes=dl,r}var eu=F(`th`,{columnBorder:!0}),tu=F(`td`,{columnBorder:!0}),nu=F(`tr`,{rowBorder:!0,striped:!0,highlightOnHover:!0}),ru=F(`thead`,{stickyHeader:!0}),iu=F(`tbody`),au=F(`tfoot`),ou=F(`caption`,{captionSide:!0}),su={type:`scrollarea`},cu=ui((e,{minWidth:t,maxHeight:n,type:r})=>({scrollContainer:{"--table-min-width":x(t),"--table-max-height":x(n),"--table-overflow":r===`native`?`auto`:void 0}})),lu=o(e=>{let t=S(`TableScrollContainer`,su,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,minWidth:l,maxHeight:u,type:d,scrollAreaProps:f,attributes:p,...E}=t,h=P({name:`TableScrollContainer`,classes:dl,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:p,vars:s,varsResolver:cu,rootSelector:`scrollContainer`});return K.jsx(G,{component:d===`scrollarea`?re:`div`,...d===`scrollarea`?u?{offsetScrollbars:`xy`,...f}:{offsetScrollbars:`x`,...f}:{},...h(`scrollContainer`),...E,children:K.jsx(`div`,{...h(`scrollContainerInner`),children:c})})});function uu({data:e}){return K.jsxs(K.Fragment,{children:[e.caption&&K.jsx(ou,{children:e.caption}),e.head&&K.jsx(ru,{children:K.jsx(nu,{children:e.head.map((e,t)=>K.jsx(eu,{children:e},t))})}),e.body&&K.jsx(iu,{children:e.body.map((e,t)=>K.jsx(nu,{children:e.map((e,t)=>K.jsx(tu,{children:e},t))},t))}),e.foot&&K.jsx(au,{children:K.jsx(nu,{children:e.foot.map((e,t)=>K.jsx(eu,{children:e},t))})})]})}lu.classes=dl,lu.varsResolver=cu,lu.displayName=`@mantine/core/TableScrollContainer`,uu.displayName=`@mantine/core/TableDataRenderer`;var Z=e(nc(),1),du={withRowBorders:!0,verticalSpacing:7},ed=ui((e,{layout:t,captionSide:n,horizontalSpacing:r,verticalSpacing:i,borderColor:a,stripedColor:o,highlightOnHoverColor:s,striped:c,highlightOnHover:l,stickyHeaderOffset:u,stickyHeader:d})=>({table:{"--table-layout":t,"--table-caption-side":n,"--table-horizontal-spacing":ur(r),"--table-vertical-spacing":ur(i),"--table-border-color":a?si(a,e):void 0,"--table-striped-color":c&&o?si(o,e):void 0,"--table-highlight-on-hover-color":l&&s?si(s,e):void 0,"--table-sticky-header-offset":d?x(u):void 0}})),Q=o(e=>{let t=S(`Table`,du,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,horizontalSpacing:c,verticalSpacing:l,captionSide:u,stripedColor:d,highlightOnHoverColor:f,striped:p,highlightOnHover:E,withColumnBorders:h,withRowBorders:g,withTableBorder:_,borderColor:ee,layout:te,data:H,children:y,stickyHeader:b,stickyHeaderOffset:ne,mod:x,tabularNums:re,attributes:ie,...ae}=t,L=P({name:`Table`,props:t,className:r,style:i,classes:dl,classNames:n,styles:a,unstyled:o,attributes:ie,rootSelector:`table`,vars:s,varsResolver:ed,stable:!0}),w=p===!0?`odd`:p||void 0,T=u||`bottom`,oe=Z.useMemo(()=>({getStyles:L,stickyHeader:b,striped:w,highlightOnHover:E,withColumnBorders:h,withRowBorders:g,captionSide:T}),[L,b,w,E,h,g,T]);return K.jsx(ll,{value:oe,children:K.jsx(G,{component:`table`,mod:[{withTableBorder:_,tabularNums:re},x],...L(`table`),...ae,children:y||!!H&&K.jsx(uu,{data:H})})})});Q.classes=dl,Q.varsResolver=ed,Q.displayName=`@mantine/core/Table`,Q.Td=tu,Q.Th=eu,Q.Tr=nu,Q.Thead=ru,Q.Tbody=iu,Q.Tfoot=au,Q.Caption=ou,Q.ScrollContainer=lu,Q.DataRenderer=uu;var td={name:`braces`,size:24,node:[[`path`,{d:`M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1`,key:`ezmyqa`}],[`path`,{d:`M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1`,key:`e1hn23`}]],aliases:[`curly-braces`]};td.node;var nd=v(td),rd={name:`building-complex`,size:24,node:[[`path`,{d:`M10 12h4`,key:`a56b0p`}],[`path`,{d:`M10 8h4`,key:`1sr2af`}],[`path`,{d:`M14 21v-3a2 2 0 0 0-4 0v3`,key:`1rgiei`}],[`path`,{d:`M6 10H4a2 2 0 0 0-2 2v7a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2V9a2 2 0 0 0-2-2h-2`,key:`secmi2`}],[`path`,{d:`M6 21V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v16`,key:`16ra0t`}]],aliases:[`building-2`]};rd.node;var id=v(rd),ad={name:`door-open`,size:24,node:[[`path`,{d:`M10 21H2`,key:`1sthdo`}],[`path`,{d:`M10 3H7a2 2 0 0 0-2 2v16`,key:`1mrndh`}],[`path`,{d:`M14 12h.01`,key:`1jfl7z`}],[`path`,{d:`M19 21V5a2 2 0 0 0-1.675-1.974l-6.163-1.013A1 1 0 0 0 10 3v18a1 1 0 0 0 1.124.992z`,key:`17movp`}],[`path`,{d:`M22 21h-3`,key:`1ec3tr`}]]};ad.node;var od=v(ad),sd={name:`hourglass`,size:24,node:[[`path`,{d:`M5 22h14`,key:`ehvnwv`}],[`path`,{d:`M5 2h14`,key:`pdyrp9`}],[`path`,{d:`M17 22v-4.172a2 2 0 0 0-.586-1.414L12 12l-4.414 4.414A2 2 0 0 0 7 17.828V22`,key:`1d314k`}],[`path`,{d:`M7 2v4.172a2 2 0 0 0 .586 1.414L12 12l4.414-4.414A2 2 0 0 0 17 6.172V2`,key:`1vvvr6`}]]};sd.node;var cd=v(sd),ld={name:`link-horizontal-off`,size:24,node:[[`path`,{d:`M9 17H7A5 5 0 0 1 7 7`,key:`10o201`}],[`path`,{d:`M15 7h2a5 5 0 0 1 4 8`,key:`1d3206`}],[`line`,{x1:`8`,x2:`12`,y1:`12`,y2:`12`,key:`rvw6j4`}],[`line`,{x1:`2`,x2:`22`,y1:`2`,y2:`22`,key:`a6p6uj`}]],aliases:[`link-2-off`]};ld.node;var ud=v(ld),dd={name:`mail-open`,size:24,node:[[`path`,{d:`M21.2 8.4c.5.38.8.97.8 1.6v10a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V10a2 2 0 0 1 .8-1.6l8-6a2 2 0 0 1 2.4 0z`,key:`1otn1a`}],[`path`,{d:`m22 10-8.97 5.7a1.94 1.94 0 0 1-2.06 0L2 10`,key:`1qfld7`}]]};dd.node;var ef=v(dd),tf={name:`user-x`,size:24,node:[[`path`,{d:`M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2`,key:`1yyitq`}],[`circle`,{cx:`9`,cy:`7`,r:`4`,key:`nufk8`}],[`line`,{x1:`17`,x2:`22`,y1:`8`,y2:`13`,key:`3nzzx3`}],[`line`,{x1:`22`,x2:`17`,y1:`8`,y2:`13`,key:`1swrse`}]]};tf.node;var nf=v(tf),rf=t(`
  query FailingJobs($first: Int!) {
    failedJobs(first: $first) {
      groupId
      kind
      attempts
      error
      nextAttemptAt
    }
  }
`),af=t(`
  query JobCustomer($id: ID!) {
    group(id: $id) {
      name
      fullPath
    }
  }
`),of=t(`
  mutation RetryJob($input: RetryJobInput!) {
    retryJob(input: $input)
  }
`),sf={SETTLE_SEATS:`Handing out seats`,RESET_CALLOUTS:`Resetting banners`,SEND_MAIL:`Sending mail`,DELIVER_WEBHOOKS:`Delivering webhooks`,REVIEW_DIRECTORY:`Matching the directory`,PRUNE_EVENTS:`Clearing old activity`,SYNC_STRIPE:`Updating Stripe`,SCAN_STRIPE:`Reading Stripe’s subscriptions`},cf=5;function lf(){let e=g(rf,{first:6}).data?.failedJobs??[];if(aa(3e3,e.length>0),e.length===0)return null;let t=e.length>cf?` These ${cf} have failed most often, and there are more.`:``;return K.jsx(z,{title:`Failing jobs`,about:`Each is tried again by itself, after growing pauses.${t}`,children:e.slice(0,cf).map(e=>K.jsx(uf,{job:e},`${e.kind} ${e.groupId}`))})}function uf({job:{groupId:e,kind:t,attempts:n,error:r,nextAttemptAt:o}}){let s=g(af,{id:e}).data?.group,c=i(),u=async()=>{let{retryJob:n}=await M(of,{input:{groupId:e,kind:t}});at(n?`The job will run again now.`:`That job is no longer failing.`)};return K.jsxs(k,{justify:`space-between`,wrap:`nowrap`,children:[K.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[K.jsxs(l,{fw:550,children:[sf[t],e&&` for `,s?K.jsx(eo,{href:cn(s),children:s.name}):e]}),K.jsx(l,{size:`sm`,c:`var(--bad)`,children:r}),K.jsxs(as,{children:[`Failed `,a(n,`time`),`. Next attempt: `,T(o)]})]}),!c&&K.jsx(I,{flex:`none`,onClick:()=>B(u()),children:`Retry`})]})}function df({group:e,href:t}){return K.jsxs(k,{gap:`sm`,wrap:`nowrap`,children:[K.jsx(ta,{name:e.name,square:!0}),K.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[K.jsx(ro,{component:ue,href:t,fw:550,c:`inherit`,children:K.jsx(`bdi`,{children:e.name})}),K.jsx(as,{children:e.fullPath})]})]})}var ep=t(`
  query MatchingPeople($search: String!, $first: Int!) {
    users(search: $search, first: $first) {
      id
      name
      username
      email
    }
  }
`),tp=8;function np({search:e}){let{data:t,stale:n}=g(ep,{search:e,first:9});if(!t?.users.length)return null;let r=t.users.length>tp?` These are the first ${tp}: type more to narrow them.`:``;return K.jsx(z,{title:`People`,about:`A record has every membership and seat check.${r}`,children:K.jsx(`div`,{inert:n,children:t.users.slice(0,tp).map(e=>K.jsx(dr,{component:ue,href:ci(e),label:K.jsx(`b`,{children:e.name}),description:[e.username,e.email].filter(Boolean).join(` · `),leftSection:K.jsx(ta,{name:e.name}),rightSection:K.jsx(ot,{size:16})},e.id))})})}t(`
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
`);var rp=t(`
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
`),ip={OVER_LIMIT:`Over the limit`,OWING:`Owing`,TRIAL_ENDING:`Trial ending in 14 days`,UNSETTLED:`Owing for an ended term`,BILLING_PROBLEM:`Billing problem`};function ap({plan:e}){return e?K.jsxs(k,{gap:6,children:[e.name,!e.active&&K.jsx(j,{tone:`bad`,children:`Inactive`}),e.active&&e.trialEndsOn&&K.jsxs(j,{tone:`info`,children:[`Trial ends `,di(e.trialEndsOn)]})]}):K.jsx(U,{children:`No plan`})}var op=(e=0)=>e>0?K.jsx(j,{tone:`warn`,children:ds(e)}):K.jsx(U,{children:`0`}),sp=[{title:`Customer`,cell:e=>K.jsx(df,{group:e,href:cn(e)})},{title:`Plan`,cell:({plan:e})=>K.jsx(ap,{plan:e})},{title:`Used`,cell:({seatUsage:e})=>ds(e?.used??0)},{title:`Bought`,cell:({seatUsage:e})=>e?.purchased==null?K.jsx(U,{children:`None`}):ds(e.purchased)},{title:`Owed`,cell:({seatUsage:e})=>op(e?.owed)},{title:`Waiting`,cell:({addOnPurchases:e})=>op(e?.reduce((e,{waiting:t})=>e+t,0))}];function cp(){let{search:e,after:t,paging:n}=lt(),r={search:e,filter:rr(`filter`,ip)},i=g(rp,{...r,after:t}),a=K.jsxs(K.Fragment,{children:[K.jsx(ls,{label:`Search by customer, person or address`}),K.jsx(no,{param:`filter`,label:`Filter customers`,unset:`All customers`,choices:ip}),K.jsx(ia,{path:de,list:r})]}),o=e||r.filter?K.jsx(ts,{}):K.jsx(ri,{icon:id,title:`No customers yet`,children:`They appear here once your application has created or imported them.`});return K.jsx(et,{children:K.jsxs(oi,{width:1080,children:[K.jsx(es,{title:`Customers`,about:`Open a customer to see their pages, or search for a person.`}),K.jsx(lf,{}),K.jsx(ao,{label:`Customers`,answer:i,connection:i.data?.customers,paging:n,counts:[`customer`],toolbar:a,empty:o,identify:e=>e,columns:sp}),e&&K.jsx(np,{search:e})]})})}t(`
  fragment RecordInvitation on Invitation {
    ...InvitationRow
    group {
      name
      fullPath
    }
  }
`);var lp=t(`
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
`),up=[{title:`Invited to`,cell:({group:e,mailError:t})=>K.jsxs(K.Fragment,{children:[K.jsx(df,{group:e,href:`${nn(e)}?tab=invitations`}),K.jsx(ea,{error:t})]})},{title:`Role`,cell:({role:e})=>N(e)},{title:`Invited by`,cell:({invitedBy:e})=>e?.name??K.jsx(U,{children:`The application`})},{title:`Link expires (UTC)`,cell:({expiresAt:e})=>di(e)}];function dp({id:e}){let t=E(),n=g(lp,{id:e,after:t.after||null}),r=n.data?.userRecord?.invitations;return r?.cappedCount?K.jsxs(K.Fragment,{children:[K.jsx(cr,{order:2,children:`Pending invitations`}),K.jsx(ao,{label:`Pending invitations`,answer:n,connection:r,paging:t,counts:[`invitation`],empty:null,identify:({id:e,group:t})=>({id:e,name:t.fullPath}),columns:up})]}):null}var em=t(`
  query StaffSeatCheck($groupId: ID!, $userId: ID!, $addOn: String) {
    seatCheck(groupId: $groupId, userId: $userId, addOn: $addOn) {
      allowed
      reason
    }
  }
`);function tm({label:e,groupId:t,userId:n,seat:r}){let{data:i,error:a}=g(em,{groupId:t,userId:n,addOn:r?.addOn}),o=i?.seatCheck;return K.jsxs(K.Fragment,{children:[K.jsx(`dt`,{children:e}),K.jsx(`dd`,{children:o&&K.jsx(j,{tone:o.allowed?`good`:`bad`,children:o.allowed?`Allowed`:`Refused`})}),K.jsx(`dd`,{children:o?function(e,t){return{OK:t?`They hold a seat, and the purchase is active.`:`They are a member, and the plan is active.`,NOT_A_MEMBER:`Their membership has ended.`,SUSPENDED:`They are suspended.`,NO_PURCHASE:t?`The customer hasn’t bought it.`:`The customer has no plan.`,PURCHASE_INACTIVE:t?`The purchase has expired, or hasn’t started.`:`The plan is cancelled, or its trial has ended.`,WAITING:`Every seat is taken, and they are on the waiting list.`,NO_SEAT:t===`RELEASED`?`Their seat was taken away, by hand or for lack of use.`:`They haven’t been given a seat.`}[e]}(o.reason,r?.state):a&&er(a)})]})}function nm({membership:e,userId:t}){let{root:n}=e.source,r={groupId:n.id,userId:t};return K.jsxs(`div`,{role:`group`,"aria-label":n.name,children:[K.jsx(l,{mb:`xs`,children:K.jsx(ro,{component:ue,href:cn(n),fw:620,underline:`always`,c:`inherit`,children:n.name})}),K.jsxs(`dl`,{className:d.checks,children:[K.jsx(tm,{label:n.plan?`${n.plan.name} plan`:`Plan`,...r}),e.seats.map(e=>K.jsx(tm,{label:n.addOnPurchases?.find(({addOn:t})=>t===e.addOn)?.name??e.addOn,seat:e,...r},e.addOn))]})]})}t(`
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
`);var rm=t(`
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
`),im=[{title:`Member of`,cell:({source:e,suspended:t})=>K.jsxs(K.Fragment,{children:[K.jsx(df,{group:e,href:nn(e)}),t&&K.jsx(j,{tone:`bad`,children:`Suspended`})]})},{title:`Role`,cell:({role:e})=>N(e)},{title:`Plan seat`,cell:({billable:e})=>e?`Takes one`:K.jsx(U,{children:`Takes none`})},{title:`Joined`,cell:({joinedAt:e})=>di(e)},{title:`Expires (UTC)`,cell:({expiresOn:e})=>p(e)}];function am(){let[e]=H(`id`);return e?K.jsx(sm,{id:e},e):K.jsx(om,{})}function om(){return K.jsx(C,{icon:nf,title:`No such person`,children:`They may have been deleted. Search for them on the Customers page.`})}function sm({id:e}){let{after:t,paging:n}=lt(),r=g(rm,{id:e,after:t});if(!r.data||r.error&&!r.data.userRecord)return K.jsx(da,{error:r.error});if(!r.data.userRecord)return K.jsx(om,{});let{user:i,memberships:a}=r.data.userRecord,o=new Map(a.nodes.map(e=>[e.source.root.id,e])),s=K.jsx(io,{path:en(i),children:`Download their data`}),c=[i.username,i.email??`No address`,`Id ${i.id}`,i.bot&&`Bot`];return K.jsx(et,{children:K.jsxs(oi,{width:1080,children:[K.jsx(es,{title:i.name,about:c.filter(Boolean).join(` · `),actions:s}),K.jsx(cr,{order:2,children:`Memberships`}),K.jsx(ao,{label:`Memberships`,answer:r,connection:a,paging:n,counts:[`membership`],empty:K.jsx(ri,{icon:ua,title:`Not a member of anything`,children:`Every seat check refuses them.`}),identify:({source:e})=>e,columns:im}),o.size>0&&K.jsx(z,{title:`Seat checks`,about:`What your application is told now, for the customers listed above.`,children:[...o].map(([e,t])=>K.jsx(nm,{membership:t,userId:i.id},e))}),K.jsx(dp,{id:e})]})})}var cm=t(`
  mutation SetPlan($input: SetPlanInput!) {
    setPlan(input: $input) {
      seats
    }
  }
`),lm=t(`
  mutation CancelPlan($groupId: ID!) {
    cancelPlan(input: { groupId: $groupId }) {
      active
    }
  }
`),um=t(`
  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {
    purchaseAddOn(input: $input) {
      quantity
    }
  }
`),$={people:`_people_1q9o0_1`,halves:`_halves_1q9o0_5`,fields:`_fields_1q9o0_8`,person:`_person_1q9o0_14`,steps:`_steps_1q9o0_25`,mail:`_mail_1q9o0_41`},dm=t(`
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
`),eh=t(`
  mutation RecordUse($input: RecordUseInput!) {
    recordUse(input: $input)
  }
`),th=28;async function nh(e,t){return y(await e.query(dm,{id:t})).group?.people?.nodes??[]}async function rh(e,t,n){let r=await nh(e,t),i=r.filter(({lastActiveAt:e},t)=>n&&!e&&t>1&&t%2==0),a=new Date(on()-56*se).toISOString(),o=(n,r)=>M(eh,{input:{groupId:t,userIds:n.map(({user:e})=>e.id),at:r}},e);await o(i,a),await o(r.filter(e=>!i.includes(e)))}function ih({account:{id:e,plan:t,seatUsage:n}}){let r=nr(),i=n=>M(cm,{input:{groupId:e,name:t?.name??`Premium`,seats:t?.seats??10,...n}},r),a={trialEndsOn:null,dormantAfterDays:null},o=(n?.used??0)+(n?.reserved??0)+3,s={...a,seatControl:`BLOCK_OVERAGES`,seats:o},c={...a,seatControl:`FOLLOW_USE`,seats:1},u=(t,n,i)=>M(um,{input:{groupId:e,addOn:t,name:n,quantity:i,family:`seat`}},r),d={"Prepaid cap":()=>i(s),"Pay as you grow":()=>i(c),"Only active people":()=>i({...c,dormantAfterDays:th}).then(()=>rh(r,e,!0)),"14-day trial":()=>i({...s,trialEndsOn:D(14)}),"Seat types":()=>u(`viewer`,`Viewer`,100).then(()=>u(`editor`,`Editor`,3))},f=(e,t,n)=>K.jsx(R,{size:`xs`,variant:`subtle`,onClick:()=>B(t(),n),children:e});return K.jsxs(k,{gap:6,role:`group`,"aria-label":`Pricing models`,children:[K.jsx(l,{fw:550,mr:6,children:`Play a model`}),Object.entries(d).map(([e,t])=>K.jsx(I,{onClick:()=>B(t(),`Now playing: ${e}.`),children:e},e)),t?.trialEndsOn&&t.active&&f(`End trial`,()=>i({trialEndsOn:D(0)}),`Ended the trial.`),t?.trialEndsOn&&f(`Convert trial`,()=>i({trialEndsOn:null}),`The plan is paid for.`),t?.dormantAfterDays&&f(`Everyone uses it`,()=>rh(r,e,!1),`Recorded a use by everyone.`)]})}t(`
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
`);var ah=t(`
  query Accounts {
    groups(first: 100) {
      nodes {
        fullPath
        ...Account
      }
    }
  }
`);function oh(){let{data:e,error:t}=g(ah,{}),[n,r]=la(`flightjs`),i=e?.groups.nodes??[],a=i.find(({id:e})=>e===n)??i[0],o=K.jsx(ei,{"aria-label":`Group`,w:220,value:a?.id,onChange:r,data:i.map(({id:e,fullPath:t})=>({value:e,label:t}))});return K.jsxs(z,{title:`Billing`,about:`Each button makes the call that a billing system would.`,actions:o,children:[!e&&K.jsx(W,{error:t}),a&&K.jsx(ih,{account:a}),a&&K.jsxs(`div`,{className:`columns ${$.halves}`,children:[K.jsx(ch,{account:a}),K.jsx(lh,{account:a})]},a.id)]})}function sh({title:e,state:t,onSubmit:n,children:r}){return K.jsx(oo,{component:rn,"aria-label":e,p:`md`,onSubmit:n,children:K.jsxs(V,{h:`100%`,children:[K.jsxs(`div`,{children:[K.jsx(cr,{order:3,children:e}),K.jsx(l,{c:`dimmed`,children:t})]}),r]})})}function ch({account:{id:e,plan:t,seatUsage:n}}){let r=nr(),{values:i,edit:o,reset:s}=ne({name:t?.name??`Premium`,seats:String(t?.seats??10),seatControl:t?.seatControl??`BLOCK_OVERAGES`,selfServe:t?.selfServe??!0}),{used:c,reserved:l}=n??{used:0,reserved:0},u={...i,groupId:e,seats:Number(i.seats)},d=()=>B(M(cm,{input:u},r).then(s),`Set the plan.`),f=t=>B(M(ar,{input:{groupId:e,seats:t}},r).then(s),`The plan has ${a(t,`seat`)}.`),p=t?`${a(t.seats,`seat`)}: ${c} used, ${l} reserved.${t.active?``:t.trialEndsOn?` The trial is over.`:` Cancelled.`}`:`None yet.`;return K.jsxs(sh,{title:`Plan`,state:p,onSubmit:d,children:[K.jsxs(`div`,{className:`columns ${$.fields}`,children:[K.jsx(lr,{label:`Name`,value:i.name,onChange:({target:e})=>o({name:e.value})}),K.jsx(sr,{label:`Seats`,required:!0,value:i.seats,onChange:e=>o({seats:e})}),K.jsx(L,{label:`Overages`,choices:{BLOCK_OVERAGES:`Block`,ALLOW_OVERAGES:`Allow`,FOLLOW_USE:`Follow use`},value:i.seatControl,onChange:e=>o({seatControl:e})}),K.jsx(ni,{label:`Self-serve`,py:8,checked:i.selfServe,onChange:({target:e})=>o({selfServe:e.checked})})]}),K.jsxs(k,{gap:6,mt:`auto`,children:[K.jsx(R,{size:`xs`,type:`submit`,children:`Set plan`}),t?.active&&K.jsxs(K.Fragment,{children:[K.jsx(I,{onClick:()=>f(c+l),children:`Leave no seat free`}),K.jsx(I,{onClick:()=>f(t.seats+1),children:`Add one seat`}),K.jsx(I,{onClick:()=>B(M(lm,{groupId:e},r),`Cancelled the plan.`),children:`Cancel plan`})]})]})]})}function lh({account:{id:e,addOnPurchases:t}}){let n=nr(),[r,i]=la(`Duo Pro`),[a,o]=la(`code_suggestions`),[s,c]=Z.useState(`5`),[l,u]=la(null),d=l??D(30),f={groupId:e,addOn:a,name:r,quantity:Number(s),expiresOn:d||null,purchaseXid:`A-S0001`},p=t?.map(e=>`${e.name}: ${e.assigned} of ${e.quantity} assigned.`).join(` `);return K.jsxs(sh,{title:`Add-on`,state:p||`None yet.`,onSubmit:()=>B(M(um,{input:f},n),`Bought ${r}.`),children:[K.jsxs(`div`,{className:`columns ${$.fields}`,children:[K.jsx(lr,{label:`Name`,value:r,onChange:i}),K.jsx(sr,{label:`Seats`,required:!0,value:s,onChange:c}),K.jsx(lr,{label:`Key`,value:a,onChange:o}),K.jsx(lr,{label:`Expires`,type:`date`,value:d,onChange:u})]}),K.jsx(k,{mt:`auto`,children:K.jsx(R,{size:`xs`,type:`submit`,children:`Buy add-on`})})]})}var uh={"A day later":e=>e.setUTCDate(e.getUTCDate()+1),"A month later":e=>e.setUTCMonth(e.getUTCMonth()+1)};async function dh(e,t){let n=await fetch(`/sandbox/clock`,{headers:{authorization:`Bearer ${e}`},...t&&{method:`POST`,body:JSON.stringify({to:t})}});if(!n.ok)throw Error(await n.text());return new Date((await n.json()).now)}function eg({serviceKey:e}){let{busy:t,error:n,run:r}=st();an.useValue();let i=async t=>{let n=new Date(t(await dh(e)));ie((await dh(e,n)).getTime())};return K.jsxs(z,{title:`Clock`,about:`See a trial end, a term renew or a seat fall idle. The clock can’t be put back.`,children:[K.jsx(ir,{error:n}),K.jsxs(k,{children:[K.jsxs(l,{mr:`auto`,children:[`It is `,T(new Date(on()).toISOString()),` in the demo.`]}),Object.entries(uh).map(([e,n])=>K.jsx(R,{variant:`default`,"aria-busy":t,onClick:()=>r(()=>i(n)),children:e},e))]})]})}var tg=t(`
  mutation CreateUserToken($input: CreateUserTokenInput!) {
    createUserToken(input: $input) {
      signInUrl
    }
  }
`),ng=t(`
  mutation CreateStaffToken($input: CreateStaffTokenInput!) {
    createStaffToken(input: $input) {
      signInUrl
    }
  }
`),rg=t(`
  query FindAccount($email: String!) {
    users(search: $email, first: 2) {
      id
      email
    }
  }
`),ig=t(`
  mutation SignUp($user: UserInput!) {
    upsertUsers(input: { users: [$user] }) {
      id
    }
  }
`);async function ag(e,t,n){let{createUserToken:r}=await M(tg,{input:{userId:t,returnTo:n}},e);await sg(r)}async function og(e,t){let{createStaffToken:n}=await M(ng,{input:{name:`Sam Lee`,readOnly:t}},e);await sg(n)}async function sg({signInUrl:e}){let t=await un(new URL(e).searchParams.get(`token`)??``);if(t===null)throw Error(`The sign-in link had expired. Try again.`);location.assign(t)}async function cg(e,t,n){let{users:r}=y(await e.query(rg,{email:t})),i=r.find(e=>e.email===t);i||await M(ig,{user:{id:t,username:t,name:t.split(`@`)[0],email:t}},e),await ag(e,i?.id??t,n)}var lg=/(http:\/\/\S+\/invitations\/accept\?token=\S+)/,ug=e=>e.slice(e.lastIndexOf(`/invitations/`));function dg({to:e,text:t}){let n=nr(),r=lg.exec(t)?.[0];return r?K.jsxs(R,{size:`xs`,mt:`sm`,maw:`100%`,onClick:()=>B(cg(n,e,ug(r))),children:[`Open as `,e]}):null}function e_(){let{data:e,error:t}=ln(`/demo/mail`);return K.jsxs(z,{title:`Mailbox`,about:`The demo’s mail goes nowhere but here.`,children:[K.jsx(ir,{error:t}),K.jsxs(oo,{className:`rows`,children:[!e?.length&&K.jsx(l,{c:`dimmed`,children:`Nothing yet. Invite an email address to see its mail.`}),e?.slice(0,50).map(({to:e,subject:t,text:n,at:r})=>K.jsxs(`details`,{className:$.mail,children:[K.jsxs(`summary`,{children:[t,` `,K.jsxs(U,{children:[`to `,e,` · `,T(r)]})]}),K.jsx(dg,{to:e,text:n}),K.jsx(l,{children:n.split(lg).map((e,t)=>t%2==0?e:K.jsx(ro,{href:ug(e),underline:`always`,children:e},t))})]},r+e))]})]})}var t_=t(`
  query DemoPeople {
    users(search: "", first: 50) {
      ...UserLabel
    }
  }
`);function n_(){let e=nr(),t=m(),[n]=H(`return_to`),{data:r,error:i}=g(t_,{}),a=(t,n)=>K.jsx(R,{variant:`default`,onClick:()=>B(og(e,n)),children:t}),o=K.jsxs(K.Fragment,{children:[a(`Sign in as staff`,!1),a(`Sign in as read-only staff`,!0)]});return K.jsxs(z,{actions:o,title:`Sign in as`,about:`Start with ana, who owns the group flightjs.`,children:[!r&&K.jsx(W,{error:i}),K.jsx(`div`,{className:`columns ${$.people}`,children:r?.users.filter(({bot:e})=>!e).map(r=>K.jsx(ee,{className:$.person,"aria-label":`Sign in as ${r.name} (${r.username})`,onClick:()=>B(ag(e,r.id,n||`/`)),children:K.jsx(_,{user:r,you:r.id===t?.id})},r.id))})]})}function r_({href:e,children:t}){return K.jsx(ro,{href:e,target:`_blank`,underline:`always`,children:t})}function i_(){return K.jsxs(`div`,{className:`columns ${$.halves}`,children:[K.jsx(z,{title:`A. Seats follow members`,about:`A job gives out add-on seats, and open pages see it happen.`,children:K.jsxs(`ol`,{className:$.steps,children:[K.jsxs(`li`,{children:[`Sign in as ana and create a group on `,K.jsx(r_,{href:`/`,children:`Your groups`}),`.`]}),K.jsxs(`li`,{children:[`Choose it under Billing below. `,K.jsx(`b`,{children:`Set plan`}),`, then `,K.jsx(`b`,{children:`Buy add-on`}),`: 5 seats of Duo Pro.`]}),K.jsxs(`li`,{children:[`Open the group’s `,K.jsx(`b`,{children:`Usage quotas`}),` in another window, on the tab `,K.jsx(`b`,{children:`Duo Pro`}),`. ana has a seat.`]}),K.jsxs(`li`,{children:[`On `,K.jsx(`b`,{children:`Members`}),`, invite bo and cy.`]}),K.jsx(`li`,{children:`Usage quotas shows 3 of 5, without a reload.`})]})}),K.jsx(z,{title:`B. The banner comes back`,about:`A dismissed warning returns once it is news again.`,children:K.jsxs(`ol`,{className:$.steps,children:[K.jsxs(`li`,{children:[`Choose flightjs under Billing, and press `,K.jsx(`b`,{children:`Leave no seat free`}),`.`]}),K.jsxs(`li`,{children:[`As ana, open the Members of`,` `,K.jsx(r_,{href:nn({fullPath:`flightjs`}),children:`the group`}),` and of`,` `,K.jsx(r_,{href:nn({fullPath:`flightjs/flight`}),children:`its project`}),`. Both show the banner.`]}),K.jsx(`li`,{children:`Dismiss it in one. It goes in both, and stays away after a reload.`}),K.jsxs(`li`,{children:[`Press `,K.jsx(`b`,{children:`Add one seat`}),` here. A job deletes the dismissal.`]}),K.jsx(`li`,{children:`Invite one more person. The banner is back in both windows.`})]})})]})}function a_(){let{demo:e}=tc();return e?K.jsx(o_,{firstKey:e.serviceKey}):K.jsx(dt,{})}function o_({firstKey:e}){let t=ln(`/auth/config`).data?.demo?.serviceKey??e,n=Z.useMemo(()=>tn({authorization:`Bearer ${t}`}),[t]);return aa(2e3),K.jsx(tr,{value:n,children:K.jsxs(oi,{width:1080,children:[K.jsx(es,{title:`Demo desk`,about:`Here you play the application that Seatwarden runs beside: it signs people in and says what they have bought.`,actions:K.jsx(R,{component:`a`,href:`/graphiql`,variant:`default`,leftSection:K.jsx(nd,{size:16}),children:`Open GraphiQL`})}),K.jsx(n_,{}),K.jsx(i_,{}),K.jsx(eg,{serviceKey:t}),K.jsx(oh,{}),K.jsx(e_,{})]})})}function s_(){return K.jsx(u,{tone:`info`,children:`You’re signed in as support staff, who can’t join. Only a user can.`})}var c_=t(`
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
`),l_=t(`
  query JoinedGroup($token: String!) {
    invitationGroup(token: $token) {
      name
      fullPath
    }
  }
`),u_=t(`
  mutation AcceptInvitation($token: String!) {
    acceptInvitation(input: { token: $token }) {
      source {
        fullPath
        productUrl
      }
    }
  }
`);function d_(){let[e]=H(`token`),t=m(),n=so(),{data:r,error:i}=g(c_,{token:e});if(A(i)===`INVITATION_EXPIRED`||A(i)===`NOT_FOUND`)return K.jsx(n1,{token:e,expired:A(i)===`INVITATION_EXPIRED`});if(!r)return K.jsx(da,{error:i});let{groupName:a,rootGroupName:o,inviterName:s,email:c,role:l,expiresAt:u,expiresOn:d}=r.invitation,f=t?.email===c?K.jsx(e1,{token:e,invitation:r.invitation}):K.jsx(t1,{email:c});return K.jsxs(C,{icon:ef,tone:`good`,title:`Join ${a}${o?` in ${o}`:``}`,action:n?K.jsx(s_,{}):f,children:[K.jsx(`b`,{children:c}),` is invited`,s&&` by ${s}`,` with the role `,K.jsx(`b`,{children:N(l)}),`, and can accept until `,T(u),`.`,d&&` The access expires on ${ae(d)}.`]})}function e1({token:e,invitation:t}){let{groupName:n,rootGroupName:r}=t,{run:i,busy:a,error:o}=st(),s=async()=>{let{source:t}=(await M(u_,{token:e})).acceptInvitation;if(t.productUrl)return location.replace(t.productUrl);at(`You joined ${n}.`),us(nn(t),{replace:!0})};return K.jsxs(K.Fragment,{children:[A(o)===`NOT_ENOUGH_SEATS`?K.jsxs(u,{tone:`warn`,children:[r??n,` has no free seat right now. Your invitation stays open: ask one of its`,` `,O`owners`,` to make room, then try again.`]}):K.jsx(ir,{error:o}),K.jsx(R,{loading:a,onClick:()=>i(s),children:`Accept invitation`})]})}function t1({email:e}){let t=m(),{signInUrl:n,demo:r}=tc(),i=n?`then switch here. You come back to this page.`:`and open its members page. Then come back to this link.`;return K.jsxs(K.Fragment,{children:[K.jsxs(u,{tone:`warn`,children:[`You’re signed in as `,t?.email??t?.name,`, so you can’t accept it.`]}),!r&&K.jsxs(l,{c:`dimmed`,children:[`Sign in to the application that invited you as `,e,`, `,i]}),n&&K.jsx(R,{component:`a`,href:dn(n),children:`Switch account`})]})}function n1({token:e,expired:t}){let{data:n,error:r}=g(l_,{token:e});if(!n)return K.jsx(da,{error:r});let i=n.invitationGroup;return i?K.jsx(ct,{...i,children:`This link no longer works, and you don’t need it.`}):t?K.jsx(C,{icon:ra,tone:`warn`,title:`This invitation has expired`,action:K.jsx(ut,{}),children:`Ask the person who invited you to send a new one.`}):K.jsxs(C,{icon:oa,tone:`warn`,title:`This invitation no longer works`,action:K.jsx(ut,{}),children:[`It was accepted, revoked or replaced. If it isn’t among your `,O`groups`,`, look for a newer mail, or ask the person who invited you to send another.`]})}var r1=t(`
  query LinkOffer($token: String!) {
    joinOffer(token: $token) {
      ...Offer
    }
  }
`),i1=[`NOT_FOUND`,`INVITATION_EXPIRED`,`FORBIDDEN`];function a1(){let[e]=H(`token`),t=so(),{data:n,error:r}=g(r1,{token:e});if(is(n?.joinOffer.request),i1.includes(A(r)??``))return K.jsx(o1,{children:er(r)});if(!n)return K.jsx(da,{error:r});let{groupName:i,rootGroupName:a,role:o,needsApproval:s,joinedPath:c,unusable:l,request:u}=n.joinOffer,d=a?`${i} in ${a}`:i;if(c)return K.jsx(ct,{name:d,fullPath:c,children:`You don’t need this link any more.`});if(u&&os(u)){let e=K.jsx(uo,{request:u});return K.jsxs(C,{icon:cd,tone:`info`,title:`You asked to join ${d}`,action:e,children:[K.jsx(`span`,{role:`status`,children:ti(u.state)}),` You can close this page.`]})}if(l)return K.jsxs(o1,{children:[u?.state===`DECLINED`&&`Your last request was declined.`,` `,l]});let f=t?K.jsx(s_,{}):K.jsx(s1,{token:e,offer:n.joinOffer});return K.jsxs(C,{icon:od,tone:`good`,title:`Join ${d}`,action:f,children:[`This link gives the role `,K.jsx(`b`,{children:N(o)}),s&&`, once someone there approves`,`.`]})}function o1({children:e}){return K.jsx(C,{icon:ud,tone:`warn`,title:`This link doesn’t work`,action:K.jsx(ut,{}),children:e})}function s1({token:e,offer:t}){let n=m(),[r,i]=Z.useState(``),{run:a,busy:o,error:s}=st();return K.jsx(rn,{onSubmit:()=>a(()=>na({token:e,note:r})),children:K.jsxs(V,{children:[t.request?.state===`DECLINED`&&K.jsx(u,{tone:`warn`,children:`Your last request was declined.`}),t.needsApproval&&K.jsx(co,{value:r,onChange:i}),r&&K.jsx(it,{}),K.jsx(ir,{error:s}),K.jsx(R,{type:`submit`,loading:o,children:ii(t)}),K.jsxs(as,{children:[`They will see you as `,n?.name,n?.email&&` (${n.email})`,`.`]})]})})}t(`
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
`);var c1=t(`
  query MySeats($id: ID!) {
    group(id: $id) {
      viewerSeats {
        ...MySeat
      }
    }
  }
`),l1=t(`
  mutation RequestSeat($input: RequestSeatInput!) {
    requestSeat(input: $input) {
      id
    }
  }
`);function u1(){let{id:e,name:t,root:n}=X(),[r]=H(`add_on`),{data:i,error:a}=g(c1,{id:e}),o=i?.group?.viewerSeats,s=o?.filter(({addOn:e})=>e===r)??[];return K.jsxs(K.Fragment,{children:[K.jsx(es,{title:`Your seats`,within:t,about:`The add-ons of ${n.name}, and which you have.`}),!o&&K.jsx(W,{error:a}),o&&r&&s.length===0&&K.jsxs(u,{tone:`warn`,children:[n.name,` hasn’t bought the add-on that this link is for.`]}),o?.length===0&&K.jsx(oo,{children:K.jsxs(ri,{icon:c,title:`No add-ons`,children:[`When `,n.name,` buys one, you can ask for a seat here.`]})}),[...new Set([...s,...o??[]])].map(e=>K.jsx(e0,{seat:e},e.addOn))]})}function d1({state:e,active:t,eligible:n,reclaimAt:r,request:i}){return t?r?[`warn`,`On notice`,`Your seat is unused. Use it by ${T(r)}, or it goes to someone who is waiting.`]:e===`ASSIGNED`?[`good`,`Assigned`,`You have a seat.`]:n?i?.state===`PENDING`?[`info`,`Requested`,`Your request has yet to be approved.`]:i?.state===`WAITING_FOR_SEAT`?[`warn`,`Approved`,`No seat is free. You get one as soon as it is your turn.`]:i?.state===`DECLINED`?[`bad`,`Declined`,`Your last request was declined.`]:e===`WAITING`?[`warn`,`In line`,`An approved request would put you ahead of the line.`]:[`neutral`,`No seat`,`You can ask for one.`]:[`neutral`,`No seat`,`Your role doesn’t allow add-on seats.`]:[`neutral`,`Not active`,`This add-on has expired or not started.`]}function e0({seat:e}){let t=rt(),[n,r,i]=d1(e),a=e.request&&os(e.request)?e.request:void 0,o=e.active&&e.eligible&&e.state!==`ASSIGNED`,s=a?K.jsx(uo,{request:a}):o&&K.jsx(R,{onClick:()=>t(K.jsx(t0,{seat:e})),children:`Request a seat`});return K.jsxs(z,{title:e.name,actions:s,children:[K.jsxs(k,{gap:`xs`,role:`status`,children:[K.jsx(j,{tone:n,children:r}),K.jsx(l,{children:i})]}),a?.note&&K.jsxs(l,{c:`dimmed`,children:[`Your note: `,K.jsx(`bdi`,{children:a.note})]})]})}function t0({seat:{addOn:e,name:t}}){let{id:n}=X(),[r,i]=Z.useState(``);return K.jsx(tt,{title:`Request a seat of ${t}`,submit:`Send request`,done:`You asked for a seat of ${t}.`,onSubmit:()=>M(l1,{input:{groupId:n,addOn:e,note:r}}),children:K.jsx(co,{value:r,onChange:i})})}var n0=t(`
  mutation CreateScimToken($input: ScimTokenInput!) {
    createScimToken(input: $input) {
      token
      baseUrl
    }
  }
`),r0=t(`
  mutation RevokeScimTokens($input: ScimTokenInput!) {
    revokeScimTokens(input: $input) {
      id
    }
  }
`);function i0({tokens:e}){let{id:t,name:n}=X(),r=nt(),[i]=Z.useState(()=>crypto.getRandomValues(new Uint32Array(4)).join(`-`)),[a,o]=Z.useState(),s=async()=>o((await M(n0,{input:{groupId:t,repeatKey:i}})).createScimToken),c=e.at(-2);return a?K.jsx(sn,{title:`Your SCIM token`,wide:!0,children:K.jsxs(V,{children:[K.jsx(u,{tone:`warn`,children:`Copy the token now. It isn’t shown again.`}),K.jsx(to,{label:`Base URL`,value:a.baseUrl}),K.jsx(to,{label:`Token`,value:a.token}),K.jsx(k,{justify:`flex-end`,children:K.jsx(R,{onClick:r,children:`Done`})})]})}):K.jsx(sn,{title:`Make a SCIM token?`,children:K.jsxs(le,{submit:`Make token`,onSubmit:s,children:[K.jsxs(l,{children:[`Whoever holds it can add people to `,n,` and remove them. It works while you are `,O`an owner`,`, unless `,O`another owner`,` takes it over.`]}),c&&K.jsxs(u,{tone:`warn`,children:[`Only the two newest tokens work, so the one made `,T(c.createdAt),` will stop.`]})]})})}function a0(){let{id:e}=X();return K.jsx(tt,{title:`Revoke all SCIM tokens?`,submit:`Revoke`,danger:!0,done:`Revoked the SCIM tokens.`,onSubmit:()=>M(r0,{input:{groupId:e}}),children:K.jsx(l,{children:`Your directory will no longer add people or remove leavers. Everyone keeps their access, and a new token carries on where these left off.`})})}function o0({baseUrl:e}){let t=K.jsx(J,{style:{overflowWrap:`anywhere`},children:e});return K.jsx(q,{variant:`contained`,order:3,children:Object.entries({Okta:[K.jsx(K.Fragment,{children:`In your app’s General tab, turn on SCIM provisioning. Then edit the connection under Provisioning.`}),K.jsxs(K.Fragment,{children:[`Set the SCIM connector base URL to `,t,` and the unique identifier to `,K.jsx(J,{children:`userName`}),`.`]}),K.jsx(K.Fragment,{children:`Tick Push New Users, Push Profile Updates and Push Groups.`}),K.jsx(K.Fragment,{children:`Choose HTTP Header as the authentication mode, paste the token, test the connection and save.`}),K.jsx(K.Fragment,{children:`Under To App, turn on Create Users, Update User Attributes and Deactivate Users. Then assign people.`})],"Entra ID":[K.jsx(K.Fragment,{children:`In Enterprise applications, open your app, then Provisioning, and choose automatic provisioning.`}),K.jsxs(K.Fragment,{children:[`Set the Tenant URL to `,t,` and paste the token as the Secret Token.`]}),K.jsx(K.Fragment,{children:`Test the connection and save.`}),K.jsx(K.Fragment,{children:`Assign people under Users and groups, and start provisioning. Entra calls about every 40 minutes.`})]}).map(([e,t])=>K.jsxs(q.Item,{value:e.replace(` `,`-`),children:[K.jsxs(q.Control,{children:[`Steps for `,e]}),K.jsx(q.Panel,{children:K.jsx(Y,{type:`ordered`,spacing:6,size:`sm`,children:t.map((e,t)=>K.jsx(Y.Item,{children:e},t))})})]},e))})}t(`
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
`);var s0=t(`
  query Directory($id: ID!) {
    group(id: $id) {
      scim {
        ...Directory
      }
    }
  }
`);function c0({tokens:e,userCount:t}){let{id:n}=X(),r=m();return e.length===0?t>0?K.jsx(u,{tone:`warn`,children:`No token works, so your directory can’t add or remove anyone. Make a new one, and give it to the directory.`}):K.jsx(l,{c:`dimmed`,children:r?`Not connected. Make a token to begin.`:`Not connected.`}):K.jsxs(V,{gap:`xs`,align:`flex-start`,children:[e.map(({createdAt:e,owner:t})=>K.jsxs(l,{children:[`Token made `,T(e),`.`,` `,K.jsx(U,{children:t?O`It works while ${t.id===r?.id?`you are`:`${t.name} is`} an owner.`:O`It is your provider’s, and depends on no owner.`})]},e)),r&&e.some(({owner:e})=>e&&e.id!==r.id)&&K.jsx(I,{onClick:()=>B(M(ce,{input:{groupId:n}}),O`The tokens now last while you are an owner.`),children:`Take over`})]})}function l0({calls:e,userCount:t}){return K.jsxs(V,{gap:`xs`,children:[K.jsx(cr,{order:3,fz:`md`,children:`Last calls`}),K.jsxs(l,{c:`dimmed`,children:[`Your directory has sent `,a(t,`user`),`. These are its last ten calls that worked, and the last ten that failed.`]}),K.jsxs(Q,{"aria-label":`Last calls`,children:[K.jsx(Q.Thead,{children:K.jsxs(Q.Tr,{children:[K.jsx(Q.Th,{children:`Call`}),K.jsx(Q.Th,{children:`Result`})]})}),K.jsx(Q.Tbody,{children:e.map(({at:e,method:t,path:n,status:r,error:i})=>K.jsxs(Q.Tr,{children:[K.jsxs(Q.Td,{w:`40%`,children:[K.jsxs(J,{style:{overflowWrap:`anywhere`},children:[t,` `,n]}),K.jsx(as,{children:T(e)})]}),K.jsxs(Q.Td,{children:[K.jsx(j,{tone:i?`bad`:`good`,children:r}),` `,i]})]},e+t+n))})]})]})}function u0(){let{id:e}=X(),t=m(),n=rt(),{data:r,error:i}=g(s0,{id:e}),a=r?.group?.scim,o=a&&t&&K.jsxs(k,{gap:`xs`,children:[a.tokens.length>0&&K.jsx(R,{variant:`default`,onClick:()=>n(K.jsx(a0,{})),children:`Revoke tokens`}),K.jsx(R,{onClick:()=>n(K.jsx(i0,{tokens:a.tokens})),children:`New token`})]});return K.jsx(z,{title:`Directory (SCIM)`,about:O`Let Okta, Entra ID or another directory add people, remove leavers and push its teams as subgroups.`,actions:o,children:a?K.jsxs(K.Fragment,{children:[K.jsx(c0,{...a}),K.jsx(o0,{baseUrl:a.baseUrl}),a.calls.length>0&&K.jsx(l0,{...a})]}):K.jsx(W,{error:i})})}function d0(){return X().permissions.grantableRoles.filter(e=>e!==s)}function ev({value:e,onChange:t}){return K.jsx(L,{label:`Role`,choices:b(d0()),value:e,onChange:t})}var tv=t(`
  query Domains($id: ID!) {
    group(id: $id) {
      domains
      domainJoin
      domainRole
    }
  }
`),nv=t(`
  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {
    updateJoinPolicy(input: $input) {
      id
    }
  }
`),rv={OFF:`can’t join`,APPROVAL:`can ask to join`,OPEN:`can join without approval`};function iv(){let{data:e,error:t}=g(tv,{id:X().id}),{domains:n,domainJoin:r,domainRole:i}=e?.group??{};return{domains:n,policy:r&&i?{domainJoin:r,role:i}:void 0,error:t}}function av(){let e=rt(),{domains:t,policy:n,error:r}=iv(),i=!so()&&n&&!!t?.length&&K.jsx(R,{variant:`default`,onClick:()=>e(K.jsx(ov,{opened:n})),children:`Change who can join`});return K.jsx(z,{title:`Domains`,about:`Those that ${f.name} has verified as yours.`,actions:i,children:!t||!n?K.jsx(W,{error:r}):t.length===0?K.jsx(l,{c:`dimmed`,children:`None is verified. Once one is, you can let users with an address there join.`}):K.jsxs(K.Fragment,{children:[K.jsx(k,{gap:`xs`,children:t.map(e=>K.jsx(j,{children:e},e))}),K.jsxs(l,{role:`status`,children:[`Users with an address at exactly these domains `,rv[n.domainJoin],n.domainJoin!==`OFF`&&`, as ${N(n.role)}`,`.`]})]})})}function ov({opened:e}){let{id:t,plan:n}=X(),{values:r,changes:i,unchanged:a,edit:o}=ne(iv().policy??e);return K.jsxs(tt,{title:`Who can join by their domain`,submit:`Save`,disabled:a,done:`Saved who can join.`,onSubmit:()=>M(nv,{input:{groupId:t,...i}}),children:[K.jsx(L,{label:`Users at your domains`,description:O`Whoever may join finds the group on their home page. Nobody else sees it.`,choices:rv,value:r.domainJoin,onChange:e=>o({domainJoin:e})}),K.jsx(ev,{value:r.role,onChange:e=>o({role:e})}),i.domainJoin===`OFF`&&K.jsx(u,{tone:`warn`,children:`The open requests that came by a domain end. Those who have joined stay.`}),r.domainJoin===`OPEN`&&n?.seatControl!==`BLOCK_OVERAGES`&&K.jsx(u,{tone:`warn`,children:`Nothing caps your seats, so everyone who joins may add to the bill.`})]})}var sv=t(`
  mutation CreateJoinLink($input: CreateJoinLinkInput!) {
    createJoinLink(input: $input) {
      url
    }
  }
`);function cv(){let[e,t]=Z.useState();return K.jsx(sn,{title:`New join link`,children:e?K.jsxs(V,{children:[K.jsx(l,{children:`Copy the link now. It can’t be shown again.`}),K.jsx(to,{"aria-label":`Link`,autoFocus:!0,value:e.url}),e.afterLostReply&&K.jsx(l,{c:`dimmed`,children:`Your first try may have made a link too, just below this one in the list. Nobody has it, and you can revoke it.`})]}):K.jsx(lv,{onMade:t})})}function lv({onMade:e}){let{id:t}=X(),{values:n,edit:r}=ne({role:sa(d0()),expiresOn:D(30),maxUses:``,needsApproval:!0});return K.jsxs(le,{submit:`Create link`,onSubmit:async r=>{let i={...n,groupId:t,maxUses:ca(n.maxUses)};e({url:(await M(sv,{input:i})).createJoinLink.url,afterLostReply:r})},children:[K.jsx(ev,{value:n.role,onChange:e=>r({role:e})}),K.jsx(lr,{type:`date`,label:`Link expires`,description:`It stops working as this day begins, in UTC.`,required:!0,min:D(1),value:n.expiresOn,onChange:({target:e})=>r({expiresOn:e.value})}),K.jsx(sr,{label:`Number of uses`,description:`Each request counts as one. Empty for any number.`,value:n.maxUses,onChange:e=>r({maxUses:e})}),K.jsx(ni,{label:`Each request needs approval`,description:`Someone who was removed always needs it.`,checked:n.needsApproval,onChange:({target:e})=>r({needsApproval:e.checked})})]})}var uv=t(`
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
`),dv=t(`
  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {
    revokeJoinLink(input: $input) {
      id
    }
  }
`),ey=({uses:e,maxUses:t,expiresOn:n,createdBy:r})=>[t?`${ds(e)} of ${a(t,`use`)}`:a(e,`use`),`Expires ${ae(n)}`,`Made by ${r?.name??`the application`}`].join(` · `);function ty(){let{id:e,permissions:t}=X(),n=rt(),{data:r,error:i}=g(uv,{id:e}),a=r?.group?.joinLinks,o=!so()&&K.jsx(R,{leftSection:K.jsx(or,{size:16}),onClick:()=>n(K.jsx(cv,{})),children:`New link`});return K.jsxs(z,{title:`Join links`,about:`Anyone who is signed in and has a link can ask to join.`,actions:o,children:[!a&&K.jsx(W,{error:i}),a?.length===0&&K.jsx(l,{c:`dimmed`,children:`There are no links.`}),a?.map(e=>K.jsxs(k,{role:`group`,"aria-label":`Link for ${N(e.role)}`,gap:`sm`,children:[K.jsxs(V,{gap:2,flex:`1 1 240px`,children:[K.jsxs(k,{gap:`xs`,children:[K.jsx(l,{fw:550,children:N(e.role)}),e.needsApproval?K.jsx(j,{children:`Needs approval`}):K.jsx(j,{tone:`warn`,children:`No approval`}),e.uses===e.maxUses&&K.jsx(j,{children:`Used up`})]}),K.jsx(as,{children:ey(e)})]}),te(t.manageUpTo).includes(e.role)&&K.jsx(I,{onClick:()=>n(K.jsx(ny,{link:e})),children:`Revoke`})]},e.id))]})}function ny({link:e}){let{id:t}=X();return K.jsxs(tt,{title:`Revoke this link for ${N(e.role)}?`,submit:`Revoke`,danger:!0,done:`The link no longer works.`,onSubmit:()=>M(dv,{input:{groupId:t,joinLinkId:e.id}}),children:[K.jsx(l,{c:`dimmed`,children:ey(e)}),K.jsx(l,{children:`It stops working, and the open requests that came by it end, approved ones too. Those who have joined stay.`})]})}function ry(){let{name:e,parent:t,permissions:n}=X(),r=!!so(),i=r||!!n.manageUpTo,a=!t&&(r||n.administer);return K.jsxs(K.Fragment,{children:[K.jsx(es,{title:`Settings`,within:e,about:`The ways into ${e}, besides invitations.`}),i?K.jsx(ty,{}):K.jsx(oo,{children:K.jsx(ri,{icon:cs,title:`Nothing for you to set`,children:`These settings are for those who manage members.`})}),a&&K.jsx(av,{}),a&&K.jsx(u0,{})]})}export{cp as CustomersPage,a_ as DemoPage,d_ as InvitationPage,a1 as JoinPage,u1 as MySeatsPage,am as RecordPage,ry as SettingsPage};