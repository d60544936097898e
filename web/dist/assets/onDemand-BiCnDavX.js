import{a as e}from"./rolldown-runtime-3_BB9ymo.js";import{$n as ne,$r as nt,$t as er,A as i,At as a,Bi as o,Bn as s,Bt as c,C as l,Ct as u,D as d,Dn as f,Dt as p,E as m,Et as h,F as g,Fi as _,Fn as v,Ft as ee,G,Gi as b,Gr as te,Gt as x,Hi as t,Hn as re,Ht as ie,In as ae,Jn as oe,Jr as S,Jt as se,K,Kr as ce,L as le,Li as ue,Ln as w,Lr as T,M as de,Mn as et,Mr as E,Mt as D,Ni as tt,Nn as n,Nr as rt,Nt as O,O as it,Oi as io,On as ot,Ot as ao,P as lo,Pi as aa,Pt as uo,Qn as k,Qt as dt,R as ei,Rt as A,S as tn,Si as sa,Sn as no,St as j,Tn as an,Tr as ca,Tt as M,Ur as sn,Vi as cn,Vn as N,Vt as ln,W as co,Wr as dn,X,Xr as r,Xt as tr,Y as nr,Yr as F,Zn as rr,Zt as I,_ as li,_n as or,_r as L,an as R,ar,at,b as cr,br as ia,ct,dr,dt as z,en,ft as ti,gi as ni,gn as ri,gt as ii,h as ai,ht as oi,i as si,in as ci,ir,it as B,j as ui,jn as di,jr as ea,jt as V,k as ta,kt as na,l as ra,lr,lt,m as oa,mt as H,nn,on,p as la,pt as ua,q as da,qt as eo,r as to,rn,s as ro,sn as U,sr,st,t as oo,ti as W,u as so,un,ur,ut,v as es,vn as ts,vr as y,vt as ns,w as rs,wi as is,wr as C,wt as as,x as os,xn as ss,xr as cs,xt as ls,y as us,yi as ds,yn as ec,yr as q,yt as tc,zn as nc,zt as rc}from"./Access-ZHUYoARy.js";import{D as ic,i as ac,k as oc}from"./config-TfCYq5NR.js";var[sc,cc]=t(`Accordion component was not found in the tree`),[lc,uc]=t(`Accordion.Item component was not found in the tree`),dc={root:`m_9bdbb667`,panel:`m_df78851f`,content:`m_4ba554d4`,itemTitle:`m_8fa820a0`,control:`m_4ba585b8`,"control--default":`m_6939a5e9`,"control--contained":`m_4271d21b`,label:`m_df3ffa0f`,chevron:`m_3f35ae96`,icon:`m_9bd771fe`,item:`m_9bd7b098`,"item--default":`m_fe19b709`,"item--contained":`m_1f921b3b`,"item--filled":`m_2cdf939a`,"item--separated":`m_9f59b069`},J=ic(),el=F(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,chevron:s,icon:c,onClick:l,onKeyDown:u,children:d,disabled:f,mod:p,...m}=W(`AccordionControl`,null,e),{value:h}=uc(),g=cc(),_=g.isItemActive(h),v=typeof g.order==`number`,ee=`h${g.order}`,G=J.jsxs(dn,{...g.getStyles(`control`,{className:n,classNames:t,style:r,styles:i,variant:g.variant}),unstyled:g.unstyled,mod:[`accordion-control`,{active:_,"chevron-position":g.chevronPosition,disabled:f},p],onClick:e=>{l?.(e),g.onChange(h)},type:`button`,disabled:f,"aria-expanded":_,"aria-controls":g.getRegionId(h),id:g.getControlId(h),onKeyDown:o({siblingSelector:`[data-accordion-control]`,parentSelector:`[data-accordion]`,activateOnFocus:!1,loop:g.loop,orientation:`vertical`,onKeyDown:u}),...m,children:[J.jsx(S,{component:`span`,mod:{rotate:!g.disableChevronRotation&&_,position:g.chevronPosition},...g.getStyles(`chevron`,{classNames:t,styles:i}),children:s||g.chevron}),J.jsx(`span`,{...g.getStyles(`label`,{classNames:t,styles:i}),children:d}),c&&J.jsx(S,{component:`span`,mod:{"chevron-position":g.chevronPosition},...g.getStyles(`icon`,{classNames:t,styles:i}),children:c})]});return v?J.jsx(ee,{...g.getStyles(`itemTitle`,{classNames:t,styles:i}),children:G}):G});el.displayName=`@mantine/core/AccordionControl`,el.classes=dc;var tl=F(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,value:o,mod:s,...c}=W(`AccordionItem`,null,e),l=cc();return J.jsx(lc,{value:{value:o},children:J.jsx(S,{mod:[{active:l.isItemActive(o)},s],...l.getStyles(`item`,{className:n,classNames:t,styles:i,style:r,variant:l.variant}),...c})})});tl.displayName=`@mantine/core/AccordionItem`,tl.classes=dc;var nl=F(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,children:o,keepMounted:s,keepMountedMode:c,...l}=W(`AccordionPanel`,null,e),{value:u}=uc(),d=cc();return J.jsx(ce,{...d.getStyles(`panel`,{className:n,classNames:t,style:r,styles:i}),expanded:d.isItemActive(u),transitionDuration:d.transitionDuration??200,role:`region`,id:d.getRegionId(u),"aria-labelledby":d.getControlId(u),keepMounted:s??d.keepMounted,keepMountedMode:c??d.keepMountedMode,...l,children:J.jsx(`div`,{...d.getStyles(`content`,{classNames:t,styles:i}),children:o})})});nl.displayName=`@mantine/core/AccordionPanel`,nl.classes=dc;var rl={multiple:!1,loop:!0,disableChevronRotation:!1,disableCollapse:!1,chevronPosition:`right`,variant:`default`,chevronSize:`auto`,chevronIconSize:16,keepMountedMode:`activity`},il=ds((e,{transitionDuration:t,chevronSize:n,radius:r})=>({root:{"--accordion-transition-duration":t===void 0?void 0:`${t}ms`,"--accordion-chevron-size":n===void 0?void 0:b(n),"--accordion-radius":r===void 0?void 0:_(r)}})),Y=r(e=>{let t=W(`Accordion`,rl,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,multiple:l,value:u,defaultValue:d,onChange:f,id:p,loop:m,transitionDuration:h,disableChevronRotation:g,disableCollapse:_,chevronPosition:v,chevronSize:ee,order:G,chevron:b,variant:te,radius:x,chevronIconSize:ne,attributes:re,keepMounted:ie,keepMountedMode:ae,...oe}=t,se=io(p),[K,ce]=is({value:u,defaultValue:d,finalValue:l?[]:null,onChange:f}),le=e=>Array.isArray(K)?K.includes(e):e===K,ue=e=>{if(!Array.isArray(K)&&_&&e===K)return;let t=Array.isArray(K)?K.includes(e)?K.filter(t=>t!==e):[...K,e]:e===K?null:e;ce(t)},w=nt({name:`Accordion`,classes:dc,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:re,vars:s,varsResolver:il});return J.jsx(sc,{value:{isItemActive:le,onChange:ue,getControlId:cn(`${se}-control`,`Accordion.Item component was rendered with invalid value or without value`),getRegionId:cn(`${se}-panel`,`Accordion.Item component was rendered with invalid value or without value`),chevron:b===null?null:b||J.jsx(rt,{size:ne}),transitionDuration:h,disableChevronRotation:g,chevronPosition:v,order:G,loop:m,getStyles:w,variant:te,unstyled:o,keepMounted:ie,keepMountedMode:ae},children:J.jsx(S,{...w(`root`),id:se,...oe,variant:te,"data-accordion":!0,children:c})})});Y.classes=dc,Y.varsResolver=il,Y.displayName=`@mantine/core/Accordion`,Y.Item=tl,Y.Panel=nl,Y.Control=el,Y.Chevron=rt;var al={root:`m_b183c0a2`},ol=ds((e,{color:t})=>({root:{"--code-bg":t?ni(t,e):void 0}})),sl=F(e=>{let t=W(`Code`,null,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,color:c,block:l,mod:u,attributes:d,...f}=t,p=nt({name:`Code`,props:t,classes:al,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:d,vars:s,varsResolver:ol});return J.jsx(S,{component:l?`pre`:`code`,mod:[{block:l},u],...p(`root`),...f,dir:`ltr`})});sl.classes=al,sl.varsResolver=ol,sl.displayName=`@mantine/core/Code`;var[cl,ll]=t(`List component was not found in tree`),ul={root:`m_abbac491`,item:`m_abb6bec2`,itemWrapper:`m_75cd9f71`,itemIcon:`m_60f83e5b`},dl=F(e=>{let{classNames:t,className:n,style:r,styles:i,vars:a,icon:o,children:s,mod:c,...l}=W(`ListItem`,null,e),u=ll(),d=o||u.icon,f={classNames:t,styles:i};return J.jsx(S,{...u.getStyles(`item`,{...f,className:n,style:r}),component:`li`,mod:[{"with-icon":!!d,centered:u.center},c],...l,children:J.jsxs(`div`,{...u.getStyles(`itemWrapper`,f),children:[d&&J.jsx(`span`,{...u.getStyles(`itemIcon`,f),children:d}),J.jsx(`span`,{...u.getStyles(`itemLabel`,f),children:s})]})})});dl.classes=ul,dl.displayName=`@mantine/core/ListItem`;var eu={type:`unordered`},tu=ds((e,{size:t,spacing:n})=>({root:{"--list-fz":tt(t),"--list-lh":aa(t),"--list-spacing":ue(n)}})),nu=F(e=>{let t=W(`List`,eu,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,type:l,withPadding:u,icon:d,spacing:f,center:p,listStyleType:m,mod:h,attributes:g,..._}=t,v=nt({name:`List`,classes:ul,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:g,vars:s,varsResolver:tu});return J.jsx(cl,{value:{center:p,icon:d,getStyles:v},children:J.jsx(S,{...v(`root`,{style:{listStyleType:m}}),component:l===`unordered`?`ul`:`ol`,mod:[{"with-padding":u,type:d?`none`:m},h],..._,children:c})})});nu.classes=ul,nu.varsResolver=tu,nu.displayName=`@mantine/core/List`,nu.Item=dl;var[ru,iu]=t(`Table component was not found in the tree`),au={table:`m_b23fa0ef`,th:`m_4e7aa4f3`,tr:`m_4e7aa4fd`,td:`m_4e7aa4ef`,tbody:`m_b2404537`,thead:`m_b242d975`,caption:`m_9e5a3ac7`,scrollContainer:`m_a100c15`,scrollContainerInner:`m_62259741`};function P(e,t){let n=`Table${e.charAt(0).toUpperCase()}${e.slice(1)}`,r=F(r=>{let i=W(n,{},r),{classNames:a,className:o,style:s,styles:c,...l}=i,u=iu();return J.jsx(S,{component:e,...function(e,t){if(!t)return;let n={};return t.columnBorder&&e.withColumnBorders&&(n[`data-with-column-border`]=!0),t.rowBorder&&e.withRowBorders&&(n[`data-with-row-border`]=!0),t.striped&&e.striped&&(n[`data-striped`]=e.striped),t.highlightOnHover&&e.highlightOnHover&&(n[`data-hover`]=!0),t.captionSide&&e.captionSide&&(n[`data-side`]=e.captionSide),t.stickyHeader&&e.stickyHeader&&(n[`data-sticky`]=!0),n}(u,t),...u.getStyles(e,{className:o,classNames:a,style:s,styles:c,props:i}),...l})});return r.displayName=`@mantine/core/${n}`,r.classes=au,r}var ou=P(`th`,{columnBorder:!0}),su=P(`td`,{columnBorder:!0}),cu=P(`tr`,{rowBorder:!0,striped:!0,highlightOnHover:!0}),lu=P(`thead`,{stickyHeader:!0}),uu=P(`tbody`),du=P(`tfoot`),ed=P(`caption`,{captionSide:!0}),td={type:`scrollarea`},nd=ds((e,{minWidth:t,maxHeight:n,type:r})=>({scrollContainer:{"--table-min-width":b(t),"--table-max-height":b(n),"--table-overflow":r===`native`?`auto`:void 0}})),rd=F(e=>{let t=W(`TableScrollContainer`,td,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,children:c,minWidth:l,maxHeight:u,type:d,scrollAreaProps:f,attributes:p,...m}=t,h=nt({name:`TableScrollContainer`,classes:au,props:t,className:r,style:i,classNames:n,styles:a,unstyled:o,attributes:p,vars:s,varsResolver:nd,rootSelector:`scrollContainer`});return J.jsx(S,{component:d===`scrollarea`?te:`div`,...d===`scrollarea`?u?{offsetScrollbars:`xy`,...f}:{offsetScrollbars:`x`,...f}:{},...h(`scrollContainer`),...m,children:J.jsx(`div`,{...h(`scrollContainerInner`),children:c})})});function id({data:e}){return J.jsxs(J.Fragment,{children:[e.caption&&J.jsx(ed,{children:e.caption}),e.head&&J.jsx(lu,{children:J.jsx(cu,{children:e.head.map((e,t)=>J.jsx(ou,{children:e},t))})}),e.body&&J.jsx(uu,{children:e.body.map((e,t)=>J.jsx(cu,{children:e.map((e,t)=>J.jsx(su,{children:e},t))},t))}),e.foot&&J.jsx(du,{children:J.jsx(cu,{children:e.foot.map((e,t)=>J.jsx(ou,{children:e},t))})})]})}rd.classes=au,rd.varsResolver=nd,rd.displayName=`@mantine/core/TableScrollContainer`,id.displayName=`@mantine/core/TableDataRenderer`;var Z=e(oc(),1),ad={withRowBorders:!0,verticalSpacing:7},od=ds((e,{layout:t,captionSide:n,horizontalSpacing:r,verticalSpacing:i,borderColor:a,stripedColor:o,highlightOnHoverColor:s,striped:c,highlightOnHover:l,stickyHeaderOffset:u,stickyHeader:d})=>({table:{"--table-layout":t,"--table-caption-side":n,"--table-horizontal-spacing":ue(r),"--table-vertical-spacing":ue(i),"--table-border-color":a?ni(a,e):void 0,"--table-striped-color":c&&o?ni(o,e):void 0,"--table-highlight-on-hover-color":l&&s?ni(s,e):void 0,"--table-sticky-header-offset":d?b(u):void 0}})),Q=F(e=>{let t=W(`Table`,ad,e),{classNames:n,className:r,style:i,styles:a,unstyled:o,vars:s,horizontalSpacing:c,verticalSpacing:l,captionSide:u,stripedColor:d,highlightOnHoverColor:f,striped:p,highlightOnHover:m,withColumnBorders:h,withRowBorders:g,withTableBorder:_,borderColor:v,layout:ee,data:G,children:b,stickyHeader:te,stickyHeaderOffset:x,mod:ne,tabularNums:re,attributes:ie,...ae}=t,oe=nt({name:`Table`,props:t,className:r,style:i,classes:au,classNames:n,styles:a,unstyled:o,attributes:ie,rootSelector:`table`,vars:s,varsResolver:od,stable:!0}),se=p===!0?`odd`:p||void 0,K=u||`bottom`,ce=Z.useMemo(()=>({getStyles:oe,stickyHeader:te,striped:se,highlightOnHover:m,withColumnBorders:h,withRowBorders:g,captionSide:K}),[oe,te,se,m,h,g,K]);return J.jsx(ru,{value:ce,children:J.jsx(S,{component:`table`,mod:[{withTableBorder:_,tabularNums:re},ne],...oe(`table`),...ae,children:b||!!G&&J.jsx(id,{data:G})})})});Q.classes=au,Q.varsResolver=od,Q.displayName=`@mantine/core/Table`,Q.Td=su,Q.Th=ou,Q.Tr=cu,Q.Thead=lu,Q.Tbody=uu,Q.Tfoot=du,Q.Caption=ed,Q.ScrollContainer=rd,Q.DataRenderer=id;var sd={name:`braces`,size:24,node:[[`path`,{d:`M8 3H7a2 2 0 0 0-2 2v5a2 2 0 0 1-2 2 2 2 0 0 1 2 2v5c0 1.1.9 2 2 2h1`,key:`ezmyqa`}],[`path`,{d:`M16 21h1a2 2 0 0 0 2-2v-5c0-1.1.9-2 2-2a2 2 0 0 1-2-2V5a2 2 0 0 0-2-2h-1`,key:`e1hn23`}]],aliases:[`curly-braces`]};sd.node;var cd=n(sd),ld={name:`building-complex`,size:24,node:[[`path`,{d:`M10 12h4`,key:`a56b0p`}],[`path`,{d:`M10 8h4`,key:`1sr2af`}],[`path`,{d:`M14 21v-3a2 2 0 0 0-4 0v3`,key:`1rgiei`}],[`path`,{d:`M6 10H4a2 2 0 0 0-2 2v7a2 2 0 0 0 2 2h16a2 2 0 0 0 2-2V9a2 2 0 0 0-2-2h-2`,key:`secmi2`}],[`path`,{d:`M6 21V5a2 2 0 0 1 2-2h8a2 2 0 0 1 2 2v16`,key:`16ra0t`}]],aliases:[`building-2`]};ld.node;var ud=n(ld),dd={name:`door-open`,size:24,node:[[`path`,{d:`M10 21H2`,key:`1sthdo`}],[`path`,{d:`M10 3H7a2 2 0 0 0-2 2v16`,key:`1mrndh`}],[`path`,{d:`M14 12h.01`,key:`1jfl7z`}],[`path`,{d:`M19 21V5a2 2 0 0 0-1.675-1.974l-6.163-1.013A1 1 0 0 0 10 3v18a1 1 0 0 0 1.124.992z`,key:`17movp`}],[`path`,{d:`M22 21h-3`,key:`1ec3tr`}]]};dd.node;var ef=n(dd),tf={name:`hourglass`,size:24,node:[[`path`,{d:`M5 22h14`,key:`ehvnwv`}],[`path`,{d:`M5 2h14`,key:`pdyrp9`}],[`path`,{d:`M17 22v-4.172a2 2 0 0 0-.586-1.414L12 12l-4.414 4.414A2 2 0 0 0 7 17.828V22`,key:`1d314k`}],[`path`,{d:`M7 2v4.172a2 2 0 0 0 .586 1.414L12 12l4.414-4.414A2 2 0 0 0 17 6.172V2`,key:`1vvvr6`}]]};tf.node;var nf=n(tf),rf={name:`link-horizontal-off`,size:24,node:[[`path`,{d:`M9 17H7A5 5 0 0 1 7 7`,key:`10o201`}],[`path`,{d:`M15 7h2a5 5 0 0 1 4 8`,key:`1d3206`}],[`line`,{x1:`8`,x2:`12`,y1:`12`,y2:`12`,key:`rvw6j4`}],[`line`,{x1:`2`,x2:`22`,y1:`2`,y2:`22`,key:`a6p6uj`}]],aliases:[`link-2-off`]};rf.node;var af=n(rf),of={name:`mail-open`,size:24,node:[[`path`,{d:`M21.2 8.4c.5.38.8.97.8 1.6v10a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V10a2 2 0 0 1 .8-1.6l8-6a2 2 0 0 1 2.4 0z`,key:`1otn1a`}],[`path`,{d:`m22 10-8.97 5.7a1.94 1.94 0 0 1-2.06 0L2 10`,key:`1qfld7`}]]};of.node;var sf=n(of),cf={name:`user-x`,size:24,node:[[`path`,{d:`M16 21v-2a4 4 0 0 0-4-4H6a4 4 0 0 0-4 4v2`,key:`1yyitq`}],[`circle`,{cx:`9`,cy:`7`,r:`4`,key:`nufk8`}],[`line`,{x1:`17`,x2:`22`,y1:`8`,y2:`13`,key:`3nzzx3`}],[`line`,{x1:`22`,x2:`17`,y1:`8`,y2:`13`,key:`1swrse`}]]};cf.node;var lf=n(cf),uf=U(`
  query FailingJobs($first: Int!) {
    failedJobs(first: $first) {
      groupId
      kind
      attempts
      error
      nextAttemptAt
    }
  }
`),df=U(`
  query JobCustomer($id: ID!) {
    group(id: $id) {
      name
      fullPath
    }
  }
`),ep=U(`
  mutation RetryJob($input: RetryJobInput!) {
    retryJob(input: $input)
  }
`),tp={SETTLE_SEATS:`Handing out seats`,RESET_CALLOUTS:`Resetting banners`,SEND_MAIL:`Sending mail`,DELIVER_WEBHOOKS:`Delivering webhooks`,REVIEW_DIRECTORY:`Matching the directory`,PRUNE_EVENTS:`Clearing old activity`,SYNC_STRIPE:`Updating Stripe`,SCAN_STRIPE:`Reading Stripe’s subscriptions`},np=5;function rp(){let e=v(uf,{first:6}).data?.failedJobs??[];if(ar(3e3,e.length>0),e.length===0)return null;let t=e.length>np?` These ${np} have failed most often, and there are more.`:``;return J.jsx(j,{title:`Failing jobs`,about:`Each is tried again by itself, after growing pauses.${t}`,children:e.slice(0,np).map(e=>J.jsx(ip,{job:e},`${e.kind} ${e.groupId}`))})}function ip({job:{groupId:e,kind:t,attempts:n,error:r,nextAttemptAt:i}}){let a=v(df,{id:e}).data?.group,o=nc(),s=async()=>{let{retryJob:n}=await k(ep,{input:{groupId:e,kind:t}});ua(n?`The job will run again now.`:`That job is no longer failing.`)};return J.jsxs(T,{justify:`space-between`,wrap:`nowrap`,children:[J.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[J.jsxs(E,{fw:550,children:[tp[t],e&&` for `,a?J.jsx(on,{href:ri(a),children:a.name}):e]}),J.jsx(E,{size:`sm`,c:`var(--bad)`,children:r}),J.jsxs(na,{children:[`Failed `,A(n,`time`),`. Next attempt: `,x(i)]})]}),!o&&J.jsx(R,{flex:`none`,onClick:()=>H(s()),children:`Retry`})]})}function ap({group:e,href:t}){return J.jsxs(T,{gap:`sm`,wrap:`nowrap`,children:[J.jsx(ao,{name:e.name,square:!0}),J.jsxs(`div`,{style:{overflowWrap:`anywhere`},children:[J.jsx(ea,{component:re,href:t,fw:550,c:`inherit`,children:J.jsx(`bdi`,{children:e.name})}),J.jsx(na,{children:e.fullPath})]})]})}var op=U(`
  query MatchingPeople($search: String!, $first: Int!) {
    users(search: $search, first: $first) {
      id
      name
      username
      email
    }
  }
`),sp=8;function cp({search:e}){let{data:t,stale:n}=v(op,{search:e,first:9});if(!t?.users.length)return null;let r=t.users.length>sp?` These are the first ${sp}: type more to narrow them.`:``;return J.jsx(j,{title:`People`,about:`A record has every membership and seat check.${r}`,children:J.jsx(`div`,{inert:n,children:t.users.slice(0,sp).map(e=>J.jsx(ia,{component:re,href:g(e),label:J.jsx(`b`,{children:e.name}),description:[e.username,e.email].filter(Boolean).join(` · `),leftSection:J.jsx(ao,{name:e.name}),rightSection:J.jsx(di,{size:16})},e.id))})})}U(`
  fragment CustomerRow on Group {
    id
    name
    fullPath
    billingProblem
    plan {
      name
      active
      trialEndsOn
    }
    seatUsage {
      used
      purchased
      owed
      waiting
    }
    addOnPurchases {
      waiting
    }
  }
`);var lp=U(`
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
`),up={OVER_LIMIT:`Over the limit`,OWING:`Owing`,TRIAL_ENDING:`Trial ending in 14 days`,UNSETTLED:`Owing for an ended term`,BILLING_PROBLEM:`Billing problem`};function dp({plan:e}){return e?J.jsxs(J.Fragment,{children:[e.name,!e.active&&J.jsx(O,{tone:`bad`,children:`Inactive`}),e.active&&e.trialEndsOn&&J.jsxs(O,{tone:`info`,children:[`Trial ends `,rc(e.trialEndsOn)]})]}):J.jsx(D,{children:`No plan`})}var em=(e=0)=>e>0?J.jsx(O,{tone:`warn`,children:eo(e)}):J.jsx(D,{children:`0`}),tm=[{title:`Customer`,cell:e=>J.jsx(ap,{group:e,href:ri(e)})},{title:`Plan`,cell:({plan:e,billingProblem:t})=>J.jsxs(T,{gap:6,children:[J.jsx(dp,{plan:e}),t&&J.jsx(O,{tone:`bad`,children:`Billing problem`})]})},{title:`Used`,cell:({seatUsage:e})=>eo(e?.used??0)},{title:`Bought`,cell:({seatUsage:e})=>e?.purchased==null?J.jsx(D,{children:`None`}):eo(e.purchased)},{title:`Owed`,cell:({seatUsage:e})=>em(e?.owed)},{title:`Waiting`,cell:({seatUsage:e,addOnPurchases:t})=>em(t?.reduce((e,{waiting:t})=>e+t,e?.waiting??0))}];function nm(){let{search:e,after:t,paging:n}=i(),r={search:e,filter:nr(`filter`,up)},a=v(lp,{...r,after:t}),o=J.jsxs(J.Fragment,{children:[J.jsx(da,{label:`Search by customer, domain, person or address`}),J.jsx(K,{param:`filter`,label:`Filter customers`,unset:`All customers`,choices:up}),J.jsx(si,{path:de,list:r})]}),s=e||r.filter?J.jsx(ta,{}):J.jsx(as,{icon:ud,title:`No customers yet`,children:`They appear here once your application has created or imported them.`});return J.jsx(ct,{children:J.jsxs(u,{width:1080,children:[J.jsx(h,{title:`Customers`,about:`Open a customer to see their pages, or search for a person.`}),J.jsx(rp,{}),J.jsx(so,{label:`Customers`,answer:a,connection:a.data?.customers,paging:n,counts:[`customer`],toolbar:o,empty:s,identify:e=>e,columns:tm}),e&&J.jsx(cp,{search:e})]})})}U(`
  fragment RecordInvitation on Invitation {
    ...InvitationRow
    group {
      name
      fullPath
    }
  }
`);var rm=U(`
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
`),im=[{title:`Invited to`,cell:({group:e,mailError:t})=>J.jsxs(J.Fragment,{children:[J.jsx(ap,{group:e,href:`${un(e)}?tab=invitations`}),J.jsx(ro,{error:t})]})},{title:`Role`,cell:({role:e})=>I(e)},{title:`Invited by`,cell:({invitedBy:e})=>e?.name??J.jsx(D,{children:`The application`})},{title:`Link expires (UTC)`,cell:({expiresAt:e})=>rc(e)}];function am({id:e}){let t=ui(),n=v(rm,{id:e,after:t.after||null}),r=n.data?.userRecord?.invitations;return r?.cappedCount?J.jsxs(J.Fragment,{children:[J.jsx(L,{order:2,children:`Pending invitations`}),J.jsx(so,{label:`Pending invitations`,answer:n,connection:r,paging:t,counts:[`invitation`],empty:null,identify:({id:e,group:t})=>({id:e,name:t.fullPath}),columns:im})]}):null}U(`
  fragment CheckedCustomer on Group {
    ...GroupLink
    plan {
      name
    }
    addOnPurchases {
      addOn
      name
    }
  }
`);var om=U(`
  query OtherCustomers($id: ID!, $after: String) {
    userRecord(id: $id) {
      otherCustomers(first: 10, after: $after) {
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...CheckedCustomer
        }
      }
    }
  }
`);function sm({customer:e,userId:t}){return J.jsxs(`div`,{role:`group`,"aria-label":e.name,children:[J.jsx(E,{mb:`xs`,children:J.jsx(ea,{component:re,href:ri(e),fw:620,underline:`always`,c:`inherit`,children:e.name})}),J.jsx(oo,{userId:t,group:e})]})}function cm({userId:e}){let t=ui(),n=v(om,{id:e,after:t.after||null}),r=n.data?.userRecord?.otherCustomers;return!n.error&&!r?.cappedCount?null:J.jsxs(J.Fragment,{children:[J.jsx(L,{order:2,children:`Asked to join, or removed`}),J.jsx(it,{answer:n,connection:r,paging:t,counts:[`customer`],empty:null,children:t=>J.jsx(q,{p:`lg`,children:t.map(t=>J.jsx(sm,{customer:{...t,addOnPurchases:[]},userId:e},t.id))})})]})}U(`
  fragment RecordMembership on Member {
    role
    joinedAt
    expiresOn
    billable
    suspended
    source {
      ...GroupLink
      root {
        ...CheckedCustomer
      }
    }
  }
`);var lm=U(`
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
`),um=[{title:`Member of`,cell:({source:e,suspended:t})=>J.jsxs(J.Fragment,{children:[J.jsx(ap,{group:e,href:un(e)}),t&&J.jsx(O,{tone:`bad`,children:`Suspended`})]})},{title:`Role`,cell:({role:e})=>I(e)},{title:`Plan seat`,cell:({billable:e})=>e?`Takes one`:J.jsx(D,{children:`Takes none`})},{title:`Joined`,cell:({joinedAt:e})=>rc(e)},{title:`Expires (UTC)`,cell:({expiresOn:e})=>ee(e)}];function dm(){let[e]=X(`id`);return e?J.jsx(th,{id:e},e):J.jsx(eh,{})}function eh(){return J.jsx(M,{icon:lf,title:`No such person`,children:`They may have been deleted. Search for them on the Customers page.`})}function th({id:e}){let{after:t,paging:n}=i(),r=v(lm,{id:e,after:t});if(!r.data||r.error&&!r.data.userRecord)return J.jsx(ls,{error:r.error});if(!r.data.userRecord)return J.jsx(eh,{});let{user:a,memberships:o}=r.data.userRecord,s=new Map(o.nodes.map(({source:{root:e}})=>[e.id,e])),c=J.jsx(to,{path:lo(a),children:`Download their data`}),l=[a.username,a.email??`No address`,`Id ${a.id}`,a.bot&&`Bot`];return J.jsx(ct,{children:J.jsxs(u,{width:1080,children:[J.jsx(h,{title:a.name,about:l.filter(Boolean).join(` · `),actions:c}),J.jsx(L,{order:2,children:`Memberships`}),J.jsx(so,{label:`Memberships`,answer:r,connection:o,paging:n,counts:[`membership`],empty:J.jsx(as,{icon:ss,title:`No memberships`,children:`Any request, removal or invitation of theirs is listed below.`}),identify:({source:e})=>e,columns:um}),s.size>0&&J.jsx(j,{title:`Seat checks`,about:`What your application is told now, for the customers listed above.`,children:[...s].map(([e,t])=>J.jsx(sm,{customer:t,userId:a.id},e))}),J.jsx(cm,{userId:a.id}),J.jsx(am,{id:e})]})})}var nh=U(`
  mutation SetPlan($input: SetPlanInput!) {
    setPlan(input: $input) {
      seats
    }
  }
`),rh=U(`
  mutation CancelPlan($groupId: ID!) {
    cancelPlan(input: { groupId: $groupId }) {
      active
    }
  }
`),ih=U(`
  mutation PurchaseAddOn($input: PurchaseAddOnInput!) {
    purchaseAddOn(input: $input) {
      quantity
    }
  }
`),$={people:`_people_1q9o0_1`,halves:`_halves_1q9o0_5`,fields:`_fields_1q9o0_8`,person:`_person_1q9o0_14`,steps:`_steps_1q9o0_25`,mail:`_mail_1q9o0_41`},ah=U(`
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
`),oh=U(`
  mutation RecordUse($input: RecordUseInput!) {
    recordUse(input: $input)
  }
`),sh=28;async function ch(e,t){return rr(await e.query(ah,{id:t})).group?.people?.nodes??[]}async function lh(e,t,n){let r=await ch(e,t),i=r.filter(({lastActiveAt:e},t)=>n&&!e&&t>1&&t%2==0),a=new Date(rn()-56*c).toISOString(),o=(n,r)=>k(oh,{input:{groupId:t,userIds:n.map(({user:e})=>e.id),at:r}},e);await o(i,a),await o(r.filter(e=>!i.includes(e)))}function uh({account:{id:e,plan:t,seatUsage:n}}){let r=dr(),i=n=>k(nh,{input:{groupId:e,name:t?.name??`Premium`,seats:t?.seats??10,...n}},r),a={trialEndsOn:null,dormantAfterDays:null},o=(n?.used??0)+(n?.reserved??0)+3,s={...a,seatControl:`BLOCK_OVERAGES`,seats:o},c={...a,seatControl:`FOLLOW_USE`,seats:1},l=(t,n,i)=>k(ih,{input:{groupId:e,addOn:t,name:n,quantity:i,family:`seat`}},r),u={"Prepaid cap":()=>i(s),"Pay as you grow":()=>i(c),"Only active people":()=>i({...c,dormantAfterDays:sh}).then(()=>lh(r,e,!0)),"14-day trial":()=>i({...s,trialEndsOn:ln(14)}),"Seat types":()=>l(`viewer`,`Viewer`,100).then(()=>l(`editor`,`Editor`,3))},d=(e,t,n)=>J.jsx(C,{size:`xs`,variant:`subtle`,onClick:()=>H(t(),n),children:e});return J.jsxs(T,{gap:6,role:`group`,"aria-label":`Pricing models`,children:[J.jsx(E,{fw:550,mr:6,children:`Play a model`}),Object.entries(u).map(([e,t])=>J.jsx(R,{onClick:()=>H(t(),`Now playing: ${e}.`),children:e},e)),t?.trialEndsOn&&t.active&&d(`End trial`,()=>i({trialEndsOn:ln(0)}),`Ended the trial.`),t?.trialEndsOn&&d(`Convert trial`,()=>i({trialEndsOn:null}),`The plan is paid for.`),t?.dormantAfterDays&&d(`Everyone uses it`,()=>lh(r,e,!1),`Recorded a use by everyone.`)]})}U(`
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
`);var dh=U(`
  query Accounts {
    groups(first: 100) {
      nodes {
        fullPath
        ...Account
      }
    }
  }
`);function eg(){let{data:e,error:t}=v(dh,{}),[n,r]=sa(`flightjs`),i=e?.groups.nodes??[],a=i.find(({id:e})=>e===n)??i[0],o=J.jsx(cs,{"aria-label":`Group`,w:220,value:a?.id,onChange:r,data:i.map(({id:e,fullPath:t})=>({value:e,label:t}))});return J.jsxs(j,{title:`Billing`,about:`Each button makes the call that a billing system would.`,actions:o,children:[!e&&J.jsx(p,{error:t}),a&&J.jsx(uh,{account:a}),a&&J.jsxs(`div`,{className:`columns ${$.halves}`,children:[J.jsx(ng,{account:a}),J.jsx(rg,{account:a})]},a.id)]})}function tg({title:e,state:t,onSubmit:n,children:r}){return J.jsx(sn,{component:ci,"aria-label":e,p:`md`,onSubmit:n,children:J.jsxs(q,{h:`100%`,children:[J.jsxs(`div`,{children:[J.jsx(L,{order:3,children:e}),J.jsx(E,{c:`dimmed`,children:t})]}),r]})})}function ng({account:{id:e,plan:t,seatUsage:n}}){let r=dr(),{values:i,edit:a,reset:o}=co({name:t?.name??`Premium`,seats:String(t?.seats??10),seatControl:t?.seatControl??`BLOCK_OVERAGES`,selfServe:t?.selfServe??!0}),{used:s,reserved:c}=n??{used:0,reserved:0},l={...i,groupId:e,seats:Number(i.seats)},u=()=>H(k(nh,{input:l},r).then(o),`Set the plan.`),d=t=>H(k(la,{input:{groupId:e,seats:t}},r).then(o),`The plan has ${A(t,`seat`)}.`),f=t?`${A(t.seats,`seat`)}: ${s} used, ${c} reserved.${t.active?``:t.trialEndsOn?` The trial is over.`:` Cancelled.`}`:`None yet.`;return J.jsxs(tg,{title:`Plan`,state:f,onSubmit:u,children:[J.jsxs(`div`,{className:`columns ${$.fields}`,children:[J.jsx(y,{label:`Name`,value:i.name,onChange:({target:e})=>a({name:e.value})}),J.jsx(oa,{label:`Seats`,required:!0,value:i.seats,onChange:e=>a({seats:e})}),J.jsx(G,{label:`Overages`,choices:{BLOCK_OVERAGES:`Block`,ALLOW_OVERAGES:`Allow`,FOLLOW_USE:`Follow use`},value:i.seatControl,onChange:e=>a({seatControl:e})}),J.jsx(ca,{label:`Self-serve`,py:8,checked:i.selfServe,onChange:({target:e})=>a({selfServe:e.checked})})]}),J.jsxs(T,{gap:6,mt:`auto`,children:[J.jsx(C,{size:`xs`,type:`submit`,children:`Set plan`}),t?.active&&J.jsxs(J.Fragment,{children:[J.jsx(R,{onClick:()=>d(s+c),children:`Leave no seat free`}),J.jsx(R,{onClick:()=>d(t.seats+1),children:`Add one seat`}),J.jsx(R,{onClick:()=>H(k(rh,{groupId:e},r),`Cancelled the plan.`),children:`Cancel plan`})]})]})]})}function rg({account:{id:e,addOnPurchases:t}}){let n=dr(),[r,i]=sa(`Duo Pro`),[a,o]=sa(`code_suggestions`),[s,c]=Z.useState(`5`),[l,u]=sa(null),d=l??ln(30),f={groupId:e,addOn:a,name:r,quantity:Number(s),expiresOn:d||null,purchaseXid:`A-S0001`},p=t?.map(e=>`${e.name}: ${e.assigned} of ${e.quantity} assigned.`).join(` `);return J.jsxs(tg,{title:`Add-on`,state:p||`None yet.`,onSubmit:()=>H(k(ih,{input:f},n),`Bought ${r}.`),children:[J.jsxs(`div`,{className:`columns ${$.fields}`,children:[J.jsx(y,{label:`Name`,value:r,onChange:i}),J.jsx(oa,{label:`Seats`,required:!0,value:s,onChange:c}),J.jsx(y,{label:`Key`,value:a,onChange:o}),J.jsx(y,{label:`Expires`,type:`date`,value:d,onChange:u})]}),J.jsx(T,{mt:`auto`,children:J.jsx(C,{size:`xs`,type:`submit`,children:`Buy add-on`})})]})}var ig={"A day later":e=>e.setUTCDate(e.getUTCDate()+1),"A month later":e=>e.setUTCMonth(e.getUTCMonth()+1)};async function ag(e,t){let n=await fetch(`/sandbox/clock`,{headers:{authorization:`Bearer ${e}`},...t&&{method:`POST`,body:JSON.stringify({to:t})}});if(!n.ok)throw Error(await n.text());return new Date((await n.json()).now)}function og({serviceKey:e}){let{busy:t,error:n,run:r}=oi();ir.useValue();let i=async t=>{let n=new Date(t(await ag(e)));nn((await ag(e,n)).getTime())};return J.jsxs(j,{title:`Clock`,about:`See a trial end, a term renew or a seat fall idle. The clock can’t be put back.`,children:[J.jsx(a,{error:n}),J.jsxs(T,{children:[J.jsxs(E,{mr:`auto`,children:[`It is `,x(new Date(rn()).toISOString()),` in the demo.`]}),Object.entries(ig).map(([e,n])=>J.jsx(C,{variant:`default`,"aria-busy":t,onClick:()=>r(()=>i(n)),children:e},e))]})]})}var sg=U(`
  mutation CreateUserToken($input: CreateUserTokenInput!) {
    createUserToken(input: $input) {
      signInUrl
    }
  }
`),cg=U(`
  mutation CreateStaffToken($input: CreateStaffTokenInput!) {
    createStaffToken(input: $input) {
      signInUrl
    }
  }
`),lg=U(`
  query FindAccount($email: String!) {
    users(search: $email, first: 2) {
      id
      email
    }
  }
`),ug=U(`
  mutation SignUp($user: UserInput!) {
    upsertUsers(input: { users: [$user] }) {
      id
    }
  }
`);async function dg(e,t,n){let{createUserToken:r}=await k(sg,{input:{userId:t,returnTo:n}},e);await t_(r)}async function e_(e,t){let{createStaffToken:n}=await k(cg,{input:{name:`Sam Lee`,readOnly:t}},e);await t_(n)}async function t_({signInUrl:e}){let t=await ts(new URL(e).searchParams.get(`token`)??``);if(t===null)throw Error(`The sign-in link had expired. Try again.`);location.assign(t)}async function n_(e,t,n){let{users:r}=rr(await e.query(lg,{email:t})),i=r.find(e=>e.email===t);i||await k(ug,{user:{id:t,username:t,name:t.split(`@`)[0],email:t}},e),await dg(e,i?.id??t,n)}var r_=/(http:\/\/\S+\/invitations\/accept\?token=\S+)/,i_=e=>e.slice(e.lastIndexOf(`/invitations/`));function a_({to:e,text:t}){let n=dr(),r=r_.exec(t)?.[0];return r?J.jsxs(C,{size:`xs`,mt:`sm`,maw:`100%`,onClick:()=>H(n_(n,e,i_(r))),children:[`Open as `,e]}):null}function o_(){let{data:e,error:t}=or(`/demo/mail`);return J.jsxs(j,{title:`Mailbox`,about:`The demo’s mail goes nowhere but here.`,children:[J.jsx(a,{error:t}),J.jsxs(sn,{className:`rows`,children:[!e?.length&&J.jsx(E,{c:`dimmed`,children:`Nothing yet. Invite an email address to see its mail.`}),e?.slice(0,50).map(({to:e,subject:t,text:n,at:r})=>J.jsxs(`details`,{className:$.mail,children:[J.jsxs(`summary`,{children:[t,` `,J.jsxs(D,{children:[`to `,e,` · `,x(r)]})]}),J.jsx(a_,{to:e,text:n}),J.jsx(E,{children:n.split(r_).map((e,t)=>t%2==0?e:J.jsx(ea,{href:i_(e),underline:`always`,children:e},t))})]},r+e))]})]})}var s_=U(`
  query DemoPeople {
    users(search: "", first: 50) {
      ...UserLabel
    }
  }
`);function c_(){let e=dr(),t=N(),[n]=X(`return_to`),{data:r,error:i}=v(s_,{}),a=(t,n)=>J.jsx(C,{variant:`default`,onClick:()=>H(e_(e,n)),children:t}),o=J.jsxs(J.Fragment,{children:[a(`Sign in as staff`,!1),a(`Sign in as read-only staff`,!0)]});return J.jsxs(j,{actions:o,title:`Sign in as`,about:`Start with ana, who owns the group flightjs.`,children:[!r&&J.jsx(p,{error:i}),J.jsx(`div`,{className:`columns ${$.people}`,children:r?.users.filter(({bot:e})=>!e).map(r=>J.jsx(dn,{className:$.person,"aria-label":`Sign in as ${r.name} (${r.username})`,onClick:()=>H(dg(e,r.id,n||`/`)),children:J.jsx(uo,{user:r,you:r.id===t?.id})},r.id))})]})}function l_({href:e,children:t}){return J.jsx(ea,{href:e,target:`_blank`,underline:`always`,children:t})}function u_(){return J.jsxs(`div`,{className:`columns ${$.halves}`,children:[J.jsx(j,{title:`A. Seats follow members`,about:`A job gives out add-on seats, and open pages see it happen.`,children:J.jsxs(`ol`,{className:$.steps,children:[J.jsxs(`li`,{children:[`Sign in as ana and create a group on `,J.jsx(l_,{href:`/`,children:`Your groups`}),`.`]}),J.jsxs(`li`,{children:[`Choose it under Billing below. `,J.jsx(`b`,{children:`Set plan`}),`, then `,J.jsx(`b`,{children:`Buy add-on`}),`: 5 seats of Duo Pro.`]}),J.jsxs(`li`,{children:[`Open the group’s `,J.jsx(`b`,{children:`Usage quotas`}),` in another window, on the tab `,J.jsx(`b`,{children:`Duo Pro`}),`. ana has a seat.`]}),J.jsxs(`li`,{children:[`On `,J.jsx(`b`,{children:`Members`}),`, invite bo and cy.`]}),J.jsx(`li`,{children:`Usage quotas shows 3 of 5, without a reload.`})]})}),J.jsx(j,{title:`B. The banner comes back`,about:`A dismissed warning returns once it is news again.`,children:J.jsxs(`ol`,{className:$.steps,children:[J.jsxs(`li`,{children:[`Choose flightjs under Billing, and press `,J.jsx(`b`,{children:`Leave no seat free`}),`.`]}),J.jsxs(`li`,{children:[`As ana, open the Members of`,` `,J.jsx(l_,{href:un({fullPath:`flightjs`}),children:`the group`}),` and of`,` `,J.jsx(l_,{href:un({fullPath:`flightjs/flight`}),children:`its project`}),`. Both show the banner.`]}),J.jsx(`li`,{children:`Dismiss it in one. It goes in both, and stays away after a reload.`}),J.jsxs(`li`,{children:[`Press `,J.jsx(`b`,{children:`Add one seat`}),` here. A job deletes the dismissal.`]}),J.jsx(`li`,{children:`Invite one more person. The banner is back in both windows.`})]})})]})}function d_(){let{demo:e}=ac();return e?J.jsx(e1,{firstKey:e.serviceKey}):J.jsx(tc,{})}function e1({firstKey:e}){let t=or(`/auth/config`).data?.demo?.serviceKey??e,n=Z.useMemo(()=>ne({authorization:`Bearer ${t}`}),[t]);return ar(2e3),J.jsx(ur,{value:n,children:J.jsxs(u,{width:1080,children:[J.jsx(h,{title:`Demo desk`,about:`Here you play the application that Seatwarden runs beside: it signs people in and says what they have bought.`,actions:J.jsx(C,{component:`a`,href:`/graphiql`,variant:`default`,leftSection:J.jsx(cd,{size:16}),children:`Open GraphiQL`})}),J.jsx(c_,{}),J.jsx(u_,{}),J.jsx(og,{serviceKey:t}),J.jsx(eg,{}),J.jsx(o_,{})]})})}function t1(){return J.jsx(V,{tone:`info`,children:`You’re signed in as support staff, who can’t join. Only a user can.`})}var n1=U(`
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
`),r1=U(`
  query JoinedGroup($token: String!) {
    invitationGroup(token: $token) {
      name
      fullPath
    }
  }
`),i1=U(`
  mutation AcceptInvitation($token: String!) {
    acceptInvitation(input: { token: $token }) {
      source {
        fullPath
        productUrl
      }
    }
  }
`);function a1(){let[e]=X(`token`),t=N(),n=s(),{data:r,error:i}=v(n1,{token:e});if(sr(i)===`INVITATION_EXPIRED`||sr(i)===`NOT_FOUND`)return J.jsx(c1,{token:e,expired:sr(i)===`INVITATION_EXPIRED`});if(!r)return J.jsx(ls,{error:i});let{groupName:a,rootGroupName:o,inviterName:c,email:l,role:u,expiresAt:d,expiresOn:f}=r.invitation,p=t?.email===l?J.jsx(o1,{token:e,invitation:r.invitation}):J.jsx(s1,{email:l});return J.jsxs(M,{icon:sf,tone:`good`,title:`Join ${a}${o?` in ${o}`:``}`,action:n?J.jsx(t1,{}):p,children:[J.jsx(`b`,{children:l}),` is invited`,c&&` by ${c}`,` with the role `,J.jsx(`b`,{children:I(u)}),`, and can accept until `,x(d),`.`,f&&` The access expires on ${en(f)}.`]})}function o1({token:e,invitation:t}){let{groupName:n,rootGroupName:r}=t,{run:i,busy:o,error:s}=oi(),c=async()=>{let{source:t}=(await k(i1,{token:e})).acceptInvitation;if(t.productUrl)return location.replace(t.productUrl);ua(`You joined ${n}.`),oe(un(t),{replace:!0})};return J.jsxs(J.Fragment,{children:[sr(s)===`NOT_ENOUGH_SEATS`?J.jsxs(V,{tone:`warn`,children:[r??n,` has no free seat right now. Your invitation stays open: ask one of its`,` `,w`owners`,` to make room, then try again.`]}):J.jsx(a,{error:s}),J.jsx(C,{loading:o,onClick:()=>i(c),children:`Accept invitation`})]})}function s1({email:e}){let t=N(),{signInUrl:n,demo:r}=ac(),i=n?`then switch here. You come back to this page.`:`and open its members page. Then come back to this link.`;return J.jsxs(J.Fragment,{children:[J.jsxs(V,{tone:`warn`,children:[`You’re signed in as `,t?.email??t?.name,`, so you can’t accept it.`]}),!r&&J.jsxs(E,{c:`dimmed`,children:[`Sign in to the application that invited you as `,e,`, `,i]}),n&&J.jsx(C,{component:`a`,href:ec(n),children:`Switch account`})]})}function c1({token:e,expired:t}){let{data:n,error:r}=v(r1,{token:e});if(!n)return J.jsx(ls,{error:r});let i=n.invitationGroup;return i?J.jsx(ii,{...i,children:`This link no longer works, and you don’t need it.`}):t?J.jsx(M,{icon:no,tone:`warn`,title:`This invitation has expired`,action:J.jsx(ns,{}),children:`Ask the person who invited you to send a new one.`}):J.jsxs(M,{icon:an,tone:`warn`,title:`This invitation no longer works`,action:J.jsx(ns,{}),children:[`It was accepted, revoked or replaced. If it isn’t among your `,w`groups`,`, look for a newer mail, or ask the person who invited you to send another.`]})}var l1=U(`
  query LinkOffer($token: String!) {
    joinOffer(token: $token) {
      ...Offer
    }
  }
`),u1=[`NOT_FOUND`,`INVITATION_EXPIRED`,`FORBIDDEN`];function d1(){let[e]=X(`token`),t=s(),{data:n,error:r}=v(l1,{token:e});if(m(n?.joinOffer.request),u1.includes(sr(r)??``))return J.jsx(e0,{children:lr(r)});if(!n)return J.jsx(ls,{error:r});let{groupName:i,rootGroupName:a,role:o,needsApproval:c,joinedPath:u,unusable:d,request:f}=n.joinOffer,p=a?`${i} in ${a}`:i;if(u)return J.jsx(ii,{name:p,fullPath:u,children:`You don’t need this link any more.`});if(f&&rs(f)){let e=J.jsx(l,{request:f});return J.jsxs(M,{icon:nf,tone:`info`,title:`You asked to join ${p}`,action:e,children:[J.jsx(`span`,{role:`status`,children:J.jsx(li,{request:f})}),` `,J.jsx(`div`,{children:`You can close this page.`})]})}if(d)return J.jsxs(e0,{children:[f?.state===`DECLINED`&&`Your last request was declined.`,` `,d]});let h=t?J.jsx(t1,{}):J.jsx(t0,{token:e,offer:n.joinOffer});return J.jsxs(M,{icon:ef,tone:`good`,title:`Join ${p}`,action:h,children:[`This link gives the role `,J.jsx(`b`,{children:I(o)}),c&&`, once someone there approves`,`.`]})}function e0({children:e}){return J.jsx(M,{icon:af,tone:`warn`,title:`This link doesn’t work`,action:J.jsx(ns,{}),children:e})}function t0({token:e,offer:t}){let n=N(),[r,i]=Z.useState(``),{run:o,busy:s,error:c}=oi();return J.jsx(ci,{onSubmit:()=>o(()=>cr({token:e,note:r})),children:J.jsxs(q,{children:[J.jsx(es,{groupId:t.groupId}),t.needsApproval&&J.jsx(d,{value:r,onChange:i}),r&&J.jsx(ti,{}),J.jsx(a,{error:c}),J.jsx(C,{type:`submit`,loading:s,children:os(t)}),J.jsxs(na,{children:[`They will see you as `,n?.name,n?.email&&` (${n.email})`,`.`]})]})})}var n0=U(`
  query MyRole($id: ID!, $member: Boolean!) {
    group(id: $id) {
      permissions {
        requestableRoles
      }
      viewerRoleRequest @include(if: $member) {
        ...OwnRequest
        role
      }
    }
  }
`),r0=U(`
  mutation RequestRole($input: RequestRoleInput!) {
    requestRole(input: $input) {
      id
    }
  }
`);function i0(){let{id:e,name:t,viewerRole:n}=B(),r=z(),{data:i,error:a}=v(n0,{id:e,member:!!n}),{explanation:o}=us({groupId:e}),[s]=X(`role`),c=nr(`role`,dt);if(!i?.group)return J.jsx(p,{error:a});let{permissions:u,viewerRoleRequest:d}=i.group,f=u.requestableRoles,m=d&&rs(d)?d:void 0,h=f.find(e=>e===c),g=h?h!==m?.role:f.length>0&&!m,_=J.jsxs(T,{gap:`xs`,children:[m&&J.jsx(l,{request:m}),g&&J.jsx(C,{variant:h?`filled`:`default`,onClick:()=>r(J.jsx(a0,{roles:f,first:h??ie(f)})),children:h?`Ask to be ${I(h)}`:`Ask for a role`})]});return J.jsxs(j,{title:`Your role`,about:n?`You are ${I(n)} in ${t}.`:`You have no role in ${t} itself.`,actions:_,children:[s&&!h&&s!==n&&J.jsx(V,{tone:`info`,children:`The role that this link is for isn’t one that you can ask for here.`}),d?.role&&(m??d.state===`DECLINED`)&&J.jsxs(T,{gap:`xs`,children:[J.jsx(tn,{state:d.state}),J.jsxs(E,{children:[`You asked to be `,I(d.role),`.`]})]}),o&&J.jsx(E,{role:`status`,children:o.summary})]})}function a0({roles:e,first:t}){let{id:n,name:r}=B(),[i,a]=Z.useState(t),[o,s]=Z.useState(``);return J.jsxs(lt,{title:`Ask for a role in ${r}`,submit:`Send request`,done:`You asked to be ${I(i)}.`,onSubmit:()=>k(r0,{input:{groupId:n,role:i,note:o}}),children:[J.jsx(G,{label:`Role`,choices:tr(e),value:i,onChange:a}),J.jsx(d,{value:o,onChange:s})]})}U(`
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
`);var o0=U(`
  query MySeats($id: ID!) {
    group(id: $id) {
      viewerSeats {
        ...MySeat
      }
    }
  }
`),s0=U(`
  mutation RequestSeat($input: RequestSeatInput!) {
    requestSeat(input: $input) {
      id
    }
  }
`);function c0(){let{id:e,name:t,root:n}=B(),r=N(),[i]=X(`add_on`),{data:a,error:o}=v(o0,{id:e}),s=a?.group?.viewerSeats,c=s?.filter(({addOn:e})=>e===i)??[];return J.jsxs(J.Fragment,{children:[J.jsx(h,{title:`Your seats`,within:t,about:`Your role in ${t}, and which add-ons you have.`}),r&&J.jsx(i0,{}),!s&&J.jsx(p,{error:o}),s&&i&&c.length===0&&J.jsxs(V,{tone:`warn`,children:[n.name,` hasn’t bought the add-on that this link is for.`]}),s?.length===0&&J.jsx(sn,{children:J.jsxs(as,{icon:et,title:`No add-ons`,children:[`When `,n.name,` buys one, you can ask for a seat here.`]})}),[...new Set([...c,...s??[]])].map(e=>J.jsx(d0,{seat:e},e.addOn))]})}var l0={HAS_ACCESS:[`good`,`Assigned`],PURCHASE_INACTIVE:[`neutral`,`Not active`],AWAITING_APPROVAL:[`info`,`Requested`],WAITING_FOR_SEAT:[`warn`,`In line`],DECLINED:[`bad`,`Declined`]};function u0({seat:{addOn:e,reclaimAt:t}}){let{explanation:n,error:r}=us({groupId:B().id,addOn:e});if(!n)return r&&J.jsx(E,{children:lr(r)});if(n.allowed&&t)return J.jsxs(J.Fragment,{children:[J.jsx(O,{tone:`warn`,children:`On notice`}),J.jsxs(E,{children:[`Your seat is unused. Use it by `,x(t),`, or it goes to someone who is waiting.`]})]});let[i,a]=l0[n.cause]??[`neutral`,`No seat`];return J.jsxs(J.Fragment,{children:[J.jsx(O,{tone:i,children:a}),J.jsx(E,{children:n.summary})]})}function d0({seat:e}){let t=z(),n=e.request&&rs(e.request)?e.request:void 0,r=e.active&&e.eligible&&e.state!==`ASSIGNED`,i=n?J.jsx(l,{request:n}):r&&J.jsx(C,{onClick:()=>t(J.jsx(ev,{seat:e})),children:`Request a seat`});return J.jsxs(j,{title:e.name,actions:i,children:[J.jsx(T,{gap:`xs`,role:`status`,children:J.jsx(u0,{seat:e})}),n?.note&&J.jsxs(E,{c:`dimmed`,children:[`Your note: `,J.jsx(`bdi`,{children:n.note})]})]})}function ev({seat:{addOn:e,name:t}}){let{id:n}=B(),[r,i]=Z.useState(``);return J.jsx(lt,{title:`Request a seat of ${t}`,submit:`Send request`,done:`You asked for a seat of ${t}.`,onSubmit:()=>k(s0,{input:{groupId:n,addOn:e,note:r}}),children:J.jsx(d,{value:r,onChange:i})})}var tv=U(`
  mutation CreateScimToken($input: ScimTokenInput!) {
    createScimToken(input: $input) {
      token
      baseUrl
    }
  }
`),nv=U(`
  mutation RevokeScimTokens($input: ScimTokenInput!) {
    revokeScimTokens(input: $input) {
      id
    }
  }
`);function rv({tokens:e}){let{id:t,name:n}=B(),r=ut(),[i]=Z.useState(()=>crypto.getRandomValues(new Uint32Array(4)).join(`-`)),[a,o]=Z.useState(),s=async()=>o((await k(tv,{input:{groupId:t,repeatKey:i}})).createScimToken),c=e.at(-2);return a?J.jsx(at,{title:`Your SCIM token`,wide:!0,children:J.jsxs(q,{children:[J.jsx(V,{tone:`warn`,children:`Copy the token now. It isn’t shown again.`}),J.jsx(ra,{label:`Base URL`,value:a.baseUrl}),J.jsx(ra,{label:`Token`,value:a.token}),J.jsx(T,{justify:`flex-end`,children:J.jsx(C,{onClick:r,children:`Done`})})]})}):J.jsx(at,{title:`Make a SCIM token?`,children:J.jsxs(st,{submit:`Make token`,onSubmit:s,children:[J.jsxs(E,{children:[`Whoever holds it can add people to `,n,` and remove them. It works while you are `,w`an owner`,`, unless `,w`another owner`,` takes it over.`]}),c&&J.jsxs(V,{tone:`warn`,children:[`Only the two newest tokens work, so the one made `,x(c.createdAt),` will stop.`]})]})})}function iv(){let{id:e}=B();return J.jsx(lt,{title:`Revoke all SCIM tokens?`,submit:`Revoke`,danger:!0,done:`Revoked the SCIM tokens.`,onSubmit:()=>k(nv,{input:{groupId:e}}),children:J.jsx(E,{children:`Your directory will no longer add people or remove leavers. Everyone keeps their access, and a new token carries on where these left off.`})})}function av({baseUrl:e}){let t=J.jsx(sl,{style:{overflowWrap:`anywhere`},children:e});return J.jsx(Y,{variant:`contained`,order:3,children:Object.entries({Okta:[J.jsx(J.Fragment,{children:`In your app’s General tab, turn on SCIM provisioning. Then edit the connection under Provisioning.`}),J.jsxs(J.Fragment,{children:[`Set the SCIM connector base URL to `,t,` and the unique identifier to `,J.jsx(sl,{children:`userName`}),`.`]}),J.jsx(J.Fragment,{children:`Tick Push New Users, Push Profile Updates and Push Groups.`}),J.jsx(J.Fragment,{children:`Choose HTTP Header as the authentication mode, paste the token, test the connection and save.`}),J.jsx(J.Fragment,{children:`Under To App, turn on Create Users, Update User Attributes and Deactivate Users. Then assign people.`})],"Entra ID":[J.jsx(J.Fragment,{children:`In Enterprise applications, open your app, then Provisioning, and choose automatic provisioning.`}),J.jsxs(J.Fragment,{children:[`Set the Tenant URL to `,t,` and paste the token as the Secret Token.`]}),J.jsx(J.Fragment,{children:`Test the connection and save.`}),J.jsx(J.Fragment,{children:`Assign people under Users and groups, and start provisioning. Entra calls about every 40 minutes.`})]}).map(([e,t])=>J.jsxs(Y.Item,{value:e.replace(` `,`-`),children:[J.jsxs(Y.Control,{children:[`Steps for `,e]}),J.jsx(Y.Panel,{children:J.jsx(nu,{type:`ordered`,spacing:6,size:`sm`,children:t.map((e,t)=>J.jsx(nu.Item,{children:e},t))})})]},e))})}var ov=U(`
  query LeftOut($id: ID!, $after: String) {
    group(id: $id) {
      scim {
        leftOut(first: 10, after: $after) {
          cappedCount
          pageInfo {
            ...Page
          }
          nodes {
            userName
            email
          }
        }
      }
    }
  }
`);function sv(){let e=ui(),t=v(ov,{id:B().id,after:e.after||null}),n=t.data?.group?.scim?.leftOut;return!t.error&&!n?.cappedCount?null:J.jsxs(q,{gap:`xs`,children:[J.jsx(L,{order:3,fz:`md`,children:`Active in the directory, but not in`}),J.jsx(E,{c:`dimmed`,children:`They are not members, invited or waiting, as after someone declined or removed them. Invite them to let them in.`}),J.jsx(so,{label:`Active in the directory, but not in`,answer:t,connection:n,paging:e,counts:[`person`,`people`],empty:null,identify:({userName:e})=>({id:e,name:e}),columns:[{title:`Name in the directory`,cell:({userName:e})=>J.jsx(`bdi`,{children:e})},{title:`Address`,cell:({email:e})=>J.jsx(`bdi`,{children:e})}]})]})}function cv(){return B().permissions.grantableRoles.filter(e=>e!==se)}function lv({value:e,onChange:t}){return J.jsx(G,{label:`Role`,choices:tr(cv()),value:e,onChange:t})}var uv=U(`
  mutation MapDirectoryGroup($input: MapDirectoryGroupInput!) {
    mapDirectoryGroup(input: $input) {
      id
    }
  }
`);function dv({mappings:e}){let t=z(),n=!!N();return J.jsxs(q,{gap:`xs`,children:[J.jsxs(T,{justify:`space-between`,children:[J.jsx(L,{order:3,fz:`md`,children:`Roles`}),n&&J.jsx(R,{onClick:()=>t(J.jsx(ey,{})),children:`Add a mapping`})]}),J.jsx(E,{c:`dimmed`,children:`Someone who is in several of your directory’s groups gets the highest of their roles.`}),e.map(e=>{let{directoryGroup:r,role:i,pushed:a}=e,o=r??`Everyone else`;return J.jsxs(T,{role:`group`,"aria-label":o,gap:`xs`,children:[J.jsxs(E,{fw:550,flex:`1 1 160px`,style:{overflowWrap:`anywhere`},children:[J.jsx(`bdi`,{children:o}),` `,r&&!a&&J.jsx(O,{children:`Not pushed yet`})]}),J.jsx(E,{children:I(i)}),n&&J.jsx(R,{onClick:()=>t(J.jsx(ey,{mapping:e})),children:`Change`}),n&&r&&J.jsx(R,{onClick:()=>t(J.jsx(ty,{directoryGroup:r})),children:`Remove`})]},r??``)})]})}function ey({mapping:e}){let t=cv(),{values:n,unchanged:r,edit:i}=co({name:``,role:e?.role??ie(t)}),a=e?e.directoryGroup:n.name.trim(),o={groupId:B().id,directoryGroup:a,role:n.role},s=e?!r:a!==``;return J.jsxs(le,{title:e?e.directoryGroup?`Change the role of ${e.directoryGroup}`:`Change the role of everyone else`:`Map a directory group to a role`,submit:`Save`,disabled:!s,done:`Saved the role.`,change:s&&{mapDirectoryGroup:o},onSubmit:()=>k(uv,{input:o}),children:[!e&&J.jsx(y,{label:`Name in the directory`,description:`It needn’t have been pushed yet.`,required:!0,"data-autofocus":!0,value:n.name,onChange:({target:e})=>i({name:e.value})}),J.jsx(lv,{value:n.role,onChange:e=>i({role:e})}),a!==null&&J.jsx(E,{c:`dimmed`,children:`Those who are members already get the role shortly after you save, which may change your bill.`})]})}function ty({directoryGroup:e}){let t={groupId:B().id,directoryGroup:e};return J.jsx(le,{title:`Stop giving a role to ${e}?`,submit:`Remove`,danger:!0,done:`${e} no longer gives a role.`,change:{mapDirectoryGroup:t},onSubmit:()=>k(uv,{input:t}),children:J.jsx(E,{children:`Those who have their role by this mapping may get a lower one shortly after you remove it.`})})}U(`
  fragment Directory on Scim {
    baseUrl
    userCount
    roleMappings {
      directoryGroup
      role
      pushed
    }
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
`);var ny=U(`
  query Directory($id: ID!) {
    group(id: $id) {
      scim {
        ...Directory
      }
    }
  }
`);function ry({tokens:e,userCount:t}){let{id:n}=B(),r=N();return e.length===0?t>0?J.jsx(V,{tone:`warn`,children:`No token works, so your directory can’t add or remove anyone. Make a new one, and give it to the directory.`}):J.jsx(E,{c:`dimmed`,children:r?`Not connected. Make a token to begin.`:`Not connected.`}):J.jsxs(q,{gap:`xs`,align:`flex-start`,children:[e.map(({createdAt:e,owner:t})=>J.jsxs(E,{children:[`Token made `,x(e),`.`,` `,J.jsx(D,{children:t?w`It works while ${t.id===r?.id?`you are`:`${t.name} is`} an owner.`:w`It is your provider’s, and depends on no owner.`})]},e)),r&&e.some(({owner:e})=>e&&e.id!==r.id)&&J.jsx(R,{onClick:()=>ei(n),children:`Take over`})]})}function iy({calls:e,userCount:t}){return J.jsxs(q,{gap:`xs`,children:[J.jsx(L,{order:3,fz:`md`,children:`Last calls`}),J.jsxs(E,{c:`dimmed`,children:[`Your directory has sent `,A(t,`user`),`. These are its last ten calls that worked, and the last ten that failed.`]}),J.jsxs(Q,{"aria-label":`Last calls`,children:[J.jsx(Q.Thead,{children:J.jsxs(Q.Tr,{children:[J.jsx(Q.Th,{children:`Call`}),J.jsx(Q.Th,{children:`Result`})]})}),J.jsx(Q.Tbody,{children:e.map(({at:e,method:t,path:n,status:r,error:i})=>J.jsxs(Q.Tr,{children:[J.jsxs(Q.Td,{w:`40%`,children:[J.jsxs(sl,{style:{overflowWrap:`anywhere`},children:[t,` `,n]}),J.jsx(na,{children:x(e)})]}),J.jsxs(Q.Td,{children:[J.jsx(O,{tone:i?`bad`:`good`,children:r}),` `,i]})]},e+t+n))})]})]})}function ay(){let{id:e}=B(),t=N(),n=z(),{data:r,error:i}=v(ny,{id:e}),a=r?.group?.scim,o=a&&t&&J.jsxs(T,{gap:`xs`,children:[a.tokens.length>0&&J.jsx(C,{variant:`default`,onClick:()=>n(J.jsx(iv,{})),children:`Revoke tokens`}),J.jsx(C,{onClick:()=>n(J.jsx(rv,{tokens:a.tokens})),children:`New token`})]});return J.jsx(j,{title:`Directory (SCIM)`,about:w`Let Okta, Entra ID or another directory add people, remove leavers and push its teams as subgroups.`,actions:o,children:a?J.jsxs(J.Fragment,{children:[J.jsx(ry,{...a}),J.jsx(av,{baseUrl:a.baseUrl}),J.jsx(dv,{mappings:a.roleMappings}),a.userCount>0&&J.jsx(sv,{}),a.calls.length>0&&J.jsx(iy,{...a})]}):J.jsx(p,{error:i})})}var oy=U(`
  query Domains($id: ID!) {
    group(id: $id) {
      domains
      domainJoin
      domainRole
    }
  }
`),sy=U(`
  mutation UpdateJoinPolicy($input: UpdateJoinPolicyInput!) {
    updateJoinPolicy(input: $input) {
      id
    }
  }
`),cy={OFF:`can’t join`,APPROVAL:`can ask to join`,OPEN:`can join without approval`};function ly(){let{data:e,error:t}=v(oy,{id:B().id}),{domains:n,domainJoin:r,domainRole:i}=e?.group??{};return{domains:n,policy:r&&i?{domainJoin:r,role:i}:void 0,error:t}}function uy(){let e=z(),{domains:t,policy:n,error:r}=ly(),i=!s()&&n&&!!t?.length&&J.jsx(C,{variant:`default`,onClick:()=>e(J.jsx(dy,{opened:n})),children:`Change who can join`});return J.jsx(j,{title:`Domains`,about:`Those that ${ae.name} has verified as yours.`,actions:i,children:!t||!n?J.jsx(p,{error:r}):t.length===0?J.jsx(E,{c:`dimmed`,children:`None is verified. Once one is, you can let users with an address there join.`}):J.jsxs(J.Fragment,{children:[J.jsx(T,{gap:`xs`,children:t.map(e=>J.jsx(O,{children:e},e))}),J.jsxs(E,{role:`status`,children:[`Users with an address at exactly these domains `,cy[n.domainJoin],n.domainJoin!==`OFF`&&`, as ${I(n.role)}`,`.`]})]})})}function dy({opened:e}){let{id:t,plan:n}=B(),{values:r,changes:i,unchanged:a,edit:o}=co(ly().policy??e),s={groupId:t,...i};return J.jsxs(le,{title:`Who can join by their domain`,submit:`Save`,disabled:a,done:`Saved who can join.`,change:!a&&{updateJoinPolicy:s},onSubmit:()=>k(sy,{input:s}),children:[J.jsx(G,{label:`Users at your domains`,description:w`Whoever may join finds the group on their home page. Nobody else sees it.`,choices:cy,value:r.domainJoin,onChange:e=>o({domainJoin:e})}),J.jsx(lv,{value:r.role,onChange:e=>o({role:e})}),r.domainJoin===`OPEN`&&n?.seatControl!==`BLOCK_OVERAGES`&&J.jsx(V,{tone:`warn`,children:`Nothing caps your seats, so everyone who joins may add to the bill.`})]})}var e2=U(`
  mutation CreateJoinLink($input: CreateJoinLinkInput!) {
    createJoinLink(input: $input) {
      url
    }
  }
`);function t2(){let[e,t]=Z.useState();return J.jsx(at,{title:`New join link`,children:e?J.jsxs(q,{children:[J.jsx(E,{children:`Copy the link now. It can’t be shown again.`}),J.jsx(ra,{"aria-label":`Link`,autoFocus:!0,value:e.url}),e.afterLostReply&&J.jsx(E,{c:`dimmed`,children:`Your first try may have made a link too, just below this one in the list. Nobody has it, and you can revoke it.`})]}):J.jsx(n2,{onMade:t})})}function n2({onMade:e}){let{id:t}=B(),{values:n,edit:r}=co({role:ie(cv()),expiresOn:ln(30),maxUses:``,needsApproval:!0});return J.jsxs(st,{submit:`Create link`,onSubmit:async r=>{let i={...n,groupId:t,maxUses:ai(n.maxUses)};e({url:(await k(e2,{input:i})).createJoinLink.url,afterLostReply:r})},children:[J.jsx(lv,{value:n.role,onChange:e=>r({role:e})}),J.jsx(y,{type:`date`,label:`Link expires`,description:`It stops working as this day begins, in UTC.`,required:!0,min:ln(1),value:n.expiresOn,onChange:({target:e})=>r({expiresOn:e.value})}),J.jsx(oa,{label:`Number of uses`,description:`Each request counts as one. Empty for any number.`,value:n.maxUses,onChange:e=>r({maxUses:e})}),J.jsx(ca,{label:`Each request needs approval`,description:`Someone who was removed always needs it.`,checked:n.needsApproval,onChange:({target:e})=>r({needsApproval:e.checked})})]})}var r2=U(`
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
`),i2=U(`
  mutation RevokeJoinLink($input: RevokeJoinLinkInput!) {
    revokeJoinLink(input: $input) {
      id
    }
  }
`),a2=({uses:e,maxUses:t,expiresOn:n,createdBy:r})=>[t?`${eo(e)} of ${A(t,`use`)}`:A(e,`use`),`Expires ${en(n)}`,`Made by ${r?.name??`the application`}`].join(` · `);function o2(){let{id:e,permissions:t}=B(),n=z(),{data:r,error:i}=v(r2,{id:e}),a=r?.group?.joinLinks,o=!s()&&J.jsx(C,{leftSection:J.jsx(ot,{size:16}),onClick:()=>n(J.jsx(t2,{})),children:`New link`});return J.jsxs(j,{title:`Join links`,about:`Anyone who is signed in and has a link can ask to join.`,actions:o,children:[!a&&J.jsx(p,{error:i}),a?.length===0&&J.jsx(E,{c:`dimmed`,children:`There are no links.`}),a?.map(e=>J.jsxs(T,{role:`group`,"aria-label":`Link for ${I(e.role)}`,gap:`sm`,children:[J.jsxs(q,{gap:2,flex:`1 1 240px`,children:[J.jsxs(T,{gap:`xs`,children:[J.jsx(E,{fw:550,children:I(e.role)}),e.needsApproval?J.jsx(O,{children:`Needs approval`}):J.jsx(O,{tone:`warn`,children:`No approval`}),e.uses===e.maxUses&&J.jsx(O,{children:`Used up`})]}),J.jsx(na,{children:a2(e)})]}),er(t.manageUpTo).includes(e.role)&&J.jsx(R,{onClick:()=>n(J.jsx(s2,{link:e})),children:`Revoke`})]},e.id))]})}function s2({link:e}){let t={groupId:B().id,joinLinkId:e.id};return J.jsxs(le,{title:`Revoke this link for ${I(e.role)}?`,submit:`Revoke`,danger:!0,done:`The link no longer works.`,change:{revokeJoinLink:t},onSubmit:()=>k(i2,{input:t}),children:[J.jsx(E,{c:`dimmed`,children:a2(e)}),J.jsx(E,{children:`Those who have joined by it stay.`})]})}function c2(){let{name:e,parent:t,permissions:n}=B(),r=!!s(),i=r||!!n.manageUpTo,a=!t&&(r||n.administer);return J.jsxs(J.Fragment,{children:[J.jsx(h,{title:`Settings`,within:e,about:`The ways into ${e}, besides invitations.`}),i?J.jsx(o2,{}):J.jsx(sn,{children:J.jsx(as,{icon:f,title:`Nothing for you to set`,children:`These settings are for those who manage members.`})}),a&&J.jsx(uy,{}),a&&J.jsx(ay,{})]})}export{nm as CustomersPage,d_ as DemoPage,a1 as InvitationPage,d1 as JoinPage,c0 as MySeatsPage,dm as RecordPage,c2 as SettingsPage};