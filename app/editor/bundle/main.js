var nt,yg,_h,Ai,mh,Ou,vg,Uu,Sg,yh,gh,Mg,so=Symbol.for("pv"),Nu={},zu=[],US=/^m(i|n|o|s|text|space)$/,vh=Array.isArray,Sh=zu.slice,or=Object.assign;function sr(a){a&&a.parentNode&&a.remove()}function Ti(a,e,t){var n,i,r,s={},o=arguments.length;for(r in e)r=="key"?n=e[r]:r=="ref"&&typeof a!="function"?i=e[r]:s[r]=e[r];return o>2&&(s.children=o>3?Sh.call(arguments,2):t),ro(a,s,n,i,null)}function ro(a,e,t,n,i){var r={type:a,props:e,key:t,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:so,__v:i||++yg,__i:-1,__u:0};return!i&&nt.vnode&&nt.vnode(r),r}function yt(a){return a.children}function Qr(a,e){this.props=a,this.context=e,this.__g=0}function lr(a,e){if(e!=null){for(var t;e<a.__k.length;e++)if((t=a.__k[e])&&t.__e)return t.__e;if(typeof a.type!="function"||a.props.__P)return null}return a.__&&lr(a.__,a.__i+1)}function xh(a){(8&a.__g||(a.__g|=8,Ai.push(a),Ou++))&&mh==nt.debounceRendering||((mh=nt.debounceRendering)||queueMicrotask)(bg)}function bg(){try{for(var a,e,t,n,i,r,s,o=1;Ai.length;)if(nt.__k&&nt.__k(),Ai.length>o&&Ai.sort(vg),a=Ai.shift(),o=Ai.length,a&&8&a.__g&&(i=a.__P)&&(n=(e=a.__v).__e,r=[],s=[],(t=or({constructor:so},e)).__v=e.__v+1,nt.vnode&&nt.vnode(t),bh(i,t,e,a.__n,i.namespaceURI,32&e.__u?[n]:null,r,n||lr(e),32&e.__u,s),t.__v=e.__v,t.__.__k[t.__i]=t,Ig(r,t,s),e.__=e.__e=null,t.__e!=n))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=null,t.__k.some(function(l){return l&&(t.__e=l.__e)})}finally{(Ou=Ai.length)&&(mh||queueMicrotask)(bg)}}function Lg(a,e,t,n,i,r,s,o,l,u,c){var h,d,f,x,y,p,m,_=n.__k||zu;for(vh(e)||(e=[e]),l=BS(t,e,_,l,p=e.length),h=0;h<p;h++)(f=t.__k[h])!=null&&(d=~f.__i&&_[f.__i]||Nu,f.__i=h,m=bh(a,f,d,i,r,s,o,l,u,c),x=f.__e,(d.ref!=f.ref||8&d.__u)&&(d.ref&&Lh(d.ref,null,f,d),f.ref&&c.push(f.ref,f.__c||x,f)),y=y||x,!(4&f.__u)||f.__v&&l&&l==d.__e&&typeof f.type=="function"?typeof f.type=="function"&&m!==void 0?l=m:x&&(l=x.nextSibling):l=wg(f,l,a,!d.__v),d.__&&(d.__=d.__e=null),f.__u&=-21);return t.__e=y,l}function BS(a,e,t,n,i){var r,s,o,l,u,c,h,d,f,x=t.length,y=x,p=0,m=0,_=a.__k=Array(i);for(r=0;r<i;r++)(s=e[r])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=_[r]=ro(null,s):vh(s)?s=_[r]=ro(yt,{children:s}):s.constructor===so&&s.__b?s=_[r]=ro(s.type,s.props,s.key,s.ref,s.__v):_[r]=s,l=r+p,s.__=a,s.__b=a.__b+1,o=null,~(u=s.__i=OS(s,t,l,y))&&(y--,(o=t[u])&&(o.__u|=2)),o&&o.__v?(s.__u|=16,u==l-1?p--:u==l+1?p++:u!=l&&(u>l?p--:p++,m=1)):(~u||(i>x?p--:i<x&&p++),typeof s.type!="function"&&(s.__u|=4))):_[r]=null;if(m){for(c=[],h=[],r=0;r<i;r++)if((s=_[r])&&16&s.__u){for(p=0,d=c.length;p<d;)c[f=p+d>>1]<s.__i?p=f+1:d=f;c[p]=s.__i,h[r]=p+1}for(p=c.length;r--;)h[r]&&(h[r]==p?p--:_[r].__u|=4)}if(y)for(r=0;r<x;r++)!(o=t[r])||2&o.__u||(o.__e==n&&(n=lr(o)),wh(o,o));return n}function wg(a,e,t,n){var i,r,s,o,l;if(typeof a.type=="function"){if(a.props.__P)return e;if(i=a.__k)for(r=0;r<i.length;r++)(s=i[r])&&(s.__=a,e=wg(s,e,t,!1));return e}for(e&&!e.parentNode&&(e=lr(a))&&!e.parentNode&&(e=null),o=a.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(o!=l&&(!n&&t.moveBefore&&o.parentNode?t.moveBefore(o,e):t.insertBefore(o,e||null)),e=o;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function Mh(a,e){return e=e||[],a!=null&&typeof a!="boolean"&&(vh(a)?a.some(function(t){Mh(t,e)}):e.push(a)),e}function OS(a,e,t,n){var i,r=a.key,s=a.type,o=e[t],l=o&&!(2&o.__u);if(o===null&&r==null||l&&r==o.key&&s==o.type)return t;if(n>(l?1:0)){for(i=t-1;i>=0;i--)if((o=e[i])&&!(2&o.__u)&&r==o.key&&s==o.type)return i;for(i=t+1;i<e.length;i++)if((o=e[i])&&!(2&o.__u)&&r==o.key&&s==o.type)return i}return-1}function _g(a,e,t){t==null&&(t=""),e[0]=="-"?a.setProperty(e,t):a[e]=t}function Fu(a,e,t,n,i){var r,s;if(e=="style")if(typeof t=="string")a.style.cssText=t;else{if(typeof n=="string"&&(a.style.cssText=n=""),n)for(e in n)t&&e in t||_g(a.style,e);if(t)for(e in t)n&&t[e]===n[e]||_g(a.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")typeof t!="function"&&(t=null),(a.__e||(a.__e={}))[e]=t,t&&typeof n=="function"||(s=gh[e]||(gh[e]=NS(e)),(a.__a||(a.__a={}))[e]=yh,r=e!=(e=e.replace(Sg,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),t?a.addEventListener(e,s,r):a.removeEventListener(e,s,r));else{if(i=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in a)try{return void(a[e]=t??"")}catch{}if(typeof t=="function")return;t==null||t===!1&&e[4]!="-"?a.removeAttribute(e):a.setAttribute(e,e=="popover"&&t==1?"":t)}}function NS(a){return function(e){var t=this.__e;if(t){if(t=t[a],e[Uu]==null)e[Uu]=yh++;else if(e[Uu]<this.__a[a])return;return t(nt.event?nt.event(e):e)}}}function bh(a,e,t,n,i,r,s,o,l,u){var c,h,d,f,x,y,p,m,_,C,b,T,w,g,L,R,E,U,B=e.type;if(e.constructor!==so)return null;128&t.__u&&(l=32&t.__u,c=t.__c.__z)&&(e.__u|=l,h=r=[],c.nodeType==8?o=Bu(c,r):r.push(c),o=r[0]||o),(c=nt.__b)&&c(e);e:if(typeof B=="function"){d=s.length;try{if(m=e.props,_=(c=B.prototype)&&c.render,C=(c=B.contextType)&&n[c.__c],b=c?C?C.props.value:c.__:n,(f=t.__c)?(e.__c=f,2&f.__g&&(f.__g|=1)):(_?e.__c=f=new B(m,b):(e.__c=f=new Qr(m,b),f.constructor=B,f.render=HS),C&&C.sub(f),f.state||(f.state={}),f.__n=n,f.__g|=8,f.__h=[],f.__k=[]),_&&(f.__s||(f.__s=f.state),B.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=or({},f.__s)),or(f.__s,B.getDerivedStateFromProps(m,f.__s)))),x=f.props,y=f.state,f.__v=e,t.__c){if(m!==x&&_&&!B.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(m,b),e.__v==t.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldComponentUpdate(m,f.__s,b)===!1){e.__v!=t.__v&&(f.props=m,f.state=f.__s,f.__g&=-9),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(D){D&&(D.__=e)}),zu.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&s.push(f),o=lr(t);break e}f.componentWillUpdate&&f.componentWillUpdate(m,f.__s,b),_&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(x,y,p)})}else _&&!B.getDerivedStateFromProps&&f.componentWillMount&&f.componentWillMount(),_&&f.componentDidMount&&f.__h.push(f.componentDidMount);f.context=b,f.props=m,f.__P=a,f.__g&=-5,T=nt.__r,w=_?1:25;do f.__g&=-9,T&&T(e),c=f.render(f.props,f.state=f.__s,f.context);while(8&f.__g&&--w);_&&(zu.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(n=or({},n,f.getChildContext())),_&&t.__c&&f.getSnapshotBeforeUpdate&&(p=f.getSnapshotBeforeUpdate(x,y)),g=c&&c.type===yt&&c.key==null?c.props.children:c,m.__P&&(c=o,i=(a=m.__P).namespaceURI,l=r=null,t.props&&t.props.__P!=a&&(t.__k.some(function(D){D&&wh(D,D)}),t.__k=null),o=t.__k&&lr(t,0)),o=Lg(a,g,e,t,n,i,r,s,o,l,u),m.__P&&(e.__e=null,o=c),e.__u&=-161,h&&h.some(sr),f.__h.length&&s.push(f),1&f.__g&&(f.__g&=-4)}catch(D){if(s.length=d,e.__v=null,l||r)if(D&&D.then){if(e.__u|=128|l,r){for(~(E=r.indexOf(o||void 0))||(E=r.length);(U=r[E-1])&&U.nodeType==8;)E--;for(;E<r.length;E++)if(U=r[E])if(r[E]=null,L){if(U==R)break}else{if(U.nodeType!=8)break;U.data.startsWith("$s")&&(R=Bu(L=U))}}if(!L){for(;o&&o.nodeType==8&&o.nextSibling;)o=o.nextSibling;L=o}(c=Bu(L=e.__c.__z||(e.__c.__z=L)))?(e.__e=L,o=c):e.__e=o,o=o&&o.nextSibling}else r&&r.some(sr);else e.__e=t.__e;e.__k||(e.__k=t.__k||[]),e.__k.some(function(O){O&&(O.__=e)}),D&&D.then||Cg(e),(c=t.__c)&&c.__v!=e&&((e.__c=c).__v=e),nt.__e(D,e,t)}}else o=e.__e=zS(t.__e,e,t,n,i,r,s,l,u,a);return(c=nt.diffed)&&c(e),o}function Bu(a,e){if(a&&a.nodeType==8&&a.data.startsWith("$s"))for(var t=1;a=a.nextSibling;){if(a.nodeType==8){if(a.data.startsWith("$s"))t++;else if(a.data.startsWith("/$s")&&!--t)return a}e&&e.push(a)}}function Cg(a){a&&(a.__c&&(a.__c.__g|=4),a.__k&&a.__k.some(Cg))}function Ig(a,e,t){for(var n=0;n<t.length;)Lh(t[n++],t[n++],t[n++]);nt.__c&&nt.__c(e,a),a.some(function(i){try{a=i.__h,i.__h=[],a.some(function(r){r.call(i)})}catch(r){nt.__e(r,i.__v)}})}function zS(a,e,t,n,i,r,s,o,l,u){var c,h,d,f,x,y,p,m,_=t.props||Nu,C=e.props,b=e.type;if(b=="svg"?i="http://www.w3.org/2000/svg":b=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),r){for(c=0;c<r.length;c++)if((x=r[c])&&(b?x.localName==b:x.nodeType==3)){a=x,r[c]=null;break}}if(!a){if(m=u.ownerDocument||document,!b)return m.createTextNode(C);a=m.createElementNS(i,b,C.is?C:u),o&&(nt.__m&&nt.__m(e,r),o=!1),r=null}if(b){if(u=b=="template"&&a.content||a,r=b=="textarea"&&C.defaultValue!=null?null:r&&Sh.call(u.childNodes),!o&&r)for(_={},c=0;c<a.attributes.length;c++)_[(x=a.attributes[c]).name]=x.value;for(c in _)x=_[c],c=="dangerouslySetInnerHTML"?d=x:c=="children"||c in C||c=="value"&&"defaultValue"in C||c=="checked"&&"defaultChecked"in C||Fu(a,c,null,x,i);for(c in C)x=C[c],c=="children"?f=x:c=="dangerouslySetInnerHTML"?h=x:c=="value"?y=x:c=="checked"?p=x:o&&typeof x!="function"||_[c]===x||Fu(a,c,x,_[c],i);h?(o||d&&(h.__html==d.__html||h.__html==a.innerHTML)||(a.innerHTML=h.__html),e.__k=[]):(d&&(a.textContent=""),(b=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&US.test(b))&&(i="http://www.w3.org/1999/xhtml"),Lg(u,f,e,t,n,i,r,s,r?r[0]:t.__k&&lr(t,0),o,l),r&&r.some(sr)),o&&b!="textarea"||(c="value",b=="progress"&&y==null?a.removeAttribute(c):y==null||y===a[c]&&(b!="progress"||y)||Fu(a,c,y,_[c],i),c="checked",p!=null&&p!=a[c]&&Fu(a,c,p,_[c],i))}else _===C||o&&a.data==C||(a.data=C);return a}function Lh(a,e,t,n){try{typeof a=="function"?e?e.__x=a(e)||1:n&&(n=n.__c||n.__e)&&(e=n.__x)&&(n.__x=null,typeof e=="function"?e():a(null)):a.current=e}catch(i){nt.__e(i,t)}}function wh(a,e,t){var n,i,r,s;if(nt.unmount&&nt.unmount(a),!(n=a.ref)||n.current&&n.current!=a.__e||Lh(n,null,e,a),n=a.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(o){nt.__e(o,e)}n.__P=n.__n=null}if(n=a.__k)for(s=0;s<n.length;s++)n[s]&&wh(n[s],e,typeof a.type!="function"||t&&!a.props.__P);t||((n=a.__c)&&(n=n.__z)&&(i=Bu(n,r=[]))&&(n==a.__e&&r.some(sr),sr(i),sr(n)),sr(a.__e)),a.__e=a.__c=a.__=null}function HS(a,e,t){return this.constructor(a,t)}function Ch(a,e){var t,n,i,r;nt.__&&nt.__(a,e),e.nodeType==9&&(e=e.documentElement),n=(t=a&&32&a.__u)?null:e.__k,e.__k=ro(yt,{children:[a]}),i=[],r=[],bh(e,e.__k,n||Nu,Nu,e.namespaceURI,n?null:e.firstChild?Sh.call(e.childNodes):null,i,n?n.__e:e.firstChild,t,r),Ig(i,e.__k,r),e.__k.props.children=null}function Ag(a){function e(t){var n,i;return this.getChildContext||(n=new Set,(i={})[e.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&n.forEach(function(s){s.__g|=4,xh(s)})},this.sub=function(r){n.add(r);var s=r.componentWillUnmount;r.componentWillUnmount=function(){n.delete(r),s&&s.call(r)}}),t.children}return e.__c="__cC"+Mg++,e.__=a,e.Provider=(e.Consumer=function(t,n){return t.children(n)}).contextType=e,e}nt={__e:function(a,e,t,n){for(var i,r,s;e=e.__;)if((i=e.__c)&&(e=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(r=i.constructor)&&r.getDerivedStateFromError)&&i.setState(r.getDerivedStateFromError(a)),i.componentDidCatch&&(i.componentDidCatch(a,n||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(o){a=o}}throw Ou=0,a}},yg=0,_h=function(a){return a!=null&&a.constructor===so},Qr.prototype.setState=function(a,e){var t=this.__s;t&&t!=this.state||(t=this.__s=or({},this.state)),typeof a=="function"&&(a=a(or({},t),this.props)),a&&(or(t,a),this.__v&&(e&&this.__k.push(e),xh(this)))},Qr.prototype.forceUpdate=function(a){this.__v&&(this.__g|=4,a&&this.__h.push(a),xh(this))},Qr.prototype.render=yt,Ai=[],Ou=0,vg=function(a,e){return a.__v.__b-e.__v.__b},Uu=Symbol(),Sg=/(PointerCapture)$|Capture$/i,yh=0,gh={},Mg=0;var VS=Symbol.for("pv"),GS=0;function S(a,e,t,n,i,r){e||(e={});var s,o,l=e;if("ref"in l&&typeof a!="function")for(o in l={},e)o=="ref"?s=e[o]:l[o]=e[o];var u={type:a,props:l,key:t,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:VS,__v:--GS,__i:-1,__u:0};return(i||r)&&(u.__source=i,u.__self=r),nt.vnode&&nt.vnode(u),u}function Tg(){return S("main",{class:"panel",children:"Use egocontrol compare to set futures side by side."})}var Bg,Ma,Eg,Ih=Object.is,Hu=0,Og=[],Vu=[],aa=nt,Pg=aa.__r,Rg=aa.diffed,Dg=aa.__c,kg=aa.unmount;function es(a){var e=Bg++;aa.__h&&aa.__h(Ma,e,Hu||a),Hu=0;var t=Ma.__H||(Ma.__H={__:[],__h:[]});return t.__[e]||(t.__[e]={})}function Ng(a){return Hu=1,WS(Gg,a)}function WS(a,e,t){var n,i=es(2);return i.t=a,i.__c||(i.__=[t?t(e):Gg(void 0,e),function(r){var s=(i.__N||i.__)[0],o=i.t(s,r);Ih(s,o)||(i.__N=[o,i.__[1]],i.__c.setState({}))}],i.__c=Ma,Ma.__f||(Ma.__f=!0,Ma.shouldComponentUpdate=(n=Ma.shouldComponentUpdate,function(r,s,o){var l=this.__H;if(!l)return!0;var u=!1,c=this.props!=r;if(l.__.some(function(d){d.__N&&(u=!0,Ih(d.__[0],d.__N[0])||(c=!0))}),n){var h=n.call(this,r,s,o);return u?h||c:h}return!u||c}))),i.__}function na(a,e){var t=es(3);!aa.__s&&Eh(t.__H,e)&&(t.__P=!0,t.__=a,t.u=e,Ma.__H.__h.push(t))}function Th(a,e){var t=es(4);!aa.__s&&Eh(t.__H,e)&&(t.__P=!1,t.__=a,t.u=e,Ma.__h.push(t))}function fa(a){return Hu=5,ur(function(){return{current:a}},[])}function ur(a,e){var t=es(7);return Eh(t.__H,e)&&(t.__=a(),t.__H=e),t.__}function zg(a){var e=Ma.context[a.__c],t=es(9);return t.c=a,e?(t.__==null&&(t.__=!0,e.sub(Ma)),e.props.value):a.__}function Hg(){for(var a=es(11),e=Ma.__v;!a.__;){var t=e.__c||e,n=t.__m||!e.__&&(t.__m=["P0",0]);n&&(a.__=n[0]+"-"+n[1]++),e=e.__}return a.__}function Vg(a){for(var e,t=[],n=function(){try{oo(e)}catch(i){a?aa.__e(i,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw i},t.push(e))}};e=Vu.shift();)n();Vu=t}function qS(){var a;do for(Vg(1);a=Og.shift();){var e=a.__H;if(a.__P&&e)try{e.__h.some(oo),e.__h.some(Ah),e.__h=[]}catch(t){e.__h=[],aa.__e(t,a.__v)}}while(Vu.length)}aa.__k=Vg,aa.__r=function(a){Pg&&Pg(a);var e=a.__c,t=e.__H;t&&(Ma==e?e.__h=[]:(t.__h.some(oo),t.__h.some(Ah)),t.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),Ma=e,Bg=0},aa.diffed=function(a){Rg&&Rg(a);var e=a.__c;e&&e.__H&&(e.__H.__h.length&&Ug(Og.push(e)),e.__H.__.some(function(t){t.u&&(t.__H=t.u)})),Ma=null},aa.__c=function(a,e){e.some(function(t){try{t.__h.some(oo),t.__h=t.__h.filter(function(n){return!n.__||Ah(n)})}catch(n){t.__h=[function(){throw n}]}}),Dg&&Dg(a,e)},aa.unmount=function(a){kg&&kg(a);var e,t,n=a.__c;n&&n.__H&&(n.__H.__.some(function(i){try{if(i.__P&&i.__c){if(t===void 0){for(t=a.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}i.__P=t,Ug(Vu.push(i))}else oo(i)}catch(r){e=r}}),n.__H=void 0,e&&aa.__e(e,n.__v))};var Fg=typeof requestAnimationFrame=="function";function XS(a){var e=function(){clearTimeout(t),Fg&&cancelAnimationFrame(n),setTimeout(a)},t=setTimeout(e,35),n=Fg&&requestAnimationFrame(e)}function Ug(a){a!=1&&Eg==aa.requestAnimationFrame||((Eg=aa.requestAnimationFrame)||XS)(qS)}function oo(a){var e=a.__c;typeof e=="function"&&(a.__c=void 0,e())}function Ah(a){a.__c=a.__()}function Eh(a,e){return!a||a.length!=e.length||e.some(function(t,n){return!Ih(t,a[n])})}function Gg(a,e){return typeof e=="function"?e(a):e}var YS=Symbol.for("preact-signals");function Xu(){if(si>1)si--;else{var a,e=!1;for((function(){var i=Wu;for(Wu=void 0;i!==void 0;){var r=i.S;if(r.v===i.v)for(var s=r.t;s!==void 0;s=s.x)s.i===i.i&&(s.i=r.i);i=i.o}})();uo!==void 0;){var t=uo;for(uo=void 0,Gu++;t!==void 0;){var n=t.u;if(t.u=void 0,t.f&=-3,!(8&t.f)&&qg(t))try{t.c()}catch(i){e||(a=i,e=!0)}t=n}}if(Gu=0,si--,e)throw a}}function ha(a){if(si>0)return a();Ph=++ZS,si++;try{return a()}finally{Xu()}}var lo,Ct=void 0;function cr(a){var e=Ct,t=lo;Ct=void 0,lo=void 0;try{return a()}finally{Ct=e,lo=t}}var uo=void 0,si=0,Gu=0,ZS=0,Ph=0,Wu=void 0,qu=0;function Wg(a){if(Ct!==void 0){var e=a.n;if(e===void 0||e.t!==Ct)return e={i:0,S:a,p:Ct.s,n:void 0,t:Ct,e:void 0,x:void 0,r:e},Ct.s!==void 0&&(Ct.s.n=e),Ct.s=e,a.n=e,32&Ct.f&&a.S(e),e;if(e.i===-1)return e.i=0,e.n!==void 0&&(e.n.p=e.p,e.p!==void 0&&(e.p.n=e.n),e.p=Ct.s,e.n=void 0,Ct.s.n=e,Ct.s=e),e}}function Kt(a,e){this.v=a,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=e?.watched,this.Z=e?.unwatched,this.name=e?.name}Kt.prototype.brand=YS;Kt.prototype.h=function(){return!0};Kt.prototype.S=function(a){var e=this,t=this.t;t!==a&&a.e===void 0&&(a.x=t,this.t=a,t!==void 0?t.e=a:cr(function(){var n;(n=e.W)==null||n.call(e)}))};Kt.prototype.U=function(a){var e=this;if(this.t!==void 0){var t=a.e,n=a.x;t!==void 0&&(t.x=n,a.e=void 0),n!==void 0&&(n.e=t,a.x=void 0),a===this.t&&(this.t=n,n===void 0&&cr(function(){var i;(i=e.Z)==null||i.call(e)}))}};Kt.prototype.subscribe=function(a){var e=this;return ia(function(){var t=e.value;cr(function(){return a(t)})},{name:"sub"})};Kt.prototype.valueOf=function(){return this.value};Kt.prototype.toString=function(){return this.value+""};Kt.prototype.toJSON=function(){return this.value};Kt.prototype.peek=function(){var a=this;return cr(function(){return a.value})};Object.defineProperty(Kt.prototype,"value",{get:function(){var a=Wg(this);return a!==void 0&&(a.i=this.i),this.v},set:function(a){if(a!==this.v){if(Gu>100)throw new Error("Cycle detected");(function(t){si!==0&&Gu===0&&t.l!==Ph&&(t.l=Ph,Wu={S:t,v:t.v,i:t.i,o:Wu})})(this),this.v=a,this.i++,qu++,si++;try{for(var e=this.t;e!==void 0;e=e.x)e.t.N()}finally{Xu()}}}});function Fe(a,e){return new Kt(a,e)}function qg(a){for(var e=a.s;e!==void 0;e=e.n)if(e.S.i!==e.i||!e.S.h()||e.S.i!==e.i)return!0;return!1}function Xg(a){for(var e=a.s;e!==void 0;e=e.n){var t=e.S.n;if(t!==void 0&&(e.r=t),e.S.n=e,e.i=-1,e.n===void 0){a.s=e;break}}}function Yg(a){for(var e=a.s,t=void 0;e!==void 0;){var n=e.p;e.i===-1?(e.S.U(e),n!==void 0&&(n.n=e.n),e.n!==void 0&&(e.n.p=n)):t=e,e.S.n=e.r,e.r!==void 0&&(e.r=void 0),e=n}a.s=t}function dr(a,e){Kt.call(this,void 0,e),this.x=a,this.s=void 0,this.g=qu-1,this.f=4}dr.prototype=new Kt;dr.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===qu))return!0;if(this.g=qu,this.f|=1,this.i>0&&!qg(this))return this.f&=-2,!0;var a=Ct;try{Xg(this),Ct=this;var e=this.x();(16&this.f||this.v!==e||this.i===0)&&(this.v=e,this.f&=-17,this.i++)}catch(t){this.v=t,this.f|=16,this.i++}return Ct=a,Yg(this),this.f&=-2,!0};dr.prototype.S=function(a){if(this.t===void 0){this.f|=36;for(var e=this.s;e!==void 0;e=e.n)e.S.S(e)}Kt.prototype.S.call(this,a)};dr.prototype.U=function(a){if(this.t!==void 0&&(Kt.prototype.U.call(this,a),this.t===void 0)){this.f&=-33;for(var e=this.s;e!==void 0;e=e.n)e.S.U(e)}};dr.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var a=this.t;a!==void 0;a=a.x)a.t.N()}};Object.defineProperty(dr.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var a=Wg(this);if(this.h(),a!==void 0&&(a.i=this.i),16&this.f)throw this.v;return this.v}});function rt(a,e){return new dr(a,e)}function Zg(a){var e=a.j;if(a.j=void 0,typeof e=="function"){si++;var t=Ct;Ct=void 0;try{e()}catch(n){throw a.x=void 0,a.f&=-2,a.f|=8,Rh(a),n}finally{Ct=t,Xu()}}}function Rh(a){for(var e=a.s;e!==void 0;e=e.n)e.S.U(e);a.s=void 0,Zg(a)}function KS(a){if(Ct!==this)throw new Error("Out-of-order effect");Yg(this),Ct=a,this.f&=-2;try{8&this.f&&Rh(this)}finally{Xu()}}function ts(a,e){this.x=a,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=e?.name,lo&&lo.push(this)}ts.prototype.c=function(){var a=this.S();try{if(8&this.f||this.x===void 0)return;var e=this.x();typeof e=="function"&&(this.j=e)}finally{a()}};ts.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,Zg(this),Xg(this),si++;var a=Ct;return Ct=this,KS.bind(this,a)};ts.prototype.N=function(){2&this.f||(this.f|=2,this.u=uo,uo=this)};ts.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||Rh(this)};ts.prototype.dispose=function(){this.d()};function ia(a,e){var t=new ts(a,e);try{t.c()}catch(i){throw t.d(),i}var n=t.d.bind(t);return n[Symbol.dispose]=n,n}var Dh,fo,Yu,jS=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__,Kg=[],Jg=[];ia(function(){Dh=this.N})();function fr(a,e){nt[a]=e.bind(null,nt[a]||function(){})}function co(a){if(Yu){var e=Yu;Yu=void 0,e()}Yu=a&&a.S()}function jg(a){var e=this,t=a.data,n=bn(t);n.name="ReactiveDom",n.value=t;var i=ur(function(){for(var o=e,l=e.__v;l=l.__;)if(l.__c){l.__c.__$f|=4;break}var u=rt(function(){var f=n.value.value;return f===0?0:f===!0?"":f||""}),c=rt(function(){return!Array.isArray(u.value)&&!_h(u.value)}),h=ia(function(){if(this.N=$g,c.value){var f=u.value;o.__v&&o.__v.__e&&o.__v.__e.nodeType===3&&(o.__v.__e.data=f)}}),d=e.__$u.d;return e.__$u.d=function(){h(),d.call(this)},[c,u]},[]),r=i[0],s=i[1];return r.value?s.peek():s.value}jg.displayName="ReactiveTextNode";Object.defineProperties(Kt.prototype,{constructor:{configurable:!0,value:Ti(yt,null).constructor},type:{configurable:!0,value:jg},props:{configurable:!0,get:function(){var a=this;return{data:{get value(){return a.value}}}}},__b:{configurable:!0,value:1}});fr("__b",function(a,e){if(co(),fo=void 0,typeof e.type=="string"){var t,n=e.props;for(var i in n)if(i!=="children"){var r=n[i];r instanceof Kt&&(t||(e.__np=t={}),t[i]=r,n[i]=r.peek())}}a(e)});fr("__r",function(a,e){if(a(e),e.type!==yt){co();var t,n=e.__c;n&&(n.__$f&=-2,(t=n.__$u)===void 0&&(n.__$u=t=(function(i,r){var s;return ia(function(){s=this},{name:r}),s.c=i,s})((function(i){return function(){var r;jS&&((r=this.y)==null||r.call(this)),i.__$f|=1,i.setState({})}})(n),typeof e.type=="function"?e.type.displayName||e.type.name:""))),fo=n,co(t)}});fr("__e",function(a,e,t,n){co(),fo=void 0,a(e,t,n)});fr("diffed",function(a,e){co(),fo=void 0;var t;if(typeof e.type=="string"&&(t=e.__e)){var n=e.__np,i=e.props,r=t.U;if(r)for(var s in r){var o=r[s];o===void 0||n&&s in n||(o.d(),r[s]=void 0)}if(n){r||(r={},t.U=r);for(var l in n){var u=r[l],c=n[l];u===void 0?(u=$S(t,l,c,i),r[l]=u):u.o(c,i)}}}a(e)});function $S(a,e,t,n){var i=e in a&&a.ownerSVGElement===void 0,r=Fe(t);return{o:function(s,o){r.value=s,n=o},d:ia(function(){this.N=$g;var s=r.value.value;n[e]!==s&&(n[e]=s,i?a[e]=s:s!=null&&(s!==!1||e[4]==="-")?a.setAttribute(e,s):a.removeAttribute(e))})}}fr("unmount",function(a,e){if(typeof e.type=="string"){var t=e.__e;if(t){var n=t.U;if(n){t.U=void 0;for(var i in n){var r=n[i];r&&r.d()}}}var s=e.__np;if(s){var o=e.props;for(var l in s)o[l]=s[l]}e.__np=void 0}else{var u=e.__c;if(u){u.__$f|=8;var c=u.__$u;c&&(u.__$u=void 0,c.d());var h=u.__$m;if(h){u.__$m=void 0;for(var d;d=h.pop();)d[Symbol.dispose]&&d[Symbol.dispose]()}}}a(e)});fr("__k",function(a){return cr(a)});fr("__h",function(a,e,t,n){n<3&&(e.__$f|=2),a(e,t,n)});Qr.prototype.shouldComponentUpdate=function(a,e){if(this.__R)return!0;var t=this.__$u,n=t&&t.s!==void 0;for(var i in e)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var r=2&this.__$f;if(!(n||r||4&this.__$f)||1&this.__$f)return!0}else if(!(n||4&this.__$f)||3&this.__$f)return!0;for(var s in a)if(s!=="__source"&&a[s]!==this.props[s])return!0;for(var o in this.props)if(!(o in a))return!0;return!1};function bn(a,e){return ur(function(){return Fe(a,e)},[])}var QS=typeof requestAnimationFrame>"u"?setTimeout:function(a){var e=function(){clearTimeout(t),cancelAnimationFrame(n),a()},t=setTimeout(e,35),n=requestAnimationFrame(e)},eM=function(a){queueMicrotask(function(){queueMicrotask(a)})};function tM(){ha(function(){for(var a;a=Kg.shift();)Dh.call(a)})}function aM(){Kg.push(this)===1&&(nt.requestAnimationFrame||QS)(tM)}function nM(){ha(function(){for(var a;a=Jg.shift();)Dh.call(a)})}function $g(){Jg.push(this)===1&&(nt.requestAnimationFrame||eM)(nM)}function Zu(a,e){var t=fa(a);t.current=a;var n=fo;na(function(){return ia(function(){if(this.N=aM,!(n&&8&n.__$f))return t.current()},e)},[])}function hr(a){return new Promise((e,t)=>{a.oncomplete=a.onsuccess=()=>e(a.result),a.onabort=a.onerror=()=>t(a.error)})}function ho(a,e){let t,n=()=>{if(t)return t;let i=indexedDB.open(a);return i.onupgradeneeded=()=>i.result.createObjectStore(e),t=hr(i),t.then(r=>{r.onclose=()=>t=void 0},()=>{t=void 0}),t};return(i,r)=>n().then(s=>r(s.transaction(e,i).objectStore(e)))}var kh;function Ku(){return kh||(kh=ho("keyval-store","keyval")),kh}function Ju(a,e=Ku()){return e("readonly",t=>hr(t.get(a)))}function ju(a,e,t=Ku()){return t("readwrite",n=>(n.put(e,a),hr(n.transaction)))}function Qg(a,e=Ku()){return e("readwrite",t=>(t.delete(a),hr(t.transaction)))}function iM(a,e){return a.openCursor().onsuccess=function(){this.result&&(e(this.result),this.result.continue())},hr(a.transaction)}function ex(a=Ku()){return a("readonly",e=>{if(e.getAll&&e.getAllKeys)return Promise.all([hr(e.getAllKeys()),hr(e.getAll())]).then(([n,i])=>n.map((r,s)=>[r,i[s]]));let t=[];return iM(e,n=>t.push([n.key,n.value])).then(()=>t)})}var Se;async function tx(){Se=await pt("catalog",null)}var on=Fe(null);function oi(a){on.value={text:a,kind:"problem"}}function po(a){on.value={text:a,kind:"note"}}async function Jt(a,e){let t=e?{text:e,kind:"busy"}:null;t&&(on.value=t);try{await a()}catch(n){oi(n instanceof Error?n.message:String(n))}t&&on.value===t&&(on.value=null)}function mo(){return crypto.getRandomValues(new Uint8Array(16)).toHex()}var Fh=localStorage.getItem("egocontrol-visitor")??mo();localStorage.setItem("egocontrol-visitor",Fh);var Ei=class extends Error{message="The server cannot be reached. Your work is safe in this browser."};async function go(a,e,t){let n=e instanceof Blob,i=await fetch(`studio/${a}`,{method:"POST",headers:{visitor:Fh,"content-type":n?"application/octet-stream":"application/json"},body:n?e:JSON.stringify(e),signal:t}).catch(r=>{throw t?.aborted?r:new Ei});if(i.ok||xo(i))return i;throw i.status>500&&i.status<505?new Ei:new Error(await i.text())}function xo(a){return a.headers.get("content-type")==="application/json"}var rM=24*3600*1e3,$u=ho("egocontrol-files","files"),Uh=new Map,ax=new Map;function Bh(a){let e=Oh(a);return rx(e,a),e}function Oh(a){if(a.size>Se.max_upload_bytes)throw new Error(`${a.name} is larger than the limit of ${Se.max_upload_bytes/2**30} GiB`);let e={id:mo(),name:a.name.slice(-200)};return Uh.set(e.id,a),e}async function Qu(a){for(let e of zh(a))await rx(e,await Nh(e))}async function nx(a){let e=await(await go(`upload?${new URLSearchParams({...a})}`,await Nh(a))).json();if(e.error)throw new Error(e.error)}async function _o(a){let e=ax.get(a.id)??URL.createObjectURL(await Nh(a));return ax.set(a.id,e),e}async function as(a,e=a.name){Object.assign(document.createElement("a"),{href:await _o(a),download:e}).click()}async function ix(a){let e=new Set(zh(a).map(t=>t.id));for(let[t,{since:n}]of await ex($u))!e.has(t)&&Date.now()-n>rM&&await Qg(t,$u)}async function Nh(a){let e=Uh.get(a.id)??(await Ju(a.id,$u))?.blob??await sM(a);return Uh.set(a.id,e),e}async function sM(a){let e=await go("download",a);if(xo(e))throw new Error((await e.json()).error);return e.blob()}function rx(a,e){return ju(a.id,{blob:e,since:Date.now()},$u).catch(()=>oi(`This browser has no room to keep ${a.name}. Save the project before you close the page.`))}function zh(a){return typeof a!="object"||a===null?[]:"id"in a&&"name"in a?[a]:Object.values(a).flatMap(zh)}async function pt(a,e){for await(let t of Hh(a,e))return t;throw new Ei}async function*Hh(a,e,t){let n=new Set;e:for(;;){for await(let i of oM(await go(a,e,t))){if(!lM(i)){yield i;continue}if(!i.missing||n.has(i.missing.id))throw new Error(i.error);n.add(i.missing.id),await nx(i.missing);continue e}return}}async function*oM(a){if(xo(a)||!a.body)return yield await a.json();let e=a.body.pipeThrough(new TextDecoderStream).getReader(),t="";for(let n=await e.read();!n.done;n=await e.read()){let i=(t+n.value).split(`

`);t=i.pop()??"";for(let r of i)yield JSON.parse(r.slice(6))}}function lM(a){return"error"in a}var Hi={LEFT:0,MIDDLE:1,RIGHT:2,ROTATE:0,DOLLY:1,PAN:2},Vi={ROTATE:0,PAN:1,DOLLY_PAN:2,DOLLY_ROTATE:3},Xx=0,bp=1,Yx=2;var al=1,Zx=2,Ds=3,Gi=0,Ua=1,fn=2,Sr=0,ks=1,Lp=2,wp=3,Cp=4,dd=5;var Mr=100,Kx=101,Jx=102,jx=103,$x=104,Qx=200,fd=201,e0=202,t0=203,Ip=204,Ap=205,a0=206,n0=207,i0=208,r0=209,s0=210,o0=211,l0=212,u0=213,c0=214,Rc=0,Dc=1,kc=2,vs=3,Fc=4,Uc=5,Bc=6,Oc=7,hd=0,d0=1,f0=2,Xn=0,Tp=1,Ep=2,Pp=3,Rp=4,Dp=5,kp=6,Fp=7,pp="attached",h0="detached",Up=300,yi=301,Wi=302,nl=303,il=304,Nc=1e3,Gn=1001,zc=1002,Et=1003,pd=1004;var Bp=1005;var Ra=1006,p0=1007;var br=1008;var Ga=1009,Op=1010,Np=1011,Fs=1012,md=1013,Pn=1014,$a=1015,Rn=1016,gd=1017,xd=1018,Lr=1020,zp=35902,Hp=35899,Vp=1021,Gp=1022,hn=1023,qn=1026,Yn=1027,Wp=1028,_d=1029,qi=1030,yd=1031;var vd=1033,rl=33776,sl=33777,ol=33778,ll=33779,Sd=35840,Md=35841,bd=35842,Ld=35843,wd=36196,Cd=37492,Id=37496,Ad=37488,Td=37489,ul=37490,Ed=37491,Pd=37808,Rd=37809,Dd=37810,kd=37811,Fd=37812,Ud=37813,Bd=37814,Od=37815,Nd=37816,zd=37817,Hd=37818,Vd=37819,Gd=37820,Wd=37821,qd=36492,Xd=36494,Yd=36495,Zd=36283,Kd=36284,cl=36285,Jd=36286;var Ao=2300,Hc=2301,Tc=2302,mp=2303,gp=2400,xp=2401,_p=2402;var m0=3200;var jd=0,g0=1,vi="",pa="srgb",To="srgb-linear",Eo="linear",dt="srgb";var Ec=7680;var x0=519,_0=512,y0=513,v0=514,qp=515,S0=516,M0=517,Xp=518,Yp=519,Zp=35044;var Kp="300 es",un=2e3,Ss=2001;function uM(a){for(let e=a.length-1;e>=0;--e)if(a[e]>=65535)return!0;return!1}var cM={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(cM.Float16Array=Float16Array);function dM(a){return ArrayBuffer.isView(a)&&!(a instanceof DataView)}function Ms(a){return document.createElementNS("http://www.w3.org/1999/xhtml",a)}function b0(){let a=Ms("canvas");return a.style.display="block",a}var sx={},bs=null;function Po(...a){let e="THREE."+a.shift();bs?bs("log",e,...a):console.log(e,...a)}function L0(a){let e=a[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=a[1];t&&t.isStackTrace?a[0]+=" "+t.getLocation():a[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return a}function Pe(...a){a=L0(a);let e="THREE."+a.shift();if(bs)bs("warn",e,...a);else{let t=a[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...a)}}function Ue(...a){a=L0(a);let e="THREE."+a.shift();if(bs)bs("error",e,...a);else{let t=a[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...a)}}function Wn(...a){let e=a.join(" ");e in sx||(sx[e]=!0,Pe(...a))}function w0(a,e,t){return new Promise(function(n,i){function r(){switch(a.clientWaitSync(e,a.SYNC_FLUSH_COMMANDS_BIT,0)){case a.WAIT_FAILED:i();break;case a.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:n()}}setTimeout(r,t)})}var C0={[Rc]:Rc,[kc]:Bc,[Fc]:Fc,[vs]:Uc,[Dc]:Dc,[Bc]:kc,[Oc]:Oc,[Uc]:vs},Tn=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let i=n[e];if(i!==void 0){let r=i.indexOf(t);r!==-1&&i.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let i=n.slice(0);for(let r=0,s=i.length;r<s;r++)i[r].call(this,e);e.target=null}}},ba=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],ox=1234567,Co=Math.PI/180,Ls=180/Math.PI;function Si(){let a=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(ba[a&255]+ba[a>>8&255]+ba[a>>16&255]+ba[a>>24&255]+"-"+ba[e&255]+ba[e>>8&255]+"-"+ba[e>>16&15|64]+ba[e>>24&255]+"-"+ba[t&63|128]+ba[t>>8&255]+"-"+ba[t>>16&255]+ba[t>>24&255]+ba[n&255]+ba[n>>8&255]+ba[n>>16&255]+ba[n>>24&255]).toLowerCase()}function Ge(a,e,t){return Math.max(e,Math.min(t,a))}function Jp(a,e){return(a%e+e)%e}function fM(a,e,t,n,i){return n+(a-e)*(i-n)/(t-e)}function hM(a,e,t){return a!==e?(t-a)/(e-a):0}function Io(a,e,t){return(1-t)*a+t*e}function pM(a,e,t,n){return Io(a,e,1-Math.exp(-t*n))}function mM(a,e=1){return e-Math.abs(Jp(a,e*2)-e)}function gM(a,e,t){return a<=e?0:a>=t?1:(a=(a-e)/(t-e),a*a*(3-2*a))}function xM(a,e,t){return a<=e?0:a>=t?1:(a=(a-e)/(t-e),a*a*a*(a*(a*6-15)+10))}function _M(a,e){return a+Math.floor(Math.random()*(e-a+1))}function yM(a,e){return a+Math.random()*(e-a)}function vM(a){return a*(.5-Math.random())}function SM(a){a!==void 0&&(ox=a);let e=ox+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function MM(a){return a*Co}function bM(a){return a*Ls}function LM(a){return a>0&&Number.isInteger(a)&&2**Math.round(Math.log2(a))===a}function wM(a){return Math.pow(2,Math.ceil(Math.log2(a)))}function dl(a){return Math.pow(2,Math.floor(Math.log2(a)))}function CM(a,e,t,n,i){let r=Math.cos,s=Math.sin,o=r(t/2),l=s(t/2),u=r((e+n)/2),c=s((e+n)/2),h=r((e-n)/2),d=s((e-n)/2),f=r((n-e)/2),x=s((n-e)/2);switch(i){case"XYX":a.set(o*c,l*h,l*d,o*u);break;case"YZY":a.set(l*d,o*c,l*h,o*u);break;case"ZXZ":a.set(l*h,l*d,o*c,o*u);break;case"XZX":a.set(o*c,l*x,l*f,o*u);break;case"YXY":a.set(l*f,o*c,l*x,o*u);break;case"ZYZ":a.set(l*x,l*f,o*c,o*u);break;default:Pe("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+i)}}function $d(a){switch(a.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function jp(a,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return a;let t=$d(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(a/t,-1)}function $p(a,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return a;let t=$d(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(a*t)}var sa={DEG2RAD:Co,RAD2DEG:Ls,generateUUID:Si,clamp:Ge,euclideanModulo:Jp,mapLinear:fM,inverseLerp:hM,lerp:Io,damp:pM,pingpong:mM,smoothstep:gM,smootherstep:xM,randInt:_M,randFloat:yM,randFloatSpread:vM,seededRandom:SM,degToRad:MM,radToDeg:bM,isPowerOfTwo:LM,ceilPowerOfTwo:wM,floorPowerOfTwo:dl,setQuaternionFromProperEuler:CM,normalize:$p,denormalize:jp},Le=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,i=e.elements;return this.x=i[0]*t+i[3]*n+i[6],this.y=i[1]*t+i[4]*n+i[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Ge(this.x,e,t),this.y=Ge(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ge(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Ge(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),i=Math.sin(t),r=this.x-e.x,s=this.y-e.y;return this.x=r*n-s*i+e.x,this.y=r*i+s*n+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Xe=class{constructor(e=0,t=0,n=0,i=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=i}static slerpFlat(e,t,n,i,r,s,o){let l=n[i+0],u=n[i+1],c=n[i+2],h=n[i+3],d=r[s+0],f=r[s+1],x=r[s+2],y=r[s+3];if(h!==y||l!==d||u!==f||c!==x){let p=l*d+u*f+c*x+h*y;p<0&&(d=-d,f=-f,x=-x,y=-y,p=-p);let m=1-o;if(p<.9995){let _=Math.acos(p),C=Math.sin(_);m=Math.sin(m*_)/C,o=Math.sin(o*_)/C,l=l*m+d*o,u=u*m+f*o,c=c*m+x*o,h=h*m+y*o}else{l=l*m+d*o,u=u*m+f*o,c=c*m+x*o,h=h*m+y*o;let _=1/Math.sqrt(l*l+u*u+c*c+h*h);l*=_,u*=_,c*=_,h*=_}}e[t]=l,e[t+1]=u,e[t+2]=c,e[t+3]=h}static multiplyQuaternionsFlat(e,t,n,i,r,s){let o=n[i],l=n[i+1],u=n[i+2],c=n[i+3],h=r[s],d=r[s+1],f=r[s+2],x=r[s+3];return e[t]=o*x+c*h+l*f-u*d,e[t+1]=l*x+c*d+u*h-o*f,e[t+2]=u*x+c*f+o*d-l*h,e[t+3]=c*x-o*h-l*d-u*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,i){return this._x=e,this._y=t,this._z=n,this._w=i,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,i=e._y,r=e._z,s=e._order,o=Math.cos,l=Math.sin,u=o(n/2),c=o(i/2),h=o(r/2),d=l(n/2),f=l(i/2),x=l(r/2);switch(s){case"XYZ":this._x=d*c*h+u*f*x,this._y=u*f*h-d*c*x,this._z=u*c*x+d*f*h,this._w=u*c*h-d*f*x;break;case"YXZ":this._x=d*c*h+u*f*x,this._y=u*f*h-d*c*x,this._z=u*c*x-d*f*h,this._w=u*c*h+d*f*x;break;case"ZXY":this._x=d*c*h-u*f*x,this._y=u*f*h+d*c*x,this._z=u*c*x+d*f*h,this._w=u*c*h-d*f*x;break;case"ZYX":this._x=d*c*h-u*f*x,this._y=u*f*h+d*c*x,this._z=u*c*x-d*f*h,this._w=u*c*h+d*f*x;break;case"YZX":this._x=d*c*h+u*f*x,this._y=u*f*h+d*c*x,this._z=u*c*x-d*f*h,this._w=u*c*h-d*f*x;break;case"XZY":this._x=d*c*h-u*f*x,this._y=u*f*h-d*c*x,this._z=u*c*x+d*f*h,this._w=u*c*h+d*f*x;break;default:Pe("Quaternion: .setFromEuler() encountered an unknown order: "+s)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,i=Math.sin(n);return this._x=e.x*i,this._y=e.y*i,this._z=e.z*i,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],i=t[4],r=t[8],s=t[1],o=t[5],l=t[9],u=t[2],c=t[6],h=t[10],d=n+o+h;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(c-l)*f,this._y=(r-u)*f,this._z=(s-i)*f}else if(n>o&&n>h){let f=2*Math.sqrt(1+n-o-h);this._w=(c-l)/f,this._x=.25*f,this._y=(i+s)/f,this._z=(r+u)/f}else if(o>h){let f=2*Math.sqrt(1+o-n-h);this._w=(r-u)/f,this._x=(i+s)/f,this._y=.25*f,this._z=(l+c)/f}else{let f=2*Math.sqrt(1+h-n-o);this._w=(s-i)/f,this._x=(r+u)/f,this._y=(l+c)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(Ge(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let i=Math.min(1,t/n);return this.slerp(e,i),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,i=e._y,r=e._z,s=e._w,o=t._x,l=t._y,u=t._z,c=t._w;return this._x=n*c+s*o+i*u-r*l,this._y=i*c+s*l+r*o-n*u,this._z=r*c+s*u+n*l-i*o,this._w=s*c-n*o-i*l-r*u,this._onChangeCallback(),this}slerp(e,t){let n=e._x,i=e._y,r=e._z,s=e._w,o=this.dot(e);o<0&&(n=-n,i=-i,r=-r,s=-s,o=-o);let l=1-t;if(o<.9995){let u=Math.acos(o),c=Math.sin(u);l=Math.sin(l*u)/c,t=Math.sin(t*u)/c,this._x=this._x*l+n*t,this._y=this._y*l+i*t,this._z=this._z*l+r*t,this._w=this._w*l+s*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+i*t,this._z=this._z*l+r*t,this._w=this._w*l+s*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),i=Math.sqrt(1-n),r=Math.sqrt(n);return this.set(i*Math.sin(e),i*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},A=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(lx.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(lx.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,i=this.z,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6]*i,this.y=r[1]*t+r[4]*n+r[7]*i,this.z=r[2]*t+r[5]*n+r[8]*i,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,n=this.y,i=this.z,r=e.elements,s=1/(r[3]*t+r[7]*n+r[11]*i+r[15]);return this.x=(r[0]*t+r[4]*n+r[8]*i+r[12])*s,this.y=(r[1]*t+r[5]*n+r[9]*i+r[13])*s,this.z=(r[2]*t+r[6]*n+r[10]*i+r[14])*s,this}applyQuaternion(e){let t=this.x,n=this.y,i=this.z,r=e.x,s=e.y,o=e.z,l=e.w,u=2*(s*i-o*n),c=2*(o*t-r*i),h=2*(r*n-s*t);return this.x=t+l*u+s*h-o*c,this.y=n+l*c+o*u-r*h,this.z=i+l*h+r*c-s*u,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,i=this.z,r=e.elements;return this.x=r[0]*t+r[4]*n+r[8]*i,this.y=r[1]*t+r[5]*n+r[9]*i,this.z=r[2]*t+r[6]*n+r[10]*i,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this.z=Ge(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Ge(this.x,e,t),this.y=Ge(this.y,e,t),this.z=Ge(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ge(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let n=e.x,i=e.y,r=e.z,s=t.x,o=t.y,l=t.z;return this.x=i*l-r*o,this.y=r*s-n*l,this.z=n*o-i*s,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return Vh.copy(this).projectOnVector(e),this.sub(Vh)}reflect(e){return this.sub(Vh.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Ge(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,i=this.z-e.z;return t*t+n*n+i*i}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){let i=Math.sin(t)*e;return this.x=i*Math.sin(n),this.y=Math.cos(t)*e,this.z=i*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),n=this.setFromMatrixColumn(e,1).length(),i=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=i,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},Vh=new A,lx=new Xe,He=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,i,r,s,o,l,u){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,i,r,s,o,l,u)}set(e,t,n,i,r,s,o,l,u){let c=this.elements;return c[0]=e,c[1]=i,c[2]=o,c[3]=t,c[4]=r,c[5]=l,c[6]=n,c[7]=s,c[8]=u,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,i=t.elements,r=this.elements,s=n[0],o=n[3],l=n[6],u=n[1],c=n[4],h=n[7],d=n[2],f=n[5],x=n[8],y=i[0],p=i[3],m=i[6],_=i[1],C=i[4],b=i[7],T=i[2],w=i[5],g=i[8];return r[0]=s*y+o*_+l*T,r[3]=s*p+o*C+l*w,r[6]=s*m+o*b+l*g,r[1]=u*y+c*_+h*T,r[4]=u*p+c*C+h*w,r[7]=u*m+c*b+h*g,r[2]=d*y+f*_+x*T,r[5]=d*p+f*C+x*w,r[8]=d*m+f*b+x*g,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8];return t*s*c-t*o*u-n*r*c+n*o*l+i*r*u-i*s*l}invert(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8],h=c*s-o*u,d=o*l-c*r,f=u*r-s*l,x=t*h+n*d+i*f;if(x===0)return this.set(0,0,0,0,0,0,0,0,0);let y=1/x;return e[0]=h*y,e[1]=(i*u-c*n)*y,e[2]=(o*n-i*s)*y,e[3]=d*y,e[4]=(c*t-i*l)*y,e[5]=(i*r-o*t)*y,e[6]=f*y,e[7]=(n*l-u*t)*y,e[8]=(s*t-n*r)*y,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,i,r,s,o){let l=Math.cos(r),u=Math.sin(r);return this.set(n*l,n*u,-n*(l*s+u*o)+s+e,-i*u,i*l,-i*(-u*s+l*o)+o+t,0,0,1),this}scale(e,t){return Wn("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(Gh.makeScale(e,t)),this}rotate(e){return Wn("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(Gh.makeRotation(-e)),this}translate(e,t){return Wn("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(Gh.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let i=0;i<9;i++)if(t[i]!==n[i])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},Gh=new He,ux=new He().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),cx=new He().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function IM(){let a={enabled:!0,workingColorSpace:To,spaces:{},convert:function(i,r,s){return this.enabled===!1||r===s||!r||!s||(this.spaces[r].transfer===dt&&(i.r=hi(i.r),i.g=hi(i.g),i.b=hi(i.b)),this.spaces[r].primaries!==this.spaces[s].primaries&&(i.applyMatrix3(this.spaces[r].toXYZ),i.applyMatrix3(this.spaces[s].fromXYZ)),this.spaces[s].transfer===dt&&(i.r=ys(i.r),i.g=ys(i.g),i.b=ys(i.b))),i},workingToColorSpace:function(i,r){return this.convert(i,this.workingColorSpace,r)},colorSpaceToWorking:function(i,r){return this.convert(i,r,this.workingColorSpace)},getPrimaries:function(i){return this.spaces[i].primaries},getTransfer:function(i){return i===vi?Eo:this.spaces[i].transfer},getToneMappingMode:function(i){return this.spaces[i].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(i,r=this.workingColorSpace){return i.fromArray(this.spaces[r].luminanceCoefficients)},define:function(i){Object.assign(this.spaces,i)},_getMatrix:function(i,r,s){return i.copy(this.spaces[s].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(i){return this.spaces[i].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(i=this.workingColorSpace){return this.spaces[i].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return a.define({[To]:{primaries:e,whitePoint:n,transfer:Eo,toXYZ:ux,fromXYZ:cx,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:pa},outputColorSpaceConfig:{drawingBufferColorSpace:pa}},[pa]:{primaries:e,whitePoint:n,transfer:dt,toXYZ:ux,fromXYZ:cx,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:pa}}}),a}var it=IM();function hi(a){return a<.04045?a*.0773993808:Math.pow(a*.9478672986+.0521327014,2.4)}function ys(a){return a<.0031308?a*12.92:1.055*Math.pow(a,.41666)-.055}var ns,Vc=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof HTMLCanvasElement)n=e;else{ns===void 0&&(ns=Ms("canvas")),ns.width=e.width,ns.height=e.height;let i=ns.getContext("2d");e instanceof ImageData?i.putImageData(e,0,0):i.drawImage(e,0,0,e.width,e.height),n=ns}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=Ms("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let i=n.getImageData(0,0,e.width,e.height),r=i.data;for(let s=0;s<r.length;s++)r[s]=hi(r[s]/255)*255;return n.putImageData(i,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.floor(hi(t[n]/255)*255):t[n]=hi(t[n]);return{data:t,width:e.width,height:e.height}}else return Pe("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},AM=0,ws=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:AM++}),this.uuid=Si(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},i=this.data;if(i!==null){let r;if(Array.isArray(i)){r=[];for(let s=0,o=i.length;s<o;s++)i[s].isDataTexture?r.push(Wh(i[s].image)):r.push(Wh(i[s]))}else r=Wh(i);n.url=r}return t||(e.images[this.uuid]=n),n}};function Wh(a){return typeof HTMLImageElement<"u"&&a instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&a instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&a instanceof ImageBitmap?Vc.getDataURL(a):a.data?{data:Array.from(a.data),width:a.width,height:a.height,type:a.data.constructor.name}:(Pe("Texture: Unable to serialize Texture."),{})}var TM=0,qh=new A,Da=class a extends Tn{constructor(e=a.DEFAULT_IMAGE,t=a.DEFAULT_MAPPING,n=Gn,i=Gn,r=Ra,s=br,o=hn,l=Ga,u=a.DEFAULT_ANISOTROPY,c=vi){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:TM++}),this.uuid=Si(),this.name="",this.source=new ws(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=i,this.magFilter=r,this.minFilter=s,this.anisotropy=u,this.format=o,this.internalFormat=null,this.type=l,this.offset=new Le(0,0),this.repeat=new Le(1,1),this.center=new Le(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new He,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=c,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(qh).x}get height(){return this.source.getSize(qh).y}get depth(){return this.source.getSize(qh).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){Pe(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let i=this[t];if(i===void 0){Pe(`Texture.setValues(): property '${t}' does not exist.`);continue}i&&n&&i.isVector2&&n.isVector2||i&&n&&i.isVector3&&n.isVector3||i&&n&&i.isMatrix3&&n.isMatrix3?i.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==Up)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case Nc:e.x=e.x-Math.floor(e.x);break;case Gn:e.x=e.x<0?0:1;break;case zc:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case Nc:e.y=e.y-Math.floor(e.y);break;case Gn:e.y=e.y<0?0:1;break;case zc:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};Da.DEFAULT_IMAGE=null;Da.DEFAULT_MAPPING=Up;Da.DEFAULT_ANISOTROPY=1;var De=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,i=1){this.x=e,this.y=t,this.z=n,this.w=i}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,i){return this.x=e,this.y=t,this.z=n,this.w=i,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,n=this.y,i=this.z,r=this.w,s=e.elements;return this.x=s[0]*t+s[4]*n+s[8]*i+s[12]*r,this.y=s[1]*t+s[5]*n+s[9]*i+s[13]*r,this.z=s[2]*t+s[6]*n+s[10]*i+s[14]*r,this.w=s[3]*t+s[7]*n+s[11]*i+s[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Ge(e.w,-1,1);this.w=2*Math.acos(t);let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,i,r,l=e.elements,u=l[0],c=l[4],h=l[8],d=l[1],f=l[5],x=l[9],y=l[2],p=l[6],m=l[10];if(Math.abs(c-d)<.01&&Math.abs(h-y)<.01&&Math.abs(x-p)<.01){if(Math.abs(c+d)<.1&&Math.abs(h+y)<.1&&Math.abs(x+p)<.1&&Math.abs(u+f+m-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let C=(u+1)/2,b=(f+1)/2,T=(m+1)/2,w=(c+d)/4,g=(h+y)/4,L=(x+p)/4;return C>b&&C>T?C<.01?(n=0,i=.707106781,r=.707106781):(n=Math.sqrt(C),i=w/n,r=g/n):b>T?b<.01?(n=.707106781,i=0,r=.707106781):(i=Math.sqrt(b),n=w/i,r=L/i):T<.01?(n=.707106781,i=.707106781,r=0):(r=Math.sqrt(T),n=g/r,i=L/r),this.set(n,i,r,t),this}let _=Math.sqrt((p-x)*(p-x)+(h-y)*(h-y)+(d-c)*(d-c));return Math.abs(_)<.001&&(_=1),this.x=(p-x)/_,this.y=(h-y)/_,this.z=(d-c)/_,this.w=Math.acos((u+f+m-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this.z=Ge(this.z,e.z,t.z),this.w=Ge(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Ge(this.x,e,t),this.y=Ge(this.y,e,t),this.z=Ge(this.z,e,t),this.w=Ge(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ge(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},Gc=class extends Tn{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:Ra,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new De(0,0,e,t),this.scissorTest=!1,this.viewport=new De(0,0,e,t),this.textures=[];let i=n.count;for(let r=0;r<i;r++)this.textures[r]=new Da({width:e,height:t,depth:n.depth}),this.textures[r].isRenderTargetTexture=!0,this.textures[r].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:Ra,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let r=0,s=this.textures.length;r<s;r++){let o=this.textures[r],l=o.images?o.images[0]:o.image;l.width=e,l.height=t,l.depth=n,o.isData3DTexture!==!0&&(o.isArrayTexture=l.depth>1)}let i=this._depthTexture;this.textures.length===0&&i!==null&&i.renderTarget===this&&(i.image.width=e,i.image.height=t,i.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let i=Object.assign({},e.textures[t].image);this.textures[t].source=new ws(i)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},ka=class extends Gc{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},Ro=class extends Da{constructor(e=null,t=1,n=1,i=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:i},this.magFilter=Et,this.minFilter=Et,this.wrapR=Gn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var Wc=class extends Da{constructor(e=null,t=1,n=1,i=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:i},this.magFilter=Et,this.minFilter=Et,this.wrapR=Gn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var Re=class a{static{this.prototype.isMatrix4=!0}constructor(e,t,n,i,r,s,o,l,u,c,h,d,f,x,y,p){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,i,r,s,o,l,u,c,h,d,f,x,y,p)}set(e,t,n,i,r,s,o,l,u,c,h,d,f,x,y,p){let m=this.elements;return m[0]=e,m[4]=t,m[8]=n,m[12]=i,m[1]=r,m[5]=s,m[9]=o,m[13]=l,m[2]=u,m[6]=c,m[10]=h,m[14]=d,m[3]=f,m[7]=x,m[11]=y,m[15]=p,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new a().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,i=1/is.setFromMatrixColumn(e,0).length(),r=1/is.setFromMatrixColumn(e,1).length(),s=1/is.setFromMatrixColumn(e,2).length();return t[0]=n[0]*i,t[1]=n[1]*i,t[2]=n[2]*i,t[3]=0,t[4]=n[4]*r,t[5]=n[5]*r,t[6]=n[6]*r,t[7]=0,t[8]=n[8]*s,t[9]=n[9]*s,t[10]=n[10]*s,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,i=e.y,r=e.z,s=Math.cos(n),o=Math.sin(n),l=Math.cos(i),u=Math.sin(i),c=Math.cos(r),h=Math.sin(r);if(e.order==="XYZ"){let d=s*c,f=s*h,x=o*c,y=o*h;t[0]=l*c,t[4]=-l*h,t[8]=u,t[1]=f+x*u,t[5]=d-y*u,t[9]=-o*l,t[2]=y-d*u,t[6]=x+f*u,t[10]=s*l}else if(e.order==="YXZ"){let d=l*c,f=l*h,x=u*c,y=u*h;t[0]=d+y*o,t[4]=x*o-f,t[8]=s*u,t[1]=s*h,t[5]=s*c,t[9]=-o,t[2]=f*o-x,t[6]=y+d*o,t[10]=s*l}else if(e.order==="ZXY"){let d=l*c,f=l*h,x=u*c,y=u*h;t[0]=d-y*o,t[4]=-s*h,t[8]=x+f*o,t[1]=f+x*o,t[5]=s*c,t[9]=y-d*o,t[2]=-s*u,t[6]=o,t[10]=s*l}else if(e.order==="ZYX"){let d=s*c,f=s*h,x=o*c,y=o*h;t[0]=l*c,t[4]=x*u-f,t[8]=d*u+y,t[1]=l*h,t[5]=y*u+d,t[9]=f*u-x,t[2]=-u,t[6]=o*l,t[10]=s*l}else if(e.order==="YZX"){let d=s*l,f=s*u,x=o*l,y=o*u;t[0]=l*c,t[4]=y-d*h,t[8]=x*h+f,t[1]=h,t[5]=s*c,t[9]=-o*c,t[2]=-u*c,t[6]=f*h+x,t[10]=d-y*h}else if(e.order==="XZY"){let d=s*l,f=s*u,x=o*l,y=o*u;t[0]=l*c,t[4]=-h,t[8]=u*c,t[1]=d*h+y,t[5]=s*c,t[9]=f*h-x,t[2]=x*h-f,t[6]=o*c,t[10]=y*h+d}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(EM,e,PM)}lookAt(e,t,n){let i=this.elements;return Ka.subVectors(e,t),Ka.lengthSq()===0&&(Ka.z=1),Ka.normalize(),Pi.crossVectors(n,Ka),Pi.lengthSq()===0&&(Math.abs(n.z)===1?Ka.x+=1e-4:Ka.z+=1e-4,Ka.normalize(),Pi.crossVectors(n,Ka)),Pi.normalize(),ec.crossVectors(Ka,Pi),i[0]=Pi.x,i[4]=ec.x,i[8]=Ka.x,i[1]=Pi.y,i[5]=ec.y,i[9]=Ka.y,i[2]=Pi.z,i[6]=ec.z,i[10]=Ka.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,i=t.elements,r=this.elements,s=n[0],o=n[4],l=n[8],u=n[12],c=n[1],h=n[5],d=n[9],f=n[13],x=n[2],y=n[6],p=n[10],m=n[14],_=n[3],C=n[7],b=n[11],T=n[15],w=i[0],g=i[4],L=i[8],R=i[12],E=i[1],U=i[5],B=i[9],D=i[13],O=i[2],G=i[6],K=i[10],V=i[14],$=i[3],W=i[7],Q=i[11],pe=i[15];return r[0]=s*w+o*E+l*O+u*$,r[4]=s*g+o*U+l*G+u*W,r[8]=s*L+o*B+l*K+u*Q,r[12]=s*R+o*D+l*V+u*pe,r[1]=c*w+h*E+d*O+f*$,r[5]=c*g+h*U+d*G+f*W,r[9]=c*L+h*B+d*K+f*Q,r[13]=c*R+h*D+d*V+f*pe,r[2]=x*w+y*E+p*O+m*$,r[6]=x*g+y*U+p*G+m*W,r[10]=x*L+y*B+p*K+m*Q,r[14]=x*R+y*D+p*V+m*pe,r[3]=_*w+C*E+b*O+T*$,r[7]=_*g+C*U+b*G+T*W,r[11]=_*L+C*B+b*K+T*Q,r[15]=_*R+C*D+b*V+T*pe,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],i=e[8],r=e[12],s=e[1],o=e[5],l=e[9],u=e[13],c=e[2],h=e[6],d=e[10],f=e[14],x=e[3],y=e[7],p=e[11],m=e[15],_=l*f-u*d,C=o*f-u*h,b=o*d-l*h,T=s*f-u*c,w=s*d-l*c,g=s*h-o*c;return t*(y*_-p*C+m*b)-n*(x*_-p*T+m*w)+i*(x*C-y*T+m*g)-r*(x*b-y*w+p*g)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],i=e[8],r=e[1],s=e[5],o=e[9],l=e[2],u=e[6],c=e[10];return t*(s*c-o*u)-n*(r*c-o*l)+i*(r*u-s*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let i=this.elements;return e.isVector3?(i[12]=e.x,i[13]=e.y,i[14]=e.z):(i[12]=e,i[13]=t,i[14]=n),this}invert(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8],h=e[9],d=e[10],f=e[11],x=e[12],y=e[13],p=e[14],m=e[15],_=t*o-n*s,C=t*l-i*s,b=t*u-r*s,T=n*l-i*o,w=n*u-r*o,g=i*u-r*l,L=c*y-h*x,R=c*p-d*x,E=c*m-f*x,U=h*p-d*y,B=h*m-f*y,D=d*m-f*p,O=_*D-C*B+b*U+T*E-w*R+g*L;if(O===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let G=1/O;return e[0]=(o*D-l*B+u*U)*G,e[1]=(i*B-n*D-r*U)*G,e[2]=(y*g-p*w+m*T)*G,e[3]=(d*w-h*g-f*T)*G,e[4]=(l*E-s*D-u*R)*G,e[5]=(t*D-i*E+r*R)*G,e[6]=(p*b-x*g-m*C)*G,e[7]=(c*g-d*b+f*C)*G,e[8]=(s*B-o*E+u*L)*G,e[9]=(n*E-t*B-r*L)*G,e[10]=(x*w-y*b+m*_)*G,e[11]=(h*b-c*w-f*_)*G,e[12]=(o*R-s*U-l*L)*G,e[13]=(t*U-n*R+i*L)*G,e[14]=(y*C-x*T-p*_)*G,e[15]=(c*T-h*C+d*_)*G,this}scale(e){let t=this.elements,n=e.x,i=e.y,r=e.z;return t[0]*=n,t[4]*=i,t[8]*=r,t[1]*=n,t[5]*=i,t[9]*=r,t[2]*=n,t[6]*=i,t[10]*=r,t[3]*=n,t[7]*=i,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],i=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,i))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),i=Math.sin(t),r=1-n,s=e.x,o=e.y,l=e.z,u=r*s,c=r*o;return this.set(u*s+n,u*o-i*l,u*l+i*o,0,u*o+i*l,c*o+n,c*l-i*s,0,u*l-i*o,c*l+i*s,r*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,i,r,s){return this.set(1,n,r,0,e,1,s,0,t,i,1,0,0,0,0,1),this}compose(e,t,n){let i=this.elements,r=t._x,s=t._y,o=t._z,l=t._w,u=r+r,c=s+s,h=o+o,d=r*u,f=r*c,x=r*h,y=s*c,p=s*h,m=o*h,_=l*u,C=l*c,b=l*h,T=n.x,w=n.y,g=n.z;return i[0]=(1-(y+m))*T,i[1]=(f+b)*T,i[2]=(x-C)*T,i[3]=0,i[4]=(f-b)*w,i[5]=(1-(d+m))*w,i[6]=(p+_)*w,i[7]=0,i[8]=(x+C)*g,i[9]=(p-_)*g,i[10]=(1-(d+y))*g,i[11]=0,i[12]=e.x,i[13]=e.y,i[14]=e.z,i[15]=1,this}decompose(e,t,n){let i=this.elements;e.x=i[12],e.y=i[13],e.z=i[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),t.identity(),this;let s=is.set(i[0],i[1],i[2]).length(),o=is.set(i[4],i[5],i[6]).length(),l=is.set(i[8],i[9],i[10]).length();r<0&&(s=-s),Ln.copy(this);let u=1/s,c=1/o,h=1/l;return Ln.elements[0]*=u,Ln.elements[1]*=u,Ln.elements[2]*=u,Ln.elements[4]*=c,Ln.elements[5]*=c,Ln.elements[6]*=c,Ln.elements[8]*=h,Ln.elements[9]*=h,Ln.elements[10]*=h,t.setFromRotationMatrix(Ln),n.x=s,n.y=o,n.z=l,this}makePerspective(e,t,n,i,r,s,o=un,l=!1){let u=this.elements,c=2*r/(t-e),h=2*r/(n-i),d=(t+e)/(t-e),f=(n+i)/(n-i),x,y;if(l)x=r/(s-r),y=s*r/(s-r);else if(o===un)x=-(s+r)/(s-r),y=-2*s*r/(s-r);else if(o===Ss)x=-s/(s-r),y=-s*r/(s-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+o);return u[0]=c,u[4]=0,u[8]=d,u[12]=0,u[1]=0,u[5]=h,u[9]=f,u[13]=0,u[2]=0,u[6]=0,u[10]=x,u[14]=y,u[3]=0,u[7]=0,u[11]=-1,u[15]=0,this}makeOrthographic(e,t,n,i,r,s,o=un,l=!1){let u=this.elements,c=2/(t-e),h=2/(n-i),d=-(t+e)/(t-e),f=-(n+i)/(n-i),x,y;if(l)x=1/(s-r),y=s/(s-r);else if(o===un)x=-2/(s-r),y=-(s+r)/(s-r);else if(o===Ss)x=-1/(s-r),y=-r/(s-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+o);return u[0]=c,u[4]=0,u[8]=0,u[12]=d,u[1]=0,u[5]=h,u[9]=0,u[13]=f,u[2]=0,u[6]=0,u[10]=x,u[14]=y,u[3]=0,u[7]=0,u[11]=0,u[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let i=0;i<16;i++)if(t[i]!==n[i])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},is=new A,Ln=new Re,EM=new A(0,0,0),PM=new A(1,1,1),Pi=new A,ec=new A,Ka=new A,dx=new Re,fx=new Xe,Ha=class a{constructor(e=0,t=0,n=0,i=a.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=i}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,i=this._order){return this._x=e,this._y=t,this._z=n,this._order=i,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let i=e.elements,r=i[0],s=i[4],o=i[8],l=i[1],u=i[5],c=i[9],h=i[2],d=i[6],f=i[10];switch(t){case"XYZ":this._y=Math.asin(Ge(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(-c,f),this._z=Math.atan2(-s,r)):(this._x=Math.atan2(d,u),this._z=0);break;case"YXZ":this._x=Math.asin(-Ge(c,-1,1)),Math.abs(c)<.9999999?(this._y=Math.atan2(o,f),this._z=Math.atan2(l,u)):(this._y=Math.atan2(-h,r),this._z=0);break;case"ZXY":this._x=Math.asin(Ge(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-h,f),this._z=Math.atan2(-s,u)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-Ge(h,-1,1)),Math.abs(h)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-s,u));break;case"YZX":this._z=Math.asin(Ge(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-c,u),this._y=Math.atan2(-h,r)):(this._x=0,this._y=Math.atan2(o,f));break;case"XZY":this._z=Math.asin(-Ge(s,-1,1)),Math.abs(s)<.9999999?(this._x=Math.atan2(d,u),this._y=Math.atan2(o,r)):(this._x=Math.atan2(-c,f),this._y=0);break;default:Pe("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return dx.makeRotationFromQuaternion(e),this.setFromRotationMatrix(dx,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return fx.setFromEuler(this),this.setFromQuaternion(fx,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Ha.DEFAULT_ORDER="XYZ";var Cs=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},RM=0,hx=new A,rs=new Xe,li=new Re,tc=new A,yo=new A,DM=new A,kM=new Xe,px=new A(1,0,0),mx=new A(0,1,0),gx=new A(0,0,1),xx={type:"added"},FM={type:"removed"},ss={type:"childadded",child:null},Xh={type:"childremoved",child:null},Yh=!0,Zh=!0,Bt=class a extends Tn{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:RM++}),this.uuid=Si(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=a.DEFAULT_UP.clone();let e=new A,t=new Ha,n=new Xe,i=new A(1,1,1);function r(){n.setFromEuler(t,!1)}function s(){t.setFromQuaternion(n,void 0,!1)}t._onChange(r),n._onChange(s),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:i},modelViewMatrix:{value:new Re},normalMatrix:{value:new He}}),this.matrix=new Re,this.matrixWorld=new Re,this.matrixAutoUpdate=Yh,this.matrixWorldAutoUpdate=Zh,this.matrixWorldNeedsUpdate=!1,this.layers=new Cs,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return rs.setFromAxisAngle(e,t),this.quaternion.multiply(rs),this}rotateOnWorldAxis(e,t){return rs.setFromAxisAngle(e,t),this.quaternion.premultiply(rs),this}rotateX(e){return this.rotateOnAxis(px,e)}rotateY(e){return this.rotateOnAxis(mx,e)}rotateZ(e){return this.rotateOnAxis(gx,e)}translateOnAxis(e,t){return hx.copy(e).applyQuaternion(this.quaternion),this.position.add(hx.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(px,e)}translateY(e){return this.translateOnAxis(mx,e)}translateZ(e){return this.translateOnAxis(gx,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(li.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?tc.copy(e):tc.set(e,t,n);let i=this.parent;this.updateWorldMatrix(!0,!1),yo.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?li.lookAt(yo,tc,this.up):li.lookAt(tc,yo,this.up),this.quaternion.setFromRotationMatrix(li),i&&(li.extractRotation(i.matrixWorld),rs.setFromRotationMatrix(li),this.quaternion.premultiply(rs.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(Ue("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(xx),ss.child=e,this.dispatchEvent(ss),ss.child=null):Ue("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(FM),Xh.child=e,this.dispatchEvent(Xh),Xh.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),li.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),li.multiply(e.parent.matrixWorld)),e.applyMatrix4(li),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(xx),ss.child=e,this.dispatchEvent(ss),ss.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let n=0,i=this.children.length;n<i;n++){let s=this.children[n].getObjectByProperty(e,t);if(s!==void 0)return s}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let i=this.children;for(let r=0,s=i.length;r<s;r++)i[r].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(yo,e,DM),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(yo,kM,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,i=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*n-r[8]*i,r[13]+=n-r[1]*t-r[5]*n-r[9]*i,r[14]+=i-r[2]*t-r[6]*n-r[10]*i}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let i=this.parent;if(e===!0&&i!==null&&i.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let i={};i.uuid=this.uuid,i.type=this.type,i.name=this.name,i.castShadow=this.castShadow,i.receiveShadow=this.receiveShadow,i.visible=this.visible,i.frustumCulled=this.frustumCulled,i.renderOrder=this.renderOrder,i.static=this.static,i.matrixAutoUpdate=this.matrixAutoUpdate,i.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(i.userData=this.userData),i.layers=this.layers.mask,i.matrix=this.matrix.toArray(),i.up=this.up.toArray(),this.pivot!==null&&(i.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(i.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(i.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(i.count=this.count),this.isInstancedMesh&&(i.type="InstancedMesh",i.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(i.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(i.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(i.type="BatchedMesh",i.perObjectFrustumCulled=this.perObjectFrustumCulled,i.sortObjects=this.sortObjects,i.drawRanges=this._drawRanges,i.reservedRanges=this._reservedRanges,i.geometryInfo=this._geometryInfo.map(o=>({...o,boundingBox:o.boundingBox?o.boundingBox.toJSON():void 0,boundingSphere:o.boundingSphere?o.boundingSphere.toJSON():void 0})),i.instanceInfo=this._instanceInfo.map(o=>({...o})),i.availableInstanceIds=this._availableInstanceIds.slice(),i.availableGeometryIds=this._availableGeometryIds.slice(),i.nextIndexStart=this._nextIndexStart,i.nextVertexStart=this._nextVertexStart,i.geometryCount=this._geometryCount,i.maxInstanceCount=this._maxInstanceCount,i.maxVertexCount=this._maxVertexCount,i.maxIndexCount=this._maxIndexCount,i.geometryInitialized=this._geometryInitialized,i.matricesTexture=this._matricesTexture.toJSON(e),i.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(i.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(i.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(i.boundingBox=this.boundingBox.toJSON()));function r(o,l){return o[l.uuid]===void 0&&(o[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?i.background=this.background.toJSON():this.background.isTexture&&(i.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(i.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){i.geometry=r(e.geometries,this.geometry);let o=this.geometry.parameters;if(o!==void 0&&o.shapes!==void 0){let l=o.shapes;if(Array.isArray(l))for(let u=0,c=l.length;u<c;u++){let h=l[u];r(e.shapes,h)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(i.bindMode=this.bindMode,i.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),i.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let o=[];for(let l=0,u=this.material.length;l<u;l++)o.push(r(e.materials,this.material[l]));i.material=o}else i.material=r(e.materials,this.material);if(this.children.length>0){i.children=[];for(let o=0;o<this.children.length;o++)i.children.push(this.children[o].toJSON(e).object)}if(this.animations.length>0){i.animations=[];for(let o=0;o<this.animations.length;o++){let l=this.animations[o];i.animations.push(r(e.animations,l))}}if(t){let o=s(e.geometries),l=s(e.materials),u=s(e.textures),c=s(e.images),h=s(e.shapes),d=s(e.skeletons),f=s(e.animations),x=s(e.nodes);o.length>0&&(n.geometries=o),l.length>0&&(n.materials=l),u.length>0&&(n.textures=u),c.length>0&&(n.images=c),h.length>0&&(n.shapes=h),d.length>0&&(n.skeletons=d),f.length>0&&(n.animations=f),x.length>0&&(n.nodes=x)}return n.object=i,n;function s(o){let l=[];for(let u in o){let c=o[u];delete c.metadata,l.push(c)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let i=e.children[n];this.add(i.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return Wn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Yh}static set DEFAULT_MATRIX_AUTO_UPDATE(e){Wn('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Yh=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return Wn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Zh}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){Wn('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Zh=e}};Bt.DEFAULT_UP=new A(0,1,0);var An=class extends Bt{constructor(){super(),this.isGroup=!0,this.type="Group"}},UM={type:"move"},Is=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new An,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new An,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new A,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new A),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new An,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new A,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new A,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let i=null,r=null,s=null,o=this._targetRay,l=this._grip,u=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(u&&e.hand){s=!0;for(let y of e.hand.values()){let p=t.getJointPose(y,n),m=this._getHandJoint(u,y);p!==null&&(m.matrix.fromArray(p.transform.matrix),m.matrix.decompose(m.position,m.quaternion,m.scale),m.matrixWorldNeedsUpdate=!0,m.jointRadius=p.radius),m.visible=p!==null}let c=u.joints["index-finger-tip"],h=u.joints["thumb-tip"],d=c.position.distanceTo(h.position),f=.02,x=.005;u.inputState.pinching&&d>f+x?(u.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!u.inputState.pinching&&d<=f-x&&(u.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,n),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));o!==null&&(i=t.getPose(e.targetRaySpace,n),i===null&&r!==null&&(i=r),i!==null&&(o.matrix.fromArray(i.transform.matrix),o.matrix.decompose(o.position,o.quaternion,o.scale),o.matrixWorldNeedsUpdate=!0,i.linearVelocity?(o.hasLinearVelocity=!0,o.linearVelocity.copy(i.linearVelocity)):o.hasLinearVelocity=!1,i.angularVelocity?(o.hasAngularVelocity=!0,o.angularVelocity.copy(i.angularVelocity)):o.hasAngularVelocity=!1,this.dispatchEvent(UM)))}return o!==null&&(o.visible=i!==null),l!==null&&(l.visible=r!==null),u!==null&&(u.visible=s!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new An;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.joints[t.jointName]}},I0={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},wn={h:0,s:0,l:0},pr={h:0,s:0,l:0};function Kh(a,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?a+(e-a)*6*t:t<1/2?e:t<2/3?a+(e-a)*6*(2/3-t):a}var Ye=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let i=e;i&&i.isColor?this.copy(i):typeof i=="number"?this.setHex(i):typeof i=="string"&&this.setStyle(i)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=pa){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,it.colorSpaceToWorking(this,t),this}setRGB(e,t,n,i=it.workingColorSpace){return this.r=e,this.g=t,this.b=n,it.colorSpaceToWorking(this,i),this}setHSL(e,t,n,i=it.workingColorSpace){if(e=Jp(e,1),t=Ge(t,0,1),n=Ge(n,0,1),t===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+t):n+t-n*t,s=2*n-r;this.r=Kh(s,r,e+1/3),this.g=Kh(s,r,e),this.b=Kh(s,r,e-1/3)}return it.colorSpaceToWorking(this,i),this}setStyle(e,t=pa){function n(r){r!==void 0&&parseFloat(r)<1&&Pe("Color: Alpha component of "+e+" will be ignored.")}let i;if(i=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,s=i[1],o=i[2];switch(s){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:Pe("Color: Unknown color model "+e)}}else if(i=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=i[1],s=r.length;if(s===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(s===6)return this.setHex(parseInt(r,16),t);Pe("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=pa){let n=I0[e.toLowerCase()];return n!==void 0?this.setHex(n,t):Pe("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=hi(e.r),this.g=hi(e.g),this.b=hi(e.b),this}copyLinearToSRGB(e){return this.r=ys(e.r),this.g=ys(e.g),this.b=ys(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=pa){return it.workingToColorSpace(La.copy(this),e),Math.round(Ge(La.r*255,0,255))*65536+Math.round(Ge(La.g*255,0,255))*256+Math.round(Ge(La.b*255,0,255))}getHexString(e=pa){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=it.workingColorSpace){it.workingToColorSpace(La.copy(this),t);let n=La.r,i=La.g,r=La.b,s=Math.max(n,i,r),o=Math.min(n,i,r),l,u,c=(o+s)/2;if(o===s)l=0,u=0;else{let h=s-o;switch(u=c<=.5?h/(s+o):h/(2-s-o),s){case n:l=(i-r)/h+(i<r?6:0);break;case i:l=(r-n)/h+2;break;case r:l=(n-i)/h+4;break}l/=6}return e.h=l,e.s=u,e.l=c,e}getRGB(e,t=it.workingColorSpace){return it.workingToColorSpace(La.copy(this),t),e.r=La.r,e.g=La.g,e.b=La.b,e}getStyle(e=pa){it.workingToColorSpace(La.copy(this),e);let t=La.r,n=La.g,i=La.b;return e!==pa?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${i.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(i*255)})`}offsetHSL(e,t,n){return this.getHSL(wn),this.setHSL(wn.h+e,wn.s+t,wn.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(wn),e.getHSL(pr),wn.s===0&&(wn.h=pr.h),pr.s===0&&(pr.h=wn.h);let n=Io(wn.h,pr.h,t),i=Io(wn.s,pr.s,t),r=Io(wn.l,pr.l,t);return this.setHSL(n,i,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.g,i=this.b,r=e.elements;return this.r=r[0]*t+r[3]*n+r[6]*i,this.g=r[1]*t+r[4]*n+r[7]*i,this.b=r[2]*t+r[5]*n+r[8]*i,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},La=new Ye;Ye.NAMES=I0;var Do=class extends Bt{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Ha,this.environmentIntensity=1,this.environmentRotation=new Ha,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Cn=new A,ui=new A,Jh=new A,ci=new A,os=new A,ls=new A,_x=new A,jh=new A,$h=new A,Qh=new A,ep=new De,tp=new De,ap=new De,ko=class a{constructor(e=new A,t=new A,n=new A){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,i){i.subVectors(n,t),Cn.subVectors(e,t),i.cross(Cn);let r=i.lengthSq();return r>0?i.multiplyScalar(1/Math.sqrt(r)):i.set(0,0,0)}static getBarycoord(e,t,n,i,r){Cn.subVectors(i,t),ui.subVectors(n,t),Jh.subVectors(e,t);let s=Cn.dot(Cn),o=Cn.dot(ui),l=Cn.dot(Jh),u=ui.dot(ui),c=ui.dot(Jh),h=s*u-o*o;if(h===0)return r.set(0,0,0),null;let d=1/h,f=(u*l-o*c)*d,x=(s*c-o*l)*d;return r.set(1-f-x,x,f)}static containsPoint(e,t,n,i){return this.getBarycoord(e,t,n,i,ci)===null?!1:ci.x>=0&&ci.y>=0&&ci.x+ci.y<=1}static getInterpolation(e,t,n,i,r,s,o,l){return this.getBarycoord(e,t,n,i,ci)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,ci.x),l.addScaledVector(s,ci.y),l.addScaledVector(o,ci.z),l)}static getInterpolatedAttribute(e,t,n,i,r,s){return ep.setScalar(0),tp.setScalar(0),ap.setScalar(0),ep.fromBufferAttribute(e,t),tp.fromBufferAttribute(e,n),ap.fromBufferAttribute(e,i),s.setScalar(0),s.addScaledVector(ep,r.x),s.addScaledVector(tp,r.y),s.addScaledVector(ap,r.z),s}static isFrontFacing(e,t,n,i){return Cn.subVectors(n,t),ui.subVectors(e,t),Cn.cross(ui).dot(i)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,i){return this.a.copy(e[t]),this.b.copy(e[n]),this.c.copy(e[i]),this}setFromAttributeAndIndices(e,t,n,i){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,i),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Cn.subVectors(this.c,this.b),ui.subVectors(this.a,this.b),Cn.cross(ui).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return a.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return a.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,i,r){return a.getInterpolation(e,this.a,this.b,this.c,t,n,i,r)}containsPoint(e){return a.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return a.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,i=this.b,r=this.c,s,o;os.subVectors(i,n),ls.subVectors(r,n),jh.subVectors(e,n);let l=os.dot(jh),u=ls.dot(jh);if(l<=0&&u<=0)return t.copy(n);$h.subVectors(e,i);let c=os.dot($h),h=ls.dot($h);if(c>=0&&h<=c)return t.copy(i);let d=l*h-c*u;if(d<=0&&l>=0&&c<=0&&l-c>0)return s=l/(l-c),t.copy(n).addScaledVector(os,s);Qh.subVectors(e,r);let f=os.dot(Qh),x=ls.dot(Qh);if(x>=0&&f<=x)return t.copy(r);let y=f*u-l*x;if(y<=0&&u>=0&&x<=0)return o=u/(u-x),t.copy(n).addScaledVector(ls,o);let p=c*x-f*h;if(p<=0&&h-c>=0&&f-x>=0)return _x.subVectors(r,i),o=(h-c)/(h-c+(f-x)),t.copy(i).addScaledVector(_x,o);let m=1/(p+y+d);return s=y*m,o=d*m,t.copy(n).addScaledVector(os,s).addScaledVector(ls,o)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},Va=class{constructor(e=new A(1/0,1/0,1/0),t=new A(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(In.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(In.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=In.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let r=n.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let s=0,o=r.count;s<o;s++)e.isMesh===!0?e.getVertexPosition(s,In):In.fromBufferAttribute(r,s),In.applyMatrix4(e.matrixWorld),this.expandByPoint(In);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),ac.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),ac.copy(n.boundingBox)),ac.applyMatrix4(e.matrixWorld),this.union(ac)}let i=e.children;for(let r=0,s=i.length;r<s;r++)this.expandByObject(i[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,In),In.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(vo),nc.subVectors(this.max,vo),us.subVectors(e.a,vo),cs.subVectors(e.b,vo),ds.subVectors(e.c,vo),!np(BM,us,cs,ds,nc)))return!1;Ri.subVectors(cs,us),Di.subVectors(ds,cs),mr.subVectors(us,ds);let t=[0,-Ri.z,Ri.y,0,-Di.z,Di.y,0,-mr.z,mr.y,Ri.z,0,-Ri.x,Di.z,0,-Di.x,mr.z,0,-mr.x,-Ri.y,Ri.x,0,-Di.y,Di.x,0,-mr.y,mr.x,0];return np(t,us,cs,ds,nc)?(ic.crossVectors(Ri,Di),t=[ic.x,ic.y,ic.z],np(t,us,cs,ds,nc)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,In).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(In).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(di[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),di[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),di[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),di[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),di[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),di[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),di[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),di[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(di),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},di=[new A,new A,new A,new A,new A,new A,new A,new A],In=new A,ac=new Va,us=new A,cs=new A,ds=new A,Ri=new A,Di=new A,mr=new A,vo=new A,nc=new A,ic=new A,gr=new A,BM=[1,0,0,0,1,0,0,0,1];function np(a,e,t,n,i){for(let r=0,s=a.length-3;r<=s;r+=3){gr.fromArray(a,r);let o=i.x*Math.abs(gr.x)+i.y*Math.abs(gr.y)+i.z*Math.abs(gr.z),l=e.dot(gr),u=t.dot(gr),c=n.dot(gr);if(Math.max(-Math.max(l,u,c),Math.min(l,u,c))>o)return!1}return!0}var Wt=new A,rc=new Le,OM=0,Ut=class extends Tn{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:OM++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=n,this.usage=Zp,this.updateRanges=[],this.gpuType=$a,this.version=0,this._normalizationScale=e!==void 0?$d(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let i=0,r=this.itemSize;i<r;i++)this.array[e+i]=t.array[n+i];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)rc.fromBufferAttribute(this,t),rc.applyMatrix3(e),this.setXY(t,rc.x,rc.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)Wt.fromBufferAttribute(this,t),Wt.applyMatrix3(e),this.setXYZ(t,Wt.x,Wt.y,Wt.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)Wt.fromBufferAttribute(this,t),Wt.applyMatrix4(e),this.setXYZ(t,Wt.x,Wt.y,Wt.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)Wt.fromBufferAttribute(this,t),Wt.applyNormalMatrix(e),this.setXYZ(t,Wt.x,Wt.y,Wt.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Wt.fromBufferAttribute(this,t),Wt.transformDirection(e),this.setXYZ(t,Wt.x,Wt.y,Wt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,i){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=i,this}setXYZW(e,t,n,i,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=i,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):jp(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):$p(e,this.array)}};var Fo=class extends Ut{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var Uo=class extends Ut{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var et=class extends Ut{constructor(e,t,n){super(new Float32Array(e),t,n)}},NM=new Va,So=new A,ip=new A,Fa=class{constructor(e=new A,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):NM.setFromPoints(e).getCenter(n);let i=0;for(let r=0,s=e.length;r<s;r++)i=Math.max(i,n.distanceToSquared(e[r]));return this.radius=Math.sqrt(i),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;So.subVectors(e,this.center);let t=So.lengthSq();if(t>this.radius*this.radius){let n=Math.sqrt(t),i=(n-this.radius)*.5;this.center.addScaledVector(So,i/n),this.radius+=i}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(ip.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(So.copy(e.center).add(ip)),this.expandByPoint(So.copy(e.center).sub(ip))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},zM=0,ln=new Re,rp=new Bt,fs=new A,Ja=new Va,Mo=new Va,Hn=new A,sc=new A,oc=new A,St=class a extends Tn{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:zM++}),this.uuid=Si(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(uM(e)?Uo:Fo)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let r=new He().getNormalMatrix(e);n.applyNormalMatrix(r),n.needsUpdate=!0}let i=this.attributes.tangent;return i!==void 0&&(i.transformDirection(e),i.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return ln.makeRotationFromQuaternion(e),this.applyMatrix4(ln),this}rotateX(e){return ln.makeRotationX(e),this.applyMatrix4(ln),this}rotateY(e){return ln.makeRotationY(e),this.applyMatrix4(ln),this}rotateZ(e){return ln.makeRotationZ(e),this.applyMatrix4(ln),this}translate(e,t,n){return ln.makeTranslation(e,t,n),this.applyMatrix4(ln),this}scale(e,t,n){return ln.makeScale(e,t,n),this.applyMatrix4(ln),this}lookAt(e){return rp.lookAt(e),rp.updateMatrix(),this.applyMatrix4(rp.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(fs).negate(),this.translate(fs.x,fs.y,fs.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let i=0,r=e.length;i<r;i++){let s=e[i];n.push(s.x,s.y,s.z||0)}this.setAttribute("position",new et(n,3))}else{let n=Math.min(e.length,t.count);for(let i=0;i<n;i++){let r=e[i];t.setXYZ(i,r.x,r.y,r.z||0)}e.length>t.count&&Pe("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Va);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Ue("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new A(-1/0,-1/0,-1/0),new A(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let n=0,i=t.length;n<i;n++){let r=t[n];Ja.setFromBufferAttribute(r),this.morphTargetsRelative?(sc.addVectors(this.boundingBox.min,Ja.min),oc.addVectors(this.boundingBox.max,Ja.max),this.boundingBox.expandByPoint(sc),this.boundingBox.expandByPoint(oc)):(this.boundingBox.expandByPoint(Ja.min),this.boundingBox.expandByPoint(Ja.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Ue('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Fa);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Ue("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new A,1/0);return}if(e){let n=this.boundingSphere.center;if(Ja.setFromBufferAttribute(e),t)for(let r=0,s=t.length;r<s;r++){let o=t[r];Mo.setFromBufferAttribute(o),this.morphTargetsRelative?(sc.addVectors(Ja.min,Mo.min),oc.addVectors(Ja.max,Mo.max),Ja.expandByPoint(sc),Ja.expandByPoint(oc)):(Ja.expandByPoint(Mo.min),Ja.expandByPoint(Mo.max))}Ja.getCenter(n);let i=0;for(let r=0,s=e.count;r<s;r++)Hn.fromBufferAttribute(e,r),i=Math.max(i,n.distanceToSquared(Hn));if(t)for(let r=0,s=t.length;r<s;r++){let o=t[r],l=this.morphTargetsRelative;for(let u=0,c=o.count;u<c;u++)Hn.fromBufferAttribute(o,u),l&&(fs.fromBufferAttribute(e,u),Hn.add(fs)),i=Math.max(i,n.distanceToSquared(Hn))}this.boundingSphere.radius=Math.sqrt(i),isNaN(this.boundingSphere.radius)&&Ue('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){Ue("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=t.position,i=t.normal,r=t.uv,s=this.getAttribute("tangent");(s===void 0||s.count!==n.count)&&(s=new Ut(new Float32Array(4*n.count),4),this.setAttribute("tangent",s));let o=[],l=[],u=new Uint8Array(n.count);for(let R=0;R<n.count;R++)o[R]=new A,l[R]=new A;let c=new A,h=new A,d=new A,f=new Le,x=new Le,y=new Le,p=new A,m=new A;function _(R,E,U){u[R]=u[E]=u[U]=1,c.fromBufferAttribute(n,R),h.fromBufferAttribute(n,E),d.fromBufferAttribute(n,U),f.fromBufferAttribute(r,R),x.fromBufferAttribute(r,E),y.fromBufferAttribute(r,U),h.sub(c),d.sub(c),x.sub(f),y.sub(f);let B=1/(x.x*y.y-y.x*x.y);isFinite(B)&&(p.copy(h).multiplyScalar(y.y).addScaledVector(d,-x.y).multiplyScalar(B),m.copy(d).multiplyScalar(x.x).addScaledVector(h,-y.x).multiplyScalar(B),o[R].add(p),o[E].add(p),o[U].add(p),l[R].add(m),l[E].add(m),l[U].add(m))}let C=this.groups;C.length===0&&(C=[{start:0,count:e.count}]);for(let R=0,E=C.length;R<E;++R){let U=C[R],B=U.start,D=U.count;for(let O=B,G=Math.min(e.count,B+D);O<G;O+=3)_(e.getX(O+0),e.getX(O+1),e.getX(O+2))}let b=new A,T=new A,w=new A,g=new A;function L(R){w.fromBufferAttribute(i,R),g.copy(w);let E=o[R];b.copy(E),b.sub(w.multiplyScalar(w.dot(E))).normalize(),b.lengthSq()===0&&(Math.abs(g.x)<.9?b.set(1,0,0):b.set(0,1,0),b.crossVectors(g,b).normalize()),T.crossVectors(g,E);let B=T.dot(l[R])<0?-1:1;s.setXYZW(R,b.x,b.y,b.z,B)}for(let R=0,E=n.count;R<E;++R)u[R]&&L(R);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.count)n=new Ut(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let d=0,f=n.count;d<f;d++)n.setXYZ(d,0,0,0);let i=new A,r=new A,s=new A,o=new A,l=new A,u=new A,c=new A,h=new A;if(e)for(let d=0,f=e.count;d<f;d+=3){let x=e.getX(d+0),y=e.getX(d+1),p=e.getX(d+2);i.fromBufferAttribute(t,x),r.fromBufferAttribute(t,y),s.fromBufferAttribute(t,p),c.subVectors(s,r),h.subVectors(i,r),c.cross(h),o.fromBufferAttribute(n,x),l.fromBufferAttribute(n,y),u.fromBufferAttribute(n,p),o.add(c),l.add(c),u.add(c),n.setXYZ(x,o.x,o.y,o.z),n.setXYZ(y,l.x,l.y,l.z),n.setXYZ(p,u.x,u.y,u.z)}else for(let d=0,f=t.count;d<f;d+=3)i.fromBufferAttribute(t,d+0),r.fromBufferAttribute(t,d+1),s.fromBufferAttribute(t,d+2),c.subVectors(s,r),h.subVectors(i,r),c.cross(h),n.setXYZ(d+0,c.x,c.y,c.z),n.setXYZ(d+1,c.x,c.y,c.z),n.setXYZ(d+2,c.x,c.y,c.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)Hn.fromBufferAttribute(e,t),Hn.normalize(),e.setXYZ(t,Hn.x,Hn.y,Hn.z)}toNonIndexed(){function e(o,l){let u=o.array,c=o.itemSize,h=o.normalized,d=new u.constructor(l.length*c),f=0,x=0;for(let y=0,p=l.length;y<p;y++){o.isInterleavedBufferAttribute?f=l[y]*o.data.stride+o.offset:f=l[y]*c;for(let m=0;m<c;m++)d[x++]=u[f++]}return new Ut(d,c,h)}if(this.index===null)return Pe("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new a,n=this.index.array,i=this.attributes;for(let o in i){let l=i[o],u=e(l,n);t.setAttribute(o,u)}let r=this.morphAttributes;for(let o in r){let l=[],u=r[o];for(let c=0,h=u.length;c<h;c++){let d=u[c],f=e(d,n);l.push(f)}t.morphAttributes[o]=l}t.morphTargetsRelative=this.morphTargetsRelative;let s=this.groups;for(let o=0,l=s.length;o<l;o++){let u=s[o];t.addGroup(u.start,u.count,u.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let u in l)l[u]!==void 0&&(e[u]=l[u]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let u=n[l];e.data.attributes[l]=u.toJSON(e.data)}let i={},r=!1;for(let l in this.morphAttributes){let u=this.morphAttributes[l],c=[];for(let h=0,d=u.length;h<d;h++){let f=u[h];c.push(f.toJSON(e.data))}c.length>0&&(i[l]=c,r=!0)}r&&(e.data.morphAttributes=i,e.data.morphTargetsRelative=this.morphTargetsRelative);let s=this.groups;s.length>0&&(e.data.groups=JSON.parse(JSON.stringify(s)));let o=this.boundingSphere;return o!==null&&(e.data.boundingSphere=o.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let i=e.attributes;for(let u in i){let c=i[u];this.setAttribute(u,c.clone(t))}let r=e.morphAttributes;for(let u in r){let c=[],h=r[u];for(let d=0,f=h.length;d<f;d++)c.push(h[d].clone(t));this.morphAttributes[u]=c}this.morphTargetsRelative=e.morphTargetsRelative;let s=e.groups;for(let u=0,c=s.length;u<c;u++){let h=s[u];this.addGroup(h.start,h.count,h.materialIndex)}let o=e.boundingBox;o!==null&&(this.boundingBox=o.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},qc=class{constructor(e,t){this.isInterleavedBuffer=!0,this.array=e,this.stride=t,this.count=e!==void 0?e.length/t:0,this.usage=Zp,this.updateRanges=[],this.version=0,this.uuid=Si()}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.array=new e.array.constructor(e.array),this.count=e.count,this.stride=e.stride,this.usage=e.usage,this}copyAt(e,t,n){e*=this.stride,n*=t.stride;for(let i=0,r=this.stride;i<r;i++)this.array[e+i]=t.array[n+i];return this}set(e,t=0){return this.array.set(e,t),this}clone(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=yx(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=this.array.slice(0).buffer);let n=new this.array.constructor(e.arrayBuffers[t]),i=new this.constructor(n,this.stride);return i.setUsage(this.usage),i}onUpload(e){return this.onUploadCallback=e,this}toJSON(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=yx(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let n={uuid:this.uuid,buffer:t,type:this.array.constructor.name,stride:this.stride};return n.usage=this.usage,n}};function yx(a){return a.buffer._uuid===void 0&&(a.buffer._uuid=Si()),a.byteOffset===0&&a.byteLength===a.buffer.byteLength?a.buffer._uuid:a.buffer._uuid+":"+a.byteOffset+":"+a.byteLength}var Pa=new A,En=class a{constructor(e,t,n,i=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=e,this.itemSize=t,this.offset=n,this.normalized=i,this._normalizationScale=e!==void 0?$d(e.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(e){this.data.needsUpdate=e}applyMatrix4(e){for(let t=0,n=this.data.count;t<n;t++)Pa.fromBufferAttribute(this,t),Pa.applyMatrix4(e),this.setXYZ(t,Pa.x,Pa.y,Pa.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)Pa.fromBufferAttribute(this,t),Pa.applyNormalMatrix(e),this.setXYZ(t,Pa.x,Pa.y,Pa.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Pa.fromBufferAttribute(this,t),Pa.transformDirection(e),this.setXYZ(t,Pa.x,Pa.y,Pa.z);return this}getComponent(e,t){let n=this.array[e*this.data.stride+this.offset+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[e*this.data.stride+this.offset+t]=n,this}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset]=t,this}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+1]=t,this}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+2]=t,this}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+3]=t,this}getX(e){let t=this.data.array[e*this.data.stride+this.offset];return this.normalized&&(t=this._denormalize(t)),t}getY(e){let t=this.data.array[e*this.data.stride+this.offset+1];return this.normalized&&(t=this._denormalize(t)),t}getZ(e){let t=this.data.array[e*this.data.stride+this.offset+2];return this.normalized&&(t=this._denormalize(t)),t}getW(e){let t=this.data.array[e*this.data.stride+this.offset+3];return this.normalized&&(t=this._denormalize(t)),t}setXY(e,t,n){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.data.array[e+0]=t,this.data.array[e+1]=n,this}setXYZ(e,t,n,i){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=i,this}setXYZW(e,t,n,i,r){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i),r=this._normalize(r)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=i,this.data.array[e+3]=r,this}clone(e){if(e===void 0){Po("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let i=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[i+r])}return new Ut(new this.array.constructor(t),this.itemSize,this.normalized)}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.clone(e)),new a(e.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(e){if(e===void 0){Po("InterleavedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let i=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[i+r])}return{itemSize:this.itemSize,type:this.array.constructor.name,array:t,normalized:this.normalized}}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.toJSON(e)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):jp(e,this.data.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):$p(e,this.data.array)}},sp=new A,HM=new A,VM=new He,ma=class{constructor(e=new A(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,i){return this.normal.set(e,t,n),this.constant=i,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let i=sp.subVectors(n,t).cross(HM.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(i,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let i=e.delta(sp),r=this.normal.dot(i);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let s=-(e.start.dot(this.normal)+this.constant)/r;return n===!0&&(s<0||s>1)?null:t.copy(e.start).addScaledVector(i,s)}intersectsLine(e){let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||VM.getNormalMatrix(e),i=this.coplanarPoint(sp).applyMatrix4(e),r=this.normal.applyMatrix3(n).normalize();return this.constant=-i.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},GM=0,pi=class extends Tn{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:GM++}),this.uuid=Si(),this.name="",this.type="Material",this.blending=ks,this.side=Gi,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=Ip,this.blendDst=Ap,this.blendEquation=Mr,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Ye(0,0,0),this.blendAlpha=0,this.depthFunc=vs,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=x0,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=Ec,this.stencilZFail=Ec,this.stencilZPass=Ec,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){Pe(`Material: parameter '${t}' has value of undefined.`);continue}let i=this[t];if(i===void 0){Pe(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}i&&i.isColor?i.set(n):i&&i.isVector2&&n&&n.isVector2||i&&i.isEuler&&n&&n.isEuler||i&&i.isVector3&&n&&n.isVector3?i.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function i(r){let s=[];for(let o in r){let l=r[o];delete l.metadata,s.push(l)}return s}if(t){let r=i(e.textures),s=i(e.images);r.length>0&&(n.textures=r),s.length>0&&(n.images=s)}return n}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Ye().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new ma().fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new Le().fromArray(n)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new Le().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let i=t.length;n=new Array(i);for(let r=0;r!==i;++r)n[r]=t[r].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var fi=new A,op=new A,lc=new A,uc=new A,mi=class{constructor(e=new A,t=new A(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,fi)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=fi.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(fi.copy(this.origin).addScaledVector(this.direction,t),fi.distanceToSquared(e))}distanceSqToSegment(e,t,n,i){op.copy(e).add(t).multiplyScalar(.5),lc.copy(t).sub(e).normalize(),uc.copy(this.origin).sub(op);let r=e.distanceTo(t)*.5,s=-this.direction.dot(lc),o=uc.dot(this.direction),l=-uc.dot(lc),u=uc.lengthSq(),c=Math.abs(1-s*s),h,d,f,x;if(c>0)if(h=s*l-o,d=s*o-l,x=r*c,h>=0)if(d>=-x)if(d<=x){let y=1/c;h*=y,d*=y,f=h*(h+s*d+2*o)+d*(s*h+d+2*l)+u}else d=r,h=Math.max(0,-(s*d+o)),f=-h*h+d*(d+2*l)+u;else d=-r,h=Math.max(0,-(s*d+o)),f=-h*h+d*(d+2*l)+u;else d<=-x?(h=Math.max(0,-(-s*r+o)),d=h>0?-r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+u):d<=x?(h=0,d=Math.min(Math.max(-r,-l),r),f=d*(d+2*l)+u):(h=Math.max(0,-(s*r+o)),d=h>0?r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+u);else d=s>0?-r:r,h=Math.max(0,-(s*d+o)),f=-h*h+d*(d+2*l)+u;return n&&n.copy(this.origin).addScaledVector(this.direction,h),i&&i.copy(op).addScaledVector(lc,d),f}intersectSphere(e,t){if(e.radius<0)return null;fi.subVectors(e.center,this.origin);let n=fi.dot(this.direction),i=fi.dot(fi)-n*n,r=e.radius*e.radius;if(i>r)return null;let s=Math.sqrt(r-i),o=n-s,l=n+s;return l<0?null:o<0?this.at(l,t):this.at(o,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let n,i,r,s,o,l,u=1/this.direction.x,c=1/this.direction.y,h=1/this.direction.z,d=this.origin;return u>=0?(n=(e.min.x-d.x)*u,i=(e.max.x-d.x)*u):(n=(e.max.x-d.x)*u,i=(e.min.x-d.x)*u),c>=0?(r=(e.min.y-d.y)*c,s=(e.max.y-d.y)*c):(r=(e.max.y-d.y)*c,s=(e.min.y-d.y)*c),n>s||r>i||((r>n||isNaN(n))&&(n=r),(s<i||isNaN(i))&&(i=s),h>=0?(o=(e.min.z-d.z)*h,l=(e.max.z-d.z)*h):(o=(e.max.z-d.z)*h,l=(e.min.z-d.z)*h),n>l||o>i)||((o>n||n!==n)&&(n=o),(l<i||i!==i)&&(i=l),i<0)?null:this.at(n>=0?n:i,t)}intersectsBox(e){return this.intersectBox(e,fi)!==null}intersectTriangle(e,t,n,i,r){let s=this.origin,o=this.direction,l=o.x,u=o.y,c=o.z,h=e.x-s.x,d=e.y-s.y,f=e.z-s.z,x=t.x-s.x,y=t.y-s.y,p=t.z-s.z,m=n.x-s.x,_=n.y-s.y,C=n.z-s.z,b=Math.abs(l),T=Math.abs(u),w=Math.abs(c),g,L,R,E,U,B,D,O,G,K,V,$;if(b>=T&&b>=w?(R=l,B=h,G=x,$=m,l>=0?(g=u,L=c,E=d,U=f,D=y,O=p,K=_,V=C):(g=c,L=u,E=f,U=d,D=p,O=y,K=C,V=_)):T>=w?(R=u,B=d,G=y,$=_,u>=0?(g=c,L=l,E=f,U=h,D=p,O=x,K=C,V=m):(g=l,L=c,E=h,U=f,D=x,O=p,K=m,V=C)):(R=c,B=f,G=p,$=C,c>=0?(g=l,L=u,E=h,U=d,D=x,O=y,K=m,V=_):(g=u,L=l,E=d,U=h,D=y,O=x,K=_,V=m)),R===0)return null;let W=g/R,Q=L/R,pe=1/R,ve=E-W*B,je=U-Q*B,J=D-W*G,xe=O-Q*G,we=K-W*$,ke=V-Q*$,_e=we*xe-ke*J,We=ve*ke-je*we,Vt=J*je-xe*ve;if(i){if(_e<0||We<0||Vt<0)return null}else if((_e<0||We<0||Vt<0)&&(_e>0||We>0||Vt>0))return null;let Be=_e+We+Vt;if(Be===0)return null;let ft=pe*(_e*B+We*G+Vt*$);return(Be>0?ft<0:ft>0)?null:this.at(ft/Be,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},cn=class extends pi{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Ye(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Ha,this.combine=hd,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},vx=new Re,xr=new mi,cc=new Fa,Sx=new A,dc=new A,fc=new A,hc=new A,Mx=new A,bx=new A,Lx=new A,pc=new Le,mc=new Le,gc=new Le,lp=new De,xc=new De,wx=new A,_c=new A,he=class extends Bt{constructor(e=new St,t=new cn){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let i=t[n[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,s=i.length;r<s;r++){let o=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[o]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let i=this.geometry,r=i.attributes[e],s=i.morphAttributes[e],o=i.morphTargetsRelative;n.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(s&&l){xc.setScalar(0);for(let u=0,c=s.length;u<c;u++){let h=l[u];h!==0&&(lp.fromBufferAttribute(s[u],t),o?xc.addScaledVector(lp,h):xc.addScaledVector(lp.sub(n),h))}n.add(xc)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,i=this.material,r=this.matrixWorld;i!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),cc.copy(n.boundingSphere),cc.applyMatrix4(r),xr.copy(e.ray).recast(e.near),!(cc.containsPoint(xr.origin)===!1&&(xr.intersectSphere(cc,Sx)===null||xr.origin.distanceToSquared(Sx)>(e.far-e.near)**2))&&(vx.copy(r).invert(),xr.copy(e.ray).applyMatrix4(vx),!(n.boundingBox!==null&&xr.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,xr)))}_computeIntersections(e,t,n){let i,r=this.geometry,s=this.material,o=r.index,l=r.attributes.position,u=r.attributes.uv,c=r.attributes.uv1,h=r.attributes.normal,d=r.groups,f=r.drawRange;if(o!==null)if(Array.isArray(s))for(let x=0,y=d.length;x<y;x++){let p=d[x],m=s[p.materialIndex],_=Math.max(p.start,f.start),C=Math.min(o.count,Math.min(p.start+p.count,f.start+f.count));for(let b=_,T=C;b<T;b+=3){let w=o.getX(b),g=o.getX(b+1),L=o.getX(b+2);i=yc(this,m,e,n,u,c,h,w,g,L),i&&(i.faceIndex=Math.floor(b/3),i.face.materialIndex=p.materialIndex,t.push(i))}}else{let x=Math.max(0,f.start),y=Math.min(o.count,f.start+f.count);for(let p=x,m=y;p<m;p+=3){let _=o.getX(p),C=o.getX(p+1),b=o.getX(p+2);i=yc(this,s,e,n,u,c,h,_,C,b),i&&(i.faceIndex=Math.floor(p/3),t.push(i))}}else if(l!==void 0)if(Array.isArray(s))for(let x=0,y=d.length;x<y;x++){let p=d[x],m=s[p.materialIndex],_=Math.max(p.start,f.start),C=Math.min(l.count,Math.min(p.start+p.count,f.start+f.count));for(let b=_,T=C;b<T;b+=3){let w=b,g=b+1,L=b+2;i=yc(this,m,e,n,u,c,h,w,g,L),i&&(i.faceIndex=Math.floor(b/3),i.face.materialIndex=p.materialIndex,t.push(i))}}else{let x=Math.max(0,f.start),y=Math.min(l.count,f.start+f.count);for(let p=x,m=y;p<m;p+=3){let _=p,C=p+1,b=p+2;i=yc(this,s,e,n,u,c,h,_,C,b),i&&(i.faceIndex=Math.floor(p/3),t.push(i))}}}};function WM(a,e,t,n,i,r,s,o){let l;if(e.side===Ua?l=n.intersectTriangle(s,r,i,!0,o):l=n.intersectTriangle(i,r,s,e.side===Gi,o),l===null)return null;_c.copy(o),_c.applyMatrix4(a.matrixWorld);let u=t.ray.origin.distanceTo(_c);return u<t.near||u>t.far?null:{distance:u,point:_c.clone(),object:a}}function yc(a,e,t,n,i,r,s,o,l,u){a.getVertexAttribute("position",o,dc),a.getVertexAttribute("position",l,fc),a.getVertexAttribute("position",u,hc);let c=WM(a,e,t,n,dc,fc,hc,wx);if(c){let h=new A;ko.getBarycoord(wx,dc,fc,hc,h),i&&(a.getVertexAttribute("uv",o,pc),a.getVertexAttribute("uv",l,mc),a.getVertexAttribute("uv",u,gc),c.uv=new Le().addScaledVector(pc,h.x).addScaledVector(mc,h.y).addScaledVector(gc,h.z)),r&&(a.getVertexAttribute("uv1",o,pc),a.getVertexAttribute("uv1",l,mc),a.getVertexAttribute("uv1",u,gc),c.uv1=new Le().addScaledVector(pc,h.x).addScaledVector(mc,h.y).addScaledVector(gc,h.z)),s&&(a.getVertexAttribute("normal",o,Mx),a.getVertexAttribute("normal",l,bx),a.getVertexAttribute("normal",u,Lx),c.normal=new A().addScaledVector(Mx,h.x).addScaledVector(bx,h.y).addScaledVector(Lx,h.z),c.normal.dot(n.direction)>0&&c.normal.multiplyScalar(-1));let d={a:o,b:l,c:u,normal:new A,materialIndex:0};ko.getNormal(dc,fc,hc,d.normal),c.face=d,c.barycoord=h}return c}var bo=new De,Cx=new De,Ix=new De,Ax=new De,Lo=new De,vc=new A,up=new Fa,Tx=new Re,cp=new mi,Bo=class extends he{constructor(e,t){super(e,t),this.isSkinnedMesh=!0,this.type="SkinnedMesh",this.bindMode=pp,this.bindMatrix=new Re,this.bindMatrixInverse=new Re,this.boundingBox=null,this.boundingSphere=null}computeBoundingBox(){let e=this.geometry;this.boundingBox===null&&(this.boundingBox=new Va),this.boundingBox.makeEmpty();let t=e.getAttribute("position");for(let n=0;n<t.count;n++)this.getVertexPosition(n,vc),this.boundingBox.expandByPoint(vc)}computeBoundingSphere(){let e=this.geometry;this.boundingSphere===null&&(this.boundingSphere=new Fa),this.boundingSphere.makeEmpty();let t=e.getAttribute("position");for(let n=0;n<t.count;n++)this.getVertexPosition(n,vc),this.boundingSphere.expandByPoint(vc)}copy(e,t){return super.copy(e,t),this.bindMode=e.bindMode,this.bindMatrix.copy(e.bindMatrix),this.bindMatrixInverse.copy(e.bindMatrixInverse),this.skeleton=e.skeleton,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.clone():null,this}raycast(e,t){let n=this.material,i=this.matrixWorld;n!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),up.copy(this.boundingSphere),up.applyMatrix4(i),e.ray.intersectsSphere(up)!==!1&&(Tx.copy(i).invert(),cp.copy(e.ray).applyMatrix4(Tx),!(this.boundingBox!==null&&cp.intersectsBox(this.boundingBox)===!1)&&this._computeIntersections(e,t,cp)))}getVertexAttribute(e,t,n){return super.getVertexAttribute(e,t,n),e==="position"?this.applyBoneTransform(t,n):(e==="normal"||e==="tangent")&&(Lo.set(n.x,n.y,n.z,0),this.applyBoneTransform(t,Lo),n.x=Lo.x,n.y=Lo.y,n.z=Lo.z),n}bind(e,t){this.skeleton=e,t===void 0&&(this.updateMatrixWorld(!0),this.skeleton.calculateInverses(),t=this.matrixWorld),this.bindMatrix.copy(t),this.bindMatrixInverse.copy(t).invert()}pose(){this.skeleton.pose()}normalizeSkinWeights(){let e=new De,t=this.geometry.attributes.skinWeight;for(let n=0,i=t.count;n<i;n++){e.fromBufferAttribute(t,n);let r=1/e.manhattanLength();r!==1/0?e.multiplyScalar(r):e.set(1,0,0,0),t.setXYZW(n,e.x,e.y,e.z,e.w)}}updateMatrixWorld(e){super.updateMatrixWorld(e),this.bindMode===pp?this.bindMatrixInverse.copy(this.matrixWorld).invert():this.bindMode===h0?this.bindMatrixInverse.copy(this.bindMatrix).invert():Pe("SkinnedMesh: Unrecognized bindMode: "+this.bindMode)}applyBoneTransform(e,t){let n=this.skeleton,i=this.geometry;Cx.fromBufferAttribute(i.attributes.skinIndex,e),Ix.fromBufferAttribute(i.attributes.skinWeight,e),t.isVector4?(bo.copy(t),t.set(0,0,0,0)):(bo.set(t.x,t.y,t.z,1),t.set(0,0,0)),bo.applyMatrix4(this.bindMatrix);for(let r=0;r<4;r++){let s=Ix.getComponent(r);if(s!==0){let o=Cx.getComponent(r);Ax.copy(bo).applyMatrix4(n.boneInverses[o]).applyMatrix4(n.bones[o].matrixWorld),t.addScaledVector(Ax,s)}}return t.isVector4&&(t.w=bo.w),t.applyMatrix4(this.bindMatrixInverse)}},As=class extends Bt{constructor(){super(),this.isBone=!0,this.type="Bone"}},Oo=class extends Da{constructor(e=null,t=1,n=1,i,r,s,o,l,u=Et,c=Et,h,d){super(null,s,o,l,u,c,i,r,h,d),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}},Ex=new Re,qM=new Re,No=class a{constructor(e=[],t=[]){this.uuid=Si(),this.bones=e.slice(0),this.boneInverses=t,this.boneMatrices=null,this.previousBoneMatrices=null,this.boneTexture=null,this.previousBoneTexture=null,this.init()}init(){let e=this.bones,t=this.boneInverses;if(this.boneMatrices=new Float32Array(e.length*16),t.length===0)this.calculateInverses();else if(e.length!==t.length){Pe("Skeleton: Number of inverse bone matrices does not match amount of bones."),this.boneInverses=[];for(let n=0,i=this.bones.length;n<i;n++)this.boneInverses.push(new Re)}}calculateInverses(){this.boneInverses.length=0;for(let e=0,t=this.bones.length;e<t;e++){let n=new Re;this.bones[e]&&n.copy(this.bones[e].matrixWorld).invert(),this.boneInverses.push(n)}}pose(){for(let e=0,t=this.bones.length;e<t;e++){let n=this.bones[e];n&&n.matrixWorld.copy(this.boneInverses[e]).invert()}for(let e=0,t=this.bones.length;e<t;e++){let n=this.bones[e];n&&(n.parent&&n.parent.isBone?(n.matrix.copy(n.parent.matrixWorld).invert(),n.matrix.multiply(n.matrixWorld)):n.matrix.copy(n.matrixWorld),n.matrix.decompose(n.position,n.quaternion,n.scale))}}update(){let e=this.bones,t=this.boneInverses,n=this.boneMatrices,i=this.boneTexture;for(let r=0,s=e.length;r<s;r++){let o=e[r]?e[r].matrixWorld:qM;Ex.multiplyMatrices(o,t[r]),Ex.toArray(n,r*16)}i!==null&&(i.needsUpdate=!0)}clone(){return new a(this.bones,this.boneInverses)}computeBoneTexture(){let e=Math.sqrt(this.bones.length*4);e=Math.ceil(e/4)*4,e=Math.max(e,4);let t=new Float32Array(e*e*4);t.set(this.boneMatrices);let n=new Oo(t,e,e,hn,$a);return n.needsUpdate=!0,this.boneMatrices=t,this.boneTexture=n,this}getBoneByName(e){for(let t=0,n=this.bones.length;t<n;t++){let i=this.bones[t];if(i.name===e)return i}}dispose(){this.boneTexture!==null&&(this.boneTexture.dispose(),this.boneTexture=null),this.previousBoneTexture!==null&&(this.previousBoneTexture.dispose(),this.previousBoneTexture=null)}fromJSON(e,t){this.uuid=e.uuid;for(let n=0,i=e.bones.length;n<i;n++){let r=e.bones[n],s=t[r];s===void 0&&(Pe("Skeleton: No bone found with UUID:",r),s=new As),this.bones.push(s),this.boneInverses.push(new Re().fromArray(e.boneInverses[n]))}return this.init(),this}toJSON(){let e={metadata:{version:4.7,type:"Skeleton",generator:"Skeleton.toJSON"},bones:[],boneInverses:[]};e.uuid=this.uuid;let t=this.bones,n=this.boneInverses;for(let i=0,r=t.length;i<r;i++){let s=t[i];e.bones.push(s.uuid);let o=n[i];e.boneInverses.push(o.toArray())}return e}};var _r=new Fa,XM=new Le(.5,.5),Sc=new A,Fi=class{constructor(e=new ma,t=new ma,n=new ma,i=new ma,r=new ma,s=new ma){this.planes=[e,t,n,i,r,s]}set(e,t,n,i,r,s){let o=this.planes;return o[0].copy(e),o[1].copy(t),o[2].copy(n),o[3].copy(i),o[4].copy(r),o[5].copy(s),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=un,n=!1){let i=this.planes,r=e.elements,s=r[0],o=r[1],l=r[2],u=r[3],c=r[4],h=r[5],d=r[6],f=r[7],x=r[8],y=r[9],p=r[10],m=r[11],_=r[12],C=r[13],b=r[14],T=r[15];if(i[0].setComponents(u-s,f-c,m-x,T-_).normalize(),i[1].setComponents(u+s,f+c,m+x,T+_).normalize(),i[2].setComponents(u+o,f+h,m+y,T+C).normalize(),i[3].setComponents(u-o,f-h,m-y,T-C).normalize(),n)i[4].setComponents(l,d,p,b).normalize(),i[5].setComponents(u-l,f-d,m-p,T-b).normalize();else if(i[4].setComponents(u-l,f-d,m-p,T-b).normalize(),t===un)i[5].setComponents(u+l,f+d,m+p,T+b).normalize();else if(t===Ss)i[5].setComponents(l,d,p,b).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),_r.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),_r.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(_r)}intersectsSprite(e){_r.center.set(0,0,0);let t=XM.distanceTo(e.center);return _r.radius=.7071067811865476+t,_r.applyMatrix4(e.matrixWorld),this.intersectsSphere(_r)}intersectsSphere(e){let t=this.planes,n=e.center,i=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(n)<i)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let i=t[n];if(Sc.x=i.normal.x>0?e.max.x:e.min.x,Sc.y=i.normal.y>0?e.max.y:e.min.y,Sc.z=i.normal.z>0?e.max.z:e.min.z,i.distanceToPoint(Sc)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},Px=new Re,Xc=class a{constructor(){this.coordinateSystem=un,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let i=0;i<t.length;i++){let r=t[i];Px.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[i]===void 0&&(n[i]=new Fi),n[i].setFromProjectionMatrix(Px,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let i=0;i<e._count;i++)t[i]===void 0&&(t[i]=new Fi),t[i].copy(n[i]);return this._count=e._count,this}clone(){return new a().copy(this)}};var Ts=class extends pi{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Ye(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},Yc=new A,Zc=new A,Rx=new Re,wo=new mi,Mc=new Fa,dp=new A,Dx=new A,dn=class extends Bt{constructor(e=new St,t=new Ts){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[0];for(let i=1,r=t.count;i<r;i++)Yc.fromBufferAttribute(t,i-1),Zc.fromBufferAttribute(t,i),n[i]=n[i-1],n[i]+=Yc.distanceTo(Zc);e.setAttribute("lineDistance",new et(n,1))}else Pe("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,i=this.matrixWorld,r=e.params.Line.threshold,s=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),Mc.copy(n.boundingSphere),Mc.applyMatrix4(i),Mc.radius+=r,e.ray.intersectsSphere(Mc)===!1)return;Rx.copy(i).invert(),wo.copy(e.ray).applyMatrix4(Rx);let o=r/i.getMaxScaleOnAxis(),l=o*o,u=this.isLineSegments?2:1,c=n.index,d=n.attributes.position;if(c!==null){let f=Math.max(0,s.start),x=Math.min(c.count,s.start+s.count);for(let y=f,p=x-1;y<p;y+=u){let m=c.getX(y),_=c.getX(y+1),C=bc(this,e,wo,l,m,_,y);C&&t.push(C)}if(this.isLineLoop){let y=c.getX(x-1),p=c.getX(f),m=bc(this,e,wo,l,y,p,x-1);m&&t.push(m)}}else{let f=Math.max(0,s.start),x=Math.min(d.count,s.start+s.count);for(let y=f,p=x-1;y<p;y+=u){let m=bc(this,e,wo,l,y,y+1,y);m&&t.push(m)}if(this.isLineLoop){let y=bc(this,e,wo,l,x-1,f,x-1);y&&t.push(y)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let i=t[n[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,s=i.length;r<s;r++){let o=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[o]=r}}}}};function bc(a,e,t,n,i,r,s){let o=a.geometry.attributes.position;if(Yc.fromBufferAttribute(o,i),Zc.fromBufferAttribute(o,r),t.distanceSqToSegment(Yc,Zc,dp,Dx)>n)return;dp.applyMatrix4(a.matrixWorld);let u=e.ray.origin.distanceTo(dp);if(!(u<e.near||u>e.far))return{distance:u,point:Dx.clone().applyMatrix4(a.matrixWorld),index:s,face:null,faceIndex:null,barycoord:null,object:a}}var zo=class extends Da{constructor(e=[],t=yi,n,i,r,s,o,l,u,c){super(e,t,n,i,r,s,o,l,u,c),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var gi=class extends Da{constructor(e,t,n=Pn,i,r,s,o=Et,l=Et,u,c=qn,h=1){if(c!==qn&&c!==Yn)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:e,height:t,depth:h};super(d,i,r,s,o,l,c,n,u),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new ws(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},Ho=class extends gi{constructor(e,t=Pn,n=yi,i,r,s=Et,o=Et,l,u=qn){let c={width:e,height:e,depth:1},h=[c,c,c,c,c,c];super(e,e,t,n,i,r,s,o,l,u),this.image=h,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},Vo=class extends Da{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Ot=class a extends St{constructor(e=1,t=1,n=1,i=1,r=1,s=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:i,heightSegments:r,depthSegments:s};let o=this;i=Math.floor(i),r=Math.floor(r),s=Math.floor(s);let l=[],u=[],c=[],h=[],d=0,f=0;x("z","y","x",-1,-1,n,t,e,s,r,0),x("z","y","x",1,-1,n,t,-e,s,r,1),x("x","z","y",1,1,e,n,t,i,s,2),x("x","z","y",1,-1,e,n,-t,i,s,3),x("x","y","z",1,-1,e,t,n,i,r,4),x("x","y","z",-1,-1,e,t,-n,i,r,5),this.setIndex(l),this.setAttribute("position",new et(u,3)),this.setAttribute("normal",new et(c,3)),this.setAttribute("uv",new et(h,2));function x(y,p,m,_,C,b,T,w,g,L,R){let E=b/g,U=T/L,B=b/2,D=T/2,O=w/2,G=g+1,K=L+1,V=0,$=0,W=new A;for(let Q=0;Q<K;Q++){let pe=Q*U-D;for(let ve=0;ve<G;ve++){let je=ve*E-B;W[y]=je*_,W[p]=pe*C,W[m]=O,u.push(W.x,W.y,W.z),W[y]=0,W[p]=0,W[m]=w>0?1:-1,c.push(W.x,W.y,W.z),h.push(ve/g),h.push(1-Q/L),V+=1}}for(let Q=0;Q<L;Q++)for(let pe=0;pe<g;pe++){let ve=d+pe+G*Q,je=d+pe+G*(Q+1),J=d+(pe+1)+G*(Q+1),xe=d+(pe+1)+G*Q;l.push(ve,je,xe),l.push(je,J,xe),$+=6}o.addGroup(f,$,R),f+=$,d+=V}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var Go=class a extends St{constructor(e=1,t=32,n=0,i=Math.PI*2){super(),this.type="CircleGeometry",this.parameters={radius:e,segments:t,thetaStart:n,thetaLength:i},t=Math.max(3,t);let r=[],s=[],o=[],l=[],u=new A,c=new Le;s.push(0,0,0),o.push(0,0,1),l.push(.5,.5);for(let h=0,d=3;h<=t;h++,d+=3){let f=n+h/t*i;u.x=e*Math.cos(f),u.y=e*Math.sin(f),s.push(u.x,u.y,u.z),o.push(0,0,1),c.x=(s[d]/e+1)/2,c.y=(s[d+1]/e+1)/2,l.push(c.x,c.y)}for(let h=1;h<=t;h++)r.push(h,h+1,0);this.setIndex(r),this.setAttribute("position",new et(s,3)),this.setAttribute("normal",new et(o,3)),this.setAttribute("uv",new et(l,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radius,e.segments,e.thetaStart,e.thetaLength)}},ra=class a extends St{constructor(e=1,t=1,n=1,i=32,r=1,s=!1,o=0,l=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:e,radiusBottom:t,height:n,radialSegments:i,heightSegments:r,openEnded:s,thetaStart:o,thetaLength:l};let u=this;i=Math.floor(i),r=Math.floor(r);let c=[],h=[],d=[],f=[],x=0,y=[],p=n/2,m=0;_(),s===!1&&(e>0&&C(!0),t>0&&C(!1)),this.setIndex(c),this.setAttribute("position",new et(h,3)),this.setAttribute("normal",new et(d,3)),this.setAttribute("uv",new et(f,2));function _(){let b=new A,T=new A,w=0,g=(t-e)/n;for(let L=0;L<=r;L++){let R=[],E=L/r,U=E*(t-e)+e;for(let B=0;B<=i;B++){let D=B/i,O=D*l+o,G=Math.sin(O),K=Math.cos(O);T.x=U*G,T.y=-E*n+p,T.z=U*K,h.push(T.x,T.y,T.z),b.set(G,g,K).normalize(),d.push(b.x,b.y,b.z),f.push(D,1-E),R.push(x++)}y.push(R)}for(let L=0;L<i;L++)for(let R=0;R<r;R++){let E=y[R][L],U=y[R+1][L],B=y[R+1][L+1],D=y[R][L+1];(e>0||R!==0)&&(c.push(E,U,D),w+=3),(t>0||R!==r-1)&&(c.push(U,B,D),w+=3)}u.addGroup(m,w,0),m+=w}function C(b){let T=x,w=new Le,g=new A,L=0,R=b===!0?e:t,E=b===!0?1:-1;for(let B=1;B<=i;B++)h.push(0,p*E,0),d.push(0,E,0),f.push(.5,.5),x++;let U=x;for(let B=0;B<=i;B++){let O=B/i*l+o,G=Math.cos(O),K=Math.sin(O);g.x=R*K,g.y=p*E,g.z=R*G,h.push(g.x,g.y,g.z),d.push(0,E,0),w.x=G*.5+.5,w.y=K*.5*E+.5,f.push(w.x,w.y),x++}for(let B=0;B<i;B++){let D=T+B,O=U+B;b===!0?c.push(O,O+1,D):c.push(O+1,O,D),L+=3}u.addGroup(m,L,b===!0?1:2),m+=L}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radiusTop,e.radiusBottom,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,e.thetaLength)}};var Kc=class a extends St{constructor(e=[],t=[],n=1,i=0){super(),this.type="PolyhedronGeometry",this.parameters={vertices:e,indices:t,radius:n,detail:i};let r=[],s=[];o(i),u(n),c(),this.setAttribute("position",new et(r,3)),this.setAttribute("normal",new et(r.slice(),3)),this.setAttribute("uv",new et(s,2)),i===0?this.computeVertexNormals():this.normalizeNormals();function o(_){let C=new A,b=new A,T=new A;for(let w=0;w<t.length;w+=3)f(t[w+0],C),f(t[w+1],b),f(t[w+2],T),l(C,b,T,_)}function l(_,C,b,T){let w=T+1,g=[];for(let L=0;L<=w;L++){g[L]=[];let R=_.clone().lerp(b,L/w),E=C.clone().lerp(b,L/w),U=w-L;for(let B=0;B<=U;B++)B===0&&L===w?g[L][B]=R:g[L][B]=R.clone().lerp(E,B/U)}for(let L=0;L<w;L++)for(let R=0;R<2*(w-L)-1;R++){let E=Math.floor(R/2);R%2===0?(d(g[L][E+1]),d(g[L+1][E]),d(g[L][E])):(d(g[L][E+1]),d(g[L+1][E+1]),d(g[L+1][E]))}}function u(_){let C=new A;for(let b=0;b<r.length;b+=3)C.x=r[b+0],C.y=r[b+1],C.z=r[b+2],C.normalize().multiplyScalar(_),r[b+0]=C.x,r[b+1]=C.y,r[b+2]=C.z}function c(){let _=new A;for(let C=0;C<r.length;C+=3){_.x=r[C+0],_.y=r[C+1],_.z=r[C+2];let b=p(_)/2/Math.PI+.5,T=m(_)/Math.PI+.5;s.push(b,1-T)}x(),h()}function h(){for(let _=0;_<s.length;_+=6){let C=s[_+0],b=s[_+2],T=s[_+4],w=Math.max(C,b,T),g=Math.min(C,b,T);w>.9&&g<.1&&(C<.2&&(s[_+0]+=1),b<.2&&(s[_+2]+=1),T<.2&&(s[_+4]+=1))}}function d(_){r.push(_.x,_.y,_.z)}function f(_,C){let b=_*3;C.x=e[b+0],C.y=e[b+1],C.z=e[b+2]}function x(){let _=new A,C=new A,b=new A,T=new A,w=new Le,g=new Le,L=new Le;for(let R=0,E=0;R<r.length;R+=9,E+=6){_.set(r[R+0],r[R+1],r[R+2]),C.set(r[R+3],r[R+4],r[R+5]),b.set(r[R+6],r[R+7],r[R+8]),w.set(s[E+0],s[E+1]),g.set(s[E+2],s[E+3]),L.set(s[E+4],s[E+5]),T.copy(_).add(C).add(b).divideScalar(3);let U=p(T);y(w,E+0,_,U),y(g,E+2,C,U),y(L,E+4,b,U)}}function y(_,C,b,T){T<0&&_.x===1&&(s[C]=_.x-1),b.x===0&&b.z===0&&(s[C]=T/2/Math.PI+.5)}function p(_){return Math.atan2(_.z,-_.x)}function m(_){return Math.atan2(-_.y,Math.sqrt(_.x*_.x+_.z*_.z))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.vertices,e.indices,e.radius,e.detail)}};var Ui=class a extends Kc{constructor(e=1,t=0){let n=[1,0,0,-1,0,0,0,1,0,0,-1,0,0,0,1,0,0,-1],i=[0,2,4,0,4,3,0,3,5,0,5,2,1,2,5,1,5,3,1,3,4,1,4,2];super(n,i,e,t),this.type="OctahedronGeometry",this.parameters={radius:e,detail:t}}static fromJSON(e){return new a(e.radius,e.detail)}},xi=class a extends St{constructor(e=1,t=1,n=1,i=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:i};let r=e/2,s=t/2,o=Math.floor(n),l=Math.floor(i),u=o+1,c=l+1,h=e/o,d=t/l,f=[],x=[],y=[],p=[];for(let m=0;m<c;m++){let _=m*d-s;for(let C=0;C<u;C++){let b=C*h-r;x.push(b,-_,0),y.push(0,0,1),p.push(C/o),p.push(1-m/l)}}for(let m=0;m<l;m++)for(let _=0;_<o;_++){let C=_+u*m,b=_+u*(m+1),T=_+1+u*(m+1),w=_+1+u*m;f.push(C,b,w),f.push(b,T,w)}this.setIndex(f),this.setAttribute("position",new et(x,3)),this.setAttribute("normal",new et(y,3)),this.setAttribute("uv",new et(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.width,e.height,e.widthSegments,e.heightSegments)}};var Wo=class a extends St{constructor(e=1,t=32,n=16,i=0,r=Math.PI*2,s=0,o=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:n,phiStart:i,phiLength:r,thetaStart:s,thetaLength:o},t=Math.max(3,Math.floor(t)),n=Math.max(2,Math.floor(n));let l=Math.min(s+o,Math.PI),u=0,c=[],h=new A,d=new A,f=[],x=[],y=[],p=[];for(let m=0;m<=n;m++){let _=[],C=m/n,b=s+C*o,T=e*Math.cos(b),w=Math.sqrt(e*e-T*T),g=0;m===0&&s===0?g=.5/t:m===n&&l===Math.PI&&(g=-.5/t);for(let L=0;L<=t;L++){let R=L/t,E=i+R*r;h.x=-w*Math.cos(E),h.y=T,h.z=w*Math.sin(E),x.push(h.x,h.y,h.z),d.copy(h).normalize(),y.push(d.x,d.y,d.z),p.push(R+g,1-C),_.push(u++)}c.push(_)}for(let m=0;m<n;m++)for(let _=0;_<t;_++){let C=c[m][_+1],b=c[m][_],T=c[m+1][_],w=c[m+1][_+1];(m!==0||s>0)&&f.push(C,b,w),(m!==n-1||l<Math.PI)&&f.push(b,T,w)}this.setIndex(f),this.setAttribute("position",new et(x,3)),this.setAttribute("normal",new et(y,3)),this.setAttribute("uv",new et(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};var _i=class a extends St{constructor(e=1,t=.4,n=12,i=48,r=Math.PI*2,s=0,o=Math.PI*2){super(),this.type="TorusGeometry",this.parameters={radius:e,tube:t,radialSegments:n,tubularSegments:i,arc:r,thetaStart:s,thetaLength:o},n=Math.floor(n),i=Math.floor(i);let l=[],u=[],c=[],h=[],d=new A,f=new A,x=new A;for(let y=0;y<=n;y++){let p=s+y/n*o;for(let m=0;m<=i;m++){let _=m/i*r;f.x=(e+t*Math.cos(p))*Math.cos(_),f.y=(e+t*Math.cos(p))*Math.sin(_),f.z=t*Math.sin(p),u.push(f.x,f.y,f.z),d.x=e*Math.cos(_),d.y=e*Math.sin(_),x.subVectors(f,d).normalize(),c.push(x.x,x.y,x.z),h.push(m/i),h.push(y/n)}}for(let y=1;y<=n;y++)for(let p=1;p<=i;p++){let m=(i+1)*y+p-1,_=(i+1)*(y-1)+p-1,C=(i+1)*(y-1)+p,b=(i+1)*y+p;l.push(m,_,b),l.push(_,C,b)}this.setIndex(l),this.setAttribute("position",new et(u,3)),this.setAttribute("normal",new et(c,3)),this.setAttribute("uv",new et(h,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radius,e.tube,e.radialSegments,e.tubularSegments,e.arc,e.thetaStart,e.thetaLength)}};var qo=class extends St{constructor(e=null){if(super(),this.type="WireframeGeometry",this.parameters={geometry:e},e!==null){let t=[],n=new Set,i=new A,r=new A;if(e.index!==null){let s=e.attributes.position,o=e.index,l=e.groups;l.length===0&&(l=[{start:0,count:o.count,materialIndex:0}]);for(let u=0,c=l.length;u<c;++u){let h=l[u],d=h.start,f=h.count;for(let x=d,y=Math.min(o.count,d+f);x<y;x+=3)for(let p=0;p<3;p++){let m=o.getX(x+p),_=o.getX(x+(p+1)%3);i.fromBufferAttribute(s,m),r.fromBufferAttribute(s,_),kx(i,r,n)===!0&&(t.push(i.x,i.y,i.z),t.push(r.x,r.y,r.z))}}}else{let s=e.attributes.position;for(let o=0,l=s.count/3;o<l;o++)for(let u=0;u<3;u++){let c=3*o+u,h=3*o+(u+1)%3;i.fromBufferAttribute(s,c),r.fromBufferAttribute(s,h),kx(i,r,n)===!0&&(t.push(i.x,i.y,i.z),t.push(r.x,r.y,r.z))}}this.setAttribute("position",new et(t,3))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}};function kx(a,e,t){let n=`${a.x},${a.y},${a.z}-${e.x},${e.y},${e.z}`,i=`${e.x},${e.y},${e.z}-${a.x},${a.y},${a.z}`;return t.has(n)===!0||t.has(i)===!0?!1:(t.add(n),t.add(i),!0)}function wr(a){let e={};for(let t in a){e[t]={};for(let n in a[t]){let i=a[t][n];if(Fx(i))i.isRenderTargetTexture?(Pe("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=i.clone();else if(Array.isArray(i))if(Fx(i[0])){let r=[];for(let s=0,o=i.length;s<o;s++)r[s]=i[s].clone();e[t][n]=r}else e[t][n]=i.slice();else e[t][n]=i}}return e}function Ca(a){let e={};for(let t=0;t<a.length;t++){let n=wr(a[t]);for(let i in n)e[i]=n[i]}return e}function Fx(a){return a&&(a.isColor||a.isMatrix3||a.isMatrix4||a.isVector2||a.isVector3||a.isVector4||a.isTexture||a.isQuaternion)}function YM(a){let e=[];for(let t=0;t<a.length;t++)e.push(a[t].clone());return e}function Qp(a){let e=a.getRenderTarget();return e===null?a.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:it.workingColorSpace}var fl={clone:wr,merge:Ca},ZM=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,KM=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,wa=class extends pi{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=ZM,this.fragmentShader=KM,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=wr(e.uniforms),this.uniformsGroups=YM(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let i in this.uniforms){let s=this.uniforms[i].value;s&&s.isTexture?t.uniforms[i]={type:"t",value:s.toJSON(e).uuid}:s&&s.isColor?t.uniforms[i]={type:"c",value:s.getHex()}:s&&s.isVector2?t.uniforms[i]={type:"v2",value:s.toArray()}:s&&s.isVector3?t.uniforms[i]={type:"v3",value:s.toArray()}:s&&s.isVector4?t.uniforms[i]={type:"v4",value:s.toArray()}:s&&s.isMatrix3?t.uniforms[i]={type:"m3",value:s.toArray()}:s&&s.isMatrix4?t.uniforms[i]={type:"m4",value:s.toArray()}:t.uniforms[i]={value:s}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let i in this.extensions)this.extensions[i]===!0&&(n[i]=!0);return Object.keys(n).length>0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let i=e.uniforms[n];switch(this.uniforms[n]={},i.type){case"t":this.uniforms[n].value=t[i.value]||null;break;case"c":this.uniforms[n].value=new Ye().setHex(i.value);break;case"v2":this.uniforms[n].value=new Le().fromArray(i.value);break;case"v3":this.uniforms[n].value=new A().fromArray(i.value);break;case"v4":this.uniforms[n].value=new De().fromArray(i.value);break;case"m3":this.uniforms[n].value=new He().fromArray(i.value);break;case"m4":this.uniforms[n].value=new Re().fromArray(i.value);break;default:this.uniforms[n].value=i.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},Jc=class extends wa{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var Xo=class extends pi{constructor(e){super(),this.isMeshLambertMaterial=!0,this.type="MeshLambertMaterial",this.color=new Ye(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new Ye(0),this.emissiveIntensity=1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=jd,this.normalScale=new Le(1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Ha,this.combine=hd,this.reflectivity=1,this.envMapIntensity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.emissive.copy(e.emissive),this.emissiveMap=e.emissiveMap,this.emissiveIntensity=e.emissiveIntensity,this.bumpMap=e.bumpMap,this.bumpScale=e.bumpScale,this.normalMap=e.normalMap,this.normalMapType=e.normalMapType,this.normalScale.copy(e.normalScale),this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.envMapIntensity=e.envMapIntensity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.flatShading=e.flatShading,this.fog=e.fog,this}},jc=class extends pi{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=m0,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},$c=class extends pi{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function hs(a,e){return!a||a.constructor===e?a:typeof e.BYTES_PER_ELEMENT=="number"?new e(a):Array.prototype.slice.call(a)}function Lc(a){return a!==void 0&&a.inTangents!==void 0&&a.outTangents!==void 0}var Bi=class{constructor(e,t,n,i){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=i!==void 0?i:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,i=t[n],r=t[n-1];e:{t:{let s;a:{n:if(!(e<i)){for(let o=n+2;;){if(i===void 0){if(e<r)break n;return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===o)break;if(r=i,i=t[++n],e<i)break t}s=t.length;break a}if(!(e>=r)){let o=t[1];e<o&&(n=2,r=o);for(let l=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(i=r,r=t[--n-1],e>=r)break t}s=n,n=0;break a}break e}for(;n<s;){let o=n+s>>>1;e<t[o]?s=o:n=o+1}if(i=t[n],r=t[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,i)}return this.interpolate_(n,r,e,i)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,i=this.valueSize,r=e*i;for(let s=0;s!==i;++s)t[s]=n[r+s];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},Qc=class extends Bi{constructor(e,t,n,i){super(e,t,n,i),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:gp,endingEnd:gp}}intervalChanged_(e,t,n){let i=this.parameterPositions,r=e-2,s=e+1,o=i[r],l=i[s];if(o===void 0)switch(this.getSettings_().endingStart){case xp:r=e,o=2*t-n;break;case _p:r=i.length-2,o=t+i[r]-i[r+1];break;default:r=e,o=n}if(l===void 0)switch(this.getSettings_().endingEnd){case xp:s=e,l=2*n-t;break;case _p:s=1,l=n+i[1]-i[0];break;default:s=e-1,l=t}let u=(n-t)*.5,c=this.valueSize;this._weightPrev=u/(t-o),this._weightNext=u/(l-n),this._offsetPrev=r*c,this._offsetNext=s*c}interpolate_(e,t,n,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=this._offsetPrev,h=this._offsetNext,d=this._weightPrev,f=this._weightNext,x=(n-t)/(i-t),y=x*x,p=y*x,m=-d*p+2*d*y-d*x,_=(1+d)*p+(-1.5-2*d)*y+(-.5+d)*x+1,C=(-1-f)*p+(1.5+f)*y+.5*x,b=f*p-f*y;for(let T=0;T!==o;++T)r[T]=m*s[c+T]+_*s[u+T]+C*s[l+T]+b*s[h+T];return r}},ed=class extends Bi{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e,t,n,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=(n-t)/(i-t),h=1-c;for(let d=0;d!==o;++d)r[d]=s[u+d]*h+s[l+d]*c;return r}},td=class extends Bi{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e){return this.copySampleValue_(e-1)}},ad=class extends Bi{interpolate_(e,t,n,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=this.inTangents,h=this.outTangents;if(!c||!h){let x=(n-t)/(i-t),y=1-x;for(let p=0;p!==o;++p)r[p]=s[u+p]*y+s[l+p]*x;return r}let d=o*2,f=e-1;for(let x=0;x!==o;++x){let y=s[u+x],p=s[l+x],m=f*d+x*2,_=h[m],C=h[m+1],b=e*d+x*2,T=c[b],w=c[b+1],g=jM(n,t,_,T,i);r[x]=A0(g,y,C,w,p)}return r}};function A0(a,e,t,n,i){let r=1-a;return r*r*r*e+3*r*r*a*t+3*r*a*a*n+a*a*a*i}function JM(a,e,t,n,i){let r=1-a;return 3*r*r*(t-e)+6*r*a*(n-t)+3*a*a*(i-n)}function jM(a,e,t,n,i){let r=(a-e)/(i-e);for(let s=0;s<8;s++){let o=A0(r,e,t,n,i)-a;if(Math.abs(o)<1e-10)break;let l=JM(r,e,t,n,i);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-o/l))}return r}var ja=class{constructor(e,t,n,i){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=hs(t,this.TimeBufferType),this.values=hs(n,this.ValueBufferType),this.setInterpolation(i||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:hs(e.times,Array),values:hs(e.values,Array)};let i=e.getInterpolation();i!==e.DefaultInterpolation&&(n.interpolation=i),Lc(e.settings)&&(n.settings={inTangents:hs(e.settings.inTangents,Array),outTangents:hs(e.settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new td(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new ed(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new Qc(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new ad(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case Ao:t=this.InterpolantFactoryMethodDiscrete;break;case Hc:t=this.InterpolantFactoryMethodLinear;break;case Tc:t=this.InterpolantFactoryMethodSmooth;break;case mp:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Pe("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return Ao;case this.InterpolantFactoryMethodLinear:return Hc;case this.InterpolantFactoryMethodSmooth:return Tc;case this.InterpolantFactoryMethodBezier:return mp}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,i=t.length;n!==i;++n)t[n]+=e;Lc(this.settings)&&(Ux(this.settings.inTangents,e),Ux(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let n=0,i=t.length;n!==i;++n)t[n]*=e;Lc(this.settings)&&(Bx(this.settings.inTangents,e),Bx(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,i=n.length,r=0,s=i-1;for(;r!==i&&n[r]<e;)++r;for(;s!==-1&&n[s]>t;)--s;if(++s,r!==0||s!==i){r>=s&&(s=Math.max(s,1),r=s-1);let o=this.getValueSize();this.times=n.slice(r,s),this.values=this.values.slice(r*o,s*o)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(Ue("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,i=this.values,r=n.length;r===0&&(Ue("KeyframeTrack: Track is empty.",this),e=!1);let s=null;for(let o=0;o!==r;o++){let l=n[o];if(typeof l=="number"&&isNaN(l)){Ue("KeyframeTrack: Time is not a valid number.",this,o,l),e=!1;break}if(s!==null&&s>l){Ue("KeyframeTrack: Out of order keys.",this,o,l,s),e=!1;break}s=l}if(i!==void 0&&dM(i))for(let o=0,l=i.length;o!==l;++o){let u=i[o];if(isNaN(u)){Ue("KeyframeTrack: Value is not a valid number.",this,o,u),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),i=this.getInterpolation()===Tc,r=e.length-1,s=1;for(let o=1;o<r;++o){let l=!1,u=e[o],c=e[o+1];if(u!==c&&(o!==1||u!==e[0]))if(i)l=!0;else{let h=o*n,d=h-n,f=h+n;for(let x=0;x!==n;++x){let y=t[h+x];if(y!==t[d+x]||y!==t[f+x]){l=!0;break}}}if(l){if(o!==s){e[s]=e[o];let h=o*n,d=s*n;for(let f=0;f!==n;++f)t[d+f]=t[h+f]}++s}}if(r>0){e[s]=e[r];for(let o=r*n,l=s*n,u=0;u!==n;++u)t[l+u]=t[o+u];++s}return s!==e.length?(this.times=e.slice(0,s),this.values=t.slice(0,s*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),n=this.constructor,i=new n(this.name,e,t);return i.createInterpolant=this.createInterpolant,Lc(this.settings)&&(i.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),i}};function Ux(a,e){for(let t=0,n=a.length;t!==n;t+=2)a[t]+=e}function Bx(a,e){for(let t=0,n=a.length;t!==n;t+=2)a[t]*=e}ja.prototype.ValueTypeName="";ja.prototype.TimeBufferType=Float32Array;ja.prototype.ValueBufferType=Float32Array;ja.prototype.DefaultInterpolation=Hc;var Oi=class extends ja{constructor(e,t,n){super(e,t,n)}};Oi.prototype.ValueTypeName="bool";Oi.prototype.ValueBufferType=Array;Oi.prototype.DefaultInterpolation=Ao;Oi.prototype.InterpolantFactoryMethodLinear=void 0;Oi.prototype.InterpolantFactoryMethodSmooth=void 0;var nd=class extends ja{constructor(e,t,n,i){super(e,t,n,i)}};nd.prototype.ValueTypeName="color";var id=class extends ja{constructor(e,t,n,i){super(e,t,n,i)}};id.prototype.ValueTypeName="number";var rd=class extends Bi{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e,t,n,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=(n-t)/(i-t),u=e*o;for(let c=u+o;u!==c;u+=4)Xe.slerpFlat(r,0,s,u-o,s,u,l);return r}},Yo=class extends ja{constructor(e,t,n,i){super(e,t,n,i)}InterpolantFactoryMethodLinear(e){return new rd(this.times,this.values,this.getValueSize(),e)}};Yo.prototype.ValueTypeName="quaternion";Yo.prototype.InterpolantFactoryMethodSmooth=void 0;var Ni=class extends ja{constructor(e,t,n){super(e,t,n)}};Ni.prototype.ValueTypeName="string";Ni.prototype.ValueBufferType=Array;Ni.prototype.DefaultInterpolation=Ao;Ni.prototype.InterpolantFactoryMethodLinear=void 0;Ni.prototype.InterpolantFactoryMethodSmooth=void 0;var sd=class extends ja{constructor(e,t,n,i){super(e,t,n,i)}};sd.prototype.ValueTypeName="vector";var Pc={enabled:!1,files:{},add:function(a,e){this.enabled!==!1&&(Ox(a)||(this.files[a]=e))},get:function(a){if(this.enabled!==!1&&!Ox(a))return this.files[a]},remove:function(a){delete this.files[a]},clear:function(){this.files={}}};function Ox(a){try{let e=a.slice(a.indexOf(":")+1);return new URL(e).protocol==="blob:"}catch{return!1}}var od=class{constructor(e,t,n){let i=this,r=!1,s=0,o=0,l,u=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(c){o++,r===!1&&i.onStart!==void 0&&i.onStart(c,s,o),r=!0},this.itemEnd=function(c){s++,i.onProgress!==void 0&&i.onProgress(c,s,o),s===o&&(r=!1,i.onLoad!==void 0&&i.onLoad())},this.itemError=function(c){i.onError!==void 0&&i.onError(c)},this.resolveURL=function(c){return c=c.normalize("NFC"),l?l(c):c},this.setURLModifier=function(c){return l=c,this},this.addHandler=function(c,h){return u.push(c,h),this},this.removeHandler=function(c){let h=u.indexOf(c);return h!==-1&&u.splice(h,2),this},this.getHandler=function(c){for(let h=0,d=u.length;h<d;h+=2){let f=u[h],x=u[h+1];if(f.global&&(f.lastIndex=0),f.test(c))return x}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},T0=new od,Es=class{constructor(e){this.manager=e!==void 0?e:T0,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(i,r){n.load(e,i,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};Es.DEFAULT_MATERIAL_NAME="__DEFAULT";var ps=new WeakMap,ld=class extends Es{constructor(e){super(e)}load(e,t,n,i){this.path!==void 0&&(e=this.path+e),e=this.manager.resolveURL(e);let r=this,s=Pc.get(`image:${e}`);if(s!==void 0){if(s.complete===!0)r.manager.itemStart(e),setTimeout(function(){t&&t(s),r.manager.itemEnd(e)},0);else{let h=ps.get(s);h===void 0&&(h=[],ps.set(s,h)),h.push({onLoad:t,onError:i})}return s}let o=Ms("img");function l(){c(),t&&t(this);let h=ps.get(this)||[];for(let d=0;d<h.length;d++){let f=h[d];f.onLoad&&f.onLoad(this)}ps.delete(this),r.manager.itemEnd(e)}function u(h){c(),i&&i(h),Pc.remove(`image:${e}`);let d=ps.get(this)||[];for(let f=0;f<d.length;f++){let x=d[f];x.onError&&x.onError(h)}ps.delete(this),r.manager.itemError(e),r.manager.itemEnd(e)}function c(){o.removeEventListener("load",l,!1),o.removeEventListener("error",u,!1)}return o.addEventListener("load",l,!1),o.addEventListener("error",u,!1),e.slice(0,5)!=="data:"&&this.crossOrigin!==void 0&&(o.crossOrigin=this.crossOrigin),Pc.add(`image:${e}`,o),r.manager.itemStart(e),o.fetchPriority=this.priority,o.src=e,o}};var Zo=class extends Es{constructor(e){super(e)}load(e,t,n,i){let r=new Da,s=new ld(this.manager);return s.setPriority(this.priority),s.setCache(this.cache),s.setCrossOrigin(this.crossOrigin),s.setPath(this.path),s.load(e,function(o){r.image=o,r.needsUpdate=!0,t!==void 0&&t(r)},n,i),r}},Ko=class extends Bt{static registerNode(e){this.prototype._lightNode=e}constructor(e,t=1){super(),this.isLight=!0,this.type="Light",this.color=new Ye(e),this.intensity=t}copy(e,t){return super.copy(e,t),this.color.copy(e.color),this.intensity=e.intensity,this}toJSON(e){let t=super.toJSON(e);return t.object.color=this.color.getHex(),t.object.intensity=this.intensity,t}},Jo=class extends Ko{constructor(e,t,n){super(e,n),this.isHemisphereLight=!0,this.type="HemisphereLight",this.position.copy(Bt.DEFAULT_UP),this.updateMatrix(),this.groundColor=new Ye(t)}copy(e,t){return super.copy(e,t),this.groundColor.copy(e.groundColor),this}toJSON(e){let t=super.toJSON(e);return t.object.groundColor=this.groundColor.getHex(),t}},fp=new Re,Nx=new A,zx=new A,ud=class{constructor(e){this.camera=e,this.intensity=1,this.bias=0,this.biasNode=null,this.filterNode=null,this.shadowNode=null,this.normalBias=0,this.radius=1,this.blurSamples=8,this.mapSize=new Le(512,512),this.mapType=Ga,this.map=null,this.mapPass=null,this.matrix=new Re,this.autoUpdate=!0,this.needsUpdate=!1,this._frustum=new Fi,this._frameExtents=new Le(1,1),this._viewportCount=1,this._viewports=[new De(0,0,1,1)]}getViewportCount(){return this._viewportCount}getCamera(){return this.camera}getFrustum(){return this._frustum}updateMatrices(e){let t=this.camera;Nx.setFromMatrixPosition(e.matrixWorld),t.position.copy(Nx),zx.setFromMatrixPosition(e.target.matrixWorld),t.lookAt(zx),t.updateMatrixWorld(),this._updateMatrix(t,this.matrix,this._frustum)}_updateMatrix(e,t,n,i){fp.multiplyMatrices(e.projectionMatrix,e.matrixWorldInverse),n.setFromProjectionMatrix(fp,e.coordinateSystem,e.reversedDepth);let r=this._frameExtents,s=i?i.z/r.x:1,o=i?i.w/r.y:1,l=i?i.x/r.x:0,u=i?i.y/r.y:0;e.coordinateSystem===Ss||e.reversedDepth?t.set(.5*s,0,0,.5*s+l,0,.5*o,0,.5*o+u,0,0,1,0,0,0,0,1):t.set(.5*s,0,0,.5*s+l,0,.5*o,0,.5*o+u,0,0,.5,.5,0,0,0,1),t.multiply(fp)}getViewport(e){return this._viewports[e]}getFrameExtents(){return this._frameExtents}dispose(){this.map&&this.map.dispose(),this.mapPass&&this.mapPass.dispose()}copy(e){return this.camera=e.camera.clone(),this.intensity=e.intensity,this.bias=e.bias,this.radius=e.radius,this.autoUpdate=e.autoUpdate,this.needsUpdate=e.needsUpdate,this.normalBias=e.normalBias,this.blurSamples=e.blurSamples,this.mapSize.copy(e.mapSize),this.mapType=e.mapType,this.biasNode=e.biasNode,this.filterNode=e.filterNode,this}clone(){return new this.constructor().copy(this)}toJSON(){let e={};return e.intensity=this.intensity,e.bias=this.bias,e.normalBias=this.normalBias,e.radius=this.radius,e.autoUpdate=this.autoUpdate,e.blurSamples=this.blurSamples,e.mapSize=this.mapSize.toArray(),e.mapType=this.mapType,e.camera=this.camera.toJSON(!1).object,delete e.camera.matrix,e}},wc=new A,Cc=new Xe,Vn=new A,jo=class extends Bt{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new Re,this.projectionMatrix=new Re,this.projectionMatrixInverse=new Re,this.coordinateSystem=un,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(wc,Cc,Vn),Vn.x===1&&Vn.y===1&&Vn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(wc,Cc,Vn.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let i=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(wc,Cc,Vn),Vn.x===1&&Vn.y===1&&Vn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(wc,Cc,Vn.set(1,1,1)).invert(),i}clone(){return new this.constructor().copy(this)}},ki=new A,Hx=new Le,Vx=new Le,ga=class extends jo{constructor(e=50,t=1,n=.1,i=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=i,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=Ls*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(Co*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return Ls*2*Math.atan(Math.tan(Co*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){ki.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(ki.x,ki.y).multiplyScalar(-e/ki.z),ki.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(ki.x,ki.y).multiplyScalar(-e/ki.z)}getViewSize(e,t){return this.getViewBounds(e,Hx,Vx),t.subVectors(Vx,Hx)}setViewOffset(e,t,n,i,r,s){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=i,this.view.width=r,this.view.height=s,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(Co*.5*this.fov)/this.zoom,n=2*t,i=this.aspect*n,r=-.5*i,s=this.view;if(this.view!==null&&this.view.enabled){let l=s.fullWidth,u=s.fullHeight;r+=s.offsetX*i/l,t-=s.offsetY*n/u,i*=s.width/l,n*=s.height/u}let o=this.filmOffset;o!==0&&(r+=e*o/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+i,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var $o=class extends jo{constructor(e=-1,t=1,n=1,i=-1,r=.1,s=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=i,this.near=r,this.far=s,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,i,r,s){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=i,this.view.width=r,this.view.height=s,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,i=(this.top+this.bottom)/2,r=n-e,s=n+e,o=i+t,l=i-t;if(this.view!==null&&this.view.enabled){let u=(this.right-this.left)/this.view.fullWidth/this.zoom,c=(this.top-this.bottom)/this.view.fullHeight/this.zoom;r+=u*this.view.offsetX,s=r+u*this.view.width,o-=c*this.view.offsetY,l=o-c*this.view.height}this.projectionMatrix.makeOrthographic(r,s,o,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}},yp=class extends ud{constructor(){super(new $o(-5,5,5,-5,.5,500)),this.isDirectionalLightShadow=!0}},Qo=class extends Ko{constructor(e,t){super(e,t),this.isDirectionalLight=!0,this.type="DirectionalLight",this.position.copy(Bt.DEFAULT_UP),this.updateMatrix(),this.target=new Bt,this.shadow=new yp}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.target=e.target.clone(),this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.shadow=this.shadow.toJSON(),t.object.target=this.target.uuid,t}};var el=class extends St{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}},zi=class extends qc{constructor(e,t,n=1){super(e,t),this.isInstancedInterleavedBuffer=!0,this.meshPerAttribute=n}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}clone(e){let t=super.clone(e);return t.meshPerAttribute=this.meshPerAttribute,t}toJSON(e){let t=super.toJSON(e);return t.isInstancedInterleavedBuffer=!0,t.meshPerAttribute=this.meshPerAttribute,t}};var ms=-90,gs=1,Ps=class extends Bt{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let i=new ga(ms,gs,e,t);i.layers=this.layers,this.add(i);let r=new ga(ms,gs,e,t);r.layers=this.layers,this.add(r);let s=new ga(ms,gs,e,t);s.layers=this.layers,this.add(s);let o=new ga(ms,gs,e,t);o.layers=this.layers,this.add(o);let l=new ga(ms,gs,e,t);l.layers=this.layers,this.add(l);let u=new ga(ms,gs,e,t);u.layers=this.layers,this.add(u)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,i,r,s,o,l]=t;for(let u of t)this.remove(u);if(e===un)n.up.set(0,1,0),n.lookAt(1,0,0),i.up.set(0,1,0),i.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),s.up.set(0,0,1),s.lookAt(0,-1,0),o.up.set(0,1,0),o.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===Ss)n.up.set(0,-1,0),n.lookAt(-1,0,0),i.up.set(0,-1,0),i.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),s.up.set(0,0,-1),s.lookAt(0,-1,0),o.up.set(0,-1,0),o.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let u of t)this.add(u),u.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:i}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,s,o,l,u,c]=this.children,h=e.getRenderTarget(),d=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),x=e.xr.enabled;e.xr.enabled=!1;let y=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let p=!1;e.isWebGLRenderer===!0?p=e.state.buffers.depth.getReversed():p=e.reversedDepthBuffer,e.setRenderTarget(n,0,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(n,1,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,s),e.setRenderTarget(n,2,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,3,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(n,4,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,u),n.texture.mipmapsAutoUpdate=y,e.setRenderTarget(n,5,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),e.setRenderTarget(h,d,f),e.xr.enabled=x,n.texture.needsPMREMUpdate=!0}},cd=class extends ga{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var em="\\[\\]\\.:\\/",$M=new RegExp("["+em+"]","g"),tm="[^"+em+"]",QM="[^"+em.replace("\\.","")+"]",eb=/((?:WC+[\/:])*)/.source.replace("WC",tm),tb=/(WCOD+)?/.source.replace("WCOD",QM),ab=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",tm),nb=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",tm),ib=new RegExp("^"+eb+tb+ab+nb+"$"),rb=["material","materials","bones","map"],Ic=["__proto__","constructor","prototype"],vp=class{constructor(e,t,n){let i=n||vt.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,i)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,i=this._bindings[n];i!==void 0&&i.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let i=this._targetGroup.nCachedObjects_,r=n.length;i!==r;++i)n[i].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},vt=class a{constructor(e,t,n){this.path=t,this.parsedPath=n||a.parseTrackName(t),this.node=a.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){return e&&e.isAnimationObjectGroup?new a.Composite(e,t,n):new a(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace($M,"")}static parseTrackName(e){let t=ib.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},i=n.nodeName&&n.nodeName.lastIndexOf(".");if(i!==void 0&&i!==-1){let r=n.nodeName.substring(i+1);rb.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,i),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(t);if(n!==void 0)return n}if(e.children){let n=function(r){for(let s=0;s<r.length;s++){let o=r[s];if(o.name===t||o.uuid===t)return o;let l=n(o.children);if(l)return l}return null},i=n(e.children);if(i)return i}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)e[t++]=n[i]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,i=t.propertyName,r=t.propertyIndex;if(e||(e=a.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Pe("PropertyBinding: No target node found for track: "+this.path+".");return}if(Ic.includes(n)||Ic.includes(t.objectIndex)||Ic.includes(i)||Ic.includes(r)){Ue("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let u=t.objectIndex;switch(n){case"materials":if(!e.material){Ue("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){Ue("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){Ue("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let c=0;c<e.length;c++)if(e[c].name===u){u=c;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){Ue("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){Ue("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){Ue("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(u!==void 0){if(e[u]===void 0){Ue("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[u]}}let s=e[i];if(s===void 0){let u=t.nodeName;Ue("PropertyBinding: Trying to update property for track: "+u+"."+i+" but it wasn't found.",e);return}let o=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?o=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(o=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(i==="morphTargetInfluences"){if(!e.geometry){Ue("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){Ue("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(s[r]===void 0){Ue("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=s,this.propertyIndex=r}else s.fromArray!==void 0&&s.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=s):Array.isArray(s)?(l=this.BindingType.EntireArray,this.resolvedProperty=s):this.propertyName=i;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][o]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};vt.Composite=vp;vt.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};vt.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};vt.prototype.GetterByBindingType=[vt.prototype._getValue_direct,vt.prototype._getValue_array,vt.prototype._getValue_arrayElement,vt.prototype._getValue_toArray];vt.prototype.SetterByBindingTypeAndVersioning=[[vt.prototype._setValue_direct,vt.prototype._setValue_direct_setNeedsUpdate,vt.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[vt.prototype._setValue_array,vt.prototype._setValue_array_setNeedsUpdate,vt.prototype._setValue_array_setMatrixWorldNeedsUpdate],[vt.prototype._setValue_arrayElement,vt.prototype._setValue_arrayElement_setNeedsUpdate,vt.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[vt.prototype._setValue_fromArray,vt.prototype._setValue_fromArray_setNeedsUpdate,vt.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var BT=new Float32Array(1);var Gx=new Re,yr=class{constructor(e,t,n=0,i=1/0){this.ray=new mi(e,t),this.near=n,this.far=i,this.camera=null,this.layers=new Cs,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(e,t){this.ray.set(e,t)}setFromCamera(e,t){t.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(e.x,e.y,.5).unproject(t).sub(this.ray.origin).normalize(),this.camera=t):t.isOrthographicCamera?(this.ray.origin.set(e.x,e.y,t.projectionMatrix.elements[14]).unproject(t),this.ray.direction.set(0,0,-1).transformDirection(t.matrixWorld),this.camera=t):Ue("Raycaster: Unsupported camera type: "+t.type)}setFromXRController(e){return Gx.identity().extractRotation(e.matrixWorld),this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.set(0,0,-1).applyMatrix4(Gx),this}intersectObject(e,t=!0,n=[]){return Sp(e,this,n,t),n.sort(Wx),n}intersectObjects(e,t=!0,n=[]){for(let i=0,r=e.length;i<r;i++)Sp(e[i],this,n,t);return n.sort(Wx),n}};function Wx(a,e){return a.distance-e.distance}function Sp(a,e,t,n){let i=!0;if(a.layers.test(e.layers)&&a.raycast(e,t)===!1&&(i=!1),i===!0&&n===!0){let r=a.children;for(let s=0,o=r.length;s<o;s++)Sp(r[s],e,t,!0)}}var Rs=class{constructor(e=1,t=0,n=0){this.radius=e,this.phi=t,this.theta=n}set(e,t,n){return this.radius=e,this.phi=t,this.theta=n,this}copy(e){return this.radius=e.radius,this.phi=e.phi,this.theta=e.theta,this}makeSafe(){return this.phi=Ge(this.phi,1e-6,Math.PI-1e-6),this}setFromVector3(e){return this.setFromCartesianCoords(e.x,e.y,e.z)}setFromCartesianCoords(e,t,n){return this.radius=Math.sqrt(e*e+t*t+n*n),this.radius===0?(this.theta=0,this.phi=0):(this.theta=Math.atan2(e,n),this.phi=Math.acos(Ge(t/this.radius,-1,1))),this}clone(){return new this.constructor().copy(this)}};var Mp=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,i){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,i)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,i){let r=this.elements;return r[0]=e,r[2]=t,r[1]=n,r[3]=i,this}};var qx=new A,Ac=new A,xs=new A,_s=new A,hp=new A,sb=new A,ob=new A,tl=class{constructor(e=new A,t=new A){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){qx.subVectors(e,this.start),Ac.subVectors(this.end,this.start);let n=Ac.dot(Ac);if(n===0)return 0;let r=Ac.dot(qx)/n;return t&&(r=Ge(r,0,1)),r}closestPointToPoint(e,t,n){let i=this.closestPointToPointParameter(e,t);return this.delta(n).multiplyScalar(i).add(this.start)}distanceSqToLine3(e,t=sb,n=ob){let i=10000000000000001e-32,r,s,o=this.start,l=e.start,u=this.end,c=e.end;xs.subVectors(u,o),_s.subVectors(c,l),hp.subVectors(o,l);let h=xs.dot(xs),d=_s.dot(_s),f=_s.dot(hp);if(h<=i&&d<=i)return t.copy(o),n.copy(l),t.distanceToSquared(n);if(h<=i)r=0,s=f/d,s=Ge(s,0,1);else{let x=xs.dot(hp);if(d<=i)s=0,r=Ge(-x/h,0,1);else{let y=xs.dot(_s),p=h*d-y*y;p!==0?r=Ge((y*f-x*d)/p,0,1):r=0,s=(y*r+f)/d,s<0?(s=0,r=Ge(-x/h,0,1)):s>1&&(s=1,r=Ge((y-x)/h,0,1))}}return t.copy(o).addScaledVector(xs,r),n.copy(l).addScaledVector(_s,s),t.distanceToSquared(n)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};var vr=class extends Tn{constructor(e,t=null){super(),this.object=e,this.domElement=t,this.enabled=!0,this.state=-1,this.keys={},this.mouseButtons={LEFT:null,MIDDLE:null,RIGHT:null},this.touches={ONE:null,TWO:null}}connect(e){this.domElement!==null&&this.disconnect(),this.domElement=e}disconnect(){}dispose(){}update(){}};function am(a,e,t,n){let i=lb(n);switch(t){case Vp:return a*e;case Wp:return a*e/i.components*i.byteLength;case _d:return a*e/i.components*i.byteLength;case qi:return a*e*2/i.components*i.byteLength;case yd:return a*e*2/i.components*i.byteLength;case Gp:return a*e*3/i.components*i.byteLength;case hn:return a*e*4/i.components*i.byteLength;case vd:return a*e*4/i.components*i.byteLength;case rl:case sl:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*8;case ol:case ll:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case Md:case Ld:return Math.max(a,16)*Math.max(e,8)/4;case Sd:case bd:return Math.max(a,8)*Math.max(e,8)/2;case wd:case Cd:case Ad:case Td:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*8;case Id:case ul:case Ed:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case Pd:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case Rd:return Math.floor((a+4)/5)*Math.floor((e+3)/4)*16;case Dd:return Math.floor((a+4)/5)*Math.floor((e+4)/5)*16;case kd:return Math.floor((a+5)/6)*Math.floor((e+4)/5)*16;case Fd:return Math.floor((a+5)/6)*Math.floor((e+5)/6)*16;case Ud:return Math.floor((a+7)/8)*Math.floor((e+4)/5)*16;case Bd:return Math.floor((a+7)/8)*Math.floor((e+5)/6)*16;case Od:return Math.floor((a+7)/8)*Math.floor((e+7)/8)*16;case Nd:return Math.floor((a+9)/10)*Math.floor((e+4)/5)*16;case zd:return Math.floor((a+9)/10)*Math.floor((e+5)/6)*16;case Hd:return Math.floor((a+9)/10)*Math.floor((e+7)/8)*16;case Vd:return Math.floor((a+9)/10)*Math.floor((e+9)/10)*16;case Gd:return Math.floor((a+11)/12)*Math.floor((e+9)/10)*16;case Wd:return Math.floor((a+11)/12)*Math.floor((e+11)/12)*16;case qd:case Xd:case Yd:return Math.ceil(a/4)*Math.ceil(e/4)*16;case Zd:case Kd:return Math.ceil(a/4)*Math.ceil(e/4)*8;case cl:case Jd:return Math.ceil(a/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function lb(a){switch(a){case Ga:case Op:return{byteLength:1,components:1};case Fs:case Np:case Rn:return{byteLength:2,components:1};case gd:case xd:return{byteLength:2,components:4};case Pn:case md:case $a:return{byteLength:4,components:1};case zp:case Hp:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${a}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Pe("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function j0(){let a=null,e=!1,t=null,n=null;function i(r,s){n=a.requestAnimationFrame(i),t(r,s)}return{start:function(){e!==!0&&t!==null&&a!==null&&(n=a.requestAnimationFrame(i),e=!0)},stop:function(){a!==null&&a.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){a=r}}}function cb(a){let e=new WeakMap;function t(l,u){let c=l.array,h=l.usage,d=c.byteLength,f=a.createBuffer();a.bindBuffer(u,f),a.bufferData(u,c,h),l.onUploadCallback();let x;if(c instanceof Float32Array)x=a.FLOAT;else if(typeof Float16Array<"u"&&c instanceof Float16Array)x=a.HALF_FLOAT;else if(c instanceof Uint16Array)x=a.UNSIGNED_SHORT;else if(c instanceof Int16Array)x=a.SHORT;else if(c instanceof Uint32Array)x=a.UNSIGNED_INT;else if(c instanceof Int32Array)x=a.INT;else if(c instanceof Int8Array)x=a.BYTE;else if(c instanceof Uint8Array)x=a.UNSIGNED_BYTE;else if(c instanceof Uint8ClampedArray)x=a.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+c);return{buffer:f,type:x,bytesPerElement:c.BYTES_PER_ELEMENT,version:l.version,size:d}}function n(l,u,c){let h=u.array,d=u.updateRanges;if(a.bindBuffer(c,l),d.length===0)a.bufferSubData(c,0,h);else{d.sort(i);let f=0;for(let x=1;x<d.length;x++){let y=d[f],p=d[x];p.start<=y.start+y.count+1?y.count=Math.max(y.count,p.start+p.count-y.start):(++f,d[f]=p)}d.length=f+1;for(let x=0,y=d.length;x<y;x++){let p=d[x];a.bufferSubData(c,p.start*h.BYTES_PER_ELEMENT,h,p.start,p.count)}u.clearUpdateRanges()}u.onUploadCallback()}function i(l,u){return l.start-u.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function s(l){l.isInterleavedBufferAttribute&&(l=l.data);let u=e.get(l);u&&(a.deleteBuffer(u.buffer),e.delete(l))}function o(l,u){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let h=e.get(l);(!h||h.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let c=e.get(l);if(c===void 0)e.set(l,t(l,u));else if(c.version<l.version){if(c.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(c.buffer,l,u),c.version=l.version}}return{get:r,remove:s,update:o}}var db=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,fb=`#ifdef USE_ALPHAHASH
	const float ALPHA_HASH_SCALE = 0.05;
	float hash2D( vec2 value ) {
		return fract( 1.0e4 * sin( 17.0 * value.x + 0.1 * value.y ) * ( 0.1 + abs( sin( 13.0 * value.y + value.x ) ) ) );
	}
	float hash3D( vec3 value ) {
		return hash2D( vec2( hash2D( value.xy ), value.z ) );
	}
	float getAlphaHashThreshold( vec3 position ) {
		float maxDeriv = max(
			length( dFdx( position.xyz ) ),
			length( dFdy( position.xyz ) )
		);
		float pixScale = 1.0 / ( ALPHA_HASH_SCALE * maxDeriv );
		vec2 pixScales = vec2(
			exp2( floor( log2( pixScale ) ) ),
			exp2( ceil( log2( pixScale ) ) )
		);
		vec2 alpha = vec2(
			hash3D( floor( pixScales.x * position.xyz ) ),
			hash3D( floor( pixScales.y * position.xyz ) )
		);
		float lerpFactor = fract( log2( pixScale ) );
		float x = ( 1.0 - lerpFactor ) * alpha.x + lerpFactor * alpha.y;
		float a = min( lerpFactor, 1.0 - lerpFactor );
		vec3 cases = vec3(
			x * x / ( 2.0 * a * ( 1.0 - a ) ),
			( x - 0.5 * a ) / ( 1.0 - a ),
			1.0 - ( ( 1.0 - x ) * ( 1.0 - x ) / ( 2.0 * a * ( 1.0 - a ) ) )
		);
		float threshold = ( x < ( 1.0 - a ) )
			? ( ( x < a ) ? cases.x : cases.y )
			: cases.z;
		return clamp( threshold , 1.0e-6, 1.0 );
	}
#endif`,hb=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,pb=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,mb=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,gb=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,xb=`#ifdef USE_AOMAP
	float ambientOcclusion = ( texture2D( aoMap, vAoMapUv ).r - 1.0 ) * aoMapIntensity + 1.0;
	#if defined( STANDARD )
		reflectedLight.indirectDiffuse *= computeMultiBounceOcclusion( ambientOcclusion, material.diffuseContribution );
	#else
		reflectedLight.indirectDiffuse *= ambientOcclusion;
	#endif
	#if defined( USE_CLEARCOAT ) 
		clearcoatSpecularIndirect *= computeSpecularOcclusion( saturate( dot( geometryClearcoatNormal, geometryViewDir ) ), ambientOcclusion, material.clearcoatRoughness );
	#endif
	#if defined( USE_SHEEN ) 
		sheenSpecularIndirect *= ambientOcclusion;
	#endif
	#if defined( STANDARD )
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		float specularOcclusion = computeSpecularOcclusion( dotNV, ambientOcclusion, material.roughness );
		reflectedLight.indirectSpecular *= computeMultiBounceOcclusion( specularOcclusion, material.specularColorBlended );
	#endif
#endif`,_b=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,yb=`#ifdef USE_BATCHING
	#if ! defined( GL_ANGLE_multi_draw )
	#define gl_DrawID _gl_DrawID
	uniform int _gl_DrawID;
	#endif
	uniform highp sampler2D batchingTexture;
	uniform highp usampler2D batchingIdTexture;
	mat4 getBatchingMatrix( const in float i ) {
		int size = textureSize( batchingTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( batchingTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( batchingTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( batchingTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( batchingTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
	float getIndirectIndex( const in int i ) {
		int size = textureSize( batchingIdTexture, 0 ).x;
		int x = i % size;
		int y = i / size;
		return float( texelFetch( batchingIdTexture, ivec2( x, y ), 0 ).r );
	}
#endif
#ifdef USE_BATCHING_COLOR
	uniform sampler2D batchingColorTexture;
	vec4 getBatchingColor( const in float i ) {
		int size = textureSize( batchingColorTexture, 0 ).x;
		int j = int( i );
		int x = j % size;
		int y = j / size;
		return texelFetch( batchingColorTexture, ivec2( x, y ), 0 );
	}
#endif`,vb=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,Sb=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,Mb=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,bb=`float G_BlinnPhong_Implicit( ) {
	return 0.25;
}
float D_BlinnPhong( const in float shininess, const in float dotNH ) {
	return RECIPROCAL_PI * ( shininess * 0.5 + 1.0 ) * pow( dotNH, shininess );
}
vec3 BRDF_BlinnPhong( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 specularColor, const in float shininess ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( specularColor, 1.0, dotVH );
	float G = G_BlinnPhong_Implicit( );
	float D = D_BlinnPhong( shininess, dotNH );
	return F * ( G * D );
} // validated`,Lb=`#ifdef USE_IRIDESCENCE
	const mat3 XYZ_TO_REC709 = mat3(
		 3.2404542, -0.9692660,  0.0556434,
		-1.5371385,  1.8760108, -0.2040259,
		-0.4985314,  0.0415560,  1.0572252
	);
	vec3 Fresnel0ToIor( vec3 fresnel0 ) {
		vec3 sqrtF0 = sqrt( fresnel0 );
		return ( vec3( 1.0 ) + sqrtF0 ) / ( vec3( 1.0 ) - sqrtF0 );
	}
	vec3 IorToFresnel0( vec3 transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - vec3( incidentIor ) ) / ( transmittedIor + vec3( incidentIor ) ) );
	}
	float IorToFresnel0( float transmittedIor, float incidentIor ) {
		return pow2( ( transmittedIor - incidentIor ) / ( transmittedIor + incidentIor ));
	}
	vec3 evalSensitivity( float OPD, vec3 shift ) {
		float phase = 2.0 * PI * OPD * 1.0e-9;
		vec3 val = vec3( 5.4856e-13, 4.4201e-13, 5.2481e-13 );
		vec3 pos = vec3( 1.6810e+06, 1.7953e+06, 2.2084e+06 );
		vec3 var = vec3( 4.3278e+09, 9.3046e+09, 6.6121e+09 );
		vec3 xyz = val * sqrt( 2.0 * PI * var ) * cos( pos * phase + shift ) * exp( - pow2( phase ) * var );
		xyz.x += 9.7470e-14 * sqrt( 2.0 * PI * 4.5282e+09 ) * cos( 2.2399e+06 * phase + shift[ 0 ] ) * exp( - 4.5282e+09 * pow2( phase ) );
		xyz /= 1.0685e-7;
		vec3 rgb = XYZ_TO_REC709 * xyz;
		return rgb;
	}
	vec3 evalIridescence( float outsideIOR, float eta2, float cosTheta1, float thinFilmThickness, vec3 baseF0 ) {
		vec3 I;
		float iridescenceIOR = mix( outsideIOR, eta2, smoothstep( 0.0, 0.03, thinFilmThickness ) );
		float sinTheta2Sq = pow2( outsideIOR / iridescenceIOR ) * ( 1.0 - pow2( cosTheta1 ) );
		float cosTheta2Sq = 1.0 - sinTheta2Sq;
		if ( cosTheta2Sq < 0.0 ) {
			return vec3( 1.0 );
		}
		float cosTheta2 = sqrt( cosTheta2Sq );
		float R0 = IorToFresnel0( iridescenceIOR, outsideIOR );
		float R12 = F_Schlick( R0, 1.0, cosTheta1 );
		float T121 = 1.0 - R12;
		float phi12 = 0.0;
		if ( iridescenceIOR < outsideIOR ) phi12 = PI;
		float phi21 = PI - phi12;
		vec3 baseIOR = Fresnel0ToIor( clamp( baseF0, 0.0, 0.9999 ) );		vec3 R1 = IorToFresnel0( baseIOR, iridescenceIOR );
		vec3 R23 = F_Schlick( R1, 1.0, cosTheta2 );
		vec3 phi23 = vec3( 0.0 );
		if ( baseIOR[ 0 ] < iridescenceIOR ) phi23[ 0 ] = PI;
		if ( baseIOR[ 1 ] < iridescenceIOR ) phi23[ 1 ] = PI;
		if ( baseIOR[ 2 ] < iridescenceIOR ) phi23[ 2 ] = PI;
		float OPD = 2.0 * iridescenceIOR * thinFilmThickness * cosTheta2;
		vec3 phi = vec3( phi21 ) + phi23;
		vec3 R123 = clamp( R12 * R23, 1e-5, 0.9999 );
		vec3 r123 = sqrt( R123 );
		vec3 Rs = pow2( T121 ) * R23 / ( vec3( 1.0 ) - R123 );
		vec3 C0 = R12 + Rs;
		I = C0;
		vec3 Cm = Rs - T121;
		for ( int m = 1; m <= 2; ++ m ) {
			Cm *= r123;
			vec3 Sm = 2.0 * evalSensitivity( float( m ) * OPD, float( m ) * phi );
			I += Cm * Sm;
		}
		return max( I, vec3( 0.0 ) );
	}
#endif`,wb=`#ifdef USE_BUMPMAP
	uniform sampler2D bumpMap;
	uniform float bumpScale;
	vec2 dHdxy_fwd() {
		vec2 dSTdx = dFdx( vBumpMapUv );
		vec2 dSTdy = dFdy( vBumpMapUv );
		float Hll = bumpScale * texture2D( bumpMap, vBumpMapUv ).x;
		float dBx = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdx ).x - Hll;
		float dBy = bumpScale * texture2D( bumpMap, vBumpMapUv + dSTdy ).x - Hll;
		return vec2( dBx, dBy );
	}
	vec3 perturbNormalArb( vec3 surf_pos, vec3 surf_norm, vec2 dHdxy, float faceDirection ) {
		vec3 vSigmaX = normalize( dFdx( surf_pos.xyz ) );
		vec3 vSigmaY = normalize( dFdy( surf_pos.xyz ) );
		vec3 vN = surf_norm;
		vec3 R1 = cross( vSigmaY, vN );
		vec3 R2 = cross( vN, vSigmaX );
		float fDet = dot( vSigmaX, R1 ) * faceDirection;
		vec3 vGrad = sign( fDet ) * ( dHdxy.x * R1 + dHdxy.y * R2 );
		return normalize( abs( fDet ) * surf_norm - vGrad );
	}
#endif`,Cb=`#if NUM_CLIPPING_PLANES > 0
	vec4 plane;
	#ifdef ALPHA_TO_COVERAGE
		float distanceToPlane, distanceGradient;
		float clipOpacity = 1.0;
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
			distanceGradient = fwidth( distanceToPlane ) / 2.0;
			clipOpacity *= smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			if ( clipOpacity == 0.0 ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			float unionClipOpacity = 1.0;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				distanceToPlane = - dot( vClipPosition, plane.xyz ) + plane.w;
				distanceGradient = fwidth( distanceToPlane ) / 2.0;
				unionClipOpacity *= 1.0 - smoothstep( - distanceGradient, distanceGradient, distanceToPlane );
			}
			#pragma unroll_loop_end
			clipOpacity *= 1.0 - unionClipOpacity;
		#endif
		diffuseColor.a *= clipOpacity;
		if ( diffuseColor.a == 0.0 ) discard;
	#else
		#pragma unroll_loop_start
		for ( int i = 0; i < UNION_CLIPPING_PLANES; i ++ ) {
			plane = clippingPlanes[ i ];
			if ( dot( vClipPosition, plane.xyz ) > plane.w ) discard;
		}
		#pragma unroll_loop_end
		#if UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES
			bool clipped = true;
			#pragma unroll_loop_start
			for ( int i = UNION_CLIPPING_PLANES; i < NUM_CLIPPING_PLANES; i ++ ) {
				plane = clippingPlanes[ i ];
				clipped = ( dot( vClipPosition, plane.xyz ) > plane.w ) && clipped;
			}
			#pragma unroll_loop_end
			if ( clipped ) discard;
		#endif
	#endif
#endif`,Ib=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Ab=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,Tb=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,Eb=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,Pb=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Rb=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,Db=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	vColor = vec4( 1.0 );
#endif
#ifdef USE_COLOR_ALPHA
	vColor *= color;
#elif defined( USE_COLOR )
	vColor.rgb *= color;
#endif
#ifdef USE_INSTANCING_COLOR
	vColor.rgb *= instanceColor.rgb;
#endif
#ifdef USE_BATCHING_COLOR
	vColor *= getBatchingColor( getIndirectIndex( gl_DrawID ) );
#endif`,kb=`#define PI 3.141592653589793
#define PI2 6.283185307179586
#define PI_HALF 1.5707963267948966
#define RECIPROCAL_PI 0.3183098861837907
#define RECIPROCAL_PI2 0.15915494309189535
#define EPSILON 1e-6
#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
#define whiteComplement( a ) ( 1.0 - saturate( a ) )
float pow2( const in float x ) { return x*x; }
vec3 pow2( const in vec3 x ) { return x*x; }
float pow3( const in float x ) { return x*x*x; }
float pow4( const in float x ) { float x2 = x*x; return x2*x2; }
float max3( const in vec3 v ) { return max( max( v.x, v.y ), v.z ); }
float average( const in vec3 v ) { return dot( v, vec3( 0.3333333 ) ); }
highp float rand( const in vec2 uv ) {
	const highp float a = 12.9898, b = 78.233, c = 43758.5453;
	highp float dt = dot( uv.xy, vec2( a,b ) ), sn = mod( dt, PI );
	return fract( sin( sn ) * c );
}
#ifdef HIGH_PRECISION
	float precisionSafeLength( vec3 v ) { return length( v ); }
#else
	float precisionSafeLength( vec3 v ) {
		float maxComponent = max3( abs( v ) );
		return length( v / maxComponent ) * maxComponent;
	}
#endif
struct IncidentLight {
	vec3 color;
	vec3 direction;
	bool visible;
};
struct ReflectedLight {
	vec3 directDiffuse;
	vec3 directSpecular;
	vec3 indirectDiffuse;
	vec3 indirectSpecular;
};
#ifdef USE_ALPHAHASH
	varying vec3 vPosition;
#endif
vec3 transformDirection( in vec3 dir, in mat4 matrix ) {
	return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );
}
#define inverseTransformDirection transformDirectionByInverseViewMatrix
vec3 transformNormalByInverseViewMatrix( in vec3 normal, in mat4 viewMatrix ) {
	return normalize( ( vec4( normal, 0.0 ) * viewMatrix ).xyz );
}
vec3 transformDirectionByInverseViewMatrix( in vec3 dir, in mat4 viewMatrix ) {
	return normalize( ( vec4( dir, 0.0 ) * viewMatrix ).xyz );
}
bool isPerspectiveMatrix( mat4 m ) {
	return m[ 2 ][ 3 ] == - 1.0;
}
vec2 equirectUv( in vec3 dir ) {
	float u = atan( dir.z, dir.x ) * RECIPROCAL_PI2 + 0.5;
	float v = asin( clamp( dir.y, - 1.0, 1.0 ) ) * RECIPROCAL_PI + 0.5;
	return vec2( u, v );
}
vec3 BRDF_Lambert( const in vec3 diffuseColor ) {
	return RECIPROCAL_PI * diffuseColor;
}
vec3 F_Schlick( const in vec3 f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
}
float F_Schlick( const in float f0, const in float f90, const in float dotVH ) {
	float fresnel = exp2( ( - 5.55473 * dotVH - 6.98316 ) * dotVH );
	return f0 * ( 1.0 - fresnel ) + ( f90 * fresnel );
} // validated`,Fb=`vec3 transformedNormal = objectNormal;
#ifdef USE_TANGENT
	vec3 transformedTangent = objectTangent;
#endif
#ifdef USE_BATCHING
	mat3 bm = mat3( batchingMatrix );
	transformedNormal /= vec3( dot( bm[ 0 ], bm[ 0 ] ), dot( bm[ 1 ], bm[ 1 ] ), dot( bm[ 2 ], bm[ 2 ] ) );
	transformedNormal = bm * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = bm * transformedTangent;
	#endif
#endif
#ifdef USE_INSTANCING
	mat3 im = mat3( instanceMatrix );
	transformedNormal /= vec3( dot( im[ 0 ], im[ 0 ] ), dot( im[ 1 ], im[ 1 ] ), dot( im[ 2 ], im[ 2 ] ) );
	transformedNormal = im * transformedNormal;
	#ifdef USE_TANGENT
		transformedTangent = im * transformedTangent;
	#endif
#endif
transformedNormal = normalMatrix * transformedNormal;
#ifdef FLIP_SIDED
	transformedNormal = - transformedNormal;
#endif
#ifdef USE_TANGENT
	transformedTangent = ( modelViewMatrix * vec4( transformedTangent, 0.0 ) ).xyz;
#endif`,Ub=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,Bb=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,Ob=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,Nb=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,zb="gl_FragColor = linearToOutputTexel( gl_FragColor );",Hb=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,Vb=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vec3 cameraToFrag;
		if ( isOrthographic ) {
			cameraToFrag = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToFrag = normalize( vWorldPosition - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vec3 reflectVec = reflect( cameraToFrag, worldNormal );
		#else
			vec3 reflectVec = refract( cameraToFrag, worldNormal, refractionRatio );
		#endif
	#else
		vec3 reflectVec = vReflect;
	#endif
	#ifdef ENVMAP_TYPE_CUBE
		vec4 envColor = textureCube( envMap, envMapRotation * reflectVec );
		#ifdef ENVMAP_BLENDING_MULTIPLY
			outgoingLight = mix( outgoingLight, outgoingLight * envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_MIX )
			outgoingLight = mix( outgoingLight, envColor.xyz, specularStrength * reflectivity );
		#elif defined( ENVMAP_BLENDING_ADD )
			outgoingLight += envColor.xyz * specularStrength * reflectivity;
		#endif
	#endif
#endif`,Gb=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,Wb=`#ifdef USE_ENVMAP
	uniform float reflectivity;
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		varying vec3 vWorldPosition;
		uniform float refractionRatio;
	#else
		varying vec3 vReflect;
	#endif
#endif`,qb=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,Xb=`#ifdef USE_ENVMAP
	#ifdef ENV_WORLDPOS
		vWorldPosition = worldPosition.xyz;
	#else
		vec3 cameraToVertex;
		if ( isOrthographic ) {
			cameraToVertex = normalize( vec3( - viewMatrix[ 0 ][ 2 ], - viewMatrix[ 1 ][ 2 ], - viewMatrix[ 2 ][ 2 ] ) );
		} else {
			cameraToVertex = normalize( worldPosition.xyz - cameraPosition );
		}
		vec3 worldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
		#ifdef ENVMAP_MODE_REFLECTION
			vReflect = reflect( cameraToVertex, worldNormal );
		#else
			vReflect = refract( cameraToVertex, worldNormal, refractionRatio );
		#endif
	#endif
#endif`,Yb=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,Zb=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,Kb=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,Jb=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,jb=`#ifdef USE_GRADIENTMAP
	uniform sampler2D gradientMap;
#endif
vec3 getGradientIrradiance( vec3 normal, vec3 lightDirection ) {
	float dotNL = dot( normal, lightDirection );
	vec2 coord = vec2( dotNL * 0.5 + 0.5, 0.0 );
	#ifdef USE_GRADIENTMAP
		return vec3( textureLod( gradientMap, coord, 0.0 ).r );
	#else
		vec2 fw = fwidth( coord ) * 0.5;
		return mix( vec3( 0.7 ), vec3( 1.0 ), smoothstep( 0.7 - fw.x, 0.7 + fw.x, coord.x ) );
	#endif
}`,$b=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,Qb=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,eL=`varying vec3 vViewPosition;
struct LambertMaterial {
	vec3 diffuseColor;
	float specularStrength;
};
void RE_Direct_Lambert( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Lambert( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in LambertMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Lambert
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,tL=`uniform bool receiveShadow;
uniform vec3 ambientLightColor;
vec3 getAmbientLightIrradiance( const in vec3 ambientLightColor ) {
	vec3 irradiance = ambientLightColor;
	return irradiance;
}
float getDistanceAttenuation( const in float lightDistance, const in float cutoffDistance, const in float decayExponent ) {
	float distanceFalloff = 1.0 / max( pow( lightDistance, decayExponent ), 0.01 );
	if ( cutoffDistance > 0.0 ) {
		distanceFalloff *= pow2( saturate( 1.0 - pow4( lightDistance / cutoffDistance ) ) );
	}
	return distanceFalloff;
}
float getSpotAttenuation( const in float coneCosine, const in float penumbraCosine, const in float angleCosine ) {
	return smoothstep( coneCosine, penumbraCosine, angleCosine );
}
#if NUM_SUN_LIGHTS > 0
	struct SunLight {
		vec3 direction;
		vec3 color;
	};
	uniform SunLight sunLights[ NUM_SUN_LIGHTS ];
	void getSunLightInfo( const in SunLight sunLight, out IncidentLight light ) {
		light.color = sunLight.color;
		light.direction = sunLight.direction;
		light.visible = true;
	}
#endif
#if NUM_DIR_LIGHTS > 0
	struct DirectionalLight {
		vec3 direction;
		vec3 color;
	};
	uniform DirectionalLight directionalLights[ NUM_DIR_LIGHTS ];
	void getDirectionalLightInfo( const in DirectionalLight directionalLight, out IncidentLight light ) {
		light.color = directionalLight.color;
		light.direction = directionalLight.direction;
		light.visible = true;
	}
#endif
#if NUM_POINT_LIGHTS > 0
	struct PointLight {
		vec3 position;
		vec3 color;
		float distance;
		float decay;
	};
	uniform PointLight pointLights[ NUM_POINT_LIGHTS ];
	void getPointLightInfo( const in PointLight pointLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = pointLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float lightDistance = length( lVector );
		light.color = pointLight.color;
		light.color *= getDistanceAttenuation( lightDistance, pointLight.distance, pointLight.decay );
		light.visible = ( light.color != vec3( 0.0 ) );
	}
#endif
#if NUM_SPOT_LIGHTS > 0
	struct SpotLight {
		vec3 position;
		vec3 direction;
		vec3 color;
		float distance;
		float decay;
		float coneCos;
		float penumbraCos;
	};
	uniform SpotLight spotLights[ NUM_SPOT_LIGHTS ];
	void getSpotLightInfo( const in SpotLight spotLight, const in vec3 geometryPosition, out IncidentLight light ) {
		vec3 lVector = spotLight.position - geometryPosition;
		light.direction = normalize( lVector );
		float angleCos = dot( light.direction, spotLight.direction );
		float spotAttenuation = getSpotAttenuation( spotLight.coneCos, spotLight.penumbraCos, angleCos );
		if ( spotAttenuation > 0.0 ) {
			float lightDistance = length( lVector );
			light.color = spotLight.color * spotAttenuation;
			light.color *= getDistanceAttenuation( lightDistance, spotLight.distance, spotLight.decay );
			light.visible = ( light.color != vec3( 0.0 ) );
		} else {
			light.color = vec3( 0.0 );
			light.visible = false;
		}
	}
#endif
#if NUM_RECT_AREA_LIGHTS > 0
	struct RectAreaLight {
		vec3 color;
		vec3 position;
		vec3 halfWidth;
		vec3 halfHeight;
	};
	uniform sampler2D ltc_1;	uniform sampler2D ltc_2;
	uniform RectAreaLight rectAreaLights[ NUM_RECT_AREA_LIGHTS ];
#endif
#if NUM_HEMI_LIGHTS > 0
	struct HemisphereLight {
		vec3 direction;
		vec3 skyColor;
		vec3 groundColor;
	};
	uniform HemisphereLight hemisphereLights[ NUM_HEMI_LIGHTS ];
	vec3 getHemisphereLightIrradiance( const in HemisphereLight hemiLight, const in vec3 normal ) {
		float dotNL = dot( normal, hemiLight.direction );
		float hemiDiffuseWeight = 0.5 * dotNL + 0.5;
		vec3 irradiance = mix( hemiLight.groundColor, hemiLight.skyColor, hemiDiffuseWeight );
		return irradiance;
	}
	vec3 getHemisphereLightRadiance( const in HemisphereLight hemiLight, const in vec3 radianceVec, const in float roughness ) {
		float alpha = pow2( roughness );
		float t = 2.0 * alpha / ( 1.0 + alpha );
		float dotRL = dot( radianceVec, hemiLight.direction );
		float pixelHalfWidth = 0.5 * length( vec2( dFdx( dotRL ), dFdy( dotRL ) ) );
		float lobeWidth2 = pow2( t ) * ( 1.0 - pow2( dotRL ) );
		float upper = sqrt( pow2( dotRL + pixelHalfWidth ) + lobeWidth2 );
		float lower = sqrt( pow2( dotRL - pixelHalfWidth ) + lobeWidth2 );
		float hemiSpecularWeight = saturate( dotRL / max( upper + lower, 2e-4 ) + 0.5 );
		return mix( hemiLight.groundColor, hemiLight.skyColor, hemiSpecularWeight ) * RECIPROCAL_PI;
	}
#endif
vec3 getIndirectLightRadiance( const in vec3 lookupVec, const in vec3 lookupNormal, const in float roughness ) {
	vec3 radiance = getAmbientLightIrradiance( ambientLightColor ) * RECIPROCAL_PI;
	#if ( NUM_HEMI_LIGHTS > 0 )
		vec3 radianceVec = normalize( mix( lookupVec, lookupNormal, pow4( roughness ) ) );
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			radiance += getHemisphereLightRadiance( hemisphereLights[ i ], radianceVec, roughness );
		}
		#pragma unroll_loop_end
	#endif
	return radiance;
}
#include <lightprobes_pars_fragment>`,aL=`#ifdef USE_ANISOTROPY
	vec3 getAnisotropyBentNormal( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
		vec3 bentNormal = cross( bitangent, viewDir );
		bentNormal = normalize( cross( bentNormal, bitangent ) );
		return normalize( mix( bentNormal, normal, pow2( pow2( 1.0 - anisotropy * ( 1.0 - roughness ) ) ) ) );
	}
#endif
#ifdef USE_ENVMAP
	vec3 getIBLIrradiance( const in vec3 normal ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 worldNormal = transformNormalByInverseViewMatrix( normal, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * worldNormal, ENVMAP_MAX_LOD );
			return PI * envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	vec3 getIBLRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
		#ifdef ENVMAP_TYPE_PMREM
			vec3 reflectVec = reflect( - viewDir, normal );
			reflectVec = normalize( mix( reflectVec, normal, pow4( roughness ) ) );
			reflectVec = transformDirectionByInverseViewMatrix( reflectVec, viewMatrix );
			vec4 envMapColor = textureLod( envMap, envMapRotation * reflectVec, roughnessToMip( roughness ) );
			return envMapColor.rgb * envMapIntensity;
		#else
			return vec3( 0.0 );
		#endif
	}
	#ifdef USE_RETROREFLECTION
		vec3 getIBLRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness ) {
			#ifdef ENVMAP_TYPE_PMREM
				vec3 retroVec = normalize( mix( viewDir, normal, pow4( roughness ) ) );
				retroVec = transformDirectionByInverseViewMatrix( retroVec, viewMatrix );
				vec4 envMapColor = textureLod( envMap, envMapRotation * retroVec, roughnessToMip( roughness ) );
				return envMapColor.rgb * envMapIntensity;
			#else
				return vec3( 0.0 );
			#endif
		}
	#endif
	#ifdef USE_ANISOTROPY
		vec3 getIBLAnisotropyRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
			#ifdef ENVMAP_TYPE_PMREM
				return getIBLRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
			#else
				return vec3( 0.0 );
			#endif
		}
		#ifdef USE_RETROREFLECTION
			vec3 getIBLAnisotropyRetroRadiance( const in vec3 viewDir, const in vec3 normal, const in float roughness, const in vec3 bitangent, const in float anisotropy ) {
				#ifdef ENVMAP_TYPE_PMREM
					return getIBLRetroRadiance( viewDir, getAnisotropyBentNormal( viewDir, normal, roughness, bitangent, anisotropy ), roughness );
				#else
					return vec3( 0.0 );
				#endif
			}
		#endif
	#endif
#endif`,nL=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,iL=`varying vec3 vViewPosition;
struct ToonMaterial {
	vec3 diffuseColor;
};
void RE_Direct_Toon( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 irradiance = getGradientIrradiance( geometryNormal, directLight.direction ) * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
void RE_IndirectDiffuse_Toon( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in ToonMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_Toon
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,rL=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,sL=`varying vec3 vViewPosition;
struct BlinnPhongMaterial {
	vec3 diffuseColor;
	vec3 specularColor;
	float specularShininess;
	float specularStrength;
};
void RE_Direct_BlinnPhong( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	reflectedLight.directDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
	reflectedLight.directSpecular += irradiance * BRDF_BlinnPhong( directLight.direction, geometryViewDir, geometryNormal, material.specularColor, material.specularShininess ) * material.specularStrength;
}
void RE_IndirectDiffuse_BlinnPhong( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in BlinnPhongMaterial material, inout ReflectedLight reflectedLight ) {
	reflectedLight.indirectDiffuse += irradiance * BRDF_Lambert( material.diffuseColor );
}
#define RE_Direct				RE_Direct_BlinnPhong
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,oL=`PhysicalMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.diffuseContribution = diffuseColor.rgb * ( 1.0 - metalnessFactor );
material.metalness = metalnessFactor;
vec3 dxy = max( abs( dFdx( nonPerturbedNormal ) ), abs( dFdy( nonPerturbedNormal ) ) );
float geometryRoughness = max( max( dxy.x, dxy.y ), dxy.z );
material.roughness = max( roughnessFactor, 0.045 );
material.roughness += geometryRoughness;
material.roughness = min( material.roughness, 1.0 );
#ifdef USE_DIFFUSE_ROUGHNESS
	float diffuseRoughnessFactor = diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		diffuseRoughnessFactor *= texture2D( diffuseRoughnessMap, vDiffuseRoughnessMapUv ).r;
	#endif
	material.diffuseRoughness = saturate( diffuseRoughnessFactor );
#endif
#ifdef IOR
	material.ior = ior;
	#ifdef USE_SPECULAR
		float specularIntensityFactor = specularIntensity;
		vec3 specularColorFactor = specularColor;
		#ifdef USE_SPECULAR_COLORMAP
			specularColorFactor *= texture2D( specularColorMap, vSpecularColorMapUv ).rgb;
		#endif
		#ifdef USE_SPECULAR_INTENSITYMAP
			specularIntensityFactor *= texture2D( specularIntensityMap, vSpecularIntensityMapUv ).a;
		#endif
		material.specularF90 = mix( specularIntensityFactor, 1.0, metalnessFactor );
	#else
		float specularIntensityFactor = 1.0;
		vec3 specularColorFactor = vec3( 1.0 );
		material.specularF90 = 1.0;
	#endif
	material.specularColor = min( pow2( ( material.ior - 1.0 ) / ( material.ior + 1.0 ) ) * specularColorFactor, vec3( 1.0 ) ) * specularIntensityFactor;
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
#else
	material.specularColor = vec3( 0.04 );
	material.specularColorBlended = mix( material.specularColor, diffuseColor.rgb, metalnessFactor );
	material.specularF90 = 1.0;
#endif
#ifdef USE_CLEARCOAT
	material.clearcoat = clearcoat;
	material.clearcoatRoughness = clearcoatRoughness;
	material.clearcoatF0 = vec3( 0.04 );
	material.clearcoatF90 = 1.0;
	#ifdef USE_CLEARCOATMAP
		material.clearcoat *= texture2D( clearcoatMap, vClearcoatMapUv ).x;
	#endif
	#ifdef USE_CLEARCOAT_ROUGHNESSMAP
		material.clearcoatRoughness *= texture2D( clearcoatRoughnessMap, vClearcoatRoughnessMapUv ).y;
	#endif
	material.clearcoat = saturate( material.clearcoat );	material.clearcoatRoughness = max( material.clearcoatRoughness, 0.045 );
	material.clearcoatRoughness += geometryRoughness;
	material.clearcoatRoughness = min( material.clearcoatRoughness, 1.0 );
#endif
#ifdef USE_DISPERSION
	material.dispersion = dispersion;
#endif
#ifdef USE_RETROREFLECTION
	material.retroreflectivity = retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	material.iridescence = iridescence;
	material.iridescenceIOR = iridescenceIOR;
	#ifdef USE_IRIDESCENCEMAP
		material.iridescence *= texture2D( iridescenceMap, vIridescenceMapUv ).r;
	#endif
	#ifdef USE_IRIDESCENCE_THICKNESSMAP
		material.iridescenceThickness = (iridescenceThicknessMaximum - iridescenceThicknessMinimum) * texture2D( iridescenceThicknessMap, vIridescenceThicknessMapUv ).g + iridescenceThicknessMinimum;
	#else
		material.iridescenceThickness = iridescenceThicknessMaximum;
	#endif
#endif
#ifdef USE_SHEEN
	material.sheenColor = sheenColor;
	#ifdef USE_SHEEN_COLORMAP
		material.sheenColor *= texture2D( sheenColorMap, vSheenColorMapUv ).rgb;
	#endif
	material.sheenRoughness = clamp( sheenRoughness, 0.0001, 1.0 );
	#ifdef USE_SHEEN_ROUGHNESSMAP
		material.sheenRoughness *= texture2D( sheenRoughnessMap, vSheenRoughnessMapUv ).a;
	#endif
#endif
#ifdef USE_ANISOTROPY
	#ifdef USE_ANISOTROPYMAP
		mat2 anisotropyMat = mat2( anisotropyVector.x, anisotropyVector.y, - anisotropyVector.y, anisotropyVector.x );
		vec3 anisotropyPolar = texture2D( anisotropyMap, vAnisotropyMapUv ).rgb;
		vec2 anisotropyV = anisotropyMat * normalize( 2.0 * anisotropyPolar.rg - vec2( 1.0 ) ) * anisotropyPolar.b;
	#else
		vec2 anisotropyV = anisotropyVector;
	#endif
	material.anisotropy = length( anisotropyV );
	if( material.anisotropy == 0.0 ) {
		anisotropyV = vec2( 1.0, 0.0 );
	} else {
		anisotropyV /= material.anisotropy;
		material.anisotropy = saturate( material.anisotropy );
	}
	material.alphaT = mix( pow2( material.roughness ), 1.0, pow2( material.anisotropy ) );
	material.anisotropyT = tbn[ 0 ] * anisotropyV.x + tbn[ 1 ] * anisotropyV.y;
	material.anisotropyB = tbn[ 1 ] * anisotropyV.x - tbn[ 0 ] * anisotropyV.y;
#endif`,lL=`uniform sampler2D dfgLUT;
struct PhysicalMaterial {
	vec3 diffuseColor;
	vec3 diffuseContribution;
	vec3 specularColor;
	vec3 specularColorBlended;
	float roughness;
	float metalness;
	float specularF90;
	float dispersion;
	vec2 dfg;
	vec3 multiScatteringCompensation;
	#ifdef USE_DIFFUSE_ROUGHNESS
		float diffuseRoughness;
	#endif
	#ifdef USE_RETROREFLECTION
		float retroreflectivity;
	#endif
	#ifdef USE_CLEARCOAT
		float clearcoat;
		float clearcoatRoughness;
		vec3 clearcoatF0;
		float clearcoatF90;
	#endif
	#ifdef USE_IRIDESCENCE
		float iridescence;
		float iridescenceIOR;
		float iridescenceThickness;
		vec3 iridescenceFresnel;
		vec3 iridescenceF0Dielectric;
		vec3 iridescenceF0Metallic;
	#endif
	#ifdef USE_SHEEN
		vec3 sheenColor;
		float sheenRoughness;
	#endif
	#ifdef IOR
		float ior;
	#endif
	#ifdef USE_TRANSMISSION
		float transmission;
		float transmissionAlpha;
		float thickness;
		float attenuationDistance;
		vec3 attenuationColor;
	#endif
	#ifdef USE_ANISOTROPY
		float anisotropy;
		float alphaT;
		vec3 anisotropyT;
		vec3 anisotropyB;
	#endif
};
vec3 clearcoatSpecularDirect = vec3( 0.0 );
vec3 clearcoatSpecularIndirect = vec3( 0.0 );
vec3 sheenSpecularDirect = vec3( 0.0 );
vec3 sheenSpecularIndirect = vec3(0.0 );
vec3 Schlick_to_F0( const in vec3 f, const in float f90, const in float dotVH ) {
    float x = clamp( 1.0 - dotVH, 0.0, 1.0 );
    float x2 = x * x;
    float x5 = clamp( x * x2 * x2, 0.0, 0.9999 );
    return ( f - vec3( f90 ) * x5 ) / ( 1.0 - x5 );
}
#ifdef USE_DIFFUSE_ROUGHNESS
	const float EON_EPSILON = 1e-7;
	float FON_DirectionalAlbedo( const in float mu, const in float roughness, const in float A ) {
		float muComp = 1.0 - mu;
		float gOverPi = muComp * ( 0.0571085289 + muComp * ( 0.491881867 + muComp * ( - 0.332181442 + muComp * 0.0714429953 ) ) );
		return A * ( 1.0 + roughness * gOverPi );
	}
	vec3 BRDF_EON( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in vec3 diffuseColor, const in float roughness ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return BRDF_Lambert( rho );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float s = dot( lightDir, viewDir ) - dotNL * dotNV;
		float sOverT = ( s > 0.0 ) ? s / max( max( dotNL, dotNV ), EON_EPSILON ) : s;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		vec3 singleScatter = rho * RECIPROCAL_PI * A * ( 1.0 + roughness * sOverT );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		float albedoV = FON_DirectionalAlbedo( dotNV, roughness, A );
		float albedoL = FON_DirectionalAlbedo( dotNL, roughness, A );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		vec3 multiScatter = rhoMultiScatter * RECIPROCAL_PI
			* max( EON_EPSILON, 1.0 - albedoV )
			* max( EON_EPSILON, 1.0 - albedoL )
			/ max( EON_EPSILON, 1.0 - averageAlbedo );
		return singleScatter + multiScatter;
	}
	vec3 EON_DirectionalAlbedo( const in vec3 diffuseColor, const in float roughness, const in float dotNV ) {
		vec3 rho = saturate( diffuseColor );
		if ( roughness <= EON_EPSILON ) return rho;
		float A = 1.0 / ( 1.0 + ( 0.5 - 2.0 / ( 3.0 * PI ) ) * roughness );
		float directionalAlbedo = FON_DirectionalAlbedo( dotNV, roughness, A );
		float averageAlbedo = A * ( 1.0 + ( 2.0 / 3.0 - 28.0 / ( 15.0 * PI ) ) * roughness );
		vec3 rhoMultiScatter = rho * rho * averageAlbedo / max( vec3( EON_EPSILON ), vec3( 1.0 ) - rho * ( 1.0 - averageAlbedo ) );
		return rho * directionalAlbedo + rhoMultiScatter * ( 1.0 - directionalAlbedo );
	}
#endif
float V_GGX_SmithCorrelated( const in float alpha, const in float dotNL, const in float dotNV ) {
	float a2 = pow2( alpha );
	float gv = dotNL * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNV ) );
	float gl = dotNV * sqrt( a2 + ( 1.0 - a2 ) * pow2( dotNL ) );
	return 0.5 / max( gv + gl, EPSILON );
}
float D_GGX( const in float alpha, const in float dotNH ) {
	float a2 = pow2( alpha );
	float denom = pow2( dotNH ) * ( a2 - 1.0 ) + 1.0;
	return RECIPROCAL_PI * a2 / pow2( denom );
}
#ifdef USE_ANISOTROPY
	float V_GGX_SmithCorrelated_Anisotropic( const in float alphaT, const in float alphaB, const in float dotTV, const in float dotBV, const in float dotTL, const in float dotBL, const in float dotNV, const in float dotNL ) {
		float gv = dotNL * length( vec3( alphaT * dotTV, alphaB * dotBV, dotNV ) );
		float gl = dotNV * length( vec3( alphaT * dotTL, alphaB * dotBL, dotNL ) );
		return 0.5 / max( gv + gl, EPSILON );
	}
	float D_GGX_Anisotropic( const in float alphaT, const in float alphaB, const in float dotNH, const in float dotTH, const in float dotBH ) {
		float a2 = alphaT * alphaB;
		highp vec3 v = vec3( alphaB * dotTH, alphaT * dotBH, a2 * dotNH );
		highp float v2 = dot( v, v );
		float w2 = a2 / v2;
		return RECIPROCAL_PI * a2 * pow2 ( w2 );
	}
#endif
#ifdef USE_CLEARCOAT
	vec3 BRDF_GGX_Clearcoat( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material) {
		vec3 f0 = material.clearcoatF0;
		float f90 = material.clearcoatF90;
		float roughness = max( material.clearcoatRoughness, 0.045 );
		float alpha = pow2( roughness );
		vec3 halfDir = normalize( lightDir + viewDir );
		float dotNL = saturate( dot( normal, lightDir ) );
		float dotNV = saturate( dot( normal, viewDir ) );
		float dotNH = saturate( dot( normal, halfDir ) );
		float dotVH = saturate( dot( viewDir, halfDir ) );
		vec3 F = F_Schlick( f0, f90, dotVH );
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
		return F * ( V * D );
	}
#endif
vec3 BRDF_GGX( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, const in PhysicalMaterial material ) {
	vec3 f0 = material.specularColorBlended;
	float f90 = material.specularF90;
	float roughness = max( material.roughness, 0.045 );
	float alpha = pow2( roughness );
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float dotVH = saturate( dot( viewDir, halfDir ) );
	vec3 F = F_Schlick( f0, f90, dotVH );
	#ifdef USE_IRIDESCENCE
		F = mix( F, material.iridescenceFresnel, material.iridescence );
	#endif
	#ifdef USE_ANISOTROPY
		float dotTL = dot( material.anisotropyT, lightDir );
		float dotTV = dot( material.anisotropyT, viewDir );
		float dotTH = dot( material.anisotropyT, halfDir );
		float dotBL = dot( material.anisotropyB, lightDir );
		float dotBV = dot( material.anisotropyB, viewDir );
		float dotBH = dot( material.anisotropyB, halfDir );
		float alphaT = max( material.alphaT, alpha );
		float V = V_GGX_SmithCorrelated_Anisotropic( alphaT, alpha, dotTV, dotBV, dotTL, dotBL, dotNV, dotNL );
		float D = D_GGX_Anisotropic( alphaT, alpha, dotNH, dotTH, dotBH );
	#else
		float V = V_GGX_SmithCorrelated( alpha, dotNL, dotNV );
		float D = D_GGX( alpha, dotNH );
	#endif
	return F * ( V * D );
}
vec2 LTC_Uv( const in vec3 N, const in vec3 V, const in float roughness ) {
	const float LUT_SIZE = 64.0;
	const float LUT_SCALE = ( LUT_SIZE - 1.0 ) / LUT_SIZE;
	const float LUT_BIAS = 0.5 / LUT_SIZE;
	float dotNV = saturate( dot( N, V ) );
	vec2 uv = vec2( roughness, sqrt( 1.0 - dotNV ) );
	uv = uv * LUT_SCALE + LUT_BIAS;
	return uv;
}
float LTC_ClippedSphereFormFactor( const in vec3 f ) {
	float l = length( f );
	return max( ( l * l + f.z ) / ( l + 1.0 ), 0.0 );
}
vec3 LTC_EdgeVectorFormFactor( const in vec3 v1, const in vec3 v2 ) {
	float x = dot( v1, v2 );
	float y = abs( x );
	float a = 0.8543985 + ( 0.4965155 + 0.0145206 * y ) * y;
	float b = 3.4175940 + ( 4.1616724 + y ) * y;
	float v = a / b;
	float theta_sintheta = ( x > 0.0 ) ? v : 0.5 * inversesqrt( max( 1.0 - x * x, 1e-7 ) ) - v;
	return cross( v1, v2 ) * theta_sintheta;
}
vec3 LTC_Evaluate( const in vec3 N, const in vec3 V, const in vec3 P, const in mat3 mInv, const in vec3 rectCoords[ 4 ] ) {
	vec3 v1 = rectCoords[ 1 ] - rectCoords[ 0 ];
	vec3 v2 = rectCoords[ 3 ] - rectCoords[ 0 ];
	vec3 lightNormal = cross( v1, v2 );
	if( dot( lightNormal, P - rectCoords[ 0 ] ) < 0.0 ) return vec3( 0.0 );
	vec3 T1, T2;
	T1 = normalize( V - N * dot( V, N ) );
	T2 = - cross( N, T1 );
	mat3 mat = mInv * transpose( mat3( T1, T2, N ) );
	vec3 coords[ 4 ];
	coords[ 0 ] = mat * ( rectCoords[ 0 ] - P );
	coords[ 1 ] = mat * ( rectCoords[ 1 ] - P );
	coords[ 2 ] = mat * ( rectCoords[ 2 ] - P );
	coords[ 3 ] = mat * ( rectCoords[ 3 ] - P );
	coords[ 0 ] = normalize( coords[ 0 ] );
	coords[ 1 ] = normalize( coords[ 1 ] );
	coords[ 2 ] = normalize( coords[ 2 ] );
	coords[ 3 ] = normalize( coords[ 3 ] );
	vec3 vectorFormFactor = vec3( 0.0 );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 0 ], coords[ 1 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 1 ], coords[ 2 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 2 ], coords[ 3 ] );
	vectorFormFactor += LTC_EdgeVectorFormFactor( coords[ 3 ], coords[ 0 ] );
	float result = LTC_ClippedSphereFormFactor( vectorFormFactor );
	return vec3( result );
}
#if defined( USE_SHEEN )
float D_Charlie( float roughness, float dotNH ) {
	float alpha = pow2( roughness );
	float invAlpha = 1.0 / alpha;
	float cos2h = dotNH * dotNH;
	float sin2h = max( 1.0 - cos2h, 0.0078125 );
	return ( 2.0 + invAlpha ) * pow( sin2h, invAlpha * 0.5 ) / ( 2.0 * PI );
}
float V_Neubelt( float dotNV, float dotNL ) {
	return saturate( 1.0 / ( 4.0 * ( dotNL + dotNV - dotNL * dotNV ) ) );
}
vec3 BRDF_Sheen( const in vec3 lightDir, const in vec3 viewDir, const in vec3 normal, vec3 sheenColor, const in float sheenRoughness ) {
	vec3 halfDir = normalize( lightDir + viewDir );
	float dotNL = saturate( dot( normal, lightDir ) );
	float dotNV = saturate( dot( normal, viewDir ) );
	float dotNH = saturate( dot( normal, halfDir ) );
	float D = D_Charlie( sheenRoughness, dotNH );
	float V = V_Neubelt( dotNV, dotNL );
	return sheenColor * ( D * V );
}
#endif
float IBLSheenBRDF( const in vec3 normal, const in vec3 viewDir, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	float r2 = roughness * roughness;
	float rInv = 1.0 / ( roughness + 0.1 );
	float a = -1.9362 + 1.0678 * roughness + 0.4573 * r2 - 0.8469 * rInv;
	float b = -0.6014 + 0.5538 * roughness - 0.4670 * r2 - 0.1255 * rInv;
	float DG = exp( a * dotNV + b );
	return saturate( DG );
}
vec3 EnvironmentBRDF( const in vec3 normal, const in vec3 viewDir, const in vec3 specularColor, const in float specularF90, const in float roughness ) {
	float dotNV = saturate( dot( normal, viewDir ) );
	vec2 fab = textureLod( dfgLUT, vec2( roughness, dotNV ), 0.0 ).rg;
	return specularColor * fab.x + specularF90 * fab.y;
}
#ifdef USE_IRIDESCENCE
void computeMultiscatteringIridescence( const in vec2 fab, const in vec3 specularColor, const in float specularF90, const in float iridescence, const in vec3 iridescenceF0, inout vec3 singleScatter, inout vec3 multiScatter ) {
#else
void computeMultiscattering( const in vec2 fab, const in vec3 specularColor, const in float specularF90, inout vec3 singleScatter, inout vec3 multiScatter ) {
#endif
	#ifdef USE_IRIDESCENCE
		vec3 Fr = mix( specularColor, iridescenceF0, iridescence );
	#else
		vec3 Fr = specularColor;
	#endif
	vec3 FssEss = Fr * fab.x + specularF90 * fab.y;
	float Ess = fab.x + fab.y;
	float Ems = 1.0 - Ess;
	vec3 Favg = Fr + ( 1.0 - Fr ) * 0.047619;	vec3 Fms = FssEss * Favg / ( 1.0 - Ems * Favg );
	singleScatter += FssEss;
	multiScatter += Fms * Ems;
}
#if NUM_RECT_AREA_LIGHTS > 0
	void RE_Direct_RectArea_Physical( const in RectAreaLight rectAreaLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
		vec3 normal = geometryNormal;
		vec3 viewDir = geometryViewDir;
		vec3 position = geometryPosition;
		vec3 lightPos = rectAreaLight.position;
		vec3 halfWidth = rectAreaLight.halfWidth;
		vec3 halfHeight = rectAreaLight.halfHeight;
		vec3 lightColor = rectAreaLight.color;
		float roughness = material.roughness;
		vec3 rectCoords[ 4 ];
		rectCoords[ 0 ] = lightPos + halfWidth - halfHeight;		rectCoords[ 1 ] = lightPos - halfWidth - halfHeight;
		rectCoords[ 2 ] = lightPos - halfWidth + halfHeight;
		rectCoords[ 3 ] = lightPos + halfWidth + halfHeight;
		vec2 uv = LTC_Uv( normal, viewDir, roughness );
		vec4 t1 = textureLod( ltc_1, uv, 0.0 );
		vec4 t2 = textureLod( ltc_2, uv, 0.0 );
		mat3 mInv = mat3(
			vec3( t1.x, 0, t1.y ),
			vec3(    0, 1,    0 ),
			vec3( t1.z, 0, t1.w )
		);
		vec3 fresnel = ( material.specularColorBlended * t2.x + ( material.specularF90 - material.specularColorBlended ) * t2.y );
		reflectedLight.directSpecular += lightColor * fresnel * LTC_Evaluate( normal, viewDir, position, mInv, rectCoords );
		reflectedLight.directDiffuse += lightColor * material.diffuseContribution * LTC_Evaluate( normal, viewDir, position, mat3( 1.0 ), rectCoords );
		#ifdef USE_CLEARCOAT
			vec3 Ncc = geometryClearcoatNormal;
			vec2 uvClearcoat = LTC_Uv( Ncc, viewDir, material.clearcoatRoughness );
			vec4 t1Clearcoat = textureLod( ltc_1, uvClearcoat, 0.0 );
			vec4 t2Clearcoat = textureLod( ltc_2, uvClearcoat, 0.0 );
			mat3 mInvClearcoat = mat3(
				vec3( t1Clearcoat.x, 0, t1Clearcoat.y ),
				vec3(             0, 1,             0 ),
				vec3( t1Clearcoat.z, 0, t1Clearcoat.w )
			);
			vec3 fresnelClearcoat = material.clearcoatF0 * t2Clearcoat.x + ( material.clearcoatF90 - material.clearcoatF0 ) * t2Clearcoat.y;
			clearcoatSpecularDirect += lightColor * fresnelClearcoat * LTC_Evaluate( Ncc, viewDir, position, mInvClearcoat, rectCoords );
		#endif
	}
#endif
void RE_Direct_Physical( const in IncidentLight directLight, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	float dotNL = saturate( dot( geometryNormal, directLight.direction ) );
	vec3 irradiance = dotNL * directLight.color;
	#ifdef USE_CLEARCOAT
		float dotNLcc = saturate( dot( geometryClearcoatNormal, directLight.direction ) );
		vec3 ccIrradiance = dotNLcc * directLight.color;
		clearcoatSpecularDirect += ccIrradiance * BRDF_GGX_Clearcoat( directLight.direction, geometryViewDir, geometryClearcoatNormal, material );
	#endif
	#ifdef USE_SHEEN
 
 		sheenSpecularDirect += irradiance * BRDF_Sheen( directLight.direction, geometryViewDir, geometryNormal, material.sheenColor, material.sheenRoughness );
 
 		float sheenAlbedoV = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
 		float sheenAlbedoL = IBLSheenBRDF( geometryNormal, directLight.direction, material.sheenRoughness );
 
 		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * max( sheenAlbedoV, sheenAlbedoL );
 
 		irradiance *= sheenEnergyComp;
 
 	#endif
	vec3 specularBRDF = BRDF_GGX( directLight.direction, geometryViewDir, geometryNormal, material );
	#ifdef USE_RETROREFLECTION
		vec3 retroViewDir = reflect( - geometryViewDir, geometryNormal );
		vec3 retroSpecularBRDF = BRDF_GGX( directLight.direction, retroViewDir, geometryNormal, material );
		specularBRDF = mix( specularBRDF, retroSpecularBRDF, saturate( material.retroreflectivity ) );
	#endif
	reflectedLight.directSpecular += irradiance * specularBRDF * material.multiScatteringCompensation;
	vec3 halfDir = normalize( directLight.direction + geometryViewDir );
	float dotVH = saturate( dot( geometryViewDir, halfDir ) );
	vec3 F = F_Schlick( material.specularColor, material.specularF90, dotVH );
	#ifdef USE_RETROREFLECTION
		vec3 retroHalfDir = normalize( directLight.direction + retroViewDir );
		float dotRetroVH = saturate( dot( retroViewDir, retroHalfDir ) );
		vec3 retroF = F_Schlick( material.specularColor, material.specularF90, dotRetroVH );
		F = mix( F, retroF, saturate( material.retroreflectivity ) );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		vec3 diffuseBRDF = BRDF_EON( directLight.direction, geometryViewDir, geometryNormal, material.diffuseColor, material.diffuseRoughness ) * ( 1.0 - material.metalness );
	#else
		vec3 diffuseBRDF = BRDF_Lambert( material.diffuseContribution );
	#endif
	reflectedLight.directDiffuse += irradiance * diffuseBRDF * ( 1.0 - F );
}
void RE_IndirectDiffuse_Physical( const in vec3 irradiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight ) {
	vec3 singleScattering = vec3( 0.0 );
	vec3 multiScattering = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScattering, multiScattering );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScattering, multiScattering );
	#endif
	#ifdef USE_DIFFUSE_ROUGHNESS
		float dotNV = saturate( dot( geometryNormal, geometryViewDir ) );
		vec3 diffuseAlbedo = EON_DirectionalAlbedo( material.diffuseColor, material.diffuseRoughness, dotNV ) * ( 1.0 - material.metalness );
		vec3 diffuse = irradiance * RECIPROCAL_PI * diffuseAlbedo * ( 1.0 - singleScattering - multiScattering );
	#else
		vec3 diffuse = irradiance * BRDF_Lambert( material.diffuseContribution ) * ( 1.0 - singleScattering - multiScattering );
	#endif
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		sheenSpecularIndirect += irradiance * material.sheenColor * sheenAlbedo * RECIPROCAL_PI;
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		diffuse *= sheenEnergyComp;
	#endif
	reflectedLight.indirectDiffuse += diffuse;
}
void RE_IndirectSpecular_Physical( const in vec3 radiance, const in vec3 clearcoatRadiance, const in vec3 geometryPosition, const in vec3 geometryNormal, const in vec3 geometryViewDir, const in vec3 geometryClearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflectedLight) {
	#ifdef USE_CLEARCOAT
		clearcoatSpecularIndirect += clearcoatRadiance * EnvironmentBRDF( geometryClearcoatNormal, geometryViewDir, material.clearcoatF0, material.clearcoatF90, material.clearcoatRoughness );
	#endif
	vec3 singleScatteringDielectric = vec3( 0.0 );
	vec3 multiScatteringDielectric = vec3( 0.0 );
	vec3 singleScatteringMetallic = vec3( 0.0 );
	vec3 multiScatteringMetallic = vec3( 0.0 );
	#ifdef USE_IRIDESCENCE
		computeMultiscatteringIridescence( material.dfg, material.specularColor, material.specularF90, material.iridescence, material.iridescenceF0Dielectric, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscatteringIridescence( material.dfg, material.diffuseColor, material.specularF90, material.iridescence, material.iridescenceF0Metallic, singleScatteringMetallic, multiScatteringMetallic );
	#else
		computeMultiscattering( material.dfg, material.specularColor, material.specularF90, singleScatteringDielectric, multiScatteringDielectric );
		computeMultiscattering( material.dfg, material.diffuseColor, material.specularF90, singleScatteringMetallic, multiScatteringMetallic );
	#endif
	vec3 singleScattering = mix( singleScatteringDielectric, singleScatteringMetallic, material.metalness );
	vec3 multiScattering = mix( multiScatteringDielectric, multiScatteringMetallic, material.metalness );
	vec3 indirectSpecular = radiance * ( singleScattering + multiScattering );
	#ifdef USE_SHEEN
		float sheenAlbedo = IBLSheenBRDF( geometryNormal, geometryViewDir, material.sheenRoughness );
		float sheenEnergyComp = 1.0 - max3( material.sheenColor ) * sheenAlbedo;
		indirectSpecular *= sheenEnergyComp;
	#endif
	reflectedLight.indirectSpecular += indirectSpecular;
}
#define RE_Direct				RE_Direct_Physical
#define RE_Direct_RectArea		RE_Direct_RectArea_Physical
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Physical
#define RE_IndirectSpecular		RE_IndirectSpecular_Physical
float computeSpecularOcclusion( const in float dotNV, const in float ambientOcclusion, const in float roughness ) {
	return saturate( pow( dotNV + ambientOcclusion, exp2( - 16.0 * roughness - 1.0 ) ) - 1.0 + ambientOcclusion );
}
vec3 computeMultiBounceOcclusion( const in float visibility, const in vec3 albedo ) {
	vec3 a = 2.0404 * albedo - 0.3324;
	vec3 b = - 4.7951 * albedo + 0.6417;
	vec3 c = 2.7552 * albedo + 0.6903;
	return max( vec3( visibility ), ( ( visibility * a + b ) * visibility + c ) * visibility );
}`,uL=`
vec3 geometryPosition = - vViewPosition;
vec3 geometryNormal = normal;
vec3 geometryViewDir = ( isOrthographic ) ? vec3( 0, 0, 1 ) : normalize( vViewPosition );
vec3 geometryClearcoatNormal = vec3( 0.0 );
#ifdef USE_CLEARCOAT
	geometryClearcoatNormal = clearcoatNormal;
#endif
#ifdef USE_IRIDESCENCE
	float dotNVi = saturate( dot( normal, geometryViewDir ) );
	if ( material.iridescenceThickness == 0.0 ) {
		material.iridescence = 0.0;
	} else {
		material.iridescence = saturate( material.iridescence );
	}
	if ( material.iridescence > 0.0 ) {
		vec3 iridescenceFresnelDielectric = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.specularColor );
		vec3 iridescenceFresnelMetallic = evalIridescence( 1.0, material.iridescenceIOR, dotNVi, material.iridescenceThickness, material.diffuseColor );
		material.iridescenceFresnel = mix( iridescenceFresnelDielectric, iridescenceFresnelMetallic, material.metalness );
		material.iridescenceF0Dielectric = Schlick_to_F0( iridescenceFresnelDielectric, 1.0, dotNVi );
		material.iridescenceF0Metallic = Schlick_to_F0( iridescenceFresnelMetallic, 1.0, dotNVi );
	}
#endif
#ifdef STANDARD
	float dotNVms = saturate( dot( geometryNormal, geometryViewDir ) );
	material.dfg = textureLod( dfgLUT, vec2( material.roughness, dotNVms ), 0.0 ).rg;
	#if ( NUM_SUN_LIGHTS > 0 || NUM_DIR_LIGHTS > 0 || NUM_POINT_LIGHTS > 0 || NUM_SPOT_LIGHTS > 0 )
		float EssMs = material.dfg.x + material.dfg.y;
		material.multiScatteringCompensation = 1.0 + material.specularColorBlended * ( 1.0 / EssMs - 1.0 );
	#endif
#endif
IncidentLight directLight;
#if ( NUM_POINT_LIGHTS > 0 ) && defined( RE_Direct )
	PointLight pointLight;
	#if defined( USE_SHADOWMAP ) && NUM_POINT_LIGHT_SHADOWS > 0
	PointLightShadow pointLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHTS; i ++ ) {
		pointLight = pointLights[ i ];
		getPointLightInfo( pointLight, geometryPosition, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_POINT_LIGHT_SHADOWS ) && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
		pointLightShadow = pointLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getPointShadow( pointShadowMap[ i ], pointLightShadow.shadowMapSize, pointLightShadow.shadowIntensity, pointLightShadow.shadowBias, pointLightShadow.shadowRadius, vPointShadowCoord[ i ], pointLightShadow.shadowCameraNear, pointLightShadow.shadowCameraFar ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SPOT_LIGHTS > 0 ) && defined( RE_Direct )
	SpotLight spotLight;
	vec4 spotColor;
	vec3 spotLightCoord;
	bool inSpotLightMap;
	#if defined( USE_SHADOWMAP ) && NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHTS; i ++ ) {
		spotLight = spotLights[ i ];
		getSpotLightInfo( spotLight, geometryPosition, directLight );
		#if ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#define SPOT_LIGHT_MAP_INDEX UNROLLED_LOOP_INDEX
		#elif ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		#define SPOT_LIGHT_MAP_INDEX NUM_SPOT_LIGHT_MAPS
		#else
		#define SPOT_LIGHT_MAP_INDEX ( UNROLLED_LOOP_INDEX - NUM_SPOT_LIGHT_SHADOWS + NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS )
		#endif
		#if ( SPOT_LIGHT_MAP_INDEX < NUM_SPOT_LIGHT_MAPS )
			spotLightCoord = vSpotLightCoord[ i ].xyz / vSpotLightCoord[ i ].w;
			inSpotLightMap = all( lessThan( abs( spotLightCoord * 2. - 1. ), vec3( 1.0 ) ) );
			spotColor = texture2D( spotLightMap[ SPOT_LIGHT_MAP_INDEX ], spotLightCoord.xy );
			directLight.color = inSpotLightMap ? directLight.color * spotColor.rgb : directLight.color;
		#endif
		#undef SPOT_LIGHT_MAP_INDEX
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
		spotLightShadow = spotLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( spotShadowMap[ i ], spotLightShadow.shadowMapSize, spotLightShadow.shadowIntensity, spotLightShadow.shadowBias, spotLightShadow.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_SUN_LIGHTS > 0 ) && defined( RE_Direct )
	SunLight sunLight;
	#if defined( USE_SHADOWMAP ) && NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHTS; i ++ ) {
		sunLight = sunLights[ i ];
		getSunLightInfo( sunLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_SUN_LIGHT_SHADOWS )
		sunLightShadow = sunLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getSunShadow( sunShadowMap[ i ], sunLightShadow, UNROLLED_LOOP_INDEX ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_DIR_LIGHTS > 0 ) && defined( RE_Direct )
	DirectionalLight directionalLight;
	#if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLightShadow;
	#endif
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHTS; i ++ ) {
		directionalLight = directionalLights[ i ];
		getDirectionalLightInfo( directionalLight, directLight );
		#if defined( USE_SHADOWMAP ) && ( UNROLLED_LOOP_INDEX < NUM_DIR_LIGHT_SHADOWS )
		directionalLightShadow = directionalLightShadows[ i ];
		directLight.color *= ( directLight.visible && receiveShadow ) ? getShadow( directionalShadowMap[ i ], directionalLightShadow.shadowMapSize, directionalLightShadow.shadowIntensity, directionalLightShadow.shadowBias, directionalLightShadow.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
		#endif
		RE_Direct( directLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if ( NUM_RECT_AREA_LIGHTS > 0 ) && defined( RE_Direct_RectArea )
	RectAreaLight rectAreaLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_RECT_AREA_LIGHTS; i ++ ) {
		rectAreaLight = rectAreaLights[ i ];
		RE_Direct_RectArea( rectAreaLight, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
	}
	#pragma unroll_loop_end
#endif
#if defined( RE_IndirectDiffuse )
	vec3 irradiance = getAmbientLightIrradiance( ambientLightColor );
	#if ( NUM_HEMI_LIGHTS > 0 )
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_HEMI_LIGHTS; i ++ ) {
			irradiance += getHemisphereLightIrradiance( hemisphereLights[ i ], geometryNormal );
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_LIGHT_PROBE_GRIDS > 0
		vec3 probeWorldPos = ( ( vec4( geometryPosition, 1.0 ) - viewMatrix[ 3 ] ) * viewMatrix ).xyz;
		vec3 probeWorldNormal = transformNormalByInverseViewMatrix( geometryNormal, viewMatrix );
		int probeGrid = - 1;
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( isInsideLightProbeGrid( probeWorldPos, probeWorldNormal, probesMin[ i ], probesMax[ i ], probesResolution[ i ] ) ) probeGrid = UNROLLED_LOOP_INDEX;
		}
		#pragma unroll_loop_end
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_LIGHT_PROBE_GRIDS; i ++ ) {
			if ( probeGrid == UNROLLED_LOOP_INDEX ) irradiance += getLightProbeGridIrradiance( probesSH[ i ], probesMin[ i ], probesMax[ i ], probesResolution[ i ], probeWorldPos, probeWorldNormal ) * probesIntensity[ i ];
		}
		#pragma unroll_loop_end
	#endif
#endif
#if defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 radianceNormal = getAnisotropyBentNormal( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 radianceNormal = geometryNormal;
	#endif
	vec3 radiance = getIndirectLightRadiance( reflect( - geometryViewDir, radianceNormal ), radianceNormal, material.roughness );
	#ifdef USE_RETROREFLECTION
		radiance = mix( radiance, getIndirectLightRadiance( geometryViewDir, radianceNormal, material.roughness ), saturate( material.retroreflectivity ) );
	#endif
	vec3 clearcoatRadiance = vec3( 0.0 );
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIndirectLightRadiance( reflect( - geometryViewDir, geometryClearcoatNormal ), geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,cL=`#if defined( RE_IndirectDiffuse )
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		vec3 lightMapIrradiance = lightMapTexel.rgb * lightMapIntensity;
		irradiance += lightMapIrradiance;
	#endif
	#if defined( USE_ENVMAP ) && defined( ENVMAP_TYPE_PMREM )
		#if defined( STANDARD ) || defined( LAMBERT ) || defined( PHONG )
			irradiance += getIBLIrradiance( geometryNormal );
		#endif
	#endif
#endif
#if defined( USE_ENVMAP ) && defined( RE_IndirectSpecular )
	#ifdef USE_ANISOTROPY
		vec3 iblRadiance = getIBLAnisotropyRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
	#else
		vec3 iblRadiance = getIBLRadiance( geometryViewDir, geometryNormal, material.roughness );
	#endif
	#ifdef USE_RETROREFLECTION
		#ifdef USE_ANISOTROPY
			vec3 retroIBLRadiance = getIBLAnisotropyRetroRadiance( geometryViewDir, geometryNormal, material.roughness, material.anisotropyB, material.anisotropy );
		#else
			vec3 retroIBLRadiance = getIBLRetroRadiance( geometryViewDir, geometryNormal, material.roughness );
		#endif
		iblRadiance = mix( iblRadiance, retroIBLRadiance, saturate( material.retroreflectivity ) );
	#endif
	radiance += iblRadiance;
	#ifdef USE_CLEARCOAT
		clearcoatRadiance += getIBLRadiance( geometryViewDir, geometryClearcoatNormal, material.clearcoatRoughness );
	#endif
#endif`,dL=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,fL=`#if NUM_LIGHT_PROBE_GRIDS > 0
uniform highp sampler3D probesSH[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMin[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesMax[ NUM_LIGHT_PROBE_GRIDS ];
uniform vec3 probesResolution[ NUM_LIGHT_PROBE_GRIDS ];
uniform float probesIntensity[ NUM_LIGHT_PROBE_GRIDS ];
bool isInsideLightProbeGrid( vec3 worldPos, vec3 worldNormal, vec3 probesMin, vec3 probesMax, vec3 probesResolution ) {
	vec3 spacing = ( probesMax - probesMin ) / probesResolution;
	vec3 samplePos = worldPos + worldNormal * spacing * 0.5 * step( 1.5, probesResolution );
	vec3 margin = spacing * 0.01;
	return all( greaterThanEqual( samplePos, probesMin - margin ) ) && all( lessThanEqual( samplePos, probesMax + margin ) );
}
vec3 getLightProbeGridIrradiance( highp sampler3D probesSH, vec3 probesMin, vec3 probesMax, vec3 probesResolution, vec3 worldPos, vec3 worldNormal ) {
	vec3 res = probesResolution;
	vec3 gridRange = probesMax - probesMin;
	vec3 probeSpacing = gridRange / res;
	vec3 samplePos = worldPos + worldNormal * probeSpacing * 0.5;
	vec3 uvw = clamp( ( samplePos - probesMin ) / gridRange, 0.5 / res, 1.0 - 0.5 / res );
	float nz          = res.z;
	float paddedSlices = nz + 2.0;
	float atlasDepth  = 7.0 * paddedSlices;
	float uvZBase     = uvw.z * nz + 1.0;
	vec4 s0 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase                       ) / atlasDepth ), 0.0 );
	vec4 s1 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase +       paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s2 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 2.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s3 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 3.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s4 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 4.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s5 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 5.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec4 s6 = textureLod( probesSH, vec3( uvw.xy, ( uvZBase + 6.0 * paddedSlices   ) / atlasDepth ), 0.0 );
	vec3 c0 = s0.xyz;
	vec3 c1 = vec3( s0.w, s1.xy );
	vec3 c2 = vec3( s1.zw, s2.x );
	vec3 c3 = s2.yzw;
	vec3 c4 = s3.xyz;
	vec3 c5 = vec3( s3.w, s4.xy );
	vec3 c6 = vec3( s4.zw, s5.x );
	vec3 c7 = s5.yzw;
	vec3 c8 = s6.xyz;
	float x = worldNormal.x, y = worldNormal.y, z = worldNormal.z;
	vec3 result = c0 * 0.886227;
	result += c1 * 2.0 * 0.511664 * y;
	result += c2 * 2.0 * 0.511664 * z;
	result += c3 * 2.0 * 0.511664 * x;
	result += c4 * 2.0 * 0.429043 * x * y;
	result += c5 * 2.0 * 0.429043 * y * z;
	result += c6 * ( 0.743125 * z * z - 0.247708 );
	result += c7 * 2.0 * 0.429043 * x * z;
	result += c8 * 0.429043 * ( x * x - y * y );
	return max( result, vec3( 0.0 ) );
}
#endif`,hL=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,pL=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,mL=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,gL=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,xL=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,_L=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,yL=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
	#if defined( USE_POINTS_UV )
		vec2 uv = vUv;
	#else
		vec2 uv = ( uvTransform * vec3( gl_PointCoord.x, 1.0 - gl_PointCoord.y, 1 ) ).xy;
	#endif
#endif
#ifdef USE_MAP
	diffuseColor *= texture2D( map, uv );
#endif
#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, uv ).g;
#endif`,vL=`#if defined( USE_POINTS_UV )
	varying vec2 vUv;
#else
	#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
		uniform mat3 uvTransform;
	#endif
#endif
#ifdef USE_MAP
	uniform sampler2D map;
#endif
#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,SL=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,ML=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,bL=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,LL=`#if defined( USE_MORPHCOLORS )
	#if defined( USE_COLOR_ALPHA )
		vColor *= morphTargetBaseInfluence;
	#elif defined( USE_COLOR )
		vColor.rgb *= morphTargetBaseInfluence;
	#endif
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		#if defined( USE_COLOR_ALPHA )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor += getMorph( gl_VertexID, i, 2 ) * morphTargetInfluences[ i ];
		#elif defined( USE_COLOR )
			if ( morphTargetInfluences[ i ] != 0.0 ) vColor.rgb += getMorph( gl_VertexID, i, 2 ).rgb * morphTargetInfluences[ i ];
		#endif
	}
#endif`,wL=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,CL=`#ifdef USE_MORPHTARGETS
	#ifndef USE_INSTANCING_MORPH
		uniform float morphTargetBaseInfluence;
		uniform float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	#endif
	uniform sampler2DArray morphTargetsTexture;
	uniform ivec2 morphTargetsTextureSize;
	vec4 getMorph( const in int vertexIndex, const in int morphTargetIndex, const in int offset ) {
		int texelIndex = vertexIndex * MORPHTARGETS_TEXTURE_STRIDE + offset;
		int y = texelIndex / morphTargetsTextureSize.x;
		int x = texelIndex - y * morphTargetsTextureSize.x;
		ivec3 morphUV = ivec3( x, y, morphTargetIndex );
		return texelFetch( morphTargetsTexture, morphUV, 0 );
	}
#endif`,IL=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,AL=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
#ifdef FLAT_SHADED
	vec3 fdx = dFdx( vViewPosition );
	vec3 fdy = dFdy( vViewPosition );
	vec3 normal = normalize( cross( fdx, fdy ) );
#else
	vec3 normal = normalize( vNormal );
	#ifdef DOUBLE_SIDED
		normal *= faceDirection;
	#endif
#endif
#if defined( USE_NORMALMAP_TANGENTSPACE ) || defined( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY )
	#ifdef USE_TANGENT
		mat3 tbn = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn = getTangentFrame( - vViewPosition, normal,
		#if defined( USE_NORMALMAP )
			vNormalMapUv
		#elif defined( USE_CLEARCOAT_NORMALMAP )
			vClearcoatNormalMapUv
		#else
			vUv
		#endif
		);
	#endif
	#ifdef DOUBLE_SIDED
		tbn[0] *= faceDirection;
		tbn[1] *= faceDirection;
	#endif
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	#ifdef USE_TANGENT
		mat3 tbn2 = mat3( normalize( vTangent ), normalize( vBitangent ), normal );
	#else
		mat3 tbn2 = getTangentFrame( - vViewPosition, normal, vClearcoatNormalMapUv );
	#endif
	#ifdef DOUBLE_SIDED
		tbn2[0] *= faceDirection;
		tbn2[1] *= faceDirection;
	#endif
#endif
vec3 nonPerturbedNormal = normal;`,TL=`#ifdef USE_NORMALMAP_OBJECTSPACE
	normal = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#ifdef FLIP_SIDED
		normal = - normal;
	#endif
	#ifdef DOUBLE_SIDED
		normal = normal * faceDirection;
	#endif
	normal = normalize( normalMatrix * normal );
#elif defined( USE_NORMALMAP_TANGENTSPACE )
	vec3 mapN = texture2D( normalMap, vNormalMapUv ).xyz * 2.0 - 1.0;
	#if defined( USE_PACKED_NORMALMAP )
		mapN = vec3( mapN.xy, sqrt( saturate( 1.0 - dot( mapN.xy, mapN.xy ) ) ) );
	#endif
	mapN.xy *= normalScale;
	normal = normalize( tbn * mapN );
#elif defined( USE_BUMPMAP )
	normal = perturbNormalArb( - vViewPosition, normal, dHdxy_fwd(), faceDirection );
#endif`,EL=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,PL=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,RL=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,DL=`#ifdef USE_NORMALMAP
	uniform sampler2D normalMap;
	uniform vec2 normalScale;
#endif
#ifdef USE_NORMALMAP_OBJECTSPACE
	uniform mat3 normalMatrix;
#endif
#if ! defined ( USE_TANGENT ) && ( defined ( USE_NORMALMAP_TANGENTSPACE ) || defined ( USE_CLEARCOAT_NORMALMAP ) || defined( USE_ANISOTROPY ) )
	mat3 getTangentFrame( vec3 eye_pos, vec3 surf_norm, vec2 uv ) {
		vec3 q0 = dFdx( eye_pos.xyz );
		vec3 q1 = dFdy( eye_pos.xyz );
		vec2 st0 = dFdx( uv.st );
		vec2 st1 = dFdy( uv.st );
		vec3 N = surf_norm;
		vec3 q1perp = cross( q1, N );
		vec3 q0perp = cross( N, q0 );
		vec3 T = q1perp * st0.x + q0perp * st1.x;
		vec3 B = q1perp * st0.y + q0perp * st1.y;
		float det = max( dot( T, T ), dot( B, B ) );
		float scale = ( det == 0.0 ) ? 0.0 : inversesqrt( det );
		return mat3( T * scale, B * scale, N );
	}
#endif`,kL=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,FL=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,UL=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,BL=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,OL=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,NL=`vec3 packNormalToRGB( const in vec3 normal ) {
	return normalize( normal ) * 0.5 + 0.5;
}
vec3 unpackRGBToNormal( const in vec3 rgb ) {
	return 2.0 * rgb.xyz - 1.0;
}
const float PackUpscale = 256. / 255.;const float UnpackDownscale = 255. / 256.;const float ShiftRight8 = 1. / 256.;
const float Inv255 = 1. / 255.;
const vec4 PackFactors = vec4( 1.0, 256.0, 256.0 * 256.0, 256.0 * 256.0 * 256.0 );
const vec2 UnpackFactors2 = vec2( UnpackDownscale, 1.0 / PackFactors.g );
const vec3 UnpackFactors3 = vec3( UnpackDownscale / PackFactors.rg, 1.0 / PackFactors.b );
const vec4 UnpackFactors4 = vec4( UnpackDownscale / PackFactors.rgb, 1.0 / PackFactors.a );
vec4 packDepthToRGBA( const in float v ) {
	if( v <= 0.0 )
		return vec4( 0., 0., 0., 0. );
	if( v >= 1.0 )
		return vec4( 1., 1., 1., 1. );
	float vuf;
	float af = modf( v * PackFactors.a, vuf );
	float bf = modf( vuf * ShiftRight8, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec4( vuf * Inv255, gf * PackUpscale, bf * PackUpscale, af );
}
vec3 packDepthToRGB( const in float v ) {
	if( v <= 0.0 )
		return vec3( 0., 0., 0. );
	if( v >= 1.0 )
		return vec3( 1., 1., 1. );
	float vuf;
	float bf = modf( v * PackFactors.b, vuf );
	float gf = modf( vuf * ShiftRight8, vuf );
	return vec3( vuf * Inv255, gf * PackUpscale, bf );
}
vec2 packDepthToRG( const in float v ) {
	if( v <= 0.0 )
		return vec2( 0., 0. );
	if( v >= 1.0 )
		return vec2( 1., 1. );
	float vuf;
	float gf = modf( v * 256., vuf );
	return vec2( vuf * Inv255, gf );
}
float unpackRGBAToDepth( const in vec4 v ) {
	return dot( v, UnpackFactors4 );
}
float unpackRGBToDepth( const in vec3 v ) {
	return dot( v, UnpackFactors3 );
}
float unpackRGToDepth( const in vec2 v ) {
	return v.r * UnpackFactors2.r + v.g * UnpackFactors2.g;
}
vec4 pack2HalfToRGBA( const in vec2 v ) {
	vec4 r = vec4( v.x, fract( v.x * 255.0 ), v.y, fract( v.y * 255.0 ) );
	return vec4( r.x - r.y / 255.0, r.y, r.z - r.w / 255.0, r.w );
}
vec2 unpackRGBATo2Half( const in vec4 v ) {
	return vec2( v.x + ( v.y / 255.0 ), v.z + ( v.w / 255.0 ) );
}
float viewZToOrthographicDepth( const in float viewZ, const in float near, const in float far ) {
	return ( viewZ + near ) / ( near - far );
}
float orthographicDepthToViewZ( const in float depth, const in float near, const in float far ) {
	#ifdef USE_REVERSED_DEPTH_BUFFER
	
		return depth * ( far - near ) - far;
	#else
		return depth * ( near - far ) - near;
	#endif
}
float viewZToPerspectiveDepth( const in float viewZ, const in float near, const in float far ) {
	return ( ( near + viewZ ) * far ) / ( ( far - near ) * viewZ );
}
float perspectiveDepthToViewZ( const in float depth, const in float near, const in float far ) {
	
	#ifdef USE_REVERSED_DEPTH_BUFFER
		return ( near * far ) / ( ( near - far ) * depth - near );
	#else
		return ( near * far ) / ( ( far - near ) * depth - far );
	#endif
}`,zL=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,HL=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,VL=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,GL=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,WL=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,qL=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,XL=`#if NUM_SPOT_LIGHT_COORDS > 0
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#if NUM_SPOT_LIGHT_MAPS > 0
	uniform sampler2D spotLightMap[ NUM_SPOT_LIGHT_MAPS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		#define SUN_LIGHT_CASCADES 2
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#else
			uniform sampler2D sunShadowMap[ NUM_SUN_LIGHT_SHADOWS ];
		#endif
		uniform mat4 sunShadowMatrix[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		uniform vec4 sunShadowCascade[ NUM_SUN_LIGHT_SHADOWS * SUN_LIGHT_CASCADES ];
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
		struct SunLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SunLightShadow sunLightShadows[ NUM_SUN_LIGHT_SHADOWS ];
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#else
			uniform sampler2D directionalShadowMap[ NUM_DIR_LIGHT_SHADOWS ];
		#endif
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform sampler2DShadow spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#else
			uniform sampler2D spotShadowMap[ NUM_SPOT_LIGHT_SHADOWS ];
		#endif
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#if defined( SHADOWMAP_TYPE_PCF )
			uniform samplerCubeShadow pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#elif defined( SHADOWMAP_TYPE_BASIC )
			uniform samplerCube pointShadowMap[ NUM_POINT_LIGHT_SHADOWS ];
		#endif
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float interleavedGradientNoise( vec2 position ) {
			return fract( 52.9829189 * fract( dot( position, vec2( 0.06711056, 0.00583715 ) ) ) );
		}
		vec2 vogelDiskSample( int sampleIndex, int samplesCount, float phi ) {
			const float goldenAngle = 2.399963229728653;
			float r = sqrt( ( float( sampleIndex ) + 0.5 ) / float( samplesCount ) );
			float theta = float( sampleIndex ) * goldenAngle + phi;
			return vec2( cos( theta ), sin( theta ) ) * r;
		}
	#endif
	#if defined( SHADOWMAP_TYPE_PCF )
		float getShadow( sampler2DShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 texelSize = vec2( 1.0 ) / shadowMapSize;
				vec2 radius = shadowRadius * texelSize;
				float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
				shadow = (
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 0, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 1, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 2, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 3, 5, phi ) * radius, shadowCoord.z ) ) +
					texture( shadowMap, vec3( shadowCoord.xy + vogelDiskSample( 4, 5, phi ) * radius, shadowCoord.z ) )
				) * 0.2;
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#elif defined( SHADOWMAP_TYPE_VSM )
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				vec2 distribution = textureLod( shadowMap, shadowCoord.xy, 0.0 ).rg;
				float mean = distribution.x;
				float variance = distribution.y * distribution.y;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					float hard_shadow = step( mean, shadowCoord.z );
				#else
					float hard_shadow = step( shadowCoord.z, mean );
				#endif
				
				if ( hard_shadow == 1.0 ) {
					shadow = 1.0;
				} else {
					variance = max( variance, 0.0000001 );
					float d = shadowCoord.z - mean;
					float p_max = variance / ( variance + d * d );
					p_max = clamp( ( p_max - 0.3 ) / 0.65, 0.0, 1.0 );
					shadow = max( hard_shadow, p_max );
				}
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#else
		float getShadow( sampler2D shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord ) {
			float shadow = 1.0;
			shadowCoord.xyz /= shadowCoord.w;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				shadowCoord.z -= shadowBias;
			#else
				shadowCoord.z += shadowBias;
			#endif
			bool inFrustum = shadowCoord.x >= 0.0 && shadowCoord.x <= 1.0 && shadowCoord.y >= 0.0 && shadowCoord.y <= 1.0;
			bool frustumTest = inFrustum && shadowCoord.z <= 1.0;
			if ( frustumTest ) {
				float depth = textureLod( shadowMap, shadowCoord.xy, 0.0 ).r;
				#ifdef USE_REVERSED_DEPTH_BUFFER
					shadow = step( depth, shadowCoord.z );
				#else
					shadow = step( shadowCoord.z, depth );
				#endif
			}
			return mix( 1.0, shadow, shadowIntensity );
		}
	#endif
	#if NUM_SUN_LIGHT_SHADOWS > 0
		float getSunShadow(
			#if defined( SHADOWMAP_TYPE_PCF )
				sampler2DShadow shadowMap,
			#else
				sampler2D shadowMap,
			#endif
			SunLightShadow sunLightShadow,
			int shadowIndex
		) {
			vec4 shadowWorldPosition = vec4( vSunShadowWorldPosition.xyz + vSunShadowWorldNormal * sunLightShadow.shadowNormalBias, 1.0 );
			float viewDepth = vSunShadowWorldPosition.w;
			int cascadeOffset = shadowIndex * SUN_LIGHT_CASCADES;
			float shadow = 1.0;
			for ( int i = SUN_LIGHT_CASCADES - 1; i >= 0; i -- ) {
				vec4 cascade = sunShadowCascade[ cascadeOffset + i ];
				if ( viewDepth >= cascade.x && viewDepth < cascade.y ) {
					float cascadeShadow = getShadow(
						shadowMap,
						sunLightShadow.shadowMapSize,
						sunLightShadow.shadowIntensity,
						sunLightShadow.shadowBias,
						sunLightShadow.shadowRadius,
						sunShadowMatrix[ cascadeOffset + i ] * shadowWorldPosition
					);
					shadow = mix( cascadeShadow, shadow, smoothstep( cascade.z, cascade.y, viewDepth ) );
				}
			}
			return shadow;
		}
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
	#if defined( SHADOWMAP_TYPE_PCF )
	float getPointShadow( samplerCubeShadow shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 bd3D = normalize( lightToPosition );
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float lightDistance = length( lightToPosition );
			float depthRange = shadowCameraFar - shadowCameraNear;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				float depthA = - shadowCameraNear / depthRange - shadowBias;
				float depthB = shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#else
				float depthA = shadowCameraFar / depthRange + shadowBias;
				float depthB = - shadowCameraNear * shadowCameraFar / ( depthRange * lightDistance );
			#endif
			float texelSize = shadowRadius / shadowMapSize.x;
			vec3 absDir = abs( bd3D );
			vec3 tangent = absDir.x > absDir.z ? vec3( 0.0, 1.0, 0.0 ) : vec3( 1.0, 0.0, 0.0 );
			tangent = normalize( cross( bd3D, tangent ) );
			vec3 bitangent = cross( bd3D, tangent );
			float phi = interleavedGradientNoise( gl_FragCoord.xy ) * PI2;
			shadow = 0.0;
			for ( int i = 0; i < 5; i ++ ) {
				vec2 offset = vogelDiskSample( i, 5, phi );
				vec3 direction = bd3D + ( tangent * offset.x + bitangent * offset.y ) * texelSize;
				vec3 absDirection = abs( direction );
				float dp = depthA + depthB / max( max( absDirection.x, absDirection.y ), absDirection.z );
				shadow += texture( shadowMap, vec4( direction, dp ) );
			}
			shadow *= 0.2;
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#elif defined( SHADOWMAP_TYPE_BASIC )
	float getPointShadow( samplerCube shadowMap, vec2 shadowMapSize, float shadowIntensity, float shadowBias, float shadowRadius, vec4 shadowCoord, float shadowCameraNear, float shadowCameraFar ) {
		float shadow = 1.0;
		vec3 lightToPosition = shadowCoord.xyz;
		vec3 absVec = abs( lightToPosition );
		float viewSpaceZ = max( max( absVec.x, absVec.y ), absVec.z );
		if ( viewSpaceZ - shadowCameraFar <= 0.0 && viewSpaceZ - shadowCameraNear >= 0.0 ) {
			float dp = ( shadowCameraFar * ( viewSpaceZ - shadowCameraNear ) ) / ( viewSpaceZ * ( shadowCameraFar - shadowCameraNear ) );
			dp += shadowBias;
			vec3 bd3D = normalize( lightToPosition );
			float depth = textureLod( shadowMap, bd3D, 0.0 ).r;
			#ifdef USE_REVERSED_DEPTH_BUFFER
				depth = 1.0 - depth;
			#endif
			shadow = step( dp, depth );
		}
		return mix( 1.0, shadow, shadowIntensity );
	}
	#endif
	#endif
#endif`,YL=`#if NUM_SPOT_LIGHT_COORDS > 0
	uniform mat4 spotLightMatrix[ NUM_SPOT_LIGHT_COORDS ];
	varying vec4 vSpotLightCoord[ NUM_SPOT_LIGHT_COORDS ];
#endif
#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
		varying vec4 vSunShadowWorldPosition;
		varying vec3 vSunShadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		uniform mat4 directionalShadowMatrix[ NUM_DIR_LIGHT_SHADOWS ];
		varying vec4 vDirectionalShadowCoord[ NUM_DIR_LIGHT_SHADOWS ];
		struct DirectionalLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform DirectionalLightShadow directionalLightShadows[ NUM_DIR_LIGHT_SHADOWS ];
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
		struct SpotLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
		};
		uniform SpotLightShadow spotLightShadows[ NUM_SPOT_LIGHT_SHADOWS ];
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		uniform mat4 pointShadowMatrix[ NUM_POINT_LIGHT_SHADOWS ];
		varying vec4 vPointShadowCoord[ NUM_POINT_LIGHT_SHADOWS ];
		struct PointLightShadow {
			float shadowIntensity;
			float shadowBias;
			float shadowNormalBias;
			float shadowRadius;
			vec2 shadowMapSize;
			float shadowCameraNear;
			float shadowCameraFar;
		};
		uniform PointLightShadow pointLightShadows[ NUM_POINT_LIGHT_SHADOWS ];
	#endif
#endif`,ZL=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
	#ifdef HAS_NORMAL
		vec3 shadowWorldNormal = transformNormalByInverseViewMatrix( transformedNormal, viewMatrix );
	#else
		vec3 shadowWorldNormal = vec3( 0.0 );
	#endif
	vec4 shadowWorldPosition;
#endif
#if defined( USE_SHADOWMAP )
	#if NUM_SUN_LIGHT_SHADOWS > 0
		vSunShadowWorldPosition = vec4( worldPosition.xyz, - mvPosition.z );
		vSunShadowWorldNormal = shadowWorldNormal;
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * directionalLightShadows[ i ].shadowNormalBias, 0 );
			vDirectionalShadowCoord[ i ] = directionalShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0
		#pragma unroll_loop_start
		for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
			shadowWorldPosition = worldPosition + vec4( shadowWorldNormal * pointLightShadows[ i ].shadowNormalBias, 0 );
			vPointShadowCoord[ i ] = pointShadowMatrix[ i ] * shadowWorldPosition;
		}
		#pragma unroll_loop_end
	#endif
#endif
#if NUM_SPOT_LIGHT_COORDS > 0
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_COORDS; i ++ ) {
		shadowWorldPosition = worldPosition;
		#if ( defined( USE_SHADOWMAP ) && UNROLLED_LOOP_INDEX < NUM_SPOT_LIGHT_SHADOWS )
			shadowWorldPosition.xyz += shadowWorldNormal * spotLightShadows[ i ].shadowNormalBias;
		#endif
		vSpotLightCoord[ i ] = spotLightMatrix[ i ] * shadowWorldPosition;
	}
	#pragma unroll_loop_end
#endif`,KL=`float getShadowMask() {
	float shadow = 1.0;
	#ifdef USE_SHADOWMAP
	#if NUM_SUN_LIGHT_SHADOWS > 0
	SunLightShadow sunLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SUN_LIGHT_SHADOWS; i ++ ) {
		sunLight = sunLightShadows[ i ];
		shadow *= receiveShadow ? getSunShadow( sunShadowMap[ i ], sunLight, UNROLLED_LOOP_INDEX ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_DIR_LIGHT_SHADOWS > 0
	DirectionalLightShadow directionalLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
		directionalLight = directionalLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( directionalShadowMap[ i ], directionalLight.shadowMapSize, directionalLight.shadowIntensity, directionalLight.shadowBias, directionalLight.shadowRadius, vDirectionalShadowCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_SPOT_LIGHT_SHADOWS > 0
	SpotLightShadow spotLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_SPOT_LIGHT_SHADOWS; i ++ ) {
		spotLight = spotLightShadows[ i ];
		shadow *= receiveShadow ? getShadow( spotShadowMap[ i ], spotLight.shadowMapSize, spotLight.shadowIntensity, spotLight.shadowBias, spotLight.shadowRadius, vSpotLightCoord[ i ] ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#if NUM_POINT_LIGHT_SHADOWS > 0 && ( defined( SHADOWMAP_TYPE_PCF ) || defined( SHADOWMAP_TYPE_BASIC ) )
	PointLightShadow pointLight;
	#pragma unroll_loop_start
	for ( int i = 0; i < NUM_POINT_LIGHT_SHADOWS; i ++ ) {
		pointLight = pointLightShadows[ i ];
		shadow *= receiveShadow ? getPointShadow( pointShadowMap[ i ], pointLight.shadowMapSize, pointLight.shadowIntensity, pointLight.shadowBias, pointLight.shadowRadius, vPointShadowCoord[ i ], pointLight.shadowCameraNear, pointLight.shadowCameraFar ) : 1.0;
	}
	#pragma unroll_loop_end
	#endif
	#endif
	return shadow;
}`,JL=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,jL=`#ifdef USE_SKINNING
	uniform mat4 bindMatrix;
	uniform mat4 bindMatrixInverse;
	uniform highp sampler2D boneTexture;
	mat4 getBoneMatrix( const in float i ) {
		int size = textureSize( boneTexture, 0 ).x;
		int j = int( i ) * 4;
		int x = j % size;
		int y = j / size;
		vec4 v1 = texelFetch( boneTexture, ivec2( x, y ), 0 );
		vec4 v2 = texelFetch( boneTexture, ivec2( x + 1, y ), 0 );
		vec4 v3 = texelFetch( boneTexture, ivec2( x + 2, y ), 0 );
		vec4 v4 = texelFetch( boneTexture, ivec2( x + 3, y ), 0 );
		return mat4( v1, v2, v3, v4 );
	}
#endif`,$L=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,QL=`#ifdef USE_SKINNING
	mat4 skinMatrix = mat4( 0.0 );
	skinMatrix += skinWeight.x * boneMatX;
	skinMatrix += skinWeight.y * boneMatY;
	skinMatrix += skinWeight.z * boneMatZ;
	skinMatrix += skinWeight.w * boneMatW;
	skinMatrix = bindMatrixInverse * skinMatrix * bindMatrix;
	objectNormal = vec4( skinMatrix * vec4( objectNormal, 0.0 ) ).xyz;
	#ifdef USE_TANGENT
		objectTangent = vec4( skinMatrix * vec4( objectTangent, 0.0 ) ).xyz;
	#endif
#endif`,ew=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,tw=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,aw=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,nw=`#ifndef saturate
#define saturate( a ) clamp( a, 0.0, 1.0 )
#endif
uniform float toneMappingExposure;
vec3 LinearToneMapping( vec3 color ) {
	return saturate( toneMappingExposure * color );
}
vec3 ReinhardToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	return saturate( color / ( vec3( 1.0 ) + color ) );
}
vec3 CineonToneMapping( vec3 color ) {
	color *= toneMappingExposure;
	color = max( vec3( 0.0 ), color - 0.004 );
	return pow( ( color * ( 6.2 * color + 0.5 ) ) / ( color * ( 6.2 * color + 1.7 ) + 0.06 ), vec3( 2.2 ) );
}
vec3 RRTAndODTFit( vec3 v ) {
	vec3 a = v * ( v + 0.0245786 ) - 0.000090537;
	vec3 b = v * ( 0.983729 * v + 0.4329510 ) + 0.238081;
	return a / b;
}
vec3 ACESFilmicToneMapping( vec3 color ) {
	const mat3 ACESInputMat = mat3(
		vec3( 0.59719, 0.07600, 0.02840 ),		vec3( 0.35458, 0.90834, 0.13383 ),
		vec3( 0.04823, 0.01566, 0.83777 )
	);
	const mat3 ACESOutputMat = mat3(
		vec3(  1.60475, -0.10208, -0.00327 ),		vec3( -0.53108,  1.10813, -0.07276 ),
		vec3( -0.07367, -0.00605,  1.07602 )
	);
	color *= toneMappingExposure / 0.6;
	color = ACESInputMat * color;
	color = RRTAndODTFit( color );
	color = ACESOutputMat * color;
	return saturate( color );
}
const mat3 LINEAR_REC2020_TO_LINEAR_SRGB = mat3(
	vec3( 1.6605, - 0.1246, - 0.0182 ),
	vec3( - 0.5876, 1.1329, - 0.1006 ),
	vec3( - 0.0728, - 0.0083, 1.1187 )
);
const mat3 LINEAR_SRGB_TO_LINEAR_REC2020 = mat3(
	vec3( 0.6274, 0.0691, 0.0164 ),
	vec3( 0.3293, 0.9195, 0.0880 ),
	vec3( 0.0433, 0.0113, 0.8956 )
);
vec3 agxDefaultContrastApprox( vec3 x ) {
	vec3 x2 = x * x;
	vec3 x4 = x2 * x2;
	return + 15.5 * x4 * x2
		- 40.14 * x4 * x
		+ 31.96 * x4
		- 6.868 * x2 * x
		+ 0.4298 * x2
		+ 0.1191 * x
		- 0.00232;
}
vec3 AgXToneMapping( vec3 color ) {
	const mat3 AgXInsetMatrix = mat3(
		vec3( 0.856627153315983, 0.137318972929847, 0.11189821299995 ),
		vec3( 0.0951212405381588, 0.761241990602591, 0.0767994186031903 ),
		vec3( 0.0482516061458583, 0.101439036467562, 0.811302368396859 )
	);
	const mat3 AgXOutsetMatrix = mat3(
		vec3( 1.1271005818144368, - 0.1413297634984383, - 0.14132976349843826 ),
		vec3( - 0.11060664309660323, 1.157823702216272, - 0.11060664309660294 ),
		vec3( - 0.016493938717834573, - 0.016493938717834257, 1.2519364065950405 )
	);
	const float AgxMinEv = - 12.47393;	const float AgxMaxEv = 4.026069;
	color *= toneMappingExposure;
	color = LINEAR_SRGB_TO_LINEAR_REC2020 * color;
	color = AgXInsetMatrix * color;
	color = max( color, 1e-10 );	color = log2( color );
	color = ( color - AgxMinEv ) / ( AgxMaxEv - AgxMinEv );
	color = clamp( color, 0.0, 1.0 );
	color = agxDefaultContrastApprox( color );
	color = AgXOutsetMatrix * color;
	color = pow( max( vec3( 0.0 ), color ), vec3( 2.2 ) );
	color = LINEAR_REC2020_TO_LINEAR_SRGB * color;
	color = clamp( color, 0.0, 1.0 );
	return color;
}
vec3 NeutralToneMapping( vec3 color ) {
	const float StartCompression = 0.8 - 0.04;
	const float Desaturation = 0.15;
	color *= toneMappingExposure;
	float x = min( color.r, min( color.g, color.b ) );
	float offset = x < 0.08 ? x - 6.25 * x * x : 0.04;
	color -= offset;
	float peak = max( color.r, max( color.g, color.b ) );
	if ( peak < StartCompression ) return color;
	float d = 1. - StartCompression;
	float newPeak = 1. - d * d / ( peak + d - StartCompression );
	color *= newPeak / peak;
	float g = 1. - 1. / ( Desaturation * ( peak - newPeak ) + 1. );
	return mix( color, vec3( newPeak ), g );
}
vec3 CustomToneMapping( vec3 color ) { return color; }`,iw=`#ifdef USE_TRANSMISSION
	material.transmission = transmission;
	material.transmissionAlpha = 1.0;
	material.thickness = thickness;
	material.attenuationDistance = attenuationDistance;
	material.attenuationColor = attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		material.transmission *= texture2D( transmissionMap, vTransmissionMapUv ).r;
	#endif
	#ifdef USE_THICKNESSMAP
		material.thickness *= texture2D( thicknessMap, vThicknessMapUv ).g;
	#endif
	vec3 pos = vWorldPosition;
	vec3 v = normalize( cameraPosition - pos );
	vec3 n = transformNormalByInverseViewMatrix( normal, viewMatrix );
	vec4 transmitted = getIBLVolumeRefraction(
		n, v, material.roughness, material.diffuseContribution, material.specularColorBlended, material.specularF90,
		pos, modelMatrix, viewMatrix, projectionMatrix, material.dispersion, material.ior, material.thickness,
		material.attenuationColor, material.attenuationDistance );
	material.transmissionAlpha = mix( material.transmissionAlpha, transmitted.a, material.transmission );
	totalDiffuse = mix( totalDiffuse, transmitted.rgb, material.transmission );
#endif`,rw=`#ifdef USE_TRANSMISSION
	uniform float transmission;
	uniform float thickness;
	uniform float attenuationDistance;
	uniform vec3 attenuationColor;
	#ifdef USE_TRANSMISSIONMAP
		uniform sampler2D transmissionMap;
	#endif
	#ifdef USE_THICKNESSMAP
		uniform sampler2D thicknessMap;
	#endif
	uniform vec2 transmissionSamplerSize;
	uniform sampler2D transmissionSamplerMap;
	uniform mat4 modelMatrix;
	uniform mat4 projectionMatrix;
	varying vec3 vWorldPosition;
	float w0( float a ) {
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - a + 3.0 ) - 3.0 ) + 1.0 );
	}
	float w1( float a ) {
		return ( 1.0 / 6.0 ) * ( a *  a * ( 3.0 * a - 6.0 ) + 4.0 );
	}
	float w2( float a ){
		return ( 1.0 / 6.0 ) * ( a * ( a * ( - 3.0 * a + 3.0 ) + 3.0 ) + 1.0 );
	}
	float w3( float a ) {
		return ( 1.0 / 6.0 ) * ( a * a * a );
	}
	float g0( float a ) {
		return w0( a ) + w1( a );
	}
	float g1( float a ) {
		return w2( a ) + w3( a );
	}
	float h0( float a ) {
		return - 1.0 + w1( a ) / ( w0( a ) + w1( a ) );
	}
	float h1( float a ) {
		return 1.0 + w3( a ) / ( w2( a ) + w3( a ) );
	}
	vec4 bicubic( sampler2D tex, vec2 uv, vec4 texelSize, float lod ) {
		uv = uv * texelSize.zw + 0.5;
		vec2 iuv = floor( uv );
		vec2 fuv = fract( uv );
		float g0x = g0( fuv.x );
		float g1x = g1( fuv.x );
		float h0x = h0( fuv.x );
		float h1x = h1( fuv.x );
		float h0y = h0( fuv.y );
		float h1y = h1( fuv.y );
		vec2 p0 = ( vec2( iuv.x + h0x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p1 = ( vec2( iuv.x + h1x, iuv.y + h0y ) - 0.5 ) * texelSize.xy;
		vec2 p2 = ( vec2( iuv.x + h0x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		vec2 p3 = ( vec2( iuv.x + h1x, iuv.y + h1y ) - 0.5 ) * texelSize.xy;
		return g0( fuv.y ) * ( g0x * textureLod( tex, p0, lod ) + g1x * textureLod( tex, p1, lod ) ) +
			g1( fuv.y ) * ( g0x * textureLod( tex, p2, lod ) + g1x * textureLod( tex, p3, lod ) );
	}
	vec4 textureBicubic( sampler2D sampler, vec2 uv, float lod ) {
		vec2 fLodSize = vec2( textureSize( sampler, int( lod ) ) );
		vec2 cLodSize = vec2( textureSize( sampler, int( lod + 1.0 ) ) );
		vec2 fLodSizeInv = 1.0 / fLodSize;
		vec2 cLodSizeInv = 1.0 / cLodSize;
		vec4 fSample = bicubic( sampler, uv, vec4( fLodSizeInv, fLodSize ), floor( lod ) );
		vec4 cSample = bicubic( sampler, uv, vec4( cLodSizeInv, cLodSize ), ceil( lod ) );
		return mix( fSample, cSample, fract( lod ) );
	}
	vec3 getVolumeTransmissionRay( const in vec3 n, const in vec3 v, const in float thickness, const in float ior, const in mat4 modelMatrix ) {
		vec3 refractionVector = refract( - v, normalize( n ), 1.0 / ior );
		vec3 modelScale;
		modelScale.x = length( vec3( modelMatrix[ 0 ].xyz ) );
		modelScale.y = length( vec3( modelMatrix[ 1 ].xyz ) );
		modelScale.z = length( vec3( modelMatrix[ 2 ].xyz ) );
		return normalize( refractionVector ) * thickness * modelScale;
	}
	float applyIorToRoughness( const in float roughness, const in float ior ) {
		return roughness * clamp( ior * 2.0 - 2.0, 0.0, 1.0 );
	}
	vec4 getTransmissionSample( const in vec2 fragCoord, const in float roughness, const in float ior ) {
		float lod = log2( transmissionSamplerSize.x ) * applyIorToRoughness( roughness, ior );
		return textureBicubic( transmissionSamplerMap, fragCoord.xy, lod );
	}
	vec3 volumeAttenuation( const in float transmissionDistance, const in vec3 attenuationColor, const in float attenuationDistance ) {
		if ( isinf( attenuationDistance ) ) {
			return vec3( 1.0 );
		} else {
			vec3 attenuationCoefficient = -log( attenuationColor ) / attenuationDistance;
			vec3 transmittance = exp( - attenuationCoefficient * transmissionDistance );			return transmittance;
		}
	}
	vec4 getIBLVolumeRefraction( const in vec3 n, const in vec3 v, const in float roughness, const in vec3 diffuseColor,
		const in vec3 specularColor, const in float specularF90, const in vec3 position, const in mat4 modelMatrix,
		const in mat4 viewMatrix, const in mat4 projMatrix, const in float dispersion, const in float ior, const in float thickness,
		const in vec3 attenuationColor, const in float attenuationDistance ) {
		vec4 transmittedLight;
		vec3 transmittance;
		#ifdef USE_DISPERSION
			float halfSpread = ( ior - 1.0 ) * 0.025 * dispersion;
			vec3 iors = vec3( ior - halfSpread, ior, ior + halfSpread );
			for ( int i = 0; i < 3; i ++ ) {
				vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, iors[ i ], modelMatrix );
				vec3 refractedRayExit = position + transmissionRay;
				vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
				vec2 refractionCoords = ndcPos.xy / ndcPos.w;
				refractionCoords += 1.0;
				refractionCoords /= 2.0;
				vec4 transmissionSample = getTransmissionSample( refractionCoords, roughness, iors[ i ] );
				transmittedLight[ i ] = transmissionSample[ i ];
				transmittedLight.a += transmissionSample.a;
				transmittance[ i ] = diffuseColor[ i ] * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance )[ i ];
			}
			transmittedLight.a /= 3.0;
		#else
			vec3 transmissionRay = getVolumeTransmissionRay( n, v, thickness, ior, modelMatrix );
			vec3 refractedRayExit = position + transmissionRay;
			vec4 ndcPos = projMatrix * viewMatrix * vec4( refractedRayExit, 1.0 );
			vec2 refractionCoords = ndcPos.xy / ndcPos.w;
			refractionCoords += 1.0;
			refractionCoords /= 2.0;
			transmittedLight = getTransmissionSample( refractionCoords, roughness, ior );
			transmittance = diffuseColor * volumeAttenuation( length( transmissionRay ), attenuationColor, attenuationDistance );
		#endif
		vec3 attenuatedColor = transmittance * transmittedLight.rgb;
		vec3 F = EnvironmentBRDF( n, v, specularColor, specularF90, roughness );
		float transmittanceFactor = ( transmittance.r + transmittance.g + transmittance.b ) / 3.0;
		return vec4( ( 1.0 - F ) * attenuatedColor, 1.0 - ( 1.0 - transmittedLight.a ) * transmittanceFactor );
	}
#endif`,sw=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_SPECULARMAP
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,ow=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	varying vec2 vUv;
#endif
#ifdef USE_MAP
	uniform mat3 mapTransform;
	varying vec2 vMapUv;
#endif
#ifdef USE_ALPHAMAP
	uniform mat3 alphaMapTransform;
	varying vec2 vAlphaMapUv;
#endif
#ifdef USE_LIGHTMAP
	uniform mat3 lightMapTransform;
	varying vec2 vLightMapUv;
#endif
#ifdef USE_AOMAP
	uniform mat3 aoMapTransform;
	varying vec2 vAoMapUv;
#endif
#ifdef USE_BUMPMAP
	uniform mat3 bumpMapTransform;
	varying vec2 vBumpMapUv;
#endif
#ifdef USE_NORMALMAP
	uniform mat3 normalMapTransform;
	varying vec2 vNormalMapUv;
#endif
#ifdef USE_DISPLACEMENTMAP
	uniform mat3 displacementMapTransform;
	varying vec2 vDisplacementMapUv;
#endif
#ifdef USE_EMISSIVEMAP
	uniform mat3 emissiveMapTransform;
	varying vec2 vEmissiveMapUv;
#endif
#ifdef USE_METALNESSMAP
	uniform mat3 metalnessMapTransform;
	varying vec2 vMetalnessMapUv;
#endif
#ifdef USE_ROUGHNESSMAP
	uniform mat3 roughnessMapTransform;
	varying vec2 vRoughnessMapUv;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	uniform mat3 diffuseRoughnessMapTransform;
	varying vec2 vDiffuseRoughnessMapUv;
#endif
#ifdef USE_ANISOTROPYMAP
	uniform mat3 anisotropyMapTransform;
	varying vec2 vAnisotropyMapUv;
#endif
#ifdef USE_CLEARCOATMAP
	uniform mat3 clearcoatMapTransform;
	varying vec2 vClearcoatMapUv;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform mat3 clearcoatNormalMapTransform;
	varying vec2 vClearcoatNormalMapUv;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform mat3 clearcoatRoughnessMapTransform;
	varying vec2 vClearcoatRoughnessMapUv;
#endif
#ifdef USE_SHEEN_COLORMAP
	uniform mat3 sheenColorMapTransform;
	varying vec2 vSheenColorMapUv;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	uniform mat3 sheenRoughnessMapTransform;
	varying vec2 vSheenRoughnessMapUv;
#endif
#ifdef USE_IRIDESCENCEMAP
	uniform mat3 iridescenceMapTransform;
	varying vec2 vIridescenceMapUv;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform mat3 iridescenceThicknessMapTransform;
	varying vec2 vIridescenceThicknessMapUv;
#endif
#ifdef USE_SPECULARMAP
	uniform mat3 specularMapTransform;
	varying vec2 vSpecularMapUv;
#endif
#ifdef USE_SPECULAR_COLORMAP
	uniform mat3 specularColorMapTransform;
	varying vec2 vSpecularColorMapUv;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	uniform mat3 specularIntensityMapTransform;
	varying vec2 vSpecularIntensityMapUv;
#endif
#ifdef USE_TRANSMISSIONMAP
	uniform mat3 transmissionMapTransform;
	varying vec2 vTransmissionMapUv;
#endif
#ifdef USE_THICKNESSMAP
	uniform mat3 thicknessMapTransform;
	varying vec2 vThicknessMapUv;
#endif`,lw=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
	vUv = vec3( uv, 1 ).xy;
#endif
#ifdef USE_MAP
	vMapUv = ( mapTransform * vec3( MAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ALPHAMAP
	vAlphaMapUv = ( alphaMapTransform * vec3( ALPHAMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_LIGHTMAP
	vLightMapUv = ( lightMapTransform * vec3( LIGHTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_AOMAP
	vAoMapUv = ( aoMapTransform * vec3( AOMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_BUMPMAP
	vBumpMapUv = ( bumpMapTransform * vec3( BUMPMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_NORMALMAP
	vNormalMapUv = ( normalMapTransform * vec3( NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DISPLACEMENTMAP
	vDisplacementMapUv = ( displacementMapTransform * vec3( DISPLACEMENTMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_EMISSIVEMAP
	vEmissiveMapUv = ( emissiveMapTransform * vec3( EMISSIVEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_METALNESSMAP
	vMetalnessMapUv = ( metalnessMapTransform * vec3( METALNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ROUGHNESSMAP
	vRoughnessMapUv = ( roughnessMapTransform * vec3( ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_DIFFUSE_ROUGHNESSMAP
	vDiffuseRoughnessMapUv = ( diffuseRoughnessMapTransform * vec3( DIFFUSE_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_ANISOTROPYMAP
	vAnisotropyMapUv = ( anisotropyMapTransform * vec3( ANISOTROPYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOATMAP
	vClearcoatMapUv = ( clearcoatMapTransform * vec3( CLEARCOATMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	vClearcoatNormalMapUv = ( clearcoatNormalMapTransform * vec3( CLEARCOAT_NORMALMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	vClearcoatRoughnessMapUv = ( clearcoatRoughnessMapTransform * vec3( CLEARCOAT_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCEMAP
	vIridescenceMapUv = ( iridescenceMapTransform * vec3( IRIDESCENCEMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	vIridescenceThicknessMapUv = ( iridescenceThicknessMapTransform * vec3( IRIDESCENCE_THICKNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_COLORMAP
	vSheenColorMapUv = ( sheenColorMapTransform * vec3( SHEEN_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SHEEN_ROUGHNESSMAP
	vSheenRoughnessMapUv = ( sheenRoughnessMapTransform * vec3( SHEEN_ROUGHNESSMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULARMAP
	vSpecularMapUv = ( specularMapTransform * vec3( SPECULARMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_COLORMAP
	vSpecularColorMapUv = ( specularColorMapTransform * vec3( SPECULAR_COLORMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_SPECULAR_INTENSITYMAP
	vSpecularIntensityMapUv = ( specularIntensityMapTransform * vec3( SPECULAR_INTENSITYMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_TRANSMISSIONMAP
	vTransmissionMapUv = ( transmissionMapTransform * vec3( TRANSMISSIONMAP_UV, 1 ) ).xy;
#endif
#ifdef USE_THICKNESSMAP
	vThicknessMapUv = ( thicknessMapTransform * vec3( THICKNESSMAP_UV, 1 ) ).xy;
#endif`,uw=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,cw=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,dw=`uniform sampler2D t2D;
uniform float backgroundIntensity;
varying vec2 vUv;
void main() {
	vec4 texColor = texture2D( t2D, vUv );
	#ifdef DECODE_VIDEO_TEXTURE
		texColor = vec4( mix( pow( texColor.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), texColor.rgb * 0.0773993808, vec3( lessThanEqual( texColor.rgb, vec3( 0.04045 ) ) ) ), texColor.w );
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,fw=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,hw=`uniform float backgroundBlurriness;
uniform float backgroundIntensity;
uniform mat3 backgroundRotation;
varying vec3 vWorldDirection;
#include <envmap_common_pars_fragment>
#ifndef ENVMAP_TYPE_PMREM
vec3 cubeDirection( int axis, float side, vec2 uv ) {
	vec3 d = vec3( 2.0 * uv - 1.0, side );
	return axis == 0 ? d.zxy : axis == 1 ? d.yzx : d;
}
vec4 sampleBlurred( vec3 direction ) {
	vec3 a = abs( direction );
	int axis = a.x > a.z && a.x > a.y ? 0 : a.z > a.y ? 2 : 1;
	vec3 d = direction / max( max( a.x, a.y ), a.z );
	float side = d[ axis ];
	vec2 uv = 0.5 * ( axis == 0 ? d.yz : axis == 1 ? d.zx : d.xy ) + 0.5;
	float size = float( textureSize( envMap, 0 ).x );
	vec2 p = uv * size - 0.5;
	vec2 i = floor( p );
	vec2 f = p - i;
	vec2 s1 = ( 1.0 + f * ( 3.0 + f * ( 3.0 - 2.0 * f ) ) ) / 6.0;
	vec2 s0 = 1.0 - s1;
	vec2 q = 1.0 - f;
	vec2 t0 = ( i + 0.5 - q * q * q / ( 6.0 * s0 ) ) / size;
	vec2 t1 = ( i + 1.5 + f * f * f / ( 6.0 * s1 ) ) / size;
	return mix(
		mix( textureCube( envMap, cubeDirection( axis, side, t0 ) ), textureCube( envMap, cubeDirection( axis, side, vec2( t1.x, t0.y ) ) ), s1.x ),
		mix( textureCube( envMap, cubeDirection( axis, side, vec2( t0.x, t1.y ) ) ), textureCube( envMap, cubeDirection( axis, side, t1 ) ), s1.x ),
		s1.y
	);
}
#endif
void main() {
	#ifdef ENVMAP_TYPE_PMREM
		vec4 texColor = textureLod( envMap, backgroundRotation * vWorldDirection, roughnessToMip( backgroundBlurriness ) );
	#else
		vec3 direction = backgroundRotation * vWorldDirection;
		vec4 texColor;
		if ( backgroundBlurriness > 0.0 ) {
			texColor = sampleBlurred( direction );
		} else {
			texColor = textureCube( envMap, direction );
		}
	#endif
	texColor.rgb *= backgroundIntensity;
	gl_FragColor = texColor;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,pw=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,mw=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,gw=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
varying vec2 vHighPrecisionZW;
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vHighPrecisionZW = gl_Position.zw;
}`,xw=`#if DEPTH_PACKING == 3200
	uniform float opacity;
#endif
#include <common>
#include <packing>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
varying vec2 vHighPrecisionZW;
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#if DEPTH_PACKING == 3200
		diffuseColor.a = opacity;
	#endif
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <logdepthbuf_fragment>
	#ifdef USE_REVERSED_DEPTH_BUFFER
		float fragCoordZ = vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ];
	#else
		float fragCoordZ = 0.5 * vHighPrecisionZW[ 0 ] / vHighPrecisionZW[ 1 ] + 0.5;
	#endif
	#if DEPTH_PACKING == 3200
		gl_FragColor = vec4( vec3( 1.0 - fragCoordZ ), opacity );
	#elif DEPTH_PACKING == 3201
		gl_FragColor = packDepthToRGBA( fragCoordZ );
	#elif DEPTH_PACKING == 3202
		gl_FragColor = vec4( packDepthToRGB( fragCoordZ ), 1.0 );
	#elif DEPTH_PACKING == 3203
		gl_FragColor = vec4( packDepthToRG( fragCoordZ ), 0.0, 1.0 );
	#endif
}`,_w=`#define DISTANCE
varying vec3 vWorldPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <skinbase_vertex>
	#include <morphinstance_vertex>
	#ifdef USE_DISPLACEMENTMAP
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <worldpos_vertex>
	#include <clipping_planes_vertex>
	vWorldPosition = worldPosition.xyz;
}`,yw=`#define DISTANCE
uniform vec3 referencePosition;
uniform float nearDistance;
uniform float farDistance;
varying vec3 vWorldPosition;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 1.0 );
	#include <clipping_planes_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	float dist = length( vWorldPosition - referencePosition );
	dist = ( dist - nearDistance ) / ( farDistance - nearDistance );
	dist = saturate( dist );
	gl_FragColor = vec4( dist, 0.0, 0.0, 1.0 );
}`,vw=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,Sw=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,Mw=`uniform float scale;
attribute float lineDistance;
varying float vLineDistance;
#include <common>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	vLineDistance = scale * lineDistance;
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,bw=`uniform vec3 diffuse;
uniform float opacity;
uniform float dashSize;
uniform float totalSize;
varying float vLineDistance;
#include <common>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	if ( mod( vLineDistance, totalSize ) > dashSize ) {
		discard;
	}
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Lw=`#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#if defined ( USE_ENVMAP ) || defined ( USE_SKINNING )
		#include <beginnormal_vertex>
		#include <morphnormal_vertex>
		#include <skinbase_vertex>
		#include <skinnormal_vertex>
		#include <defaultnormal_vertex>
	#endif
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <fog_vertex>
}`,ww=`uniform vec3 diffuse;
uniform float opacity;
#ifndef FLAT_SHADED
	varying vec3 vNormal;
#endif
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <fog_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	#ifdef USE_LIGHTMAP
		vec4 lightMapTexel = texture2D( lightMap, vLightMapUv );
		reflectedLight.indirectDiffuse += lightMapTexel.rgb * lightMapIntensity * RECIPROCAL_PI;
	#else
		reflectedLight.indirectDiffuse += vec3( 1.0 );
	#endif
	#include <aomap_fragment>
	reflectedLight.indirectDiffuse *= diffuseColor.rgb;
	vec3 outgoingLight = reflectedLight.indirectDiffuse;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Cw=`#define LAMBERT
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Iw=`#define LAMBERT
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_lambert_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_lambert_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Aw=`#define MATCAP
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <color_pars_vertex>
#include <displacementmap_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
	vViewPosition = - mvPosition.xyz;
}`,Tw=`#define MATCAP
uniform vec3 diffuse;
uniform float opacity;
uniform sampler2D matcap;
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	vec3 viewDir = normalize( vViewPosition );
	vec3 x = normalize( vec3( viewDir.z, 0.0, - viewDir.x ) );
	vec3 y = cross( viewDir, x );
	vec2 uv = vec2( dot( x, normal ), dot( y, normal ) ) * 0.495 + 0.5;
	#ifdef USE_MATCAP
		vec4 matcapColor = texture2D( matcap, uv );
	#else
		vec4 matcapColor = vec4( vec3( mix( 0.2, 0.8, uv.y ) ), 1.0 );
	#endif
	vec3 outgoingLight = diffuseColor.rgb * matcapColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Ew=`#define NORMAL
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	vViewPosition = - mvPosition.xyz;
#endif
}`,Pw=`#define NORMAL
uniform float opacity;
#if defined( FLAT_SHADED ) || defined( USE_BUMPMAP ) || defined( USE_NORMALMAP_TANGENTSPACE )
	varying vec3 vViewPosition;
#endif
#include <uv_pars_fragment>
#include <normal_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( 0.0, 0.0, 0.0, opacity );
	#include <clipping_planes_fragment>
	#include <logdepthbuf_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	gl_FragColor = vec4( normalize( normal ) * 0.5 + 0.5, diffuseColor.a );
	#ifdef OPAQUE
		gl_FragColor.a = 1.0;
	#endif
}`,Rw=`#define PHONG
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <envmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <envmap_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Dw=`#define PHONG
uniform vec3 diffuse;
uniform vec3 emissive;
uniform vec3 specular;
uniform float shininess;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_phong_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <specularmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <specularmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_phong_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + reflectedLight.directSpecular + reflectedLight.indirectSpecular + totalEmissiveRadiance;
	#include <envmap_fragment>
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,kw=`#define STANDARD
varying vec3 vViewPosition;
#ifdef USE_TRANSMISSION
	varying vec3 vWorldPosition;
#endif
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
#ifdef USE_TRANSMISSION
	vWorldPosition = worldPosition.xyz;
#endif
}`,Fw=`#define STANDARD
#ifdef PHYSICAL
	#define IOR
	#define USE_SPECULAR
#endif
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float roughness;
uniform float metalness;
uniform float opacity;
#ifdef IOR
	uniform float ior;
#endif
#ifdef USE_SPECULAR
	uniform float specularIntensity;
	uniform vec3 specularColor;
	#ifdef USE_SPECULAR_COLORMAP
		uniform sampler2D specularColorMap;
	#endif
	#ifdef USE_SPECULAR_INTENSITYMAP
		uniform sampler2D specularIntensityMap;
	#endif
#endif
#ifdef USE_CLEARCOAT
	uniform float clearcoat;
	uniform float clearcoatRoughness;
#endif
#ifdef USE_DIFFUSE_ROUGHNESS
	uniform float diffuseRoughness;
	#ifdef USE_DIFFUSE_ROUGHNESSMAP
		uniform sampler2D diffuseRoughnessMap;
	#endif
#endif
#ifdef USE_DISPERSION
	uniform float dispersion;
#endif
#ifdef USE_RETROREFLECTION
	uniform float retroreflectivity;
#endif
#ifdef USE_IRIDESCENCE
	uniform float iridescence;
	uniform float iridescenceIOR;
	uniform float iridescenceThicknessMinimum;
	uniform float iridescenceThicknessMaximum;
#endif
#ifdef USE_SHEEN
	uniform vec3 sheenColor;
	uniform float sheenRoughness;
	#ifdef USE_SHEEN_COLORMAP
		uniform sampler2D sheenColorMap;
	#endif
	#ifdef USE_SHEEN_ROUGHNESSMAP
		uniform sampler2D sheenRoughnessMap;
	#endif
#endif
#ifdef USE_ANISOTROPY
	uniform vec2 anisotropyVector;
	#ifdef USE_ANISOTROPYMAP
		uniform sampler2D anisotropyMap;
	#endif
#endif
varying vec3 vViewPosition;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <iridescence_fragment>
#include <envmap_common_pars_fragment>
#include <envmap_physical_pars_fragment>
#include <fog_pars_fragment>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_physical_pars_fragment>
#include <transmission_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <clearcoat_pars_fragment>
#include <iridescence_pars_fragment>
#include <roughnessmap_pars_fragment>
#include <metalnessmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <roughnessmap_fragment>
	#include <metalnessmap_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <clearcoat_normal_fragment_begin>
	#include <clearcoat_normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_physical_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 totalDiffuse = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
	vec3 totalSpecular = reflectedLight.directSpecular + reflectedLight.indirectSpecular;
	#include <transmission_fragment>
	vec3 outgoingLight = totalDiffuse + totalSpecular + totalEmissiveRadiance;
	#ifdef USE_SHEEN
 
		outgoingLight = outgoingLight + sheenSpecularDirect + sheenSpecularIndirect;
 
 	#endif
	#ifdef USE_CLEARCOAT
		float dotNVcc = saturate( dot( geometryClearcoatNormal, geometryViewDir ) );
		vec3 Fcc = F_Schlick( material.clearcoatF0, material.clearcoatF90, dotNVcc );
		outgoingLight = outgoingLight * ( 1.0 - material.clearcoat * Fcc ) + ( clearcoatSpecularDirect + clearcoatSpecularIndirect ) * material.clearcoat;
	#endif
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Uw=`#define TOON
varying vec3 vViewPosition;
#include <common>
#include <batching_pars_vertex>
#include <uv_pars_vertex>
#include <displacementmap_pars_vertex>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <normal_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <shadowmap_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <normal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <displacementmap_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	vViewPosition = - mvPosition.xyz;
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Bw=`#define TOON
uniform vec3 diffuse;
uniform vec3 emissive;
uniform float opacity;
#include <common>
#include <dithering_pars_fragment>
#include <color_pars_fragment>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <aomap_pars_fragment>
#include <lightmap_pars_fragment>
#include <emissivemap_pars_fragment>
#include <gradientmap_pars_fragment>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <normal_pars_fragment>
#include <lights_toon_pars_fragment>
#include <shadowmap_pars_fragment>
#include <bumpmap_pars_fragment>
#include <normalmap_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	ReflectedLight reflectedLight = ReflectedLight( vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ), vec3( 0.0 ) );
	vec3 totalEmissiveRadiance = emissive;
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <color_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	#include <normal_fragment_begin>
	#include <normal_fragment_maps>
	#include <emissivemap_fragment>
	#include <lights_toon_fragment>
	#include <lights_fragment_begin>
	#include <lights_fragment_maps>
	#include <lights_fragment_end>
	#include <aomap_fragment>
	vec3 outgoingLight = reflectedLight.directDiffuse + reflectedLight.indirectDiffuse + totalEmissiveRadiance;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
	#include <dithering_fragment>
}`,Ow=`uniform float size;
uniform float scale;
#include <common>
#include <color_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
#ifdef USE_POINTS_UV
	varying vec2 vUv;
	uniform mat3 uvTransform;
#endif
void main() {
	#ifdef USE_POINTS_UV
		vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	#endif
	#include <color_vertex>
	#include <morphinstance_vertex>
	#include <morphcolor_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <project_vertex>
	gl_PointSize = size;
	#ifdef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) gl_PointSize *= ( scale / - mvPosition.z );
	#endif
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <worldpos_vertex>
	#include <fog_vertex>
}`,Nw=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <color_pars_fragment>
#include <map_particle_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_particle_fragment>
	#include <color_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,zw=`#include <common>
#include <batching_pars_vertex>
#include <fog_pars_vertex>
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <shadowmap_pars_vertex>
void main() {
	#include <batching_vertex>
	#include <beginnormal_vertex>
	#include <morphinstance_vertex>
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <defaultnormal_vertex>
	#include <begin_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	#include <project_vertex>
	#include <logdepthbuf_vertex>
	#include <worldpos_vertex>
	#include <shadowmap_vertex>
	#include <fog_vertex>
}`,Hw=`uniform vec3 color;
uniform float opacity;
#include <common>
#include <fog_pars_fragment>
#include <bsdfs>
#include <lights_pars_begin>
#include <logdepthbuf_pars_fragment>
#include <shadowmap_pars_fragment>
#include <shadowmask_pars_fragment>
void main() {
	#include <logdepthbuf_fragment>
	gl_FragColor = vec4( color, opacity * ( 1.0 - getShadowMask() ) );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
	#include <premultiplied_alpha_fragment>
}`,Vw=`uniform float rotation;
uniform vec2 center;
#include <common>
#include <uv_pars_vertex>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
void main() {
	#include <uv_vertex>
	vec4 mvPosition = modelViewMatrix[ 3 ];
	vec2 scale = vec2( length( modelMatrix[ 0 ].xyz ), length( modelMatrix[ 1 ].xyz ) );
	#ifndef USE_SIZEATTENUATION
		bool isPerspective = isPerspectiveMatrix( projectionMatrix );
		if ( isPerspective ) scale *= - mvPosition.z;
	#endif
	vec2 alignedPosition = ( position.xy - ( center - vec2( 0.5 ) ) ) * scale;
	vec2 rotatedPosition;
	rotatedPosition.x = cos( rotation ) * alignedPosition.x - sin( rotation ) * alignedPosition.y;
	rotatedPosition.y = sin( rotation ) * alignedPosition.x + cos( rotation ) * alignedPosition.y;
	mvPosition.xy += rotatedPosition;
	gl_Position = projectionMatrix * mvPosition;
	#include <logdepthbuf_vertex>
	#include <clipping_planes_vertex>
	#include <fog_vertex>
}`,Gw=`uniform vec3 diffuse;
uniform float opacity;
#include <common>
#include <uv_pars_fragment>
#include <map_pars_fragment>
#include <alphamap_pars_fragment>
#include <alphatest_pars_fragment>
#include <alphahash_pars_fragment>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
void main() {
	vec4 diffuseColor = vec4( diffuse, opacity );
	#include <clipping_planes_fragment>
	vec3 outgoingLight = vec3( 0.0 );
	#include <logdepthbuf_fragment>
	#include <map_fragment>
	#include <alphamap_fragment>
	#include <alphatest_fragment>
	#include <alphahash_fragment>
	outgoingLight = diffuseColor.rgb;
	#include <opaque_fragment>
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
	#include <fog_fragment>
}`,Ke={alphahash_fragment:db,alphahash_pars_fragment:fb,alphamap_fragment:hb,alphamap_pars_fragment:pb,alphatest_fragment:mb,alphatest_pars_fragment:gb,aomap_fragment:xb,aomap_pars_fragment:_b,batching_pars_vertex:yb,batching_vertex:vb,begin_vertex:Sb,beginnormal_vertex:Mb,bsdfs:bb,iridescence_fragment:Lb,bumpmap_pars_fragment:wb,clipping_planes_fragment:Cb,clipping_planes_pars_fragment:Ib,clipping_planes_pars_vertex:Ab,clipping_planes_vertex:Tb,color_fragment:Eb,color_pars_fragment:Pb,color_pars_vertex:Rb,color_vertex:Db,common:kb,defaultnormal_vertex:Fb,displacementmap_pars_vertex:Ub,displacementmap_vertex:Bb,emissivemap_fragment:Ob,emissivemap_pars_fragment:Nb,colorspace_fragment:zb,colorspace_pars_fragment:Hb,envmap_fragment:Vb,envmap_common_pars_fragment:Gb,envmap_pars_fragment:Wb,envmap_pars_vertex:qb,envmap_physical_pars_fragment:aL,envmap_vertex:Xb,fog_vertex:Yb,fog_pars_vertex:Zb,fog_fragment:Kb,fog_pars_fragment:Jb,gradientmap_pars_fragment:jb,lightmap_pars_fragment:$b,lights_lambert_fragment:Qb,lights_lambert_pars_fragment:eL,lights_pars_begin:tL,lights_toon_fragment:nL,lights_toon_pars_fragment:iL,lights_phong_fragment:rL,lights_phong_pars_fragment:sL,lights_physical_fragment:oL,lights_physical_pars_fragment:lL,lights_fragment_begin:uL,lights_fragment_maps:cL,lights_fragment_end:dL,lightprobes_pars_fragment:fL,logdepthbuf_fragment:hL,logdepthbuf_pars_fragment:pL,logdepthbuf_pars_vertex:mL,logdepthbuf_vertex:gL,map_fragment:xL,map_pars_fragment:_L,map_particle_fragment:yL,map_particle_pars_fragment:vL,metalnessmap_fragment:SL,metalnessmap_pars_fragment:ML,morphinstance_vertex:bL,morphcolor_vertex:LL,morphnormal_vertex:wL,morphtarget_pars_vertex:CL,morphtarget_vertex:IL,normal_fragment_begin:AL,normal_fragment_maps:TL,normal_pars_fragment:EL,normal_pars_vertex:PL,normal_vertex:RL,normalmap_pars_fragment:DL,clearcoat_normal_fragment_begin:kL,clearcoat_normal_fragment_maps:FL,clearcoat_pars_fragment:UL,iridescence_pars_fragment:BL,opaque_fragment:OL,packing:NL,premultiplied_alpha_fragment:zL,project_vertex:HL,dithering_fragment:VL,dithering_pars_fragment:GL,roughnessmap_fragment:WL,roughnessmap_pars_fragment:qL,shadowmap_pars_fragment:XL,shadowmap_pars_vertex:YL,shadowmap_vertex:ZL,shadowmask_pars_fragment:KL,skinbase_vertex:JL,skinning_pars_vertex:jL,skinning_vertex:$L,skinnormal_vertex:QL,specularmap_fragment:ew,specularmap_pars_fragment:tw,tonemapping_fragment:aw,tonemapping_pars_fragment:nw,transmission_fragment:iw,transmission_pars_fragment:rw,uv_pars_fragment:sw,uv_pars_vertex:ow,uv_vertex:lw,worldpos_vertex:uw,background_vert:cw,background_frag:dw,backgroundCube_vert:fw,backgroundCube_frag:hw,cube_vert:pw,cube_frag:mw,depth_vert:gw,depth_frag:xw,distance_vert:_w,distance_frag:yw,equirect_vert:vw,equirect_frag:Sw,linedashed_vert:Mw,linedashed_frag:bw,meshbasic_vert:Lw,meshbasic_frag:ww,meshlambert_vert:Cw,meshlambert_frag:Iw,meshmatcap_vert:Aw,meshmatcap_frag:Tw,meshnormal_vert:Ew,meshnormal_frag:Pw,meshphong_vert:Rw,meshphong_frag:Dw,meshphysical_vert:kw,meshphysical_frag:Fw,meshtoon_vert:Uw,meshtoon_frag:Bw,points_vert:Ow,points_frag:Nw,shadow_vert:zw,shadow_frag:Hw,sprite_vert:Vw,sprite_frag:Gw},ml=class extends ka{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},i=[n,n,n,n,n,n];this.texture=new zo(i),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

				varying vec3 vWorldDirection;

				vec3 transformDirection( in vec3 dir, in mat4 matrix ) {

					return normalize( ( matrix * vec4( dir, 0.0 ) ).xyz );

				}

				void main() {

					vWorldDirection = transformDirection( position, modelMatrix );

					#include <begin_vertex>
					#include <project_vertex>

				}
			`,fragmentShader:`

				uniform sampler2D tEquirect;

				varying vec3 vWorldDirection;

				#include <common>

				void main() {

					vec3 direction = normalize( vWorldDirection );

					vec2 sampleUV = equirectUv( direction );

					gl_FragColor = texture2D( tEquirect, sampleUV );

				}
			`},i=new Ot(5,5,5),r=new wa({name:"CubemapFromEquirect",uniforms:wr(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:Ua,blending:Sr});r.uniforms.tEquirect.value=t;let s=new he(i,r),o=t.minFilter;return t.minFilter===br&&(t.minFilter=Ra),new Ps(1,10,this).update(e,s),t.minFilter=o,s.geometry.dispose(),s.material.dispose(),this}clear(e,t=!0,n=!0,i=!0){let r=e.getRenderTarget();for(let s=0;s<6;s++)e.setRenderTarget(this,s),e.clear(t,n,i);e.setRenderTarget(r)}},tf=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new Ps(1,10,null),this._boxMesh=new he(new Ot(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===yi||e.mapping===Wi?(this._cubemapMaterial===null&&(this._cubemapMaterial=P0(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=E0(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let i=this._boxMesh,r=this._cubeCamera;i.material=n,r.renderTarget=e,r.activeMipmapLevel=t;let s=e.width>>t;e.viewport.set(0,0,s,s),r.update(this._renderer,i),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=P0(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=E0(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function af(a,e,t){return new ml(a,{minFilter:br,generateMipmaps:e,type:Rn,colorSpace:To,depthBuffer:t})}function Bs(a,e,t){return new wa({name:a,uniforms:e,vertexShader:Ke.cube_vert,fragmentShader:t,side:Ua,blending:Sr,depthTest:!1,depthWrite:!1})}function E0(a){return Bs(a+"EquirectangularToCubemap",{envMap:{value:null}},`

		varying vec3 vWorldDirection;

		uniform sampler2D envMap;

		#include <common>

		void main() {

			// Average four subpixel samples to preserve small, bright features.
			vec3 direction = normalize( vWorldDirection );
			vec3 dx = dFdx( direction ) * 0.25;
			vec3 dy = dFdy( direction ) * 0.25;

			vec3 color = textureLod( envMap, equirectUv( normalize( direction - dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx - dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction - dx + dy ) ), 0.0 ).rgb;
			color += textureLod( envMap, equirectUv( normalize( direction + dx + dy ) ), 0.0 ).rgb;
			gl_FragColor = vec4( color * 0.25, 1.0 );

		}
	`)}function P0(a){return Bs(a+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var Ww=256,R0=256,qw=512,rm=class{constructor(e){this._cubeMapGenerator=new tf(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let i=t*9-1,r=(i<0?Math.max(i+1,0):Math.pow(2,i))/64,s=Math.min(Math.max(dl(6/r),16),Ww),o=Math.min(2*s,R0),l=2/o,u=2/s,c=Math.max(Math.sqrt(Math.max(r*r-u*u/3-l*l/6,0)),.25*u);n!==null&&n.width!==s&&(n.dispose(),n=null),n===null&&(n=af(s,!1,!1),n.texture.minFilter=Ra);let h=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=Xw());let d=this._blurMaterial.uniforms;return d.envMap.value=h.texture,d.falloff.value=-.5/(c*c),d.level.value=Math.log2(h.width/o),d.sourceSize.value=o,d.radius.value=s>16?Math.ceil(4*c/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,i=e.mapping===yi||e.mapping===Wi?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(dl(i),R0),qw);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=af(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function Xw(){return Bs("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

		#include <common>

		uniform samplerCube envMap;
		uniform float falloff;
		uniform float level;
		uniform int sourceSize;
		uniform int radius;

		varying vec3 vWorldDirection;

		// The texels of a cube map get smaller towards the edges of a face.
		// Taps read a coarser level there, so that they do not skip texels.
		vec3 sampleSource( vec3 tap ) {

			vec3 a = abs( tap );

			float m = max( a.x, max( a.y, a.z ) );

			return textureLod( envMap, tap, m < 1.0 ? level - 2.0 * log2( m ) : level ).rgb;

		}

		void main() {

			vec3 direction = normalize( vWorldDirection );
			float spacing = 2.0 / float( sourceSize );
			vec3 color = vec3( 0.0 );
			float weightSum = 0.0;

			if ( radius > 0 ) {

				vec3 up = abs( direction.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
				vec3 tangent = normalize( cross( up, direction ) );
				vec3 bitangent = cross( direction, tangent );

				// Weight tangent-plane taps by angular Gaussian and solid angle.
				// Uniform bounds prevent loop unrolling.
				int radius2 = radius * radius;

				for ( int i = - radius; i <= radius; i ++ ) {

					int jMax = int( sqrt( float( radius2 - i * i ) + 0.5 ) );
					float ox = float( i ) * spacing;
					vec3 row = direction + ox * tangent;

					for ( int j = 0; j <= jMax; j ++ ) {

						float oy = float( j ) * spacing;
						float r2 = ox * ox + oy * oy;
						float theta = atan( sqrt( r2 ) );
						float invR = inversesqrt( 1.0 + r2 );
						float weight = exp( falloff * theta * theta ) * invR * invR * invR;
						vec3 dy = oy * bitangent;

						color += weight * sampleSource( row + dy );
						weightSum += weight;

						// Mirrored taps share Gaussian and solid angle weights.
						if ( j > 0 ) {

							color += weight * sampleSource( row - dy );
							weightSum += weight;

						}

					}

				}

			} else {

				// Wide blurs pair every texel of the source with its antipode.
				for ( int axis = 0; axis < 3; axis ++ ) {

					for ( int y = 0; y < sourceSize; y ++ ) {

						for ( int x = 0; x < sourceSize; x ++ ) {

							vec2 st = ( vec2( float( x ), float( y ) ) + 0.5 ) * spacing - 1.0;

							vec3 d = axis == 0 ? vec3( 1.0, st ) : axis == 1 ? vec3( st.x, 1.0, st.y ) : vec3( st, 1.0 );
							float r2 = dot( d, d );
							float solidAngle = inversesqrt( r2 * r2 * r2 );
							float theta = acos( clamp( dot( direction, d * inversesqrt( r2 ) ), - 1.0, 1.0 ) );
							float weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, d, level ).rgb;
							weightSum += weight;

							theta = PI - theta;
							weight = exp( falloff * theta * theta ) * solidAngle;

							color += weight * textureLod( envMap, - d, level ).rgb;
							weightSum += weight;

						}

					}

				}

			}

			gl_FragColor = vec4( color / weightSum, 1.0 );

		}
	`)}var de={common:{diffuse:{value:new Ye(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new He},alphaMap:{value:null},alphaMapTransform:{value:new He},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new He}},envmap:{envMap:{value:null},envMapRotation:{value:new He},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new He}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new He}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new He},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new He},normalScale:{value:new Le(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new He},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new He}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new He}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new He}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Ye(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Ye(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new He},alphaTest:{value:0},uvTransform:{value:new He}},sprite:{diffuse:{value:new Ye(16777215)},opacity:{value:1},center:{value:new Le(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new He},alphaMap:{value:null},alphaMapTransform:{value:new He},alphaTest:{value:0}}},Ba={basic:{uniforms:Ca([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.fog]),vertexShader:Ke.meshbasic_vert,fragmentShader:Ke.meshbasic_frag},lambert:{uniforms:Ca([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.fog,de.lights,{emissive:{value:new Ye(0)},envMapIntensity:{value:1}}]),vertexShader:Ke.meshlambert_vert,fragmentShader:Ke.meshlambert_frag},phong:{uniforms:Ca([de.common,de.specularmap,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.fog,de.lights,{emissive:{value:new Ye(0)},specular:{value:new Ye(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:Ke.meshphong_vert,fragmentShader:Ke.meshphong_frag},standard:{uniforms:Ca([de.common,de.envmap,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.roughnessmap,de.metalnessmap,de.fog,de.lights,{emissive:{value:new Ye(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:Ke.meshphysical_vert,fragmentShader:Ke.meshphysical_frag},toon:{uniforms:Ca([de.common,de.aomap,de.lightmap,de.emissivemap,de.bumpmap,de.normalmap,de.displacementmap,de.gradientmap,de.fog,de.lights,{emissive:{value:new Ye(0)}}]),vertexShader:Ke.meshtoon_vert,fragmentShader:Ke.meshtoon_frag},matcap:{uniforms:Ca([de.common,de.bumpmap,de.normalmap,de.displacementmap,de.fog,{matcap:{value:null}}]),vertexShader:Ke.meshmatcap_vert,fragmentShader:Ke.meshmatcap_frag},points:{uniforms:Ca([de.points,de.fog]),vertexShader:Ke.points_vert,fragmentShader:Ke.points_frag},dashed:{uniforms:Ca([de.common,de.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:Ke.linedashed_vert,fragmentShader:Ke.linedashed_frag},depth:{uniforms:Ca([de.common,de.displacementmap]),vertexShader:Ke.depth_vert,fragmentShader:Ke.depth_frag},normal:{uniforms:Ca([de.common,de.bumpmap,de.normalmap,de.displacementmap,{opacity:{value:1}}]),vertexShader:Ke.meshnormal_vert,fragmentShader:Ke.meshnormal_frag},sprite:{uniforms:Ca([de.sprite,de.fog]),vertexShader:Ke.sprite_vert,fragmentShader:Ke.sprite_frag},background:{uniforms:{uvTransform:{value:new He},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:Ke.background_vert,fragmentShader:Ke.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new He}},vertexShader:Ke.backgroundCube_vert,fragmentShader:Ke.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:Ke.cube_vert,fragmentShader:Ke.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:Ke.equirect_vert,fragmentShader:Ke.equirect_frag},distance:{uniforms:Ca([de.common,de.displacementmap,{referencePosition:{value:new A},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:Ke.distance_vert,fragmentShader:Ke.distance_frag},shadow:{uniforms:Ca([de.lights,de.fog,{color:{value:new Ye(0)},opacity:{value:1}}]),vertexShader:Ke.shadow_vert,fragmentShader:Ke.shadow_frag}};Ba.physical={uniforms:Ca([Ba.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new He},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new He},clearcoatNormalScale:{value:new Le(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new He},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new He},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new He},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new He},sheen:{value:0},sheenColor:{value:new Ye(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new He},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new He},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new He},transmissionSamplerSize:{value:new Le},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new He},attenuationDistance:{value:0},attenuationColor:{value:new Ye(0)},specularColor:{value:new Ye(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new He},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new He},anisotropyVector:{value:new Le},anisotropyMap:{value:null},anisotropyMapTransform:{value:new He}}]),vertexShader:Ke.meshphysical_vert,fragmentShader:Ke.meshphysical_frag};var Qd={r:0,b:0,g:0},Yw=new Re,$0=new He;$0.set(-1,0,0,0,1,0,0,0,1);function Zw(a,e,t,n,i,r){let s=new Ye(0),o=i===!0?0:1,l,u,c=null,h=0,d=null,f=new WeakMap,x=null;function y(T){let w=T.isScene===!0?T.background:null;if(w&&w.isTexture){let g=w.mapping;(g===yi||g===Wi||g===nl||g===il)&&T.backgroundBlurriness>0&&w.isPMREMTexture===!1?w=p(T):w=e.get(w)}return w}function p(T){let w=T.background,g=f.get(T);g===void 0&&(g={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){g.texture.removeEventListener("dispose",g.onTextureDispose),g.texture=null,g.renderTarget.dispose(),g.renderTarget=null}},f.set(T,g));let L=T.backgroundBlurriness;if(g.texture!==w||g.version!==w.pmremVersion||g.blurriness!==L){let R=w.image;if(!(R&&(w.isCubeTexture===!0?R.length===6&&R.includes(void 0)===!1:R.height>0)))return null;x===null&&(x=new rm(a)),g.renderTarget=x.fromTexture(w,L,g.renderTarget),g.texture!==w&&(g.texture!==null&&g.texture.removeEventListener("dispose",g.onTextureDispose),w.addEventListener("dispose",g.onTextureDispose),g.texture=w),g.version=w.pmremVersion,g.blurriness=L}return g.renderTarget.texture}function m(T){let w=!1,g=y(T);g===null?C(s,o):g&&g.isColor&&(C(g,1),w=!0);let L=a.xr.getEnvironmentBlendMode();L==="additive"?t.buffers.color.setClear(0,0,0,1,r):L==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(a.autoClear||w)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),a.clear(a.autoClearColor,a.autoClearDepth,a.autoClearStencil))}function _(T,w){let g=y(w);g&&g.isCubeTexture?(u===void 0&&(u=new he(new Ot(1,1,1),new wa({name:"BackgroundCubeMaterial",uniforms:wr(Ba.backgroundCube.uniforms),vertexShader:Ba.backgroundCube.vertexShader,fragmentShader:Ba.backgroundCube.fragmentShader,side:Ua,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),u.geometry.deleteAttribute("normal"),u.geometry.deleteAttribute("uv"),u.onBeforeRender=function(L,R,E){this.matrixWorld.copyPosition(E.matrixWorld)},Object.defineProperty(u.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(u)),u.material.uniforms.envMap.value=g,u.material.uniforms.backgroundBlurriness.value=w.backgroundBlurriness,u.material.uniforms.backgroundIntensity.value=w.backgroundIntensity,u.material.uniforms.backgroundRotation.value.setFromMatrix4(Yw.makeRotationFromEuler(w.backgroundRotation)).transpose(),g.isRenderTargetTexture===!1&&u.material.uniforms.backgroundRotation.value.premultiply($0),u.material.toneMapped=it.getTransfer(g.colorSpace)!==dt,(c!==g||h!==g.version||d!==a.toneMapping)&&(u.material.needsUpdate=!0,c=g,h=g.version,d=a.toneMapping),u.layers.enableAll(),T.unshift(u,u.geometry,u.material,0,0,null)):g&&g.isTexture&&(l===void 0&&(l=new he(new xi(2,2),new wa({name:"BackgroundMaterial",uniforms:wr(Ba.background.uniforms),vertexShader:Ba.background.vertexShader,fragmentShader:Ba.background.fragmentShader,side:Gi,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=g,l.material.uniforms.backgroundIntensity.value=w.backgroundIntensity,l.material.toneMapped=it.getTransfer(g.colorSpace)!==dt,g.matrixAutoUpdate===!0&&g.updateMatrix(),l.material.uniforms.uvTransform.value.copy(g.matrix),(c!==g||h!==g.version||d!==a.toneMapping)&&(l.material.needsUpdate=!0,c=g,h=g.version,d=a.toneMapping),l.layers.enableAll(),T.unshift(l,l.geometry,l.material,0,0,null))}function C(T,w){T.getRGB(Qd,Qp(a)),t.buffers.color.setClear(Qd.r,Qd.g,Qd.b,w,r)}function b(){u!==void 0&&(u.geometry.dispose(),u.material.dispose(),u=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,x!==null&&(x.dispose(),x=null)}return{getClearColor:function(){return s},setClearColor:function(T,w=1){s.set(T),o=w,C(s,o)},getClearAlpha:function(){return o},setClearAlpha:function(T){o=T,C(s,o)},render:m,addToRenderList:_,dispose:b}}function Kw(a,e){let t=a.getParameter(a.MAX_VERTEX_ATTRIBS),n={},i=d(null),r=i,s=!1;function o(U,B,D,O,G){let K=!1,V=h(U,O,D,B);r!==V&&(r=V,u(r.object)),K=f(U,O,D,G),K&&x(U,O,D,G),G!==null&&e.update(G,a.ELEMENT_ARRAY_BUFFER),(K||s)&&(s=!1,b(U,B,D,O),G!==null&&a.bindBuffer(a.ELEMENT_ARRAY_BUFFER,e.get(G).buffer))}function l(){return a.createVertexArray()}function u(U){return a.bindVertexArray(U)}function c(U){return a.deleteVertexArray(U)}function h(U,B,D,O){let G=O.wireframe===!0,K=n[B.id];K===void 0&&(K={},n[B.id]=K);let V=U.isInstancedMesh===!0?U.id:0,$=K[V];$===void 0&&($={},K[V]=$);let W=$[D.id];W===void 0&&(W={},$[D.id]=W);let Q=W[G];return Q===void 0&&(Q=d(l()),W[G]=Q),Q}function d(U){let B=[],D=[],O=[];for(let G=0;G<t;G++)B[G]=0,D[G]=0,O[G]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:B,enabledAttributes:D,attributeDivisors:O,object:U,attributes:{},index:null}}function f(U,B,D,O){let G=r.attributes,K=B.attributes,V=0,$=D.getAttributes();for(let W in $)if($[W].location>=0){let pe=G[W],ve=K[W];if(ve===void 0&&(W==="instanceMatrix"&&U.instanceMatrix&&(ve=U.instanceMatrix),W==="instanceColor"&&U.instanceColor&&(ve=U.instanceColor)),pe===void 0||pe.attribute!==ve||ve&&pe.data!==ve.data)return!0;V++}return r.attributesNum!==V||r.index!==O}function x(U,B,D,O){let G={},K=B.attributes,V=0,$=D.getAttributes();for(let W in $)if($[W].location>=0){let pe=K[W];pe===void 0&&(W==="instanceMatrix"&&U.instanceMatrix&&(pe=U.instanceMatrix),W==="instanceColor"&&U.instanceColor&&(pe=U.instanceColor));let ve={};ve.attribute=pe,pe&&pe.data&&(ve.data=pe.data),G[W]=ve,V++}r.attributes=G,r.attributesNum=V,r.index=O}function y(){let U=r.newAttributes;for(let B=0,D=U.length;B<D;B++)U[B]=0}function p(U){m(U,0)}function m(U,B){let D=r.newAttributes,O=r.enabledAttributes,G=r.attributeDivisors;D[U]=1,O[U]===0&&(a.enableVertexAttribArray(U),O[U]=1),G[U]!==B&&(a.vertexAttribDivisor(U,B),G[U]=B)}function _(){let U=r.newAttributes,B=r.enabledAttributes;for(let D=0,O=B.length;D<O;D++)B[D]!==U[D]&&(a.disableVertexAttribArray(D),B[D]=0)}function C(U,B,D,O,G,K,V){V===!0?a.vertexAttribIPointer(U,B,D,G,K):a.vertexAttribPointer(U,B,D,O,G,K)}function b(U,B,D,O){y();let G=O.attributes,K=D.getAttributes(),V=B.defaultAttributeValues;for(let $ in K){let W=K[$];if(W.location>=0){let Q=G[$];if(Q===void 0&&($==="instanceMatrix"&&U.instanceMatrix&&(Q=U.instanceMatrix),$==="instanceColor"&&U.instanceColor&&(Q=U.instanceColor)),Q!==void 0){let pe=Q.normalized,ve=Q.itemSize,je=e.get(Q);if(je===void 0)continue;let J=je.buffer,xe=je.type,we=je.bytesPerElement,ke=xe===a.INT||xe===a.UNSIGNED_INT||Q.gpuType===md;if(Q.isInterleavedBufferAttribute){let _e=Q.data,We=_e.isInterleavedBuffer===!0?_e.stride:_e.itemSize,Vt=Q.offset;if(_e.isInstancedInterleavedBuffer||_e.isInstancedBufferAttribute){for(let Be=0;Be<W.locationSize;Be++)m(W.location+Be,_e.meshPerAttribute);U.isInstancedMesh!==!0&&O._maxInstanceCount===void 0&&(O._maxInstanceCount=_e.meshPerAttribute*_e.count)}else for(let Be=0;Be<W.locationSize;Be++)p(W.location+Be);a.bindBuffer(a.ARRAY_BUFFER,J);for(let Be=0;Be<W.locationSize;Be++)C(W.location+Be,ve/W.locationSize,xe,pe,We*we,(Vt+ve/W.locationSize*Be)*we,ke)}else{if(Q.isInstancedBufferAttribute){for(let _e=0;_e<W.locationSize;_e++)m(W.location+_e,Q.meshPerAttribute);U.isInstancedMesh!==!0&&O._maxInstanceCount===void 0&&(O._maxInstanceCount=Q.meshPerAttribute*Q.count)}else for(let _e=0;_e<W.locationSize;_e++)p(W.location+_e);a.bindBuffer(a.ARRAY_BUFFER,J);for(let _e=0;_e<W.locationSize;_e++)C(W.location+_e,ve/W.locationSize,xe,pe,ve*we,ve/W.locationSize*_e*we,ke)}}else if(V!==void 0){let pe=V[$];if(pe!==void 0)switch(pe.length){case 2:a.vertexAttrib2fv(W.location,pe);break;case 3:a.vertexAttrib3fv(W.location,pe);break;case 4:a.vertexAttrib4fv(W.location,pe);break;default:a.vertexAttrib1fv(W.location,pe)}}}}_()}function T(){R();for(let U in n){let B=n[U];for(let D in B){let O=B[D];for(let G in O){let K=O[G];for(let V in K)c(K[V].object),delete K[V];delete O[G]}}delete n[U]}}function w(U){if(n[U.id]===void 0)return;let B=n[U.id];for(let D in B){let O=B[D];for(let G in O){let K=O[G];for(let V in K)c(K[V].object),delete K[V];delete O[G]}}delete n[U.id]}function g(U){for(let B in n){let D=n[B];for(let O in D){let G=D[O];if(G[U.id]===void 0)continue;let K=G[U.id];for(let V in K)c(K[V].object),delete K[V];delete G[U.id]}}}function L(U){for(let B in n){let D=n[B],O=U.isInstancedMesh===!0?U.id:0,G=D[O];if(G!==void 0){for(let K in G){let V=G[K];for(let $ in V)c(V[$].object),delete V[$];delete G[K]}delete D[O],Object.keys(D).length===0&&delete n[B]}}}function R(){E(),s=!0,r!==i&&(r=i,u(r.object))}function E(){i.geometry=null,i.program=null,i.wireframe=!1}return{setup:o,reset:R,resetDefaultState:E,dispose:T,releaseStatesOfGeometry:w,releaseStatesOfObject:L,releaseStatesOfProgram:g,initAttributes:y,enableAttribute:p,disableUnusedAttributes:_}}function Jw(a,e,t){let n;function i(l){n=l}function r(l,u){a.drawArrays(n,l,u),t.update(u,n,1)}function s(l,u,c){c!==0&&(a.drawArraysInstanced(n,l,u,c),t.update(u,n,c))}function o(l,u,c){if(c===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,u,0,c);let d=0;for(let f=0;f<c;f++)d+=u[f];t.update(d,n,1)}this.setMode=i,this.render=r,this.renderInstances=s,this.renderMultiDraw=o}function jw(a,e,t,n){let i;function r(){if(i!==void 0)return i;if(e.has("EXT_texture_filter_anisotropic")===!0){let g=e.get("EXT_texture_filter_anisotropic");i=a.getParameter(g.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else i=0;return i}function s(g){return!(g!==hn&&n.convert(g)!==a.getParameter(a.IMPLEMENTATION_COLOR_READ_FORMAT))}function o(g){let L=g===Rn&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(g!==Ga&&g!==$a&&!L&&n.convert(g)!==a.getParameter(a.IMPLEMENTATION_COLOR_READ_TYPE))}function l(g){if(g==="highp"){if(a.getShaderPrecisionFormat(a.VERTEX_SHADER,a.HIGH_FLOAT).precision>0&&a.getShaderPrecisionFormat(a.FRAGMENT_SHADER,a.HIGH_FLOAT).precision>0)return"highp";g="mediump"}return g==="mediump"&&a.getShaderPrecisionFormat(a.VERTEX_SHADER,a.MEDIUM_FLOAT).precision>0&&a.getShaderPrecisionFormat(a.FRAGMENT_SHADER,a.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let u=t.precision!==void 0?t.precision:"highp",c=l(u);c!==u&&(Pe("WebGLRenderer:",u,"not supported, using",c,"instead."),u=c);let h=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),d=t.logarithmicDepthBuffer===!0&&h===!1;t.reversedDepthBuffer===!0&&h===!1&&Pe("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&h===!0&&Pe("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=a.getParameter(a.MAX_TEXTURE_IMAGE_UNITS),x=a.getParameter(a.MAX_VERTEX_TEXTURE_IMAGE_UNITS),y=a.getParameter(a.MAX_TEXTURE_SIZE),p=a.getParameter(a.MAX_CUBE_MAP_TEXTURE_SIZE),m=a.getParameter(a.MAX_VERTEX_ATTRIBS),_=a.getParameter(a.MAX_VERTEX_UNIFORM_VECTORS),C=a.getParameter(a.MAX_VARYING_VECTORS),b=a.getParameter(a.MAX_FRAGMENT_UNIFORM_VECTORS),T=a.getParameter(a.MAX_SAMPLES),w=a.getParameter(a.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,getMaxPrecision:l,textureFormatReadable:s,textureTypeReadable:o,precision:u,logarithmicDepthBuffer:d,reversedDepthBuffer:h,maxTextures:f,maxVertexTextures:x,maxTextureSize:y,maxCubemapSize:p,maxAttributes:m,maxVertexUniforms:_,maxVaryings:C,maxFragmentUniforms:b,maxSamples:T,samples:w}}function $w(a){let e=this,t=null,n=0,i=!1,r=!1,s=new ma,o=new He,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(h,d){let f=h.length!==0||d||n!==0||i;return i=d,n=h.length,f},this.beginShadows=function(){r=!0,c(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(h,d){t=c(h,d,0)},this.setState=function(h,d,f){let x=h.clippingPlanes,y=h.clipIntersection,p=h.clipShadows,m=a.get(h);if(!i||x===null||x.length===0||r&&!p)r?c(null):u();else{let _=r?0:n,C=_*4,b=m.clippingState||null;l.value=b,b=c(x,d,C,f);for(let T=0;T!==C;++T)b[T]=t[T];m.clippingState=b,this.numIntersection=y?this.numPlanes:0,this.numPlanes+=_}};function u(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function c(h,d,f,x){let y=h!==null?h.length:0,p=null;if(y!==0){if(p=l.value,x!==!0||p===null){let m=f+y*4,_=d.matrixWorldInverse;o.getNormalMatrix(_),(p===null||p.length<m)&&(p=new Float32Array(m));for(let C=0,b=f;C!==y;++C,b+=4)s.copy(h[C]).applyMatrix4(_,o),s.normal.toArray(p,b),p[b+3]=s.constant}l.value=p,l.needsUpdate=!0}return e.numPlanes=y,e.numIntersection=0,p}}var D0=256,Qw=3,eC=20,Q0=256,e_=16,tC=3,aC=new A,nC=new Ye,nf=class a{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new tf(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,i=100,r={}){let{size:s=256,position:o=aC}=r,l=this._renderer;this._setSize(s);let u=this._allocateTarget(),c=this._getSourceTarget(!0);t>0&&(c.texture.mipmapsAutoUpdate=!1);let h=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,x=l.autoClearStencil,y=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,y===null&&(e.background=l.getClearColor(nC));let p=new Ps(n,i,c);return p.position.copy(o),p.update(l,e),l.autoClear=h,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=x,e.background=y,t>0&&(c.texture.mipmapsAutoUpdate=!0,this._blur(u,t)),this._applyPMREM(u),u}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(D0,dl(e))}_fromTexture(e,t){e.mapping===yi||e.mapping===Wi?this._setSize(e.image.length===0?D0:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=af(e,!1,!1),n=Math.log2(e)-Qw;for(let i=0;i<=n;i++)t.texture.mipmaps.push({width:e>>i,height:e>>i});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=af(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=iC(),this._integrationMaterial=rC());let t=this._cubeSize,n=e.texture.mipmaps.length-1,i=this._ggxMaterial.uniforms;i.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/e_);for(let s=0;s<=n;s++){let o=a.lodToRoughness(s,n);if(s>n-tC)r.roughness.value=o,this._cubeMapGenerator.render(e,s,this._integrationMaterial);else{let l=o>0?Math.log2(t)+.5*Math.log2(6/(Q0*Math.pow(o,4)))+.5:0;i.roughness.value=o,i.lodBias.value=l,this._cubeMapGenerator.render(e,s,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=sC());let n=this._blurMaterial,i=n.uniforms,r=this._sourceTarget;i.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,i.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,n),i.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,n)}};function iC(){return Bs("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Q0}u

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float lodBias;

		#include <common>

		// Van der Corput radical inverse
		float radicalInverse_VdC( uint bits ) {

			bits = ( bits << 16u ) | ( bits >> 16u );
			bits = ( ( bits & 0x55555555u ) << 1u ) | ( ( bits & 0xAAAAAAAAu ) >> 1u );
			bits = ( ( bits & 0x33333333u ) << 2u ) | ( ( bits & 0xCCCCCCCCu ) >> 2u );
			bits = ( ( bits & 0x0F0F0F0Fu ) << 4u ) | ( ( bits & 0xF0F0F0F0u ) >> 4u );
			bits = ( ( bits & 0x00FF00FFu ) << 8u ) | ( ( bits & 0xFF00FF00u ) >> 8u );
			return float( bits ) * 2.3283064365386963e-10; // / 0x100000000

		}

		// Hammersley sequence
		vec2 hammersley( uint i, uint N ) {

			return vec2( float( i ) / float( N ), radicalInverse_VdC( i ) );

		}

		void main() {

			vec3 N = normalize( vWorldDirection );

			// For very low roughness, just sample the environment directly
			if ( roughness < 0.001 ) {

				gl_FragColor = vec4( textureLod( envMap, N, 0.0 ).rgb, 1.0 );
				return;

			}

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			// Tangent space basis for VNDF sampling
			vec3 up = abs( N.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, N ) );
			vec3 bitangent = cross( N, tangent );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			for ( uint i = 0u; i < GGX_SAMPLES; i ++ ) {

				vec2 Xi = hammersley( i, GGX_SAMPLES );

				// With V = N, sample the reflected direction directly.
				float invQ = 1.0 / ( 1.0 - Xi.x + alpha2 * Xi.x );
				float NdotL = ( 1.0 - Xi.x - alpha2 * Xi.x ) * invQ;

				if ( NdotL > 0.0 ) {

					float phi = 2.0 * PI * Xi.y;
					float sinTheta = 2.0 * alpha * sqrt( Xi.x * ( 1.0 - Xi.x ) ) * invQ;
					vec3 L = N * NdotL + ( tangent * cos( phi ) + bitangent * sin( phi ) ) * sinTheta;

					// Match the source mip to the sample's solid angle. The terms
					// independent of the sample are precomputed in lodBias.
					float d = alpha2 * invQ;
					float lod = max( log2( d ) + lodBias, 0.0 );

					// Weight by NdotL for the split-sum approximation
					prefilteredColor += textureLod( envMap, L, lod ).rgb * NdotL;
					totalWeight += NdotL;

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function rC(){return Bs("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:e_}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float roughness;
		uniform float sourceLod;
		uniform int sourceSize;

		void main() {

			vec3 N = normalize( vWorldDirection );

			float alpha = roughness * roughness;
			float alpha2 = alpha * alpha;

			float texelSize = 2.0 / float( sourceSize );

			vec3 prefilteredColor = vec3( 0.0 );
			float totalWeight = 0.0;

			// Pair opposite texels: only the one in N's hemisphere contributes.
			for ( int face = 0; face < 3; face ++ ) {

				for ( int y = 0; y < sourceSize; y ++ ) {

					for ( int x = 0; x < sourceSize; x ++ ) {

						vec2 uv = ( vec2( x, y ) + 0.5 ) * texelSize - 1.0;
						vec3 texelDirection = face == 0 ? vec3( 1.0, uv ) : ( face == 1 ? vec3( uv.x, 1.0, uv.y ) : vec3( uv, 1.0 ) );

						float invDistance = inversesqrt( 1.0 + dot( uv, uv ) );
						float NdotL = dot( N, texelDirection );
						texelDirection *= NdotL < 0.0 ? - 1.0 : 1.0;
						NdotL = abs( NdotL ) * invDistance;

						// With V = N, NdotH squared is ( 1 + NdotL ) / 2. Common factors
						// in the GGX distribution and texel solid angle cancel when normalized.
						float d = 1.0 + alpha2 + ( alpha2 - 1.0 ) * NdotL;
						float weight = NdotL * invDistance * invDistance * invDistance / ( d * d );

						prefilteredColor += textureLod( envMap, texelDirection, sourceLod ).rgb * weight;
						totalWeight += weight;

					}

				}

			}

			gl_FragColor = vec4( prefilteredColor / totalWeight, 1.0 );

		}
	`)}function sC(){return Bs("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${eC}
		#define GOLDEN_ANGLE 2.39996322973

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float sigma;

		#include <common>

		void main() {

			vec3 outputDirection = normalize( vWorldDirection );

			vec3 up = abs( outputDirection.z ) < 0.999 ? vec3( 0.0, 0.0, 1.0 ) : vec3( 1.0, 0.0, 0.0 );
			vec3 tangent = normalize( cross( up, outputDirection ) );
			vec3 bitangent = cross( outputDirection, tangent );

			// Truncate the kernel at three standard deviations or at the antipode.
			float thetaMax = min( 3.0 * sigma, PI );
			float truncation = 1.0 - exp( - 0.5 * thetaMax * thetaMax / ( sigma * sigma ) );

			vec3 accumColor = vec3( 0.0 );
			float accumWeight = 0.0;

			for ( int i = 0; i < SAMPLES; i ++ ) {

				// Stratified inverse-CDF sampling of the Gaussian, placed on a golden-angle spiral.
				float stratum = ( float( i ) + 0.5 ) / float( SAMPLES );
				float theta = sigma * sqrt( - 2.0 * log( 1.0 - stratum * truncation ) );
				float phi = float( i ) * GOLDEN_ANGLE;

				vec3 offset = cos( phi ) * tangent + sin( phi ) * bitangent;
				vec3 sampleDirection = cos( theta ) * outputDirection + sin( theta ) * offset;

				// Correct the planar sample density to solid angle.
				float weight = sin( theta ) / theta;

				accumColor += weight * textureLod( envMap, sampleDirection, 0.0 ).rgb;
				accumWeight += weight;

			}

			gl_FragColor = vec4( accumColor / accumWeight, 1.0 );

		}
	`)}function oC(a){let e=new WeakMap,t=new WeakMap,n=null;function i(d,f=!1){return d==null?null:f?s(d):r(d)}function r(d){if(d&&d.isTexture){let f=d.mapping;if(f===nl||f===il)if(e.has(d)){let x=e.get(d).texture;return o(x,d.mapping)}else{let x=d.image;if(x&&x.height>0){let y=new ml(x.height);return y.fromEquirectangularTexture(a,d),e.set(d,y),d.addEventListener("dispose",u),o(y.texture,d.mapping)}else return null}}return d}function s(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,x=f===nl||f===il,y=f===yi||f===Wi;if(x||y){let p=t.get(d),m=p!==void 0?p.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==m)return n===null&&(n=new nf(a)),p=x?n.fromEquirectangular(d,p):n.fromCubemap(d,p),p.texture.pmremVersion=d.pmremVersion,t.set(d,p),p.texture;if(p!==void 0)return p.texture;{let _=d.image;return x&&_&&_.height>0||y&&_&&l(_)?(n===null&&(n=new nf(a)),p=x?n.fromEquirectangular(d):n.fromCubemap(d),p.texture.pmremVersion=d.pmremVersion,t.set(d,p),d.addEventListener("dispose",c),p.texture):null}}}return d}function o(d,f){return f===nl?d.mapping=yi:f===il&&(d.mapping=Wi),d}function l(d){let f=0,x=6;for(let y=0;y<x;y++)d[y]!==void 0&&f++;return f===x}function u(d){let f=d.target;f.removeEventListener("dispose",u);let x=e.get(f);x!==void 0&&(e.delete(f),x.dispose())}function c(d){let f=d.target;f.removeEventListener("dispose",c);let x=t.get(f);x!==void 0&&(t.delete(f),x.dispose())}function h(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:i,dispose:h}}function lC(a){let e={};function t(n){if(e[n]!==void 0)return e[n];let i=a.getExtension(n);return e[n]=i,i}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let i=t(n);return i===null&&Wn("WebGLRenderer: "+n+" extension not supported."),i}}}function uC(a,e,t,n){let i={},r=new WeakMap,s=new FinalizationRegistry(x=>delete i[x]);function o(x){l(x.target)}function l(x){x.index!==null&&e.remove(x.index);for(let p in x.attributes)e.remove(x.attributes[p]);x.removeEventListener("dispose",o),delete i[x.id],s.unregister(x);let y=r.get(x);y&&(e.remove(y),r.delete(x)),n.releaseStatesOfGeometry(x),x.isInstancedBufferGeometry===!0&&delete x._maxInstanceCount,t.memory.geometries--}function u(x,y){return i[y.id]!==void 0||(y.addEventListener("dispose",o),i[y.id]=new WeakRef(y),s.register(y,y.id,y),t.memory.geometries++),y}function c(x){let y=x.attributes;for(let p in y)e.update(y[p],a.ARRAY_BUFFER)}function h(x){let y=x.index,p=x.attributes.position,m=0;if(p===void 0)return;let _=y!==null?y.count:p.count-1,C=p.count>=65535?Uo:Fo,b=new C(Math.ceil(_/3)*6,1),T=b.array;if(y!==null){let g=y.array;m=y.version;for(let L=0,R=0;L<_;L+=3){let E=g[L+0],U=g[L+1],B=g[L+2];T[R++]=E,T[R++]=U,T[R++]=U,T[R++]=B,T[R++]=B,T[R++]=E}}else{m=p.version;for(let g=0,L=0;g<_;g+=3){let R=g+0,E=g+1,U=g+2;T[L++]=R,T[L++]=E,T[L++]=E,T[L++]=U,T[L++]=U,T[L++]=R}}b.version=m;let w=r.get(x);w&&e.remove(w),r.set(x,b)}function d(x){let y=r.get(x);if(y){let p=x.index;p!==null&&y.version<p.version&&h(x)}else h(x);return r.get(x)}function f(){for(let x in i){let y=i[x].deref();y!==void 0&&l(y)}}return{get:u,update:c,getWireframeAttribute:d,dispose:f}}function cC(a,e,t){let n;function i(h){n=h}let r,s;function o(h){r=h.type,s=h.bytesPerElement}function l(h,d){a.drawElements(n,d,r,h*s),t.update(d,n,1)}function u(h,d,f){f!==0&&(a.drawElementsInstanced(n,d,r,h*s,f),t.update(d,n,f))}function c(h,d,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,d,0,r,h,0,f);let y=0;for(let p=0;p<f;p++)y+=d[p];t.update(y,n,1)}this.setMode=i,this.setIndex=o,this.render=l,this.renderInstances=u,this.renderMultiDraw=c}function dC(a){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,s,o){switch(t.calls++,s){case a.TRIANGLES:t.triangles+=o*(r/3);break;case a.LINES:t.lines+=o*(r/2);break;case a.LINE_STRIP:t.lines+=o*(r-1);break;case a.LINE_LOOP:t.lines+=o*r;break;case a.POINTS:t.points+=o*r;break;default:Ue("WebGLInfo: Unknown draw mode:",s);break}}function i(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:i,update:n}}function fC(a,e,t){let n=new WeakMap,i=new De;function r(s,o,l){let u=s.morphTargetInfluences,c=o.morphAttributes.position||o.morphAttributes.normal||o.morphAttributes.color,h=c!==void 0?c.length:0,d=n.get(o);if(d===void 0||d.count!==h){let R=function(){g.dispose(),n.delete(o),o.removeEventListener("dispose",R)};d!==void 0&&d.texture.dispose();let f=o.morphAttributes.position!==void 0,x=o.morphAttributes.normal!==void 0,y=o.morphAttributes.color!==void 0,p=o.morphAttributes.position||[],m=o.morphAttributes.normal||[],_=o.morphAttributes.color||[],C=0;f===!0&&(C=1),x===!0&&(C=2),y===!0&&(C=3);let b=o.attributes.position.count*C,T=1;b>e.maxTextureSize&&(T=Math.ceil(b/e.maxTextureSize),b=e.maxTextureSize);let w=new Float32Array(b*T*4*h),g=new Ro(w,b,T,h);g.type=$a,g.needsUpdate=!0;let L=C*4;for(let E=0;E<h;E++){let U=p[E],B=m[E],D=_[E],O=b*T*4*E;for(let G=0;G<U.count;G++){let K=G*L;f===!0&&(i.fromBufferAttribute(U,G),w[O+K+0]=i.x,w[O+K+1]=i.y,w[O+K+2]=i.z,w[O+K+3]=0),x===!0&&(i.fromBufferAttribute(B,G),w[O+K+4]=i.x,w[O+K+5]=i.y,w[O+K+6]=i.z,w[O+K+7]=0),y===!0&&(i.fromBufferAttribute(D,G),w[O+K+8]=i.x,w[O+K+9]=i.y,w[O+K+10]=i.z,w[O+K+11]=D.itemSize===4?i.w:1)}}d={count:h,texture:g,size:new Le(b,T)},n.set(o,d),o.addEventListener("dispose",R)}if(s.isInstancedMesh===!0&&s.morphTexture!==null)l.getUniforms().setValue(a,"morphTexture",s.morphTexture,t);else{let f=0;for(let y=0;y<u.length;y++)f+=u[y];let x=o.morphTargetsRelative?1:1-f;l.getUniforms().setValue(a,"morphTargetBaseInfluence",x),l.getUniforms().setValue(a,"morphTargetInfluences",u)}l.getUniforms().setValue(a,"morphTargetsTexture",d.texture,t),l.getUniforms().setValue(a,"morphTargetsTextureSize",d.size)}return{update:r}}function hC(a,e,t,n,i){let r=new WeakMap;function s(u){let c=i.render.frame,h=u.geometry,d=e.get(u,h);if(r.get(d)!==c&&(e.update(d),r.set(d,c)),u.isInstancedMesh&&(u.hasEventListener("dispose",l)===!1&&u.addEventListener("dispose",l),r.get(u)!==c&&(t.update(u.instanceMatrix,a.ARRAY_BUFFER),u.instanceColor!==null&&t.update(u.instanceColor,a.ARRAY_BUFFER),r.set(u,c))),u.isSkinnedMesh){let f=u.skeleton;r.get(f)!==c&&(f.update(),r.set(f,c))}return d}function o(){r=new WeakMap}function l(u){let c=u.target;c.removeEventListener("dispose",l),n.releaseStatesOfObject(c),t.remove(c.instanceMatrix),c.instanceColor!==null&&t.remove(c.instanceColor)}return{update:s,dispose:o}}var pC={[Tp]:"LINEAR_TONE_MAPPING",[Ep]:"REINHARD_TONE_MAPPING",[Pp]:"CINEON_TONE_MAPPING",[Rp]:"ACES_FILMIC_TONE_MAPPING",[kp]:"AGX_TONE_MAPPING",[Fp]:"NEUTRAL_TONE_MAPPING",[Dp]:"CUSTOM_TONE_MAPPING"};function mC(a,e,t,n,i,r){let s=new ka(e,t,{type:a,depthBuffer:i,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),o=null,l=null,u=null,c=new St;c.setAttribute("position",new et([-1,3,0,-1,-1,0,3,-1,0],3)),c.setAttribute("uv",new et([0,2,0,0,2,0],2));let h=new Jc({uniforms:{tDiffuse:{value:null}},vertexShader:`
			precision highp float;

			uniform mat4 modelViewMatrix;
			uniform mat4 projectionMatrix;

			attribute vec3 position;
			attribute vec2 uv;

			varying vec2 vUv;

			void main() {
				vUv = uv;
				gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
			}`,fragmentShader:`
			precision highp float;

			uniform sampler2D tDiffuse;

			varying vec2 vUv;

			#include <tonemapping_pars_fragment>
			#include <colorspace_pars_fragment>

			void main() {
				gl_FragColor = texture2D( tDiffuse, vUv );

				#ifdef LINEAR_TONE_MAPPING
					gl_FragColor.rgb = LinearToneMapping( gl_FragColor.rgb );
				#elif defined( REINHARD_TONE_MAPPING )
					gl_FragColor.rgb = ReinhardToneMapping( gl_FragColor.rgb );
				#elif defined( CINEON_TONE_MAPPING )
					gl_FragColor.rgb = CineonToneMapping( gl_FragColor.rgb );
				#elif defined( ACES_FILMIC_TONE_MAPPING )
					gl_FragColor.rgb = ACESFilmicToneMapping( gl_FragColor.rgb );
				#elif defined( AGX_TONE_MAPPING )
					gl_FragColor.rgb = AgXToneMapping( gl_FragColor.rgb );
				#elif defined( NEUTRAL_TONE_MAPPING )
					gl_FragColor.rgb = NeutralToneMapping( gl_FragColor.rgb );
				#elif defined( CUSTOM_TONE_MAPPING )
					gl_FragColor.rgb = CustomToneMapping( gl_FragColor.rgb );
				#endif

				#ifdef SRGB_TRANSFER
					gl_FragColor = sRGBTransferOETF( gl_FragColor );
				#endif
			}`,depthTest:!1,depthWrite:!1}),d=new he(c,h),f=new $o(-1,1,1,-1,0,1),x=null,y=null,p=!1,m,_=null,C=[],b=!1,T=performance.now();this.setSize=function(w,g){s.setSize(w,g),o!==null&&o.setSize(w,g),l!==null&&l.setSize(w,g);for(let L=0;L<C.length;L++){let R=C[L];R.setSize&&R.setSize(w,g)}},this.setEffects=function(w){C=w,b=C.length>0&&C[0].isRenderPass===!0;let g=s.width,L=s.height;C.length>0&&o===null&&(o=new ka(g,L,{type:Rn,depthBuffer:!1,stencilBuffer:!1}),l=new ka(g,L,{type:Rn,depthBuffer:!1,stencilBuffer:!1}));let R=i===!0&&C.some(E=>E.needsDepthTexture===!0);R!==(s.depthTexture!==null)&&(R===!0&&u===null&&(u=new gi(g,L),r===!0&&(u.format=Yn,u.type=Lr)),s.dispose(),s.depthTexture=R?u:null,s.resolveDepthBuffer=R,s.storeMultisampledDepthBuffer=R);for(let E=0;E<C.length;E++){let U=C[E];U.setSize&&U.setSize(g,L),R&&U.needsDepthTexture===!0&&U.setDepthTexture&&U.setDepthTexture(u)}},this.begin=function(w,g){if(p||w.toneMapping===Xn&&C.length===0)return!1;if(_=g,g!==null){let L=g.width,R=g.height;(s.width!==L||s.height!==R)&&this.setSize(L,R)}return b===!1&&w.setRenderTarget(s),m=w.toneMapping,w.toneMapping=Xn,!0},this.hasRenderPass=function(){return b},this.end=function(w){w.toneMapping=m,p=!0;let g=performance.now(),L=(g-T)/1e3;T=g;let R=s,E=o;for(let U=0;U<C.length;U++){let B=C[U];B.enabled!==!1&&(B.render(w,E,R,L),B.needsSwap!==!1&&(R=E,E=E===o?l:o))}if(x!==w.outputColorSpace||y!==w.toneMapping){x=w.outputColorSpace,y=w.toneMapping,h.defines={},it.getTransfer(x)===dt&&(h.defines.SRGB_TRANSFER="");let U=pC[y];U&&(h.defines[U]=""),h.needsUpdate=!0}h.uniforms.tDiffuse.value=R.texture,w.setRenderTarget(_),w.render(d,f),_=null,p=!1},this.isCompositing=function(){return p},this.dispose=function(){s.dispose(),o!==null&&o.dispose(),l!==null&&l.dispose(),u!==null&&u.dispose(),c.dispose(),h.dispose()}}var t_=new Da,a_=new gi(1,1),n_=new Ho(1),i_=new Ro,r_=new Wc,s_=new zo,k0=[],F0=[],U0=new Float32Array(16),B0=new Float32Array(9),O0=new Float32Array(4);function Os(a,e,t){let n=a[0];if(n<=0||n>0)return a;let i=e*t,r=k0[i];if(r===void 0&&(r=new Float32Array(i),k0[i]=r),e!==0){n.toArray(r,0);for(let s=1,o=0;s!==e;++s)o+=t,a[s].toArray(r,o)}return r}function jt(a,e){if(a.length!==e.length)return!1;for(let t=0,n=a.length;t<n;t++)if(a[t]!==e[t])return!1;return!0}function $t(a,e){for(let t=0,n=e.length;t<n;t++)a[t]=e[t]}function sf(a,e){let t=F0[e];t===void 0&&(t=new Int32Array(e),F0[e]=t);for(let n=0;n!==e;++n)t[n]=a.allocateTextureUnit();return t}function gC(a,e){let t=this.cache;t[0]!==e&&(a.uniform1f(this.addr,e),t[0]=e)}function xC(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(jt(t,e))return;a.uniform2fv(this.addr,e),$t(t,e)}}function _C(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(a.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(jt(t,e))return;a.uniform3fv(this.addr,e),$t(t,e)}}function yC(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(jt(t,e))return;a.uniform4fv(this.addr,e),$t(t,e)}}function vC(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(jt(t,e))return;a.uniformMatrix2fv(this.addr,!1,e),$t(t,e)}else{if(jt(t,n))return;O0.set(n),a.uniformMatrix2fv(this.addr,!1,O0),$t(t,n)}}function SC(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(jt(t,e))return;a.uniformMatrix3fv(this.addr,!1,e),$t(t,e)}else{if(jt(t,n))return;B0.set(n),a.uniformMatrix3fv(this.addr,!1,B0),$t(t,n)}}function MC(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(jt(t,e))return;a.uniformMatrix4fv(this.addr,!1,e),$t(t,e)}else{if(jt(t,n))return;U0.set(n),a.uniformMatrix4fv(this.addr,!1,U0),$t(t,n)}}function bC(a,e){let t=this.cache;e=Number(e),t[0]!==e&&(a.uniform1i(this.addr,e),t[0]=e)}function LC(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(jt(t,e))return;a.uniform2iv(this.addr,e),$t(t,e)}}function wC(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(jt(t,e))return;a.uniform3iv(this.addr,e),$t(t,e)}}function CC(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(jt(t,e))return;a.uniform4iv(this.addr,e),$t(t,e)}}function IC(a,e){let t=this.cache;t[0]!==e&&(a.uniform1ui(this.addr,e),t[0]=e)}function AC(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(jt(t,e))return;a.uniform2uiv(this.addr,e),$t(t,e)}}function TC(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(jt(t,e))return;a.uniform3uiv(this.addr,e),$t(t,e)}}function EC(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(jt(t,e))return;a.uniform4uiv(this.addr,e),$t(t,e)}}function of(a){return a.version===0&&(a.compareFunction=Yp,a.needsUpdate=!0),a}function PC(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i);let r;this.type===a.SAMPLER_2D_SHADOW?r=of(a_):r=t_,t.setTexture2D(e||r,i)}function RC(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i),t.setTexture3D(e||r_,i)}function DC(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i);let r;this.type===a.SAMPLER_CUBE_SHADOW?r=of(n_):r=s_,t.setTextureCube(e||r,i)}function kC(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i),t.setTexture2DArray(e||i_,i)}function FC(a){switch(a){case 5126:return gC;case 35664:return xC;case 35665:return _C;case 35666:return yC;case 35674:return vC;case 35675:return SC;case 35676:return MC;case 5124:case 35670:return bC;case 35667:case 35671:return LC;case 35668:case 35672:return wC;case 35669:case 35673:return CC;case 5125:return IC;case 36294:return AC;case 36295:return TC;case 36296:return EC;case 35678:case 36198:case 36298:case 36306:case 35682:return PC;case 35679:case 36299:case 36307:return RC;case 35680:case 36300:case 36308:case 36293:return DC;case 36289:case 36303:case 36311:case 36292:return kC}}function UC(a,e){a.uniform1fv(this.addr,e)}function BC(a,e){let t=Os(e,this.size,2);a.uniform2fv(this.addr,t)}function OC(a,e){let t=Os(e,this.size,3);a.uniform3fv(this.addr,t)}function NC(a,e){let t=Os(e,this.size,4);a.uniform4fv(this.addr,t)}function zC(a,e){let t=Os(e,this.size,4);a.uniformMatrix2fv(this.addr,!1,t)}function HC(a,e){let t=Os(e,this.size,9);a.uniformMatrix3fv(this.addr,!1,t)}function VC(a,e){let t=Os(e,this.size,16);a.uniformMatrix4fv(this.addr,!1,t)}function GC(a,e){a.uniform1iv(this.addr,e)}function WC(a,e){a.uniform2iv(this.addr,e)}function qC(a,e){a.uniform3iv(this.addr,e)}function XC(a,e){a.uniform4iv(this.addr,e)}function YC(a,e){a.uniform1uiv(this.addr,e)}function ZC(a,e){a.uniform2uiv(this.addr,e)}function KC(a,e){a.uniform3uiv(this.addr,e)}function JC(a,e){a.uniform4uiv(this.addr,e)}function jC(a,e,t){let n=this.cache,i=e.length,r=sf(t,i);jt(n,r)||(a.uniform1iv(this.addr,r),$t(n,r));let s;this.type===a.SAMPLER_2D_SHADOW?s=of(a_):s=t_;for(let o=0;o!==i;++o)t.setTexture2D(e[o]||s,r[o])}function $C(a,e,t){let n=this.cache,i=e.length,r=sf(t,i);jt(n,r)||(a.uniform1iv(this.addr,r),$t(n,r));for(let s=0;s!==i;++s)t.setTexture3D(e[s]||r_,r[s])}function QC(a,e,t){let n=this.cache,i=e.length,r=sf(t,i);jt(n,r)||(a.uniform1iv(this.addr,r),$t(n,r));let s;this.type===a.SAMPLER_CUBE_SHADOW?s=of(n_):s=s_;for(let o=0;o!==i;++o)t.setTextureCube(e[o]||s,r[o])}function eI(a,e,t){let n=this.cache,i=e.length,r=sf(t,i);jt(n,r)||(a.uniform1iv(this.addr,r),$t(n,r));for(let s=0;s!==i;++s)t.setTexture2DArray(e[s]||i_,r[s])}function tI(a){switch(a){case 5126:return UC;case 35664:return BC;case 35665:return OC;case 35666:return NC;case 35674:return zC;case 35675:return HC;case 35676:return VC;case 5124:case 35670:return GC;case 35667:case 35671:return WC;case 35668:case 35672:return qC;case 35669:case 35673:return XC;case 5125:return YC;case 36294:return ZC;case 36295:return KC;case 36296:return JC;case 35678:case 36198:case 36298:case 36306:case 35682:return jC;case 35679:case 36299:case 36307:return $C;case 35680:case 36300:case 36308:case 36293:return QC;case 36289:case 36303:case 36311:case 36292:return eI}}var sm=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=FC(t.type)}},om=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=tI(t.type)}},lm=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let i=this.seq;for(let r=0,s=i.length;r!==s;++r){let o=i[r];o.setValue(e,t[o.id],n)}}},nm=/(\w+)(\])?(\[|\.)?/g;function N0(a,e){a.seq.push(e),a.map[e.id]=e}function aI(a,e,t){let n=a.name,i=n.length;for(nm.lastIndex=0;;){let r=nm.exec(n),s=nm.lastIndex,o=r[1],l=r[2]==="]",u=r[3];if(l&&(o=o|0),u===void 0||u==="["&&s+2===i){N0(t,u===void 0?new sm(o,a,e):new om(o,a,e));break}else{let h=t.map[o];h===void 0&&(h=new lm(o),N0(t,h)),t=h}}}var Us=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let s=0;s<n;++s){let o=e.getActiveUniform(t,s),l=e.getUniformLocation(t,o.name);aI(o,l,this)}let i=[],r=[];for(let s of this.seq)s.type===e.SAMPLER_2D_SHADOW||s.type===e.SAMPLER_CUBE_SHADOW||s.type===e.SAMPLER_2D_ARRAY_SHADOW?i.push(s):r.push(s);i.length>0&&(this.seq=i.concat(r))}setValue(e,t,n,i){let r=this.map[t];r!==void 0&&r.setValue(e,n,i)}setOptional(e,t,n){let i=t[n];i!==void 0&&this.setValue(e,n,i)}static upload(e,t,n,i){for(let r=0,s=t.length;r!==s;++r){let o=t[r],l=n[o.id];l.needsUpdate!==!1&&o.setValue(e,l.value,i)}}static seqWithValue(e,t){let n=[];for(let i=0,r=e.length;i!==r;++i){let s=e[i];s.id in t&&n.push(s)}return n}};function z0(a,e,t){let n=a.createShader(e);return a.shaderSource(n,t),a.compileShader(n),n}var nI=37297,iI=0;function rI(a,e){let t=a.split(`
`),n=[],i=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let s=i;s<r;s++){let o=s+1;n.push(`${o===e?">":" "} ${o}: ${t[s]}`)}return n.join(`
`)}var H0=new He;function sI(a){it._getMatrix(H0,it.workingColorSpace,a);let e=`mat3( ${H0.elements.map(t=>t.toFixed(4))} )`;switch(it.getTransfer(a)){case Eo:return[e,"LinearTransferOETF"];case dt:return[e,"sRGBTransferOETF"];default:return Pe("WebGLProgram: Unsupported color space: ",a),[e,"LinearTransferOETF"]}}function V0(a,e,t){let n=a.getShaderParameter(e,a.COMPILE_STATUS),r=(a.getShaderInfoLog(e)||"").trim();if(n&&r==="")return"";let s=/ERROR: 0:(\d+)/.exec(r);if(s){let o=parseInt(s[1]);return t.toUpperCase()+`

`+r+`

`+rI(a.getShaderSource(e),o)}else return r}function oI(a,e){let t=sI(e);return[`vec4 ${a}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var lI={[Tp]:"Linear",[Ep]:"Reinhard",[Pp]:"Cineon",[Rp]:"ACESFilmic",[kp]:"AgX",[Fp]:"Neutral",[Dp]:"Custom"};function uI(a,e){let t=lI[e];return t===void 0?(Pe("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+a+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+a+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var ef=new A;function cI(){it.getLuminanceCoefficients(ef);let a=ef.x.toFixed(4),e=ef.y.toFixed(4),t=ef.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${a}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function dI(a){return[a.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",a.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(pl).join(`
`)}function fI(a){let e=[];for(let t in a){let n=a[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function hI(a,e){let t={},n=a.getProgramParameter(e,a.ACTIVE_ATTRIBUTES);for(let i=0;i<n;i++){let r=a.getActiveAttrib(e,i),s=r.name,o=1;r.type===a.FLOAT_MAT2&&(o=2),r.type===a.FLOAT_MAT3&&(o=3),r.type===a.FLOAT_MAT4&&(o=4),t[s]={type:r.type,location:a.getAttribLocation(e,s),locationSize:o}}return t}function pl(a){return a!==""}function G0(a,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return a.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function W0(a,e){return a.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var pI=/^[ \t]*#include +<([\w\d./]+)>/gm;function um(a){return a.replace(pI,mI)}function mI(a,e){let t=Ke[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return um(t)}var gI=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function q0(a){return a.replace(gI,xI)}function xI(a,e,t,n){let i="";for(let r=parseInt(e);r<parseInt(t);r++)i+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return i}function X0(a){let e=`precision ${a.precision} float;
	precision ${a.precision} int;
	precision ${a.precision} sampler2D;
	precision ${a.precision} samplerCube;
	precision ${a.precision} sampler3D;
	precision ${a.precision} sampler2DArray;
	precision ${a.precision} sampler2DShadow;
	precision ${a.precision} samplerCubeShadow;
	precision ${a.precision} sampler2DArrayShadow;
	precision ${a.precision} isampler2D;
	precision ${a.precision} isampler3D;
	precision ${a.precision} isamplerCube;
	precision ${a.precision} isampler2DArray;
	precision ${a.precision} usampler2D;
	precision ${a.precision} usampler3D;
	precision ${a.precision} usamplerCube;
	precision ${a.precision} usampler2DArray;
	`;return a.precision==="highp"?e+=`
#define HIGH_PRECISION`:a.precision==="mediump"?e+=`
#define MEDIUM_PRECISION`:a.precision==="lowp"&&(e+=`
#define LOW_PRECISION`),e}var _I={[al]:"SHADOWMAP_TYPE_PCF",[Ds]:"SHADOWMAP_TYPE_VSM"};function yI(a){return _I[a.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var vI={[Wi]:"ENVMAP_MODE_REFRACTION"};function SI(a){return a.envMap===!1?"ENVMAP_MODE_REFLECTION":vI[a.envMapMode]||"ENVMAP_MODE_REFLECTION"}var MI={[hd]:"ENVMAP_BLENDING_MULTIPLY",[d0]:"ENVMAP_BLENDING_MIX",[f0]:"ENVMAP_BLENDING_ADD"};function bI(a){return a.envMap===!1?"ENVMAP_BLENDING_NONE":MI[a.combine]||"ENVMAP_BLENDING_NONE"}function LI(a,e,t,n){let i=a.getContext(),r=t.defines,s=t.vertexShader,o=t.fragmentShader,l=yI(t),u=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",c=SI(t),h=bI(t),d=dI(t),f=fI(r),x=i.createProgram(),y,p,m=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(y=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(pl).join(`
`),y.length>0&&(y+=`
`),p=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(pl).join(`
`),p.length>0&&(p+=`
`)):(y=[X0(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(pl).join(`
`),p=[X0(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+u:"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==Xn?"#define TONE_MAPPING":"",t.toneMapping!==Xn?Ke.tonemapping_pars_fragment:"",t.toneMapping!==Xn?uI("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",Ke.colorspace_pars_fragment,oI("linearToOutputTexel",t.outputColorSpace),cI(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(pl).join(`
`)),s=um(s),s=G0(s,t),s=W0(s,t),o=um(o),o=G0(o,t),o=W0(o,t),s=q0(s),o=q0(o),t.isRawShaderMaterial!==!0&&(m=`#version 300 es
`,y=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+y,p=["#define varying in",t.glslVersion===Kp?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Kp?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+p);let _=m+y+s,C=m+p+o,b=z0(i,i.VERTEX_SHADER,_),T=z0(i,i.FRAGMENT_SHADER,C);i.attachShader(x,b),i.attachShader(x,T),t.index0AttributeName!==void 0?i.bindAttribLocation(x,0,t.index0AttributeName):t.hasPositionAttribute===!0&&i.bindAttribLocation(x,0,"position"),i.linkProgram(x);function w(E){if(a.debug.checkShaderErrors){let U=i.getProgramInfoLog(x)||"",B=i.getShaderInfoLog(b)||"",D=i.getShaderInfoLog(T)||"",O=U.trim(),G=B.trim(),K=D.trim(),V=!0,$=!0;if(i.getProgramParameter(x,i.LINK_STATUS)===!1)if(V=!1,typeof a.debug.onShaderError=="function")a.debug.onShaderError(i,x,b,T);else{let W=V0(i,b,"vertex"),Q=V0(i,T,"fragment");Ue("WebGLProgram: Shader Error "+i.getError()+" - VALIDATE_STATUS "+i.getProgramParameter(x,i.VALIDATE_STATUS)+`

Material Name: `+E.name+`
Material Type: `+E.type+`

Program Info Log: `+O+`
`+W+`
`+Q)}else O!==""?Pe("WebGLProgram: Program Info Log:",O):(G===""||K==="")&&($=!1);$&&(E.diagnostics={runnable:V,programLog:O,vertexShader:{log:G,prefix:y},fragmentShader:{log:K,prefix:p}})}i.deleteShader(b),i.deleteShader(T),g=new Us(i,x),L=hI(i,x)}let g;this.getUniforms=function(){return g===void 0&&w(this),g};let L;this.getAttributes=function(){return L===void 0&&w(this),L};let R=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return R===!1&&(R=i.getProgramParameter(x,nI)),R},this.destroy=function(){n.releaseStatesOfProgram(this),i.deleteProgram(x),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=iI++,this.cacheKey=e,this.usedTimes=1,this.program=x,this.vertexShader=b,this.fragmentShader=T,this}var wI=0,cm=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,n){let i=this._getShaderCacheForMaterial(e);return i.has(t)===!1&&(i.add(t),t.usedTimes++),i.has(n)===!1&&(i.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new dm(e),t.set(e,n)),n}},dm=class{constructor(e){this.id=wI++,this.code=e,this.usedTimes=0}};function CI(a){return a===qi||a===ul||a===cl}function II(a,e,t,n,i,r){let s=new Cs,o=new cm,l=new Set,u=[],c=new Map,h=n.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(g){return l.add(g),g===0?"uv":`uv${g}`}function x(g,L,R,E,U,B){let D=E.fog,O=U.geometry,G=g.isMeshStandardMaterial||g.isMeshLambertMaterial||g.isMeshPhongMaterial?E.environment:null,K=g.isMeshStandardMaterial||g.isMeshLambertMaterial&&!g.envMap||g.isMeshPhongMaterial&&!g.envMap,V=e.get(g.envMap||G,K),$=d[g.type],W=n.precision;g.precision!==null&&(W=n.getMaxPrecision(g.precision),W!==g.precision&&Pe("WebGLProgram.getParameters:",g.precision,"not supported, using",W,"instead."));let Q=O.morphAttributes.position||O.morphAttributes.normal||O.morphAttributes.color,pe=Q!==void 0?Q.length:0,ve=0;O.morphAttributes.position!==void 0&&(ve=1),O.morphAttributes.normal!==void 0&&(ve=2),O.morphAttributes.color!==void 0&&(ve=3);let je,J,xe,we;if($){let ge=Ba[$];je=ge.vertexShader,J=ge.fragmentShader}else{je=g.vertexShader,J=g.fragmentShader;let ge=o.getVertexShaderStage(g),Ze=o.getFragmentShaderStage(g);o.update(g,ge,Ze),xe=ge.id,we=Ze.id}let ke=a.getRenderTarget(),_e=a.state.buffers.depth.getReversed(),We=U.isInstancedMesh===!0,Vt=U.isBatchedMesh===!0,Be=!!g.map,ft=!!g.matcap,Mt=!!V,tt=Mt&&V.isPMREMTexture===!0,ca=!!g.aoMap,kt=!!g.lightMap,an=!!g.bumpMap&&g.wireframe===!1,bt=!!g.normalMap,vn=!!g.displacementMap,da=!!g.emissiveMap,Za=!!g.metalnessMap,nn=!!g.roughnessMap,rn=g.anisotropy>0,F=g.clearcoat>0,sn=g.diffuseRoughness>0,Lt=g.dispersion>0,wt=g.retroreflectivity>0,oe=g.iridescence>0,Yt=g.sheen>0,Oe=g.transmission>0,Ve=rn&&!!g.anisotropyMap,I=F&&!!g.clearcoatMap,v=F&&!!g.clearcoatNormalMap,N=F&&!!g.clearcoatRoughnessMap,ee=sn&&!!g.diffuseRoughnessMap,j=oe&&!!g.iridescenceMap,re=oe&&!!g.iridescenceThicknessMap,le=Yt&&!!g.sheenColorMap,Y=Yt&&!!g.sheenRoughnessMap,Z=!!g.specularMap,se=!!g.specularColorMap,be=!!g.specularIntensityMap,P=Oe&&!!g.transmissionMap,X=Oe&&!!g.thicknessMap,te=!!g.gradientMap,ie=!!g.alphaMap,fe=g.alphaTest>0,me=!!g.alphaHash,Ne=!!g.extensions,ae=Xn;g.toneMapped&&(ke===null||ke.isXRRenderTarget===!0)&&(ae=a.toneMapping);let qe=tt?V.isCompressedCubeTexture?V.image[0].mipmaps:V.mipmaps:null,Te={shaderID:$,shaderType:g.type,shaderName:g.name,vertexShader:je,fragmentShader:J,defines:g.defines,customVertexShaderID:xe,customFragmentShaderID:we,isRawShaderMaterial:g.isRawShaderMaterial===!0,glslVersion:g.glslVersion,precision:W,batching:Vt,batchingColor:Vt&&U._colorsTexture!==null,instancing:We,instancingColor:We&&U.instanceColor!==null,instancingMorph:We&&U.morphTexture!==null,outputColorSpace:ke===null?a.outputColorSpace:ke.isXRRenderTarget===!0?ke.texture.colorSpace:it.workingColorSpace,alphaToCoverage:!!g.alphaToCoverage,map:Be,matcap:ft,envMap:Mt,envMapMode:Mt&&V.mapping,envMapPMREM:tt,envMapMaxLod:tt?qe.length-1:null,envMapSize:tt?qe[0].width:null,aoMap:ca,lightMap:kt,bumpMap:an,normalMap:bt,displacementMap:vn,emissiveMap:da,normalMapObjectSpace:bt&&g.normalMapType===g0,normalMapTangentSpace:bt&&g.normalMapType===jd,packedNormalMap:bt&&g.normalMapType===jd&&CI(g.normalMap.format),metalnessMap:Za,roughnessMap:nn,anisotropy:rn,anisotropyMap:Ve,clearcoat:F,clearcoatMap:I,clearcoatNormalMap:v,clearcoatRoughnessMap:N,diffuseRoughness:sn,diffuseRoughnessMap:ee,dispersion:Lt,retroreflection:wt,iridescence:oe,iridescenceMap:j,iridescenceThicknessMap:re,sheen:Yt,sheenColorMap:le,sheenRoughnessMap:Y,specularMap:Z,specularColorMap:se,specularIntensityMap:be,transmission:Oe,transmissionMap:P,thicknessMap:X,gradientMap:te,opaque:g.transparent===!1&&g.blending===ks&&g.alphaToCoverage===!1,alphaMap:ie,alphaTest:fe,alphaHash:me,combine:g.combine,mapUv:Be&&f(g.map.channel),aoMapUv:ca&&f(g.aoMap.channel),lightMapUv:kt&&f(g.lightMap.channel),bumpMapUv:an&&f(g.bumpMap.channel),normalMapUv:bt&&f(g.normalMap.channel),displacementMapUv:vn&&f(g.displacementMap.channel),emissiveMapUv:da&&f(g.emissiveMap.channel),metalnessMapUv:Za&&f(g.metalnessMap.channel),roughnessMapUv:nn&&f(g.roughnessMap.channel),anisotropyMapUv:Ve&&f(g.anisotropyMap.channel),clearcoatMapUv:I&&f(g.clearcoatMap.channel),clearcoatNormalMapUv:v&&f(g.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:N&&f(g.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:ee&&f(g.diffuseRoughnessMap.channel),iridescenceMapUv:j&&f(g.iridescenceMap.channel),iridescenceThicknessMapUv:re&&f(g.iridescenceThicknessMap.channel),sheenColorMapUv:le&&f(g.sheenColorMap.channel),sheenRoughnessMapUv:Y&&f(g.sheenRoughnessMap.channel),specularMapUv:Z&&f(g.specularMap.channel),specularColorMapUv:se&&f(g.specularColorMap.channel),specularIntensityMapUv:be&&f(g.specularIntensityMap.channel),transmissionMapUv:P&&f(g.transmissionMap.channel),thicknessMapUv:X&&f(g.thicknessMap.channel),alphaMapUv:ie&&f(g.alphaMap.channel),vertexTangents:!!O.attributes.tangent&&(bt||rn),vertexNormals:!!O.attributes.normal,vertexColors:g.vertexColors,vertexAlphas:g.vertexColors===!0&&!!O.attributes.color&&O.attributes.color.itemSize===4,pointsUvs:U.isPoints===!0&&!!O.attributes.uv&&(Be||ie),fog:!!D,useFog:g.fog===!0,fogExp2:!!D&&D.isFogExp2,flatShading:g.wireframe===!1&&(g.flatShading===!0||O.attributes.normal===void 0&&bt===!1&&(g.isMeshLambertMaterial||g.isMeshPhongMaterial||g.isMeshStandardMaterial||g.isMeshPhysicalMaterial)),sizeAttenuation:g.sizeAttenuation===!0,logarithmicDepthBuffer:h,reversedDepthBuffer:_e,skinning:U.isSkinnedMesh===!0,hasPositionAttribute:O.attributes.position!==void 0,morphTargets:O.morphAttributes.position!==void 0,morphNormals:O.morphAttributes.normal!==void 0,morphColors:O.morphAttributes.color!==void 0,morphTargetsCount:pe,morphTextureStride:ve,numSunLights:L.sun.length,numDirLights:L.directional.length,numPointLights:L.point.length,numSpotLights:L.spot.length,numSpotLightMaps:L.spotLightMap.length,numRectAreaLights:L.rectArea.length,numHemiLights:L.hemi.length,numSunLightShadows:L.sunShadowMap.length,numDirLightShadows:L.directionalShadowMap.length,numPointLightShadows:L.pointShadowMap.length,numSpotLightShadows:L.spotShadowMap.length,numSpotLightShadowsWithMaps:L.numSpotLightShadowsWithMaps,numLightProbeGrids:B.filter(ge=>ge.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:g.dithering,shadowMapEnabled:a.shadowMap.enabled&&R.length>0,shadowMapType:a.shadowMap.type,toneMapping:ae,decodeVideoTexture:Be&&g.map.isVideoTexture===!0&&it.getTransfer(g.map.colorSpace)===dt,decodeVideoTextureEmissive:da&&g.emissiveMap.isVideoTexture===!0&&it.getTransfer(g.emissiveMap.colorSpace)===dt,premultipliedAlpha:g.premultipliedAlpha,doubleSided:g.side===fn,flipSided:g.side===Ua,useDepthPacking:g.depthPacking>=0,depthPacking:g.depthPacking||0,index0AttributeName:g.index0AttributeName,extensionClipCullDistance:Ne&&g.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Ne&&g.extensions.multiDraw===!0||Vt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:g.customProgramCacheKey()};return Te.vertexUv1s=l.has(1),Te.vertexUv2s=l.has(2),Te.vertexUv3s=l.has(3),l.clear(),Te}function y(g){let L=[];if(g.shaderID?L.push(g.shaderID):(L.push(g.customVertexShaderID),L.push(g.customFragmentShaderID)),g.defines!==void 0)for(let R in g.defines)L.push(R),L.push(g.defines[R]);return g.isRawShaderMaterial===!1&&(p(L,g),m(L,g)),L.push(g.customProgramCacheKey),L.join()}function p(g,L){g.push(L.precision),g.push(L.outputColorSpace),g.push(L.envMapMode),g.push(L.envMapPMREM),g.push(L.envMapMaxLod),g.push(L.envMapSize),g.push(L.mapUv),g.push(L.alphaMapUv),g.push(L.lightMapUv),g.push(L.aoMapUv),g.push(L.bumpMapUv),g.push(L.normalMapUv),g.push(L.displacementMapUv),g.push(L.emissiveMapUv),g.push(L.metalnessMapUv),g.push(L.roughnessMapUv),g.push(L.anisotropyMapUv),g.push(L.clearcoatMapUv),g.push(L.clearcoatNormalMapUv),g.push(L.clearcoatRoughnessMapUv),g.push(L.diffuseRoughnessMapUv),g.push(L.iridescenceMapUv),g.push(L.iridescenceThicknessMapUv),g.push(L.sheenColorMapUv),g.push(L.sheenRoughnessMapUv),g.push(L.specularMapUv),g.push(L.specularColorMapUv),g.push(L.specularIntensityMapUv),g.push(L.transmissionMapUv),g.push(L.thicknessMapUv),g.push(L.combine),g.push(L.fogExp2),g.push(L.sizeAttenuation),g.push(L.morphTargetsCount),g.push(L.numSunLights),g.push(L.numDirLights),g.push(L.numPointLights),g.push(L.numSpotLights),g.push(L.numSpotLightMaps),g.push(L.numHemiLights),g.push(L.numRectAreaLights),g.push(L.numSunLightShadows),g.push(L.numDirLightShadows),g.push(L.numPointLightShadows),g.push(L.numSpotLightShadows),g.push(L.numSpotLightShadowsWithMaps),g.push(L.numLightProbeGrids),g.push(L.shadowMapType),g.push(L.toneMapping),g.push(L.numClippingPlanes),g.push(L.numClipIntersection),g.push(L.depthPacking)}function m(g,L){s.disableAll(),L.instancing&&s.enable(0),L.instancingColor&&s.enable(1),L.instancingMorph&&s.enable(2),L.matcap&&s.enable(3),L.envMap&&s.enable(4),L.normalMapObjectSpace&&s.enable(5),L.normalMapTangentSpace&&s.enable(6),L.clearcoat&&s.enable(7),L.iridescence&&s.enable(8),L.alphaTest&&s.enable(9),L.vertexColors&&s.enable(10),L.vertexAlphas&&s.enable(11),L.vertexUv1s&&s.enable(12),L.vertexUv2s&&s.enable(13),L.vertexUv3s&&s.enable(14),L.vertexTangents&&s.enable(15),L.anisotropy&&s.enable(16),L.alphaHash&&s.enable(17),L.batching&&s.enable(18),L.dispersion&&s.enable(19),L.retroreflection&&s.enable(24),L.diffuseRoughness&&s.enable(25),L.batchingColor&&s.enable(20),L.gradientMap&&s.enable(21),L.packedNormalMap&&s.enable(22),L.vertexNormals&&s.enable(23),g.push(s.mask),s.disableAll(),L.fog&&s.enable(0),L.useFog&&s.enable(1),L.flatShading&&s.enable(2),L.logarithmicDepthBuffer&&s.enable(3),L.reversedDepthBuffer&&s.enable(4),L.skinning&&s.enable(5),L.morphTargets&&s.enable(6),L.morphNormals&&s.enable(7),L.morphColors&&s.enable(8),L.premultipliedAlpha&&s.enable(9),L.shadowMapEnabled&&s.enable(10),L.doubleSided&&s.enable(11),L.flipSided&&s.enable(12),L.useDepthPacking&&s.enable(13),L.dithering&&s.enable(14),L.transmission&&s.enable(15),L.sheen&&s.enable(16),L.opaque&&s.enable(17),L.pointsUvs&&s.enable(18),L.decodeVideoTexture&&s.enable(19),L.decodeVideoTextureEmissive&&s.enable(20),L.alphaToCoverage&&s.enable(21),L.numLightProbeGrids>0&&s.enable(22),L.hasPositionAttribute&&s.enable(23),g.push(s.mask)}function _(g){let L=d[g.type],R;if(L){let E=Ba[L];R=fl.clone(E.uniforms)}else R=g.uniforms;return R}function C(g,L){let R=c.get(L);return R!==void 0?++R.usedTimes:(R=new LI(a,L,g,i),u.push(R),c.set(L,R)),R}function b(g){if(--g.usedTimes===0){let L=u.indexOf(g);u[L]=u[u.length-1],u.pop(),c.delete(g.cacheKey),g.destroy()}}function T(g){o.remove(g)}function w(){o.dispose()}return{getParameters:x,getProgramCacheKey:y,getUniforms:_,acquireProgram:C,releaseProgram:b,releaseShaderCache:T,programs:u,dispose:w}}function AI(){let a=new WeakMap;function e(s){return a.has(s)}function t(s){let o=a.get(s);return o===void 0&&(o={},a.set(s,o)),o}function n(s){a.delete(s)}function i(s,o,l){a.get(s)[o]=l}function r(){a=new WeakMap}return{has:e,get:t,remove:n,update:i,dispose:r}}function TI(a,e){return a.groupOrder!==e.groupOrder?a.groupOrder-e.groupOrder:a.renderOrder!==e.renderOrder?a.renderOrder-e.renderOrder:a.material.id!==e.material.id?a.material.id-e.material.id:a.materialVariant!==e.materialVariant?a.materialVariant-e.materialVariant:a.z!==e.z?a.z-e.z:a.id-e.id}function Y0(a,e){return a.groupOrder!==e.groupOrder?a.groupOrder-e.groupOrder:a.renderOrder!==e.renderOrder?a.renderOrder-e.renderOrder:a.z!==e.z?e.z-a.z:a.id-e.id}function Z0(){let a=[],e=0,t=[],n=[],i=[];function r(){e=0,t.length=0,n.length=0,i.length=0}function s(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function o(d,f,x,y,p,m){let _=a[e];return _===void 0?(_={id:d.id,object:d,geometry:f,material:x,materialVariant:s(d),groupOrder:y,renderOrder:d.renderOrder,z:p,group:m},a[e]=_):(_.id=d.id,_.object=d,_.geometry=f,_.material=x,_.materialVariant=s(d),_.groupOrder=y,_.renderOrder=d.renderOrder,_.z=p,_.group=m),e++,_}function l(d,f,x,y,p,m,_){_.reversedDepth===!0&&(p=-p);let C=o(d,f,x,y,p,m);x.transmission>0?n.push(C):x.transparent===!0?i.push(C):t.push(C)}function u(d,f,x,y,p,m){let _=o(d,f,x,y,p,m);x.transmission>0?n.unshift(_):x.transparent===!0?i.unshift(_):t.unshift(_)}function c(d,f){t.length>1&&t.sort(d||TI),n.length>1&&n.sort(f||Y0),i.length>1&&i.sort(f||Y0)}function h(){for(let d=e,f=a.length;d<f;d++){let x=a[d];if(x.id===null)break;x.id=null,x.object=null,x.geometry=null,x.material=null,x.group=null}}return{opaque:t,transmissive:n,transparent:i,init:r,push:l,unshift:u,finish:h,sort:c}}function EI(){let a=new WeakMap;function e(n,i){let r=a.get(n),s;return r===void 0?(s=new Z0,a.set(n,[s])):i>=r.length?(s=new Z0,r.push(s)):s=r[i],s}function t(){a=new WeakMap}return{get:e,dispose:t}}function PI(){let a={};return{get:function(e){if(a[e.id]!==void 0)return a[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new A,color:new Ye};break;case"SpotLight":t={position:new A,direction:new A,color:new Ye,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new A,color:new Ye,distance:0,decay:0};break;case"HemisphereLight":t={direction:new A,skyColor:new Ye,groundColor:new Ye};break;case"RectAreaLight":t={color:new Ye,position:new A,halfWidth:new A,halfHeight:new A};break}return a[e.id]=t,t}}}function RI(){let a={};return{get:function(e){if(a[e.id]!==void 0)return a[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Le};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Le};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new Le,shadowCameraNear:1,shadowCameraFar:1e3};break}return a[e.id]=t,t}}}var DI=0;function kI(a,e){return(e.castShadow?2:0)-(a.castShadow?2:0)+(e.map?1:0)-(a.map?1:0)}function FI(a){let e=new PI,t=RI(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},i=new A,r=new Re,s=new Re;function o(u){let c=0,h=0,d=0,f=0,x=0,y=0,p=0,m=0,_=0,C=0,b=0,T=0,w=0,g=0,L=0,R=0;u.sort(kI);for(let U=0,B=u.length;U<B;U++){let D=u[U],O=D.color,G=D.intensity,K=D.distance,V=null;if(D.shadow&&D.shadow.map&&(D.shadow.map.texture.format===qi?V=D.shadow.map.texture:V=D.shadow.map.depthTexture||D.shadow.map.texture),D.isAmbientLight)c+=O.r*G,h+=O.g*G,d+=O.b*G;else if(D.isSunLight){let $=e.get(D);if($.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let W=D.shadow,Q=t.get(D);Q.shadowIntensity=W.intensity,Q.shadowBias=W.bias,Q.shadowNormalBias=W.normalBias,Q.shadowRadius=W.radius,Q.shadowMapSize.copy(W.mapSize).multiply(W.getFrameExtents()),n.sunShadow[x]=Q,n.sunShadowMap[x]=V;let pe=W.getViewportCount();for(let ve=0;ve<pe;ve++)n.sunShadowMatrix[y+ve]=W.getMatrix(ve),n.sunShadowCascade[y+ve]=W._cascadeData[ve];y+=pe,x++}n.sun[f]=$,f++}else if(D.isDirectionalLight){let $=e.get(D);if($.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let W=D.shadow,Q=t.get(D);Q.shadowIntensity=W.intensity,Q.shadowBias=W.bias,Q.shadowNormalBias=W.normalBias,Q.shadowRadius=W.radius,Q.shadowMapSize=W.mapSize,n.directionalShadow[p]=Q,n.directionalShadowMap[p]=V,n.directionalShadowMatrix[p]=D.shadow.matrix,T++}n.directional[p]=$,p++}else if(D.isSpotLight){let $=e.get(D);$.position.setFromMatrixPosition(D.matrixWorld),$.color.copy(O).multiplyScalar(G),$.distance=K,$.coneCos=Math.cos(D.angle),$.penumbraCos=Math.cos(D.angle*(1-D.penumbra)),$.decay=D.decay,n.spot[_]=$;let W=D.shadow;if(D.map&&(n.spotLightMap[L]=D.map,L++,W.updateMatrices(D),D.castShadow&&R++),n.spotLightMatrix[_]=W.matrix,D.castShadow){let Q=t.get(D);Q.shadowIntensity=W.intensity,Q.shadowBias=W.bias,Q.shadowNormalBias=W.normalBias,Q.shadowRadius=W.radius,Q.shadowMapSize=W.mapSize,n.spotShadow[_]=Q,n.spotShadowMap[_]=V,g++}_++}else if(D.isRectAreaLight){let $=e.get(D);$.color.copy(O).multiplyScalar(G),$.halfWidth.set(D.width*.5,0,0),$.halfHeight.set(0,D.height*.5,0),n.rectArea[C]=$,C++}else if(D.isPointLight){let $=e.get(D);if($.color.copy(D.color).multiplyScalar(D.intensity),$.distance=D.distance,$.decay=D.decay,D.castShadow){let W=D.shadow,Q=t.get(D);Q.shadowIntensity=W.intensity,Q.shadowBias=W.bias,Q.shadowNormalBias=W.normalBias,Q.shadowRadius=W.radius,Q.shadowMapSize=W.mapSize,Q.shadowCameraNear=W.camera.near,Q.shadowCameraFar=W.camera.far,n.pointShadow[m]=Q,n.pointShadowMap[m]=V,n.pointShadowMatrix[m]=D.shadow.matrix,w++}n.point[m]=$,m++}else if(D.isHemisphereLight){let $=e.get(D);$.skyColor.copy(D.color).multiplyScalar(G),$.groundColor.copy(D.groundColor).multiplyScalar(G),n.hemi[b]=$,b++}}C>0&&(a.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=de.LTC_FLOAT_1,n.rectAreaLTC2=de.LTC_FLOAT_2):(n.rectAreaLTC1=de.LTC_HALF_1,n.rectAreaLTC2=de.LTC_HALF_2)),n.ambient[0]=c,n.ambient[1]=h,n.ambient[2]=d;let E=n.hash;(E.sunLength!==f||E.directionalLength!==p||E.pointLength!==m||E.spotLength!==_||E.rectAreaLength!==C||E.hemiLength!==b||E.numSunShadows!==x||E.numDirectionalShadows!==T||E.numPointShadows!==w||E.numSpotShadows!==g||E.numSpotMaps!==L)&&(n.sun.length=f,n.directional.length=p,n.spot.length=_,n.rectArea.length=C,n.point.length=m,n.hemi.length=b,n.sunShadow.length=x,n.sunShadowMap.length=x,n.sunShadowMatrix.length=y,n.sunShadowCascade.length=y,n.directionalShadow.length=T,n.directionalShadowMap.length=T,n.directionalShadowMatrix.length=T,n.pointShadow.length=w,n.pointShadowMap.length=w,n.pointShadowMatrix.length=w,n.spotShadow.length=g,n.spotShadowMap.length=g,n.spotLightMatrix.length=g+L-R,n.spotLightMap.length=L,n.numSpotLightShadowsWithMaps=R,E.sunLength=f,E.directionalLength=p,E.pointLength=m,E.spotLength=_,E.rectAreaLength=C,E.hemiLength=b,E.numSunShadows=x,E.numDirectionalShadows=T,E.numPointShadows=w,E.numSpotShadows=g,E.numSpotMaps=L,n.version=DI++)}function l(u,c){let h=0,d=0,f=0,x=0,y=0,p=0,m=c.matrixWorldInverse;for(let _=0,C=u.length;_<C;_++){let b=u[_];if(b.isSunLight){let T=n.sun[h];T.direction.setFromMatrixPosition(b.matrixWorld),T.direction.transformDirection(m),h++}else if(b.isDirectionalLight){let T=n.directional[d];T.direction.setFromMatrixPosition(b.matrixWorld),i.setFromMatrixPosition(b.target.matrixWorld),T.direction.sub(i),T.direction.transformDirection(m),d++}else if(b.isSpotLight){let T=n.spot[x];T.position.setFromMatrixPosition(b.matrixWorld),T.position.applyMatrix4(m),T.direction.setFromMatrixPosition(b.matrixWorld),i.setFromMatrixPosition(b.target.matrixWorld),T.direction.sub(i),T.direction.transformDirection(m),x++}else if(b.isRectAreaLight){let T=n.rectArea[y];T.position.setFromMatrixPosition(b.matrixWorld),T.position.applyMatrix4(m),s.identity(),r.copy(b.matrixWorld),r.premultiply(m),s.extractRotation(r),T.halfWidth.set(b.width*.5,0,0),T.halfHeight.set(0,b.height*.5,0),T.halfWidth.applyMatrix4(s),T.halfHeight.applyMatrix4(s),y++}else if(b.isPointLight){let T=n.point[f];T.position.setFromMatrixPosition(b.matrixWorld),T.position.applyMatrix4(m),f++}else if(b.isHemisphereLight){let T=n.hemi[p];T.direction.setFromMatrixPosition(b.matrixWorld),T.direction.transformDirection(m),p++}}}return{setup:o,setupView:l,state:n}}function K0(a){let e=new FI(a),t=[],n=[],i=[];function r(h){c.camera=h,t.length=0,n.length=0,i.length=0}function s(h){h.isLightProbeGrid?i.push(h):t.push(h)}function o(h){n.push(h)}function l(){e.setup(t),i.sort((h,d)=>h.priority-d.priority||h.id-d.id)}function u(h){e.setupView(t,h)}let c={lightsArray:t,shadowsArray:n,lightProbeGridArray:i,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:c,setupLights:l,setupLightsView:u,pushLight:s,pushShadow:o}}function UI(a){let e=new WeakMap;function t(i,r=0){let s=e.get(i),o;return s===void 0?(o=new K0(a),e.set(i,[o])):r>=s.length?(o=new K0(a),s.push(o)):o=s[r],o}function n(){e=new WeakMap}return{get:t,dispose:n}}var BI=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,OI=`uniform sampler2D shadow_pass;
uniform vec2 resolution;
uniform float radius;
void main() {
	const float samples = float( VSM_SAMPLES );
	float mean = 0.0;
	float squared_mean = 0.0;
	float uvStride = samples <= 1.0 ? 0.0 : 2.0 / ( samples - 1.0 );
	float uvStart = samples <= 1.0 ? 0.0 : - 1.0;
	for ( float i = 0.0; i < samples; i ++ ) {
		float uvOffset = uvStart + i * uvStride;
		#ifdef HORIZONTAL_PASS
			vec2 distribution = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( uvOffset, 0.0 ) * radius ) / resolution, 0.0 ).rg;
			mean += distribution.x;
			squared_mean += distribution.y * distribution.y + distribution.x * distribution.x;
		#else
			float depth = textureLod( shadow_pass, ( gl_FragCoord.xy + vec2( 0.0, uvOffset ) * radius ) / resolution, 0.0 ).r;
			mean += depth;
			squared_mean += depth * depth;
		#endif
	}
	mean = mean / samples;
	squared_mean = squared_mean / samples;
	float std_dev = sqrt( max( 0.0, squared_mean - mean * mean ) );
	gl_FragColor = vec4( mean, std_dev, 0.0, 1.0 );
}`,NI=[new A(1,0,0),new A(-1,0,0),new A(0,1,0),new A(0,-1,0),new A(0,0,1),new A(0,0,-1)],zI=[new A(0,-1,0),new A(0,-1,0),new A(0,0,1),new A(0,0,-1),new A(0,-1,0),new A(0,-1,0)],J0=new Re,hl=new A,im=new A;function HI(a,e,t){let n=new Fi,i=new Le,r=new Le,s=new De,o=new jc,l=new $c,u={},c=t.maxTextureSize,h={[Gi]:Ua,[Ua]:Gi,[fn]:fn},d=new wa({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new Le},radius:{value:4}},vertexShader:BI,fragmentShader:OI}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let x=new St;x.setAttribute("position",new Ut(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let y=new he(x,d),p=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=al;let m=this.type;this.render=function(w,g,L){if(p.enabled===!1||p.autoUpdate===!1&&p.needsUpdate===!1||w.length===0)return;this.type===Zx&&(Pe("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=al);let R=a.getRenderTarget(),E=a.getActiveCubeFace(),U=a.getActiveMipmapLevel(),B=a.state;B.setBlending(Sr),B.buffers.depth.getReversed()===!0?B.buffers.color.setClear(0,0,0,0):B.buffers.color.setClear(1,1,1,1),B.buffers.depth.setTest(!0),B.setScissorTest(!1);let D=m!==this.type;D&&g.traverse(function(O){O.material&&(Array.isArray(O.material)?O.material.forEach(G=>G.needsUpdate=!0):O.material.needsUpdate=!0)});for(let O=0,G=w.length;O<G;O++){let K=w[O],V=K.shadow;if(V===void 0){Pe("WebGLShadowMap:",K,"has no shadow.");continue}if(V.autoUpdate===!1&&V.needsUpdate===!1)continue;i.copy(V.mapSize);let $=V.getFrameExtents();i.multiply($),r.copy(V.mapSize),(i.x>c||i.y>c)&&(i.x>c&&(r.x=Math.floor(c/$.x),i.x=r.x*$.x,V.mapSize.x=r.x),i.y>c&&(r.y=Math.floor(c/$.y),i.y=r.y*$.y,V.mapSize.y=r.y));let W=a.state.buffers.depth.getReversed();if(V.camera._reversedDepth=W,V.map===null||D===!0){if(V.map!==null&&(V.map.depthTexture!==null&&(V.map.depthTexture.dispose(),V.map.depthTexture=null),V.map.dispose()),this.type===Ds){if(K.isPointLight){Pe("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}V.map=new ka(i.x,i.y,{format:qi,type:Rn,minFilter:Ra,magFilter:Ra,generateMipmaps:!1}),V.map.texture.name=K.name+".shadowMap",V.map.depthTexture=new gi(i.x,i.y,$a),V.map.depthTexture.name=K.name+".shadowMapDepth",V.map.depthTexture.format=qn,V.map.depthTexture.compareFunction=null,V.map.depthTexture.minFilter=Et,V.map.depthTexture.magFilter=Et}else K.isPointLight?(V.map=new ml(i.x),V.map.depthTexture=new Ho(i.x,Pn)):(V.map=new ka(i.x,i.y),V.map.depthTexture=new gi(i.x,i.y,Pn)),V.map.depthTexture.name=K.name+".shadowMap",V.map.depthTexture.format=qn,this.type===al?(V.map.depthTexture.compareFunction=W?Xp:qp,V.map.depthTexture.minFilter=Ra,V.map.depthTexture.magFilter=Ra):(V.map.depthTexture.compareFunction=null,V.map.depthTexture.minFilter=Et,V.map.depthTexture.magFilter=Et);V.camera.updateProjectionMatrix()}V.map.isWebGLCubeRenderTarget!==!0&&(V.map.width!==i.x||V.map.height!==i.y)&&V.map.setSize(i.x,i.y);let Q=V.map.isWebGLCubeRenderTarget?6:V.getViewportCount();K.isPointLight!==!0&&V.updateMatrices(K,L);let pe=(V.camera.layers.mask&4294967294)!==0?V.camera.layers:L.layers;for(let ve=0;ve<Q;ve++){let je=V.getCamera(ve);if(K.isPointLight){let J=V.camera,xe=V.matrix,we=K.distance||J.far;we!==J.far&&(J.far=we,J.updateProjectionMatrix()),hl.setFromMatrixPosition(K.matrixWorld),J.position.copy(hl),im.copy(J.position),im.add(NI[ve]),J.up.copy(zI[ve]),J.lookAt(im),J.updateMatrixWorld(),xe.makeTranslation(-hl.x,-hl.y,-hl.z),J0.multiplyMatrices(J.projectionMatrix,J.matrixWorldInverse),V._frustum.setFromProjectionMatrix(J0,J.coordinateSystem,J.reversedDepth)}if(V.map.isWebGLCubeRenderTarget)a.setRenderTarget(V.map,ve),a.clear();else{ve===0&&(a.setRenderTarget(V.map),a.clear());let J=V.getViewport(ve);s.set(r.x*J.x,r.y*J.y,r.x*J.z,r.y*J.w),B.viewport(s)}n=V.getFrustum(ve),b(g,L,je,K,pe,this.type)}V.isPointLightShadow!==!0&&this.type===Ds&&_(V,L),V.needsUpdate=!1}m=this.type,p.needsUpdate=!1,a.setRenderTarget(R,E,U)};function _(w,g){let L=e.update(y);d.defines.VSM_SAMPLES!==w.blurSamples&&(d.defines.VSM_SAMPLES=w.blurSamples,f.defines.VSM_SAMPLES=w.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),w.mapPass===null?w.mapPass=new ka(i.x,i.y,{format:qi,type:Rn}):(w.mapPass.width!==w.map.width||w.mapPass.height!==w.map.height)&&w.mapPass.setSize(w.map.width,w.map.height),d.uniforms.shadow_pass.value=w.map.depthTexture,d.uniforms.resolution.value.set(w.map.width,w.map.height),d.uniforms.radius.value=w.radius,a.setRenderTarget(w.mapPass),a.clear(),a.renderBufferDirect(g,null,L,d,y,null),f.uniforms.shadow_pass.value=w.mapPass.texture,f.uniforms.resolution.value.set(w.map.width,w.map.height),f.uniforms.radius.value=w.radius,a.setRenderTarget(w.map),a.clear(),a.renderBufferDirect(g,null,L,f,y,null)}function C(w,g,L,R){let E=null,U=L.isPointLight===!0?w.customDistanceMaterial:w.customDepthMaterial;if(U!==void 0)E=U;else if(E=L.isPointLight===!0?l:o,a.localClippingEnabled&&g.clipShadows===!0&&Array.isArray(g.clippingPlanes)&&g.clippingPlanes.length!==0||g.displacementMap&&g.displacementScale!==0||g.alphaMap&&g.alphaTest>0||g.map&&g.alphaTest>0||g.alphaToCoverage===!0){let B=E.uuid,D=g.uuid,O=u[B];O===void 0&&(O={},u[B]=O);let G=O[D];G===void 0&&(G=E.clone(),O[D]=G,g.addEventListener("dispose",T)),E=G}if(E.visible=g.visible,E.wireframe=g.wireframe,R===Ds?E.side=g.shadowSide!==null?g.shadowSide:g.side:E.side=g.shadowSide!==null?g.shadowSide:h[g.side],E.alphaMap=g.alphaMap,E.alphaTest=g.alphaToCoverage===!0?.5:g.alphaTest,E.map=g.map,E.clipShadows=g.clipShadows,E.clippingPlanes=g.clippingPlanes,E.clipIntersection=g.clipIntersection,E.displacementMap=g.displacementMap,E.displacementScale=g.displacementScale,E.displacementBias=g.displacementBias,E.wireframeLinewidth=g.wireframeLinewidth,E.linewidth=g.linewidth,L.isPointLight===!0&&E.isMeshDistanceMaterial===!0){let B=a.properties.get(E);B.light=L}return E}function b(w,g,L,R,E,U){if(w.visible===!1)return;if(w.layers.test(E)&&(w.isMesh||w.isLine||w.isPoints)&&(w.castShadow||w.receiveShadow&&U===Ds)&&(!w.frustumCulled||w.intersectsFrustum(n))){w.modelViewMatrix.multiplyMatrices(L.matrixWorldInverse,w.matrixWorld);let O=e.update(w),G=w.material;if(Array.isArray(G)){let K=O.groups;for(let V=0,$=K.length;V<$;V++){let W=K[V],Q=G[W.materialIndex];if(Q&&Q.visible){let pe=C(w,Q,R,U);w.onBeforeShadow(a,w,g,L,O,pe,W),a.renderBufferDirect(L,null,O,pe,w,W),w.onAfterShadow(a,w,g,L,O,pe,W)}}}else if(G.visible){let K=C(w,G,R,U);w.onBeforeShadow(a,w,g,L,O,K,null),a.renderBufferDirect(L,null,O,K,w,null),w.onAfterShadow(a,w,g,L,O,K,null)}}let D=w.children;for(let O=0,G=D.length;O<G;O++)b(D[O],g,L,R,E,U)}function T(w){w.target.removeEventListener("dispose",T);for(let L in u){let R=u[L],E=w.target.uuid;E in R&&(R[E].dispose(),delete R[E])}}}function VI(a,e){function t(){let P=!1,X=new De,te=null,ie=new De(0,0,0,0);return{setMask:function(fe){te!==fe&&!P&&(a.colorMask(fe,fe,fe,fe),te=fe)},setLocked:function(fe){P=fe},setClear:function(fe,me,Ne,ae,qe){qe===!0&&(fe*=ae,me*=ae,Ne*=ae),X.set(fe,me,Ne,ae),ie.equals(X)===!1&&(a.clearColor(fe,me,Ne,ae),ie.copy(X))},reset:function(){P=!1,te=null,ie.set(-1,0,0,0)}}}function n(){let P=!1,X=!1,te=null,ie=null,fe=null;return{setReversed:function(me){if(X!==me){let Ne=e.get("EXT_clip_control");me?Ne.clipControlEXT(Ne.LOWER_LEFT_EXT,Ne.ZERO_TO_ONE_EXT):Ne.clipControlEXT(Ne.LOWER_LEFT_EXT,Ne.NEGATIVE_ONE_TO_ONE_EXT),X=me;let ae=fe;fe=null,this.setClear(ae)}},getReversed:function(){return X},setTest:function(me){me?_e(a.DEPTH_TEST):We(a.DEPTH_TEST)},setMask:function(me){te!==me&&!P&&(a.depthMask(me),te=me)},setFunc:function(me){if(X&&(me=C0[me]),ie!==me){switch(me){case Rc:a.depthFunc(a.NEVER);break;case Dc:a.depthFunc(a.ALWAYS);break;case kc:a.depthFunc(a.LESS);break;case vs:a.depthFunc(a.LEQUAL);break;case Fc:a.depthFunc(a.EQUAL);break;case Uc:a.depthFunc(a.GEQUAL);break;case Bc:a.depthFunc(a.GREATER);break;case Oc:a.depthFunc(a.NOTEQUAL);break;default:a.depthFunc(a.LEQUAL)}ie=me}},setLocked:function(me){P=me},setClear:function(me){fe!==me&&(fe=me,X&&(me=1-me),a.clearDepth(me))},reset:function(){P=!1,te=null,ie=null,fe=null,X=!1}}}function i(){let P=!1,X=null,te=null,ie=null,fe=null,me=null,Ne=null,ae=null,qe=null;return{setTest:function(Te){P||(Te?_e(a.STENCIL_TEST):We(a.STENCIL_TEST))},setMask:function(Te){X!==Te&&!P&&(a.stencilMask(Te),X=Te)},setFunc:function(Te,ge,Ze){(te!==Te||ie!==ge||fe!==Ze)&&(a.stencilFunc(Te,ge,Ze),te=Te,ie=ge,fe=Ze)},setOp:function(Te,ge,Ze){(me!==Te||Ne!==ge||ae!==Ze)&&(a.stencilOp(Te,ge,Ze),me=Te,Ne=ge,ae=Ze)},setLocked:function(Te){P=Te},setClear:function(Te){qe!==Te&&(a.clearStencil(Te),qe=Te)},reset:function(){P=!1,X=null,te=null,ie=null,fe=null,me=null,Ne=null,ae=null,qe=null}}}let r=new t,s=new n,o=new i,l={},u=new WeakMap,c={},h={},d={},f=new WeakMap,x=[],y=null,p=!1,m=null,_=null,C=null,b=null,T=null,w=null,g=null,L=new Ye(0,0,0),R=0,E=!1,U=null,B=null,D=null,O=null,G=null,K=a.getParameter(a.MAX_COMBINED_TEXTURE_IMAGE_UNITS),V=!1,$=0,W=a.getParameter(a.VERSION);W.indexOf("WebGL")!==-1?($=parseFloat(/^WebGL (\d)/.exec(W)[1]),V=$>=1):W.indexOf("OpenGL ES")!==-1&&($=parseFloat(/^OpenGL ES (\d)/.exec(W)[1]),V=$>=2);let Q=null,pe={},ve=a.getParameter(a.SCISSOR_BOX),je=a.getParameter(a.VIEWPORT),J=new De().fromArray(ve),xe=new De().fromArray(je);function we(P,X,te,ie){let fe=new Uint8Array(4),me=a.createTexture();a.bindTexture(P,me),a.texParameteri(P,a.TEXTURE_MIN_FILTER,a.NEAREST),a.texParameteri(P,a.TEXTURE_MAG_FILTER,a.NEAREST);for(let Ne=0;Ne<te;Ne++)P===a.TEXTURE_3D||P===a.TEXTURE_2D_ARRAY?a.texImage3D(X,0,a.RGBA,1,1,ie,0,a.RGBA,a.UNSIGNED_BYTE,fe):a.texImage2D(X+Ne,0,a.RGBA,1,1,0,a.RGBA,a.UNSIGNED_BYTE,fe);return me}let ke={};ke[a.TEXTURE_2D]=we(a.TEXTURE_2D,a.TEXTURE_2D,1),ke[a.TEXTURE_CUBE_MAP]=we(a.TEXTURE_CUBE_MAP,a.TEXTURE_CUBE_MAP_POSITIVE_X,6),ke[a.TEXTURE_2D_ARRAY]=we(a.TEXTURE_2D_ARRAY,a.TEXTURE_2D_ARRAY,1,1),ke[a.TEXTURE_3D]=we(a.TEXTURE_3D,a.TEXTURE_3D,1,1),r.setClear(0,0,0,1),s.setClear(1),o.setClear(0),_e(a.DEPTH_TEST),s.setFunc(vs),bt(!1),vn(bp),_e(a.CULL_FACE),kt(Sr);function _e(P){c[P]!==!0&&(a.enable(P),c[P]=!0)}function We(P){c[P]!==!1&&(a.disable(P),c[P]=!1)}function Vt(P,X){return P===a.FRAMEBUFFER?d[a.DRAW_FRAMEBUFFER]===X&&d[a.READ_FRAMEBUFFER]===X?!1:(a.bindFramebuffer(a.FRAMEBUFFER,X),d[a.DRAW_FRAMEBUFFER]=X,d[a.READ_FRAMEBUFFER]=X,!0):d[P]===X?!1:(a.bindFramebuffer(P,X),d[P]=X,!0)}function Be(P){return P===a.FRAMEBUFFER&&(P=a.DRAW_FRAMEBUFFER),d[P]||null}function ft(P,X){let te=x,ie=!1;if(P){te=f.get(X),te===void 0&&(te=[],f.set(X,te));let fe=P.textures;if(te.length!==fe.length||te[0]!==a.COLOR_ATTACHMENT0){for(let me=0,Ne=fe.length;me<Ne;me++)te[me]=a.COLOR_ATTACHMENT0+me;te.length=fe.length,ie=!0}}else te[0]!==a.BACK&&(te[0]=a.BACK,ie=!0);ie&&a.drawBuffers(te)}function Mt(P){return y!==P?(a.useProgram(P),y=P,!0):!1}let tt={[Mr]:a.FUNC_ADD,[Kx]:a.FUNC_SUBTRACT,[Jx]:a.FUNC_REVERSE_SUBTRACT};tt[jx]=a.MIN,tt[$x]=a.MAX;let ca={[Qx]:a.ZERO,[fd]:a.ONE,[e0]:a.SRC_COLOR,[Ip]:a.SRC_ALPHA,[s0]:a.SRC_ALPHA_SATURATE,[i0]:a.DST_COLOR,[a0]:a.DST_ALPHA,[t0]:a.ONE_MINUS_SRC_COLOR,[Ap]:a.ONE_MINUS_SRC_ALPHA,[r0]:a.ONE_MINUS_DST_COLOR,[n0]:a.ONE_MINUS_DST_ALPHA,[o0]:a.CONSTANT_COLOR,[l0]:a.ONE_MINUS_CONSTANT_COLOR,[u0]:a.CONSTANT_ALPHA,[c0]:a.ONE_MINUS_CONSTANT_ALPHA};function kt(P,X,te,ie,fe,me,Ne,ae,qe,Te){if(P===Sr){p===!0&&(We(a.BLEND),p=!1);return}if(p===!1&&(_e(a.BLEND),p=!0),P!==dd){if(P!==m||Te!==E){if((_!==Mr||T!==Mr)&&(a.blendEquation(a.FUNC_ADD),_=Mr,T=Mr),Te)switch(P){case ks:a.blendFuncSeparate(a.ONE,a.ONE_MINUS_SRC_ALPHA,a.ONE,a.ONE_MINUS_SRC_ALPHA);break;case Lp:a.blendFunc(a.ONE,a.ONE);break;case wp:a.blendFuncSeparate(a.ZERO,a.ONE_MINUS_SRC_COLOR,a.ZERO,a.ONE);break;case Cp:a.blendFuncSeparate(a.DST_COLOR,a.ONE_MINUS_SRC_ALPHA,a.ZERO,a.ONE);break;default:Ue("WebGLState: Invalid blending: ",P);break}else switch(P){case ks:a.blendFuncSeparate(a.SRC_ALPHA,a.ONE_MINUS_SRC_ALPHA,a.ONE,a.ONE_MINUS_SRC_ALPHA);break;case Lp:a.blendFuncSeparate(a.SRC_ALPHA,a.ONE,a.ONE,a.ONE);break;case wp:Ue("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case Cp:Ue("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Ue("WebGLState: Invalid blending: ",P);break}C=null,b=null,w=null,g=null,L.set(0,0,0),R=0,m=P,E=Te}return}fe=fe||X,me=me||te,Ne=Ne||ie,(X!==_||fe!==T)&&(a.blendEquationSeparate(tt[X],tt[fe]),_=X,T=fe),(te!==C||ie!==b||me!==w||Ne!==g)&&(a.blendFuncSeparate(ca[te],ca[ie],ca[me],ca[Ne]),C=te,b=ie,w=me,g=Ne),(ae.equals(L)===!1||qe!==R)&&(a.blendColor(ae.r,ae.g,ae.b,qe),L.copy(ae),R=qe),m=P,E=!1}function an(P,X){P.side===fn?We(a.CULL_FACE):_e(a.CULL_FACE);let te=P.side===Ua;X&&(te=!te),bt(te),P.blending===ks&&P.transparent===!1?kt(Sr):kt(P.blending,P.blendEquation,P.blendSrc,P.blendDst,P.blendEquationAlpha,P.blendSrcAlpha,P.blendDstAlpha,P.blendColor,P.blendAlpha,P.premultipliedAlpha),s.setFunc(P.depthFunc),s.setTest(P.depthTest),s.setMask(P.depthWrite),r.setMask(P.colorWrite);let ie=P.stencilWrite;o.setTest(ie),ie&&(o.setMask(P.stencilWriteMask),o.setFunc(P.stencilFunc,P.stencilRef,P.stencilFuncMask),o.setOp(P.stencilFail,P.stencilZFail,P.stencilZPass)),Za(P.polygonOffset,P.polygonOffsetFactor,P.polygonOffsetUnits),P.alphaToCoverage===!0?_e(a.SAMPLE_ALPHA_TO_COVERAGE):We(a.SAMPLE_ALPHA_TO_COVERAGE)}function bt(P){U!==P&&(P?a.frontFace(a.CW):a.frontFace(a.CCW),U=P)}function vn(P){P!==Xx?(_e(a.CULL_FACE),P!==B&&(P===bp?a.cullFace(a.BACK):P===Yx?a.cullFace(a.FRONT):a.cullFace(a.FRONT_AND_BACK))):We(a.CULL_FACE),B=P}function da(P){P!==D&&(V&&a.lineWidth(P),D=P)}function Za(P,X,te){P?(_e(a.POLYGON_OFFSET_FILL),(O!==X||G!==te)&&(O=X,G=te,s.getReversed()&&(X=-X,te=-te),a.polygonOffset(X,te))):We(a.POLYGON_OFFSET_FILL)}function nn(P){P?_e(a.SCISSOR_TEST):We(a.SCISSOR_TEST)}function rn(P){P===void 0&&(P=a.TEXTURE0+K-1),Q!==P&&(a.activeTexture(P),Q=P)}function F(P,X,te){te===void 0&&(Q===null?te=a.TEXTURE0+K-1:te=Q);let ie=pe[te];ie===void 0&&(ie={type:void 0,texture:void 0},pe[te]=ie),(ie.type!==P||ie.texture!==X)&&(Q!==te&&(a.activeTexture(te),Q=te),a.bindTexture(P,X||ke[P]),ie.type=P,ie.texture=X)}function sn(){let P=pe[Q];P!==void 0&&P.type!==void 0&&(a.bindTexture(P.type,null),P.type=void 0,P.texture=void 0)}function Lt(){try{a.compressedTexImage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function wt(){try{a.compressedTexImage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function oe(){try{a.texSubImage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function Yt(){try{a.texSubImage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function Oe(){try{a.compressedTexSubImage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function Ve(){try{a.compressedTexSubImage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function I(){try{a.texStorage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function v(){try{a.texStorage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function N(){try{a.texImage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function ee(){try{a.texImage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function j(P){return h[P]!==void 0?h[P]:a.getParameter(P)}function re(P,X){h[P]!==X&&(a.pixelStorei(P,X),h[P]=X)}function le(P){J.equals(P)===!1&&(a.scissor(P.x,P.y,P.z,P.w),J.copy(P))}function Y(P){xe.equals(P)===!1&&(a.viewport(P.x,P.y,P.z,P.w),xe.copy(P))}function Z(P,X){let te=u.get(X);te===void 0&&(te=new WeakMap,u.set(X,te));let ie=te.get(P);ie===void 0&&(ie=a.getUniformBlockIndex(X,P.name),a.uniformBlockBinding(X,ie,ie),te.set(P,ie))}function se(P,X,te){let fe=u.get(X).get(P);l[fe]!==te&&(a.bindBufferBase(a.UNIFORM_BUFFER,fe,te),l[fe]=te)}function be(){a.disable(a.BLEND),a.disable(a.CULL_FACE),a.disable(a.DEPTH_TEST),a.disable(a.POLYGON_OFFSET_FILL),a.disable(a.SCISSOR_TEST),a.disable(a.STENCIL_TEST),a.disable(a.SAMPLE_ALPHA_TO_COVERAGE),a.blendEquation(a.FUNC_ADD),a.blendFunc(a.ONE,a.ZERO),a.blendFuncSeparate(a.ONE,a.ZERO,a.ONE,a.ZERO),a.blendColor(0,0,0,0),a.colorMask(!0,!0,!0,!0),a.clearColor(0,0,0,0),a.depthMask(!0),a.depthFunc(a.LESS),s.setReversed(!1),a.clearDepth(1),a.stencilMask(4294967295),a.stencilFunc(a.ALWAYS,0,4294967295),a.stencilOp(a.KEEP,a.KEEP,a.KEEP),a.clearStencil(0),a.cullFace(a.BACK),a.frontFace(a.CCW),a.polygonOffset(0,0),a.activeTexture(a.TEXTURE0),a.bindFramebuffer(a.FRAMEBUFFER,null),a.bindFramebuffer(a.DRAW_FRAMEBUFFER,null),a.bindFramebuffer(a.READ_FRAMEBUFFER,null),a.useProgram(null),a.lineWidth(1),a.scissor(0,0,a.canvas.width,a.canvas.height),a.viewport(0,0,a.canvas.width,a.canvas.height),a.pixelStorei(a.PACK_ALIGNMENT,4),a.pixelStorei(a.UNPACK_ALIGNMENT,4),a.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,!1),a.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),a.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,a.BROWSER_DEFAULT_WEBGL),a.pixelStorei(a.PACK_ROW_LENGTH,0),a.pixelStorei(a.PACK_SKIP_PIXELS,0),a.pixelStorei(a.PACK_SKIP_ROWS,0),a.pixelStorei(a.UNPACK_ROW_LENGTH,0),a.pixelStorei(a.UNPACK_IMAGE_HEIGHT,0),a.pixelStorei(a.UNPACK_SKIP_PIXELS,0),a.pixelStorei(a.UNPACK_SKIP_ROWS,0),a.pixelStorei(a.UNPACK_SKIP_IMAGES,0),c={},h={},Q=null,pe={},d={},l={},f=new WeakMap,x=[],y=null,p=!1,m=null,_=null,C=null,b=null,T=null,w=null,g=null,L=new Ye(0,0,0),R=0,E=!1,U=null,B=null,D=null,O=null,G=null,J.set(0,0,a.canvas.width,a.canvas.height),xe.set(0,0,a.canvas.width,a.canvas.height),r.reset(),s.reset(),o.reset()}return{buffers:{color:r,depth:s,stencil:o},enable:_e,disable:We,bindFramebuffer:Vt,getBoundFramebuffer:Be,drawBuffers:ft,useProgram:Mt,setBlending:kt,setMaterial:an,setFlipSided:bt,setCullFace:vn,setLineWidth:da,setPolygonOffset:Za,setScissorTest:nn,activeTexture:rn,bindTexture:F,unbindTexture:sn,compressedTexImage2D:Lt,compressedTexImage3D:wt,texImage2D:N,texImage3D:ee,pixelStorei:re,getParameter:j,updateUBOMapping:Z,uniformBlockBinding:se,texStorage2D:I,texStorage3D:v,texSubImage2D:oe,texSubImage3D:Yt,compressedTexSubImage2D:Oe,compressedTexSubImage3D:Ve,scissor:le,viewport:Y,reset:be}}function GI(a,e,t,n,i,r,s){let o=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),u=new Le,c=new WeakMap,h=new Set,d,f=new WeakMap,x=new Set,y=new FinalizationRegistry(I=>x.delete(I)),p=!1;try{p=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function m(I,v){return p?new OffscreenCanvas(I,v):Ms("canvas")}function _(I,v,N){let ee=1,j=Ve(I);if((j.width>N||j.height>N)&&(ee=N/Math.max(j.width,j.height)),ee<1)if(typeof HTMLImageElement<"u"&&I instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&I instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&I instanceof ImageBitmap||typeof VideoFrame<"u"&&I instanceof VideoFrame){let re=Math.floor(ee*j.width),le=Math.floor(ee*j.height);d===void 0&&(d=m(re,le));let Y=v?m(re,le):d;return Y.width=re,Y.height=le,Y.getContext("2d").drawImage(I,0,0,re,le),Pe("WebGLRenderer: Texture has been resized from ("+j.width+"x"+j.height+") to ("+re+"x"+le+")."),Y}else return"data"in I&&Pe("WebGLRenderer: Image in DataTexture is too big ("+j.width+"x"+j.height+")."),I;return I}function C(I){return I.type===$a&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:I.generateMipmaps}function b(I){a.generateMipmap(I)}function T(I){return I.isWebGLCubeRenderTarget?a.TEXTURE_CUBE_MAP:I.isWebGL3DRenderTarget?a.TEXTURE_3D:I.isWebGLArrayRenderTarget||I.isCompressedArrayTexture?a.TEXTURE_2D_ARRAY:a.TEXTURE_2D}function w(I,v,N,ee,j,re=!1){if(I!==null){if(a[I]!==void 0)return a[I];Pe("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+I+"'")}let le;ee&&(le=e.get("EXT_texture_norm16"),le||Pe("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let Y=v;if(v===a.RED&&(N===a.FLOAT&&(Y=a.R32F),N===a.HALF_FLOAT&&(Y=a.R16F),N===a.UNSIGNED_BYTE&&(Y=a.R8),N===a.UNSIGNED_SHORT&&le&&(Y=le.R16_EXT),N===a.SHORT&&le&&(Y=le.R16_SNORM_EXT)),v===a.RED_INTEGER&&(N===a.UNSIGNED_BYTE&&(Y=a.R8UI),N===a.UNSIGNED_SHORT&&(Y=a.R16UI),N===a.UNSIGNED_INT&&(Y=a.R32UI),N===a.BYTE&&(Y=a.R8I),N===a.SHORT&&(Y=a.R16I),N===a.INT&&(Y=a.R32I)),v===a.RG&&(N===a.FLOAT&&(Y=a.RG32F),N===a.HALF_FLOAT&&(Y=a.RG16F),N===a.UNSIGNED_BYTE&&(Y=a.RG8),N===a.UNSIGNED_SHORT&&le&&(Y=le.RG16_EXT),N===a.SHORT&&le&&(Y=le.RG16_SNORM_EXT)),v===a.RG_INTEGER&&(N===a.UNSIGNED_BYTE&&(Y=a.RG8UI),N===a.UNSIGNED_SHORT&&(Y=a.RG16UI),N===a.UNSIGNED_INT&&(Y=a.RG32UI),N===a.BYTE&&(Y=a.RG8I),N===a.SHORT&&(Y=a.RG16I),N===a.INT&&(Y=a.RG32I)),v===a.RGB_INTEGER&&(N===a.UNSIGNED_BYTE&&(Y=a.RGB8UI),N===a.UNSIGNED_SHORT&&(Y=a.RGB16UI),N===a.UNSIGNED_INT&&(Y=a.RGB32UI),N===a.BYTE&&(Y=a.RGB8I),N===a.SHORT&&(Y=a.RGB16I),N===a.INT&&(Y=a.RGB32I)),v===a.RGBA_INTEGER&&(N===a.UNSIGNED_BYTE&&(Y=a.RGBA8UI),N===a.UNSIGNED_SHORT&&(Y=a.RGBA16UI),N===a.UNSIGNED_INT&&(Y=a.RGBA32UI),N===a.BYTE&&(Y=a.RGBA8I),N===a.SHORT&&(Y=a.RGBA16I),N===a.INT&&(Y=a.RGBA32I)),v===a.RGB&&(N===a.UNSIGNED_SHORT&&le&&(Y=le.RGB16_EXT),N===a.SHORT&&le&&(Y=le.RGB16_SNORM_EXT),N===a.UNSIGNED_INT_5_9_9_9_REV&&(Y=a.RGB9_E5),N===a.UNSIGNED_INT_10F_11F_11F_REV&&(Y=a.R11F_G11F_B10F)),v===a.RGBA){let Z=re?Eo:it.getTransfer(j);N===a.FLOAT&&(Y=a.RGBA32F),N===a.HALF_FLOAT&&(Y=a.RGBA16F),N===a.UNSIGNED_BYTE&&(Y=Z===dt?a.SRGB8_ALPHA8:a.RGBA8),N===a.UNSIGNED_SHORT&&le&&(Y=le.RGBA16_EXT),N===a.SHORT&&le&&(Y=le.RGBA16_SNORM_EXT),N===a.UNSIGNED_SHORT_4_4_4_4&&(Y=a.RGBA4),N===a.UNSIGNED_SHORT_5_5_5_1&&(Y=a.RGB5_A1)}return(Y===a.R16F||Y===a.R32F||Y===a.RG16F||Y===a.RG32F||Y===a.RGBA16F||Y===a.RGBA32F)&&e.get("EXT_color_buffer_float"),Y}function g(I,v){let N;return I?v===null||v===Pn||v===Lr?N=a.DEPTH24_STENCIL8:v===$a?N=a.DEPTH32F_STENCIL8:v===Fs&&(N=a.DEPTH24_STENCIL8,Pe("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):v===null||v===Pn||v===Lr?N=a.DEPTH_COMPONENT24:v===$a?N=a.DEPTH_COMPONENT32F:v===Fs&&(N=a.DEPTH_COMPONENT16),N}function L(I,v){return C(I)===!0||I.isFramebufferTexture&&I.minFilter!==Et&&I.minFilter!==Ra?Math.log2(Math.max(v.width,v.height))+1:I.mipmaps.length>0?I.mipmaps.length:I.isCompressedTexture&&Array.isArray(I.image)?v.mipmaps.length:1}function R(I){let v=new WeakRef(I);n.get(I).__ref=v,x.add(v),y.register(I,v,v)}function E(I){let v=n.get(I).__ref;v!==void 0&&(x.delete(v),y.unregister(v))}function U(I){D(I.target)}function B(I){O(I.target)}function D(I){I.removeEventListener("dispose",U),E(I),K(I),I.isVideoTexture&&c.delete(I),I.isHTMLTexture&&h.delete(I)}function O(I){I.removeEventListener("dispose",B),E(I),$(I)}function G(){for(let I of x){let v=I.deref();v!==void 0&&(v.isRenderTarget===!0?O(v):D(v))}x.clear(),h.clear()}function K(I){let v=n.get(I);if(v.__webglInit===void 0)return;let N=I.source,ee=f.get(N);if(ee){let j=ee[v.__cacheKey];j.usedTimes--,j.usedTimes===0&&V(I),Object.keys(ee).length===0&&f.delete(N)}n.remove(I)}function V(I){let v=n.get(I);a.deleteTexture(v.__webglTexture);let N=I.source,ee=f.get(N);delete ee[v.__cacheKey],s.memory.textures--}function $(I){let v=n.get(I);v.__depthDisposeCallback&&v.__depthDisposeCallback();let N=I.depthTexture;if(N&&N.renderTarget===I&&D(N),I.isWebGLCubeRenderTarget)for(let j=0;j<6;j++){if(Array.isArray(v.__webglFramebuffer[j]))for(let re=0;re<v.__webglFramebuffer[j].length;re++)a.deleteFramebuffer(v.__webglFramebuffer[j][re]);else a.deleteFramebuffer(v.__webglFramebuffer[j]);v.__webglDepthbuffer&&a.deleteRenderbuffer(v.__webglDepthbuffer[j])}else{if(Array.isArray(v.__webglFramebuffer))for(let j=0;j<v.__webglFramebuffer.length;j++)a.deleteFramebuffer(v.__webglFramebuffer[j]);else a.deleteFramebuffer(v.__webglFramebuffer);if(v.__webglDepthbuffer&&a.deleteRenderbuffer(v.__webglDepthbuffer),v.__webglMultisampledFramebuffer&&a.deleteFramebuffer(v.__webglMultisampledFramebuffer),v.__webglColorRenderbuffer)for(let j=0;j<v.__webglColorRenderbuffer.length;j++)v.__webglColorRenderbuffer[j]&&a.deleteRenderbuffer(v.__webglColorRenderbuffer[j]);v.__webglDepthRenderbuffer&&a.deleteRenderbuffer(v.__webglDepthRenderbuffer)}let ee=I.textures;for(let j=0,re=ee.length;j<re;j++){let le=n.get(ee[j]);le.__webglTexture&&(a.deleteTexture(le.__webglTexture),s.memory.textures--),n.remove(ee[j])}n.remove(I)}let W=0;function Q(){W=0}function pe(){return W}function ve(I){W=I}function je(){let I=W;return I>=i.maxTextures&&Pe("WebGLTextures: Trying to use "+(I+1)+" texture units while this GPU supports only "+i.maxTextures),W+=1,I}function J(I){let v=[];return v.push(I.wrapS),v.push(I.wrapT),v.push(I.wrapR||0),v.push(I.magFilter),v.push(I.minFilter),v.push(I.anisotropy),v.push(I.internalFormat),v.push(I.format),v.push(I.type),v.push(I.generateMipmaps),v.push(I.mipmapsAutoUpdate),v.push(I.premultiplyAlpha),v.push(I.flipY),v.push(I.unpackAlignment),v.push(I.colorSpace),v.join()}function xe(I,v){let N=n.get(I);if(I.isVideoTexture&&Yt(I),I.isRenderTargetTexture===!1&&I.isExternalTexture!==!0&&I.version>0&&N.__version!==I.version){let ee=I.image;if(ee===null)Pe("WebGLRenderer: Texture marked for update but no image data found.");else if(ee.complete===!1)Pe("WebGLRenderer: Texture marked for update but image is incomplete");else{kt(N,I,v);return}}else I.isExternalTexture&&(N.__webglTexture=I.sourceTexture?I.sourceTexture:null);t.bindTexture(a.TEXTURE_2D,N.__webglTexture,a.TEXTURE0+v)}function we(I,v){let N=n.get(I);if(I.isRenderTargetTexture===!1&&I.version>0&&N.__version!==I.version){kt(N,I,v);return}else I.isExternalTexture&&(N.__webglTexture=I.sourceTexture?I.sourceTexture:null);t.bindTexture(a.TEXTURE_2D_ARRAY,N.__webglTexture,a.TEXTURE0+v)}function ke(I,v){let N=n.get(I);if(I.isRenderTargetTexture===!1&&I.version>0&&N.__version!==I.version){kt(N,I,v);return}t.bindTexture(a.TEXTURE_3D,N.__webglTexture,a.TEXTURE0+v)}function _e(I,v){let N=n.get(I);if(I.version>0&&N.__version!==I.version){an(N,I,v);return}t.bindTexture(a.TEXTURE_CUBE_MAP,N.__webglTexture,a.TEXTURE0+v)}let We={[Nc]:a.REPEAT,[Gn]:a.CLAMP_TO_EDGE,[zc]:a.MIRRORED_REPEAT},Vt={[Et]:a.NEAREST,[pd]:a.NEAREST_MIPMAP_NEAREST,[Bp]:a.NEAREST_MIPMAP_LINEAR,[Ra]:a.LINEAR,[p0]:a.LINEAR_MIPMAP_NEAREST,[br]:a.LINEAR_MIPMAP_LINEAR},Be={[_0]:a.NEVER,[Yp]:a.ALWAYS,[y0]:a.LESS,[qp]:a.LEQUAL,[v0]:a.EQUAL,[Xp]:a.GEQUAL,[S0]:a.GREATER,[M0]:a.NOTEQUAL};function ft(I,v){let N=v.magFilter,ee=v.minFilter;if(v.type===$a&&v.format!==qn&&v.format!==Yn&&e.has("OES_texture_float_linear")===!1&&((N!==Et||ee!==Et&&ee!==pd)&&Wn("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),N=Et,ee=ee!==Et&&ee!==Ra&&v.mipmaps.length>0?pd:Et),a.texParameteri(I,a.TEXTURE_WRAP_S,We[v.wrapS]),a.texParameteri(I,a.TEXTURE_WRAP_T,We[v.wrapT]),(I===a.TEXTURE_3D||I===a.TEXTURE_2D_ARRAY)&&a.texParameteri(I,a.TEXTURE_WRAP_R,We[v.wrapR]),a.texParameteri(I,a.TEXTURE_MAG_FILTER,Vt[N]),a.texParameteri(I,a.TEXTURE_MIN_FILTER,Vt[ee]),v.compareFunction&&(a.texParameteri(I,a.TEXTURE_COMPARE_MODE,a.COMPARE_REF_TO_TEXTURE),a.texParameteri(I,a.TEXTURE_COMPARE_FUNC,Be[v.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(v.magFilter===Et||v.minFilter!==Bp&&v.minFilter!==br||v.type===$a&&e.has("OES_texture_float_linear")===!1)return;if(v.anisotropy>1||n.get(v).__currentAnisotropy){let j=e.get("EXT_texture_filter_anisotropic");a.texParameterf(I,j.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(v.anisotropy,i.getMaxAnisotropy())),n.get(v).__currentAnisotropy=v.anisotropy}}}function Mt(I,v){let N=!1;I.__webglInit===void 0&&(I.__webglInit=!0,v.addEventListener("dispose",U),R(v));let ee=v.source,j=f.get(ee);j===void 0&&(j={},f.set(ee,j));let re=J(v);if(re!==I.__cacheKey){j[re]===void 0&&(j[re]={texture:a.createTexture(),usedTimes:0},s.memory.textures++,N=!0),j[re].usedTimes++;let le=j[I.__cacheKey];le!==void 0&&(j[I.__cacheKey].usedTimes--,le.usedTimes===0&&V(v)),I.__cacheKey=re,I.__webglTexture=j[re].texture}return N}function tt(I,v,N){return Math.floor(Math.floor(I/N)/v)}function ca(I,v,N,ee){let re=I.updateRanges;if(re.length===0)t.texSubImage2D(a.TEXTURE_2D,0,0,0,v.width,v.height,N,ee,v.data);else{re.sort((be,P)=>be.start-P.start);let le=0;for(let be=1;be<re.length;be++){let P=re[le],X=re[be],te=P.start+P.count,ie=tt(X.start,v.width,4),fe=tt(P.start,v.width,4);X.start<=te+1&&ie===fe&&tt(X.start+X.count-1,v.width,4)===ie?P.count=Math.max(P.count,X.start+X.count-P.start):(++le,re[le]=X)}re.length=le+1;let Y=t.getParameter(a.UNPACK_ROW_LENGTH),Z=t.getParameter(a.UNPACK_SKIP_PIXELS),se=t.getParameter(a.UNPACK_SKIP_ROWS);t.pixelStorei(a.UNPACK_ROW_LENGTH,v.width);for(let be=0,P=re.length;be<P;be++){let X=re[be],te=Math.floor(X.start/4),ie=Math.ceil(X.count/4),fe=te%v.width,me=Math.floor(te/v.width),Ne=ie,ae=1;t.pixelStorei(a.UNPACK_SKIP_PIXELS,fe),t.pixelStorei(a.UNPACK_SKIP_ROWS,me),t.texSubImage2D(a.TEXTURE_2D,0,fe,me,Ne,ae,N,ee,v.data)}I.clearUpdateRanges(),t.pixelStorei(a.UNPACK_ROW_LENGTH,Y),t.pixelStorei(a.UNPACK_SKIP_PIXELS,Z),t.pixelStorei(a.UNPACK_SKIP_ROWS,se)}}function kt(I,v,N){let ee=a.TEXTURE_2D;(v.isDataArrayTexture||v.isCompressedArrayTexture)&&(ee=a.TEXTURE_2D_ARRAY),v.isData3DTexture&&(ee=a.TEXTURE_3D);let j=Mt(I,v),re=v.source;t.bindTexture(ee,I.__webglTexture,a.TEXTURE0+N);let le=n.get(re);if(re.version!==le.__version||j===!0){if(t.activeTexture(a.TEXTURE0+N),(typeof ImageBitmap<"u"&&v.image instanceof ImageBitmap)===!1){let ae=it.getPrimaries(it.workingColorSpace),qe=v.colorSpace===vi?null:it.getPrimaries(v.colorSpace),Te=v.colorSpace===vi||ae===qe?a.NONE:a.BROWSER_DEFAULT_WEBGL;t.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,v.flipY),t.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,v.premultiplyAlpha),t.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,Te)}t.pixelStorei(a.UNPACK_ALIGNMENT,v.unpackAlignment);let Z=_(v.image,!1,i.maxTextureSize);Z=Oe(v,Z);let se=r.convert(v.format,v.colorSpace),be=r.convert(v.type),P=w(v.internalFormat,se,be,v.normalized,v.colorSpace,v.isVideoTexture);ft(ee,v);let X,te=v.mipmaps,ie=v.isVideoTexture!==!0,fe=le.__version===void 0||j===!0,me=re.dataReady,Ne=L(v,Z);if(v.isDepthTexture)P=g(v.format===Yn,v.type),fe&&(ie?t.texStorage2D(a.TEXTURE_2D,1,P,Z.width,Z.height):t.texImage2D(a.TEXTURE_2D,0,P,Z.width,Z.height,0,se,be,null));else if(v.isDataTexture)if(te.length>0){ie&&fe&&t.texStorage2D(a.TEXTURE_2D,Ne,P,te[0].width,te[0].height);for(let ae=0,qe=te.length;ae<qe;ae++)X=te[ae],ie?me&&t.texSubImage2D(a.TEXTURE_2D,ae,0,0,X.width,X.height,se,be,X.data):t.texImage2D(a.TEXTURE_2D,ae,P,X.width,X.height,0,se,be,X.data);v.generateMipmaps=!1}else ie?(fe&&t.texStorage2D(a.TEXTURE_2D,Ne,P,Z.width,Z.height),me&&ca(v,Z,se,be)):t.texImage2D(a.TEXTURE_2D,0,P,Z.width,Z.height,0,se,be,Z.data);else if(v.isCompressedTexture)if(v.isCompressedArrayTexture){ie&&fe&&t.texStorage3D(a.TEXTURE_2D_ARRAY,Ne,P,te[0].width,te[0].height,Z.depth);for(let ae=0,qe=te.length;ae<qe;ae++)if(X=te[ae],v.format!==hn)if(se!==null)if(ie){if(me)if(v.layerUpdates.size>0){let Te=am(X.width,X.height,v.format,v.type);for(let ge of v.layerUpdates){let Ze=X.data.subarray(ge*Te/X.data.BYTES_PER_ELEMENT,(ge+1)*Te/X.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(a.TEXTURE_2D_ARRAY,ae,0,0,ge,X.width,X.height,1,se,Ze)}}else t.compressedTexSubImage3D(a.TEXTURE_2D_ARRAY,ae,0,0,0,X.width,X.height,Z.depth,se,X.data)}else t.compressedTexImage3D(a.TEXTURE_2D_ARRAY,ae,P,X.width,X.height,Z.depth,0,X.data,0,0);else Pe("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ie?me&&t.texSubImage3D(a.TEXTURE_2D_ARRAY,ae,0,0,0,X.width,X.height,Z.depth,se,be,X.data):t.texImage3D(a.TEXTURE_2D_ARRAY,ae,P,X.width,X.height,Z.depth,0,se,be,X.data);v.layerUpdates.size>0&&v.clearLayerUpdates()}else{ie&&fe&&t.texStorage2D(a.TEXTURE_2D,Ne,P,te[0].width,te[0].height);for(let ae=0,qe=te.length;ae<qe;ae++)X=te[ae],v.format!==hn?se!==null?ie?me&&t.compressedTexSubImage2D(a.TEXTURE_2D,ae,0,0,X.width,X.height,se,X.data):t.compressedTexImage2D(a.TEXTURE_2D,ae,P,X.width,X.height,0,X.data):Pe("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ie?me&&t.texSubImage2D(a.TEXTURE_2D,ae,0,0,X.width,X.height,se,be,X.data):t.texImage2D(a.TEXTURE_2D,ae,P,X.width,X.height,0,se,be,X.data)}else if(v.isDataArrayTexture)if(ie){if(fe&&t.texStorage3D(a.TEXTURE_2D_ARRAY,Ne,P,Z.width,Z.height,Z.depth),me)if(v.layerUpdates.size>0){let ae=am(Z.width,Z.height,v.format,v.type);for(let qe of v.layerUpdates){let Te=Z.data.subarray(qe*ae/Z.data.BYTES_PER_ELEMENT,(qe+1)*ae/Z.data.BYTES_PER_ELEMENT);t.texSubImage3D(a.TEXTURE_2D_ARRAY,0,0,0,qe,Z.width,Z.height,1,se,be,Te)}v.clearLayerUpdates()}else t.texSubImage3D(a.TEXTURE_2D_ARRAY,0,0,0,0,Z.width,Z.height,Z.depth,se,be,Z.data)}else t.texImage3D(a.TEXTURE_2D_ARRAY,0,P,Z.width,Z.height,Z.depth,0,se,be,Z.data);else if(v.isData3DTexture)ie?(fe&&t.texStorage3D(a.TEXTURE_3D,Ne,P,Z.width,Z.height,Z.depth),me&&t.texSubImage3D(a.TEXTURE_3D,0,0,0,0,Z.width,Z.height,Z.depth,se,be,Z.data)):t.texImage3D(a.TEXTURE_3D,0,P,Z.width,Z.height,Z.depth,0,se,be,Z.data);else if(v.isFramebufferTexture){if(fe)if(ie)t.texStorage2D(a.TEXTURE_2D,Ne,P,Z.width,Z.height);else{let ae=Z.width,qe=Z.height;for(let Te=0;Te<Ne;Te++)t.texImage2D(a.TEXTURE_2D,Te,P,ae,qe,0,se,be,null),ae>>=1,qe>>=1}}else if(v.isHTMLTexture){if(typeof a.texElementSubImage2D=="function"){let ae=a.canvas;if(ae.getAttribute("content")!=="drawable"&&ae.setAttribute("content","drawable"),Z.hasAttribute("drawable")||Z.setAttribute("drawable",""),Z.parentNode!==ae){ae.appendChild(Z),h.add(v),ae.onpaint=Ze=>{let Gt=Ze.changedElements;for(let Sn of h)Gt.includes(Sn.image)&&(Sn.needsUpdate=!0)},ae.requestPaint();return}let qe;try{qe=ae.getElementImageDefaultSize(Z)}catch(Ze){if(Ze.name!=="InvalidStateError")throw Ze;ae.requestPaint();return}let Te=Math.ceil(qe.width),ge=Math.ceil(qe.height);if(Te===0||ge===0)return;(fe||I.__width!==Te||I.__height!==ge)&&(t.texImage2D(a.TEXTURE_2D,0,a.RGBA8,Te,ge,0,a.RGBA,a.UNSIGNED_BYTE,null),I.__width=Te,I.__height=ge),a.texElementSubImage2D(a.TEXTURE_2D,0,0,0,Z,{width:Te,height:ge}),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_MIN_FILTER,a.LINEAR),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_WRAP_S,a.CLAMP_TO_EDGE),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_WRAP_T,a.CLAMP_TO_EDGE)}}else if(te.length>0){if(ie&&fe){let ae=Ve(te[0]);t.texStorage2D(a.TEXTURE_2D,Ne,P,ae.width,ae.height)}for(let ae=0,qe=te.length;ae<qe;ae++)X=te[ae],ie?me&&t.texSubImage2D(a.TEXTURE_2D,ae,0,0,se,be,X):t.texImage2D(a.TEXTURE_2D,ae,P,se,be,X);v.generateMipmaps=!1}else if(ie){if(fe){let ae=Ve(Z);t.texStorage2D(a.TEXTURE_2D,Ne,P,ae.width,ae.height)}me&&t.texSubImage2D(a.TEXTURE_2D,0,0,0,se,be,Z)}else t.texImage2D(a.TEXTURE_2D,0,P,se,be,Z);C(v)&&v.mipmapsAutoUpdate===!0&&b(ee),le.__version=re.version,v.onUpdate&&v.onUpdate(v)}I.__version=v.version}function an(I,v,N){if(v.image.length!==6)return;let ee=Mt(I,v),j=v.source;t.bindTexture(a.TEXTURE_CUBE_MAP,I.__webglTexture,a.TEXTURE0+N);let re=n.get(j);if(j.version!==re.__version||ee===!0){t.activeTexture(a.TEXTURE0+N);let le=it.getPrimaries(it.workingColorSpace),Y=v.colorSpace===vi?null:it.getPrimaries(v.colorSpace),Z=v.colorSpace===vi||le===Y?a.NONE:a.BROWSER_DEFAULT_WEBGL;t.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,v.flipY),t.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,v.premultiplyAlpha),t.pixelStorei(a.UNPACK_ALIGNMENT,v.unpackAlignment),t.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,Z);let se=v.isCompressedTexture||v.image[0].isCompressedTexture,be=v.image[0]&&v.image[0].isDataTexture,P=[];for(let ge=0;ge<6;ge++)!se&&!be?P[ge]=_(v.image[ge],!0,i.maxCubemapSize):P[ge]=be?v.image[ge].image:v.image[ge],P[ge]=Oe(v,P[ge]);let X=P[0],te=r.convert(v.format,v.colorSpace),ie=r.convert(v.type),fe=w(v.internalFormat,te,ie,v.normalized,v.colorSpace),me=v.isVideoTexture!==!0,Ne=re.__version===void 0||ee===!0,ae=j.dataReady,qe=L(v,X);ft(a.TEXTURE_CUBE_MAP,v);let Te;if(v.isDepthTexture){if(fe=g(v.format===Yn,v.type),Ne)if(me)t.texStorage2D(a.TEXTURE_CUBE_MAP,1,fe,X.width,X.height);else for(let ge=0;ge<6;ge++)t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,fe,X.width,X.height,0,te,ie,null)}else if(se){me&&Ne&&t.texStorage2D(a.TEXTURE_CUBE_MAP,qe,fe,X.width,X.height);for(let ge=0;ge<6;ge++){Te=P[ge].mipmaps;for(let Ze=0;Ze<Te.length;Ze++){let Gt=Te[Ze];v.format!==hn?te!==null?me?ae&&t.compressedTexSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ze,0,0,Gt.width,Gt.height,te,Gt.data):t.compressedTexImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ze,fe,Gt.width,Gt.height,0,Gt.data):Pe("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):me?ae&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ze,0,0,Gt.width,Gt.height,te,ie,Gt.data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ze,fe,Gt.width,Gt.height,0,te,ie,Gt.data)}}}else{if(Te=v.mipmaps,me&&Ne){Te.length>0&&qe++;let ge=Ve(P[0]);t.texStorage2D(a.TEXTURE_CUBE_MAP,qe,fe,ge.width,ge.height)}for(let ge=0;ge<6;ge++)if(be){me?ae&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,0,0,P[ge].width,P[ge].height,te,ie,P[ge].data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,fe,P[ge].width,P[ge].height,0,te,ie,P[ge].data);for(let Ze=0;Ze<Te.length;Ze++){let Sn=Te[Ze].image[ge].image;me?ae&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ze+1,0,0,Sn.width,Sn.height,te,ie,Sn.data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ze+1,fe,Sn.width,Sn.height,0,te,ie,Sn.data)}}else{me?ae&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,0,0,te,ie,P[ge]):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,0,fe,te,ie,P[ge]);for(let Ze=0;Ze<Te.length;Ze++){let Gt=Te[Ze];me?ae&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ze+1,0,0,te,ie,Gt.image[ge]):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+ge,Ze+1,fe,te,ie,Gt.image[ge])}}}C(v)&&v.mipmapsAutoUpdate===!0&&b(a.TEXTURE_CUBE_MAP),re.__version=j.version,v.onUpdate&&v.onUpdate(v)}I.__version=v.version}function bt(I,v,N,ee,j,re){let le=r.convert(N.format,N.colorSpace),Y=r.convert(N.type),Z=w(N.internalFormat,le,Y,N.normalized,N.colorSpace),se=n.get(v),be=n.get(N);if(be.__renderTarget=v,!se.__hasExternalTextures){let P=Math.max(1,v.width>>re),X=Math.max(1,v.height>>re);j===a.TEXTURE_3D||j===a.TEXTURE_2D_ARRAY?t.texImage3D(j,re,Z,P,X,v.depth,0,le,Y,null):t.texImage2D(j,re,Z,P,X,0,le,Y,null)}t.bindFramebuffer(a.FRAMEBUFFER,I),oe(v)?o.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,ee,j,be.__webglTexture,0,wt(v)):(j===a.TEXTURE_2D||j>=a.TEXTURE_CUBE_MAP_POSITIVE_X&&j<=a.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&a.framebufferTexture2D(a.FRAMEBUFFER,ee,j,be.__webglTexture,re),t.bindFramebuffer(a.FRAMEBUFFER,null)}function vn(I,v,N){if(a.bindRenderbuffer(a.RENDERBUFFER,I),v.depthBuffer){let ee=v.depthTexture,j=ee&&ee.isDepthTexture?ee.type:null,re=g(v.stencilBuffer,j),le=v.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;oe(v)?o.renderbufferStorageMultisampleEXT(a.RENDERBUFFER,wt(v),re,v.width,v.height):N?a.renderbufferStorageMultisample(a.RENDERBUFFER,wt(v),re,v.width,v.height):a.renderbufferStorage(a.RENDERBUFFER,re,v.width,v.height),a.framebufferRenderbuffer(a.FRAMEBUFFER,le,a.RENDERBUFFER,I)}else{let ee=v.textures;for(let j=0;j<ee.length;j++){let re=ee[j],le=r.convert(re.format,re.colorSpace),Y=r.convert(re.type),Z=w(re.internalFormat,le,Y,re.normalized,re.colorSpace);oe(v)?o.renderbufferStorageMultisampleEXT(a.RENDERBUFFER,wt(v),Z,v.width,v.height):N?a.renderbufferStorageMultisample(a.RENDERBUFFER,wt(v),Z,v.width,v.height):a.renderbufferStorage(a.RENDERBUFFER,Z,v.width,v.height)}}a.bindRenderbuffer(a.RENDERBUFFER,null)}function da(I,v,N){let ee=v.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(a.FRAMEBUFFER,I),!(v.depthTexture&&v.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let j=n.get(v.depthTexture);j.__renderTarget=v;let re=ee?v.depthTexture.image[0]:v.depthTexture.image;(!j.__webglTexture||re.width!==v.width||re.height!==v.height)&&(re.width=v.width,re.height=v.height,v.depthTexture.needsUpdate=!0),ee?_e(v.depthTexture,0):xe(v.depthTexture,0);let le=j.__webglTexture,Y=wt(v),Z=ee?a.TEXTURE_CUBE_MAP_POSITIVE_X+N:a.TEXTURE_2D,se=v.depthTexture.format===Yn?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;if(v.depthTexture.format===qn)oe(v)?o.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,se,Z,le,0,Y):a.framebufferTexture2D(a.FRAMEBUFFER,se,Z,le,0);else if(v.depthTexture.format===Yn)oe(v)?o.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,se,Z,le,0,Y):a.framebufferTexture2D(a.FRAMEBUFFER,se,Z,le,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function Za(I){let v=n.get(I),N=I.isWebGLCubeRenderTarget===!0;if(v.__boundDepthTexture!==I.depthTexture){let ee=I.depthTexture;if(v.__depthDisposeCallback&&v.__depthDisposeCallback(),ee){let j=()=>{delete v.__boundDepthTexture,delete v.__depthDisposeCallback,ee.removeEventListener("dispose",j)};ee.addEventListener("dispose",j),v.__depthDisposeCallback=j}v.__boundDepthTexture=ee}if(I.depthTexture&&!v.__autoAllocateDepthBuffer)if(N)for(let ee=0;ee<6;ee++)da(v.__webglFramebuffer[ee],I,ee);else I.texture.mipmaps.length>0?da(v.__webglFramebuffer[0],I,0):da(v.__webglFramebuffer,I,0);else if(N){v.__webglDepthbuffer=[];for(let ee=0;ee<6;ee++)if(t.bindFramebuffer(a.FRAMEBUFFER,v.__webglFramebuffer[ee]),v.__webglDepthbuffer[ee]===void 0)v.__webglDepthbuffer[ee]=a.createRenderbuffer(),vn(v.__webglDepthbuffer[ee],I,!1);else{let j=I.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,re=v.__webglDepthbuffer[ee];a.bindRenderbuffer(a.RENDERBUFFER,re),a.framebufferRenderbuffer(a.FRAMEBUFFER,j,a.RENDERBUFFER,re)}}else if(I.texture.mipmaps.length>0?t.bindFramebuffer(a.FRAMEBUFFER,v.__webglFramebuffer[0]):t.bindFramebuffer(a.FRAMEBUFFER,v.__webglFramebuffer),v.__webglDepthbuffer===void 0)v.__webglDepthbuffer=a.createRenderbuffer(),vn(v.__webglDepthbuffer,I,!1);else{let j=I.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,re=v.__webglDepthbuffer;a.bindRenderbuffer(a.RENDERBUFFER,re),a.framebufferRenderbuffer(a.FRAMEBUFFER,j,a.RENDERBUFFER,re)}t.bindFramebuffer(a.FRAMEBUFFER,null)}function nn(I,v,N){let ee=n.get(I);v!==void 0&&bt(ee.__webglFramebuffer,I,I.texture,a.COLOR_ATTACHMENT0,a.TEXTURE_2D,0),N!==void 0&&Za(I)}function rn(I){let v=I.texture,N=n.get(I),ee=n.get(v);I.addEventListener("dispose",B),R(I);let j=I.textures,re=I.isWebGLCubeRenderTarget===!0,le=j.length>1;if(le||(ee.__webglTexture===void 0&&(ee.__webglTexture=a.createTexture()),ee.__version=v.version,s.memory.textures++),re){N.__webglFramebuffer=[];for(let Y=0;Y<6;Y++)if(v.mipmaps.length>0){N.__webglFramebuffer[Y]=[];for(let Z=0;Z<v.mipmaps.length;Z++)N.__webglFramebuffer[Y][Z]=a.createFramebuffer()}else N.__webglFramebuffer[Y]=a.createFramebuffer()}else{if(v.mipmaps.length>0){N.__webglFramebuffer=[];for(let Y=0;Y<v.mipmaps.length;Y++)N.__webglFramebuffer[Y]=a.createFramebuffer()}else N.__webglFramebuffer=a.createFramebuffer();if(le)for(let Y=0,Z=j.length;Y<Z;Y++){let se=n.get(j[Y]);se.__webglTexture===void 0&&(se.__webglTexture=a.createTexture(),s.memory.textures++)}if(I.samples>0&&oe(I)===!1){N.__webglMultisampledFramebuffer=a.createFramebuffer(),N.__webglColorRenderbuffer=[],t.bindFramebuffer(a.FRAMEBUFFER,N.__webglMultisampledFramebuffer);for(let Y=0;Y<j.length;Y++){let Z=j[Y];N.__webglColorRenderbuffer[Y]=a.createRenderbuffer(),a.bindRenderbuffer(a.RENDERBUFFER,N.__webglColorRenderbuffer[Y]);let se=r.convert(Z.format,Z.colorSpace),be=r.convert(Z.type),P=w(Z.internalFormat,se,be,Z.normalized,Z.colorSpace,I.isXRRenderTarget===!0),X=wt(I);a.renderbufferStorageMultisample(a.RENDERBUFFER,X,P,I.width,I.height),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+Y,a.RENDERBUFFER,N.__webglColorRenderbuffer[Y])}a.bindRenderbuffer(a.RENDERBUFFER,null),I.depthBuffer&&(N.__webglDepthRenderbuffer=a.createRenderbuffer(),vn(N.__webglDepthRenderbuffer,I,!0)),t.bindFramebuffer(a.FRAMEBUFFER,null)}}if(re){t.bindTexture(a.TEXTURE_CUBE_MAP,ee.__webglTexture),ft(a.TEXTURE_CUBE_MAP,v);for(let Y=0;Y<6;Y++)if(v.mipmaps.length>0)for(let Z=0;Z<v.mipmaps.length;Z++)bt(N.__webglFramebuffer[Y][Z],I,v,a.COLOR_ATTACHMENT0,a.TEXTURE_CUBE_MAP_POSITIVE_X+Y,Z);else bt(N.__webglFramebuffer[Y],I,v,a.COLOR_ATTACHMENT0,a.TEXTURE_CUBE_MAP_POSITIVE_X+Y,0);C(v)?b(a.TEXTURE_CUBE_MAP):v.mipmaps.length>0&&a.texParameteri(a.TEXTURE_CUBE_MAP,a.TEXTURE_MAX_LEVEL,v.mipmaps.length-1),t.unbindTexture()}else if(le){for(let Y=0,Z=j.length;Y<Z;Y++){let se=j[Y],be=n.get(se),P=a.TEXTURE_2D;(I.isWebGL3DRenderTarget||I.isWebGLArrayRenderTarget)&&(P=I.isWebGL3DRenderTarget?a.TEXTURE_3D:a.TEXTURE_2D_ARRAY),t.bindTexture(P,be.__webglTexture),ft(P,se),bt(N.__webglFramebuffer,I,se,a.COLOR_ATTACHMENT0+Y,P,0),C(se)&&b(P)}t.unbindTexture()}else{let Y=a.TEXTURE_2D;if((I.isWebGL3DRenderTarget||I.isWebGLArrayRenderTarget)&&(Y=I.isWebGL3DRenderTarget?a.TEXTURE_3D:a.TEXTURE_2D_ARRAY),t.bindTexture(Y,ee.__webglTexture),ft(Y,v),v.mipmaps.length>0)for(let Z=0;Z<v.mipmaps.length;Z++)bt(N.__webglFramebuffer[Z],I,v,a.COLOR_ATTACHMENT0,Y,Z);else bt(N.__webglFramebuffer,I,v,a.COLOR_ATTACHMENT0,Y,0);C(v)?b(Y):v.mipmaps.length>0&&a.texParameteri(Y,a.TEXTURE_MAX_LEVEL,v.mipmaps.length-1),t.unbindTexture()}I.depthBuffer&&Za(I)}function F(I){let v=I.textures;for(let N=0,ee=v.length;N<ee;N++){let j=v[N];if(C(j)&&j.mipmapsAutoUpdate===!0){let re=T(I),le=n.get(j).__webglTexture;t.bindTexture(re,le),b(re),t.unbindTexture()}}}let sn=[];function Lt(I){if(I.samples>0){if(oe(I)===!1){let v=I.textures,N=I.width,ee=I.height,j=a.COLOR_BUFFER_BIT,re=I.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,le=n.get(I),Y=v.length>1;if(Y)for(let se=0;se<v.length;se++)t.bindFramebuffer(a.FRAMEBUFFER,le.__webglMultisampledFramebuffer),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+se,a.RENDERBUFFER,null),t.bindFramebuffer(a.FRAMEBUFFER,le.__webglFramebuffer),a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0+se,a.TEXTURE_2D,null,0);t.bindFramebuffer(a.READ_FRAMEBUFFER,le.__webglMultisampledFramebuffer),I.texture.mipmaps.length>0?t.bindFramebuffer(a.DRAW_FRAMEBUFFER,le.__webglFramebuffer[0]):t.bindFramebuffer(a.DRAW_FRAMEBUFFER,le.__webglFramebuffer);for(let se=0;se<v.length;se++){if(I.resolveDepthBuffer&&(I.depthBuffer&&(j|=a.DEPTH_BUFFER_BIT),I.stencilBuffer&&I.resolveStencilBuffer&&(j|=a.STENCIL_BUFFER_BIT)),Y){a.framebufferRenderbuffer(a.READ_FRAMEBUFFER,a.COLOR_ATTACHMENT0,a.RENDERBUFFER,le.__webglColorRenderbuffer[se]);let be=n.get(v[se]).__webglTexture;a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0,a.TEXTURE_2D,be,0)}a.blitFramebuffer(0,0,N,ee,0,0,N,ee,j,a.NEAREST),l===!0&&(sn.length=0,sn.push(a.COLOR_ATTACHMENT0+se),I.depthBuffer&&I.storeMultisampledDepthBuffer===!1&&sn.push(re),a.invalidateFramebuffer(a.READ_FRAMEBUFFER,sn))}if(t.bindFramebuffer(a.READ_FRAMEBUFFER,null),t.bindFramebuffer(a.DRAW_FRAMEBUFFER,null),Y)for(let se=0;se<v.length;se++){t.bindFramebuffer(a.FRAMEBUFFER,le.__webglMultisampledFramebuffer),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+se,a.RENDERBUFFER,le.__webglColorRenderbuffer[se]);let be=n.get(v[se]).__webglTexture;t.bindFramebuffer(a.FRAMEBUFFER,le.__webglFramebuffer),a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0+se,a.TEXTURE_2D,be,0)}t.bindFramebuffer(a.DRAW_FRAMEBUFFER,le.__webglMultisampledFramebuffer)}else if(I.depthBuffer&&I.storeMultisampledDepthBuffer===!1&&l){let v=I.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;a.invalidateFramebuffer(a.DRAW_FRAMEBUFFER,[v])}}}function wt(I){return Math.min(i.maxSamples,I.samples)}function oe(I){let v=n.get(I);return I.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&v.__useRenderToTexture!==!1}function Yt(I){let v=s.render.frame;c.get(I)!==v&&(c.set(I,v),I.update())}function Oe(I,v){let N=I.colorSpace,ee=I.format,j=I.type;return I.isCompressedTexture===!0||I.isVideoTexture===!0||N!==To&&N!==vi&&(it.getTransfer(N)===dt?(ee!==hn||j!==Ga)&&Pe("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Ue("WebGLTextures: Unsupported texture color space:",N)),v}function Ve(I){return typeof HTMLImageElement<"u"&&I instanceof HTMLImageElement?(u.width=I.naturalWidth||I.width,u.height=I.naturalHeight||I.height):typeof VideoFrame<"u"&&I instanceof VideoFrame?(u.width=I.displayWidth,u.height=I.displayHeight):(u.width=I.width,u.height=I.height),u}this.allocateTextureUnit=je,this.resetTextureUnits=Q,this.getTextureUnits=pe,this.setTextureUnits=ve,this.setTexture2D=xe,this.setTexture2DArray=we,this.setTexture3D=ke,this.setTextureCube=_e,this.rebindTextures=nn,this.setupRenderTarget=rn,this.updateRenderTargetMipmap=F,this.updateMultisampleRenderTarget=Lt,this.setupDepthRenderbuffer=Za,this.setupFrameBufferTexture=bt,this.useMultisampledRTT=oe,this.dispose=G}function WI(a,e){function t(n,i=vi){let r,s=it.getTransfer(i);if(n===Ga)return a.UNSIGNED_BYTE;if(n===gd)return a.UNSIGNED_SHORT_4_4_4_4;if(n===xd)return a.UNSIGNED_SHORT_5_5_5_1;if(n===zp)return a.UNSIGNED_INT_5_9_9_9_REV;if(n===Hp)return a.UNSIGNED_INT_10F_11F_11F_REV;if(n===Op)return a.BYTE;if(n===Np)return a.SHORT;if(n===Fs)return a.UNSIGNED_SHORT;if(n===md)return a.INT;if(n===Pn)return a.UNSIGNED_INT;if(n===$a)return a.FLOAT;if(n===Rn)return a.HALF_FLOAT;if(n===Vp)return a.ALPHA;if(n===Gp)return a.RGB;if(n===hn)return a.RGBA;if(n===qn)return a.DEPTH_COMPONENT;if(n===Yn)return a.DEPTH_STENCIL;if(n===Wp)return a.RED;if(n===_d)return a.RED_INTEGER;if(n===qi)return a.RG;if(n===yd)return a.RG_INTEGER;if(n===vd)return a.RGBA_INTEGER;if(n===rl||n===sl||n===ol||n===ll)if(s===dt)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===rl)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===sl)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===ol)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===ll)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_compressed_texture_s3tc"),r!==null){if(n===rl)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===sl)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===ol)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===ll)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===Sd||n===Md||n===bd||n===Ld)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(n===Sd)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===Md)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===bd)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===Ld)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===wd||n===Cd||n===Id||n===Ad||n===Td||n===ul||n===Ed)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(n===wd||n===Cd)return s===dt?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(n===Id)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(n===Ad)return r.COMPRESSED_R11_EAC;if(n===Td)return r.COMPRESSED_SIGNED_R11_EAC;if(n===ul)return r.COMPRESSED_RG11_EAC;if(n===Ed)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===Pd||n===Rd||n===Dd||n===kd||n===Fd||n===Ud||n===Bd||n===Od||n===Nd||n===zd||n===Hd||n===Vd||n===Gd||n===Wd)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(n===Pd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===Rd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===Dd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===kd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===Fd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===Ud)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===Bd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===Od)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===Nd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===zd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Hd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===Vd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===Gd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===Wd)return s===dt?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===qd||n===Xd||n===Yd)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(n===qd)return s===dt?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Xd)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===Yd)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===Zd||n===Kd||n===cl||n===Jd)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(n===Zd)return r.COMPRESSED_RED_RGTC1_EXT;if(n===Kd)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===cl)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Jd)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===Lr?a.UNSIGNED_INT_24_8:a[n]!==void 0?a[n]:null}return{convert:t}}var qI=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,XI=`
uniform sampler2DArray depthColor;
uniform float depthWidth;
uniform float depthHeight;

void main() {

	vec2 coord = vec2( gl_FragCoord.x / depthWidth, gl_FragCoord.y / depthHeight );

	if ( coord.x >= 1.0 ) {

		gl_FragDepth = texture( depthColor, vec3( coord.x - 1.0, coord.y, 1 ) ).r;

	} else {

		gl_FragDepth = texture( depthColor, vec3( coord.x, coord.y, 0 ) ).r;

	}

}`,fm=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new Vo(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new wa({vertexShader:qI,fragmentShader:XI,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new he(new xi(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},hm=class extends Tn{constructor(e,t){super();let n=this,i=null,r=1,s=null,o="local-floor",l=1,u=null,c=null,h=null,d=null,f=null,x=null,y=typeof XRWebGLBinding<"u",p=new fm,m={},_=t.getContextAttributes(),C=null,b=null,T=[],w=[],g=new Le,L=null,R=null,E=new ga;E.viewport=new De;let U=new ga;U.viewport=new De;let B=[E,U],D=new cd,O=null,G=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(J){let xe=T[J];return xe===void 0&&(xe=new Is,T[J]=xe),xe.getTargetRaySpace()},this.getControllerGrip=function(J){let xe=T[J];return xe===void 0&&(xe=new Is,T[J]=xe),xe.getGripSpace()},this.getHand=function(J){let xe=T[J];return xe===void 0&&(xe=new Is,T[J]=xe),xe.getHandSpace()};function K(J){let xe=w.indexOf(J.inputSource);if(xe===-1)return;let we=T[xe];we!==void 0&&(we.update(J.inputSource,J.frame,u||s),we.dispatchEvent({type:J.type,data:J.inputSource}))}function V(){i.removeEventListener("select",K),i.removeEventListener("selectstart",K),i.removeEventListener("selectend",K),i.removeEventListener("squeeze",K),i.removeEventListener("squeezestart",K),i.removeEventListener("squeezeend",K),i.removeEventListener("end",V),i.removeEventListener("inputsourceschange",$);for(let J=0;J<T.length;J++){let xe=w[J];xe!==null&&(w[J]=null,T[J].disconnect(xe))}O=null,G=null,p.reset();for(let J in m)delete m[J];if(e.setRenderTarget(C),f=null,d=null,h=null,i=null,b=null,je.stop(),n.isPresenting=!1,e.setPixelRatio(L),e.setSize(g.width,g.height,!1),R!==null){let J=R.camera;J.fov=R.fov,J.zoom=R.zoom,J.updateProjectionMatrix(),R=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(J){r=J,n.isPresenting===!0&&Pe("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(J){o=J,n.isPresenting===!0&&Pe("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return u||s},this.setReferenceSpace=function(J){u=J},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return h===null&&y&&(h=new XRWebGLBinding(i,t)),h},this.getFrame=function(){return x},this.getSession=function(){return i},this.setSession=async function(J){if(i=J,i!==null){if(C=e.getRenderTarget(),i.addEventListener("select",K),i.addEventListener("selectstart",K),i.addEventListener("selectend",K),i.addEventListener("squeeze",K),i.addEventListener("squeezestart",K),i.addEventListener("squeezeend",K),i.addEventListener("end",V),i.addEventListener("inputsourceschange",$),_.xrCompatible!==!0&&await t.makeXRCompatible(),L=e.getPixelRatio(),e.getSize(g),y&&"createProjectionLayer"in XRWebGLBinding.prototype){let we=null,ke=null,_e=null;_.depth&&(_e=_.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,we=_.stencil?Yn:qn,ke=_.stencil?Lr:Pn);let We={colorFormat:t.RGBA8,depthFormat:_e,scaleFactor:r};h=this.getBinding(),d=h.createProjectionLayer(We),i.updateRenderState({layers:[d]}),e.setPixelRatio(1),e.setSize(d.textureWidth,d.textureHeight,!1),b=new ka(d.textureWidth,d.textureHeight,{format:hn,type:Ga,depthTexture:new gi(d.textureWidth,d.textureHeight,ke,void 0,void 0,void 0,void 0,void 0,void 0,we),stencilBuffer:_.stencil,colorSpace:e.outputColorSpace,samples:_.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let we={antialias:_.antialias,alpha:!0,depth:_.depth,stencil:_.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(i,t,we),i.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),b=new ka(f.framebufferWidth,f.framebufferHeight,{format:hn,type:Ga,colorSpace:e.outputColorSpace,stencilBuffer:_.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}b.isXRRenderTarget=!0,this.setFoveation(l),u=null,s=await i.requestReferenceSpace(o),je.setContext(i),je.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(i!==null)return i.environmentBlendMode},this.getDepthTexture=function(){return p.getDepthTexture()};function $(J){for(let xe=0;xe<J.removed.length;xe++){let we=J.removed[xe],ke=w.indexOf(we);ke>=0&&(w[ke]=null,T[ke].disconnect(we))}for(let xe=0;xe<J.added.length;xe++){let we=J.added[xe],ke=w.indexOf(we);if(ke===-1){for(let We=0;We<T.length;We++)if(We>=w.length){w.push(we),ke=We;break}else if(w[We]===null){w[We]=we,ke=We;break}if(ke===-1)break}let _e=T[ke];_e&&_e.connect(we)}}function W(J,xe){xe===null?J.matrixWorld.copy(J.matrix):J.matrixWorld.multiplyMatrices(xe.matrixWorld,J.matrix),J.matrixWorldInverse.copy(J.matrixWorld).invert()}this.updateCamera=function(J){if(i===null)return;let xe=J.near,we=J.far;p.texture!==null&&(p.depthNear>0&&(xe=p.depthNear),p.depthFar>0&&(we=p.depthFar)),D.near=U.near=E.near=xe,D.far=U.far=E.far=we,(O!==D.near||G!==D.far)&&(i.updateRenderState({depthNear:D.near,depthFar:D.far}),O=D.near,G=D.far),D.layers.mask=J.layers.mask|6,E.layers.mask=D.layers.mask&-5,U.layers.mask=D.layers.mask&-3;let ke=J.parent,_e=D.cameras;W(D,ke);for(let We=0;We<_e.length;We++)W(_e[We],ke);D.projectionMatrix.copy(E.projectionMatrix),D.projectionMatrixInverse.copy(E.projectionMatrixInverse),R===null&&J.isPerspectiveCamera&&(R={camera:J,fov:J.fov,zoom:J.zoom}),Q(J,D,ke)};function Q(J,xe,we){we===null?J.matrix.copy(xe.matrixWorld):(J.matrix.copy(we.matrixWorld),J.matrix.invert(),J.matrix.multiply(xe.matrixWorld)),J.matrix.decompose(J.position,J.quaternion,J.scale),J.updateMatrixWorld(!0),J.projectionMatrix.copy(xe.projectionMatrix),J.projectionMatrixInverse.copy(xe.projectionMatrixInverse),J.isPerspectiveCamera&&(J.fov=Ls*2*Math.atan(1/J.projectionMatrix.elements[5]),J.zoom=1)}this.getCamera=function(){return D},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function(J){l=J,d!==null&&(d.fixedFoveation=J),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=J)},this.hasDepthSensing=function(){return p.texture!==null},this.getDepthSensingMesh=function(){return p.getMesh(D)},this.getCameraTexture=function(J){return m[J]};let pe=null;function ve(J,xe){if(c=xe.getViewerPose(u||s),x=xe,c!==null){let we=c.views;f!==null&&(e.setRenderTargetFramebuffer(b,f.framebuffer),e.setRenderTarget(b));let ke=!1;we.length!==D.cameras.length&&(D.cameras.length=0,ke=!0);for(let Be=0;Be<we.length;Be++){let ft=we[Be],Mt=null;if(f!==null)Mt=f.getViewport(ft);else{let ca=h.getViewSubImage(d,ft);Mt=ca.viewport,Be===0&&(e.setRenderTargetTextures(b,ca.colorTexture,ca.depthStencilTexture),e.setRenderTarget(b))}let tt=B[Be];tt===void 0&&(tt=new ga,tt.layers.enable(Be),tt.viewport=new De,B[Be]=tt),tt.matrix.fromArray(ft.transform.matrix),tt.matrix.decompose(tt.position,tt.quaternion,tt.scale),tt.projectionMatrix.fromArray(ft.projectionMatrix),tt.projectionMatrixInverse.copy(tt.projectionMatrix).invert(),tt.viewport.set(Mt.x,Mt.y,Mt.width,Mt.height),Be===0&&(D.matrix.copy(tt.matrix),D.matrix.decompose(D.position,D.quaternion,D.scale)),ke===!0&&D.cameras.push(tt)}let _e=i.enabledFeatures;if(_e&&_e.includes("depth-sensing")&&i.depthUsage=="gpu-optimized"&&y){h=n.getBinding();let Be=h.getDepthInformation(we[0]);Be&&Be.isValid&&Be.texture&&p.init(Be,i.renderState)}if(_e&&_e.includes("camera-access")&&y){e.state.unbindTexture(),h=n.getBinding();for(let Be=0;Be<we.length;Be++){let ft=we[Be].camera;if(ft){let Mt=m[ft];Mt||(Mt=new Vo,m[ft]=Mt);let tt=h.getCameraImage(ft);Mt.sourceTexture=tt}}}}for(let we=0;we<T.length;we++){let ke=w[we],_e=T[we];ke!==null&&_e!==void 0&&_e.update(ke,xe,u||s)}pe&&pe(J,xe),xe.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:xe}),x=null}let je=new j0;je.setAnimationLoop(ve),this.setAnimationLoop=function(J){pe=J},this.dispose=function(){}}},YI=new Re,o_=new He;o_.set(-1,0,0,0,1,0,0,0,1);function ZI(a,e){function t(p,m){p.matrixAutoUpdate===!0&&p.updateMatrix(),m.value.copy(p.matrix)}function n(p,m){m.color.getRGB(p.fogColor.value,Qp(a)),m.isFog?(p.fogNear.value=m.near,p.fogFar.value=m.far):m.isFogExp2&&(p.fogDensity.value=m.density)}function i(p,m,_,C,b){m.isNodeMaterial?m.uniformsNeedUpdate=!1:m.isMeshBasicMaterial?r(p,m):m.isMeshLambertMaterial?(r(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshToonMaterial?(r(p,m),h(p,m)):m.isMeshPhongMaterial?(r(p,m),c(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshStandardMaterial?(r(p,m),d(p,m),m.isMeshPhysicalMaterial&&f(p,m,b)):m.isMeshMatcapMaterial?(r(p,m),x(p,m)):m.isMeshDepthMaterial?r(p,m):m.isMeshDistanceMaterial?(r(p,m),y(p,m)):m.isMeshNormalMaterial?r(p,m):m.isLineBasicMaterial?(s(p,m),m.isLineDashedMaterial&&o(p,m)):m.isPointsMaterial?l(p,m,_,C):m.isSpriteMaterial?u(p,m):m.isShadowMaterial?(p.color.value.copy(m.color),p.opacity.value=m.opacity):m.isShaderMaterial&&(m.uniformsNeedUpdate=!1)}function r(p,m){p.opacity.value=m.opacity,m.color&&p.diffuse.value.copy(m.color),m.emissive&&p.emissive.value.copy(m.emissive).multiplyScalar(m.emissiveIntensity),m.map&&(p.map.value=m.map,t(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.bumpMap&&(p.bumpMap.value=m.bumpMap,t(m.bumpMap,p.bumpMapTransform),p.bumpScale.value=m.bumpScale,m.side===Ua&&(p.bumpScale.value*=-1)),m.normalMap&&(p.normalMap.value=m.normalMap,t(m.normalMap,p.normalMapTransform),p.normalScale.value.copy(m.normalScale),m.side===Ua&&p.normalScale.value.negate()),m.displacementMap&&(p.displacementMap.value=m.displacementMap,t(m.displacementMap,p.displacementMapTransform),p.displacementScale.value=m.displacementScale,p.displacementBias.value=m.displacementBias),m.emissiveMap&&(p.emissiveMap.value=m.emissiveMap,t(m.emissiveMap,p.emissiveMapTransform)),m.specularMap&&(p.specularMap.value=m.specularMap,t(m.specularMap,p.specularMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest);let _=e.get(m),C=_.envMap,b=_.envMapRotation;C&&(p.envMap.value=C,p.envMapRotation.value.setFromMatrix4(YI.makeRotationFromEuler(b)).transpose(),C.isCubeTexture&&C.isRenderTargetTexture===!1&&p.envMapRotation.value.premultiply(o_),p.reflectivity.value=m.reflectivity,p.ior.value=m.ior,p.refractionRatio.value=m.refractionRatio),m.lightMap&&(p.lightMap.value=m.lightMap,p.lightMapIntensity.value=m.lightMapIntensity,t(m.lightMap,p.lightMapTransform)),m.aoMap&&(p.aoMap.value=m.aoMap,p.aoMapIntensity.value=m.aoMapIntensity,t(m.aoMap,p.aoMapTransform))}function s(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,m.map&&(p.map.value=m.map,t(m.map,p.mapTransform))}function o(p,m){p.dashSize.value=m.dashSize,p.totalSize.value=m.dashSize+m.gapSize,p.scale.value=m.scale}function l(p,m,_,C){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.size.value=m.size*_,p.scale.value=C*.5,m.map&&(p.map.value=m.map,t(m.map,p.uvTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function u(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.rotation.value=m.rotation,m.map&&(p.map.value=m.map,t(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function c(p,m){p.specular.value.copy(m.specular),p.shininess.value=Math.max(m.shininess,1e-4)}function h(p,m){m.gradientMap&&(p.gradientMap.value=m.gradientMap)}function d(p,m){p.metalness.value=m.metalness,m.metalnessMap&&(p.metalnessMap.value=m.metalnessMap,t(m.metalnessMap,p.metalnessMapTransform)),p.roughness.value=m.roughness,m.roughnessMap&&(p.roughnessMap.value=m.roughnessMap,t(m.roughnessMap,p.roughnessMapTransform)),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)}function f(p,m,_){p.ior.value=m.ior,m.diffuseRoughness>0&&(p.diffuseRoughness.value=m.diffuseRoughness,m.diffuseRoughnessMap&&(p.diffuseRoughnessMap.value=m.diffuseRoughnessMap,t(m.diffuseRoughnessMap,p.diffuseRoughnessMapTransform))),m.sheen>0&&(p.sheenColor.value.copy(m.sheenColor).multiplyScalar(m.sheen),p.sheenRoughness.value=m.sheenRoughness,m.sheenColorMap&&(p.sheenColorMap.value=m.sheenColorMap,t(m.sheenColorMap,p.sheenColorMapTransform)),m.sheenRoughnessMap&&(p.sheenRoughnessMap.value=m.sheenRoughnessMap,t(m.sheenRoughnessMap,p.sheenRoughnessMapTransform))),m.clearcoat>0&&(p.clearcoat.value=m.clearcoat,p.clearcoatRoughness.value=m.clearcoatRoughness,m.clearcoatMap&&(p.clearcoatMap.value=m.clearcoatMap,t(m.clearcoatMap,p.clearcoatMapTransform)),m.clearcoatRoughnessMap&&(p.clearcoatRoughnessMap.value=m.clearcoatRoughnessMap,t(m.clearcoatRoughnessMap,p.clearcoatRoughnessMapTransform)),m.clearcoatNormalMap&&(p.clearcoatNormalMap.value=m.clearcoatNormalMap,t(m.clearcoatNormalMap,p.clearcoatNormalMapTransform),p.clearcoatNormalScale.value.copy(m.clearcoatNormalScale),m.side===Ua&&p.clearcoatNormalScale.value.negate())),m.dispersion>0&&(p.dispersion.value=m.dispersion),m.retroreflectivity>0&&(p.retroreflectivity.value=m.retroreflectivity),m.iridescence>0&&(p.iridescence.value=m.iridescence,p.iridescenceIOR.value=m.iridescenceIOR,p.iridescenceThicknessMinimum.value=m.iridescenceThicknessMinimum,p.iridescenceThicknessMaximum.value=m.iridescenceThicknessMaximum,m.iridescenceMap&&(p.iridescenceMap.value=m.iridescenceMap,t(m.iridescenceMap,p.iridescenceMapTransform)),m.iridescenceThicknessMap&&(p.iridescenceThicknessMap.value=m.iridescenceThicknessMap,t(m.iridescenceThicknessMap,p.iridescenceThicknessMapTransform))),m.transmission>0&&(p.transmission.value=m.transmission,p.transmissionSamplerMap.value=_.texture,p.transmissionSamplerSize.value.set(_.width,_.height),m.transmissionMap&&(p.transmissionMap.value=m.transmissionMap,t(m.transmissionMap,p.transmissionMapTransform)),p.thickness.value=m.thickness,m.thicknessMap&&(p.thicknessMap.value=m.thicknessMap,t(m.thicknessMap,p.thicknessMapTransform)),p.attenuationDistance.value=m.attenuationDistance,p.attenuationColor.value.copy(m.attenuationColor)),m.anisotropy>0&&(p.anisotropyVector.value.set(m.anisotropy*Math.cos(m.anisotropyRotation),m.anisotropy*Math.sin(m.anisotropyRotation)),m.anisotropyMap&&(p.anisotropyMap.value=m.anisotropyMap,t(m.anisotropyMap,p.anisotropyMapTransform))),p.specularIntensity.value=m.specularIntensity,p.specularColor.value.copy(m.specularColor),m.specularColorMap&&(p.specularColorMap.value=m.specularColorMap,t(m.specularColorMap,p.specularColorMapTransform)),m.specularIntensityMap&&(p.specularIntensityMap.value=m.specularIntensityMap,t(m.specularIntensityMap,p.specularIntensityMapTransform))}function x(p,m){m.matcap&&(p.matcap.value=m.matcap)}function y(p,m){let _=e.get(m).light;p.referencePosition.value.setFromMatrixPosition(_.matrixWorld),p.nearDistance.value=_.shadow.camera.near,p.farDistance.value=_.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:i}}function KI(a,e,t,n){let i={},r={};function s(_,C){let b=C.program;n.uniformBlockBinding(_,b,i[_.id])}function o(_,C){let b=i[_.id];b===void 0&&(x(_),b=l(_),i[_.id]=b,_.addEventListener("dispose",p));let T=C.program;n.updateUBOMapping(_,T);let w=e.render.frame;r[_.id]!==w&&(u(_),r[_.id]=w)}function l(_){let C=a.createBuffer(),b=_.__size,T=_.usage;return a.bindBuffer(a.UNIFORM_BUFFER,C),a.bufferData(a.UNIFORM_BUFFER,b,T),a.bindBuffer(a.UNIFORM_BUFFER,null),C}function u(_){let C=i[_.id],b=_.uniforms,T=_.__cache;a.bindBuffer(a.UNIFORM_BUFFER,C);for(let w=0,g=b.length;w<g;w++){let L=b[w];if(Array.isArray(L))for(let R=0,E=L.length;R<E;R++)c(L[R],w,R,T);else c(L,w,0,T)}a.bindBuffer(a.UNIFORM_BUFFER,null)}function c(_,C,b,T){if(d(_,C,b,T)===!0){let w=_.__offset,g=_.value;if(Array.isArray(g)){let L=0;for(let R=0;R<g.length;R++){let E=g[R],U=y(E,!0);h(E,_.__data,L),L+=U.storage/Float32Array.BYTES_PER_ELEMENT}}else h(g,_.__data,0);a.bufferSubData(a.UNIFORM_BUFFER,w,_.__data)}}function h(_,C,b){typeof _=="number"||typeof _=="boolean"?C[b]=_:_.isMatrix3?(C[b]=_.elements[0],C[b+1]=_.elements[1],C[b+2]=_.elements[2],C[b+3]=0,C[b+4]=_.elements[3],C[b+5]=_.elements[4],C[b+6]=_.elements[5],C[b+7]=0,C[b+8]=_.elements[6],C[b+9]=_.elements[7],C[b+10]=_.elements[8],C[b+11]=0):ArrayBuffer.isView(_)?C.set(_.subarray(0,C.length-b),b):_.toArray(C,b)}function d(_,C,b,T){let w=_.value,g=C+"_"+b;if(Array.isArray(w)){T[g]===void 0&&(T[g]=[]);let L=T[g],R=!1;for(let E=0;E<w.length;E++)f(w[E],L,E)===!0&&(R=!0);return R}return f(w,T,g)}function f(_,C,b){if(C[b]===void 0)return typeof _=="number"||typeof _=="boolean"?C[b]=_:ArrayBuffer.isView(_)?C[b]=_.slice():C[b]=_.clone(),!0;{let T=C[b];if(typeof _=="number"||typeof _=="boolean"){if(T!==_)return C[b]=_,!0}else{if(ArrayBuffer.isView(_))return!0;if(T.equals(_)===!1)return T.copy(_),!0}}return!1}function x(_){let C=_.uniforms,b=0,T=16;for(let g=0,L=C.length;g<L;g++){let R=Array.isArray(C[g])?C[g]:[C[g]];for(let E=0,U=R.length;E<U;E++){let B=R[E],D=Array.isArray(B.value)?B.value:[B.value],O=Array.isArray(C[g])||Array.isArray(B.value),G=b;for(let V=0,$=D.length;V<$;V++){let W=D[V],Q=y(W,O),pe=b%T,ve=pe%Q.boundary,je=pe+ve;b+=ve,je!==0&&T-je<Q.storage&&(b+=T-je),V===0&&(G=b),b+=Q.storage}let K=B.type==="int"?Int32Array:B.type==="uint"?Uint32Array:Float32Array;B.__data=new K((b-G)/Float32Array.BYTES_PER_ELEMENT),B.__offset=G}}let w=b%T;return w>0&&(b+=T-w),_.__size=b,_.__cache={},this}function y(_,C){let b={boundary:0,storage:0};return typeof _=="number"||typeof _=="boolean"?(b.boundary=4,b.storage=4):_.isVector2?(b.boundary=8,b.storage=8):_.isVector3||_.isColor?(b.boundary=16,b.storage=12):_.isVector4?(b.boundary=16,b.storage=16):_.isMatrix3?(b.boundary=16,b.storage=48):_.isMatrix4?(b.boundary=16,b.storage=64):_.isTexture?Pe("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(_)?(b.boundary=16,b.storage=_.byteLength):Pe("WebGLRenderer: Unsupported uniform value type.",_),C===!0&&(b.boundary=16,b.storage=Math.ceil(b.storage/16)*16),b}function p(_){let C=_.target;C.removeEventListener("dispose",p),a.deleteBuffer(i[C.id]),delete i[C.id],delete r[C.id]}function m(){for(let _ in i)a.deleteBuffer(i[_]);i={},r={}}return{bind:s,update:o,dispose:m}}var JI=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),Zn=null;function jI(){return Zn===null&&(Zn=new Oo(JI,16,16,qi,Rn),Zn.name="DFG_LUT",Zn.minFilter=Ra,Zn.magFilter=Ra,Zn.wrapS=Gn,Zn.wrapT=Gn,Zn.generateMipmaps=!1,Zn.needsUpdate=!0),Zn}var rf=class{constructor(e={}){let{canvas:t=b0(),context:n=null,depth:i=!0,stencil:r=!1,alpha:s=!1,antialias:o=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:u=!1,powerPreference:c="default",failIfMajorPerformanceCaveat:h=!1,reversedDepthBuffer:d=!1,outputBufferType:f=Ga}=e;this.isWebGLRenderer=!0;let x;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");x=n.getContextAttributes().alpha}else x=s;let y=f,p=new Set([vd,yd,_d]),m=new Set([Ga,Pn,Fs,Lr,gd,xd]),_=new Uint32Array(4),C=new Int32Array(4),b={textures:[],min:[],max:[],resolution:[],intensity:[]},T=null,w=null,g=[],L=[],R=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=Xn,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let E=this,U=!1,B=null,D=null,O=null,G=null;this._outputColorSpace=pa;let K=0,V=0,$=null,W=-1,Q=null,pe=new De,ve=new De,je=null,J=new Ye(0),xe=0,we=t.width,ke=t.height,_e=1,We=null,Vt=null,Be=new De(0,0,we,ke),ft=new De(0,0,we,ke),Mt=!1,tt=new Fi,ca=new Xc,kt=!1,an=!1,bt=new Re,vn=new A,da=new De,Za={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},nn=!1;function rn(){return $===null?_e:1}let F=n;function sn(M,k){return t.getContext(M,k)}let Lt,wt,oe,Yt,Oe,Ve,I,v,N,ee,j,re,le,Y,Z,se,be,P,X,te,ie,fe,me;try{let M={alpha:!0,depth:i,stencil:r,antialias:o,premultipliedAlpha:l,preserveDrawingBuffer:u,powerPreference:c,failIfMajorPerformanceCaveat:h};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",qe,!1),t.addEventListener("webglcontextrestored",Te,!1),t.addEventListener("webglcontextcreationerror",ge,!1),F===null){let k="webgl2";if(F=sn(k,M),F===null)throw sn(k)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Ne()}catch(M){throw t.removeEventListener("webglcontextlost",qe,!1),t.removeEventListener("webglcontextrestored",Te,!1),t.removeEventListener("webglcontextcreationerror",ge,!1),Ue("WebGLRenderer: "+M.message),M}function Ne(){Lt=new lC(F),Lt.init(),ie=new WI(F,Lt),wt=new jw(F,Lt,e,ie),oe=new VI(F,Lt),wt.reversedDepthBuffer&&d&&oe.buffers.depth.setReversed(!0),D=F.createFramebuffer(),O=F.createFramebuffer(),G=F.createFramebuffer(),Yt=new dC(F),Oe=new AI,Ve=new GI(F,Lt,oe,Oe,wt,ie,Yt),I=new oC(E),v=new cb(F),fe=new Kw(F,v),N=new uC(F,v,Yt,fe),ee=new hC(F,N,v,fe,Yt),P=new fC(F,wt,Ve),Z=new $w(Oe),j=new II(E,I,Lt,wt,fe,Z),re=new ZI(E,Oe),le=new EI,Y=new UI(Lt),be=new Zw(E,I,oe,ee,x,l),se=new HI(E,ee,wt),me=new KI(F,Yt,wt,oe),X=new Jw(F,Lt,Yt),te=new cC(F,Lt,Yt),Yt.programs=j.programs,E.capabilities=wt,E.extensions=Lt,E.properties=Oe,E.renderLists=le,E.shadowMap=se,E.state=oe,E.info=Yt}y!==Ga&&(R=new mC(y,t.width,t.height,o,i,r));let ae=new hm(E,F);this.xr=ae,this.getContext=function(){return F},this.getContextAttributes=function(){return F.getContextAttributes()},this.forceContextLoss=function(){let M=Lt.get("WEBGL_lose_context");M&&M.loseContext()},this.forceContextRestore=function(){let M=Lt.get("WEBGL_lose_context");M&&M.restoreContext()},this.getPixelRatio=function(){return _e},this.setPixelRatio=function(M){M===void 0||M===_e||(_e=M,this.setSize(we,ke,!1))},this.getSize=function(M){return M.set(we,ke)},this.setSize=function(M,k,q=!0){if(ae.isPresenting){Pe("WebGLRenderer: Can't change size while VR device is presenting.");return}we=M,ke=k,t.width=Math.floor(M*_e),t.height=Math.floor(k*_e),q===!0&&(t.style.width=M+"px",t.style.height=k+"px"),R!==null&&R.setSize(t.width,t.height),this.setViewport(0,0,M,k)},this.getDrawingBufferSize=function(M){return M.set(we*_e,ke*_e).floor()},this.setDrawingBufferSize=function(M,k,q){we=M,ke=k,_e=q,t.width=Math.floor(M*q),t.height=Math.floor(k*q),R!==null&&R.setSize(t.width,t.height),this.setViewport(0,0,M,k)},this.setEffects=function(M){if(y===Ga){Ue("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(M){for(let k=0;k<M.length;k++)if(M[k].isOutputPass===!0){Pe("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}R.setEffects(M||[])},this.getCurrentViewport=function(M){return M.copy(pe)},this.getViewport=function(M){return M.copy(Be)},this.setViewport=function(M,k,q,z){M.isVector4?Be.set(M.x,M.y,M.z,M.w):Be.set(M,k,q,z),oe.viewport(pe.copy(Be).multiplyScalar(rn()).round())},this.getScissor=function(M){return M.copy(ft)},this.setScissor=function(M,k,q,z){M.isVector4?ft.set(M.x,M.y,M.z,M.w):ft.set(M,k,q,z),oe.scissor(ve.copy(ft).multiplyScalar(rn()).round())},this.getScissorTest=function(){return Mt},this.setScissorTest=function(M){oe.setScissorTest(Mt=M)},this.setOpaqueSort=function(M){We=M},this.setTransparentSort=function(M){Vt=M},this.getClearColor=function(M){return M.copy(be.getClearColor())},this.setClearColor=function(){be.setClearColor(...arguments)},this.getClearAlpha=function(){return be.getClearAlpha()},this.setClearAlpha=function(){be.setClearAlpha(...arguments)},this.clear=function(M=!0,k=!0,q=!0){let z=0;if(M){let H=!1;if($!==null){let ue=$.texture.format;H=p.has(ue)}if(H){let ue=$.texture.type,Ce=m.has(ue),ce=be.getClearColor(),ye=be.getClearAlpha(),Ee=ce.r,ze=ce.g,at=ce.b;Ce?(_[0]=Ee,_[1]=ze,_[2]=at,_[3]=ye,F.clearBufferuiv(F.COLOR,0,_)):(C[0]=Ee,C[1]=ze,C[2]=at,C[3]=ye,F.clearBufferiv(F.COLOR,0,C))}else z|=F.COLOR_BUFFER_BIT}k&&(z|=F.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),q&&(z|=F.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),z!==0&&F.clear(z)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(M){M.setRenderer(this),B=M},this.dispose=function(){t.removeEventListener("webglcontextlost",qe,!1),t.removeEventListener("webglcontextrestored",Te,!1),t.removeEventListener("webglcontextcreationerror",ge,!1),R!==null&&R.dispose(),be.dispose(),le.dispose(),Y.dispose(),Ve.dispose(),Oe.dispose(),I.dispose(),ee.dispose(),N.dispose(),fe.dispose(),me.dispose(),j.dispose(),ae.dispose(),ae.removeEventListener("sessionstart",lg),ae.removeEventListener("sessionend",ug),nr.stop()};function qe(M){M.preventDefault(),Po("WebGLRenderer: Context Lost."),U=!0}function Te(){Po("WebGLRenderer: Context Restored."),U=!1;let M=Yt.autoReset,k=se.enabled,q=se.autoUpdate,z=se.needsUpdate,H=se.type;Ne(),Yt.autoReset=M,se.enabled=k,se.autoUpdate=q,se.needsUpdate=z,se.type=H}function ge(M){Ue("WebGLRenderer: A WebGL context could not be created. Reason: ",M.statusMessage)}function Ze(M){let k=M.target;k.removeEventListener("dispose",Ze),Gt(k)}function Gt(M){Sn(M),Oe.remove(M)}function Sn(M){let k=Oe.get(M).programs;k!==void 0&&(k.forEach(function(q){j.releaseProgram(q)}),(M.isShaderMaterial||M.isNodeMaterial)&&j.releaseShaderCache(M))}this.renderBufferDirect=function(M,k,q,z,H,ue){k===null&&(k=Za);let Ce=H.isMesh&&H.matrixWorld.determinantAffine()<0,ce=DS(M,k,q,z,H);oe.setMaterial(z,Ce);let ye=q.index,Ee=1;if(z.wireframe===!0){if(ye=N.getWireframeAttribute(q),ye===void 0)return;Ee=2}let ze=q.drawRange,at=q.attributes.position,Ae=ze.start*Ee,$e=(ze.start+ze.count)*Ee;ue!==null&&(Ae=Math.max(Ae,ue.start*Ee),$e=Math.min($e,(ue.start+ue.count)*Ee)),ye!==null?(Ae=Math.max(Ae,0),$e=Math.min($e,ye.count)):at!=null&&(Ae=Math.max(Ae,0),$e=Math.min($e,at.count));let Ft=$e-Ae;if(Ft<0||Ft===1/0)return;fe.setup(H,z,ce,q,ye);let xt,mt=X;if(ye!==null&&(xt=v.get(ye),mt=te,mt.setIndex(xt)),H.isMesh)z.wireframe===!0?(oe.setLineWidth(z.wireframeLinewidth*rn()),mt.setMode(F.LINES)):mt.setMode(F.TRIANGLES);else if(H.isLine){let va=z.linewidth;va===void 0&&(va=1),oe.setLineWidth(va*rn()),H.isLineSegments?mt.setMode(F.LINES):H.isLineLoop?mt.setMode(F.LINE_LOOP):mt.setMode(F.LINE_STRIP)}else H.isPoints?mt.setMode(F.POINTS):H.isSprite&&mt.setMode(F.TRIANGLES);if(H.isBatchedMesh)if(Lt.get("WEBGL_multi_draw"))mt.renderMultiDraw(H._multiDrawStarts,H._multiDrawCounts,H._multiDrawCount);else{let va=H._multiDrawStarts,Ie=H._multiDrawCounts,Ea=H._multiDrawCount,ut=ye?v.get(ye).bytesPerElement:1,ir=Oe.get(z).currentProgram.getUniforms();for(let Sa=0;Sa<Ea;Sa++)ir.setValue(F,"_gl_DrawID",Sa),mt.render(va[Sa]/ut,Ie[Sa])}else if(H.isInstancedMesh)mt.renderInstances(Ae,Ft,H.count);else if(q.isInstancedBufferGeometry){let va=q._maxInstanceCount!==void 0?q._maxInstanceCount:1/0,Ie=Math.min(q.instanceCount,va);mt.renderInstances(Ae,Ft,Ie)}else mt.render(Ae,Ft)};function og(M,k,q,z){B!==null&&M.isNodeMaterial&&B.setObject(z,M),kt===!0&&Z.setState(M,q,!1),M.transparent===!0&&M.side===fn&&M.forceSinglePass===!1?(M.side=Ua,M.needsUpdate=!0,io(M,k,z),M.side=Gi,M.needsUpdate=!0,io(M,k,z),M.side=fn):io(M,k,z)}this.compile=function(M,k,q=null){q===null&&(q=M),B!==null&&B.renderStart(M,k,q),w=Y.get(q),w.init(k),L.push(w),q.traverseVisible(function(H){H.isLight&&H.layers.test(k.layers)&&(w.pushLight(H),H.castShadow&&w.pushShadow(H))}),M!==q&&M.traverseVisible(function(H){H.isLight&&H.layers.test(k.layers)&&(w.pushLight(H),H.castShadow&&w.pushShadow(H))}),w.setupLights(),B!==null&&B.updateLights(w.state.lightsArray),an=this.localClippingEnabled,kt=Z.init(this.clippingPlanes,an),kt===!0&&Z.setGlobalState(this.clippingPlanes,k),B!==null&&se.render(w.state.shadowsArray,q,k);let z=new Set;return M.traverse(function(H){if(!(H.isMesh||H.isPoints||H.isLine||H.isSprite))return;let ue=H.material;if(ue)if(Array.isArray(ue))for(let Ce=0;Ce<ue.length;Ce++){let ce=ue[Ce];og(ce,q,k,H),z.add(ce)}else og(ue,q,k,H),z.add(ue)}),w=L.pop(),B!==null&&B.renderEnd(),z},this.compileAsync=function(M,k,q=null){let z=this.compile(M,k,q);return new Promise(H=>{function ue(){if(z.forEach(function(Ce){let ye=Oe.get(Ce).currentProgram;(ye===void 0||ye.isReady())&&z.delete(Ce)}),z.size===0){H(M);return}setTimeout(ue,10)}Lt.get("KHR_parallel_shader_compile")!==null?ue():setTimeout(ue,10)})};let hh=null;function PS(M){hh&&hh(M)}function lg(){nr.stop()}function ug(){nr.start()}let nr=new j0;nr.setAnimationLoop(PS),typeof self<"u"&&nr.setContext(self),this.setAnimationLoop=function(M){hh=M,ae.setAnimationLoop(M),M===null?nr.stop():nr.start()},ae.addEventListener("sessionstart",lg),ae.addEventListener("sessionend",ug),this.render=function(M,k){if(k!==void 0&&k.isCamera!==!0){Ue("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(U===!0)return;B!==null&&B.renderStart(M,k);let q=ae.enabled===!0&&ae.isPresenting===!0,z=R!==null&&($===null||q)&&R.begin(E,$);if(M.matrixWorldAutoUpdate===!0&&M.updateMatrixWorld(),k.parent===null&&k.matrixWorldAutoUpdate===!0&&k.updateMatrixWorld(),ae.enabled===!0&&ae.isPresenting===!0&&(R===null||R.isCompositing()===!1)&&(ae.cameraAutoUpdate===!0&&ae.updateCamera(k),k=ae.getCamera()),M.isScene===!0&&M.onBeforeRender(E,M,k,$),w=Y.get(M,L.length),w.init(k),w.state.textureUnits=Ve.getTextureUnits(),L.push(w),bt.multiplyMatrices(k.projectionMatrix,k.matrixWorldInverse),k.isArrayCamera?ca.setFromArrayCamera(k):tt.setFromProjectionMatrix(bt,un,k.reversedDepth),an=this.localClippingEnabled,kt=Z.init(this.clippingPlanes,an),T=le.get(M,g.length),T.init(),g.push(T),this.info.render.frame++,ae.enabled===!0&&ae.isPresenting===!0){let Ce=E.xr.getDepthSensingMesh();Ce!==null&&ph(Ce,k,-1/0,E.sortObjects)}ph(M,k,0,E.sortObjects),T.finish(),B!==null&&B.updateLights(w.state.lightsArray),E.sortObjects===!0&&T.sort(We,Vt),nn=ae.enabled===!1||ae.isPresenting===!1||ae.hasDepthSensing()===!1,nn&&be.addToRenderList(T,M),this.info.autoReset===!0&&this.info.reset(),kt===!0&&Z.beginShadows();let H=w.state.shadowsArray;if(se.render(H,M,k),kt===!0&&Z.endShadows(),(z&&R.hasRenderPass())===!1){let Ce=T.opaque,ce=T.transmissive;if(w.setupLights(),k.isArrayCamera){let ye=k.cameras;if(ce.length>0)for(let Ee=0,ze=ye.length;Ee<ze;Ee++){let at=ye[Ee];dg(Ce,ce,M,at)}nn&&be.render(M);for(let Ee=0,ze=ye.length;Ee<ze;Ee++){let at=ye[Ee];cg(T,M,at,at.viewport)}}else ce.length>0&&dg(Ce,ce,M,k),nn&&be.render(M),cg(T,M,k)}$!==null&&V===0&&(Ve.updateMultisampleRenderTarget($),Ve.updateRenderTargetMipmap($)),z&&R.end(E),M.isScene===!0&&M.onAfterRender(E,M,k),fe.resetDefaultState(),W=-1,Q=null,L.pop(),L.length>0?(w=L[L.length-1],Ve.setTextureUnits(w.state.textureUnits),kt===!0&&Z.setGlobalState(E.clippingPlanes,w.state.camera)):w=null,g.pop(),g.length>0?T=g[g.length-1]:T=null,B!==null&&B.renderEnd()};function ph(M,k,q,z){if(M.visible===!1)return;if(M.layers.test(k.layers)){if(M.isGroup)q=M.renderOrder;else if(M.isLOD)M.autoUpdate===!0&&M.update(k);else if(M.isLight)w.pushLight(M),M.castShadow&&w.pushShadow(M);else if(M.isSprite){let Ce=k.isArrayCamera?ca:tt;if(!M.frustumCulled||M.intersectsFrustum(Ce)){z&&da.setFromMatrixPosition(M.matrixWorld).applyMatrix4(bt);let ce=ee.update(M),ye=M.material;ye.visible&&T.push(M,ce,ye,q,da.z,null,k)}}else if(M.isMesh||M.isLine||M.isPoints){let Ce=k.isArrayCamera?ca:tt;if(!M.frustumCulled||M.intersectsFrustum(Ce)){let ce=ee.update(M),ye=M.material;if(z&&(M.boundingSphere!==void 0?(M.boundingSphere===null&&M.computeBoundingSphere(),da.copy(M.boundingSphere.center)):(ce.boundingSphere===null&&ce.computeBoundingSphere(),da.copy(ce.boundingSphere.center)),da.applyMatrix4(M.matrixWorld).applyMatrix4(bt)),Array.isArray(ye)){let Ee=ce.groups;for(let ze=0,at=Ee.length;ze<at;ze++){let Ae=Ee[ze],$e=ye[Ae.materialIndex];$e&&$e.visible&&T.push(M,ce,$e,q,da.z,Ae,k)}}else ye.visible&&T.push(M,ce,ye,q,da.z,null,k)}}}let ue=M.children;for(let Ce=0,ce=ue.length;Ce<ce;Ce++)ph(ue[Ce],k,q,z)}function cg(M,k,q,z){let{opaque:H,transmissive:ue,transparent:Ce}=M;w.setupLightsView(q),kt===!0&&Z.setGlobalState(E.clippingPlanes,q),z&&oe.viewport(pe.copy(z)),H.length>0&&Du(H,k,q),ue.length>0&&Du(ue,k,q),Ce.length>0&&Du(Ce,k,q),oe.buffers.depth.setTest(!0),oe.buffers.depth.setMask(!0),oe.buffers.color.setMask(!0),oe.setPolygonOffset(!1)}function dg(M,k,q,z){if((q.isScene===!0?q.overrideMaterial:null)!==null)return;if(w.state.transmissionRenderTarget[z.id]===void 0){let Ae=Lt.has("EXT_color_buffer_half_float")||Lt.has("EXT_color_buffer_float");w.state.transmissionRenderTarget[z.id]=new ka(1,1,{generateMipmaps:!0,type:Ae?Rn:Ga,minFilter:br,samples:Math.max(4,wt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:it.workingColorSpace})}let ue=w.state.transmissionRenderTarget[z.id],Ce=z.viewport||pe;ue.setSize(Ce.z*E.transmissionResolutionScale,Ce.w*E.transmissionResolutionScale);let ce=E.getRenderTarget(),ye=E.getActiveCubeFace(),Ee=E.getActiveMipmapLevel();E.setRenderTarget(ue),E.getClearColor(J),xe=E.getClearAlpha(),xe<1&&E.setClearColor(16777215,.5),E.clear(),nn&&be.render(q);let ze=E.toneMapping;E.toneMapping=Xn;let at=z.viewport;if(z.viewport!==void 0&&(z.viewport=void 0),w.setupLightsView(z),kt===!0&&Z.setGlobalState(E.clippingPlanes,z),Du(M,q,z),Ve.updateMultisampleRenderTarget(ue),Ve.updateRenderTargetMipmap(ue),Lt.has("WEBGL_multisampled_render_to_texture")===!1){let Ae=!1;for(let $e=0,Ft=k.length;$e<Ft;$e++){let xt=k[$e],{object:mt,geometry:va,material:Ie,group:Ea}=xt;if(Ie.side===fn&&mt.layers.test(z.layers)){let ut=Ie.side;Ie.side=Ua,Ie.needsUpdate=!0,fg(mt,q,z,va,Ie,Ea),Ie.side=ut,Ie.needsUpdate=!0,Ae=!0}}Ae===!0&&(Ve.updateMultisampleRenderTarget(ue),Ve.updateRenderTargetMipmap(ue))}E.setRenderTarget(ce,ye,Ee),E.setClearColor(J,xe),at!==void 0&&(z.viewport=at),E.toneMapping=ze}function Du(M,k,q){let z=k.isScene===!0?k.overrideMaterial:null;for(let H=0,ue=M.length;H<ue;H++){let Ce=M[H],{object:ce,geometry:ye,group:Ee}=Ce,ze=Ce.material;ze.allowOverride===!0&&z!==null&&(ze=z),ce.layers.test(q.layers)&&fg(ce,k,q,ye,ze,Ee)}}function fg(M,k,q,z,H,ue){B!==null&&H.isNodeMaterial&&B.setObject(M,H),M.onBeforeRender(E,k,q,z,H,ue),M.modelViewMatrix.multiplyMatrices(q.matrixWorldInverse,M.matrixWorld),M.normalMatrix.getNormalMatrix(M.modelViewMatrix),H.onBeforeRender(E,k,q,z,M,ue),H.transparent===!0&&H.side===fn&&H.forceSinglePass===!1?(H.side=Ua,H.needsUpdate=!0,E.renderBufferDirect(q,k,z,H,M,ue),H.side=Gi,H.needsUpdate=!0,E.renderBufferDirect(q,k,z,H,M,ue),H.side=fn):E.renderBufferDirect(q,k,z,H,M,ue),M.onAfterRender(E,k,q,z,H,ue)}function hg(M){let k=0;for(let q of M)q.texture!==null&&k++;return k}function io(M,k,q){k.isScene!==!0&&(k=Za);let z=Oe.get(M),H=w.state.lights,ue=w.state.shadowsArray,Ce=H.state.version,ce=j.getParameters(M,H.state,ue,k,q,w.state.lightProbeGridArray),ye=j.getProgramCacheKey(ce),Ee=z.programs;z.environment=M.isMeshStandardMaterial||M.isMeshLambertMaterial||M.isMeshPhongMaterial?k.environment:null,z.fog=k.fog;let ze=M.isMeshStandardMaterial||M.isMeshLambertMaterial&&!M.envMap||M.isMeshPhongMaterial&&!M.envMap;z.envMap=I.get(M.envMap||z.environment,ze),z.envMapRotation=z.environment!==null&&M.envMap===null?k.environmentRotation:M.envMapRotation,Ee===void 0&&(M.addEventListener("dispose",Ze),Ee=new Map,z.programs=Ee,z.programVariants=new Map);let at=Ee.get(ye);if(at!==void 0){if(z.currentProgram===at&&z.lightsStateVersion===Ce)return mg(M,ce),at}else ce.uniforms=j.getUniforms(M),B!==null&&M.isNodeMaterial&&B.build(M,q,ce),M.onBeforeCompile(ce,E),at=j.acquireProgram(ce,ye),Ee.set(ye,at),z.uniforms=ce.uniforms;let Ae=z.uniforms;return(!M.isShaderMaterial&&!M.isRawShaderMaterial||M.clipping===!0)&&(Ae.clippingPlanes=Z.uniform),mg(M,ce),z.needsLights=FS(M),z.lightsStateVersion=Ce,z.needsLights&&(Ae.ambientLightColor.value=H.state.ambient,Ae.sunLights.value=H.state.sun,Ae.sunLightShadows.value=H.state.sunShadow,Ae.directionalLights.value=H.state.directional,Ae.directionalLightShadows.value=H.state.directionalShadow,Ae.spotLights.value=H.state.spot,Ae.spotLightShadows.value=H.state.spotShadow,Ae.rectAreaLights.value=H.state.rectArea,Ae.ltc_1.value=H.state.rectAreaLTC1,Ae.ltc_2.value=H.state.rectAreaLTC2,Ae.pointLights.value=H.state.point,Ae.pointLightShadows.value=H.state.pointShadow,Ae.hemisphereLights.value=H.state.hemi,Ae.sunShadowMatrix.value=H.state.sunShadowMatrix,Ae.sunShadowCascade.value=H.state.sunShadowCascade,Ae.directionalShadowMatrix.value=H.state.directionalShadowMatrix,Ae.spotLightMatrix.value=H.state.spotLightMatrix,Ae.spotLightMap.value=H.state.spotLightMap,Ae.pointShadowMatrix.value=H.state.pointShadowMatrix),z.numLightProbeGrids=hg(w.state.lightProbeGridArray),z.currentProgram=at,z.uniformsList=null,at}function RS(M,k,q,z,H){let ue=Oe.get(M),Ce=ue.currentProgram.id+","+z+","+H,ce=ue.programVariants.get(Ce);return ce===void 0?(ce=io(M,k,q),ue.programVariants.set(Ce,ce)):(ue.currentProgram=ce,ue.uniformsList=null,ue.outputColorSpace=z,ue.toneMapping=H),ce}function pg(M){if(M.uniformsList===null){let k=M.currentProgram.getUniforms();M.uniformsList=Us.seqWithValue(k.seq,M.uniforms)}return M.uniformsList}function mg(M,k){let q=Oe.get(M);q.outputColorSpace=k.outputColorSpace,q.batching=k.batching,q.batchingColor=k.batchingColor,q.instancing=k.instancing,q.instancingColor=k.instancingColor,q.instancingMorph=k.instancingMorph,q.skinning=k.skinning,q.morphTargets=k.morphTargets,q.morphNormals=k.morphNormals,q.morphColors=k.morphColors,q.morphTargetsCount=k.morphTargetsCount,q.numClippingPlanes=k.numClippingPlanes,q.numIntersection=k.numClipIntersection,q.vertexAlphas=k.vertexAlphas,q.vertexTangents=k.vertexTangents,q.toneMapping=k.toneMapping}function DS(M,k,q,z,H){k.isScene!==!0&&(k=Za),Ve.resetTextureUnits();let ue=k.fog,Ce=z.isMeshStandardMaterial||z.isMeshLambertMaterial||z.isMeshPhongMaterial?k.environment:null,ce=$===null?E.outputColorSpace:$.isXRRenderTarget===!0?$.texture.colorSpace:it.workingColorSpace,ye=z.isMeshStandardMaterial||z.isMeshLambertMaterial&&!z.envMap||z.isMeshPhongMaterial&&!z.envMap,Ee=I.get(z.envMap||Ce,ye),ze=z.vertexColors===!0&&!!q.attributes.color&&q.attributes.color.itemSize===4,at=!!q.attributes.tangent&&(!!z.normalMap||z.anisotropy>0),Ae=!!q.morphAttributes.position,$e=!!q.morphAttributes.normal,Ft=!!q.morphAttributes.color,xt=Xn;z.toneMapped&&($===null||$.isXRRenderTarget===!0)&&(xt=E.toneMapping);let mt=q.morphAttributes.position||q.morphAttributes.normal||q.morphAttributes.color,va=mt!==void 0?mt.length:0,Ie=Oe.get(z),Ea=w.state.lights;if(kt===!0&&(an===!0||M!==Q)){let _t=M===Q&&z.id===W;Z.setState(z,M,_t)}let ut=!1,ir=!1;z.version===Ie.__version?Ie.needsLights&&Ie.lightsStateVersion!==Ea.state.version||H.isBatchedMesh&&Ie.batching===!1||!H.isBatchedMesh&&Ie.batching===!0||H.isBatchedMesh&&Ie.batchingColor===!0&&H._colorsTexture===null||H.isBatchedMesh&&Ie.batchingColor===!1&&H._colorsTexture!==null||H.isInstancedMesh&&Ie.instancing===!1||!H.isInstancedMesh&&Ie.instancing===!0||H.isSkinnedMesh&&Ie.skinning===!1||!H.isSkinnedMesh&&Ie.skinning===!0||H.isInstancedMesh&&Ie.instancingColor===!0&&H.instanceColor===null||H.isInstancedMesh&&Ie.instancingColor===!1&&H.instanceColor!==null||H.isInstancedMesh&&Ie.instancingMorph===!0&&H.morphTexture===null||H.isInstancedMesh&&Ie.instancingMorph===!1&&H.morphTexture!==null||Ie.envMap!==Ee||z.fog===!0&&Ie.fog!==ue||Ie.numClippingPlanes!==void 0&&(Ie.numClippingPlanes!==Z.numPlanes||Ie.numIntersection!==Z.numIntersection)||Ie.vertexAlphas!==ze||Ie.vertexTangents!==at||Ie.morphTargets!==Ae||Ie.morphNormals!==$e||Ie.morphColors!==Ft||Ie.morphTargetsCount!==va||Ie.numLightProbeGrids!==hg(w.state.lightProbeGridArray)?ut=!0:(Ie.outputColorSpace!==ce||Ie.toneMapping!==xt)&&(ir=!0):(ut=!0,Ie.__version=z.version);let Sa=Ie.currentProgram;(ut===!0||ir===!0)&&(Sa=ir===!0?RS(z,k,H,ce,xt):io(z,k,H),B&&z.isNodeMaterial&&B.onUpdateProgram(z,Sa,Ie));let ku=!1,Ii=!1,rr=!1,ot=Sa.getUniforms(),ta=Ie.uniforms;if(oe.useProgram(Sa.program)&&(ku=!0,Ii=!0,rr=!0),z.id!==W&&(W=z.id,Ii=!0),ku||Q!==M){oe.buffers.depth.getReversed()&&M.reversedDepth!==!0&&(M._reversedDepth=!0,M.updateProjectionMatrix()),ot.setValue(F,"projectionMatrix",M.projectionMatrix),ot.setValue(F,"viewMatrix",M.matrixWorldInverse);let Zt=ot.map.cameraPosition;Zt!==void 0&&Zt.setValue(F,vn.setFromMatrixPosition(M.matrixWorld)),wt.logarithmicDepthBuffer&&ot.setValue(F,"logDepthBufFC",2/(Math.log(M.far+1)/Math.LN2)),(z.isMeshPhongMaterial||z.isMeshToonMaterial||z.isMeshLambertMaterial||z.isMeshBasicMaterial||z.isMeshStandardMaterial||z.isShaderMaterial)&&ot.setValue(F,"isOrthographic",M.isOrthographicCamera===!0),Q!==M&&(Q=M,Ii=!0,rr=!0)}if(Ie.needsLights&&(Ea.state.sunShadowMap.length>0&&ot.setValue(F,"sunShadowMap",Ea.state.sunShadowMap,Ve),Ea.state.directionalShadowMap.length>0&&ot.setValue(F,"directionalShadowMap",Ea.state.directionalShadowMap,Ve),Ea.state.spotShadowMap.length>0&&ot.setValue(F,"spotShadowMap",Ea.state.spotShadowMap,Ve),Ea.state.pointShadowMap.length>0&&ot.setValue(F,"pointShadowMap",Ea.state.pointShadowMap,Ve)),H.isSkinnedMesh){ot.setOptional(F,H,"bindMatrix"),ot.setOptional(F,H,"bindMatrixInverse");let _t=H.skeleton;_t&&(_t.boneTexture===null&&_t.computeBoneTexture(),ot.setValue(F,"boneTexture",_t.boneTexture,Ve))}H.isBatchedMesh&&(ot.setOptional(F,H,"batchingTexture"),ot.setValue(F,"batchingTexture",H._matricesTexture,Ve),ot.setOptional(F,H,"batchingIdTexture"),ot.setValue(F,"batchingIdTexture",H._indirectTexture,Ve),ot.setOptional(F,H,"batchingColorTexture"),H._colorsTexture!==null&&ot.setValue(F,"batchingColorTexture",H._colorsTexture,Ve));let Mn=q.morphAttributes;if((Mn.position!==void 0||Mn.normal!==void 0||Mn.color!==void 0)&&P.update(H,q,Sa),(Ii||Ie.receiveShadow!==H.receiveShadow)&&(Ie.receiveShadow=H.receiveShadow,ot.setValue(F,"receiveShadow",H.receiveShadow)),(z.isMeshStandardMaterial||z.isMeshLambertMaterial||z.isMeshPhongMaterial)&&z.envMap===null&&k.environment!==null&&(ta.envMapIntensity.value=k.environmentIntensity),ta.dfgLUT!==void 0&&(ta.dfgLUT.value=jI()),Ii){if(ot.setValue(F,"toneMappingExposure",E.toneMappingExposure),Ie.needsLights&&kS(ta,rr),ue&&z.fog===!0&&re.refreshFogUniforms(ta,ue),re.refreshMaterialUniforms(ta,z,_e,ke,w.state.transmissionRenderTarget[M.id]),Ie.needsLights&&Ie.numLightProbeGrids>0){let _t=b,Zt=0;for(let zn of w.state.lightProbeGridArray)zn.texture!==null&&(_t.textures[Zt]=zn.texture,_t.min[Zt]=zn.boundingBox.min,_t.max[Zt]=zn.boundingBox.max,_t.resolution[Zt]=zn.resolution,_t.intensity[Zt]=zn.intensity,Zt++);for(let zn in _t)_t[zn].length=Zt;ta.probesSH.value=_t.textures,ta.probesMin.value=_t.min,ta.probesMax.value=_t.max,ta.probesResolution.value=_t.resolution,ta.probesIntensity.value=_t.intensity}Us.upload(F,pg(Ie),ta,Ve)}if(z.isShaderMaterial&&z.uniformsNeedUpdate===!0&&(Us.upload(F,pg(Ie),ta,Ve),z.uniformsNeedUpdate=!1),z.isSpriteMaterial&&ot.setValue(F,"center",H.center),ot.setValue(F,"modelViewMatrix",H.modelViewMatrix),ot.setValue(F,"normalMatrix",H.normalMatrix),ot.setValue(F,"modelMatrix",H.matrixWorld),z.uniformsGroups!==void 0){let _t=z.uniformsGroups;for(let Zt=0,zn=_t.length;Zt<zn;Zt++){let xg=_t[Zt];me.update(xg,Sa),me.bind(xg,Sa)}}return Sa}function kS(M,k){M.ambientLightColor.needsUpdate=k,M.sunLights.needsUpdate=k,M.sunLightShadows.needsUpdate=k,M.directionalLights.needsUpdate=k,M.directionalLightShadows.needsUpdate=k,M.pointLights.needsUpdate=k,M.pointLightShadows.needsUpdate=k,M.spotLights.needsUpdate=k,M.spotLightShadows.needsUpdate=k,M.rectAreaLights.needsUpdate=k,M.hemisphereLights.needsUpdate=k}function FS(M){return M.isMeshLambertMaterial||M.isMeshToonMaterial||M.isMeshPhongMaterial||M.isMeshStandardMaterial||M.isShadowMaterial||M.isShaderMaterial&&M.lights===!0}this.getActiveCubeFace=function(){return K},this.getActiveMipmapLevel=function(){return V},this.getRenderTarget=function(){return $},this.setRenderTargetTextures=function(M,k,q){let z=Oe.get(M);z.__autoAllocateDepthBuffer=M.resolveDepthBuffer===!1,z.__autoAllocateDepthBuffer===!1&&(z.__useRenderToTexture=!1),Oe.get(M.texture).__webglTexture=k,Oe.get(M.depthTexture).__webglTexture=z.__autoAllocateDepthBuffer?void 0:q,z.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(M,k){let q=Oe.get(M);q.__webglFramebuffer=k,q.__useDefaultFramebuffer=k===void 0},this.setRenderTarget=function(M,k=0,q=0){$=M,K=k,V=q;let z=null,H=!1,ue=!1;if(M){let ce=Oe.get(M);if(ce.__useDefaultFramebuffer!==void 0){oe.bindFramebuffer(F.FRAMEBUFFER,ce.__webglFramebuffer),pe.copy(M.viewport),ve.copy(M.scissor),je=M.scissorTest,oe.viewport(pe),oe.scissor(ve),oe.setScissorTest(je),W=-1;return}else if(ce.__webglFramebuffer===void 0)Ve.setupRenderTarget(M);else if(ce.__hasExternalTextures)Ve.rebindTextures(M,Oe.get(M.texture).__webglTexture,Oe.get(M.depthTexture).__webglTexture);else if(M.depthBuffer){let ze=M.depthTexture;if(ce.__boundDepthTexture!==ze){if(ze!==null&&Oe.has(ze)&&(M.width!==ze.image.width||M.height!==ze.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Ve.setupDepthRenderbuffer(M)}}let ye=M.texture;(ye.isData3DTexture||ye.isDataArrayTexture||ye.isCompressedArrayTexture)&&(ue=!0);let Ee=Oe.get(M).__webglFramebuffer;M.isWebGLCubeRenderTarget?(Array.isArray(Ee[k])?z=Ee[k][q]:z=Ee[k],H=!0):M.samples>0&&Ve.useMultisampledRTT(M)===!1?z=Oe.get(M).__webglMultisampledFramebuffer:Array.isArray(Ee)?z=Ee[q]:z=Ee,pe.copy(M.viewport),ve.copy(M.scissor),je=M.scissorTest}else pe.copy(Be).multiplyScalar(_e).round(),ve.copy(ft).multiplyScalar(_e).round(),je=Mt;if(q!==0&&(z=D),oe.bindFramebuffer(F.FRAMEBUFFER,z)&&oe.drawBuffers(M,z),oe.viewport(pe),oe.scissor(ve),oe.setScissorTest(je),H){let ce=Oe.get(M.texture);F.framebufferTexture2D(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_CUBE_MAP_POSITIVE_X+k,ce.__webglTexture,q)}else if(ue){let ce=k;for(let ye=0;ye<M.textures.length;ye++){let Ee=Oe.get(M.textures[ye]);F.framebufferTextureLayer(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0+ye,Ee.__webglTexture,q,ce)}}else if(M!==null&&q!==0){let ce=Oe.get(M.texture);F.framebufferTexture2D(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,ce.__webglTexture,q)}W=-1};function gg(M){let k=Oe.get(M);return(k.__readFormat!==M.format||k.__readType!==M.type)&&(k.__readFormat=M.format,k.__readType=M.type,k.__formatReadable=wt.textureFormatReadable(M.format),k.__typeReadable=wt.textureTypeReadable(M.type)),k}this.readRenderTargetPixels=function(M,k,q,z,H,ue,Ce,ce=0){if(!(M&&M.isWebGLRenderTarget)){Ue("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let ye=Oe.get(M).__webglFramebuffer;if(M.isWebGLCubeRenderTarget&&Ce!==void 0&&(ye=ye[Ce]),Array.isArray(ye)&&(ye=ye[0]),ye){let Ee=oe.getBoundFramebuffer(F.READ_FRAMEBUFFER);oe.bindFramebuffer(F.READ_FRAMEBUFFER,ye);try{let ze=M.textures[ce],at=ze.format,Ae=ze.type;M.textures.length>1&&F.readBuffer(F.COLOR_ATTACHMENT0+ce);let $e=gg(ze);if($e.__formatReadable===!1){Ue("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if($e.__typeReadable===!1){Ue("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}k>=0&&k<=M.width-z&&q>=0&&q<=M.height-H&&F.readPixels(k,q,z,H,ie.convert(at),ie.convert(Ae),ue)}finally{oe.bindFramebuffer(F.READ_FRAMEBUFFER,Ee)}}},this.readRenderTargetPixelsAsync=async function(M,k,q,z,H,ue,Ce,ce=0){if(!(M&&M.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let ye=Oe.get(M).__webglFramebuffer;if(M.isWebGLCubeRenderTarget&&Ce!==void 0&&(ye=ye[Ce]),Array.isArray(ye)&&(ye=ye[0]),ye)if(k>=0&&k<=M.width-z&&q>=0&&q<=M.height-H){let Ee=oe.getBoundFramebuffer(F.READ_FRAMEBUFFER);oe.bindFramebuffer(F.READ_FRAMEBUFFER,ye);let ze=M.textures[ce],at=ze.format,Ae=ze.type;M.textures.length>1&&F.readBuffer(F.COLOR_ATTACHMENT0+ce);let $e=gg(ze);if($e.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if($e.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Ft=F.createBuffer();F.bindBuffer(F.PIXEL_PACK_BUFFER,Ft),F.bufferData(F.PIXEL_PACK_BUFFER,ue.byteLength,F.STREAM_READ),F.readPixels(k,q,z,H,ie.convert(at),ie.convert(Ae),0),F.bindBuffer(F.PIXEL_PACK_BUFFER,null),oe.bindFramebuffer(F.READ_FRAMEBUFFER,Ee);let xt=F.fenceSync(F.SYNC_GPU_COMMANDS_COMPLETE,0);return F.flush(),await w0(F,xt,4),F.bindBuffer(F.PIXEL_PACK_BUFFER,Ft),F.getBufferSubData(F.PIXEL_PACK_BUFFER,0,ue),F.bindBuffer(F.PIXEL_PACK_BUFFER,null),F.deleteBuffer(Ft),F.deleteSync(xt),ue}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(M,k=null,q=0){let z=Math.pow(2,-q),H=Math.floor(M.image.width*z),ue=Math.floor(M.image.height*z),Ce=k!==null?k.x:0,ce=k!==null?k.y:0;Ve.setTexture2D(M,0),oe.activeTexture(F.TEXTURE0),F.copyTexSubImage2D(F.TEXTURE_2D,q,0,0,Ce,ce,H,ue),oe.unbindTexture()},this.copyTextureToTexture=function(M,k,q=null,z=null,H=0,ue=0){let Ce,ce,ye,Ee,ze,at,Ae,$e,Ft,xt=M.isCompressedTexture?M.mipmaps[ue]:M.image;if(q!==null)Ce=q.max.x-q.min.x,ce=q.max.y-q.min.y,ye=q.isBox3?q.max.z-q.min.z:1,Ee=q.min.x,ze=q.min.y,at=q.isBox3?q.min.z:0;else{let ot=Math.pow(2,-H);Ce=Math.floor(M.width*ot),ce=Math.floor(M.height*ot),M.isDataArrayTexture?ye=xt.depth:M.isData3DTexture?ye=Math.floor(xt.depth*ot):ye=1,Ee=0,ze=0,at=0}z!==null?(Ae=z.x,$e=z.y,Ft=z.z):(Ae=0,$e=0,Ft=0);let mt=ie.convert(k.format),va=ie.convert(k.type),Ie;k.isData3DTexture?(Ve.setTexture3D(k,0),Ie=F.TEXTURE_3D):k.isDataArrayTexture||k.isCompressedArrayTexture?(Ve.setTexture2DArray(k,0),Ie=F.TEXTURE_2D_ARRAY):(Ve.setTexture2D(k,0),Ie=F.TEXTURE_2D),oe.activeTexture(F.TEXTURE0),oe.pixelStorei(F.UNPACK_FLIP_Y_WEBGL,k.flipY),oe.pixelStorei(F.UNPACK_PREMULTIPLY_ALPHA_WEBGL,k.premultiplyAlpha),oe.pixelStorei(F.UNPACK_ALIGNMENT,k.unpackAlignment);let Ea=oe.getParameter(F.UNPACK_ROW_LENGTH),ut=oe.getParameter(F.UNPACK_IMAGE_HEIGHT),ir=oe.getParameter(F.UNPACK_SKIP_PIXELS),Sa=oe.getParameter(F.UNPACK_SKIP_ROWS),ku=oe.getParameter(F.UNPACK_SKIP_IMAGES);oe.pixelStorei(F.UNPACK_ROW_LENGTH,xt.width),oe.pixelStorei(F.UNPACK_IMAGE_HEIGHT,xt.height),oe.pixelStorei(F.UNPACK_SKIP_PIXELS,Ee),oe.pixelStorei(F.UNPACK_SKIP_ROWS,ze),oe.pixelStorei(F.UNPACK_SKIP_IMAGES,at);let Ii=M.isDataArrayTexture||M.isData3DTexture,rr=k.isDataArrayTexture||k.isData3DTexture;if(M.isDepthTexture){let ot=Oe.get(M),ta=Oe.get(k),Mn=Oe.get(ot.__renderTarget),_t=Oe.get(ta.__renderTarget);oe.bindFramebuffer(F.READ_FRAMEBUFFER,Mn.__webglFramebuffer),oe.bindFramebuffer(F.DRAW_FRAMEBUFFER,_t.__webglFramebuffer);for(let Zt=0;Zt<ye;Zt++)Ii&&(F.framebufferTextureLayer(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Oe.get(M).__webglTexture,H,at+Zt),F.framebufferTextureLayer(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Oe.get(k).__webglTexture,ue,Ft+Zt)),F.blitFramebuffer(Ee,ze,Ee+Ce,ze+ce,Ae,$e,Ae+Ce,$e+ce,F.DEPTH_BUFFER_BIT,F.NEAREST);oe.bindFramebuffer(F.READ_FRAMEBUFFER,null),oe.bindFramebuffer(F.DRAW_FRAMEBUFFER,null)}else if(H!==0||M.isRenderTargetTexture||Oe.has(M)){let ot=Oe.get(M),ta=Oe.get(k);oe.bindFramebuffer(F.READ_FRAMEBUFFER,O),oe.bindFramebuffer(F.DRAW_FRAMEBUFFER,G);for(let Mn=0;Mn<ye;Mn++)Ii?F.framebufferTextureLayer(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,ot.__webglTexture,H,at+Mn):F.framebufferTexture2D(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,ot.__webglTexture,H),rr?F.framebufferTextureLayer(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,ta.__webglTexture,ue,Ft+Mn):F.framebufferTexture2D(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,ta.__webglTexture,ue),H!==0?F.blitFramebuffer(Ee,ze,Ee+Ce,ze+ce,Ae,$e,Ae+Ce,$e+ce,F.COLOR_BUFFER_BIT,F.NEAREST):rr?F.copyTexSubImage3D(Ie,ue,Ae,$e,Ft+Mn,Ee,ze,Ce,ce):F.copyTexSubImage2D(Ie,ue,Ae,$e,Ee,ze,Ce,ce);oe.bindFramebuffer(F.READ_FRAMEBUFFER,null),oe.bindFramebuffer(F.DRAW_FRAMEBUFFER,null)}else rr?M.isDataTexture||M.isData3DTexture?F.texSubImage3D(Ie,ue,Ae,$e,Ft,Ce,ce,ye,mt,va,xt.data):k.isCompressedArrayTexture?F.compressedTexSubImage3D(Ie,ue,Ae,$e,Ft,xt.width,xt.height,ye,mt,xt.data):F.texSubImage3D(Ie,ue,Ae,$e,Ft,Ce,ce,ye,mt,va,xt):M.isDataTexture?F.texSubImage2D(F.TEXTURE_2D,ue,Ae,$e,Ce,ce,mt,va,xt.data):M.isCompressedTexture?F.compressedTexSubImage2D(F.TEXTURE_2D,ue,Ae,$e,xt.width,xt.height,mt,xt.data):F.texSubImage2D(F.TEXTURE_2D,ue,Ae,$e,Ce,ce,mt,va,xt);oe.pixelStorei(F.UNPACK_ROW_LENGTH,Ea),oe.pixelStorei(F.UNPACK_IMAGE_HEIGHT,ut),oe.pixelStorei(F.UNPACK_SKIP_PIXELS,ir),oe.pixelStorei(F.UNPACK_SKIP_ROWS,Sa),oe.pixelStorei(F.UNPACK_SKIP_IMAGES,ku),ue===0&&k.generateMipmaps===!0&&k.mipmapsAutoUpdate===!0&&F.generateMipmap(Ie),oe.unbindTexture()},this.initRenderTarget=function(M){Oe.get(M).__webglFramebuffer===void 0&&Ve.setupRenderTarget(M)},this.initTexture=function(M){M.isCubeTexture?Ve.setTextureCube(M,0):M.isData3DTexture?Ve.setTexture3D(M,0):M.isDataArrayTexture||M.isCompressedArrayTexture?Ve.setTexture2DArray(M,0):Ve.setTexture2D(M,0),oe.unbindTexture()},this.resetState=function(){K=0,V=0,$=null,oe.reset(),fe.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return un}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=it._getDrawingBufferColorSpace(e),t.unpackColorSpace=it._getUnpackColorSpace()}};var lf=a=>Uint8Array.fromBase64(a),Qa=a=>new Float32Array(lf(a).buffer),uf=a=>new Uint32Array(lf(a).buffer);var Pt=0,xl=4,Ns=6,_l={right:8,left:12},Xi={right:15,left:19},cf=class a{joints;positions;rotations;constructor(e,t,n){this.joints=e,this.positions=t,this.rotations=n}clone(){return new a(this.joints,this.positions.map(e=>e.clone()),this.rotations.map(e=>e.clone()))}parentRotation(e){return this.rotations[this.joints[e].parent]?.clone()??new Xe}local(e){return this.parentRotation(e).invert().multiply(this.rotations[e])}turn(e,t){let n=t.clone().multiply(this.rotations[e].clone().invert()),i=this.positions[e].clone(),r=new Set([e]);this.joints.forEach(({parent:s},o)=>{o!==e&&!r.has(s)||(r.add(o),this.positions[o].sub(i).applyQuaternion(n).add(i),this.rotations[o].premultiply(n).normalize())})}bone(e){return this.positions[e+1].clone().sub(this.positions[e])}matrix(e){return new Re().makeRotationFromQuaternion(this.rotations[e]).setPosition(this.positions[e])}};function zt(a){return new A().setComponent(a,1)}var l_=7,zs=class{info;timeline;camera;frames;#e;#t;#n;#a;constructor(e,t,n,i){this.info=e,this.timeline=t;let r=new Re().fromArray(e.T_segment_camera).transpose();this.camera={segment:e.camera_segment,T_segment_camera:r},this.#e=n,this.#t=i,this.#n=Qa(e.poses),this.#a=Qa(e.unkeyed_pelvis),this.frames=this.#a.length/l_}get seconds(){return(this.frames-1)/this.#t}poseAt(e){let t=this.#e.map((n,i)=>this.#i(this.#n,i,e));return new cf(this.#e,t.map(n=>n.position),t.map(n=>n.rotation))}unkeyedPelvisAt(e){return this.#i(this.#a,0,e)}eyeAt(e){let{position:t,rotation:n}=this.#i(this.#n,this.camera.segment,e);return new A().setFromMatrixPosition(this.camera.T_segment_camera).applyQuaternion(n).add(t)}#i(e,t,n){let i=Math.max(0,Math.min(n*this.#t,this.frames-1)),r=e.length/this.frames,[s,o]=[Math.floor(i),Math.ceil(i)].map(l=>l*r+t*l_);return{position:new A().fromArray(e,s).lerp(new A().fromArray(e,o),i%1),rotation:new Xe().fromArray(e,s+3).slerp(new Xe().fromArray(e,o+3),i%1)}}};var y_=Symbol.for("immer-nothing"),u_=Symbol.for("immer-draftable"),oa=Symbol.for("immer-state");function en(a,...e){throw new Error(`[Immer] minified error nr: ${a}. Full error at: https://bit.ly/3cXEKWf`)}var Rt=Object,Yi=Rt.getPrototypeOf,hf="constructor",Mi="prototype",df="configurable",vl="enumerable",yl="writable",Ws="value",Kn=a=>!!a&&!!a[oa];function Dn(a){return!a||typeof a!="object"&&typeof a!="function"?!1:Cl(a)||v_(a)||!!a[u_]||!!a[hf]?.[u_]||Il(a)||Al(a)}var $I=Rt[Mi][hf].toString(),c_=new WeakMap;function v_(a){if(!a||!wm(a))return!1;let e=Yi(a);if(e===null||e===Rt[Mi])return!0;let t=Rt.hasOwnProperty.call(e,hf)&&e[hf];if(t===Object)return!0;if(!Vs(t))return!1;let n=c_.get(t);return n===void 0&&(n=Function.toString.call(t),c_.set(t,n)),n===$I}function Lm(a,e,t=!0){let n=Ir(a);if(n===0){let i=t?Reflect.ownKeys(a):Rt.keys(a);for(let r=0;r<i.length;r++){let s=i[r];e(s,a[s],a)}}else if(n===1)for(let i=0;i<a.length;i++)e(i,a[i],a);else a.forEach((i,r)=>e(r,i,a))}function Ir(a){let e=a[oa];return e?e.type_:Cl(a)?1:Il(a)?2:Al(a)?3:0}var d_=(a,e,t=Ir(a))=>t===2?a.has(e):Rt[Mi].hasOwnProperty.call(a,e),_f=(a,e,t=Ir(a))=>t===2?a.get(e):a[e],pf=(a,e,t,n=Ir(a))=>{n===2?a.set(e,t):n===3?a.add(t):a[e]=t};function QI(a,e){return a===e?a!==0||1/a===1/e:a!==a&&e!==e}var Cl=Array.isArray,Il=a=>a instanceof Map,Al=a=>a instanceof Set,wm=a=>typeof a=="object",Vs=a=>typeof a=="function",pm=a=>typeof a=="boolean";function Cm(a){let e=+a;return e>>>0===e&&""+e==""+a}var pn=a=>a.copy_||a.base_;var Sl=a=>a.modified_?a.copy_:a.base_,eA=Array[Mi][Symbol.iterator],S_=a=>typeof a=="string"&&a.charCodeAt(0)-48<10&&Cm(a);function ff(a,e,t){if(Il(a))return new Map(a);if(Al(a))return new Set(a);if(Cl(a))return Rt.isFrozen(a)&&Rt.getPrototypeOf(a)===Array[Mi]&&a[Symbol.iterator]===eA&&(e!==!0||!a.includes(void 0))?[...a]:Array[Mi].slice.call(a);let n=v_(a);if(e===!0||e==="class_only"&&!n){let i=Yi(a),r=i===Rt[Mi]||i===null,s=Reflect.ownKeys(a),o=i===Rt[Mi]?{}:Rt.create(i);for(let l=0;l<s.length;l++){let u=s[l];if(u===oa)continue;let c=Rt.getOwnPropertyDescriptor(a,u);c.get||c.set?Rt.defineProperty(o,u,{[df]:!0,[yl]:!0,[vl]:c[vl],[Ws]:a[u]}):r&&c[vl]&&(c[df]||c[yl]===!1)&&u!=="__proto__"?o[u]=c[Ws]:(c[yl]===!1&&(c[yl]=!0,c[df]=!0),Rt.defineProperty(o,u,c))}return o}else{let i=Yi(a);if(i!==null&&n)return t&&!Rt[Mi].hasOwnProperty.call(a,"__proto__")?Rt.assign({},a):{...a};let r=Rt.create(i);return Rt.assign(r,a)}}function Cr(a,e=!1){if(!f_(a)||!e)return a;let t=[a];function n(i){f_(i)&&t.push(i)}for(;t.length;){let i=t.pop(),r=Ir(i);if(r<2){let s=r===0?Rt.keys(i):void 0,o=s?s.length:i.length;for(let l=0;l<o;l++)n(i[s?s[l]:l])}else i.forEach(n)}return a}function f_(a){return qs(a)||Kn(a)||!Dn(a)?!1:(Ir(a)>1&&(Rt.defineProperties(a,{set:Hs,add:Hs,clear:Hs,delete:Hs}),Il(a)&&Rt.defineProperties(a,{getOrInsert:Hs,getOrInsertComputed:Hs})),Rt.freeze(a),!0)}function tA(){en(2)}var Hs={[Ws]:tA};function qs(a){return a===null||!wm(a)?!0:Rt.isFrozen(a)}var xm="MapSet",mf="Patches",aA="ArrayMethods",M_={};function bl(a){let e=M_[a];return e||en(0,a),e}function _m(a){return M_[a]}var Ll,b_=()=>Ll,nA=(a,e)=>({drafts_:[],parent_:a,immer_:e,unfinalizedDrafts_:0,handledSet_:void 0,processedForPatches_:void 0,mapSetPlugin_:_m(xm),arrayMethodsPlugin_:_m(aA)});function h_(a,e){e&&(a.patchPlugin_=bl(mf),a.patches_=[],a.inversePatches_=[],a.patchListener_=e)}function ym(a){vm(a),a.drafts_.forEach(iA),a.drafts_=null}function vm(a){a===Ll&&(Ll=a.parent_)}var p_=a=>Ll=nA(Ll,a);function iA(a){a.type_===0||a.type_===1?a.revoke_():a.revoked_=!0}function m_(a,e){e.unfinalizedDrafts_=e.drafts_.length;let t=e.drafts_[0].draft_;if(a!==void 0&&a!==t){t[oa].modified_&&(ym(e),en(4)),Dn(a)&&(a=g_(e,a));let{patchPlugin_:i}=e;i&&i.generateReplacementPatches_(t[oa].base_,a,e)}else a=g_(e,t);return L_(e)&&(rA(e),Cr(a,!0)),ym(e),e.patches_&&e.patchListener_(e.patches_,e.inversePatches_),a!==y_?a:void 0}function g_(a,e){if(qs(e))return e;let t=e[oa];return t?Ml(t,a)?t.modified_?(t.finalized_||(lA(a,t.callbacks_),A_(t,a)),t.copy_):t.base_:e:Sm(e,a)}var L_=a=>!a.parent_&&a.immer_.autoFreeze_;function rA(a){let e=a.drafts_;for(let t=e.length-1;t>=0;t--){let n=e[t],{copy_:i}=n;if(!n.modified_||!i||qs(i))continue;if(!qs(n.base_)||n.type_===3){Cr(i,!0);continue}let{assigned_:r}=n;if(n.type_===1&&n.allIndicesReassigned_){if(sA(r)){Cr(i,!0);continue}}else r&&r.forEach((s,o)=>{s&&w_(n,i,o)&&Cr(_f(i,o,n.type_),!0)});Cr(i)}}function sA(a){for(let[e,t]of a)if(t&&e!=="length")return!0;return!1}function w_(a,e,t){switch(a.type_){case 2:return!0;case 1:return Cm(t);default:return typeof t=="string"&&Object.prototype.propertyIsEnumerable.call(e,t)}}function C_(a){a.finalized_=!0,a.scope_.unfinalizedDrafts_--}function mm(a,e){!a.finalized_&&!(a.modified_&&e.patches_)&&C_(a)}var Ml=(a,e)=>a.scope_===e,oA=[];function I_(a,e,t,n){let i=pn(a),r=a.type_;if(n!==void 0&&_f(i,n,r)===e){pf(i,n,t,r);return}if(r===1&&!a.draftLocations_&&a.scope_.drafts_.length<=16&&(a.draftLocations_={values_:i,remaining_:4}),!a.draftLocations_&&r===0&&!a.scope_.immer_.useStrictShallowCopy_&&!Object.getOwnPropertySymbols(i).length&&(a.draftLocations_={values_:Object.values(i),remaining_:16}),a.draftLocations_&&!(a.draftLocations_ instanceof Map)){let o=a.draftLocations_;if(o.absent_===e)return;if(o.remaining_>0){if(o.remaining_--,r===1){let l=0;for(;(l=Array.prototype.indexOf.call(i,e,l))!==-1;)i[l++]=t;return}if(!o.values_.includes(e)){o.absent_=e;return}}else if(r===0&&!o.values_.some(Kn)){a.draftLocations_=new Map;return}a.draftLocations_=void 0}if(!a.draftLocations_){let o=a.draftLocations_=new Map;Lm(i,(l,u)=>{if(Kn(u)){let c=o.get(u)||[];c.push(l),o.set(u,c)}})}let s=a.draftLocations_.get(e)??oA;for(let o of s)pf(i,o,t,r)}function lA(a,e){let t=a.drafts_,n=a.mapSetPlugin_;for(let r=t.length-1;r>=0;r--){let s=t[r];n?.fixSetContents(s);let o=s.parent_;o?.copy_&&s.key_!==void 0&&I_(o,s.draft_,Sl(s),s.key_)}for(;e.length>0;)e.pop()(a);let{patchPlugin_:i}=a;for(let r=t.length-1;r>=0;r--){let s=t[r];s.parent_&&s.key_!==void 0?A_(s,a):s.modified_&&i&&i.generatePatches_(s,[],a)}}function A_(a,e){if(a.modified_&&!a.finalized_&&(a.type_===3||a.type_===1&&a.allIndicesReassigned_||(a.assigned_?.size??0)>0)){let{patchPlugin_:n}=e;if(n){let i=n.getPath(a);i&&n.generatePatches_(a,i,e)}C_(a)}}function uA(a,e,t){let{scope_:n}=a;if(Kn(t)){let i=t[oa];Ml(i,n)&&i.callbacks_.push(function(){Gs(a,e);let s=Sl(i);I_(a,t,s,e)})}else Dn(t)&&a.callbacks_.push(function(){let r=pn(a);if(a.type_===3)r.has(t)&&Sm(t,n);else{if(n.drafts_.length<2||!a.copy_)return;let{assigned_:s,allIndicesReassigned_:o}=a;(_f(r,e,a.type_)===t?s.get(e)===!0:o&&r.includes(t))&&Sm(t,n,w_(a,a.copy_,e))}})}function Sm(a,e,t=!0){if(!e.immer_.autoFreeze_&&e.unfinalizedDrafts_<1)return a;if(!Kn(a)&&Dn(a)){let n=e.immer_.shouldUseStrictIteration(),i=t&&!n&&L_(e);cA(a,e,i?void 0:e.handledSet_??(e.handledSet_=new Set),n,i)}return a}function cA(a,e,t,n,i){let r=[a];for(;r.length;){let s=r.pop();if(qs(s)||t?.has(s))continue;if(!n){if(Cl(s)){let u=s.length,c=!1;for(let h=0;h<u;h++){let d=s[h];if(d===null||typeof d!="object")continue;c=!0;let f=d[oa];if(f){if(Ml(f,e)){let x=Sl(f);s[h]=x,mm(f,e),i&&!f.modified_&&r.push(x)}}else r.push(d)}t&&(c||u>8)&&t.add(s),i&&Object.freeze(s);continue}if(Yi(s)===Object.prototype){let u=!1,c=0;for(let h in s){c++;let d=s[h];if(d===null||typeof d!="object")continue;u=!0;let f=d[oa];if(f){if(Ml(f,e)){let x=Sl(f);s[h]=x,mm(f,e),i&&!f.modified_&&r.push(x)}}else r.push(d)}t&&(u||c>8)&&t.add(s),i&&Object.freeze(s);continue}if(!Dn(s))continue}let o=Ir(s);t?.add(s);let l=o===3?new Set(s):s;o===3&&s.clear(),Lm(l,(u,c)=>{if(c===null||typeof c!="object"&&typeof c!="function")o===3&&s.add(c);else if(Kn(c)){let h=c[oa];if(Ml(h,e)){let d=Sl(h);pf(s,u,d,o),mm(h,e),i&&!h.modified_&&r.push(d)}else o===3&&s.add(c)}else Dn(c)&&r.push(c),o===3&&s.add(c)},n),i&&Cr(s)}}function dA(a,e){let t=Cl(a),n={type_:t?1:0,scope_:e?e.scope_:b_(),modified_:!1,finalized_:!1,assigned_:void 0,parent_:e,base_:a,draft_:null,copy_:null,revoke_:null,isManual_:!1,callbacks_:void 0,childKey_:void 0,childDraft_:void 0,baseIsDraft_:!!a[oa]},i=n,r=wl;t&&(i=[n],r=gf);let{revoke:s,proxy:o}=Proxy.revocable(i,r);return n.draft_=o,n.revoke_=s,[o,n]}var x_=Object.prototype.hasOwnProperty,wl={get(a,e){if(e===oa)return a;let t=pn(a);if(!x_.call(t,e)){if(a.type_===1&&typeof e=="string"){let i=a.scope_.arrayMethodsPlugin_;if(i?.isArrayOperationMethod(e))return i.createMethodInterceptor(a,e)}return hA(a,t,e)}let n=t[e];if(a.finalized_||n===null||typeof n!="object"&&typeof n!="function")return n;if(n===(a.baseIsDraft_?gm(a.base_,e):a.base_[e])||fA(a,e,n)){if(!Dn(n)||a.type_===1&&a.operationMethod&&typeof e=="string"&&Cm(e))return n;let i=a.type_===1?+e:e;if(!a.copy_){if(a.childDraft_===void 0)return a.childKey_=i,a.childDraft_=xf(a.scope_,n,a,i);if(a.childKey_===i)return a.childDraft_}Gs(a,e);let r=xf(a.scope_,n,a,i);return a.copy_[i]=r}return n},has(a,e){return e in pn(a)},ownKeys(a){return Reflect.ownKeys(pn(a))},set(a,e,t){let n=pn(a),i=x_.call(n,e)?void 0:T_(n,e);if(i?.set)return i.set.call(a.draft_,t),!0;if(!a.modified_){let r=Mm(a,e)??gm(pn(a),e),s=r?.[oa];if(s&&s.base_===t)return Gs(a,e),a.copy_[e]=t,a.assigned_.delete(e),!0;if(QI(t,r)&&(t!==void 0||d_(a.base_,e,a.type_)))return!0;Gs(a,e),__(a)}return a.copy_[e]===t&&(t!==void 0||d_(a.copy_,e,a.type_))||Number.isNaN(t)&&Number.isNaN(a.copy_[e])||(a.copy_[e]=t,a.assigned_.set(e,!0),uA(a,e,t)),!0},deleteProperty(a,e){return Gs(a,e),gm(a.base_,e)!==void 0||e in a.base_?(a.assigned_.set(e,!1),__(a)):a.assigned_.delete(e),a.copy_&&delete a.copy_[e],!0},getOwnPropertyDescriptor(a,e){let t=pn(a),n=Reflect.getOwnPropertyDescriptor(t,e);return n&&{[yl]:!0,[df]:a.type_!==1||e!=="length",[vl]:n[vl],[Ws]:Mm(a,e)??t[e]}},defineProperty(){en(11)},getPrototypeOf(a){return Yi(a.base_)},setPrototypeOf(){en(12)}},gf={get(a,e,t){return wl.get(a[0],e,t)},has(a,e){return e in pn(a[0])},ownKeys(a){return Reflect.ownKeys(pn(a[0]))},getOwnPropertyDescriptor(a,e){return wl.getOwnPropertyDescriptor(a[0],e)},defineProperty(){en(11)},getPrototypeOf(a){return Yi(a[0].base_)},setPrototypeOf(){en(12)}};gf.deleteProperty=function(a,e){return gf.set.call(this,a,e,void 0)};gf.set=function(a,e,t){let n=a[0];if(e!=="length"||!_m(mf))return wl.set.call(this,n,e,t,n);let i=pn(n).length,r=wl.set.call(this,n,e,t,n),s=Math.min(i,n.base_.length);for(let o=+t;o<s;o++)n.assigned_.set(""+o,!0);return r};function Mm(a,e){if(a.copy_||a.childDraft_===void 0)return;let t=a.type_===1?+e:e;return a.childKey_===t?a.childDraft_:void 0}function gm(a,e){let t=a[oa];return t?Mm(t,e)??pn(t)[e]:a[e]}function fA(a,e,t){if(a.type_!==1||!a.allIndicesReassigned_||!Dn(t)||t[oa])return!1;let n=a;return(n.baseRefs_??(n.baseRefs_=new Set(n.base_))).has(t)}function hA(a,e,t){let n=T_(e,t);return n?Ws in n?n[Ws]:n.get?.call(a.draft_):void 0}function T_(a,e){if(!(e in a))return;let t=Yi(a);for(;t;){let n=Object.getOwnPropertyDescriptor(t,e);if(n)return n;t=Yi(t)}}function __(a){let e=a;for(;e&&!e.modified_;){e.modified_=!0;let t=e.parent_;t&&!t.copy_&&t.type_<2&&Gs(t,e.key_),e=t}}function Gs(a,e){if(!a.copy_){a.assigned_=new Map,a.copy_=ff(a.base_,a.scope_.immer_.useStrictShallowCopy_,a.type_===0&&S_(e));let t=a.childDraft_;if(t!==void 0){let n=a;a.copy_[n.childKey_]=t,n.childKey_=n.childDraft_=void 0}}}var pA=class{constructor(a){this.autoFreeze_=!0,this.useStrictShallowCopy_=!1,this.useStrictIteration_=!1,this.produce=(t,n,i)=>{if(Vs(t)&&!Vs(n)){let s=n;n=t;let o=this;return function(u=s,...c){return o.produce(u,h=>n.call(this,h,...c))}}Vs(n)||en(6),i!==void 0&&!Vs(i)&&en(7);let r;if(Dn(t)){let s=p_(this),o=xf(s,t,void 0),l=!0;try{r=n(o),l=!1}finally{l?ym(s):vm(s)}return h_(s,i),m_(r,s)}else if(!t||!wm(t)){if(r=n(t),r===void 0&&(r=t),r===y_&&(r=void 0),this.autoFreeze_&&Cr(r,!0),i){let s=[],o=[];bl(mf).generateReplacementPatches_(t,r,{patches_:s,inversePatches_:o}),i(s,o)}return r}else en(1,t)},this.produceWithPatches=(t,n)=>{if(Vs(t)){let o=n,l=this;return function(c=o,...h){return l.produceWithPatches(c,d=>t.call(this,d,...h))}}let i,r;return[this.produce(t,n,(o,l)=>{i=o,r=l}),i,r]},pm(a?.autoFreeze)&&this.setAutoFreeze(a.autoFreeze);let e=a?.useStrictShallowCopy;(pm(e)||e==="class_only")&&this.setUseStrictShallowCopy(e),pm(a?.useStrictIteration)&&this.setUseStrictIteration(a.useStrictIteration)}createDraft(a){Dn(a)||en(8),Kn(a)&&(a=mA(a));let e=p_(this),t=xf(e,a,void 0);return t[oa].isManual_=!0,vm(e),t}finishDraft(a,e){let t=a&&a[oa];(!t||!t.isManual_)&&en(9);let{scope_:n}=t;return h_(n,e),m_(void 0,n)}setAutoFreeze(a){this.autoFreeze_=a}setUseStrictShallowCopy(a){this.useStrictShallowCopy_=a}setUseStrictIteration(a){this.useStrictIteration_=a}shouldUseStrictIteration(){return this.useStrictIteration_}applyPatches(a,e){let t;for(t=e.length-1;t>=0;t--){let i=e[t];if(i.path.length===0&&i.op==="replace"){a=i.value;break}}t>-1&&(e=e.slice(t+1));let n=bl(mf).applyPatches_;return Kn(a)?n(a,e):this.produce(a,i=>n(i,e))}};function xf(a,e,t,n){let[i,r]=Il(e)?bl(xm).proxyMap_(e,t):Al(e)?bl(xm).proxySet_(e,t):dA(e,t);return(t?.scope_??b_()).drafts_.push(r),r.callbacks_=t?.callbacks_??[],r.key_=n,i}function mA(a){return Kn(a)||en(10,a),bm(a)}function bm(a){if(!Dn(a)||qs(a))return a;let e=a[oa],t=e&&Kn(e.base_),n,i=!0,r;if(e){if(!e.modified_)return t?bm(e.base_):e.base_;i=e.scope_.immer_.shouldUseStrictIteration();let{copy_:c}=e;e.type_===0?(r=i?Reflect.ownKeys(c):Object.keys(c),n=ff(c,e.scope_.immer_.useStrictShallowCopy_,S_(r[0]))):n=ff(e.type_===3?a:c,e.scope_.immer_.useStrictShallowCopy_)}else n=ff(a,!0);let s=n,o=Al(n);o&&(n=new Set);let l=e&&!o&&!t?e.base_:void 0,u=(c,h)=>{if(l!==void 0&&h===_f(l,c,e.type_))return;let d=bm(h);(o||d!==h)&&pf(n,c,d)};if(r)for(let c=0;c<r.length;c++)u(r[c],s[r[c]]);else Lm(s,u,i);return n}var gA=globalThis.Iterator,t2=typeof gA?.from=="function";var xA=new pA,E_=xA.produce;var _A=500,ht=Fe(void 0),Qt=rt(()=>ht.value.context),st=rt(()=>ht.value.timeline),Tr=rt(()=>ht.value.settings),Tl=rt(()=>ht.value.takes),Ar=Fe([]),Xs=Fe([]),Im=!1;for(let a of["pointerdown","keydown"])addEventListener(a,()=>Im=!1,{capture:!0});function Qe(a){El(yf(ht.value,a))}function Er(a){let e=ht.value;Im?ht.value=yf(e,a):Qe(a),Im||=ht.value!==e}function P_(a){ha(()=>{for(let e of[Ar,Xs])e.value=e.value.map(t=>yf(t,a));ht.value=yf(ht.value,a)})}function El(a){a!==ht.value&&ha(()=>{Ar.value=[...Ar.value.slice(-_A),ht.value],Xs.value=[],ht.value=a})}var vf=()=>R_(Ar,Xs),Sf=()=>R_(Xs,Ar);function R_(a,e){let t=a.value.at(-1);t&&ha(()=>{a.value=a.value.slice(0,-1),e.value=[...e.value,ht.value],ht.value=t})}function yf(a,e){return E_(a,t=>{e(t)})}function Wa(a,e){return a===e||JSON.stringify(a)===JSON.stringify(e)}var yA=2e3;function Pr(a,e){let t=Fe(!1),n,i;async function r(){for(t.value=!0;!Wa(n,i);){let s=n;i=s,await Jt(()=>e(s).catch(o=>{throw o instanceof Ei&&(i=void 0),o})),i===void 0&&await vA()}t.value=!1}return ia(()=>{n=a(),queueMicrotask(()=>t.peek()||r())}),t}async function vA(){let a=on.value;await new Promise(e=>setTimeout(e,yA)),on.value===a&&(on.value=null)}var Ia=Fe(null),Mf,Ys=Fe(null),kn=Fe(null);function D_(){Mf=Pr(()=>({...Qt.value,recorded:null}),async a=>{try{Ia.value={...await pt("scene",a),choice:a}}catch(e){throw Ia.value=null,e}}),Pr(()=>({...Rr(Qt.value.source),at:Ys.value??Qt.value.at}),async a=>{kn.value=await pt("frame",a)})}function Rr(a){return{source:a,at:null,lens:"auto",eye_height:null,pitch:null,roll:null,recorded:null}}var lt=Fe(null),Am,Zi=Fe(null),qt=rt(()=>Tr.value.seconds??lt.value?.info.seconds??Se.chunk_seconds);function k_(){Am=Pr(()=>({context:Ia.value?.choice??null,timeline:st.value,seconds:Tr.value.seconds}),async a=>{let e=new zs(await pt("bake",a),a.timeline,Se.joints,Se.fps);ha(()=>{lt.value=e,!Zi.value?.isHeld&&Wa(a.timeline,st.value)&&(Zi.value=null)})})}var Je=Fe(0),Aa=Fe(!1),Zs=Fe(!0),la=rt(()=>Zi.value?.time===Je.value?Zi.value.pose:lt.value?.poseAt(Je.value)??null);function Pl(a){return Math.round(a*Se.fps)/Se.fps}function Dt(a){Aa.value=!1,Je.value=Math.max(0,Math.min(Pl(a),lt.value?.seconds??0))}function Ks(){if(Aa.value)return Dt(Je.value);Je.value>=qt.value&&(Je.value=0),Aa.value=!0}function ua(a){Je.value=a,Aa.value=!matchMedia("(prefers-reduced-motion)").matches}ia(()=>{if(!Aa.value)return;let a=performance.now(),e=requestAnimationFrame(function t(n){e=requestAnimationFrame(t);let i=Je.value+Math.max(n-a,0)/1e3;a=n,i<=qt.value?Je.value=i:Zs.value?Je.value=0:Dt(qt.value)});return()=>cancelAnimationFrame(e)});var Ki=Fe("Studio"),kr=Fe(!1),Xt=Fe("pose"),Js=Fe(!0),bf=Fe(!0),Jn=Fe({name:"Corner"}),Dr=Fe(null);function It(a){Dr.value=a}var qa=rt(()=>Dr.value&&"segment"in Dr.value?Dr.value:null),At=rt(()=>{let a=Dr.value&&"track"in Dr.value?Dr.value:null,e=a&&st.value[a.track][a.index];return a&&e?{...a,clip:e}:null});var Fr=.125,Ji=rt(()=>{let a=0;return{clips:st.value.clips.map(t=>{let n=F_(t,a);return a+=n.seconds,n}),upper:st.value.upper.map(t=>F_(t,t.at))}});function F_(a,e){let{timeline:t,info:n}=lt.value??{},i=[...t?.clips??[],...t?.upper??[]].findIndex(({source:o})=>o===a.source||Wa(o,a.source)),r=n?.source_seconds[i]??null,s=a.end??r??a.start+Se.chunk_seconds;return{at:e,seconds:Math.max(s-a.start,0)/a.speed,sourceSeconds:r}}function Fn(a,e={}){return{source:a,start:0,end:null,speed:1,mirror:!1,blend:.5,...e}}var U_=rt(()=>{let{clips:a}=st.value;return a.length<=1&&a.every(e=>e.source.kind==="preset"&&Wa(e,Fn(e.source)))}),Ur=rt(()=>U_.value?0:B_());function B_(){return Ji.value.clips.reduce((a,e)=>a+e.seconds,0)}function js(a){ha(()=>{let e=U_.value;Qe(t=>{t.timeline.clips=e?[a]:[...t.timeline.clips,a],t.settings.seconds=null}),It({track:"clips",index:st.value.clips.length-1})})}function O_(a){let[e,t]=[{kind:"preset",name:a},At.value];t?jn(t,{source:e,start:0,end:null}):Qe(n=>n.timeline.clips=[Fn(e)]),ua(t?Ji.value[t.track][t.index].at:0)}function N_(a){let[e,t]=[st.value.clips.at(-1),B_()],n=e?.source.kind==="preset"&&e.end===null?Math.max(qt.value-t,0):0;Qe(({timeline:{clips:i},settings:r})=>{e&&n&&(i[i.length-1].end=e.start+Se.chunk_seconds+n*e.speed),i.push(Fn({kind:"preset",name:a})),r.seconds=null}),ua(t+n)}function jn({track:a,index:e},t){Er(n=>Object.assign(n.timeline[a][e],t))}function z_(a,e){Er(({timeline:{clips:t}})=>t.splice(e,0,...t.splice(a,1))),It({track:"clips",index:e})}function Lf({track:a,index:e}){Qe(t=>t.timeline[a].splice(e,1)),It(null)}function H_({track:a,index:e}){let{at:t,seconds:n}=Ji.value[a][e],i=st.value[a][e];Qe(r=>r.timeline[a].splice(e+1,0,a==="upper"?{...i,at:t+n}:i)),It({track:a,index:e+1})}function V_(a,e){let[t,{at:n,seconds:i}]=[st.value[a.track][a.index],Ji.value[a.track][a.index]],r=Pl(Je.value)-n;if(r<=0||r>=i)return;let[s,o]=[r,i].map(l=>t.start+l*t.speed);jn(a,e==="start"?{start:s,end:o}:{end:s}),e==="start"&&a.track==="clips"&&(Je.value=n)}function G_({track:a,index:e}){let{at:t,...n}={at:0,...st.value[a][e]},i=a==="clips"?"upper":"clips";Qe(r=>{r.timeline[a].splice(e,1),i==="upper"?r.timeline.upper.push({...n,at:0}):r.timeline.clips.push(n)}),It({track:i,index:st.value[i].length-1})}function W_(){Qe(a=>Object.assign(a.timeline,{clips:[],upper:[],keys:[]})),It(null)}var SA=/\.(mp4|m4v|mov|mkv|webm|avi|mts|m2ts|3gp|mpe?g|wmv|heic|heif|avif|tiff?)$/i;function q_(a){return/\.egoproj$/i.test(a.name)?Em(a):/^(video|image)\//.test(a.type)||SA.test(a.name)?Rl(a):wf(a)}var Rl=a=>Cf(a,async()=>{let e=Rr(Bh(a));await pt("frame",e),Qe(t=>t.context=e)}),wf=a=>Cf(a,async()=>{let e=Z_(a),{seconds:t}=await pt("import",e),n=Ur.value,i=Math.floor(Se.max_seconds-n);js(Fn(e,{end:t>i?Math.max(i,1):null})),t>i&&po(`A timeline holds ${Se.max_seconds} s. Set the clip's start and end to choose another part.`),ua(n)});async function X_(a){await Jt(async()=>wf(new File([await(await fetch(`samples/${a}`)).blob()],a)))}var Y_=a=>Cf(a,async()=>{let e=Z_(a);await pt("import",e),Qe(t=>t.context.recorded={recording:e,offset:0}),await Tm()});async function Tm(){let{recorded:a}=Qt.value;if(!a)return;let{recording:e}=a,{offset:t,agreement:n}=await pt("align",{context:Qt.value,recording:e,mount:st.value.mount});Qe(r=>r.context.recorded&&(r.context.recorded.offset=Math.round(t*100)/100));let i=n>.6?"Aligned":"A weak match, so check it by eye";po(`${i}: the picture's motion and the head's turns correlate at ${n.toFixed(2)}.`)}var Em=a=>Cf(a,async()=>{El(await Pm(a)),It(null),ua(0)});async function Pm(a){let e=await pt("open",Oh(a));return await Qu(e),e}function Cf(a,e){return Jt(e,`Reading ${a.name}\u2026`)}function Z_(a){let e={rate:null,units:null,up:null,person:1,animation:null,height:null,joint_map:{}};return{kind:"recording",file:Bh(a),overrides:e}}function K_(){let a=bn(!1);return na(()=>{addEventListener("dragover",e=>{e.dataTransfer?.types.includes("Files")&&(e.preventDefault(),a.value=!0)}),addEventListener("dragleave",e=>e.relatedTarget||(a.value=!1)),addEventListener("drop",async e=>{let t=[...e.dataTransfer?.files??[]];a.value=!1,t.length&&e.preventDefault();for(let n of t)await q_(n)})},[]),a.value?S("div",{class:"drop-zone",children:"Drop a video, a photo, a motion or a project"}):null}var Br=(...a)=>a.filter((e,t,n)=>!!e&&e.trim()!==""&&n.indexOf(e)===t).join(" ").trim();var J_=a=>a?.replace(/([a-z0-9])([A-Z])/g,"$1-$2").toLowerCase();function j_(a,e,t=[]){if(e==null)throw new Error("[lucide]: iconNode is required when icon name is used");return{name:J_(a),size:24,node:e,...t.length>0?{aliases:t}:{}}}var $_=a=>{let e="",t=!1;for(let n of a){if(n==="-"||n==="_"||n<=" "){t=e.length>0;continue}e.length===0?e+=n.toLowerCase():e+=t?n.toUpperCase():n,t=!1}return e};var Q_=a=>{let e=$_(a);return e.charAt(0).toUpperCase()+e.slice(1)};var ji={xmlns:"http://www.w3.org/2000/svg",width:24,height:24,viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function Rm(a){return a!=null}function ey(a,e={}){let t=e.attributeNames??{},n=d=>t[d]??d,i=a.size??a.width??ji.width,r=a.size??a.height??ji.height,s=a.aliases?.filter(d=>typeof d=="string"&&d.trim()!=="").map(d=>`lucide-${d}`)??[],o=[...a.name?[`lucide-${a.name}`]:[],...s],l=e.className?.split(" ").filter(Boolean)??[],u=e.includeDefaultClasses===!1?Br(...l):Br("lucide",...o,...l),c=e.absoluteStrokeWidth?Number(e.strokeWidth??ji["stroke-width"])*Number(a.size??a.width??ji.width)/Number(e.size??e.width??ji.width):e.strokeWidth??ji["stroke-width"];return["svg",{...Object.entries(ji).reduce((d,[f,x])=>(d[n(f)]=x,d),{}),..."color"in e&&e.color&&{[n("stroke")]:e.color},..."size"in e&&Rm(e.size)&&{[n("width")]:e.size,[n("height")]:e.size},..."width"in e&&Rm(e.width)&&{[n("width")]:e.width},..."height"in e&&Rm(e.height)&&{[n("height")]:e.height},[n("stroke-width")]:c,...u&&{[n("class")]:u},[n("viewBox")]:`0 0 ${i} ${r}`,...e.hasA11yProp===!1?{[n("aria-hidden")]:"true"}:{},..."attributes"in e&&e.attributes},a.node.map(d=>{let[f,x,y]=d,p=e.nonScalingStroke?{[n("vector-effect")]:"non-scaling-stroke",...x}:x;return y?[f,p,y]:[f,p]})]}var ty=a=>{for(let e in a)if(e.startsWith("aria-")||e==="role"||e==="title")return!0;return!1};var MA=Ag({size:24,color:"currentColor",strokeWidth:2,absoluteStrokeWidth:!1,nonScalingStroke:!1,class:""});var ay=()=>zg(MA);var ny=({color:a,size:e,width:t,height:n,strokeWidth:i,absoluteStrokeWidth:r,nonScalingStroke:s,children:o,iconNode:l=[],icon:u={node:l,aliases:[],size:24},class:c="",...h})=>{let{size:d=24,strokeWidth:f=2,absoluteStrokeWidth:x=!1,nonScalingStroke:y=!1,color:p="currentColor",class:m=""}=ay()??{},[_,C,b=[]]=ey(u,{color:a??p,width:t??e??d,height:n??e??d,strokeWidth:i??f,absoluteStrokeWidth:r??x,nonScalingStroke:s??y,className:Br(m,c),hasA11yProp:!!o||ty(h),attributes:h});return Ti(_,{...C},[...b.map(([T,w])=>Ti(T,w)),...Mh(o)])};function ne(a,e,t=[]){let n=typeof a=="string"?j_(a,e,t):a,i=({class:r="",className:s="",children:o,...l})=>Ti(ny,{...l,icon:n,class:Br(r,s)},o);return n.name&&(i.displayName=Q_(n.name)),i}var iy={name:"aperture",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"m14.31 8 5.74 9.94",key:"1y6ab4"}],["path",{d:"M9.69 8h11.48",key:"1wxppr"}],["path",{d:"m7.38 12 5.74-9.94",key:"1grp0k"}],["path",{d:"M9.69 16 3.95 6.06",key:"libnyf"}],["path",{d:"M14.31 16H2.83",key:"x5fava"}],["path",{d:"m16.62 12-5.74 9.94",key:"1vwawt"}]]};iy.node;var Dl=ne(iy);var ry={name:"arrow-down-up",size:24,node:[["path",{d:"m3 16 4 4 4-4",key:"1co6wj"}],["path",{d:"M7 20V4",key:"1yoxec"}],["path",{d:"m21 8-4-4-4 4",key:"1c9v7m"}],["path",{d:"M17 4v16",key:"7dpous"}]]};ry.node;var kl=ne(ry);var sy={name:"book-open",size:24,node:[["path",{d:"M12 5v16",key:"1f6ucr"}],["path",{d:"M20.001 19A2 2 0 0022 17V5a2 2 0 00-1.999-2L16 3.002A5 5 0 0012 5a5 5 0 00-4-2H4a2 2 0 00-2 2v12a2 2 0 001.999 2H8a5 5 0 014 2 5 5 0 014-2z",key:"1fyvmf"}]]};sy.node;var Fl=ne(sy);var oy={name:"camera",size:24,node:[["path",{d:"M13.997 4a2 2 0 0 1 1.76 1.05l.486.9A2 2 0 0 0 18.003 7H20a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2h1.997a2 2 0 0 0 1.759-1.048l.489-.904A2 2 0 0 1 10.004 4z",key:"18u6gg"}],["circle",{cx:"12",cy:"13",r:"3",key:"1vg3eu"}]]};oy.node;var Or=ne(oy);var ly={name:"carets-to-axis-dashed-horizontal",size:24,node:[["path",{d:"M10 12H8",key:"s88cx1"}],["path",{d:"M16 12h-2",key:"10asgb"}],["path",{d:"M22 12h-2",key:"14jgyd"}],["path",{d:"M4 12H2",key:"rhcxmi"}],["path",{d:"M7.298 20.288A1 1 0 0 0 8 22h8a1 1 0 0 0 .703-1.712l-3.991-3.99a1 1 0 0 0-1.424-.001z",key:"8e5jlf"}],["path",{d:"M7.298 3.712A1 1 0 0 1 8 2h8a1 1 0 0 1 .703 1.712l-3.991 3.99a1 1 0 0 1-1.424.001z",key:"13b1h1"}]],aliases:["flip-horizontal-2","triangles-centerline-dashed-horizontal"]};ly.node;var Oa=ne(ly);var uy={name:"circle-question-mark",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"M9 9.5a3 2.5 0 016 0c0 2-2 2-3 3.5",key:"1awbb0"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["help-circle","circle-help"]};uy.node;var Un=ne(uy);var cy={name:"clipboard-paste",size:24,node:[["path",{d:"M11 14h10",key:"1w8e9d"}],["path",{d:"M16 4h2a2 2 0 0 1 2 2v1.344",key:"1e62lh"}],["path",{d:"m17 18 4-4-4-4",key:"z2g111"}],["path",{d:"M8 4H6a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h12a2 2 0 0 0 1.793-1.113",key:"bjbb7m"}],["rect",{x:"8",y:"2",width:"8",height:"4",rx:"1",key:"ublpy"}]]};cy.node;var Ul=ne(cy);var dy={name:"copy",size:24,node:[["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2",key:"17jyea"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2",key:"zix9uf"}]]};dy.node;var Nr=ne(dy);var fy={name:"diamond-plus",size:24,node:[["path",{d:"M12 8v8",key:"napkw2"}],["path",{d:"M2.7 10.3a2.41 2.41 0 0 0 0 3.41l7.59 7.59a2.41 2.41 0 0 0 3.41 0l7.59-7.59a2.41 2.41 0 0 0 0-3.41L13.7 2.71a2.41 2.41 0 0 0-3.41 0z",key:"1ey20j"}],["path",{d:"M8 12h8",key:"1wcyev"}]]};fy.node;var Bl=ne(fy);var hy={name:"dices",size:24,node:[["rect",{width:"12",height:"12",x:"2",y:"10",rx:"2",ry:"2",key:"6agr2n"}],["path",{d:"m17.92 14 3.5-3.5a2.24 2.24 0 0 0 0-3l-5-4.92a2.24 2.24 0 0 0-3 0L10 6",key:"1o487t"}],["path",{d:"M6 18h.01",key:"uhywen"}],["path",{d:"M10 14h.01",key:"ssrbsk"}],["path",{d:"M15 6h.01",key:"cblpky"}],["path",{d:"M18 9h.01",key:"2061c0"}]]};hy.node;var Ol=ne(hy);var py={name:"download",size:24,node:[["path",{d:"M12 15V3",key:"m9g1x1"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}],["path",{d:"m7 10 5 5 5-5",key:"brsn70"}]]};py.node;var zr=ne(py);var my={name:"eraser",size:24,node:[["path",{d:"M21 21H8a2 2 0 0 1-1.42-.587l-3.994-3.999a2 2 0 0 1 0-2.828l10-10a2 2 0 0 1 2.829 0l5.999 6a2 2 0 0 1 0 2.828L12.834 21",key:"g5wo59"}],["path",{d:"m5.082 11.09 8.828 8.828",key:"1wx5vj"}]]};my.node;var Nl=ne(my);var gy={name:"eye",size:24,node:[["path",{d:"M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0",key:"1nclc0"}],["circle",{cx:"12",cy:"12",r:"3",key:"1v7zrd"}]]};gy.node;var zl=ne(gy);var xy={name:"fast-forward",size:24,node:[["path",{d:"M12 6a2 2 0 0 1 3.414-1.414l6 6a2 2 0 0 1 0 2.828l-6 6A2 2 0 0 1 12 18z",key:"b19h5q"}],["path",{d:"M2 6a2 2 0 0 1 3.414-1.414l6 6a2 2 0 0 1 0 2.828l-6 6A2 2 0 0 1 2 18z",key:"h7h5ge"}]]};xy.node;var Hl=ne(xy);var _y={name:"file-box",size:24,node:[["path",{d:"M14 2v5a1 1 0 001 1h5",key:"9v5fu7"}],["path",{d:"M14.692 22H18a2 2 0 002-2V8a2.4 2.4 0 00-.706-1.706l-3.588-3.588A2.4 2.4 0 0014 2H6a2 2 0 00-2 2v3.804",key:"1ne0j7"}],["path",{d:"M2.264 13.752 7 16.5l4.737-2.748",key:"t73mg3"}],["path",{d:"M2.995 13.014A2 2 0 002 14.744v3.516a2 2 0 00.996 1.73l3 1.74a2 2 0 002.008 0l3-1.74A2 2 0 0012 18.26v-3.517a2 2 0 00-.995-1.73l-3-1.742a2 2 0 00-1.892-.064z",key:"h4qck"}],["path",{d:"M7 16.5V22",key:"1i1gou"}]]};_y.node;var Vl=ne(_y);var yy={name:"film",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}],["path",{d:"M7 3v18",key:"bbkbws"}],["path",{d:"M3 7.5h4",key:"zfgn84"}],["path",{d:"M3 12h18",key:"1i2n21"}],["path",{d:"M3 16.5h4",key:"1230mu"}],["path",{d:"M17 3v18",key:"in4fa5"}],["path",{d:"M17 7.5h4",key:"myr1c1"}],["path",{d:"M17 16.5h4",key:"go4c1d"}]]};yy.node;var Gl=ne(yy);var vy={name:"folder-open",size:24,node:[["path",{d:"m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2",key:"usdka0"}]]};vy.node;var Wl=ne(vy);var Sy={name:"footprints",size:24,node:[["path",{d:"M4 16v-2.38C4 11.5 2.97 10.5 3 8c.03-2.72 1.49-6 4.5-6C9.37 2 10 3.8 10 5.5c0 3.11-2 5.66-2 8.68V16a2 2 0 1 1-4 0Z",key:"1dudjm"}],["path",{d:"M20 20v-2.38c0-2.12 1.03-3.12 1-5.62-.03-2.72-1.49-6-4.5-6C14.63 6 14 7.8 14 9.5c0 3.11 2 5.66 2 8.68V20a2 2 0 1 0 4 0Z",key:"l2t8xc"}],["path",{d:"M16 17h4",key:"1dejxt"}],["path",{d:"M4 13h4",key:"1bwh8b"}]]};Sy.node;var ql=ne(Sy);var My={name:"gamepad-2",size:24,node:[["line",{x1:"6",x2:"10",y1:"11",y2:"11",key:"1gktln"}],["line",{x1:"8",x2:"8",y1:"9",y2:"13",key:"qnk9ow"}],["line",{x1:"15",x2:"15.01",y1:"12",y2:"12",key:"krot7o"}],["line",{x1:"18",x2:"18.01",y1:"10",y2:"10",key:"1lcuu1"}],["path",{d:"M17.32 5H6.68a4 4 0 0 0-3.978 3.59c-.006.052-.01.101-.017.152C2.604 9.416 2 14.456 2 16a3 3 0 0 0 3 3c1 0 1.5-.5 2-1l1.414-1.414A2 2 0 0 1 9.828 16h4.344a2 2 0 0 1 1.414.586L17 18c.5.5 1 1 2 1a3 3 0 0 0 3-3c0-1.545-.604-6.584-.685-7.258-.007-.05-.011-.1-.017-.151A4 4 0 0 0 17.32 5z",key:"mfqc10"}]]};My.node;var Xl=ne(My);var by={name:"ghost",size:24,node:[["path",{d:"M15 10v1",key:"oj8wfp"}],["path",{d:"M7.528 20.472a1.6 1.6 0 012.277 0l1.057 1.056a1.6 1.6 0 002.276 0l1.057-1.056a1.6 1.6 0 012.277 0l1.114 1.114a1.4 1.4 0 002.414-1V10a8 8 0 00-16 0v10.586a1.4 1.4 0 002.414 1z",key:"13lou3"}],["path",{d:"M9 10v1",key:"1e14fa"}]]};by.node;var Yl=ne(by);var Ly={name:"hand",size:24,node:[["path",{d:"M18 11V6a2 2 0 0 0-2-2a2 2 0 0 0-2 2",key:"1fvzgz"}],["path",{d:"M14 10V4a2 2 0 0 0-2-2a2 2 0 0 0-2 2v2",key:"1kc0my"}],["path",{d:"M10 10.5V6a2 2 0 0 0-2-2a2 2 0 0 0-2 2v8",key:"10h0bg"}],["path",{d:"M18 8a2 2 0 1 1 4 0v6a8 8 0 0 1-8 8h-2c-2.8 0-4.5-.86-5.99-2.34l-3.6-3.6a2 2 0 0 1 2.83-2.82L7 15",key:"1s1gnw"}]]};Ly.node;var Zl=ne(Ly);var wy={name:"images",size:24,node:[["path",{d:"m22 11-1.296-1.296a2.4 2.4 0 0 0-3.408 0L11 16",key:"9kzy35"}],["path",{d:"M4 8a2 2 0 0 0-2 2v10a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2",key:"1t0f0t"}],["circle",{cx:"13",cy:"7",r:"1",fill:"currentColor",key:"1obus6"}],["rect",{x:"8",y:"2",width:"14",height:"14",rx:"2",key:"1gvhby"}]]};wy.node;var Kl=ne(wy);var Cy={name:"link-2",size:24,node:[["path",{d:"M9 17H7A5 5 0 0 1 7 7h2",key:"8i5ue5"}],["path",{d:"M15 7h2a5 5 0 1 1 0 10h-2",key:"1b9ql8"}],["line",{x1:"8",x2:"16",y1:"12",y2:"12",key:"1jonct"}]]};Cy.node;var Jl=ne(Cy);var Iy={name:"pause",size:24,node:[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1",key:"kaeet6"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1",key:"1wsw3u"}]]};Iy.node;var jl=ne(Iy);var Ay={name:"person-standing",size:24,node:[["circle",{cx:"12",cy:"5",r:"1",key:"gxeob9"}],["path",{d:"m9 20 3-6 3 6",key:"se2kox"}],["path",{d:"m6 8 6 2 6-2",key:"4o3us4"}],["path",{d:"M12 10v4",key:"1kjpxc"}]]};Ay.node;var $l=ne(Ay);var Ty={name:"pin",size:24,node:[["path",{d:"M12 17v5",key:"bb1du9"}],["path",{d:"M9 10.76a2 2 0 0 1-1.11 1.79l-1.78.9A2 2 0 0 0 5 15.24V16a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1v-.76a2 2 0 0 0-1.11-1.79l-1.78-.9A2 2 0 0 1 15 10.76V7a1 1 0 0 1 1-1 2 2 0 0 0 0-4H8a2 2 0 0 0 0 4 1 1 0 0 1 1 1z",key:"1nkz8b"}]]};Ty.node;var Ql=ne(Ty);var Ey={name:"play",size:24,node:[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z",key:"10ikf1"}]]};Ey.node;var eu=ne(Ey);var Py={name:"plus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"M12 5v14",key:"s699le"}]]};Py.node;var tu=ne(Py);var Ry={name:"redo-2",size:24,node:[["path",{d:"m15 14 5-5-5-5",key:"12vg1m"}],["path",{d:"M20 9H9.5A5.5 5.5 0 0 0 4 14.5A5.5 5.5 0 0 0 9.5 20H13",key:"6uklza"}]]};Ry.node;var au=ne(Ry);var Dy={name:"repeat",size:24,node:[["path",{d:"m17 2 4 4-4 4",key:"nntrym"}],["path",{d:"M3 11v-1a4 4 0 0 1 4-4h14",key:"84bu3i"}],["path",{d:"m7 22-4-4 4-4",key:"1wqhfi"}],["path",{d:"M21 13v1a4 4 0 0 1-4 4H3",key:"1rx37r"}]]};Dy.node;var nu=ne(Dy);var ky={name:"rotate-ccw",size:24,node:[["path",{d:"M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8",key:"1357e3"}],["path",{d:"M3 3v5h5",key:"1xhq8a"}]]};ky.node;var iu=ne(ky);var Fy={name:"route",size:24,node:[["path",{d:"M9 5h8.5a1 1 0 010 7h-11a1 1 0 000 7H15",key:"1r1aam"}],["circle",{cx:"18",cy:"19",r:"3",key:"1xt0gg"}],["circle",{cx:"6",cy:"5",r:"3",key:"151irh"}]]};Fy.node;var ru=ne(Fy);var Uy={name:"save",size:24,node:[["path",{d:"M15.2 3a2 2 0 0 1 1.4.6l3.8 3.8a2 2 0 0 1 .6 1.4V19a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z",key:"1c8476"}],["path",{d:"M17 21v-7a1 1 0 0 0-1-1H8a1 1 0 0 0-1 1v7",key:"1ydtos"}],["path",{d:"M7 3v4a1 1 0 0 0 1 1h7",key:"t51u73"}]]};Uy.node;var su=ne(Uy);var By={name:"skip-back",size:24,node:[["path",{d:"M17.971 4.285A2 2 0 0 1 21 6v12a2 2 0 0 1-3.029 1.715l-9.997-5.998a2 2 0 0 1-.003-3.432z",key:"15892j"}],["path",{d:"M3 20V4",key:"1ptbpl"}]]};By.node;var ou=ne(By);var Oy={name:"sliders-horizontal",size:24,node:[["path",{d:"M10 5H3",key:"1qgfaw"}],["path",{d:"M12 19H3",key:"yhmn1j"}],["path",{d:"M14 3v4",key:"1sua03"}],["path",{d:"M16 17v4",key:"1q0r14"}],["path",{d:"M21 12h-9",key:"1o4lsq"}],["path",{d:"M21 19h-5",key:"1rlt1p"}],["path",{d:"M21 5h-7",key:"1oszz2"}],["path",{d:"M8 10v4",key:"tgpxqk"}],["path",{d:"M8 12H3",key:"a7s4jb"}]]};Oy.node;var Hr=ne(Oy);var Ny={name:"sparkles",size:24,node:[["path",{d:"M11.017 2.814a1 1 0 0 1 1.966 0l1.051 5.558a2 2 0 0 0 1.594 1.594l5.558 1.051a1 1 0 0 1 0 1.966l-5.558 1.051a2 2 0 0 0-1.594 1.594l-1.051 5.558a1 1 0 0 1-1.966 0l-1.051-5.558a2 2 0 0 0-1.594-1.594l-5.558-1.051a1 1 0 0 1 0-1.966l5.558-1.051a2 2 0 0 0 1.594-1.594z",key:"1s2grr"}],["path",{d:"M20 2v4",key:"1rf3ol"}],["path",{d:"M22 4h-4",key:"gwowj6"}],["circle",{cx:"4",cy:"20",r:"2",key:"6kqj1y"}]],aliases:["stars"]};Ny.node;var $i=ne(Ny);var zy={name:"square",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}]]};zy.node;var lu=ne(zy);var Hy={name:"sun-moon",size:24,node:[["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M14.837 16.385a6 6 0 1 1-7.223-7.222c.624-.147.97.66.715 1.248a4 4 0 0 0 5.26 5.259c.589-.255 1.396.09 1.248.715",key:"xlf6rm"}],["path",{d:"M16 12a4 4 0 0 0-4-4",key:"6vsxu"}],["path",{d:"m19 5-1.256 1.256",key:"1yg6a6"}],["path",{d:"M20 12h2",key:"1q8mjw"}]]};Hy.node;var uu=ne(Hy);var Vy={name:"trash",size:24,node:[["path",{d:"M10 11v6",key:"nco0om"}],["path",{d:"M14 11v6",key:"outv1u"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6",key:"miytrc"}],["path",{d:"M3 6h18",key:"d0wm0j"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2",key:"e791ji"}]],aliases:["trash-2"]};Vy.node;var mn=ne(Vy);var Gy={name:"triangle-exclamation-point",size:24,node:[["path",{d:"m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3",key:"wmoenq"}],["path",{d:"M12 9v4",key:"juzpu7"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["alert-triangle","triangle-alert"]};Gy.node;var Bn=ne(Gy);var Wy={name:"undo-2",size:24,node:[["path",{d:"M9 14 4 9l5-5",key:"102s5s"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11",key:"f3b9sd"}]]};Wy.node;var cu=ne(Wy);var qy={name:"upload",size:24,node:[["path",{d:"M12 3v12",key:"1x0j5s"}],["path",{d:"m17 8-5-5-5 5",key:"7q97r8"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}]]};qy.node;var bi=ne(qy);var Xy={name:"video",size:24,node:[["path",{d:"m16 13 5.223 3.482a.5.5 0 0 0 .777-.416V7.87a.5.5 0 0 0-.752-.432L16 10.5",key:"ftymec"}],["rect",{x:"2",y:"6",width:"14",height:"12",rx:"2",key:"158x01"}]]};Xy.node;var du=ne(Xy);var Yy={name:"wand-sparkles",size:24,node:[["path",{d:"m21.64 3.64-1.28-1.28a1.21 1.21 0 0 0-1.72 0L2.36 18.64a1.21 1.21 0 0 0 0 1.72l1.28 1.28a1.2 1.2 0 0 0 1.72 0L21.64 5.36a1.2 1.2 0 0 0 0-1.72",key:"ul74o6"}],["path",{d:"m14 7 3 3",key:"1r5n42"}],["path",{d:"M5 6v4",key:"ilb8ba"}],["path",{d:"M19 14v4",key:"blhpug"}],["path",{d:"M10 2v2",key:"7u0qdc"}],["path",{d:"M7 8H3",key:"zfb6yr"}],["path",{d:"M21 16h-4",key:"1cnmox"}],["path",{d:"M11 3H9",key:"1obp7u"}]],aliases:["wand-2"]};Yy.node;var Qi=ne(Yy);var Zy={name:"x",size:24,node:[["path",{d:"M18 6 6 18",key:"1bl5f8"}],["path",{d:"m6 6 12 12",key:"d8bk6v"}]]};Zy.node;var On=ne(Zy);var Ky={name:"zoom-in",size:24,node:[["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}],["line",{x1:"21",x2:"16.65",y1:"21",y2:"16.65",key:"13gj7c"}],["line",{x1:"11",x2:"11",y1:"8",y2:"14",key:"1vmskp"}],["line",{x1:"8",x2:"14",y1:"11",y2:"11",key:"durymu"}]]};Ky.node;var fu=ne(Ky);var Jy={name:"zoom-out",size:24,node:[["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}],["line",{x1:"21",x2:"16.65",y1:"21",y2:"16.65",key:"13gj7c"}],["line",{x1:"8",x2:"14",y1:"11",y2:"11",key:"durymu"}]]};Jy.node;var hu=ne(Jy);var jy=new Re().makeBasis(new A(0,-1,0),new A(0,0,-1),new A(1,0,0));function Ta(a,e){return a.matrix(e.segment).multiply(e.T_segment_camera)}function If({yaw:a,pitch:e,roll:t}){return new Re().makeRotationFromEuler(new Ha(t,-e,a,"ZYX")).multiply(jy)}function Li(a){let e=a.clone().multiply(jy.clone().transpose()),{x:t,y:n,z:i}=new Ha().setFromRotationMatrix(e,"ZYX");return{yaw:i,pitch:-n,roll:t}}function Nn(a){return new A().setFromMatrixPosition(a)}var $y=({video:a,title:e,context:t,timeline:n,settings:i})=>Jt(async()=>{let r={...Rr({...a,name:`After ${e}.mp4`}),lens:(await pt("scene",t)).lens};if(i.control!=="none"){let{seconds:s}=i,o=new zs(await pt("bake",{context:t,timeline:n,seconds:s}),n,Se.joints,Se.fps),l=Ta(o.poseAt(s??o.info.seconds),o.camera),{pitch:u,roll:c}=Li(l);Object.assign(r,{eye_height:Math.min(Math.max(Nn(l).z,.2),3),pitch:u,roll:c})}Qe(s=>s.context=r),Dt(0)},"Going on from the video's end\u2026");function Dm(a){return a[0].toUpperCase()+a.slice(1).replaceAll("-"," ")}function pu({source:a}){return a.kind==="preset"?Dm(a.name):a.kind==="recording"?a.file.name:a.kind==="route"?"Path":"Drive"}function Qy({clips:a,upper:e,keys:t}){let n=[...a,...e].map(pu);return t.length&&n.push(`${t.length} ${t.length>1?"keys":"key"}`),(n.join(", ")||"Idle").slice(0,120)}function Af({source:a}){return typeof a=="string"?Se.examples.find(({name:e})=>e===a)?.title??a:a.name}function ev(a){return Se.joints[a].name.replace(/(?<=[a-z])[A-Z]/g,e=>` ${e.toLowerCase()}`)}var wi=Fe(null),Tf=Fe(null),km=Fe(null),$s=rt(()=>Tl.value.find(({id:a})=>a===km.value)??Tl.value[0]),tv=rt(()=>{let{context:a,timeline:e}=ht.value;return Wa($s.value?.timeline,e)&&Wa({...$s.value?.context,recorded:a.recorded},a)});async function Ef(){if(wi.value)return;let{context:a,timeline:e,settings:t}=ht.value,n=new AbortController;wi.value={text:"Starting\u2026",share:.02,firstChunk:null,controller:n};try{Tf.value={text:await bA({context:a,timeline:e,settings:t},wi.value),failed:!1}}catch(i){let r=!n.signal.aborted;Tf.value={text:r?i.message:"Cancelled.",failed:r}}wi.value=null}function av(){wi.value?.controller.abort()}async function bA(a,e){for await(let t of Hh("generate",a,e.controller.signal)){if(t.ahead!==void 0)e={...e,text:`Waiting behind ${t.ahead} ${t.ahead>1?"jobs":"job"}\u2026`};else if(t.video&&t.share===1){let{video:n,pngs:i}=t;return await Qu([n,i]),LA({id:mo(),title:Qy(a.timeline),video:n,pngs:i,...a}),t.text}else e={...e,text:t.text,share:t.share,firstChunk:t.video??e.firstChunk},t.video&&ua(0);wi.value=e}throw new Error("The server stopped before the video was done.")}function LA(a){ha(()=>{P_(e=>e.takes=[a,...e.takes].slice(0,Se.max_takes)),km.value=a.id,ua(0)})}function nv({id:a,context:e,timeline:t,settings:n}){ha(()=>{Qe(i=>Object.assign(i,{context:e,timeline:t,settings:n})),km.value=a,ua(0)})}function Me({icon:a,kind:e="plain",pressed:t,onClick:n,children:i,...r}){return S("button",{type:"button",class:i?e:`${e} icon`,"aria-pressed":t,"aria-label":i?void 0:r.title,onClick:()=>n?.(),...r,children:[a&&S(a,{size:16}),i&&S("span",{children:i})]})}function Vr({state:a,...e}){return S(Me,{...e,pressed:a.value,onClick:()=>a.value=!a.value})}function er({onFile:a,...e}){return S(Me,{...e,onClick:()=>{let n=Object.assign(document.createElement("input"),{type:"file"});n.onchange=()=>n.files?.[0]&&a(n.files[0]),n.click()}})}function iv(a){return a.map(e=>Array.isArray(e)?e:[e,String(e)])}function Fm({title:a,value:e,options:t,onChange:n}){let i=iv(t),r=s=>{n(i[s.selectedIndex][0]),s.blur()};return S("select",{"aria-label":a,title:a,value:String(e),onChange:s=>r(s.currentTarget),children:i.map(([s,o])=>S("option",{value:String(s),children:o},o))})}function tn(a){return S("div",{class:"field",children:[S("span",{children:a.title}),S(Fm,{...a})]})}function Pf({title:a,value:e,options:t,onChange:n}){return S("fieldset",{class:"segmented","aria-label":a,children:iv(t).map(([i,r])=>S("button",{type:"button","aria-pressed":i===e,onClick:()=>n(i),children:r},r))})}function tr(a,e){let t=JSON.stringify(a??null),[n,i]=Ng(null);return na(()=>{let r=t!=="null";return r&&Jt(()=>e().then(s=>r&&i({text:t,value:s}))),()=>{r=!1}},[t]),n?.text===t?n.value:null}var rv=a=>String(Math.round(a*100)/100);function Ht({title:a,unit:e,value:t,min:n,max:i,step:r=1,onChange:s,onClear:o,placeholder:l="auto"}){let u=fa(null),c=()=>{u.current&&(u.current.value=t===null?"":rv(t))};Th(c,[t]);let h=d=>{if(c(),Number.isNaN(d))return o?.();let f=Math.max(n??d,Math.min(d,i??d));s(f)};return S("label",{class:"field",children:[S("span",{children:[a," ",e&&S("small",{children:e})]}),S("input",{ref:u,type:"number",min:n,max:i,step:r,placeholder:typeof l=="number"?rv(l):l,onChange:d=>h(d.currentTarget.valueAsNumber),onKeyDown:d=>(d.key==="Enter"||d.key==="Escape")&&d.currentTarget.blur()})]})}var sv=180/Math.PI;function Qs({value:a,placeholder:e,onChange:t,...n}){let i=r=>Math.round(r*sv*10)/10;return S(Ht,{...n,unit:"\xB0",value:a===null?null:i(a),placeholder:typeof e=="number"?i(e):e,onChange:r=>t(r/sv)})}function Rf({title:a,value:e,onChange:t}){return S("label",{class:"check",children:[S("input",{type:"checkbox",checked:e,onChange:n=>t(n.currentTarget.checked)}),a]})}function Xa({label:a,isMenu:e,children:t,...n}){let i=Hg();return S(yt,{children:[S(Me,{...n,popoverTarget:i,children:a}),S("div",{id:i,popover:"auto",class:e?"card menu":"card form",onClickCapture:r=>e&&r.currentTarget.hidePopover(),children:t})]})}var wA=[["body","Full body"],["head","Head only"],["none","None"]],CA=[256,360,480,720,1080],gn=a=>Qe(e=>Object.assign(e.settings,a));function ov(){let{seed:a,model:e,control:t,size:n,steps:i,guidance:r,aspect:s,source_rate:o,pngs:l}=Tr.value;return S(Xa,{icon:Hr,label:"Advanced",children:[S("div",{class:"row fill",children:[S(Ht,{title:"Seed",value:a,min:0,max:2**32-1,onChange:u=>gn({seed:Math.round(u)})}),S(Me,{icon:Ol,title:"Another seed",onClick:()=>gn({seed:Math.floor(Math.random()*1e5)})})]}),S(tn,{title:"Model",value:e??Se.models[0],options:Se.models,onChange:u=>gn({model:u})}),S(tn,{title:"Control",value:t,options:wA,onChange:u=>gn({control:u})}),S(Ht,{title:"Steps",value:i,min:1,onChange:u=>gn({steps:Math.round(u)}),onClear:()=>gn({steps:null})}),S(Ht,{title:"Guidance",value:r,min:0,step:.5,onChange:u=>gn({guidance:u}),onClear:()=>gn({guidance:null})}),S(tn,{title:"Size",value:n,options:[...new Set([...CA,n])].map(u=>[u,`${u} px`]),onChange:u=>gn({size:u})}),S(Rf,{title:"The source's aspect ratio",value:s==="source",onChange:u=>gn({aspect:u?"source":"square"})}),S(Rf,{title:"The source's frame rate",value:o,onChange:u=>gn({source_rate:u})}),S(Rf,{title:"Also a PNG sequence",value:l,onChange:u=>gn({pngs:u})})]})}function lv(){return S("ol",{class:"history","aria-label":"History",children:Tl.value.map(a=>S(IA,{shown:a},a.id))})}function IA({shown:a}){let e=tr(a.video,async()=>AA(await _o(a.video))),t=()=>Qe(n=>n.takes=n.takes.filter(({id:i})=>i!==a.id));return S("li",{children:[S("button",{type:"button","aria-pressed":$s.value?.id===a.id,title:"Bring back this result, with its scene and motion",onClick:()=>nv(a),children:[S("img",{src:e??void 0,alt:""}),S("span",{children:[a.title,S("small",{children:[Af(a.context),", seed ",a.settings.seed]})]})]}),S(Me,{icon:On,title:"Remove this result",onClick:t})]})}function AA(a){let e=Object.assign(document.createElement("video"),{src:a,muted:!0}),t=Object.assign(document.createElement("canvas"),{width:96,height:96});return e.onloadedmetadata=()=>e.currentTime=.75*e.duration,new Promise(n=>{e.onseeked=()=>{let i=Math.min(e.videoWidth,e.videoHeight),[r,s]=[e.videoWidth,e.videoHeight].map(o=>(o-i)/2);t.getContext("2d")?.drawImage(e,r,s,i,i,0,0,96,96),n(t.toDataURL("image/jpeg")),e.removeAttribute("src"),e.load()}})}var uv=.15;function Um({file:a,title:e}){let t=fa(null),n=tr(a,()=>_o(a)),i=()=>{let[r,s,o]=[t.current,Je.value-.5/Se.fps,Aa.value];if(!r?.duration)return;let l=Math.max(0,Math.min(s,r.duration-.01)),u=o&&s<r.duration-uv/2;!r.seeking&&Math.abs(r.currentTime-l)>(o?uv:.005)&&(r.currentTime=l),u&&r.paused&&r.play().catch(()=>{}),o||r.pause()};return Zu(i),S("video",{ref:t,"aria-label":e,src:n??void 0,muted:!0,playsInline:!0,preload:"auto",onLoadedData:i,onSeeked:i,onClick:Ks})}var TA=[[2,"2 s"],[4,"4 s"],[8,"8 s"],[null,"Timeline"]];function cv(){return S("aside",{class:"future panel","aria-label":"Future",children:[S("h2",{children:[S("b",{children:"3"})," Future ",S(ov,{})]}),S(EA,{}),S(Pf,{title:"Length",value:Tr.value.seconds,options:TA,onChange:a=>Qe(e=>e.settings.seconds=a)}),S(PA,{}),S(lv,{}),S("p",{class:"about",children:"In the bundled model, geometry draws the camera's motion and the body, and diffusion imagines what was not seen."})]})}function EA(){let a=bn(!1),[e,t]=[$s.value,wi.value?.firstChunk],n=Qt.value.at!==null,i={context:{...Qt.value,recorded:null},seconds:qt.value},r=tr(n&&a.value?i:null,()=>pt("truth",i)),s=t??e?.video;return S("div",{class:"screen",children:[s?S(Um,{file:s,title:"Generated video"}):S("p",{class:"empty",children:"The generated video appears here."}),r&&S(Um,{file:r,title:"What really happened"}),t?S("span",{class:"tag",children:"The first chunk"}):e&&!tv.value&&S("span",{class:"tag",children:"Before your latest edits"}),S("div",{class:"row actions",children:[n&&S(Vr,{icon:Gl,title:"Show what really happened",state:a}),e&&!t&&S(yt,{children:[S(Me,{icon:Hl,title:"Go on from this video's end",onClick:()=>$y(e)}),e.pngs&&S(Me,{icon:Kl,title:"Download the PNG frames",onClick:()=>e.pngs&&as(e.pngs)}),S(Me,{icon:zr,title:"Download the video",onClick:()=>as(e.video,`${e.title}.mp4`)})]})]})]})}function PA(){let[a,e]=[wi.value,Tf.value];return S("div",{class:"launch",children:[a?S("div",{class:"row fill",children:[S("progress",{value:a.share}),S(Me,{icon:lu,kind:"outlined",onClick:av,children:"Cancel"})]}):S(Me,{icon:$i,kind:"primary",onClick:Ef,children:["Generate ",Math.round(qt.value*10)/10," s"]}),S("p",{role:!a&&e?.failed?"alert":"status",children:a?.text??e?.text})]})}var dv={".npz":"XSens (Nymeria)",".mvnx":"XSens MVNX",".smplx.npz":"SMPL-X",".bvh":"BVH",".glb":"glTF, with the body",".txt":"TUM camera path",".npy":"Pose tensor P"},fv=a=>Jt(async()=>{let{context:e,timeline:t,settings:n,name:i}=ht.value,r=await pt("export",{context:e,timeline:t,seconds:n.seconds,name:`motion${a}`});await as(r,i+a)},"Exporting\u2026"),Df=()=>Jt(async()=>as(await pt("save",ht.value)),"Saving\u2026");var mu=document.documentElement.style;mu.colorScheme=localStorage.getItem("egocontrol-theme")??"";function RA(){let a=mu.colorScheme?mu.colorScheme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;mu.colorScheme=a?"light":"dark",localStorage.setItem("egocontrol-theme",mu.colorScheme)}function hv(){return S("header",{class:"top",children:[S("h1",{children:["EgoControl ",S("span",{children:"Studio"})]}),S(Pf,{title:"Page",value:Ki.value,options:["Studio","Compare"],onChange:a=>Ki.value=a}),S("input",{class:"name","aria-label":"Project name",maxLength:100,value:ht.value.name,onChange:({currentTarget:{value:a}})=>Qe(e=>e.name=a.trim()||"Untitled")}),S("nav",{class:"row",children:[S(Me,{icon:cu,title:"Undo",disabled:!Ar.value.length,onClick:vf}),S(Me,{icon:au,title:"Redo",disabled:!Xs.value.length,onClick:Sf}),S("hr",{}),S(er,{icon:Wl,title:"Open a project file",onFile:Em,children:"Open"}),S(Me,{icon:su,title:"Save the whole work as a project file",onClick:Df,children:"Save"}),S(Xa,{icon:zr,title:"Export the motion",label:"Export",isMenu:!0,children:Object.entries(dv).map(([a,e])=>S(Me,{onClick:()=>fv(a),children:[e," ",S("small",{children:a})]},a))}),S("hr",{}),S(Me,{icon:uu,title:"Light or dark",onClick:RA}),S(Me,{icon:Un,title:"Help",onClick:()=>kr.value=!0})]})]})}var DA=1,pv=Array.from({length:14},(a,e)=>e+1),gu=Fe(null),Na=rt(()=>st.value.keys.find(a=>a.time===Je.value)),xu=rt(()=>st.value.keys.findLast(a=>a.time<Je.value)),_u=rt(()=>st.value.keys.find(a=>a.time>Je.value));function $n(){return Dt(Je.value),Je.value===0&&Dt(DA),qa.value||It({segment:null}),la.value?.clone()??null}function kf(a){Zi.value={pose:a,time:Je.value,isHeld:!0}}function yu(a,e){let t=st.value;ha(()=>{Hf(yv(a,e)),Zi.value=Wa(t,st.value)?null:{pose:a,time:Je.value,isHeld:!1}})}function eo(a){let e=$n();e&&yu(e,a(e))}var Ff=()=>eo(()=>Nm().length?[]:pv),Uf=()=>Bm(({rotations:a,shift:[e,t,n]})=>{let i=Object.entries(a).map(([r,[s,o,l,u]])=>[Se.joints[Se.joints[Om(r)].twin].name,[s,-o,l,-u]]);return{rotations:Object.fromEntries(i),shift:[e,-t,n]}},Nm().length?[]:pv),Bf=()=>Bm(({rotations:a,shift:e})=>{let t=qa.value?.segment??null,n=Object.entries(a).filter(([i])=>t!==null&&Om(i)!==t);return{rotations:Object.fromEntries(n),shift:t?e:[0,0,0]}}),mv=a=>Bm(({rotations:e,shift:t})=>{let n=(lt.value?.info.rest[Pt][2]??1)/Se.pelvis_height,i=a.shift.map(r=>r*n);return{rotations:{...e,...a.rotations},shift:"Pelvis"in a.rotations?i:t}});function Of(){Na.value&&(gu.value=Na.value,po("Key copied. Move the playhead, and paste."))}function Nf(){gu.value&&$n()&&Hf({...gu.value,time:Je.value})}function zf(){Qe(({timeline:a})=>{let e=a.keys.findIndex(t=>t.time===Je.value);e>=0&&a.keys.splice(e,1)})}function gv(a){Na.value&&Hf({...Na.value,easing:a})}function xv(a,e,t){e.some(n=>n.time===t)||(Er(({timeline:n})=>n.keys=_v([...e,{...a,time:t}])),Dt(t))}function Bm(a,e=[]){let t=$n();if(!t)return;let n=yv(t,e);Hf({...n,...a(n)})}function Hf(a){let e=st.value.keys.filter(({time:t})=>t!==a.time);Qe(({timeline:t})=>t.keys=_v([...e,a]))}var _v=a=>a.toSorted((e,t)=>e.time-t.time),Om=a=>Se.joints.findIndex(e=>e.name===a),Gr=a=>Math.round(a*1e5)/1e5+0;function Nm(){return(Na.value?[Na.value]:[xu.value,_u.value]).flatMap(e=>Object.keys(e?.rotations??{})).map(Om)}function yv(a,e){let t=lt.value?.unkeyedPelvisAt(Je.value)??{position:a.positions[Pt],rotation:a.rotations[Pt]},n={};for(let l of[...Nm(),...e]){let{w:u,x:c,y:h,z:d}=l===Pt?t.rotation.clone().invert().multiply(a.rotations[Pt]):a.local(l);n[Se.joints[l].name]=[Gr(u),Gr(c),Gr(h),Gr(d)]}let i=new Xe().setFromAxisAngle(zt(2),-2*Math.atan2(t.rotation.z,t.rotation.w)),{x:r,y:s,z:o}=a.positions[Pt].clone().sub(t.position).applyQuaternion(i);return{rotations:n,shift:[Gr(r),Gr(s),Gr(o)],time:Je.value,easing:Na.value?.easing??"smooth"}}var vv=a=>()=>Dt(Je.value+a/Se.fps),Sv=a=>()=>At.value&&V_(At.value,a),FA=()=>At.value?Lf(At.value):zf();function Wr(a){a!=="pose"&&Dt(Je.value),It(null),Xt.value=a}var zm={Play:[["Space","Play or pause",Ks],["\u2190","A frame back",vv(-1)],["\u2192","A frame on",vv(1)],["Home","To the start",()=>Dt(0)],["End","To the end",()=>Dt(qt.value)],[",","To the key before",()=>Dt(xu.value?.time??0)],[".","To the next key",()=>Dt(_u.value?.time??Je.value)],["L","Loop",()=>Zs.value=!Zs.value],["G","Generate",Ef]],Edit:[["K","Add a key",Ff],["Ctrl C","Copy the key",Of],["Ctrl V","Paste it here",Nf],["Delete","Delete the clip or key",FA],["M","Mirror the pose",Uf],["R","Reset the pose",Bf],["I","Start the clip here",Sv("start")],["O","End the clip here",Sv("end")],["Ctrl Z","Undo",vf],["Ctrl Y","Redo",Sf]],View:[["P","Draw a path",()=>Wr("path")],["D","Drive",()=>Wr("drive")],["Esc","Finish, or deselect",()=>Wr("pose")],["1","From the corner",()=>Jn.value={name:"Corner"}],["2","From the side",()=>Jn.value={name:"Side"}],["3","From the front",()=>Jn.value={name:"Front"}],["4","From the top",()=>Jn.value={name:"Top"}],["Ctrl S","Save the project",Df],["?","This help",()=>kr.value=!0]]},UA={" ":"Space",ArrowLeft:"\u2190",ArrowRight:"\u2192",Escape:"Esc",Backspace:"Delete"};function BA(a){let e=a.target,t=e.closest("input, select, textarea, dialog")||document.querySelector(":popover-open"),n=a.key===" "&&e.matches("button:focus-visible, summary");if(t||n||a.altKey||Ki.value!=="Studio"||Xt.value==="drive")return;let i=UA[a.key]??(a.key.length>1?a.key:a.key.toUpperCase()),r=a.ctrlKey||a.metaKey?`Ctrl ${i==="Z"&&a.shiftKey?"Y":i}`:i,s=Object.values(zm).flat().find(([o])=>o===r);!s||r==="Ctrl C"&&getSelection()?.toString()||(a.preventDefault(),s[2]())}function OA(a){a.detail&&a.target.closest("button, summary")?.blur()}function Mv(){na(()=>{addEventListener("keydown",BA),addEventListener("click",OA)},[])}function Vf({title:a,onClose:e,children:t}){let n=fa(null);return na(()=>n.current?.showModal(),[]),S("dialog",{ref:n,class:"card","aria-label":a,closedby:"any",onClose:e,children:[S("header",{children:[S("h2",{children:a}),S(Me,{icon:On,title:"Close",onClick:e})]}),t]})}function bv(){return kr.value?S(Vf,{title:"Move a body, and see what its eyes would see",onClose:()=>kr.value=!1,children:S("div",{class:"help",children:[S("p",{children:"Drag a dot to pose the body at the playhead; the wheel moves it nearer or farther meanwhile. Click the body to turn one segment, or the scene to reach, look or walk there. Drag the background to orbit, with the right button or two fingers to pan. Drop a video, a photo, a motion or a project anywhere."}),Object.entries(zm).map(([a,e])=>S("section",{children:[S("h3",{children:a}),e.map(([t,n])=>S("div",{children:[n," ",S("kbd",{children:t})]},t))]},a)),S("p",{class:"muted",children:"An independent implementation of the EgoControl paper."})]})}):null}function Lv(){let a=st.value.clips.map(({source:e})=>e.kind==="preset"&&e.name);return S("section",{"aria-label":"Motion",children:[S("h2",{children:[S("b",{children:"2"})," Motion"]}),S("div",{class:"presets",children:Se.presets.map(e=>S("div",{children:[S(Me,{pressed:a.includes(e),onClick:()=>O_(e),children:Dm(e)}),S(Me,{icon:tu,title:`Add ${e} to the end`,onClick:()=>N_(e)})]},e))}),S("div",{class:"row fill",children:[S(er,{icon:bi,kind:"outlined",title:"XSens, SMPL-X, BVH, glTF, joint positions or a camera path",onFile:wf,children:"Motion file"}),S(Xa,{icon:Vl,kind:"outlined",label:"Samples",isMenu:!0,children:Se.samples.map(e=>S(Me,{onClick:()=>X_(e),children:e},e))})]})]})}var NA=[["auto","Estimated"],["pinhole","Pinhole"],["fisheye","Fisheye"],["aria","Aria glasses"]],wv={pinhole:150,fisheye:200},Cv=.28,Gf=a=>Qe(e=>Object.assign(e.context,a)),Hm=a=>Qe(e=>Object.assign(e.timeline.mount,a));function Iv(){let[a,{mount:e},t]=[Qt.value,st.value,Ia.value?.stance],[n,i="112"]=(a.lens==="auto"?Ia.value?.lens??"pinhole:70":a.lens).split(":"),r=(u,c)=>Gf({lens:u in wv?`${u}:${Math.min(c,wv[u])}`:u}),s=u=>({value:a[u],placeholder:t?.[u],onChange:c=>Gf({[u]:c}),onClear:()=>Gf({[u]:null})}),o=Math.round((t?.pitch??0)*180/Math.PI),l=t?`${Math.round(+i)}\xB0 lens, ${t.eye_height.toFixed(2)} m, ${Math.abs(o)}\xB0 ${o>0?"up":"down"}`:"Camera";return S(Xa,{icon:Dl,title:"Correct the camera",label:l,children:[S("h3",{children:"Camera"}),S(tn,{title:"Lens",value:a.lens.split(":")[0],options:NA,onChange:u=>r(u,+i)}),S(Ht,{title:n==="pinhole"?"Pinhole's view":"Fisheye's view",unit:"\xB0",value:a.lens.includes(":")?+i:null,placeholder:+i,min:10,onChange:u=>r(n==="aria"?"fisheye":n,u),onClear:()=>Gf({lens:"auto"})}),S(Ht,{title:"Eye height",unit:"m",min:.2,max:3,step:.05,...s("eye_height")}),S(Qs,{title:"Tilt up",min:-89,max:89,...s("pitch")}),S(Qs,{title:"Roll",min:-179,max:179,...s("roll")}),S("h3",{children:"Mount"}),S(tn,{title:"Worn on",value:e.on,options:[["head","Head"],["chest","Chest"]],onChange:u=>Hm({on:u})}),["Forward","Left","Up"].map((u,c)=>S(Ht,{title:u,unit:"m",value:e.offset[c],min:-Cv,max:Cv,step:.01,onChange:h=>Hm({offset:e.offset.with(c,h)})},u)),S(Qs,{title:"Mount's tilt",value:e.tilt,min:-89,max:89,onChange:u=>Hm({tilt:u})})]})}var zA=8;function Av({context:{recorded:a},timeline:e},t){if(a){for(let n of e.clips.filter(({source:i})=>Wa(i,a.recording))){let i=Math.max(t-a.offset,-n.start);Object.assign(n,{start:n.start+i,end:n.end&&n.end+i})}a.offset=t}}function HA(){let{recorded:a,at:e}=Qt.value;if(!a||!kn.value)return;let t=e??kn.value.seconds,n=t+a.offset;if(n<0)return oi(`The motion starts ${(-n).toFixed(1)} s after this moment of the video.`);let i=Math.min(Math.max(kn.value.seconds-t,2),zA),r=[Fn(a.recording,{start:n,end:n+i})];Qe(s=>Object.assign(s.timeline,{clips:r,upper:[],keys:[]})),ua(0)}function Tv(){let{recorded:a}=Qt.value,e=fa(0);return a&&Math.abs(a.offset-e.current)>1&&(e.current=a.offset),S(Xa,{icon:Jl,title:"The motion that was recorded with this video",label:a?.recording.file.name??"Add its recorded motion",children:[S("h3",{children:"Recorded motion"}),S("p",{class:"muted",children:"If the wearer's motion was captured too, the two are aligned. The footage after the chosen moment is then the ground truth."}),S(er,{icon:bi,kind:"outlined",onFile:Y_,children:"Choose its file"}),a&&S(yt,{children:[S(Ht,{title:"Offset",unit:"s",value:a.offset,step:.01,onChange:t=>Qe(n=>Av(n,t))}),S("input",{type:"range","aria-label":"Nudge the alignment",min:(e.current-.99).toFixed(2),max:(e.current+.99).toFixed(2),step:.01,value:a.offset,onInput:({currentTarget:t})=>Er(n=>Av(n,t.valueAsNumber))}),S("div",{class:"row fill",children:[S(Me,{kind:"primary",onClick:HA,children:"Replay it from here"}),S(Me,{icon:Qi,title:"Align again",onClick:()=>Jt(Tm,"Aligning\u2026")}),S(Me,{icon:mn,title:"Remove it",onClick:()=>Qe(t=>t.context.recorded=null)})]})]})]})}var Ev=4;async function VA(){if(!isSecureContext)throw new Error("browsers allow it only on https or localhost");return navigator.mediaDevices.getUserMedia({video:{facingMode:"environment",height:720}})}function Pv({onClose:a}){let e=fa(null),t=bn("opening");na(()=>{let o=VA().catch(l=>{oi(`The camera cannot be used: ${l.message}`),a()});return o.then(l=>l&&e.current&&(e.current.srcObject=l)),()=>{o.then(l=>l?.getVideoTracks()[0].stop())}},[]);let n=o=>{!o||!e.current||(a(),Rl(new File([o],`webcam.${o.type.split(/[/;]/)[1]}`)))},i=()=>{if(!e.current)return;let{videoWidth:o,videoHeight:l}=e.current,u=Object.assign(document.createElement("canvas"),{width:o,height:l});u.getContext("2d")?.drawImage(e.current,0,0),u.toBlob(n,"image/jpeg",.95)},r=()=>{let o=new MediaRecorder(e.current?.srcObject,{videoBitsPerSecond:8e6});o.ondataavailable=l=>n(l.data),o.start(),t.value="recording",setTimeout(()=>o.stop(),1e3*Ev)},s=t.value!=="ready";return S(Vf,{title:"Hold the camera at your eyes, facing away",onClose:a,children:[S("video",{class:"webcam",ref:e,autoPlay:!0,muted:!0,playsInline:!0,onPlaying:()=>t.value="ready"}),S("div",{class:"row fill",children:[S(Me,{icon:Or,kind:"outlined",disabled:s,onClick:i,children:"Take a photo"}),S(Me,{icon:du,kind:"primary",disabled:s,onClick:r,children:t.value==="recording"?"Recording: look around\u2026":`Record ${Ev} s`})]})]})}function Rv(){let a=bn(!1),{source:e}=Qt.value;return S("section",{"aria-label":"Scene",children:[S("h2",{children:[S("b",{children:"1"})," Scene ",S("small",{children:Af(Qt.value)})]}),S("div",{class:"gallery",children:[typeof e!="string"&&kn.value&&S("button",{type:"button",title:e.name,"aria-pressed":!0,children:S("img",{src:kn.value.picture,alt:e.name})}),Se.examples.map(({name:t,title:n,thumbnail:i})=>S("button",{type:"button",title:n,"aria-pressed":e===t,onClick:()=>e===t||Qe(r=>r.context=Rr(t)),children:S("img",{src:i,alt:n,draggable:!1})},t))]}),S("div",{class:"row fill",children:[S(er,{icon:bi,kind:"outlined",onFile:Rl,children:"Video or photo"}),S(Me,{icon:Or,kind:"outlined",title:"Use the webcam",onClick:()=>a.value=!0})]}),S(GA,{}),S("div",{class:"details",children:[S(Iv,{}),!!kn.value?.seconds&&S(Tv,{})]}),a.value&&S(Pv,{onClose:()=>a.value=!1})]})}function GA(){if(!kn.value?.seconds)return null;let{seconds:a,picture:e}=kn.value,t=Math.floor(a*100)/100,n=Ys.value??Qt.value.at??t,i=r=>{Qe(s=>s.context.at=r<t?r:null),Ys.value=null};return S("label",{class:"moment",children:[S("span",{children:["The future starts at ",S("output",{children:[n.toFixed(2)," s"]})]}),S("input",{type:"range",max:t,step:.01,value:n,onInput:r=>Ys.value=r.currentTarget.valueAsNumber,onChange:r=>i(r.currentTarget.valueAsNumber),onPointerUp:r=>i(r.currentTarget.valueAsNumber)}),Ys.value!==null&&S("img",{class:"card",src:e,alt:""})]})}function xn(a,{move:e,wheel:t,click:n,end:i}){let r=new AbortController,s={signal:r.signal,capture:!0,passive:!1},o=!1,l=h=>{h.pointerId===a.pointerId&&(o||=Math.hypot(h.clientX-a.clientX,h.clientY-a.clientY)>3,o&&e?.(h,h.clientX-a.clientX))},u=h=>{h.preventDefault(),h.stopPropagation(),t?.(h)},c=h=>{h.pointerId===a.pointerId&&(r.abort(),!o&&h.type==="pointerup"&&n?.(),i?.())};addEventListener("pointermove",l,s),addEventListener("pointerup",c,s),addEventListener("pointercancel",c,s),t&&addEventListener("wheel",u,s)}var Qn=Fe(1),Vm=Fe(null),ei=rt(()=>Vm.value??lt.value?.seconds??4);function ti(a){return`${100*a/ei.value}%`}function Su(a){Qn.value=Math.max(1,Math.min(Qn.value*a,ei.value))}function vu(a){let{left:e,width:t}=document.querySelector(".tracks").getBoundingClientRect();return(a.clientX-e)/t*ei.value}function Wf(a,e){a.stopPropagation(),Vm.value=ei.value,xn(a,{move:t=>e(Pl(vu(t)-vu(a))),end:()=>Vm.value=null})}function Dv({clip:a,...e}){let t=Ji.value[e.track],{at:n,seconds:i,sourceSeconds:r}=t[e.index],o=e.track==="clips"&&e.index===t.length-1&&a.end===null&&!r?Math.max(i,qt.value-n):i,l=a.start+o*a.speed,u=y=>p=>{It(e),Wf(p,y)},c=u(y=>{let p=Math.max(0,Math.min(a.start+y*a.speed,l-Fr)),m=Math.max(n+(p-a.start)/a.speed,0);jn(e,e.track==="upper"?{start:p,end:l,at:m}:{start:p,end:l})}),h=u(y=>{let p=a.source.kind==="recording"?r??1/0:1/0;jn(e,{end:Math.max(a.start+Fr,Math.min(l+y*a.speed,p))})}),d=u(y=>{if(e.track==="upper")return jn(e,{at:Math.max(n+y,0)});let p=n+y+(y>0?i:0),m=t.filter((_,C)=>C!==e.index&&_.at+_.seconds/2<p);At.value&&At.value.index!==m.length&&z_(At.value.index,m.length)}),f=At.value?.track===e.track&&At.value.index===e.index,x=e.track==="upper"||e.index>0?100*a.blend/o:0;return S("div",{class:`clip ${a.source.kind}`,"aria-current":f,style:{left:ti(n),width:ti(o),"--blend":`${x}%`},onPointerDown:d,children:[S("i",{title:"Trim the start",onPointerDown:c}),S("span",{children:[a.mirror&&S(Oa,{size:12}),pu(a),a.speed!==1&&S("small",{children:[a.speed,"\xD7"]})]}),S("i",{title:"Trim the end",onPointerDown:h})]})}var WA=[.25,.5,1,2,4,10,20,30,60],qA=12;function XA(a){Dt(vu(a)),!a.target.closest(".ruler")&&At.value&&It(null),xn(a,{move:e=>Dt(vu(e))})}function YA(a,e){let t=st.value.keys.filter(n=>a.altKey||n!==e);Dt(e.time),It({segment:null}),Wf(a,n=>xv(e,t,Math.max(1/Se.fps,Math.min(e.time+n,ei.value))))}function ZA(a){!a.ctrlKey&&!a.metaKey||(a.preventDefault(),Su(a.deltaY<0?1.25:.8))}function kv(){let{keys:a}=st.value,e=WA.find(r=>ei.value/Qn.value/r<=qA)??60,t=Array.from({length:Math.ceil(ei.value/e)},(r,s)=>s*e),n=ei.value/Qn.value<100*Se.chunk_seconds,i=lt.value?.info.enters_surface_at??1/0;return S("div",{class:"scroller",onWheel:ZA,children:S("div",{class:"tracks",style:{width:`${100*Qn.value}%`,"--chunk":n?ti(Se.chunk_seconds):"100%"},onPointerDown:XA,children:[S("div",{class:"ruler",title:`The model makes a chunk of ${Se.chunk_seconds} s at a time, between the lines`,children:t.map(r=>S("span",{style:{left:ti(r)},children:[r," s"]},r))}),["clips","upper"].map(r=>S("div",{class:`track ${r}`,children:st.value[r].map((s,o)=>S(Dv,{clip:s,track:r,index:o},o))},r)),S("div",{class:"track",children:a.map(r=>S("div",{class:"key","aria-current":r===Na.value,title:`Key at ${r.time.toFixed(2)} s`,style:{left:ti(r.time)},onPointerDown:s=>YA(s,r)},r.time))}),S("div",{class:"beyond",style:{left:ti(qt.value)}}),i<=qt.value&&S("div",{class:"blocked",style:{left:ti(i)},children:S("span",{children:[S(Bn,{size:12})," Enters a surface"]})}),S(KA,{})]})})}function KA(){let a=fa(null);return Zu(()=>{let[e,t]=[Je.value/ei.value,a.current?.closest(".scroller")];if(Qn.value===1||!t)return;let n=e*Qn.value*t.clientWidth;(n<t.scrollLeft||n>t.scrollLeft+t.clientWidth)&&requestAnimationFrame(()=>t.scrollLeft=n-t.clientWidth/2)}),S("div",{ref:a,class:"playhead",style:{left:ti(Je.value)}})}function Fv(){return S("section",{class:"timeline panel","aria-label":"Timeline",children:[S("div",{class:"row transport",children:[S(Me,{icon:ou,title:"To the start",onClick:()=>Dt(0)}),S(Me,{icon:Aa.value?jl:eu,kind:"outlined",title:Aa.value?"Pause":"Play",onClick:Ks}),S(Vr,{icon:nu,title:"Loop",state:Zs}),S(JA,{}),S("hr",{}),S(Me,{icon:Bl,title:"Add a key at the playhead (K)",onClick:Ff,children:"Key"}),S(Me,{icon:Nr,title:"Copy the key",disabled:!Na.value,onClick:Of}),S(Me,{icon:Ul,title:"Paste the key",disabled:!gu.value,onClick:Nf}),S(Me,{icon:mn,title:"Delete the key",disabled:!Na.value,onClick:zf}),S("span",{class:"gap"}),S(Me,{icon:Nl,title:"Empty the timeline",onClick:W_,children:"Clear"}),S(Me,{icon:hu,title:"Zoom out",disabled:Qn.value===1,onClick:()=>Su(.5)}),S(Me,{icon:fu,title:"Zoom in",onClick:()=>Su(2)})]}),S("div",{class:"names",children:[S("span",{}),S("span",{children:"Clips"}),S("span",{children:"Upper body"}),S("span",{children:"Keys"})]}),S(kv,{})]})}function JA(){return S("time",{children:[Je.value.toFixed(2)," ",S("small",{children:["/ ",qt.value.toFixed(2)," s"]})]})}var jA={note:6e3,problem:2e4,busy:36e5};function qf(){let a=on.value,e=()=>on.value=null;return na(()=>{let t=a&&setTimeout(e,jA[a.kind]);return()=>clearTimeout(t??void 0)},[a]),a&&S("div",{class:`notice card ${a.kind}`,role:a.kind==="problem"?"alert":"status",children:[S("span",{children:a.text}),S(Me,{icon:On,title:"Dismiss",onClick:e})]})}var $A=.55;function Xf(){return lt.value&&Ta(lt.value.poseAt(Ur.value),lt.value.camera)}function Uv(a){let[e,t]=[Xf(),Ur.value];if(!e)return;let n=a.clone().sub(Nn(e)).setZ(0);a.z>.25&&n.setLength(Math.max(n.length()-$A,.05)),Ov(n.add(Nn(e)),e),ua(t)}function Bv(a){let[e,t]=[At.value,Xf()];e?.clip.source.kind==="route"?Gm(e.clip.source.points.length,a):t&&Ov(a,t)}function Gm(a,{x:e,y:t}){let n=At.value;if(n?.clip.source.kind!=="route")return;let{source:i}=n.clip,r=i.points.toSpliced(a,1,[e,t]);jn(n,{source:{...i,points:r}})}function Ov(a,e){let{x:t,y:n}=Nn(e);js(Fn({kind:"route",points:[[t,n],[a.x,a.y]],heading:Li(e).yaw}))}var Nv=[null,"As found"];function zv({recording:a,onChange:e}){let t=tr(a,()=>pt("import",a)),{overrides:n}=a,i=l=>Jt(async()=>{let u={...a,overrides:{...n,...l}},{seconds:c}=await pt("import",u),h={start:0,end:c>Se.max_seconds?Se.max_seconds:null};e({source:u,...c===t?.seconds?{}:h})},`Reading ${a.file.name}\u2026`),r=l=>({value:n[l],onChange:u=>i({[l]:u}),onClear:()=>i({[l]:null})}),s=l=>{let u=l.split(`
`).map(c=>c.split(/=(.*)/,2).map(h=>h.trim()));i({joint_map:Object.fromEntries(u.filter(([c])=>c).map(([c,h=""])=>[c,h]))})},o=Object.entries({...t?.joint_map,...n.joint_map}).map(l=>l.join(" = "));return S(yt,{children:[S(Xa,{icon:Hr,kind:"outlined",label:"Correct the import",children:[S(Ht,{title:"Rate",unit:"fps",...r("rate")}),S(tn,{title:"Units",value:n.units,options:[Nv,"m","cm","mm","in"],onChange:l=>i({units:l})}),S(tn,{title:"Up axis",value:n.up,options:[Nv,"x","y","z","-x","-y","-z"],onChange:l=>i({up:l})}),S(Ht,{title:"Body height",unit:"m",step:.01,...r("height")}),t&&t.people>1&&S(Ht,{title:"Person",value:n.person,min:1,max:t.people,onChange:l=>i({person:l})}),t&&t.animations>1&&S(Ht,{title:"Animation",min:1,max:t.animations,...r("animation")}),o.length>0&&S("textarea",{"aria-label":"Joint map",rows:8,value:o.join(`
`),onChange:l=>s(l.currentTarget.value)})]}),S("dl",{class:"report","aria-label":"Import report",children:t?.lines.map(l=>l.split(/: (.*)/,2)).filter(([l])=>l!=="joint map").map(([l,u])=>[S("dt",{children:l},l),S("dd",{children:u},u)])})]})}function Hv({clip:a,...e}){let t=o=>jn(e,o),{seconds:n,sourceSeconds:i}=Ji.value[e.track][e.index],r=a.start+n*a.speed,s=o=>t({start:o,end:o>r-Fr?Math.min(o+r-a.start,i??1/0):r});return S(yt,{children:[S("div",{class:"pairs",children:[S(Ht,{title:"Start",unit:"s",value:a.start,min:0,max:i?i-Fr:void 0,step:.1,onChange:s}),S(Ht,{title:"End",unit:"s",value:a.end,placeholder:r,min:a.start+Fr,step:.1,onChange:o=>t({end:o}),onClear:()=>t({end:null})}),S(Ht,{title:"Speed",unit:"\xD7",value:a.speed,min:.1,max:10,step:.1,onChange:o=>t({speed:o})}),S(Ht,{title:"Blend",unit:"s",value:a.blend,min:0,max:5,step:.1,onChange:o=>t({blend:o})})]}),S("div",{class:"row spread",children:[S(Me,{icon:Oa,kind:"outlined",title:"Mirror the clip",pressed:a.mirror,onClick:()=>t({mirror:!a.mirror})}),S(Me,{icon:kl,kind:"outlined",title:e.track==="clips"?"Use only its upper body":"Use its whole body",onClick:()=>G_(e)}),S(Me,{icon:Nr,kind:"outlined",title:"Duplicate the clip",onClick:()=>H_(e)}),S(Me,{icon:mn,kind:"outlined",title:"Delete the clip",onClick:()=>Lf(e)})]}),a.source.kind==="recording"&&S(zv,{recording:a.source,onChange:t})]})}function Mu(a,e){let t=2*Math.atan(a.toArray()[e.axis]/(a.w||1e-12)),n=a.clone().multiply(new Xe().setFromAxisAngle(zt(e.axis),-t)),i=new A(n.x,n.y,n.z),r=2*Math.atan(i.length()/(n.w||1e-12));return i.setLength(r).setComponent(e.axis,t).toArray()}function qr(a,e){let t=new A().fromArray(a).setComponent(e.axis,0);return new Xe().setFromAxisAngle(t.clone().normalize(),t.length()).multiply(new Xe().setFromAxisAngle(zt(e.axis),a[e.axis]))}function Ci(a,e,t){if(e===Pt)return a.turn(e,t);let n=a.joints[e],r=Mu(a.parentRotation(e).invert().multiply(t),n).map((s,o)=>sa.clamp(s,...n.limits[o]));a.turn(e,a.parentRotation(e).multiply(qr(r,n)))}var Xr=new yr,Nt=new A,ar=new A,Tt=new Xe,Vv={X:new A(1,0,0),Y:new A(0,1,0),Z:new A(0,0,1)},Wm={type:"change"},Gv={type:"mouseDown",mode:null},Wv={type:"mouseUp",mode:null},qv={type:"objectChange"},jf=class extends vr{constructor(e,t=null){super(void 0,t);let n=new Xm(this);this._root=n;let i=new Ym;this._gizmo=i,n.add(i);let r=new Zm;this._plane=r,n.add(r);let s=this;function o(C,b){let T=b;Object.defineProperty(s,C,{get:function(){return T!==void 0?T:b},set:function(w){T!==w&&(T=w,r[C]=w,i[C]=w,s.dispatchEvent({type:C+"-changed",value:w}),s.dispatchEvent(Wm))}}),s[C]=b,r[C]=b,i[C]=b}o("camera",e),o("object",void 0),o("enabled",!0),o("axis",null),o("mode","translate"),o("translationSnap",null),o("rotationSnap",null),o("scaleSnap",null),o("space","world"),o("size",1),this.viewport=null,o("dragging",!1),o("showX",!0),o("showY",!0),o("showZ",!0),o("showXY",!0),o("showYZ",!0),o("showXZ",!0),o("showXYZE",!0),o("showE",!0),o("minX",-1/0),o("maxX",1/0),o("minY",-1/0),o("maxY",1/0),o("minZ",-1/0),o("maxZ",1/0);let l=new A,u=new A,c=new Xe,h=new Xe,d=new A,f=new Xe,x=new A,y=new A,p=new A,m=0,_=new A;o("worldPosition",l),o("worldPositionStart",u),o("worldQuaternion",c),o("worldQuaternionStart",h),o("cameraPosition",d),o("cameraQuaternion",f),o("pointStart",x),o("pointEnd",y),o("rotationAxis",p),o("rotationAngle",m),o("eye",_),this._offset=new A,this._startNorm=new A,this._endNorm=new A,this._cameraScale=new A,this._parentPosition=new A,this._parentQuaternion=new Xe,this._parentQuaternionInv=new Xe,this._parentScale=new A,this._worldScaleStart=new A,this._worldQuaternionInv=new Xe,this._worldScale=new A,this._positionStart=new A,this._quaternionStart=new Xe,this._scaleStart=new A,this._getPointer=QA.bind(this),this._onPointerDown=t1.bind(this),this._onPointerHover=e1.bind(this),this._onPointerMove=a1.bind(this),this._onPointerUp=n1.bind(this),t!==null&&this.connect(t)}connect(e){super.connect(e),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointermove",this._onPointerHover),this.domElement.addEventListener("pointerup",this._onPointerUp),this.domElement.style.touchAction="none"}disconnect(){this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.removeEventListener("pointermove",this._onPointerHover),this.domElement.removeEventListener("pointermove",this._onPointerMove),this.domElement.removeEventListener("pointerup",this._onPointerUp),this.domElement.style.touchAction=""}getHelper(){return this._root}pointerHover(e){if(this.object===void 0||this.dragging===!0)return;e!==null&&Xr.setFromCamera(e,this.camera);let t=qm(this._gizmo.picker[this.mode],Xr);t?this.axis=t.object.name:this.axis=null}pointerDown(e){if(!(this.object===void 0||this.dragging===!0||e!=null&&e.button!==0)&&this.axis!==null){e!==null&&Xr.setFromCamera(e,this.camera),this._plane.updateMatrixWorld();let t=qm(this._plane,Xr,!0);t&&(this.object.updateMatrixWorld(),this.object.parent.updateMatrixWorld(),this._positionStart.copy(this.object.position),this._quaternionStart.copy(this.object.quaternion),this._scaleStart.copy(this.object.scale),this.object.matrixWorld.decompose(this.worldPositionStart,this.worldQuaternionStart,this._worldScaleStart),this.pointStart.copy(t.point).sub(this.worldPositionStart)),this.dragging=!0,Gv.mode=this.mode,this.dispatchEvent(Gv)}}pointerMove(e){let t=this.axis,n=this.mode,i=this.object,r=this.space;if(n==="scale"?r="local":(t==="E"||t==="XYZE"||t==="XYZ")&&(r="world"),i===void 0||t===null||this.dragging===!1||e!==null&&e.button!==-1)return;e!==null&&Xr.setFromCamera(e,this.camera);let s=qm(this._plane,Xr,!0);if(s){if(this.pointEnd.copy(s.point).sub(this.worldPositionStart),n==="translate")this._offset.copy(this.pointEnd).sub(this.pointStart),r==="local"&&t!=="XYZ"&&this._offset.applyQuaternion(this._worldQuaternionInv),t.indexOf("X")===-1&&(this._offset.x=0),t.indexOf("Y")===-1&&(this._offset.y=0),t.indexOf("Z")===-1&&(this._offset.z=0),r==="local"&&t!=="XYZ"?this._offset.applyQuaternion(this._quaternionStart).divide(this._parentScale):this._offset.applyQuaternion(this._parentQuaternionInv).divide(this._parentScale),i.position.copy(this._offset).add(this._positionStart),this.translationSnap&&(r==="local"&&(i.position.applyQuaternion(Tt.copy(this._quaternionStart).invert()),t.search("X")!==-1&&(i.position.x=Math.round(i.position.x/this.translationSnap)*this.translationSnap),t.search("Y")!==-1&&(i.position.y=Math.round(i.position.y/this.translationSnap)*this.translationSnap),t.search("Z")!==-1&&(i.position.z=Math.round(i.position.z/this.translationSnap)*this.translationSnap),i.position.applyQuaternion(this._quaternionStart)),r==="world"&&(i.getWorldPosition(Nt),t.search("X")!==-1&&(Nt.x=Math.round(Nt.x/this.translationSnap)*this.translationSnap),t.search("Y")!==-1&&(Nt.y=Math.round(Nt.y/this.translationSnap)*this.translationSnap),t.search("Z")!==-1&&(Nt.z=Math.round(Nt.z/this.translationSnap)*this.translationSnap),i.position.copy(i.parent.worldToLocal(Nt)))),i.position.x=Math.max(this.minX,Math.min(this.maxX,i.position.x)),i.position.y=Math.max(this.minY,Math.min(this.maxY,i.position.y)),i.position.z=Math.max(this.minZ,Math.min(this.maxZ,i.position.z));else if(n==="scale"){if(t.search("XYZ")!==-1){let o=this.pointEnd.length()/this.pointStart.length();this.pointEnd.dot(this.pointStart)<0&&(o*=-1),ar.set(o,o,o)}else Nt.copy(this.pointStart),ar.copy(this.pointEnd),Nt.applyQuaternion(this._worldQuaternionInv),ar.applyQuaternion(this._worldQuaternionInv),ar.divide(Nt),t.search("X")===-1&&(ar.x=1),t.search("Y")===-1&&(ar.y=1),t.search("Z")===-1&&(ar.z=1);i.scale.copy(this._scaleStart).multiply(ar),this.scaleSnap&&(t.search("X")!==-1&&(i.scale.x=Math.round(i.scale.x/this.scaleSnap)*this.scaleSnap||this.scaleSnap),t.search("Y")!==-1&&(i.scale.y=Math.round(i.scale.y/this.scaleSnap)*this.scaleSnap||this.scaleSnap),t.search("Z")!==-1&&(i.scale.z=Math.round(i.scale.z/this.scaleSnap)*this.scaleSnap||this.scaleSnap))}else if(n==="rotate"){this._offset.copy(this.pointEnd).sub(this.pointStart);let o=20/this.worldPosition.distanceTo(Nt.setFromMatrixPosition(this.camera.matrixWorld)),l=!1;t==="XYZE"?(this.rotationAxis.copy(this._offset).cross(this.eye).normalize(),this.rotationAngle=this._offset.dot(Nt.copy(this.rotationAxis).cross(this.eye))*o):(t==="X"||t==="Y"||t==="Z")&&(this.rotationAxis.copy(Vv[t]),Nt.copy(Vv[t]),r==="local"&&Nt.applyQuaternion(this.worldQuaternion),Nt.cross(this.eye),Nt.length()===0?l=!0:this.rotationAngle=this._offset.dot(Nt.normalize())*o),(t==="E"||l)&&(this.rotationAxis.copy(this.eye),this.rotationAngle=this.pointEnd.angleTo(this.pointStart),this._startNorm.copy(this.pointStart).normalize(),this._endNorm.copy(this.pointEnd).normalize(),this.rotationAngle*=this._endNorm.cross(this._startNorm).dot(this.eye)<0?1:-1),this.rotationSnap&&(this.rotationAngle=Math.round(this.rotationAngle/this.rotationSnap)*this.rotationSnap),r==="local"&&t!=="E"&&t!=="XYZE"?(i.quaternion.copy(this._quaternionStart),i.quaternion.multiply(Tt.setFromAxisAngle(this.rotationAxis,this.rotationAngle)).normalize()):(this.rotationAxis.applyQuaternion(this._parentQuaternionInv),i.quaternion.copy(Tt.setFromAxisAngle(this.rotationAxis,this.rotationAngle)),i.quaternion.multiply(this._quaternionStart).normalize())}this.dispatchEvent(Wm),this.dispatchEvent(qv)}}pointerUp(e){e!==null&&e.button!==0||(this.dragging&&this.axis!==null&&(Wv.mode=this.mode,this.dispatchEvent(Wv)),this.dragging=!1,this.axis=null)}dispose(){this.disconnect(),this._root.dispose()}attach(e){return this.object=e,this._root.visible=!0,this}detach(){return this.object=void 0,this.axis=null,this._root.visible=!1,this}reset(){this.enabled&&this.dragging&&(this.object.position.copy(this._positionStart),this.object.quaternion.copy(this._quaternionStart),this.object.scale.copy(this._scaleStart),this.dispatchEvent(Wm),this.dispatchEvent(qv),this.pointStart.copy(this.pointEnd))}getRaycaster(){return Xr}getMode(){return this.mode}setMode(e){this.mode=e}setTranslationSnap(e){this.translationSnap=e}setRotationSnap(e){this.rotationSnap=e}setScaleSnap(e){this.scaleSnap=e}setSize(e){this.size=e}setSpace(e){this.space=e}setColors(e,t,n,i){let r=this._gizmo.materialLib;r.xAxis.color.set(e),r.yAxis.color.set(t),r.zAxis.color.set(n),r.active.color.set(i),r.xAxisTransparent.color.set(e),r.yAxisTransparent.color.set(t),r.zAxisTransparent.color.set(n),r.activeTransparent.color.set(i),r.xAxis._color&&r.xAxis._color.set(e),r.yAxis._color&&r.yAxis._color.set(t),r.zAxis._color&&r.zAxis._color.set(n),r.active._color&&r.active._color.set(i),r.xAxisTransparent._color&&r.xAxisTransparent._color.set(e),r.yAxisTransparent._color&&r.yAxisTransparent._color.set(t),r.zAxisTransparent._color&&r.zAxisTransparent._color.set(n),r.activeTransparent._color&&r.activeTransparent._color.set(i)}};function QA(a){if(this.domElement.ownerDocument.pointerLockElement)return{x:0,y:0,button:a.button};{let e=this.domElement.getBoundingClientRect(),t=this.viewport,n,i,r,s;return t!==null?(n=t.x,i=e.height-t.y-t.w,r=t.z,s=t.w):(n=0,i=0,r=e.width,s=e.height),{x:(a.clientX-e.left-n)/r*2-1,y:-(a.clientY-e.top-i)/s*2+1,button:a.button}}}function e1(a){if(this.enabled)switch(a.pointerType){case"mouse":case"pen":this.pointerHover(this._getPointer(a));break}}function t1(a){this.enabled&&(document.pointerLockElement||this.domElement.setPointerCapture(a.pointerId),this.domElement.addEventListener("pointermove",this._onPointerMove),this.pointerHover(this._getPointer(a)),this.pointerDown(this._getPointer(a)))}function a1(a){this.enabled&&this.pointerMove(this._getPointer(a))}function n1(a){this.enabled&&(this.domElement.releasePointerCapture(a.pointerId),this.domElement.removeEventListener("pointermove",this._onPointerMove),this.pointerUp(this._getPointer(a)))}function qm(a,e,t){let n=e.intersectObject(a,!0);for(let i=0;i<n.length;i++)if(n[i].object.visible||t)return n[i];return!1}var Yf=new Ha,gt=new A(0,1,0),Xv=new A(0,0,0),Yv=new Re,Zf=new Xe,Jf=new Xe,ai=new A,$f=new Re,wu=new A(1,0,0),Yr=new A(0,1,0),Cu=new A(0,0,1),Kf=new A,bu=new A,Lu=new A,Xm=class extends Bt{constructor(e){super(),this.isTransformControlsRoot=!0,this.controls=e,this.visible=!1}updateMatrixWorld(e){let t=this.controls;t.object!==void 0&&(t.object.updateMatrixWorld(),t.object.parent===null?console.error("TransformControls: The attached 3D object must be a part of the scene graph."):t.object.parent.matrixWorld.decompose(t._parentPosition,t._parentQuaternion,t._parentScale),t.object.matrixWorld.decompose(t.worldPosition,t.worldQuaternion,t._worldScale),t._parentQuaternionInv.copy(t._parentQuaternion).invert(),t._worldQuaternionInv.copy(t.worldQuaternion).invert()),t.camera.updateMatrixWorld(),t.camera.matrixWorld.decompose(t.cameraPosition,t.cameraQuaternion,t._cameraScale),t.camera.isOrthographicCamera?t.camera.getWorldDirection(t.eye).negate():t.eye.copy(t.cameraPosition).sub(t.worldPosition).normalize(),this.parent&&($f.copy(this.parent.matrixWorld).invert(),$f.decompose(this.position,this.quaternion,this.scale)),super.updateMatrixWorld(e)}dispose(){super.dispose(),this.traverse(function(e){e.geometry&&e.geometry.dispose(),e.material&&e.material.dispose()})}},Ym=class extends Bt{constructor(){super(),this.isTransformControlsGizmo=!0,this.type="TransformControlsGizmo";let e=new cn({depthTest:!1,depthWrite:!1,fog:!1,toneMapped:!1,transparent:!0}),t=new Ts({depthTest:!1,depthWrite:!1,fog:!1,toneMapped:!1,transparent:!0}),n=e.clone();n.opacity=.15;let i=t.clone();i.opacity=.5;let r=e.clone();r.color.setHex(16711680);let s=e.clone();s.color.setHex(65280);let o=e.clone();o.color.setHex(255);let l=e.clone();l.color.setHex(16711680),l.opacity=.5;let u=e.clone();u.color.setHex(65280),u.opacity=.5;let c=e.clone();c.color.setHex(255),c.opacity=.5;let h=e.clone();h.opacity=.25;let d=e.clone();d.color.setHex(16776960),d.opacity=.25;let f=e.clone();f.color.setHex(16776960);let x=e.clone();x.color.setHex(7895160),this.materialLib={xAxis:r,yAxis:s,zAxis:o,active:f,xAxisTransparent:l,yAxisTransparent:u,zAxisTransparent:c,activeTransparent:d};let y=new ra(0,.04,.1,12);y.translate(0,.05,0);let p=new Ot(.08,.08,.08);p.translate(0,.04,0);let m=new St;m.setAttribute("position",new et([0,0,0,1,0,0],3));let _=new ra(.0075,.0075,.5,3);_.translate(0,.25,0);function C(G,K){let V=new _i(G,.0075,3,64,K*Math.PI*2);return V.rotateY(Math.PI/2),V.rotateX(Math.PI/2),V}function b(){let G=new St;return G.setAttribute("position",new et([0,0,0,1,1,1],3)),G}let T={X:[[new he(y,r),[.5,0,0],[0,0,-Math.PI/2]],[new he(y,r),[-.5,0,0],[0,0,Math.PI/2]],[new he(_,r),[0,0,0],[0,0,-Math.PI/2]]],Y:[[new he(y,s),[0,.5,0]],[new he(y,s),[0,-.5,0],[Math.PI,0,0]],[new he(_,s)]],Z:[[new he(y,o),[0,0,.5],[Math.PI/2,0,0]],[new he(y,o),[0,0,-.5],[-Math.PI/2,0,0]],[new he(_,o),null,[Math.PI/2,0,0]]],XYZ:[[new he(new Ui(.1,0),h),[0,0,0]]],XY:[[new he(new Ot(.15,.15,.01),c),[.15,.15,0]]],YZ:[[new he(new Ot(.15,.15,.01),l),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new he(new Ot(.15,.15,.01),u),[.15,0,.15],[-Math.PI/2,0,0]]]},w={X:[[new he(new ra(.2,0,.6,4),n),[.3,0,0],[0,0,-Math.PI/2]],[new he(new ra(.2,0,.6,4),n),[-.3,0,0],[0,0,Math.PI/2]]],Y:[[new he(new ra(.2,0,.6,4),n),[0,.3,0]],[new he(new ra(.2,0,.6,4),n),[0,-.3,0],[0,0,Math.PI]]],Z:[[new he(new ra(.2,0,.6,4),n),[0,0,.3],[Math.PI/2,0,0]],[new he(new ra(.2,0,.6,4),n),[0,0,-.3],[-Math.PI/2,0,0]]],XYZ:[[new he(new Ui(.2,0),n)]],XY:[[new he(new Ot(.2,.2,.01),n),[.15,.15,0]]],YZ:[[new he(new Ot(.2,.2,.01),n),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new he(new Ot(.2,.2,.01),n),[.15,0,.15],[-Math.PI/2,0,0]]]},g={START:[[new he(new Ui(.01,2),i),null,null,null,"helper"]],END:[[new he(new Ui(.01,2),i),null,null,null,"helper"]],DELTA:[[new dn(b(),i),null,null,null,"helper"]],X:[[new dn(m,i),[-1e3,0,0],null,[1e6,1,1],"helper"]],Y:[[new dn(m,i),[0,-1e3,0],[0,0,Math.PI/2],[1e6,1,1],"helper"]],Z:[[new dn(m,i),[0,0,-1e3],[0,-Math.PI/2,0],[1e6,1,1],"helper"]]},L={XYZE:[[new he(C(.5,1),x),null,[0,Math.PI/2,0]]],X:[[new he(C(.5,.5),r)]],Y:[[new he(C(.5,.5),s),null,[0,0,-Math.PI/2]]],Z:[[new he(C(.5,.5),o),null,[0,Math.PI/2,0]]],E:[[new he(C(.75,1),d),null,[0,Math.PI/2,0]]]},R={AXIS:[[new dn(m,i),[-1e3,0,0],null,[1e6,1,1],"helper"]]},E={XYZE:[[new he(new Wo(.25,10,8),n)]],X:[[new he(new _i(.5,.1,4,24),n),[0,0,0],[0,-Math.PI/2,-Math.PI/2]]],Y:[[new he(new _i(.5,.1,4,24),n),[0,0,0],[Math.PI/2,0,0]]],Z:[[new he(new _i(.5,.1,4,24),n),[0,0,0],[0,0,-Math.PI/2]]],E:[[new he(new _i(.75,.1,2,24),n)]]},U={X:[[new he(p,r),[.5,0,0],[0,0,-Math.PI/2]],[new he(_,r),[0,0,0],[0,0,-Math.PI/2]],[new he(p,r),[-.5,0,0],[0,0,Math.PI/2]]],Y:[[new he(p,s),[0,.5,0]],[new he(_,s)],[new he(p,s),[0,-.5,0],[0,0,Math.PI]]],Z:[[new he(p,o),[0,0,.5],[Math.PI/2,0,0]],[new he(_,o),[0,0,0],[Math.PI/2,0,0]],[new he(p,o),[0,0,-.5],[-Math.PI/2,0,0]]],XY:[[new he(new Ot(.15,.15,.01),c),[.15,.15,0]]],YZ:[[new he(new Ot(.15,.15,.01),l),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new he(new Ot(.15,.15,.01),u),[.15,0,.15],[-Math.PI/2,0,0]]],XYZ:[[new he(new Ot(.1,.1,.1),h)]]},B={X:[[new he(new ra(.2,0,.6,4),n),[.3,0,0],[0,0,-Math.PI/2]],[new he(new ra(.2,0,.6,4),n),[-.3,0,0],[0,0,Math.PI/2]]],Y:[[new he(new ra(.2,0,.6,4),n),[0,.3,0]],[new he(new ra(.2,0,.6,4),n),[0,-.3,0],[0,0,Math.PI]]],Z:[[new he(new ra(.2,0,.6,4),n),[0,0,.3],[Math.PI/2,0,0]],[new he(new ra(.2,0,.6,4),n),[0,0,-.3],[-Math.PI/2,0,0]]],XY:[[new he(new Ot(.2,.2,.01),n),[.15,.15,0]]],YZ:[[new he(new Ot(.2,.2,.01),n),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new he(new Ot(.2,.2,.01),n),[.15,0,.15],[-Math.PI/2,0,0]]],XYZ:[[new he(new Ot(.2,.2,.2),n),[0,0,0]]]},D={X:[[new dn(m,i),[-1e3,0,0],null,[1e6,1,1],"helper"]],Y:[[new dn(m,i),[0,-1e3,0],[0,0,Math.PI/2],[1e6,1,1],"helper"]],Z:[[new dn(m,i),[0,0,-1e3],[0,-Math.PI/2,0],[1e6,1,1],"helper"]]};function O(G){let K=new Bt;for(let V in G)for(let $=G[V].length;$--;){let W=G[V][$][0].clone(),Q=G[V][$][1],pe=G[V][$][2],ve=G[V][$][3],je=G[V][$][4];W.name=V,W.tag=je,Q&&W.position.set(Q[0],Q[1],Q[2]),pe&&W.rotation.set(pe[0],pe[1],pe[2]),ve&&W.scale.set(ve[0],ve[1],ve[2]),W.updateMatrix();let J=W.geometry.clone();J.applyMatrix4(W.matrix),W.geometry=J,W.renderOrder=1/0,W.position.set(0,0,0),W.rotation.set(0,0,0),W.scale.set(1,1,1),K.add(W)}return K}this.gizmo={},this.picker={},this.helper={},this.add(this.gizmo.translate=O(T)),this.add(this.gizmo.rotate=O(L)),this.add(this.gizmo.scale=O(U)),this.add(this.picker.translate=O(w)),this.add(this.picker.rotate=O(E)),this.add(this.picker.scale=O(B)),this.add(this.helper.translate=O(g)),this.add(this.helper.rotate=O(R)),this.add(this.helper.scale=O(D)),this.picker.translate.visible=!1,this.picker.rotate.visible=!1,this.picker.scale.visible=!1}updateMatrixWorld(e){let n=(this.mode==="scale"?"local":this.space)==="local"?this.worldQuaternion:Jf;this.gizmo.translate.visible=this.mode==="translate",this.gizmo.rotate.visible=this.mode==="rotate",this.gizmo.scale.visible=this.mode==="scale",this.helper.translate.visible=this.mode==="translate",this.helper.rotate.visible=this.mode==="rotate",this.helper.scale.visible=this.mode==="scale";let i=[];i=i.concat(this.picker[this.mode].children),i=i.concat(this.gizmo[this.mode].children),i=i.concat(this.helper[this.mode].children);for(let r=0;r<i.length;r++){let s=i[r];s.visible=!0,s.rotation.set(0,0,0),s.position.copy(this.worldPosition);let o;if(this.camera.isOrthographicCamera?o=(this.camera.top-this.camera.bottom)/this.camera.zoom:o=this.worldPosition.distanceTo(this.cameraPosition)*Math.min(1.9*Math.tan(Math.PI*this.camera.fov/360)/this.camera.zoom,7),s.scale.set(1,1,1).multiplyScalar(o*this.size/4),s.tag==="helper"){s.visible=!1,s.name==="AXIS"?(s.visible=!!this.axis,this.axis==="X"&&(Tt.setFromEuler(Yf.set(0,0,0)),s.quaternion.copy(n).multiply(Tt),Math.abs(gt.copy(wu).applyQuaternion(n).dot(this.eye))>.9&&(s.visible=!1)),this.axis==="Y"&&(Tt.setFromEuler(Yf.set(0,0,Math.PI/2)),s.quaternion.copy(n).multiply(Tt),Math.abs(gt.copy(Yr).applyQuaternion(n).dot(this.eye))>.9&&(s.visible=!1)),this.axis==="Z"&&(Tt.setFromEuler(Yf.set(0,Math.PI/2,0)),s.quaternion.copy(n).multiply(Tt),Math.abs(gt.copy(Cu).applyQuaternion(n).dot(this.eye))>.9&&(s.visible=!1)),this.axis==="XYZE"&&(Tt.setFromEuler(Yf.set(0,Math.PI/2,0)),gt.copy(this.rotationAxis),s.quaternion.setFromRotationMatrix(Yv.lookAt(Xv,gt,Yr)),s.quaternion.multiply(Tt),s.visible=this.dragging),this.axis==="E"&&(s.visible=!1)):s.name==="START"?(s.position.copy(this.worldPositionStart),s.visible=this.dragging):s.name==="END"?(s.position.copy(this.worldPosition),s.visible=this.dragging):s.name==="DELTA"?(s.position.copy(this.worldPositionStart),s.quaternion.copy(this.worldQuaternionStart),Nt.set(1e-10,1e-10,1e-10).add(this.worldPositionStart).sub(this.worldPosition).multiplyScalar(-1),Nt.applyQuaternion(this.worldQuaternionStart.clone().invert()),s.scale.copy(Nt),s.visible=this.dragging):(s.quaternion.copy(n),this.dragging?s.position.copy(this.worldPositionStart):s.position.copy(this.worldPosition),this.axis&&(s.visible=this.axis.search(s.name)!==-1));continue}s.quaternion.copy(n),this.mode==="translate"||this.mode==="scale"?(s.name==="X"&&Math.abs(gt.copy(wu).applyQuaternion(n).dot(this.eye))>.99&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="Y"&&Math.abs(gt.copy(Yr).applyQuaternion(n).dot(this.eye))>.99&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="Z"&&Math.abs(gt.copy(Cu).applyQuaternion(n).dot(this.eye))>.99&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="XY"&&Math.abs(gt.copy(Cu).applyQuaternion(n).dot(this.eye))<.2&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="YZ"&&Math.abs(gt.copy(wu).applyQuaternion(n).dot(this.eye))<.2&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="XZ"&&Math.abs(gt.copy(Yr).applyQuaternion(n).dot(this.eye))<.2&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1)):this.mode==="rotate"&&(Zf.copy(n),gt.copy(this.eye).applyQuaternion(Tt.copy(n).invert()),s.name.search("E")!==-1&&s.quaternion.setFromRotationMatrix(Yv.lookAt(this.eye,Xv,Yr)),s.name==="X"&&(Tt.setFromAxisAngle(wu,Math.atan2(-gt.y,gt.z)),Tt.multiplyQuaternions(Zf,Tt),s.quaternion.copy(Tt)),s.name==="Y"&&(Tt.setFromAxisAngle(Yr,Math.atan2(gt.x,gt.z)),Tt.multiplyQuaternions(Zf,Tt),s.quaternion.copy(Tt)),s.name==="Z"&&(Tt.setFromAxisAngle(Cu,Math.atan2(gt.y,gt.x)),Tt.multiplyQuaternions(Zf,Tt),s.quaternion.copy(Tt))),s.visible=s.visible&&(s.name.indexOf("X")===-1||this.showX),s.visible=s.visible&&(s.name.indexOf("Y")===-1||this.showY),s.visible=s.visible&&(s.name.indexOf("Z")===-1||this.showZ),s.visible=s.visible&&(s.name.indexOf("E")===-1||this.showX&&this.showY&&this.showZ),s.visible=s.visible&&(s.name.indexOf("XY")===-1||this.showXY),s.visible=s.visible&&(s.name.indexOf("YZ")===-1||this.showYZ),s.visible=s.visible&&(s.name.indexOf("XZ")===-1||this.showXZ),s.visible=s.visible&&(s.name!=="E"||this.showE),s.visible=s.visible&&(s.name!=="XYZE"||this.showXYZE),s.material._color=s.material._color||s.material.color.clone(),s.material._opacity=s.material._opacity||s.material.opacity,s.material.color.copy(s.material._color),s.material.opacity=s.material._opacity,this.enabled&&this.axis&&(s.name===this.axis?(s.material.color.copy(this.materialLib.active.color),s.material.opacity=1):this.axis.split("").some(function(l){return s.name===l})&&(s.material.color.copy(this.materialLib.active.color),s.material.opacity=1))}super.updateMatrixWorld(e)}},Zm=class extends he{constructor(){super(new xi(1e5,1e5,2,2),new cn({visible:!1,wireframe:!0,side:fn,transparent:!0,opacity:.1,toneMapped:!1})),this.isTransformControlsPlane=!0,this.type="TransformControlsPlane"}updateMatrixWorld(e){let t=this.space;switch(this.position.copy(this.worldPosition),this.mode==="scale"&&(t="local"),Kf.copy(wu).applyQuaternion(t==="local"?this.worldQuaternion:Jf),bu.copy(Yr).applyQuaternion(t==="local"?this.worldQuaternion:Jf),Lu.copy(Cu).applyQuaternion(t==="local"?this.worldQuaternion:Jf),gt.copy(bu),this.mode){case"translate":case"scale":switch(this.axis){case"X":gt.copy(this.eye).cross(Kf),ai.copy(Kf).cross(gt);break;case"Y":gt.copy(this.eye).cross(bu),ai.copy(bu).cross(gt);break;case"Z":gt.copy(this.eye).cross(Lu),ai.copy(Lu).cross(gt);break;case"XY":ai.copy(Lu);break;case"YZ":ai.copy(Kf);break;case"XZ":gt.copy(Lu),ai.copy(bu);break;case"XYZ":case"E":ai.set(0,0,0);break}break;default:ai.set(0,0,0)}ai.length()===0?this.quaternion.copy(this.cameraQuaternion):($f.lookAt(Nt.set(0,0,0),ai,gt),this.quaternion.setFromRotationMatrix($f)),super.updateMatrixWorld(e)}};function i1(a,e,t,n){let i=sa.clamp(a.length(),Math.abs(e-t)+1e-6,e+t),r=a.clone().normalize(),s=n.clone().projectOnPlane(r).normalize(),o=(i**2+e**2-t**2)/(2*i),l=r.clone().multiplyScalar(o).addScaledVector(s,Math.sqrt(Math.max(e**2-o**2,0)));return{upper:l.clone().divideScalar(e),lower:r.clone().multiplyScalar(i).sub(l).divideScalar(t),hinge:s.cross(r)}}function Km(a,e,t,n,i){let[r,s]=[e,e+1].map(f=>a.bone(f).applyQuaternion(a.rotations[f].clone().invert())),o=i1(t.clone().sub(a.positions[e]),r.length(),s.length(),n),l=a.joints[e+1],u=Mu(a.local(e+1),l).map((f,x)=>x===l.axis?f:0),c=qr(u,l),h=Qf(o.upper,o.hinge).multiply(Qf(r,i).invert()),d=Qf(o.lower,o.hinge).multiply(Qf(s.applyQuaternion(c),i).invert());a.turn(e,h),Ci(a,e+1,d.multiply(c)),Ci(a,e,h)}function Qf(a,e){let t=a.clone().normalize(),n=e.clone().projectOnPlane(t).normalize();return new Xe().setFromRotationMatrix(new Re().makeBasis(t,n,t.clone().cross(n)))}var eh=[1,2,3,xl],r1=.55,s1=.8;function Jm(a,e,t){let[n,i]=[_l[e],e==="left"?1:-1],r=a.rotations[xl],s=t.clone().sub(a.positions[n]).normalize(),o=zt(1).applyQuaternion(r).cross(s).add(new A(-.15,.4*i,-.3).applyQuaternion(r));return Km(a,n,t,o,new A(0,0,-i)),[n,n+1,n+2]}function jm(a,e,t,n=a.rotations[Xi[e]+2].clone()){let i=Xi[e],r=t.clone().sub(a.positions[i]).cross(zt(1).applyQuaternion(n));return Km(a,i,t,r,zt(1)),Ci(a,i+2,n),[i,i+1,i+2]}function th(a,e,t,n){let i=a.clone(),r=l=>{for(let u of a.positions)u.add(l)};if(a.turn(Pt,t),r(e.clone().sub(a.positions[Pt])),!n)return[Pt];let s=["right","left"];for(let l of[...s,...s,...s]){let u=Xi[l],c=i.positions[u+2].clone().sub(a.positions[u]);r(c.setLength(Math.max(c.length()-a.bone(u).length()-a.bone(u+1).length(),0)))}let o=s.flatMap(l=>jm(a,l,i.positions[Xi[l]+2],i.rotations[Xi[l]+2]));return[Pt,...o]}function Zr(a,e,t){let n=e.segment===Ns?[3,xl,Ns-1,Ns]:eh,i=[.12,.18,.5,1],{roll:r}=Li(Ta(a,e));for(let s=0;s<4;s++)n.forEach((o,l)=>{let u=Ta(a,e),{x:c,y:h,z:d}=t.clone().sub(Nn(u)),f=If({yaw:Math.atan2(h,c),pitch:Math.atan2(d,Math.hypot(c,h)),roll:r}),x=new Xe().setFromRotationMatrix(f.multiply(u.invert()));Ci(a,o,new Xe().slerp(x,i[l]).multiply(a.rotations[o]))});return n}function Zv(a,e,t,n){let i=_l[t],r=.15,s=n.clone().sub(a.positions[i]),o=s.length()-a.bone(i).length()-a.bone(i+1).length()-r,l=o>1?.1:Math.min(Math.max(o,0)/.45,r1),u=new Xe().setFromAxisAngle(zt(2).cross(s).normalize(),l/eh.length);for(let x of eh)Ci(a,x,u.clone().multiply(a.rotations[x]));let c=Zr(a,e,n),h=qr([0,s1,0],a.joints[i+1]);a.turn(i+1,a.rotations[i].clone().multiply(h));let d=Nn(Ta(a,e)),f=n.clone().sub(d);return f.setLength(Math.min(f.length()-r,.6)).add(d),o>.3?f.add(new A(0,t==="left"?.08:-.08,-.08).applyQuaternion(a.rotations[xl])):f.copy(n).addScaledVector(n.clone().sub(a.positions[i]).normalize(),-r),[...eh,...c,...Jm(a,t,f)]}function $m(a,e,t){return e===Pt?th(a,a.positions[Pt].clone(),t,Js.value):(Ci(a,e,t),[e])}function Kv(a){let[e,t]=[new jf(a.camera,a.canvas),new Bt];Object.assign(e,{mode:"rotate",space:"local",size:.6}),a.world.add(t,e.getHelper());let n=null,i=null;return ia(()=>{let[r,s]=[qa.value?.segment??null,la.value],o=Aa.value||Xt.value!=="pose";if(!e.dragging){if(r===null||!s||o)return void e.detach();t.position.copy(s.positions[r]),t.quaternion.copy(s.rotations[r]),e.attach(t)}}),e.addEventListener("change",a.redraw),e.addEventListener("mouseDown",()=>{a.orbit.enabled=!1,n=$n()}),e.addEventListener("objectChange",()=>{let r=n?.clone();r&&(i=[r,$m(r,qa.value?.segment??Pt,t.quaternion)],kf(r))}),e.addEventListener("mouseUp",()=>{a.orbit.enabled=!0,i&&yu(...i),i=null}),e}var o1=[["smooth","Smooth"],["linear","Linear"],["in","Speed up"],["out","Slow down"],["hold","Jump"]];function Jv(){let a=qa.value?.segment??null,e=Se.joints.map((t,n)=>[n,ev(n)]);return S(yt,{children:[S(tn,{title:"Segment",value:a,options:[[null,"Whole body"],...e],onChange:t=>It({segment:t})}),a!==null&&!Aa.value&&S(l1,{segment:a}),Na.value&&S(tn,{title:"Easing",value:Na.value.easing,options:o1,onChange:gv}),S("div",{class:"row fill",children:[S(Xa,{icon:Fl,kind:"outlined",label:"Library",isMenu:!0,children:Object.entries(Se.poses).map(([t,n])=>S(Me,{onClick:()=>mv(n),children:t},t))}),S(Me,{icon:Oa,kind:"outlined",title:"Mirror the pose",onClick:Uf}),S(Me,{icon:iu,kind:"outlined",title:"Reset to the clips' pose",onClick:Bf})]})]})}function l1({segment:a}){if(!la.value)return null;let e=Se.joints[a],t=Mu(la.value.local(a),e),n=(i,r)=>eo(s=>$m(s,a,s.parentRotation(a).multiply(qr(t.with(i,r),e))));return S("div",{class:"angles",children:t.map((i,r)=>S(Qs,{title:r===e.axis?"Twist":"XYZ"[r],value:i,onChange:s=>n(r,s)},r))})}function jv(){let a=At.value;return!a&&!qa.value?null:S("section",{class:"inspector card form","aria-label":"Inspector",children:[S("header",{children:[S("h3",{children:a?pu(a.clip):"Pose"}),S(Me,{icon:On,title:"Deselect",onClick:()=>It(null)})]}),a?S(Hv,{...a}):S(Jv,{})]})}var Kr=Fe(null);addEventListener("keydown",a=>a.key==="Escape"&&(Kr.value=null));addEventListener("pointerdown",a=>a.target.closest(".point-menu, canvas")||(Kr.value=null));function $v({stage:a}){let[e,t]=[Kr.value,lt.value?.camera],n=e&&a.framing.value&&a.onScreen(e);if(!e||!n||!t)return null;let i=r=>()=>{Kr.value=null,r()};return S("div",{class:"point-menu",style:{"--x":`${n.x}px`,"--y":`${n.y}px`},children:S("div",{class:"card menu",children:[["right","left"].map(r=>S(Me,{icon:Zl,onClick:i(()=>eo(s=>Zv(s,t,r,e))),children:["Reach with the ",r]},r)),S(Me,{icon:zl,onClick:i(()=>eo(r=>Zr(r,t,e))),children:"Look here"}),S(Me,{icon:ql,onClick:i(()=>Uv(e)),children:"Walk here"})]})})}function za(a,...e){a.layers.disableAll();for(let t of e)a.layers.enable(t);return a.frustumCulled=!1,a}var u1=[16096834,6003957],ah=class extends An{#e;#t;constructor(e,t){super(),this.#t=Qa(e.colours).map(o=>o**2.2);let n={position:new Ut(Qa(e.points),3),normal:new Ut(Qa(e.normals),3),skinIndex:new Ut(lf(e.joints),4),skinWeight:new Ut(Qa(e.weights),4)},i=(o,l,u)=>{let c=new St().setIndex(new Ut(uf(o),1));c.attributes={...n,color:new Ut(this.#t.slice(),3)};let h=za(new Bo(c,l),u),d=t.map(([f,x,y])=>new Re().makeTranslation(-f,-x,-y));return h.bind(new No(t.map(()=>new As),d),new Re),h.boundingSphere=new Fa,h},r=new Xo({vertexColors:!0}),s=o=>new cn({color:o,transparent:!0,opacity:.22,depthWrite:!1,polygonOffset:!0,polygonOffsetFactor:4,polygonOffsetUnits:400});this.#e=[i(e.faces,r,0),i(e.headless_faces,r,1),...u1.map(o=>i(e.faces,s(o),0))],this.add(...this.#e)}show(e,t){[e,e,...t].forEach((n,i)=>{let r=this.#e[i];if(r.visible=n!==null,n)for(let[s,o]of r.skeleton.bones.entries())o.matrixWorld=n.matrix(s)})}highlight(e){let{color:t,skinIndex:n,skinWeight:i}=this.#e[0].geometry.attributes,[r,s]=[new Ye(1226149),new Ye];for(let o=0;o<t.count;o++){let l=[0,1,2,3].find(c=>n.getComponent(o,c)===e),u=l===void 0?0:i.getComponent(o,l);s.fromArray(this.#t,3*o).lerp(r,.7*u),t.setXYZ(o,s.r,s.g,s.b)}t.needsUpdate=!0}release(){this.removeFromParent();for(let e of this.#e)for(let t of[e.geometry,e.skeleton])t.dispose()}};var ih={KeyW:new De(1.1,0,0,0),KeyA:new De(0,.5,0,0),KeyS:new De(-.6,0,0,0),KeyD:new De(0,-.5,0,0),ArrowUp:new De(0,0,0,.7),ArrowLeft:new De(0,0,1,0),ArrowDown:new De(0,0,0,-.7),ArrowRight:new De(0,0,-1,0)},c1=.2,Qv=1.3,Jr=Fe(null),nh=class{held=new Set;seconds=Fe(0);#e;#t=[new De(0,0,0,0)];#n=new De(0,0,0,0);#a=0;constructor(e){this.#e=e,Jr.value=e}press(e){if(this.held.add(e),this.#a)return;let t=performance.now(),n=i=>{this.#i(sa.clamp((i-t)/1e3,0,.25)),t=i,this.#a=this.held.size||this.#n.length()>.01?requestAnimationFrame(n):0};this.#a=requestAnimationFrame(n)}finish(){for(cancelAnimationFrame(this.#a),this.held.clear();this.#n.length()>.01;)this.#i(1/Se.fps);Jr.value=null;let e=this.#t.map(t=>t.toArray().map(n=>Math.round(n*1e4)/1e4));return e.length>1?{kind:"drive",samples:e}:null}#i(e){this.seconds.value+=e;let t=this.seconds.value*Se.fps;for(;this.#t.length<=t+1;)this.#r();let{x:n,y:i,z:r,w:s}=this.#t[Math.floor(t)].clone().lerp(this.#t[Math.floor(t)+1],t%1),{yaw:o,pitch:l,roll:u}=Li(this.#e),c=new A(n,i,0).applyAxisAngle(zt(2),o).add(Nn(this.#e));Jr.value=If({yaw:o+r,pitch:l+s,roll:u}).setPosition(c)}#r(){let e=[...this.held].reduce((c,h)=>c.add(ih[h]),new De(0,0,0,0)),{x:t,y:n,z:i,w:r}=this.#n.lerp(e,1-Math.exp(-1/(c1*Se.fps))),s=this.#t[this.#t.length-1],o=new A(t,n,0).applyAxisAngle(zt(2),s.z),l=s.clone().addScaledVector(new De(o.x,o.y,i,r),1/Se.fps),{pitch:u}=Li(this.#e);l.w=sa.clamp(l.w,Math.min(-Qv-u,0),Math.max(Qv-u,0)),this.#t.push(l)}};var d1=`
  varying vec2 offset, place;
  void main() {
    offset = position.xy;
    place = (modelMatrix * vec4(position, 1.0)).xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`,f1=`
  varying vec2 offset, place;
  void main() {
    vec2 cell = 2.0 * place, pixels = abs(fract(cell - 0.5) - 0.5) / fwidth(cell);
    float line = 0.3 * (1.0 - min(min(pixels.x, pixels.y), 1.0)) * (1.0 - smoothstep(1.5, 7.0, length(offset)));
    float shadow = 0.3 * (1.0 - smoothstep(0.05, 0.55, length(offset)));
    gl_FragColor = vec4(vec3(0.5, 0.53, 0.56) * line, line + shadow);
  }`;function eS(){let a=new wa({vertexShader:d1,fragmentShader:f1,depthWrite:!1,blending:dd,blendSrc:fd}),e=new he(new Go(7,16),a);return e.renderOrder=-1,za(e,0,1)}var Au=rt(()=>{let a=Qa(Ia.value?.rays??"");return Array.from({length:a.length/3},(e,t)=>new A().fromArray(a,3*t))}),tS=rt(()=>{let a=Math.sqrt(Au.value.length)-1,e=Array.from({length:a/2+1},(t,n)=>n);return{radii:e.map(t=>Math.SQRT2*2*t/a),angles:e.map(t=>Au.value[(a/2+t)*(a+2)].angleTo(zt(2)))}});function aS(a){let{angles:e,radii:t}=tS.value;return new Le(a.x,a.y).setLength(nS(a.angleTo(zt(2)),e,t))}function Qm(a){let{angles:e,radii:t}=tS.value,n=nS(a.length(),t,e),{x:i,y:r}=a.clone().setLength(Math.sin(n));return new A(i,r,Math.cos(n))}function nS(a,e,t){let n=Math.min(e.findLastIndex(i=>i<=a+.001),e.length-2);return sa.mapLinear(a,e[n],e[n+1],t[n],t[n+1])}var rh=class extends An{constructor(e,t){super();for(let n of e){let i=new Zo().load(n.texture,t);Object.assign(i,{flipY:!1,colorSpace:pa});let r=new cn({map:i,alphaTest:.1}),s=new cn({map:i,transparent:!0,opacity:.8,depthWrite:!1}),o={position:new Ut(Qa(n.points),3),uv:new Ut(Qa(n.uv),2)},l=(u,c)=>{let h=new St().setIndex(new Ut(uf(u),1));return new he(Object.assign(h,{attributes:o}),c)};this.add(za(l(n.faces,r),0,1),za(l(n.torn,r),1),za(l(n.torn,s),0))}}release(){this.removeFromParent();for(let{geometry:e,material:t}of this.children)for(let n of[e,t,t.map])n?.dispose()}};de.line={worldUnits:{value:1},linewidth:{value:1},resolution:{value:new Le},dashOffset:{value:0},dashScale:{value:1},dashSize:{value:1},gapSize:{value:1}};Ba.line={uniforms:fl.merge([de.common,de.fog,de.line]),vertexShader:`
		#include <common>
		#include <color_pars_vertex>
		#include <fog_pars_vertex>
		#include <logdepthbuf_pars_vertex>
		#include <clipping_planes_pars_vertex>

		uniform float linewidth;
		uniform vec2 resolution;

		attribute vec3 instanceStart;
		attribute vec3 instanceEnd;

		attribute vec3 instanceColorStart;
		attribute vec3 instanceColorEnd;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#ifdef USE_DASH

			uniform float dashScale;
			attribute float instanceDistanceStart;
			attribute float instanceDistanceEnd;
			varying float vLineDistance;

		#endif

		float trimSegmentAlpha( const in vec4 start, const in vec4 end ) {

			// compute the interpolation factor needed to trim the segment so it terminates
			// between the camera plane and the near plane

			// conservative estimate of the near plane
			float a = projectionMatrix[ 2 ][ 2 ]; // 3nd entry in 3th column
			float b = projectionMatrix[ 3 ][ 2 ]; // 3nd entry in 4th column

			// we need different nearEstimate formula for reversed and default depth buffer
			// a is positive with a reversed depth buffer so it can be used for controlling the code flow
			float nearEstimate = ( a > 0.0 ) ? ( - b / ( a + 1.0 ) ) : ( - 0.5 * b / a );

			return ( nearEstimate - start.z ) / ( end.z - start.z );

		}

		void main() {

			#ifdef USE_COLOR

				vColor.xyz = ( position.y < 0.5 ) ? instanceColorStart : instanceColorEnd;

			#endif

			float aspect = resolution.x / resolution.y;

			// camera space
			vec4 start = modelViewMatrix * vec4( instanceStart, 1.0 );
			vec4 end = modelViewMatrix * vec4( instanceEnd, 1.0 );

			#ifdef USE_DASH

				float lineDistanceStart = dashScale * instanceDistanceStart;
				float lineDistanceEnd = dashScale * instanceDistanceEnd;

			#endif

			#ifdef WORLD_UNITS

				worldStart = start.xyz;
				worldEnd = end.xyz;

			#else

				vUv = uv;

			#endif

			// special case for perspective projection, and segments that terminate either in, or behind, the camera plane
			// clearly the gpu firmware has a way of addressing this issue when projecting into ndc space
			// but we need to perform ndc-space calculations in the shader, so we must address this issue directly
			// perhaps there is a more elegant solution -- WestLangley

			bool perspective = ( projectionMatrix[ 2 ][ 3 ] == - 1.0 ); // 4th entry in the 3rd column

			if ( perspective ) {

				if ( start.z < 0.0 && end.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( start, end );
					end.xyz = mix( start.xyz, end.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceEnd = mix( lineDistanceStart, lineDistanceEnd, alpha );

					#endif

				} else if ( end.z < 0.0 && start.z >= 0.0 ) {

					float alpha = trimSegmentAlpha( end, start );
					start.xyz = mix( end.xyz, start.xyz, alpha );

					#ifdef USE_DASH

						lineDistanceStart = mix( lineDistanceEnd, lineDistanceStart, alpha );

					#endif

				}

			}

			#ifdef USE_DASH

				vLineDistance = ( position.y < 0.5 ) ? lineDistanceStart : lineDistanceEnd;
				vUv = uv;

			#endif

			// clip space
			vec4 clipStart = projectionMatrix * start;
			vec4 clipEnd = projectionMatrix * end;

			// ndc space
			vec3 ndcStart = clipStart.xyz / clipStart.w;
			vec3 ndcEnd = clipEnd.xyz / clipEnd.w;

			// direction
			vec2 dir = ndcEnd.xy - ndcStart.xy;

			// account for clip-space aspect ratio
			dir.x *= aspect;
			dir = normalize( dir );

			#ifdef WORLD_UNITS

				vec3 worldDir = normalize( end.xyz - start.xyz );
				vec3 tmpFwd = perspective ? normalize( mix( start.xyz, end.xyz, 0.5 ) ) : vec3( 0.0, 0.0, - 1.0 );
				vec3 worldUp = normalize( cross( worldDir, tmpFwd ) );
				vec3 worldFwd = cross( worldDir, worldUp );
				worldPos = position.y < 0.5 ? start: end;

				// height offset
				float hw = linewidth * 0.5;
				worldPos.xyz += position.x < 0.0 ? hw * worldUp : - hw * worldUp;

				// don't extend the line if we're rendering dashes because we
				// won't be rendering the endcaps
				#ifndef USE_DASH

					// cap extension
					worldPos.xyz += position.y < 0.5 ? - hw * worldDir : hw * worldDir;

					// add width to the box
					worldPos.xyz += worldFwd * hw;

					// endcaps
					if ( position.y > 1.0 || position.y < 0.0 ) {

						worldPos.xyz -= worldFwd * 2.0 * hw;

					}

				#endif

				// project the worldpos
				vec4 clip = projectionMatrix * worldPos;

				// shift the depth of the projected points so the line
				// segments overlap neatly
				vec3 clipPose = ( position.y < 0.5 ) ? ndcStart : ndcEnd;

				// only shift the depth of vertices in front of the camera (#35137)
				if ( clip.w > 0.0 ) clip.z = clipPose.z * clip.w;

			#else

				vec2 offset = vec2( dir.y, - dir.x );
				// undo aspect ratio adjustment
				dir.x /= aspect;
				offset.x /= aspect;

				// sign flip
				if ( position.x < 0.0 ) offset *= - 1.0;

				// endcaps
				if ( position.y < 0.0 ) {

					offset += - dir;

				} else if ( position.y > 1.0 ) {

					offset += dir;

				}

				// adjust for linewidth
				offset *= linewidth;

				// adjust for clip-space to screen-space conversion // maybe resolution should be based on viewport ...
				offset /= resolution.y;

				// select end
				vec4 clip = ( position.y < 0.5 ) ? clipStart : clipEnd;

				// back to clip space
				offset *= clip.w;

				clip.xy += offset;

			#endif

			gl_Position = clip;

			vec4 mvPosition = ( position.y < 0.5 ) ? start : end; // this is an approximation

			#include <logdepthbuf_vertex>
			#include <clipping_planes_vertex>
			#include <fog_vertex>

		}
		`,fragmentShader:`
		uniform vec3 diffuse;
		uniform float opacity;
		uniform float linewidth;

		#ifdef USE_DASH

			uniform float dashOffset;
			uniform float dashSize;
			uniform float gapSize;

		#endif

		varying float vLineDistance;

		#ifdef WORLD_UNITS

			varying vec4 worldPos;
			varying vec3 worldStart;
			varying vec3 worldEnd;

			#ifdef USE_DASH

				varying vec2 vUv;

			#endif

		#else

			varying vec2 vUv;

		#endif

		#include <common>
		#include <color_pars_fragment>
		#include <fog_pars_fragment>
		#include <logdepthbuf_pars_fragment>
		#include <clipping_planes_pars_fragment>

		vec2 closestLineToLine(vec3 p1, vec3 p2, vec3 p3, vec3 p4) {

			float mua;
			float mub;

			vec3 p13 = p1 - p3;
			vec3 p43 = p4 - p3;

			vec3 p21 = p2 - p1;

			float d1343 = dot( p13, p43 );
			float d4321 = dot( p43, p21 );
			float d1321 = dot( p13, p21 );
			float d4343 = dot( p43, p43 );
			float d2121 = dot( p21, p21 );

			float denom = d2121 * d4343 - d4321 * d4321;

			float numer = d1343 * d4321 - d1321 * d4343;

			mua = numer / denom;
			mua = clamp( mua, 0.0, 1.0 );
			mub = ( d1343 + d4321 * ( mua ) ) / d4343;
			mub = clamp( mub, 0.0, 1.0 );

			return vec2( mua, mub );

		}

		void main() {

			float alpha = opacity;
			vec4 diffuseColor = vec4( diffuse, alpha );

			#include <clipping_planes_fragment>

			#ifdef USE_DASH

				if ( vUv.y < - 1.0 || vUv.y > 1.0 ) discard; // discard endcaps

				if ( mod( vLineDistance + dashOffset, dashSize + gapSize ) > dashSize ) discard; // todo - FIX

			#endif

			#ifdef WORLD_UNITS

				float len;

				if ( isOrthographic ) {

					// View rays are parallel to the z axis so the distance reduces to camera-space XY
					vec2 lineDir = worldEnd.xy - worldStart.xy;
					float t = clamp( dot( worldPos.xy - worldStart.xy, lineDir ) / dot( lineDir, lineDir ), 0.0, 1.0 );
					len = length( worldStart.xy + lineDir * t - worldPos.xy );

				} else {

					// Find the closest points on the view ray and the line segment
					vec3 rayEnd = normalize( worldPos.xyz ) * 1e5;
					vec3 lineDir = worldEnd - worldStart;
					vec2 params = closestLineToLine( worldStart, worldEnd, vec3( 0.0, 0.0, 0.0 ), rayEnd );

					vec3 p1 = worldStart + lineDir * params.x;
					vec3 p2 = rayEnd * params.y;
					vec3 delta = p1 - p2;
					len = length( delta );

				}

				float norm = len / linewidth;

				#ifndef USE_DASH

					#ifdef USE_ALPHA_TO_COVERAGE

						float dnorm = fwidth( norm );
						alpha = 1.0 - smoothstep( 0.5 - dnorm, 0.5 + dnorm, norm );

					#else

						if ( norm > 0.5 ) {

							discard;

						}

					#endif

				#endif

			#else

				#ifdef USE_ALPHA_TO_COVERAGE

					// artifacts appear on some hardware if a derivative is taken within a conditional
					float a = vUv.x;
					float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
					float len2 = a * a + b * b;
					float dlen = fwidth( len2 );

					if ( abs( vUv.y ) > 1.0 ) {

						alpha = 1.0 - smoothstep( 1.0 - dlen, 1.0 + dlen, len2 );

					}

				#else

					if ( abs( vUv.y ) > 1.0 ) {

						float a = vUv.x;
						float b = ( vUv.y > 0.0 ) ? vUv.y - 1.0 : vUv.y + 1.0;
						float len2 = a * a + b * b;

						if ( len2 > 1.0 ) discard;

					}

				#endif

			#endif

			#include <logdepthbuf_fragment>
			#include <color_fragment>

			gl_FragColor = vec4( diffuseColor.rgb, alpha );

			#include <tonemapping_fragment>
			#include <colorspace_fragment>
			#include <fog_fragment>
			#include <premultiplied_alpha_fragment>

		}
		`};var to=class extends wa{constructor(e){super({type:"LineMaterial",uniforms:fl.clone(Ba.line.uniforms),vertexShader:Ba.line.vertexShader,fragmentShader:Ba.line.fragmentShader,clipping:!0}),this.isLineMaterial=!0,this.setValues(e)}get color(){return this.uniforms.diffuse.value}set color(e){this.uniforms.diffuse.value=e}get worldUnits(){return"WORLD_UNITS"in this.defines}set worldUnits(e){e===!0!==this.worldUnits&&(this.needsUpdate=!0),e===!0?this.defines.WORLD_UNITS="":delete this.defines.WORLD_UNITS}get linewidth(){return this.uniforms.linewidth.value}set linewidth(e){this.uniforms.linewidth&&(this.uniforms.linewidth.value=e)}get dashed(){return"USE_DASH"in this.defines}set dashed(e){e===!0!==this.dashed&&(this.needsUpdate=!0),e===!0?this.defines.USE_DASH="":delete this.defines.USE_DASH}get dashScale(){return this.uniforms.dashScale.value}set dashScale(e){this.uniforms.dashScale.value=e}get dashSize(){return this.uniforms.dashSize.value}set dashSize(e){this.uniforms.dashSize.value=e}get dashOffset(){return this.uniforms.dashOffset.value}set dashOffset(e){this.uniforms.dashOffset.value=e}get gapSize(){return this.uniforms.gapSize.value}set gapSize(e){this.uniforms.gapSize.value=e}get opacity(){return this.uniforms.opacity.value}set opacity(e){this.uniforms&&(this.uniforms.opacity.value=e)}get resolution(){return this.uniforms.resolution.value}set resolution(e){this.uniforms.resolution.value.copy(e)}get alphaToCoverage(){return"USE_ALPHA_TO_COVERAGE"in this.defines}set alphaToCoverage(e){this.defines&&(e===!0!==this.alphaToCoverage&&(this.needsUpdate=!0),e===!0?this.defines.USE_ALPHA_TO_COVERAGE="":delete this.defines.USE_ALPHA_TO_COVERAGE)}};var iS=new Va,sh=new A,ao=class extends el{constructor(){super(),this.isLineSegmentsGeometry=!0,this.type="LineSegmentsGeometry";let e=[-1,2,0,1,2,0,-1,1,0,1,1,0,-1,0,0,1,0,0,-1,-1,0,1,-1,0],t=[-1,2,1,2,-1,1,1,1,-1,-1,1,-1,-1,-2,1,-2],n=[0,2,1,2,3,1,2,4,3,4,5,3,4,6,5,6,7,5];this.setIndex(n),this.setAttribute("position",new et(e,3)),this.setAttribute("uv",new et(t,2))}applyMatrix4(e){let t=this.attributes.instanceStart,n=this.attributes.instanceEnd;return t!==void 0&&(t.applyMatrix4(e),n.applyMatrix4(e),t.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this}setPositions(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let n=this.attributes.instanceStart;if(n!==void 0&&n.count===t.length/6)n.data.array=t,n.data.needsUpdate=!0;else{let i=new zi(t,6,1);this.setAttribute("instanceStart",new En(i,3,0)),this.setAttribute("instanceEnd",new En(i,3,3))}return this.instanceCount=this.attributes.instanceStart.count,this.computeBoundingBox(),this.computeBoundingSphere(),this}setColors(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let n=this.attributes.instanceColorStart;if(n!==void 0&&n.count===t.length/6)n.data.array=t,n.data.needsUpdate=!0;else{let i=new zi(t,6,1);this.setAttribute("instanceColorStart",new En(i,3,0)),this.setAttribute("instanceColorEnd",new En(i,3,3))}return this}fromWireframeGeometry(e){return this.setPositions(e.attributes.position.array),this}fromEdgesGeometry(e){return this.setPositions(e.attributes.position.array),this}fromMesh(e){return this.fromWireframeGeometry(new qo(e.geometry)),this}fromLineSegments(e){let t=e.geometry;return this.setPositions(t.attributes.position.array),this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Va);let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;e!==void 0&&t!==void 0&&(this.boundingBox.setFromBufferAttribute(e),iS.setFromBufferAttribute(t),this.boundingBox.union(iS))}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new Fa),this.boundingBox===null&&this.computeBoundingBox();let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;if(e!==void 0&&t!==void 0){let n=this.boundingSphere.center;this.boundingBox.getCenter(n);let i=0;for(let r=0,s=e.count;r<s;r++)sh.fromBufferAttribute(e,r),i=Math.max(i,n.distanceToSquared(sh)),sh.fromBufferAttribute(t,r),i=Math.max(i,n.distanceToSquared(sh));this.boundingSphere.radius=Math.sqrt(i),isNaN(this.boundingSphere.radius)&&console.error("THREE.LineSegmentsGeometry.computeBoundingSphere(): Computed radius is NaN. The instanced position data is likely to have NaN values.",this)}}toJSON(){}};var eg=new De,rS=new A,sS=new A,xa=new De,_a=new De,ni=new De,tg=new A,ag=new Re,ya=new tl,oS=new A,oh=new Va,lh=new Fa,ii=new De,ri,jr;function lS(a,e,t){return ii.set(0,0,-e,1).applyMatrix4(a.projectionMatrix),ii.multiplyScalar(1/ii.w),ii.x=jr/t.width,ii.y=jr/t.height,ii.applyMatrix4(a.projectionMatrixInverse),ii.multiplyScalar(1/ii.w),Math.abs(Math.max(ii.x,ii.y))}function h1(a,e){let t=a.matrixWorld,n=a.geometry,i=n.attributes.instanceStart,r=n.attributes.instanceEnd,s=Math.min(n.instanceCount,i.count);for(let o=0,l=s;o<l;o++){ya.start.fromBufferAttribute(i,o),ya.end.fromBufferAttribute(r,o),ya.applyMatrix4(t);let u=new A,c=new A;ri.distanceSqToSegment(ya.start,ya.end,c,u),c.distanceTo(u)<jr*.5&&e.push({point:c,pointOnLine:u,distance:ri.origin.distanceTo(c),object:a,face:null,faceIndex:o,uv:null,uv1:null})}}function p1(a,e,t){let n=e.projectionMatrix,r=a.material.resolution,s=a.matrixWorld,o=a.geometry,l=o.attributes.instanceStart,u=o.attributes.instanceEnd,c=Math.min(o.instanceCount,l.count),h=-e.near;ri.at(1,ni),ni.w=1,ni.applyMatrix4(e.matrixWorldInverse),ni.applyMatrix4(n),ni.multiplyScalar(1/ni.w),ni.x*=r.x/2,ni.y*=r.y/2,ni.z=0,tg.copy(ni),ag.multiplyMatrices(e.matrixWorldInverse,s);for(let d=0,f=c;d<f;d++){if(xa.fromBufferAttribute(l,d),_a.fromBufferAttribute(u,d),xa.w=1,_a.w=1,xa.applyMatrix4(ag),_a.applyMatrix4(ag),xa.z>h&&_a.z>h)continue;if(xa.z>h){let C=xa.z-_a.z,b=(xa.z-h)/C;xa.lerp(_a,b)}else if(_a.z>h){let C=_a.z-xa.z,b=(_a.z-h)/C;_a.lerp(xa,b)}xa.applyMatrix4(n),_a.applyMatrix4(n),xa.multiplyScalar(1/xa.w),_a.multiplyScalar(1/_a.w),xa.x*=r.x/2,xa.y*=r.y/2,_a.x*=r.x/2,_a.y*=r.y/2,ya.start.copy(xa),ya.start.z=0,ya.end.copy(_a),ya.end.z=0;let y=ya.closestPointToPointParameter(tg,!0);ya.at(y,oS);let p=sa.lerp(xa.z,_a.z,y),m=p>=-1&&p<=1,_=tg.distanceTo(oS)<jr*.5;if(m&&_){ya.start.fromBufferAttribute(l,d),ya.end.fromBufferAttribute(u,d),ya.start.applyMatrix4(s),ya.end.applyMatrix4(s);let C=new A,b=new A;ri.distanceSqToSegment(ya.start,ya.end,b,C),t.push({point:b,pointOnLine:C,distance:ri.origin.distanceTo(b),object:a,face:null,faceIndex:d,uv:null,uv1:null})}}}var uh=class extends he{constructor(e=new ao,t=new to({color:Math.random()*16777215})){super(e,t),this.isLineSegments2=!0,this.type="LineSegments2"}computeLineDistances(){let e=this.geometry,t=e.attributes.instanceStart,n=e.attributes.instanceEnd,i=new Float32Array(2*t.count);for(let s=0,o=0,l=t.count;s<l;s++,o+=2)rS.fromBufferAttribute(t,s),sS.fromBufferAttribute(n,s),i[o]=o===0?0:i[o-1],i[o+1]=i[o]+rS.distanceTo(sS);let r=e.attributes.instanceDistanceStart;if(r!==void 0&&r.count===t.count)r.data.array=i,r.data.needsUpdate=!0;else{let s=new zi(i,2,1);e.setAttribute("instanceDistanceStart",new En(s,1,0)),e.setAttribute("instanceDistanceEnd",new En(s,1,1))}return this}raycast(e,t){let n=this.material.worldUnits,i=e.camera;if(i===null&&!n&&console.error('LineSegments2: "Raycaster.camera" needs to be set in order to raycast against LineSegments2 while worldUnits is set to false.'),n===!1&&(this.material.resolution.x===0||this.material.resolution.y===0))return;let r=e.params.Line2!==void 0&&e.params.Line2.threshold||0;ri=e.ray;let s=this.matrixWorld,o=this.geometry,l=this.material;jr=l.linewidth+r,o.boundingSphere===null&&o.computeBoundingSphere(),lh.copy(o.boundingSphere).applyMatrix4(s);let u;if(n)u=jr*.5;else{let h=Math.max(i.near,lh.distanceToPoint(ri.origin));u=lS(i,h,l.resolution)}if(lh.radius+=u,ri.intersectsSphere(lh)===!1)return;o.boundingBox===null&&o.computeBoundingBox(),oh.copy(o.boundingBox).applyMatrix4(s);let c;if(n)c=jr*.5;else{let h=Math.max(i.near,oh.distanceToPoint(ri.origin));c=lS(i,h,l.resolution)}oh.expandByScalar(c),ri.intersectsBox(oh)!==!1&&(n?h1(this,t):p1(this,i,t))}onBeforeRender(e){let t=this.material.uniforms;t&&t.resolution&&(e.getViewport(eg),this.material.uniforms.resolution.value.set(eg.z,eg.w))}};var m1=.32,$r=class extends uh{constructor(e,t,n=!1){super(void 0,new to({color:e,linewidth:t,depthTest:!n})),za(this,0).renderOrder=1,this.matrixAutoUpdate=this.visible=!1}draw(...e){let t=e.flatMap(n=>n.slice(1).flatMap((i,r)=>[...n[r],...i]));this.visible=t.length>0,this.geometry.dispose(),this.visible&&(this.geometry=new ao().setPositions(t))}};function uS(a){let e=Math.sqrt(a.length),t=(i,r)=>a[i*e+r].clone().multiplyScalar(m1),n=i=>Array.from({length:e},(r,s)=>i(s));return[0,e-1].flatMap(i=>[n(r=>t(i,r)),n(r=>t(r,i)),...[0,e-1].map(r=>[t(i,r).setScalar(0),t(i,r)])])}var no=Fe(null),Tu=Fe(null);function cS(a){let e=eS(),[t,n,i,r]=[new $r(1226149,1.5),new $r(1226149,3),new $r(15682122,3,!0),new $r(1226149,2,!0)];a.world.add(e,t,n,i,r);let s=l=>ia(()=>{l(),a.redraw()});Pr(()=>lt.value?.info.rest??null,async l=>{if(!l||!lt.value)return;let u=new ah(await pt("figure",{rest:l,timeline:lt.value.timeline}),l);no.value?.release(),a.world.add(u),no.value=u}),s(()=>{Tu.peek()?.release(),Tu.value=Ia.value&&new rh(Ia.value.patches,a.redraw),Ia.value&&(a.world.add(Tu.peek()),a.eyes.setLens(Au.value),t.draw(...uS(Au.value)))});let o=rt(()=>[xu.value,_u.value].map(l=>l&&bf.value&&!Aa.value&&lt.value?.poseAt(l.time)||null));s(()=>{let l=la.value&&lt.value&&Ta(la.value,lt.value.camera);no.value?.show(Jr.value?null:la.value,o.value),a.showsOutside=!Jr.value,a.T_world_eyes=Ia.value&&(Jr.value??l),l&&t.matrix.copy(l),t.matrixWorldNeedsUpdate=!0}),s(()=>{let l=lt.value?.unkeyedPelvisAt(Je.value).position.setZ(0)??new A;a.follow(l),e.position.copy(l)}),s(()=>{let l=lt.value;if(!l)return;let u=Array.from({length:Math.round(qt.value*Se.fps)+1},(h,d)=>l.eyeAt(d/Se.fps)),c=Math.round((l.info.enters_surface_at??l.seconds+1)*Se.fps);n.draw(u.slice(0,c+1)),i.draw(u.slice(c))}),s(()=>{let l=At.value?.clip.source;r.draw(l?.kind==="route"?l.points.map(([u,c])=>new A(u,c,0)):[])}),s(()=>no.value?.highlight(qa.value?.segment??null)),s(()=>a.lookFrom(Jn.value.name))}var x1=new ma(zt(2),0),_1=40;function dS(a,e){let t=e.joints.map((i,r)=>{let s=e.positions[r],o=e.joints[r+1]?.parent===r,l=zt(i.axis).multiplyScalar(i.name==="RightHand"?-.15:i.axis?.15:.07),u=o?e.positions[r+1]:l.applyQuaternion(e.rotations[r]).add(s),c=new A,h=Math.sqrt(a.distanceSqToSegment(s,u,void 0,c)),d=r<Ns-1?.16:i.axis===2?.1:.07;return h>d?Number.POSITIVE_INFINITY:h/d+4*c.distanceTo(a.origin)}),n=Math.min(...t);return Number.isFinite(n)?t.indexOf(n):null}function Eu(a){let e=a.intersectPlane(x1,new A);return e&&e.distanceTo(a.origin)<_1?e:null}function fS(a){return a.intersectObjects(Tu.value?.children??[])[0]?.point??Eu(a.ray)}function hS(a,e){a.canvas.addEventListener("pointerdown",t=>{t.button===0&&!e.dragging&&xn(t,{click:()=>y1(a,t)})})}function y1(a,e){let t=a.caster(e);if(Xt.value==="path"){let r=Eu(t.ray);r&&Bv(r)}if(Xt.value!=="pose")return;Dt(Je.value);let n=la.value&&dS(t.ray,la.value),i=Kr.value||typeof qa.value?.segment=="number";It(n===null?null:{segment:n}),Kr.value=n===null&&!i?fS(t):null}var v1=["W","A","S","D","\u2191","\u2190","\u2193","\u2192"];function pS({start:a}){let e=ur(()=>new nh(a),[]),t=()=>Xt.value="pose";na(()=>{let i=new AbortController,{signal:r}=i,s=o=>{if(!(o.ctrlKey||o.metaKey||o.target.closest("input, select"))){if(o.code in ih)e.press(o.code);else if(o.key==="Enter"||o.key==="Escape")t();else return;o.preventDefault()}};return addEventListener("keydown",s,{signal:r}),addEventListener("keyup",o=>e.held.delete(o.code),{signal:r}),addEventListener("blur",()=>e.held.clear(),{signal:r}),()=>{i.abort();let[o,l]=[e.finish(),Ur.value];o&&(js(Fn(o)),ua(l))}},[e]);let n=Object.keys(ih).map((i,r)=>S("button",{type:"button",onPointerDown:s=>{e.press(i),xn(s,{end:()=>e.held.delete(i)})},children:v1[r]},i));return S("div",{class:"drive",children:[S("div",{class:"pad",title:"Walk",children:n.slice(0,4)}),S("div",{class:"pad",title:"Look",children:n.slice(4)}),S("div",{class:"banner",children:[S("span",{class:"recording",children:[e.seconds.value.toFixed(1)," s"]}),"Walk with W A S D, and look with the arrows.",S("button",{type:"button",class:"primary",onClick:t,children:"Done"})]})]})}var S1=.75,M1=.04,mS=["left","right"],ng=mS.map(a=>({label:`${a} hand`,kind:a,place:e=>e.positions[_l[a]+2],solve:(e,t)=>Jm(e,a,t)})),gS=[...mS.map(a=>({label:`${a} foot`,kind:a,place:e=>e.positions[Xi[a]+2],solve:(e,t)=>jm(e,a,t)})),{label:"pelvis",kind:"middle",place:a=>a.positions[Pt],solve:(a,e)=>th(a,e,a.rotations[Pt].clone(),Js.value)},{label:"gaze",kind:"gaze",place:(a,e)=>new A(0,0,S1).applyMatrix4(Ta(a,e)),solve:(a,e,t)=>Zr(a,t,e)},...ng];function Pu(a,e,t){let n=null,i=0,r=o=>{let l=e.clone();n=[l,t(l,o,i)],kf(l)};xn(a,{move:r,wheel:o=>{i-=Math.sign(o.deltaY)*M1,r(o)},end:()=>n&&yu(...n)})}var b1=.4;function L1(a,e,t,n){let i=$n();if(!i)return;let[r,s]=[t.place(i,n),e.camera.getWorldDirection(new A)],o=zt(1).applyQuaternion(i.rotations[Pt]).setZ(0).normalize(),l=o.dot(s),u=Math.abs(l)>b1&&t.kind!=="gaze"?o.multiplyScalar(Math.sign(l)):s,c=new ma().setFromNormalAndCoplanarPoint(u,r),h=f=>{let{ray:x}=e.caster(f);return x.at(x.distanceToPlane(c)??e.camera.far,new A)},d=r.clone().sub(h(a));Pu(a,i,(f,x,y)=>t.solve(f,h(x).add(d).addScaledVector(u,y),n))}function w1(a,e,t){xn(a,{move:i=>{let r=Eu(e.caster(i).ray);r&&Gm(t,r)}})}function xS({stage:a}){let[e,t,n]=[la.value,lt.value?.camera,At.value?.clip.source],i=(o,l,u,c)=>{let h=a.framing.value&&a.onScreen(u);if(!h)return null;let d={translate:`${h.x}px ${h.y}px`};return S("div",{class:`handle ${l}`,title:`Drag the ${o}`,style:d,onPointerDown:c},o)},r=([o,l],u)=>u>0&&i(`path's point ${u}`,"middle",new A(o,l,0),c=>w1(c,a,u)),s=o=>e&&t&&i(o.label,o.kind,o.place(e,t),l=>L1(l,a,o,t));return S("div",{class:"handles",children:[n?.kind==="route"&&n.points.map(r),Xt.value==="pose"&&gS.map(s)]})}var _S=.9,[C1,I1]=[.25,.5];function ig({clientX:a,clientY:e}){let{left:t,top:n,width:i}=document.querySelector(".inset").getBoundingClientRect();return new Le(a-t,e-n).multiplyScalar(2/i).subScalar(1)}function A1(a,e,t){a.stopPropagation();let n=$n();if(!n)return;let i=Ta(n,t),r=e.place(n,t).clone().applyMatrix4(i.clone().invert()).length();Pu(a,n,(s,o,l)=>{let u=Qm(ig(o)).setLength(Math.max(Math.min(r,I1)+l,C1));return e.solve(s,u.applyMatrix4(i),t)})}function T1(a,e){let t=$n();if(!t)return;let n=Ta(t,e);Pu(a,t,(i,r)=>{let s=Qm(ig(a).sub(ig(r)));return Zr(i,e,s.multiplyScalar(20).applyMatrix4(n))})}function yS(){let[a,e]=[la.value,lt.value?.camera];if(!a||!e||!Ia.value)return null;let t=Ta(a,e).invert(),n=i=>`${50+50*sa.clamp(i,-_S,_S)}%`;return S("div",{class:"look",title:"Drag to look around",onPointerDown:i=>T1(i,e),children:ng.map(i=>{let{x:r,y:s}=aS(i.place(a,e).clone().applyMatrix4(t));return S("div",{class:`handle ${i.kind}`,title:`Bring the ${i.label} into view`,style:{left:n(r),top:n(s)},onPointerDown:o=>A1(o,i,e)},i.label)})})}var vS={type:"change"},sg={type:"start"},MS={type:"end"},ch=new mi,SS=new ma,E1=Math.cos(70*sa.DEG2RAD),ea=new A,Ya=2*Math.PI,ct={NONE:-1,ROTATE:0,DOLLY:1,PAN:2,TOUCH_ROTATE:3,TOUCH_PAN:4,TOUCH_DOLLY_PAN:5,TOUCH_DOLLY_ROTATE:6},rg=1e-6,dh=class extends vr{constructor(e,t=null){super(e,t),this.state=ct.NONE,this.target=new A,this.cursor=new A,this.minDistance=0,this.maxDistance=1/0,this.minZoom=0,this.maxZoom=1/0,this.minTargetRadius=0,this.maxTargetRadius=1/0,this.minPolarAngle=0,this.maxPolarAngle=Math.PI,this.minAzimuthAngle=-1/0,this.maxAzimuthAngle=1/0,this.enableDamping=!1,this.dampingFactor=.05,this.enableZoom=!0,this.zoomSpeed=1,this.enableRotate=!0,this.rotateSpeed=1,this.keyRotateSpeed=1,this.enablePan=!0,this.panSpeed=1,this.screenSpacePanning=!0,this.keyPanSpeed=7,this.zoomToCursor=!1,this.autoRotate=!1,this.autoRotateSpeed=2,this.keys={LEFT:"ArrowLeft",UP:"ArrowUp",RIGHT:"ArrowRight",BOTTOM:"ArrowDown"},this.mouseButtons={LEFT:Hi.ROTATE,MIDDLE:Hi.DOLLY,RIGHT:Hi.PAN},this.touches={ONE:Vi.ROTATE,TWO:Vi.DOLLY_PAN},this.target0=this.target.clone(),this.position0=this.object.position.clone(),this.zoom0=this.object.zoom,this._cursorStyle="",this._domElementKeyEvents=null,this._lastPosition=new A,this._lastQuaternion=new Xe,this._lastTargetPosition=new A,this._quat=new Xe().setFromUnitVectors(e.up,new A(0,1,0)),this._quatInverse=this._quat.clone().invert(),this._spherical=new Rs,this._sphericalDelta=new Rs,this._scale=1,this._panOffset=new A,this._rotateStart=new Le,this._rotateEnd=new Le,this._rotateDelta=new Le,this._panStart=new Le,this._panEnd=new Le,this._panDelta=new Le,this._dollyStart=new Le,this._dollyEnd=new Le,this._dollyDelta=new Le,this._dollyDirection=new A,this._mouse=new Le,this._performCursorZoom=!1,this._pointers=[],this._pointerPositions={},this._controlActive=!1,this._onPointerMove=R1.bind(this),this._onPointerDown=P1.bind(this),this._onPointerUp=D1.bind(this),this._onContextMenu=z1.bind(this),this._onMouseWheel=U1.bind(this),this._onKeyDown=B1.bind(this),this._onTouchStart=O1.bind(this),this._onTouchMove=N1.bind(this),this._onMouseDown=k1.bind(this),this._onMouseMove=F1.bind(this),this._interceptControlDown=H1.bind(this),this._interceptControlUp=V1.bind(this),this.domElement!==null&&this.connect(this.domElement),this.update()}set cursorStyle(e){this._cursorStyle=e,e==="grab"?this.domElement.style.cursor="grab":this.domElement.style.cursor=""}get cursorStyle(){return this._cursorStyle}connect(e){super.connect(e),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointercancel",this._onPointerUp),this.domElement.addEventListener("contextmenu",this._onContextMenu),this.domElement.addEventListener("wheel",this._onMouseWheel,{passive:!1}),this.domElement.ownerDocument.addEventListener("keydown",this._interceptControlDown,{passive:!0,capture:!0}),this.domElement.style.touchAction="none"}disconnect(){this.state=ct.NONE,this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.domElement.removeEventListener("pointercancel",this._onPointerUp),this.domElement.removeEventListener("wheel",this._onMouseWheel),this.domElement.removeEventListener("contextmenu",this._onContextMenu),this.stopListenToKeyEvents(),this.domElement.ownerDocument.removeEventListener("keydown",this._interceptControlDown,{capture:!0}),this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{capture:!0}),this._controlActive=!1,this._pointers.length=0,this._pointerPositions={},this.domElement.style.touchAction="",this._cursorStyle==="grab"&&(this.domElement.style.cursor="")}dispose(){this.disconnect()}getPolarAngle(){return this._spherical.phi}getAzimuthalAngle(){return this._spherical.theta}getDistance(){return this.object.position.distanceTo(this.target)}listenToKeyEvents(e){e.addEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=e}stopListenToKeyEvents(){this._domElementKeyEvents!==null&&(this._domElementKeyEvents.removeEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=null)}saveState(){this.target0.copy(this.target),this.position0.copy(this.object.position),this.zoom0=this.object.zoom}reset(){this.target.copy(this.target0),this.object.position.copy(this.position0),this.object.zoom=this.zoom0,this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0),this.object.updateProjectionMatrix(),this.dispatchEvent(vS),this.update(),this.state=ct.NONE}pan(e,t){this._pan(e,t),this.update()}dollyIn(e){this._dollyIn(e),this.update()}dollyOut(e){this._dollyOut(e),this.update()}rotateLeft(e){this._rotateLeft(e),this.update()}rotateUp(e){this._rotateUp(e),this.update()}update(e=null){let t=this.object.position;ea.copy(t).sub(this.target),ea.applyQuaternion(this._quat),this._spherical.setFromVector3(ea),this.autoRotate&&this.state===ct.NONE&&this._rotateLeft(this._getAutoRotationAngle(e)),this.enableDamping?(this._spherical.theta+=this._sphericalDelta.theta*this.dampingFactor,this._spherical.phi+=this._sphericalDelta.phi*this.dampingFactor):(this._spherical.theta+=this._sphericalDelta.theta,this._spherical.phi+=this._sphericalDelta.phi);let n=this.minAzimuthAngle,i=this.maxAzimuthAngle;isFinite(n)&&isFinite(i)&&(n<-Math.PI?n+=Ya:n>Math.PI&&(n-=Ya),i<-Math.PI?i+=Ya:i>Math.PI&&(i-=Ya),n<=i?this._spherical.theta=Math.max(n,Math.min(i,this._spherical.theta)):this._spherical.theta=this._spherical.theta>(n+i)/2?Math.max(n,this._spherical.theta):Math.min(i,this._spherical.theta)),this._spherical.phi=Math.max(this.minPolarAngle,Math.min(this.maxPolarAngle,this._spherical.phi)),this._spherical.makeSafe(),this.enableDamping===!0?this.target.addScaledVector(this._panOffset,this.dampingFactor):this.target.add(this._panOffset),this.target.sub(this.cursor),this.target.clampLength(this.minTargetRadius,this.maxTargetRadius),this.target.add(this.cursor);let r=!1;if(this.zoomToCursor&&this._performCursorZoom||this.object.isOrthographicCamera)this._spherical.radius=this._clampDistance(this._spherical.radius);else{let s=this._spherical.radius;this._spherical.radius=this._clampDistance(this._spherical.radius*this._scale),r=s!=this._spherical.radius}if(ea.setFromSpherical(this._spherical),ea.applyQuaternion(this._quatInverse),t.copy(this.target).add(ea),this.object.lookAt(this.target),this.enableDamping===!0?(this._sphericalDelta.theta*=1-this.dampingFactor,this._sphericalDelta.phi*=1-this.dampingFactor,this._panOffset.multiplyScalar(1-this.dampingFactor)):(this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0)),this.zoomToCursor&&this._performCursorZoom){let s=null;if(this.object.isPerspectiveCamera){let o=ea.length();s=this._clampDistance(o*this._scale);let l=o-s;this.object.position.addScaledVector(this._dollyDirection,l),this.object.updateMatrixWorld(),r=!!l}else if(this.object.isOrthographicCamera){let o=new A(this._mouse.x,this._mouse.y,0);o.unproject(this.object);let l=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),this.object.updateProjectionMatrix(),r=l!==this.object.zoom;let u=new A(this._mouse.x,this._mouse.y,0);u.unproject(this.object),this.object.position.sub(u).add(o),this.object.updateMatrixWorld(),s=ea.length()}else console.warn("WARNING: OrbitControls.js encountered an unknown camera type - zoom to cursor disabled."),this.zoomToCursor=!1;s!==null&&(this.screenSpacePanning?this.target.set(0,0,-1).transformDirection(this.object.matrix).multiplyScalar(s).add(this.object.position):(ch.origin.copy(this.object.position),ch.direction.set(0,0,-1).transformDirection(this.object.matrix),Math.abs(this.object.up.dot(ch.direction))<E1?this.object.lookAt(this.target):(SS.setFromNormalAndCoplanarPoint(this.object.up,this.target),ch.intersectPlane(SS,this.target))))}else if(this.object.isOrthographicCamera){let s=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),s!==this.object.zoom&&(this.object.updateProjectionMatrix(),r=!0)}return this._scale=1,this._performCursorZoom=!1,r||this._lastPosition.distanceToSquared(this.object.position)>rg||8*(1-this._lastQuaternion.dot(this.object.quaternion))>rg||this._lastTargetPosition.distanceToSquared(this.target)>rg?(this.dispatchEvent(vS),this._lastPosition.copy(this.object.position),this._lastQuaternion.copy(this.object.quaternion),this._lastTargetPosition.copy(this.target),!0):!1}_getAutoRotationAngle(e){return e!==null?Ya/60*this.autoRotateSpeed*e:Ya/60/60*this.autoRotateSpeed}_getZoomScale(e){let t=Math.abs(e*.01);return Math.pow(.95,this.zoomSpeed*t)}_rotateLeft(e){this._sphericalDelta.theta-=e}_rotateUp(e){this._sphericalDelta.phi-=e}_panLeft(e,t){ea.setFromMatrixColumn(t,0),ea.multiplyScalar(-e),this._panOffset.add(ea)}_panUp(e,t){this.screenSpacePanning===!0?ea.setFromMatrixColumn(t,1):(ea.setFromMatrixColumn(t,0),ea.crossVectors(this.object.up,ea)),ea.multiplyScalar(e),this._panOffset.add(ea)}_pan(e,t){let n=this.domElement;if(this.object.isPerspectiveCamera){let i=this.object.position;ea.copy(i).sub(this.target);let r=ea.length();r*=Math.tan(this.object.fov/2*Math.PI/180),this._panLeft(2*e*r/n.clientHeight,this.object.matrix),this._panUp(2*t*r/n.clientHeight,this.object.matrix)}else this.object.isOrthographicCamera?(this._panLeft(e*(this.object.right-this.object.left)/this.object.zoom/n.clientWidth,this.object.matrix),this._panUp(t*(this.object.top-this.object.bottom)/this.object.zoom/n.clientHeight,this.object.matrix)):(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - pan disabled."),this.enablePan=!1)}_dollyOut(e){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale/=e:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_dollyIn(e){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale*=e:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_updateZoomParameters(e,t){if(!this.zoomToCursor)return;this._performCursorZoom=!0;let n=this.domElement.getBoundingClientRect(),i=e-n.left,r=t-n.top,s=n.width,o=n.height;this._mouse.x=i/s*2-1,this._mouse.y=-(r/o)*2+1,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()}_clampDistance(e){return Math.max(this.minDistance,Math.min(this.maxDistance,e))}_handleMouseDownRotate(e){this._rotateStart.set(e.clientX,e.clientY)}_handleMouseDownDolly(e){this._updateZoomParameters(e.clientX,e.clientY),this._dollyStart.set(e.clientX,e.clientY)}_handleMouseDownPan(e){this._panStart.set(e.clientX,e.clientY)}_handleMouseMoveRotate(e){this._rotateEnd.set(e.clientX,e.clientY),this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let t=this.domElement;this._rotateLeft(Ya*this._rotateDelta.x/t.clientHeight),this._rotateUp(Ya*this._rotateDelta.y/t.clientHeight),this._rotateStart.copy(this._rotateEnd),this.update()}_handleMouseMoveDolly(e){this._dollyEnd.set(e.clientX,e.clientY),this._dollyDelta.subVectors(this._dollyEnd,this._dollyStart),this._dollyDelta.y>0?this._dollyOut(this._getZoomScale(this._dollyDelta.y)):this._dollyDelta.y<0&&this._dollyIn(this._getZoomScale(this._dollyDelta.y)),this._dollyStart.copy(this._dollyEnd),this.zoomToCursor&&(this._performCursorZoom=!0,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()),this.update()}_handleMouseMovePan(e){this._panEnd.set(e.clientX,e.clientY),this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd),this.update()}_handleMouseWheel(e){this._updateZoomParameters(e.clientX,e.clientY),e.deltaY<0?this._dollyIn(this._getZoomScale(e.deltaY)):e.deltaY>0&&this._dollyOut(this._getZoomScale(e.deltaY)),this.update()}_handleKeyDown(e){let t=!1;switch(e.code){case this.keys.UP:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateUp(Ya*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,this.keyPanSpeed),t=!0;break;case this.keys.BOTTOM:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateUp(-Ya*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,-this.keyPanSpeed),t=!0;break;case this.keys.LEFT:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateLeft(Ya*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(this.keyPanSpeed,0),t=!0;break;case this.keys.RIGHT:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateLeft(-Ya*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(-this.keyPanSpeed,0),t=!0;break}t&&(e.preventDefault(),this.update())}_handleTouchStartRotate(e){if(this._pointers.length===1)this._rotateStart.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),n=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._rotateStart.set(n,i)}}_handleTouchStartPan(e){if(this._pointers.length===1)this._panStart.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),n=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._panStart.set(n,i)}}_handleTouchStartDolly(e){let t=this._getSecondPointerPosition(e),n=e.pageX-t.x,i=e.pageY-t.y,r=Math.sqrt(n*n+i*i);this._dollyStart.set(0,r)}_handleTouchStartDollyPan(e){this.enableZoom&&this._handleTouchStartDolly(e),this.enablePan&&this._handleTouchStartPan(e)}_handleTouchStartDollyRotate(e){this.enableZoom&&this._handleTouchStartDolly(e),this.enableRotate&&this._handleTouchStartRotate(e)}_handleTouchMoveRotate(e){if(this._pointers.length==1)this._rotateEnd.set(e.pageX,e.pageY);else{let n=this._getSecondPointerPosition(e),i=.5*(e.pageX+n.x),r=.5*(e.pageY+n.y);this._rotateEnd.set(i,r)}this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let t=this.domElement;this._rotateLeft(Ya*this._rotateDelta.x/t.clientHeight),this._rotateUp(Ya*this._rotateDelta.y/t.clientHeight),this._rotateStart.copy(this._rotateEnd)}_handleTouchMovePan(e){if(this._pointers.length===1)this._panEnd.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),n=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._panEnd.set(n,i)}this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd)}_handleTouchMoveDolly(e){let t=this._getSecondPointerPosition(e),n=e.pageX-t.x,i=e.pageY-t.y,r=Math.sqrt(n*n+i*i);this._dollyEnd.set(0,r),this._dollyDelta.set(0,Math.pow(this._dollyEnd.y/this._dollyStart.y,this.zoomSpeed)),this._dollyOut(this._dollyDelta.y),this._dollyStart.copy(this._dollyEnd);let s=(e.pageX+t.x)*.5,o=(e.pageY+t.y)*.5;this._updateZoomParameters(s,o)}_handleTouchMoveDollyPan(e){this.enableZoom&&this._handleTouchMoveDolly(e),this.enablePan&&this._handleTouchMovePan(e)}_handleTouchMoveDollyRotate(e){this.enableZoom&&this._handleTouchMoveDolly(e),this.enableRotate&&this._handleTouchMoveRotate(e)}_addPointer(e){this._pointers.push(e.pointerId)}_removePointer(e){delete this._pointerPositions[e.pointerId];for(let t=0;t<this._pointers.length;t++)if(this._pointers[t]==e.pointerId){this._pointers.splice(t,1);return}}_isTrackingPointer(e){for(let t=0;t<this._pointers.length;t++)if(this._pointers[t]==e.pointerId)return!0;return!1}_trackPointer(e){let t=this._pointerPositions[e.pointerId];t===void 0&&(t=new Le,this._pointerPositions[e.pointerId]=t),t.set(e.pageX,e.pageY)}_getSecondPointerPosition(e){let t=e.pointerId===this._pointers[0]?this._pointers[1]:this._pointers[0];return this._pointerPositions[t]}_customWheelEvent(e){let t=e.deltaMode,n={clientX:e.clientX,clientY:e.clientY,deltaY:e.deltaY};switch(t){case 1:n.deltaY*=16;break;case 2:n.deltaY*=100;break}return e.ctrlKey&&!this._controlActive&&(n.deltaY*=10),n}};function P1(a){this.enabled!==!1&&(this._pointers.length===0&&(this.domElement.setPointerCapture(a.pointerId),this.domElement.ownerDocument.addEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.addEventListener("pointerup",this._onPointerUp)),!this._isTrackingPointer(a)&&(this._addPointer(a),a.pointerType==="touch"?this._onTouchStart(a):this._onMouseDown(a),this._cursorStyle==="grab"&&(this.domElement.style.cursor="grabbing")))}function R1(a){this.enabled!==!1&&(a.pointerType==="touch"?this._onTouchMove(a):this._onMouseMove(a))}function D1(a){switch(this._removePointer(a),this._pointers.length){case 0:this.domElement.releasePointerCapture(a.pointerId),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.dispatchEvent(MS),this.state=ct.NONE,this._cursorStyle==="grab"&&(this.domElement.style.cursor="grab");break;case 1:let e=this._pointers[0],t=this._pointerPositions[e];this._onTouchStart({pointerId:e,pageX:t.x,pageY:t.y});break}}function k1(a){let e;switch(a.button){case 0:e=this.mouseButtons.LEFT;break;case 1:e=this.mouseButtons.MIDDLE;break;case 2:e=this.mouseButtons.RIGHT;break;default:e=-1}switch(e){case Hi.DOLLY:if(this.enableZoom===!1)return;this._handleMouseDownDolly(a),this.state=ct.DOLLY;break;case Hi.ROTATE:if(a.ctrlKey||a.metaKey||a.shiftKey){if(this.enablePan===!1)return;this._handleMouseDownPan(a),this.state=ct.PAN}else{if(this.enableRotate===!1)return;this._handleMouseDownRotate(a),this.state=ct.ROTATE}break;case Hi.PAN:if(a.ctrlKey||a.metaKey||a.shiftKey){if(this.enableRotate===!1)return;this._handleMouseDownRotate(a),this.state=ct.ROTATE}else{if(this.enablePan===!1)return;this._handleMouseDownPan(a),this.state=ct.PAN}break;default:this.state=ct.NONE}this.state!==ct.NONE&&this.dispatchEvent(sg)}function F1(a){switch(this.state){case ct.ROTATE:if(this.enableRotate===!1)return;this._handleMouseMoveRotate(a);break;case ct.DOLLY:if(this.enableZoom===!1)return;this._handleMouseMoveDolly(a);break;case ct.PAN:if(this.enablePan===!1)return;this._handleMouseMovePan(a);break}}function U1(a){this.enabled===!1||this.enableZoom===!1||this.state!==ct.NONE||(a.preventDefault(),this.dispatchEvent(sg),this._handleMouseWheel(this._customWheelEvent(a)),this.dispatchEvent(MS))}function B1(a){this.enabled!==!1&&this._handleKeyDown(a)}function O1(a){switch(this._trackPointer(a),this._pointers.length){case 1:switch(this.touches.ONE){case Vi.ROTATE:if(this.enableRotate===!1){this.state=ct.NONE;break}this._handleTouchStartRotate(a),this.state=ct.TOUCH_ROTATE;break;case Vi.PAN:if(this.enablePan===!1){this.state=ct.NONE;break}this._handleTouchStartPan(a),this.state=ct.TOUCH_PAN;break;default:this.state=ct.NONE}break;case 2:switch(this.touches.TWO){case Vi.DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchStartDollyPan(a),this.state=ct.TOUCH_DOLLY_PAN;break;case Vi.DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchStartDollyRotate(a),this.state=ct.TOUCH_DOLLY_ROTATE;break;default:this.state=ct.NONE}break;default:this.state=ct.NONE}this.state!==ct.NONE&&this.dispatchEvent(sg)}function N1(a){switch(this._trackPointer(a),this.state){case ct.TOUCH_ROTATE:if(this.enableRotate===!1)return;this._handleTouchMoveRotate(a),this.update();break;case ct.TOUCH_PAN:if(this.enablePan===!1)return;this._handleTouchMovePan(a),this.update();break;case ct.TOUCH_DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchMoveDollyPan(a),this.update();break;case ct.TOUCH_DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchMoveDollyRotate(a),this.update();break;default:this.state=ct.NONE}}function z1(a){this.enabled!==!1&&a.preventDefault()}function H1(a){a.key==="Control"&&(this._controlActive=!0,this.domElement.ownerDocument.addEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function V1(a){a.key==="Control"&&(this._controlActive=!1,this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}var G1=2.6,W1=1777187,q1=new Re().makeScale(1,-1,-1),X1=`
  attribute vec3 ray;
  varying vec3 direction;
  void main() {
    direction = ray;
    gl_Position = vec4(position, 1.0);
  }`,Y1=`
  uniform sampler2D picture;
  uniform float tangent;
  varying vec3 direction;
  void main() {
    vec2 point = vec2(1.0, -1.0) * direction.xy / (max(direction.z, 1e-3) * tangent);
    float inside = step(max(abs(point.x), abs(point.y)), 1.0);
    gl_FragColor = vec4(inside * texture2D(picture, 0.5 + 0.5 * point).rgb, 1.0);
    #include <colorspace_fragment>
  }`,fh=class{#e=new ga(90,1,.04,200);#t=new ka(1,1,{colorSpace:pa});#n={picture:{value:this.#t.texture},tangent:{value:1}};#a=new he(new St,new wa({vertexShader:X1,fragmentShader:Y1,uniforms:this.#n,depthTest:!1}));constructor(){this.#e.layers.set(1),this.#e.matrixAutoUpdate=!1,za(this.#a,1)}setLens(e){let t=Math.sqrt(e.length)-1,n=Math.max(...e.map(({x:r,z:s})=>Math.abs(r)/Math.max(s,.001)));this.#n.tangent.value=Math.min(1.01*n,G1),this.#e.fov=sa.radToDeg(2*Math.atan(this.#n.tangent.value)),this.#e.updateProjectionMatrix();let i=new et(e.flatMap(r=>r.toArray()),3);this.#a.geometry.dispose(),this.#a.geometry=new xi(2,2,t,t).setAttribute("ray",i)}render(e,t,n,i){let r=Math.min(Math.round(2*i.width*e.getPixelRatio()),1536);this.#t.setSize(r,r),this.#e.matrix.multiplyMatrices(n,q1),this.#e.updateMatrixWorld(!0),e.setRenderTarget(this.#t),e.setClearColor(W1,1),e.clear(),e.render(t,this.#e),e.setRenderTarget(null),e.setViewport(i),e.render(this.#a,this.#e)}};var Z1={Corner:[[-2.6,-1.9,1.9],[.45,0,1.05]],Side:[[.4,-3.6,1.3],[.4,0,.95]],Front:[[2.9,-.7,1.45],[0,0,.95]],Top:[[-.6,0,8],[1.2,0,0]]},Ru=class{world=new Do;camera=new ga(42,1,.05,300);eyes=new fh;orbit;canvas;framing=Fe({});T_world_eyes=null;showsOutside=!0;#e;#t;#n=new A;#a=!1;constructor(e,t,n){this.canvas=e,this.#t=n,this.#e=new rf({canvas:e,context:t}),this.#e.autoClear=!1;let[i,r]=[new Jo(16777215,9078144,2.2),new Qo(16777215,1.7)];i.position.set(0,0,1),r.position.set(-.6,-1,1.2),this.world.add(za(i,0,1),za(r,0,1)),this.camera.up.set(0,0,1),this.orbit=Object.assign(new dh(this.camera,e),{minDistance:.4,maxDistance:40}),this.orbit.addEventListener("change",()=>this.#r());let s=new ResizeObserver(()=>this.#i());for(let o of[e,n])s.observe(o);e.addEventListener("webglcontextrestored",this.redraw)}redraw=()=>{this.#a||requestAnimationFrame(()=>this.#s()),this.#a=!0};lookFrom(e){let[t,n]=Z1[e];this.camera.position.fromArray(t).add(this.#n),this.orbit.target.fromArray(n).add(this.#n),this.orbit.update()}follow(e){for(let t of[this.camera.position,this.orbit.target])t.sub(this.#n).add(e);this.#n.copy(e),this.#r()}onScreen(e){let{x:t,y:n,z:i}=e.clone().project(this.camera),r=this.#e.getSize(new Le);return i>1?null:{x:r.x*(1+t)/2,y:r.y*(1-n)/2}}caster({clientX:e,clientY:t}){let{left:n,top:i,width:r,height:s}=this.canvas.getBoundingClientRect(),o=new yr;return o.setFromCamera(new Le(2*(e-n)/r-1,1-2*(t-i)/s),this.camera),o}#i(){let{clientWidth:e,clientHeight:t}=this.canvas;!e||!t||(this.#e.setDrawingBufferSize(e,t,Math.min(devicePixelRatio,2)),this.camera.aspect=e/t,this.camera.updateProjectionMatrix(),this.#r())}#r(){this.camera.updateMatrixWorld(),this.framing.value={},this.redraw()}#s(){this.#a=!1;let[e,t,n]=[this.#e,this.canvas.getBoundingClientRect(),this.#t.getBoundingClientRect()];if(!t.width)return;e.setViewport(0,0,t.width,t.height),e.setClearColor(0,0),e.clear(),this.showsOutside&&e.render(this.world,this.camera);let i=new De(n.left-t.left,t.bottom-n.bottom,n.width,n.height);this.T_world_eyes&&n.width&&this.eyes.render(e,this.world,this.T_world_eyes,i)}};var K1=[["pose","Pose",$l,"Pose the body"],["path","Path",ru,"Draw a walking path (P)"],["drive","Drive",Xl,"Walk through the live view (D)"]],J1=["Corner","Side","Front","Top"];function bS(){return S("div",{class:"toolbar",children:[S("div",{class:"card row",children:K1.map(([a,e,t,n])=>S(Me,{icon:t,title:n,pressed:Xt.value===a,onClick:()=>Wr(a),children:e},a))}),S("div",{class:"card row view-options",children:[S(Vr,{icon:Ql,title:"Pin the feet",state:Js}),S(Vr,{icon:Yl,title:"Ghosts of the neighbouring keys",state:bf}),S(Fm,{title:"Viewpoint",value:Jn.value.name,options:J1,onChange:a=>Jn.value={name:a}})]})]})}function LS(){let[a,e]=[fa(null),fa(null)],t=bn(null);na(()=>{let r=a.current?.getContext("webgl2",{alpha:!0,antialias:!0});if(!r||!a.current||!e.current)return void(t.value="unavailable");let s=new Ru(a.current,r,e.current);cS(s),hS(s,Kv(s)),t.value=s},[]);let n=Xt.value==="drive"&&Xf(),i=Mf.value||Am.value||t.value!=="unavailable"&&!no.value;return S("section",{class:`viewport panel tool-${Xt.value}`,"aria-label":"3D editor","aria-busy":i,children:[S("canvas",{ref:a}),S("div",{ref:e,class:"inset",hidden:t.value==="unavailable",children:[S("span",{children:"Live view"}),Xt.value==="pose"&&S(yS,{})]}),t.value==="unavailable"&&S("p",{class:"empty",children:"The 3D editor needs WebGL 2. Presets, imports and generation work without it."}),t.value instanceof Ru&&S(yt,{children:[S(xS,{stage:t.value}),S(bS,{}),S($v,{stage:t.value}),n?S(pS,{start:n}):S(j1,{})]}),Xt.value==="pose"&&S(jv,{})]})}function j1(){return Mf.value?S("div",{class:"banner busy",children:"Rebuilding the scene in 3D\u2026"}):Xt.value==="path"?S("div",{class:"banner",children:["Click the floor to add points.",S("button",{type:"button",class:"primary",onClick:()=>Wr("pose"),children:"Done"})]}):st.value.keys.length?null:S("div",{class:"banner quiet",children:"Drag a dot, or click the body or the scene."})}function wS(){return Mv(),S(yt,{children:[S(hv,{}),S("main",{class:"studio",hidden:Ki.value!=="Studio",children:[S("aside",{class:"sources panel",children:[S(Rv,{}),S(Lv,{})]}),S(LS,{}),S(cv,{}),S(Fv,{})]}),Ki.value==="Compare"&&S(Tg,{}),S(K_,{}),S(bv,{}),S(qf,{})]})}async function CS(){let a="opening.egoproj";ht.value=await Pm(new File([await(await fetch(a)).blob()],a)),ua(0)}var IS=ho("egocontrol","projects"),AS=new BroadcastChannel("egocontrol");async function ES(){let a=await Ju("current",IS).catch(TS),e=a?await pt("upgrade",a):Se.blank;return ht.value=e,a&&ix(a),AS.onmessage=t=>{e=t.data,El(e)},ia(()=>{ht.value!==e&&(e=ht.value,ju("current",e,IS).catch(TS),AS.postMessage(e))}),!!a}function TS(){oi("This browser cannot keep your work. Save the project before you close the page.")}Ch(S(qf,{}),document.body);await Jt(async()=>{await tx(),await ES()||await Jt(CS),D_(),k_(),Ch(S(wS,{}),document.body)});
/*! Bundled license information:

three/build/three.core.js:
three/build/three.module.js:
  (**
   * @license
   * Copyright 2010-2026 Three.js Authors
   * SPDX-License-Identifier: MIT
   *)

lucide-preact/dist/esm/shared/src/utils/mergeClasses.mjs:
lucide-preact/dist/esm/shared/src/utils/toKebabCase.mjs:
lucide-preact/dist/esm/shared/src/utils/toLucideIconData.mjs:
lucide-preact/dist/esm/shared/src/utils/toCamelCase.mjs:
lucide-preact/dist/esm/shared/src/utils/toPascalCase.mjs:
lucide-preact/dist/esm/shared/src/build/defaultAttributes.mjs:
lucide-preact/dist/esm/shared/src/build/buildLucideIconNode.mjs:
lucide-preact/dist/esm/shared/src/utils/hasA11yProp.mjs:
lucide-preact/dist/esm/context.mjs:
lucide-preact/dist/esm/Icon.mjs:
lucide-preact/dist/esm/createLucideIcon.mjs:
lucide-preact/dist/esm/icons/aperture.mjs:
lucide-preact/dist/esm/icons/arrow-down-up.mjs:
lucide-preact/dist/esm/icons/book-open.mjs:
lucide-preact/dist/esm/icons/camera.mjs:
lucide-preact/dist/esm/icons/carets-to-axis-dashed-horizontal.mjs:
lucide-preact/dist/esm/icons/circle-question-mark.mjs:
lucide-preact/dist/esm/icons/clipboard-paste.mjs:
lucide-preact/dist/esm/icons/copy.mjs:
lucide-preact/dist/esm/icons/diamond-plus.mjs:
lucide-preact/dist/esm/icons/dices.mjs:
lucide-preact/dist/esm/icons/download.mjs:
lucide-preact/dist/esm/icons/eraser.mjs:
lucide-preact/dist/esm/icons/eye.mjs:
lucide-preact/dist/esm/icons/fast-forward.mjs:
lucide-preact/dist/esm/icons/file-box.mjs:
lucide-preact/dist/esm/icons/film.mjs:
lucide-preact/dist/esm/icons/folder-open.mjs:
lucide-preact/dist/esm/icons/footprints.mjs:
lucide-preact/dist/esm/icons/gamepad-2.mjs:
lucide-preact/dist/esm/icons/ghost.mjs:
lucide-preact/dist/esm/icons/hand.mjs:
lucide-preact/dist/esm/icons/images.mjs:
lucide-preact/dist/esm/icons/link-2.mjs:
lucide-preact/dist/esm/icons/pause.mjs:
lucide-preact/dist/esm/icons/person-standing.mjs:
lucide-preact/dist/esm/icons/pin.mjs:
lucide-preact/dist/esm/icons/play.mjs:
lucide-preact/dist/esm/icons/plus.mjs:
lucide-preact/dist/esm/icons/redo-2.mjs:
lucide-preact/dist/esm/icons/repeat.mjs:
lucide-preact/dist/esm/icons/rotate-ccw.mjs:
lucide-preact/dist/esm/icons/route.mjs:
lucide-preact/dist/esm/icons/save.mjs:
lucide-preact/dist/esm/icons/skip-back.mjs:
lucide-preact/dist/esm/icons/sliders-horizontal.mjs:
lucide-preact/dist/esm/icons/sparkles.mjs:
lucide-preact/dist/esm/icons/square.mjs:
lucide-preact/dist/esm/icons/sun-moon.mjs:
lucide-preact/dist/esm/icons/trash.mjs:
lucide-preact/dist/esm/icons/triangle-exclamation-point.mjs:
lucide-preact/dist/esm/icons/undo-2.mjs:
lucide-preact/dist/esm/icons/upload.mjs:
lucide-preact/dist/esm/icons/video.mjs:
lucide-preact/dist/esm/icons/wand-sparkles.mjs:
lucide-preact/dist/esm/icons/x.mjs:
lucide-preact/dist/esm/icons/zoom-in.mjs:
lucide-preact/dist/esm/icons/zoom-out.mjs:
lucide-preact/dist/esm/lucide-preact.mjs:
  (**
   * @license lucide-preact v1.74.0 - ISC
   *
   * This source code is licensed under the ISC license.
   * See the LICENSE file in the root directory of this source tree.
   *)
*/
