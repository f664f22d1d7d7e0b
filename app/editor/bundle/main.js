import"./chunk-6ATBPRIA.js";var rt,tx,ep,Gi,jh,xc,ax,mc,nx,tp,$h,ix,Oo=Symbol.for("pv"),_c={},vc=[],zM=/^m(i|n|o|s|text|space)$/,ap=Array.isArray,np=vc.slice,Ir=Object.assign;function Cr(a){a&&a.parentNode&&a.remove()}function Wi(a,e,t){var n,i,r,s={},o=arguments.length;for(r in e)r=="key"?n=e[r]:r=="ref"&&typeof a!="function"?i=e[r]:s[r]=e[r];return o>2&&(s.children=o>3?np.call(arguments,2):t),Uo(a,s,n,i,null)}function Uo(a,e,t,n,i){var r={type:a,props:e,key:t,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Oo,__v:i||++tx,__i:-1,__u:0};return!i&&rt.vnode&&rt.vnode(r),r}function gt(a){return a.children}function Ms(a,e){this.props=a,this.context=e,this.__g=0}function Ar(a,e){if(e!=null){for(var t;e<a.__k.length;e++)if((t=a.__k[e])&&t.__e)return t.__e;if(typeof a.type!="function"||a.props.__P)return null}return a.__&&Ar(a.__,a.__i+1)}function Qh(a){(8&a.__g||(a.__g|=8,Gi.push(a),xc++))&&jh==rt.debounceRendering||((jh=rt.debounceRendering)||queueMicrotask)(rx)}function rx(){try{for(var a,e,t,n,i,r,s,o=1;Gi.length;)if(rt.__k&&rt.__k(),Gi.length>o&&Gi.sort(ax),a=Gi.shift(),o=Gi.length,a&&8&a.__g&&(i=a.__P)&&(n=(e=a.__v).__e,r=[],s=[],(t=Ir({constructor:Oo},e)).__v=e.__v+1,rt.vnode&&rt.vnode(t),rp(i,t,e,a.__n,i.namespaceURI,32&e.__u?[n]:null,r,n||Ar(e),32&e.__u,s),t.__v=e.__v,t.__.__k[t.__i]=t,ux(r,t,s),e.__=e.__e=null,t.__e!=n))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=null,t.__k.some(function(l){return l&&(t.__e=l.__e)})}finally{(xc=Gi.length)&&(jh||queueMicrotask)(rx)}}function sx(a,e,t,n,i,r,s,o,l,u,c){var h,d,f,_,y,p,m,v=n.__k||vc;for(ap(e)||(e=[e]),l=HM(t,e,v,l,p=e.length),h=0;h<p;h++)(f=t.__k[h])!=null&&(d=~f.__i&&v[f.__i]||_c,f.__i=h,m=rp(a,f,d,i,r,s,o,l,u,c),_=f.__e,(d.ref!=f.ref||8&d.__u)&&(d.ref&&sp(d.ref,null,f,d),f.ref&&c.push(f.ref,f.__c||_,f)),y=y||_,!(4&f.__u)||f.__v&&l&&l==d.__e&&typeof f.type=="function"?typeof f.type=="function"&&m!==void 0?l=m:_&&(l=_.nextSibling):l=ox(f,l,a,!d.__v),d.__&&(d.__=d.__e=null),f.__u&=-21);return t.__e=y,l}function HM(a,e,t,n,i){var r,s,o,l,u,c,h,d,f,_=t.length,y=_,p=0,m=0,v=a.__k=Array(i);for(r=0;r<i;r++)(s=e[r])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=v[r]=Uo(null,s):ap(s)?s=v[r]=Uo(gt,{children:s}):s.constructor===Oo&&s.__b?s=v[r]=Uo(s.type,s.props,s.key,s.ref,s.__v):v[r]=s,l=r+p,s.__=a,s.__b=a.__b+1,o=null,~(u=s.__i=VM(s,t,l,y))&&(y--,(o=t[u])&&(o.__u|=2)),o&&o.__v?(s.__u|=16,u==l-1?p--:u==l+1?p++:u!=l&&(u>l?p--:p++,m=1)):(~u||(i>_?p--:i<_&&p++),typeof s.type!="function"&&(s.__u|=4))):v[r]=null;if(m){for(c=[],h=[],r=0;r<i;r++)if((s=v[r])&&16&s.__u){for(p=0,d=c.length;p<d;)c[f=p+d>>1]<s.__i?p=f+1:d=f;c[p]=s.__i,h[r]=p+1}for(p=c.length;r--;)h[r]&&(h[r]==p?p--:v[r].__u|=4)}if(y)for(r=0;r<_;r++)!(o=t[r])||2&o.__u||(o.__e==n&&(n=Ar(o)),op(o,o));return n}function ox(a,e,t,n){var i,r,s,o,l;if(typeof a.type=="function"){if(a.props.__P)return e;if(i=a.__k)for(r=0;r<i.length;r++)(s=i[r])&&(s.__=a,e=ox(s,e,t,!1));return e}for(e&&!e.parentNode&&(e=Ar(a))&&!e.parentNode&&(e=null),o=a.__e,l=e;l&&l.nodeType==8;)l=l.nextSibling;for(o!=l&&(!n&&t.moveBefore&&o.parentNode?t.moveBefore(o,e):t.insertBefore(o,e||null)),e=o;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s"););return e}function ip(a,e){return e=e||[],a!=null&&typeof a!="boolean"&&(ap(a)?a.some(function(t){ip(t,e)}):e.push(a)),e}function VM(a,e,t,n){var i,r=a.key,s=a.type,o=e[t],l=o&&!(2&o.__u);if(o===null&&r==null||l&&r==o.key&&s==o.type)return t;if(n>(l?1:0)){for(i=t-1;i>=0;i--)if((o=e[i])&&!(2&o.__u)&&r==o.key&&s==o.type)return i;for(i=t+1;i<e.length;i++)if((o=e[i])&&!(2&o.__u)&&r==o.key&&s==o.type)return i}return-1}function ex(a,e,t){t==null&&(t=""),e[0]=="-"?a.setProperty(e,t):a[e]=t}function pc(a,e,t,n,i){var r,s;if(e=="style")if(typeof t=="string")a.style.cssText=t;else{if(typeof n=="string"&&(a.style.cssText=n=""),n)for(e in n)t&&e in t||ex(a.style,e);if(t)for(e in t)n&&t[e]===n[e]||ex(a.style,e,t[e])}else if(e[0]=="o"&&e[1]=="n")typeof t!="function"&&(t=null),(a.__e||(a.__e={}))[e]=t,t&&typeof n=="function"||(s=$h[e]||($h[e]=GM(e)),(a.__a||(a.__a={}))[e]=tp,r=e!=(e=e.replace(nx,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),t?a.addEventListener(e,s,r):a.removeEventListener(e,s,r));else{if(i=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="list"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in a)try{return void(a[e]=t??"")}catch{}if(typeof t=="function")return;t==null||t===!1&&e[4]!="-"?a.removeAttribute(e):a.setAttribute(e,e=="popover"&&t==1?"":t)}}function GM(a){return function(e){var t=this.__e;if(t){if(t=t[a],e[mc]==null)e[mc]=tp++;else if(e[mc]<this.__a[a])return;return t(rt.event?rt.event(e):e)}}}function rp(a,e,t,n,i,r,s,o,l,u){var c,h,d,f,_,y,p,m,v,C,b,T,L,x,w,R,E,U,O=e.type;if(e.constructor!==Oo)return null;128&t.__u&&(l=32&t.__u,c=t.__c.__z)&&(e.__u|=l,h=r=[],c.nodeType==8?o=gc(c,r):r.push(c),o=r[0]||o),(c=rt.__b)&&c(e);e:if(typeof O=="function"){d=s.length;try{if(m=e.props,v=(c=O.prototype)&&c.render,C=(c=O.contextType)&&n[c.__c],b=c?C?C.props.value:c.__:n,(f=t.__c)?(e.__c=f,2&f.__g&&(f.__g|=1)):(v?e.__c=f=new O(m,b):(e.__c=f=new Ms(m,b),f.constructor=O,f.render=qM),C&&C.sub(f),f.state||(f.state={}),f.__n=n,f.__g|=8,f.__h=[],f.__k=[]),v&&(f.__s||(f.__s=f.state),O.getDerivedStateFromProps&&(f.__s==f.state&&(f.__s=Ir({},f.__s)),Ir(f.__s,O.getDerivedStateFromProps(m,f.__s)))),_=f.props,y=f.state,f.__v=e,t.__c){if(m!==_&&v&&!O.getDerivedStateFromProps&&f.componentWillReceiveProps&&f.componentWillReceiveProps(m,b),e.__v==t.__v&&!(8&f.__g)||!(4&f.__g)&&f.shouldComponentUpdate&&f.shouldComponentUpdate(m,f.__s,b)===!1){e.__v!=t.__v&&(f.props=m,f.state=f.__s,f.__g&=-9),e.__e=t.__e,e.__k=t.__k,e.__k.some(function(D){D&&(D.__=e)}),vc.push.apply(f.__h,f.__k),f.__k=[],f.__h.length&&s.push(f),o=Ar(t);break e}f.componentWillUpdate&&f.componentWillUpdate(m,f.__s,b),v&&f.componentDidUpdate&&f.__h.push(function(){f.componentDidUpdate(_,y,p)})}else v&&!O.getDerivedStateFromProps&&f.componentWillMount&&f.componentWillMount(),v&&f.componentDidMount&&f.__h.push(f.componentDidMount);f.context=b,f.props=m,f.__P=a,f.__g&=-5,T=rt.__r,L=v?1:25;do f.__g&=-9,T&&T(e),c=f.render(f.props,f.state=f.__s,f.context);while(8&f.__g&&--L);v&&(vc.push.apply(f.__h,f.__k),f.__k=[]),f.state=f.__s,f.getChildContext&&(n=Ir({},n,f.getChildContext())),v&&t.__c&&f.getSnapshotBeforeUpdate&&(p=f.getSnapshotBeforeUpdate(_,y)),x=c&&c.type===gt&&c.key==null?c.props.children:c,m.__P&&(c=o,i=(a=m.__P).namespaceURI,l=r=null,t.props&&t.props.__P!=a&&(t.__k.some(function(D){D&&op(D,D)}),t.__k=null),o=t.__k&&Ar(t,0)),o=sx(a,x,e,t,n,i,r,s,o,l,u),m.__P&&(e.__e=null,o=c),e.__u&=-161,h&&h.some(Cr),f.__h.length&&s.push(f),1&f.__g&&(f.__g&=-4)}catch(D){if(s.length=d,e.__v=null,l||r)if(D&&D.then){if(e.__u|=128|l,r){for(~(E=r.indexOf(o||void 0))||(E=r.length);(U=r[E-1])&&U.nodeType==8;)E--;for(;E<r.length;E++)if(U=r[E])if(r[E]=null,w){if(U==R)break}else{if(U.nodeType!=8)break;U.data.startsWith("$s")&&(R=gc(w=U))}}if(!w){for(;o&&o.nodeType==8&&o.nextSibling;)o=o.nextSibling;w=o}(c=gc(w=e.__c.__z||(e.__c.__z=w)))?(e.__e=w,o=c):e.__e=o,o=o&&o.nextSibling}else r&&r.some(Cr);else e.__e=t.__e;e.__k||(e.__k=t.__k||[]),e.__k.some(function(B){B&&(B.__=e)}),D&&D.then||lx(e),(c=t.__c)&&c.__v!=e&&((e.__c=c).__v=e),rt.__e(D,e,t)}}else o=e.__e=WM(t.__e,e,t,n,i,r,s,l,u,a);return(c=rt.diffed)&&c(e),o}function gc(a,e){if(a&&a.nodeType==8&&a.data.startsWith("$s"))for(var t=1;a=a.nextSibling;){if(a.nodeType==8){if(a.data.startsWith("$s"))t++;else if(a.data.startsWith("/$s")&&!--t)return a}e&&e.push(a)}}function lx(a){a&&(a.__c&&(a.__c.__g|=4),a.__k&&a.__k.some(lx))}function ux(a,e,t){for(var n=0;n<t.length;)sp(t[n++],t[n++],t[n++]);rt.__c&&rt.__c(e,a),a.some(function(i){try{a=i.__h,i.__h=[],a.some(function(r){r.call(i)})}catch(r){rt.__e(r,i.__v)}})}function WM(a,e,t,n,i,r,s,o,l,u){var c,h,d,f,_,y,p,m,v=t.props||_c,C=e.props,b=e.type;if(b=="svg"?i="http://www.w3.org/2000/svg":b=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),r){for(c=0;c<r.length;c++)if((_=r[c])&&(b?_.localName==b:_.nodeType==3)){a=_,r[c]=null;break}}if(!a){if(m=u.ownerDocument||document,!b)return m.createTextNode(C);a=m.createElementNS(i,b,C.is?C:u),o&&(rt.__m&&rt.__m(e,r),o=!1),r=null}if(b){if(u=b=="template"&&a.content||a,r=b=="textarea"&&C.defaultValue!=null?null:r&&np.call(u.childNodes),!o&&r)for(v={},c=0;c<a.attributes.length;c++)v[(_=a.attributes[c]).name]=_.value;for(c in v)_=v[c],c=="dangerouslySetInnerHTML"?d=_:c=="children"||c in C||c=="value"&&"defaultValue"in C||c=="checked"&&"defaultChecked"in C||pc(a,c,null,_,i);for(c in C)_=C[c],c=="children"?f=_:c=="dangerouslySetInnerHTML"?h=_:c=="value"?y=_:c=="checked"?p=_:o&&typeof _!="function"||v[c]===_||pc(a,c,_,v[c],i);h?(o||d&&(h.__html==d.__html||h.__html==a.innerHTML)||(a.innerHTML=h.__html),e.__k=[]):(d&&(a.textContent=""),(b=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&zM.test(b))&&(i="http://www.w3.org/1999/xhtml"),sx(u,f,e,t,n,i,r,s,r?r[0]:t.__k&&Ar(t,0),o,l),r&&r.some(Cr)),o&&b!="textarea"||(c="value",b=="progress"&&y==null?a.removeAttribute(c):y==null||y===a[c]&&(b!="progress"||y)||pc(a,c,y,v[c],i),c="checked",p!=null&&p!=a[c]&&pc(a,c,p,v[c],i))}else v===C||o&&a.data==C||(a.data=C);return a}function sp(a,e,t,n){try{typeof a=="function"?e?e.__x=a(e)||1:n&&(n=n.__c||n.__e)&&(e=n.__x)&&(n.__x=null,typeof e=="function"?e():a(null)):a.current=e}catch(i){rt.__e(i,t)}}function op(a,e,t){var n,i,r,s;if(rt.unmount&&rt.unmount(a),!(n=a.ref)||n.current&&n.current!=a.__e||sp(n,null,e,a),n=a.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(o){rt.__e(o,e)}n.__P=n.__n=null}if(n=a.__k)for(s=0;s<n.length;s++)n[s]&&op(n[s],e,typeof a.type!="function"||t&&!a.props.__P);t||((n=a.__c)&&(n=n.__z)&&(i=gc(n,r=[]))&&(n==a.__e&&r.some(Cr),Cr(i),Cr(n)),Cr(a.__e)),a.__e=a.__c=a.__=null}function qM(a,e,t){return this.constructor(a,t)}function lp(a,e){var t,n,i,r;rt.__&&rt.__(a,e),e.nodeType==9&&(e=e.documentElement),n=(t=a&&32&a.__u)?null:e.__k,e.__k=Uo(gt,{children:[a]}),i=[],r=[],rp(e,e.__k,n||_c,_c,e.namespaceURI,n?null:e.firstChild?np.call(e.childNodes):null,i,n?n.__e:e.firstChild,t,r),ux(i,e.__k,r),e.__k.props.children=null}function cx(a){function e(t){var n,i;return this.getChildContext||(n=new Set,(i={})[e.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&n.forEach(function(s){s.__g|=4,Qh(s)})},this.sub=function(r){n.add(r);var s=r.componentWillUnmount;r.componentWillUnmount=function(){n.delete(r),s&&s.call(r)}}),t.children}return e.__c="__cC"+ix++,e.__=a,e.Provider=(e.Consumer=function(t,n){return t.children(n)}).contextType=e,e}rt={__e:function(a,e,t,n){for(var i,r,s;e=e.__;)if((i=e.__c)&&(e=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((s=(r=i.constructor)&&r.getDerivedStateFromError)&&i.setState(r.getDerivedStateFromError(a)),i.componentDidCatch&&(i.componentDidCatch(a,n||{}),s=1),s&&8&i.__g)return void(i.__g|=2)}catch(o){a=o}}throw xc=0,a}},tx=0,ep=function(a){return a!=null&&a.constructor===Oo},Ms.prototype.setState=function(a,e){var t=this.__s;t&&t!=this.state||(t=this.__s=Ir({},this.state)),typeof a=="function"&&(a=a(Ir({},t),this.props)),a&&(Ir(t,a),this.__v&&(e&&this.__k.push(e),Qh(this)))},Ms.prototype.forceUpdate=function(a){this.__v&&(this.__g|=4,a&&this.__h.push(a),Qh(this))},Ms.prototype.render=gt,Gi=[],xc=0,ax=function(a,e){return a.__v.__b-e.__v.__b},mc=Symbol(),nx=/(PointerCapture)$|Capture$/i,tp=0,$h={},ix=0;var _x,Ca,dx,up=Object.is,yc=0,vx=[],Sc=[],oa=rt,fx=oa.__r,hx=oa.diffed,px=oa.__c,mx=oa.unmount;function bs(a){var e=_x++;oa.__h&&oa.__h(Ca,e,yc||a),yc=0;var t=Ca.__H||(Ca.__H={__:[],__h:[]});return t.__[e]||(t.__[e]={})}function yx(a){return yc=1,XM(wx,a)}function XM(a,e,t){var n,i=bs(2);return i.t=a,i.__c||(i.__=[t?t(e):wx(void 0,e),function(r){var s=(i.__N||i.__)[0],o=i.t(s,r);up(s,o)||(i.__N=[o,i.__[1]],i.__c.setState({}))}],i.__c=Ca,Ca.__f||(Ca.__f=!0,Ca.shouldComponentUpdate=(n=Ca.shouldComponentUpdate,function(r,s,o){var l=this.__H;if(!l)return!0;var u=!1,c=this.props!=r;if(l.__.some(function(d){d.__N&&(u=!0,up(d.__[0],d.__N[0])||(c=!0))}),n){var h=n.call(this,r,s,o);return u?h||c:h}return!u||c}))),i.__}function kt(a,e){var t=bs(3);!oa.__s&&dp(t.__H,e)&&(t.__P=!0,t.__=a,t.u=e,Ca.__H.__h.push(t))}function Tr(a,e){var t=bs(4);!oa.__s&&dp(t.__H,e)&&(t.__P=!1,t.__=a,t.u=e,Ca.__h.push(t))}function xt(a){return yc=5,qi(function(){return{current:a}},[])}function qi(a,e){var t=bs(7);return dp(t.__H,e)&&(t.__=a(),t.__H=e),t.__}function Sx(a){var e=Ca.context[a.__c],t=bs(9);return t.c=a,e?(t.__==null&&(t.__=!0,e.sub(Ca)),e.props.value):a.__}function Mx(){for(var a=bs(11),e=Ca.__v;!a.__;){var t=e.__c||e,n=t.__m||!e.__&&(t.__m=["P0",0]);n&&(a.__=n[0]+"-"+n[1]++),e=e.__}return a.__}function bx(a){for(var e,t=[],n=function(){try{Bo(e)}catch(i){a?oa.__e(i,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw i},t.push(e))}};e=Sc.shift();)n();Sc=t}function YM(){var a;do for(bx(1);a=vx.shift();){var e=a.__H;if(a.__P&&e)try{e.__h.some(Bo),e.__h.some(cp),e.__h=[]}catch(t){e.__h=[],oa.__e(t,a.__v)}}while(Sc.length)}oa.__k=bx,oa.__r=function(a){fx&&fx(a);var e=a.__c,t=e.__H;t&&(Ca==e?e.__h=[]:(t.__h.some(Bo),t.__h.some(cp)),t.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),Ca=e,_x=0},oa.diffed=function(a){hx&&hx(a);var e=a.__c;e&&e.__H&&(e.__H.__h.length&&xx(vx.push(e)),e.__H.__.some(function(t){t.u&&(t.__H=t.u)})),Ca=null},oa.__c=function(a,e){e.some(function(t){try{t.__h.some(Bo),t.__h=t.__h.filter(function(n){return!n.__||cp(n)})}catch(n){t.__h=[function(){throw n}]}}),px&&px(a,e)},oa.unmount=function(a){mx&&mx(a);var e,t,n=a.__c;n&&n.__H&&(n.__H.__.some(function(i){try{if(i.__P&&i.__c){if(t===void 0){for(t=a.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}i.__P=t,xx(Sc.push(i))}else Bo(i)}catch(r){e=r}}),n.__H=void 0,e&&oa.__e(e,n.__v))};var gx=typeof requestAnimationFrame=="function";function ZM(a){var e=function(){clearTimeout(t),gx&&cancelAnimationFrame(n),setTimeout(a)},t=setTimeout(e,35),n=gx&&requestAnimationFrame(e)}function xx(a){a!=1&&dx==oa.requestAnimationFrame||((dx=oa.requestAnimationFrame)||ZM)(YM)}function Bo(a){var e=a.__c;typeof e=="function"&&(a.__c=void 0,e())}function cp(a){a.__c=a.__()}function dp(a,e){return!a||a.length!=e.length||e.some(function(t,n){return!up(t,a[n])})}function wx(a,e){return typeof e=="function"?e(a):e}var KM=Symbol.for("preact-signals");function Lc(){if(mi>1)mi--;else{var a,e=!1;for((function(){var i=bc;for(bc=void 0;i!==void 0;){var r=i.S;if(r.v===i.v)for(var s=r.t;s!==void 0;s=s.x)s.i===i.i&&(s.i=r.i);i=i.o}})();zo!==void 0;){var t=zo;for(zo=void 0,Mc++;t!==void 0;){var n=t.u;if(t.u=void 0,t.f&=-3,!(8&t.f)&&Cx(t))try{t.c()}catch(i){e||(a=i,e=!0)}t=n}}if(Mc=0,mi--,e)throw a}}function ta(a){if(mi>0)return a();fp=++JM,mi++;try{return a()}finally{Lc()}}var No,Et=void 0;function Er(a){var e=Et,t=No;Et=void 0,No=void 0;try{return a()}finally{Et=e,No=t}}var zo=void 0,mi=0,Mc=0,JM=0,fp=0,bc=void 0,wc=0;function Lx(a){if(Et!==void 0){var e=a.n;if(e===void 0||e.t!==Et)return e={i:0,S:a,p:Et.s,n:void 0,t:Et,e:void 0,x:void 0,r:e},Et.s!==void 0&&(Et.s.n=e),Et.s=e,a.n=e,32&Et.f&&a.S(e),e;if(e.i===-1)return e.i=0,e.n!==void 0&&(e.n.p=e.p,e.p!==void 0&&(e.p.n=e.n),e.p=Et.s,e.n=void 0,Et.s.n=e,Et.s=e),e}}function aa(a,e){this.v=a,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=e?.watched,this.Z=e?.unwatched,this.name=e?.name}aa.prototype.brand=KM;aa.prototype.h=function(){return!0};aa.prototype.S=function(a){var e=this,t=this.t;t!==a&&a.e===void 0&&(a.x=t,this.t=a,t!==void 0?t.e=a:Er(function(){var n;(n=e.W)==null||n.call(e)}))};aa.prototype.U=function(a){var e=this;if(this.t!==void 0){var t=a.e,n=a.x;t!==void 0&&(t.x=n,a.e=void 0),n!==void 0&&(n.e=t,a.x=void 0),a===this.t&&(this.t=n,n===void 0&&Er(function(){var i;(i=e.Z)==null||i.call(e)}))}};aa.prototype.subscribe=function(a){var e=this;return Kt(function(){var t=e.value;Er(function(){return a(t)})},{name:"sub"})};aa.prototype.valueOf=function(){return this.value};aa.prototype.toString=function(){return this.value+""};aa.prototype.toJSON=function(){return this.value};aa.prototype.peek=function(){var a=this;return Er(function(){return a.value})};Object.defineProperty(aa.prototype,"value",{get:function(){var a=Lx(this);return a!==void 0&&(a.i=this.i),this.v},set:function(a){if(a!==this.v){if(Mc>100)throw new Error("Cycle detected");(function(t){mi!==0&&Mc===0&&t.l!==fp&&(t.l=fp,bc={S:t,v:t.v,i:t.i,o:bc})})(this),this.v=a,this.i++,wc++,mi++;try{for(var e=this.t;e!==void 0;e=e.x)e.t.N()}finally{Lc()}}}});function Ee(a,e){return new aa(a,e)}function Cx(a){for(var e=a.s;e!==void 0;e=e.n)if(e.S.i!==e.i||!e.S.h()||e.S.i!==e.i)return!0;return!1}function Ix(a){for(var e=a.s;e!==void 0;e=e.n){var t=e.S.n;if(t!==void 0&&(e.r=t),e.S.n=e,e.i=-1,e.n===void 0){a.s=e;break}}}function Ax(a){for(var e=a.s,t=void 0;e!==void 0;){var n=e.p;e.i===-1?(e.S.U(e),n!==void 0&&(n.n=e.n),e.n!==void 0&&(e.n.p=n)):t=e,e.S.n=e.r,e.r!==void 0&&(e.r=void 0),e=n}a.s=t}function Pr(a,e){aa.call(this,void 0,e),this.x=a,this.s=void 0,this.g=wc-1,this.f=4}Pr.prototype=new aa;Pr.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===wc))return!0;if(this.g=wc,this.f|=1,this.i>0&&!Cx(this))return this.f&=-2,!0;var a=Et;try{Ix(this),Et=this;var e=this.x();(16&this.f||this.v!==e||this.i===0)&&(this.v=e,this.f&=-17,this.i++)}catch(t){this.v=t,this.f|=16,this.i++}return Et=a,Ax(this),this.f&=-2,!0};Pr.prototype.S=function(a){if(this.t===void 0){this.f|=36;for(var e=this.s;e!==void 0;e=e.n)e.S.S(e)}aa.prototype.S.call(this,a)};Pr.prototype.U=function(a){if(this.t!==void 0&&(aa.prototype.U.call(this,a),this.t===void 0)){this.f&=-33;for(var e=this.s;e!==void 0;e=e.n)e.S.U(e)}};Pr.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var a=this.t;a!==void 0;a=a.x)a.t.N()}};Object.defineProperty(Pr.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var a=Lx(this);if(this.h(),a!==void 0&&(a.i=this.i),16&this.f)throw this.v;return this.v}});function qe(a,e){return new Pr(a,e)}function Tx(a){var e=a.j;if(a.j=void 0,typeof e=="function"){mi++;var t=Et;Et=void 0;try{e()}catch(n){throw a.x=void 0,a.f&=-2,a.f|=8,hp(a),n}finally{Et=t,Lc()}}}function hp(a){for(var e=a.s;e!==void 0;e=e.n)e.S.U(e);a.s=void 0,Tx(a)}function jM(a){if(Et!==this)throw new Error("Out-of-order effect");Ax(this),Et=a,this.f&=-2;try{8&this.f&&hp(this)}finally{Lc()}}function ws(a,e){this.x=a,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=e?.name,No&&No.push(this)}ws.prototype.c=function(){var a=this.S();try{if(8&this.f||this.x===void 0)return;var e=this.x();typeof e=="function"&&(this.j=e)}finally{a()}};ws.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,Tx(this),Ix(this),mi++;var a=Et;return Et=this,jM.bind(this,a)};ws.prototype.N=function(){2&this.f||(this.f|=2,this.u=zo,zo=this)};ws.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||hp(this)};ws.prototype.dispose=function(){this.d()};function Kt(a,e){var t=new ws(a,e);try{t.c()}catch(i){throw t.d(),i}var n=t.d.bind(t);return n[Symbol.dispose]=n,n}var pp,Ls,Cc,QM=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__,Ex=[],Px=[];Kt(function(){pp=this.N})();function Rr(a,e){rt[a]=e.bind(null,rt[a]||function(){})}function Ho(a){if(Cc){var e=Cc;Cc=void 0,e()}Cc=a&&a.S()}function Rx(a){var e=this,t=a.data,n=Wt(t);n.name="ReactiveDom",n.value=t;var i=qi(function(){for(var o=e,l=e.__v;l=l.__;)if(l.__c){l.__c.__$f|=4;break}var u=qe(function(){var f=n.value.value;return f===0?0:f===!0?"":f||""}),c=qe(function(){return!Array.isArray(u.value)&&!ep(u.value)}),h=Kt(function(){if(this.N=kx,c.value){var f=u.value;o.__v&&o.__v.__e&&o.__v.__e.nodeType===3&&(o.__v.__e.data=f)}}),d=e.__$u.d;return e.__$u.d=function(){h(),d.call(this)},[c,u]},[]),r=i[0],s=i[1];return r.value?s.peek():s.value}Rx.displayName="ReactiveTextNode";Object.defineProperties(aa.prototype,{constructor:{configurable:!0,value:Wi(gt,null).constructor},type:{configurable:!0,value:Rx},props:{configurable:!0,get:function(){var a=this;return{data:{get value(){return a.value}}}}},__b:{configurable:!0,value:1}});Rr("__b",function(a,e){if(Ho(),Ls=void 0,typeof e.type=="string"){var t,n=e.props;for(var i in n)if(i!=="children"){var r=n[i];r instanceof aa&&(t||(e.__np=t={}),t[i]=r,n[i]=r.peek())}}a(e)});Rr("__r",function(a,e){if(a(e),e.type!==gt){Ho();var t,n=e.__c;n&&(n.__$f&=-2,(t=n.__$u)===void 0&&(n.__$u=t=(function(i,r){var s;return Kt(function(){s=this},{name:r}),s.c=i,s})((function(i){return function(){var r;QM&&((r=this.y)==null||r.call(this)),i.__$f|=1,i.setState({})}})(n),typeof e.type=="function"?e.type.displayName||e.type.name:""))),Ls=n,Ho(t)}});Rr("__e",function(a,e,t,n){Ho(),Ls=void 0,a(e,t,n)});Rr("diffed",function(a,e){Ho(),Ls=void 0;var t;if(typeof e.type=="string"&&(t=e.__e)){var n=e.__np,i=e.props,r=t.U;if(r)for(var s in r){var o=r[s];o===void 0||n&&s in n||(o.d(),r[s]=void 0)}if(n){r||(r={},t.U=r);for(var l in n){var u=r[l],c=n[l];u===void 0?(u=eb(t,l,c,i),r[l]=u):u.o(c,i)}}}a(e)});function eb(a,e,t,n){var i=e in a&&a.ownerSVGElement===void 0,r=Ee(t);return{o:function(s,o){r.value=s,n=o},d:Kt(function(){this.N=kx;var s=r.value.value;n[e]!==s&&(n[e]=s,i?a[e]=s:s!=null&&(s!==!1||e[4]==="-")?a.setAttribute(e,s):a.removeAttribute(e))})}}Rr("unmount",function(a,e){if(typeof e.type=="string"){var t=e.__e;if(t){var n=t.U;if(n){t.U=void 0;for(var i in n){var r=n[i];r&&r.d()}}}var s=e.__np;if(s){var o=e.props;for(var l in s)o[l]=s[l]}e.__np=void 0}else{var u=e.__c;if(u){u.__$f|=8;var c=u.__$u;c&&(u.__$u=void 0,c.d());var h=u.__$m;if(h){u.__$m=void 0;for(var d;d=h.pop();)d[Symbol.dispose]&&d[Symbol.dispose]()}}}a(e)});Rr("__k",function(a){return Er(a)});Rr("__h",function(a,e,t,n){n<3&&(e.__$f|=2),a(e,t,n)});Ms.prototype.shouldComponentUpdate=function(a,e){if(this.__R)return!0;var t=this.__$u,n=t&&t.s!==void 0;for(var i in e)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var r=2&this.__$f;if(!(n||r||4&this.__$f)||1&this.__$f)return!0}else if(!(n||4&this.__$f)||3&this.__$f)return!0;for(var s in a)if(s!=="__source"&&a[s]!==this.props[s])return!0;for(var o in this.props)if(!(o in a))return!0;return!1};function Wt(a,e){return qi(function(){return Ee(a,e)},[])}function Dx(a,e){var t=xt(a);return t.current=a,Ls.__$f|=4,qi(function(){return qe(function(){return t.current()},e)},[])}var tb=typeof requestAnimationFrame>"u"?setTimeout:function(a){var e=function(){clearTimeout(t),cancelAnimationFrame(n),a()},t=setTimeout(e,35),n=requestAnimationFrame(e)},ab=function(a){queueMicrotask(function(){queueMicrotask(a)})};function nb(){ta(function(){for(var a;a=Ex.shift();)pp.call(a)})}function ib(){Ex.push(this)===1&&(rt.requestAnimationFrame||tb)(nb)}function rb(){ta(function(){for(var a;a=Px.shift();)pp.call(a)})}function kx(){Px.push(this)===1&&(rt.requestAnimationFrame||ab)(rb)}function Ic(a,e){var t=xt(a);t.current=a;var n=Ls;kt(function(){return Kt(function(){if(this.N=ib,!(n&&8&n.__$f))return t.current()},e)},[])}var pn=Ee(null);function gi(a){pn.value={text:a,kind:"problem"}}function Vo(a){pn.value={text:a,kind:"note"}}async function qt(a,e){let t=e?{text:e,kind:"busy"}:null;t&&(pn.value=t);try{await a()}catch(n){gi(n instanceof Error?n.message:String(n))}t&&pn.value===t&&(pn.value=null)}var sb=Symbol.for("pv"),ob=0;function g(a,e,t,n,i,r){e||(e={});var s,o,l=e;if("ref"in l&&typeof a!="function")for(o in l={},e)o=="ref"?s=e[o]:l[o]=e[o];var u={type:a,props:l,key:t,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:sb,__v:--ob,__i:-1,__u:0};return(i||r)&&(u.__source=i,u.__self=r),rt.vnode&&rt.vnode(u),u}function Fx(a){return a.map(e=>Array.isArray(e)?e:[e,String(e)])}function Xi({title:a,value:e,options:t,onChange:n}){let i=Fx(t),r=s=>{n(i[s.selectedIndex][0]),s.blur()};return g("select",{"aria-label":a,title:a,value:String(e),onChange:s=>r(s.currentTarget),children:i.map(([s,o])=>g("option",{value:String(s),children:o},o))})}function Oa(a){return g("div",{class:"field",children:[g("span",{children:a.title}),g(Xi,{...a})]})}function Cs({title:a,value:e,options:t,onChange:n}){return g("fieldset",{class:"segmented","aria-label":a,children:Fx(t).map(([i,r])=>g("button",{type:"button","aria-pressed":i===e,onClick:()=>n(i),children:r},r))})}function Dr(a){return new Promise((e,t)=>{a.oncomplete=a.onsuccess=()=>e(a.result),a.onabort=a.onerror=()=>t(a.error)})}function Go(a,e){let t,n=()=>{if(t)return t;let i=indexedDB.open(a);return i.onupgradeneeded=()=>i.result.createObjectStore(e),t=Dr(i),t.then(r=>{r.onclose=()=>t=void 0},()=>{t=void 0}),t};return(i,r)=>n().then(s=>r(s.transaction(e,i).objectStore(e)))}var mp;function Ac(){return mp||(mp=Go("keyval-store","keyval")),mp}function Tc(a,e=Ac()){return e("readonly",t=>Dr(t.get(a)))}function Ec(a,e,t=Ac()){return t("readwrite",n=>(n.put(e,a),Dr(n.transaction)))}function Ux(a,e=Ac()){return e("readwrite",t=>(t.delete(a),Dr(t.transaction)))}function lb(a,e){return a.openCursor().onsuccess=function(){this.result&&(e(this.result),this.result.continue())},Dr(a.transaction)}function Ox(a=Ac()){return a("readonly",e=>{if(e.getAll&&e.getAllKeys)return Promise.all([Dr(e.getAllKeys()),Dr(e.getAll())]).then(([n,i])=>n.map((r,s)=>[r,i[s]]));let t=[];return lb(e,n=>t.push([n.key,n.value])).then(()=>t)})}function Wo(){return crypto.getRandomValues(new Uint8Array(16)).toHex()}var gp=localStorage.getItem("egocontrol-visitor")??Wo();localStorage.setItem("egocontrol-visitor",gp);var Yi=class extends Error{message="The server cannot be reached. Your work is safe in this browser."};async function qo(a,e,t){let n=e instanceof Blob,i=await fetch(`studio/${a}`,{method:"POST",headers:{visitor:gp,"content-type":n?"application/octet-stream":"application/json"},body:n?e:JSON.stringify(e),signal:t}).catch(r=>{throw t?.aborted?r:new Yi});if(i.ok||Xo(i))return i;throw i.status>500&&i.status<505?new Yi:new Error(await i.text())}function Xo(a){return a.headers.get("content-type")==="application/json"}var ub=24*3600*1e3,Pc=Go("egocontrol-files","files"),xp=new Map,Bx=new Map;function Yo(a){let e=_p(a);return Hx(e,a),e}function _p(a){if(a.size>re.max_upload_bytes)throw new Error(`${a.name} is larger than the limit of ${re.max_upload_bytes/2**30} GiB`);let e={id:Wo(),name:a.name.slice(-200)};return xp.set(e.id,a),e}async function Rc(a){for(let e of yp(a))await Hx(e,await vp(e))}async function Nx(a){let e=await(await qo(`upload?${new URLSearchParams({...a})}`,await vp(a))).json();if(e.error)throw new Error(e.error)}async function xi(a){let e=Bx.get(a.id)??URL.createObjectURL(await vp(a));return Bx.set(a.id,e),e}async function Zi(a,e=a.name){Object.assign(document.createElement("a"),{href:await xi(a),download:e}).click()}async function zx(a){let e=new Set(yp(a).map(t=>t.id));for(let[t,{since:n}]of await Ox(Pc))!e.has(t)&&Date.now()-n>ub&&await Ux(t,Pc)}async function vp(a){let e=xp.get(a.id)??(await Tc(a.id,Pc))?.blob??await cb(a);return xp.set(a.id,e),e}async function cb(a){let e=await qo("download",a);if(Xo(e))throw new Error((await e.json()).error);return e.blob()}function Hx(a,e){return Ec(a.id,{blob:e,since:Date.now()},Pc).catch(()=>gi(`This browser has no room to keep ${a.name}. Save the project before you close the page.`))}function yp(a){return typeof a!="object"||a===null?[]:"id"in a&&"name"in a?[a]:Object.values(a).flatMap(yp)}async function ct(a,e){for await(let t of Zo(a,e))return t;throw new Yi}async function*Zo(a,e,t){let n=new Set;e:for(;;){for await(let i of db(await qo(a,e,t))){if(!fb(i)){yield i;continue}if(!i.missing||n.has(i.missing.id))throw new Error(i.error);n.add(i.missing.id),await Nx(i.missing);continue e}return}}async function*db(a){if(Xo(a)||!a.body)return yield await a.json();let e=a.body.pipeThrough(new TextDecoderStream).getReader(),t="";for(let n=await e.read();!n.done;n=await e.read()){let i=(t+n.value).split(`

`);t=i.pop()??"";for(let r of i)yield JSON.parse(r.slice(6))}}function fb(a){return"error"in a}var re;async function Vx(){re=await ct("catalog",null)}var mn=Ee(0),kr=Ee(!1),Sp=Ee(null),Is=null;function Gx(a){let e=document.createElement("canvas"),t=i=>ta(()=>{(e.width!==a.videoWidth||e.height!==a.videoHeight)&&Object.assign(e,{width:a.videoWidth,height:a.videoHeight}),e.getContext("2d")?.drawImage(a,0,0),Sp.value={canvas:e},mn.value=i}),n=a.requestVideoFrameCallback(function i(r,{mediaTime:s}){t(a.paused?mn.value:Math.round(s*re.fps)),n=a.requestVideoFrameCallback(i)});return a.onloadeddata=a.onseeked=()=>a.paused&&t(mn.value),Is=a,_i(0),matchMedia("(prefers-reduced-motion)").matches||Dc(),()=>{a.cancelVideoFrameCallback(n),a.onloadeddata=a.onseeked=Is=Sp.value=null}}function _i(a){Is&&(Is.pause(),kr.value=!1,mn.value=a,Is.currentTime=(a+.5)/re.fps)}function Dc(){if(kr.value)return _i(mn.value);kr.value=!0,Is?.play().catch(()=>kr.value=!1)}function Wx(a,{x:e,y:t,width:n,height:i}){let r=Sp.value?.canvas;r&&a?.getContext("2d")?.drawImage(r,e,t,n,i,0,0,n,i)}function kc(a){return`hsl(${Math.round(172+137.5*a)%360}, 68%, 48%)`}var Ko="Head path from above (m)",Jo={l:40,r:14,t:4,b:22},Fc={gridcolor:"#8882",zerolinecolor:"#8886",fixedrange:!0,automargin:!1},hb={family:"Plex, system-ui, sans-serif",size:11,color:"#7b8492"};async function qx(a,{cells:e,frame_count:t},n,i,r){let{default:s}=await import("./plotly-basic.min-A4X3TDXC.js");if(r.aborted)return;r.onabort=()=>s.purge(a);let o=n===Ko,l=e.map((h,d)=>({...o?mb(h):pb(h.curves[n]??[]),name:h.title.replaceAll("&","&amp;").replaceAll("<","&lt;"),mode:"lines",line:{color:kc(d),width:2}})),u={margin:Jo,font:hb,showlegend:!1,paper_bgcolor:"#0000",plot_bgcolor:"#0000",xaxis:o?Fc:{...Fc,range:[0,t/re.fps],ticksuffix:" s"},yaxis:o?{...Fc,scaleanchor:"x"}:Fc},c=await s.newPlot(a,l,u,{displayModeBar:!1,responsive:!0});r.aborted||c.on("plotly_click",({points:h})=>i(h[0].pointNumber+1))}function pb(a){return{x:a.map((e,t)=>(t+1)/re.fps),y:a}}function mb({curves:a}){return{x:(a["Left (m)"]??[]).map(e=>-e),y:a["Forward (m)"]??[]}}var gb=["Goal distance","DINO distance","SSIM","Turn left (\xB0)","Look up (\xB0)"];function Xx({result:a}){let e=[Ko,...new Set(a.cells.flatMap(({curves:n})=>Object.keys(n)))],t=[Ko,...gb].filter(n=>e.includes(n)).slice(0,3);return g("section",{class:"charts panel","aria-label":"Curves",children:t.map(n=>g(xb,{result:a,names:e,first:n},n))})}function xb({result:a,names:e,first:t}){let n=Wt(t),i=xt(null),r=Dx(()=>`left: calc(${Jo.l}px + (100% - ${Jo.l+Jo.r}px) * ${mn.value/a.frame_count})`);return kt(()=>{let s=new AbortController;return qt(()=>i.current&&qx(i.current,a,n.value,_i,s.signal)),()=>s.abort()},[n.value]),g("div",{class:"chart",children:[g(Xi,{title:"Curve",value:n.value,options:e,onChange:s=>n.value=s}),g("div",{ref:i}),n.value!==Ko&&g("i",{style:r})]})}var Fr=(...a)=>a.filter((e,t,n)=>!!e&&e.trim()!==""&&n.indexOf(e)===t).join(" ").trim();var Yx=a=>a?.replace(/([a-z0-9])([A-Z])/g,"$1-$2").toLowerCase();function Zx(a,e,t=[]){if(e==null)throw new Error("[lucide]: iconNode is required when icon name is used");return{name:Yx(a),size:24,node:e,...t.length>0?{aliases:t}:{}}}var Kx=a=>{let e="",t=!1;for(let n of a){if(n==="-"||n==="_"||n<=" "){t=e.length>0;continue}e.length===0?e+=n.toLowerCase():e+=t?n.toUpperCase():n,t=!1}return e};var Jx=a=>{let e=Kx(a);return e.charAt(0).toUpperCase()+e.slice(1)};var Ki={xmlns:"http://www.w3.org/2000/svg",width:24,height:24,viewBox:"0 0 24 24",fill:"none",stroke:"currentColor","stroke-width":2,"stroke-linecap":"round","stroke-linejoin":"round"};function Mp(a){return a!=null}function jx(a,e={}){let t=e.attributeNames??{},n=d=>t[d]??d,i=a.size??a.width??Ki.width,r=a.size??a.height??Ki.height,s=a.aliases?.filter(d=>typeof d=="string"&&d.trim()!=="").map(d=>`lucide-${d}`)??[],o=[...a.name?[`lucide-${a.name}`]:[],...s],l=e.className?.split(" ").filter(Boolean)??[],u=e.includeDefaultClasses===!1?Fr(...l):Fr("lucide",...o,...l),c=e.absoluteStrokeWidth?Number(e.strokeWidth??Ki["stroke-width"])*Number(a.size??a.width??Ki.width)/Number(e.size??e.width??Ki.width):e.strokeWidth??Ki["stroke-width"];return["svg",{...Object.entries(Ki).reduce((d,[f,_])=>(d[n(f)]=_,d),{}),..."color"in e&&e.color&&{[n("stroke")]:e.color},..."size"in e&&Mp(e.size)&&{[n("width")]:e.size,[n("height")]:e.size},..."width"in e&&Mp(e.width)&&{[n("width")]:e.width},..."height"in e&&Mp(e.height)&&{[n("height")]:e.height},[n("stroke-width")]:c,...u&&{[n("class")]:u},[n("viewBox")]:`0 0 ${i} ${r}`,...e.hasA11yProp===!1?{[n("aria-hidden")]:"true"}:{},..."attributes"in e&&e.attributes},a.node.map(d=>{let[f,_,y]=d,p=e.nonScalingStroke?{[n("vector-effect")]:"non-scaling-stroke",..._}:_;return y?[f,p,y]:[f,p]})]}var $x=a=>{for(let e in a)if(e.startsWith("aria-")||e==="role"||e==="title")return!0;return!1};var _b=cx({size:24,color:"currentColor",strokeWidth:2,absoluteStrokeWidth:!1,nonScalingStroke:!1,class:""});var Qx=()=>Sx(_b);var e0=({color:a,size:e,width:t,height:n,strokeWidth:i,absoluteStrokeWidth:r,nonScalingStroke:s,children:o,iconNode:l=[],icon:u={node:l,aliases:[],size:24},class:c="",...h})=>{let{size:d=24,strokeWidth:f=2,absoluteStrokeWidth:_=!1,nonScalingStroke:y=!1,color:p="currentColor",class:m=""}=Qx()??{},[v,C,b=[]]=jx(u,{color:a??p,width:t??e??d,height:n??e??d,strokeWidth:i??f,absoluteStrokeWidth:r??_,nonScalingStroke:s??y,className:Fr(m,c),hasA11yProp:!!o||$x(h),attributes:h});return Wi(v,{...C},[...b.map(([T,L])=>Wi(T,L)),...ip(o)])};function ee(a,e,t=[]){let n=typeof a=="string"?Zx(a,e,t):a,i=({class:r="",className:s="",children:o,...l})=>Wi(e0,{...l,icon:n,class:Fr(r,s)},o);return n.name&&(i.displayName=Jx(n.name)),i}var t0={name:"aperture",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"m14.31 8 5.74 9.94",key:"1y6ab4"}],["path",{d:"M9.69 8h11.48",key:"1wxppr"}],["path",{d:"m7.38 12 5.74-9.94",key:"1grp0k"}],["path",{d:"M9.69 16 3.95 6.06",key:"libnyf"}],["path",{d:"M14.31 16H2.83",key:"x5fava"}],["path",{d:"m16.62 12-5.74 9.94",key:"1vwawt"}]]};t0.node;var jo=ee(t0);var a0={name:"arrow-down-up",size:24,node:[["path",{d:"m3 16 4 4 4-4",key:"1co6wj"}],["path",{d:"M7 20V4",key:"1yoxec"}],["path",{d:"m21 8-4-4-4 4",key:"1c9v7m"}],["path",{d:"M17 4v16",key:"7dpous"}]]};a0.node;var $o=ee(a0);var n0={name:"book-open",size:24,node:[["path",{d:"M12 5v16",key:"1f6ucr"}],["path",{d:"M20.001 19A2 2 0 0022 17V5a2 2 0 00-1.999-2L16 3.002A5 5 0 0012 5a5 5 0 00-4-2H4a2 2 0 00-2 2v12a2 2 0 001.999 2H8a5 5 0 014 2 5 5 0 014-2z",key:"1fyvmf"}]]};n0.node;var Qo=ee(n0);var i0={name:"camera",size:24,node:[["path",{d:"M13.997 4a2 2 0 0 1 1.76 1.05l.486.9A2 2 0 0 0 18.003 7H20a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2h1.997a2 2 0 0 0 1.759-1.048l.489-.904A2 2 0 0 1 10.004 4z",key:"18u6gg"}],["circle",{cx:"12",cy:"13",r:"3",key:"1vg3eu"}]]};i0.node;var Ur=ee(i0);var r0={name:"carets-to-axis-dashed-horizontal",size:24,node:[["path",{d:"M10 12H8",key:"s88cx1"}],["path",{d:"M16 12h-2",key:"10asgb"}],["path",{d:"M22 12h-2",key:"14jgyd"}],["path",{d:"M4 12H2",key:"rhcxmi"}],["path",{d:"M7.298 20.288A1 1 0 0 0 8 22h8a1 1 0 0 0 .703-1.712l-3.991-3.99a1 1 0 0 0-1.424-.001z",key:"8e5jlf"}],["path",{d:"M7.298 3.712A1 1 0 0 1 8 2h8a1 1 0 0 1 .703 1.712l-3.991 3.99a1 1 0 0 1-1.424.001z",key:"13b1h1"}]],aliases:["flip-horizontal-2","triangles-centerline-dashed-horizontal"]};r0.node;var Ba=ee(r0);var s0={name:"chevron-right",size:24,node:[["path",{d:"m9 18 6-6-6-6",key:"mthhwq"}]]};s0.node;var el=ee(s0);var o0={name:"chevron-left",size:24,node:[["path",{d:"m15 18-6-6 6-6",key:"1wnfg3"}]]};o0.node;var tl=ee(o0);var l0={name:"circle-question-mark",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["path",{d:"M9 9.5a3 2.5 0 016 0c0 2-2 2-3 3.5",key:"1awbb0"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["help-circle","circle-help"]};l0.node;var Rn=ee(l0);var u0={name:"clipboard-paste",size:24,node:[["path",{d:"M11 14h10",key:"1w8e9d"}],["path",{d:"M16 4h2a2 2 0 0 1 2 2v1.344",key:"1e62lh"}],["path",{d:"m17 18 4-4-4-4",key:"z2g111"}],["path",{d:"M8 4H6a2 2 0 0 0-2 2v14a2 2 0 0 0 2 2h12a2 2 0 0 0 1.793-1.113",key:"bjbb7m"}],["rect",{x:"8",y:"2",width:"8",height:"4",rx:"1",key:"ublpy"}]]};u0.node;var al=ee(u0);var c0={name:"columns-3",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}],["path",{d:"M9 3v18",key:"fh3hqa"}],["path",{d:"M15 3v18",key:"14nvp0"}]],aliases:["panels-left-right"]};c0.node;var Ji=ee(c0);var d0={name:"copy",size:24,node:[["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2",key:"17jyea"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2",key:"zix9uf"}]]};d0.node;var Or=ee(d0);var f0={name:"crosshair",size:24,node:[["circle",{cx:"12",cy:"12",r:"10",key:"1mglay"}],["line",{x1:"22",x2:"18",y1:"12",y2:"12",key:"l9bcsi"}],["line",{x1:"6",x2:"2",y1:"12",y2:"12",key:"13hhkx"}],["line",{x1:"12",x2:"12",y1:"6",y2:"2",key:"10w3f3"}],["line",{x1:"12",x2:"12",y1:"22",y2:"18",key:"15g9kq"}]]};f0.node;var nl=ee(f0);var h0={name:"diamond-plus",size:24,node:[["path",{d:"M12 8v8",key:"napkw2"}],["path",{d:"M2.7 10.3a2.41 2.41 0 0 0 0 3.41l7.59 7.59a2.41 2.41 0 0 0 3.41 0l7.59-7.59a2.41 2.41 0 0 0 0-3.41L13.7 2.71a2.41 2.41 0 0 0-3.41 0z",key:"1ey20j"}],["path",{d:"M8 12h8",key:"1wcyev"}]]};h0.node;var il=ee(h0);var p0={name:"dices",size:24,node:[["rect",{width:"12",height:"12",x:"2",y:"10",rx:"2",ry:"2",key:"6agr2n"}],["path",{d:"m17.92 14 3.5-3.5a2.24 2.24 0 0 0 0-3l-5-4.92a2.24 2.24 0 0 0-3 0L10 6",key:"1o487t"}],["path",{d:"M6 18h.01",key:"uhywen"}],["path",{d:"M10 14h.01",key:"ssrbsk"}],["path",{d:"M15 6h.01",key:"cblpky"}],["path",{d:"M18 9h.01",key:"2061c0"}]]};p0.node;var rl=ee(p0);var m0={name:"download",size:24,node:[["path",{d:"M12 15V3",key:"m9g1x1"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}],["path",{d:"m7 10 5 5 5-5",key:"brsn70"}]]};m0.node;var vi=ee(m0);var g0={name:"eraser",size:24,node:[["path",{d:"M21 21H8a2 2 0 0 1-1.42-.587l-3.994-3.999a2 2 0 0 1 0-2.828l10-10a2 2 0 0 1 2.829 0l5.999 6a2 2 0 0 1 0 2.828L12.834 21",key:"g5wo59"}],["path",{d:"m5.082 11.09 8.828 8.828",key:"1wx5vj"}]]};g0.node;var sl=ee(g0);var x0={name:"eye",size:24,node:[["path",{d:"M2.062 12.348a1 1 0 0 1 0-.696 10.75 10.75 0 0 1 19.876 0 1 1 0 0 1 0 .696 10.75 10.75 0 0 1-19.876 0",key:"1nclc0"}],["circle",{cx:"12",cy:"12",r:"3",key:"1v7zrd"}]]};x0.node;var ol=ee(x0);var _0={name:"fast-forward",size:24,node:[["path",{d:"M12 6a2 2 0 0 1 3.414-1.414l6 6a2 2 0 0 1 0 2.828l-6 6A2 2 0 0 1 12 18z",key:"b19h5q"}],["path",{d:"M2 6a2 2 0 0 1 3.414-1.414l6 6a2 2 0 0 1 0 2.828l-6 6A2 2 0 0 1 2 18z",key:"h7h5ge"}]]};_0.node;var ll=ee(_0);var v0={name:"file-box",size:24,node:[["path",{d:"M14 2v5a1 1 0 001 1h5",key:"9v5fu7"}],["path",{d:"M14.692 22H18a2 2 0 002-2V8a2.4 2.4 0 00-.706-1.706l-3.588-3.588A2.4 2.4 0 0014 2H6a2 2 0 00-2 2v3.804",key:"1ne0j7"}],["path",{d:"M2.264 13.752 7 16.5l4.737-2.748",key:"t73mg3"}],["path",{d:"M2.995 13.014A2 2 0 002 14.744v3.516a2 2 0 00.996 1.73l3 1.74a2 2 0 002.008 0l3-1.74A2 2 0 0012 18.26v-3.517a2 2 0 00-.995-1.73l-3-1.742a2 2 0 00-1.892-.064z",key:"h4qck"}],["path",{d:"M7 16.5V22",key:"1i1gou"}]]};v0.node;var ul=ee(v0);var y0={name:"film",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}],["path",{d:"M7 3v18",key:"bbkbws"}],["path",{d:"M3 7.5h4",key:"zfgn84"}],["path",{d:"M3 12h18",key:"1i2n21"}],["path",{d:"M3 16.5h4",key:"1230mu"}],["path",{d:"M17 3v18",key:"in4fa5"}],["path",{d:"M17 7.5h4",key:"myr1c1"}],["path",{d:"M17 16.5h4",key:"go4c1d"}]]};y0.node;var cl=ee(y0);var S0={name:"folder-open",size:24,node:[["path",{d:"m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2",key:"usdka0"}]]};S0.node;var dl=ee(S0);var M0={name:"footprints",size:24,node:[["path",{d:"M4 16v-2.38C4 11.5 2.97 10.5 3 8c.03-2.72 1.49-6 4.5-6C9.37 2 10 3.8 10 5.5c0 3.11-2 5.66-2 8.68V16a2 2 0 1 1-4 0Z",key:"1dudjm"}],["path",{d:"M20 20v-2.38c0-2.12 1.03-3.12 1-5.62-.03-2.72-1.49-6-4.5-6C14.63 6 14 7.8 14 9.5c0 3.11 2 5.66 2 8.68V20a2 2 0 1 0 4 0Z",key:"l2t8xc"}],["path",{d:"M16 17h4",key:"1dejxt"}],["path",{d:"M4 13h4",key:"1bwh8b"}]]};M0.node;var fl=ee(M0);var b0={name:"gamepad-2",size:24,node:[["line",{x1:"6",x2:"10",y1:"11",y2:"11",key:"1gktln"}],["line",{x1:"8",x2:"8",y1:"9",y2:"13",key:"qnk9ow"}],["line",{x1:"15",x2:"15.01",y1:"12",y2:"12",key:"krot7o"}],["line",{x1:"18",x2:"18.01",y1:"10",y2:"10",key:"1lcuu1"}],["path",{d:"M17.32 5H6.68a4 4 0 0 0-3.978 3.59c-.006.052-.01.101-.017.152C2.604 9.416 2 14.456 2 16a3 3 0 0 0 3 3c1 0 1.5-.5 2-1l1.414-1.414A2 2 0 0 1 9.828 16h4.344a2 2 0 0 1 1.414.586L17 18c.5.5 1 1 2 1a3 3 0 0 0 3-3c0-1.545-.604-6.584-.685-7.258-.007-.05-.011-.1-.017-.151A4 4 0 0 0 17.32 5z",key:"mfqc10"}]]};b0.node;var hl=ee(b0);var w0={name:"ghost",size:24,node:[["path",{d:"M15 10v1",key:"oj8wfp"}],["path",{d:"M7.528 20.472a1.6 1.6 0 012.277 0l1.057 1.056a1.6 1.6 0 002.276 0l1.057-1.056a1.6 1.6 0 012.277 0l1.114 1.114a1.4 1.4 0 002.414-1V10a8 8 0 00-16 0v10.586a1.4 1.4 0 002.414 1z",key:"13lou3"}],["path",{d:"M9 10v1",key:"1e14fa"}]]};w0.node;var pl=ee(w0);var L0={name:"hand",size:24,node:[["path",{d:"M18 11V6a2 2 0 0 0-2-2a2 2 0 0 0-2 2",key:"1fvzgz"}],["path",{d:"M14 10V4a2 2 0 0 0-2-2a2 2 0 0 0-2 2v2",key:"1kc0my"}],["path",{d:"M10 10.5V6a2 2 0 0 0-2-2a2 2 0 0 0-2 2v8",key:"10h0bg"}],["path",{d:"M18 8a2 2 0 1 1 4 0v6a8 8 0 0 1-8 8h-2c-2.8 0-4.5-.86-5.99-2.34l-3.6-3.6a2 2 0 0 1 2.83-2.82L7 15",key:"1s1gnw"}]]};L0.node;var ml=ee(L0);var C0={name:"images",size:24,node:[["path",{d:"m22 11-1.296-1.296a2.4 2.4 0 0 0-3.408 0L11 16",key:"9kzy35"}],["path",{d:"M4 8a2 2 0 0 0-2 2v10a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2",key:"1t0f0t"}],["circle",{cx:"13",cy:"7",r:"1",fill:"currentColor",key:"1obus6"}],["rect",{x:"8",y:"2",width:"14",height:"14",rx:"2",key:"1gvhby"}]]};C0.node;var gl=ee(C0);var I0={name:"link-2",size:24,node:[["path",{d:"M9 17H7A5 5 0 0 1 7 7h2",key:"8i5ue5"}],["path",{d:"M15 7h2a5 5 0 1 1 0 10h-2",key:"1b9ql8"}],["line",{x1:"8",x2:"16",y1:"12",y2:"12",key:"1jonct"}]]};I0.node;var xl=ee(I0);var A0={name:"pause",size:24,node:[["rect",{x:"14",y:"3",width:"5",height:"18",rx:"1",key:"kaeet6"}],["rect",{x:"5",y:"3",width:"5",height:"18",rx:"1",key:"1wsw3u"}]]};A0.node;var Br=ee(A0);var T0={name:"person-standing",size:24,node:[["circle",{cx:"12",cy:"5",r:"1",key:"gxeob9"}],["path",{d:"m9 20 3-6 3 6",key:"se2kox"}],["path",{d:"m6 8 6 2 6-2",key:"4o3us4"}],["path",{d:"M12 10v4",key:"1kjpxc"}]]};T0.node;var _l=ee(T0);var E0={name:"pin",size:24,node:[["path",{d:"M12 17v5",key:"bb1du9"}],["path",{d:"M9 10.76a2 2 0 0 1-1.11 1.79l-1.78.9A2 2 0 0 0 5 15.24V16a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1v-.76a2 2 0 0 0-1.11-1.79l-1.78-.9A2 2 0 0 1 15 10.76V7a1 1 0 0 1 1-1 2 2 0 0 0 0-4H8a2 2 0 0 0 0 4 1 1 0 0 1 1 1z",key:"1nkz8b"}]]};E0.node;var vl=ee(E0);var P0={name:"play",size:24,node:[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z",key:"10ikf1"}]]};P0.node;var Nr=ee(P0);var R0={name:"plus",size:24,node:[["path",{d:"M5 12h14",key:"1ays0h"}],["path",{d:"M12 5v14",key:"s699le"}]]};R0.node;var ji=ee(R0);var D0={name:"redo-2",size:24,node:[["path",{d:"m15 14 5-5-5-5",key:"12vg1m"}],["path",{d:"M20 9H9.5A5.5 5.5 0 0 0 4 14.5A5.5 5.5 0 0 0 9.5 20H13",key:"6uklza"}]]};D0.node;var yl=ee(D0);var k0={name:"repeat",size:24,node:[["path",{d:"m17 2 4 4-4 4",key:"nntrym"}],["path",{d:"M3 11v-1a4 4 0 0 1 4-4h14",key:"84bu3i"}],["path",{d:"m7 22-4-4 4-4",key:"1wqhfi"}],["path",{d:"M21 13v1a4 4 0 0 1-4 4H3",key:"1rx37r"}]]};k0.node;var Sl=ee(k0);var F0={name:"rotate-ccw",size:24,node:[["path",{d:"M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8",key:"1357e3"}],["path",{d:"M3 3v5h5",key:"1xhq8a"}]]};F0.node;var Ml=ee(F0);var U0={name:"route",size:24,node:[["path",{d:"M9 5h8.5a1 1 0 010 7h-11a1 1 0 000 7H15",key:"1r1aam"}],["circle",{cx:"18",cy:"19",r:"3",key:"1xt0gg"}],["circle",{cx:"6",cy:"5",r:"3",key:"151irh"}]]};U0.node;var bl=ee(U0);var O0={name:"save",size:24,node:[["path",{d:"M15.2 3a2 2 0 0 1 1.4.6l3.8 3.8a2 2 0 0 1 .6 1.4V19a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z",key:"1c8476"}],["path",{d:"M17 21v-7a1 1 0 0 0-1-1H8a1 1 0 0 0-1 1v7",key:"1ydtos"}],["path",{d:"M7 3v4a1 1 0 0 0 1 1h7",key:"t51u73"}]]};O0.node;var wl=ee(O0);var B0={name:"skip-back",size:24,node:[["path",{d:"M17.971 4.285A2 2 0 0 1 21 6v12a2 2 0 0 1-3.029 1.715l-9.997-5.998a2 2 0 0 1-.003-3.432z",key:"15892j"}],["path",{d:"M3 20V4",key:"1ptbpl"}]]};B0.node;var Ll=ee(B0);var N0={name:"sliders-horizontal",size:24,node:[["path",{d:"M10 5H3",key:"1qgfaw"}],["path",{d:"M12 19H3",key:"yhmn1j"}],["path",{d:"M14 3v4",key:"1sua03"}],["path",{d:"M16 17v4",key:"1q0r14"}],["path",{d:"M21 12h-9",key:"1o4lsq"}],["path",{d:"M21 19h-5",key:"1rlt1p"}],["path",{d:"M21 5h-7",key:"1oszz2"}],["path",{d:"M8 10v4",key:"tgpxqk"}],["path",{d:"M8 12H3",key:"a7s4jb"}]]};N0.node;var yi=ee(N0);var z0={name:"sparkles",size:24,node:[["path",{d:"M11.017 2.814a1 1 0 0 1 1.966 0l1.051 5.558a2 2 0 0 0 1.594 1.594l5.558 1.051a1 1 0 0 1 0 1.966l-5.558 1.051a2 2 0 0 0-1.594 1.594l-1.051 5.558a1 1 0 0 1-1.966 0l-1.051-5.558a2 2 0 0 0-1.594-1.594l-5.558-1.051a1 1 0 0 1 0-1.966l5.558-1.051a2 2 0 0 0 1.594-1.594z",key:"1s2grr"}],["path",{d:"M20 2v4",key:"1rf3ol"}],["path",{d:"M22 4h-4",key:"gwowj6"}],["circle",{cx:"4",cy:"20",r:"2",key:"6kqj1y"}]],aliases:["stars"]};z0.node;var $i=ee(z0);var H0={name:"square-split-horizontal",size:24,node:[["path",{d:"M12 2v20",key:"t6zp3m"}],["path",{d:"M16 3h3a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-3",key:"saxlbk"}],["path",{d:"M8 21H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3",key:"m1vog4"}]],aliases:["split-square-horizontal"]};H0.node;var Qi=ee(H0);var V0={name:"square",size:24,node:[["rect",{width:"18",height:"18",x:"3",y:"3",rx:"2",key:"afitv7"}]]};V0.node;var zr=ee(V0);var G0={name:"sun-moon",size:24,node:[["path",{d:"M12 2v2",key:"tus03m"}],["path",{d:"M14.837 16.385a6 6 0 1 1-7.223-7.222c.624-.147.97.66.715 1.248a4 4 0 0 0 5.26 5.259c.589-.255 1.396.09 1.248.715",key:"xlf6rm"}],["path",{d:"M16 12a4 4 0 0 0-4-4",key:"6vsxu"}],["path",{d:"m19 5-1.256 1.256",key:"1yg6a6"}],["path",{d:"M20 12h2",key:"1q8mjw"}]]};G0.node;var Cl=ee(G0);var W0={name:"trash",size:24,node:[["path",{d:"M10 11v6",key:"nco0om"}],["path",{d:"M14 11v6",key:"outv1u"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6",key:"miytrc"}],["path",{d:"M3 6h18",key:"d0wm0j"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2",key:"e791ji"}]],aliases:["trash-2"]};W0.node;var gn=ee(W0);var q0={name:"triangle-exclamation-point",size:24,node:[["path",{d:"m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3",key:"wmoenq"}],["path",{d:"M12 9v4",key:"juzpu7"}],["path",{d:"M12 17h.01",key:"p32p05"}]],aliases:["alert-triangle","triangle-alert"]};q0.node;var Dn=ee(q0);var X0={name:"undo-2",size:24,node:[["path",{d:"M9 14 4 9l5-5",key:"102s5s"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5a5.5 5.5 0 0 1-5.5 5.5H11",key:"f3b9sd"}]]};X0.node;var Il=ee(X0);var Y0={name:"upload",size:24,node:[["path",{d:"M12 3v12",key:"1x0j5s"}],["path",{d:"m17 8-5-5-5 5",key:"7q97r8"}],["path",{d:"M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4",key:"ih7n3h"}]]};Y0.node;var Si=ee(Y0);var Z0={name:"video",size:24,node:[["path",{d:"m16 13 5.223 3.482a.5.5 0 0 0 .777-.416V7.87a.5.5 0 0 0-.752-.432L16 10.5",key:"ftymec"}],["rect",{x:"2",y:"6",width:"14",height:"12",rx:"2",key:"158x01"}]]};Z0.node;var Al=ee(Z0);var K0={name:"wand-sparkles",size:24,node:[["path",{d:"m21.64 3.64-1.28-1.28a1.21 1.21 0 0 0-1.72 0L2.36 18.64a1.21 1.21 0 0 0 0 1.72l1.28 1.28a1.2 1.2 0 0 0 1.72 0L21.64 5.36a1.2 1.2 0 0 0 0-1.72",key:"ul74o6"}],["path",{d:"m14 7 3 3",key:"1r5n42"}],["path",{d:"M5 6v4",key:"ilb8ba"}],["path",{d:"M19 14v4",key:"blhpug"}],["path",{d:"M10 2v2",key:"7u0qdc"}],["path",{d:"M7 8H3",key:"zfb6yr"}],["path",{d:"M21 16h-4",key:"1cnmox"}],["path",{d:"M11 3H9",key:"1obp7u"}]],aliases:["wand-2"]};K0.node;var er=ee(K0);var J0={name:"x",size:24,node:[["path",{d:"M18 6 6 18",key:"1bl5f8"}],["path",{d:"m6 6 12 12",key:"d8bk6v"}]]};J0.node;var Qa=ee(J0);var j0={name:"zoom-in",size:24,node:[["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}],["line",{x1:"21",x2:"16.65",y1:"21",y2:"16.65",key:"13gj7c"}],["line",{x1:"11",x2:"11",y1:"8",y2:"14",key:"1vmskp"}],["line",{x1:"8",x2:"14",y1:"11",y2:"11",key:"durymu"}]]};j0.node;var Tl=ee(j0);var $0={name:"zoom-out",size:24,node:[["circle",{cx:"11",cy:"11",r:"8",key:"4ej97u"}],["line",{x1:"21",x2:"16.65",y1:"21",y2:"16.65",key:"13gj7c"}],["line",{x1:"8",x2:"14",y1:"11",y2:"11",key:"durymu"}]]};$0.node;var El=ee($0);var fr={LEFT:0,MIDDLE:1,RIGHT:2,ROTATE:0,DOLLY:1,PAN:2},hr={ROTATE:0,PAN:1,DOLLY_PAN:2,DOLLY_ROTATE:3},N_=0,im=1,z_=2;var pu=1,H_=2,io=3,pr=0,Ga=1,Sn=2,Zr=0,ro=1,rm=2,sm=3,om=4,so=5;var Kr=100,V_=101,G_=102,W_=103,q_=104,X_=200,oo=201,Y_=202,Z_=203,lm=204,um=205,K_=206,J_=207,j_=208,$_=209,Q_=210,ev=211,tv=212,av=213,nv=214,pd=0,md=1,gd=2,rr=3,xd=4,_d=5,qs=6,vd=7,Xd=0,iv=1,rv=2,ei=0,cm=1,dm=2,fm=3,hm=4,pm=5,mm=6,gm=7,Kp="attached",sv="detached",xm=300,Ri=301,mr=302,mu=303,gu=304,yd=1e3,jn=1001,Sd=1002,Ft=1003,Yd=1004;var _m=1005;var za=1006,ov=1007;var Jr=1008;var Ka=1009,vm=1010,ym=1011,lo=1012,Zd=1013,Vn=1014,nn=1015,Gn=1016,Kd=1017,Jd=1018,jr=1020,Sm=35902,Mm=35899,bm=1021,wm=1022,Mn=1023,Qn=1026,ti=1027,Lm=1028,jd=1029,gr=1030,$d=1031;var Qd=1033,xu=33776,_u=33777,vu=33778,yu=33779,ef=35840,tf=35841,af=35842,nf=35843,rf=36196,sf=37492,of=37496,lf=37488,uf=37489,Su=37490,cf=37491,df=37808,ff=37809,hf=37810,pf=37811,mf=37812,gf=37813,xf=37814,_f=37815,vf=37816,yf=37817,Sf=37818,Mf=37819,bf=37820,wf=37821,Lf=36492,Cf=36494,If=36495,Af=36283,Tf=36284,Mu=36285,Ef=36286;var zl=2300,Md=2301,dd=2302,Jp=2303,jp=2400,$p=2401,Qp=2402;var lv=3200;var Pf=0,uv=1,Di="",ga="srgb",Hl="srgb-linear",Vl="linear",ht="srgb";var fd=7680;var cv=519,dv=512,fv=513,hv=514,Cm=515,pv=516,mv=517,Im=518,Am=519,Tm=35044;var Em="300 es",_n=2e3,Xs=2001;function vb(a){for(let e=a.length-1;e>=0;--e)if(a[e]>=65535)return!0;return!1}var yb={Int8Array,Uint8Array,Uint8ClampedArray,Int16Array,Uint16Array,Int32Array,Uint32Array,Float32Array,Float64Array};typeof Float16Array<"u"&&(yb.Float16Array=Float16Array);function Sb(a){return ArrayBuffer.isView(a)&&!(a instanceof DataView)}function Ys(a){return document.createElementNS("http://www.w3.org/1999/xhtml",a)}function gv(){let a=Ys("canvas");return a.style.display="block",a}var Q0={},Zs=null;function Gl(...a){let e="THREE."+a.shift();Zs?Zs("log",e,...a):console.log(e,...a)}function xv(a){let e=a[0];if(typeof e=="string"&&e.startsWith("TSL:")){let t=a[1];t&&t.isStackTrace?a[0]+=" "+t.getLocation():a[1]='Stack trace not available. Enable "THREE.Node.captureStackTrace" to capture stack traces.'}return a}function Re(...a){a=xv(a);let e="THREE."+a.shift();if(Zs)Zs("warn",e,...a);else{let t=a[0];t&&t.isStackTrace?console.warn(t.getError(e)):console.warn(e,...a)}}function Ue(...a){a=xv(a);let e="THREE."+a.shift();if(Zs)Zs("error",e,...a);else{let t=a[0];t&&t.isStackTrace?console.error(t.getError(e)):console.error(e,...a)}}function $n(...a){let e=a.join(" ");e in Q0||(Q0[e]=!0,Re(...a))}function _v(a,e,t){return new Promise(function(n,i){function r(){switch(a.clientWaitSync(e,a.SYNC_FLUSH_COMMANDS_BIT,0)){case a.WAIT_FAILED:i();break;case a.TIMEOUT_EXPIRED:setTimeout(r,t);break;default:n()}}setTimeout(r,t)})}var vv={[pd]:pd,[gd]:qs,[xd]:xd,[rr]:_d,[md]:md,[qs]:gd,[vd]:vd,[_d]:rr},Nn=class{addEventListener(e,t){this._listeners===void 0&&(this._listeners={});let n=this._listeners;n[e]===void 0&&(n[e]=[]),n[e].indexOf(t)===-1&&n[e].push(t)}hasEventListener(e,t){let n=this._listeners;return n===void 0?!1:n[e]!==void 0&&n[e].indexOf(t)!==-1}removeEventListener(e,t){let n=this._listeners;if(n===void 0)return;let i=n[e];if(i!==void 0){let r=i.indexOf(t);r!==-1&&i.splice(r,1)}}dispatchEvent(e){let t=this._listeners;if(t===void 0)return;let n=t[e.type];if(n!==void 0){e.target=this;let i=n.slice(0);for(let r=0,s=i.length;r<s;r++)i[r].call(this,e);e.target=null}}},Ia=["00","01","02","03","04","05","06","07","08","09","0a","0b","0c","0d","0e","0f","10","11","12","13","14","15","16","17","18","19","1a","1b","1c","1d","1e","1f","20","21","22","23","24","25","26","27","28","29","2a","2b","2c","2d","2e","2f","30","31","32","33","34","35","36","37","38","39","3a","3b","3c","3d","3e","3f","40","41","42","43","44","45","46","47","48","49","4a","4b","4c","4d","4e","4f","50","51","52","53","54","55","56","57","58","59","5a","5b","5c","5d","5e","5f","60","61","62","63","64","65","66","67","68","69","6a","6b","6c","6d","6e","6f","70","71","72","73","74","75","76","77","78","79","7a","7b","7c","7d","7e","7f","80","81","82","83","84","85","86","87","88","89","8a","8b","8c","8d","8e","8f","90","91","92","93","94","95","96","97","98","99","9a","9b","9c","9d","9e","9f","a0","a1","a2","a3","a4","a5","a6","a7","a8","a9","aa","ab","ac","ad","ae","af","b0","b1","b2","b3","b4","b5","b6","b7","b8","b9","ba","bb","bc","bd","be","bf","c0","c1","c2","c3","c4","c5","c6","c7","c8","c9","ca","cb","cc","cd","ce","cf","d0","d1","d2","d3","d4","d5","d6","d7","d8","d9","da","db","dc","dd","de","df","e0","e1","e2","e3","e4","e5","e6","e7","e8","e9","ea","eb","ec","ed","ee","ef","f0","f1","f2","f3","f4","f5","f6","f7","f8","f9","fa","fb","fc","fd","fe","ff"],e_=1234567,Bl=Math.PI/180,Ks=180/Math.PI;function ki(){let a=Math.random()*4294967295|0,e=Math.random()*4294967295|0,t=Math.random()*4294967295|0,n=Math.random()*4294967295|0;return(Ia[a&255]+Ia[a>>8&255]+Ia[a>>16&255]+Ia[a>>24&255]+"-"+Ia[e&255]+Ia[e>>8&255]+"-"+Ia[e>>16&15|64]+Ia[e>>24&255]+"-"+Ia[t&63|128]+Ia[t>>8&255]+"-"+Ia[t>>16&255]+Ia[t>>24&255]+Ia[n&255]+Ia[n>>8&255]+Ia[n>>16&255]+Ia[n>>24&255]).toLowerCase()}function Ge(a,e,t){return Math.max(e,Math.min(t,a))}function Pm(a,e){return(a%e+e)%e}function Mb(a,e,t,n,i){return n+(a-e)*(i-n)/(t-e)}function bb(a,e,t){return a!==e?(t-a)/(e-a):0}function Nl(a,e,t){return(1-t)*a+t*e}function wb(a,e,t,n){return Nl(a,e,1-Math.exp(-t*n))}function Lb(a,e=1){return e-Math.abs(Pm(a,e*2)-e)}function Cb(a,e,t){return a<=e?0:a>=t?1:(a=(a-e)/(t-e),a*a*(3-2*a))}function Ib(a,e,t){return a<=e?0:a>=t?1:(a=(a-e)/(t-e),a*a*a*(a*(a*6-15)+10))}function Ab(a,e){return a+Math.floor(Math.random()*(e-a+1))}function Tb(a,e){return a+Math.random()*(e-a)}function Eb(a){return a*(.5-Math.random())}function Pb(a){a!==void 0&&(e_=a);let e=e_+=1831565813;return e=Math.imul(e^e>>>15,e|1),e^=e+Math.imul(e^e>>>7,e|61),((e^e>>>14)>>>0)/4294967296}function Rb(a){return a*Bl}function Db(a){return a*Ks}function kb(a){return a>0&&Number.isInteger(a)&&2**Math.round(Math.log2(a))===a}function Fb(a){return Math.pow(2,Math.ceil(Math.log2(a)))}function bu(a){return Math.pow(2,Math.floor(Math.log2(a)))}function Ub(a,e,t,n,i){let r=Math.cos,s=Math.sin,o=r(t/2),l=s(t/2),u=r((e+n)/2),c=s((e+n)/2),h=r((e-n)/2),d=s((e-n)/2),f=r((n-e)/2),_=s((n-e)/2);switch(i){case"XYX":a.set(o*c,l*h,l*d,o*u);break;case"YZY":a.set(l*d,o*c,l*h,o*u);break;case"ZXZ":a.set(l*h,l*d,o*c,o*u);break;case"XZX":a.set(o*c,l*_,l*f,o*u);break;case"YXY":a.set(l*f,o*c,l*_,o*u);break;case"ZYZ":a.set(l*_,l*f,o*c,o*u);break;default:Re("MathUtils: .setQuaternionFromProperEuler() encountered an unknown order: "+i)}}function Rf(a){switch(a.constructor){case Uint32Array:return 4294967295;case Uint16Array:return 65535;case Uint8Array:case Uint8ClampedArray:return 255;case Int32Array:return 2147483647;case Int16Array:return 32767;case Int8Array:return 127;default:return}}function Rm(a,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return a;let t=Rf(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.max(a/t,-1)}function Dm(a,e){if(e.constructor===Float32Array||typeof Float16Array<"u"&&e.constructor===Float16Array)return a;let t=Rf(e);if(t===void 0)throw new Error("THREE.MathUtils: Invalid component type.");return Math.round(a*t)}var ua={DEG2RAD:Bl,RAD2DEG:Ks,generateUUID:ki,clamp:Ge,euclideanModulo:Pm,mapLinear:Mb,inverseLerp:bb,lerp:Nl,damp:wb,pingpong:Lb,smoothstep:Cb,smootherstep:Ib,randInt:Ab,randFloat:Tb,randFloatSpread:Eb,seededRandom:Pb,degToRad:Rb,radToDeg:Db,isPowerOfTwo:kb,ceilPowerOfTwo:Fb,floorPowerOfTwo:bu,setQuaternionFromProperEuler:Ub,normalize:Dm,denormalize:Rm},we=class{static{this.prototype.isVector2=!0}constructor(e=0,t=0){this.x=e,this.y=t}get width(){return this.x}set width(e){this.x=e}get height(){return this.y}set height(e){this.y=e}set(e,t){return this.x=e,this.y=t,this}setScalar(e){return this.x=e,this.y=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;default:throw new Error("THREE.Vector2: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;default:throw new Error("THREE.Vector2: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y)}copy(e){return this.x=e.x,this.y=e.y,this}add(e){return this.x+=e.x,this.y+=e.y,this}addScalar(e){return this.x+=e,this.y+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this}subScalar(e){return this.x-=e,this.y-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this}multiply(e){return this.x*=e.x,this.y*=e.y,this}multiplyScalar(e){return this.x*=e,this.y*=e,this}divide(e){return this.x/=e.x,this.y/=e.y,this}divideScalar(e){return this.multiplyScalar(1/e)}applyMatrix3(e){let t=this.x,n=this.y,i=e.elements;return this.x=i[0]*t+i[3]*n+i[6],this.y=i[1]*t+i[4]*n+i[7],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this}clampScalar(e,t){return this.x=Ge(this.x,e,t),this.y=Ge(this.y,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ge(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this}negate(){return this.x=-this.x,this.y=-this.y,this}dot(e){return this.x*e.x+this.y*e.y}cross(e){return this.x*e.y-this.y*e.x}lengthSq(){return this.x*this.x+this.y*this.y}length(){return Math.sqrt(this.x*this.x+this.y*this.y)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)}normalize(){return this.divideScalar(this.length()||1)}angle(){return Math.atan2(-this.y,-this.x)+Math.PI}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Ge(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y;return t*t+n*n}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this}equals(e){return e.x===this.x&&e.y===this.y}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this}rotateAround(e,t){let n=Math.cos(t),i=Math.sin(t),r=this.x-e.x,s=this.y-e.y;return this.x=r*n-s*i+e.x,this.y=r*i+s*n+e.y,this}random(){return this.x=Math.random(),this.y=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y}},Ze=class{constructor(e=0,t=0,n=0,i=1){this.isQuaternion=!0,this._x=e,this._y=t,this._z=n,this._w=i}static slerpFlat(e,t,n,i,r,s,o){let l=n[i+0],u=n[i+1],c=n[i+2],h=n[i+3],d=r[s+0],f=r[s+1],_=r[s+2],y=r[s+3];if(h!==y||l!==d||u!==f||c!==_){let p=l*d+u*f+c*_+h*y;p<0&&(d=-d,f=-f,_=-_,y=-y,p=-p);let m=1-o;if(p<.9995){let v=Math.acos(p),C=Math.sin(v);m=Math.sin(m*v)/C,o=Math.sin(o*v)/C,l=l*m+d*o,u=u*m+f*o,c=c*m+_*o,h=h*m+y*o}else{l=l*m+d*o,u=u*m+f*o,c=c*m+_*o,h=h*m+y*o;let v=1/Math.sqrt(l*l+u*u+c*c+h*h);l*=v,u*=v,c*=v,h*=v}}e[t]=l,e[t+1]=u,e[t+2]=c,e[t+3]=h}static multiplyQuaternionsFlat(e,t,n,i,r,s){let o=n[i],l=n[i+1],u=n[i+2],c=n[i+3],h=r[s],d=r[s+1],f=r[s+2],_=r[s+3];return e[t]=o*_+c*h+l*f-u*d,e[t+1]=l*_+c*d+u*h-o*f,e[t+2]=u*_+c*f+o*d-l*h,e[t+3]=c*_-o*h-l*d-u*f,e}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get w(){return this._w}set w(e){this._w=e,this._onChangeCallback()}set(e,t,n,i){return this._x=e,this._y=t,this._z=n,this._w=i,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._w)}copy(e){return this._x=e.x,this._y=e.y,this._z=e.z,this._w=e.w,this._onChangeCallback(),this}setFromEuler(e,t=!0){let n=e._x,i=e._y,r=e._z,s=e._order,o=Math.cos,l=Math.sin,u=o(n/2),c=o(i/2),h=o(r/2),d=l(n/2),f=l(i/2),_=l(r/2);switch(s){case"XYZ":this._x=d*c*h+u*f*_,this._y=u*f*h-d*c*_,this._z=u*c*_+d*f*h,this._w=u*c*h-d*f*_;break;case"YXZ":this._x=d*c*h+u*f*_,this._y=u*f*h-d*c*_,this._z=u*c*_-d*f*h,this._w=u*c*h+d*f*_;break;case"ZXY":this._x=d*c*h-u*f*_,this._y=u*f*h+d*c*_,this._z=u*c*_+d*f*h,this._w=u*c*h-d*f*_;break;case"ZYX":this._x=d*c*h-u*f*_,this._y=u*f*h+d*c*_,this._z=u*c*_-d*f*h,this._w=u*c*h+d*f*_;break;case"YZX":this._x=d*c*h+u*f*_,this._y=u*f*h+d*c*_,this._z=u*c*_-d*f*h,this._w=u*c*h-d*f*_;break;case"XZY":this._x=d*c*h-u*f*_,this._y=u*f*h-d*c*_,this._z=u*c*_+d*f*h,this._w=u*c*h+d*f*_;break;default:Re("Quaternion: .setFromEuler() encountered an unknown order: "+s)}return t===!0&&this._onChangeCallback(),this}setFromAxisAngle(e,t){let n=t/2,i=Math.sin(n);return this._x=e.x*i,this._y=e.y*i,this._z=e.z*i,this._w=Math.cos(n),this._onChangeCallback(),this}setFromRotationMatrix(e){let t=e.elements,n=t[0],i=t[4],r=t[8],s=t[1],o=t[5],l=t[9],u=t[2],c=t[6],h=t[10],d=n+o+h;if(d>0){let f=.5/Math.sqrt(d+1);this._w=.25/f,this._x=(c-l)*f,this._y=(r-u)*f,this._z=(s-i)*f}else if(n>o&&n>h){let f=2*Math.sqrt(1+n-o-h);this._w=(c-l)/f,this._x=.25*f,this._y=(i+s)/f,this._z=(r+u)/f}else if(o>h){let f=2*Math.sqrt(1+o-n-h);this._w=(r-u)/f,this._x=(i+s)/f,this._y=.25*f,this._z=(l+c)/f}else{let f=2*Math.sqrt(1+h-n-o);this._w=(s-i)/f,this._x=(r+u)/f,this._y=(l+c)/f,this._z=.25*f}return this._onChangeCallback(),this}setFromUnitVectors(e,t){let n=e.dot(t)+1;return n<1e-8?(n=0,Math.abs(e.x)>Math.abs(e.z)?(this._x=-e.y,this._y=e.x,this._z=0,this._w=n):(this._x=0,this._y=-e.z,this._z=e.y,this._w=n)):(this._x=e.y*t.z-e.z*t.y,this._y=e.z*t.x-e.x*t.z,this._z=e.x*t.y-e.y*t.x,this._w=n),this.normalize()}angleTo(e){return 2*Math.acos(Math.abs(Ge(this.dot(e),-1,1)))}rotateTowards(e,t){let n=this.angleTo(e);if(n===0)return this;let i=Math.min(1,t/n);return this.slerp(e,i),this}identity(){return this.set(0,0,0,1)}invert(){return this.conjugate()}conjugate(){return this._x*=-1,this._y*=-1,this._z*=-1,this._onChangeCallback(),this}dot(e){return this._x*e._x+this._y*e._y+this._z*e._z+this._w*e._w}lengthSq(){return this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w}length(){return Math.sqrt(this._x*this._x+this._y*this._y+this._z*this._z+this._w*this._w)}normalize(){let e=this.length();return e===0?(this._x=0,this._y=0,this._z=0,this._w=1):(e=1/e,this._x=this._x*e,this._y=this._y*e,this._z=this._z*e,this._w=this._w*e),this._onChangeCallback(),this}multiply(e){return this.multiplyQuaternions(this,e)}premultiply(e){return this.multiplyQuaternions(e,this)}multiplyQuaternions(e,t){let n=e._x,i=e._y,r=e._z,s=e._w,o=t._x,l=t._y,u=t._z,c=t._w;return this._x=n*c+s*o+i*u-r*l,this._y=i*c+s*l+r*o-n*u,this._z=r*c+s*u+n*l-i*o,this._w=s*c-n*o-i*l-r*u,this._onChangeCallback(),this}slerp(e,t){let n=e._x,i=e._y,r=e._z,s=e._w,o=this.dot(e);o<0&&(n=-n,i=-i,r=-r,s=-s,o=-o);let l=1-t;if(o<.9995){let u=Math.acos(o),c=Math.sin(u);l=Math.sin(l*u)/c,t=Math.sin(t*u)/c,this._x=this._x*l+n*t,this._y=this._y*l+i*t,this._z=this._z*l+r*t,this._w=this._w*l+s*t,this._onChangeCallback()}else this._x=this._x*l+n*t,this._y=this._y*l+i*t,this._z=this._z*l+r*t,this._w=this._w*l+s*t,this.normalize();return this}slerpQuaternions(e,t,n){return this.copy(e).slerp(t,n)}random(){let e=2*Math.PI*Math.random(),t=2*Math.PI*Math.random(),n=Math.random(),i=Math.sqrt(1-n),r=Math.sqrt(n);return this.set(i*Math.sin(e),i*Math.cos(e),r*Math.sin(t),r*Math.cos(t))}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._w===this._w}fromArray(e,t=0){return this._x=e[t],this._y=e[t+1],this._z=e[t+2],this._w=e[t+3],this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._w,e}fromBufferAttribute(e,t){return this._x=e.getX(t),this._y=e.getY(t),this._z=e.getZ(t),this._w=e.getW(t),this._onChangeCallback(),this}toJSON(){return this.toArray()}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._w}},A=class{static{this.prototype.isVector3=!0}constructor(e=0,t=0,n=0){this.x=e,this.y=t,this.z=n}set(e,t,n){return n===void 0&&(n=this.z),this.x=e,this.y=t,this.z=n,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;default:throw new Error("THREE.Vector3: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;default:throw new Error("THREE.Vector3: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this}multiplyVectors(e,t){return this.x=e.x*t.x,this.y=e.y*t.y,this.z=e.z*t.z,this}applyEuler(e){return this.applyQuaternion(t_.setFromEuler(e))}applyAxisAngle(e,t){return this.applyQuaternion(t_.setFromAxisAngle(e,t))}applyMatrix3(e){let t=this.x,n=this.y,i=this.z,r=e.elements;return this.x=r[0]*t+r[3]*n+r[6]*i,this.y=r[1]*t+r[4]*n+r[7]*i,this.z=r[2]*t+r[5]*n+r[8]*i,this}applyNormalMatrix(e){return this.applyMatrix3(e).normalize()}applyMatrix4(e){let t=this.x,n=this.y,i=this.z,r=e.elements,s=1/(r[3]*t+r[7]*n+r[11]*i+r[15]);return this.x=(r[0]*t+r[4]*n+r[8]*i+r[12])*s,this.y=(r[1]*t+r[5]*n+r[9]*i+r[13])*s,this.z=(r[2]*t+r[6]*n+r[10]*i+r[14])*s,this}applyQuaternion(e){let t=this.x,n=this.y,i=this.z,r=e.x,s=e.y,o=e.z,l=e.w,u=2*(s*i-o*n),c=2*(o*t-r*i),h=2*(r*n-s*t);return this.x=t+l*u+s*h-o*c,this.y=n+l*c+o*u-r*h,this.z=i+l*h+r*c-s*u,this}project(e){return this.applyMatrix4(e.matrixWorldInverse).applyMatrix4(e.projectionMatrix)}unproject(e){return this.applyMatrix4(e.projectionMatrixInverse).applyMatrix4(e.matrixWorld)}transformDirection(e){let t=this.x,n=this.y,i=this.z,r=e.elements;return this.x=r[0]*t+r[4]*n+r[8]*i,this.y=r[1]*t+r[5]*n+r[9]*i,this.z=r[2]*t+r[6]*n+r[10]*i,this.normalize()}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this}divideScalar(e){return this.multiplyScalar(1/e)}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this.z=Ge(this.z,e.z,t.z),this}clampScalar(e,t){return this.x=Ge(this.x,e,t),this.y=Ge(this.y,e,t),this.z=Ge(this.z,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ge(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this}cross(e){return this.crossVectors(this,e)}crossVectors(e,t){let n=e.x,i=e.y,r=e.z,s=t.x,o=t.y,l=t.z;return this.x=i*l-r*o,this.y=r*s-n*l,this.z=n*o-i*s,this}projectOnVector(e){let t=e.lengthSq();if(t===0)return this.set(0,0,0);let n=e.dot(this)/t;return this.copy(e).multiplyScalar(n)}projectOnPlane(e){return bp.copy(this).projectOnVector(e),this.sub(bp)}reflect(e){return this.sub(bp.copy(e).multiplyScalar(2*this.dot(e)))}angleTo(e){let t=Math.sqrt(this.lengthSq()*e.lengthSq());if(t===0)return Math.PI/2;let n=this.dot(e)/t;return Math.acos(Ge(n,-1,1))}distanceTo(e){return Math.sqrt(this.distanceToSquared(e))}distanceToSquared(e){let t=this.x-e.x,n=this.y-e.y,i=this.z-e.z;return t*t+n*n+i*i}manhattanDistanceTo(e){return Math.abs(this.x-e.x)+Math.abs(this.y-e.y)+Math.abs(this.z-e.z)}setFromSpherical(e){return this.setFromSphericalCoords(e.radius,e.phi,e.theta)}setFromSphericalCoords(e,t,n){let i=Math.sin(t)*e;return this.x=i*Math.sin(n),this.y=Math.cos(t)*e,this.z=i*Math.cos(n),this}setFromCylindrical(e){return this.setFromCylindricalCoords(e.radius,e.theta,e.y)}setFromCylindricalCoords(e,t,n){return this.x=e*Math.sin(t),this.y=n,this.z=e*Math.cos(t),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this}setFromMatrixScale(e){let t=this.setFromMatrixColumn(e,0).length(),n=this.setFromMatrixColumn(e,1).length(),i=this.setFromMatrixColumn(e,2).length();return this.x=t,this.y=n,this.z=i,this}setFromMatrixColumn(e,t){return this.fromArray(e.elements,t*4)}setFromMatrix3Column(e,t){return this.fromArray(e.elements,t*3)}setFromEuler(e){return this.x=e._x,this.y=e._y,this.z=e._z,this}setFromColor(e){return this.x=e.r,this.y=e.g,this.z=e.b,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this}randomDirection(){let e=Math.random()*Math.PI*2,t=Math.random()*2-1,n=Math.sqrt(1-t*t);return this.x=n*Math.cos(e),this.y=t,this.z=n*Math.sin(e),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z}},bp=new A,t_=new Ze,He=class{static{this.prototype.isMatrix3=!0}constructor(e,t,n,i,r,s,o,l,u){this.elements=[1,0,0,0,1,0,0,0,1],e!==void 0&&this.set(e,t,n,i,r,s,o,l,u)}set(e,t,n,i,r,s,o,l,u){let c=this.elements;return c[0]=e,c[1]=i,c[2]=o,c[3]=t,c[4]=r,c[5]=l,c[6]=n,c[7]=s,c[8]=u,this}identity(){return this.set(1,0,0,0,1,0,0,0,1),this}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],this}extractBasis(e,t,n){return e.setFromMatrix3Column(this,0),t.setFromMatrix3Column(this,1),n.setFromMatrix3Column(this,2),this}setFromMatrix4(e){let t=e.elements;return this.set(t[0],t[4],t[8],t[1],t[5],t[9],t[2],t[6],t[10]),this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,i=t.elements,r=this.elements,s=n[0],o=n[3],l=n[6],u=n[1],c=n[4],h=n[7],d=n[2],f=n[5],_=n[8],y=i[0],p=i[3],m=i[6],v=i[1],C=i[4],b=i[7],T=i[2],L=i[5],x=i[8];return r[0]=s*y+o*v+l*T,r[3]=s*p+o*C+l*L,r[6]=s*m+o*b+l*x,r[1]=u*y+c*v+h*T,r[4]=u*p+c*C+h*L,r[7]=u*m+c*b+h*x,r[2]=d*y+f*v+_*T,r[5]=d*p+f*C+_*L,r[8]=d*m+f*b+_*x,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[3]*=e,t[6]*=e,t[1]*=e,t[4]*=e,t[7]*=e,t[2]*=e,t[5]*=e,t[8]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8];return t*s*c-t*o*u-n*r*c+n*o*l+i*r*u-i*s*l}invert(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8],h=c*s-o*u,d=o*l-c*r,f=u*r-s*l,_=t*h+n*d+i*f;if(_===0)return this.set(0,0,0,0,0,0,0,0,0);let y=1/_;return e[0]=h*y,e[1]=(i*u-c*n)*y,e[2]=(o*n-i*s)*y,e[3]=d*y,e[4]=(c*t-i*l)*y,e[5]=(i*r-o*t)*y,e[6]=f*y,e[7]=(n*l-u*t)*y,e[8]=(s*t-n*r)*y,this}transpose(){let e,t=this.elements;return e=t[1],t[1]=t[3],t[3]=e,e=t[2],t[2]=t[6],t[6]=e,e=t[5],t[5]=t[7],t[7]=e,this}getNormalMatrix(e){return this.setFromMatrix4(e).invert().transpose()}transposeIntoArray(e){let t=this.elements;return e[0]=t[0],e[1]=t[3],e[2]=t[6],e[3]=t[1],e[4]=t[4],e[5]=t[7],e[6]=t[2],e[7]=t[5],e[8]=t[8],this}setUvTransform(e,t,n,i,r,s,o){let l=Math.cos(r),u=Math.sin(r);return this.set(n*l,n*u,-n*(l*s+u*o)+s+e,-i*u,i*l,-i*(-u*s+l*o)+o+t,0,0,1),this}scale(e,t){return $n("Matrix3: .scale() is deprecated. Use .makeScale() instead."),this.premultiply(wp.makeScale(e,t)),this}rotate(e){return $n("Matrix3: .rotate() is deprecated. Use .makeRotation() instead."),this.premultiply(wp.makeRotation(-e)),this}translate(e,t){return $n("Matrix3: .translate() is deprecated. Use .makeTranslation() instead."),this.premultiply(wp.makeTranslation(e,t)),this}makeTranslation(e,t){return e.isVector2?this.set(1,0,e.x,0,1,e.y,0,0,1):this.set(1,0,e,0,1,t,0,0,1),this}makeRotation(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,n,t,0,0,0,1),this}makeScale(e,t){return this.set(e,0,0,0,t,0,0,0,1),this}equals(e){let t=this.elements,n=e.elements;for(let i=0;i<9;i++)if(t[i]!==n[i])return!1;return!0}fromArray(e,t=0){for(let n=0;n<9;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e}clone(){return new this.constructor().fromArray(this.elements)}},wp=new He,a_=new He().set(.4123908,.3575843,.1804808,.212639,.7151687,.0721923,.0193308,.1191948,.9505322),n_=new He().set(3.2409699,-1.5373832,-.4986108,-.9692436,1.8759675,.0415551,.0556301,-.203977,1.0569715);function Ob(){let a={enabled:!0,workingColorSpace:Hl,spaces:{},convert:function(i,r,s){return this.enabled===!1||r===s||!r||!s||(this.spaces[r].transfer===ht&&(i.r=Ii(i.r),i.g=Ii(i.g),i.b=Ii(i.b)),this.spaces[r].primaries!==this.spaces[s].primaries&&(i.applyMatrix3(this.spaces[r].toXYZ),i.applyMatrix3(this.spaces[s].fromXYZ)),this.spaces[s].transfer===ht&&(i.r=Ws(i.r),i.g=Ws(i.g),i.b=Ws(i.b))),i},workingToColorSpace:function(i,r){return this.convert(i,this.workingColorSpace,r)},colorSpaceToWorking:function(i,r){return this.convert(i,r,this.workingColorSpace)},getPrimaries:function(i){return this.spaces[i].primaries},getTransfer:function(i){return i===Di?Vl:this.spaces[i].transfer},getToneMappingMode:function(i){return this.spaces[i].outputColorSpaceConfig.toneMappingMode||"standard"},getLuminanceCoefficients:function(i,r=this.workingColorSpace){return i.fromArray(this.spaces[r].luminanceCoefficients)},define:function(i){Object.assign(this.spaces,i)},_getMatrix:function(i,r,s){return i.copy(this.spaces[s].fromXYZ).multiply(this.spaces[r].toXYZ)},_getDrawingBufferColorSpace:function(i){return this.spaces[i].outputColorSpaceConfig.drawingBufferColorSpace},_getUnpackColorSpace:function(i=this.workingColorSpace){return this.spaces[i].workingColorSpaceConfig.unpackColorSpace}},e=[.64,.33,.3,.6,.15,.06],t=[.2126,.7152,.0722],n=[.3127,.329];return a.define({[Hl]:{primaries:e,whitePoint:n,transfer:Vl,toXYZ:a_,fromXYZ:n_,luminanceCoefficients:t,workingColorSpaceConfig:{unpackColorSpace:ga},outputColorSpaceConfig:{drawingBufferColorSpace:ga}},[ga]:{primaries:e,whitePoint:n,transfer:ht,toXYZ:a_,fromXYZ:n_,luminanceCoefficients:t,outputColorSpaceConfig:{drawingBufferColorSpace:ga}}}),a}var st=Ob();function Ii(a){return a<.04045?a*.0773993808:Math.pow(a*.9478672986+.0521327014,2.4)}function Ws(a){return a<.0031308?a*12.92:1.055*Math.pow(a,.41666)-.055}var As,bd=class{static getDataURL(e,t="image/png"){if(/^data:/i.test(e.src)||typeof HTMLCanvasElement>"u")return e.src;let n;if(e instanceof HTMLCanvasElement)n=e;else{As===void 0&&(As=Ys("canvas")),As.width=e.width,As.height=e.height;let i=As.getContext("2d");e instanceof ImageData?i.putImageData(e,0,0):i.drawImage(e,0,0,e.width,e.height),n=As}return n.toDataURL(t)}static sRGBToLinear(e){if(typeof HTMLImageElement<"u"&&e instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&e instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&e instanceof ImageBitmap){let t=Ys("canvas");t.width=e.width,t.height=e.height;let n=t.getContext("2d");n.drawImage(e,0,0,e.width,e.height);let i=n.getImageData(0,0,e.width,e.height),r=i.data;for(let s=0;s<r.length;s++)r[s]=Ii(r[s]/255)*255;return n.putImageData(i,0,0),t}else if(e.data){let t=e.data.slice(0);for(let n=0;n<t.length;n++)t instanceof Uint8Array||t instanceof Uint8ClampedArray?t[n]=Math.floor(Ii(t[n]/255)*255):t[n]=Ii(t[n]);return{data:t,width:e.width,height:e.height}}else return Re("ImageUtils.sRGBToLinear(): Unsupported image type. No color space conversion applied."),e}},Bb=0,Js=class{constructor(e=null){this.isTextureSource=!0,Object.defineProperty(this,"id",{value:Bb++}),this.uuid=ki(),this.data=e,this.dataReady=!0,this.version=0}getSize(e){let t=this.data;return typeof HTMLVideoElement<"u"&&t instanceof HTMLVideoElement?e.set(t.videoWidth,t.videoHeight,0):typeof VideoFrame<"u"&&t instanceof VideoFrame?e.set(t.displayWidth,t.displayHeight,0):t!==null?e.set(t.width||0,t.height||0,t.depth||0):e.set(0,0,0),e}set needsUpdate(e){e===!0&&this.version++}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.images[this.uuid]!==void 0)return e.images[this.uuid];let n={uuid:this.uuid,url:""},i=this.data;if(i!==null){let r;if(Array.isArray(i)){r=[];for(let s=0,o=i.length;s<o;s++)i[s].isDataTexture?r.push(Lp(i[s].image)):r.push(Lp(i[s]))}else r=Lp(i);n.url=r}return t||(e.images[this.uuid]=n),n}};function Lp(a){return typeof HTMLImageElement<"u"&&a instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&a instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&a instanceof ImageBitmap?bd.getDataURL(a):a.data?{data:Array.from(a.data),width:a.width,height:a.height,type:a.data.constructor.name}:(Re("Texture: Unable to serialize Texture."),{})}var Nb=0,Cp=new A,Ha=class a extends Nn{constructor(e=a.DEFAULT_IMAGE,t=a.DEFAULT_MAPPING,n=jn,i=jn,r=za,s=Jr,o=Mn,l=Ka,u=a.DEFAULT_ANISOTROPY,c=Di){super(),this.isTexture=!0,Object.defineProperty(this,"id",{value:Nb++}),this.uuid=ki(),this.name="",this.source=new Js(e),this.mipmaps=[],this.mapping=t,this.channel=0,this.wrapS=n,this.wrapT=i,this.magFilter=r,this.minFilter=s,this.anisotropy=u,this.format=o,this.internalFormat=null,this.type=l,this.offset=new we(0,0),this.repeat=new we(1,1),this.center=new we(0,0),this.rotation=0,this.matrixAutoUpdate=!0,this.matrix=new He,this.generateMipmaps=!0,this.mipmapsAutoUpdate=!0,this.premultiplyAlpha=!1,this.flipY=!0,this.unpackAlignment=4,this.colorSpace=c,this.userData={},this.updateRanges=[],this.version=0,this.onUpdate=null,this.renderTarget=null,this.isRenderTargetTexture=!1,this.isArrayTexture=!!(e&&e.depth&&e.depth>1),this.pmremVersion=0,this.isPMREMTexture=!1,this.normalized=!1}get width(){return this.source.getSize(Cp).x}get height(){return this.source.getSize(Cp).y}get depth(){return this.source.getSize(Cp).z}get image(){return this.source.data}set image(e){this.source.data=e}updateMatrix(){this.matrix.setUvTransform(this.offset.x,this.offset.y,this.repeat.x,this.repeat.y,this.rotation,this.center.x,this.center.y)}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}clone(){return new this.constructor().copy(this)}copy(e){return this.name=e.name,this.source=e.source,this.mipmaps=e.mipmaps.slice(0),this.mapping=e.mapping,this.channel=e.channel,this.wrapS=e.wrapS,this.wrapT=e.wrapT,this.magFilter=e.magFilter,this.minFilter=e.minFilter,this.anisotropy=e.anisotropy,this.format=e.format,this.internalFormat=e.internalFormat,this.type=e.type,this.normalized=e.normalized,this.offset.copy(e.offset),this.repeat.copy(e.repeat),this.center.copy(e.center),this.rotation=e.rotation,this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrix.copy(e.matrix),this.generateMipmaps=e.generateMipmaps,this.mipmapsAutoUpdate=e.mipmapsAutoUpdate,this.premultiplyAlpha=e.premultiplyAlpha,this.flipY=e.flipY,this.unpackAlignment=e.unpackAlignment,this.colorSpace=e.colorSpace,this.renderTarget=e.renderTarget,this.isRenderTargetTexture=e.isRenderTargetTexture,this.isPMREMTexture=e.isPMREMTexture,this.isArrayTexture=e.isArrayTexture,this.userData=JSON.parse(JSON.stringify(e.userData)),this.needsUpdate=!0,this}setValues(e){for(let t in e){let n=e[t];if(n===void 0){Re(`Texture.setValues(): parameter '${t}' has value of undefined.`);continue}let i=this[t];if(i===void 0){Re(`Texture.setValues(): property '${t}' does not exist.`);continue}i&&n&&i.isVector2&&n.isVector2||i&&n&&i.isVector3&&n.isVector3||i&&n&&i.isMatrix3&&n.isMatrix3?i.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";if(!t&&e.textures[this.uuid]!==void 0)return e.textures[this.uuid];let n={metadata:{version:4.7,type:"Texture",generator:"Texture.toJSON"},uuid:this.uuid,name:this.name,image:this.source.toJSON(e).uuid,mapping:this.mapping,channel:this.channel,repeat:[this.repeat.x,this.repeat.y],offset:[this.offset.x,this.offset.y],center:[this.center.x,this.center.y],rotation:this.rotation,wrap:[this.wrapS,this.wrapT],format:this.format,internalFormat:this.internalFormat,type:this.type,normalized:this.normalized,colorSpace:this.colorSpace,minFilter:this.minFilter,magFilter:this.magFilter,anisotropy:this.anisotropy,flipY:this.flipY,generateMipmaps:this.generateMipmaps,mipmapsAutoUpdate:this.mipmapsAutoUpdate,premultiplyAlpha:this.premultiplyAlpha,unpackAlignment:this.unpackAlignment};return Object.keys(this.userData).length>0&&(n.userData=this.userData),t||(e.textures[this.uuid]=n),n}dispose(){this.dispatchEvent({type:"dispose"})}transformUv(e){if(this.mapping!==xm)return e;if(e.applyMatrix3(this.matrix),e.x<0||e.x>1)switch(this.wrapS){case yd:e.x=e.x-Math.floor(e.x);break;case jn:e.x=e.x<0?0:1;break;case Sd:Math.abs(Math.floor(e.x)%2)===1?e.x=Math.ceil(e.x)-e.x:e.x=e.x-Math.floor(e.x);break}if(e.y<0||e.y>1)switch(this.wrapT){case yd:e.y=e.y-Math.floor(e.y);break;case jn:e.y=e.y<0?0:1;break;case Sd:Math.abs(Math.floor(e.y)%2)===1?e.y=Math.ceil(e.y)-e.y:e.y=e.y-Math.floor(e.y);break}return this.flipY&&(e.y=1-e.y),e}set needsUpdate(e){e===!0&&(this.version++,this.source.needsUpdate=!0)}set needsPMREMUpdate(e){e===!0&&this.pmremVersion++}};Ha.DEFAULT_IMAGE=null;Ha.DEFAULT_MAPPING=xm;Ha.DEFAULT_ANISOTROPY=1;var ke=class{static{this.prototype.isVector4=!0}constructor(e=0,t=0,n=0,i=1){this.x=e,this.y=t,this.z=n,this.w=i}get width(){return this.z}set width(e){this.z=e}get height(){return this.w}set height(e){this.w=e}set(e,t,n,i){return this.x=e,this.y=t,this.z=n,this.w=i,this}setScalar(e){return this.x=e,this.y=e,this.z=e,this.w=e,this}setX(e){return this.x=e,this}setY(e){return this.y=e,this}setZ(e){return this.z=e,this}setW(e){return this.w=e,this}setComponent(e,t){switch(e){case 0:this.x=t;break;case 1:this.y=t;break;case 2:this.z=t;break;case 3:this.w=t;break;default:throw new Error("THREE.Vector4: index is out of range: "+e)}return this}getComponent(e){switch(e){case 0:return this.x;case 1:return this.y;case 2:return this.z;case 3:return this.w;default:throw new Error("THREE.Vector4: index is out of range: "+e)}}clone(){return new this.constructor(this.x,this.y,this.z,this.w)}copy(e){return this.x=e.x,this.y=e.y,this.z=e.z,this.w=e.w!==void 0?e.w:1,this}add(e){return this.x+=e.x,this.y+=e.y,this.z+=e.z,this.w+=e.w,this}addScalar(e){return this.x+=e,this.y+=e,this.z+=e,this.w+=e,this}addVectors(e,t){return this.x=e.x+t.x,this.y=e.y+t.y,this.z=e.z+t.z,this.w=e.w+t.w,this}addScaledVector(e,t){return this.x+=e.x*t,this.y+=e.y*t,this.z+=e.z*t,this.w+=e.w*t,this}sub(e){return this.x-=e.x,this.y-=e.y,this.z-=e.z,this.w-=e.w,this}subScalar(e){return this.x-=e,this.y-=e,this.z-=e,this.w-=e,this}subVectors(e,t){return this.x=e.x-t.x,this.y=e.y-t.y,this.z=e.z-t.z,this.w=e.w-t.w,this}multiply(e){return this.x*=e.x,this.y*=e.y,this.z*=e.z,this.w*=e.w,this}multiplyScalar(e){return this.x*=e,this.y*=e,this.z*=e,this.w*=e,this}applyMatrix4(e){let t=this.x,n=this.y,i=this.z,r=this.w,s=e.elements;return this.x=s[0]*t+s[4]*n+s[8]*i+s[12]*r,this.y=s[1]*t+s[5]*n+s[9]*i+s[13]*r,this.z=s[2]*t+s[6]*n+s[10]*i+s[14]*r,this.w=s[3]*t+s[7]*n+s[11]*i+s[15]*r,this}divide(e){return this.x/=e.x,this.y/=e.y,this.z/=e.z,this.w/=e.w,this}divideScalar(e){return this.multiplyScalar(1/e)}setAxisAngleFromQuaternion(e){let t=Ge(e.w,-1,1);this.w=2*Math.acos(t);let n=Math.sqrt(1-t*t);return n<1e-4?(this.x=1,this.y=0,this.z=0):(this.x=e.x/n,this.y=e.y/n,this.z=e.z/n),this}setAxisAngleFromRotationMatrix(e){let t,n,i,r,l=e.elements,u=l[0],c=l[4],h=l[8],d=l[1],f=l[5],_=l[9],y=l[2],p=l[6],m=l[10];if(Math.abs(c-d)<.01&&Math.abs(h-y)<.01&&Math.abs(_-p)<.01){if(Math.abs(c+d)<.1&&Math.abs(h+y)<.1&&Math.abs(_+p)<.1&&Math.abs(u+f+m-3)<.1)return this.set(1,0,0,0),this;t=Math.PI;let C=(u+1)/2,b=(f+1)/2,T=(m+1)/2,L=(c+d)/4,x=(h+y)/4,w=(_+p)/4;return C>b&&C>T?C<.01?(n=0,i=.707106781,r=.707106781):(n=Math.sqrt(C),i=L/n,r=x/n):b>T?b<.01?(n=.707106781,i=0,r=.707106781):(i=Math.sqrt(b),n=L/i,r=w/i):T<.01?(n=.707106781,i=.707106781,r=0):(r=Math.sqrt(T),n=x/r,i=w/r),this.set(n,i,r,t),this}let v=Math.sqrt((p-_)*(p-_)+(h-y)*(h-y)+(d-c)*(d-c));return Math.abs(v)<.001&&(v=1),this.x=(p-_)/v,this.y=(h-y)/v,this.z=(d-c)/v,this.w=Math.acos((u+f+m-1)/2),this}setFromMatrixPosition(e){let t=e.elements;return this.x=t[12],this.y=t[13],this.z=t[14],this.w=t[15],this}min(e){return this.x=Math.min(this.x,e.x),this.y=Math.min(this.y,e.y),this.z=Math.min(this.z,e.z),this.w=Math.min(this.w,e.w),this}max(e){return this.x=Math.max(this.x,e.x),this.y=Math.max(this.y,e.y),this.z=Math.max(this.z,e.z),this.w=Math.max(this.w,e.w),this}clamp(e,t){return this.x=Ge(this.x,e.x,t.x),this.y=Ge(this.y,e.y,t.y),this.z=Ge(this.z,e.z,t.z),this.w=Ge(this.w,e.w,t.w),this}clampScalar(e,t){return this.x=Ge(this.x,e,t),this.y=Ge(this.y,e,t),this.z=Ge(this.z,e,t),this.w=Ge(this.w,e,t),this}clampLength(e,t){let n=this.length();return this.divideScalar(n||1).multiplyScalar(Ge(n,e,t))}floor(){return this.x=Math.floor(this.x),this.y=Math.floor(this.y),this.z=Math.floor(this.z),this.w=Math.floor(this.w),this}ceil(){return this.x=Math.ceil(this.x),this.y=Math.ceil(this.y),this.z=Math.ceil(this.z),this.w=Math.ceil(this.w),this}round(){return this.x=Math.round(this.x),this.y=Math.round(this.y),this.z=Math.round(this.z),this.w=Math.round(this.w),this}roundToZero(){return this.x=Math.trunc(this.x),this.y=Math.trunc(this.y),this.z=Math.trunc(this.z),this.w=Math.trunc(this.w),this}negate(){return this.x=-this.x,this.y=-this.y,this.z=-this.z,this.w=-this.w,this}dot(e){return this.x*e.x+this.y*e.y+this.z*e.z+this.w*e.w}lengthSq(){return this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w}length(){return Math.sqrt(this.x*this.x+this.y*this.y+this.z*this.z+this.w*this.w)}manhattanLength(){return Math.abs(this.x)+Math.abs(this.y)+Math.abs(this.z)+Math.abs(this.w)}normalize(){return this.divideScalar(this.length()||1)}setLength(e){return this.normalize().multiplyScalar(e)}lerp(e,t){return this.x+=(e.x-this.x)*t,this.y+=(e.y-this.y)*t,this.z+=(e.z-this.z)*t,this.w+=(e.w-this.w)*t,this}lerpVectors(e,t,n){return this.x=e.x+(t.x-e.x)*n,this.y=e.y+(t.y-e.y)*n,this.z=e.z+(t.z-e.z)*n,this.w=e.w+(t.w-e.w)*n,this}equals(e){return e.x===this.x&&e.y===this.y&&e.z===this.z&&e.w===this.w}fromArray(e,t=0){return this.x=e[t],this.y=e[t+1],this.z=e[t+2],this.w=e[t+3],this}toArray(e=[],t=0){return e[t]=this.x,e[t+1]=this.y,e[t+2]=this.z,e[t+3]=this.w,e}fromBufferAttribute(e,t){return this.x=e.getX(t),this.y=e.getY(t),this.z=e.getZ(t),this.w=e.getW(t),this}random(){return this.x=Math.random(),this.y=Math.random(),this.z=Math.random(),this.w=Math.random(),this}*[Symbol.iterator](){yield this.x,yield this.y,yield this.z,yield this.w}},wd=class extends Nn{constructor(e=1,t=1,n={}){super(),n=Object.assign({generateMipmaps:!1,internalFormat:null,minFilter:za,depthBuffer:!0,stencilBuffer:!1,resolveColorBuffer:!0,resolveDepthBuffer:!0,resolveStencilBuffer:!0,storeMultisampledColorBuffer:!0,storeMultisampledDepthBuffer:!0,storeMultisampledStencilBuffer:!0,depthTexture:null,samples:0,count:1,depth:1,multiview:!1,useArrayDepthTexture:!1},n),this.isRenderTarget=!0,this.width=e,this.height=t,this.depth=n.depth,this.scissor=new ke(0,0,e,t),this.scissorTest=!1,this.viewport=new ke(0,0,e,t),this.textures=[];let i=n.count;for(let r=0;r<i;r++)this.textures[r]=new Ha({width:e,height:t,depth:n.depth}),this.textures[r].isRenderTargetTexture=!0,this.textures[r].renderTarget=this;this._setTextureOptions(n),this.depthBuffer=n.depthBuffer,this.stencilBuffer=n.stencilBuffer,this.resolveColorBuffer=n.resolveColorBuffer,this.resolveDepthBuffer=n.resolveDepthBuffer,this.resolveStencilBuffer=n.resolveStencilBuffer,this.storeMultisampledColorBuffer=n.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=n.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=n.storeMultisampledStencilBuffer,this._depthTexture=null,this.depthTexture=n.depthTexture,this.samples=n.samples,this.multiview=n.multiview,this.useArrayDepthTexture=n.useArrayDepthTexture}_setTextureOptions(e={}){let t={minFilter:za,generateMipmaps:!1,flipY:!1,internalFormat:null};e.mapping!==void 0&&(t.mapping=e.mapping),e.wrapS!==void 0&&(t.wrapS=e.wrapS),e.wrapT!==void 0&&(t.wrapT=e.wrapT),e.wrapR!==void 0&&(t.wrapR=e.wrapR),e.magFilter!==void 0&&(t.magFilter=e.magFilter),e.minFilter!==void 0&&(t.minFilter=e.minFilter),e.format!==void 0&&(t.format=e.format),e.type!==void 0&&(t.type=e.type),e.anisotropy!==void 0&&(t.anisotropy=e.anisotropy),e.colorSpace!==void 0&&(t.colorSpace=e.colorSpace),e.flipY!==void 0&&(t.flipY=e.flipY),e.generateMipmaps!==void 0&&(t.generateMipmaps=e.generateMipmaps),e.mipmapsAutoUpdate!==void 0&&(t.mipmapsAutoUpdate=e.mipmapsAutoUpdate),e.internalFormat!==void 0&&(t.internalFormat=e.internalFormat);for(let n=0;n<this.textures.length;n++)this.textures[n].setValues(t)}get texture(){return this.textures[0]}set texture(e){this.textures[0]=e}set depthTexture(e){this._depthTexture!==null&&this._depthTexture.renderTarget===this&&(this._depthTexture.renderTarget=null),e!==null&&e.renderTarget===null&&(e.renderTarget=this),this._depthTexture=e}get depthTexture(){return this._depthTexture}setSize(e,t,n=1){if(this.width!==e||this.height!==t||this.depth!==n){this.width=e,this.height=t,this.depth=n;for(let r=0,s=this.textures.length;r<s;r++){let o=this.textures[r],l=o.images?o.images[0]:o.image;l.width=e,l.height=t,l.depth=n,o.isData3DTexture!==!0&&(o.isArrayTexture=l.depth>1)}let i=this._depthTexture;this.textures.length===0&&i!==null&&i.renderTarget===this&&(i.image.width=e,i.image.height=t,i.image.depth=n),this.dispose()}this.viewport.set(0,0,e,t),this.scissor.set(0,0,e,t)}clone(){return new this.constructor().copy(this)}copy(e){this.width=e.width,this.height=e.height,this.depth=e.depth,this.scissor.copy(e.scissor),this.scissorTest=e.scissorTest,this.viewport.copy(e.viewport),this.textures.length=0;for(let t=0,n=e.textures.length;t<n;t++){this.textures[t]=e.textures[t].clone(),this.textures[t].isRenderTargetTexture=!0,this.textures[t].renderTarget=this;let i=Object.assign({},e.textures[t].image);this.textures[t].source=new Js(i)}if(this.depthBuffer=e.depthBuffer,this.stencilBuffer=e.stencilBuffer,this.resolveColorBuffer=e.resolveColorBuffer,this.resolveDepthBuffer=e.resolveDepthBuffer,this.resolveStencilBuffer=e.resolveStencilBuffer,this.storeMultisampledColorBuffer=e.storeMultisampledColorBuffer,this.storeMultisampledDepthBuffer=e.storeMultisampledDepthBuffer,this.storeMultisampledStencilBuffer=e.storeMultisampledStencilBuffer,e.depthTexture!==null)if(e.depthTexture.renderTarget===e){let t=e.depthTexture.clone();t.renderTarget=null,this.depthTexture=t}else this.depthTexture=e.depthTexture;else this.depthTexture=null;return this.samples=e.samples,this.multiview=e.multiview,this.useArrayDepthTexture=e.useArrayDepthTexture,this}dispose(){this.dispatchEvent({type:"dispose"})}},Va=class extends wd{constructor(e=1,t=1,n={}){super(e,t,n),this.isWebGLRenderTarget=!0}},Wl=class extends Ha{constructor(e=null,t=1,n=1,i=1){super(null),this.isDataArrayTexture=!0,this.image={data:e,width:t,height:n,depth:i},this.magFilter=Ft,this.minFilter=Ft,this.wrapR=jn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1,this.layerUpdates=new Set}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}addLayerUpdate(e){this.layerUpdates.add(e)}clearLayerUpdates(){this.layerUpdates.clear()}};var Ld=class extends Ha{constructor(e=null,t=1,n=1,i=1){super(null),this.isData3DTexture=!0,this.image={data:e,width:t,height:n,depth:i},this.magFilter=Ft,this.minFilter=Ft,this.wrapR=jn,this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}copy(e){return super.copy(e),this.wrapR=e.wrapR,this}};var De=class a{static{this.prototype.isMatrix4=!0}constructor(e,t,n,i,r,s,o,l,u,c,h,d,f,_,y,p){this.elements=[1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1],e!==void 0&&this.set(e,t,n,i,r,s,o,l,u,c,h,d,f,_,y,p)}set(e,t,n,i,r,s,o,l,u,c,h,d,f,_,y,p){let m=this.elements;return m[0]=e,m[4]=t,m[8]=n,m[12]=i,m[1]=r,m[5]=s,m[9]=o,m[13]=l,m[2]=u,m[6]=c,m[10]=h,m[14]=d,m[3]=f,m[7]=_,m[11]=y,m[15]=p,this}identity(){return this.set(1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1),this}clone(){return new a().fromArray(this.elements)}copy(e){let t=this.elements,n=e.elements;return t[0]=n[0],t[1]=n[1],t[2]=n[2],t[3]=n[3],t[4]=n[4],t[5]=n[5],t[6]=n[6],t[7]=n[7],t[8]=n[8],t[9]=n[9],t[10]=n[10],t[11]=n[11],t[12]=n[12],t[13]=n[13],t[14]=n[14],t[15]=n[15],this}copyPosition(e){let t=this.elements,n=e.elements;return t[12]=n[12],t[13]=n[13],t[14]=n[14],this}setFromMatrix3(e){let t=e.elements;return this.set(t[0],t[3],t[6],0,t[1],t[4],t[7],0,t[2],t[5],t[8],0,0,0,0,1),this}extractBasis(e,t,n){return this.determinantAffine()===0?(e.set(1,0,0),t.set(0,1,0),n.set(0,0,1),this):(e.setFromMatrixColumn(this,0),t.setFromMatrixColumn(this,1),n.setFromMatrixColumn(this,2),this)}makeBasis(e,t,n){return this.set(e.x,t.x,n.x,0,e.y,t.y,n.y,0,e.z,t.z,n.z,0,0,0,0,1),this}extractRotation(e){if(e.determinantAffine()===0)return this.identity();let t=this.elements,n=e.elements,i=1/Ts.setFromMatrixColumn(e,0).length(),r=1/Ts.setFromMatrixColumn(e,1).length(),s=1/Ts.setFromMatrixColumn(e,2).length();return t[0]=n[0]*i,t[1]=n[1]*i,t[2]=n[2]*i,t[3]=0,t[4]=n[4]*r,t[5]=n[5]*r,t[6]=n[6]*r,t[7]=0,t[8]=n[8]*s,t[9]=n[9]*s,t[10]=n[10]*s,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromEuler(e){let t=this.elements,n=e.x,i=e.y,r=e.z,s=Math.cos(n),o=Math.sin(n),l=Math.cos(i),u=Math.sin(i),c=Math.cos(r),h=Math.sin(r);if(e.order==="XYZ"){let d=s*c,f=s*h,_=o*c,y=o*h;t[0]=l*c,t[4]=-l*h,t[8]=u,t[1]=f+_*u,t[5]=d-y*u,t[9]=-o*l,t[2]=y-d*u,t[6]=_+f*u,t[10]=s*l}else if(e.order==="YXZ"){let d=l*c,f=l*h,_=u*c,y=u*h;t[0]=d+y*o,t[4]=_*o-f,t[8]=s*u,t[1]=s*h,t[5]=s*c,t[9]=-o,t[2]=f*o-_,t[6]=y+d*o,t[10]=s*l}else if(e.order==="ZXY"){let d=l*c,f=l*h,_=u*c,y=u*h;t[0]=d-y*o,t[4]=-s*h,t[8]=_+f*o,t[1]=f+_*o,t[5]=s*c,t[9]=y-d*o,t[2]=-s*u,t[6]=o,t[10]=s*l}else if(e.order==="ZYX"){let d=s*c,f=s*h,_=o*c,y=o*h;t[0]=l*c,t[4]=_*u-f,t[8]=d*u+y,t[1]=l*h,t[5]=y*u+d,t[9]=f*u-_,t[2]=-u,t[6]=o*l,t[10]=s*l}else if(e.order==="YZX"){let d=s*l,f=s*u,_=o*l,y=o*u;t[0]=l*c,t[4]=y-d*h,t[8]=_*h+f,t[1]=h,t[5]=s*c,t[9]=-o*c,t[2]=-u*c,t[6]=f*h+_,t[10]=d-y*h}else if(e.order==="XZY"){let d=s*l,f=s*u,_=o*l,y=o*u;t[0]=l*c,t[4]=-h,t[8]=u*c,t[1]=d*h+y,t[5]=s*c,t[9]=f*h-_,t[2]=_*h-f,t[6]=o*c,t[10]=y*h+d}return t[3]=0,t[7]=0,t[11]=0,t[12]=0,t[13]=0,t[14]=0,t[15]=1,this}makeRotationFromQuaternion(e){return this.compose(zb,e,Hb)}lookAt(e,t,n){let i=this.elements;return en.subVectors(e,t),en.lengthSq()===0&&(en.z=1),en.normalize(),tr.crossVectors(n,en),tr.lengthSq()===0&&(Math.abs(n.z)===1?en.x+=1e-4:en.z+=1e-4,en.normalize(),tr.crossVectors(n,en)),tr.normalize(),Uc.crossVectors(en,tr),i[0]=tr.x,i[4]=Uc.x,i[8]=en.x,i[1]=tr.y,i[5]=Uc.y,i[9]=en.y,i[2]=tr.z,i[6]=Uc.z,i[10]=en.z,this}multiply(e){return this.multiplyMatrices(this,e)}premultiply(e){return this.multiplyMatrices(e,this)}multiplyMatrices(e,t){let n=e.elements,i=t.elements,r=this.elements,s=n[0],o=n[4],l=n[8],u=n[12],c=n[1],h=n[5],d=n[9],f=n[13],_=n[2],y=n[6],p=n[10],m=n[14],v=n[3],C=n[7],b=n[11],T=n[15],L=i[0],x=i[4],w=i[8],R=i[12],E=i[1],U=i[5],O=i[9],D=i[13],B=i[2],G=i[6],K=i[10],V=i[14],$=i[3],W=i[7],Q=i[11],ge=i[15];return r[0]=s*L+o*E+l*B+u*$,r[4]=s*x+o*U+l*G+u*W,r[8]=s*w+o*O+l*K+u*Q,r[12]=s*R+o*D+l*V+u*ge,r[1]=c*L+h*E+d*B+f*$,r[5]=c*x+h*U+d*G+f*W,r[9]=c*w+h*O+d*K+f*Q,r[13]=c*R+h*D+d*V+f*ge,r[2]=_*L+y*E+p*B+m*$,r[6]=_*x+y*U+p*G+m*W,r[10]=_*w+y*O+p*K+m*Q,r[14]=_*R+y*D+p*V+m*ge,r[3]=v*L+C*E+b*B+T*$,r[7]=v*x+C*U+b*G+T*W,r[11]=v*w+C*O+b*K+T*Q,r[15]=v*R+C*D+b*V+T*ge,this}multiplyScalar(e){let t=this.elements;return t[0]*=e,t[4]*=e,t[8]*=e,t[12]*=e,t[1]*=e,t[5]*=e,t[9]*=e,t[13]*=e,t[2]*=e,t[6]*=e,t[10]*=e,t[14]*=e,t[3]*=e,t[7]*=e,t[11]*=e,t[15]*=e,this}determinant(){let e=this.elements,t=e[0],n=e[4],i=e[8],r=e[12],s=e[1],o=e[5],l=e[9],u=e[13],c=e[2],h=e[6],d=e[10],f=e[14],_=e[3],y=e[7],p=e[11],m=e[15],v=l*f-u*d,C=o*f-u*h,b=o*d-l*h,T=s*f-u*c,L=s*d-l*c,x=s*h-o*c;return t*(y*v-p*C+m*b)-n*(_*v-p*T+m*L)+i*(_*C-y*T+m*x)-r*(_*b-y*L+p*x)}determinantAffine(){let e=this.elements,t=e[0],n=e[4],i=e[8],r=e[1],s=e[5],o=e[9],l=e[2],u=e[6],c=e[10];return t*(s*c-o*u)-n*(r*c-o*l)+i*(r*u-s*l)}transpose(){let e=this.elements,t;return t=e[1],e[1]=e[4],e[4]=t,t=e[2],e[2]=e[8],e[8]=t,t=e[6],e[6]=e[9],e[9]=t,t=e[3],e[3]=e[12],e[12]=t,t=e[7],e[7]=e[13],e[13]=t,t=e[11],e[11]=e[14],e[14]=t,this}setPosition(e,t,n){let i=this.elements;return e.isVector3?(i[12]=e.x,i[13]=e.y,i[14]=e.z):(i[12]=e,i[13]=t,i[14]=n),this}invert(){let e=this.elements,t=e[0],n=e[1],i=e[2],r=e[3],s=e[4],o=e[5],l=e[6],u=e[7],c=e[8],h=e[9],d=e[10],f=e[11],_=e[12],y=e[13],p=e[14],m=e[15],v=t*o-n*s,C=t*l-i*s,b=t*u-r*s,T=n*l-i*o,L=n*u-r*o,x=i*u-r*l,w=c*y-h*_,R=c*p-d*_,E=c*m-f*_,U=h*p-d*y,O=h*m-f*y,D=d*m-f*p,B=v*D-C*O+b*U+T*E-L*R+x*w;if(B===0)return this.set(0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0);let G=1/B;return e[0]=(o*D-l*O+u*U)*G,e[1]=(i*O-n*D-r*U)*G,e[2]=(y*x-p*L+m*T)*G,e[3]=(d*L-h*x-f*T)*G,e[4]=(l*E-s*D-u*R)*G,e[5]=(t*D-i*E+r*R)*G,e[6]=(p*b-_*x-m*C)*G,e[7]=(c*x-d*b+f*C)*G,e[8]=(s*O-o*E+u*w)*G,e[9]=(n*E-t*O-r*w)*G,e[10]=(_*L-y*b+m*v)*G,e[11]=(h*b-c*L-f*v)*G,e[12]=(o*R-s*U-l*w)*G,e[13]=(t*U-n*R+i*w)*G,e[14]=(y*C-_*T-p*v)*G,e[15]=(c*T-h*C+d*v)*G,this}scale(e){let t=this.elements,n=e.x,i=e.y,r=e.z;return t[0]*=n,t[4]*=i,t[8]*=r,t[1]*=n,t[5]*=i,t[9]*=r,t[2]*=n,t[6]*=i,t[10]*=r,t[3]*=n,t[7]*=i,t[11]*=r,this}getMaxScaleOnAxis(){let e=this.elements,t=e[0]*e[0]+e[1]*e[1]+e[2]*e[2],n=e[4]*e[4]+e[5]*e[5]+e[6]*e[6],i=e[8]*e[8]+e[9]*e[9]+e[10]*e[10];return Math.sqrt(Math.max(t,n,i))}makeTranslation(e,t,n){return e.isVector3?this.set(1,0,0,e.x,0,1,0,e.y,0,0,1,e.z,0,0,0,1):this.set(1,0,0,e,0,1,0,t,0,0,1,n,0,0,0,1),this}makeRotationX(e){let t=Math.cos(e),n=Math.sin(e);return this.set(1,0,0,0,0,t,-n,0,0,n,t,0,0,0,0,1),this}makeRotationY(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,0,n,0,0,1,0,0,-n,0,t,0,0,0,0,1),this}makeRotationZ(e){let t=Math.cos(e),n=Math.sin(e);return this.set(t,-n,0,0,n,t,0,0,0,0,1,0,0,0,0,1),this}makeRotationAxis(e,t){let n=Math.cos(t),i=Math.sin(t),r=1-n,s=e.x,o=e.y,l=e.z,u=r*s,c=r*o;return this.set(u*s+n,u*o-i*l,u*l+i*o,0,u*o+i*l,c*o+n,c*l-i*s,0,u*l-i*o,c*l+i*s,r*l*l+n,0,0,0,0,1),this}makeScale(e,t,n){return this.set(e,0,0,0,0,t,0,0,0,0,n,0,0,0,0,1),this}makeShear(e,t,n,i,r,s){return this.set(1,n,r,0,e,1,s,0,t,i,1,0,0,0,0,1),this}compose(e,t,n){let i=this.elements,r=t._x,s=t._y,o=t._z,l=t._w,u=r+r,c=s+s,h=o+o,d=r*u,f=r*c,_=r*h,y=s*c,p=s*h,m=o*h,v=l*u,C=l*c,b=l*h,T=n.x,L=n.y,x=n.z;return i[0]=(1-(y+m))*T,i[1]=(f+b)*T,i[2]=(_-C)*T,i[3]=0,i[4]=(f-b)*L,i[5]=(1-(d+m))*L,i[6]=(p+v)*L,i[7]=0,i[8]=(_+C)*x,i[9]=(p-v)*x,i[10]=(1-(d+y))*x,i[11]=0,i[12]=e.x,i[13]=e.y,i[14]=e.z,i[15]=1,this}decompose(e,t,n){let i=this.elements;e.x=i[12],e.y=i[13],e.z=i[14];let r=this.determinantAffine();if(r===0)return n.set(1,1,1),t.identity(),this;let s=Ts.set(i[0],i[1],i[2]).length(),o=Ts.set(i[4],i[5],i[6]).length(),l=Ts.set(i[8],i[9],i[10]).length();r<0&&(s=-s),kn.copy(this);let u=1/s,c=1/o,h=1/l;return kn.elements[0]*=u,kn.elements[1]*=u,kn.elements[2]*=u,kn.elements[4]*=c,kn.elements[5]*=c,kn.elements[6]*=c,kn.elements[8]*=h,kn.elements[9]*=h,kn.elements[10]*=h,t.setFromRotationMatrix(kn),n.x=s,n.y=o,n.z=l,this}makePerspective(e,t,n,i,r,s,o=_n,l=!1){let u=this.elements,c=2*r/(t-e),h=2*r/(n-i),d=(t+e)/(t-e),f=(n+i)/(n-i),_,y;if(l)_=r/(s-r),y=s*r/(s-r);else if(o===_n)_=-(s+r)/(s-r),y=-2*s*r/(s-r);else if(o===Xs)_=-s/(s-r),y=-s*r/(s-r);else throw new Error("THREE.Matrix4.makePerspective(): Invalid coordinate system: "+o);return u[0]=c,u[4]=0,u[8]=d,u[12]=0,u[1]=0,u[5]=h,u[9]=f,u[13]=0,u[2]=0,u[6]=0,u[10]=_,u[14]=y,u[3]=0,u[7]=0,u[11]=-1,u[15]=0,this}makeOrthographic(e,t,n,i,r,s,o=_n,l=!1){let u=this.elements,c=2/(t-e),h=2/(n-i),d=-(t+e)/(t-e),f=-(n+i)/(n-i),_,y;if(l)_=1/(s-r),y=s/(s-r);else if(o===_n)_=-2/(s-r),y=-(s+r)/(s-r);else if(o===Xs)_=-1/(s-r),y=-r/(s-r);else throw new Error("THREE.Matrix4.makeOrthographic(): Invalid coordinate system: "+o);return u[0]=c,u[4]=0,u[8]=0,u[12]=d,u[1]=0,u[5]=h,u[9]=0,u[13]=f,u[2]=0,u[6]=0,u[10]=_,u[14]=y,u[3]=0,u[7]=0,u[11]=0,u[15]=1,this}equals(e){let t=this.elements,n=e.elements;for(let i=0;i<16;i++)if(t[i]!==n[i])return!1;return!0}fromArray(e,t=0){for(let n=0;n<16;n++)this.elements[n]=e[n+t];return this}toArray(e=[],t=0){let n=this.elements;return e[t]=n[0],e[t+1]=n[1],e[t+2]=n[2],e[t+3]=n[3],e[t+4]=n[4],e[t+5]=n[5],e[t+6]=n[6],e[t+7]=n[7],e[t+8]=n[8],e[t+9]=n[9],e[t+10]=n[10],e[t+11]=n[11],e[t+12]=n[12],e[t+13]=n[13],e[t+14]=n[14],e[t+15]=n[15],e}},Ts=new A,kn=new De,zb=new A(0,0,0),Hb=new A(1,1,1),tr=new A,Uc=new A,en=new A,i_=new De,r_=new Ze,Ya=class a{constructor(e=0,t=0,n=0,i=a.DEFAULT_ORDER){this.isEuler=!0,this._x=e,this._y=t,this._z=n,this._order=i}get x(){return this._x}set x(e){this._x=e,this._onChangeCallback()}get y(){return this._y}set y(e){this._y=e,this._onChangeCallback()}get z(){return this._z}set z(e){this._z=e,this._onChangeCallback()}get order(){return this._order}set order(e){this._order=e,this._onChangeCallback()}set(e,t,n,i=this._order){return this._x=e,this._y=t,this._z=n,this._order=i,this._onChangeCallback(),this}clone(){return new this.constructor(this._x,this._y,this._z,this._order)}copy(e){return this._x=e._x,this._y=e._y,this._z=e._z,this._order=e._order,this._onChangeCallback(),this}setFromRotationMatrix(e,t=this._order,n=!0){let i=e.elements,r=i[0],s=i[4],o=i[8],l=i[1],u=i[5],c=i[9],h=i[2],d=i[6],f=i[10];switch(t){case"XYZ":this._y=Math.asin(Ge(o,-1,1)),Math.abs(o)<.9999999?(this._x=Math.atan2(-c,f),this._z=Math.atan2(-s,r)):(this._x=Math.atan2(d,u),this._z=0);break;case"YXZ":this._x=Math.asin(-Ge(c,-1,1)),Math.abs(c)<.9999999?(this._y=Math.atan2(o,f),this._z=Math.atan2(l,u)):(this._y=Math.atan2(-h,r),this._z=0);break;case"ZXY":this._x=Math.asin(Ge(d,-1,1)),Math.abs(d)<.9999999?(this._y=Math.atan2(-h,f),this._z=Math.atan2(-s,u)):(this._y=0,this._z=Math.atan2(l,r));break;case"ZYX":this._y=Math.asin(-Ge(h,-1,1)),Math.abs(h)<.9999999?(this._x=Math.atan2(d,f),this._z=Math.atan2(l,r)):(this._x=0,this._z=Math.atan2(-s,u));break;case"YZX":this._z=Math.asin(Ge(l,-1,1)),Math.abs(l)<.9999999?(this._x=Math.atan2(-c,u),this._y=Math.atan2(-h,r)):(this._x=0,this._y=Math.atan2(o,f));break;case"XZY":this._z=Math.asin(-Ge(s,-1,1)),Math.abs(s)<.9999999?(this._x=Math.atan2(d,u),this._y=Math.atan2(o,r)):(this._x=Math.atan2(-c,f),this._y=0);break;default:Re("Euler: .setFromRotationMatrix() encountered an unknown order: "+t)}return this._order=t,n===!0&&this._onChangeCallback(),this}setFromQuaternion(e,t,n){return i_.makeRotationFromQuaternion(e),this.setFromRotationMatrix(i_,t,n)}setFromVector3(e,t=this._order){return this.set(e.x,e.y,e.z,t)}reorder(e){return r_.setFromEuler(this),this.setFromQuaternion(r_,e)}equals(e){return e._x===this._x&&e._y===this._y&&e._z===this._z&&e._order===this._order}fromArray(e){return this._x=e[0],this._y=e[1],this._z=e[2],e[3]!==void 0&&(this._order=e[3]),this._onChangeCallback(),this}toArray(e=[],t=0){return e[t]=this._x,e[t+1]=this._y,e[t+2]=this._z,e[t+3]=this._order,e}_onChange(e){return this._onChangeCallback=e,this}_onChangeCallback(){}*[Symbol.iterator](){yield this._x,yield this._y,yield this._z,yield this._order}};Ya.DEFAULT_ORDER="XYZ";var js=class{constructor(){this.mask=1}set(e){this.mask=(1<<e|0)>>>0}enable(e){this.mask|=1<<e|0}enableAll(){this.mask=-1}toggle(e){this.mask^=1<<e|0}disable(e){this.mask&=~(1<<e|0)}disableAll(){this.mask=0}test(e){return(this.mask&e.mask)!==0}isEnabled(e){return(this.mask&(1<<e|0))!==0}},Vb=0,s_=new A,Es=new Ze,Mi=new De,Oc=new A,Pl=new A,Gb=new A,Wb=new Ze,o_=new A(1,0,0),l_=new A(0,1,0),u_=new A(0,0,1),c_={type:"added"},qb={type:"removed"},Ps={type:"childadded",child:null},Ip={type:"childremoved",child:null},Ap=!0,Tp=!0,Ht=class a extends Nn{constructor(){super(),this.isObject3D=!0,Object.defineProperty(this,"id",{value:Vb++}),this.uuid=ki(),this.name="",this.type="Object3D",this.parent=null,this.children=[],this.up=a.DEFAULT_UP.clone();let e=new A,t=new Ya,n=new Ze,i=new A(1,1,1);function r(){n.setFromEuler(t,!1)}function s(){t.setFromQuaternion(n,void 0,!1)}t._onChange(r),n._onChange(s),Object.defineProperties(this,{position:{configurable:!0,enumerable:!0,value:e},rotation:{configurable:!0,enumerable:!0,value:t},quaternion:{configurable:!0,enumerable:!0,value:n},scale:{configurable:!0,enumerable:!0,value:i},modelViewMatrix:{value:new De},normalMatrix:{value:new He}}),this.matrix=new De,this.matrixWorld=new De,this.matrixAutoUpdate=Ap,this.matrixWorldAutoUpdate=Tp,this.matrixWorldNeedsUpdate=!1,this.layers=new js,this.visible=!0,this.castShadow=!1,this.receiveShadow=!1,this.frustumCulled=!0,this.renderOrder=0,this.animations=[],this.customDepthMaterial=void 0,this.customDistanceMaterial=void 0,this.static=!1,this.userData={},this.pivot=null}onBeforeShadow(){}onAfterShadow(){}onBeforeRender(){}onAfterRender(){}applyMatrix4(e){this.matrixAutoUpdate&&this.updateMatrix(),this.matrix.premultiply(e),this.matrix.decompose(this.position,this.quaternion,this.scale),this.pivot!==null&&this.position.copy(this.pivot).applyMatrix4(this.matrix).sub(this.pivot)}applyQuaternion(e){return this.quaternion.premultiply(e),this}setRotationFromAxisAngle(e,t){this.quaternion.setFromAxisAngle(e,t)}setRotationFromEuler(e){this.quaternion.setFromEuler(e,!0)}setRotationFromMatrix(e){this.quaternion.setFromRotationMatrix(e)}setRotationFromQuaternion(e){this.quaternion.copy(e)}rotateOnAxis(e,t){return Es.setFromAxisAngle(e,t),this.quaternion.multiply(Es),this}rotateOnWorldAxis(e,t){return Es.setFromAxisAngle(e,t),this.quaternion.premultiply(Es),this}rotateX(e){return this.rotateOnAxis(o_,e)}rotateY(e){return this.rotateOnAxis(l_,e)}rotateZ(e){return this.rotateOnAxis(u_,e)}translateOnAxis(e,t){return s_.copy(e).applyQuaternion(this.quaternion),this.position.add(s_.multiplyScalar(t)),this}translateX(e){return this.translateOnAxis(o_,e)}translateY(e){return this.translateOnAxis(l_,e)}translateZ(e){return this.translateOnAxis(u_,e)}localToWorld(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(this.matrixWorld)}worldToLocal(e){return this.updateWorldMatrix(!0,!1),e.applyMatrix4(Mi.copy(this.matrixWorld).invert())}lookAt(e,t,n){e.isVector3?Oc.copy(e):Oc.set(e,t,n);let i=this.parent;this.updateWorldMatrix(!0,!1),Pl.setFromMatrixPosition(this.matrixWorld),this.isCamera||this.isLight?Mi.lookAt(Pl,Oc,this.up):Mi.lookAt(Oc,Pl,this.up),this.quaternion.setFromRotationMatrix(Mi),i&&(Mi.extractRotation(i.matrixWorld),Es.setFromRotationMatrix(Mi),this.quaternion.premultiply(Es.invert()))}add(e){if(arguments.length>1){for(let t=0;t<arguments.length;t++)this.add(arguments[t]);return this}return e===this?(Ue("Object3D.add: object can't be added as a child of itself.",e),this):(e&&e.isObject3D?(e.removeFromParent(),e.parent=this,this.children.push(e),e.dispatchEvent(c_),Ps.child=e,this.dispatchEvent(Ps),Ps.child=null):Ue("Object3D.add: object not an instance of THREE.Object3D.",e),this)}remove(e){if(arguments.length>1){for(let n=0;n<arguments.length;n++)this.remove(arguments[n]);return this}let t=this.children.indexOf(e);return t!==-1&&(e.parent=null,this.children.splice(t,1),e.dispatchEvent(qb),Ip.child=e,this.dispatchEvent(Ip),Ip.child=null),this}removeFromParent(){let e=this.parent;return e!==null&&e.remove(this),this}clear(){return this.remove(...this.children)}attach(e){return this.updateWorldMatrix(!0,!1),Mi.copy(this.matrixWorld).invert(),e.parent!==null&&(e.parent.updateWorldMatrix(!0,!1),Mi.multiply(e.parent.matrixWorld)),e.applyMatrix4(Mi),e.removeFromParent(),e.parent=this,this.children.push(e),e.updateWorldMatrix(!1,!0),e.dispatchEvent(c_),Ps.child=e,this.dispatchEvent(Ps),Ps.child=null,this}getObjectById(e){return this.getObjectByProperty("id",e)}getObjectByName(e){return this.getObjectByProperty("name",e)}getObjectByProperty(e,t){if(this[e]===t)return this;for(let n=0,i=this.children.length;n<i;n++){let s=this.children[n].getObjectByProperty(e,t);if(s!==void 0)return s}}getObjectsByProperty(e,t,n=[]){this[e]===t&&n.push(this);let i=this.children;for(let r=0,s=i.length;r<s;r++)i[r].getObjectsByProperty(e,t,n);return n}getWorldPosition(e){return this.updateWorldMatrix(!0,!1),e.setFromMatrixPosition(this.matrixWorld)}getWorldQuaternion(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Pl,e,Gb),e}getWorldScale(e){return this.updateWorldMatrix(!0,!1),this.matrixWorld.decompose(Pl,Wb,e),e}getWorldDirection(e){this.updateWorldMatrix(!0,!1);let t=this.matrixWorld.elements;return e.set(t[8],t[9],t[10]).normalize()}raycast(){}intersectsFrustum(){return!0}traverse(e){e(this);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].traverse(e)}traverseVisible(e){if(this.visible===!1)return;e(this);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].traverseVisible(e)}traverseAncestors(e){let t=this.parent;t!==null&&(e(t),t.traverseAncestors(e))}updateMatrix(){this.matrix.compose(this.position,this.quaternion,this.scale);let e=this.pivot;if(e!==null){let t=e.x,n=e.y,i=e.z,r=this.matrix.elements;r[12]+=t-r[0]*t-r[4]*n-r[8]*i,r[13]+=n-r[1]*t-r[5]*n-r[9]*i,r[14]+=i-r[2]*t-r[6]*n-r[10]*i}this.matrixWorldNeedsUpdate=!0}updateMatrixWorld(e){this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||e)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,e=!0);let t=this.children;for(let n=0,i=t.length;n<i;n++)t[n].updateMatrixWorld(e)}updateWorldMatrix(e,t,n=!1){let i=this.parent;if(e===!0&&i!==null&&i.updateWorldMatrix(!0,!1)===!0&&(n=!0),this.matrixAutoUpdate&&this.updateMatrix(),(this.matrixWorldNeedsUpdate||n)&&(this.matrixWorldAutoUpdate===!0&&(this.parent===null?this.matrixWorld.copy(this.matrix):this.matrixWorld.multiplyMatrices(this.parent.matrixWorld,this.matrix)),this.matrixWorldNeedsUpdate=!1,n=!0),t===!0){let r=this.children;for(let s=0,o=r.length;s<o;s++)r[s].updateWorldMatrix(!1,!0,n)}return n}toJSON(e){let t=e===void 0||typeof e=="string",n={};t&&(e={geometries:{},materials:{},textures:{},images:{},shapes:{},skeletons:{},animations:{},nodes:{}},n.metadata={version:4.7,type:"Object",generator:"Object3D.toJSON"});let i={};i.uuid=this.uuid,i.type=this.type,i.name=this.name,i.castShadow=this.castShadow,i.receiveShadow=this.receiveShadow,i.visible=this.visible,i.frustumCulled=this.frustumCulled,i.renderOrder=this.renderOrder,i.static=this.static,i.matrixAutoUpdate=this.matrixAutoUpdate,i.matrixWorldAutoUpdate=this.matrixWorldAutoUpdate,Object.keys(this.userData).length>0&&(i.userData=this.userData),i.layers=this.layers.mask,i.matrix=this.matrix.toArray(),i.up=this.up.toArray(),this.pivot!==null&&(i.pivot=this.pivot.toArray()),this.morphTargetDictionary!==void 0&&(i.morphTargetDictionary=Object.assign({},this.morphTargetDictionary)),this.morphTargetInfluences!==void 0&&(i.morphTargetInfluences=this.morphTargetInfluences.slice()),this.isMesh&&(i.count=this.count),this.isInstancedMesh&&(i.type="InstancedMesh",i.instanceMatrix=this.instanceMatrix.toJSON(),this.instanceColor!==null&&(i.instanceColor=this.instanceColor.toJSON()),this.morphTexture!==null&&(i.morphTexture=this.morphTexture.toJSON(e))),this.isBatchedMesh&&(i.type="BatchedMesh",i.perObjectFrustumCulled=this.perObjectFrustumCulled,i.sortObjects=this.sortObjects,i.drawRanges=this._drawRanges,i.reservedRanges=this._reservedRanges,i.geometryInfo=this._geometryInfo.map(o=>({...o,boundingBox:o.boundingBox?o.boundingBox.toJSON():void 0,boundingSphere:o.boundingSphere?o.boundingSphere.toJSON():void 0})),i.instanceInfo=this._instanceInfo.map(o=>({...o})),i.availableInstanceIds=this._availableInstanceIds.slice(),i.availableGeometryIds=this._availableGeometryIds.slice(),i.nextIndexStart=this._nextIndexStart,i.nextVertexStart=this._nextVertexStart,i.geometryCount=this._geometryCount,i.maxInstanceCount=this._maxInstanceCount,i.maxVertexCount=this._maxVertexCount,i.maxIndexCount=this._maxIndexCount,i.geometryInitialized=this._geometryInitialized,i.matricesTexture=this._matricesTexture.toJSON(e),i.indirectTexture=this._indirectTexture.toJSON(e),this._colorsTexture!==null&&(i.colorsTexture=this._colorsTexture.toJSON(e)),this.boundingSphere!==null&&(i.boundingSphere=this.boundingSphere.toJSON()),this.boundingBox!==null&&(i.boundingBox=this.boundingBox.toJSON()));function r(o,l){return o[l.uuid]===void 0&&(o[l.uuid]=l.toJSON(e)),l.uuid}if(this.isScene)this.background&&(this.background.isColor?i.background=this.background.toJSON():this.background.isTexture&&(i.background=this.background.toJSON(e).uuid)),this.environment&&this.environment.isTexture&&this.environment.isRenderTargetTexture!==!0&&(i.environment=this.environment.toJSON(e).uuid);else if(this.isMesh||this.isLine||this.isPoints){i.geometry=r(e.geometries,this.geometry);let o=this.geometry.parameters;if(o!==void 0&&o.shapes!==void 0){let l=o.shapes;if(Array.isArray(l))for(let u=0,c=l.length;u<c;u++){let h=l[u];r(e.shapes,h)}else r(e.shapes,l)}}if(this.isSkinnedMesh&&(i.bindMode=this.bindMode,i.bindMatrix=this.bindMatrix.toArray(),this.skeleton!==void 0&&(r(e.skeletons,this.skeleton),i.skeleton=this.skeleton.uuid)),this.material!==void 0)if(Array.isArray(this.material)){let o=[];for(let l=0,u=this.material.length;l<u;l++)o.push(r(e.materials,this.material[l]));i.material=o}else i.material=r(e.materials,this.material);if(this.children.length>0){i.children=[];for(let o=0;o<this.children.length;o++)i.children.push(this.children[o].toJSON(e).object)}if(this.animations.length>0){i.animations=[];for(let o=0;o<this.animations.length;o++){let l=this.animations[o];i.animations.push(r(e.animations,l))}}if(t){let o=s(e.geometries),l=s(e.materials),u=s(e.textures),c=s(e.images),h=s(e.shapes),d=s(e.skeletons),f=s(e.animations),_=s(e.nodes);o.length>0&&(n.geometries=o),l.length>0&&(n.materials=l),u.length>0&&(n.textures=u),c.length>0&&(n.images=c),h.length>0&&(n.shapes=h),d.length>0&&(n.skeletons=d),f.length>0&&(n.animations=f),_.length>0&&(n.nodes=_)}return n.object=i,n;function s(o){let l=[];for(let u in o){let c=o[u];delete c.metadata,l.push(c)}return l}}clone(e){return new this.constructor().copy(this,e)}copy(e,t=!0){if(this.name=e.name,this.up.copy(e.up),this.position.copy(e.position),this.rotation.order=e.rotation.order,this.quaternion.copy(e.quaternion),this.scale.copy(e.scale),this.pivot=e.pivot!==null?e.pivot.clone():null,this.matrix.copy(e.matrix),this.matrixWorld.copy(e.matrixWorld),this.matrixAutoUpdate=e.matrixAutoUpdate,this.matrixWorldAutoUpdate=e.matrixWorldAutoUpdate,this.matrixWorldNeedsUpdate=e.matrixWorldNeedsUpdate,this.layers.mask=e.layers.mask,this.visible=e.visible,this.castShadow=e.castShadow,this.receiveShadow=e.receiveShadow,this.frustumCulled=e.frustumCulled,this.renderOrder=e.renderOrder,this.static=e.static,this.animations=e.animations.slice(),this.userData=JSON.parse(JSON.stringify(e.userData)),t===!0)for(let n=0;n<e.children.length;n++){let i=e.children[n];this.add(i.clone())}return this}dispose(){this.dispatchEvent({type:"dispose"})}static get DEFAULT_MATRIX_AUTO_UPDATE(){return $n('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Ap}static set DEFAULT_MATRIX_AUTO_UPDATE(e){$n('Object3D: "DEFAULT_MATRIX_AUTO_UPDATE" has been deprecated. Set "matrixAutoUpdate" per object instead.'),Ap=e}static get DEFAULT_MATRIX_WORLD_AUTO_UPDATE(){return $n('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Tp}static set DEFAULT_MATRIX_WORLD_AUTO_UPDATE(e){$n('Object3D: "DEFAULT_MATRIX_WORLD_AUTO_UPDATE" has been deprecated. Set "matrixWorldAutoUpdate" per object instead.'),Tp=e}};Ht.DEFAULT_UP=new A(0,1,0);var Bn=class extends Ht{constructor(){super(),this.isGroup=!0,this.type="Group"}},Xb={type:"move"},$s=class{constructor(){this._targetRay=null,this._grip=null,this._hand=null}getHandSpace(){return this._hand===null&&(this._hand=new Bn,this._hand.matrixAutoUpdate=!1,this._hand.visible=!1,this._hand.joints={},this._hand.inputState={pinching:!1}),this._hand}getTargetRaySpace(){return this._targetRay===null&&(this._targetRay=new Bn,this._targetRay.matrixAutoUpdate=!1,this._targetRay.visible=!1,this._targetRay.hasLinearVelocity=!1,this._targetRay.linearVelocity=new A,this._targetRay.hasAngularVelocity=!1,this._targetRay.angularVelocity=new A),this._targetRay}getGripSpace(){return this._grip===null&&(this._grip=new Bn,this._grip.matrixAutoUpdate=!1,this._grip.visible=!1,this._grip.hasLinearVelocity=!1,this._grip.linearVelocity=new A,this._grip.hasAngularVelocity=!1,this._grip.angularVelocity=new A,this._grip.eventsEnabled=!1),this._grip}dispatchEvent(e){return this._targetRay!==null&&this._targetRay.dispatchEvent(e),this._grip!==null&&this._grip.dispatchEvent(e),this._hand!==null&&this._hand.dispatchEvent(e),this}connect(e){if(e&&e.hand){let t=this._hand;if(t)for(let n of e.hand.values())this._getHandJoint(t,n)}return this.dispatchEvent({type:"connected",data:e}),this}disconnect(e){return this.dispatchEvent({type:"disconnected",data:e}),this._targetRay!==null&&(this._targetRay.visible=!1),this._grip!==null&&(this._grip.visible=!1),this._hand!==null&&(this._hand.visible=!1),this}update(e,t,n){let i=null,r=null,s=null,o=this._targetRay,l=this._grip,u=this._hand;if(e&&t.session.visibilityState!=="visible-blurred"){if(u&&e.hand){s=!0;for(let y of e.hand.values()){let p=t.getJointPose(y,n),m=this._getHandJoint(u,y);p!==null&&(m.matrix.fromArray(p.transform.matrix),m.matrix.decompose(m.position,m.quaternion,m.scale),m.matrixWorldNeedsUpdate=!0,m.jointRadius=p.radius),m.visible=p!==null}let c=u.joints["index-finger-tip"],h=u.joints["thumb-tip"],d=c.position.distanceTo(h.position),f=.02,_=.005;u.inputState.pinching&&d>f+_?(u.inputState.pinching=!1,this.dispatchEvent({type:"pinchend",handedness:e.handedness,target:this})):!u.inputState.pinching&&d<=f-_&&(u.inputState.pinching=!0,this.dispatchEvent({type:"pinchstart",handedness:e.handedness,target:this}))}else l!==null&&e.gripSpace&&(r=t.getPose(e.gripSpace,n),r!==null&&(l.matrix.fromArray(r.transform.matrix),l.matrix.decompose(l.position,l.quaternion,l.scale),l.matrixWorldNeedsUpdate=!0,r.linearVelocity?(l.hasLinearVelocity=!0,l.linearVelocity.copy(r.linearVelocity)):l.hasLinearVelocity=!1,r.angularVelocity?(l.hasAngularVelocity=!0,l.angularVelocity.copy(r.angularVelocity)):l.hasAngularVelocity=!1,l.eventsEnabled&&l.dispatchEvent({type:"gripUpdated",data:e,target:this})));o!==null&&(i=t.getPose(e.targetRaySpace,n),i===null&&r!==null&&(i=r),i!==null&&(o.matrix.fromArray(i.transform.matrix),o.matrix.decompose(o.position,o.quaternion,o.scale),o.matrixWorldNeedsUpdate=!0,i.linearVelocity?(o.hasLinearVelocity=!0,o.linearVelocity.copy(i.linearVelocity)):o.hasLinearVelocity=!1,i.angularVelocity?(o.hasAngularVelocity=!0,o.angularVelocity.copy(i.angularVelocity)):o.hasAngularVelocity=!1,this.dispatchEvent(Xb)))}return o!==null&&(o.visible=i!==null),l!==null&&(l.visible=r!==null),u!==null&&(u.visible=s!==null),this}_getHandJoint(e,t){if(e.joints[t.jointName]===void 0){let n=new Bn;n.matrixAutoUpdate=!1,n.visible=!1,e.joints[t.jointName]=n,e.add(n)}return e.joints[t.jointName]}},yv={aliceblue:15792383,antiquewhite:16444375,aqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,cadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,darkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,darkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,deeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,gainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,indianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,lightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,lightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,linen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,mediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,navy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,palevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,red:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,skyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,tomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074},Fn={h:0,s:0,l:0},Hr={h:0,s:0,l:0};function Ep(a,e,t){return t<0&&(t+=1),t>1&&(t-=1),t<1/6?a+(e-a)*6*t:t<1/2?e:t<2/3?a+(e-a)*6*(2/3-t):a}var Ke=class{constructor(e,t,n){return this.isColor=!0,this.r=1,this.g=1,this.b=1,this.set(e,t,n)}set(e,t,n){if(t===void 0&&n===void 0){let i=e;i&&i.isColor?this.copy(i):typeof i=="number"?this.setHex(i):typeof i=="string"&&this.setStyle(i)}else this.setRGB(e,t,n);return this}setScalar(e){return this.r=e,this.g=e,this.b=e,this}setHex(e,t=ga){return e=Math.floor(e),this.r=(e>>16&255)/255,this.g=(e>>8&255)/255,this.b=(e&255)/255,st.colorSpaceToWorking(this,t),this}setRGB(e,t,n,i=st.workingColorSpace){return this.r=e,this.g=t,this.b=n,st.colorSpaceToWorking(this,i),this}setHSL(e,t,n,i=st.workingColorSpace){if(e=Pm(e,1),t=Ge(t,0,1),n=Ge(n,0,1),t===0)this.r=this.g=this.b=n;else{let r=n<=.5?n*(1+t):n+t-n*t,s=2*n-r;this.r=Ep(s,r,e+1/3),this.g=Ep(s,r,e),this.b=Ep(s,r,e-1/3)}return st.colorSpaceToWorking(this,i),this}setStyle(e,t=ga){function n(r){r!==void 0&&parseFloat(r)<1&&Re("Color: Alpha component of "+e+" will be ignored.")}let i;if(i=/^(\w+)\(([^\)]*)\)/.exec(e)){let r,s=i[1],o=i[2];switch(s){case"rgb":case"rgba":if(r=/^\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return n(r[4]),this.setRGB(Math.min(255,parseInt(r[1],10))/255,Math.min(255,parseInt(r[2],10))/255,Math.min(255,parseInt(r[3],10))/255,t);if(r=/^\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return n(r[4]),this.setRGB(Math.min(100,parseFloat(r[1]))/100,Math.min(100,parseFloat(r[2]))/100,Math.min(100,parseFloat(r[3]))/100,t);break;case"hsl":case"hsla":if(r=/^\s*([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*,\s*(\d+(?:\.\d+)?|\.\d+)\%\s*(?:,\s*(\d+(?:\.\d+)?|\.\d+)\s*)?$/.exec(o))return n(r[4]),this.setHSL(parseFloat(r[1])/360,parseFloat(r[2])/100,parseFloat(r[3])/100,t);break;default:Re("Color: Unknown color model "+e)}}else if(i=/^\#([A-Fa-f\d]+)$/.exec(e)){let r=i[1],s=r.length;if(s===3)return this.setRGB(parseInt(r.charAt(0),16)/15,parseInt(r.charAt(1),16)/15,parseInt(r.charAt(2),16)/15,t);if(s===6)return this.setHex(parseInt(r,16),t);Re("Color: Invalid hex color "+e)}else if(e&&e.length>0)return this.setColorName(e,t);return this}setColorName(e,t=ga){let n=yv[e.toLowerCase()];return n!==void 0?this.setHex(n,t):Re("Color: Unknown color "+e),this}clone(){return new this.constructor(this.r,this.g,this.b)}copy(e){return this.r=e.r,this.g=e.g,this.b=e.b,this}copySRGBToLinear(e){return this.r=Ii(e.r),this.g=Ii(e.g),this.b=Ii(e.b),this}copyLinearToSRGB(e){return this.r=Ws(e.r),this.g=Ws(e.g),this.b=Ws(e.b),this}convertSRGBToLinear(){return this.copySRGBToLinear(this),this}convertLinearToSRGB(){return this.copyLinearToSRGB(this),this}getHex(e=ga){return st.workingToColorSpace(Aa.copy(this),e),Math.round(Ge(Aa.r*255,0,255))*65536+Math.round(Ge(Aa.g*255,0,255))*256+Math.round(Ge(Aa.b*255,0,255))}getHexString(e=ga){return("000000"+this.getHex(e).toString(16)).slice(-6)}getHSL(e,t=st.workingColorSpace){st.workingToColorSpace(Aa.copy(this),t);let n=Aa.r,i=Aa.g,r=Aa.b,s=Math.max(n,i,r),o=Math.min(n,i,r),l,u,c=(o+s)/2;if(o===s)l=0,u=0;else{let h=s-o;switch(u=c<=.5?h/(s+o):h/(2-s-o),s){case n:l=(i-r)/h+(i<r?6:0);break;case i:l=(r-n)/h+2;break;case r:l=(n-i)/h+4;break}l/=6}return e.h=l,e.s=u,e.l=c,e}getRGB(e,t=st.workingColorSpace){return st.workingToColorSpace(Aa.copy(this),t),e.r=Aa.r,e.g=Aa.g,e.b=Aa.b,e}getStyle(e=ga){st.workingToColorSpace(Aa.copy(this),e);let t=Aa.r,n=Aa.g,i=Aa.b;return e!==ga?`color(${e} ${t.toFixed(3)} ${n.toFixed(3)} ${i.toFixed(3)})`:`rgb(${Math.round(t*255)},${Math.round(n*255)},${Math.round(i*255)})`}offsetHSL(e,t,n){return this.getHSL(Fn),this.setHSL(Fn.h+e,Fn.s+t,Fn.l+n)}add(e){return this.r+=e.r,this.g+=e.g,this.b+=e.b,this}addColors(e,t){return this.r=e.r+t.r,this.g=e.g+t.g,this.b=e.b+t.b,this}addScalar(e){return this.r+=e,this.g+=e,this.b+=e,this}sub(e){return this.r=Math.max(0,this.r-e.r),this.g=Math.max(0,this.g-e.g),this.b=Math.max(0,this.b-e.b),this}multiply(e){return this.r*=e.r,this.g*=e.g,this.b*=e.b,this}multiplyScalar(e){return this.r*=e,this.g*=e,this.b*=e,this}lerp(e,t){return this.r+=(e.r-this.r)*t,this.g+=(e.g-this.g)*t,this.b+=(e.b-this.b)*t,this}lerpColors(e,t,n){return this.r=e.r+(t.r-e.r)*n,this.g=e.g+(t.g-e.g)*n,this.b=e.b+(t.b-e.b)*n,this}lerpHSL(e,t){this.getHSL(Fn),e.getHSL(Hr),Fn.s===0&&(Fn.h=Hr.h),Hr.s===0&&(Hr.h=Fn.h);let n=Nl(Fn.h,Hr.h,t),i=Nl(Fn.s,Hr.s,t),r=Nl(Fn.l,Hr.l,t);return this.setHSL(n,i,r),this}setFromVector3(e){return this.r=e.x,this.g=e.y,this.b=e.z,this}applyMatrix3(e){let t=this.r,n=this.g,i=this.b,r=e.elements;return this.r=r[0]*t+r[3]*n+r[6]*i,this.g=r[1]*t+r[4]*n+r[7]*i,this.b=r[2]*t+r[5]*n+r[8]*i,this}equals(e){return e.r===this.r&&e.g===this.g&&e.b===this.b}fromArray(e,t=0){return this.r=e[t],this.g=e[t+1],this.b=e[t+2],this}toArray(e=[],t=0){return e[t]=this.r,e[t+1]=this.g,e[t+2]=this.b,e}fromBufferAttribute(e,t){return this.r=e.getX(t),this.g=e.getY(t),this.b=e.getZ(t),this}toJSON(){return this.getHex()}*[Symbol.iterator](){yield this.r,yield this.g,yield this.b}},Aa=new Ke;Ke.NAMES=yv;var ql=class extends Ht{constructor(){super(),this.isScene=!0,this.type="Scene",this.background=null,this.environment=null,this.fog=null,this.backgroundBlurriness=0,this.backgroundIntensity=1,this.backgroundRotation=new Ya,this.environmentIntensity=1,this.environmentRotation=new Ya,this.overrideMaterial=null,typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}copy(e,t){return super.copy(e,t),this.background=e.background!==null?e.background.clone():null,this.environment=e.environment!==null?e.environment.clone():null,this.fog=e.fog!==null?e.fog.clone():null,this.backgroundBlurriness=e.backgroundBlurriness,this.backgroundIntensity=e.backgroundIntensity,this.backgroundRotation.copy(e.backgroundRotation),this.environmentIntensity=e.environmentIntensity,this.environmentRotation.copy(e.environmentRotation),this.overrideMaterial=e.overrideMaterial!==null?e.overrideMaterial.clone():null,this.matrixAutoUpdate=e.matrixAutoUpdate,this}toJSON(e){let t=super.toJSON(e);return this.fog!==null&&(t.object.fog=this.fog.toJSON()),t.object.backgroundBlurriness=this.backgroundBlurriness,t.object.backgroundIntensity=this.backgroundIntensity,t.object.backgroundRotation=this.backgroundRotation.toArray(),t.object.environmentIntensity=this.environmentIntensity,t.object.environmentRotation=this.environmentRotation.toArray(),t}},Un=new A,bi=new A,Pp=new A,wi=new A,Rs=new A,Ds=new A,d_=new A,Rp=new A,Dp=new A,kp=new A,Fp=new ke,Up=new ke,Op=new ke,Xl=class a{constructor(e=new A,t=new A,n=new A){this.a=e,this.b=t,this.c=n}static getNormal(e,t,n,i){i.subVectors(n,t),Un.subVectors(e,t),i.cross(Un);let r=i.lengthSq();return r>0?i.multiplyScalar(1/Math.sqrt(r)):i.set(0,0,0)}static getBarycoord(e,t,n,i,r){Un.subVectors(i,t),bi.subVectors(n,t),Pp.subVectors(e,t);let s=Un.dot(Un),o=Un.dot(bi),l=Un.dot(Pp),u=bi.dot(bi),c=bi.dot(Pp),h=s*u-o*o;if(h===0)return r.set(0,0,0),null;let d=1/h,f=(u*l-o*c)*d,_=(s*c-o*l)*d;return r.set(1-f-_,_,f)}static containsPoint(e,t,n,i){return this.getBarycoord(e,t,n,i,wi)===null?!1:wi.x>=0&&wi.y>=0&&wi.x+wi.y<=1}static getInterpolation(e,t,n,i,r,s,o,l){return this.getBarycoord(e,t,n,i,wi)===null?(l.x=0,l.y=0,"z"in l&&(l.z=0),"w"in l&&(l.w=0),null):(l.setScalar(0),l.addScaledVector(r,wi.x),l.addScaledVector(s,wi.y),l.addScaledVector(o,wi.z),l)}static getInterpolatedAttribute(e,t,n,i,r,s){return Fp.setScalar(0),Up.setScalar(0),Op.setScalar(0),Fp.fromBufferAttribute(e,t),Up.fromBufferAttribute(e,n),Op.fromBufferAttribute(e,i),s.setScalar(0),s.addScaledVector(Fp,r.x),s.addScaledVector(Up,r.y),s.addScaledVector(Op,r.z),s}static isFrontFacing(e,t,n,i){return Un.subVectors(n,t),bi.subVectors(e,t),Un.cross(bi).dot(i)<0}set(e,t,n){return this.a.copy(e),this.b.copy(t),this.c.copy(n),this}setFromPointsAndIndices(e,t,n,i){return this.a.copy(e[t]),this.b.copy(e[n]),this.c.copy(e[i]),this}setFromAttributeAndIndices(e,t,n,i){return this.a.fromBufferAttribute(e,t),this.b.fromBufferAttribute(e,n),this.c.fromBufferAttribute(e,i),this}clone(){return new this.constructor().copy(this)}copy(e){return this.a.copy(e.a),this.b.copy(e.b),this.c.copy(e.c),this}getArea(){return Un.subVectors(this.c,this.b),bi.subVectors(this.a,this.b),Un.cross(bi).length()*.5}getMidpoint(e){return e.addVectors(this.a,this.b).add(this.c).multiplyScalar(1/3)}getNormal(e){return a.getNormal(this.a,this.b,this.c,e)}getPlane(e){return e.setFromCoplanarPoints(this.a,this.b,this.c)}getBarycoord(e,t){return a.getBarycoord(e,this.a,this.b,this.c,t)}getInterpolation(e,t,n,i,r){return a.getInterpolation(e,this.a,this.b,this.c,t,n,i,r)}containsPoint(e){return a.containsPoint(e,this.a,this.b,this.c)}isFrontFacing(e){return a.isFrontFacing(this.a,this.b,this.c,e)}intersectsBox(e){return e.intersectsTriangle(this)}closestPointToPoint(e,t){let n=this.a,i=this.b,r=this.c,s,o;Rs.subVectors(i,n),Ds.subVectors(r,n),Rp.subVectors(e,n);let l=Rs.dot(Rp),u=Ds.dot(Rp);if(l<=0&&u<=0)return t.copy(n);Dp.subVectors(e,i);let c=Rs.dot(Dp),h=Ds.dot(Dp);if(c>=0&&h<=c)return t.copy(i);let d=l*h-c*u;if(d<=0&&l>=0&&c<=0&&l-c>0)return s=l/(l-c),t.copy(n).addScaledVector(Rs,s);kp.subVectors(e,r);let f=Rs.dot(kp),_=Ds.dot(kp);if(_>=0&&f<=_)return t.copy(r);let y=f*u-l*_;if(y<=0&&u>=0&&_<=0)return o=u/(u-_),t.copy(n).addScaledVector(Ds,o);let p=c*_-f*h;if(p<=0&&h-c>=0&&f-_>=0)return d_.subVectors(r,i),o=(h-c)/(h-c+(f-_)),t.copy(i).addScaledVector(d_,o);let m=1/(p+y+d);return s=y*m,o=d*m,t.copy(n).addScaledVector(Rs,s).addScaledVector(Ds,o)}equals(e){return e.a.equals(this.a)&&e.b.equals(this.b)&&e.c.equals(this.c)}},Za=class{constructor(e=new A(1/0,1/0,1/0),t=new A(-1/0,-1/0,-1/0)){this.isBox3=!0,this.min=e,this.max=t}set(e,t){return this.min.copy(e),this.max.copy(t),this}setFromArray(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t+=3)this.expandByPoint(On.fromArray(e,t));return this}setFromBufferAttribute(e){this.makeEmpty();for(let t=0,n=e.count;t<n;t++)this.expandByPoint(On.fromBufferAttribute(e,t));return this}setFromPoints(e){this.makeEmpty();for(let t=0,n=e.length;t<n;t++)this.expandByPoint(e[t]);return this}setFromCenterAndSize(e,t){let n=On.copy(t).multiplyScalar(.5);return this.min.copy(e).sub(n),this.max.copy(e).add(n),this}setFromObject(e,t=!1){return this.makeEmpty(),this.expandByObject(e,t)}clone(){return new this.constructor().copy(this)}copy(e){return this.min.copy(e.min),this.max.copy(e.max),this}makeEmpty(){return this.min.x=this.min.y=this.min.z=1/0,this.max.x=this.max.y=this.max.z=-1/0,this}isEmpty(){return this.max.x<this.min.x||this.max.y<this.min.y||this.max.z<this.min.z}getCenter(e){return this.isEmpty()?e.set(0,0,0):e.addVectors(this.min,this.max).multiplyScalar(.5)}getSize(e){return this.isEmpty()?e.set(0,0,0):e.subVectors(this.max,this.min)}expandByPoint(e){return this.min.min(e),this.max.max(e),this}expandByVector(e){return this.min.sub(e),this.max.add(e),this}expandByScalar(e){return this.min.addScalar(-e),this.max.addScalar(e),this}expandByObject(e,t=!1){e.updateWorldMatrix(!1,!1);let n=e.geometry;if(n!==void 0){let r=n.getAttribute("position");if(t===!0&&r!==void 0&&e.isInstancedMesh!==!0&&e.isBatchedMesh!==!0)for(let s=0,o=r.count;s<o;s++)e.isMesh===!0?e.getVertexPosition(s,On):On.fromBufferAttribute(r,s),On.applyMatrix4(e.matrixWorld),this.expandByPoint(On);else e.boundingBox!==void 0?(e.boundingBox===null&&e.computeBoundingBox(),Bc.copy(e.boundingBox)):(n.boundingBox===null&&n.computeBoundingBox(),Bc.copy(n.boundingBox)),Bc.applyMatrix4(e.matrixWorld),this.union(Bc)}let i=e.children;for(let r=0,s=i.length;r<s;r++)this.expandByObject(i[r],t);return this}containsPoint(e){return e.x>=this.min.x&&e.x<=this.max.x&&e.y>=this.min.y&&e.y<=this.max.y&&e.z>=this.min.z&&e.z<=this.max.z}containsBox(e){return this.min.x<=e.min.x&&e.max.x<=this.max.x&&this.min.y<=e.min.y&&e.max.y<=this.max.y&&this.min.z<=e.min.z&&e.max.z<=this.max.z}getParameter(e,t){return t.set((e.x-this.min.x)/(this.max.x-this.min.x),(e.y-this.min.y)/(this.max.y-this.min.y),(e.z-this.min.z)/(this.max.z-this.min.z))}intersectsBox(e){return e.max.x>=this.min.x&&e.min.x<=this.max.x&&e.max.y>=this.min.y&&e.min.y<=this.max.y&&e.max.z>=this.min.z&&e.min.z<=this.max.z}intersectsSphere(e){return e.isEmpty()?!1:(this.clampPoint(e.center,On),On.distanceToSquared(e.center)<=e.radius*e.radius)}intersectsPlane(e){let t,n;return e.normal.x>0?(t=e.normal.x*this.min.x,n=e.normal.x*this.max.x):(t=e.normal.x*this.max.x,n=e.normal.x*this.min.x),e.normal.y>0?(t+=e.normal.y*this.min.y,n+=e.normal.y*this.max.y):(t+=e.normal.y*this.max.y,n+=e.normal.y*this.min.y),e.normal.z>0?(t+=e.normal.z*this.min.z,n+=e.normal.z*this.max.z):(t+=e.normal.z*this.max.z,n+=e.normal.z*this.min.z),t<=-e.constant&&n>=-e.constant}intersectsTriangle(e){if(this.isEmpty()||(this.getCenter(Rl),Nc.subVectors(this.max,Rl),ks.subVectors(e.a,Rl),Fs.subVectors(e.b,Rl),Us.subVectors(e.c,Rl),!Bp(Yb,ks,Fs,Us,Nc)))return!1;ar.subVectors(Fs,ks),nr.subVectors(Us,Fs),Vr.subVectors(ks,Us);let t=[0,-ar.z,ar.y,0,-nr.z,nr.y,0,-Vr.z,Vr.y,ar.z,0,-ar.x,nr.z,0,-nr.x,Vr.z,0,-Vr.x,-ar.y,ar.x,0,-nr.y,nr.x,0,-Vr.y,Vr.x,0];return Bp(t,ks,Fs,Us,Nc)?(zc.crossVectors(ar,nr),t=[zc.x,zc.y,zc.z],Bp(t,ks,Fs,Us,Nc)):!1}clampPoint(e,t){return t.copy(e).clamp(this.min,this.max)}distanceToPoint(e){return this.clampPoint(e,On).distanceTo(e)}getBoundingSphere(e){return this.isEmpty()?e.makeEmpty():(this.getCenter(e.center),e.radius=this.getSize(On).length()*.5),e}intersect(e){return this.min.max(e.min),this.max.min(e.max),this.isEmpty()&&this.makeEmpty(),this}union(e){return this.min.min(e.min),this.max.max(e.max),this}applyMatrix4(e){return this.isEmpty()?this:(Li[0].set(this.min.x,this.min.y,this.min.z).applyMatrix4(e),Li[1].set(this.min.x,this.min.y,this.max.z).applyMatrix4(e),Li[2].set(this.min.x,this.max.y,this.min.z).applyMatrix4(e),Li[3].set(this.min.x,this.max.y,this.max.z).applyMatrix4(e),Li[4].set(this.max.x,this.min.y,this.min.z).applyMatrix4(e),Li[5].set(this.max.x,this.min.y,this.max.z).applyMatrix4(e),Li[6].set(this.max.x,this.max.y,this.min.z).applyMatrix4(e),Li[7].set(this.max.x,this.max.y,this.max.z).applyMatrix4(e),this.setFromPoints(Li),this)}translate(e){return this.min.add(e),this.max.add(e),this}equals(e){return e.min.equals(this.min)&&e.max.equals(this.max)}toJSON(){return{min:this.min.toArray(),max:this.max.toArray()}}fromJSON(e){return this.min.fromArray(e.min),this.max.fromArray(e.max),this}},Li=[new A,new A,new A,new A,new A,new A,new A,new A],On=new A,Bc=new Za,ks=new A,Fs=new A,Us=new A,ar=new A,nr=new A,Vr=new A,Rl=new A,Nc=new A,zc=new A,Gr=new A,Yb=[1,0,0,0,1,0,0,0,1];function Bp(a,e,t,n,i){for(let r=0,s=a.length-3;r<=s;r+=3){Gr.fromArray(a,r);let o=i.x*Math.abs(Gr.x)+i.y*Math.abs(Gr.y)+i.z*Math.abs(Gr.z),l=e.dot(Gr),u=t.dot(Gr),c=n.dot(Gr);if(Math.max(-Math.max(l,u,c),Math.min(l,u,c))>o)return!1}return!0}var Jt=new A,Hc=new we,Zb=0,zt=class extends Nn{constructor(e,t,n=!1){if(super(),Array.isArray(e))throw new TypeError("THREE.BufferAttribute: array should be a Typed Array.");this.isBufferAttribute=!0,Object.defineProperty(this,"id",{value:Zb++}),this.name="",this.array=e,this.itemSize=t,this.count=e!==void 0?e.length/t:0,this.normalized=n,this.usage=Tm,this.updateRanges=[],this.gpuType=nn,this.version=0,this._normalizationScale=e!==void 0?Rf(e):void 0}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.name=e.name,this.array=new e.array.constructor(e.array),this.itemSize=e.itemSize,this.count=e.count,this.normalized=e.normalized,this.usage=e.usage,this.gpuType=e.gpuType,this._normalizationScale=e._normalizationScale,this}copyAt(e,t,n){e*=this.itemSize,n*=t.itemSize;for(let i=0,r=this.itemSize;i<r;i++)this.array[e+i]=t.array[n+i];return this}copyArray(e){return this.array.set(e),this}applyMatrix3(e){if(this.itemSize===2)for(let t=0,n=this.count;t<n;t++)Hc.fromBufferAttribute(this,t),Hc.applyMatrix3(e),this.setXY(t,Hc.x,Hc.y);else if(this.itemSize===3)for(let t=0,n=this.count;t<n;t++)Jt.fromBufferAttribute(this,t),Jt.applyMatrix3(e),this.setXYZ(t,Jt.x,Jt.y,Jt.z);return this}applyMatrix4(e){for(let t=0,n=this.count;t<n;t++)Jt.fromBufferAttribute(this,t),Jt.applyMatrix4(e),this.setXYZ(t,Jt.x,Jt.y,Jt.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)Jt.fromBufferAttribute(this,t),Jt.applyNormalMatrix(e),this.setXYZ(t,Jt.x,Jt.y,Jt.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Jt.fromBufferAttribute(this,t),Jt.transformDirection(e),this.setXYZ(t,Jt.x,Jt.y,Jt.z);return this}set(e,t=0){return this.array.set(e,t),this}getComponent(e,t){let n=this.array[e*this.itemSize+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.array[e*this.itemSize+t]=n,this}getX(e){let t=this.array[e*this.itemSize];return this.normalized&&(t=this._denormalize(t)),t}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize]=t,this}getY(e){let t=this.array[e*this.itemSize+1];return this.normalized&&(t=this._denormalize(t)),t}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+1]=t,this}getZ(e){let t=this.array[e*this.itemSize+2];return this.normalized&&(t=this._denormalize(t)),t}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+2]=t,this}getW(e){let t=this.array[e*this.itemSize+3];return this.normalized&&(t=this._denormalize(t)),t}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.array[e*this.itemSize+3]=t,this}setXY(e,t,n){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.array[e+0]=t,this.array[e+1]=n,this}setXYZ(e,t,n,i){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=i,this}setXYZW(e,t,n,i,r){return e*=this.itemSize,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i),r=this._normalize(r)),this.array[e+0]=t,this.array[e+1]=n,this.array[e+2]=i,this.array[e+3]=r,this}onUpload(e){return this.onUploadCallback=e,this}clone(){return new this.constructor(this.array,this.itemSize).copy(this)}toJSON(){let e={itemSize:this.itemSize,type:this.array.constructor.name,array:Array.from(this.array),normalized:this.normalized};return e.name=this.name,e.usage=this.usage,e.gpuType=this.gpuType,e}dispose(){this.dispatchEvent({type:"dispose"})}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):Rm(e,this.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Dm(e,this.array)}};var Yl=class extends zt{constructor(e,t,n){super(new Uint16Array(e),t,n)}};var Zl=class extends zt{constructor(e,t,n){super(new Uint32Array(e),t,n)}};var at=class extends zt{constructor(e,t,n){super(new Float32Array(e),t,n)}},Kb=new Za,Dl=new A,Np=new A,va=class{constructor(e=new A,t=-1){this.isSphere=!0,this.center=e,this.radius=t}set(e,t){return this.center.copy(e),this.radius=t,this}setFromPoints(e,t){let n=this.center;t!==void 0?n.copy(t):Kb.setFromPoints(e).getCenter(n);let i=0;for(let r=0,s=e.length;r<s;r++)i=Math.max(i,n.distanceToSquared(e[r]));return this.radius=Math.sqrt(i),this}copy(e){return this.center.copy(e.center),this.radius=e.radius,this}isEmpty(){return this.radius<0}makeEmpty(){return this.center.set(0,0,0),this.radius=-1,this}containsPoint(e){return this.radius>=0&&e.distanceToSquared(this.center)<=this.radius*this.radius}distanceToPoint(e){return e.distanceTo(this.center)-this.radius}intersectsSphere(e){if(this.isEmpty()||e.isEmpty())return!1;let t=this.radius+e.radius;return e.center.distanceToSquared(this.center)<=t*t}intersectsBox(e){return e.intersectsSphere(this)}intersectsPlane(e){return Math.abs(e.distanceToPoint(this.center))<=this.radius}clampPoint(e,t){let n=this.center.distanceToSquared(e);return t.copy(e),n>this.radius*this.radius&&(t.sub(this.center).normalize(),t.multiplyScalar(this.radius).add(this.center)),t}getBoundingBox(e){return this.isEmpty()?(e.makeEmpty(),e):(e.set(this.center,this.center),e.expandByScalar(this.radius),e)}applyMatrix4(e){return this.center.applyMatrix4(e),this.radius=this.radius*e.getMaxScaleOnAxis(),this}translate(e){return this.center.add(e),this}expandByPoint(e){if(this.isEmpty())return this.center.copy(e),this.radius=0,this;Dl.subVectors(e,this.center);let t=Dl.lengthSq();if(t>this.radius*this.radius){let n=Math.sqrt(t),i=(n-this.radius)*.5;this.center.addScaledVector(Dl,i/n),this.radius+=i}return this}union(e){return e.isEmpty()?this:this.isEmpty()?(this.copy(e),this):(this.center.equals(e.center)===!0?this.radius=Math.max(this.radius,e.radius):(Np.subVectors(e.center,this.center).setLength(e.radius),this.expandByPoint(Dl.copy(e.center).add(Np)),this.expandByPoint(Dl.copy(e.center).sub(Np))),this)}equals(e){return e.center.equals(this.center)&&e.radius===this.radius}clone(){return new this.constructor().copy(this)}toJSON(){return{radius:this.radius,center:this.center.toArray()}}fromJSON(e){return this.radius=e.radius,this.center.fromArray(e.center),this}},Jb=0,xn=new De,zp=new Ht,Os=new A,tn=new Za,kl=new Za,Kn=new A,Vc=new A,Gc=new A,bt=class a extends Nn{constructor(){super(),this.isBufferGeometry=!0,Object.defineProperty(this,"id",{value:Jb++}),this.uuid=ki(),this.name="",this.type="BufferGeometry",this.index=null,this.indirect=null,this.indirectOffset=0,this.attributes={},this.morphAttributes={},this.morphTargetsRelative=!1,this.groups=[],this.boundingBox=null,this.boundingSphere=null,this.drawRange={start:0,count:1/0},this.userData={},this._transformed=!1}getIndex(){return this.index}setIndex(e){return Array.isArray(e)?this.index=new(vb(e)?Zl:Yl)(e,1):this.index=e,this}setIndirect(e,t=0){return this.indirect=e,this.indirectOffset=t,this}getIndirect(){return this.indirect}getAttribute(e){return this.attributes[e]}setAttribute(e,t){return this.attributes[e]=t,this}deleteAttribute(e){return delete this.attributes[e],this}hasAttribute(e){return this.attributes[e]!==void 0}addGroup(e,t,n=0){this.groups.push({start:e,count:t,materialIndex:n})}clearGroups(){this.groups=[]}setDrawRange(e,t){this.drawRange.start=e,this.drawRange.count=t}applyMatrix4(e){let t=this.attributes.position;t!==void 0&&(t.applyMatrix4(e),t.needsUpdate=!0);let n=this.attributes.normal;if(n!==void 0){let r=new He().getNormalMatrix(e);n.applyNormalMatrix(r),n.needsUpdate=!0}let i=this.attributes.tangent;return i!==void 0&&(i.transformDirection(e),i.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this._transformed=!0,this}applyQuaternion(e){return xn.makeRotationFromQuaternion(e),this.applyMatrix4(xn),this}rotateX(e){return xn.makeRotationX(e),this.applyMatrix4(xn),this}rotateY(e){return xn.makeRotationY(e),this.applyMatrix4(xn),this}rotateZ(e){return xn.makeRotationZ(e),this.applyMatrix4(xn),this}translate(e,t,n){return xn.makeTranslation(e,t,n),this.applyMatrix4(xn),this}scale(e,t,n){return xn.makeScale(e,t,n),this.applyMatrix4(xn),this}lookAt(e){return zp.lookAt(e),zp.updateMatrix(),this.applyMatrix4(zp.matrix),this}center(){return this.computeBoundingBox(),this.boundingBox.getCenter(Os).negate(),this.translate(Os.x,Os.y,Os.z),this}setFromPoints(e){let t=this.getAttribute("position");if(t===void 0){let n=[];for(let i=0,r=e.length;i<r;i++){let s=e[i];n.push(s.x,s.y,s.z||0)}this.setAttribute("position",new at(n,3))}else{let n=Math.min(e.length,t.count);for(let i=0;i<n;i++){let r=e[i];t.setXYZ(i,r.x,r.y,r.z||0)}e.length>t.count&&Re("BufferGeometry: Buffer size too small for points data. Use .dispose() and create a new geometry."),t.needsUpdate=!0}return this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Za);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Ue("BufferGeometry.computeBoundingBox(): GLBufferAttribute requires a manual bounding box.",this),this.boundingBox.set(new A(-1/0,-1/0,-1/0),new A(1/0,1/0,1/0));return}if(e!==void 0){if(this.boundingBox.setFromBufferAttribute(e),t)for(let n=0,i=t.length;n<i;n++){let r=t[n];tn.setFromBufferAttribute(r),this.morphTargetsRelative?(Vc.addVectors(this.boundingBox.min,tn.min),Gc.addVectors(this.boundingBox.max,tn.max),this.boundingBox.expandByPoint(Vc),this.boundingBox.expandByPoint(Gc)):(this.boundingBox.expandByPoint(tn.min),this.boundingBox.expandByPoint(tn.max))}}else this.boundingBox.makeEmpty();(isNaN(this.boundingBox.min.x)||isNaN(this.boundingBox.min.y)||isNaN(this.boundingBox.min.z))&&Ue('BufferGeometry.computeBoundingBox(): Computed min/max have NaN values. The "position" attribute is likely to have NaN values.',this)}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new va);let e=this.attributes.position,t=this.morphAttributes.position;if(e&&e.isGLBufferAttribute){Ue("BufferGeometry.computeBoundingSphere(): GLBufferAttribute requires a manual bounding sphere.",this),this.boundingSphere.set(new A,1/0);return}if(e){let n=this.boundingSphere.center;if(tn.setFromBufferAttribute(e),t)for(let r=0,s=t.length;r<s;r++){let o=t[r];kl.setFromBufferAttribute(o),this.morphTargetsRelative?(Vc.addVectors(tn.min,kl.min),Gc.addVectors(tn.max,kl.max),tn.expandByPoint(Vc),tn.expandByPoint(Gc)):(tn.expandByPoint(kl.min),tn.expandByPoint(kl.max))}tn.getCenter(n);let i=0;for(let r=0,s=e.count;r<s;r++)Kn.fromBufferAttribute(e,r),i=Math.max(i,n.distanceToSquared(Kn));if(t)for(let r=0,s=t.length;r<s;r++){let o=t[r],l=this.morphTargetsRelative;for(let u=0,c=o.count;u<c;u++)Kn.fromBufferAttribute(o,u),l&&(Os.fromBufferAttribute(e,u),Kn.add(Os)),i=Math.max(i,n.distanceToSquared(Kn))}this.boundingSphere.radius=Math.sqrt(i),isNaN(this.boundingSphere.radius)&&Ue('BufferGeometry.computeBoundingSphere(): Computed radius is NaN. The "position" attribute is likely to have NaN values.',this)}}computeTangents(){let e=this.index,t=this.attributes;if(e===null||t.position===void 0||t.normal===void 0||t.uv===void 0){Ue("BufferGeometry: .computeTangents() failed. Missing required attributes (index, position, normal or uv)");return}let n=t.position,i=t.normal,r=t.uv,s=this.getAttribute("tangent");(s===void 0||s.count!==n.count)&&(s=new zt(new Float32Array(4*n.count),4),this.setAttribute("tangent",s));let o=[],l=[],u=new Uint8Array(n.count);for(let R=0;R<n.count;R++)o[R]=new A,l[R]=new A;let c=new A,h=new A,d=new A,f=new we,_=new we,y=new we,p=new A,m=new A;function v(R,E,U){u[R]=u[E]=u[U]=1,c.fromBufferAttribute(n,R),h.fromBufferAttribute(n,E),d.fromBufferAttribute(n,U),f.fromBufferAttribute(r,R),_.fromBufferAttribute(r,E),y.fromBufferAttribute(r,U),h.sub(c),d.sub(c),_.sub(f),y.sub(f);let O=1/(_.x*y.y-y.x*_.y);isFinite(O)&&(p.copy(h).multiplyScalar(y.y).addScaledVector(d,-_.y).multiplyScalar(O),m.copy(d).multiplyScalar(_.x).addScaledVector(h,-y.x).multiplyScalar(O),o[R].add(p),o[E].add(p),o[U].add(p),l[R].add(m),l[E].add(m),l[U].add(m))}let C=this.groups;C.length===0&&(C=[{start:0,count:e.count}]);for(let R=0,E=C.length;R<E;++R){let U=C[R],O=U.start,D=U.count;for(let B=O,G=Math.min(e.count,O+D);B<G;B+=3)v(e.getX(B+0),e.getX(B+1),e.getX(B+2))}let b=new A,T=new A,L=new A,x=new A;function w(R){L.fromBufferAttribute(i,R),x.copy(L);let E=o[R];b.copy(E),b.sub(L.multiplyScalar(L.dot(E))).normalize(),b.lengthSq()===0&&(Math.abs(x.x)<.9?b.set(1,0,0):b.set(0,1,0),b.crossVectors(x,b).normalize()),T.crossVectors(x,E);let O=T.dot(l[R])<0?-1:1;s.setXYZW(R,b.x,b.y,b.z,O)}for(let R=0,E=n.count;R<E;++R)u[R]&&w(R);this._transformed=!0}computeVertexNormals(){let e=this.index,t=this.getAttribute("position");if(t!==void 0){let n=this.getAttribute("normal");if(n===void 0||n.count!==t.count)n=new zt(new Float32Array(t.count*3),3),this.setAttribute("normal",n);else for(let d=0,f=n.count;d<f;d++)n.setXYZ(d,0,0,0);let i=new A,r=new A,s=new A,o=new A,l=new A,u=new A,c=new A,h=new A;if(e)for(let d=0,f=e.count;d<f;d+=3){let _=e.getX(d+0),y=e.getX(d+1),p=e.getX(d+2);i.fromBufferAttribute(t,_),r.fromBufferAttribute(t,y),s.fromBufferAttribute(t,p),c.subVectors(s,r),h.subVectors(i,r),c.cross(h),o.fromBufferAttribute(n,_),l.fromBufferAttribute(n,y),u.fromBufferAttribute(n,p),o.add(c),l.add(c),u.add(c),n.setXYZ(_,o.x,o.y,o.z),n.setXYZ(y,l.x,l.y,l.z),n.setXYZ(p,u.x,u.y,u.z)}else for(let d=0,f=t.count;d<f;d+=3)i.fromBufferAttribute(t,d+0),r.fromBufferAttribute(t,d+1),s.fromBufferAttribute(t,d+2),c.subVectors(s,r),h.subVectors(i,r),c.cross(h),n.setXYZ(d+0,c.x,c.y,c.z),n.setXYZ(d+1,c.x,c.y,c.z),n.setXYZ(d+2,c.x,c.y,c.z);this.normalizeNormals(),n.needsUpdate=!0}}normalizeNormals(){let e=this.attributes.normal;for(let t=0,n=e.count;t<n;t++)Kn.fromBufferAttribute(e,t),Kn.normalize(),e.setXYZ(t,Kn.x,Kn.y,Kn.z)}toNonIndexed(){function e(o,l){let u=o.array,c=o.itemSize,h=o.normalized,d=new u.constructor(l.length*c),f=0,_=0;for(let y=0,p=l.length;y<p;y++){o.isInterleavedBufferAttribute?f=l[y]*o.data.stride+o.offset:f=l[y]*c;for(let m=0;m<c;m++)d[_++]=u[f++]}return new zt(d,c,h)}if(this.index===null)return Re("BufferGeometry.toNonIndexed(): BufferGeometry is already non-indexed."),this;let t=new a,n=this.index.array,i=this.attributes;for(let o in i){let l=i[o],u=e(l,n);t.setAttribute(o,u)}let r=this.morphAttributes;for(let o in r){let l=[],u=r[o];for(let c=0,h=u.length;c<h;c++){let d=u[c],f=e(d,n);l.push(f)}t.morphAttributes[o]=l}t.morphTargetsRelative=this.morphTargetsRelative;let s=this.groups;for(let o=0,l=s.length;o<l;o++){let u=s[o];t.addGroup(u.start,u.count,u.materialIndex)}return t}toJSON(){let e={metadata:{version:4.7,type:"BufferGeometry",generator:"BufferGeometry.toJSON"}};if(e.uuid=this.uuid,e.type=this.parameters!==void 0&&this._transformed===!0?"BufferGeometry":this.type,e.name=this.name,Object.keys(this.userData).length>0&&(e.userData=this.userData),this.parameters!==void 0&&this._transformed!==!0){let l=this.parameters;for(let u in l)l[u]!==void 0&&(e[u]=l[u]);return e}e.data={attributes:{}};let t=this.index;t!==null&&(e.data.index={type:t.array.constructor.name,array:Array.prototype.slice.call(t.array)});let n=this.attributes;for(let l in n){let u=n[l];e.data.attributes[l]=u.toJSON(e.data)}let i={},r=!1;for(let l in this.morphAttributes){let u=this.morphAttributes[l],c=[];for(let h=0,d=u.length;h<d;h++){let f=u[h];c.push(f.toJSON(e.data))}c.length>0&&(i[l]=c,r=!0)}r&&(e.data.morphAttributes=i,e.data.morphTargetsRelative=this.morphTargetsRelative);let s=this.groups;s.length>0&&(e.data.groups=JSON.parse(JSON.stringify(s)));let o=this.boundingSphere;return o!==null&&(e.data.boundingSphere=o.toJSON()),e}clone(){return new this.constructor().copy(this)}copy(e){this.index=null,this.attributes={},this.morphAttributes={},this.groups=[],this.boundingBox=null,this.boundingSphere=null;let t={};this.name=e.name;let n=e.index;n!==null&&this.setIndex(n.clone());let i=e.attributes;for(let u in i){let c=i[u];this.setAttribute(u,c.clone(t))}let r=e.morphAttributes;for(let u in r){let c=[],h=r[u];for(let d=0,f=h.length;d<f;d++)c.push(h[d].clone(t));this.morphAttributes[u]=c}this.morphTargetsRelative=e.morphTargetsRelative;let s=e.groups;for(let u=0,c=s.length;u<c;u++){let h=s[u];this.addGroup(h.start,h.count,h.materialIndex)}let o=e.boundingBox;o!==null&&(this.boundingBox=o.clone());let l=e.boundingSphere;return l!==null&&(this.boundingSphere=l.clone()),this.drawRange.start=e.drawRange.start,this.drawRange.count=e.drawRange.count,this.userData=e.userData,this._transformed=e._transformed,this}dispose(){this.dispatchEvent({type:"dispose"})}},Cd=class{constructor(e,t){this.isInterleavedBuffer=!0,this.array=e,this.stride=t,this.count=e!==void 0?e.length/t:0,this.usage=Tm,this.updateRanges=[],this.version=0,this.uuid=ki()}onUploadCallback(){}set needsUpdate(e){e===!0&&this.version++}setUsage(e){return this.usage=e,this}addUpdateRange(e,t){this.updateRanges.push({start:e,count:t})}clearUpdateRanges(){this.updateRanges.length=0}copy(e){return this.array=new e.array.constructor(e.array),this.count=e.count,this.stride=e.stride,this.usage=e.usage,this}copyAt(e,t,n){e*=this.stride,n*=t.stride;for(let i=0,r=this.stride;i<r;i++)this.array[e+i]=t.array[n+i];return this}set(e,t=0){return this.array.set(e,t),this}clone(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=f_(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=this.array.slice(0).buffer);let n=new this.array.constructor(e.arrayBuffers[t]),i=new this.constructor(n,this.stride);return i.setUsage(this.usage),i}onUpload(e){return this.onUploadCallback=e,this}toJSON(e){e.arrayBuffers===void 0&&(e.arrayBuffers={});let t=f_(this.array);e.arrayBuffers[t]===void 0&&(e.arrayBuffers[t]=Array.from(new Uint32Array(this.array.slice(0).buffer)));let n={uuid:this.uuid,buffer:t,type:this.array.constructor.name,stride:this.stride};return n.usage=this.usage,n}};function f_(a){return a.buffer._uuid===void 0&&(a.buffer._uuid=ki()),a.byteOffset===0&&a.byteLength===a.buffer.byteLength?a.buffer._uuid:a.buffer._uuid+":"+a.byteOffset+":"+a.byteLength}var Na=new A,zn=class a{constructor(e,t,n,i=!1){this.isInterleavedBufferAttribute=!0,this.name="",this.data=e,this.itemSize=t,this.offset=n,this.normalized=i,this._normalizationScale=e!==void 0?Rf(e.array):void 0}get count(){return this.data.count}get array(){return this.data.array}set needsUpdate(e){this.data.needsUpdate=e}applyMatrix4(e){for(let t=0,n=this.data.count;t<n;t++)Na.fromBufferAttribute(this,t),Na.applyMatrix4(e),this.setXYZ(t,Na.x,Na.y,Na.z);return this}applyNormalMatrix(e){for(let t=0,n=this.count;t<n;t++)Na.fromBufferAttribute(this,t),Na.applyNormalMatrix(e),this.setXYZ(t,Na.x,Na.y,Na.z);return this}transformDirection(e){for(let t=0,n=this.count;t<n;t++)Na.fromBufferAttribute(this,t),Na.transformDirection(e),this.setXYZ(t,Na.x,Na.y,Na.z);return this}getComponent(e,t){let n=this.array[e*this.data.stride+this.offset+t];return this.normalized&&(n=this._denormalize(n)),n}setComponent(e,t,n){return this.normalized&&(n=this._normalize(n)),this.data.array[e*this.data.stride+this.offset+t]=n,this}setX(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset]=t,this}setY(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+1]=t,this}setZ(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+2]=t,this}setW(e,t){return this.normalized&&(t=this._normalize(t)),this.data.array[e*this.data.stride+this.offset+3]=t,this}getX(e){let t=this.data.array[e*this.data.stride+this.offset];return this.normalized&&(t=this._denormalize(t)),t}getY(e){let t=this.data.array[e*this.data.stride+this.offset+1];return this.normalized&&(t=this._denormalize(t)),t}getZ(e){let t=this.data.array[e*this.data.stride+this.offset+2];return this.normalized&&(t=this._denormalize(t)),t}getW(e){let t=this.data.array[e*this.data.stride+this.offset+3];return this.normalized&&(t=this._denormalize(t)),t}setXY(e,t,n){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n)),this.data.array[e+0]=t,this.data.array[e+1]=n,this}setXYZ(e,t,n,i){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=i,this}setXYZW(e,t,n,i,r){return e=e*this.data.stride+this.offset,this.normalized&&(t=this._normalize(t),n=this._normalize(n),i=this._normalize(i),r=this._normalize(r)),this.data.array[e+0]=t,this.data.array[e+1]=n,this.data.array[e+2]=i,this.data.array[e+3]=r,this}clone(e){if(e===void 0){Gl("InterleavedBufferAttribute.clone(): Cloning an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let i=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[i+r])}return new zt(new this.array.constructor(t),this.itemSize,this.normalized)}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.clone(e)),new a(e.interleavedBuffers[this.data.uuid],this.itemSize,this.offset,this.normalized)}toJSON(e){if(e===void 0){Gl("InterleavedBufferAttribute.toJSON(): Serializing an interleaved buffer attribute will de-interleave buffer data.");let t=[];for(let n=0;n<this.count;n++){let i=n*this.data.stride+this.offset;for(let r=0;r<this.itemSize;r++)t.push(this.data.array[i+r])}return{itemSize:this.itemSize,type:this.array.constructor.name,array:t,normalized:this.normalized}}else return e.interleavedBuffers===void 0&&(e.interleavedBuffers={}),e.interleavedBuffers[this.data.uuid]===void 0&&(e.interleavedBuffers[this.data.uuid]=this.data.toJSON(e)),{isInterleavedBufferAttribute:!0,itemSize:this.itemSize,data:this.data.uuid,offset:this.offset,normalized:this.normalized}}_denormalize(e){let t=this._normalizationScale;return t!==void 0?Math.max(e/t,-1):Rm(e,this.data.array)}_normalize(e){let t=this._normalizationScale;return t!==void 0?Math.round(e*t):Dm(e,this.data.array)}},Hp=new A,jb=new A,$b=new He,xa=class{constructor(e=new A(1,0,0),t=0){this.isPlane=!0,this.normal=e,this.constant=t}set(e,t){return this.normal.copy(e),this.constant=t,this}setComponents(e,t,n,i){return this.normal.set(e,t,n),this.constant=i,this}setFromNormalAndCoplanarPoint(e,t){return this.normal.copy(e),this.constant=-t.dot(this.normal),this}setFromCoplanarPoints(e,t,n){let i=Hp.subVectors(n,t).cross(jb.subVectors(e,t)).normalize();return this.setFromNormalAndCoplanarPoint(i,e),this}copy(e){return this.normal.copy(e.normal),this.constant=e.constant,this}normalize(){let e=1/this.normal.length();return this.normal.multiplyScalar(e),this.constant*=e,this}negate(){return this.constant*=-1,this.normal.negate(),this}distanceToPoint(e){return this.normal.dot(e)+this.constant}distanceToSphere(e){return this.distanceToPoint(e.center)-e.radius}projectPoint(e,t){return t.copy(e).addScaledVector(this.normal,-this.distanceToPoint(e))}intersectLine(e,t,n=!0){let i=e.delta(Hp),r=this.normal.dot(i);if(r===0)return this.distanceToPoint(e.start)===0?t.copy(e.start):null;let s=-(e.start.dot(this.normal)+this.constant)/r;return n===!0&&(s<0||s>1)?null:t.copy(e.start).addScaledVector(i,s)}intersectsLine(e){let t=this.distanceToPoint(e.start),n=this.distanceToPoint(e.end);return t<0&&n>0||n<0&&t>0}intersectsBox(e){return e.intersectsPlane(this)}intersectsSphere(e){return e.intersectsPlane(this)}coplanarPoint(e){return e.copy(this.normal).multiplyScalar(-this.constant)}applyMatrix4(e,t){let n=t||$b.getNormalMatrix(e),i=this.coplanarPoint(Hp).applyMatrix4(e),r=this.normal.applyMatrix3(n).normalize();return this.constant=-i.dot(r),this}translate(e){return this.constant-=e.dot(this.normal),this}equals(e){return e.normal.equals(this.normal)&&e.constant===this.constant}clone(){return new this.constructor().copy(this)}toJSON(){return{normal:this.normal.toArray(),constant:this.constant}}fromJSON(e){return this.normal.fromArray(e.normal),this.constant=e.constant,this}},Qb=0,Ai=class extends Nn{constructor(){super(),this.isMaterial=!0,Object.defineProperty(this,"id",{value:Qb++}),this.uuid=ki(),this.name="",this.type="Material",this.blending=ro,this.side=pr,this.vertexColors=!1,this.opacity=1,this.transparent=!1,this.alphaHash=!1,this.blendSrc=lm,this.blendDst=um,this.blendEquation=Kr,this.blendSrcAlpha=null,this.blendDstAlpha=null,this.blendEquationAlpha=null,this.blendColor=new Ke(0,0,0),this.blendAlpha=0,this.depthFunc=rr,this.depthTest=!0,this.depthWrite=!0,this.stencilWriteMask=255,this.stencilFunc=cv,this.stencilRef=0,this.stencilFuncMask=255,this.stencilFail=fd,this.stencilZFail=fd,this.stencilZPass=fd,this.stencilWrite=!1,this.clippingPlanes=null,this.clipIntersection=!1,this.clipShadows=!1,this.shadowSide=null,this.colorWrite=!0,this.precision=null,this.polygonOffset=!1,this.polygonOffsetFactor=0,this.polygonOffsetUnits=0,this.dithering=!1,this.alphaToCoverage=!1,this.premultipliedAlpha=!1,this.forceSinglePass=!1,this.allowOverride=!0,this.visible=!0,this.toneMapped=!0,this.userData={},this.version=0,this._alphaTest=0}get alphaTest(){return this._alphaTest}set alphaTest(e){this._alphaTest>0!=e>0&&this.version++,this._alphaTest=e}onBeforeRender(){}onBeforeCompile(){}customProgramCacheKey(){return this.onBeforeCompile.toString()}setValues(e){if(e!==void 0)for(let t in e){let n=e[t];if(n===void 0){Re(`Material: parameter '${t}' has value of undefined.`);continue}let i=this[t];if(i===void 0){Re(`Material: '${t}' is not a property of THREE.${this.type}.`);continue}i&&i.isColor?i.set(n):i&&i.isVector2&&n&&n.isVector2||i&&i.isEuler&&n&&n.isEuler||i&&i.isVector3&&n&&n.isVector3?i.copy(n):this[t]=n}}toJSON(e){let t=e===void 0||typeof e=="string";t&&(e={textures:{},images:{}});let n={metadata:{version:4.7,type:"Material",generator:"Material.toJSON"}};n.uuid=this.uuid,n.type=this.type,n.blending=this.blending,n.side=this.side,n.shadowSide=this.shadowSide,n.vertexColors=this.vertexColors,n.opacity=this.opacity,n.transparent=this.transparent,n.blendSrc=this.blendSrc,n.blendDst=this.blendDst,n.blendEquation=this.blendEquation,n.blendSrcAlpha=this.blendSrcAlpha,n.blendDstAlpha=this.blendDstAlpha,n.blendEquationAlpha=this.blendEquationAlpha,n.blendColor=this.blendColor.getHex(),n.blendAlpha=this.blendAlpha,n.depthFunc=this.depthFunc,n.depthTest=this.depthTest,n.depthWrite=this.depthWrite,n.colorWrite=this.colorWrite,n.clipIntersection=this.clipIntersection,n.clipShadows=this.clipShadows,n.stencilWriteMask=this.stencilWriteMask,n.stencilFunc=this.stencilFunc,n.stencilRef=this.stencilRef,n.stencilFuncMask=this.stencilFuncMask,n.stencilFail=this.stencilFail,n.stencilZFail=this.stencilZFail,n.stencilZPass=this.stencilZPass,n.stencilWrite=this.stencilWrite,n.polygonOffset=this.polygonOffset,n.polygonOffsetFactor=this.polygonOffsetFactor,n.polygonOffsetUnits=this.polygonOffsetUnits,n.dithering=this.dithering,n.alphaTest=this.alphaTest,n.alphaHash=this.alphaHash,n.alphaToCoverage=this.alphaToCoverage,n.premultipliedAlpha=this.premultipliedAlpha,n.forceSinglePass=this.forceSinglePass,n.allowOverride=this.allowOverride,n.visible=this.visible,n.toneMapped=this.toneMapped,n.name=this.name,this.color&&this.color.isColor&&(n.color=this.color.getHex()),this.roughness!==void 0&&(n.roughness=this.roughness),this.metalness!==void 0&&(n.metalness=this.metalness),this.sheen!==void 0&&(n.sheen=this.sheen),this.sheenColor&&this.sheenColor.isColor&&(n.sheenColor=this.sheenColor.getHex()),this.sheenRoughness!==void 0&&(n.sheenRoughness=this.sheenRoughness),this.emissive&&this.emissive.isColor&&(n.emissive=this.emissive.getHex()),this.emissiveIntensity!==void 0&&(n.emissiveIntensity=this.emissiveIntensity),this.specular&&this.specular.isColor&&(n.specular=this.specular.getHex()),this.specularIntensity!==void 0&&(n.specularIntensity=this.specularIntensity),this.specularColor&&this.specularColor.isColor&&(n.specularColor=this.specularColor.getHex()),this.shininess!==void 0&&(n.shininess=this.shininess),this.clearcoat!==void 0&&(n.clearcoat=this.clearcoat),this.clearcoatRoughness!==void 0&&(n.clearcoatRoughness=this.clearcoatRoughness),this.diffuseRoughness!==void 0&&(n.diffuseRoughness=this.diffuseRoughness),this.diffuseRoughnessMap&&this.diffuseRoughnessMap.isTexture&&(n.diffuseRoughnessMap=this.diffuseRoughnessMap.toJSON(e).uuid),this.clearcoatMap&&this.clearcoatMap.isTexture&&(n.clearcoatMap=this.clearcoatMap.toJSON(e).uuid),this.clearcoatRoughnessMap&&this.clearcoatRoughnessMap.isTexture&&(n.clearcoatRoughnessMap=this.clearcoatRoughnessMap.toJSON(e).uuid),this.clearcoatNormalMap&&this.clearcoatNormalMap.isTexture&&(n.clearcoatNormalMap=this.clearcoatNormalMap.toJSON(e).uuid,n.clearcoatNormalScale=this.clearcoatNormalScale.toArray()),this.sheenColorMap&&this.sheenColorMap.isTexture&&(n.sheenColorMap=this.sheenColorMap.toJSON(e).uuid),this.sheenRoughnessMap&&this.sheenRoughnessMap.isTexture&&(n.sheenRoughnessMap=this.sheenRoughnessMap.toJSON(e).uuid),this.dispersion!==void 0&&(n.dispersion=this.dispersion),this.retroreflectivity!==void 0&&(n.retroreflectivity=this.retroreflectivity),this.iridescence!==void 0&&(n.iridescence=this.iridescence),this.iridescenceIOR!==void 0&&(n.iridescenceIOR=this.iridescenceIOR),this.iridescenceThicknessMinimum!==void 0&&(n.iridescenceThicknessMinimum=this.iridescenceThicknessMinimum),this.iridescenceThicknessMaximum!==void 0&&(n.iridescenceThicknessMaximum=this.iridescenceThicknessMaximum),this.iridescenceMap&&this.iridescenceMap.isTexture&&(n.iridescenceMap=this.iridescenceMap.toJSON(e).uuid),this.iridescenceThicknessMap&&this.iridescenceThicknessMap.isTexture&&(n.iridescenceThicknessMap=this.iridescenceThicknessMap.toJSON(e).uuid),this.anisotropy!==void 0&&(n.anisotropy=this.anisotropy),this.anisotropyRotation!==void 0&&(n.anisotropyRotation=this.anisotropyRotation),this.anisotropyMap&&this.anisotropyMap.isTexture&&(n.anisotropyMap=this.anisotropyMap.toJSON(e).uuid),this.map&&this.map.isTexture&&(n.map=this.map.toJSON(e).uuid),this.matcap&&this.matcap.isTexture&&(n.matcap=this.matcap.toJSON(e).uuid),this.alphaMap&&this.alphaMap.isTexture&&(n.alphaMap=this.alphaMap.toJSON(e).uuid),this.lightMap&&this.lightMap.isTexture&&(n.lightMap=this.lightMap.toJSON(e).uuid,n.lightMapIntensity=this.lightMapIntensity),this.aoMap&&this.aoMap.isTexture&&(n.aoMap=this.aoMap.toJSON(e).uuid,n.aoMapIntensity=this.aoMapIntensity),this.bumpMap&&this.bumpMap.isTexture&&(n.bumpMap=this.bumpMap.toJSON(e).uuid,n.bumpScale=this.bumpScale),this.normalMap&&this.normalMap.isTexture&&(n.normalMap=this.normalMap.toJSON(e).uuid,n.normalMapType=this.normalMapType,n.normalScale=this.normalScale.toArray()),this.displacementMap&&this.displacementMap.isTexture&&(n.displacementMap=this.displacementMap.toJSON(e).uuid,n.displacementScale=this.displacementScale,n.displacementBias=this.displacementBias),this.roughnessMap&&this.roughnessMap.isTexture&&(n.roughnessMap=this.roughnessMap.toJSON(e).uuid),this.metalnessMap&&this.metalnessMap.isTexture&&(n.metalnessMap=this.metalnessMap.toJSON(e).uuid),this.emissiveMap&&this.emissiveMap.isTexture&&(n.emissiveMap=this.emissiveMap.toJSON(e).uuid),this.specularMap&&this.specularMap.isTexture&&(n.specularMap=this.specularMap.toJSON(e).uuid),this.specularIntensityMap&&this.specularIntensityMap.isTexture&&(n.specularIntensityMap=this.specularIntensityMap.toJSON(e).uuid),this.specularColorMap&&this.specularColorMap.isTexture&&(n.specularColorMap=this.specularColorMap.toJSON(e).uuid),this.envMap&&this.envMap.isTexture&&(n.envMap=this.envMap.toJSON(e).uuid,this.combine!==void 0&&(n.combine=this.combine)),this.envMapRotation!==void 0&&(n.envMapRotation=this.envMapRotation.toArray()),this.envMapIntensity!==void 0&&(n.envMapIntensity=this.envMapIntensity),this.reflectivity!==void 0&&(n.reflectivity=this.reflectivity),this.refractionRatio!==void 0&&(n.refractionRatio=this.refractionRatio),this.gradientMap&&this.gradientMap.isTexture&&(n.gradientMap=this.gradientMap.toJSON(e).uuid),this.transmission!==void 0&&(n.transmission=this.transmission),this.transmissionMap&&this.transmissionMap.isTexture&&(n.transmissionMap=this.transmissionMap.toJSON(e).uuid),this.thickness!==void 0&&(n.thickness=this.thickness),this.thicknessMap&&this.thicknessMap.isTexture&&(n.thicknessMap=this.thicknessMap.toJSON(e).uuid),this.attenuationDistance!==void 0&&(n.attenuationDistance=this.attenuationDistance),this.attenuationColor!==void 0&&(n.attenuationColor=this.attenuationColor.getHex()),this.size!==void 0&&(n.size=this.size),this.sizeAttenuation!==void 0&&(n.sizeAttenuation=this.sizeAttenuation),Array.isArray(this.clippingPlanes)&&this.clippingPlanes.length>0&&(n.clippingPlanes=this.clippingPlanes.map(r=>r.toJSON())),this.rotation!==void 0&&(n.rotation=this.rotation),this.depthPacking!==void 0&&(n.depthPacking=this.depthPacking),this.linewidth!==void 0&&(n.linewidth=this.linewidth),this.linecap!==void 0&&(n.linecap=this.linecap),this.linejoin!==void 0&&(n.linejoin=this.linejoin),this.dashSize!==void 0&&(n.dashSize=this.dashSize),this.gapSize!==void 0&&(n.gapSize=this.gapSize),this.scale!==void 0&&(n.scale=this.scale),this.wireframe!==void 0&&(n.wireframe=this.wireframe),this.wireframeLinewidth!==void 0&&(n.wireframeLinewidth=this.wireframeLinewidth),this.wireframeLinecap!==void 0&&(n.wireframeLinecap=this.wireframeLinecap),this.wireframeLinejoin!==void 0&&(n.wireframeLinejoin=this.wireframeLinejoin),this.flatShading!==void 0&&(n.flatShading=this.flatShading),this.fog!==void 0&&(n.fog=this.fog),Object.keys(this.userData).length>0&&(n.userData=this.userData);function i(r){let s=[];for(let o in r){let l=r[o];delete l.metadata,s.push(l)}return s}if(t){let r=i(e.textures),s=i(e.images);r.length>0&&(n.textures=r),s.length>0&&(n.images=s)}return n}fromJSON(e,t){if(e.uuid!==void 0&&(this.uuid=e.uuid),e.name!==void 0&&(this.name=e.name),e.color!==void 0&&this.color!==void 0&&this.color.setHex(e.color),e.roughness!==void 0&&(this.roughness=e.roughness),e.metalness!==void 0&&(this.metalness=e.metalness),e.sheen!==void 0&&(this.sheen=e.sheen),e.sheenColor!==void 0&&(this.sheenColor=new Ke().setHex(e.sheenColor)),e.sheenRoughness!==void 0&&(this.sheenRoughness=e.sheenRoughness),e.emissive!==void 0&&this.emissive!==void 0&&this.emissive.setHex(e.emissive),e.specular!==void 0&&this.specular!==void 0&&this.specular.setHex(e.specular),e.specularIntensity!==void 0&&(this.specularIntensity=e.specularIntensity),e.specularColor!==void 0&&this.specularColor!==void 0&&this.specularColor.setHex(e.specularColor),e.shininess!==void 0&&(this.shininess=e.shininess),e.clearcoat!==void 0&&(this.clearcoat=e.clearcoat),e.clearcoatRoughness!==void 0&&(this.clearcoatRoughness=e.clearcoatRoughness),e.diffuseRoughness!==void 0&&(this.diffuseRoughness=e.diffuseRoughness),e.dispersion!==void 0&&(this.dispersion=e.dispersion),e.retroreflectivity!==void 0&&(this.retroreflectivity=e.retroreflectivity),e.iridescence!==void 0&&(this.iridescence=e.iridescence),e.iridescenceIOR!==void 0&&(this.iridescenceIOR=e.iridescenceIOR),e.iridescenceThicknessMinimum!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessMinimum),e.iridescenceThicknessMaximum!==void 0&&(this.iridescenceThicknessMaximum=e.iridescenceThicknessMaximum),e.iridescenceThicknessRange!==void 0&&(this.iridescenceThicknessMinimum=e.iridescenceThicknessRange[0],this.iridescenceThicknessMaximum=e.iridescenceThicknessRange[1]),e.transmission!==void 0&&(this.transmission=e.transmission),e.thickness!==void 0&&(this.thickness=e.thickness),e.attenuationDistance!==void 0&&(this.attenuationDistance=e.attenuationDistance===null?1/0:e.attenuationDistance),e.attenuationColor!==void 0&&this.attenuationColor!==void 0&&this.attenuationColor.setHex(e.attenuationColor),e.anisotropy!==void 0&&(this.anisotropy=e.anisotropy),e.anisotropyRotation!==void 0&&(this.anisotropyRotation=e.anisotropyRotation),e.fog!==void 0&&(this.fog=e.fog),e.flatShading!==void 0&&(this.flatShading=e.flatShading),e.blending!==void 0&&(this.blending=e.blending),e.combine!==void 0&&(this.combine=e.combine),e.side!==void 0&&(this.side=e.side),e.shadowSide!==void 0&&(this.shadowSide=e.shadowSide),e.opacity!==void 0&&(this.opacity=e.opacity),e.transparent!==void 0&&(this.transparent=e.transparent),e.alphaTest!==void 0&&(this.alphaTest=e.alphaTest),e.alphaHash!==void 0&&(this.alphaHash=e.alphaHash),e.depthFunc!==void 0&&(this.depthFunc=e.depthFunc),e.depthTest!==void 0&&(this.depthTest=e.depthTest),e.depthWrite!==void 0&&(this.depthWrite=e.depthWrite),e.colorWrite!==void 0&&(this.colorWrite=e.colorWrite),e.clippingPlanes!==void 0&&(this.clippingPlanes=e.clippingPlanes.map(n=>new xa().fromJSON(n))),e.clipIntersection!==void 0&&(this.clipIntersection=e.clipIntersection),e.clipShadows!==void 0&&(this.clipShadows=e.clipShadows),e.depthPacking!==void 0&&(this.depthPacking=e.depthPacking),e.blendSrc!==void 0&&(this.blendSrc=e.blendSrc),e.blendDst!==void 0&&(this.blendDst=e.blendDst),e.blendEquation!==void 0&&(this.blendEquation=e.blendEquation),e.blendSrcAlpha!==void 0&&(this.blendSrcAlpha=e.blendSrcAlpha),e.blendDstAlpha!==void 0&&(this.blendDstAlpha=e.blendDstAlpha),e.blendEquationAlpha!==void 0&&(this.blendEquationAlpha=e.blendEquationAlpha),e.blendColor!==void 0&&this.blendColor!==void 0&&this.blendColor.setHex(e.blendColor),e.blendAlpha!==void 0&&(this.blendAlpha=e.blendAlpha),e.stencilWriteMask!==void 0&&(this.stencilWriteMask=e.stencilWriteMask),e.stencilFunc!==void 0&&(this.stencilFunc=e.stencilFunc),e.stencilRef!==void 0&&(this.stencilRef=e.stencilRef),e.stencilFuncMask!==void 0&&(this.stencilFuncMask=e.stencilFuncMask),e.stencilFail!==void 0&&(this.stencilFail=e.stencilFail),e.stencilZFail!==void 0&&(this.stencilZFail=e.stencilZFail),e.stencilZPass!==void 0&&(this.stencilZPass=e.stencilZPass),e.stencilWrite!==void 0&&(this.stencilWrite=e.stencilWrite),e.wireframe!==void 0&&(this.wireframe=e.wireframe),e.wireframeLinewidth!==void 0&&(this.wireframeLinewidth=e.wireframeLinewidth),e.wireframeLinecap!==void 0&&(this.wireframeLinecap=e.wireframeLinecap),e.wireframeLinejoin!==void 0&&(this.wireframeLinejoin=e.wireframeLinejoin),e.rotation!==void 0&&(this.rotation=e.rotation),e.linewidth!==void 0&&(this.linewidth=e.linewidth),e.linecap!==void 0&&(this.linecap=e.linecap),e.linejoin!==void 0&&(this.linejoin=e.linejoin),e.dashSize!==void 0&&(this.dashSize=e.dashSize),e.gapSize!==void 0&&(this.gapSize=e.gapSize),e.scale!==void 0&&(this.scale=e.scale),e.polygonOffset!==void 0&&(this.polygonOffset=e.polygonOffset),e.polygonOffsetFactor!==void 0&&(this.polygonOffsetFactor=e.polygonOffsetFactor),e.polygonOffsetUnits!==void 0&&(this.polygonOffsetUnits=e.polygonOffsetUnits),e.dithering!==void 0&&(this.dithering=e.dithering),e.alphaToCoverage!==void 0&&(this.alphaToCoverage=e.alphaToCoverage),e.premultipliedAlpha!==void 0&&(this.premultipliedAlpha=e.premultipliedAlpha),e.forceSinglePass!==void 0&&(this.forceSinglePass=e.forceSinglePass),e.allowOverride!==void 0&&(this.allowOverride=e.allowOverride),e.visible!==void 0&&(this.visible=e.visible),e.toneMapped!==void 0&&(this.toneMapped=e.toneMapped),e.userData!==void 0&&(this.userData=e.userData),e.vertexColors!==void 0&&(typeof e.vertexColors=="number"?this.vertexColors=e.vertexColors>0:this.vertexColors=e.vertexColors),e.size!==void 0&&(this.size=e.size),e.sizeAttenuation!==void 0&&(this.sizeAttenuation=e.sizeAttenuation),e.map!==void 0&&(this.map=t[e.map]||null),e.matcap!==void 0&&(this.matcap=t[e.matcap]||null),e.alphaMap!==void 0&&(this.alphaMap=t[e.alphaMap]||null),e.bumpMap!==void 0&&(this.bumpMap=t[e.bumpMap]||null),e.bumpScale!==void 0&&(this.bumpScale=e.bumpScale),e.normalMap!==void 0&&(this.normalMap=t[e.normalMap]||null),e.normalMapType!==void 0&&(this.normalMapType=e.normalMapType),e.normalScale!==void 0){let n=e.normalScale;Array.isArray(n)===!1&&(n=[n,n]),this.normalScale=new we().fromArray(n)}return e.displacementMap!==void 0&&(this.displacementMap=t[e.displacementMap]||null),e.displacementScale!==void 0&&(this.displacementScale=e.displacementScale),e.displacementBias!==void 0&&(this.displacementBias=e.displacementBias),e.roughnessMap!==void 0&&(this.roughnessMap=t[e.roughnessMap]||null),e.metalnessMap!==void 0&&(this.metalnessMap=t[e.metalnessMap]||null),e.emissiveMap!==void 0&&(this.emissiveMap=t[e.emissiveMap]||null),e.emissiveIntensity!==void 0&&(this.emissiveIntensity=e.emissiveIntensity),e.specularMap!==void 0&&(this.specularMap=t[e.specularMap]||null),e.specularIntensityMap!==void 0&&(this.specularIntensityMap=t[e.specularIntensityMap]||null),e.specularColorMap!==void 0&&(this.specularColorMap=t[e.specularColorMap]||null),e.envMap!==void 0&&(this.envMap=t[e.envMap]||null),e.envMapRotation!==void 0&&this.envMapRotation.fromArray(e.envMapRotation),e.envMapIntensity!==void 0&&(this.envMapIntensity=e.envMapIntensity),e.reflectivity!==void 0&&(this.reflectivity=e.reflectivity),e.refractionRatio!==void 0&&(this.refractionRatio=e.refractionRatio),e.lightMap!==void 0&&(this.lightMap=t[e.lightMap]||null),e.lightMapIntensity!==void 0&&(this.lightMapIntensity=e.lightMapIntensity),e.aoMap!==void 0&&(this.aoMap=t[e.aoMap]||null),e.aoMapIntensity!==void 0&&(this.aoMapIntensity=e.aoMapIntensity),e.gradientMap!==void 0&&(this.gradientMap=t[e.gradientMap]||null),e.clearcoatMap!==void 0&&(this.clearcoatMap=t[e.clearcoatMap]||null),e.clearcoatRoughnessMap!==void 0&&(this.clearcoatRoughnessMap=t[e.clearcoatRoughnessMap]||null),e.clearcoatNormalMap!==void 0&&(this.clearcoatNormalMap=t[e.clearcoatNormalMap]||null),e.clearcoatNormalScale!==void 0&&(this.clearcoatNormalScale=new we().fromArray(e.clearcoatNormalScale)),e.diffuseRoughnessMap!==void 0&&(this.diffuseRoughnessMap=t[e.diffuseRoughnessMap]||null),e.iridescenceMap!==void 0&&(this.iridescenceMap=t[e.iridescenceMap]||null),e.iridescenceThicknessMap!==void 0&&(this.iridescenceThicknessMap=t[e.iridescenceThicknessMap]||null),e.transmissionMap!==void 0&&(this.transmissionMap=t[e.transmissionMap]||null),e.thicknessMap!==void 0&&(this.thicknessMap=t[e.thicknessMap]||null),e.anisotropyMap!==void 0&&(this.anisotropyMap=t[e.anisotropyMap]||null),e.sheenColorMap!==void 0&&(this.sheenColorMap=t[e.sheenColorMap]||null),e.sheenRoughnessMap!==void 0&&(this.sheenRoughnessMap=t[e.sheenRoughnessMap]||null),this}clone(){return new this.constructor().copy(this)}copy(e){this.name=e.name,this.blending=e.blending,this.side=e.side,this.vertexColors=e.vertexColors,this.opacity=e.opacity,this.transparent=e.transparent,this.blendSrc=e.blendSrc,this.blendDst=e.blendDst,this.blendEquation=e.blendEquation,this.blendSrcAlpha=e.blendSrcAlpha,this.blendDstAlpha=e.blendDstAlpha,this.blendEquationAlpha=e.blendEquationAlpha,this.blendColor.copy(e.blendColor),this.blendAlpha=e.blendAlpha,this.depthFunc=e.depthFunc,this.depthTest=e.depthTest,this.depthWrite=e.depthWrite,this.stencilWriteMask=e.stencilWriteMask,this.stencilFunc=e.stencilFunc,this.stencilRef=e.stencilRef,this.stencilFuncMask=e.stencilFuncMask,this.stencilFail=e.stencilFail,this.stencilZFail=e.stencilZFail,this.stencilZPass=e.stencilZPass,this.stencilWrite=e.stencilWrite;let t=e.clippingPlanes,n=null;if(t!==null){let i=t.length;n=new Array(i);for(let r=0;r!==i;++r)n[r]=t[r].clone()}return this.clippingPlanes=n,this.clipIntersection=e.clipIntersection,this.clipShadows=e.clipShadows,this.shadowSide=e.shadowSide,this.colorWrite=e.colorWrite,this.precision=e.precision,this.polygonOffset=e.polygonOffset,this.polygonOffsetFactor=e.polygonOffsetFactor,this.polygonOffsetUnits=e.polygonOffsetUnits,this.dithering=e.dithering,this.alphaTest=e.alphaTest,this.alphaHash=e.alphaHash,this.alphaToCoverage=e.alphaToCoverage,this.premultipliedAlpha=e.premultipliedAlpha,this.forceSinglePass=e.forceSinglePass,this.allowOverride=e.allowOverride,this.visible=e.visible,this.toneMapped=e.toneMapped,this.userData=JSON.parse(JSON.stringify(e.userData)),this}dispose(){this.dispatchEvent({type:"dispose"})}set needsUpdate(e){e===!0&&this.version++}};var Ci=new A,Vp=new A,Wc=new A,qc=new A,Hn=class{constructor(e=new A,t=new A(0,0,-1)){this.origin=e,this.direction=t}set(e,t){return this.origin.copy(e),this.direction.copy(t),this}copy(e){return this.origin.copy(e.origin),this.direction.copy(e.direction),this}at(e,t){return t.copy(this.origin).addScaledVector(this.direction,e)}lookAt(e){return this.direction.copy(e).sub(this.origin).normalize(),this}recast(e){return this.origin.copy(this.at(e,Ci)),this}closestPointToPoint(e,t){t.subVectors(e,this.origin);let n=t.dot(this.direction);return n<0?t.copy(this.origin):t.copy(this.origin).addScaledVector(this.direction,n)}distanceToPoint(e){return Math.sqrt(this.distanceSqToPoint(e))}distanceSqToPoint(e){let t=Ci.subVectors(e,this.origin).dot(this.direction);return t<0?this.origin.distanceToSquared(e):(Ci.copy(this.origin).addScaledVector(this.direction,t),Ci.distanceToSquared(e))}distanceSqToSegment(e,t,n,i){Vp.copy(e).add(t).multiplyScalar(.5),Wc.copy(t).sub(e).normalize(),qc.copy(this.origin).sub(Vp);let r=e.distanceTo(t)*.5,s=-this.direction.dot(Wc),o=qc.dot(this.direction),l=-qc.dot(Wc),u=qc.lengthSq(),c=Math.abs(1-s*s),h,d,f,_;if(c>0)if(h=s*l-o,d=s*o-l,_=r*c,h>=0)if(d>=-_)if(d<=_){let y=1/c;h*=y,d*=y,f=h*(h+s*d+2*o)+d*(s*h+d+2*l)+u}else d=r,h=Math.max(0,-(s*d+o)),f=-h*h+d*(d+2*l)+u;else d=-r,h=Math.max(0,-(s*d+o)),f=-h*h+d*(d+2*l)+u;else d<=-_?(h=Math.max(0,-(-s*r+o)),d=h>0?-r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+u):d<=_?(h=0,d=Math.min(Math.max(-r,-l),r),f=d*(d+2*l)+u):(h=Math.max(0,-(s*r+o)),d=h>0?r:Math.min(Math.max(-r,-l),r),f=-h*h+d*(d+2*l)+u);else d=s>0?-r:r,h=Math.max(0,-(s*d+o)),f=-h*h+d*(d+2*l)+u;return n&&n.copy(this.origin).addScaledVector(this.direction,h),i&&i.copy(Vp).addScaledVector(Wc,d),f}intersectSphere(e,t){if(e.radius<0)return null;Ci.subVectors(e.center,this.origin);let n=Ci.dot(this.direction),i=Ci.dot(Ci)-n*n,r=e.radius*e.radius;if(i>r)return null;let s=Math.sqrt(r-i),o=n-s,l=n+s;return l<0?null:o<0?this.at(l,t):this.at(o,t)}intersectsSphere(e){return e.radius<0?!1:this.distanceSqToPoint(e.center)<=e.radius*e.radius}distanceToPlane(e){let t=e.normal.dot(this.direction);if(t===0)return e.distanceToPoint(this.origin)===0?0:null;let n=-(this.origin.dot(e.normal)+e.constant)/t;return n>=0?n:null}intersectPlane(e,t){let n=this.distanceToPlane(e);return n===null?null:this.at(n,t)}intersectsPlane(e){let t=e.distanceToPoint(this.origin);return t===0||e.normal.dot(this.direction)*t<0}intersectBox(e,t){let n,i,r,s,o,l,u=1/this.direction.x,c=1/this.direction.y,h=1/this.direction.z,d=this.origin;return u>=0?(n=(e.min.x-d.x)*u,i=(e.max.x-d.x)*u):(n=(e.max.x-d.x)*u,i=(e.min.x-d.x)*u),c>=0?(r=(e.min.y-d.y)*c,s=(e.max.y-d.y)*c):(r=(e.max.y-d.y)*c,s=(e.min.y-d.y)*c),n>s||r>i||((r>n||isNaN(n))&&(n=r),(s<i||isNaN(i))&&(i=s),h>=0?(o=(e.min.z-d.z)*h,l=(e.max.z-d.z)*h):(o=(e.max.z-d.z)*h,l=(e.min.z-d.z)*h),n>l||o>i)||((o>n||n!==n)&&(n=o),(l<i||i!==i)&&(i=l),i<0)?null:this.at(n>=0?n:i,t)}intersectsBox(e){return this.intersectBox(e,Ci)!==null}intersectTriangle(e,t,n,i,r){let s=this.origin,o=this.direction,l=o.x,u=o.y,c=o.z,h=e.x-s.x,d=e.y-s.y,f=e.z-s.z,_=t.x-s.x,y=t.y-s.y,p=t.z-s.z,m=n.x-s.x,v=n.y-s.y,C=n.z-s.z,b=Math.abs(l),T=Math.abs(u),L=Math.abs(c),x,w,R,E,U,O,D,B,G,K,V,$;if(b>=T&&b>=L?(R=l,O=h,G=_,$=m,l>=0?(x=u,w=c,E=d,U=f,D=y,B=p,K=v,V=C):(x=c,w=u,E=f,U=d,D=p,B=y,K=C,V=v)):T>=L?(R=u,O=d,G=y,$=v,u>=0?(x=c,w=l,E=f,U=h,D=p,B=_,K=C,V=m):(x=l,w=c,E=h,U=f,D=_,B=p,K=m,V=C)):(R=c,O=f,G=p,$=C,c>=0?(x=l,w=u,E=h,U=d,D=_,B=y,K=m,V=v):(x=u,w=l,E=d,U=h,D=y,B=_,K=v,V=m)),R===0)return null;let W=x/R,Q=w/R,ge=1/R,Me=E-W*O,Qe=U-Q*O,J=D-W*G,ve=B-Q*G,Le=K-W*$,Fe=V-Q*$,ye=Le*ve-Fe*J,We=Me*Fe-Qe*Le,Yt=J*Qe-ve*Me;if(i){if(ye<0||We<0||Yt<0)return null}else if((ye<0||We<0||Yt<0)&&(ye>0||We>0||Yt>0))return null;let Oe=ye+We+Yt;if(Oe===0)return null;let pt=ge*(ye*O+We*G+Yt*$);return(Oe>0?pt<0:pt>0)?null:this.at(pt/Oe,r)}applyMatrix4(e){return this.origin.applyMatrix4(e),this.direction.transformDirection(e),this}equals(e){return e.origin.equals(this.origin)&&e.direction.equals(this.direction)}clone(){return new this.constructor().copy(this)}},vn=class extends Ai{constructor(e){super(),this.isMeshBasicMaterial=!0,this.type="MeshBasicMaterial",this.color=new Ke(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Ya,this.combine=Xd,this.reflectivity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.fog=e.fog,this}},h_=new De,Wr=new Hn,Xc=new va,p_=new A,Yc=new A,Zc=new A,Kc=new A,m_=new A,g_=new A,x_=new A,Jc=new we,jc=new we,$c=new we,Gp=new ke,Qc=new ke,__=new A,ed=new A,pe=class extends Ht{constructor(e=new bt,t=new vn){super(),this.isMesh=!0,this.type="Mesh",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.count=1,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this.count=e.count,this}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let i=t[n[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,s=i.length;r<s;r++){let o=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[o]=r}}}}getVertexPosition(e,t){return this.getVertexAttribute("position",e,t)}getVertexAttribute(e,t,n){let i=this.geometry,r=i.attributes[e],s=i.morphAttributes[e],o=i.morphTargetsRelative;n.fromBufferAttribute(r,t);let l=this.morphTargetInfluences;if(s&&l){Qc.setScalar(0);for(let u=0,c=s.length;u<c;u++){let h=l[u];h!==0&&(Gp.fromBufferAttribute(s[u],t),o?Qc.addScaledVector(Gp,h):Qc.addScaledVector(Gp.sub(n),h))}n.add(Qc)}return n}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,i=this.material,r=this.matrixWorld;i!==void 0&&(n.boundingSphere===null&&n.computeBoundingSphere(),Xc.copy(n.boundingSphere),Xc.applyMatrix4(r),Wr.copy(e.ray).recast(e.near),!(Xc.containsPoint(Wr.origin)===!1&&(Wr.intersectSphere(Xc,p_)===null||Wr.origin.distanceToSquared(p_)>(e.far-e.near)**2))&&(h_.copy(r).invert(),Wr.copy(e.ray).applyMatrix4(h_),!(n.boundingBox!==null&&Wr.intersectsBox(n.boundingBox)===!1)&&this._computeIntersections(e,t,Wr)))}_computeIntersections(e,t,n){let i,r=this.geometry,s=this.material,o=r.index,l=r.attributes.position,u=r.attributes.uv,c=r.attributes.uv1,h=r.attributes.normal,d=r.groups,f=r.drawRange;if(o!==null)if(Array.isArray(s))for(let _=0,y=d.length;_<y;_++){let p=d[_],m=s[p.materialIndex],v=Math.max(p.start,f.start),C=Math.min(o.count,Math.min(p.start+p.count,f.start+f.count));for(let b=v,T=C;b<T;b+=3){let L=o.getX(b),x=o.getX(b+1),w=o.getX(b+2);i=td(this,m,e,n,u,c,h,L,x,w),i&&(i.faceIndex=Math.floor(b/3),i.face.materialIndex=p.materialIndex,t.push(i))}}else{let _=Math.max(0,f.start),y=Math.min(o.count,f.start+f.count);for(let p=_,m=y;p<m;p+=3){let v=o.getX(p),C=o.getX(p+1),b=o.getX(p+2);i=td(this,s,e,n,u,c,h,v,C,b),i&&(i.faceIndex=Math.floor(p/3),t.push(i))}}else if(l!==void 0)if(Array.isArray(s))for(let _=0,y=d.length;_<y;_++){let p=d[_],m=s[p.materialIndex],v=Math.max(p.start,f.start),C=Math.min(l.count,Math.min(p.start+p.count,f.start+f.count));for(let b=v,T=C;b<T;b+=3){let L=b,x=b+1,w=b+2;i=td(this,m,e,n,u,c,h,L,x,w),i&&(i.faceIndex=Math.floor(b/3),i.face.materialIndex=p.materialIndex,t.push(i))}}else{let _=Math.max(0,f.start),y=Math.min(l.count,f.start+f.count);for(let p=_,m=y;p<m;p+=3){let v=p,C=p+1,b=p+2;i=td(this,s,e,n,u,c,h,v,C,b),i&&(i.faceIndex=Math.floor(p/3),t.push(i))}}}};function ew(a,e,t,n,i,r,s,o){let l;if(e.side===Ga?l=n.intersectTriangle(s,r,i,!0,o):l=n.intersectTriangle(i,r,s,e.side===pr,o),l===null)return null;ed.copy(o),ed.applyMatrix4(a.matrixWorld);let u=t.ray.origin.distanceTo(ed);return u<t.near||u>t.far?null:{distance:u,point:ed.clone(),object:a}}function td(a,e,t,n,i,r,s,o,l,u){a.getVertexAttribute("position",o,Yc),a.getVertexAttribute("position",l,Zc),a.getVertexAttribute("position",u,Kc);let c=ew(a,e,t,n,Yc,Zc,Kc,__);if(c){let h=new A;Xl.getBarycoord(__,Yc,Zc,Kc,h),i&&(a.getVertexAttribute("uv",o,Jc),a.getVertexAttribute("uv",l,jc),a.getVertexAttribute("uv",u,$c),c.uv=new we().addScaledVector(Jc,h.x).addScaledVector(jc,h.y).addScaledVector($c,h.z)),r&&(a.getVertexAttribute("uv1",o,Jc),a.getVertexAttribute("uv1",l,jc),a.getVertexAttribute("uv1",u,$c),c.uv1=new we().addScaledVector(Jc,h.x).addScaledVector(jc,h.y).addScaledVector($c,h.z)),s&&(a.getVertexAttribute("normal",o,m_),a.getVertexAttribute("normal",l,g_),a.getVertexAttribute("normal",u,x_),c.normal=new A().addScaledVector(m_,h.x).addScaledVector(g_,h.y).addScaledVector(x_,h.z),c.normal.dot(n.direction)>0&&c.normal.multiplyScalar(-1));let d={a:o,b:l,c:u,normal:new A,materialIndex:0};Xl.getNormal(Yc,Zc,Kc,d.normal),c.face=d,c.barycoord=h}return c}var Fl=new ke,v_=new ke,y_=new ke,S_=new ke,Ul=new ke,ad=new A,Wp=new va,M_=new De,qp=new Hn,Kl=class extends pe{constructor(e,t){super(e,t),this.isSkinnedMesh=!0,this.type="SkinnedMesh",this.bindMode=Kp,this.bindMatrix=new De,this.bindMatrixInverse=new De,this.boundingBox=null,this.boundingSphere=null}computeBoundingBox(){let e=this.geometry;this.boundingBox===null&&(this.boundingBox=new Za),this.boundingBox.makeEmpty();let t=e.getAttribute("position");for(let n=0;n<t.count;n++)this.getVertexPosition(n,ad),this.boundingBox.expandByPoint(ad)}computeBoundingSphere(){let e=this.geometry;this.boundingSphere===null&&(this.boundingSphere=new va),this.boundingSphere.makeEmpty();let t=e.getAttribute("position");for(let n=0;n<t.count;n++)this.getVertexPosition(n,ad),this.boundingSphere.expandByPoint(ad)}copy(e,t){return super.copy(e,t),this.bindMode=e.bindMode,this.bindMatrix.copy(e.bindMatrix),this.bindMatrixInverse.copy(e.bindMatrixInverse),this.skeleton=e.skeleton,this.boundingBox=e.boundingBox!==null?e.boundingBox.clone():null,this.boundingSphere=e.boundingSphere!==null?e.boundingSphere.clone():null,this}raycast(e,t){let n=this.material,i=this.matrixWorld;n!==void 0&&(this.boundingSphere===null&&this.computeBoundingSphere(),Wp.copy(this.boundingSphere),Wp.applyMatrix4(i),e.ray.intersectsSphere(Wp)!==!1&&(M_.copy(i).invert(),qp.copy(e.ray).applyMatrix4(M_),!(this.boundingBox!==null&&qp.intersectsBox(this.boundingBox)===!1)&&this._computeIntersections(e,t,qp)))}getVertexAttribute(e,t,n){return super.getVertexAttribute(e,t,n),e==="position"?this.applyBoneTransform(t,n):(e==="normal"||e==="tangent")&&(Ul.set(n.x,n.y,n.z,0),this.applyBoneTransform(t,Ul),n.x=Ul.x,n.y=Ul.y,n.z=Ul.z),n}bind(e,t){this.skeleton=e,t===void 0&&(this.updateMatrixWorld(!0),this.skeleton.calculateInverses(),t=this.matrixWorld),this.bindMatrix.copy(t),this.bindMatrixInverse.copy(t).invert()}pose(){this.skeleton.pose()}normalizeSkinWeights(){let e=new ke,t=this.geometry.attributes.skinWeight;for(let n=0,i=t.count;n<i;n++){e.fromBufferAttribute(t,n);let r=1/e.manhattanLength();r!==1/0?e.multiplyScalar(r):e.set(1,0,0,0),t.setXYZW(n,e.x,e.y,e.z,e.w)}}updateMatrixWorld(e){super.updateMatrixWorld(e),this.bindMode===Kp?this.bindMatrixInverse.copy(this.matrixWorld).invert():this.bindMode===sv?this.bindMatrixInverse.copy(this.bindMatrix).invert():Re("SkinnedMesh: Unrecognized bindMode: "+this.bindMode)}applyBoneTransform(e,t){let n=this.skeleton,i=this.geometry;v_.fromBufferAttribute(i.attributes.skinIndex,e),y_.fromBufferAttribute(i.attributes.skinWeight,e),t.isVector4?(Fl.copy(t),t.set(0,0,0,0)):(Fl.set(t.x,t.y,t.z,1),t.set(0,0,0)),Fl.applyMatrix4(this.bindMatrix);for(let r=0;r<4;r++){let s=y_.getComponent(r);if(s!==0){let o=v_.getComponent(r);S_.copy(Fl).applyMatrix4(n.boneInverses[o]).applyMatrix4(n.bones[o].matrixWorld),t.addScaledVector(S_,s)}}return t.isVector4&&(t.w=Fl.w),t.applyMatrix4(this.bindMatrixInverse)}},Qs=class extends Ht{constructor(){super(),this.isBone=!0,this.type="Bone"}},Jl=class extends Ha{constructor(e=null,t=1,n=1,i,r,s,o,l,u=Ft,c=Ft,h,d){super(null,s,o,l,u,c,i,r,h,d),this.isDataTexture=!0,this.image={data:e,width:t,height:n},this.generateMipmaps=!1,this.flipY=!1,this.unpackAlignment=1}},b_=new De,tw=new De,jl=class a{constructor(e=[],t=[]){this.uuid=ki(),this.bones=e.slice(0),this.boneInverses=t,this.boneMatrices=null,this.previousBoneMatrices=null,this.boneTexture=null,this.previousBoneTexture=null,this.init()}init(){let e=this.bones,t=this.boneInverses;if(this.boneMatrices=new Float32Array(e.length*16),t.length===0)this.calculateInverses();else if(e.length!==t.length){Re("Skeleton: Number of inverse bone matrices does not match amount of bones."),this.boneInverses=[];for(let n=0,i=this.bones.length;n<i;n++)this.boneInverses.push(new De)}}calculateInverses(){this.boneInverses.length=0;for(let e=0,t=this.bones.length;e<t;e++){let n=new De;this.bones[e]&&n.copy(this.bones[e].matrixWorld).invert(),this.boneInverses.push(n)}}pose(){for(let e=0,t=this.bones.length;e<t;e++){let n=this.bones[e];n&&n.matrixWorld.copy(this.boneInverses[e]).invert()}for(let e=0,t=this.bones.length;e<t;e++){let n=this.bones[e];n&&(n.parent&&n.parent.isBone?(n.matrix.copy(n.parent.matrixWorld).invert(),n.matrix.multiply(n.matrixWorld)):n.matrix.copy(n.matrixWorld),n.matrix.decompose(n.position,n.quaternion,n.scale))}}update(){let e=this.bones,t=this.boneInverses,n=this.boneMatrices,i=this.boneTexture;for(let r=0,s=e.length;r<s;r++){let o=e[r]?e[r].matrixWorld:tw;b_.multiplyMatrices(o,t[r]),b_.toArray(n,r*16)}i!==null&&(i.needsUpdate=!0)}clone(){return new a(this.bones,this.boneInverses)}computeBoneTexture(){let e=Math.sqrt(this.bones.length*4);e=Math.ceil(e/4)*4,e=Math.max(e,4);let t=new Float32Array(e*e*4);t.set(this.boneMatrices);let n=new Jl(t,e,e,Mn,nn);return n.needsUpdate=!0,this.boneMatrices=t,this.boneTexture=n,this}getBoneByName(e){for(let t=0,n=this.bones.length;t<n;t++){let i=this.bones[t];if(i.name===e)return i}}dispose(){this.boneTexture!==null&&(this.boneTexture.dispose(),this.boneTexture=null),this.previousBoneTexture!==null&&(this.previousBoneTexture.dispose(),this.previousBoneTexture=null)}fromJSON(e,t){this.uuid=e.uuid;for(let n=0,i=e.bones.length;n<i;n++){let r=e.bones[n],s=t[r];s===void 0&&(Re("Skeleton: No bone found with UUID:",r),s=new Qs),this.bones.push(s),this.boneInverses.push(new De().fromArray(e.boneInverses[n]))}return this.init(),this}toJSON(){let e={metadata:{version:4.7,type:"Skeleton",generator:"Skeleton.toJSON"},bones:[],boneInverses:[]};e.uuid=this.uuid;let t=this.bones,n=this.boneInverses;for(let i=0,r=t.length;i<r;i++){let s=t[i];e.bones.push(s.uuid);let o=n[i];e.boneInverses.push(o.toArray())}return e}};var qr=new va,aw=new we(.5,.5),nd=new A,sr=class{constructor(e=new xa,t=new xa,n=new xa,i=new xa,r=new xa,s=new xa){this.planes=[e,t,n,i,r,s]}set(e,t,n,i,r,s){let o=this.planes;return o[0].copy(e),o[1].copy(t),o[2].copy(n),o[3].copy(i),o[4].copy(r),o[5].copy(s),this}copy(e){let t=this.planes;for(let n=0;n<6;n++)t[n].copy(e.planes[n]);return this}setFromProjectionMatrix(e,t=_n,n=!1){let i=this.planes,r=e.elements,s=r[0],o=r[1],l=r[2],u=r[3],c=r[4],h=r[5],d=r[6],f=r[7],_=r[8],y=r[9],p=r[10],m=r[11],v=r[12],C=r[13],b=r[14],T=r[15];if(i[0].setComponents(u-s,f-c,m-_,T-v).normalize(),i[1].setComponents(u+s,f+c,m+_,T+v).normalize(),i[2].setComponents(u+o,f+h,m+y,T+C).normalize(),i[3].setComponents(u-o,f-h,m-y,T-C).normalize(),n)i[4].setComponents(l,d,p,b).normalize(),i[5].setComponents(u-l,f-d,m-p,T-b).normalize();else if(i[4].setComponents(u-l,f-d,m-p,T-b).normalize(),t===_n)i[5].setComponents(u+l,f+d,m+p,T+b).normalize();else if(t===Xs)i[5].setComponents(l,d,p,b).normalize();else throw new Error("THREE.Frustum.setFromProjectionMatrix(): Invalid coordinate system: "+t);return this}intersectsObject(e){if(e.boundingSphere!==void 0)e.boundingSphere===null&&e.computeBoundingSphere(),qr.copy(e.boundingSphere).applyMatrix4(e.matrixWorld);else{let t=e.geometry;t.boundingSphere===null&&t.computeBoundingSphere(),qr.copy(t.boundingSphere).applyMatrix4(e.matrixWorld)}return this.intersectsSphere(qr)}intersectsSprite(e){qr.center.set(0,0,0);let t=aw.distanceTo(e.center);return qr.radius=.7071067811865476+t,qr.applyMatrix4(e.matrixWorld),this.intersectsSphere(qr)}intersectsSphere(e){let t=this.planes,n=e.center,i=-e.radius;for(let r=0;r<6;r++)if(t[r].distanceToPoint(n)<i)return!1;return!0}intersectsBox(e){let t=this.planes;for(let n=0;n<6;n++){let i=t[n];if(nd.x=i.normal.x>0?e.max.x:e.min.x,nd.y=i.normal.y>0?e.max.y:e.min.y,nd.z=i.normal.z>0?e.max.z:e.min.z,i.distanceToPoint(nd)<0)return!1}return!0}containsPoint(e){let t=this.planes;for(let n=0;n<6;n++)if(t[n].distanceToPoint(e)<0)return!1;return!0}clone(){return new this.constructor().copy(this)}},w_=new De,Id=class a{constructor(){this.coordinateSystem=_n,this._frustums=[],this._count=0}setFromArrayCamera(e){let t=e.cameras,n=this._frustums;for(let i=0;i<t.length;i++){let r=t[i];w_.multiplyMatrices(r.projectionMatrix,r.matrixWorldInverse),n[i]===void 0&&(n[i]=new sr),n[i].setFromProjectionMatrix(w_,r.coordinateSystem,r.reversedDepth)}return this._count=t.length,this}getFrustum(e){return this._frustums[e]}intersectsObject(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsObject(e))return!0;return!1}intersectsSprite(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSprite(e))return!0;return!1}intersectsSphere(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsSphere(e))return!0;return!1}intersectsBox(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].intersectsBox(e))return!0;return!1}containsPoint(e){let t=this._frustums;for(let n=0;n<this._count;n++)if(t[n].containsPoint(e))return!0;return!1}copy(e){this.coordinateSystem=e.coordinateSystem;let t=this._frustums,n=e._frustums;for(let i=0;i<e._count;i++)t[i]===void 0&&(t[i]=new sr),t[i].copy(n[i]);return this._count=e._count,this}clone(){return new a().copy(this)}};var eo=class extends Ai{constructor(e){super(),this.isLineBasicMaterial=!0,this.type="LineBasicMaterial",this.color=new Ke(16777215),this.map=null,this.linewidth=1,this.linecap="round",this.linejoin="round",this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.linewidth=e.linewidth,this.linecap=e.linecap,this.linejoin=e.linejoin,this.fog=e.fog,this}},Ad=new A,Td=new A,L_=new De,Ol=new Hn,id=new va,Xp=new A,C_=new A,yn=class extends Ht{constructor(e=new bt,t=new eo){super(),this.isLine=!0,this.type="Line",this.geometry=e,this.material=t,this.morphTargetDictionary=void 0,this.morphTargetInfluences=void 0,this.updateMorphTargets()}copy(e,t){return super.copy(e,t),e.morphTargetInfluences!==void 0?this.morphTargetInfluences=e.morphTargetInfluences.slice():this.morphTargetInfluences=void 0,e.morphTargetDictionary!==void 0?this.morphTargetDictionary=Object.assign({},e.morphTargetDictionary):this.morphTargetDictionary=void 0,this.material=Array.isArray(e.material)?e.material.slice():e.material,this.geometry=e.geometry,this}computeLineDistances(){let e=this.geometry;if(e.index===null){let t=e.attributes.position,n=[0];for(let i=1,r=t.count;i<r;i++)Ad.fromBufferAttribute(t,i-1),Td.fromBufferAttribute(t,i),n[i]=n[i-1],n[i]+=Ad.distanceTo(Td);e.setAttribute("lineDistance",new at(n,1))}else Re("Line.computeLineDistances(): Computation only possible with non-indexed BufferGeometry.");return this}intersectsFrustum(e){return e.intersectsObject(this)}raycast(e,t){let n=this.geometry,i=this.matrixWorld,r=e.params.Line.threshold,s=n.drawRange;if(n.boundingSphere===null&&n.computeBoundingSphere(),id.copy(n.boundingSphere),id.applyMatrix4(i),id.radius+=r,e.ray.intersectsSphere(id)===!1)return;L_.copy(i).invert(),Ol.copy(e.ray).applyMatrix4(L_);let o=r/i.getMaxScaleOnAxis(),l=o*o,u=this.isLineSegments?2:1,c=n.index,d=n.attributes.position;if(c!==null){let f=Math.max(0,s.start),_=Math.min(c.count,s.start+s.count);for(let y=f,p=_-1;y<p;y+=u){let m=c.getX(y),v=c.getX(y+1),C=rd(this,e,Ol,l,m,v,y);C&&t.push(C)}if(this.isLineLoop){let y=c.getX(_-1),p=c.getX(f),m=rd(this,e,Ol,l,y,p,_-1);m&&t.push(m)}}else{let f=Math.max(0,s.start),_=Math.min(d.count,s.start+s.count);for(let y=f,p=_-1;y<p;y+=u){let m=rd(this,e,Ol,l,y,y+1,y);m&&t.push(m)}if(this.isLineLoop){let y=rd(this,e,Ol,l,_-1,f,_-1);y&&t.push(y)}}}updateMorphTargets(){let t=this.geometry.morphAttributes,n=Object.keys(t);if(n.length>0){let i=t[n[0]];if(i!==void 0){this.morphTargetInfluences=[],this.morphTargetDictionary={};for(let r=0,s=i.length;r<s;r++){let o=i[r].name||String(r);this.morphTargetInfluences.push(0),this.morphTargetDictionary[o]=r}}}}};function rd(a,e,t,n,i,r,s){let o=a.geometry.attributes.position;if(Ad.fromBufferAttribute(o,i),Td.fromBufferAttribute(o,r),t.distanceSqToSegment(Ad,Td,Xp,C_)>n)return;Xp.applyMatrix4(a.matrixWorld);let u=e.ray.origin.distanceTo(Xp);if(!(u<e.near||u>e.far))return{distance:u,point:C_.clone().applyMatrix4(a.matrixWorld),index:s,face:null,faceIndex:null,barycoord:null,object:a}}var $l=class extends Ha{constructor(e=[],t=Ri,n,i,r,s,o,l,u,c){super(e,t,n,i,r,s,o,l,u,c),this.isCubeTexture=!0,this.flipY=!1}get images(){return this.image}set images(e){this.image=e}};var Ti=class extends Ha{constructor(e,t,n=Vn,i,r,s,o=Ft,l=Ft,u,c=Qn,h=1){if(c!==Qn&&c!==ti)throw new Error("THREE.DepthTexture: format must be either THREE.DepthFormat or THREE.DepthStencilFormat");let d={width:e,height:t,depth:h};super(d,i,r,s,o,l,c,n,u),this.isDepthTexture=!0,this.flipY=!1,this.generateMipmaps=!1,this.compareFunction=null}copy(e){return super.copy(e),this.source=new Js(Object.assign({},e.image)),this.compareFunction=e.compareFunction,this}toJSON(e){let t=super.toJSON(e);return t.compareFunction=this.compareFunction,t}},Ql=class extends Ti{constructor(e,t=Vn,n=Ri,i,r,s=Ft,o=Ft,l,u=Qn){let c={width:e,height:e,depth:1},h=[c,c,c,c,c,c];super(e,e,t,n,i,r,s,o,l,u),this.image=h,this.isCubeDepthTexture=!0,this.isCubeTexture=!0}get images(){return this.image}set images(e){this.image=e}},eu=class extends Ha{constructor(e=null){super(),this.sourceTexture=e,this.isExternalTexture=!0}copy(e){return super.copy(e),this.sourceTexture=e.sourceTexture,this}},Vt=class a extends bt{constructor(e=1,t=1,n=1,i=1,r=1,s=1){super(),this.type="BoxGeometry",this.parameters={width:e,height:t,depth:n,widthSegments:i,heightSegments:r,depthSegments:s};let o=this;i=Math.floor(i),r=Math.floor(r),s=Math.floor(s);let l=[],u=[],c=[],h=[],d=0,f=0;_("z","y","x",-1,-1,n,t,e,s,r,0),_("z","y","x",1,-1,n,t,-e,s,r,1),_("x","z","y",1,1,e,n,t,i,s,2),_("x","z","y",1,-1,e,n,-t,i,s,3),_("x","y","z",1,-1,e,t,n,i,r,4),_("x","y","z",-1,-1,e,t,-n,i,r,5),this.setIndex(l),this.setAttribute("position",new at(u,3)),this.setAttribute("normal",new at(c,3)),this.setAttribute("uv",new at(h,2));function _(y,p,m,v,C,b,T,L,x,w,R){let E=b/x,U=T/w,O=b/2,D=T/2,B=L/2,G=x+1,K=w+1,V=0,$=0,W=new A;for(let Q=0;Q<K;Q++){let ge=Q*U-D;for(let Me=0;Me<G;Me++){let Qe=Me*E-O;W[y]=Qe*v,W[p]=ge*C,W[m]=B,u.push(W.x,W.y,W.z),W[y]=0,W[p]=0,W[m]=L>0?1:-1,c.push(W.x,W.y,W.z),h.push(Me/x),h.push(1-Q/w),V+=1}}for(let Q=0;Q<w;Q++)for(let ge=0;ge<x;ge++){let Me=d+ge+G*Q,Qe=d+ge+G*(Q+1),J=d+(ge+1)+G*(Q+1),ve=d+(ge+1)+G*Q;l.push(Me,Qe,ve),l.push(Qe,J,ve),$+=6}o.addGroup(f,$,R),f+=$,d+=V}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.width,e.height,e.depth,e.widthSegments,e.heightSegments,e.depthSegments)}};var tu=class a extends bt{constructor(e=1,t=32,n=0,i=Math.PI*2){super(),this.type="CircleGeometry",this.parameters={radius:e,segments:t,thetaStart:n,thetaLength:i},t=Math.max(3,t);let r=[],s=[],o=[],l=[],u=new A,c=new we;s.push(0,0,0),o.push(0,0,1),l.push(.5,.5);for(let h=0,d=3;h<=t;h++,d+=3){let f=n+h/t*i;u.x=e*Math.cos(f),u.y=e*Math.sin(f),s.push(u.x,u.y,u.z),o.push(0,0,1),c.x=(s[d]/e+1)/2,c.y=(s[d+1]/e+1)/2,l.push(c.x,c.y)}for(let h=1;h<=t;h++)r.push(h,h+1,0);this.setIndex(r),this.setAttribute("position",new at(s,3)),this.setAttribute("normal",new at(o,3)),this.setAttribute("uv",new at(l,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radius,e.segments,e.thetaStart,e.thetaLength)}},la=class a extends bt{constructor(e=1,t=1,n=1,i=32,r=1,s=!1,o=0,l=Math.PI*2){super(),this.type="CylinderGeometry",this.parameters={radiusTop:e,radiusBottom:t,height:n,radialSegments:i,heightSegments:r,openEnded:s,thetaStart:o,thetaLength:l};let u=this;i=Math.floor(i),r=Math.floor(r);let c=[],h=[],d=[],f=[],_=0,y=[],p=n/2,m=0;v(),s===!1&&(e>0&&C(!0),t>0&&C(!1)),this.setIndex(c),this.setAttribute("position",new at(h,3)),this.setAttribute("normal",new at(d,3)),this.setAttribute("uv",new at(f,2));function v(){let b=new A,T=new A,L=0,x=(t-e)/n;for(let w=0;w<=r;w++){let R=[],E=w/r,U=E*(t-e)+e;for(let O=0;O<=i;O++){let D=O/i,B=D*l+o,G=Math.sin(B),K=Math.cos(B);T.x=U*G,T.y=-E*n+p,T.z=U*K,h.push(T.x,T.y,T.z),b.set(G,x,K).normalize(),d.push(b.x,b.y,b.z),f.push(D,1-E),R.push(_++)}y.push(R)}for(let w=0;w<i;w++)for(let R=0;R<r;R++){let E=y[R][w],U=y[R+1][w],O=y[R+1][w+1],D=y[R][w+1];(e>0||R!==0)&&(c.push(E,U,D),L+=3),(t>0||R!==r-1)&&(c.push(U,O,D),L+=3)}u.addGroup(m,L,0),m+=L}function C(b){let T=_,L=new we,x=new A,w=0,R=b===!0?e:t,E=b===!0?1:-1;for(let O=1;O<=i;O++)h.push(0,p*E,0),d.push(0,E,0),f.push(.5,.5),_++;let U=_;for(let O=0;O<=i;O++){let B=O/i*l+o,G=Math.cos(B),K=Math.sin(B);x.x=R*K,x.y=p*E,x.z=R*G,h.push(x.x,x.y,x.z),d.push(0,E,0),L.x=G*.5+.5,L.y=K*.5*E+.5,f.push(L.x,L.y),_++}for(let O=0;O<i;O++){let D=T+O,B=U+O;b===!0?c.push(B,B+1,D):c.push(B+1,B,D),w+=3}u.addGroup(m,w,b===!0?1:2),m+=w}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radiusTop,e.radiusBottom,e.height,e.radialSegments,e.heightSegments,e.openEnded,e.thetaStart,e.thetaLength)}};var Ed=class a extends bt{constructor(e=[],t=[],n=1,i=0){super(),this.type="PolyhedronGeometry",this.parameters={vertices:e,indices:t,radius:n,detail:i};let r=[],s=[];o(i),u(n),c(),this.setAttribute("position",new at(r,3)),this.setAttribute("normal",new at(r.slice(),3)),this.setAttribute("uv",new at(s,2)),i===0?this.computeVertexNormals():this.normalizeNormals();function o(v){let C=new A,b=new A,T=new A;for(let L=0;L<t.length;L+=3)f(t[L+0],C),f(t[L+1],b),f(t[L+2],T),l(C,b,T,v)}function l(v,C,b,T){let L=T+1,x=[];for(let w=0;w<=L;w++){x[w]=[];let R=v.clone().lerp(b,w/L),E=C.clone().lerp(b,w/L),U=L-w;for(let O=0;O<=U;O++)O===0&&w===L?x[w][O]=R:x[w][O]=R.clone().lerp(E,O/U)}for(let w=0;w<L;w++)for(let R=0;R<2*(L-w)-1;R++){let E=Math.floor(R/2);R%2===0?(d(x[w][E+1]),d(x[w+1][E]),d(x[w][E])):(d(x[w][E+1]),d(x[w+1][E+1]),d(x[w+1][E]))}}function u(v){let C=new A;for(let b=0;b<r.length;b+=3)C.x=r[b+0],C.y=r[b+1],C.z=r[b+2],C.normalize().multiplyScalar(v),r[b+0]=C.x,r[b+1]=C.y,r[b+2]=C.z}function c(){let v=new A;for(let C=0;C<r.length;C+=3){v.x=r[C+0],v.y=r[C+1],v.z=r[C+2];let b=p(v)/2/Math.PI+.5,T=m(v)/Math.PI+.5;s.push(b,1-T)}_(),h()}function h(){for(let v=0;v<s.length;v+=6){let C=s[v+0],b=s[v+2],T=s[v+4],L=Math.max(C,b,T),x=Math.min(C,b,T);L>.9&&x<.1&&(C<.2&&(s[v+0]+=1),b<.2&&(s[v+2]+=1),T<.2&&(s[v+4]+=1))}}function d(v){r.push(v.x,v.y,v.z)}function f(v,C){let b=v*3;C.x=e[b+0],C.y=e[b+1],C.z=e[b+2]}function _(){let v=new A,C=new A,b=new A,T=new A,L=new we,x=new we,w=new we;for(let R=0,E=0;R<r.length;R+=9,E+=6){v.set(r[R+0],r[R+1],r[R+2]),C.set(r[R+3],r[R+4],r[R+5]),b.set(r[R+6],r[R+7],r[R+8]),L.set(s[E+0],s[E+1]),x.set(s[E+2],s[E+3]),w.set(s[E+4],s[E+5]),T.copy(v).add(C).add(b).divideScalar(3);let U=p(T);y(L,E+0,v,U),y(x,E+2,C,U),y(w,E+4,b,U)}}function y(v,C,b,T){T<0&&v.x===1&&(s[C]=v.x-1),b.x===0&&b.z===0&&(s[C]=T/2/Math.PI+.5)}function p(v){return Math.atan2(v.z,-v.x)}function m(v){return Math.atan2(-v.y,Math.sqrt(v.x*v.x+v.z*v.z))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.vertices,e.indices,e.radius,e.detail)}};var or=class a extends Ed{constructor(e=1,t=0){let n=[1,0,0,-1,0,0,0,1,0,0,-1,0,0,0,1,0,0,-1],i=[0,2,4,0,4,3,0,3,5,0,5,2,1,2,5,1,5,3,1,3,4,1,4,2];super(n,i,e,t),this.type="OctahedronGeometry",this.parameters={radius:e,detail:t}}static fromJSON(e){return new a(e.radius,e.detail)}},Ei=class a extends bt{constructor(e=1,t=1,n=1,i=1){super(),this.type="PlaneGeometry",this.parameters={width:e,height:t,widthSegments:n,heightSegments:i};let r=e/2,s=t/2,o=Math.floor(n),l=Math.floor(i),u=o+1,c=l+1,h=e/o,d=t/l,f=[],_=[],y=[],p=[];for(let m=0;m<c;m++){let v=m*d-s;for(let C=0;C<u;C++){let b=C*h-r;_.push(b,-v,0),y.push(0,0,1),p.push(C/o),p.push(1-m/l)}}for(let m=0;m<l;m++)for(let v=0;v<o;v++){let C=v+u*m,b=v+u*(m+1),T=v+1+u*(m+1),L=v+1+u*m;f.push(C,b,L),f.push(b,T,L)}this.setIndex(f),this.setAttribute("position",new at(_,3)),this.setAttribute("normal",new at(y,3)),this.setAttribute("uv",new at(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.width,e.height,e.widthSegments,e.heightSegments)}};var au=class a extends bt{constructor(e=1,t=32,n=16,i=0,r=Math.PI*2,s=0,o=Math.PI){super(),this.type="SphereGeometry",this.parameters={radius:e,widthSegments:t,heightSegments:n,phiStart:i,phiLength:r,thetaStart:s,thetaLength:o},t=Math.max(3,Math.floor(t)),n=Math.max(2,Math.floor(n));let l=Math.min(s+o,Math.PI),u=0,c=[],h=new A,d=new A,f=[],_=[],y=[],p=[];for(let m=0;m<=n;m++){let v=[],C=m/n,b=s+C*o,T=e*Math.cos(b),L=Math.sqrt(e*e-T*T),x=0;m===0&&s===0?x=.5/t:m===n&&l===Math.PI&&(x=-.5/t);for(let w=0;w<=t;w++){let R=w/t,E=i+R*r;h.x=-L*Math.cos(E),h.y=T,h.z=L*Math.sin(E),_.push(h.x,h.y,h.z),d.copy(h).normalize(),y.push(d.x,d.y,d.z),p.push(R+x,1-C),v.push(u++)}c.push(v)}for(let m=0;m<n;m++)for(let v=0;v<t;v++){let C=c[m][v+1],b=c[m][v],T=c[m+1][v],L=c[m+1][v+1];(m!==0||s>0)&&f.push(C,b,L),(m!==n-1||l<Math.PI)&&f.push(b,T,L)}this.setIndex(f),this.setAttribute("position",new at(_,3)),this.setAttribute("normal",new at(y,3)),this.setAttribute("uv",new at(p,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radius,e.widthSegments,e.heightSegments,e.phiStart,e.phiLength,e.thetaStart,e.thetaLength)}};var Pi=class a extends bt{constructor(e=1,t=.4,n=12,i=48,r=Math.PI*2,s=0,o=Math.PI*2){super(),this.type="TorusGeometry",this.parameters={radius:e,tube:t,radialSegments:n,tubularSegments:i,arc:r,thetaStart:s,thetaLength:o},n=Math.floor(n),i=Math.floor(i);let l=[],u=[],c=[],h=[],d=new A,f=new A,_=new A;for(let y=0;y<=n;y++){let p=s+y/n*o;for(let m=0;m<=i;m++){let v=m/i*r;f.x=(e+t*Math.cos(p))*Math.cos(v),f.y=(e+t*Math.cos(p))*Math.sin(v),f.z=t*Math.sin(p),u.push(f.x,f.y,f.z),d.x=e*Math.cos(v),d.y=e*Math.sin(v),_.subVectors(f,d).normalize(),c.push(_.x,_.y,_.z),h.push(m/i),h.push(y/n)}}for(let y=1;y<=n;y++)for(let p=1;p<=i;p++){let m=(i+1)*y+p-1,v=(i+1)*(y-1)+p-1,C=(i+1)*(y-1)+p,b=(i+1)*y+p;l.push(m,v,b),l.push(v,C,b)}this.setIndex(l),this.setAttribute("position",new at(u,3)),this.setAttribute("normal",new at(c,3)),this.setAttribute("uv",new at(h,2))}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}static fromJSON(e){return new a(e.radius,e.tube,e.radialSegments,e.tubularSegments,e.arc,e.thetaStart,e.thetaLength)}};var nu=class extends bt{constructor(e=null){if(super(),this.type="WireframeGeometry",this.parameters={geometry:e},e!==null){let t=[],n=new Set,i=new A,r=new A;if(e.index!==null){let s=e.attributes.position,o=e.index,l=e.groups;l.length===0&&(l=[{start:0,count:o.count,materialIndex:0}]);for(let u=0,c=l.length;u<c;++u){let h=l[u],d=h.start,f=h.count;for(let _=d,y=Math.min(o.count,d+f);_<y;_+=3)for(let p=0;p<3;p++){let m=o.getX(_+p),v=o.getX(_+(p+1)%3);i.fromBufferAttribute(s,m),r.fromBufferAttribute(s,v),I_(i,r,n)===!0&&(t.push(i.x,i.y,i.z),t.push(r.x,r.y,r.z))}}}else{let s=e.attributes.position;for(let o=0,l=s.count/3;o<l;o++)for(let u=0;u<3;u++){let c=3*o+u,h=3*o+(u+1)%3;i.fromBufferAttribute(s,c),r.fromBufferAttribute(s,h),I_(i,r,n)===!0&&(t.push(i.x,i.y,i.z),t.push(r.x,r.y,r.z))}}this.setAttribute("position",new at(t,3))}}copy(e){return super.copy(e),this.parameters=Object.assign({},e.parameters),this}};function I_(a,e,t){let n=`${a.x},${a.y},${a.z}-${e.x},${e.y},${e.z}`,i=`${e.x},${e.y},${e.z}-${a.x},${a.y},${a.z}`;return t.has(n)===!0||t.has(i)===!0?!1:(t.add(n),t.add(i),!0)}function $r(a){let e={};for(let t in a){e[t]={};for(let n in a[t]){let i=a[t][n];if(A_(i))i.isRenderTargetTexture?(Re("UniformsUtils: Textures of render targets cannot be cloned via cloneUniforms() or mergeUniforms()."),e[t][n]=null):e[t][n]=i.clone();else if(Array.isArray(i))if(A_(i[0])){let r=[];for(let s=0,o=i.length;s<o;s++)r[s]=i[s].clone();e[t][n]=r}else e[t][n]=i.slice();else e[t][n]=i}}return e}function Ea(a){let e={};for(let t=0;t<a.length;t++){let n=$r(a[t]);for(let i in n)e[i]=n[i]}return e}function A_(a){return a&&(a.isColor||a.isMatrix3||a.isMatrix4||a.isVector2||a.isVector3||a.isVector4||a.isTexture||a.isQuaternion)}function nw(a){let e=[];for(let t=0;t<a.length;t++)e.push(a[t].clone());return e}function km(a){let e=a.getRenderTarget();return e===null?a.outputColorSpace:e.isXRRenderTarget===!0?e.texture.colorSpace:st.workingColorSpace}var wu={clone:$r,merge:Ea},iw=`void main() {
	gl_Position = projectionMatrix * modelViewMatrix * vec4( position, 1.0 );
}`,rw=`void main() {
	gl_FragColor = vec4( 1.0, 0.0, 0.0, 1.0 );
}`,Ta=class extends Ai{constructor(e){super(),this.isShaderMaterial=!0,this.type="ShaderMaterial",this.defines={},this.uniforms={},this.uniformsGroups=[],this.vertexShader=iw,this.fragmentShader=rw,this.linewidth=1,this.wireframe=!1,this.wireframeLinewidth=1,this.fog=!1,this.lights=!1,this.clipping=!1,this.forceSinglePass=!0,this.extensions={clipCullDistance:!1,multiDraw:!1},this.defaultAttributeValues={color:[1,1,1],uv:[0,0],uv1:[0,0]},this.index0AttributeName=void 0,this.uniformsNeedUpdate=!1,this.glslVersion=null,e!==void 0&&this.setValues(e)}copy(e){return super.copy(e),this.fragmentShader=e.fragmentShader,this.vertexShader=e.vertexShader,this.uniforms=$r(e.uniforms),this.uniformsGroups=nw(e.uniformsGroups),this.defines=Object.assign({},e.defines),this.linewidth=e.linewidth,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.fog=e.fog,this.lights=e.lights,this.clipping=e.clipping,this.extensions=Object.assign({},e.extensions),this.glslVersion=e.glslVersion,this.defaultAttributeValues=Object.assign({},e.defaultAttributeValues),this.index0AttributeName=e.index0AttributeName,this.uniformsNeedUpdate=e.uniformsNeedUpdate,this}toJSON(e){let t=super.toJSON(e);t.glslVersion=this.glslVersion,t.uniforms={};for(let i in this.uniforms){let s=this.uniforms[i].value;s&&s.isTexture?t.uniforms[i]={type:"t",value:s.toJSON(e).uuid}:s&&s.isColor?t.uniforms[i]={type:"c",value:s.getHex()}:s&&s.isVector2?t.uniforms[i]={type:"v2",value:s.toArray()}:s&&s.isVector3?t.uniforms[i]={type:"v3",value:s.toArray()}:s&&s.isVector4?t.uniforms[i]={type:"v4",value:s.toArray()}:s&&s.isMatrix3?t.uniforms[i]={type:"m3",value:s.toArray()}:s&&s.isMatrix4?t.uniforms[i]={type:"m4",value:s.toArray()}:t.uniforms[i]={value:s}}Object.keys(this.defines).length>0&&(t.defines=this.defines),t.vertexShader=this.vertexShader,t.fragmentShader=this.fragmentShader,t.lights=this.lights,t.clipping=this.clipping;let n={};for(let i in this.extensions)this.extensions[i]===!0&&(n[i]=!0);return Object.keys(n).length>0&&(t.extensions=n),t}fromJSON(e,t){if(super.fromJSON(e,t),e.uniforms!==void 0)for(let n in e.uniforms){let i=e.uniforms[n];switch(this.uniforms[n]={},i.type){case"t":this.uniforms[n].value=t[i.value]||null;break;case"c":this.uniforms[n].value=new Ke().setHex(i.value);break;case"v2":this.uniforms[n].value=new we().fromArray(i.value);break;case"v3":this.uniforms[n].value=new A().fromArray(i.value);break;case"v4":this.uniforms[n].value=new ke().fromArray(i.value);break;case"m3":this.uniforms[n].value=new He().fromArray(i.value);break;case"m4":this.uniforms[n].value=new De().fromArray(i.value);break;default:this.uniforms[n].value=i.value}}if(e.defines!==void 0&&(this.defines=e.defines),e.vertexShader!==void 0&&(this.vertexShader=e.vertexShader),e.fragmentShader!==void 0&&(this.fragmentShader=e.fragmentShader),e.glslVersion!==void 0&&(this.glslVersion=e.glslVersion),e.extensions!==void 0)for(let n in e.extensions)this.extensions[n]=e.extensions[n];return e.lights!==void 0&&(this.lights=e.lights),e.clipping!==void 0&&(this.clipping=e.clipping),this}},Pd=class extends Ta{constructor(e){super(e),this.isRawShaderMaterial=!0,this.type="RawShaderMaterial"}};var iu=class extends Ai{constructor(e){super(),this.isMeshLambertMaterial=!0,this.type="MeshLambertMaterial",this.color=new Ke(16777215),this.map=null,this.lightMap=null,this.lightMapIntensity=1,this.aoMap=null,this.aoMapIntensity=1,this.emissive=new Ke(0),this.emissiveIntensity=1,this.emissiveMap=null,this.bumpMap=null,this.bumpScale=1,this.normalMap=null,this.normalMapType=Pf,this.normalScale=new we(1,1),this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.specularMap=null,this.alphaMap=null,this.envMap=null,this.envMapRotation=new Ya,this.combine=Xd,this.reflectivity=1,this.envMapIntensity=1,this.refractionRatio=.98,this.wireframe=!1,this.wireframeLinewidth=1,this.wireframeLinecap="round",this.wireframeLinejoin="round",this.flatShading=!1,this.fog=!0,this.setValues(e)}copy(e){return super.copy(e),this.color.copy(e.color),this.map=e.map,this.lightMap=e.lightMap,this.lightMapIntensity=e.lightMapIntensity,this.aoMap=e.aoMap,this.aoMapIntensity=e.aoMapIntensity,this.emissive.copy(e.emissive),this.emissiveMap=e.emissiveMap,this.emissiveIntensity=e.emissiveIntensity,this.bumpMap=e.bumpMap,this.bumpScale=e.bumpScale,this.normalMap=e.normalMap,this.normalMapType=e.normalMapType,this.normalScale.copy(e.normalScale),this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.specularMap=e.specularMap,this.alphaMap=e.alphaMap,this.envMap=e.envMap,this.envMapRotation.copy(e.envMapRotation),this.combine=e.combine,this.reflectivity=e.reflectivity,this.envMapIntensity=e.envMapIntensity,this.refractionRatio=e.refractionRatio,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this.wireframeLinecap=e.wireframeLinecap,this.wireframeLinejoin=e.wireframeLinejoin,this.flatShading=e.flatShading,this.fog=e.fog,this}},Rd=class extends Ai{constructor(e){super(),this.isMeshDepthMaterial=!0,this.type="MeshDepthMaterial",this.depthPacking=lv,this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.wireframe=!1,this.wireframeLinewidth=1,this.setValues(e)}copy(e){return super.copy(e),this.depthPacking=e.depthPacking,this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this.wireframe=e.wireframe,this.wireframeLinewidth=e.wireframeLinewidth,this}},Dd=class extends Ai{constructor(e){super(),this.isMeshDistanceMaterial=!0,this.type="MeshDistanceMaterial",this.map=null,this.alphaMap=null,this.displacementMap=null,this.displacementScale=1,this.displacementBias=0,this.setValues(e)}copy(e){return super.copy(e),this.map=e.map,this.alphaMap=e.alphaMap,this.displacementMap=e.displacementMap,this.displacementScale=e.displacementScale,this.displacementBias=e.displacementBias,this}};function Bs(a,e){return!a||a.constructor===e?a:typeof e.BYTES_PER_ELEMENT=="number"?new e(a):Array.prototype.slice.call(a)}function sd(a){return a!==void 0&&a.inTangents!==void 0&&a.outTangents!==void 0}var lr=class{constructor(e,t,n,i){this.parameterPositions=e,this._cachedIndex=0,this.resultBuffer=i!==void 0?i:new t.constructor(n),this.sampleValues=t,this.valueSize=n,this.settings=null,this.DefaultSettings_={}}evaluate(e){let t=this.parameterPositions,n=this._cachedIndex,i=t[n],r=t[n-1];e:{t:{let s;a:{n:if(!(e<i)){for(let o=n+2;;){if(i===void 0){if(e<r)break n;return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}if(n===o)break;if(r=i,i=t[++n],e<i)break t}s=t.length;break a}if(!(e>=r)){let o=t[1];e<o&&(n=2,r=o);for(let l=n-2;;){if(r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(n===l)break;if(i=r,r=t[--n-1],e>=r)break t}s=n,n=0;break a}break e}for(;n<s;){let o=n+s>>>1;e<t[o]?s=o:n=o+1}if(i=t[n],r=t[n-1],r===void 0)return this._cachedIndex=0,this.copySampleValue_(0);if(i===void 0)return n=t.length,this._cachedIndex=n,this.copySampleValue_(n-1)}this._cachedIndex=n,this.intervalChanged_(n,r,i)}return this.interpolate_(n,r,e,i)}getSettings_(){return this.settings||this.DefaultSettings_}copySampleValue_(e){let t=this.resultBuffer,n=this.sampleValues,i=this.valueSize,r=e*i;for(let s=0;s!==i;++s)t[s]=n[r+s];return t}interpolate_(){throw new Error("THREE.Interpolant: Call to abstract method.")}intervalChanged_(){}},kd=class extends lr{constructor(e,t,n,i){super(e,t,n,i),this._weightPrev=-0,this._offsetPrev=-0,this._weightNext=-0,this._offsetNext=-0,this.DefaultSettings_={endingStart:jp,endingEnd:jp}}intervalChanged_(e,t,n){let i=this.parameterPositions,r=e-2,s=e+1,o=i[r],l=i[s];if(o===void 0)switch(this.getSettings_().endingStart){case $p:r=e,o=2*t-n;break;case Qp:r=i.length-2,o=t+i[r]-i[r+1];break;default:r=e,o=n}if(l===void 0)switch(this.getSettings_().endingEnd){case $p:s=e,l=2*n-t;break;case Qp:s=1,l=n+i[1]-i[0];break;default:s=e-1,l=t}let u=(n-t)*.5,c=this.valueSize;this._weightPrev=u/(t-o),this._weightNext=u/(l-n),this._offsetPrev=r*c,this._offsetNext=s*c}interpolate_(e,t,n,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=this._offsetPrev,h=this._offsetNext,d=this._weightPrev,f=this._weightNext,_=(n-t)/(i-t),y=_*_,p=y*_,m=-d*p+2*d*y-d*_,v=(1+d)*p+(-1.5-2*d)*y+(-.5+d)*_+1,C=(-1-f)*p+(1.5+f)*y+.5*_,b=f*p-f*y;for(let T=0;T!==o;++T)r[T]=m*s[c+T]+v*s[u+T]+C*s[l+T]+b*s[h+T];return r}},Fd=class extends lr{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e,t,n,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=(n-t)/(i-t),h=1-c;for(let d=0;d!==o;++d)r[d]=s[u+d]*h+s[l+d]*c;return r}},Ud=class extends lr{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e){return this.copySampleValue_(e-1)}},Od=class extends lr{interpolate_(e,t,n,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=e*o,u=l-o,c=this.inTangents,h=this.outTangents;if(!c||!h){let _=(n-t)/(i-t),y=1-_;for(let p=0;p!==o;++p)r[p]=s[u+p]*y+s[l+p]*_;return r}let d=o*2,f=e-1;for(let _=0;_!==o;++_){let y=s[u+_],p=s[l+_],m=f*d+_*2,v=h[m],C=h[m+1],b=e*d+_*2,T=c[b],L=c[b+1],x=ow(n,t,v,T,i);r[_]=Sv(x,y,C,L,p)}return r}};function Sv(a,e,t,n,i){let r=1-a;return r*r*r*e+3*r*r*a*t+3*r*a*a*n+a*a*a*i}function sw(a,e,t,n,i){let r=1-a;return 3*r*r*(t-e)+6*r*a*(n-t)+3*a*a*(i-n)}function ow(a,e,t,n,i){let r=(a-e)/(i-e);for(let s=0;s<8;s++){let o=Sv(r,e,t,n,i)-a;if(Math.abs(o)<1e-10)break;let l=sw(r,e,t,n,i);if(Math.abs(l)<1e-10)break;r=Math.max(0,Math.min(1,r-o/l))}return r}var an=class{constructor(e,t,n,i){if(e===void 0)throw new Error("THREE.KeyframeTrack: track name is undefined");if(t===void 0||t.length===0)throw new Error("THREE.KeyframeTrack: no keyframes in track named "+e);this.name=e,this.times=Bs(t,this.TimeBufferType),this.values=Bs(n,this.ValueBufferType),this.setInterpolation(i||this.DefaultInterpolation)}static toJSON(e){let t=e.constructor,n;if(t.toJSON!==this.toJSON)n=t.toJSON(e);else{n={name:e.name,times:Bs(e.times,Array),values:Bs(e.values,Array)};let i=e.getInterpolation();i!==e.DefaultInterpolation&&(n.interpolation=i),sd(e.settings)&&(n.settings={inTangents:Bs(e.settings.inTangents,Array),outTangents:Bs(e.settings.outTangents,Array)})}return n.type=e.ValueTypeName,n}InterpolantFactoryMethodDiscrete(e){return new Ud(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodLinear(e){return new Fd(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodSmooth(e){return new kd(this.times,this.values,this.getValueSize(),e)}InterpolantFactoryMethodBezier(e){let t=new Od(this.times,this.values,this.getValueSize(),e);return this.settings&&(t.inTangents=this.settings.inTangents,t.outTangents=this.settings.outTangents),t}setInterpolation(e){let t;switch(e){case zl:t=this.InterpolantFactoryMethodDiscrete;break;case Md:t=this.InterpolantFactoryMethodLinear;break;case dd:t=this.InterpolantFactoryMethodSmooth;break;case Jp:t=this.InterpolantFactoryMethodBezier;break}if(t===void 0){let n="unsupported interpolation for "+this.ValueTypeName+" keyframe track named "+this.name;if(this.createInterpolant===void 0)if(e!==this.DefaultInterpolation)this.setInterpolation(this.DefaultInterpolation);else throw new Error(n);return Re("KeyframeTrack:",n),this}return this.createInterpolant=t,this}getInterpolation(){switch(this.createInterpolant){case this.InterpolantFactoryMethodDiscrete:return zl;case this.InterpolantFactoryMethodLinear:return Md;case this.InterpolantFactoryMethodSmooth:return dd;case this.InterpolantFactoryMethodBezier:return Jp}}getValueSize(){return this.values.length/this.times.length}shift(e){if(e!==0){let t=this.times;for(let n=0,i=t.length;n!==i;++n)t[n]+=e;sd(this.settings)&&(T_(this.settings.inTangents,e),T_(this.settings.outTangents,e))}return this}scale(e){if(e!==1){let t=this.times;for(let n=0,i=t.length;n!==i;++n)t[n]*=e;sd(this.settings)&&(E_(this.settings.inTangents,e),E_(this.settings.outTangents,e))}return this}trim(e,t){let n=this.times,i=n.length,r=0,s=i-1;for(;r!==i&&n[r]<e;)++r;for(;s!==-1&&n[s]>t;)--s;if(++s,r!==0||s!==i){r>=s&&(s=Math.max(s,1),r=s-1);let o=this.getValueSize();this.times=n.slice(r,s),this.values=this.values.slice(r*o,s*o)}return this}validate(){let e=!0,t=this.getValueSize();t-Math.floor(t)!==0&&(Ue("KeyframeTrack: Invalid value size in track.",this),e=!1);let n=this.times,i=this.values,r=n.length;r===0&&(Ue("KeyframeTrack: Track is empty.",this),e=!1);let s=null;for(let o=0;o!==r;o++){let l=n[o];if(typeof l=="number"&&isNaN(l)){Ue("KeyframeTrack: Time is not a valid number.",this,o,l),e=!1;break}if(s!==null&&s>l){Ue("KeyframeTrack: Out of order keys.",this,o,l,s),e=!1;break}s=l}if(i!==void 0&&Sb(i))for(let o=0,l=i.length;o!==l;++o){let u=i[o];if(isNaN(u)){Ue("KeyframeTrack: Value is not a valid number.",this,o,u),e=!1;break}}return e}optimize(){let e=this.times.slice(),t=this.values.slice(),n=this.getValueSize(),i=this.getInterpolation()===dd,r=e.length-1,s=1;for(let o=1;o<r;++o){let l=!1,u=e[o],c=e[o+1];if(u!==c&&(o!==1||u!==e[0]))if(i)l=!0;else{let h=o*n,d=h-n,f=h+n;for(let _=0;_!==n;++_){let y=t[h+_];if(y!==t[d+_]||y!==t[f+_]){l=!0;break}}}if(l){if(o!==s){e[s]=e[o];let h=o*n,d=s*n;for(let f=0;f!==n;++f)t[d+f]=t[h+f]}++s}}if(r>0){e[s]=e[r];for(let o=r*n,l=s*n,u=0;u!==n;++u)t[l+u]=t[o+u];++s}return s!==e.length?(this.times=e.slice(0,s),this.values=t.slice(0,s*n)):(this.times=e,this.values=t),this}clone(){let e=this.times.slice(),t=this.values.slice(),n=this.constructor,i=new n(this.name,e,t);return i.createInterpolant=this.createInterpolant,sd(this.settings)&&(i.settings={inTangents:this.settings.inTangents.slice(),outTangents:this.settings.outTangents.slice()}),i}};function T_(a,e){for(let t=0,n=a.length;t!==n;t+=2)a[t]+=e}function E_(a,e){for(let t=0,n=a.length;t!==n;t+=2)a[t]*=e}an.prototype.ValueTypeName="";an.prototype.TimeBufferType=Float32Array;an.prototype.ValueBufferType=Float32Array;an.prototype.DefaultInterpolation=Md;var ur=class extends an{constructor(e,t,n){super(e,t,n)}};ur.prototype.ValueTypeName="bool";ur.prototype.ValueBufferType=Array;ur.prototype.DefaultInterpolation=zl;ur.prototype.InterpolantFactoryMethodLinear=void 0;ur.prototype.InterpolantFactoryMethodSmooth=void 0;var Bd=class extends an{constructor(e,t,n,i){super(e,t,n,i)}};Bd.prototype.ValueTypeName="color";var Nd=class extends an{constructor(e,t,n,i){super(e,t,n,i)}};Nd.prototype.ValueTypeName="number";var zd=class extends lr{constructor(e,t,n,i){super(e,t,n,i)}interpolate_(e,t,n,i){let r=this.resultBuffer,s=this.sampleValues,o=this.valueSize,l=(n-t)/(i-t),u=e*o;for(let c=u+o;u!==c;u+=4)Ze.slerpFlat(r,0,s,u-o,s,u,l);return r}},ru=class extends an{constructor(e,t,n,i){super(e,t,n,i)}InterpolantFactoryMethodLinear(e){return new zd(this.times,this.values,this.getValueSize(),e)}};ru.prototype.ValueTypeName="quaternion";ru.prototype.InterpolantFactoryMethodSmooth=void 0;var cr=class extends an{constructor(e,t,n){super(e,t,n)}};cr.prototype.ValueTypeName="string";cr.prototype.ValueBufferType=Array;cr.prototype.DefaultInterpolation=zl;cr.prototype.InterpolantFactoryMethodLinear=void 0;cr.prototype.InterpolantFactoryMethodSmooth=void 0;var Hd=class extends an{constructor(e,t,n,i){super(e,t,n,i)}};Hd.prototype.ValueTypeName="vector";var hd={enabled:!1,files:{},add:function(a,e){this.enabled!==!1&&(P_(a)||(this.files[a]=e))},get:function(a){if(this.enabled!==!1&&!P_(a))return this.files[a]},remove:function(a){delete this.files[a]},clear:function(){this.files={}}};function P_(a){try{let e=a.slice(a.indexOf(":")+1);return new URL(e).protocol==="blob:"}catch{return!1}}var Vd=class{constructor(e,t,n){let i=this,r=!1,s=0,o=0,l,u=[];this.onStart=void 0,this.onLoad=e,this.onProgress=t,this.onError=n,this._abortController=null,this.itemStart=function(c){o++,r===!1&&i.onStart!==void 0&&i.onStart(c,s,o),r=!0},this.itemEnd=function(c){s++,i.onProgress!==void 0&&i.onProgress(c,s,o),s===o&&(r=!1,i.onLoad!==void 0&&i.onLoad())},this.itemError=function(c){i.onError!==void 0&&i.onError(c)},this.resolveURL=function(c){return c=c.normalize("NFC"),l?l(c):c},this.setURLModifier=function(c){return l=c,this},this.addHandler=function(c,h){return u.push(c,h),this},this.removeHandler=function(c){let h=u.indexOf(c);return h!==-1&&u.splice(h,2),this},this.getHandler=function(c){for(let h=0,d=u.length;h<d;h+=2){let f=u[h],_=u[h+1];if(f.global&&(f.lastIndex=0),f.test(c))return _}return null},this.abort=function(){return this.abortController.abort(),this._abortController=null,this}}get abortController(){return this._abortController||(this._abortController=new AbortController),this._abortController}},Mv=new Vd,to=class{constructor(e){this.manager=e!==void 0?e:Mv,this.crossOrigin="anonymous",this.withCredentials=!1,this.path="",this.resourcePath="",this.requestHeader={},this.priority="auto",this.cache="default",typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}load(){}loadAsync(e,t){let n=this;return new Promise(function(i,r){n.load(e,i,t,r)})}parse(){}setCrossOrigin(e){return this.crossOrigin=e,this}setWithCredentials(e){return this.withCredentials=e,this}setPath(e){return this.path=e,this}setResourcePath(e){return this.resourcePath=e,this}setRequestHeader(e){return this.requestHeader=e,this}setPriority(e){return this.priority=e,this}setCache(e){return this.cache=e,this}abort(){return this}};to.DEFAULT_MATERIAL_NAME="__DEFAULT";var Ns=new WeakMap,Gd=class extends to{constructor(e){super(e)}load(e,t,n,i){this.path!==void 0&&(e=this.path+e),e=this.manager.resolveURL(e);let r=this,s=hd.get(`image:${e}`);if(s!==void 0){if(s.complete===!0)r.manager.itemStart(e),setTimeout(function(){t&&t(s),r.manager.itemEnd(e)},0);else{let h=Ns.get(s);h===void 0&&(h=[],Ns.set(s,h)),h.push({onLoad:t,onError:i})}return s}let o=Ys("img");function l(){c(),t&&t(this);let h=Ns.get(this)||[];for(let d=0;d<h.length;d++){let f=h[d];f.onLoad&&f.onLoad(this)}Ns.delete(this),r.manager.itemEnd(e)}function u(h){c(),i&&i(h),hd.remove(`image:${e}`);let d=Ns.get(this)||[];for(let f=0;f<d.length;f++){let _=d[f];_.onError&&_.onError(h)}Ns.delete(this),r.manager.itemError(e),r.manager.itemEnd(e)}function c(){o.removeEventListener("load",l,!1),o.removeEventListener("error",u,!1)}return o.addEventListener("load",l,!1),o.addEventListener("error",u,!1),e.slice(0,5)!=="data:"&&this.crossOrigin!==void 0&&(o.crossOrigin=this.crossOrigin),hd.add(`image:${e}`,o),r.manager.itemStart(e),o.fetchPriority=this.priority,o.src=e,o}};var su=class extends to{constructor(e){super(e)}load(e,t,n,i){let r=new Ha,s=new Gd(this.manager);return s.setPriority(this.priority),s.setCache(this.cache),s.setCrossOrigin(this.crossOrigin),s.setPath(this.path),s.load(e,function(o){r.image=o,r.needsUpdate=!0,t!==void 0&&t(r)},n,i),r}},ou=class extends Ht{static registerNode(e){this.prototype._lightNode=e}constructor(e,t=1){super(),this.isLight=!0,this.type="Light",this.color=new Ke(e),this.intensity=t}copy(e,t){return super.copy(e,t),this.color.copy(e.color),this.intensity=e.intensity,this}toJSON(e){let t=super.toJSON(e);return t.object.color=this.color.getHex(),t.object.intensity=this.intensity,t}},lu=class extends ou{constructor(e,t,n){super(e,n),this.isHemisphereLight=!0,this.type="HemisphereLight",this.position.copy(Ht.DEFAULT_UP),this.updateMatrix(),this.groundColor=new Ke(t)}copy(e,t){return super.copy(e,t),this.groundColor.copy(e.groundColor),this}toJSON(e){let t=super.toJSON(e);return t.object.groundColor=this.groundColor.getHex(),t}},Yp=new De,R_=new A,D_=new A,Wd=class{constructor(e){this.camera=e,this.intensity=1,this.bias=0,this.biasNode=null,this.filterNode=null,this.shadowNode=null,this.normalBias=0,this.radius=1,this.blurSamples=8,this.mapSize=new we(512,512),this.mapType=Ka,this.map=null,this.mapPass=null,this.matrix=new De,this.autoUpdate=!0,this.needsUpdate=!1,this._frustum=new sr,this._frameExtents=new we(1,1),this._viewportCount=1,this._viewports=[new ke(0,0,1,1)]}getViewportCount(){return this._viewportCount}getCamera(){return this.camera}getFrustum(){return this._frustum}updateMatrices(e){let t=this.camera;R_.setFromMatrixPosition(e.matrixWorld),t.position.copy(R_),D_.setFromMatrixPosition(e.target.matrixWorld),t.lookAt(D_),t.updateMatrixWorld(),this._updateMatrix(t,this.matrix,this._frustum)}_updateMatrix(e,t,n,i){Yp.multiplyMatrices(e.projectionMatrix,e.matrixWorldInverse),n.setFromProjectionMatrix(Yp,e.coordinateSystem,e.reversedDepth);let r=this._frameExtents,s=i?i.z/r.x:1,o=i?i.w/r.y:1,l=i?i.x/r.x:0,u=i?i.y/r.y:0;e.coordinateSystem===Xs||e.reversedDepth?t.set(.5*s,0,0,.5*s+l,0,.5*o,0,.5*o+u,0,0,1,0,0,0,0,1):t.set(.5*s,0,0,.5*s+l,0,.5*o,0,.5*o+u,0,0,.5,.5,0,0,0,1),t.multiply(Yp)}getViewport(e){return this._viewports[e]}getFrameExtents(){return this._frameExtents}dispose(){this.map&&this.map.dispose(),this.mapPass&&this.mapPass.dispose()}copy(e){return this.camera=e.camera.clone(),this.intensity=e.intensity,this.bias=e.bias,this.radius=e.radius,this.autoUpdate=e.autoUpdate,this.needsUpdate=e.needsUpdate,this.normalBias=e.normalBias,this.blurSamples=e.blurSamples,this.mapSize.copy(e.mapSize),this.mapType=e.mapType,this.biasNode=e.biasNode,this.filterNode=e.filterNode,this}clone(){return new this.constructor().copy(this)}toJSON(){let e={};return e.intensity=this.intensity,e.bias=this.bias,e.normalBias=this.normalBias,e.radius=this.radius,e.autoUpdate=this.autoUpdate,e.blurSamples=this.blurSamples,e.mapSize=this.mapSize.toArray(),e.mapType=this.mapType,e.camera=this.camera.toJSON(!1).object,delete e.camera.matrix,e}},od=new A,ld=new Ze,Jn=new A,uu=class extends Ht{constructor(){super(),this.isCamera=!0,this.type="Camera",this.matrixWorldInverse=new De,this.projectionMatrix=new De,this.projectionMatrixInverse=new De,this.coordinateSystem=_n,this._reversedDepth=!1}get reversedDepth(){return this._reversedDepth}copy(e,t){return super.copy(e,t),this.matrixWorldInverse.copy(e.matrixWorldInverse),this.projectionMatrix.copy(e.projectionMatrix),this.projectionMatrixInverse.copy(e.projectionMatrixInverse),this.coordinateSystem=e.coordinateSystem,this}getWorldDirection(e){return super.getWorldDirection(e).negate()}updateMatrixWorld(e){super.updateMatrixWorld(e),this.matrixWorld.decompose(od,ld,Jn),Jn.x===1&&Jn.y===1&&Jn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(od,ld,Jn.set(1,1,1)).invert()}updateWorldMatrix(e,t,n=!1){let i=super.updateWorldMatrix(e,t,n);return this.matrixWorld.decompose(od,ld,Jn),Jn.x===1&&Jn.y===1&&Jn.z===1?this.matrixWorldInverse.copy(this.matrixWorld).invert():this.matrixWorldInverse.compose(od,ld,Jn.set(1,1,1)).invert(),i}clone(){return new this.constructor().copy(this)}},ir=new A,k_=new we,F_=new we,_a=class extends uu{constructor(e=50,t=1,n=.1,i=2e3){super(),this.isPerspectiveCamera=!0,this.type="PerspectiveCamera",this.fov=e,this.zoom=1,this.near=n,this.far=i,this.focus=10,this.aspect=t,this.view=null,this.filmGauge=35,this.filmOffset=0,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.fov=e.fov,this.zoom=e.zoom,this.near=e.near,this.far=e.far,this.focus=e.focus,this.aspect=e.aspect,this.view=e.view===null?null:Object.assign({},e.view),this.filmGauge=e.filmGauge,this.filmOffset=e.filmOffset,this}setFocalLength(e){let t=.5*this.getFilmHeight()/e;this.fov=Ks*2*Math.atan(t),this.updateProjectionMatrix()}getFocalLength(){let e=Math.tan(Bl*.5*this.fov);return .5*this.getFilmHeight()/e}getEffectiveFOV(){return Ks*2*Math.atan(Math.tan(Bl*.5*this.fov)/this.zoom)}getFilmWidth(){return this.filmGauge*Math.min(this.aspect,1)}getFilmHeight(){return this.filmGauge/Math.max(this.aspect,1)}getViewBounds(e,t,n){ir.set(-1,-1,.5).applyMatrix4(this.projectionMatrixInverse),t.set(ir.x,ir.y).multiplyScalar(-e/ir.z),ir.set(1,1,.5).applyMatrix4(this.projectionMatrixInverse),n.set(ir.x,ir.y).multiplyScalar(-e/ir.z)}getViewSize(e,t){return this.getViewBounds(e,k_,F_),t.subVectors(F_,k_)}setViewOffset(e,t,n,i,r,s){this.aspect=e/t,this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=i,this.view.width=r,this.view.height=s,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=this.near,t=e*Math.tan(Bl*.5*this.fov)/this.zoom,n=2*t,i=this.aspect*n,r=-.5*i,s=this.view;if(this.view!==null&&this.view.enabled){let l=s.fullWidth,u=s.fullHeight;r+=s.offsetX*i/l,t-=s.offsetY*n/u,i*=s.width/l,n*=s.height/u}let o=this.filmOffset;o!==0&&(r+=e*o/this.getFilmWidth()),this.projectionMatrix.makePerspective(r,r+i,t,t-n,e,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.fov=this.fov,t.object.zoom=this.zoom,t.object.near=this.near,t.object.far=this.far,t.object.focus=this.focus,t.object.aspect=this.aspect,this.view!==null&&(t.object.view=Object.assign({},this.view)),t.object.filmGauge=this.filmGauge,t.object.filmOffset=this.filmOffset,t}};var cu=class extends uu{constructor(e=-1,t=1,n=1,i=-1,r=.1,s=2e3){super(),this.isOrthographicCamera=!0,this.type="OrthographicCamera",this.zoom=1,this.view=null,this.left=e,this.right=t,this.top=n,this.bottom=i,this.near=r,this.far=s,this.updateProjectionMatrix()}copy(e,t){return super.copy(e,t),this.left=e.left,this.right=e.right,this.top=e.top,this.bottom=e.bottom,this.near=e.near,this.far=e.far,this.zoom=e.zoom,this.view=e.view===null?null:Object.assign({},e.view),this}setViewOffset(e,t,n,i,r,s){this.view===null&&(this.view={enabled:!0,fullWidth:1,fullHeight:1,offsetX:0,offsetY:0,width:1,height:1}),this.view.enabled=!0,this.view.fullWidth=e,this.view.fullHeight=t,this.view.offsetX=n,this.view.offsetY=i,this.view.width=r,this.view.height=s,this.updateProjectionMatrix()}clearViewOffset(){this.view!==null&&(this.view.enabled=!1),this.updateProjectionMatrix()}updateProjectionMatrix(){let e=(this.right-this.left)/(2*this.zoom),t=(this.top-this.bottom)/(2*this.zoom),n=(this.right+this.left)/2,i=(this.top+this.bottom)/2,r=n-e,s=n+e,o=i+t,l=i-t;if(this.view!==null&&this.view.enabled){let u=(this.right-this.left)/this.view.fullWidth/this.zoom,c=(this.top-this.bottom)/this.view.fullHeight/this.zoom;r+=u*this.view.offsetX,s=r+u*this.view.width,o-=c*this.view.offsetY,l=o-c*this.view.height}this.projectionMatrix.makeOrthographic(r,s,o,l,this.near,this.far,this.coordinateSystem,this.reversedDepth),this.projectionMatrixInverse.copy(this.projectionMatrix).invert()}toJSON(e){let t=super.toJSON(e);return t.object.zoom=this.zoom,t.object.left=this.left,t.object.right=this.right,t.object.top=this.top,t.object.bottom=this.bottom,t.object.near=this.near,t.object.far=this.far,this.view!==null&&(t.object.view=Object.assign({},this.view)),t}},em=class extends Wd{constructor(){super(new cu(-5,5,5,-5,.5,500)),this.isDirectionalLightShadow=!0}},du=class extends ou{constructor(e,t){super(e,t),this.isDirectionalLight=!0,this.type="DirectionalLight",this.position.copy(Ht.DEFAULT_UP),this.updateMatrix(),this.target=new Ht,this.shadow=new em}dispose(){super.dispose(),this.shadow.dispose()}copy(e,t){return super.copy(e,t),this.target=e.target.clone(),this.shadow=e.shadow.clone(),this}toJSON(e){let t=super.toJSON(e);return t.object.shadow=this.shadow.toJSON(),t.object.target=this.target.uuid,t}};var fu=class extends bt{constructor(){super(),this.isInstancedBufferGeometry=!0,this.type="InstancedBufferGeometry",this.instanceCount=1/0}copy(e){return super.copy(e),this.instanceCount=e.instanceCount,this}toJSON(){let e=super.toJSON();return e.instanceCount=this.instanceCount,e.isInstancedBufferGeometry=!0,e}},dr=class extends Cd{constructor(e,t,n=1){super(e,t),this.isInstancedInterleavedBuffer=!0,this.meshPerAttribute=n}copy(e){return super.copy(e),this.meshPerAttribute=e.meshPerAttribute,this}clone(e){let t=super.clone(e);return t.meshPerAttribute=this.meshPerAttribute,t}toJSON(e){let t=super.toJSON(e);return t.isInstancedInterleavedBuffer=!0,t.meshPerAttribute=this.meshPerAttribute,t}};var zs=-90,Hs=1,ao=class extends Ht{constructor(e,t,n){super(),this.type="CubeCamera",this.renderTarget=n,this.coordinateSystem=null,this.activeMipmapLevel=0;let i=new _a(zs,Hs,e,t);i.layers=this.layers,this.add(i);let r=new _a(zs,Hs,e,t);r.layers=this.layers,this.add(r);let s=new _a(zs,Hs,e,t);s.layers=this.layers,this.add(s);let o=new _a(zs,Hs,e,t);o.layers=this.layers,this.add(o);let l=new _a(zs,Hs,e,t);l.layers=this.layers,this.add(l);let u=new _a(zs,Hs,e,t);u.layers=this.layers,this.add(u)}updateCoordinateSystem(){let e=this.coordinateSystem,t=this.children.concat(),[n,i,r,s,o,l]=t;for(let u of t)this.remove(u);if(e===_n)n.up.set(0,1,0),n.lookAt(1,0,0),i.up.set(0,1,0),i.lookAt(-1,0,0),r.up.set(0,0,-1),r.lookAt(0,1,0),s.up.set(0,0,1),s.lookAt(0,-1,0),o.up.set(0,1,0),o.lookAt(0,0,1),l.up.set(0,1,0),l.lookAt(0,0,-1);else if(e===Xs)n.up.set(0,-1,0),n.lookAt(-1,0,0),i.up.set(0,-1,0),i.lookAt(1,0,0),r.up.set(0,0,1),r.lookAt(0,1,0),s.up.set(0,0,-1),s.lookAt(0,-1,0),o.up.set(0,-1,0),o.lookAt(0,0,1),l.up.set(0,-1,0),l.lookAt(0,0,-1);else throw new Error("THREE.CubeCamera.updateCoordinateSystem(): Invalid coordinate system: "+e);for(let u of t)this.add(u),u.updateMatrixWorld()}update(e,t){this.parent===null&&this.updateMatrixWorld();let{renderTarget:n,activeMipmapLevel:i}=this;this.coordinateSystem!==e.coordinateSystem&&(this.coordinateSystem=e.coordinateSystem,this.updateCoordinateSystem());let[r,s,o,l,u,c]=this.children,h=e.getRenderTarget(),d=e.getActiveCubeFace(),f=e.getActiveMipmapLevel(),_=e.xr.enabled;e.xr.enabled=!1;let y=n.texture.mipmapsAutoUpdate;n.texture.mipmapsAutoUpdate=!1;let p=!1;e.isWebGLRenderer===!0?p=e.state.buffers.depth.getReversed():p=e.reversedDepthBuffer,e.setRenderTarget(n,0,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,r),e.setRenderTarget(n,1,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,s),e.setRenderTarget(n,2,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,o),e.setRenderTarget(n,3,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,l),e.setRenderTarget(n,4,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,u),n.texture.mipmapsAutoUpdate=y,e.setRenderTarget(n,5,i),p&&e.autoClear===!1&&e.clearDepth(),e.render(t,c),e.setRenderTarget(h,d,f),e.xr.enabled=_,n.texture.needsPMREMUpdate=!0}},qd=class extends _a{constructor(e=[]){super(),this.isArrayCamera=!0,this.isMultiViewCamera=!1,this.cameras=e,this.perCameraFrustumCulled=!1}};var Fm="\\[\\]\\.:\\/",lw=new RegExp("["+Fm+"]","g"),Um="[^"+Fm+"]",uw="[^"+Fm.replace("\\.","")+"]",cw=/((?:WC+[\/:])*)/.source.replace("WC",Um),dw=/(WCOD+)?/.source.replace("WCOD",uw),fw=/(?:\.(WC+)(?:\[(.+)\])?)?/.source.replace("WC",Um),hw=/\.(WC+)(?:\[(.+)\])?/.source.replace("WC",Um),pw=new RegExp("^"+cw+dw+fw+hw+"$"),mw=["material","materials","bones","map"],ud=["__proto__","constructor","prototype"],tm=class{constructor(e,t,n){let i=n||Mt.parseTrackName(t);this._targetGroup=e,this._bindings=e.subscribe_(t,i)}getValue(e,t){this.bind();let n=this._targetGroup.nCachedObjects_,i=this._bindings[n];i!==void 0&&i.getValue(e,t)}setValue(e,t){let n=this._bindings;for(let i=this._targetGroup.nCachedObjects_,r=n.length;i!==r;++i)n[i].setValue(e,t)}bind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].bind()}unbind(){let e=this._bindings;for(let t=this._targetGroup.nCachedObjects_,n=e.length;t!==n;++t)e[t].unbind()}},Mt=class a{constructor(e,t,n){this.path=t,this.parsedPath=n||a.parseTrackName(t),this.node=a.findNode(e,this.parsedPath.nodeName),this.rootNode=e,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}static create(e,t,n){return e&&e.isAnimationObjectGroup?new a.Composite(e,t,n):new a(e,t,n)}static sanitizeNodeName(e){return e.replace(/\s/g,"_").replace(lw,"")}static parseTrackName(e){let t=pw.exec(e);if(t===null)throw new Error("THREE.PropertyBinding: Cannot parse trackName: "+e);let n={nodeName:t[2],objectName:t[3],objectIndex:t[4],propertyName:t[5],propertyIndex:t[6]},i=n.nodeName&&n.nodeName.lastIndexOf(".");if(i!==void 0&&i!==-1){let r=n.nodeName.substring(i+1);mw.indexOf(r)!==-1&&(n.nodeName=n.nodeName.substring(0,i),n.objectName=r)}if(n.propertyName===null||n.propertyName.length===0)throw new Error("THREE.PropertyBinding: can not parse propertyName from trackName: "+e);return n}static findNode(e,t){if(t===void 0||t===""||t==="."||t===-1||t===e.name||t===e.uuid)return e;if(e.skeleton){let n=e.skeleton.getBoneByName(t);if(n!==void 0)return n}if(e.children){let n=function(r){for(let s=0;s<r.length;s++){let o=r[s];if(o.name===t||o.uuid===t)return o;let l=n(o.children);if(l)return l}return null},i=n(e.children);if(i)return i}return null}_getValue_unavailable(){}_setValue_unavailable(){}_getValue_direct(e,t){e[t]=this.targetObject[this.propertyName]}_getValue_array(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)e[t++]=n[i]}_getValue_arrayElement(e,t){e[t]=this.resolvedProperty[this.propertyIndex]}_getValue_toArray(e,t){this.resolvedProperty.toArray(e,t)}_setValue_direct(e,t){this.targetObject[this.propertyName]=e[t]}_setValue_direct_setNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.needsUpdate=!0}_setValue_direct_setMatrixWorldNeedsUpdate(e,t){this.targetObject[this.propertyName]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_array(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++]}_setValue_array_setNeedsUpdate(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++];this.targetObject.needsUpdate=!0}_setValue_array_setMatrixWorldNeedsUpdate(e,t){let n=this.resolvedProperty;for(let i=0,r=n.length;i!==r;++i)n[i]=e[t++];this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_arrayElement(e,t){this.resolvedProperty[this.propertyIndex]=e[t]}_setValue_arrayElement_setNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.needsUpdate=!0}_setValue_arrayElement_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty[this.propertyIndex]=e[t],this.targetObject.matrixWorldNeedsUpdate=!0}_setValue_fromArray(e,t){this.resolvedProperty.fromArray(e,t)}_setValue_fromArray_setNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.needsUpdate=!0}_setValue_fromArray_setMatrixWorldNeedsUpdate(e,t){this.resolvedProperty.fromArray(e,t),this.targetObject.matrixWorldNeedsUpdate=!0}_getValue_unbound(e,t){this.bind(),this.getValue(e,t)}_setValue_unbound(e,t){this.bind(),this.setValue(e,t)}bind(){let e=this.node,t=this.parsedPath,n=t.objectName,i=t.propertyName,r=t.propertyIndex;if(e||(e=a.findNode(this.rootNode,t.nodeName),this.node=e),this.getValue=this._getValue_unavailable,this.setValue=this._setValue_unavailable,!e){Re("PropertyBinding: No target node found for track: "+this.path+".");return}if(ud.includes(n)||ud.includes(t.objectIndex)||ud.includes(i)||ud.includes(r)){Ue("PropertyBinding: Can not bind to unsafe property for track: "+this.path+".");return}if(n){let u=t.objectIndex;switch(n){case"materials":if(!e.material){Ue("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.materials){Ue("PropertyBinding: Can not bind to material.materials as node.material does not have a materials array.",this);return}e=e.material.materials;break;case"bones":if(!e.skeleton){Ue("PropertyBinding: Can not bind to bones as node does not have a skeleton.",this);return}e=e.skeleton.bones;for(let c=0;c<e.length;c++)if(e[c].name===u){u=c;break}break;case"map":if("map"in e){e=e.map;break}if(!e.material){Ue("PropertyBinding: Can not bind to material as node does not have a material.",this);return}if(!e.material.map){Ue("PropertyBinding: Can not bind to material.map as node.material does not have a map.",this);return}e=e.material.map;break;default:if(e[n]===void 0){Ue("PropertyBinding: Can not bind to objectName of node undefined.",this);return}e=e[n]}if(u!==void 0){if(e[u]===void 0){Ue("PropertyBinding: Trying to bind to objectIndex of objectName, but is undefined.",this,e);return}e=e[u]}}let s=e[i];if(s===void 0){let u=t.nodeName;Ue("PropertyBinding: Trying to update property for track: "+u+"."+i+" but it wasn't found.",e);return}let o=this.Versioning.None;this.targetObject=e,e.isMaterial===!0?o=this.Versioning.NeedsUpdate:e.isObject3D===!0&&(o=this.Versioning.MatrixWorldNeedsUpdate);let l=this.BindingType.Direct;if(r!==void 0){if(i==="morphTargetInfluences"){if(!e.geometry){Ue("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.",this);return}if(!e.geometry.morphAttributes){Ue("PropertyBinding: Can not bind to morphTargetInfluences because node does not have a geometry.morphAttributes.",this);return}e.morphTargetDictionary[r]!==void 0&&(r=e.morphTargetDictionary[r])}if(s[r]===void 0){Ue("PropertyBinding: Trying to update property index for track: "+this.path+" but it wasn't found.",e);return}l=this.BindingType.ArrayElement,this.resolvedProperty=s,this.propertyIndex=r}else s.fromArray!==void 0&&s.toArray!==void 0?(l=this.BindingType.HasFromToArray,this.resolvedProperty=s):Array.isArray(s)?(l=this.BindingType.EntireArray,this.resolvedProperty=s):this.propertyName=i;this.getValue=this.GetterByBindingType[l],this.setValue=this.SetterByBindingTypeAndVersioning[l][o]}unbind(){this.node=null,this.getValue=this._getValue_unbound,this.setValue=this._setValue_unbound}};Mt.Composite=tm;Mt.prototype.BindingType={Direct:0,EntireArray:1,ArrayElement:2,HasFromToArray:3};Mt.prototype.Versioning={None:0,NeedsUpdate:1,MatrixWorldNeedsUpdate:2};Mt.prototype.GetterByBindingType=[Mt.prototype._getValue_direct,Mt.prototype._getValue_array,Mt.prototype._getValue_arrayElement,Mt.prototype._getValue_toArray];Mt.prototype.SetterByBindingTypeAndVersioning=[[Mt.prototype._setValue_direct,Mt.prototype._setValue_direct_setNeedsUpdate,Mt.prototype._setValue_direct_setMatrixWorldNeedsUpdate],[Mt.prototype._setValue_array,Mt.prototype._setValue_array_setNeedsUpdate,Mt.prototype._setValue_array_setMatrixWorldNeedsUpdate],[Mt.prototype._setValue_arrayElement,Mt.prototype._setValue_arrayElement_setNeedsUpdate,Mt.prototype._setValue_arrayElement_setMatrixWorldNeedsUpdate],[Mt.prototype._setValue_fromArray,Mt.prototype._setValue_fromArray_setNeedsUpdate,Mt.prototype._setValue_fromArray_setMatrixWorldNeedsUpdate]];var ZD=new Float32Array(1);var U_=new De,Xr=class{constructor(e,t,n=0,i=1/0){this.ray=new Hn(e,t),this.near=n,this.far=i,this.camera=null,this.layers=new js,this.params={Mesh:{},Line:{threshold:1},LOD:{},Points:{threshold:1},Sprite:{}}}set(e,t){this.ray.set(e,t)}setFromCamera(e,t){t.isPerspectiveCamera?(this.ray.origin.setFromMatrixPosition(t.matrixWorld),this.ray.direction.set(e.x,e.y,.5).unproject(t).sub(this.ray.origin).normalize(),this.camera=t):t.isOrthographicCamera?(this.ray.origin.set(e.x,e.y,t.projectionMatrix.elements[14]).unproject(t),this.ray.direction.set(0,0,-1).transformDirection(t.matrixWorld),this.camera=t):Ue("Raycaster: Unsupported camera type: "+t.type)}setFromXRController(e){return U_.identity().extractRotation(e.matrixWorld),this.ray.origin.setFromMatrixPosition(e.matrixWorld),this.ray.direction.set(0,0,-1).applyMatrix4(U_),this}intersectObject(e,t=!0,n=[]){return am(e,this,n,t),n.sort(O_),n}intersectObjects(e,t=!0,n=[]){for(let i=0,r=e.length;i<r;i++)am(e[i],this,n,t);return n.sort(O_),n}};function O_(a,e){return a.distance-e.distance}function am(a,e,t,n){let i=!0;if(a.layers.test(e.layers)&&a.raycast(e,t)===!1&&(i=!1),i===!0&&n===!0){let r=a.children;for(let s=0,o=r.length;s<o;s++)am(r[s],e,t,!0)}}var no=class{constructor(e=1,t=0,n=0){this.radius=e,this.phi=t,this.theta=n}set(e,t,n){return this.radius=e,this.phi=t,this.theta=n,this}copy(e){return this.radius=e.radius,this.phi=e.phi,this.theta=e.theta,this}makeSafe(){return this.phi=Ge(this.phi,1e-6,Math.PI-1e-6),this}setFromVector3(e){return this.setFromCartesianCoords(e.x,e.y,e.z)}setFromCartesianCoords(e,t,n){return this.radius=Math.sqrt(e*e+t*t+n*n),this.radius===0?(this.theta=0,this.phi=0):(this.theta=Math.atan2(e,n),this.phi=Math.acos(Ge(t/this.radius,-1,1))),this}clone(){return new this.constructor().copy(this)}};var nm=class{static{this.prototype.isMatrix2=!0}constructor(e,t,n,i){this.elements=[1,0,0,1],e!==void 0&&this.set(e,t,n,i)}identity(){return this.set(1,0,0,1),this}fromArray(e,t=0){for(let n=0;n<4;n++)this.elements[n]=e[n+t];return this}set(e,t,n,i){let r=this.elements;return r[0]=e,r[2]=t,r[1]=n,r[3]=i,this}};var B_=new A,cd=new A,Vs=new A,Gs=new A,Zp=new A,gw=new A,xw=new A,hu=class{constructor(e=new A,t=new A){this.start=e,this.end=t}set(e,t){return this.start.copy(e),this.end.copy(t),this}copy(e){return this.start.copy(e.start),this.end.copy(e.end),this}getCenter(e){return e.addVectors(this.start,this.end).multiplyScalar(.5)}delta(e){return e.subVectors(this.end,this.start)}distanceSq(){return this.start.distanceToSquared(this.end)}distance(){return this.start.distanceTo(this.end)}at(e,t){return this.delta(t).multiplyScalar(e).add(this.start)}closestPointToPointParameter(e,t){B_.subVectors(e,this.start),cd.subVectors(this.end,this.start);let n=cd.dot(cd);if(n===0)return 0;let r=cd.dot(B_)/n;return t&&(r=Ge(r,0,1)),r}closestPointToPoint(e,t,n){let i=this.closestPointToPointParameter(e,t);return this.delta(n).multiplyScalar(i).add(this.start)}distanceSqToLine3(e,t=gw,n=xw){let i=10000000000000001e-32,r,s,o=this.start,l=e.start,u=this.end,c=e.end;Vs.subVectors(u,o),Gs.subVectors(c,l),Zp.subVectors(o,l);let h=Vs.dot(Vs),d=Gs.dot(Gs),f=Gs.dot(Zp);if(h<=i&&d<=i)return t.copy(o),n.copy(l),t.distanceToSquared(n);if(h<=i)r=0,s=f/d,s=Ge(s,0,1);else{let _=Vs.dot(Zp);if(d<=i)s=0,r=Ge(-_/h,0,1);else{let y=Vs.dot(Gs),p=h*d-y*y;p!==0?r=Ge((y*f-_*d)/p,0,1):r=0,s=(y*r+f)/d,s<0?(s=0,r=Ge(-_/h,0,1)):s>1&&(s=1,r=Ge((y-_)/h,0,1))}}return t.copy(o).addScaledVector(Vs,r),n.copy(l).addScaledVector(Gs,s),t.distanceToSquared(n)}applyMatrix4(e){return this.start.applyMatrix4(e),this.end.applyMatrix4(e),this}equals(e){return e.start.equals(this.start)&&e.end.equals(this.end)}clone(){return new this.constructor().copy(this)}};var Yr=class extends Nn{constructor(e,t=null){super(),this.object=e,this.domElement=t,this.enabled=!0,this.state=-1,this.keys={},this.mouseButtons={LEFT:null,MIDDLE:null,RIGHT:null},this.touches={ONE:null,TWO:null}}connect(e){this.domElement!==null&&this.disconnect(),this.domElement=e}disconnect(){}dispose(){}update(){}};function Om(a,e,t,n){let i=_w(n);switch(t){case bm:return a*e;case Lm:return a*e/i.components*i.byteLength;case jd:return a*e/i.components*i.byteLength;case gr:return a*e*2/i.components*i.byteLength;case $d:return a*e*2/i.components*i.byteLength;case wm:return a*e*3/i.components*i.byteLength;case Mn:return a*e*4/i.components*i.byteLength;case Qd:return a*e*4/i.components*i.byteLength;case xu:case _u:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*8;case vu:case yu:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case tf:case nf:return Math.max(a,16)*Math.max(e,8)/4;case ef:case af:return Math.max(a,8)*Math.max(e,8)/2;case rf:case sf:case lf:case uf:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*8;case of:case Su:case cf:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case df:return Math.floor((a+3)/4)*Math.floor((e+3)/4)*16;case ff:return Math.floor((a+4)/5)*Math.floor((e+3)/4)*16;case hf:return Math.floor((a+4)/5)*Math.floor((e+4)/5)*16;case pf:return Math.floor((a+5)/6)*Math.floor((e+4)/5)*16;case mf:return Math.floor((a+5)/6)*Math.floor((e+5)/6)*16;case gf:return Math.floor((a+7)/8)*Math.floor((e+4)/5)*16;case xf:return Math.floor((a+7)/8)*Math.floor((e+5)/6)*16;case _f:return Math.floor((a+7)/8)*Math.floor((e+7)/8)*16;case vf:return Math.floor((a+9)/10)*Math.floor((e+4)/5)*16;case yf:return Math.floor((a+9)/10)*Math.floor((e+5)/6)*16;case Sf:return Math.floor((a+9)/10)*Math.floor((e+7)/8)*16;case Mf:return Math.floor((a+9)/10)*Math.floor((e+9)/10)*16;case bf:return Math.floor((a+11)/12)*Math.floor((e+9)/10)*16;case wf:return Math.floor((a+11)/12)*Math.floor((e+11)/12)*16;case Lf:case Cf:case If:return Math.ceil(a/4)*Math.ceil(e/4)*16;case Af:case Tf:return Math.ceil(a/4)*Math.ceil(e/4)*8;case Mu:case Ef:return Math.ceil(a/4)*Math.ceil(e/4)*16}throw new Error(`Unable to determine texture byte length for ${t} format.`)}function _w(a){switch(a){case Ka:case vm:return{byteLength:1,components:1};case lo:case ym:case Gn:return{byteLength:2,components:1};case Kd:case Jd:return{byteLength:2,components:4};case Vn:case Zd:case nn:return{byteLength:4,components:1};case Sm:case Mm:return{byteLength:4,components:3}}throw new Error(`THREE.TextureUtils: Unknown texture type ${a}.`)}typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("register",{detail:{revision:"188"}}));typeof window<"u"&&(window.__THREE__?Re("WARNING: Multiple instances of Three.js being imported."):window.__THREE__="188");function Wv(){let a=null,e=!1,t=null,n=null;function i(r,s){n=a.requestAnimationFrame(i),t(r,s)}return{start:function(){e!==!0&&t!==null&&a!==null&&(n=a.requestAnimationFrame(i),e=!0)},stop:function(){a!==null&&a.cancelAnimationFrame(n),e=!1},setAnimationLoop:function(r){t=r},setContext:function(r){a=r}}}function yw(a){let e=new WeakMap;function t(l,u){let c=l.array,h=l.usage,d=c.byteLength,f=a.createBuffer();a.bindBuffer(u,f),a.bufferData(u,c,h),l.onUploadCallback();let _;if(c instanceof Float32Array)_=a.FLOAT;else if(typeof Float16Array<"u"&&c instanceof Float16Array)_=a.HALF_FLOAT;else if(c instanceof Uint16Array)_=a.UNSIGNED_SHORT;else if(c instanceof Int16Array)_=a.SHORT;else if(c instanceof Uint32Array)_=a.UNSIGNED_INT;else if(c instanceof Int32Array)_=a.INT;else if(c instanceof Int8Array)_=a.BYTE;else if(c instanceof Uint8Array)_=a.UNSIGNED_BYTE;else if(c instanceof Uint8ClampedArray)_=a.UNSIGNED_BYTE;else throw new Error("THREE.WebGLAttributes: Unsupported buffer data format: "+c);return{buffer:f,type:_,bytesPerElement:c.BYTES_PER_ELEMENT,version:l.version,size:d}}function n(l,u,c){let h=u.array,d=u.updateRanges;if(a.bindBuffer(c,l),d.length===0)a.bufferSubData(c,0,h);else{d.sort(i);let f=0;for(let _=1;_<d.length;_++){let y=d[f],p=d[_];p.start<=y.start+y.count+1?y.count=Math.max(y.count,p.start+p.count-y.start):(++f,d[f]=p)}d.length=f+1;for(let _=0,y=d.length;_<y;_++){let p=d[_];a.bufferSubData(c,p.start*h.BYTES_PER_ELEMENT,h,p.start,p.count)}u.clearUpdateRanges()}u.onUploadCallback()}function i(l,u){return l.start-u.start}function r(l){return l.isInterleavedBufferAttribute&&(l=l.data),e.get(l)}function s(l){l.isInterleavedBufferAttribute&&(l=l.data);let u=e.get(l);u&&(a.deleteBuffer(u.buffer),e.delete(l))}function o(l,u){if(l.isInterleavedBufferAttribute&&(l=l.data),l.isGLBufferAttribute){let h=e.get(l);(!h||h.version<l.version)&&e.set(l,{buffer:l.buffer,type:l.type,bytesPerElement:l.elementSize,version:l.version});return}let c=e.get(l);if(c===void 0)e.set(l,t(l,u));else if(c.version<l.version){if(c.size!==l.array.byteLength)throw new Error("THREE.WebGLAttributes: The size of the buffer attribute's array buffer does not match the original size. Resizing buffer attributes is not supported.");n(c.buffer,l,u),c.version=l.version}}return{get:r,remove:s,update:o}}var Sw=`#ifdef USE_ALPHAHASH
	if ( diffuseColor.a < getAlphaHashThreshold( vPosition ) ) discard;
#endif`,Mw=`#ifdef USE_ALPHAHASH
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
#endif`,bw=`#ifdef USE_ALPHAMAP
	diffuseColor.a *= texture2D( alphaMap, vAlphaMapUv ).g;
#endif`,ww=`#ifdef USE_ALPHAMAP
	uniform sampler2D alphaMap;
#endif`,Lw=`#ifdef USE_ALPHATEST
	#ifdef ALPHA_TO_COVERAGE
	diffuseColor.a = smoothstep( alphaTest, alphaTest + fwidth( diffuseColor.a ), diffuseColor.a );
	if ( diffuseColor.a == 0.0 ) discard;
	#else
	if ( diffuseColor.a < alphaTest ) discard;
	#endif
#endif`,Cw=`#ifdef USE_ALPHATEST
	uniform float alphaTest;
#endif`,Iw=`#ifdef USE_AOMAP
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
#endif`,Aw=`#ifdef USE_AOMAP
	uniform sampler2D aoMap;
	uniform float aoMapIntensity;
#endif`,Tw=`#ifdef USE_BATCHING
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
#endif`,Ew=`#ifdef USE_BATCHING
	mat4 batchingMatrix = getBatchingMatrix( getIndirectIndex( gl_DrawID ) );
#endif`,Pw=`vec3 transformed = vec3( position );
#ifdef USE_ALPHAHASH
	vPosition = vec3( position );
#endif`,Rw=`vec3 objectNormal = vec3( normal );
#ifdef USE_TANGENT
	vec3 objectTangent = vec3( tangent.xyz );
#endif`,Dw=`float G_BlinnPhong_Implicit( ) {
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
} // validated`,kw=`#ifdef USE_IRIDESCENCE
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
#endif`,Fw=`#ifdef USE_BUMPMAP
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
#endif`,Uw=`#if NUM_CLIPPING_PLANES > 0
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
#endif`,Ow=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
	uniform vec4 clippingPlanes[ NUM_CLIPPING_PLANES ];
#endif`,Bw=`#if NUM_CLIPPING_PLANES > 0
	varying vec3 vClipPosition;
#endif`,Nw=`#if NUM_CLIPPING_PLANES > 0
	vClipPosition = - mvPosition.xyz;
#endif`,zw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	diffuseColor *= vColor;
#endif`,Hw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA )
	varying vec4 vColor;
#endif`,Vw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
	varying vec4 vColor;
#endif`,Gw=`#if defined( USE_COLOR ) || defined( USE_COLOR_ALPHA ) || defined( USE_INSTANCING_COLOR ) || defined( USE_BATCHING_COLOR )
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
#endif`,Ww=`#define PI 3.141592653589793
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
} // validated`,qw=`vec3 transformedNormal = objectNormal;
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
#endif`,Xw=`#ifdef USE_DISPLACEMENTMAP
	uniform sampler2D displacementMap;
	uniform float displacementScale;
	uniform float displacementBias;
#endif`,Yw=`#ifdef USE_DISPLACEMENTMAP
	transformed += normalize( objectNormal ) * ( texture2D( displacementMap, vDisplacementMapUv ).x * displacementScale + displacementBias );
#endif`,Zw=`#ifdef USE_EMISSIVEMAP
	vec4 emissiveColor = texture2D( emissiveMap, vEmissiveMapUv );
	#ifdef DECODE_VIDEO_TEXTURE_EMISSIVE
		emissiveColor = sRGBTransferEOTF( emissiveColor );
	#endif
	totalEmissiveRadiance *= emissiveColor.rgb;
#endif`,Kw=`#ifdef USE_EMISSIVEMAP
	uniform sampler2D emissiveMap;
#endif`,Jw="gl_FragColor = linearToOutputTexel( gl_FragColor );",jw=`vec4 LinearTransferOETF( in vec4 value ) {
	return value;
}
vec4 sRGBTransferEOTF( in vec4 value ) {
	return vec4( mix( pow( value.rgb * 0.9478672986 + vec3( 0.0521327014 ), vec3( 2.4 ) ), value.rgb * 0.0773993808, vec3( lessThanEqual( value.rgb, vec3( 0.04045 ) ) ) ), value.a );
}
vec4 sRGBTransferOETF( in vec4 value ) {
	return vec4( mix( pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 ), value.rgb * 12.92, vec3( lessThanEqual( value.rgb, vec3( 0.0031308 ) ) ) ), value.a );
}`,$w=`#ifdef USE_ENVMAP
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
#endif`,Qw=`#ifdef USE_ENVMAP
	uniform float envMapIntensity;
	uniform mat3 envMapRotation;
	uniform samplerCube envMap;
	#ifdef ENVMAP_TYPE_PMREM
		float roughnessToMip( const in float roughness ) {
			float r = clamp( roughness, 0.0, 1.0 );
			return ENVMAP_MAX_LOD * r * ( 2.0 - r );
		}
	#endif
#endif`,eL=`#ifdef USE_ENVMAP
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
#endif`,tL=`#ifdef USE_ENVMAP
	#if defined( USE_BUMPMAP ) || defined( USE_NORMALMAP ) || defined( PHONG ) || defined( LAMBERT )
		#define ENV_WORLDPOS
	#endif
	#ifdef ENV_WORLDPOS
		
		varying vec3 vWorldPosition;
	#else
		varying vec3 vReflect;
		uniform float refractionRatio;
	#endif
#endif`,aL=`#ifdef USE_ENVMAP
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
#endif`,nL=`#ifdef USE_FOG
	vFogDepth = - mvPosition.z;
#endif`,iL=`#ifdef USE_FOG
	varying float vFogDepth;
#endif`,rL=`#ifdef USE_FOG
	#ifdef FOG_EXP2
		float fogFactor = 1.0 - exp( - fogDensity * fogDensity * vFogDepth * vFogDepth );
	#else
		float fogFactor = smoothstep( fogNear, fogFar, vFogDepth );
	#endif
	gl_FragColor.rgb = mix( gl_FragColor.rgb, fogColor, fogFactor );
#endif`,sL=`#ifdef USE_FOG
	uniform vec3 fogColor;
	varying float vFogDepth;
	#ifdef FOG_EXP2
		uniform float fogDensity;
	#else
		uniform float fogNear;
		uniform float fogFar;
	#endif
#endif`,oL=`#ifdef USE_GRADIENTMAP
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
}`,lL=`#ifdef USE_LIGHTMAP
	uniform sampler2D lightMap;
	uniform float lightMapIntensity;
#endif`,uL=`LambertMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularStrength = specularStrength;`,cL=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Lambert`,dL=`uniform bool receiveShadow;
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
#include <lightprobes_pars_fragment>`,fL=`#ifdef USE_ANISOTROPY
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
#endif`,hL=`ToonMaterial material;
material.diffuseColor = diffuseColor.rgb;`,pL=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_Toon`,mL=`BlinnPhongMaterial material;
material.diffuseColor = diffuseColor.rgb;
material.specularColor = specular;
material.specularShininess = shininess;
material.specularStrength = specularStrength;`,gL=`varying vec3 vViewPosition;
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
#define RE_IndirectDiffuse		RE_IndirectDiffuse_BlinnPhong`,xL=`PhysicalMaterial material;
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
#endif`,_L=`uniform sampler2D dfgLUT;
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
}`,vL=`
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
#endif`,yL=`#if defined( RE_IndirectDiffuse )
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
#endif`,SL=`#if defined( RE_IndirectDiffuse )
	RE_IndirectDiffuse( irradiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif
#if defined( RE_IndirectSpecular )
	RE_IndirectSpecular( radiance, clearcoatRadiance, geometryPosition, geometryNormal, geometryViewDir, geometryClearcoatNormal, material, reflectedLight );
#endif`,ML=`#if NUM_LIGHT_PROBE_GRIDS > 0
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
#endif`,bL=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	gl_FragDepth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2( vFragDepth ) * logDepthBufFC * 0.5;
#endif`,wL=`#if defined( USE_LOGARITHMIC_DEPTH_BUFFER )
	uniform float logDepthBufFC;
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,LL=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	varying float vFragDepth;
	varying float vIsPerspective;
#endif`,CL=`#ifdef USE_LOGARITHMIC_DEPTH_BUFFER
	vFragDepth = 1.0 + gl_Position.w;
	vIsPerspective = float( isPerspectiveMatrix( projectionMatrix ) );
#endif`,IL=`#ifdef USE_MAP
	vec4 sampledDiffuseColor = texture2D( map, vMapUv );
	#ifdef DECODE_VIDEO_TEXTURE
		sampledDiffuseColor = sRGBTransferEOTF( sampledDiffuseColor );
	#endif
	diffuseColor *= sampledDiffuseColor;
#endif`,AL=`#ifdef USE_MAP
	uniform sampler2D map;
#endif`,TL=`#if defined( USE_MAP ) || defined( USE_ALPHAMAP )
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
#endif`,EL=`#if defined( USE_POINTS_UV )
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
#endif`,PL=`float metalnessFactor = metalness;
#ifdef USE_METALNESSMAP
	vec4 texelMetalness = texture2D( metalnessMap, vMetalnessMapUv );
	metalnessFactor *= texelMetalness.b;
#endif`,RL=`#ifdef USE_METALNESSMAP
	uniform sampler2D metalnessMap;
#endif`,DL=`#ifdef USE_INSTANCING_MORPH
	float morphTargetInfluences[ MORPHTARGETS_COUNT ];
	float morphTargetBaseInfluence = texelFetch( morphTexture, ivec2( 0, gl_InstanceID ), 0 ).r;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		morphTargetInfluences[i] =  texelFetch( morphTexture, ivec2( i + 1, gl_InstanceID ), 0 ).r;
	}
#endif`,kL=`#if defined( USE_MORPHCOLORS )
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
#endif`,FL=`#ifdef USE_MORPHNORMALS
	objectNormal *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) objectNormal += getMorph( gl_VertexID, i, 1 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,UL=`#ifdef USE_MORPHTARGETS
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
#endif`,OL=`#ifdef USE_MORPHTARGETS
	transformed *= morphTargetBaseInfluence;
	for ( int i = 0; i < MORPHTARGETS_COUNT; i ++ ) {
		if ( morphTargetInfluences[ i ] != 0.0 ) transformed += getMorph( gl_VertexID, i, 0 ).xyz * morphTargetInfluences[ i ];
	}
#endif`,BL=`float faceDirection = gl_FrontFacing ? 1.0 : - 1.0;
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
vec3 nonPerturbedNormal = normal;`,NL=`#ifdef USE_NORMALMAP_OBJECTSPACE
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
#endif`,zL=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,HL=`#ifndef FLAT_SHADED
	varying vec3 vNormal;
	#ifdef USE_TANGENT
		varying vec3 vTangent;
		varying vec3 vBitangent;
	#endif
#endif`,VL=`#ifndef FLAT_SHADED
	vNormal = normalize( transformedNormal );
	#ifdef USE_TANGENT
		vTangent = normalize( transformedTangent );
		vBitangent = normalize( cross( vNormal, vTangent ) * tangent.w );
		#ifdef FLIP_SIDED
			vBitangent = - vBitangent;
		#endif
	#endif
#endif`,GL=`#ifdef USE_NORMALMAP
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
#endif`,WL=`#ifdef USE_CLEARCOAT
	vec3 clearcoatNormal = nonPerturbedNormal;
#endif`,qL=`#ifdef USE_CLEARCOAT_NORMALMAP
	vec3 clearcoatMapN = texture2D( clearcoatNormalMap, vClearcoatNormalMapUv ).xyz * 2.0 - 1.0;
	clearcoatMapN.xy *= clearcoatNormalScale;
	clearcoatNormal = normalize( tbn2 * clearcoatMapN );
#endif`,XL=`#ifdef USE_CLEARCOATMAP
	uniform sampler2D clearcoatMap;
#endif
#ifdef USE_CLEARCOAT_NORMALMAP
	uniform sampler2D clearcoatNormalMap;
	uniform vec2 clearcoatNormalScale;
#endif
#ifdef USE_CLEARCOAT_ROUGHNESSMAP
	uniform sampler2D clearcoatRoughnessMap;
#endif`,YL=`#ifdef USE_IRIDESCENCEMAP
	uniform sampler2D iridescenceMap;
#endif
#ifdef USE_IRIDESCENCE_THICKNESSMAP
	uniform sampler2D iridescenceThicknessMap;
#endif`,ZL=`#ifdef OPAQUE
diffuseColor.a = 1.0;
#endif
#ifdef USE_TRANSMISSION
diffuseColor.a *= material.transmissionAlpha;
#endif
gl_FragColor = vec4( outgoingLight, diffuseColor.a );`,KL=`vec3 packNormalToRGB( const in vec3 normal ) {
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
}`,JL=`#ifdef PREMULTIPLIED_ALPHA
	gl_FragColor.rgb *= gl_FragColor.a;
#endif`,jL=`vec4 mvPosition = vec4( transformed, 1.0 );
#ifdef USE_BATCHING
	mvPosition = batchingMatrix * mvPosition;
#endif
#ifdef USE_INSTANCING
	mvPosition = instanceMatrix * mvPosition;
#endif
mvPosition = modelViewMatrix * mvPosition;
gl_Position = projectionMatrix * mvPosition;`,$L=`#ifdef DITHERING
	gl_FragColor.rgb = dithering( gl_FragColor.rgb );
#endif`,QL=`#ifdef DITHERING
	vec3 dithering( vec3 color ) {
		float grid_position = rand( gl_FragCoord.xy );
		vec3 dither_shift_RGB = vec3( 0.25 / 255.0, -0.25 / 255.0, 0.25 / 255.0 );
		dither_shift_RGB = mix( 2.0 * dither_shift_RGB, -2.0 * dither_shift_RGB, grid_position );
		return color + dither_shift_RGB;
	}
#endif`,eC=`float roughnessFactor = roughness;
#ifdef USE_ROUGHNESSMAP
	vec4 texelRoughness = texture2D( roughnessMap, vRoughnessMapUv );
	roughnessFactor *= texelRoughness.g;
#endif`,tC=`#ifdef USE_ROUGHNESSMAP
	uniform sampler2D roughnessMap;
#endif`,aC=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,nC=`#if NUM_SPOT_LIGHT_COORDS > 0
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
#endif`,iC=`#if ( defined( USE_SHADOWMAP ) && ( NUM_DIR_LIGHT_SHADOWS > 0 || NUM_SUN_LIGHT_SHADOWS > 0 || NUM_POINT_LIGHT_SHADOWS > 0 ) ) || ( NUM_SPOT_LIGHT_COORDS > 0 )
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
#endif`,rC=`float getShadowMask() {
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
}`,sC=`#ifdef USE_SKINNING
	mat4 boneMatX = getBoneMatrix( skinIndex.x );
	mat4 boneMatY = getBoneMatrix( skinIndex.y );
	mat4 boneMatZ = getBoneMatrix( skinIndex.z );
	mat4 boneMatW = getBoneMatrix( skinIndex.w );
#endif`,oC=`#ifdef USE_SKINNING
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
#endif`,lC=`#ifdef USE_SKINNING
	vec4 skinVertex = bindMatrix * vec4( transformed, 1.0 );
	vec4 skinned = vec4( 0.0 );
	skinned += boneMatX * skinVertex * skinWeight.x;
	skinned += boneMatY * skinVertex * skinWeight.y;
	skinned += boneMatZ * skinVertex * skinWeight.z;
	skinned += boneMatW * skinVertex * skinWeight.w;
	transformed = ( bindMatrixInverse * skinned ).xyz;
#endif`,uC=`#ifdef USE_SKINNING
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
#endif`,cC=`float specularStrength;
#ifdef USE_SPECULARMAP
	vec4 texelSpecular = texture2D( specularMap, vSpecularMapUv );
	specularStrength = texelSpecular.r;
#else
	specularStrength = 1.0;
#endif`,dC=`#ifdef USE_SPECULARMAP
	uniform sampler2D specularMap;
#endif`,fC=`#if defined( TONE_MAPPING )
	gl_FragColor.rgb = toneMapping( gl_FragColor.rgb );
#endif`,hC=`#ifndef saturate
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
vec3 CustomToneMapping( vec3 color ) { return color; }`,pC=`#ifdef USE_TRANSMISSION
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
#endif`,mC=`#ifdef USE_TRANSMISSION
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
#endif`,gC=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,xC=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,_C=`#if defined( USE_UV ) || defined( USE_ANISOTROPY )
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
#endif`,vC=`#if defined( USE_ENVMAP ) || defined( DISTANCE ) || defined ( USE_SHADOWMAP ) || defined ( USE_TRANSMISSION ) || NUM_SPOT_LIGHT_COORDS > 0
	vec4 worldPosition = vec4( transformed, 1.0 );
	#ifdef USE_BATCHING
		worldPosition = batchingMatrix * worldPosition;
	#endif
	#ifdef USE_INSTANCING
		worldPosition = instanceMatrix * worldPosition;
	#endif
	worldPosition = modelMatrix * worldPosition;
#endif`,yC=`varying vec2 vUv;
uniform mat3 uvTransform;
void main() {
	vUv = ( uvTransform * vec3( uv, 1 ) ).xy;
	gl_Position = vec4( position.xy, 1.0, 1.0 );
}`,SC=`uniform sampler2D t2D;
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
}`,MC=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,bC=`uniform float backgroundBlurriness;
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
}`,wC=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
	gl_Position.z = gl_Position.w;
}`,LC=`uniform samplerCube tCube;
uniform float tFlip;
uniform float opacity;
varying vec3 vWorldDirection;
void main() {
	vec4 texColor = textureCube( tCube, vec3( tFlip * vWorldDirection.x, vWorldDirection.yz ) );
	gl_FragColor = texColor;
	gl_FragColor.a *= opacity;
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,CC=`#include <common>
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
}`,IC=`#if DEPTH_PACKING == 3200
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
}`,AC=`#define DISTANCE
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
}`,TC=`#define DISTANCE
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
}`,EC=`varying vec3 vWorldDirection;
#include <common>
void main() {
	vWorldDirection = transformDirection( position, modelMatrix );
	#include <begin_vertex>
	#include <project_vertex>
}`,PC=`uniform sampler2D tEquirect;
varying vec3 vWorldDirection;
#include <common>
void main() {
	vec3 direction = normalize( vWorldDirection );
	vec2 sampleUV = equirectUv( direction );
	gl_FragColor = texture2D( tEquirect, sampleUV );
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}`,RC=`uniform float scale;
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
}`,DC=`uniform vec3 diffuse;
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
}`,kC=`#include <common>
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
}`,FC=`uniform vec3 diffuse;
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
}`,UC=`#define LAMBERT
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
}`,OC=`#define LAMBERT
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
}`,BC=`#define MATCAP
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
}`,NC=`#define MATCAP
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
}`,zC=`#define NORMAL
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
}`,HC=`#define NORMAL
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
}`,VC=`#define PHONG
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
}`,GC=`#define PHONG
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
}`,WC=`#define STANDARD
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
}`,qC=`#define STANDARD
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
}`,XC=`#define TOON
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
}`,YC=`#define TOON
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
}`,ZC=`uniform float size;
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
}`,KC=`uniform vec3 diffuse;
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
}`,JC=`#include <common>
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
}`,jC=`uniform vec3 color;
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
}`,$C=`uniform float rotation;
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
}`,QC=`uniform vec3 diffuse;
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
}`,je={alphahash_fragment:Sw,alphahash_pars_fragment:Mw,alphamap_fragment:bw,alphamap_pars_fragment:ww,alphatest_fragment:Lw,alphatest_pars_fragment:Cw,aomap_fragment:Iw,aomap_pars_fragment:Aw,batching_pars_vertex:Tw,batching_vertex:Ew,begin_vertex:Pw,beginnormal_vertex:Rw,bsdfs:Dw,iridescence_fragment:kw,bumpmap_pars_fragment:Fw,clipping_planes_fragment:Uw,clipping_planes_pars_fragment:Ow,clipping_planes_pars_vertex:Bw,clipping_planes_vertex:Nw,color_fragment:zw,color_pars_fragment:Hw,color_pars_vertex:Vw,color_vertex:Gw,common:Ww,defaultnormal_vertex:qw,displacementmap_pars_vertex:Xw,displacementmap_vertex:Yw,emissivemap_fragment:Zw,emissivemap_pars_fragment:Kw,colorspace_fragment:Jw,colorspace_pars_fragment:jw,envmap_fragment:$w,envmap_common_pars_fragment:Qw,envmap_pars_fragment:eL,envmap_pars_vertex:tL,envmap_physical_pars_fragment:fL,envmap_vertex:aL,fog_vertex:nL,fog_pars_vertex:iL,fog_fragment:rL,fog_pars_fragment:sL,gradientmap_pars_fragment:oL,lightmap_pars_fragment:lL,lights_lambert_fragment:uL,lights_lambert_pars_fragment:cL,lights_pars_begin:dL,lights_toon_fragment:hL,lights_toon_pars_fragment:pL,lights_phong_fragment:mL,lights_phong_pars_fragment:gL,lights_physical_fragment:xL,lights_physical_pars_fragment:_L,lights_fragment_begin:vL,lights_fragment_maps:yL,lights_fragment_end:SL,lightprobes_pars_fragment:ML,logdepthbuf_fragment:bL,logdepthbuf_pars_fragment:wL,logdepthbuf_pars_vertex:LL,logdepthbuf_vertex:CL,map_fragment:IL,map_pars_fragment:AL,map_particle_fragment:TL,map_particle_pars_fragment:EL,metalnessmap_fragment:PL,metalnessmap_pars_fragment:RL,morphinstance_vertex:DL,morphcolor_vertex:kL,morphnormal_vertex:FL,morphtarget_pars_vertex:UL,morphtarget_vertex:OL,normal_fragment_begin:BL,normal_fragment_maps:NL,normal_pars_fragment:zL,normal_pars_vertex:HL,normal_vertex:VL,normalmap_pars_fragment:GL,clearcoat_normal_fragment_begin:WL,clearcoat_normal_fragment_maps:qL,clearcoat_pars_fragment:XL,iridescence_pars_fragment:YL,opaque_fragment:ZL,packing:KL,premultiplied_alpha_fragment:JL,project_vertex:jL,dithering_fragment:$L,dithering_pars_fragment:QL,roughnessmap_fragment:eC,roughnessmap_pars_fragment:tC,shadowmap_pars_fragment:aC,shadowmap_pars_vertex:nC,shadowmap_vertex:iC,shadowmask_pars_fragment:rC,skinbase_vertex:sC,skinning_pars_vertex:oC,skinning_vertex:lC,skinnormal_vertex:uC,specularmap_fragment:cC,specularmap_pars_fragment:dC,tonemapping_fragment:fC,tonemapping_pars_fragment:hC,transmission_fragment:pC,transmission_pars_fragment:mC,uv_pars_fragment:gC,uv_pars_vertex:xC,uv_vertex:_C,worldpos_vertex:vC,background_vert:yC,background_frag:SC,backgroundCube_vert:MC,backgroundCube_frag:bC,cube_vert:wC,cube_frag:LC,depth_vert:CC,depth_frag:IC,distance_vert:AC,distance_frag:TC,equirect_vert:EC,equirect_frag:PC,linedashed_vert:RC,linedashed_frag:DC,meshbasic_vert:kC,meshbasic_frag:FC,meshlambert_vert:UC,meshlambert_frag:OC,meshmatcap_vert:BC,meshmatcap_frag:NC,meshnormal_vert:zC,meshnormal_frag:HC,meshphong_vert:VC,meshphong_frag:GC,meshphysical_vert:WC,meshphysical_frag:qC,meshtoon_vert:XC,meshtoon_frag:YC,points_vert:ZC,points_frag:KC,shadow_vert:JC,shadow_frag:jC,sprite_vert:$C,sprite_frag:QC},Iu=class extends Va{constructor(e=1,t={}){super(e,e,t),this.isWebGLCubeRenderTarget=!0;let n={width:e,height:e,depth:1},i=[n,n,n,n,n,n];this.texture=new $l(i),this._setTextureOptions(t),this.texture.isRenderTargetTexture=!0}fromEquirectangularTexture(e,t){this.texture.type=t.type,this.texture.colorSpace=t.colorSpace,this.texture.generateMipmaps=t.generateMipmaps,this.texture.minFilter=t.minFilter,this.texture.magFilter=t.magFilter;let n={uniforms:{tEquirect:{value:null}},vertexShader:`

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
			`},i=new Vt(5,5,5),r=new Ta({name:"CubemapFromEquirect",uniforms:$r(n.uniforms),vertexShader:n.vertexShader,fragmentShader:n.fragmentShader,side:Ga,blending:Zr});r.uniforms.tEquirect.value=t;let s=new pe(i,r),o=t.minFilter;return t.minFilter===Jr&&(t.minFilter=za),new ao(1,10,this).update(e,s),t.minFilter=o,s.geometry.dispose(),s.material.dispose(),this}clear(e,t=!0,n=!0,i=!0){let r=e.getRenderTarget();for(let s=0;s<6;s++)e.setRenderTarget(this,s),e.clear(t,n,i);e.setRenderTarget(r)}},Ff=class{constructor(e,t){this._renderer=e,this._name=t,this._cubeCamera=new ao(1,10,null),this._boxMesh=new pe(new Vt(5,5,5),null),this._cubemapMaterial=null,this._equirectMaterial=null}fromTexture(e,t){let n;return e.mapping===Ri||e.mapping===mr?(this._cubemapMaterial===null&&(this._cubemapMaterial=wv(this._name)),n=this._cubemapMaterial,n.uniforms.flipEnvMap.value=e.isRenderTargetTexture===!1?-1:1):(this._equirectMaterial===null&&(this._equirectMaterial=bv(this._name)),n=this._equirectMaterial),n.uniforms.envMap.value=e,this.render(t,0,n),t}render(e,t,n){let i=this._boxMesh,r=this._cubeCamera;i.material=n,r.renderTarget=e,r.activeMipmapLevel=t;let s=e.width>>t;e.viewport.set(0,0,s,s),r.update(this._renderer,i),e.viewport.set(0,0,e.width,e.height)}compileCubemapShader(){this._cubemapMaterial===null&&(this._cubemapMaterial=wv(this._name),this._compileMaterial(this._cubemapMaterial))}compileEquirectangularShader(){this._equirectMaterial===null&&(this._equirectMaterial=bv(this._name),this._compileMaterial(this._equirectMaterial))}dispose(){this._cubemapMaterial!==null&&this._cubemapMaterial.dispose(),this._equirectMaterial!==null&&this._equirectMaterial.dispose(),this._boxMesh.geometry.dispose()}_compileMaterial(e){this._boxMesh.material=e,this._renderer.compile(this._boxMesh,this._cubeCamera.children[0])}};function Uf(a,e,t){return new Iu(a,{minFilter:Jr,generateMipmaps:e,type:Gn,colorSpace:Hl,depthBuffer:t})}function co(a,e,t){return new Ta({name:a,uniforms:e,vertexShader:je.cube_vert,fragmentShader:t,side:Ga,blending:Zr,depthTest:!1,depthWrite:!1})}function bv(a){return co(a+"EquirectangularToCubemap",{envMap:{value:null}},`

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
	`)}function wv(a){return co(a+"CubemapToCubemap",{envMap:{value:null},flipEnvMap:{value:-1}},`

		varying vec3 vWorldDirection;

		uniform samplerCube envMap;
		uniform float flipEnvMap;

		void main() {

			gl_FragColor = vec4( textureLod( envMap, vec3( flipEnvMap * vWorldDirection.x, vWorldDirection.yz ), 0.0 ).rgb, 1.0 );

		}
	`)}var eI=256,Lv=256,tI=512,zm=class{constructor(e){this._cubeMapGenerator=new Ff(e,"BackgroundBlur"),this._sourceTarget=null,this._blurMaterial=null}fromTexture(e,t,n=null){let i=t*9-1,r=(i<0?Math.max(i+1,0):Math.pow(2,i))/64,s=Math.min(Math.max(bu(6/r),16),eI),o=Math.min(2*s,Lv),l=2/o,u=2/s,c=Math.max(Math.sqrt(Math.max(r*r-u*u/3-l*l/6,0)),.25*u);n!==null&&n.width!==s&&(n.dispose(),n=null),n===null&&(n=Uf(s,!1,!1),n.texture.minFilter=za);let h=this._getSourceTarget(e);this._blurMaterial===null&&(this._blurMaterial=aI());let d=this._blurMaterial.uniforms;return d.envMap.value=h.texture,d.falloff.value=-.5/(c*c),d.level.value=Math.log2(h.width/o),d.sourceSize.value=o,d.radius.value=s>16?Math.ceil(4*c/l):0,this._cubeMapGenerator.render(n,0,this._blurMaterial),n}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._cubeMapGenerator.dispose()}_getSourceTarget(e){let t=e.image,i=e.mapping===Ri||e.mapping===mr?t[0].width||t[0].image.width:t.width/8,r=Math.min(Math.max(bu(i),Lv),tI);return this._sourceTarget!==null&&this._sourceTarget.width!==r&&(this._sourceTarget.dispose(),this._sourceTarget=null),this._sourceTarget===null&&(this._sourceTarget=Uf(r,!0,!1)),this._cubeMapGenerator.fromTexture(e,this._sourceTarget),this._sourceTarget}};function aI(){return co("BackgroundBlur",{envMap:{value:null},falloff:{value:0},level:{value:0},sourceSize:{value:0},radius:{value:0}},`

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
	`)}var fe={common:{diffuse:{value:new Ke(16777215)},opacity:{value:1},map:{value:null},mapTransform:{value:new He},alphaMap:{value:null},alphaMapTransform:{value:new He},alphaTest:{value:0}},specularmap:{specularMap:{value:null},specularMapTransform:{value:new He}},envmap:{envMap:{value:null},envMapRotation:{value:new He},reflectivity:{value:1},ior:{value:1.5},refractionRatio:{value:.98},dfgLUT:{value:null}},aomap:{aoMap:{value:null},aoMapIntensity:{value:1},aoMapTransform:{value:new He}},lightmap:{lightMap:{value:null},lightMapIntensity:{value:1},lightMapTransform:{value:new He}},bumpmap:{bumpMap:{value:null},bumpMapTransform:{value:new He},bumpScale:{value:1}},normalmap:{normalMap:{value:null},normalMapTransform:{value:new He},normalScale:{value:new we(1,1)}},displacementmap:{displacementMap:{value:null},displacementMapTransform:{value:new He},displacementScale:{value:1},displacementBias:{value:0}},emissivemap:{emissiveMap:{value:null},emissiveMapTransform:{value:new He}},metalnessmap:{metalnessMap:{value:null},metalnessMapTransform:{value:new He}},roughnessmap:{roughnessMap:{value:null},roughnessMapTransform:{value:new He}},gradientmap:{gradientMap:{value:null}},fog:{fogDensity:{value:25e-5},fogNear:{value:1},fogFar:{value:2e3},fogColor:{value:new Ke(16777215)}},lights:{ambientLightColor:{value:[]},sunLights:{value:[],properties:{direction:{},color:{}}},sunLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},sunShadowMatrix:{value:[]},sunShadowCascade:{value:[]},directionalLights:{value:[],properties:{direction:{},color:{}}},directionalLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},directionalShadowMatrix:{value:[]},spotLights:{value:[],properties:{color:{},position:{},direction:{},distance:{},coneCos:{},penumbraCos:{},decay:{}}},spotLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{}}},spotLightMap:{value:[]},spotLightMatrix:{value:[]},pointLights:{value:[],properties:{color:{},position:{},decay:{},distance:{}}},pointLightShadows:{value:[],properties:{shadowIntensity:1,shadowBias:{},shadowNormalBias:{},shadowRadius:{},shadowMapSize:{},shadowCameraNear:{},shadowCameraFar:{}}},pointShadowMatrix:{value:[]},hemisphereLights:{value:[],properties:{direction:{},skyColor:{},groundColor:{}}},rectAreaLights:{value:[],properties:{color:{},position:{},width:{},height:{}}},ltc_1:{value:null},ltc_2:{value:null},probesSH:{value:[]},probesMin:{value:[]},probesMax:{value:[]},probesResolution:{value:[]},probesIntensity:{value:[]}},points:{diffuse:{value:new Ke(16777215)},opacity:{value:1},size:{value:1},scale:{value:1},map:{value:null},alphaMap:{value:null},alphaMapTransform:{value:new He},alphaTest:{value:0},uvTransform:{value:new He}},sprite:{diffuse:{value:new Ke(16777215)},opacity:{value:1},center:{value:new we(.5,.5)},rotation:{value:0},map:{value:null},mapTransform:{value:new He},alphaMap:{value:null},alphaMapTransform:{value:new He},alphaTest:{value:0}}},Wa={basic:{uniforms:Ea([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.fog]),vertexShader:je.meshbasic_vert,fragmentShader:je.meshbasic_frag},lambert:{uniforms:Ea([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,fe.lights,{emissive:{value:new Ke(0)},envMapIntensity:{value:1}}]),vertexShader:je.meshlambert_vert,fragmentShader:je.meshlambert_frag},phong:{uniforms:Ea([fe.common,fe.specularmap,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,fe.lights,{emissive:{value:new Ke(0)},specular:{value:new Ke(1118481)},shininess:{value:30},envMapIntensity:{value:1}}]),vertexShader:je.meshphong_vert,fragmentShader:je.meshphong_frag},standard:{uniforms:Ea([fe.common,fe.envmap,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.roughnessmap,fe.metalnessmap,fe.fog,fe.lights,{emissive:{value:new Ke(0)},roughness:{value:1},metalness:{value:0},envMapIntensity:{value:1}}]),vertexShader:je.meshphysical_vert,fragmentShader:je.meshphysical_frag},toon:{uniforms:Ea([fe.common,fe.aomap,fe.lightmap,fe.emissivemap,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.gradientmap,fe.fog,fe.lights,{emissive:{value:new Ke(0)}}]),vertexShader:je.meshtoon_vert,fragmentShader:je.meshtoon_frag},matcap:{uniforms:Ea([fe.common,fe.bumpmap,fe.normalmap,fe.displacementmap,fe.fog,{matcap:{value:null}}]),vertexShader:je.meshmatcap_vert,fragmentShader:je.meshmatcap_frag},points:{uniforms:Ea([fe.points,fe.fog]),vertexShader:je.points_vert,fragmentShader:je.points_frag},dashed:{uniforms:Ea([fe.common,fe.fog,{scale:{value:1},dashSize:{value:1},totalSize:{value:2}}]),vertexShader:je.linedashed_vert,fragmentShader:je.linedashed_frag},depth:{uniforms:Ea([fe.common,fe.displacementmap]),vertexShader:je.depth_vert,fragmentShader:je.depth_frag},normal:{uniforms:Ea([fe.common,fe.bumpmap,fe.normalmap,fe.displacementmap,{opacity:{value:1}}]),vertexShader:je.meshnormal_vert,fragmentShader:je.meshnormal_frag},sprite:{uniforms:Ea([fe.sprite,fe.fog]),vertexShader:je.sprite_vert,fragmentShader:je.sprite_frag},background:{uniforms:{uvTransform:{value:new He},t2D:{value:null},backgroundIntensity:{value:1}},vertexShader:je.background_vert,fragmentShader:je.background_frag},backgroundCube:{uniforms:{envMap:{value:null},backgroundBlurriness:{value:0},backgroundIntensity:{value:1},backgroundRotation:{value:new He}},vertexShader:je.backgroundCube_vert,fragmentShader:je.backgroundCube_frag},cube:{uniforms:{tCube:{value:null},tFlip:{value:-1},opacity:{value:1}},vertexShader:je.cube_vert,fragmentShader:je.cube_frag},equirect:{uniforms:{tEquirect:{value:null}},vertexShader:je.equirect_vert,fragmentShader:je.equirect_frag},distance:{uniforms:Ea([fe.common,fe.displacementmap,{referencePosition:{value:new A},nearDistance:{value:1},farDistance:{value:1e3}}]),vertexShader:je.distance_vert,fragmentShader:je.distance_frag},shadow:{uniforms:Ea([fe.lights,fe.fog,{color:{value:new Ke(0)},opacity:{value:1}}]),vertexShader:je.shadow_vert,fragmentShader:je.shadow_frag}};Wa.physical={uniforms:Ea([Wa.standard.uniforms,{clearcoat:{value:0},clearcoatMap:{value:null},clearcoatMapTransform:{value:new He},clearcoatNormalMap:{value:null},clearcoatNormalMapTransform:{value:new He},clearcoatNormalScale:{value:new we(1,1)},clearcoatRoughness:{value:0},clearcoatRoughnessMap:{value:null},clearcoatRoughnessMapTransform:{value:new He},diffuseRoughness:{value:0},diffuseRoughnessMap:{value:null},diffuseRoughnessMapTransform:{value:new He},dispersion:{value:0},retroreflectivity:{value:0},iridescence:{value:0},iridescenceMap:{value:null},iridescenceMapTransform:{value:new He},iridescenceIOR:{value:1.3},iridescenceThicknessMinimum:{value:100},iridescenceThicknessMaximum:{value:400},iridescenceThicknessMap:{value:null},iridescenceThicknessMapTransform:{value:new He},sheen:{value:0},sheenColor:{value:new Ke(0)},sheenColorMap:{value:null},sheenColorMapTransform:{value:new He},sheenRoughness:{value:1},sheenRoughnessMap:{value:null},sheenRoughnessMapTransform:{value:new He},transmission:{value:0},transmissionMap:{value:null},transmissionMapTransform:{value:new He},transmissionSamplerSize:{value:new we},transmissionSamplerMap:{value:null},thickness:{value:0},thicknessMap:{value:null},thicknessMapTransform:{value:new He},attenuationDistance:{value:0},attenuationColor:{value:new Ke(0)},specularColor:{value:new Ke(1,1,1)},specularColorMap:{value:null},specularColorMapTransform:{value:new He},specularIntensity:{value:1},specularIntensityMap:{value:null},specularIntensityMapTransform:{value:new He},anisotropyVector:{value:new we},anisotropyMap:{value:null},anisotropyMapTransform:{value:new He}}]),vertexShader:je.meshphysical_vert,fragmentShader:je.meshphysical_frag};var Df={r:0,b:0,g:0},nI=new De,qv=new He;qv.set(-1,0,0,0,1,0,0,0,1);function iI(a,e,t,n,i,r){let s=new Ke(0),o=i===!0?0:1,l,u,c=null,h=0,d=null,f=new WeakMap,_=null;function y(T){let L=T.isScene===!0?T.background:null;if(L&&L.isTexture){let x=L.mapping;(x===Ri||x===mr||x===mu||x===gu)&&T.backgroundBlurriness>0&&L.isPMREMTexture===!1?L=p(T):L=e.get(L)}return L}function p(T){let L=T.background,x=f.get(T);x===void 0&&(x={texture:null,version:0,blurriness:0,renderTarget:null,onTextureDispose:function(){x.texture.removeEventListener("dispose",x.onTextureDispose),x.texture=null,x.renderTarget.dispose(),x.renderTarget=null}},f.set(T,x));let w=T.backgroundBlurriness;if(x.texture!==L||x.version!==L.pmremVersion||x.blurriness!==w){let R=L.image;if(!(R&&(L.isCubeTexture===!0?R.length===6&&R.includes(void 0)===!1:R.height>0)))return null;_===null&&(_=new zm(a)),x.renderTarget=_.fromTexture(L,w,x.renderTarget),x.texture!==L&&(x.texture!==null&&x.texture.removeEventListener("dispose",x.onTextureDispose),L.addEventListener("dispose",x.onTextureDispose),x.texture=L),x.version=L.pmremVersion,x.blurriness=w}return x.renderTarget.texture}function m(T){let L=!1,x=y(T);x===null?C(s,o):x&&x.isColor&&(C(x,1),L=!0);let w=a.xr.getEnvironmentBlendMode();w==="additive"?t.buffers.color.setClear(0,0,0,1,r):w==="alpha-blend"&&t.buffers.color.setClear(0,0,0,0,r),(a.autoClear||L)&&(t.buffers.depth.setTest(!0),t.buffers.depth.setMask(!0),t.buffers.color.setMask(!0),a.clear(a.autoClearColor,a.autoClearDepth,a.autoClearStencil))}function v(T,L){let x=y(L);x&&x.isCubeTexture?(u===void 0&&(u=new pe(new Vt(1,1,1),new Ta({name:"BackgroundCubeMaterial",uniforms:$r(Wa.backgroundCube.uniforms),vertexShader:Wa.backgroundCube.vertexShader,fragmentShader:Wa.backgroundCube.fragmentShader,side:Ga,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),u.geometry.deleteAttribute("normal"),u.geometry.deleteAttribute("uv"),u.onBeforeRender=function(w,R,E){this.matrixWorld.copyPosition(E.matrixWorld)},Object.defineProperty(u.material,"envMap",{get:function(){return this.uniforms.envMap.value}}),n.update(u)),u.material.uniforms.envMap.value=x,u.material.uniforms.backgroundBlurriness.value=L.backgroundBlurriness,u.material.uniforms.backgroundIntensity.value=L.backgroundIntensity,u.material.uniforms.backgroundRotation.value.setFromMatrix4(nI.makeRotationFromEuler(L.backgroundRotation)).transpose(),x.isRenderTargetTexture===!1&&u.material.uniforms.backgroundRotation.value.premultiply(qv),u.material.toneMapped=st.getTransfer(x.colorSpace)!==ht,(c!==x||h!==x.version||d!==a.toneMapping)&&(u.material.needsUpdate=!0,c=x,h=x.version,d=a.toneMapping),u.layers.enableAll(),T.unshift(u,u.geometry,u.material,0,0,null)):x&&x.isTexture&&(l===void 0&&(l=new pe(new Ei(2,2),new Ta({name:"BackgroundMaterial",uniforms:$r(Wa.background.uniforms),vertexShader:Wa.background.vertexShader,fragmentShader:Wa.background.fragmentShader,side:pr,depthTest:!1,depthWrite:!1,fog:!1,allowOverride:!1})),l.geometry.deleteAttribute("normal"),Object.defineProperty(l.material,"map",{get:function(){return this.uniforms.t2D.value}}),n.update(l)),l.material.uniforms.t2D.value=x,l.material.uniforms.backgroundIntensity.value=L.backgroundIntensity,l.material.toneMapped=st.getTransfer(x.colorSpace)!==ht,x.matrixAutoUpdate===!0&&x.updateMatrix(),l.material.uniforms.uvTransform.value.copy(x.matrix),(c!==x||h!==x.version||d!==a.toneMapping)&&(l.material.needsUpdate=!0,c=x,h=x.version,d=a.toneMapping),l.layers.enableAll(),T.unshift(l,l.geometry,l.material,0,0,null))}function C(T,L){T.getRGB(Df,km(a)),t.buffers.color.setClear(Df.r,Df.g,Df.b,L,r)}function b(){u!==void 0&&(u.geometry.dispose(),u.material.dispose(),u=void 0),l!==void 0&&(l.geometry.dispose(),l.material.dispose(),l=void 0),f=new WeakMap,_!==null&&(_.dispose(),_=null)}return{getClearColor:function(){return s},setClearColor:function(T,L=1){s.set(T),o=L,C(s,o)},getClearAlpha:function(){return o},setClearAlpha:function(T){o=T,C(s,o)},render:m,addToRenderList:v,dispose:b}}function rI(a,e){let t=a.getParameter(a.MAX_VERTEX_ATTRIBS),n={},i=d(null),r=i,s=!1;function o(U,O,D,B,G){let K=!1,V=h(U,B,D,O);r!==V&&(r=V,u(r.object)),K=f(U,B,D,G),K&&_(U,B,D,G),G!==null&&e.update(G,a.ELEMENT_ARRAY_BUFFER),(K||s)&&(s=!1,b(U,O,D,B),G!==null&&a.bindBuffer(a.ELEMENT_ARRAY_BUFFER,e.get(G).buffer))}function l(){return a.createVertexArray()}function u(U){return a.bindVertexArray(U)}function c(U){return a.deleteVertexArray(U)}function h(U,O,D,B){let G=B.wireframe===!0,K=n[O.id];K===void 0&&(K={},n[O.id]=K);let V=U.isInstancedMesh===!0?U.id:0,$=K[V];$===void 0&&($={},K[V]=$);let W=$[D.id];W===void 0&&(W={},$[D.id]=W);let Q=W[G];return Q===void 0&&(Q=d(l()),W[G]=Q),Q}function d(U){let O=[],D=[],B=[];for(let G=0;G<t;G++)O[G]=0,D[G]=0,B[G]=0;return{geometry:null,program:null,wireframe:!1,newAttributes:O,enabledAttributes:D,attributeDivisors:B,object:U,attributes:{},index:null}}function f(U,O,D,B){let G=r.attributes,K=O.attributes,V=0,$=D.getAttributes();for(let W in $)if($[W].location>=0){let ge=G[W],Me=K[W];if(Me===void 0&&(W==="instanceMatrix"&&U.instanceMatrix&&(Me=U.instanceMatrix),W==="instanceColor"&&U.instanceColor&&(Me=U.instanceColor)),ge===void 0||ge.attribute!==Me||Me&&ge.data!==Me.data)return!0;V++}return r.attributesNum!==V||r.index!==B}function _(U,O,D,B){let G={},K=O.attributes,V=0,$=D.getAttributes();for(let W in $)if($[W].location>=0){let ge=K[W];ge===void 0&&(W==="instanceMatrix"&&U.instanceMatrix&&(ge=U.instanceMatrix),W==="instanceColor"&&U.instanceColor&&(ge=U.instanceColor));let Me={};Me.attribute=ge,ge&&ge.data&&(Me.data=ge.data),G[W]=Me,V++}r.attributes=G,r.attributesNum=V,r.index=B}function y(){let U=r.newAttributes;for(let O=0,D=U.length;O<D;O++)U[O]=0}function p(U){m(U,0)}function m(U,O){let D=r.newAttributes,B=r.enabledAttributes,G=r.attributeDivisors;D[U]=1,B[U]===0&&(a.enableVertexAttribArray(U),B[U]=1),G[U]!==O&&(a.vertexAttribDivisor(U,O),G[U]=O)}function v(){let U=r.newAttributes,O=r.enabledAttributes;for(let D=0,B=O.length;D<B;D++)O[D]!==U[D]&&(a.disableVertexAttribArray(D),O[D]=0)}function C(U,O,D,B,G,K,V){V===!0?a.vertexAttribIPointer(U,O,D,G,K):a.vertexAttribPointer(U,O,D,B,G,K)}function b(U,O,D,B){y();let G=B.attributes,K=D.getAttributes(),V=O.defaultAttributeValues;for(let $ in K){let W=K[$];if(W.location>=0){let Q=G[$];if(Q===void 0&&($==="instanceMatrix"&&U.instanceMatrix&&(Q=U.instanceMatrix),$==="instanceColor"&&U.instanceColor&&(Q=U.instanceColor)),Q!==void 0){let ge=Q.normalized,Me=Q.itemSize,Qe=e.get(Q);if(Qe===void 0)continue;let J=Qe.buffer,ve=Qe.type,Le=Qe.bytesPerElement,Fe=ve===a.INT||ve===a.UNSIGNED_INT||Q.gpuType===Zd;if(Q.isInterleavedBufferAttribute){let ye=Q.data,We=ye.isInterleavedBuffer===!0?ye.stride:ye.itemSize,Yt=Q.offset;if(ye.isInstancedInterleavedBuffer||ye.isInstancedBufferAttribute){for(let Oe=0;Oe<W.locationSize;Oe++)m(W.location+Oe,ye.meshPerAttribute);U.isInstancedMesh!==!0&&B._maxInstanceCount===void 0&&(B._maxInstanceCount=ye.meshPerAttribute*ye.count)}else for(let Oe=0;Oe<W.locationSize;Oe++)p(W.location+Oe);a.bindBuffer(a.ARRAY_BUFFER,J);for(let Oe=0;Oe<W.locationSize;Oe++)C(W.location+Oe,Me/W.locationSize,ve,ge,We*Le,(Yt+Me/W.locationSize*Oe)*Le,Fe)}else{if(Q.isInstancedBufferAttribute){for(let ye=0;ye<W.locationSize;ye++)m(W.location+ye,Q.meshPerAttribute);U.isInstancedMesh!==!0&&B._maxInstanceCount===void 0&&(B._maxInstanceCount=Q.meshPerAttribute*Q.count)}else for(let ye=0;ye<W.locationSize;ye++)p(W.location+ye);a.bindBuffer(a.ARRAY_BUFFER,J);for(let ye=0;ye<W.locationSize;ye++)C(W.location+ye,Me/W.locationSize,ve,ge,Me*Le,Me/W.locationSize*ye*Le,Fe)}}else if(V!==void 0){let ge=V[$];if(ge!==void 0)switch(ge.length){case 2:a.vertexAttrib2fv(W.location,ge);break;case 3:a.vertexAttrib3fv(W.location,ge);break;case 4:a.vertexAttrib4fv(W.location,ge);break;default:a.vertexAttrib1fv(W.location,ge)}}}}v()}function T(){R();for(let U in n){let O=n[U];for(let D in O){let B=O[D];for(let G in B){let K=B[G];for(let V in K)c(K[V].object),delete K[V];delete B[G]}}delete n[U]}}function L(U){if(n[U.id]===void 0)return;let O=n[U.id];for(let D in O){let B=O[D];for(let G in B){let K=B[G];for(let V in K)c(K[V].object),delete K[V];delete B[G]}}delete n[U.id]}function x(U){for(let O in n){let D=n[O];for(let B in D){let G=D[B];if(G[U.id]===void 0)continue;let K=G[U.id];for(let V in K)c(K[V].object),delete K[V];delete G[U.id]}}}function w(U){for(let O in n){let D=n[O],B=U.isInstancedMesh===!0?U.id:0,G=D[B];if(G!==void 0){for(let K in G){let V=G[K];for(let $ in V)c(V[$].object),delete V[$];delete G[K]}delete D[B],Object.keys(D).length===0&&delete n[O]}}}function R(){E(),s=!0,r!==i&&(r=i,u(r.object))}function E(){i.geometry=null,i.program=null,i.wireframe=!1}return{setup:o,reset:R,resetDefaultState:E,dispose:T,releaseStatesOfGeometry:L,releaseStatesOfObject:w,releaseStatesOfProgram:x,initAttributes:y,enableAttribute:p,disableUnusedAttributes:v}}function sI(a,e,t){let n;function i(l){n=l}function r(l,u){a.drawArrays(n,l,u),t.update(u,n,1)}function s(l,u,c){c!==0&&(a.drawArraysInstanced(n,l,u,c),t.update(u,n,c))}function o(l,u,c){if(c===0)return;e.get("WEBGL_multi_draw").multiDrawArraysWEBGL(n,l,0,u,0,c);let d=0;for(let f=0;f<c;f++)d+=u[f];t.update(d,n,1)}this.setMode=i,this.render=r,this.renderInstances=s,this.renderMultiDraw=o}function oI(a,e,t,n){let i;function r(){if(i!==void 0)return i;if(e.has("EXT_texture_filter_anisotropic")===!0){let x=e.get("EXT_texture_filter_anisotropic");i=a.getParameter(x.MAX_TEXTURE_MAX_ANISOTROPY_EXT)}else i=0;return i}function s(x){return!(x!==Mn&&n.convert(x)!==a.getParameter(a.IMPLEMENTATION_COLOR_READ_FORMAT))}function o(x){let w=x===Gn&&(e.has("EXT_color_buffer_half_float")||e.has("EXT_color_buffer_float"));return!(x!==Ka&&x!==nn&&!w&&n.convert(x)!==a.getParameter(a.IMPLEMENTATION_COLOR_READ_TYPE))}function l(x){if(x==="highp"){if(a.getShaderPrecisionFormat(a.VERTEX_SHADER,a.HIGH_FLOAT).precision>0&&a.getShaderPrecisionFormat(a.FRAGMENT_SHADER,a.HIGH_FLOAT).precision>0)return"highp";x="mediump"}return x==="mediump"&&a.getShaderPrecisionFormat(a.VERTEX_SHADER,a.MEDIUM_FLOAT).precision>0&&a.getShaderPrecisionFormat(a.FRAGMENT_SHADER,a.MEDIUM_FLOAT).precision>0?"mediump":"lowp"}let u=t.precision!==void 0?t.precision:"highp",c=l(u);c!==u&&(Re("WebGLRenderer:",u,"not supported, using",c,"instead."),u=c);let h=t.reversedDepthBuffer===!0&&e.has("EXT_clip_control"),d=t.logarithmicDepthBuffer===!0&&h===!1;t.reversedDepthBuffer===!0&&h===!1&&Re("WebGLRenderer: Unable to use reversed depth buffer due to missing EXT_clip_control extension. Fallback to default depth buffer."),t.logarithmicDepthBuffer===!0&&h===!0&&Re("WebGLRenderer: Logarithmic depth buffer is ignored when reversed depth buffer is enabled.");let f=a.getParameter(a.MAX_TEXTURE_IMAGE_UNITS),_=a.getParameter(a.MAX_VERTEX_TEXTURE_IMAGE_UNITS),y=a.getParameter(a.MAX_TEXTURE_SIZE),p=a.getParameter(a.MAX_CUBE_MAP_TEXTURE_SIZE),m=a.getParameter(a.MAX_VERTEX_ATTRIBS),v=a.getParameter(a.MAX_VERTEX_UNIFORM_VECTORS),C=a.getParameter(a.MAX_VARYING_VECTORS),b=a.getParameter(a.MAX_FRAGMENT_UNIFORM_VECTORS),T=a.getParameter(a.MAX_SAMPLES),L=a.getParameter(a.SAMPLES);return{isWebGL2:!0,getMaxAnisotropy:r,getMaxPrecision:l,textureFormatReadable:s,textureTypeReadable:o,precision:u,logarithmicDepthBuffer:d,reversedDepthBuffer:h,maxTextures:f,maxVertexTextures:_,maxTextureSize:y,maxCubemapSize:p,maxAttributes:m,maxVertexUniforms:v,maxVaryings:C,maxFragmentUniforms:b,maxSamples:T,samples:L}}function lI(a){let e=this,t=null,n=0,i=!1,r=!1,s=new xa,o=new He,l={value:null,needsUpdate:!1};this.uniform=l,this.numPlanes=0,this.numIntersection=0,this.init=function(h,d){let f=h.length!==0||d||n!==0||i;return i=d,n=h.length,f},this.beginShadows=function(){r=!0,c(null)},this.endShadows=function(){r=!1},this.setGlobalState=function(h,d){t=c(h,d,0)},this.setState=function(h,d,f){let _=h.clippingPlanes,y=h.clipIntersection,p=h.clipShadows,m=a.get(h);if(!i||_===null||_.length===0||r&&!p)r?c(null):u();else{let v=r?0:n,C=v*4,b=m.clippingState||null;l.value=b,b=c(_,d,C,f);for(let T=0;T!==C;++T)b[T]=t[T];m.clippingState=b,this.numIntersection=y?this.numPlanes:0,this.numPlanes+=v}};function u(){l.value!==t&&(l.value=t,l.needsUpdate=n>0),e.numPlanes=n,e.numIntersection=0}function c(h,d,f,_){let y=h!==null?h.length:0,p=null;if(y!==0){if(p=l.value,_!==!0||p===null){let m=f+y*4,v=d.matrixWorldInverse;o.getNormalMatrix(v),(p===null||p.length<m)&&(p=new Float32Array(m));for(let C=0,b=f;C!==y;++C,b+=4)s.copy(h[C]).applyMatrix4(v,o),s.normal.toArray(p,b),p[b+3]=s.constant}l.value=p,l.needsUpdate=!0}return e.numPlanes=y,e.numIntersection=0,p}}var Cv=256,uI=3,cI=20,Xv=256,Yv=16,dI=3,fI=new A,hI=new Ke,Of=class a{constructor(e){this._renderer=e,this._cubeSize=0,this._sourceTarget=null,this._cubeMapGenerator=new Ff(e,"PMREM"),this._blurMaterial=null,this._ggxMaterial=null,this._integrationMaterial=null}fromScene(e,t=0,n=.1,i=100,r={}){let{size:s=256,position:o=fI}=r,l=this._renderer;this._setSize(s);let u=this._allocateTarget(),c=this._getSourceTarget(!0);t>0&&(c.texture.mipmapsAutoUpdate=!1);let h=l.autoClear,d=l.autoClearColor,f=l.autoClearDepth,_=l.autoClearStencil,y=e.background;l.autoClear=!0,l.autoClearColor=!0,l.autoClearDepth=!0,l.autoClearStencil=!0,y===null&&(e.background=l.getClearColor(hI));let p=new ao(n,i,c);return p.position.copy(o),p.update(l,e),l.autoClear=h,l.autoClearColor=d,l.autoClearDepth=f,l.autoClearStencil=_,e.background=y,t>0&&(c.texture.mipmapsAutoUpdate=!0,this._blur(u,t)),this._applyPMREM(u),u}fromEquirectangular(e,t=null){return this._fromTexture(e,t)}fromCubemap(e,t=null){return this._fromTexture(e,t)}compileCubemapShader(){this._cubeMapGenerator.compileCubemapShader()}compileEquirectangularShader(){this._cubeMapGenerator.compileEquirectangularShader()}dispose(){this._sourceTarget!==null&&this._sourceTarget.dispose(),this._blurMaterial!==null&&this._blurMaterial.dispose(),this._ggxMaterial!==null&&this._ggxMaterial.dispose(),this._integrationMaterial!==null&&this._integrationMaterial.dispose(),this._cubeMapGenerator.dispose()}static lodToRoughness(e,t){return t>0?1-Math.sqrt(1-e/t):0}_setSize(e){this._cubeSize=Math.max(Cv,bu(e))}_fromTexture(e,t){e.mapping===Ri||e.mapping===mr?this._setSize(e.image.length===0?Cv:e.image[0].width||e.image[0].image.width):this._setSize(e.image.width/4);let n=t||this._allocateTarget();return this._cubeMapGenerator.fromTexture(e,this._getSourceTarget()),this._applyPMREM(n),n}_allocateTarget(){let e=this._cubeSize,t=Uf(e,!1,!1),n=Math.log2(e)-uI;for(let i=0;i<=n;i++)t.texture.mipmaps.push({width:e>>i,height:e>>i});return t.texture.name="PMREM",t.texture.isPMREMTexture=!0,t}_getSourceTarget(e=!1){let t=this._cubeSize,n=this._sourceTarget;return(n===null||n.width!==t||e&&n.depthBuffer===!1)&&(n!==null&&n.dispose(),this._sourceTarget=Uf(t,!0,e)),this._sourceTarget}_applyPMREM(e){this._ggxMaterial===null&&(this._ggxMaterial=pI(),this._integrationMaterial=mI());let t=this._cubeSize,n=e.texture.mipmaps.length-1,i=this._ggxMaterial.uniforms;i.envMap.value=this._sourceTarget.texture;let r=this._integrationMaterial.uniforms;r.envMap.value=this._sourceTarget.texture,r.sourceLod.value=Math.log2(t/Yv);for(let s=0;s<=n;s++){let o=a.lodToRoughness(s,n);if(s>n-dI)r.roughness.value=o,this._cubeMapGenerator.render(e,s,this._integrationMaterial);else{let l=o>0?Math.log2(t)+.5*Math.log2(6/(Xv*Math.pow(o,4)))+.5:0;i.roughness.value=o,i.lodBias.value=l,this._cubeMapGenerator.render(e,s,this._ggxMaterial)}}}_blur(e,t){this._blurMaterial===null&&(this._blurMaterial=gI());let n=this._blurMaterial,i=n.uniforms,r=this._sourceTarget;i.sigma.value=Math.min(t,Math.PI)/Math.SQRT2,i.envMap.value=r.texture,this._cubeMapGenerator.render(e,0,n),i.envMap.value=e.texture,this._cubeMapGenerator.render(r,0,n)}};function pI(){return co("PMREMGGXConvolution",{envMap:{value:null},roughness:{value:0},lodBias:{value:0}},`

		#define GGX_SAMPLES ${Xv}u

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
	`)}function mI(){return co("PMREMGGXIntegration",{envMap:{value:null},roughness:{value:0},sourceLod:{value:0},sourceSize:{value:Yv}},`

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
	`)}function gI(){return co("PMREMSphericalGaussianBlur",{envMap:{value:null},sigma:{value:0}},`

		#define SAMPLES ${cI}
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
	`)}function xI(a){let e=new WeakMap,t=new WeakMap,n=null;function i(d,f=!1){return d==null?null:f?s(d):r(d)}function r(d){if(d&&d.isTexture){let f=d.mapping;if(f===mu||f===gu)if(e.has(d)){let _=e.get(d).texture;return o(_,d.mapping)}else{let _=d.image;if(_&&_.height>0){let y=new Iu(_.height);return y.fromEquirectangularTexture(a,d),e.set(d,y),d.addEventListener("dispose",u),o(y.texture,d.mapping)}else return null}}return d}function s(d){if(d&&d.isTexture&&d.isPMREMTexture!==!0){let f=d.mapping,_=f===mu||f===gu,y=f===Ri||f===mr;if(_||y){let p=t.get(d),m=p!==void 0?p.texture.pmremVersion:0;if(d.isRenderTargetTexture&&d.pmremVersion!==m)return n===null&&(n=new Of(a)),p=_?n.fromEquirectangular(d,p):n.fromCubemap(d,p),p.texture.pmremVersion=d.pmremVersion,t.set(d,p),p.texture;if(p!==void 0)return p.texture;{let v=d.image;return _&&v&&v.height>0||y&&v&&l(v)?(n===null&&(n=new Of(a)),p=_?n.fromEquirectangular(d):n.fromCubemap(d),p.texture.pmremVersion=d.pmremVersion,t.set(d,p),d.addEventListener("dispose",c),p.texture):null}}}return d}function o(d,f){return f===mu?d.mapping=Ri:f===gu&&(d.mapping=mr),d}function l(d){let f=0,_=6;for(let y=0;y<_;y++)d[y]!==void 0&&f++;return f===_}function u(d){let f=d.target;f.removeEventListener("dispose",u);let _=e.get(f);_!==void 0&&(e.delete(f),_.dispose())}function c(d){let f=d.target;f.removeEventListener("dispose",c);let _=t.get(f);_!==void 0&&(t.delete(f),_.dispose())}function h(){e=new WeakMap,t=new WeakMap,n!==null&&(n.dispose(),n=null)}return{get:i,dispose:h}}function _I(a){let e={};function t(n){if(e[n]!==void 0)return e[n];let i=a.getExtension(n);return e[n]=i,i}return{has:function(n){return t(n)!==null},init:function(){t("EXT_color_buffer_float"),t("WEBGL_clip_cull_distance"),t("OES_texture_float_linear"),t("EXT_color_buffer_half_float"),t("WEBGL_multisampled_render_to_texture"),t("WEBGL_render_shared_exponent")},get:function(n){let i=t(n);return i===null&&$n("WebGLRenderer: "+n+" extension not supported."),i}}}function vI(a,e,t,n){let i={},r=new WeakMap,s=new FinalizationRegistry(_=>delete i[_]);function o(_){l(_.target)}function l(_){_.index!==null&&e.remove(_.index);for(let p in _.attributes)e.remove(_.attributes[p]);_.removeEventListener("dispose",o),delete i[_.id],s.unregister(_);let y=r.get(_);y&&(e.remove(y),r.delete(_)),n.releaseStatesOfGeometry(_),_.isInstancedBufferGeometry===!0&&delete _._maxInstanceCount,t.memory.geometries--}function u(_,y){return i[y.id]!==void 0||(y.addEventListener("dispose",o),i[y.id]=new WeakRef(y),s.register(y,y.id,y),t.memory.geometries++),y}function c(_){let y=_.attributes;for(let p in y)e.update(y[p],a.ARRAY_BUFFER)}function h(_){let y=_.index,p=_.attributes.position,m=0;if(p===void 0)return;let v=y!==null?y.count:p.count-1,C=p.count>=65535?Zl:Yl,b=new C(Math.ceil(v/3)*6,1),T=b.array;if(y!==null){let x=y.array;m=y.version;for(let w=0,R=0;w<v;w+=3){let E=x[w+0],U=x[w+1],O=x[w+2];T[R++]=E,T[R++]=U,T[R++]=U,T[R++]=O,T[R++]=O,T[R++]=E}}else{m=p.version;for(let x=0,w=0;x<v;x+=3){let R=x+0,E=x+1,U=x+2;T[w++]=R,T[w++]=E,T[w++]=E,T[w++]=U,T[w++]=U,T[w++]=R}}b.version=m;let L=r.get(_);L&&e.remove(L),r.set(_,b)}function d(_){let y=r.get(_);if(y){let p=_.index;p!==null&&y.version<p.version&&h(_)}else h(_);return r.get(_)}function f(){for(let _ in i){let y=i[_].deref();y!==void 0&&l(y)}}return{get:u,update:c,getWireframeAttribute:d,dispose:f}}function yI(a,e,t){let n;function i(h){n=h}let r,s;function o(h){r=h.type,s=h.bytesPerElement}function l(h,d){a.drawElements(n,d,r,h*s),t.update(d,n,1)}function u(h,d,f){f!==0&&(a.drawElementsInstanced(n,d,r,h*s,f),t.update(d,n,f))}function c(h,d,f){if(f===0)return;e.get("WEBGL_multi_draw").multiDrawElementsWEBGL(n,d,0,r,h,0,f);let y=0;for(let p=0;p<f;p++)y+=d[p];t.update(y,n,1)}this.setMode=i,this.setIndex=o,this.render=l,this.renderInstances=u,this.renderMultiDraw=c}function SI(a){let e={geometries:0,textures:0},t={frame:0,calls:0,triangles:0,points:0,lines:0};function n(r,s,o){switch(t.calls++,s){case a.TRIANGLES:t.triangles+=o*(r/3);break;case a.LINES:t.lines+=o*(r/2);break;case a.LINE_STRIP:t.lines+=o*(r-1);break;case a.LINE_LOOP:t.lines+=o*r;break;case a.POINTS:t.points+=o*r;break;default:Ue("WebGLInfo: Unknown draw mode:",s);break}}function i(){t.calls=0,t.triangles=0,t.points=0,t.lines=0}return{memory:e,render:t,programs:null,autoReset:!0,reset:i,update:n}}function MI(a,e,t){let n=new WeakMap,i=new ke;function r(s,o,l){let u=s.morphTargetInfluences,c=o.morphAttributes.position||o.morphAttributes.normal||o.morphAttributes.color,h=c!==void 0?c.length:0,d=n.get(o);if(d===void 0||d.count!==h){let R=function(){x.dispose(),n.delete(o),o.removeEventListener("dispose",R)};d!==void 0&&d.texture.dispose();let f=o.morphAttributes.position!==void 0,_=o.morphAttributes.normal!==void 0,y=o.morphAttributes.color!==void 0,p=o.morphAttributes.position||[],m=o.morphAttributes.normal||[],v=o.morphAttributes.color||[],C=0;f===!0&&(C=1),_===!0&&(C=2),y===!0&&(C=3);let b=o.attributes.position.count*C,T=1;b>e.maxTextureSize&&(T=Math.ceil(b/e.maxTextureSize),b=e.maxTextureSize);let L=new Float32Array(b*T*4*h),x=new Wl(L,b,T,h);x.type=nn,x.needsUpdate=!0;let w=C*4;for(let E=0;E<h;E++){let U=p[E],O=m[E],D=v[E],B=b*T*4*E;for(let G=0;G<U.count;G++){let K=G*w;f===!0&&(i.fromBufferAttribute(U,G),L[B+K+0]=i.x,L[B+K+1]=i.y,L[B+K+2]=i.z,L[B+K+3]=0),_===!0&&(i.fromBufferAttribute(O,G),L[B+K+4]=i.x,L[B+K+5]=i.y,L[B+K+6]=i.z,L[B+K+7]=0),y===!0&&(i.fromBufferAttribute(D,G),L[B+K+8]=i.x,L[B+K+9]=i.y,L[B+K+10]=i.z,L[B+K+11]=D.itemSize===4?i.w:1)}}d={count:h,texture:x,size:new we(b,T)},n.set(o,d),o.addEventListener("dispose",R)}if(s.isInstancedMesh===!0&&s.morphTexture!==null)l.getUniforms().setValue(a,"morphTexture",s.morphTexture,t);else{let f=0;for(let y=0;y<u.length;y++)f+=u[y];let _=o.morphTargetsRelative?1:1-f;l.getUniforms().setValue(a,"morphTargetBaseInfluence",_),l.getUniforms().setValue(a,"morphTargetInfluences",u)}l.getUniforms().setValue(a,"morphTargetsTexture",d.texture,t),l.getUniforms().setValue(a,"morphTargetsTextureSize",d.size)}return{update:r}}function bI(a,e,t,n,i){let r=new WeakMap;function s(u){let c=i.render.frame,h=u.geometry,d=e.get(u,h);if(r.get(d)!==c&&(e.update(d),r.set(d,c)),u.isInstancedMesh&&(u.hasEventListener("dispose",l)===!1&&u.addEventListener("dispose",l),r.get(u)!==c&&(t.update(u.instanceMatrix,a.ARRAY_BUFFER),u.instanceColor!==null&&t.update(u.instanceColor,a.ARRAY_BUFFER),r.set(u,c))),u.isSkinnedMesh){let f=u.skeleton;r.get(f)!==c&&(f.update(),r.set(f,c))}return d}function o(){r=new WeakMap}function l(u){let c=u.target;c.removeEventListener("dispose",l),n.releaseStatesOfObject(c),t.remove(c.instanceMatrix),c.instanceColor!==null&&t.remove(c.instanceColor)}return{update:s,dispose:o}}var wI={[cm]:"LINEAR_TONE_MAPPING",[dm]:"REINHARD_TONE_MAPPING",[fm]:"CINEON_TONE_MAPPING",[hm]:"ACES_FILMIC_TONE_MAPPING",[mm]:"AGX_TONE_MAPPING",[gm]:"NEUTRAL_TONE_MAPPING",[pm]:"CUSTOM_TONE_MAPPING"};function LI(a,e,t,n,i,r){let s=new Va(e,t,{type:a,depthBuffer:i,stencilBuffer:r,samples:n?4:0,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,resolveDepthBuffer:!1,resolveStencilBuffer:!1}),o=null,l=null,u=null,c=new bt;c.setAttribute("position",new at([-1,3,0,-1,-1,0,3,-1,0],3)),c.setAttribute("uv",new at([0,2,0,0,2,0],2));let h=new Pd({uniforms:{tDiffuse:{value:null}},vertexShader:`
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
			}`,depthTest:!1,depthWrite:!1}),d=new pe(c,h),f=new cu(-1,1,1,-1,0,1),_=null,y=null,p=!1,m,v=null,C=[],b=!1,T=performance.now();this.setSize=function(L,x){s.setSize(L,x),o!==null&&o.setSize(L,x),l!==null&&l.setSize(L,x);for(let w=0;w<C.length;w++){let R=C[w];R.setSize&&R.setSize(L,x)}},this.setEffects=function(L){C=L,b=C.length>0&&C[0].isRenderPass===!0;let x=s.width,w=s.height;C.length>0&&o===null&&(o=new Va(x,w,{type:Gn,depthBuffer:!1,stencilBuffer:!1}),l=new Va(x,w,{type:Gn,depthBuffer:!1,stencilBuffer:!1}));let R=i===!0&&C.some(E=>E.needsDepthTexture===!0);R!==(s.depthTexture!==null)&&(R===!0&&u===null&&(u=new Ti(x,w),r===!0&&(u.format=ti,u.type=jr)),s.dispose(),s.depthTexture=R?u:null,s.resolveDepthBuffer=R,s.storeMultisampledDepthBuffer=R);for(let E=0;E<C.length;E++){let U=C[E];U.setSize&&U.setSize(x,w),R&&U.needsDepthTexture===!0&&U.setDepthTexture&&U.setDepthTexture(u)}},this.begin=function(L,x){if(p||L.toneMapping===ei&&C.length===0)return!1;if(v=x,x!==null){let w=x.width,R=x.height;(s.width!==w||s.height!==R)&&this.setSize(w,R)}return b===!1&&L.setRenderTarget(s),m=L.toneMapping,L.toneMapping=ei,!0},this.hasRenderPass=function(){return b},this.end=function(L){L.toneMapping=m,p=!0;let x=performance.now(),w=(x-T)/1e3;T=x;let R=s,E=o;for(let U=0;U<C.length;U++){let O=C[U];O.enabled!==!1&&(O.render(L,E,R,w),O.needsSwap!==!1&&(R=E,E=E===o?l:o))}if(_!==L.outputColorSpace||y!==L.toneMapping){_=L.outputColorSpace,y=L.toneMapping,h.defines={},st.getTransfer(_)===ht&&(h.defines.SRGB_TRANSFER="");let U=wI[y];U&&(h.defines[U]=""),h.needsUpdate=!0}h.uniforms.tDiffuse.value=R.texture,L.setRenderTarget(v),L.render(d,f),v=null,p=!1},this.isCompositing=function(){return p},this.dispose=function(){s.dispose(),o!==null&&o.dispose(),l!==null&&l.dispose(),u!==null&&u.dispose(),c.dispose(),h.dispose()}}var Zv=new Ha,Kv=new Ti(1,1),Jv=new Ql(1),jv=new Wl,$v=new Ld,Qv=new $l,Iv=[],Av=[],Tv=new Float32Array(16),Ev=new Float32Array(9),Pv=new Float32Array(4);function fo(a,e,t){let n=a[0];if(n<=0||n>0)return a;let i=e*t,r=Iv[i];if(r===void 0&&(r=new Float32Array(i),Iv[i]=r),e!==0){n.toArray(r,0);for(let s=1,o=0;s!==e;++s)o+=t,a[s].toArray(r,o)}return r}function na(a,e){if(a.length!==e.length)return!1;for(let t=0,n=a.length;t<n;t++)if(a[t]!==e[t])return!1;return!0}function ia(a,e){for(let t=0,n=e.length;t<n;t++)a[t]=e[t]}function Nf(a,e){let t=Av[e];t===void 0&&(t=new Int32Array(e),Av[e]=t);for(let n=0;n!==e;++n)t[n]=a.allocateTextureUnit();return t}function CI(a,e){let t=this.cache;t[0]!==e&&(a.uniform1f(this.addr,e),t[0]=e)}function II(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2f(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(na(t,e))return;a.uniform2fv(this.addr,e),ia(t,e)}}function AI(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3f(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else if(e.r!==void 0)(t[0]!==e.r||t[1]!==e.g||t[2]!==e.b)&&(a.uniform3f(this.addr,e.r,e.g,e.b),t[0]=e.r,t[1]=e.g,t[2]=e.b);else{if(na(t,e))return;a.uniform3fv(this.addr,e),ia(t,e)}}function TI(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4f(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(na(t,e))return;a.uniform4fv(this.addr,e),ia(t,e)}}function EI(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(na(t,e))return;a.uniformMatrix2fv(this.addr,!1,e),ia(t,e)}else{if(na(t,n))return;Pv.set(n),a.uniformMatrix2fv(this.addr,!1,Pv),ia(t,n)}}function PI(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(na(t,e))return;a.uniformMatrix3fv(this.addr,!1,e),ia(t,e)}else{if(na(t,n))return;Ev.set(n),a.uniformMatrix3fv(this.addr,!1,Ev),ia(t,n)}}function RI(a,e){let t=this.cache,n=e.elements;if(n===void 0){if(na(t,e))return;a.uniformMatrix4fv(this.addr,!1,e),ia(t,e)}else{if(na(t,n))return;Tv.set(n),a.uniformMatrix4fv(this.addr,!1,Tv),ia(t,n)}}function DI(a,e){let t=this.cache;e=Number(e),t[0]!==e&&(a.uniform1i(this.addr,e),t[0]=e)}function kI(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2i(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(na(t,e))return;a.uniform2iv(this.addr,e),ia(t,e)}}function FI(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3i(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(na(t,e))return;a.uniform3iv(this.addr,e),ia(t,e)}}function UI(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4i(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(na(t,e))return;a.uniform4iv(this.addr,e),ia(t,e)}}function OI(a,e){let t=this.cache;t[0]!==e&&(a.uniform1ui(this.addr,e),t[0]=e)}function BI(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y)&&(a.uniform2ui(this.addr,e.x,e.y),t[0]=e.x,t[1]=e.y);else{if(na(t,e))return;a.uniform2uiv(this.addr,e),ia(t,e)}}function NI(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z)&&(a.uniform3ui(this.addr,e.x,e.y,e.z),t[0]=e.x,t[1]=e.y,t[2]=e.z);else{if(na(t,e))return;a.uniform3uiv(this.addr,e),ia(t,e)}}function zI(a,e){let t=this.cache;if(e.x!==void 0)(t[0]!==e.x||t[1]!==e.y||t[2]!==e.z||t[3]!==e.w)&&(a.uniform4ui(this.addr,e.x,e.y,e.z,e.w),t[0]=e.x,t[1]=e.y,t[2]=e.z,t[3]=e.w);else{if(na(t,e))return;a.uniform4uiv(this.addr,e),ia(t,e)}}function zf(a){return a.version===0&&(a.compareFunction=Am,a.needsUpdate=!0),a}function HI(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i);let r;this.type===a.SAMPLER_2D_SHADOW?r=zf(Kv):r=Zv,t.setTexture2D(e||r,i)}function VI(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i),t.setTexture3D(e||$v,i)}function GI(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i);let r;this.type===a.SAMPLER_CUBE_SHADOW?r=zf(Jv):r=Qv,t.setTextureCube(e||r,i)}function WI(a,e,t){let n=this.cache,i=t.allocateTextureUnit();n[0]!==i&&(a.uniform1i(this.addr,i),n[0]=i),t.setTexture2DArray(e||jv,i)}function qI(a){switch(a){case 5126:return CI;case 35664:return II;case 35665:return AI;case 35666:return TI;case 35674:return EI;case 35675:return PI;case 35676:return RI;case 5124:case 35670:return DI;case 35667:case 35671:return kI;case 35668:case 35672:return FI;case 35669:case 35673:return UI;case 5125:return OI;case 36294:return BI;case 36295:return NI;case 36296:return zI;case 35678:case 36198:case 36298:case 36306:case 35682:return HI;case 35679:case 36299:case 36307:return VI;case 35680:case 36300:case 36308:case 36293:return GI;case 36289:case 36303:case 36311:case 36292:return WI}}function XI(a,e){a.uniform1fv(this.addr,e)}function YI(a,e){let t=fo(e,this.size,2);a.uniform2fv(this.addr,t)}function ZI(a,e){let t=fo(e,this.size,3);a.uniform3fv(this.addr,t)}function KI(a,e){let t=fo(e,this.size,4);a.uniform4fv(this.addr,t)}function JI(a,e){let t=fo(e,this.size,4);a.uniformMatrix2fv(this.addr,!1,t)}function jI(a,e){let t=fo(e,this.size,9);a.uniformMatrix3fv(this.addr,!1,t)}function $I(a,e){let t=fo(e,this.size,16);a.uniformMatrix4fv(this.addr,!1,t)}function QI(a,e){a.uniform1iv(this.addr,e)}function eA(a,e){a.uniform2iv(this.addr,e)}function tA(a,e){a.uniform3iv(this.addr,e)}function aA(a,e){a.uniform4iv(this.addr,e)}function nA(a,e){a.uniform1uiv(this.addr,e)}function iA(a,e){a.uniform2uiv(this.addr,e)}function rA(a,e){a.uniform3uiv(this.addr,e)}function sA(a,e){a.uniform4uiv(this.addr,e)}function oA(a,e,t){let n=this.cache,i=e.length,r=Nf(t,i);na(n,r)||(a.uniform1iv(this.addr,r),ia(n,r));let s;this.type===a.SAMPLER_2D_SHADOW?s=zf(Kv):s=Zv;for(let o=0;o!==i;++o)t.setTexture2D(e[o]||s,r[o])}function lA(a,e,t){let n=this.cache,i=e.length,r=Nf(t,i);na(n,r)||(a.uniform1iv(this.addr,r),ia(n,r));for(let s=0;s!==i;++s)t.setTexture3D(e[s]||$v,r[s])}function uA(a,e,t){let n=this.cache,i=e.length,r=Nf(t,i);na(n,r)||(a.uniform1iv(this.addr,r),ia(n,r));let s;this.type===a.SAMPLER_CUBE_SHADOW?s=zf(Jv):s=Qv;for(let o=0;o!==i;++o)t.setTextureCube(e[o]||s,r[o])}function cA(a,e,t){let n=this.cache,i=e.length,r=Nf(t,i);na(n,r)||(a.uniform1iv(this.addr,r),ia(n,r));for(let s=0;s!==i;++s)t.setTexture2DArray(e[s]||jv,r[s])}function dA(a){switch(a){case 5126:return XI;case 35664:return YI;case 35665:return ZI;case 35666:return KI;case 35674:return JI;case 35675:return jI;case 35676:return $I;case 5124:case 35670:return QI;case 35667:case 35671:return eA;case 35668:case 35672:return tA;case 35669:case 35673:return aA;case 5125:return nA;case 36294:return iA;case 36295:return rA;case 36296:return sA;case 35678:case 36198:case 36298:case 36306:case 35682:return oA;case 35679:case 36299:case 36307:return lA;case 35680:case 36300:case 36308:case 36293:return uA;case 36289:case 36303:case 36311:case 36292:return cA}}var Hm=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.setValue=qI(t.type)}},Vm=class{constructor(e,t,n){this.id=e,this.addr=n,this.cache=[],this.type=t.type,this.size=t.size,this.setValue=dA(t.type)}},Gm=class{constructor(e){this.id=e,this.seq=[],this.map={}}setValue(e,t,n){let i=this.seq;for(let r=0,s=i.length;r!==s;++r){let o=i[r];o.setValue(e,t[o.id],n)}}},Bm=/(\w+)(\])?(\[|\.)?/g;function Rv(a,e){a.seq.push(e),a.map[e.id]=e}function fA(a,e,t){let n=a.name,i=n.length;for(Bm.lastIndex=0;;){let r=Bm.exec(n),s=Bm.lastIndex,o=r[1],l=r[2]==="]",u=r[3];if(l&&(o=o|0),u===void 0||u==="["&&s+2===i){Rv(t,u===void 0?new Hm(o,a,e):new Vm(o,a,e));break}else{let h=t.map[o];h===void 0&&(h=new Gm(o),Rv(t,h)),t=h}}}var uo=class{constructor(e,t){this.seq=[],this.map={};let n=e.getProgramParameter(t,e.ACTIVE_UNIFORMS);for(let s=0;s<n;++s){let o=e.getActiveUniform(t,s),l=e.getUniformLocation(t,o.name);fA(o,l,this)}let i=[],r=[];for(let s of this.seq)s.type===e.SAMPLER_2D_SHADOW||s.type===e.SAMPLER_CUBE_SHADOW||s.type===e.SAMPLER_2D_ARRAY_SHADOW?i.push(s):r.push(s);i.length>0&&(this.seq=i.concat(r))}setValue(e,t,n,i){let r=this.map[t];r!==void 0&&r.setValue(e,n,i)}setOptional(e,t,n){let i=t[n];i!==void 0&&this.setValue(e,n,i)}static upload(e,t,n,i){for(let r=0,s=t.length;r!==s;++r){let o=t[r],l=n[o.id];l.needsUpdate!==!1&&o.setValue(e,l.value,i)}}static seqWithValue(e,t){let n=[];for(let i=0,r=e.length;i!==r;++i){let s=e[i];s.id in t&&n.push(s)}return n}};function Dv(a,e,t){let n=a.createShader(e);return a.shaderSource(n,t),a.compileShader(n),n}var hA=37297,pA=0;function mA(a,e){let t=a.split(`
`),n=[],i=Math.max(e-6,0),r=Math.min(e+6,t.length);for(let s=i;s<r;s++){let o=s+1;n.push(`${o===e?">":" "} ${o}: ${t[s]}`)}return n.join(`
`)}var kv=new He;function gA(a){st._getMatrix(kv,st.workingColorSpace,a);let e=`mat3( ${kv.elements.map(t=>t.toFixed(4))} )`;switch(st.getTransfer(a)){case Vl:return[e,"LinearTransferOETF"];case ht:return[e,"sRGBTransferOETF"];default:return Re("WebGLProgram: Unsupported color space: ",a),[e,"LinearTransferOETF"]}}function Fv(a,e,t){let n=a.getShaderParameter(e,a.COMPILE_STATUS),r=(a.getShaderInfoLog(e)||"").trim();if(n&&r==="")return"";let s=/ERROR: 0:(\d+)/.exec(r);if(s){let o=parseInt(s[1]);return t.toUpperCase()+`

`+r+`

`+mA(a.getShaderSource(e),o)}else return r}function xA(a,e){let t=gA(e);return[`vec4 ${a}( vec4 value ) {`,`	return ${t[1]}( vec4( ${t[0]} * value.rgb, value.a ) );`,"}"].join(`
`)}var _A={[cm]:"Linear",[dm]:"Reinhard",[fm]:"Cineon",[hm]:"ACESFilmic",[mm]:"AgX",[gm]:"Neutral",[pm]:"Custom"};function vA(a,e){let t=_A[e];return t===void 0?(Re("WebGLProgram: Unsupported toneMapping:",e),"vec3 "+a+"( vec3 color ) { return LinearToneMapping( color ); }"):"vec3 "+a+"( vec3 color ) { return "+t+"ToneMapping( color ); }"}var kf=new A;function yA(){st.getLuminanceCoefficients(kf);let a=kf.x.toFixed(4),e=kf.y.toFixed(4),t=kf.z.toFixed(4);return["float luminance( const in vec3 rgb ) {",`	const vec3 weights = vec3( ${a}, ${e}, ${t} );`,"	return dot( weights, rgb );","}"].join(`
`)}function SA(a){return[a.extensionClipCullDistance?"#extension GL_ANGLE_clip_cull_distance : require":"",a.extensionMultiDraw?"#extension GL_ANGLE_multi_draw : require":""].filter(Cu).join(`
`)}function MA(a){let e=[];for(let t in a){let n=a[t];n!==!1&&e.push("#define "+t+" "+n)}return e.join(`
`)}function bA(a,e){let t={},n=a.getProgramParameter(e,a.ACTIVE_ATTRIBUTES);for(let i=0;i<n;i++){let r=a.getActiveAttrib(e,i),s=r.name,o=1;r.type===a.FLOAT_MAT2&&(o=2),r.type===a.FLOAT_MAT3&&(o=3),r.type===a.FLOAT_MAT4&&(o=4),t[s]={type:r.type,location:a.getAttribLocation(e,s),locationSize:o}}return t}function Cu(a){return a!==""}function Uv(a,e){let t=e.numSpotLightShadows+e.numSpotLightMaps-e.numSpotLightShadowsWithMaps;return a.replace(/NUM_SUN_LIGHTS/g,e.numSunLights).replace(/NUM_DIR_LIGHTS/g,e.numDirLights).replace(/NUM_SPOT_LIGHTS/g,e.numSpotLights).replace(/NUM_SPOT_LIGHT_MAPS/g,e.numSpotLightMaps).replace(/NUM_SPOT_LIGHT_COORDS/g,t).replace(/NUM_RECT_AREA_LIGHTS/g,e.numRectAreaLights).replace(/NUM_POINT_LIGHTS/g,e.numPointLights).replace(/NUM_HEMI_LIGHTS/g,e.numHemiLights).replace(/NUM_SUN_LIGHT_SHADOWS/g,e.numSunLightShadows).replace(/NUM_DIR_LIGHT_SHADOWS/g,e.numDirLightShadows).replace(/NUM_SPOT_LIGHT_SHADOWS_WITH_MAPS/g,e.numSpotLightShadowsWithMaps).replace(/NUM_SPOT_LIGHT_SHADOWS/g,e.numSpotLightShadows).replace(/NUM_POINT_LIGHT_SHADOWS/g,e.numPointLightShadows).replace(/NUM_LIGHT_PROBE_GRIDS/g,e.numLightProbeGrids)}function Ov(a,e){return a.replace(/NUM_CLIPPING_PLANES/g,e.numClippingPlanes).replace(/UNION_CLIPPING_PLANES/g,e.numClippingPlanes-e.numClipIntersection)}var wA=/^[ \t]*#include +<([\w\d./]+)>/gm;function Wm(a){return a.replace(wA,LA)}function LA(a,e){let t=je[e];if(t===void 0)throw new Error("THREE.WebGLProgram: Can not resolve #include <"+e+">");return Wm(t)}var CA=/#pragma unroll_loop_start\s+for\s*\(\s*int\s+i\s*=\s*(\d+)\s*;\s*i\s*<\s*(\d+)\s*;\s*i\s*\+\+\s*\)\s*{([\s\S]+?)}\s+#pragma unroll_loop_end/g;function Bv(a){return a.replace(CA,IA)}function IA(a,e,t,n){let i="";for(let r=parseInt(e);r<parseInt(t);r++)i+=n.replace(/\[\s*i\s*\]/g,"[ "+r+" ]").replace(/UNROLLED_LOOP_INDEX/g,r);return i}function Nv(a){let e=`precision ${a.precision} float;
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
#define LOW_PRECISION`),e}var AA={[pu]:"SHADOWMAP_TYPE_PCF",[io]:"SHADOWMAP_TYPE_VSM"};function TA(a){return AA[a.shadowMapType]||"SHADOWMAP_TYPE_BASIC"}var EA={[mr]:"ENVMAP_MODE_REFRACTION"};function PA(a){return a.envMap===!1?"ENVMAP_MODE_REFLECTION":EA[a.envMapMode]||"ENVMAP_MODE_REFLECTION"}var RA={[Xd]:"ENVMAP_BLENDING_MULTIPLY",[iv]:"ENVMAP_BLENDING_MIX",[rv]:"ENVMAP_BLENDING_ADD"};function DA(a){return a.envMap===!1?"ENVMAP_BLENDING_NONE":RA[a.combine]||"ENVMAP_BLENDING_NONE"}function kA(a,e,t,n){let i=a.getContext(),r=t.defines,s=t.vertexShader,o=t.fragmentShader,l=TA(t),u=t.envMapPMREM===!0?"ENVMAP_TYPE_PMREM":"ENVMAP_TYPE_CUBE",c=PA(t),h=DA(t),d=SA(t),f=MA(r),_=i.createProgram(),y,p,m=t.glslVersion?"#version "+t.glslVersion+`
`:"";t.isRawShaderMaterial?(y=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Cu).join(`
`),y.length>0&&(y+=`
`),p=["#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f].filter(Cu).join(`
`),p.length>0&&(p+=`
`)):(y=[Nv(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.extensionClipCullDistance?"#define USE_CLIP_DISTANCE":"",t.batching?"#define USE_BATCHING":"",t.batchingColor?"#define USE_BATCHING_COLOR":"",t.instancing?"#define USE_INSTANCING":"",t.instancingColor?"#define USE_INSTANCING_COLOR":"",t.instancingMorph?"#define USE_INSTANCING_MORPH":"",t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.map?"#define USE_MAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+c:"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.displacementMap?"#define USE_DISPLACEMENTMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.mapUv?"#define MAP_UV "+t.mapUv:"",t.alphaMapUv?"#define ALPHAMAP_UV "+t.alphaMapUv:"",t.lightMapUv?"#define LIGHTMAP_UV "+t.lightMapUv:"",t.aoMapUv?"#define AOMAP_UV "+t.aoMapUv:"",t.emissiveMapUv?"#define EMISSIVEMAP_UV "+t.emissiveMapUv:"",t.bumpMapUv?"#define BUMPMAP_UV "+t.bumpMapUv:"",t.normalMapUv?"#define NORMALMAP_UV "+t.normalMapUv:"",t.displacementMapUv?"#define DISPLACEMENTMAP_UV "+t.displacementMapUv:"",t.metalnessMapUv?"#define METALNESSMAP_UV "+t.metalnessMapUv:"",t.roughnessMapUv?"#define ROUGHNESSMAP_UV "+t.roughnessMapUv:"",t.anisotropyMapUv?"#define ANISOTROPYMAP_UV "+t.anisotropyMapUv:"",t.clearcoatMapUv?"#define CLEARCOATMAP_UV "+t.clearcoatMapUv:"",t.clearcoatNormalMapUv?"#define CLEARCOAT_NORMALMAP_UV "+t.clearcoatNormalMapUv:"",t.clearcoatRoughnessMapUv?"#define CLEARCOAT_ROUGHNESSMAP_UV "+t.clearcoatRoughnessMapUv:"",t.diffuseRoughnessMapUv?"#define DIFFUSE_ROUGHNESSMAP_UV "+t.diffuseRoughnessMapUv:"",t.iridescenceMapUv?"#define IRIDESCENCEMAP_UV "+t.iridescenceMapUv:"",t.iridescenceThicknessMapUv?"#define IRIDESCENCE_THICKNESSMAP_UV "+t.iridescenceThicknessMapUv:"",t.sheenColorMapUv?"#define SHEEN_COLORMAP_UV "+t.sheenColorMapUv:"",t.sheenRoughnessMapUv?"#define SHEEN_ROUGHNESSMAP_UV "+t.sheenRoughnessMapUv:"",t.specularMapUv?"#define SPECULARMAP_UV "+t.specularMapUv:"",t.specularColorMapUv?"#define SPECULAR_COLORMAP_UV "+t.specularColorMapUv:"",t.specularIntensityMapUv?"#define SPECULAR_INTENSITYMAP_UV "+t.specularIntensityMapUv:"",t.transmissionMapUv?"#define TRANSMISSIONMAP_UV "+t.transmissionMapUv:"",t.thicknessMapUv?"#define THICKNESSMAP_UV "+t.thicknessMapUv:"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexNormals?"#define HAS_NORMAL":"",t.vertexColors?"#define USE_COLOR":"",t.vertexAlphas?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.flatShading?"#define FLAT_SHADED":"",t.skinning?"#define USE_SKINNING":"",t.morphTargets?"#define USE_MORPHTARGETS":"",t.morphNormals&&t.flatShading===!1?"#define USE_MORPHNORMALS":"",t.morphColors?"#define USE_MORPHCOLORS":"",t.morphTargetsCount>0?"#define MORPHTARGETS_TEXTURE_STRIDE "+t.morphTextureStride:"",t.morphTargetsCount>0?"#define MORPHTARGETS_COUNT "+t.morphTargetsCount:"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.sizeAttenuation?"#define USE_SIZEATTENUATION":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 modelMatrix;","uniform mat4 modelViewMatrix;","uniform mat4 projectionMatrix;","uniform mat4 viewMatrix;","uniform mat3 normalMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;","#ifdef USE_INSTANCING","	attribute mat4 instanceMatrix;","#endif","#ifdef USE_INSTANCING_COLOR","	attribute vec3 instanceColor;","#endif","#ifdef USE_INSTANCING_MORPH","	uniform sampler2D morphTexture;","#endif","attribute vec3 position;","attribute vec3 normal;","attribute vec2 uv;","#ifdef USE_UV1","	attribute vec2 uv1;","#endif","#ifdef USE_UV2","	attribute vec2 uv2;","#endif","#ifdef USE_UV3","	attribute vec2 uv3;","#endif","#ifdef USE_TANGENT","	attribute vec4 tangent;","#endif","#if defined( USE_COLOR_ALPHA )","	attribute vec4 color;","#elif defined( USE_COLOR )","	attribute vec3 color;","#endif","#ifdef USE_SKINNING","	attribute vec4 skinIndex;","	attribute vec4 skinWeight;","#endif",`
`].filter(Cu).join(`
`),p=[Nv(t),"#define SHADER_TYPE "+t.shaderType,"#define SHADER_NAME "+t.shaderName,f,t.useFog&&t.fog?"#define USE_FOG":"",t.useFog&&t.fogExp2?"#define FOG_EXP2":"",t.alphaToCoverage?"#define ALPHA_TO_COVERAGE":"",t.map?"#define USE_MAP":"",t.matcap?"#define USE_MATCAP":"",t.envMap?"#define USE_ENVMAP":"",t.envMap?"#define "+u:"",t.envMap?"#define "+c:"",t.envMap?"#define "+h:"",t.envMapPMREM?"#define ENVMAP_MAX_LOD "+t.envMapMaxLod+".0":"",t.envMapPMREM?"#define ENVMAP_SIZE "+t.envMapSize+".0":"",t.lightMap?"#define USE_LIGHTMAP":"",t.aoMap?"#define USE_AOMAP":"",t.bumpMap?"#define USE_BUMPMAP":"",t.normalMap?"#define USE_NORMALMAP":"",t.normalMapObjectSpace?"#define USE_NORMALMAP_OBJECTSPACE":"",t.normalMapTangentSpace?"#define USE_NORMALMAP_TANGENTSPACE":"",t.packedNormalMap?"#define USE_PACKED_NORMALMAP":"",t.emissiveMap?"#define USE_EMISSIVEMAP":"",t.anisotropy?"#define USE_ANISOTROPY":"",t.anisotropyMap?"#define USE_ANISOTROPYMAP":"",t.clearcoat?"#define USE_CLEARCOAT":"",t.clearcoatMap?"#define USE_CLEARCOATMAP":"",t.clearcoatRoughnessMap?"#define USE_CLEARCOAT_ROUGHNESSMAP":"",t.clearcoatNormalMap?"#define USE_CLEARCOAT_NORMALMAP":"",t.diffuseRoughness?"#define USE_DIFFUSE_ROUGHNESS":"",t.diffuseRoughnessMap?"#define USE_DIFFUSE_ROUGHNESSMAP":"",t.dispersion?"#define USE_DISPERSION":"",t.retroreflection?"#define USE_RETROREFLECTION":"",t.iridescence?"#define USE_IRIDESCENCE":"",t.iridescenceMap?"#define USE_IRIDESCENCEMAP":"",t.iridescenceThicknessMap?"#define USE_IRIDESCENCE_THICKNESSMAP":"",t.specularMap?"#define USE_SPECULARMAP":"",t.specularColorMap?"#define USE_SPECULAR_COLORMAP":"",t.specularIntensityMap?"#define USE_SPECULAR_INTENSITYMAP":"",t.roughnessMap?"#define USE_ROUGHNESSMAP":"",t.metalnessMap?"#define USE_METALNESSMAP":"",t.alphaMap?"#define USE_ALPHAMAP":"",t.alphaTest?"#define USE_ALPHATEST":"",t.alphaHash?"#define USE_ALPHAHASH":"",t.sheen?"#define USE_SHEEN":"",t.sheenColorMap?"#define USE_SHEEN_COLORMAP":"",t.sheenRoughnessMap?"#define USE_SHEEN_ROUGHNESSMAP":"",t.transmission?"#define USE_TRANSMISSION":"",t.transmissionMap?"#define USE_TRANSMISSIONMAP":"",t.thicknessMap?"#define USE_THICKNESSMAP":"",t.vertexTangents&&t.flatShading===!1?"#define USE_TANGENT":"",t.vertexColors||t.instancingColor?"#define USE_COLOR":"",t.vertexAlphas||t.batchingColor?"#define USE_COLOR_ALPHA":"",t.vertexUv1s?"#define USE_UV1":"",t.vertexUv2s?"#define USE_UV2":"",t.vertexUv3s?"#define USE_UV3":"",t.pointsUvs?"#define USE_POINTS_UV":"",t.gradientMap?"#define USE_GRADIENTMAP":"",t.flatShading?"#define FLAT_SHADED":"",t.doubleSided?"#define DOUBLE_SIDED":"",t.flipSided?"#define FLIP_SIDED":"",t.shadowMapEnabled?"#define USE_SHADOWMAP":"",t.shadowMapEnabled?"#define "+l:"",t.premultipliedAlpha?"#define PREMULTIPLIED_ALPHA":"",t.decodeVideoTexture?"#define DECODE_VIDEO_TEXTURE":"",t.decodeVideoTextureEmissive?"#define DECODE_VIDEO_TEXTURE_EMISSIVE":"",t.logarithmicDepthBuffer?"#define USE_LOGARITHMIC_DEPTH_BUFFER":"",t.reversedDepthBuffer?"#define USE_REVERSED_DEPTH_BUFFER":"","uniform mat4 viewMatrix;","uniform vec3 cameraPosition;","uniform bool isOrthographic;",t.toneMapping!==ei?"#define TONE_MAPPING":"",t.toneMapping!==ei?je.tonemapping_pars_fragment:"",t.toneMapping!==ei?vA("toneMapping",t.toneMapping):"",t.dithering?"#define DITHERING":"",t.opaque?"#define OPAQUE":"",je.colorspace_pars_fragment,xA("linearToOutputTexel",t.outputColorSpace),yA(),t.useDepthPacking?"#define DEPTH_PACKING "+t.depthPacking:"",`
`].filter(Cu).join(`
`)),s=Wm(s),s=Uv(s,t),s=Ov(s,t),o=Wm(o),o=Uv(o,t),o=Ov(o,t),s=Bv(s),o=Bv(o),t.isRawShaderMaterial!==!0&&(m=`#version 300 es
`,y=[d,"#define attribute in","#define varying out","#define texture2D texture"].join(`
`)+`
`+y,p=["#define varying in",t.glslVersion===Em?"":"layout(location = 0) out highp vec4 pc_fragColor;",t.glslVersion===Em?"":"#define gl_FragColor pc_fragColor","#define gl_FragDepthEXT gl_FragDepth","#define texture2D texture","#define textureCube texture","#define texture2DProj textureProj","#define texture2DLodEXT textureLod","#define texture2DProjLodEXT textureProjLod","#define textureCubeLodEXT textureLod","#define texture2DGradEXT textureGrad","#define texture2DProjGradEXT textureProjGrad","#define textureCubeGradEXT textureGrad"].join(`
`)+`
`+p);let v=m+y+s,C=m+p+o,b=Dv(i,i.VERTEX_SHADER,v),T=Dv(i,i.FRAGMENT_SHADER,C);i.attachShader(_,b),i.attachShader(_,T),t.index0AttributeName!==void 0?i.bindAttribLocation(_,0,t.index0AttributeName):t.hasPositionAttribute===!0&&i.bindAttribLocation(_,0,"position"),i.linkProgram(_);function L(E){if(a.debug.checkShaderErrors){let U=i.getProgramInfoLog(_)||"",O=i.getShaderInfoLog(b)||"",D=i.getShaderInfoLog(T)||"",B=U.trim(),G=O.trim(),K=D.trim(),V=!0,$=!0;if(i.getProgramParameter(_,i.LINK_STATUS)===!1)if(V=!1,typeof a.debug.onShaderError=="function")a.debug.onShaderError(i,_,b,T);else{let W=Fv(i,b,"vertex"),Q=Fv(i,T,"fragment");Ue("WebGLProgram: Shader Error "+i.getError()+" - VALIDATE_STATUS "+i.getProgramParameter(_,i.VALIDATE_STATUS)+`

Material Name: `+E.name+`
Material Type: `+E.type+`

Program Info Log: `+B+`
`+W+`
`+Q)}else B!==""?Re("WebGLProgram: Program Info Log:",B):(G===""||K==="")&&($=!1);$&&(E.diagnostics={runnable:V,programLog:B,vertexShader:{log:G,prefix:y},fragmentShader:{log:K,prefix:p}})}i.deleteShader(b),i.deleteShader(T),x=new uo(i,_),w=bA(i,_)}let x;this.getUniforms=function(){return x===void 0&&L(this),x};let w;this.getAttributes=function(){return w===void 0&&L(this),w};let R=t.rendererExtensionParallelShaderCompile===!1;return this.isReady=function(){return R===!1&&(R=i.getProgramParameter(_,hA)),R},this.destroy=function(){n.releaseStatesOfProgram(this),i.deleteProgram(_),this.program=void 0},this.type=t.shaderType,this.name=t.shaderName,this.id=pA++,this.cacheKey=e,this.usedTimes=1,this.program=_,this.vertexShader=b,this.fragmentShader=T,this}var FA=0,qm=class{constructor(){this.shaderCache=new Map,this.materialCache=new Map}update(e,t,n){let i=this._getShaderCacheForMaterial(e);return i.has(t)===!1&&(i.add(t),t.usedTimes++),i.has(n)===!1&&(i.add(n),n.usedTimes++),this}remove(e){let t=this.materialCache.get(e);for(let n of t)n.usedTimes--,n.usedTimes===0&&this.shaderCache.delete(n.code);return this.materialCache.delete(e),this}getVertexShaderStage(e){return this._getShaderStage(e.vertexShader)}getFragmentShaderStage(e){return this._getShaderStage(e.fragmentShader)}dispose(){this.shaderCache.clear(),this.materialCache.clear()}_getShaderCacheForMaterial(e){let t=this.materialCache,n=t.get(e);return n===void 0&&(n=new Set,t.set(e,n)),n}_getShaderStage(e){let t=this.shaderCache,n=t.get(e);return n===void 0&&(n=new Xm(e),t.set(e,n)),n}},Xm=class{constructor(e){this.id=FA++,this.code=e,this.usedTimes=0}};function UA(a){return a===gr||a===Su||a===Mu}function OA(a,e,t,n,i,r){let s=new js,o=new qm,l=new Set,u=[],c=new Map,h=n.logarithmicDepthBuffer,d={MeshDepthMaterial:"depth",MeshDistanceMaterial:"distance",MeshNormalMaterial:"normal",MeshBasicMaterial:"basic",MeshLambertMaterial:"lambert",MeshPhongMaterial:"phong",MeshToonMaterial:"toon",MeshStandardMaterial:"physical",MeshPhysicalMaterial:"physical",MeshMatcapMaterial:"matcap",LineBasicMaterial:"basic",LineDashedMaterial:"dashed",PointsMaterial:"points",ShadowMaterial:"shadow",SpriteMaterial:"sprite"};function f(x){return l.add(x),x===0?"uv":`uv${x}`}function _(x,w,R,E,U,O){let D=E.fog,B=U.geometry,G=x.isMeshStandardMaterial||x.isMeshLambertMaterial||x.isMeshPhongMaterial?E.environment:null,K=x.isMeshStandardMaterial||x.isMeshLambertMaterial&&!x.envMap||x.isMeshPhongMaterial&&!x.envMap,V=e.get(x.envMap||G,K),$=d[x.type],W=n.precision;x.precision!==null&&(W=n.getMaxPrecision(x.precision),W!==x.precision&&Re("WebGLProgram.getParameters:",x.precision,"not supported, using",W,"instead."));let Q=B.morphAttributes.position||B.morphAttributes.normal||B.morphAttributes.color,ge=Q!==void 0?Q.length:0,Me=0;B.morphAttributes.position!==void 0&&(Me=1),B.morphAttributes.normal!==void 0&&(Me=2),B.morphAttributes.color!==void 0&&(Me=3);let Qe,J,ve,Le;if($){let _e=Wa[$];Qe=_e.vertexShader,J=_e.fragmentShader}else{Qe=x.vertexShader,J=x.fragmentShader;let _e=o.getVertexShaderStage(x),Je=o.getFragmentShaderStage(x);o.update(x,_e,Je),ve=_e.id,Le=Je.id}let Fe=a.getRenderTarget(),ye=a.state.buffers.depth.getReversed(),We=U.isInstancedMesh===!0,Yt=U.isBatchedMesh===!0,Oe=!!x.map,pt=!!x.matcap,Ct=!!V,nt=Ct&&V.isPMREMTexture===!0,pa=!!x.aoMap,Bt=!!x.lightMap,cn=!!x.bumpMap&&x.wireframe===!1,It=!!x.normalMap,Tn=!!x.displacementMap,ma=!!x.emissiveMap,$a=!!x.metalnessMap,dn=!!x.roughnessMap,fn=x.anisotropy>0,F=x.clearcoat>0,hn=x.diffuseRoughness>0,At=x.dispersion>0,Tt=x.retroreflectivity>0,le=x.iridescence>0,Qt=x.sheen>0,Be=x.transmission>0,Ve=fn&&!!x.anisotropyMap,I=F&&!!x.clearcoatMap,S=F&&!!x.clearcoatNormalMap,N=F&&!!x.clearcoatRoughnessMap,te=hn&&!!x.diffuseRoughnessMap,j=le&&!!x.iridescenceMap,se=le&&!!x.iridescenceThicknessMap,ue=Qt&&!!x.sheenColorMap,Y=Qt&&!!x.sheenRoughnessMap,Z=!!x.specularMap,oe=!!x.specularColorMap,be=!!x.specularIntensityMap,P=Be&&!!x.transmissionMap,X=Be&&!!x.thicknessMap,ae=!!x.gradientMap,ie=!!x.alphaMap,he=x.alphaTest>0,xe=!!x.alphaHash,Ne=!!x.extensions,ne=ei;x.toneMapped&&(Fe===null||Fe.isXRRenderTarget===!0)&&(ne=a.toneMapping);let Ye=nt?V.isCompressedCubeTexture?V.image[0].mipmaps:V.mipmaps:null,Te={shaderID:$,shaderType:x.type,shaderName:x.name,vertexShader:Qe,fragmentShader:J,defines:x.defines,customVertexShaderID:ve,customFragmentShaderID:Le,isRawShaderMaterial:x.isRawShaderMaterial===!0,glslVersion:x.glslVersion,precision:W,batching:Yt,batchingColor:Yt&&U._colorsTexture!==null,instancing:We,instancingColor:We&&U.instanceColor!==null,instancingMorph:We&&U.morphTexture!==null,outputColorSpace:Fe===null?a.outputColorSpace:Fe.isXRRenderTarget===!0?Fe.texture.colorSpace:st.workingColorSpace,alphaToCoverage:!!x.alphaToCoverage,map:Oe,matcap:pt,envMap:Ct,envMapMode:Ct&&V.mapping,envMapPMREM:nt,envMapMaxLod:nt?Ye.length-1:null,envMapSize:nt?Ye[0].width:null,aoMap:pa,lightMap:Bt,bumpMap:cn,normalMap:It,displacementMap:Tn,emissiveMap:ma,normalMapObjectSpace:It&&x.normalMapType===uv,normalMapTangentSpace:It&&x.normalMapType===Pf,packedNormalMap:It&&x.normalMapType===Pf&&UA(x.normalMap.format),metalnessMap:$a,roughnessMap:dn,anisotropy:fn,anisotropyMap:Ve,clearcoat:F,clearcoatMap:I,clearcoatNormalMap:S,clearcoatRoughnessMap:N,diffuseRoughness:hn,diffuseRoughnessMap:te,dispersion:At,retroreflection:Tt,iridescence:le,iridescenceMap:j,iridescenceThicknessMap:se,sheen:Qt,sheenColorMap:ue,sheenRoughnessMap:Y,specularMap:Z,specularColorMap:oe,specularIntensityMap:be,transmission:Be,transmissionMap:P,thicknessMap:X,gradientMap:ae,opaque:x.transparent===!1&&x.blending===ro&&x.alphaToCoverage===!1,alphaMap:ie,alphaTest:he,alphaHash:xe,combine:x.combine,mapUv:Oe&&f(x.map.channel),aoMapUv:pa&&f(x.aoMap.channel),lightMapUv:Bt&&f(x.lightMap.channel),bumpMapUv:cn&&f(x.bumpMap.channel),normalMapUv:It&&f(x.normalMap.channel),displacementMapUv:Tn&&f(x.displacementMap.channel),emissiveMapUv:ma&&f(x.emissiveMap.channel),metalnessMapUv:$a&&f(x.metalnessMap.channel),roughnessMapUv:dn&&f(x.roughnessMap.channel),anisotropyMapUv:Ve&&f(x.anisotropyMap.channel),clearcoatMapUv:I&&f(x.clearcoatMap.channel),clearcoatNormalMapUv:S&&f(x.clearcoatNormalMap.channel),clearcoatRoughnessMapUv:N&&f(x.clearcoatRoughnessMap.channel),diffuseRoughnessMapUv:te&&f(x.diffuseRoughnessMap.channel),iridescenceMapUv:j&&f(x.iridescenceMap.channel),iridescenceThicknessMapUv:se&&f(x.iridescenceThicknessMap.channel),sheenColorMapUv:ue&&f(x.sheenColorMap.channel),sheenRoughnessMapUv:Y&&f(x.sheenRoughnessMap.channel),specularMapUv:Z&&f(x.specularMap.channel),specularColorMapUv:oe&&f(x.specularColorMap.channel),specularIntensityMapUv:be&&f(x.specularIntensityMap.channel),transmissionMapUv:P&&f(x.transmissionMap.channel),thicknessMapUv:X&&f(x.thicknessMap.channel),alphaMapUv:ie&&f(x.alphaMap.channel),vertexTangents:!!B.attributes.tangent&&(It||fn),vertexNormals:!!B.attributes.normal,vertexColors:x.vertexColors,vertexAlphas:x.vertexColors===!0&&!!B.attributes.color&&B.attributes.color.itemSize===4,pointsUvs:U.isPoints===!0&&!!B.attributes.uv&&(Oe||ie),fog:!!D,useFog:x.fog===!0,fogExp2:!!D&&D.isFogExp2,flatShading:x.wireframe===!1&&(x.flatShading===!0||B.attributes.normal===void 0&&It===!1&&(x.isMeshLambertMaterial||x.isMeshPhongMaterial||x.isMeshStandardMaterial||x.isMeshPhysicalMaterial)),sizeAttenuation:x.sizeAttenuation===!0,logarithmicDepthBuffer:h,reversedDepthBuffer:ye,skinning:U.isSkinnedMesh===!0,hasPositionAttribute:B.attributes.position!==void 0,morphTargets:B.morphAttributes.position!==void 0,morphNormals:B.morphAttributes.normal!==void 0,morphColors:B.morphAttributes.color!==void 0,morphTargetsCount:ge,morphTextureStride:Me,numSunLights:w.sun.length,numDirLights:w.directional.length,numPointLights:w.point.length,numSpotLights:w.spot.length,numSpotLightMaps:w.spotLightMap.length,numRectAreaLights:w.rectArea.length,numHemiLights:w.hemi.length,numSunLightShadows:w.sunShadowMap.length,numDirLightShadows:w.directionalShadowMap.length,numPointLightShadows:w.pointShadowMap.length,numSpotLightShadows:w.spotShadowMap.length,numSpotLightShadowsWithMaps:w.numSpotLightShadowsWithMaps,numLightProbeGrids:O.filter(_e=>_e.texture!==null).length,numClippingPlanes:r.numPlanes,numClipIntersection:r.numIntersection,dithering:x.dithering,shadowMapEnabled:a.shadowMap.enabled&&R.length>0,shadowMapType:a.shadowMap.type,toneMapping:ne,decodeVideoTexture:Oe&&x.map.isVideoTexture===!0&&st.getTransfer(x.map.colorSpace)===ht,decodeVideoTextureEmissive:ma&&x.emissiveMap.isVideoTexture===!0&&st.getTransfer(x.emissiveMap.colorSpace)===ht,premultipliedAlpha:x.premultipliedAlpha,doubleSided:x.side===Sn,flipSided:x.side===Ga,useDepthPacking:x.depthPacking>=0,depthPacking:x.depthPacking||0,index0AttributeName:x.index0AttributeName,extensionClipCullDistance:Ne&&x.extensions.clipCullDistance===!0&&t.has("WEBGL_clip_cull_distance"),extensionMultiDraw:(Ne&&x.extensions.multiDraw===!0||Yt)&&t.has("WEBGL_multi_draw"),rendererExtensionParallelShaderCompile:t.has("KHR_parallel_shader_compile"),customProgramCacheKey:x.customProgramCacheKey()};return Te.vertexUv1s=l.has(1),Te.vertexUv2s=l.has(2),Te.vertexUv3s=l.has(3),l.clear(),Te}function y(x){let w=[];if(x.shaderID?w.push(x.shaderID):(w.push(x.customVertexShaderID),w.push(x.customFragmentShaderID)),x.defines!==void 0)for(let R in x.defines)w.push(R),w.push(x.defines[R]);return x.isRawShaderMaterial===!1&&(p(w,x),m(w,x)),w.push(x.customProgramCacheKey),w.join()}function p(x,w){x.push(w.precision),x.push(w.outputColorSpace),x.push(w.envMapMode),x.push(w.envMapPMREM),x.push(w.envMapMaxLod),x.push(w.envMapSize),x.push(w.mapUv),x.push(w.alphaMapUv),x.push(w.lightMapUv),x.push(w.aoMapUv),x.push(w.bumpMapUv),x.push(w.normalMapUv),x.push(w.displacementMapUv),x.push(w.emissiveMapUv),x.push(w.metalnessMapUv),x.push(w.roughnessMapUv),x.push(w.anisotropyMapUv),x.push(w.clearcoatMapUv),x.push(w.clearcoatNormalMapUv),x.push(w.clearcoatRoughnessMapUv),x.push(w.diffuseRoughnessMapUv),x.push(w.iridescenceMapUv),x.push(w.iridescenceThicknessMapUv),x.push(w.sheenColorMapUv),x.push(w.sheenRoughnessMapUv),x.push(w.specularMapUv),x.push(w.specularColorMapUv),x.push(w.specularIntensityMapUv),x.push(w.transmissionMapUv),x.push(w.thicknessMapUv),x.push(w.combine),x.push(w.fogExp2),x.push(w.sizeAttenuation),x.push(w.morphTargetsCount),x.push(w.numSunLights),x.push(w.numDirLights),x.push(w.numPointLights),x.push(w.numSpotLights),x.push(w.numSpotLightMaps),x.push(w.numHemiLights),x.push(w.numRectAreaLights),x.push(w.numSunLightShadows),x.push(w.numDirLightShadows),x.push(w.numPointLightShadows),x.push(w.numSpotLightShadows),x.push(w.numSpotLightShadowsWithMaps),x.push(w.numLightProbeGrids),x.push(w.shadowMapType),x.push(w.toneMapping),x.push(w.numClippingPlanes),x.push(w.numClipIntersection),x.push(w.depthPacking)}function m(x,w){s.disableAll(),w.instancing&&s.enable(0),w.instancingColor&&s.enable(1),w.instancingMorph&&s.enable(2),w.matcap&&s.enable(3),w.envMap&&s.enable(4),w.normalMapObjectSpace&&s.enable(5),w.normalMapTangentSpace&&s.enable(6),w.clearcoat&&s.enable(7),w.iridescence&&s.enable(8),w.alphaTest&&s.enable(9),w.vertexColors&&s.enable(10),w.vertexAlphas&&s.enable(11),w.vertexUv1s&&s.enable(12),w.vertexUv2s&&s.enable(13),w.vertexUv3s&&s.enable(14),w.vertexTangents&&s.enable(15),w.anisotropy&&s.enable(16),w.alphaHash&&s.enable(17),w.batching&&s.enable(18),w.dispersion&&s.enable(19),w.retroreflection&&s.enable(24),w.diffuseRoughness&&s.enable(25),w.batchingColor&&s.enable(20),w.gradientMap&&s.enable(21),w.packedNormalMap&&s.enable(22),w.vertexNormals&&s.enable(23),x.push(s.mask),s.disableAll(),w.fog&&s.enable(0),w.useFog&&s.enable(1),w.flatShading&&s.enable(2),w.logarithmicDepthBuffer&&s.enable(3),w.reversedDepthBuffer&&s.enable(4),w.skinning&&s.enable(5),w.morphTargets&&s.enable(6),w.morphNormals&&s.enable(7),w.morphColors&&s.enable(8),w.premultipliedAlpha&&s.enable(9),w.shadowMapEnabled&&s.enable(10),w.doubleSided&&s.enable(11),w.flipSided&&s.enable(12),w.useDepthPacking&&s.enable(13),w.dithering&&s.enable(14),w.transmission&&s.enable(15),w.sheen&&s.enable(16),w.opaque&&s.enable(17),w.pointsUvs&&s.enable(18),w.decodeVideoTexture&&s.enable(19),w.decodeVideoTextureEmissive&&s.enable(20),w.alphaToCoverage&&s.enable(21),w.numLightProbeGrids>0&&s.enable(22),w.hasPositionAttribute&&s.enable(23),x.push(s.mask)}function v(x){let w=d[x.type],R;if(w){let E=Wa[w];R=wu.clone(E.uniforms)}else R=x.uniforms;return R}function C(x,w){let R=c.get(w);return R!==void 0?++R.usedTimes:(R=new kA(a,w,x,i),u.push(R),c.set(w,R)),R}function b(x){if(--x.usedTimes===0){let w=u.indexOf(x);u[w]=u[u.length-1],u.pop(),c.delete(x.cacheKey),x.destroy()}}function T(x){o.remove(x)}function L(){o.dispose()}return{getParameters:_,getProgramCacheKey:y,getUniforms:v,acquireProgram:C,releaseProgram:b,releaseShaderCache:T,programs:u,dispose:L}}function BA(){let a=new WeakMap;function e(s){return a.has(s)}function t(s){let o=a.get(s);return o===void 0&&(o={},a.set(s,o)),o}function n(s){a.delete(s)}function i(s,o,l){a.get(s)[o]=l}function r(){a=new WeakMap}return{has:e,get:t,remove:n,update:i,dispose:r}}function NA(a,e){return a.groupOrder!==e.groupOrder?a.groupOrder-e.groupOrder:a.renderOrder!==e.renderOrder?a.renderOrder-e.renderOrder:a.material.id!==e.material.id?a.material.id-e.material.id:a.materialVariant!==e.materialVariant?a.materialVariant-e.materialVariant:a.z!==e.z?a.z-e.z:a.id-e.id}function zv(a,e){return a.groupOrder!==e.groupOrder?a.groupOrder-e.groupOrder:a.renderOrder!==e.renderOrder?a.renderOrder-e.renderOrder:a.z!==e.z?e.z-a.z:a.id-e.id}function Hv(){let a=[],e=0,t=[],n=[],i=[];function r(){e=0,t.length=0,n.length=0,i.length=0}function s(d){let f=0;return d.isInstancedMesh&&(f+=2),d.isSkinnedMesh&&(f+=1),f}function o(d,f,_,y,p,m){let v=a[e];return v===void 0?(v={id:d.id,object:d,geometry:f,material:_,materialVariant:s(d),groupOrder:y,renderOrder:d.renderOrder,z:p,group:m},a[e]=v):(v.id=d.id,v.object=d,v.geometry=f,v.material=_,v.materialVariant=s(d),v.groupOrder=y,v.renderOrder=d.renderOrder,v.z=p,v.group=m),e++,v}function l(d,f,_,y,p,m,v){v.reversedDepth===!0&&(p=-p);let C=o(d,f,_,y,p,m);_.transmission>0?n.push(C):_.transparent===!0?i.push(C):t.push(C)}function u(d,f,_,y,p,m){let v=o(d,f,_,y,p,m);_.transmission>0?n.unshift(v):_.transparent===!0?i.unshift(v):t.unshift(v)}function c(d,f){t.length>1&&t.sort(d||NA),n.length>1&&n.sort(f||zv),i.length>1&&i.sort(f||zv)}function h(){for(let d=e,f=a.length;d<f;d++){let _=a[d];if(_.id===null)break;_.id=null,_.object=null,_.geometry=null,_.material=null,_.group=null}}return{opaque:t,transmissive:n,transparent:i,init:r,push:l,unshift:u,finish:h,sort:c}}function zA(){let a=new WeakMap;function e(n,i){let r=a.get(n),s;return r===void 0?(s=new Hv,a.set(n,[s])):i>=r.length?(s=new Hv,r.push(s)):s=r[i],s}function t(){a=new WeakMap}return{get:e,dispose:t}}function HA(){let a={};return{get:function(e){if(a[e.id]!==void 0)return a[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={direction:new A,color:new Ke};break;case"SpotLight":t={position:new A,direction:new A,color:new Ke,distance:0,coneCos:0,penumbraCos:0,decay:0};break;case"PointLight":t={position:new A,color:new Ke,distance:0,decay:0};break;case"HemisphereLight":t={direction:new A,skyColor:new Ke,groundColor:new Ke};break;case"RectAreaLight":t={color:new Ke,position:new A,halfWidth:new A,halfHeight:new A};break}return a[e.id]=t,t}}}function VA(){let a={};return{get:function(e){if(a[e.id]!==void 0)return a[e.id];let t;switch(e.type){case"SunLight":case"DirectionalLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new we};break;case"SpotLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new we};break;case"PointLight":t={shadowIntensity:1,shadowBias:0,shadowNormalBias:0,shadowRadius:1,shadowMapSize:new we,shadowCameraNear:1,shadowCameraFar:1e3};break}return a[e.id]=t,t}}}var GA=0;function WA(a,e){return(e.castShadow?2:0)-(a.castShadow?2:0)+(e.map?1:0)-(a.map?1:0)}function qA(a){let e=new HA,t=VA(),n={version:0,hash:{sunLength:-1,directionalLength:-1,pointLength:-1,spotLength:-1,rectAreaLength:-1,hemiLength:-1,numSunShadows:-1,numDirectionalShadows:-1,numPointShadows:-1,numSpotShadows:-1,numSpotMaps:-1},ambient:[0,0,0],sun:[],sunShadow:[],sunShadowMap:[],sunShadowMatrix:[],sunShadowCascade:[],directional:[],directionalShadow:[],directionalShadowMap:[],directionalShadowMatrix:[],spot:[],spotLightMap:[],spotShadow:[],spotShadowMap:[],spotLightMatrix:[],rectArea:[],rectAreaLTC1:null,rectAreaLTC2:null,point:[],pointShadow:[],pointShadowMap:[],pointShadowMatrix:[],hemi:[],numSpotLightShadowsWithMaps:0},i=new A,r=new De,s=new De;function o(u){let c=0,h=0,d=0,f=0,_=0,y=0,p=0,m=0,v=0,C=0,b=0,T=0,L=0,x=0,w=0,R=0;u.sort(WA);for(let U=0,O=u.length;U<O;U++){let D=u[U],B=D.color,G=D.intensity,K=D.distance,V=null;if(D.shadow&&D.shadow.map&&(D.shadow.map.texture.format===gr?V=D.shadow.map.texture:V=D.shadow.map.depthTexture||D.shadow.map.texture),D.isAmbientLight)c+=B.r*G,h+=B.g*G,d+=B.b*G;else if(D.isSunLight){let $=e.get(D);if($.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let W=D.shadow,Q=t.get(D);Q.shadowIntensity=W.intensity,Q.shadowBias=W.bias,Q.shadowNormalBias=W.normalBias,Q.shadowRadius=W.radius,Q.shadowMapSize.copy(W.mapSize).multiply(W.getFrameExtents()),n.sunShadow[_]=Q,n.sunShadowMap[_]=V;let ge=W.getViewportCount();for(let Me=0;Me<ge;Me++)n.sunShadowMatrix[y+Me]=W.getMatrix(Me),n.sunShadowCascade[y+Me]=W._cascadeData[Me];y+=ge,_++}n.sun[f]=$,f++}else if(D.isDirectionalLight){let $=e.get(D);if($.color.copy(D.color).multiplyScalar(D.intensity),D.castShadow){let W=D.shadow,Q=t.get(D);Q.shadowIntensity=W.intensity,Q.shadowBias=W.bias,Q.shadowNormalBias=W.normalBias,Q.shadowRadius=W.radius,Q.shadowMapSize=W.mapSize,n.directionalShadow[p]=Q,n.directionalShadowMap[p]=V,n.directionalShadowMatrix[p]=D.shadow.matrix,T++}n.directional[p]=$,p++}else if(D.isSpotLight){let $=e.get(D);$.position.setFromMatrixPosition(D.matrixWorld),$.color.copy(B).multiplyScalar(G),$.distance=K,$.coneCos=Math.cos(D.angle),$.penumbraCos=Math.cos(D.angle*(1-D.penumbra)),$.decay=D.decay,n.spot[v]=$;let W=D.shadow;if(D.map&&(n.spotLightMap[w]=D.map,w++,W.updateMatrices(D),D.castShadow&&R++),n.spotLightMatrix[v]=W.matrix,D.castShadow){let Q=t.get(D);Q.shadowIntensity=W.intensity,Q.shadowBias=W.bias,Q.shadowNormalBias=W.normalBias,Q.shadowRadius=W.radius,Q.shadowMapSize=W.mapSize,n.spotShadow[v]=Q,n.spotShadowMap[v]=V,x++}v++}else if(D.isRectAreaLight){let $=e.get(D);$.color.copy(B).multiplyScalar(G),$.halfWidth.set(D.width*.5,0,0),$.halfHeight.set(0,D.height*.5,0),n.rectArea[C]=$,C++}else if(D.isPointLight){let $=e.get(D);if($.color.copy(D.color).multiplyScalar(D.intensity),$.distance=D.distance,$.decay=D.decay,D.castShadow){let W=D.shadow,Q=t.get(D);Q.shadowIntensity=W.intensity,Q.shadowBias=W.bias,Q.shadowNormalBias=W.normalBias,Q.shadowRadius=W.radius,Q.shadowMapSize=W.mapSize,Q.shadowCameraNear=W.camera.near,Q.shadowCameraFar=W.camera.far,n.pointShadow[m]=Q,n.pointShadowMap[m]=V,n.pointShadowMatrix[m]=D.shadow.matrix,L++}n.point[m]=$,m++}else if(D.isHemisphereLight){let $=e.get(D);$.skyColor.copy(D.color).multiplyScalar(G),$.groundColor.copy(D.groundColor).multiplyScalar(G),n.hemi[b]=$,b++}}C>0&&(a.has("OES_texture_float_linear")===!0?(n.rectAreaLTC1=fe.LTC_FLOAT_1,n.rectAreaLTC2=fe.LTC_FLOAT_2):(n.rectAreaLTC1=fe.LTC_HALF_1,n.rectAreaLTC2=fe.LTC_HALF_2)),n.ambient[0]=c,n.ambient[1]=h,n.ambient[2]=d;let E=n.hash;(E.sunLength!==f||E.directionalLength!==p||E.pointLength!==m||E.spotLength!==v||E.rectAreaLength!==C||E.hemiLength!==b||E.numSunShadows!==_||E.numDirectionalShadows!==T||E.numPointShadows!==L||E.numSpotShadows!==x||E.numSpotMaps!==w)&&(n.sun.length=f,n.directional.length=p,n.spot.length=v,n.rectArea.length=C,n.point.length=m,n.hemi.length=b,n.sunShadow.length=_,n.sunShadowMap.length=_,n.sunShadowMatrix.length=y,n.sunShadowCascade.length=y,n.directionalShadow.length=T,n.directionalShadowMap.length=T,n.directionalShadowMatrix.length=T,n.pointShadow.length=L,n.pointShadowMap.length=L,n.pointShadowMatrix.length=L,n.spotShadow.length=x,n.spotShadowMap.length=x,n.spotLightMatrix.length=x+w-R,n.spotLightMap.length=w,n.numSpotLightShadowsWithMaps=R,E.sunLength=f,E.directionalLength=p,E.pointLength=m,E.spotLength=v,E.rectAreaLength=C,E.hemiLength=b,E.numSunShadows=_,E.numDirectionalShadows=T,E.numPointShadows=L,E.numSpotShadows=x,E.numSpotMaps=w,n.version=GA++)}function l(u,c){let h=0,d=0,f=0,_=0,y=0,p=0,m=c.matrixWorldInverse;for(let v=0,C=u.length;v<C;v++){let b=u[v];if(b.isSunLight){let T=n.sun[h];T.direction.setFromMatrixPosition(b.matrixWorld),T.direction.transformDirection(m),h++}else if(b.isDirectionalLight){let T=n.directional[d];T.direction.setFromMatrixPosition(b.matrixWorld),i.setFromMatrixPosition(b.target.matrixWorld),T.direction.sub(i),T.direction.transformDirection(m),d++}else if(b.isSpotLight){let T=n.spot[_];T.position.setFromMatrixPosition(b.matrixWorld),T.position.applyMatrix4(m),T.direction.setFromMatrixPosition(b.matrixWorld),i.setFromMatrixPosition(b.target.matrixWorld),T.direction.sub(i),T.direction.transformDirection(m),_++}else if(b.isRectAreaLight){let T=n.rectArea[y];T.position.setFromMatrixPosition(b.matrixWorld),T.position.applyMatrix4(m),s.identity(),r.copy(b.matrixWorld),r.premultiply(m),s.extractRotation(r),T.halfWidth.set(b.width*.5,0,0),T.halfHeight.set(0,b.height*.5,0),T.halfWidth.applyMatrix4(s),T.halfHeight.applyMatrix4(s),y++}else if(b.isPointLight){let T=n.point[f];T.position.setFromMatrixPosition(b.matrixWorld),T.position.applyMatrix4(m),f++}else if(b.isHemisphereLight){let T=n.hemi[p];T.direction.setFromMatrixPosition(b.matrixWorld),T.direction.transformDirection(m),p++}}}return{setup:o,setupView:l,state:n}}function Vv(a){let e=new qA(a),t=[],n=[],i=[];function r(h){c.camera=h,t.length=0,n.length=0,i.length=0}function s(h){h.isLightProbeGrid?i.push(h):t.push(h)}function o(h){n.push(h)}function l(){e.setup(t),i.sort((h,d)=>h.priority-d.priority||h.id-d.id)}function u(h){e.setupView(t,h)}let c={lightsArray:t,shadowsArray:n,lightProbeGridArray:i,camera:null,lights:e,transmissionRenderTarget:{},textureUnits:0};return{init:r,state:c,setupLights:l,setupLightsView:u,pushLight:s,pushShadow:o}}function XA(a){let e=new WeakMap;function t(i,r=0){let s=e.get(i),o;return s===void 0?(o=new Vv(a),e.set(i,[o])):r>=s.length?(o=new Vv(a),s.push(o)):o=s[r],o}function n(){e=new WeakMap}return{get:t,dispose:n}}var YA=`void main() {
	gl_Position = vec4( position, 1.0 );
}`,ZA=`uniform sampler2D shadow_pass;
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
}`,KA=[new A(1,0,0),new A(-1,0,0),new A(0,1,0),new A(0,-1,0),new A(0,0,1),new A(0,0,-1)],JA=[new A(0,-1,0),new A(0,-1,0),new A(0,0,1),new A(0,0,-1),new A(0,-1,0),new A(0,-1,0)],Gv=new De,Lu=new A,Nm=new A;function jA(a,e,t){let n=new sr,i=new we,r=new we,s=new ke,o=new Rd,l=new Dd,u={},c=t.maxTextureSize,h={[pr]:Ga,[Ga]:pr,[Sn]:Sn},d=new Ta({defines:{VSM_SAMPLES:8},uniforms:{shadow_pass:{value:null},resolution:{value:new we},radius:{value:4}},vertexShader:YA,fragmentShader:ZA}),f=d.clone();f.defines.HORIZONTAL_PASS=1;let _=new bt;_.setAttribute("position",new zt(new Float32Array([-1,-1,.5,3,-1,.5,-1,3,.5]),3));let y=new pe(_,d),p=this;this.enabled=!1,this.autoUpdate=!0,this.needsUpdate=!1,this.type=pu;let m=this.type;this.render=function(L,x,w){if(p.enabled===!1||p.autoUpdate===!1&&p.needsUpdate===!1||L.length===0)return;this.type===H_&&(Re("WebGLShadowMap: PCFSoftShadowMap has been removed. Using PCFShadowMap instead."),this.type=pu);let R=a.getRenderTarget(),E=a.getActiveCubeFace(),U=a.getActiveMipmapLevel(),O=a.state;O.setBlending(Zr),O.buffers.depth.getReversed()===!0?O.buffers.color.setClear(0,0,0,0):O.buffers.color.setClear(1,1,1,1),O.buffers.depth.setTest(!0),O.setScissorTest(!1);let D=m!==this.type;D&&x.traverse(function(B){B.material&&(Array.isArray(B.material)?B.material.forEach(G=>G.needsUpdate=!0):B.material.needsUpdate=!0)});for(let B=0,G=L.length;B<G;B++){let K=L[B],V=K.shadow;if(V===void 0){Re("WebGLShadowMap:",K,"has no shadow.");continue}if(V.autoUpdate===!1&&V.needsUpdate===!1)continue;i.copy(V.mapSize);let $=V.getFrameExtents();i.multiply($),r.copy(V.mapSize),(i.x>c||i.y>c)&&(i.x>c&&(r.x=Math.floor(c/$.x),i.x=r.x*$.x,V.mapSize.x=r.x),i.y>c&&(r.y=Math.floor(c/$.y),i.y=r.y*$.y,V.mapSize.y=r.y));let W=a.state.buffers.depth.getReversed();if(V.camera._reversedDepth=W,V.map===null||D===!0){if(V.map!==null&&(V.map.depthTexture!==null&&(V.map.depthTexture.dispose(),V.map.depthTexture=null),V.map.dispose()),this.type===io){if(K.isPointLight){Re("WebGLShadowMap: VSM shadow maps are not supported for PointLights. Use PCF or BasicShadowMap instead.");continue}V.map=new Va(i.x,i.y,{format:gr,type:Gn,minFilter:za,magFilter:za,generateMipmaps:!1}),V.map.texture.name=K.name+".shadowMap",V.map.depthTexture=new Ti(i.x,i.y,nn),V.map.depthTexture.name=K.name+".shadowMapDepth",V.map.depthTexture.format=Qn,V.map.depthTexture.compareFunction=null,V.map.depthTexture.minFilter=Ft,V.map.depthTexture.magFilter=Ft}else K.isPointLight?(V.map=new Iu(i.x),V.map.depthTexture=new Ql(i.x,Vn)):(V.map=new Va(i.x,i.y),V.map.depthTexture=new Ti(i.x,i.y,Vn)),V.map.depthTexture.name=K.name+".shadowMap",V.map.depthTexture.format=Qn,this.type===pu?(V.map.depthTexture.compareFunction=W?Im:Cm,V.map.depthTexture.minFilter=za,V.map.depthTexture.magFilter=za):(V.map.depthTexture.compareFunction=null,V.map.depthTexture.minFilter=Ft,V.map.depthTexture.magFilter=Ft);V.camera.updateProjectionMatrix()}V.map.isWebGLCubeRenderTarget!==!0&&(V.map.width!==i.x||V.map.height!==i.y)&&V.map.setSize(i.x,i.y);let Q=V.map.isWebGLCubeRenderTarget?6:V.getViewportCount();K.isPointLight!==!0&&V.updateMatrices(K,w);let ge=(V.camera.layers.mask&4294967294)!==0?V.camera.layers:w.layers;for(let Me=0;Me<Q;Me++){let Qe=V.getCamera(Me);if(K.isPointLight){let J=V.camera,ve=V.matrix,Le=K.distance||J.far;Le!==J.far&&(J.far=Le,J.updateProjectionMatrix()),Lu.setFromMatrixPosition(K.matrixWorld),J.position.copy(Lu),Nm.copy(J.position),Nm.add(KA[Me]),J.up.copy(JA[Me]),J.lookAt(Nm),J.updateMatrixWorld(),ve.makeTranslation(-Lu.x,-Lu.y,-Lu.z),Gv.multiplyMatrices(J.projectionMatrix,J.matrixWorldInverse),V._frustum.setFromProjectionMatrix(Gv,J.coordinateSystem,J.reversedDepth)}if(V.map.isWebGLCubeRenderTarget)a.setRenderTarget(V.map,Me),a.clear();else{Me===0&&(a.setRenderTarget(V.map),a.clear());let J=V.getViewport(Me);s.set(r.x*J.x,r.y*J.y,r.x*J.z,r.y*J.w),O.viewport(s)}n=V.getFrustum(Me),b(x,w,Qe,K,ge,this.type)}V.isPointLightShadow!==!0&&this.type===io&&v(V,w),V.needsUpdate=!1}m=this.type,p.needsUpdate=!1,a.setRenderTarget(R,E,U)};function v(L,x){let w=e.update(y);d.defines.VSM_SAMPLES!==L.blurSamples&&(d.defines.VSM_SAMPLES=L.blurSamples,f.defines.VSM_SAMPLES=L.blurSamples,d.needsUpdate=!0,f.needsUpdate=!0),L.mapPass===null?L.mapPass=new Va(i.x,i.y,{format:gr,type:Gn}):(L.mapPass.width!==L.map.width||L.mapPass.height!==L.map.height)&&L.mapPass.setSize(L.map.width,L.map.height),d.uniforms.shadow_pass.value=L.map.depthTexture,d.uniforms.resolution.value.set(L.map.width,L.map.height),d.uniforms.radius.value=L.radius,a.setRenderTarget(L.mapPass),a.clear(),a.renderBufferDirect(x,null,w,d,y,null),f.uniforms.shadow_pass.value=L.mapPass.texture,f.uniforms.resolution.value.set(L.map.width,L.map.height),f.uniforms.radius.value=L.radius,a.setRenderTarget(L.map),a.clear(),a.renderBufferDirect(x,null,w,f,y,null)}function C(L,x,w,R){let E=null,U=w.isPointLight===!0?L.customDistanceMaterial:L.customDepthMaterial;if(U!==void 0)E=U;else if(E=w.isPointLight===!0?l:o,a.localClippingEnabled&&x.clipShadows===!0&&Array.isArray(x.clippingPlanes)&&x.clippingPlanes.length!==0||x.displacementMap&&x.displacementScale!==0||x.alphaMap&&x.alphaTest>0||x.map&&x.alphaTest>0||x.alphaToCoverage===!0){let O=E.uuid,D=x.uuid,B=u[O];B===void 0&&(B={},u[O]=B);let G=B[D];G===void 0&&(G=E.clone(),B[D]=G,x.addEventListener("dispose",T)),E=G}if(E.visible=x.visible,E.wireframe=x.wireframe,R===io?E.side=x.shadowSide!==null?x.shadowSide:x.side:E.side=x.shadowSide!==null?x.shadowSide:h[x.side],E.alphaMap=x.alphaMap,E.alphaTest=x.alphaToCoverage===!0?.5:x.alphaTest,E.map=x.map,E.clipShadows=x.clipShadows,E.clippingPlanes=x.clippingPlanes,E.clipIntersection=x.clipIntersection,E.displacementMap=x.displacementMap,E.displacementScale=x.displacementScale,E.displacementBias=x.displacementBias,E.wireframeLinewidth=x.wireframeLinewidth,E.linewidth=x.linewidth,w.isPointLight===!0&&E.isMeshDistanceMaterial===!0){let O=a.properties.get(E);O.light=w}return E}function b(L,x,w,R,E,U){if(L.visible===!1)return;if(L.layers.test(E)&&(L.isMesh||L.isLine||L.isPoints)&&(L.castShadow||L.receiveShadow&&U===io)&&(!L.frustumCulled||L.intersectsFrustum(n))){L.modelViewMatrix.multiplyMatrices(w.matrixWorldInverse,L.matrixWorld);let B=e.update(L),G=L.material;if(Array.isArray(G)){let K=B.groups;for(let V=0,$=K.length;V<$;V++){let W=K[V],Q=G[W.materialIndex];if(Q&&Q.visible){let ge=C(L,Q,R,U);L.onBeforeShadow(a,L,x,w,B,ge,W),a.renderBufferDirect(w,null,B,ge,L,W),L.onAfterShadow(a,L,x,w,B,ge,W)}}}else if(G.visible){let K=C(L,G,R,U);L.onBeforeShadow(a,L,x,w,B,K,null),a.renderBufferDirect(w,null,B,K,L,null),L.onAfterShadow(a,L,x,w,B,K,null)}}let D=L.children;for(let B=0,G=D.length;B<G;B++)b(D[B],x,w,R,E,U)}function T(L){L.target.removeEventListener("dispose",T);for(let w in u){let R=u[w],E=L.target.uuid;E in R&&(R[E].dispose(),delete R[E])}}}function $A(a,e){function t(){let P=!1,X=new ke,ae=null,ie=new ke(0,0,0,0);return{setMask:function(he){ae!==he&&!P&&(a.colorMask(he,he,he,he),ae=he)},setLocked:function(he){P=he},setClear:function(he,xe,Ne,ne,Ye){Ye===!0&&(he*=ne,xe*=ne,Ne*=ne),X.set(he,xe,Ne,ne),ie.equals(X)===!1&&(a.clearColor(he,xe,Ne,ne),ie.copy(X))},reset:function(){P=!1,ae=null,ie.set(-1,0,0,0)}}}function n(){let P=!1,X=!1,ae=null,ie=null,he=null;return{setReversed:function(xe){if(X!==xe){let Ne=e.get("EXT_clip_control");xe?Ne.clipControlEXT(Ne.LOWER_LEFT_EXT,Ne.ZERO_TO_ONE_EXT):Ne.clipControlEXT(Ne.LOWER_LEFT_EXT,Ne.NEGATIVE_ONE_TO_ONE_EXT),X=xe;let ne=he;he=null,this.setClear(ne)}},getReversed:function(){return X},setTest:function(xe){xe?ye(a.DEPTH_TEST):We(a.DEPTH_TEST)},setMask:function(xe){ae!==xe&&!P&&(a.depthMask(xe),ae=xe)},setFunc:function(xe){if(X&&(xe=vv[xe]),ie!==xe){switch(xe){case pd:a.depthFunc(a.NEVER);break;case md:a.depthFunc(a.ALWAYS);break;case gd:a.depthFunc(a.LESS);break;case rr:a.depthFunc(a.LEQUAL);break;case xd:a.depthFunc(a.EQUAL);break;case _d:a.depthFunc(a.GEQUAL);break;case qs:a.depthFunc(a.GREATER);break;case vd:a.depthFunc(a.NOTEQUAL);break;default:a.depthFunc(a.LEQUAL)}ie=xe}},setLocked:function(xe){P=xe},setClear:function(xe){he!==xe&&(he=xe,X&&(xe=1-xe),a.clearDepth(xe))},reset:function(){P=!1,ae=null,ie=null,he=null,X=!1}}}function i(){let P=!1,X=null,ae=null,ie=null,he=null,xe=null,Ne=null,ne=null,Ye=null;return{setTest:function(Te){P||(Te?ye(a.STENCIL_TEST):We(a.STENCIL_TEST))},setMask:function(Te){X!==Te&&!P&&(a.stencilMask(Te),X=Te)},setFunc:function(Te,_e,Je){(ae!==Te||ie!==_e||he!==Je)&&(a.stencilFunc(Te,_e,Je),ae=Te,ie=_e,he=Je)},setOp:function(Te,_e,Je){(xe!==Te||Ne!==_e||ne!==Je)&&(a.stencilOp(Te,_e,Je),xe=Te,Ne=_e,ne=Je)},setLocked:function(Te){P=Te},setClear:function(Te){Ye!==Te&&(a.clearStencil(Te),Ye=Te)},reset:function(){P=!1,X=null,ae=null,ie=null,he=null,xe=null,Ne=null,ne=null,Ye=null}}}let r=new t,s=new n,o=new i,l={},u=new WeakMap,c={},h={},d={},f=new WeakMap,_=[],y=null,p=!1,m=null,v=null,C=null,b=null,T=null,L=null,x=null,w=new Ke(0,0,0),R=0,E=!1,U=null,O=null,D=null,B=null,G=null,K=a.getParameter(a.MAX_COMBINED_TEXTURE_IMAGE_UNITS),V=!1,$=0,W=a.getParameter(a.VERSION);W.indexOf("WebGL")!==-1?($=parseFloat(/^WebGL (\d)/.exec(W)[1]),V=$>=1):W.indexOf("OpenGL ES")!==-1&&($=parseFloat(/^OpenGL ES (\d)/.exec(W)[1]),V=$>=2);let Q=null,ge={},Me=a.getParameter(a.SCISSOR_BOX),Qe=a.getParameter(a.VIEWPORT),J=new ke().fromArray(Me),ve=new ke().fromArray(Qe);function Le(P,X,ae,ie){let he=new Uint8Array(4),xe=a.createTexture();a.bindTexture(P,xe),a.texParameteri(P,a.TEXTURE_MIN_FILTER,a.NEAREST),a.texParameteri(P,a.TEXTURE_MAG_FILTER,a.NEAREST);for(let Ne=0;Ne<ae;Ne++)P===a.TEXTURE_3D||P===a.TEXTURE_2D_ARRAY?a.texImage3D(X,0,a.RGBA,1,1,ie,0,a.RGBA,a.UNSIGNED_BYTE,he):a.texImage2D(X+Ne,0,a.RGBA,1,1,0,a.RGBA,a.UNSIGNED_BYTE,he);return xe}let Fe={};Fe[a.TEXTURE_2D]=Le(a.TEXTURE_2D,a.TEXTURE_2D,1),Fe[a.TEXTURE_CUBE_MAP]=Le(a.TEXTURE_CUBE_MAP,a.TEXTURE_CUBE_MAP_POSITIVE_X,6),Fe[a.TEXTURE_2D_ARRAY]=Le(a.TEXTURE_2D_ARRAY,a.TEXTURE_2D_ARRAY,1,1),Fe[a.TEXTURE_3D]=Le(a.TEXTURE_3D,a.TEXTURE_3D,1,1),r.setClear(0,0,0,1),s.setClear(1),o.setClear(0),ye(a.DEPTH_TEST),s.setFunc(rr),It(!1),Tn(im),ye(a.CULL_FACE),Bt(Zr);function ye(P){c[P]!==!0&&(a.enable(P),c[P]=!0)}function We(P){c[P]!==!1&&(a.disable(P),c[P]=!1)}function Yt(P,X){return P===a.FRAMEBUFFER?d[a.DRAW_FRAMEBUFFER]===X&&d[a.READ_FRAMEBUFFER]===X?!1:(a.bindFramebuffer(a.FRAMEBUFFER,X),d[a.DRAW_FRAMEBUFFER]=X,d[a.READ_FRAMEBUFFER]=X,!0):d[P]===X?!1:(a.bindFramebuffer(P,X),d[P]=X,!0)}function Oe(P){return P===a.FRAMEBUFFER&&(P=a.DRAW_FRAMEBUFFER),d[P]||null}function pt(P,X){let ae=_,ie=!1;if(P){ae=f.get(X),ae===void 0&&(ae=[],f.set(X,ae));let he=P.textures;if(ae.length!==he.length||ae[0]!==a.COLOR_ATTACHMENT0){for(let xe=0,Ne=he.length;xe<Ne;xe++)ae[xe]=a.COLOR_ATTACHMENT0+xe;ae.length=he.length,ie=!0}}else ae[0]!==a.BACK&&(ae[0]=a.BACK,ie=!0);ie&&a.drawBuffers(ae)}function Ct(P){return y!==P?(a.useProgram(P),y=P,!0):!1}let nt={[Kr]:a.FUNC_ADD,[V_]:a.FUNC_SUBTRACT,[G_]:a.FUNC_REVERSE_SUBTRACT};nt[W_]=a.MIN,nt[q_]=a.MAX;let pa={[X_]:a.ZERO,[oo]:a.ONE,[Y_]:a.SRC_COLOR,[lm]:a.SRC_ALPHA,[Q_]:a.SRC_ALPHA_SATURATE,[j_]:a.DST_COLOR,[K_]:a.DST_ALPHA,[Z_]:a.ONE_MINUS_SRC_COLOR,[um]:a.ONE_MINUS_SRC_ALPHA,[$_]:a.ONE_MINUS_DST_COLOR,[J_]:a.ONE_MINUS_DST_ALPHA,[ev]:a.CONSTANT_COLOR,[tv]:a.ONE_MINUS_CONSTANT_COLOR,[av]:a.CONSTANT_ALPHA,[nv]:a.ONE_MINUS_CONSTANT_ALPHA};function Bt(P,X,ae,ie,he,xe,Ne,ne,Ye,Te){if(P===Zr){p===!0&&(We(a.BLEND),p=!1);return}if(p===!1&&(ye(a.BLEND),p=!0),P!==so){if(P!==m||Te!==E){if((v!==Kr||T!==Kr)&&(a.blendEquation(a.FUNC_ADD),v=Kr,T=Kr),Te)switch(P){case ro:a.blendFuncSeparate(a.ONE,a.ONE_MINUS_SRC_ALPHA,a.ONE,a.ONE_MINUS_SRC_ALPHA);break;case rm:a.blendFunc(a.ONE,a.ONE);break;case sm:a.blendFuncSeparate(a.ZERO,a.ONE_MINUS_SRC_COLOR,a.ZERO,a.ONE);break;case om:a.blendFuncSeparate(a.DST_COLOR,a.ONE_MINUS_SRC_ALPHA,a.ZERO,a.ONE);break;default:Ue("WebGLState: Invalid blending: ",P);break}else switch(P){case ro:a.blendFuncSeparate(a.SRC_ALPHA,a.ONE_MINUS_SRC_ALPHA,a.ONE,a.ONE_MINUS_SRC_ALPHA);break;case rm:a.blendFuncSeparate(a.SRC_ALPHA,a.ONE,a.ONE,a.ONE);break;case sm:Ue("WebGLState: SubtractiveBlending requires material.premultipliedAlpha = true");break;case om:Ue("WebGLState: MultiplyBlending requires material.premultipliedAlpha = true");break;default:Ue("WebGLState: Invalid blending: ",P);break}C=null,b=null,L=null,x=null,w.set(0,0,0),R=0,m=P,E=Te}return}he=he||X,xe=xe||ae,Ne=Ne||ie,(X!==v||he!==T)&&(a.blendEquationSeparate(nt[X],nt[he]),v=X,T=he),(ae!==C||ie!==b||xe!==L||Ne!==x)&&(a.blendFuncSeparate(pa[ae],pa[ie],pa[xe],pa[Ne]),C=ae,b=ie,L=xe,x=Ne),(ne.equals(w)===!1||Ye!==R)&&(a.blendColor(ne.r,ne.g,ne.b,Ye),w.copy(ne),R=Ye),m=P,E=!1}function cn(P,X){P.side===Sn?We(a.CULL_FACE):ye(a.CULL_FACE);let ae=P.side===Ga;X&&(ae=!ae),It(ae),P.blending===ro&&P.transparent===!1?Bt(Zr):Bt(P.blending,P.blendEquation,P.blendSrc,P.blendDst,P.blendEquationAlpha,P.blendSrcAlpha,P.blendDstAlpha,P.blendColor,P.blendAlpha,P.premultipliedAlpha),s.setFunc(P.depthFunc),s.setTest(P.depthTest),s.setMask(P.depthWrite),r.setMask(P.colorWrite);let ie=P.stencilWrite;o.setTest(ie),ie&&(o.setMask(P.stencilWriteMask),o.setFunc(P.stencilFunc,P.stencilRef,P.stencilFuncMask),o.setOp(P.stencilFail,P.stencilZFail,P.stencilZPass)),$a(P.polygonOffset,P.polygonOffsetFactor,P.polygonOffsetUnits),P.alphaToCoverage===!0?ye(a.SAMPLE_ALPHA_TO_COVERAGE):We(a.SAMPLE_ALPHA_TO_COVERAGE)}function It(P){U!==P&&(P?a.frontFace(a.CW):a.frontFace(a.CCW),U=P)}function Tn(P){P!==N_?(ye(a.CULL_FACE),P!==O&&(P===im?a.cullFace(a.BACK):P===z_?a.cullFace(a.FRONT):a.cullFace(a.FRONT_AND_BACK))):We(a.CULL_FACE),O=P}function ma(P){P!==D&&(V&&a.lineWidth(P),D=P)}function $a(P,X,ae){P?(ye(a.POLYGON_OFFSET_FILL),(B!==X||G!==ae)&&(B=X,G=ae,s.getReversed()&&(X=-X,ae=-ae),a.polygonOffset(X,ae))):We(a.POLYGON_OFFSET_FILL)}function dn(P){P?ye(a.SCISSOR_TEST):We(a.SCISSOR_TEST)}function fn(P){P===void 0&&(P=a.TEXTURE0+K-1),Q!==P&&(a.activeTexture(P),Q=P)}function F(P,X,ae){ae===void 0&&(Q===null?ae=a.TEXTURE0+K-1:ae=Q);let ie=ge[ae];ie===void 0&&(ie={type:void 0,texture:void 0},ge[ae]=ie),(ie.type!==P||ie.texture!==X)&&(Q!==ae&&(a.activeTexture(ae),Q=ae),a.bindTexture(P,X||Fe[P]),ie.type=P,ie.texture=X)}function hn(){let P=ge[Q];P!==void 0&&P.type!==void 0&&(a.bindTexture(P.type,null),P.type=void 0,P.texture=void 0)}function At(){try{a.compressedTexImage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function Tt(){try{a.compressedTexImage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function le(){try{a.texSubImage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function Qt(){try{a.texSubImage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function Be(){try{a.compressedTexSubImage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function Ve(){try{a.compressedTexSubImage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function I(){try{a.texStorage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function S(){try{a.texStorage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function N(){try{a.texImage2D(...arguments)}catch(P){Ue("WebGLState:",P)}}function te(){try{a.texImage3D(...arguments)}catch(P){Ue("WebGLState:",P)}}function j(P){return h[P]!==void 0?h[P]:a.getParameter(P)}function se(P,X){h[P]!==X&&(a.pixelStorei(P,X),h[P]=X)}function ue(P){J.equals(P)===!1&&(a.scissor(P.x,P.y,P.z,P.w),J.copy(P))}function Y(P){ve.equals(P)===!1&&(a.viewport(P.x,P.y,P.z,P.w),ve.copy(P))}function Z(P,X){let ae=u.get(X);ae===void 0&&(ae=new WeakMap,u.set(X,ae));let ie=ae.get(P);ie===void 0&&(ie=a.getUniformBlockIndex(X,P.name),a.uniformBlockBinding(X,ie,ie),ae.set(P,ie))}function oe(P,X,ae){let he=u.get(X).get(P);l[he]!==ae&&(a.bindBufferBase(a.UNIFORM_BUFFER,he,ae),l[he]=ae)}function be(){a.disable(a.BLEND),a.disable(a.CULL_FACE),a.disable(a.DEPTH_TEST),a.disable(a.POLYGON_OFFSET_FILL),a.disable(a.SCISSOR_TEST),a.disable(a.STENCIL_TEST),a.disable(a.SAMPLE_ALPHA_TO_COVERAGE),a.blendEquation(a.FUNC_ADD),a.blendFunc(a.ONE,a.ZERO),a.blendFuncSeparate(a.ONE,a.ZERO,a.ONE,a.ZERO),a.blendColor(0,0,0,0),a.colorMask(!0,!0,!0,!0),a.clearColor(0,0,0,0),a.depthMask(!0),a.depthFunc(a.LESS),s.setReversed(!1),a.clearDepth(1),a.stencilMask(4294967295),a.stencilFunc(a.ALWAYS,0,4294967295),a.stencilOp(a.KEEP,a.KEEP,a.KEEP),a.clearStencil(0),a.cullFace(a.BACK),a.frontFace(a.CCW),a.polygonOffset(0,0),a.activeTexture(a.TEXTURE0),a.bindFramebuffer(a.FRAMEBUFFER,null),a.bindFramebuffer(a.DRAW_FRAMEBUFFER,null),a.bindFramebuffer(a.READ_FRAMEBUFFER,null),a.useProgram(null),a.lineWidth(1),a.scissor(0,0,a.canvas.width,a.canvas.height),a.viewport(0,0,a.canvas.width,a.canvas.height),a.pixelStorei(a.PACK_ALIGNMENT,4),a.pixelStorei(a.UNPACK_ALIGNMENT,4),a.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,!1),a.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),a.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,a.BROWSER_DEFAULT_WEBGL),a.pixelStorei(a.PACK_ROW_LENGTH,0),a.pixelStorei(a.PACK_SKIP_PIXELS,0),a.pixelStorei(a.PACK_SKIP_ROWS,0),a.pixelStorei(a.UNPACK_ROW_LENGTH,0),a.pixelStorei(a.UNPACK_IMAGE_HEIGHT,0),a.pixelStorei(a.UNPACK_SKIP_PIXELS,0),a.pixelStorei(a.UNPACK_SKIP_ROWS,0),a.pixelStorei(a.UNPACK_SKIP_IMAGES,0),c={},h={},Q=null,ge={},d={},l={},f=new WeakMap,_=[],y=null,p=!1,m=null,v=null,C=null,b=null,T=null,L=null,x=null,w=new Ke(0,0,0),R=0,E=!1,U=null,O=null,D=null,B=null,G=null,J.set(0,0,a.canvas.width,a.canvas.height),ve.set(0,0,a.canvas.width,a.canvas.height),r.reset(),s.reset(),o.reset()}return{buffers:{color:r,depth:s,stencil:o},enable:ye,disable:We,bindFramebuffer:Yt,getBoundFramebuffer:Oe,drawBuffers:pt,useProgram:Ct,setBlending:Bt,setMaterial:cn,setFlipSided:It,setCullFace:Tn,setLineWidth:ma,setPolygonOffset:$a,setScissorTest:dn,activeTexture:fn,bindTexture:F,unbindTexture:hn,compressedTexImage2D:At,compressedTexImage3D:Tt,texImage2D:N,texImage3D:te,pixelStorei:se,getParameter:j,updateUBOMapping:Z,uniformBlockBinding:oe,texStorage2D:I,texStorage3D:S,texSubImage2D:le,texSubImage3D:Qt,compressedTexSubImage2D:Be,compressedTexSubImage3D:Ve,scissor:ue,viewport:Y,reset:be}}function QA(a,e,t,n,i,r,s){let o=e.has("WEBGL_multisampled_render_to_texture")?e.get("WEBGL_multisampled_render_to_texture"):null,l=typeof navigator>"u"?!1:/OculusBrowser/g.test(navigator.userAgent),u=new we,c=new WeakMap,h=new Set,d,f=new WeakMap,_=new Set,y=new FinalizationRegistry(I=>_.delete(I)),p=!1;try{p=typeof OffscreenCanvas<"u"&&new OffscreenCanvas(1,1).getContext("2d")!==null}catch{}function m(I,S){return p?new OffscreenCanvas(I,S):Ys("canvas")}function v(I,S,N){let te=1,j=Ve(I);if((j.width>N||j.height>N)&&(te=N/Math.max(j.width,j.height)),te<1)if(typeof HTMLImageElement<"u"&&I instanceof HTMLImageElement||typeof HTMLCanvasElement<"u"&&I instanceof HTMLCanvasElement||typeof ImageBitmap<"u"&&I instanceof ImageBitmap||typeof VideoFrame<"u"&&I instanceof VideoFrame){let se=Math.floor(te*j.width),ue=Math.floor(te*j.height);d===void 0&&(d=m(se,ue));let Y=S?m(se,ue):d;return Y.width=se,Y.height=ue,Y.getContext("2d").drawImage(I,0,0,se,ue),Re("WebGLRenderer: Texture has been resized from ("+j.width+"x"+j.height+") to ("+se+"x"+ue+")."),Y}else return"data"in I&&Re("WebGLRenderer: Image in DataTexture is too big ("+j.width+"x"+j.height+")."),I;return I}function C(I){return I.type===nn&&(e.has("OES_texture_float_linear")===!1||e.has("EXT_color_buffer_float")===!1)?!1:I.generateMipmaps}function b(I){a.generateMipmap(I)}function T(I){return I.isWebGLCubeRenderTarget?a.TEXTURE_CUBE_MAP:I.isWebGL3DRenderTarget?a.TEXTURE_3D:I.isWebGLArrayRenderTarget||I.isCompressedArrayTexture?a.TEXTURE_2D_ARRAY:a.TEXTURE_2D}function L(I,S,N,te,j,se=!1){if(I!==null){if(a[I]!==void 0)return a[I];Re("WebGLRenderer: Attempt to use non-existing WebGL internal format '"+I+"'")}let ue;te&&(ue=e.get("EXT_texture_norm16"),ue||Re("WebGLRenderer: Unable to use normalized textures without EXT_texture_norm16 extension"));let Y=S;if(S===a.RED&&(N===a.FLOAT&&(Y=a.R32F),N===a.HALF_FLOAT&&(Y=a.R16F),N===a.UNSIGNED_BYTE&&(Y=a.R8),N===a.UNSIGNED_SHORT&&ue&&(Y=ue.R16_EXT),N===a.SHORT&&ue&&(Y=ue.R16_SNORM_EXT)),S===a.RED_INTEGER&&(N===a.UNSIGNED_BYTE&&(Y=a.R8UI),N===a.UNSIGNED_SHORT&&(Y=a.R16UI),N===a.UNSIGNED_INT&&(Y=a.R32UI),N===a.BYTE&&(Y=a.R8I),N===a.SHORT&&(Y=a.R16I),N===a.INT&&(Y=a.R32I)),S===a.RG&&(N===a.FLOAT&&(Y=a.RG32F),N===a.HALF_FLOAT&&(Y=a.RG16F),N===a.UNSIGNED_BYTE&&(Y=a.RG8),N===a.UNSIGNED_SHORT&&ue&&(Y=ue.RG16_EXT),N===a.SHORT&&ue&&(Y=ue.RG16_SNORM_EXT)),S===a.RG_INTEGER&&(N===a.UNSIGNED_BYTE&&(Y=a.RG8UI),N===a.UNSIGNED_SHORT&&(Y=a.RG16UI),N===a.UNSIGNED_INT&&(Y=a.RG32UI),N===a.BYTE&&(Y=a.RG8I),N===a.SHORT&&(Y=a.RG16I),N===a.INT&&(Y=a.RG32I)),S===a.RGB_INTEGER&&(N===a.UNSIGNED_BYTE&&(Y=a.RGB8UI),N===a.UNSIGNED_SHORT&&(Y=a.RGB16UI),N===a.UNSIGNED_INT&&(Y=a.RGB32UI),N===a.BYTE&&(Y=a.RGB8I),N===a.SHORT&&(Y=a.RGB16I),N===a.INT&&(Y=a.RGB32I)),S===a.RGBA_INTEGER&&(N===a.UNSIGNED_BYTE&&(Y=a.RGBA8UI),N===a.UNSIGNED_SHORT&&(Y=a.RGBA16UI),N===a.UNSIGNED_INT&&(Y=a.RGBA32UI),N===a.BYTE&&(Y=a.RGBA8I),N===a.SHORT&&(Y=a.RGBA16I),N===a.INT&&(Y=a.RGBA32I)),S===a.RGB&&(N===a.UNSIGNED_SHORT&&ue&&(Y=ue.RGB16_EXT),N===a.SHORT&&ue&&(Y=ue.RGB16_SNORM_EXT),N===a.UNSIGNED_INT_5_9_9_9_REV&&(Y=a.RGB9_E5),N===a.UNSIGNED_INT_10F_11F_11F_REV&&(Y=a.R11F_G11F_B10F)),S===a.RGBA){let Z=se?Vl:st.getTransfer(j);N===a.FLOAT&&(Y=a.RGBA32F),N===a.HALF_FLOAT&&(Y=a.RGBA16F),N===a.UNSIGNED_BYTE&&(Y=Z===ht?a.SRGB8_ALPHA8:a.RGBA8),N===a.UNSIGNED_SHORT&&ue&&(Y=ue.RGBA16_EXT),N===a.SHORT&&ue&&(Y=ue.RGBA16_SNORM_EXT),N===a.UNSIGNED_SHORT_4_4_4_4&&(Y=a.RGBA4),N===a.UNSIGNED_SHORT_5_5_5_1&&(Y=a.RGB5_A1)}return(Y===a.R16F||Y===a.R32F||Y===a.RG16F||Y===a.RG32F||Y===a.RGBA16F||Y===a.RGBA32F)&&e.get("EXT_color_buffer_float"),Y}function x(I,S){let N;return I?S===null||S===Vn||S===jr?N=a.DEPTH24_STENCIL8:S===nn?N=a.DEPTH32F_STENCIL8:S===lo&&(N=a.DEPTH24_STENCIL8,Re("DepthTexture: 16 bit depth attachment is not supported with stencil. Using 24-bit attachment.")):S===null||S===Vn||S===jr?N=a.DEPTH_COMPONENT24:S===nn?N=a.DEPTH_COMPONENT32F:S===lo&&(N=a.DEPTH_COMPONENT16),N}function w(I,S){return C(I)===!0||I.isFramebufferTexture&&I.minFilter!==Ft&&I.minFilter!==za?Math.log2(Math.max(S.width,S.height))+1:I.mipmaps.length>0?I.mipmaps.length:I.isCompressedTexture&&Array.isArray(I.image)?S.mipmaps.length:1}function R(I){let S=new WeakRef(I);n.get(I).__ref=S,_.add(S),y.register(I,S,S)}function E(I){let S=n.get(I).__ref;S!==void 0&&(_.delete(S),y.unregister(S))}function U(I){D(I.target)}function O(I){B(I.target)}function D(I){I.removeEventListener("dispose",U),E(I),K(I),I.isVideoTexture&&c.delete(I),I.isHTMLTexture&&h.delete(I)}function B(I){I.removeEventListener("dispose",O),E(I),$(I)}function G(){for(let I of _){let S=I.deref();S!==void 0&&(S.isRenderTarget===!0?B(S):D(S))}_.clear(),h.clear()}function K(I){let S=n.get(I);if(S.__webglInit===void 0)return;let N=I.source,te=f.get(N);if(te){let j=te[S.__cacheKey];j.usedTimes--,j.usedTimes===0&&V(I),Object.keys(te).length===0&&f.delete(N)}n.remove(I)}function V(I){let S=n.get(I);a.deleteTexture(S.__webglTexture);let N=I.source,te=f.get(N);delete te[S.__cacheKey],s.memory.textures--}function $(I){let S=n.get(I);S.__depthDisposeCallback&&S.__depthDisposeCallback();let N=I.depthTexture;if(N&&N.renderTarget===I&&D(N),I.isWebGLCubeRenderTarget)for(let j=0;j<6;j++){if(Array.isArray(S.__webglFramebuffer[j]))for(let se=0;se<S.__webglFramebuffer[j].length;se++)a.deleteFramebuffer(S.__webglFramebuffer[j][se]);else a.deleteFramebuffer(S.__webglFramebuffer[j]);S.__webglDepthbuffer&&a.deleteRenderbuffer(S.__webglDepthbuffer[j])}else{if(Array.isArray(S.__webglFramebuffer))for(let j=0;j<S.__webglFramebuffer.length;j++)a.deleteFramebuffer(S.__webglFramebuffer[j]);else a.deleteFramebuffer(S.__webglFramebuffer);if(S.__webglDepthbuffer&&a.deleteRenderbuffer(S.__webglDepthbuffer),S.__webglMultisampledFramebuffer&&a.deleteFramebuffer(S.__webglMultisampledFramebuffer),S.__webglColorRenderbuffer)for(let j=0;j<S.__webglColorRenderbuffer.length;j++)S.__webglColorRenderbuffer[j]&&a.deleteRenderbuffer(S.__webglColorRenderbuffer[j]);S.__webglDepthRenderbuffer&&a.deleteRenderbuffer(S.__webglDepthRenderbuffer)}let te=I.textures;for(let j=0,se=te.length;j<se;j++){let ue=n.get(te[j]);ue.__webglTexture&&(a.deleteTexture(ue.__webglTexture),s.memory.textures--),n.remove(te[j])}n.remove(I)}let W=0;function Q(){W=0}function ge(){return W}function Me(I){W=I}function Qe(){let I=W;return I>=i.maxTextures&&Re("WebGLTextures: Trying to use "+(I+1)+" texture units while this GPU supports only "+i.maxTextures),W+=1,I}function J(I){let S=[];return S.push(I.wrapS),S.push(I.wrapT),S.push(I.wrapR||0),S.push(I.magFilter),S.push(I.minFilter),S.push(I.anisotropy),S.push(I.internalFormat),S.push(I.format),S.push(I.type),S.push(I.generateMipmaps),S.push(I.mipmapsAutoUpdate),S.push(I.premultiplyAlpha),S.push(I.flipY),S.push(I.unpackAlignment),S.push(I.colorSpace),S.join()}function ve(I,S){let N=n.get(I);if(I.isVideoTexture&&Qt(I),I.isRenderTargetTexture===!1&&I.isExternalTexture!==!0&&I.version>0&&N.__version!==I.version){let te=I.image;if(te===null)Re("WebGLRenderer: Texture marked for update but no image data found.");else if(te.complete===!1)Re("WebGLRenderer: Texture marked for update but image is incomplete");else{Bt(N,I,S);return}}else I.isExternalTexture&&(N.__webglTexture=I.sourceTexture?I.sourceTexture:null);t.bindTexture(a.TEXTURE_2D,N.__webglTexture,a.TEXTURE0+S)}function Le(I,S){let N=n.get(I);if(I.isRenderTargetTexture===!1&&I.version>0&&N.__version!==I.version){Bt(N,I,S);return}else I.isExternalTexture&&(N.__webglTexture=I.sourceTexture?I.sourceTexture:null);t.bindTexture(a.TEXTURE_2D_ARRAY,N.__webglTexture,a.TEXTURE0+S)}function Fe(I,S){let N=n.get(I);if(I.isRenderTargetTexture===!1&&I.version>0&&N.__version!==I.version){Bt(N,I,S);return}t.bindTexture(a.TEXTURE_3D,N.__webglTexture,a.TEXTURE0+S)}function ye(I,S){let N=n.get(I);if(I.version>0&&N.__version!==I.version){cn(N,I,S);return}t.bindTexture(a.TEXTURE_CUBE_MAP,N.__webglTexture,a.TEXTURE0+S)}let We={[yd]:a.REPEAT,[jn]:a.CLAMP_TO_EDGE,[Sd]:a.MIRRORED_REPEAT},Yt={[Ft]:a.NEAREST,[Yd]:a.NEAREST_MIPMAP_NEAREST,[_m]:a.NEAREST_MIPMAP_LINEAR,[za]:a.LINEAR,[ov]:a.LINEAR_MIPMAP_NEAREST,[Jr]:a.LINEAR_MIPMAP_LINEAR},Oe={[dv]:a.NEVER,[Am]:a.ALWAYS,[fv]:a.LESS,[Cm]:a.LEQUAL,[hv]:a.EQUAL,[Im]:a.GEQUAL,[pv]:a.GREATER,[mv]:a.NOTEQUAL};function pt(I,S){let N=S.magFilter,te=S.minFilter;if(S.type===nn&&S.format!==Qn&&S.format!==ti&&e.has("OES_texture_float_linear")===!1&&((N!==Ft||te!==Ft&&te!==Yd)&&$n("WebGLRenderer: Unable to use linear filtering with floating point textures. OES_texture_float_linear not supported on this device. Falling back to nearest filtering."),N=Ft,te=te!==Ft&&te!==za&&S.mipmaps.length>0?Yd:Ft),a.texParameteri(I,a.TEXTURE_WRAP_S,We[S.wrapS]),a.texParameteri(I,a.TEXTURE_WRAP_T,We[S.wrapT]),(I===a.TEXTURE_3D||I===a.TEXTURE_2D_ARRAY)&&a.texParameteri(I,a.TEXTURE_WRAP_R,We[S.wrapR]),a.texParameteri(I,a.TEXTURE_MAG_FILTER,Yt[N]),a.texParameteri(I,a.TEXTURE_MIN_FILTER,Yt[te]),S.compareFunction&&(a.texParameteri(I,a.TEXTURE_COMPARE_MODE,a.COMPARE_REF_TO_TEXTURE),a.texParameteri(I,a.TEXTURE_COMPARE_FUNC,Oe[S.compareFunction])),e.has("EXT_texture_filter_anisotropic")===!0){if(S.magFilter===Ft||S.minFilter!==_m&&S.minFilter!==Jr||S.type===nn&&e.has("OES_texture_float_linear")===!1)return;if(S.anisotropy>1||n.get(S).__currentAnisotropy){let j=e.get("EXT_texture_filter_anisotropic");a.texParameterf(I,j.TEXTURE_MAX_ANISOTROPY_EXT,Math.min(S.anisotropy,i.getMaxAnisotropy())),n.get(S).__currentAnisotropy=S.anisotropy}}}function Ct(I,S){let N=!1;I.__webglInit===void 0&&(I.__webglInit=!0,S.addEventListener("dispose",U),R(S));let te=S.source,j=f.get(te);j===void 0&&(j={},f.set(te,j));let se=J(S);if(se!==I.__cacheKey){j[se]===void 0&&(j[se]={texture:a.createTexture(),usedTimes:0},s.memory.textures++,N=!0),j[se].usedTimes++;let ue=j[I.__cacheKey];ue!==void 0&&(j[I.__cacheKey].usedTimes--,ue.usedTimes===0&&V(S)),I.__cacheKey=se,I.__webglTexture=j[se].texture}return N}function nt(I,S,N){return Math.floor(Math.floor(I/N)/S)}function pa(I,S,N,te){let se=I.updateRanges;if(se.length===0)t.texSubImage2D(a.TEXTURE_2D,0,0,0,S.width,S.height,N,te,S.data);else{se.sort((be,P)=>be.start-P.start);let ue=0;for(let be=1;be<se.length;be++){let P=se[ue],X=se[be],ae=P.start+P.count,ie=nt(X.start,S.width,4),he=nt(P.start,S.width,4);X.start<=ae+1&&ie===he&&nt(X.start+X.count-1,S.width,4)===ie?P.count=Math.max(P.count,X.start+X.count-P.start):(++ue,se[ue]=X)}se.length=ue+1;let Y=t.getParameter(a.UNPACK_ROW_LENGTH),Z=t.getParameter(a.UNPACK_SKIP_PIXELS),oe=t.getParameter(a.UNPACK_SKIP_ROWS);t.pixelStorei(a.UNPACK_ROW_LENGTH,S.width);for(let be=0,P=se.length;be<P;be++){let X=se[be],ae=Math.floor(X.start/4),ie=Math.ceil(X.count/4),he=ae%S.width,xe=Math.floor(ae/S.width),Ne=ie,ne=1;t.pixelStorei(a.UNPACK_SKIP_PIXELS,he),t.pixelStorei(a.UNPACK_SKIP_ROWS,xe),t.texSubImage2D(a.TEXTURE_2D,0,he,xe,Ne,ne,N,te,S.data)}I.clearUpdateRanges(),t.pixelStorei(a.UNPACK_ROW_LENGTH,Y),t.pixelStorei(a.UNPACK_SKIP_PIXELS,Z),t.pixelStorei(a.UNPACK_SKIP_ROWS,oe)}}function Bt(I,S,N){let te=a.TEXTURE_2D;(S.isDataArrayTexture||S.isCompressedArrayTexture)&&(te=a.TEXTURE_2D_ARRAY),S.isData3DTexture&&(te=a.TEXTURE_3D);let j=Ct(I,S),se=S.source;t.bindTexture(te,I.__webglTexture,a.TEXTURE0+N);let ue=n.get(se);if(se.version!==ue.__version||j===!0){if(t.activeTexture(a.TEXTURE0+N),(typeof ImageBitmap<"u"&&S.image instanceof ImageBitmap)===!1){let ne=st.getPrimaries(st.workingColorSpace),Ye=S.colorSpace===Di?null:st.getPrimaries(S.colorSpace),Te=S.colorSpace===Di||ne===Ye?a.NONE:a.BROWSER_DEFAULT_WEBGL;t.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,S.flipY),t.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,S.premultiplyAlpha),t.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,Te)}t.pixelStorei(a.UNPACK_ALIGNMENT,S.unpackAlignment);let Z=v(S.image,!1,i.maxTextureSize);Z=Be(S,Z);let oe=r.convert(S.format,S.colorSpace),be=r.convert(S.type),P=L(S.internalFormat,oe,be,S.normalized,S.colorSpace,S.isVideoTexture);pt(te,S);let X,ae=S.mipmaps,ie=S.isVideoTexture!==!0,he=ue.__version===void 0||j===!0,xe=se.dataReady,Ne=w(S,Z);if(S.isDepthTexture)P=x(S.format===ti,S.type),he&&(ie?t.texStorage2D(a.TEXTURE_2D,1,P,Z.width,Z.height):t.texImage2D(a.TEXTURE_2D,0,P,Z.width,Z.height,0,oe,be,null));else if(S.isDataTexture)if(ae.length>0){ie&&he&&t.texStorage2D(a.TEXTURE_2D,Ne,P,ae[0].width,ae[0].height);for(let ne=0,Ye=ae.length;ne<Ye;ne++)X=ae[ne],ie?xe&&t.texSubImage2D(a.TEXTURE_2D,ne,0,0,X.width,X.height,oe,be,X.data):t.texImage2D(a.TEXTURE_2D,ne,P,X.width,X.height,0,oe,be,X.data);S.generateMipmaps=!1}else ie?(he&&t.texStorage2D(a.TEXTURE_2D,Ne,P,Z.width,Z.height),xe&&pa(S,Z,oe,be)):t.texImage2D(a.TEXTURE_2D,0,P,Z.width,Z.height,0,oe,be,Z.data);else if(S.isCompressedTexture)if(S.isCompressedArrayTexture){ie&&he&&t.texStorage3D(a.TEXTURE_2D_ARRAY,Ne,P,ae[0].width,ae[0].height,Z.depth);for(let ne=0,Ye=ae.length;ne<Ye;ne++)if(X=ae[ne],S.format!==Mn)if(oe!==null)if(ie){if(xe)if(S.layerUpdates.size>0){let Te=Om(X.width,X.height,S.format,S.type);for(let _e of S.layerUpdates){let Je=X.data.subarray(_e*Te/X.data.BYTES_PER_ELEMENT,(_e+1)*Te/X.data.BYTES_PER_ELEMENT);t.compressedTexSubImage3D(a.TEXTURE_2D_ARRAY,ne,0,0,_e,X.width,X.height,1,oe,Je)}}else t.compressedTexSubImage3D(a.TEXTURE_2D_ARRAY,ne,0,0,0,X.width,X.height,Z.depth,oe,X.data)}else t.compressedTexImage3D(a.TEXTURE_2D_ARRAY,ne,P,X.width,X.height,Z.depth,0,X.data,0,0);else Re("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()");else ie?xe&&t.texSubImage3D(a.TEXTURE_2D_ARRAY,ne,0,0,0,X.width,X.height,Z.depth,oe,be,X.data):t.texImage3D(a.TEXTURE_2D_ARRAY,ne,P,X.width,X.height,Z.depth,0,oe,be,X.data);S.layerUpdates.size>0&&S.clearLayerUpdates()}else{ie&&he&&t.texStorage2D(a.TEXTURE_2D,Ne,P,ae[0].width,ae[0].height);for(let ne=0,Ye=ae.length;ne<Ye;ne++)X=ae[ne],S.format!==Mn?oe!==null?ie?xe&&t.compressedTexSubImage2D(a.TEXTURE_2D,ne,0,0,X.width,X.height,oe,X.data):t.compressedTexImage2D(a.TEXTURE_2D,ne,P,X.width,X.height,0,X.data):Re("WebGLRenderer: Attempt to load unsupported compressed texture format in .uploadTexture()"):ie?xe&&t.texSubImage2D(a.TEXTURE_2D,ne,0,0,X.width,X.height,oe,be,X.data):t.texImage2D(a.TEXTURE_2D,ne,P,X.width,X.height,0,oe,be,X.data)}else if(S.isDataArrayTexture)if(ie){if(he&&t.texStorage3D(a.TEXTURE_2D_ARRAY,Ne,P,Z.width,Z.height,Z.depth),xe)if(S.layerUpdates.size>0){let ne=Om(Z.width,Z.height,S.format,S.type);for(let Ye of S.layerUpdates){let Te=Z.data.subarray(Ye*ne/Z.data.BYTES_PER_ELEMENT,(Ye+1)*ne/Z.data.BYTES_PER_ELEMENT);t.texSubImage3D(a.TEXTURE_2D_ARRAY,0,0,0,Ye,Z.width,Z.height,1,oe,be,Te)}S.clearLayerUpdates()}else t.texSubImage3D(a.TEXTURE_2D_ARRAY,0,0,0,0,Z.width,Z.height,Z.depth,oe,be,Z.data)}else t.texImage3D(a.TEXTURE_2D_ARRAY,0,P,Z.width,Z.height,Z.depth,0,oe,be,Z.data);else if(S.isData3DTexture)ie?(he&&t.texStorage3D(a.TEXTURE_3D,Ne,P,Z.width,Z.height,Z.depth),xe&&t.texSubImage3D(a.TEXTURE_3D,0,0,0,0,Z.width,Z.height,Z.depth,oe,be,Z.data)):t.texImage3D(a.TEXTURE_3D,0,P,Z.width,Z.height,Z.depth,0,oe,be,Z.data);else if(S.isFramebufferTexture){if(he)if(ie)t.texStorage2D(a.TEXTURE_2D,Ne,P,Z.width,Z.height);else{let ne=Z.width,Ye=Z.height;for(let Te=0;Te<Ne;Te++)t.texImage2D(a.TEXTURE_2D,Te,P,ne,Ye,0,oe,be,null),ne>>=1,Ye>>=1}}else if(S.isHTMLTexture){if(typeof a.texElementSubImage2D=="function"){let ne=a.canvas;if(ne.getAttribute("content")!=="drawable"&&ne.setAttribute("content","drawable"),Z.hasAttribute("drawable")||Z.setAttribute("drawable",""),Z.parentNode!==ne){ne.appendChild(Z),h.add(S),ne.onpaint=Je=>{let Zt=Je.changedElements;for(let En of h)Zt.includes(En.image)&&(En.needsUpdate=!0)},ne.requestPaint();return}let Ye;try{Ye=ne.getElementImageDefaultSize(Z)}catch(Je){if(Je.name!=="InvalidStateError")throw Je;ne.requestPaint();return}let Te=Math.ceil(Ye.width),_e=Math.ceil(Ye.height);if(Te===0||_e===0)return;(he||I.__width!==Te||I.__height!==_e)&&(t.texImage2D(a.TEXTURE_2D,0,a.RGBA8,Te,_e,0,a.RGBA,a.UNSIGNED_BYTE,null),I.__width=Te,I.__height=_e),a.texElementSubImage2D(a.TEXTURE_2D,0,0,0,Z,{width:Te,height:_e}),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_MIN_FILTER,a.LINEAR),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_WRAP_S,a.CLAMP_TO_EDGE),a.texParameteri(a.TEXTURE_2D,a.TEXTURE_WRAP_T,a.CLAMP_TO_EDGE)}}else if(ae.length>0){if(ie&&he){let ne=Ve(ae[0]);t.texStorage2D(a.TEXTURE_2D,Ne,P,ne.width,ne.height)}for(let ne=0,Ye=ae.length;ne<Ye;ne++)X=ae[ne],ie?xe&&t.texSubImage2D(a.TEXTURE_2D,ne,0,0,oe,be,X):t.texImage2D(a.TEXTURE_2D,ne,P,oe,be,X);S.generateMipmaps=!1}else if(ie){if(he){let ne=Ve(Z);t.texStorage2D(a.TEXTURE_2D,Ne,P,ne.width,ne.height)}xe&&t.texSubImage2D(a.TEXTURE_2D,0,0,0,oe,be,Z)}else t.texImage2D(a.TEXTURE_2D,0,P,oe,be,Z);C(S)&&S.mipmapsAutoUpdate===!0&&b(te),ue.__version=se.version,S.onUpdate&&S.onUpdate(S)}I.__version=S.version}function cn(I,S,N){if(S.image.length!==6)return;let te=Ct(I,S),j=S.source;t.bindTexture(a.TEXTURE_CUBE_MAP,I.__webglTexture,a.TEXTURE0+N);let se=n.get(j);if(j.version!==se.__version||te===!0){t.activeTexture(a.TEXTURE0+N);let ue=st.getPrimaries(st.workingColorSpace),Y=S.colorSpace===Di?null:st.getPrimaries(S.colorSpace),Z=S.colorSpace===Di||ue===Y?a.NONE:a.BROWSER_DEFAULT_WEBGL;t.pixelStorei(a.UNPACK_FLIP_Y_WEBGL,S.flipY),t.pixelStorei(a.UNPACK_PREMULTIPLY_ALPHA_WEBGL,S.premultiplyAlpha),t.pixelStorei(a.UNPACK_ALIGNMENT,S.unpackAlignment),t.pixelStorei(a.UNPACK_COLORSPACE_CONVERSION_WEBGL,Z);let oe=S.isCompressedTexture||S.image[0].isCompressedTexture,be=S.image[0]&&S.image[0].isDataTexture,P=[];for(let _e=0;_e<6;_e++)!oe&&!be?P[_e]=v(S.image[_e],!0,i.maxCubemapSize):P[_e]=be?S.image[_e].image:S.image[_e],P[_e]=Be(S,P[_e]);let X=P[0],ae=r.convert(S.format,S.colorSpace),ie=r.convert(S.type),he=L(S.internalFormat,ae,ie,S.normalized,S.colorSpace),xe=S.isVideoTexture!==!0,Ne=se.__version===void 0||te===!0,ne=j.dataReady,Ye=w(S,X);pt(a.TEXTURE_CUBE_MAP,S);let Te;if(S.isDepthTexture){if(he=x(S.format===ti,S.type),Ne)if(xe)t.texStorage2D(a.TEXTURE_CUBE_MAP,1,he,X.width,X.height);else for(let _e=0;_e<6;_e++)t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,0,he,X.width,X.height,0,ae,ie,null)}else if(oe){xe&&Ne&&t.texStorage2D(a.TEXTURE_CUBE_MAP,Ye,he,X.width,X.height);for(let _e=0;_e<6;_e++){Te=P[_e].mipmaps;for(let Je=0;Je<Te.length;Je++){let Zt=Te[Je];S.format!==Mn?ae!==null?xe?ne&&t.compressedTexSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,Je,0,0,Zt.width,Zt.height,ae,Zt.data):t.compressedTexImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,Je,he,Zt.width,Zt.height,0,Zt.data):Re("WebGLRenderer: Attempt to load unsupported compressed texture format in .setTextureCube()"):xe?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,Je,0,0,Zt.width,Zt.height,ae,ie,Zt.data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,Je,he,Zt.width,Zt.height,0,ae,ie,Zt.data)}}}else{if(Te=S.mipmaps,xe&&Ne){Te.length>0&&Ye++;let _e=Ve(P[0]);t.texStorage2D(a.TEXTURE_CUBE_MAP,Ye,he,_e.width,_e.height)}for(let _e=0;_e<6;_e++)if(be){xe?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,0,0,0,P[_e].width,P[_e].height,ae,ie,P[_e].data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,0,he,P[_e].width,P[_e].height,0,ae,ie,P[_e].data);for(let Je=0;Je<Te.length;Je++){let En=Te[Je].image[_e].image;xe?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,Je+1,0,0,En.width,En.height,ae,ie,En.data):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,Je+1,he,En.width,En.height,0,ae,ie,En.data)}}else{xe?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,0,0,0,ae,ie,P[_e]):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,0,he,ae,ie,P[_e]);for(let Je=0;Je<Te.length;Je++){let Zt=Te[Je];xe?ne&&t.texSubImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,Je+1,0,0,ae,ie,Zt.image[_e]):t.texImage2D(a.TEXTURE_CUBE_MAP_POSITIVE_X+_e,Je+1,he,ae,ie,Zt.image[_e])}}}C(S)&&S.mipmapsAutoUpdate===!0&&b(a.TEXTURE_CUBE_MAP),se.__version=j.version,S.onUpdate&&S.onUpdate(S)}I.__version=S.version}function It(I,S,N,te,j,se){let ue=r.convert(N.format,N.colorSpace),Y=r.convert(N.type),Z=L(N.internalFormat,ue,Y,N.normalized,N.colorSpace),oe=n.get(S),be=n.get(N);if(be.__renderTarget=S,!oe.__hasExternalTextures){let P=Math.max(1,S.width>>se),X=Math.max(1,S.height>>se);j===a.TEXTURE_3D||j===a.TEXTURE_2D_ARRAY?t.texImage3D(j,se,Z,P,X,S.depth,0,ue,Y,null):t.texImage2D(j,se,Z,P,X,0,ue,Y,null)}t.bindFramebuffer(a.FRAMEBUFFER,I),le(S)?o.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,te,j,be.__webglTexture,0,Tt(S)):(j===a.TEXTURE_2D||j>=a.TEXTURE_CUBE_MAP_POSITIVE_X&&j<=a.TEXTURE_CUBE_MAP_NEGATIVE_Z)&&a.framebufferTexture2D(a.FRAMEBUFFER,te,j,be.__webglTexture,se),t.bindFramebuffer(a.FRAMEBUFFER,null)}function Tn(I,S,N){if(a.bindRenderbuffer(a.RENDERBUFFER,I),S.depthBuffer){let te=S.depthTexture,j=te&&te.isDepthTexture?te.type:null,se=x(S.stencilBuffer,j),ue=S.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;le(S)?o.renderbufferStorageMultisampleEXT(a.RENDERBUFFER,Tt(S),se,S.width,S.height):N?a.renderbufferStorageMultisample(a.RENDERBUFFER,Tt(S),se,S.width,S.height):a.renderbufferStorage(a.RENDERBUFFER,se,S.width,S.height),a.framebufferRenderbuffer(a.FRAMEBUFFER,ue,a.RENDERBUFFER,I)}else{let te=S.textures;for(let j=0;j<te.length;j++){let se=te[j],ue=r.convert(se.format,se.colorSpace),Y=r.convert(se.type),Z=L(se.internalFormat,ue,Y,se.normalized,se.colorSpace);le(S)?o.renderbufferStorageMultisampleEXT(a.RENDERBUFFER,Tt(S),Z,S.width,S.height):N?a.renderbufferStorageMultisample(a.RENDERBUFFER,Tt(S),Z,S.width,S.height):a.renderbufferStorage(a.RENDERBUFFER,Z,S.width,S.height)}}a.bindRenderbuffer(a.RENDERBUFFER,null)}function ma(I,S,N){let te=S.isWebGLCubeRenderTarget===!0;if(t.bindFramebuffer(a.FRAMEBUFFER,I),!(S.depthTexture&&S.depthTexture.isDepthTexture))throw new Error("THREE.WebGLTextures: renderTarget.depthTexture must be an instance of THREE.DepthTexture.");let j=n.get(S.depthTexture);j.__renderTarget=S;let se=te?S.depthTexture.image[0]:S.depthTexture.image;(!j.__webglTexture||se.width!==S.width||se.height!==S.height)&&(se.width=S.width,se.height=S.height,S.depthTexture.needsUpdate=!0),te?ye(S.depthTexture,0):ve(S.depthTexture,0);let ue=j.__webglTexture,Y=Tt(S),Z=te?a.TEXTURE_CUBE_MAP_POSITIVE_X+N:a.TEXTURE_2D,oe=S.depthTexture.format===ti?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;if(S.depthTexture.format===Qn)le(S)?o.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,oe,Z,ue,0,Y):a.framebufferTexture2D(a.FRAMEBUFFER,oe,Z,ue,0);else if(S.depthTexture.format===ti)le(S)?o.framebufferTexture2DMultisampleEXT(a.FRAMEBUFFER,oe,Z,ue,0,Y):a.framebufferTexture2D(a.FRAMEBUFFER,oe,Z,ue,0);else throw new Error("THREE.WebGLTextures: Unknown depthTexture format.")}function $a(I){let S=n.get(I),N=I.isWebGLCubeRenderTarget===!0;if(S.__boundDepthTexture!==I.depthTexture){let te=I.depthTexture;if(S.__depthDisposeCallback&&S.__depthDisposeCallback(),te){let j=()=>{delete S.__boundDepthTexture,delete S.__depthDisposeCallback,te.removeEventListener("dispose",j)};te.addEventListener("dispose",j),S.__depthDisposeCallback=j}S.__boundDepthTexture=te}if(I.depthTexture&&!S.__autoAllocateDepthBuffer)if(N)for(let te=0;te<6;te++)ma(S.__webglFramebuffer[te],I,te);else I.texture.mipmaps.length>0?ma(S.__webglFramebuffer[0],I,0):ma(S.__webglFramebuffer,I,0);else if(N){S.__webglDepthbuffer=[];for(let te=0;te<6;te++)if(t.bindFramebuffer(a.FRAMEBUFFER,S.__webglFramebuffer[te]),S.__webglDepthbuffer[te]===void 0)S.__webglDepthbuffer[te]=a.createRenderbuffer(),Tn(S.__webglDepthbuffer[te],I,!1);else{let j=I.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,se=S.__webglDepthbuffer[te];a.bindRenderbuffer(a.RENDERBUFFER,se),a.framebufferRenderbuffer(a.FRAMEBUFFER,j,a.RENDERBUFFER,se)}}else if(I.texture.mipmaps.length>0?t.bindFramebuffer(a.FRAMEBUFFER,S.__webglFramebuffer[0]):t.bindFramebuffer(a.FRAMEBUFFER,S.__webglFramebuffer),S.__webglDepthbuffer===void 0)S.__webglDepthbuffer=a.createRenderbuffer(),Tn(S.__webglDepthbuffer,I,!1);else{let j=I.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,se=S.__webglDepthbuffer;a.bindRenderbuffer(a.RENDERBUFFER,se),a.framebufferRenderbuffer(a.FRAMEBUFFER,j,a.RENDERBUFFER,se)}t.bindFramebuffer(a.FRAMEBUFFER,null)}function dn(I,S,N){let te=n.get(I);S!==void 0&&It(te.__webglFramebuffer,I,I.texture,a.COLOR_ATTACHMENT0,a.TEXTURE_2D,0),N!==void 0&&$a(I)}function fn(I){let S=I.texture,N=n.get(I),te=n.get(S);I.addEventListener("dispose",O),R(I);let j=I.textures,se=I.isWebGLCubeRenderTarget===!0,ue=j.length>1;if(ue||(te.__webglTexture===void 0&&(te.__webglTexture=a.createTexture()),te.__version=S.version,s.memory.textures++),se){N.__webglFramebuffer=[];for(let Y=0;Y<6;Y++)if(S.mipmaps.length>0){N.__webglFramebuffer[Y]=[];for(let Z=0;Z<S.mipmaps.length;Z++)N.__webglFramebuffer[Y][Z]=a.createFramebuffer()}else N.__webglFramebuffer[Y]=a.createFramebuffer()}else{if(S.mipmaps.length>0){N.__webglFramebuffer=[];for(let Y=0;Y<S.mipmaps.length;Y++)N.__webglFramebuffer[Y]=a.createFramebuffer()}else N.__webglFramebuffer=a.createFramebuffer();if(ue)for(let Y=0,Z=j.length;Y<Z;Y++){let oe=n.get(j[Y]);oe.__webglTexture===void 0&&(oe.__webglTexture=a.createTexture(),s.memory.textures++)}if(I.samples>0&&le(I)===!1){N.__webglMultisampledFramebuffer=a.createFramebuffer(),N.__webglColorRenderbuffer=[],t.bindFramebuffer(a.FRAMEBUFFER,N.__webglMultisampledFramebuffer);for(let Y=0;Y<j.length;Y++){let Z=j[Y];N.__webglColorRenderbuffer[Y]=a.createRenderbuffer(),a.bindRenderbuffer(a.RENDERBUFFER,N.__webglColorRenderbuffer[Y]);let oe=r.convert(Z.format,Z.colorSpace),be=r.convert(Z.type),P=L(Z.internalFormat,oe,be,Z.normalized,Z.colorSpace,I.isXRRenderTarget===!0),X=Tt(I);a.renderbufferStorageMultisample(a.RENDERBUFFER,X,P,I.width,I.height),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+Y,a.RENDERBUFFER,N.__webglColorRenderbuffer[Y])}a.bindRenderbuffer(a.RENDERBUFFER,null),I.depthBuffer&&(N.__webglDepthRenderbuffer=a.createRenderbuffer(),Tn(N.__webglDepthRenderbuffer,I,!0)),t.bindFramebuffer(a.FRAMEBUFFER,null)}}if(se){t.bindTexture(a.TEXTURE_CUBE_MAP,te.__webglTexture),pt(a.TEXTURE_CUBE_MAP,S);for(let Y=0;Y<6;Y++)if(S.mipmaps.length>0)for(let Z=0;Z<S.mipmaps.length;Z++)It(N.__webglFramebuffer[Y][Z],I,S,a.COLOR_ATTACHMENT0,a.TEXTURE_CUBE_MAP_POSITIVE_X+Y,Z);else It(N.__webglFramebuffer[Y],I,S,a.COLOR_ATTACHMENT0,a.TEXTURE_CUBE_MAP_POSITIVE_X+Y,0);C(S)?b(a.TEXTURE_CUBE_MAP):S.mipmaps.length>0&&a.texParameteri(a.TEXTURE_CUBE_MAP,a.TEXTURE_MAX_LEVEL,S.mipmaps.length-1),t.unbindTexture()}else if(ue){for(let Y=0,Z=j.length;Y<Z;Y++){let oe=j[Y],be=n.get(oe),P=a.TEXTURE_2D;(I.isWebGL3DRenderTarget||I.isWebGLArrayRenderTarget)&&(P=I.isWebGL3DRenderTarget?a.TEXTURE_3D:a.TEXTURE_2D_ARRAY),t.bindTexture(P,be.__webglTexture),pt(P,oe),It(N.__webglFramebuffer,I,oe,a.COLOR_ATTACHMENT0+Y,P,0),C(oe)&&b(P)}t.unbindTexture()}else{let Y=a.TEXTURE_2D;if((I.isWebGL3DRenderTarget||I.isWebGLArrayRenderTarget)&&(Y=I.isWebGL3DRenderTarget?a.TEXTURE_3D:a.TEXTURE_2D_ARRAY),t.bindTexture(Y,te.__webglTexture),pt(Y,S),S.mipmaps.length>0)for(let Z=0;Z<S.mipmaps.length;Z++)It(N.__webglFramebuffer[Z],I,S,a.COLOR_ATTACHMENT0,Y,Z);else It(N.__webglFramebuffer,I,S,a.COLOR_ATTACHMENT0,Y,0);C(S)?b(Y):S.mipmaps.length>0&&a.texParameteri(Y,a.TEXTURE_MAX_LEVEL,S.mipmaps.length-1),t.unbindTexture()}I.depthBuffer&&$a(I)}function F(I){let S=I.textures;for(let N=0,te=S.length;N<te;N++){let j=S[N];if(C(j)&&j.mipmapsAutoUpdate===!0){let se=T(I),ue=n.get(j).__webglTexture;t.bindTexture(se,ue),b(se),t.unbindTexture()}}}let hn=[];function At(I){if(I.samples>0){if(le(I)===!1){let S=I.textures,N=I.width,te=I.height,j=a.COLOR_BUFFER_BIT,se=I.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT,ue=n.get(I),Y=S.length>1;if(Y)for(let oe=0;oe<S.length;oe++)t.bindFramebuffer(a.FRAMEBUFFER,ue.__webglMultisampledFramebuffer),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+oe,a.RENDERBUFFER,null),t.bindFramebuffer(a.FRAMEBUFFER,ue.__webglFramebuffer),a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0+oe,a.TEXTURE_2D,null,0);t.bindFramebuffer(a.READ_FRAMEBUFFER,ue.__webglMultisampledFramebuffer),I.texture.mipmaps.length>0?t.bindFramebuffer(a.DRAW_FRAMEBUFFER,ue.__webglFramebuffer[0]):t.bindFramebuffer(a.DRAW_FRAMEBUFFER,ue.__webglFramebuffer);for(let oe=0;oe<S.length;oe++){if(I.resolveDepthBuffer&&(I.depthBuffer&&(j|=a.DEPTH_BUFFER_BIT),I.stencilBuffer&&I.resolveStencilBuffer&&(j|=a.STENCIL_BUFFER_BIT)),Y){a.framebufferRenderbuffer(a.READ_FRAMEBUFFER,a.COLOR_ATTACHMENT0,a.RENDERBUFFER,ue.__webglColorRenderbuffer[oe]);let be=n.get(S[oe]).__webglTexture;a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0,a.TEXTURE_2D,be,0)}a.blitFramebuffer(0,0,N,te,0,0,N,te,j,a.NEAREST),l===!0&&(hn.length=0,hn.push(a.COLOR_ATTACHMENT0+oe),I.depthBuffer&&I.storeMultisampledDepthBuffer===!1&&hn.push(se),a.invalidateFramebuffer(a.READ_FRAMEBUFFER,hn))}if(t.bindFramebuffer(a.READ_FRAMEBUFFER,null),t.bindFramebuffer(a.DRAW_FRAMEBUFFER,null),Y)for(let oe=0;oe<S.length;oe++){t.bindFramebuffer(a.FRAMEBUFFER,ue.__webglMultisampledFramebuffer),a.framebufferRenderbuffer(a.FRAMEBUFFER,a.COLOR_ATTACHMENT0+oe,a.RENDERBUFFER,ue.__webglColorRenderbuffer[oe]);let be=n.get(S[oe]).__webglTexture;t.bindFramebuffer(a.FRAMEBUFFER,ue.__webglFramebuffer),a.framebufferTexture2D(a.DRAW_FRAMEBUFFER,a.COLOR_ATTACHMENT0+oe,a.TEXTURE_2D,be,0)}t.bindFramebuffer(a.DRAW_FRAMEBUFFER,ue.__webglMultisampledFramebuffer)}else if(I.depthBuffer&&I.storeMultisampledDepthBuffer===!1&&l){let S=I.stencilBuffer?a.DEPTH_STENCIL_ATTACHMENT:a.DEPTH_ATTACHMENT;a.invalidateFramebuffer(a.DRAW_FRAMEBUFFER,[S])}}}function Tt(I){return Math.min(i.maxSamples,I.samples)}function le(I){let S=n.get(I);return I.samples>0&&e.has("WEBGL_multisampled_render_to_texture")===!0&&S.__useRenderToTexture!==!1}function Qt(I){let S=s.render.frame;c.get(I)!==S&&(c.set(I,S),I.update())}function Be(I,S){let N=I.colorSpace,te=I.format,j=I.type;return I.isCompressedTexture===!0||I.isVideoTexture===!0||N!==Hl&&N!==Di&&(st.getTransfer(N)===ht?(te!==Mn||j!==Ka)&&Re("WebGLTextures: sRGB encoded textures have to use RGBAFormat and UnsignedByteType."):Ue("WebGLTextures: Unsupported texture color space:",N)),S}function Ve(I){return typeof HTMLImageElement<"u"&&I instanceof HTMLImageElement?(u.width=I.naturalWidth||I.width,u.height=I.naturalHeight||I.height):typeof VideoFrame<"u"&&I instanceof VideoFrame?(u.width=I.displayWidth,u.height=I.displayHeight):(u.width=I.width,u.height=I.height),u}this.allocateTextureUnit=Qe,this.resetTextureUnits=Q,this.getTextureUnits=ge,this.setTextureUnits=Me,this.setTexture2D=ve,this.setTexture2DArray=Le,this.setTexture3D=Fe,this.setTextureCube=ye,this.rebindTextures=dn,this.setupRenderTarget=fn,this.updateRenderTargetMipmap=F,this.updateMultisampleRenderTarget=At,this.setupDepthRenderbuffer=$a,this.setupFrameBufferTexture=It,this.useMultisampledRTT=le,this.dispose=G}function e1(a,e){function t(n,i=Di){let r,s=st.getTransfer(i);if(n===Ka)return a.UNSIGNED_BYTE;if(n===Kd)return a.UNSIGNED_SHORT_4_4_4_4;if(n===Jd)return a.UNSIGNED_SHORT_5_5_5_1;if(n===Sm)return a.UNSIGNED_INT_5_9_9_9_REV;if(n===Mm)return a.UNSIGNED_INT_10F_11F_11F_REV;if(n===vm)return a.BYTE;if(n===ym)return a.SHORT;if(n===lo)return a.UNSIGNED_SHORT;if(n===Zd)return a.INT;if(n===Vn)return a.UNSIGNED_INT;if(n===nn)return a.FLOAT;if(n===Gn)return a.HALF_FLOAT;if(n===bm)return a.ALPHA;if(n===wm)return a.RGB;if(n===Mn)return a.RGBA;if(n===Qn)return a.DEPTH_COMPONENT;if(n===ti)return a.DEPTH_STENCIL;if(n===Lm)return a.RED;if(n===jd)return a.RED_INTEGER;if(n===gr)return a.RG;if(n===$d)return a.RG_INTEGER;if(n===Qd)return a.RGBA_INTEGER;if(n===xu||n===_u||n===vu||n===yu)if(s===ht)if(r=e.get("WEBGL_compressed_texture_s3tc_srgb"),r!==null){if(n===xu)return r.COMPRESSED_SRGB_S3TC_DXT1_EXT;if(n===_u)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;if(n===vu)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;if(n===yu)return r.COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT}else return null;else if(r=e.get("WEBGL_compressed_texture_s3tc"),r!==null){if(n===xu)return r.COMPRESSED_RGB_S3TC_DXT1_EXT;if(n===_u)return r.COMPRESSED_RGBA_S3TC_DXT1_EXT;if(n===vu)return r.COMPRESSED_RGBA_S3TC_DXT3_EXT;if(n===yu)return r.COMPRESSED_RGBA_S3TC_DXT5_EXT}else return null;if(n===ef||n===tf||n===af||n===nf)if(r=e.get("WEBGL_compressed_texture_pvrtc"),r!==null){if(n===ef)return r.COMPRESSED_RGB_PVRTC_4BPPV1_IMG;if(n===tf)return r.COMPRESSED_RGB_PVRTC_2BPPV1_IMG;if(n===af)return r.COMPRESSED_RGBA_PVRTC_4BPPV1_IMG;if(n===nf)return r.COMPRESSED_RGBA_PVRTC_2BPPV1_IMG}else return null;if(n===rf||n===sf||n===of||n===lf||n===uf||n===Su||n===cf)if(r=e.get("WEBGL_compressed_texture_etc"),r!==null){if(n===rf||n===sf)return s===ht?r.COMPRESSED_SRGB8_ETC2:r.COMPRESSED_RGB8_ETC2;if(n===of)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ETC2_EAC:r.COMPRESSED_RGBA8_ETC2_EAC;if(n===lf)return r.COMPRESSED_R11_EAC;if(n===uf)return r.COMPRESSED_SIGNED_R11_EAC;if(n===Su)return r.COMPRESSED_RG11_EAC;if(n===cf)return r.COMPRESSED_SIGNED_RG11_EAC}else return null;if(n===df||n===ff||n===hf||n===pf||n===mf||n===gf||n===xf||n===_f||n===vf||n===yf||n===Sf||n===Mf||n===bf||n===wf)if(r=e.get("WEBGL_compressed_texture_astc"),r!==null){if(n===df)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_4x4_KHR:r.COMPRESSED_RGBA_ASTC_4x4_KHR;if(n===ff)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x4_KHR:r.COMPRESSED_RGBA_ASTC_5x4_KHR;if(n===hf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_5x5_KHR:r.COMPRESSED_RGBA_ASTC_5x5_KHR;if(n===pf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x5_KHR:r.COMPRESSED_RGBA_ASTC_6x5_KHR;if(n===mf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_6x6_KHR:r.COMPRESSED_RGBA_ASTC_6x6_KHR;if(n===gf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x5_KHR:r.COMPRESSED_RGBA_ASTC_8x5_KHR;if(n===xf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x6_KHR:r.COMPRESSED_RGBA_ASTC_8x6_KHR;if(n===_f)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_8x8_KHR:r.COMPRESSED_RGBA_ASTC_8x8_KHR;if(n===vf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x5_KHR:r.COMPRESSED_RGBA_ASTC_10x5_KHR;if(n===yf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x6_KHR:r.COMPRESSED_RGBA_ASTC_10x6_KHR;if(n===Sf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x8_KHR:r.COMPRESSED_RGBA_ASTC_10x8_KHR;if(n===Mf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_10x10_KHR:r.COMPRESSED_RGBA_ASTC_10x10_KHR;if(n===bf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x10_KHR:r.COMPRESSED_RGBA_ASTC_12x10_KHR;if(n===wf)return s===ht?r.COMPRESSED_SRGB8_ALPHA8_ASTC_12x12_KHR:r.COMPRESSED_RGBA_ASTC_12x12_KHR}else return null;if(n===Lf||n===Cf||n===If)if(r=e.get("EXT_texture_compression_bptc"),r!==null){if(n===Lf)return s===ht?r.COMPRESSED_SRGB_ALPHA_BPTC_UNORM_EXT:r.COMPRESSED_RGBA_BPTC_UNORM_EXT;if(n===Cf)return r.COMPRESSED_RGB_BPTC_SIGNED_FLOAT_EXT;if(n===If)return r.COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT_EXT}else return null;if(n===Af||n===Tf||n===Mu||n===Ef)if(r=e.get("EXT_texture_compression_rgtc"),r!==null){if(n===Af)return r.COMPRESSED_RED_RGTC1_EXT;if(n===Tf)return r.COMPRESSED_SIGNED_RED_RGTC1_EXT;if(n===Mu)return r.COMPRESSED_RED_GREEN_RGTC2_EXT;if(n===Ef)return r.COMPRESSED_SIGNED_RED_GREEN_RGTC2_EXT}else return null;return n===jr?a.UNSIGNED_INT_24_8:a[n]!==void 0?a[n]:null}return{convert:t}}var t1=`
void main() {

	gl_Position = vec4( position, 1.0 );

}`,a1=`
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

}`,Ym=class{constructor(){this.texture=null,this.mesh=null,this.depthNear=0,this.depthFar=0}init(e,t){if(this.texture===null){let n=new eu(e.texture);(e.depthNear!==t.depthNear||e.depthFar!==t.depthFar)&&(this.depthNear=e.depthNear,this.depthFar=e.depthFar),this.texture=n}}getMesh(e){if(this.texture!==null&&this.mesh===null){let t=e.cameras[0].viewport,n=new Ta({vertexShader:t1,fragmentShader:a1,uniforms:{depthColor:{value:this.texture},depthWidth:{value:t.z},depthHeight:{value:t.w}}});this.mesh=new pe(new Ei(20,20),n)}return this.mesh}reset(){this.texture=null,this.mesh=null}getDepthTexture(){return this.texture}},Zm=class extends Nn{constructor(e,t){super();let n=this,i=null,r=1,s=null,o="local-floor",l=1,u=null,c=null,h=null,d=null,f=null,_=null,y=typeof XRWebGLBinding<"u",p=new Ym,m={},v=t.getContextAttributes(),C=null,b=null,T=[],L=[],x=new we,w=null,R=null,E=new _a;E.viewport=new ke;let U=new _a;U.viewport=new ke;let O=[E,U],D=new qd,B=null,G=null;this.cameraAutoUpdate=!0,this.enabled=!1,this.isPresenting=!1,this.getController=function(J){let ve=T[J];return ve===void 0&&(ve=new $s,T[J]=ve),ve.getTargetRaySpace()},this.getControllerGrip=function(J){let ve=T[J];return ve===void 0&&(ve=new $s,T[J]=ve),ve.getGripSpace()},this.getHand=function(J){let ve=T[J];return ve===void 0&&(ve=new $s,T[J]=ve),ve.getHandSpace()};function K(J){let ve=L.indexOf(J.inputSource);if(ve===-1)return;let Le=T[ve];Le!==void 0&&(Le.update(J.inputSource,J.frame,u||s),Le.dispatchEvent({type:J.type,data:J.inputSource}))}function V(){i.removeEventListener("select",K),i.removeEventListener("selectstart",K),i.removeEventListener("selectend",K),i.removeEventListener("squeeze",K),i.removeEventListener("squeezestart",K),i.removeEventListener("squeezeend",K),i.removeEventListener("end",V),i.removeEventListener("inputsourceschange",$);for(let J=0;J<T.length;J++){let ve=L[J];ve!==null&&(L[J]=null,T[J].disconnect(ve))}B=null,G=null,p.reset();for(let J in m)delete m[J];if(e.setRenderTarget(C),f=null,d=null,h=null,i=null,b=null,Qe.stop(),n.isPresenting=!1,e.setPixelRatio(w),e.setSize(x.width,x.height,!1),R!==null){let J=R.camera;J.fov=R.fov,J.zoom=R.zoom,J.updateProjectionMatrix(),R=null}n.dispatchEvent({type:"sessionend"})}this.setFramebufferScaleFactor=function(J){r=J,n.isPresenting===!0&&Re("WebXRManager: Cannot change framebuffer scale while presenting.")},this.setReferenceSpaceType=function(J){o=J,n.isPresenting===!0&&Re("WebXRManager: Cannot change reference space type while presenting.")},this.getReferenceSpace=function(){return u||s},this.setReferenceSpace=function(J){u=J},this.getBaseLayer=function(){return d!==null?d:f},this.getBinding=function(){return h===null&&y&&(h=new XRWebGLBinding(i,t)),h},this.getFrame=function(){return _},this.getSession=function(){return i},this.setSession=async function(J){if(i=J,i!==null){if(C=e.getRenderTarget(),i.addEventListener("select",K),i.addEventListener("selectstart",K),i.addEventListener("selectend",K),i.addEventListener("squeeze",K),i.addEventListener("squeezestart",K),i.addEventListener("squeezeend",K),i.addEventListener("end",V),i.addEventListener("inputsourceschange",$),v.xrCompatible!==!0&&await t.makeXRCompatible(),w=e.getPixelRatio(),e.getSize(x),y&&"createProjectionLayer"in XRWebGLBinding.prototype){let Le=null,Fe=null,ye=null;v.depth&&(ye=v.stencil?t.DEPTH24_STENCIL8:t.DEPTH_COMPONENT24,Le=v.stencil?ti:Qn,Fe=v.stencil?jr:Vn);let We={colorFormat:t.RGBA8,depthFormat:ye,scaleFactor:r};h=this.getBinding(),d=h.createProjectionLayer(We),i.updateRenderState({layers:[d]}),e.setPixelRatio(1),e.setSize(d.textureWidth,d.textureHeight,!1),b=new Va(d.textureWidth,d.textureHeight,{format:Mn,type:Ka,depthTexture:new Ti(d.textureWidth,d.textureHeight,Fe,void 0,void 0,void 0,void 0,void 0,void 0,Le),stencilBuffer:v.stencil,colorSpace:e.outputColorSpace,samples:v.antialias?4:0,resolveDepthBuffer:d.ignoreDepthValues===!1,resolveStencilBuffer:d.ignoreDepthValues===!1,storeMultisampledDepthBuffer:d.ignoreDepthValues===!1,storeMultisampledStencilBuffer:d.ignoreDepthValues===!1})}else{let Le={antialias:v.antialias,alpha:!0,depth:v.depth,stencil:v.stencil,framebufferScaleFactor:r};f=new XRWebGLLayer(i,t,Le),i.updateRenderState({baseLayer:f}),e.setPixelRatio(1),e.setSize(f.framebufferWidth,f.framebufferHeight,!1),b=new Va(f.framebufferWidth,f.framebufferHeight,{format:Mn,type:Ka,colorSpace:e.outputColorSpace,stencilBuffer:v.stencil,resolveDepthBuffer:f.ignoreDepthValues===!1,resolveStencilBuffer:f.ignoreDepthValues===!1,storeMultisampledDepthBuffer:f.ignoreDepthValues===!1,storeMultisampledStencilBuffer:f.ignoreDepthValues===!1})}b.isXRRenderTarget=!0,this.setFoveation(l),u=null,s=await i.requestReferenceSpace(o),Qe.setContext(i),Qe.start(),n.isPresenting=!0,n.dispatchEvent({type:"sessionstart"})}},this.getEnvironmentBlendMode=function(){if(i!==null)return i.environmentBlendMode},this.getDepthTexture=function(){return p.getDepthTexture()};function $(J){for(let ve=0;ve<J.removed.length;ve++){let Le=J.removed[ve],Fe=L.indexOf(Le);Fe>=0&&(L[Fe]=null,T[Fe].disconnect(Le))}for(let ve=0;ve<J.added.length;ve++){let Le=J.added[ve],Fe=L.indexOf(Le);if(Fe===-1){for(let We=0;We<T.length;We++)if(We>=L.length){L.push(Le),Fe=We;break}else if(L[We]===null){L[We]=Le,Fe=We;break}if(Fe===-1)break}let ye=T[Fe];ye&&ye.connect(Le)}}function W(J,ve){ve===null?J.matrixWorld.copy(J.matrix):J.matrixWorld.multiplyMatrices(ve.matrixWorld,J.matrix),J.matrixWorldInverse.copy(J.matrixWorld).invert()}this.updateCamera=function(J){if(i===null)return;let ve=J.near,Le=J.far;p.texture!==null&&(p.depthNear>0&&(ve=p.depthNear),p.depthFar>0&&(Le=p.depthFar)),D.near=U.near=E.near=ve,D.far=U.far=E.far=Le,(B!==D.near||G!==D.far)&&(i.updateRenderState({depthNear:D.near,depthFar:D.far}),B=D.near,G=D.far),D.layers.mask=J.layers.mask|6,E.layers.mask=D.layers.mask&-5,U.layers.mask=D.layers.mask&-3;let Fe=J.parent,ye=D.cameras;W(D,Fe);for(let We=0;We<ye.length;We++)W(ye[We],Fe);D.projectionMatrix.copy(E.projectionMatrix),D.projectionMatrixInverse.copy(E.projectionMatrixInverse),R===null&&J.isPerspectiveCamera&&(R={camera:J,fov:J.fov,zoom:J.zoom}),Q(J,D,Fe)};function Q(J,ve,Le){Le===null?J.matrix.copy(ve.matrixWorld):(J.matrix.copy(Le.matrixWorld),J.matrix.invert(),J.matrix.multiply(ve.matrixWorld)),J.matrix.decompose(J.position,J.quaternion,J.scale),J.updateMatrixWorld(!0),J.projectionMatrix.copy(ve.projectionMatrix),J.projectionMatrixInverse.copy(ve.projectionMatrixInverse),J.isPerspectiveCamera&&(J.fov=Ks*2*Math.atan(1/J.projectionMatrix.elements[5]),J.zoom=1)}this.getCamera=function(){return D},this.getFoveation=function(){if(!(d===null&&f===null))return l},this.setFoveation=function(J){l=J,d!==null&&(d.fixedFoveation=J),f!==null&&f.fixedFoveation!==void 0&&(f.fixedFoveation=J)},this.hasDepthSensing=function(){return p.texture!==null},this.getDepthSensingMesh=function(){return p.getMesh(D)},this.getCameraTexture=function(J){return m[J]};let ge=null;function Me(J,ve){if(c=ve.getViewerPose(u||s),_=ve,c!==null){let Le=c.views;f!==null&&(e.setRenderTargetFramebuffer(b,f.framebuffer),e.setRenderTarget(b));let Fe=!1;Le.length!==D.cameras.length&&(D.cameras.length=0,Fe=!0);for(let Oe=0;Oe<Le.length;Oe++){let pt=Le[Oe],Ct=null;if(f!==null)Ct=f.getViewport(pt);else{let pa=h.getViewSubImage(d,pt);Ct=pa.viewport,Oe===0&&(e.setRenderTargetTextures(b,pa.colorTexture,pa.depthStencilTexture),e.setRenderTarget(b))}let nt=O[Oe];nt===void 0&&(nt=new _a,nt.layers.enable(Oe),nt.viewport=new ke,O[Oe]=nt),nt.matrix.fromArray(pt.transform.matrix),nt.matrix.decompose(nt.position,nt.quaternion,nt.scale),nt.projectionMatrix.fromArray(pt.projectionMatrix),nt.projectionMatrixInverse.copy(nt.projectionMatrix).invert(),nt.viewport.set(Ct.x,Ct.y,Ct.width,Ct.height),Oe===0&&(D.matrix.copy(nt.matrix),D.matrix.decompose(D.position,D.quaternion,D.scale)),Fe===!0&&D.cameras.push(nt)}let ye=i.enabledFeatures;if(ye&&ye.includes("depth-sensing")&&i.depthUsage=="gpu-optimized"&&y){h=n.getBinding();let Oe=h.getDepthInformation(Le[0]);Oe&&Oe.isValid&&Oe.texture&&p.init(Oe,i.renderState)}if(ye&&ye.includes("camera-access")&&y){e.state.unbindTexture(),h=n.getBinding();for(let Oe=0;Oe<Le.length;Oe++){let pt=Le[Oe].camera;if(pt){let Ct=m[pt];Ct||(Ct=new eu,m[pt]=Ct);let nt=h.getCameraImage(pt);Ct.sourceTexture=nt}}}}for(let Le=0;Le<T.length;Le++){let Fe=L[Le],ye=T[Le];Fe!==null&&ye!==void 0&&ye.update(Fe,ve,u||s)}ge&&ge(J,ve),ve.detectedPlanes&&n.dispatchEvent({type:"planesdetected",data:ve}),_=null}let Qe=new Wv;Qe.setAnimationLoop(Me),this.setAnimationLoop=function(J){ge=J},this.dispose=function(){}}},n1=new De,ey=new He;ey.set(-1,0,0,0,1,0,0,0,1);function i1(a,e){function t(p,m){p.matrixAutoUpdate===!0&&p.updateMatrix(),m.value.copy(p.matrix)}function n(p,m){m.color.getRGB(p.fogColor.value,km(a)),m.isFog?(p.fogNear.value=m.near,p.fogFar.value=m.far):m.isFogExp2&&(p.fogDensity.value=m.density)}function i(p,m,v,C,b){m.isNodeMaterial?m.uniformsNeedUpdate=!1:m.isMeshBasicMaterial?r(p,m):m.isMeshLambertMaterial?(r(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshToonMaterial?(r(p,m),h(p,m)):m.isMeshPhongMaterial?(r(p,m),c(p,m),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)):m.isMeshStandardMaterial?(r(p,m),d(p,m),m.isMeshPhysicalMaterial&&f(p,m,b)):m.isMeshMatcapMaterial?(r(p,m),_(p,m)):m.isMeshDepthMaterial?r(p,m):m.isMeshDistanceMaterial?(r(p,m),y(p,m)):m.isMeshNormalMaterial?r(p,m):m.isLineBasicMaterial?(s(p,m),m.isLineDashedMaterial&&o(p,m)):m.isPointsMaterial?l(p,m,v,C):m.isSpriteMaterial?u(p,m):m.isShadowMaterial?(p.color.value.copy(m.color),p.opacity.value=m.opacity):m.isShaderMaterial&&(m.uniformsNeedUpdate=!1)}function r(p,m){p.opacity.value=m.opacity,m.color&&p.diffuse.value.copy(m.color),m.emissive&&p.emissive.value.copy(m.emissive).multiplyScalar(m.emissiveIntensity),m.map&&(p.map.value=m.map,t(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.bumpMap&&(p.bumpMap.value=m.bumpMap,t(m.bumpMap,p.bumpMapTransform),p.bumpScale.value=m.bumpScale,m.side===Ga&&(p.bumpScale.value*=-1)),m.normalMap&&(p.normalMap.value=m.normalMap,t(m.normalMap,p.normalMapTransform),p.normalScale.value.copy(m.normalScale),m.side===Ga&&p.normalScale.value.negate()),m.displacementMap&&(p.displacementMap.value=m.displacementMap,t(m.displacementMap,p.displacementMapTransform),p.displacementScale.value=m.displacementScale,p.displacementBias.value=m.displacementBias),m.emissiveMap&&(p.emissiveMap.value=m.emissiveMap,t(m.emissiveMap,p.emissiveMapTransform)),m.specularMap&&(p.specularMap.value=m.specularMap,t(m.specularMap,p.specularMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest);let v=e.get(m),C=v.envMap,b=v.envMapRotation;C&&(p.envMap.value=C,p.envMapRotation.value.setFromMatrix4(n1.makeRotationFromEuler(b)).transpose(),C.isCubeTexture&&C.isRenderTargetTexture===!1&&p.envMapRotation.value.premultiply(ey),p.reflectivity.value=m.reflectivity,p.ior.value=m.ior,p.refractionRatio.value=m.refractionRatio),m.lightMap&&(p.lightMap.value=m.lightMap,p.lightMapIntensity.value=m.lightMapIntensity,t(m.lightMap,p.lightMapTransform)),m.aoMap&&(p.aoMap.value=m.aoMap,p.aoMapIntensity.value=m.aoMapIntensity,t(m.aoMap,p.aoMapTransform))}function s(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,m.map&&(p.map.value=m.map,t(m.map,p.mapTransform))}function o(p,m){p.dashSize.value=m.dashSize,p.totalSize.value=m.dashSize+m.gapSize,p.scale.value=m.scale}function l(p,m,v,C){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.size.value=m.size*v,p.scale.value=C*.5,m.map&&(p.map.value=m.map,t(m.map,p.uvTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function u(p,m){p.diffuse.value.copy(m.color),p.opacity.value=m.opacity,p.rotation.value=m.rotation,m.map&&(p.map.value=m.map,t(m.map,p.mapTransform)),m.alphaMap&&(p.alphaMap.value=m.alphaMap,t(m.alphaMap,p.alphaMapTransform)),m.alphaTest>0&&(p.alphaTest.value=m.alphaTest)}function c(p,m){p.specular.value.copy(m.specular),p.shininess.value=Math.max(m.shininess,1e-4)}function h(p,m){m.gradientMap&&(p.gradientMap.value=m.gradientMap)}function d(p,m){p.metalness.value=m.metalness,m.metalnessMap&&(p.metalnessMap.value=m.metalnessMap,t(m.metalnessMap,p.metalnessMapTransform)),p.roughness.value=m.roughness,m.roughnessMap&&(p.roughnessMap.value=m.roughnessMap,t(m.roughnessMap,p.roughnessMapTransform)),m.envMap&&(p.envMapIntensity.value=m.envMapIntensity)}function f(p,m,v){p.ior.value=m.ior,m.diffuseRoughness>0&&(p.diffuseRoughness.value=m.diffuseRoughness,m.diffuseRoughnessMap&&(p.diffuseRoughnessMap.value=m.diffuseRoughnessMap,t(m.diffuseRoughnessMap,p.diffuseRoughnessMapTransform))),m.sheen>0&&(p.sheenColor.value.copy(m.sheenColor).multiplyScalar(m.sheen),p.sheenRoughness.value=m.sheenRoughness,m.sheenColorMap&&(p.sheenColorMap.value=m.sheenColorMap,t(m.sheenColorMap,p.sheenColorMapTransform)),m.sheenRoughnessMap&&(p.sheenRoughnessMap.value=m.sheenRoughnessMap,t(m.sheenRoughnessMap,p.sheenRoughnessMapTransform))),m.clearcoat>0&&(p.clearcoat.value=m.clearcoat,p.clearcoatRoughness.value=m.clearcoatRoughness,m.clearcoatMap&&(p.clearcoatMap.value=m.clearcoatMap,t(m.clearcoatMap,p.clearcoatMapTransform)),m.clearcoatRoughnessMap&&(p.clearcoatRoughnessMap.value=m.clearcoatRoughnessMap,t(m.clearcoatRoughnessMap,p.clearcoatRoughnessMapTransform)),m.clearcoatNormalMap&&(p.clearcoatNormalMap.value=m.clearcoatNormalMap,t(m.clearcoatNormalMap,p.clearcoatNormalMapTransform),p.clearcoatNormalScale.value.copy(m.clearcoatNormalScale),m.side===Ga&&p.clearcoatNormalScale.value.negate())),m.dispersion>0&&(p.dispersion.value=m.dispersion),m.retroreflectivity>0&&(p.retroreflectivity.value=m.retroreflectivity),m.iridescence>0&&(p.iridescence.value=m.iridescence,p.iridescenceIOR.value=m.iridescenceIOR,p.iridescenceThicknessMinimum.value=m.iridescenceThicknessMinimum,p.iridescenceThicknessMaximum.value=m.iridescenceThicknessMaximum,m.iridescenceMap&&(p.iridescenceMap.value=m.iridescenceMap,t(m.iridescenceMap,p.iridescenceMapTransform)),m.iridescenceThicknessMap&&(p.iridescenceThicknessMap.value=m.iridescenceThicknessMap,t(m.iridescenceThicknessMap,p.iridescenceThicknessMapTransform))),m.transmission>0&&(p.transmission.value=m.transmission,p.transmissionSamplerMap.value=v.texture,p.transmissionSamplerSize.value.set(v.width,v.height),m.transmissionMap&&(p.transmissionMap.value=m.transmissionMap,t(m.transmissionMap,p.transmissionMapTransform)),p.thickness.value=m.thickness,m.thicknessMap&&(p.thicknessMap.value=m.thicknessMap,t(m.thicknessMap,p.thicknessMapTransform)),p.attenuationDistance.value=m.attenuationDistance,p.attenuationColor.value.copy(m.attenuationColor)),m.anisotropy>0&&(p.anisotropyVector.value.set(m.anisotropy*Math.cos(m.anisotropyRotation),m.anisotropy*Math.sin(m.anisotropyRotation)),m.anisotropyMap&&(p.anisotropyMap.value=m.anisotropyMap,t(m.anisotropyMap,p.anisotropyMapTransform))),p.specularIntensity.value=m.specularIntensity,p.specularColor.value.copy(m.specularColor),m.specularColorMap&&(p.specularColorMap.value=m.specularColorMap,t(m.specularColorMap,p.specularColorMapTransform)),m.specularIntensityMap&&(p.specularIntensityMap.value=m.specularIntensityMap,t(m.specularIntensityMap,p.specularIntensityMapTransform))}function _(p,m){m.matcap&&(p.matcap.value=m.matcap)}function y(p,m){let v=e.get(m).light;p.referencePosition.value.setFromMatrixPosition(v.matrixWorld),p.nearDistance.value=v.shadow.camera.near,p.farDistance.value=v.shadow.camera.far}return{refreshFogUniforms:n,refreshMaterialUniforms:i}}function r1(a,e,t,n){let i={},r={};function s(v,C){let b=C.program;n.uniformBlockBinding(v,b,i[v.id])}function o(v,C){let b=i[v.id];b===void 0&&(_(v),b=l(v),i[v.id]=b,v.addEventListener("dispose",p));let T=C.program;n.updateUBOMapping(v,T);let L=e.render.frame;r[v.id]!==L&&(u(v),r[v.id]=L)}function l(v){let C=a.createBuffer(),b=v.__size,T=v.usage;return a.bindBuffer(a.UNIFORM_BUFFER,C),a.bufferData(a.UNIFORM_BUFFER,b,T),a.bindBuffer(a.UNIFORM_BUFFER,null),C}function u(v){let C=i[v.id],b=v.uniforms,T=v.__cache;a.bindBuffer(a.UNIFORM_BUFFER,C);for(let L=0,x=b.length;L<x;L++){let w=b[L];if(Array.isArray(w))for(let R=0,E=w.length;R<E;R++)c(w[R],L,R,T);else c(w,L,0,T)}a.bindBuffer(a.UNIFORM_BUFFER,null)}function c(v,C,b,T){if(d(v,C,b,T)===!0){let L=v.__offset,x=v.value;if(Array.isArray(x)){let w=0;for(let R=0;R<x.length;R++){let E=x[R],U=y(E,!0);h(E,v.__data,w),w+=U.storage/Float32Array.BYTES_PER_ELEMENT}}else h(x,v.__data,0);a.bufferSubData(a.UNIFORM_BUFFER,L,v.__data)}}function h(v,C,b){typeof v=="number"||typeof v=="boolean"?C[b]=v:v.isMatrix3?(C[b]=v.elements[0],C[b+1]=v.elements[1],C[b+2]=v.elements[2],C[b+3]=0,C[b+4]=v.elements[3],C[b+5]=v.elements[4],C[b+6]=v.elements[5],C[b+7]=0,C[b+8]=v.elements[6],C[b+9]=v.elements[7],C[b+10]=v.elements[8],C[b+11]=0):ArrayBuffer.isView(v)?C.set(v.subarray(0,C.length-b),b):v.toArray(C,b)}function d(v,C,b,T){let L=v.value,x=C+"_"+b;if(Array.isArray(L)){T[x]===void 0&&(T[x]=[]);let w=T[x],R=!1;for(let E=0;E<L.length;E++)f(L[E],w,E)===!0&&(R=!0);return R}return f(L,T,x)}function f(v,C,b){if(C[b]===void 0)return typeof v=="number"||typeof v=="boolean"?C[b]=v:ArrayBuffer.isView(v)?C[b]=v.slice():C[b]=v.clone(),!0;{let T=C[b];if(typeof v=="number"||typeof v=="boolean"){if(T!==v)return C[b]=v,!0}else{if(ArrayBuffer.isView(v))return!0;if(T.equals(v)===!1)return T.copy(v),!0}}return!1}function _(v){let C=v.uniforms,b=0,T=16;for(let x=0,w=C.length;x<w;x++){let R=Array.isArray(C[x])?C[x]:[C[x]];for(let E=0,U=R.length;E<U;E++){let O=R[E],D=Array.isArray(O.value)?O.value:[O.value],B=Array.isArray(C[x])||Array.isArray(O.value),G=b;for(let V=0,$=D.length;V<$;V++){let W=D[V],Q=y(W,B),ge=b%T,Me=ge%Q.boundary,Qe=ge+Me;b+=Me,Qe!==0&&T-Qe<Q.storage&&(b+=T-Qe),V===0&&(G=b),b+=Q.storage}let K=O.type==="int"?Int32Array:O.type==="uint"?Uint32Array:Float32Array;O.__data=new K((b-G)/Float32Array.BYTES_PER_ELEMENT),O.__offset=G}}let L=b%T;return L>0&&(b+=T-L),v.__size=b,v.__cache={},this}function y(v,C){let b={boundary:0,storage:0};return typeof v=="number"||typeof v=="boolean"?(b.boundary=4,b.storage=4):v.isVector2?(b.boundary=8,b.storage=8):v.isVector3||v.isColor?(b.boundary=16,b.storage=12):v.isVector4?(b.boundary=16,b.storage=16):v.isMatrix3?(b.boundary=16,b.storage=48):v.isMatrix4?(b.boundary=16,b.storage=64):v.isTexture?Re("WebGLRenderer: Texture samplers can not be part of an uniforms group."):ArrayBuffer.isView(v)?(b.boundary=16,b.storage=v.byteLength):Re("WebGLRenderer: Unsupported uniform value type.",v),C===!0&&(b.boundary=16,b.storage=Math.ceil(b.storage/16)*16),b}function p(v){let C=v.target;C.removeEventListener("dispose",p),a.deleteBuffer(i[C.id]),delete i[C.id],delete r[C.id]}function m(){for(let v in i)a.deleteBuffer(i[v]);i={},r={}}return{bind:s,update:o,dispose:m}}var s1=new Uint16Array([12469,15057,12620,14925,13266,14620,13807,14376,14323,13990,14545,13625,14713,13328,14840,12882,14931,12528,14996,12233,15039,11829,15066,11525,15080,11295,15085,10976,15082,10705,15073,10495,13880,14564,13898,14542,13977,14430,14158,14124,14393,13732,14556,13410,14702,12996,14814,12596,14891,12291,14937,11834,14957,11489,14958,11194,14943,10803,14921,10506,14893,10278,14858,9960,14484,14039,14487,14025,14499,13941,14524,13740,14574,13468,14654,13106,14743,12678,14818,12344,14867,11893,14889,11509,14893,11180,14881,10751,14852,10428,14812,10128,14765,9754,14712,9466,14764,13480,14764,13475,14766,13440,14766,13347,14769,13070,14786,12713,14816,12387,14844,11957,14860,11549,14868,11215,14855,10751,14825,10403,14782,10044,14729,9651,14666,9352,14599,9029,14967,12835,14966,12831,14963,12804,14954,12723,14936,12564,14917,12347,14900,11958,14886,11569,14878,11247,14859,10765,14828,10401,14784,10011,14727,9600,14660,9289,14586,8893,14508,8533,15111,12234,15110,12234,15104,12216,15092,12156,15067,12010,15028,11776,14981,11500,14942,11205,14902,10752,14861,10393,14812,9991,14752,9570,14682,9252,14603,8808,14519,8445,14431,8145,15209,11449,15208,11451,15202,11451,15190,11438,15163,11384,15117,11274,15055,10979,14994,10648,14932,10343,14871,9936,14803,9532,14729,9218,14645,8742,14556,8381,14461,8020,14365,7603,15273,10603,15272,10607,15267,10619,15256,10631,15231,10614,15182,10535,15118,10389,15042,10167,14963,9787,14883,9447,14800,9115,14710,8665,14615,8318,14514,7911,14411,7507,14279,7198,15314,9675,15313,9683,15309,9712,15298,9759,15277,9797,15229,9773,15166,9668,15084,9487,14995,9274,14898,8910,14800,8539,14697,8234,14590,7790,14479,7409,14367,7067,14178,6621,15337,8619,15337,8631,15333,8677,15325,8769,15305,8871,15264,8940,15202,8909,15119,8775,15022,8565,14916,8328,14804,8009,14688,7614,14569,7287,14448,6888,14321,6483,14088,6171,15350,7402,15350,7419,15347,7480,15340,7613,15322,7804,15287,7973,15229,8057,15148,8012,15046,7846,14933,7611,14810,7357,14682,7069,14552,6656,14421,6316,14251,5948,14007,5528,15356,5942,15356,5977,15353,6119,15348,6294,15332,6551,15302,6824,15249,7044,15171,7122,15070,7050,14949,6861,14818,6611,14679,6349,14538,6067,14398,5651,14189,5311,13935,4958,15359,4123,15359,4153,15356,4296,15353,4646,15338,5160,15311,5508,15263,5829,15188,6042,15088,6094,14966,6001,14826,5796,14678,5543,14527,5287,14377,4985,14133,4586,13869,4257,15360,1563,15360,1642,15358,2076,15354,2636,15341,3350,15317,4019,15273,4429,15203,4732,15105,4911,14981,4932,14836,4818,14679,4621,14517,4386,14359,4156,14083,3795,13808,3437,15360,122,15360,137,15358,285,15355,636,15344,1274,15322,2177,15281,2765,15215,3223,15120,3451,14995,3569,14846,3567,14681,3466,14511,3305,14344,3121,14037,2800,13753,2467,15360,0,15360,1,15359,21,15355,89,15346,253,15325,479,15287,796,15225,1148,15133,1492,15008,1749,14856,1882,14685,1886,14506,1783,14324,1608,13996,1398,13702,1183]),ai=null;function o1(){return ai===null&&(ai=new Jl(s1,16,16,gr,Gn),ai.name="DFG_LUT",ai.minFilter=za,ai.magFilter=za,ai.wrapS=jn,ai.wrapT=jn,ai.generateMipmaps=!1,ai.needsUpdate=!0),ai}var Bf=class{constructor(e={}){let{canvas:t=gv(),context:n=null,depth:i=!0,stencil:r=!1,alpha:s=!1,antialias:o=!1,premultipliedAlpha:l=!0,preserveDrawingBuffer:u=!1,powerPreference:c="default",failIfMajorPerformanceCaveat:h=!1,reversedDepthBuffer:d=!1,outputBufferType:f=Ka}=e;this.isWebGLRenderer=!0;let _;if(n!==null){if(typeof WebGLRenderingContext<"u"&&n instanceof WebGLRenderingContext)throw new Error("THREE.WebGLRenderer: WebGL 1 is not supported since r163.");_=n.getContextAttributes().alpha}else _=s;let y=f,p=new Set([Qd,$d,jd]),m=new Set([Ka,Vn,lo,jr,Kd,Jd]),v=new Uint32Array(4),C=new Int32Array(4),b={textures:[],min:[],max:[],resolution:[],intensity:[]},T=null,L=null,x=[],w=[],R=null;this.domElement=t,this.debug={checkShaderErrors:!0,diagnostics:{keywords:!1},onShaderError:null},this.autoClear=!0,this.autoClearColor=!0,this.autoClearDepth=!0,this.autoClearStencil=!0,this.sortObjects=!0,this.clippingPlanes=[],this.localClippingEnabled=!1,this.toneMapping=ei,this.toneMappingExposure=1,this.transmissionResolutionScale=1;let E=this,U=!1,O=null,D=null,B=null,G=null;this._outputColorSpace=ga;let K=0,V=0,$=null,W=-1,Q=null,ge=new ke,Me=new ke,Qe=null,J=new Ke(0),ve=0,Le=t.width,Fe=t.height,ye=1,We=null,Yt=null,Oe=new ke(0,0,Le,Fe),pt=new ke(0,0,Le,Fe),Ct=!1,nt=new sr,pa=new Id,Bt=!1,cn=!1,It=new De,Tn=new A,ma=new ke,$a={background:null,fog:null,environment:null,overrideMaterial:null,isScene:!0},dn=!1;function fn(){return $===null?ye:1}let F=n;function hn(M,k){return t.getContext(M,k)}let At,Tt,le,Qt,Be,Ve,I,S,N,te,j,se,ue,Y,Z,oe,be,P,X,ae,ie,he,xe;try{let M={alpha:!0,depth:i,stencil:r,antialias:o,premultipliedAlpha:l,preserveDrawingBuffer:u,powerPreference:c,failIfMajorPerformanceCaveat:h};if("setAttribute"in t&&t.setAttribute("data-engine",`three.js r${"188"}`),t.addEventListener("webglcontextlost",Ye,!1),t.addEventListener("webglcontextrestored",Te,!1),t.addEventListener("webglcontextcreationerror",_e,!1),F===null){let k="webgl2";if(F=hn(k,M),F===null)throw hn(k)?new Error("THREE.WebGLRenderer: Error creating WebGL context with your selected attributes."):new Error("THREE.WebGLRenderer: Error creating WebGL context.")}Ne()}catch(M){throw t.removeEventListener("webglcontextlost",Ye,!1),t.removeEventListener("webglcontextrestored",Te,!1),t.removeEventListener("webglcontextcreationerror",_e,!1),Ue("WebGLRenderer: "+M.message),M}function Ne(){At=new _I(F),At.init(),ie=new e1(F,At),Tt=new oI(F,At,e,ie),le=new $A(F,At),Tt.reversedDepthBuffer&&d&&le.buffers.depth.setReversed(!0),D=F.createFramebuffer(),B=F.createFramebuffer(),G=F.createFramebuffer(),Qt=new SI(F),Be=new BA,Ve=new QA(F,At,le,Be,Tt,ie,Qt),I=new xI(E),S=new yw(F),he=new rI(F,S),N=new vI(F,S,Qt,he),te=new bI(F,N,S,he,Qt),P=new MI(F,Tt,Ve),Z=new lI(Be),j=new OA(E,I,At,Tt,he,Z),se=new i1(E,Be),ue=new zA,Y=new XA(At),be=new iI(E,I,le,te,_,l),oe=new jA(E,te,Tt),xe=new r1(F,Qt,Tt,le),X=new sI(F,At,Qt),ae=new yI(F,At,Qt),Qt.programs=j.programs,E.capabilities=Tt,E.extensions=At,E.properties=Be,E.renderLists=ue,E.shadowMap=oe,E.state=le,E.info=Qt}y!==Ka&&(R=new LI(y,t.width,t.height,o,i,r));let ne=new Zm(E,F);this.xr=ne,this.getContext=function(){return F},this.getContextAttributes=function(){return F.getContextAttributes()},this.forceContextLoss=function(){let M=At.get("WEBGL_lose_context");M&&M.loseContext()},this.forceContextRestore=function(){let M=At.get("WEBGL_lose_context");M&&M.restoreContext()},this.getPixelRatio=function(){return ye},this.setPixelRatio=function(M){M===void 0||M===ye||(ye=M,this.setSize(Le,Fe,!1))},this.getSize=function(M){return M.set(Le,Fe)},this.setSize=function(M,k,q=!0){if(ne.isPresenting){Re("WebGLRenderer: Can't change size while VR device is presenting.");return}Le=M,Fe=k,t.width=Math.floor(M*ye),t.height=Math.floor(k*ye),q===!0&&(t.style.width=M+"px",t.style.height=k+"px"),R!==null&&R.setSize(t.width,t.height),this.setViewport(0,0,M,k)},this.getDrawingBufferSize=function(M){return M.set(Le*ye,Fe*ye).floor()},this.setDrawingBufferSize=function(M,k,q){Le=M,Fe=k,ye=q,t.width=Math.floor(M*q),t.height=Math.floor(k*q),R!==null&&R.setSize(t.width,t.height),this.setViewport(0,0,M,k)},this.setEffects=function(M){if(y===Ka){Ue("WebGLRenderer: setEffects() requires outputBufferType set to HalfFloatType or FloatType.");return}if(M){for(let k=0;k<M.length;k++)if(M[k].isOutputPass===!0){Re("WebGLRenderer: OutputPass is not needed in setEffects(). Tone mapping and color space conversion are applied automatically.");break}}R.setEffects(M||[])},this.getCurrentViewport=function(M){return M.copy(ge)},this.getViewport=function(M){return M.copy(Oe)},this.setViewport=function(M,k,q,z){M.isVector4?Oe.set(M.x,M.y,M.z,M.w):Oe.set(M,k,q,z),le.viewport(ge.copy(Oe).multiplyScalar(fn()).round())},this.getScissor=function(M){return M.copy(pt)},this.setScissor=function(M,k,q,z){M.isVector4?pt.set(M.x,M.y,M.z,M.w):pt.set(M,k,q,z),le.scissor(Me.copy(pt).multiplyScalar(fn()).round())},this.getScissorTest=function(){return Ct},this.setScissorTest=function(M){le.setScissorTest(Ct=M)},this.setOpaqueSort=function(M){We=M},this.setTransparentSort=function(M){Yt=M},this.getClearColor=function(M){return M.copy(be.getClearColor())},this.setClearColor=function(){be.setClearColor(...arguments)},this.getClearAlpha=function(){return be.getClearAlpha()},this.setClearAlpha=function(){be.setClearAlpha(...arguments)},this.clear=function(M=!0,k=!0,q=!0){let z=0;if(M){let H=!1;if($!==null){let ce=$.texture.format;H=p.has(ce)}if(H){let ce=$.texture.type,Ce=m.has(ce),de=be.getClearColor(),Se=be.getClearAlpha(),Pe=de.r,ze=de.g,it=de.b;Ce?(v[0]=Pe,v[1]=ze,v[2]=it,v[3]=Se,F.clearBufferuiv(F.COLOR,0,v)):(C[0]=Pe,C[1]=ze,C[2]=it,C[3]=Se,F.clearBufferiv(F.COLOR,0,C))}else z|=F.COLOR_BUFFER_BIT}k&&(z|=F.DEPTH_BUFFER_BIT,this.state.buffers.depth.setMask(!0)),q&&(z|=F.STENCIL_BUFFER_BIT,this.state.buffers.stencil.setMask(4294967295)),z!==0&&F.clear(z)},this.clearColor=function(){this.clear(!0,!1,!1)},this.clearDepth=function(){this.clear(!1,!0,!1)},this.clearStencil=function(){this.clear(!1,!1,!0)},this.setNodesHandler=function(M){M.setRenderer(this),O=M},this.dispose=function(){t.removeEventListener("webglcontextlost",Ye,!1),t.removeEventListener("webglcontextrestored",Te,!1),t.removeEventListener("webglcontextcreationerror",_e,!1),R!==null&&R.dispose(),be.dispose(),ue.dispose(),Y.dispose(),Ve.dispose(),Be.dispose(),I.dispose(),te.dispose(),N.dispose(),he.dispose(),xe.dispose(),j.dispose(),ne.dispose(),ne.removeEventListener("sessionstart",Wg),ne.removeEventListener("sessionend",qg),br.stop()};function Ye(M){M.preventDefault(),Gl("WebGLRenderer: Context Lost."),U=!0}function Te(){Gl("WebGLRenderer: Context Restored."),U=!1;let M=Qt.autoReset,k=oe.enabled,q=oe.autoUpdate,z=oe.needsUpdate,H=oe.type;Ne(),Qt.autoReset=M,oe.enabled=k,oe.autoUpdate=q,oe.needsUpdate=z,oe.type=H}function _e(M){Ue("WebGLRenderer: A WebGL context could not be created. Reason: ",M.statusMessage)}function Je(M){let k=M.target;k.removeEventListener("dispose",Je),Zt(k)}function Zt(M){En(M),Be.remove(M)}function En(M){let k=Be.get(M).programs;k!==void 0&&(k.forEach(function(q){j.releaseProgram(q)}),(M.isShaderMaterial||M.isNodeMaterial)&&j.releaseShaderCache(M))}this.renderBufferDirect=function(M,k,q,z,H,ce){k===null&&(k=$a);let Ce=H.isMesh&&H.matrixWorld.determinantAffine()<0,de=OM(M,k,q,z,H);le.setMaterial(z,Ce);let Se=q.index,Pe=1;if(z.wireframe===!0){if(Se=N.getWireframeAttribute(q),Se===void 0)return;Pe=2}let ze=q.drawRange,it=q.attributes.position,Ae=ze.start*Pe,et=(ze.start+ze.count)*Pe;ce!==null&&(Ae=Math.max(Ae,ce.start*Pe),et=Math.min(et,(ce.start+ce.count)*Pe)),Se!==null?(Ae=Math.max(Ae,0),et=Math.min(et,Se.count)):it!=null&&(Ae=Math.max(Ae,0),et=Math.min(et,it.count));let Nt=et-Ae;if(Nt<0||Nt===1/0)return;he.setup(H,z,de,q,Se);let yt,mt=X;if(Se!==null&&(yt=S.get(Se),mt=ae,mt.setIndex(yt)),H.isMesh)z.wireframe===!0?(le.setLineWidth(z.wireframeLinewidth*fn()),mt.setMode(F.LINES)):mt.setMode(F.TRIANGLES);else if(H.isLine){let wa=z.linewidth;wa===void 0&&(wa=1),le.setLineWidth(wa*fn()),H.isLineSegments?mt.setMode(F.LINES):H.isLineLoop?mt.setMode(F.LINE_LOOP):mt.setMode(F.LINE_STRIP)}else H.isPoints?mt.setMode(F.POINTS):H.isSprite&&mt.setMode(F.TRIANGLES);if(H.isBatchedMesh)if(At.get("WEBGL_multi_draw"))mt.renderMultiDraw(H._multiDrawStarts,H._multiDrawCounts,H._multiDrawCount);else{let wa=H._multiDrawStarts,Ie=H._multiDrawCounts,Ua=H._multiDrawCount,dt=Se?S.get(Se).bytesPerElement:1,wr=Be.get(z).currentProgram.getUniforms();for(let La=0;La<Ua;La++)wr.setValue(F,"_gl_DrawID",La),mt.render(wa[La]/dt,Ie[La])}else if(H.isInstancedMesh)mt.renderInstances(Ae,Nt,H.count);else if(q.isInstancedBufferGeometry){let wa=q._maxInstanceCount!==void 0?q._maxInstanceCount:1/0,Ie=Math.min(q.instanceCount,wa);mt.renderInstances(Ae,Nt,Ie)}else mt.render(Ae,Nt)};function Gg(M,k,q,z){O!==null&&M.isNodeMaterial&&O.setObject(z,M),Bt===!0&&Z.setState(M,q,!1),M.transparent===!0&&M.side===Sn&&M.forceSinglePass===!1?(M.side=Ga,M.needsUpdate=!0,Fo(M,k,z),M.side=pr,M.needsUpdate=!0,Fo(M,k,z),M.side=Sn):Fo(M,k,z)}this.compile=function(M,k,q=null){q===null&&(q=M),O!==null&&O.renderStart(M,k,q),L=Y.get(q),L.init(k),w.push(L),q.traverseVisible(function(H){H.isLight&&H.layers.test(k.layers)&&(L.pushLight(H),H.castShadow&&L.pushShadow(H))}),M!==q&&M.traverseVisible(function(H){H.isLight&&H.layers.test(k.layers)&&(L.pushLight(H),H.castShadow&&L.pushShadow(H))}),L.setupLights(),O!==null&&O.updateLights(L.state.lightsArray),cn=this.localClippingEnabled,Bt=Z.init(this.clippingPlanes,cn),Bt===!0&&Z.setGlobalState(this.clippingPlanes,k),O!==null&&oe.render(L.state.shadowsArray,q,k);let z=new Set;return M.traverse(function(H){if(!(H.isMesh||H.isPoints||H.isLine||H.isSprite))return;let ce=H.material;if(ce)if(Array.isArray(ce))for(let Ce=0;Ce<ce.length;Ce++){let de=ce[Ce];Gg(de,q,k,H),z.add(de)}else Gg(ce,q,k,H),z.add(ce)}),L=w.pop(),O!==null&&O.renderEnd(),z},this.compileAsync=function(M,k,q=null){let z=this.compile(M,k,q);return new Promise(H=>{function ce(){if(z.forEach(function(Ce){let Se=Be.get(Ce).currentProgram;(Se===void 0||Se.isReady())&&z.delete(Ce)}),z.size===0){H(M);return}setTimeout(ce,10)}At.get("KHR_parallel_shader_compile")!==null?ce():setTimeout(ce,10)})};let Kh=null;function FM(M){Kh&&Kh(M)}function Wg(){br.stop()}function qg(){br.start()}let br=new Wv;br.setAnimationLoop(FM),typeof self<"u"&&br.setContext(self),this.setAnimationLoop=function(M){Kh=M,ne.setAnimationLoop(M),M===null?br.stop():br.start()},ne.addEventListener("sessionstart",Wg),ne.addEventListener("sessionend",qg),this.render=function(M,k){if(k!==void 0&&k.isCamera!==!0){Ue("WebGLRenderer.render: camera is not an instance of THREE.Camera.");return}if(U===!0)return;O!==null&&O.renderStart(M,k);let q=ne.enabled===!0&&ne.isPresenting===!0,z=R!==null&&($===null||q)&&R.begin(E,$);if(M.matrixWorldAutoUpdate===!0&&M.updateMatrixWorld(),k.parent===null&&k.matrixWorldAutoUpdate===!0&&k.updateMatrixWorld(),ne.enabled===!0&&ne.isPresenting===!0&&(R===null||R.isCompositing()===!1)&&(ne.cameraAutoUpdate===!0&&ne.updateCamera(k),k=ne.getCamera()),M.isScene===!0&&M.onBeforeRender(E,M,k,$),L=Y.get(M,w.length),L.init(k),L.state.textureUnits=Ve.getTextureUnits(),w.push(L),It.multiplyMatrices(k.projectionMatrix,k.matrixWorldInverse),k.isArrayCamera?pa.setFromArrayCamera(k):nt.setFromProjectionMatrix(It,_n,k.reversedDepth),cn=this.localClippingEnabled,Bt=Z.init(this.clippingPlanes,cn),T=ue.get(M,x.length),T.init(),x.push(T),this.info.render.frame++,ne.enabled===!0&&ne.isPresenting===!0){let Ce=E.xr.getDepthSensingMesh();Ce!==null&&Jh(Ce,k,-1/0,E.sortObjects)}Jh(M,k,0,E.sortObjects),T.finish(),O!==null&&O.updateLights(L.state.lightsArray),E.sortObjects===!0&&T.sort(We,Yt),dn=ne.enabled===!1||ne.isPresenting===!1||ne.hasDepthSensing()===!1,dn&&be.addToRenderList(T,M),this.info.autoReset===!0&&this.info.reset(),Bt===!0&&Z.beginShadows();let H=L.state.shadowsArray;if(oe.render(H,M,k),Bt===!0&&Z.endShadows(),(z&&R.hasRenderPass())===!1){let Ce=T.opaque,de=T.transmissive;if(L.setupLights(),k.isArrayCamera){let Se=k.cameras;if(de.length>0)for(let Pe=0,ze=Se.length;Pe<ze;Pe++){let it=Se[Pe];Yg(Ce,de,M,it)}dn&&be.render(M);for(let Pe=0,ze=Se.length;Pe<ze;Pe++){let it=Se[Pe];Xg(T,M,it,it.viewport)}}else de.length>0&&Yg(Ce,de,M,k),dn&&be.render(M),Xg(T,M,k)}$!==null&&V===0&&(Ve.updateMultisampleRenderTarget($),Ve.updateRenderTargetMipmap($)),z&&R.end(E),M.isScene===!0&&M.onAfterRender(E,M,k),he.resetDefaultState(),W=-1,Q=null,w.pop(),w.length>0?(L=w[w.length-1],Ve.setTextureUnits(L.state.textureUnits),Bt===!0&&Z.setGlobalState(E.clippingPlanes,L.state.camera)):L=null,x.pop(),x.length>0?T=x[x.length-1]:T=null,O!==null&&O.renderEnd()};function Jh(M,k,q,z){if(M.visible===!1)return;if(M.layers.test(k.layers)){if(M.isGroup)q=M.renderOrder;else if(M.isLOD)M.autoUpdate===!0&&M.update(k);else if(M.isLight)L.pushLight(M),M.castShadow&&L.pushShadow(M);else if(M.isSprite){let Ce=k.isArrayCamera?pa:nt;if(!M.frustumCulled||M.intersectsFrustum(Ce)){z&&ma.setFromMatrixPosition(M.matrixWorld).applyMatrix4(It);let de=te.update(M),Se=M.material;Se.visible&&T.push(M,de,Se,q,ma.z,null,k)}}else if(M.isMesh||M.isLine||M.isPoints){let Ce=k.isArrayCamera?pa:nt;if(!M.frustumCulled||M.intersectsFrustum(Ce)){let de=te.update(M),Se=M.material;if(z&&(M.boundingSphere!==void 0?(M.boundingSphere===null&&M.computeBoundingSphere(),ma.copy(M.boundingSphere.center)):(de.boundingSphere===null&&de.computeBoundingSphere(),ma.copy(de.boundingSphere.center)),ma.applyMatrix4(M.matrixWorld).applyMatrix4(It)),Array.isArray(Se)){let Pe=de.groups;for(let ze=0,it=Pe.length;ze<it;ze++){let Ae=Pe[ze],et=Se[Ae.materialIndex];et&&et.visible&&T.push(M,de,et,q,ma.z,Ae,k)}}else Se.visible&&T.push(M,de,Se,q,ma.z,null,k)}}}let ce=M.children;for(let Ce=0,de=ce.length;Ce<de;Ce++)Jh(ce[Ce],k,q,z)}function Xg(M,k,q,z){let{opaque:H,transmissive:ce,transparent:Ce}=M;L.setupLightsView(q),Bt===!0&&Z.setGlobalState(E.clippingPlanes,q),z&&le.viewport(ge.copy(z)),H.length>0&&fc(H,k,q),ce.length>0&&fc(ce,k,q),Ce.length>0&&fc(Ce,k,q),le.buffers.depth.setTest(!0),le.buffers.depth.setMask(!0),le.buffers.color.setMask(!0),le.setPolygonOffset(!1)}function Yg(M,k,q,z){if((q.isScene===!0?q.overrideMaterial:null)!==null)return;if(L.state.transmissionRenderTarget[z.id]===void 0){let Ae=At.has("EXT_color_buffer_half_float")||At.has("EXT_color_buffer_float");L.state.transmissionRenderTarget[z.id]=new Va(1,1,{generateMipmaps:!0,type:Ae?Gn:Ka,minFilter:Jr,samples:Math.max(4,Tt.samples),stencilBuffer:r,resolveDepthBuffer:!1,resolveStencilBuffer:!1,storeMultisampledDepthBuffer:!1,storeMultisampledStencilBuffer:!1,colorSpace:st.workingColorSpace})}let ce=L.state.transmissionRenderTarget[z.id],Ce=z.viewport||ge;ce.setSize(Ce.z*E.transmissionResolutionScale,Ce.w*E.transmissionResolutionScale);let de=E.getRenderTarget(),Se=E.getActiveCubeFace(),Pe=E.getActiveMipmapLevel();E.setRenderTarget(ce),E.getClearColor(J),ve=E.getClearAlpha(),ve<1&&E.setClearColor(16777215,.5),E.clear(),dn&&be.render(q);let ze=E.toneMapping;E.toneMapping=ei;let it=z.viewport;if(z.viewport!==void 0&&(z.viewport=void 0),L.setupLightsView(z),Bt===!0&&Z.setGlobalState(E.clippingPlanes,z),fc(M,q,z),Ve.updateMultisampleRenderTarget(ce),Ve.updateRenderTargetMipmap(ce),At.has("WEBGL_multisampled_render_to_texture")===!1){let Ae=!1;for(let et=0,Nt=k.length;et<Nt;et++){let yt=k[et],{object:mt,geometry:wa,material:Ie,group:Ua}=yt;if(Ie.side===Sn&&mt.layers.test(z.layers)){let dt=Ie.side;Ie.side=Ga,Ie.needsUpdate=!0,Zg(mt,q,z,wa,Ie,Ua),Ie.side=dt,Ie.needsUpdate=!0,Ae=!0}}Ae===!0&&(Ve.updateMultisampleRenderTarget(ce),Ve.updateRenderTargetMipmap(ce))}E.setRenderTarget(de,Se,Pe),E.setClearColor(J,ve),it!==void 0&&(z.viewport=it),E.toneMapping=ze}function fc(M,k,q){let z=k.isScene===!0?k.overrideMaterial:null;for(let H=0,ce=M.length;H<ce;H++){let Ce=M[H],{object:de,geometry:Se,group:Pe}=Ce,ze=Ce.material;ze.allowOverride===!0&&z!==null&&(ze=z),de.layers.test(q.layers)&&Zg(de,k,q,Se,ze,Pe)}}function Zg(M,k,q,z,H,ce){O!==null&&H.isNodeMaterial&&O.setObject(M,H),M.onBeforeRender(E,k,q,z,H,ce),M.modelViewMatrix.multiplyMatrices(q.matrixWorldInverse,M.matrixWorld),M.normalMatrix.getNormalMatrix(M.modelViewMatrix),H.onBeforeRender(E,k,q,z,M,ce),H.transparent===!0&&H.side===Sn&&H.forceSinglePass===!1?(H.side=Ga,H.needsUpdate=!0,E.renderBufferDirect(q,k,z,H,M,ce),H.side=pr,H.needsUpdate=!0,E.renderBufferDirect(q,k,z,H,M,ce),H.side=Sn):E.renderBufferDirect(q,k,z,H,M,ce),M.onAfterRender(E,k,q,z,H,ce)}function Kg(M){let k=0;for(let q of M)q.texture!==null&&k++;return k}function Fo(M,k,q){k.isScene!==!0&&(k=$a);let z=Be.get(M),H=L.state.lights,ce=L.state.shadowsArray,Ce=H.state.version,de=j.getParameters(M,H.state,ce,k,q,L.state.lightProbeGridArray),Se=j.getProgramCacheKey(de),Pe=z.programs;z.environment=M.isMeshStandardMaterial||M.isMeshLambertMaterial||M.isMeshPhongMaterial?k.environment:null,z.fog=k.fog;let ze=M.isMeshStandardMaterial||M.isMeshLambertMaterial&&!M.envMap||M.isMeshPhongMaterial&&!M.envMap;z.envMap=I.get(M.envMap||z.environment,ze),z.envMapRotation=z.environment!==null&&M.envMap===null?k.environmentRotation:M.envMapRotation,Pe===void 0&&(M.addEventListener("dispose",Je),Pe=new Map,z.programs=Pe,z.programVariants=new Map);let it=Pe.get(Se);if(it!==void 0){if(z.currentProgram===it&&z.lightsStateVersion===Ce)return jg(M,de),it}else de.uniforms=j.getUniforms(M),O!==null&&M.isNodeMaterial&&O.build(M,q,de),M.onBeforeCompile(de,E),it=j.acquireProgram(de,Se),Pe.set(Se,it),z.uniforms=de.uniforms;let Ae=z.uniforms;return(!M.isShaderMaterial&&!M.isRawShaderMaterial||M.clipping===!0)&&(Ae.clippingPlanes=Z.uniform),jg(M,de),z.needsLights=NM(M),z.lightsStateVersion=Ce,z.needsLights&&(Ae.ambientLightColor.value=H.state.ambient,Ae.sunLights.value=H.state.sun,Ae.sunLightShadows.value=H.state.sunShadow,Ae.directionalLights.value=H.state.directional,Ae.directionalLightShadows.value=H.state.directionalShadow,Ae.spotLights.value=H.state.spot,Ae.spotLightShadows.value=H.state.spotShadow,Ae.rectAreaLights.value=H.state.rectArea,Ae.ltc_1.value=H.state.rectAreaLTC1,Ae.ltc_2.value=H.state.rectAreaLTC2,Ae.pointLights.value=H.state.point,Ae.pointLightShadows.value=H.state.pointShadow,Ae.hemisphereLights.value=H.state.hemi,Ae.sunShadowMatrix.value=H.state.sunShadowMatrix,Ae.sunShadowCascade.value=H.state.sunShadowCascade,Ae.directionalShadowMatrix.value=H.state.directionalShadowMatrix,Ae.spotLightMatrix.value=H.state.spotLightMatrix,Ae.spotLightMap.value=H.state.spotLightMap,Ae.pointShadowMatrix.value=H.state.pointShadowMatrix),z.numLightProbeGrids=Kg(L.state.lightProbeGridArray),z.currentProgram=it,z.uniformsList=null,it}function UM(M,k,q,z,H){let ce=Be.get(M),Ce=ce.currentProgram.id+","+z+","+H,de=ce.programVariants.get(Ce);return de===void 0?(de=Fo(M,k,q),ce.programVariants.set(Ce,de)):(ce.currentProgram=de,ce.uniformsList=null,ce.outputColorSpace=z,ce.toneMapping=H),de}function Jg(M){if(M.uniformsList===null){let k=M.currentProgram.getUniforms();M.uniformsList=uo.seqWithValue(k.seq,M.uniforms)}return M.uniformsList}function jg(M,k){let q=Be.get(M);q.outputColorSpace=k.outputColorSpace,q.batching=k.batching,q.batchingColor=k.batchingColor,q.instancing=k.instancing,q.instancingColor=k.instancingColor,q.instancingMorph=k.instancingMorph,q.skinning=k.skinning,q.morphTargets=k.morphTargets,q.morphNormals=k.morphNormals,q.morphColors=k.morphColors,q.morphTargetsCount=k.morphTargetsCount,q.numClippingPlanes=k.numClippingPlanes,q.numIntersection=k.numClipIntersection,q.vertexAlphas=k.vertexAlphas,q.vertexTangents=k.vertexTangents,q.toneMapping=k.toneMapping}function OM(M,k,q,z,H){k.isScene!==!0&&(k=$a),Ve.resetTextureUnits();let ce=k.fog,Ce=z.isMeshStandardMaterial||z.isMeshLambertMaterial||z.isMeshPhongMaterial?k.environment:null,de=$===null?E.outputColorSpace:$.isXRRenderTarget===!0?$.texture.colorSpace:st.workingColorSpace,Se=z.isMeshStandardMaterial||z.isMeshLambertMaterial&&!z.envMap||z.isMeshPhongMaterial&&!z.envMap,Pe=I.get(z.envMap||Ce,Se),ze=z.vertexColors===!0&&!!q.attributes.color&&q.attributes.color.itemSize===4,it=!!q.attributes.tangent&&(!!z.normalMap||z.anisotropy>0),Ae=!!q.morphAttributes.position,et=!!q.morphAttributes.normal,Nt=!!q.morphAttributes.color,yt=ei;z.toneMapped&&($===null||$.isXRRenderTarget===!0)&&(yt=E.toneMapping);let mt=q.morphAttributes.position||q.morphAttributes.normal||q.morphAttributes.color,wa=mt!==void 0?mt.length:0,Ie=Be.get(z),Ua=L.state.lights;if(Bt===!0&&(cn===!0||M!==Q)){let St=M===Q&&z.id===W;Z.setState(z,M,St)}let dt=!1,wr=!1;z.version===Ie.__version?Ie.needsLights&&Ie.lightsStateVersion!==Ua.state.version||H.isBatchedMesh&&Ie.batching===!1||!H.isBatchedMesh&&Ie.batching===!0||H.isBatchedMesh&&Ie.batchingColor===!0&&H._colorsTexture===null||H.isBatchedMesh&&Ie.batchingColor===!1&&H._colorsTexture!==null||H.isInstancedMesh&&Ie.instancing===!1||!H.isInstancedMesh&&Ie.instancing===!0||H.isSkinnedMesh&&Ie.skinning===!1||!H.isSkinnedMesh&&Ie.skinning===!0||H.isInstancedMesh&&Ie.instancingColor===!0&&H.instanceColor===null||H.isInstancedMesh&&Ie.instancingColor===!1&&H.instanceColor!==null||H.isInstancedMesh&&Ie.instancingMorph===!0&&H.morphTexture===null||H.isInstancedMesh&&Ie.instancingMorph===!1&&H.morphTexture!==null||Ie.envMap!==Pe||z.fog===!0&&Ie.fog!==ce||Ie.numClippingPlanes!==void 0&&(Ie.numClippingPlanes!==Z.numPlanes||Ie.numIntersection!==Z.numIntersection)||Ie.vertexAlphas!==ze||Ie.vertexTangents!==it||Ie.morphTargets!==Ae||Ie.morphNormals!==et||Ie.morphColors!==Nt||Ie.morphTargetsCount!==wa||Ie.numLightProbeGrids!==Kg(L.state.lightProbeGridArray)?dt=!0:(Ie.outputColorSpace!==de||Ie.toneMapping!==yt)&&(wr=!0):(dt=!0,Ie.__version=z.version);let La=Ie.currentProgram;(dt===!0||wr===!0)&&(La=wr===!0?UM(z,k,H,de,yt):Fo(z,k,H),O&&z.isNodeMaterial&&O.onUpdateProgram(z,La,Ie));let hc=!1,Vi=!1,Lr=!1,lt=La.getUniforms(),sa=Ie.uniforms;if(le.useProgram(La.program)&&(hc=!0,Vi=!0,Lr=!0),z.id!==W&&(W=z.id,Vi=!0),hc||Q!==M){le.buffers.depth.getReversed()&&M.reversedDepth!==!0&&(M._reversedDepth=!0,M.updateProjectionMatrix()),lt.setValue(F,"projectionMatrix",M.projectionMatrix),lt.setValue(F,"viewMatrix",M.matrixWorldInverse);let ea=lt.map.cameraPosition;ea!==void 0&&ea.setValue(F,Tn.setFromMatrixPosition(M.matrixWorld)),Tt.logarithmicDepthBuffer&&lt.setValue(F,"logDepthBufFC",2/(Math.log(M.far+1)/Math.LN2)),(z.isMeshPhongMaterial||z.isMeshToonMaterial||z.isMeshLambertMaterial||z.isMeshBasicMaterial||z.isMeshStandardMaterial||z.isShaderMaterial)&&lt.setValue(F,"isOrthographic",M.isOrthographicCamera===!0),Q!==M&&(Q=M,Vi=!0,Lr=!0)}if(Ie.needsLights&&(Ua.state.sunShadowMap.length>0&&lt.setValue(F,"sunShadowMap",Ua.state.sunShadowMap,Ve),Ua.state.directionalShadowMap.length>0&&lt.setValue(F,"directionalShadowMap",Ua.state.directionalShadowMap,Ve),Ua.state.spotShadowMap.length>0&&lt.setValue(F,"spotShadowMap",Ua.state.spotShadowMap,Ve),Ua.state.pointShadowMap.length>0&&lt.setValue(F,"pointShadowMap",Ua.state.pointShadowMap,Ve)),H.isSkinnedMesh){lt.setOptional(F,H,"bindMatrix"),lt.setOptional(F,H,"bindMatrixInverse");let St=H.skeleton;St&&(St.boneTexture===null&&St.computeBoneTexture(),lt.setValue(F,"boneTexture",St.boneTexture,Ve))}H.isBatchedMesh&&(lt.setOptional(F,H,"batchingTexture"),lt.setValue(F,"batchingTexture",H._matricesTexture,Ve),lt.setOptional(F,H,"batchingIdTexture"),lt.setValue(F,"batchingIdTexture",H._indirectTexture,Ve),lt.setOptional(F,H,"batchingColorTexture"),H._colorsTexture!==null&&lt.setValue(F,"batchingColorTexture",H._colorsTexture,Ve));let Pn=q.morphAttributes;if((Pn.position!==void 0||Pn.normal!==void 0||Pn.color!==void 0)&&P.update(H,q,La),(Vi||Ie.receiveShadow!==H.receiveShadow)&&(Ie.receiveShadow=H.receiveShadow,lt.setValue(F,"receiveShadow",H.receiveShadow)),(z.isMeshStandardMaterial||z.isMeshLambertMaterial||z.isMeshPhongMaterial)&&z.envMap===null&&k.environment!==null&&(sa.envMapIntensity.value=k.environmentIntensity),sa.dfgLUT!==void 0&&(sa.dfgLUT.value=o1()),Vi){if(lt.setValue(F,"toneMappingExposure",E.toneMappingExposure),Ie.needsLights&&BM(sa,Lr),ce&&z.fog===!0&&se.refreshFogUniforms(sa,ce),se.refreshMaterialUniforms(sa,z,ye,Fe,L.state.transmissionRenderTarget[M.id]),Ie.needsLights&&Ie.numLightProbeGrids>0){let St=b,ea=0;for(let Zn of L.state.lightProbeGridArray)Zn.texture!==null&&(St.textures[ea]=Zn.texture,St.min[ea]=Zn.boundingBox.min,St.max[ea]=Zn.boundingBox.max,St.resolution[ea]=Zn.resolution,St.intensity[ea]=Zn.intensity,ea++);for(let Zn in St)St[Zn].length=ea;sa.probesSH.value=St.textures,sa.probesMin.value=St.min,sa.probesMax.value=St.max,sa.probesResolution.value=St.resolution,sa.probesIntensity.value=St.intensity}uo.upload(F,Jg(Ie),sa,Ve)}if(z.isShaderMaterial&&z.uniformsNeedUpdate===!0&&(uo.upload(F,Jg(Ie),sa,Ve),z.uniformsNeedUpdate=!1),z.isSpriteMaterial&&lt.setValue(F,"center",H.center),lt.setValue(F,"modelViewMatrix",H.modelViewMatrix),lt.setValue(F,"normalMatrix",H.normalMatrix),lt.setValue(F,"modelMatrix",H.matrixWorld),z.uniformsGroups!==void 0){let St=z.uniformsGroups;for(let ea=0,Zn=St.length;ea<Zn;ea++){let Qg=St[ea];xe.update(Qg,La),xe.bind(Qg,La)}}return La}function BM(M,k){M.ambientLightColor.needsUpdate=k,M.sunLights.needsUpdate=k,M.sunLightShadows.needsUpdate=k,M.directionalLights.needsUpdate=k,M.directionalLightShadows.needsUpdate=k,M.pointLights.needsUpdate=k,M.pointLightShadows.needsUpdate=k,M.spotLights.needsUpdate=k,M.spotLightShadows.needsUpdate=k,M.rectAreaLights.needsUpdate=k,M.hemisphereLights.needsUpdate=k}function NM(M){return M.isMeshLambertMaterial||M.isMeshToonMaterial||M.isMeshPhongMaterial||M.isMeshStandardMaterial||M.isShadowMaterial||M.isShaderMaterial&&M.lights===!0}this.getActiveCubeFace=function(){return K},this.getActiveMipmapLevel=function(){return V},this.getRenderTarget=function(){return $},this.setRenderTargetTextures=function(M,k,q){let z=Be.get(M);z.__autoAllocateDepthBuffer=M.resolveDepthBuffer===!1,z.__autoAllocateDepthBuffer===!1&&(z.__useRenderToTexture=!1),Be.get(M.texture).__webglTexture=k,Be.get(M.depthTexture).__webglTexture=z.__autoAllocateDepthBuffer?void 0:q,z.__hasExternalTextures=!0},this.setRenderTargetFramebuffer=function(M,k){let q=Be.get(M);q.__webglFramebuffer=k,q.__useDefaultFramebuffer=k===void 0},this.setRenderTarget=function(M,k=0,q=0){$=M,K=k,V=q;let z=null,H=!1,ce=!1;if(M){let de=Be.get(M);if(de.__useDefaultFramebuffer!==void 0){le.bindFramebuffer(F.FRAMEBUFFER,de.__webglFramebuffer),ge.copy(M.viewport),Me.copy(M.scissor),Qe=M.scissorTest,le.viewport(ge),le.scissor(Me),le.setScissorTest(Qe),W=-1;return}else if(de.__webglFramebuffer===void 0)Ve.setupRenderTarget(M);else if(de.__hasExternalTextures)Ve.rebindTextures(M,Be.get(M.texture).__webglTexture,Be.get(M.depthTexture).__webglTexture);else if(M.depthBuffer){let ze=M.depthTexture;if(de.__boundDepthTexture!==ze){if(ze!==null&&Be.has(ze)&&(M.width!==ze.image.width||M.height!==ze.image.height))throw new Error("THREE.WebGLRenderer: Attached DepthTexture is initialized to the incorrect size.");Ve.setupDepthRenderbuffer(M)}}let Se=M.texture;(Se.isData3DTexture||Se.isDataArrayTexture||Se.isCompressedArrayTexture)&&(ce=!0);let Pe=Be.get(M).__webglFramebuffer;M.isWebGLCubeRenderTarget?(Array.isArray(Pe[k])?z=Pe[k][q]:z=Pe[k],H=!0):M.samples>0&&Ve.useMultisampledRTT(M)===!1?z=Be.get(M).__webglMultisampledFramebuffer:Array.isArray(Pe)?z=Pe[q]:z=Pe,ge.copy(M.viewport),Me.copy(M.scissor),Qe=M.scissorTest}else ge.copy(Oe).multiplyScalar(ye).round(),Me.copy(pt).multiplyScalar(ye).round(),Qe=Ct;if(q!==0&&(z=D),le.bindFramebuffer(F.FRAMEBUFFER,z)&&le.drawBuffers(M,z),le.viewport(ge),le.scissor(Me),le.setScissorTest(Qe),H){let de=Be.get(M.texture);F.framebufferTexture2D(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_CUBE_MAP_POSITIVE_X+k,de.__webglTexture,q)}else if(ce){let de=k;for(let Se=0;Se<M.textures.length;Se++){let Pe=Be.get(M.textures[Se]);F.framebufferTextureLayer(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0+Se,Pe.__webglTexture,q,de)}}else if(M!==null&&q!==0){let de=Be.get(M.texture);F.framebufferTexture2D(F.FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,de.__webglTexture,q)}W=-1};function $g(M){let k=Be.get(M);return(k.__readFormat!==M.format||k.__readType!==M.type)&&(k.__readFormat=M.format,k.__readType=M.type,k.__formatReadable=Tt.textureFormatReadable(M.format),k.__typeReadable=Tt.textureTypeReadable(M.type)),k}this.readRenderTargetPixels=function(M,k,q,z,H,ce,Ce,de=0){if(!(M&&M.isWebGLRenderTarget)){Ue("WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");return}let Se=Be.get(M).__webglFramebuffer;if(M.isWebGLCubeRenderTarget&&Ce!==void 0&&(Se=Se[Ce]),Array.isArray(Se)&&(Se=Se[0]),Se){let Pe=le.getBoundFramebuffer(F.READ_FRAMEBUFFER);le.bindFramebuffer(F.READ_FRAMEBUFFER,Se);try{let ze=M.textures[de],it=ze.format,Ae=ze.type;M.textures.length>1&&F.readBuffer(F.COLOR_ATTACHMENT0+de);let et=$g(ze);if(et.__formatReadable===!1){Ue("WebGLRenderer.readRenderTargetPixels: renderTarget is not in RGBA or implementation defined format.");return}if(et.__typeReadable===!1){Ue("WebGLRenderer.readRenderTargetPixels: renderTarget is not in UnsignedByteType or implementation defined type.");return}k>=0&&k<=M.width-z&&q>=0&&q<=M.height-H&&F.readPixels(k,q,z,H,ie.convert(it),ie.convert(Ae),ce)}finally{le.bindFramebuffer(F.READ_FRAMEBUFFER,Pe)}}},this.readRenderTargetPixelsAsync=async function(M,k,q,z,H,ce,Ce,de=0){if(!(M&&M.isWebGLRenderTarget))throw new Error("THREE.WebGLRenderer.readRenderTargetPixels: renderTarget is not THREE.WebGLRenderTarget.");let Se=Be.get(M).__webglFramebuffer;if(M.isWebGLCubeRenderTarget&&Ce!==void 0&&(Se=Se[Ce]),Array.isArray(Se)&&(Se=Se[0]),Se)if(k>=0&&k<=M.width-z&&q>=0&&q<=M.height-H){let Pe=le.getBoundFramebuffer(F.READ_FRAMEBUFFER);le.bindFramebuffer(F.READ_FRAMEBUFFER,Se);let ze=M.textures[de],it=ze.format,Ae=ze.type;M.textures.length>1&&F.readBuffer(F.COLOR_ATTACHMENT0+de);let et=$g(ze);if(et.__formatReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in RGBA or implementation defined format.");if(et.__typeReadable===!1)throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: renderTarget is not in UnsignedByteType or implementation defined type.");let Nt=F.createBuffer();F.bindBuffer(F.PIXEL_PACK_BUFFER,Nt),F.bufferData(F.PIXEL_PACK_BUFFER,ce.byteLength,F.STREAM_READ),F.readPixels(k,q,z,H,ie.convert(it),ie.convert(Ae),0),F.bindBuffer(F.PIXEL_PACK_BUFFER,null),le.bindFramebuffer(F.READ_FRAMEBUFFER,Pe);let yt=F.fenceSync(F.SYNC_GPU_COMMANDS_COMPLETE,0);return F.flush(),await _v(F,yt,4),F.bindBuffer(F.PIXEL_PACK_BUFFER,Nt),F.getBufferSubData(F.PIXEL_PACK_BUFFER,0,ce),F.bindBuffer(F.PIXEL_PACK_BUFFER,null),F.deleteBuffer(Nt),F.deleteSync(yt),ce}else throw new Error("THREE.WebGLRenderer.readRenderTargetPixelsAsync: requested read bounds are out of range.")},this.copyFramebufferToTexture=function(M,k=null,q=0){let z=Math.pow(2,-q),H=Math.floor(M.image.width*z),ce=Math.floor(M.image.height*z),Ce=k!==null?k.x:0,de=k!==null?k.y:0;Ve.setTexture2D(M,0),le.activeTexture(F.TEXTURE0),F.copyTexSubImage2D(F.TEXTURE_2D,q,0,0,Ce,de,H,ce),le.unbindTexture()},this.copyTextureToTexture=function(M,k,q=null,z=null,H=0,ce=0){let Ce,de,Se,Pe,ze,it,Ae,et,Nt,yt=M.isCompressedTexture?M.mipmaps[ce]:M.image;if(q!==null)Ce=q.max.x-q.min.x,de=q.max.y-q.min.y,Se=q.isBox3?q.max.z-q.min.z:1,Pe=q.min.x,ze=q.min.y,it=q.isBox3?q.min.z:0;else{let lt=Math.pow(2,-H);Ce=Math.floor(M.width*lt),de=Math.floor(M.height*lt),M.isDataArrayTexture?Se=yt.depth:M.isData3DTexture?Se=Math.floor(yt.depth*lt):Se=1,Pe=0,ze=0,it=0}z!==null?(Ae=z.x,et=z.y,Nt=z.z):(Ae=0,et=0,Nt=0);let mt=ie.convert(k.format),wa=ie.convert(k.type),Ie;k.isData3DTexture?(Ve.setTexture3D(k,0),Ie=F.TEXTURE_3D):k.isDataArrayTexture||k.isCompressedArrayTexture?(Ve.setTexture2DArray(k,0),Ie=F.TEXTURE_2D_ARRAY):(Ve.setTexture2D(k,0),Ie=F.TEXTURE_2D),le.activeTexture(F.TEXTURE0),le.pixelStorei(F.UNPACK_FLIP_Y_WEBGL,k.flipY),le.pixelStorei(F.UNPACK_PREMULTIPLY_ALPHA_WEBGL,k.premultiplyAlpha),le.pixelStorei(F.UNPACK_ALIGNMENT,k.unpackAlignment);let Ua=le.getParameter(F.UNPACK_ROW_LENGTH),dt=le.getParameter(F.UNPACK_IMAGE_HEIGHT),wr=le.getParameter(F.UNPACK_SKIP_PIXELS),La=le.getParameter(F.UNPACK_SKIP_ROWS),hc=le.getParameter(F.UNPACK_SKIP_IMAGES);le.pixelStorei(F.UNPACK_ROW_LENGTH,yt.width),le.pixelStorei(F.UNPACK_IMAGE_HEIGHT,yt.height),le.pixelStorei(F.UNPACK_SKIP_PIXELS,Pe),le.pixelStorei(F.UNPACK_SKIP_ROWS,ze),le.pixelStorei(F.UNPACK_SKIP_IMAGES,it);let Vi=M.isDataArrayTexture||M.isData3DTexture,Lr=k.isDataArrayTexture||k.isData3DTexture;if(M.isDepthTexture){let lt=Be.get(M),sa=Be.get(k),Pn=Be.get(lt.__renderTarget),St=Be.get(sa.__renderTarget);le.bindFramebuffer(F.READ_FRAMEBUFFER,Pn.__webglFramebuffer),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,St.__webglFramebuffer);for(let ea=0;ea<Se;ea++)Vi&&(F.framebufferTextureLayer(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Be.get(M).__webglTexture,H,it+ea),F.framebufferTextureLayer(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,Be.get(k).__webglTexture,ce,Nt+ea)),F.blitFramebuffer(Pe,ze,Pe+Ce,ze+de,Ae,et,Ae+Ce,et+de,F.DEPTH_BUFFER_BIT,F.NEAREST);le.bindFramebuffer(F.READ_FRAMEBUFFER,null),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,null)}else if(H!==0||M.isRenderTargetTexture||Be.has(M)){let lt=Be.get(M),sa=Be.get(k);le.bindFramebuffer(F.READ_FRAMEBUFFER,B),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,G);for(let Pn=0;Pn<Se;Pn++)Vi?F.framebufferTextureLayer(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,lt.__webglTexture,H,it+Pn):F.framebufferTexture2D(F.READ_FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,lt.__webglTexture,H),Lr?F.framebufferTextureLayer(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,sa.__webglTexture,ce,Nt+Pn):F.framebufferTexture2D(F.DRAW_FRAMEBUFFER,F.COLOR_ATTACHMENT0,F.TEXTURE_2D,sa.__webglTexture,ce),H!==0?F.blitFramebuffer(Pe,ze,Pe+Ce,ze+de,Ae,et,Ae+Ce,et+de,F.COLOR_BUFFER_BIT,F.NEAREST):Lr?F.copyTexSubImage3D(Ie,ce,Ae,et,Nt+Pn,Pe,ze,Ce,de):F.copyTexSubImage2D(Ie,ce,Ae,et,Pe,ze,Ce,de);le.bindFramebuffer(F.READ_FRAMEBUFFER,null),le.bindFramebuffer(F.DRAW_FRAMEBUFFER,null)}else Lr?M.isDataTexture||M.isData3DTexture?F.texSubImage3D(Ie,ce,Ae,et,Nt,Ce,de,Se,mt,wa,yt.data):k.isCompressedArrayTexture?F.compressedTexSubImage3D(Ie,ce,Ae,et,Nt,yt.width,yt.height,Se,mt,yt.data):F.texSubImage3D(Ie,ce,Ae,et,Nt,Ce,de,Se,mt,wa,yt):M.isDataTexture?F.texSubImage2D(F.TEXTURE_2D,ce,Ae,et,Ce,de,mt,wa,yt.data):M.isCompressedTexture?F.compressedTexSubImage2D(F.TEXTURE_2D,ce,Ae,et,yt.width,yt.height,mt,yt.data):F.texSubImage2D(F.TEXTURE_2D,ce,Ae,et,Ce,de,mt,wa,yt);le.pixelStorei(F.UNPACK_ROW_LENGTH,Ua),le.pixelStorei(F.UNPACK_IMAGE_HEIGHT,dt),le.pixelStorei(F.UNPACK_SKIP_PIXELS,wr),le.pixelStorei(F.UNPACK_SKIP_ROWS,La),le.pixelStorei(F.UNPACK_SKIP_IMAGES,hc),ce===0&&k.generateMipmaps===!0&&k.mipmapsAutoUpdate===!0&&F.generateMipmap(Ie),le.unbindTexture()},this.initRenderTarget=function(M){Be.get(M).__webglFramebuffer===void 0&&Ve.setupRenderTarget(M)},this.initTexture=function(M){M.isCubeTexture?Ve.setTextureCube(M,0):M.isData3DTexture?Ve.setTexture3D(M,0):M.isDataArrayTexture||M.isCompressedArrayTexture?Ve.setTexture2DArray(M,0):Ve.setTexture2D(M,0),le.unbindTexture()},this.resetState=function(){K=0,V=0,$=null,le.reset(),he.reset()},typeof __THREE_DEVTOOLS__<"u"&&__THREE_DEVTOOLS__.dispatchEvent(new CustomEvent("observe",{detail:this}))}get coordinateSystem(){return _n}get outputColorSpace(){return this._outputColorSpace}set outputColorSpace(e){this._outputColorSpace=e;let t=this.getContext();t.drawingBufferColorSpace=st._getDrawingBufferColorSpace(e),t.unpackColorSpace=st._getUnpackColorSpace()}};var Hf=a=>Uint8Array.fromBase64(a),rn=a=>new Float32Array(Hf(a).buffer),Vf=a=>new Uint32Array(Hf(a).buffer);var Ut=0,Tu=4,ho=6,Qr={right:8,left:12},xr={right:15,left:19},Gf=class a{joints;positions;rotations;constructor(e,t,n){this.joints=e,this.positions=t,this.rotations=n}clone(){return new a(this.joints,this.positions.map(e=>e.clone()),this.rotations.map(e=>e.clone()))}parentRotation(e){return this.rotations[this.joints[e].parent]?.clone()??new Ze}local(e){return this.parentRotation(e).invert().multiply(this.rotations[e])}turn(e,t){let n=t.clone().multiply(this.rotations[e].clone().invert()),i=this.positions[e].clone(),r=new Set([e]);this.joints.forEach(({parent:s},o)=>{o!==e&&!r.has(s)||(r.add(o),this.positions[o].sub(i).applyQuaternion(n).add(i),this.rotations[o].premultiply(n).normalize())})}bone(e){return this.positions[e+1].clone().sub(this.positions[e])}matrix(e){return new De().makeRotationFromQuaternion(this.rotations[e]).setPosition(this.positions[e])}};function Xt(a){return new A().setComponent(a,1)}var ty=7,po=class{info;timeline;camera;frames;#e;#t;#n;#a;constructor(e,t,n,i){this.info=e,this.timeline=t;let r=new De().fromArray(e.T_segment_camera).transpose();this.camera={segment:e.camera_segment,T_segment_camera:r},this.#e=n,this.#t=i,this.#n=rn(e.poses),this.#a=rn(e.unkeyed_pelvis),this.frames=this.#a.length/ty}get seconds(){return(this.frames-1)/this.#t}poseAt(e){let t=this.#e.map((n,i)=>this.#i(this.#n,i,e));return new Gf(this.#e,t.map(n=>n.position),t.map(n=>n.rotation))}unkeyedPelvisAt(e){return this.#i(this.#a,0,e)}eyeAt(e){let{position:t,rotation:n}=this.#i(this.#n,this.camera.segment,e);return new A().setFromMatrixPosition(this.camera.T_segment_camera).applyQuaternion(n).add(t)}#i(e,t,n){let i=Math.max(0,Math.min(n*this.#t,this.frames-1)),r=e.length/this.frames,[s,o]=[Math.floor(i),Math.ceil(i)].map(l=>l*r+t*ty);return{position:new A().fromArray(e,s).lerp(new A().fromArray(e,o),i%1),rotation:new Ze().fromArray(e,s+3).slerp(new Ze().fromArray(e,o+3),i%1)}}};var fy=Symbol.for("immer-nothing"),ay=Symbol.for("immer-draftable"),ca=Symbol.for("immer-state");function sn(a,...e){throw new Error(`[Immer] minified error nr: ${a}. Full error at: https://bit.ly/3cXEKWf`)}var Ot=Object,_r=Ot.getPrototypeOf,Xf="constructor",Fi="prototype",Wf="configurable",Pu="enumerable",Eu="writable",_o="value",ni=a=>!!a&&!!a[ca];function Wn(a){return!a||typeof a!="object"&&typeof a!="function"?!1:Ou(a)||hy(a)||!!a[ay]||!!a[Xf]?.[ay]||Bu(a)||Nu(a)}var l1=Ot[Fi][Xf].toString(),ny=new WeakMap;function hy(a){if(!a||!sg(a))return!1;let e=_r(a);if(e===null||e===Ot[Fi])return!0;let t=Ot.hasOwnProperty.call(e,Xf)&&e[Xf];if(t===Object)return!0;if(!go(t))return!1;let n=ny.get(t);return n===void 0&&(n=Function.toString.call(t),ny.set(t,n)),n===l1}function rg(a,e,t=!0){let n=ts(a);if(n===0){let i=t?Reflect.ownKeys(a):Ot.keys(a);for(let r=0;r<i.length;r++){let s=i[r];e(s,a[s],a)}}else if(n===1)for(let i=0;i<a.length;i++)e(i,a[i],a);else a.forEach((i,r)=>e(r,i,a))}function ts(a){let e=a[ca];return e?e.type_:Ou(a)?1:Bu(a)?2:Nu(a)?3:0}var iy=(a,e,t=ts(a))=>t===2?a.has(e):Ot[Fi].hasOwnProperty.call(a,e),jf=(a,e,t=ts(a))=>t===2?a.get(e):a[e],Yf=(a,e,t,n=ts(a))=>{n===2?a.set(e,t):n===3?a.add(t):a[e]=t};function u1(a,e){return a===e?a!==0||1/a===1/e:a!==a&&e!==e}var Ou=Array.isArray,Bu=a=>a instanceof Map,Nu=a=>a instanceof Set,sg=a=>typeof a=="object",go=a=>typeof a=="function",Km=a=>typeof a=="boolean";function og(a){let e=+a;return e>>>0===e&&""+e==""+a}var bn=a=>a.copy_||a.base_;var Ru=a=>a.modified_?a.copy_:a.base_,c1=Array[Fi][Symbol.iterator],py=a=>typeof a=="string"&&a.charCodeAt(0)-48<10&&og(a);function qf(a,e,t){if(Bu(a))return new Map(a);if(Nu(a))return new Set(a);if(Ou(a))return Ot.isFrozen(a)&&Ot.getPrototypeOf(a)===Array[Fi]&&a[Symbol.iterator]===c1&&(e!==!0||!a.includes(void 0))?[...a]:Array[Fi].slice.call(a);let n=hy(a);if(e===!0||e==="class_only"&&!n){let i=_r(a),r=i===Ot[Fi]||i===null,s=Reflect.ownKeys(a),o=i===Ot[Fi]?{}:Ot.create(i);for(let l=0;l<s.length;l++){let u=s[l];if(u===ca)continue;let c=Ot.getOwnPropertyDescriptor(a,u);c.get||c.set?Ot.defineProperty(o,u,{[Wf]:!0,[Eu]:!0,[Pu]:c[Pu],[_o]:a[u]}):r&&c[Pu]&&(c[Wf]||c[Eu]===!1)&&u!=="__proto__"?o[u]=c[_o]:(c[Eu]===!1&&(c[Eu]=!0,c[Wf]=!0),Ot.defineProperty(o,u,c))}return o}else{let i=_r(a);if(i!==null&&n)return t&&!Ot[Fi].hasOwnProperty.call(a,"__proto__")?Ot.assign({},a):{...a};let r=Ot.create(i);return Ot.assign(r,a)}}function es(a,e=!1){if(!ry(a)||!e)return a;let t=[a];function n(i){ry(i)&&t.push(i)}for(;t.length;){let i=t.pop(),r=ts(i);if(r<2){let s=r===0?Ot.keys(i):void 0,o=s?s.length:i.length;for(let l=0;l<o;l++)n(i[s?s[l]:l])}else i.forEach(n)}return a}function ry(a){return vo(a)||ni(a)||!Wn(a)?!1:(ts(a)>1&&(Ot.defineProperties(a,{set:mo,add:mo,clear:mo,delete:mo}),Bu(a)&&Ot.defineProperties(a,{getOrInsert:mo,getOrInsertComputed:mo})),Ot.freeze(a),!0)}function d1(){sn(2)}var mo={[_o]:d1};function vo(a){return a===null||!sg(a)?!0:Ot.isFrozen(a)}var $m="MapSet",Zf="Patches",f1="ArrayMethods",my={};function ku(a){let e=my[a];return e||sn(0,a),e}function Qm(a){return my[a]}var Fu,gy=()=>Fu,h1=(a,e)=>({drafts_:[],parent_:a,immer_:e,unfinalizedDrafts_:0,handledSet_:void 0,processedForPatches_:void 0,mapSetPlugin_:Qm($m),arrayMethodsPlugin_:Qm(f1)});function sy(a,e){e&&(a.patchPlugin_=ku(Zf),a.patches_=[],a.inversePatches_=[],a.patchListener_=e)}function eg(a){tg(a),a.drafts_.forEach(p1),a.drafts_=null}function tg(a){a===Fu&&(Fu=a.parent_)}var oy=a=>Fu=h1(Fu,a);function p1(a){a.type_===0||a.type_===1?a.revoke_():a.revoked_=!0}function ly(a,e){e.unfinalizedDrafts_=e.drafts_.length;let t=e.drafts_[0].draft_;if(a!==void 0&&a!==t){t[ca].modified_&&(eg(e),sn(4)),Wn(a)&&(a=uy(e,a));let{patchPlugin_:i}=e;i&&i.generateReplacementPatches_(t[ca].base_,a,e)}else a=uy(e,t);return xy(e)&&(m1(e),es(a,!0)),eg(e),e.patches_&&e.patchListener_(e.patches_,e.inversePatches_),a!==fy?a:void 0}function uy(a,e){if(vo(e))return e;let t=e[ca];return t?Du(t,a)?t.modified_?(t.finalized_||(_1(a,t.callbacks_),Sy(t,a)),t.copy_):t.base_:e:ag(e,a)}var xy=a=>!a.parent_&&a.immer_.autoFreeze_;function m1(a){let e=a.drafts_;for(let t=e.length-1;t>=0;t--){let n=e[t],{copy_:i}=n;if(!n.modified_||!i||vo(i))continue;if(!vo(n.base_)||n.type_===3){es(i,!0);continue}let{assigned_:r}=n;if(n.type_===1&&n.allIndicesReassigned_){if(g1(r)){es(i,!0);continue}}else r&&r.forEach((s,o)=>{s&&_y(n,i,o)&&es(jf(i,o,n.type_),!0)});es(i)}}function g1(a){for(let[e,t]of a)if(t&&e!=="length")return!0;return!1}function _y(a,e,t){switch(a.type_){case 2:return!0;case 1:return og(t);default:return typeof t=="string"&&Object.prototype.propertyIsEnumerable.call(e,t)}}function vy(a){a.finalized_=!0,a.scope_.unfinalizedDrafts_--}function Jm(a,e){!a.finalized_&&!(a.modified_&&e.patches_)&&vy(a)}var Du=(a,e)=>a.scope_===e,x1=[];function yy(a,e,t,n){let i=bn(a),r=a.type_;if(n!==void 0&&jf(i,n,r)===e){Yf(i,n,t,r);return}if(r===1&&!a.draftLocations_&&a.scope_.drafts_.length<=16&&(a.draftLocations_={values_:i,remaining_:4}),!a.draftLocations_&&r===0&&!a.scope_.immer_.useStrictShallowCopy_&&!Object.getOwnPropertySymbols(i).length&&(a.draftLocations_={values_:Object.values(i),remaining_:16}),a.draftLocations_&&!(a.draftLocations_ instanceof Map)){let o=a.draftLocations_;if(o.absent_===e)return;if(o.remaining_>0){if(o.remaining_--,r===1){let l=0;for(;(l=Array.prototype.indexOf.call(i,e,l))!==-1;)i[l++]=t;return}if(!o.values_.includes(e)){o.absent_=e;return}}else if(r===0&&!o.values_.some(ni)){a.draftLocations_=new Map;return}a.draftLocations_=void 0}if(!a.draftLocations_){let o=a.draftLocations_=new Map;rg(i,(l,u)=>{if(ni(u)){let c=o.get(u)||[];c.push(l),o.set(u,c)}})}let s=a.draftLocations_.get(e)??x1;for(let o of s)Yf(i,o,t,r)}function _1(a,e){let t=a.drafts_,n=a.mapSetPlugin_;for(let r=t.length-1;r>=0;r--){let s=t[r];n?.fixSetContents(s);let o=s.parent_;o?.copy_&&s.key_!==void 0&&yy(o,s.draft_,Ru(s),s.key_)}for(;e.length>0;)e.pop()(a);let{patchPlugin_:i}=a;for(let r=t.length-1;r>=0;r--){let s=t[r];s.parent_&&s.key_!==void 0?Sy(s,a):s.modified_&&i&&i.generatePatches_(s,[],a)}}function Sy(a,e){if(a.modified_&&!a.finalized_&&(a.type_===3||a.type_===1&&a.allIndicesReassigned_||(a.assigned_?.size??0)>0)){let{patchPlugin_:n}=e;if(n){let i=n.getPath(a);i&&n.generatePatches_(a,i,e)}vy(a)}}function v1(a,e,t){let{scope_:n}=a;if(ni(t)){let i=t[ca];Du(i,n)&&i.callbacks_.push(function(){xo(a,e);let s=Ru(i);yy(a,t,s,e)})}else Wn(t)&&a.callbacks_.push(function(){let r=bn(a);if(a.type_===3)r.has(t)&&ag(t,n);else{if(n.drafts_.length<2||!a.copy_)return;let{assigned_:s,allIndicesReassigned_:o}=a;(jf(r,e,a.type_)===t?s.get(e)===!0:o&&r.includes(t))&&ag(t,n,_y(a,a.copy_,e))}})}function ag(a,e,t=!0){if(!e.immer_.autoFreeze_&&e.unfinalizedDrafts_<1)return a;if(!ni(a)&&Wn(a)){let n=e.immer_.shouldUseStrictIteration(),i=t&&!n&&xy(e);y1(a,e,i?void 0:e.handledSet_??(e.handledSet_=new Set),n,i)}return a}function y1(a,e,t,n,i){let r=[a];for(;r.length;){let s=r.pop();if(vo(s)||t?.has(s))continue;if(!n){if(Ou(s)){let u=s.length,c=!1;for(let h=0;h<u;h++){let d=s[h];if(d===null||typeof d!="object")continue;c=!0;let f=d[ca];if(f){if(Du(f,e)){let _=Ru(f);s[h]=_,Jm(f,e),i&&!f.modified_&&r.push(_)}}else r.push(d)}t&&(c||u>8)&&t.add(s),i&&Object.freeze(s);continue}if(_r(s)===Object.prototype){let u=!1,c=0;for(let h in s){c++;let d=s[h];if(d===null||typeof d!="object")continue;u=!0;let f=d[ca];if(f){if(Du(f,e)){let _=Ru(f);s[h]=_,Jm(f,e),i&&!f.modified_&&r.push(_)}}else r.push(d)}t&&(u||c>8)&&t.add(s),i&&Object.freeze(s);continue}if(!Wn(s))continue}let o=ts(s);t?.add(s);let l=o===3?new Set(s):s;o===3&&s.clear(),rg(l,(u,c)=>{if(c===null||typeof c!="object"&&typeof c!="function")o===3&&s.add(c);else if(ni(c)){let h=c[ca];if(Du(h,e)){let d=Ru(h);Yf(s,u,d,o),Jm(h,e),i&&!h.modified_&&r.push(d)}else o===3&&s.add(c)}else Wn(c)&&r.push(c),o===3&&s.add(c)},n),i&&es(s)}}function S1(a,e){let t=Ou(a),n={type_:t?1:0,scope_:e?e.scope_:gy(),modified_:!1,finalized_:!1,assigned_:void 0,parent_:e,base_:a,draft_:null,copy_:null,revoke_:null,isManual_:!1,callbacks_:void 0,childKey_:void 0,childDraft_:void 0,baseIsDraft_:!!a[ca]},i=n,r=Uu;t&&(i=[n],r=Kf);let{revoke:s,proxy:o}=Proxy.revocable(i,r);return n.draft_=o,n.revoke_=s,[o,n]}var cy=Object.prototype.hasOwnProperty,Uu={get(a,e){if(e===ca)return a;let t=bn(a);if(!cy.call(t,e)){if(a.type_===1&&typeof e=="string"){let i=a.scope_.arrayMethodsPlugin_;if(i?.isArrayOperationMethod(e))return i.createMethodInterceptor(a,e)}return b1(a,t,e)}let n=t[e];if(a.finalized_||n===null||typeof n!="object"&&typeof n!="function")return n;if(n===(a.baseIsDraft_?jm(a.base_,e):a.base_[e])||M1(a,e,n)){if(!Wn(n)||a.type_===1&&a.operationMethod&&typeof e=="string"&&og(e))return n;let i=a.type_===1?+e:e;if(!a.copy_){if(a.childDraft_===void 0)return a.childKey_=i,a.childDraft_=Jf(a.scope_,n,a,i);if(a.childKey_===i)return a.childDraft_}xo(a,e);let r=Jf(a.scope_,n,a,i);return a.copy_[i]=r}return n},has(a,e){return e in bn(a)},ownKeys(a){return Reflect.ownKeys(bn(a))},set(a,e,t){let n=bn(a),i=cy.call(n,e)?void 0:My(n,e);if(i?.set)return i.set.call(a.draft_,t),!0;if(!a.modified_){let r=ng(a,e)??jm(bn(a),e),s=r?.[ca];if(s&&s.base_===t)return xo(a,e),a.copy_[e]=t,a.assigned_.delete(e),!0;if(u1(t,r)&&(t!==void 0||iy(a.base_,e,a.type_)))return!0;xo(a,e),dy(a)}return a.copy_[e]===t&&(t!==void 0||iy(a.copy_,e,a.type_))||Number.isNaN(t)&&Number.isNaN(a.copy_[e])||(a.copy_[e]=t,a.assigned_.set(e,!0),v1(a,e,t)),!0},deleteProperty(a,e){return xo(a,e),jm(a.base_,e)!==void 0||e in a.base_?(a.assigned_.set(e,!1),dy(a)):a.assigned_.delete(e),a.copy_&&delete a.copy_[e],!0},getOwnPropertyDescriptor(a,e){let t=bn(a),n=Reflect.getOwnPropertyDescriptor(t,e);return n&&{[Eu]:!0,[Wf]:a.type_!==1||e!=="length",[Pu]:n[Pu],[_o]:ng(a,e)??t[e]}},defineProperty(){sn(11)},getPrototypeOf(a){return _r(a.base_)},setPrototypeOf(){sn(12)}},Kf={get(a,e,t){return Uu.get(a[0],e,t)},has(a,e){return e in bn(a[0])},ownKeys(a){return Reflect.ownKeys(bn(a[0]))},getOwnPropertyDescriptor(a,e){return Uu.getOwnPropertyDescriptor(a[0],e)},defineProperty(){sn(11)},getPrototypeOf(a){return _r(a[0].base_)},setPrototypeOf(){sn(12)}};Kf.deleteProperty=function(a,e){return Kf.set.call(this,a,e,void 0)};Kf.set=function(a,e,t){let n=a[0];if(e!=="length"||!Qm(Zf))return Uu.set.call(this,n,e,t,n);let i=bn(n).length,r=Uu.set.call(this,n,e,t,n),s=Math.min(i,n.base_.length);for(let o=+t;o<s;o++)n.assigned_.set(""+o,!0);return r};function ng(a,e){if(a.copy_||a.childDraft_===void 0)return;let t=a.type_===1?+e:e;return a.childKey_===t?a.childDraft_:void 0}function jm(a,e){let t=a[ca];return t?ng(t,e)??bn(t)[e]:a[e]}function M1(a,e,t){if(a.type_!==1||!a.allIndicesReassigned_||!Wn(t)||t[ca])return!1;let n=a;return(n.baseRefs_??(n.baseRefs_=new Set(n.base_))).has(t)}function b1(a,e,t){let n=My(e,t);return n?_o in n?n[_o]:n.get?.call(a.draft_):void 0}function My(a,e){if(!(e in a))return;let t=_r(a);for(;t;){let n=Object.getOwnPropertyDescriptor(t,e);if(n)return n;t=_r(t)}}function dy(a){let e=a;for(;e&&!e.modified_;){e.modified_=!0;let t=e.parent_;t&&!t.copy_&&t.type_<2&&xo(t,e.key_),e=t}}function xo(a,e){if(!a.copy_){a.assigned_=new Map,a.copy_=qf(a.base_,a.scope_.immer_.useStrictShallowCopy_,a.type_===0&&py(e));let t=a.childDraft_;if(t!==void 0){let n=a;a.copy_[n.childKey_]=t,n.childKey_=n.childDraft_=void 0}}}var w1=class{constructor(a){this.autoFreeze_=!0,this.useStrictShallowCopy_=!1,this.useStrictIteration_=!1,this.produce=(t,n,i)=>{if(go(t)&&!go(n)){let s=n;n=t;let o=this;return function(u=s,...c){return o.produce(u,h=>n.call(this,h,...c))}}go(n)||sn(6),i!==void 0&&!go(i)&&sn(7);let r;if(Wn(t)){let s=oy(this),o=Jf(s,t,void 0),l=!0;try{r=n(o),l=!1}finally{l?eg(s):tg(s)}return sy(s,i),ly(r,s)}else if(!t||!sg(t)){if(r=n(t),r===void 0&&(r=t),r===fy&&(r=void 0),this.autoFreeze_&&es(r,!0),i){let s=[],o=[];ku(Zf).generateReplacementPatches_(t,r,{patches_:s,inversePatches_:o}),i(s,o)}return r}else sn(1,t)},this.produceWithPatches=(t,n)=>{if(go(t)){let o=n,l=this;return function(c=o,...h){return l.produceWithPatches(c,d=>t.call(this,d,...h))}}let i,r;return[this.produce(t,n,(o,l)=>{i=o,r=l}),i,r]},Km(a?.autoFreeze)&&this.setAutoFreeze(a.autoFreeze);let e=a?.useStrictShallowCopy;(Km(e)||e==="class_only")&&this.setUseStrictShallowCopy(e),Km(a?.useStrictIteration)&&this.setUseStrictIteration(a.useStrictIteration)}createDraft(a){Wn(a)||sn(8),ni(a)&&(a=L1(a));let e=oy(this),t=Jf(e,a,void 0);return t[ca].isManual_=!0,tg(e),t}finishDraft(a,e){let t=a&&a[ca];(!t||!t.isManual_)&&sn(9);let{scope_:n}=t;return sy(n,e),ly(void 0,n)}setAutoFreeze(a){this.autoFreeze_=a}setUseStrictShallowCopy(a){this.useStrictShallowCopy_=a}setUseStrictIteration(a){this.useStrictIteration_=a}shouldUseStrictIteration(){return this.useStrictIteration_}applyPatches(a,e){let t;for(t=e.length-1;t>=0;t--){let i=e[t];if(i.path.length===0&&i.op==="replace"){a=i.value;break}}t>-1&&(e=e.slice(t+1));let n=ku(Zf).applyPatches_;return ni(a)?n(a,e):this.produce(a,i=>n(i,e))}};function Jf(a,e,t,n){let[i,r]=Bu(e)?ku($m).proxyMap_(e,t):Nu(e)?ku($m).proxySet_(e,t):S1(e,t);return(t?.scope_??gy()).drafts_.push(r),r.callbacks_=t?.callbacks_??[],r.key_=n,i}function L1(a){return ni(a)||sn(10,a),ig(a)}function ig(a){if(!Wn(a)||vo(a))return a;let e=a[ca],t=e&&ni(e.base_),n,i=!0,r;if(e){if(!e.modified_)return t?ig(e.base_):e.base_;i=e.scope_.immer_.shouldUseStrictIteration();let{copy_:c}=e;e.type_===0?(r=i?Reflect.ownKeys(c):Object.keys(c),n=qf(c,e.scope_.immer_.useStrictShallowCopy_,py(r[0]))):n=qf(e.type_===3?a:c,e.scope_.immer_.useStrictShallowCopy_)}else n=qf(a,!0);let s=n,o=Nu(n);o&&(n=new Set);let l=e&&!o&&!t?e.base_:void 0,u=(c,h)=>{if(l!==void 0&&h===jf(l,c,e.type_))return;let d=ig(h);(o||d!==h)&&Yf(n,c,d)};if(r)for(let c=0;c<r.length;c++)u(r[c],s[r[c]]);else rg(s,u,i);return n}var C1=globalThis.Iterator,fU=typeof C1?.from=="function";var I1=new w1,by=I1.produce;var A1=500,ot=Ee(void 0),_t=qe(()=>ot.value.context),tt=qe(()=>ot.value.timeline),ns=qe(()=>ot.value.settings),ii=qe(()=>ot.value.takes),as=Ee([]),yo=Ee([]),lg=!1;for(let a of["pointerdown","keydown"])addEventListener(a,()=>lg=!1,{capture:!0});function $e(a){zu($f(ot.value,a))}function is(a){let e=ot.value;lg?ot.value=$f(e,a):$e(a),lg||=ot.value!==e}function wy(a){ta(()=>{for(let e of[as,yo])e.value=e.value.map(t=>$f(t,a));ot.value=$f(ot.value,a)})}function zu(a){a!==ot.value&&ta(()=>{as.value=[...as.value.slice(-A1),ot.value],yo.value=[],ot.value=a})}var Qf=()=>Ly(as,yo),eh=()=>Ly(yo,as);function Ly(a,e){let t=a.value.at(-1);t&&ta(()=>{a.value=a.value.slice(0,-1),e.value=[...e.value,ot.value],ot.value=t})}function $f(a,e){return by(a,t=>{e(t)})}function da(a,e){return a===e||JSON.stringify(a)===JSON.stringify(e)}var T1=2e3;function rs(a,e){let t=Ee(!1),n,i;async function r(){for(t.value=!0;!da(n,i);){let s=n;i=s,await qt(()=>e(s).catch(o=>{throw o instanceof Yi&&(i=void 0),o})),i===void 0&&await E1()}t.value=!1}return Kt(()=>{n=a(),queueMicrotask(()=>t.peek()||r())}),t}async function E1(){let a=pn.value;await new Promise(e=>setTimeout(e,T1)),pn.value===a&&(pn.value=null)}var Pa=Ee(null),th,So=Ee(null),qn=Ee(null);function Cy(){th=rs(()=>({..._t.value,recorded:null}),async a=>{try{Pa.value={...await ct("scene",a),choice:a}}catch(e){throw Pa.value=null,e}}),rs(()=>({...on(_t.value.source),at:So.value??_t.value.at}),async a=>{qn.value=await ct("frame",a)})}function on(a){return{source:a,at:null,lens:"auto",eye_height:null,pitch:null,roll:null,recorded:null}}var ut=Ee(null),ug,vr=Ee(null),jt=qe(()=>ns.value.seconds??ut.value?.info.seconds??re.chunk_seconds);function Iy(){ug=rs(()=>({context:Pa.value?.choice??null,timeline:tt.value,seconds:ns.value.seconds}),async a=>{let e=new po(await ct("bake",a),a.timeline,re.joints,re.fps);ta(()=>{ut.value=e,!vr.value?.isHeld&&da(a.timeline,tt.value)&&(vr.value=null)})})}var Xe=Ee(0),Ra=Ee(!1),Mo=Ee(!0),fa=qe(()=>vr.value?.time===Xe.value?vr.value.pose:ut.value?.poseAt(Xe.value)??null);function Hu(a){return Math.round(a*re.fps)/re.fps}function wt(a){Ra.value=!1,Xe.value=Math.max(0,Math.min(Hu(a),ut.value?.seconds??0))}function bo(){if(Ra.value)return wt(Xe.value);Xe.value>=jt.value&&(Xe.value=0),Ra.value=!0}function ha(a){Xe.value=a,Ra.value=!matchMedia("(prefers-reduced-motion)").matches}Kt(()=>{if(!Ra.value)return;let a=performance.now(),e=requestAnimationFrame(function t(n){e=requestAnimationFrame(t);let i=Xe.value+Math.max(n-a,0)/1e3;a=n,i<=jt.value?Xe.value=i:Mo.value?Xe.value=0:wt(jt.value)});return()=>cancelAnimationFrame(e)});var yr=Ee("Studio"),os=Ee(!1),$t=Ee("pose"),wo=Ee(!0),ah=Ee(!0),ri=Ee({name:"Corner"}),ss=Ee(null);function Pt(a){ss.value=a}var Ja=qe(()=>ss.value&&"segment"in ss.value?ss.value:null),Rt=qe(()=>{let a=ss.value&&"track"in ss.value?ss.value:null,e=a&&tt.value[a.track][a.index];return a&&e?{...a,clip:e}:null});var ls=.125,Sr=qe(()=>{let a=0;return{clips:tt.value.clips.map(t=>{let n=Ay(t,a);return a+=n.seconds,n}),upper:tt.value.upper.map(t=>Ay(t,t.at))}});function Ay(a,e){let{timeline:t,info:n}=ut.value??{},i=[...t?.clips??[],...t?.upper??[]].findIndex(({source:o})=>o===a.source||da(o,a.source)),r=n?.source_seconds[i]??null,s=a.end??r??a.start+re.chunk_seconds;return{at:e,seconds:Math.max(s-a.start,0)/a.speed,sourceSeconds:r}}function Xn(a,e={}){return{source:a,start:0,end:null,speed:1,mirror:!1,blend:.5,...e}}var Ty=qe(()=>{let{clips:a}=tt.value;return da(a,ii.value.find(({id:e})=>e===re.opening_take)?.timeline.clips)?!0:a.length<=1&&a.every(e=>e.source.kind==="preset"&&da(e,Xn(e.source)))}),us=qe(()=>Ty.value?0:Ey());function Ey(){return Sr.value.clips.reduce((a,e)=>a+e.seconds,0)}function Lo(a){ta(()=>{let e=Ty.value;$e(t=>{t.timeline.clips=e?[a]:[...t.timeline.clips,a],t.settings.seconds=null}),Pt({track:"clips",index:tt.value.clips.length-1})})}function Py(a){let[e,t]=[{kind:"preset",name:a},Rt.value];t?si(t,{source:e,start:0,end:null}):$e(n=>n.timeline.clips=[Xn(e)]),ha(t?Sr.value[t.track][t.index].at:0)}function Ry(a){let[e,t]=[tt.value.clips.at(-1),Ey()],n=e?.source.kind==="preset"&&e.end===null?Math.max(jt.value-t,0):0;$e(({timeline:{clips:i},settings:r})=>{e&&n&&(i[i.length-1].end=e.start+re.chunk_seconds+n*e.speed),i.push(Xn({kind:"preset",name:a})),r.seconds=null}),ha(t+n)}function si({track:a,index:e},t){is(n=>Object.assign(n.timeline[a][e],t))}function Dy(a,e){is(({timeline:{clips:t}})=>t.splice(e,0,...t.splice(a,1))),Pt({track:"clips",index:e})}function nh({track:a,index:e}){$e(t=>t.timeline[a].splice(e,1)),Pt(null)}function ky({track:a,index:e}){let{at:t,seconds:n}=Sr.value[a][e],i=tt.value[a][e];$e(r=>r.timeline[a].splice(e+1,0,a==="upper"?{...i,at:t+n}:i)),Pt({track:a,index:e+1})}function Fy(a,e){let[t,{at:n,seconds:i}]=[tt.value[a.track][a.index],Sr.value[a.track][a.index]],r=Hu(Xe.value)-n;if(r<=0||r>=i)return;let[s,o]=[r,i].map(l=>t.start+l*t.speed);si(a,e==="start"?{start:s,end:o}:{end:s}),e==="start"&&a.track==="clips"&&(Xe.value=n)}function Uy({track:a,index:e}){let{at:t,...n}={at:0,...tt.value[a][e]},i=a==="clips"?"upper":"clips";$e(r=>{r.timeline[a].splice(e,1),i==="upper"?r.timeline.upper.push({...n,at:0}):r.timeline.clips.push(n)}),Pt({track:i,index:tt.value[i].length-1})}function Oy(){$e(a=>Object.assign(a.timeline,{clips:[],upper:[],keys:[]})),Pt(null)}var P1=/\.(mp4|m4v|mov|mkv|webm|avi|mts|m2ts|3gp|mpe?g|wmv|heic|heif|avif|tiff?)$/i;function By(a){return/\.egoproj$/i.test(a.name)?dg(a):/^(video|image)\//.test(a.type)||P1.test(a.name)?Vu(a):ih(a)}var Vu=a=>cs(a,async()=>{let e=on(Yo(a));await ct("frame",e),$e(t=>t.context=e)}),ih=a=>cs(a,async()=>{let e=rh(a),{seconds:t}=await ct("import",e),n=us.value,i=Math.floor(re.max_seconds-n);Lo(Xn(e,{end:t>i?Math.max(i,1):null})),t>i&&Vo(`A timeline holds ${re.max_seconds} s. Set the clip's start and end to choose another part.`),ha(n)});async function Ny(a){await qt(async()=>ih(new File([await(await fetch(`samples/${a}`)).blob()],a)))}var zy=a=>cs(a,async()=>{let e=rh(a);await ct("import",e),$e(t=>t.context.recorded={recording:e,offset:0}),await cg()});async function cg(){let{recorded:a}=_t.value;if(!a)return;let{recording:e}=a,{offset:t,agreement:n}=await ct("align",{context:_t.value,recording:e,mount:tt.value.mount});$e(r=>r.context.recorded&&(r.context.recorded.offset=Math.round(t*100)/100));let i=n>.6?"Aligned":"A weak match, so check it by eye";Vo(`${i}: the picture's motion and the head's turns correlate at ${n.toFixed(2)}.`)}var dg=a=>cs(a,async()=>{zu(await fg(a)),Pt(null),ha(0)});async function fg(a){let e=await ct("open",_p(a));return await Rc(e),e}function cs(a,e){return qt(e,`Reading ${a.name}\u2026`)}function rh(a){let e={rate:null,units:null,up:null,person:1,animation:null,height:null,joint_map:{}};return{kind:"recording",file:Yo(a),overrides:e}}function Gu(a){return a[0].toUpperCase()+a.slice(1).replaceAll("-"," ")}function Wu({source:a}){return a.kind==="preset"?Gu(a.name):a.kind==="recording"?a.file.name:a.kind==="route"?"Path":"Drive"}function sh({clips:a,upper:e,keys:t}){let n=[...a,...e].map(Wu);return t.length&&n.push(`${t.length} ${t.length>1?"keys":"key"}`),(n.join(", ")||"Idle").slice(0,120)}function Yn({source:a}){return typeof a=="string"?re.examples.find(({name:e})=>e===a)?.title??a:a.name}function Hy(a){return re.joints[a].name.replace("ForeArm","Forearm").replace(/(?<=[a-z])[A-Z]/g,e=>` ${e.toLowerCase()}`)}function me({icon:a,kind:e="plain",pressed:t,onClick:n,children:i,...r}){return g("button",{type:"button",class:i?e:`${e} icon`,"aria-pressed":t,"aria-label":i?void 0:r.title,onClick:()=>n?.(),...r,children:[a&&g(a,{size:16}),i&&g("span",{children:i})]})}function Ui({state:a,...e}){return g(me,{...e,pressed:a.value,onClick:()=>a.value=!a.value})}function wn({onFile:a,...e}){return g(me,{...e,onClick:()=>{let n=Object.assign(document.createElement("input"),{type:"file"});n.onchange=()=>n.files?.[0]&&a(n.files[0]),n.click()}})}var Vy=a=>String(Math.round(a*100)/100);function Lt({title:a,unit:e,value:t,min:n,max:i,step:r=1,onChange:s,onClear:o,placeholder:l="auto"}){let u=xt(null),c=()=>{u.current&&(u.current.value=t===null?"":Vy(t))};Tr(c,[t]);let h=d=>{if(c(),Number.isNaN(d))return o?.();let f=Math.max(n??d,Math.min(d,i??d));s(f)};return g("label",{class:"field",children:[g("span",{children:[a," ",e&&g("small",{children:e})]}),g("input",{ref:u,type:"number",min:n,max:i,step:r,placeholder:typeof l=="number"?Vy(l):l,onChange:d=>h(d.currentTarget.valueAsNumber),onKeyDown:d=>(d.key==="Enter"||d.key==="Escape")&&d.currentTarget.blur()})]})}var Gy=180/Math.PI;function Co({value:a,placeholder:e,onChange:t,...n}){let i=r=>Math.round(r*Gy*10)/10;return g(Lt,{...n,unit:"\xB0",value:a===null?null:i(a),placeholder:typeof e=="number"?i(e):e,onChange:r=>t(r/Gy)})}function ds({title:a,value:e,onChange:t}){return g("label",{class:"check",children:[g("input",{type:"checkbox",checked:e,onChange:n=>t(n.currentTarget.checked)}),a]})}function Da({label:a,isMenu:e,children:t,...n}){let i=Mx();return g(gt,{children:[g(me,{...n,popoverTarget:i,children:a}),g("div",{id:i,popover:"auto",class:e?"card menu":"card form",onClickCapture:r=>e&&r.currentTarget.hidePopover(),children:t})]})}function Ln(a,e){let t=JSON.stringify(a??null),[n,i]=yx(null);return kt(()=>{let r=t!=="null";return r&&qt(()=>e().then(s=>r&&i({text:t,value:s}))),()=>{r=!1}},[t]),n?.text===t?n.value:null}var hg=a=>({label:Gu(a),motion:{kind:"preset",name:a},start:0}),R1=a=>({label:Yn(on(a)),context:on(a)}),pg=qe(()=>({label:Yn(_t.value),context:"studio"})),qu=qe(()=>({label:`Studio: ${sh(tt.value)}`,motion:"studio",start:0})),Wy={label:"Recorded motion",motion:"recorded",start:0};function D1(){let a=tt.value.clips[0]?.source;return["walk","turn-left","pick-up","wave"].filter(t=>a?.kind!=="preset"||a.name!==t).slice(0,3)}var Io={Motions:{text:"One scene with several motions",varied:()=>({motions:[qu.value,...D1().map(hg)]})},Scenes:{text:"One motion in several scenes",varied:()=>({contexts:Yy.value.slice(0,3)})},Controls:{text:"No control, head only and full body, beside what really happened",varied:()=>({controls:["none","head","body"],motions:[_t.value.recorded?Wy:qu.value]})},Seeds:{text:"Four ways to imagine what was not seen",varied:()=>({seeds:[0,1,2,3],motions:[hg("turn-left")]})},Models:{text:"Every model on offer",varied:()=>({models:re.models})}};function oh(){return Object.keys(Io).filter(a=>a!=="Models"||re.models.length>1)}function qy(a){return{...ot.value.comparison??{seconds:2,size:320,steps:null,guidance:null,goal:null,truth:!0,poses:!0,columns:4},contexts:[pg.value],motions:[qu.value],controls:[],models:[],seeds:[0],...Io[a].varied()}}var ya=qe(()=>{let a=ot.value.comparison??qy("Motions");return{...a,contexts:a.contexts.map(e=>e.context==="studio"?pg.value:e),motions:a.motions.map(e=>e.motion==="studio"?qu.value:e)}}),Xy=qe(()=>{let{contexts:a,motions:e,controls:t,models:n,seeds:i}=ya.value;return a.length*e.length*(t.length||1)*(n.length||1)*i.length}),Yy=qe(()=>mg([pg.value,...ii.value.filter(({context:a})=>typeof a.source!="string"&&!da(a,_t.value)).map(a=>({label:Yn(a.context),context:a.context})),...re.examples.filter(({name:a})=>a!==_t.value.source).map(({name:a})=>R1(a))],fs)),Zy=qe(()=>mg([...Yy.value,...ya.value.contexts],fs)),Ky=qe(()=>{let a=({clips:n,upper:i,keys:r})=>r.length+i.length>0||n.length>1||n.some(({source:s})=>s.kind!=="preset"),e=ii.value.filter(n=>a(n.timeline)&&!da(n.timeline,tt.value)).map(n=>({label:n.title,motion:n.timeline,start:0})),t=_t.value.recorded?[Wy]:[];return mg([qu.value,...t,...e,...re.presets.map(hg),...ya.value.motions],Ao)});function fs(a){return JSON.stringify(a.context)}function Ao(a){return JSON.stringify([a.motion,a.start])}function ka(a){let e={...ya.value,...a};$e(t=>t.comparison=e)}function lh(a){ka(qy(a))}function Xu(a,e,t=String){let n=a.filter(i=>t(i)!==t(e));return n.length<a.length?n:[...a,e]}function mg(a,e){return[...Map.groupBy(a,e).values()].map(([t])=>t)}var uh=Ee(null),Oi=Ee(null),ch=Ee(null);async function dh(){if(Oi.value)return;let a=new AbortController;Oi.value={text:"Starting\u2026",share:0,controller:a};try{uh.value=await k1(a),ch.value={text:uh.value.text,failed:!1}}catch(e){let t=!a.signal.aborted;ch.value={text:t?e.message:"Cancelled.",failed:t}}Oi.value=null}async function k1(a){let e={...ot.value,comparison:ya.value,takes:[]};for await(let t of Zo("compare",e,a.signal)){if(t.cells)return await Promise.all([t.video,t.png,t.pdf,t.project].map(xi)),t;Oi.value={controller:a,...t.ahead!==void 0?{text:`Waiting behind ${t.ahead}\u2026`,share:0}:t}}throw new Error("The server stopped before the comparison was finished.")}var F1=[["none","None"],["head","Head only"],["body","Full body"]];function Jy(){return g("aside",{class:"choices panel","aria-label":"What to compare",children:[g("div",{class:"lists",children:[g("section",{"aria-label":"Figures",children:[g("h3",{children:"Start from a figure"}),g("div",{class:"row spread figures",children:oh().map(a=>g(me,{kind:"outlined",title:Io[a].text,onClick:()=>lh(a),children:a},a))})]}),g(U1,{}),g(O1,{}),g(B1,{}),g(N1,{})]}),g(H1,{})]})}function U1(){let a=new Set(ya.value.contexts.map(fs)),e=t=>ka({contexts:[...ya.value.contexts,{label:Yn(t),context:t}]});return g("section",{"aria-label":"Scenes",children:[g("h3",{children:["Scenes"," ",g(wn,{icon:ji,title:"Add a video or photo",onFile:t=>$y(t,e)})]}),g("div",{class:"gallery",children:Zy.value.map(t=>g("button",{type:"button",title:t.label,"aria-pressed":a.has(fs(t)),onClick:()=>ka({contexts:Xu(ya.value.contexts,t,fs)}),children:[g(jy,{of:t.context==="studio"?_t.value:t.context}),t.context==="studio"&&g("small",{children:"Studio"})]},fs(t)))})]})}function O1(){let a=new Set(ya.value.motions.map(Ao));return g("section",{"aria-label":"Motions",children:[g("h3",{children:["Motions ",g(wn,{icon:ji,title:"Add a motion file",onFile:t=>cs(t,async()=>{let n=rh(t);await ct("import",n),ka({motions:[...ya.value.motions,{label:n.file.name,motion:n,start:0}]})})})]}),g("div",{class:"chips",children:Ky.value.map(t=>g(me,{pressed:a.has(Ao(t)),onClick:()=>ka({motions:Xu(ya.value.motions,t,Ao)}),children:t.label},Ao(t)))})]})}function B1(){let{controls:a,models:e}=ya.value,t=e.length?e:re.models.slice(0,1),n=[...new Set([...re.models,...e])];return g(gt,{children:[g("section",{"aria-label":"Controls",children:[g("h3",{children:["Controls ",!a.length&&g("small",{children:"the most that each model takes"})]}),g("div",{class:"chips",children:F1.map(([i,r])=>g(me,{pressed:a.includes(i),onClick:()=>ka({controls:Xu(a,i)}),children:r},i))})]}),n.length>1&&g("section",{"aria-label":"Models",children:[g("h3",{children:"Models"}),g("div",{class:"chips",children:n.map(i=>g(me,{pressed:t.includes(i),onClick:()=>ka({models:Xu(t,i)}),children:i},i))})]})]})}function N1(){let{goal:a}=ya.value;return a?g("div",{class:"row goal",children:[g(jy,{of:a}),g("span",{class:"gap",children:"Ranked by nearness to this goal"}),g(me,{icon:Qa,title:"Remove the goal",onClick:()=>ka({goal:null})})]}):g(wn,{icon:nl,kind:"outlined",onFile:e=>$y(e,t=>ka({goal:t})),children:"Rank by a goal picture"})}function z1(){let{seeds:a,size:e,columns:t,truth:n,poses:i}=ya.value,r=(s,o)=>ka({seeds:Array.from({length:o},(l,u)=>Math.round(s)+u)});return g(Da,{icon:yi,label:"More",children:[g(Lt,{title:"First seed",value:a[0],min:0,onChange:s=>r(s,a.length)}),g(Lt,{title:"Seeds",value:a.length,min:1,max:12,onChange:s=>r(a[0],s)}),g(Oa,{title:"Cell size",value:e,options:[...new Set([128,240,320,480,e])],onChange:s=>ka({size:s})}),g(Lt,{title:"Frames in the strip",value:t,min:1,onChange:s=>ka({columns:Math.round(s)})}),g(ds,{title:"Show the poses",value:i,onChange:s=>ka({poses:s})}),g(ds,{title:"Show what really happened",value:n,onChange:s=>ka({truth:s})})]})}function H1(){let[a,e,t]=[Oi.value,ch.value,Xy.value];return g("div",{class:"launch",children:[g("div",{class:"row fill settings",children:[g(Cs,{title:"Length",value:ya.value.seconds,options:[...[2,4,8].map(n=>[n,`${n} s`]),[null,"Whole"]],onChange:n=>ka({seconds:n})}),g(z1,{})]}),a?g("div",{class:"row fill",children:[g("progress",{value:a.share}),g(me,{icon:zr,kind:"outlined",onClick:()=>a.controller.abort(),children:"Cancel"})]}):g(me,{icon:Ji,kind:"primary",onClick:dh,children:["Make ",t," ",t===1?"future":"futures"]}),g("p",{role:!a&&e?.failed?"alert":"status",children:a?.text??e?.text})]})}function jy({of:a}){let e=a.at===null&&re.examples.find(({name:i})=>i===a.source),t={...on(a.source),at:a.at},n=Ln(e?null:t,()=>ct("frame",t));return g("img",{src:e?e.thumbnail:n?.picture,alt:Yn(a),draggable:!1})}function $y(a,e){return cs(a,async()=>{let t=on(Yo(a));await ct("frame",t),e(t)})}function To({box:a,title:e}){let t=xt(null);return Tr(()=>Kt(()=>Wx(t.current,a)),[a]),g("canvas",{ref:t,role:"img","aria-label":e,width:a.width,height:a.height})}var Yu=10,V1=17,G1=160;function Qy({result:{cells:a,row_lengths:e}}){let t=xt(null),n=Wt({width:0,height:0});Tr(()=>{let d=new ResizeObserver(([{contentRect:f}])=>n.value=f);return t.current&&d.observe(t.current),()=>d.disconnect()},[]);let i=a[0].frame.width,r=1+Math.max(...a.map(({pose:d})=>d?.width??0))/i,s=V1*(a.some(d=>gg(d))?3:2)+4,o=d=>Math.min((n.value.width+Yu)/Math.max(...d)-Yu,((n.value.height+Yu)/d.length-Yu-s)*r),u=(e.length?[e]:a.map((d,f)=>q1(a.length,f+1))).reduce((d,f)=>o(f)>o(d)?f:d),c=Math.floor(Math.max(o(u),Math.min(G1,n.value.width))),h=[...a.entries()];return g("div",{ref:t,class:"cells",style:{"--width":`${c}px`,"--side":`${c/r}px`,"--gap":`${Yu}px`},children:g("div",{children:u.map(d=>{let f=h.splice(0,d);return g("div",{children:f.map(([_,y])=>g(W1,{cell:y,index:_},_))},f[0][0])})})})}function W1({cell:a,index:e}){return g("figure",{"aria-label":a.title,children:[g("div",{class:"pictures",children:[a.pose&&g(To,{box:a.pose,title:"Pose"}),g(To,{box:a.frame,title:"Video"}),a.rank&&g("b",{class:a.rank===1?"rank first":"rank",children:["#",a.rank]})]}),g("figcaption",{children:[g("b",{title:a.title,children:[Object.keys(a.curves).length>0&&g("i",{style:{background:kc(e)}}),a.title]}),g("small",{title:a.caption,children:a.caption}),g("small",{title:gg(a),children:gg(a)})]})]})}function gg({measures:a}){return Object.entries(a).map(([e,t])=>`${e.replace(" distance","")} ${t}`).join(" \xB7 ")}function q1(a,e){return Array.from({length:Math.ceil(a/e)},(t,n)=>Math.min(e,a-n*e))}function eS({cells:a}){let[e,t,n]=[Wt(0),Wt(a.length-1),Wt(50)],i=a.map(({title:r},s)=>[s,`${s+1}. ${r}`]);return g("div",{class:"wipe",style:{"--share":`${n.value}%`},children:[g(Xi,{title:"Left",value:e.value,options:i,onChange:r=>e.value=r}),g("div",{children:[g(To,{box:a[t.value].frame,title:"Right"}),g(To,{box:a[e.value].frame,title:"Left"}),g("input",{type:"range","aria-label":"Wipe",step:.5,value:n.value,onInput:r=>n.value=r.currentTarget.valueAsNumber})]}),g(Xi,{title:"Right",value:t.value,options:i,onChange:r=>t.value=r})]})}var X1=[["video","MP4","The labelled grid"],["png","PNG","A strip of frames"],["pdf","PDF","The strip, with labels as text"],["project","Project","The project file that remakes them"]];function tS({result:a}){let e=xt(null),t=Wt(!1),n=Ln(a.video,()=>xi(a.video));return kt(()=>n&&e.current?Gx(e.current):void 0,[n]),g("section",{class:"stage panel","aria-label":"Comparison",children:[g("video",{ref:e,src:n??void 0,muted:!0,loop:!0,playsInline:!0,preload:"auto"}),t.value?g(eS,{cells:a.cells}):g(Qy,{result:a}),g("div",{class:"row tools",children:[g(Y1,{last:a.frame_count}),g("hr",{}),g(Ui,{icon:Qi,state:t,disabled:a.cells.length<2,children:"Wipe"}),g("hr",{}),X1.map(([i,r,s])=>g(me,{icon:vi,title:s,onClick:()=>Zi(a[i]),children:r},i))]})]})}function Y1({last:a}){let e=t=>_i(Math.min(Math.max(mn.value+t,0),a));return kt(()=>{let t={" ":Dc,ArrowLeft:()=>e(-1),ArrowRight:()=>e(1),Home:()=>_i(0),End:()=>_i(a)},n=i=>{i.target.closest(i.key===" "?"input:not([type=range]), select, dialog, button:focus-visible":"input, select, dialog")||i.altKey||!t[i.key]||(i.preventDefault(),t[i.key]())};return addEventListener("keydown",n),()=>removeEventListener("keydown",n)},[a]),g("div",{class:"row transport",children:[g(me,{icon:tl,title:"A frame back",onClick:()=>e(-1)}),g(me,{icon:kr.value?Br:Nr,title:kr.value?"Pause":"Play",onClick:Dc}),g(me,{icon:el,title:"A frame on",onClick:()=>e(1)}),g("input",{type:"range","aria-label":"Frame",max:a,value:mn.value,onInput:t=>_i(t.currentTarget.valueAsNumber)}),g("output",{children:mn.value?`${(mn.value/re.fps).toFixed(2)} s`:"context"})]})}function aS(){return g("section",{class:"welcome panel",children:[g("h2",{children:"Set futures side by side"}),g("p",{class:"muted",children:Oi.value?.text??"Start from one of the paper's figures, on the studio's scene and motion, or choose your own cells."}),g("div",{children:oh().map(a=>g("button",{type:"button",class:"outlined",disabled:!!Oi.value,onClick:()=>{lh(a),dh()},children:[g("b",{children:a}),g("small",{children:Io[a].text})]},a))})]})}function nS(){let a=uh.value;return g("main",{class:"compare",children:[g(Jy,{}),a?g(tS,{result:a},a.video.id):g(aS,{}),a&&g(Xx,{result:a},a.png.id)]})}function iS(){let a=Wt(!1);return kt(()=>{addEventListener("dragover",e=>{e.dataTransfer?.types.includes("Files")&&(e.preventDefault(),a.value=!0)}),addEventListener("dragleave",e=>e.relatedTarget||(a.value=!1)),addEventListener("drop",async e=>{let t=[...e.dataTransfer?.files??[]];a.value=!1,t.length&&e.preventDefault();for(let n of t)await By(n)})},[]),a.value?g("div",{class:"drop-zone",children:"Drop a video, a photo, a motion or a project"}):null}var rS=new De().makeBasis(new A(0,-1,0),new A(0,0,-1),new A(1,0,0));function Fa(a,e){return a.matrix(e.segment).multiply(e.T_segment_camera)}function fh({yaw:a,pitch:e,roll:t}){return new De().makeRotationFromEuler(new Ya(t,-e,a,"ZYX")).multiply(rS)}function Bi(a){let e=a.clone().multiply(rS.clone().transpose()),{x:t,y:n,z:i}=new Ya().setFromRotationMatrix(e,"ZYX");return{yaw:i,pitch:-n,roll:t}}function ln(a){return new A().setFromMatrixPosition(a)}var sS=({video:a,title:e,context:t,timeline:n,settings:i})=>qt(async()=>{let r={...on({...a,name:`After ${e}.mp4`}),lens:(await ct("scene",t)).lens};if(i.control!=="none"){let{seconds:s}=i,o=new po(await ct("bake",{context:t,timeline:n,seconds:s}),n,re.joints,re.fps),l=Fa(o.poseAt(s??o.info.seconds),o.camera),{pitch:u,roll:c}=Bi(l);Object.assign(r,{eye_height:Math.min(Math.max(ln(l).z,.2),3),pitch:u,roll:c})}$e(s=>s.context=r),wt(0)},"Going on from the video's end\u2026");var Ni=Ee(null),hh=Ee(null),xg=Ee(null),Eo=qe(()=>ii.value.find(({id:a})=>a===xg.value)??ii.value[0]),oS=qe(()=>{let{context:a,timeline:e}=ot.value;return da(Eo.value?.timeline,e)&&da({...Eo.value?.context,recorded:a.recorded},a)});async function ph(){if(Ni.value)return;let{context:a,timeline:e,settings:t}=ot.value,n=new AbortController;Ni.value={text:"Starting\u2026",share:.02,firstChunk:null,controller:n};try{hh.value={text:await Z1({context:a,timeline:e,settings:t},Ni.value),failed:!1}}catch(i){let r=!n.signal.aborted;hh.value={text:r?i.message:"Cancelled.",failed:r}}Ni.value=null}function lS(){Ni.value?.controller.abort()}async function Z1(a,e){for await(let t of Zo("generate",a,e.controller.signal)){if(t.ahead!==void 0)e={...e,text:`Waiting behind ${t.ahead} ${t.ahead>1?"jobs":"job"}\u2026`};else if(t.video&&t.share===1){let{video:n,pngs:i}=t;return await Rc([n,i]),K1({id:Wo(),title:sh(a.timeline),video:n,pngs:i,...a}),t.text}else e={...e,text:t.text,share:t.share,firstChunk:t.video??e.firstChunk},t.video&&ha(0);Ni.value=e}throw new Error("The server stopped before the video was done.")}function K1(a){ta(()=>{wy(e=>e.takes=[a,...e.takes].slice(0,re.max_takes)),xg.value=a.id,ha(0)})}function uS({id:a,context:e,timeline:t,settings:n}){ta(()=>{$e(i=>Object.assign(i,{context:e,timeline:t,settings:n})),xg.value=a,ha(0)})}var J1=[["body","Full body"],["head","Head only"],["none","None"]],j1=[256,360,480,720,1080],Cn=a=>$e(e=>Object.assign(e.settings,a));function cS(){let{seed:a,model:e,control:t,size:n,steps:i,guidance:r,aspect:s,source_rate:o,pngs:l}=ns.value;return g(Da,{icon:yi,label:"Advanced",children:[g("div",{class:"row fill",children:[g(Lt,{title:"Seed",value:a,min:0,max:2**32-1,onChange:u=>Cn({seed:Math.round(u)})}),g(me,{icon:rl,title:"Another seed",onClick:()=>Cn({seed:Math.floor(Math.random()*1e5)})})]}),g(Oa,{title:"Model",value:e??re.models[0],options:re.models,onChange:u=>Cn({model:u})}),g(Oa,{title:"Control",value:t,options:J1,onChange:u=>Cn({control:u})}),g(Lt,{title:"Steps",value:i,min:1,onChange:u=>Cn({steps:Math.round(u)}),onClear:()=>Cn({steps:null})}),g(Lt,{title:"Guidance",value:r,min:0,step:.5,onChange:u=>Cn({guidance:u}),onClear:()=>Cn({guidance:null})}),g(Oa,{title:"Size",value:n,options:[...new Set([...j1,n])].map(u=>[u,`${u} px`]),onChange:u=>Cn({size:u})}),g(ds,{title:"The source's aspect ratio",value:s==="source",onChange:u=>Cn({aspect:u?"source":"square"})}),g(ds,{title:"The source's frame rate",value:o,onChange:u=>Cn({source_rate:u})}),g(ds,{title:"Also a PNG sequence",value:l,onChange:u=>Cn({pngs:u})})]})}function dS(){return g("ol",{class:"history","aria-label":"History",children:ii.value.map(a=>g($1,{shown:a},a.id))})}function $1({shown:a}){let e=Ln(a.video,async()=>Q1(await xi(a.video))),t=()=>$e(n=>n.takes=n.takes.filter(({id:i})=>i!==a.id));return g("li",{children:[g("button",{type:"button","aria-pressed":Eo.value?.id===a.id,title:"Bring back this result, with its scene and motion",onClick:()=>uS(a),children:[g("img",{src:e??void 0,alt:""}),g("span",{children:[a.title,g("small",{children:[Yn(a.context),", seed ",a.settings.seed]})]})]}),g(me,{icon:Qa,title:"Remove this result",onClick:t})]})}function Q1(a){let e=Object.assign(document.createElement("video"),{src:a,muted:!0}),t=Object.assign(document.createElement("canvas"),{width:96,height:96});return e.onloadedmetadata=()=>e.currentTime=.75*e.duration,new Promise(n=>{e.onseeked=()=>{let i=Math.min(e.videoWidth,e.videoHeight),[r,s]=[e.videoWidth,e.videoHeight].map(o=>(o-i)/2);t.getContext("2d")?.drawImage(e,r,s,i,i,0,0,96,96),n(t.toDataURL("image/jpeg")),e.removeAttribute("src"),e.load()}})}var fS=.15;function _g({file:a,title:e}){let t=xt(null),n=Ln(a,()=>xi(a)),i=()=>{let[r,s,o]=[t.current,Xe.value-.5/re.fps,Ra.value];if(!r?.duration)return;let l=Math.max(0,Math.min(s,r.duration-.01)),u=o&&s<r.duration-fS/2;!r.seeking&&Math.abs(r.currentTime-l)>(o?fS:.005)&&(r.currentTime=l),u&&r.paused&&r.play().catch(()=>{}),o||r.pause()};return Ic(i),g("video",{ref:t,"aria-label":e,src:n??void 0,muted:!0,playsInline:!0,preload:"auto",onLoadedData:i,onSeeked:i,onClick:bo})}var eT=[[2,"2 s"],[4,"4 s"],[8,"8 s"],[null,"Timeline"]];function hS(){return g("aside",{class:"future panel","aria-label":"Future",children:[g("h2",{children:[g("b",{children:"3"})," Future ",g(cS,{})]}),g(tT,{}),g(Cs,{title:"Length",value:ns.value.seconds,options:eT,onChange:a=>$e(e=>e.settings.seconds=a)}),g(aT,{}),g(dS,{}),g("p",{class:"about",children:"In the bundled model, geometry draws the camera's motion and the body, and diffusion imagines what was not seen."})]})}function tT(){let a=Wt(!1),[e,t]=[Eo.value,Ni.value?.firstChunk],n=_t.value.at!==null,i={context:{..._t.value,recorded:null},seconds:jt.value},r=Ln(n&&a.value?i:null,()=>ct("truth",i)),s=t??e?.video;return g("div",{class:"screen",children:[s?g(_g,{file:s,title:"Generated video"}):g("p",{class:"empty",children:"The generated video appears here."}),r&&g("div",{class:"truth",children:[g(_g,{file:r,title:"What really happened"}),g("span",{class:"tag",children:"Real"})]}),t?g("span",{class:"tag",children:"The first chunk"}):e&&!oS.value&&g("span",{class:"tag",children:"Generate to see your changes"}),g("div",{class:"row actions",children:[n&&g(Ui,{icon:cl,title:"Show what really happened",state:a}),e&&!t&&g(gt,{children:[g(me,{icon:ll,title:"Go on from this video's end",onClick:()=>sS(e)}),e.pngs&&g(me,{icon:gl,title:"Download the PNG frames",onClick:()=>e.pngs&&Zi(e.pngs)}),g(me,{icon:vi,title:"Download the video",onClick:()=>Zi(e.video,`${e.title}.mp4`)})]})]})]})}function aT(){let[a,e]=[Ni.value,hh.value];return g("div",{class:"launch",children:[a?g("div",{class:"row fill",children:[g("progress",{value:a.share}),g(me,{icon:zr,kind:"outlined",onClick:lS,children:"Cancel"})]}):g(me,{icon:$i,kind:"primary",onClick:ph,children:["Generate ",Math.round(jt.value*10)/10," s"]}),g("p",{role:!a&&e?.failed?"alert":"status",children:a?.text??e?.text})]})}var pS={".npz":"XSens (Nymeria)",".mvnx":"XSens MVNX",".smplx.npz":"SMPL-X",".bvh":"BVH",".glb":"glTF, with the body",".txt":"TUM camera path",".npy":"Pose tensor P"},mS=a=>qt(async()=>{let{context:e,timeline:t,settings:n,name:i}=ot.value,r=await ct("export",{context:e,timeline:t,seconds:n.seconds,name:`motion${a}`});await Zi(r,i+a)},"Exporting\u2026"),mh=()=>qt(async()=>Zi(await ct("save",ot.value)),"Saving\u2026");var nT=1,gS=Array.from({length:14},(a,e)=>e+1),Zu=Ee(null),qa=qe(()=>tt.value.keys.find(a=>a.time===Xe.value)),Ku=qe(()=>tt.value.keys.findLast(a=>a.time<Xe.value)),Ju=qe(()=>tt.value.keys.find(a=>a.time>Xe.value));function oi(){return wt(Xe.value),Xe.value===0&&wt(nT),Ja.value||Pt({segment:null}),fa.value?.clone()??null}function gh(a){vr.value={pose:a,time:Xe.value,isHeld:!0}}function ju(a,e){let t=tt.value;ta(()=>{bh(SS(a,e)),vr.value=da(t,tt.value)?null:{pose:a,time:Xe.value,isHeld:!1}})}function Po(a){let e=oi();e&&ju(e,a(e))}var xh=()=>Po(()=>Sg().length?[]:gS),_h=()=>vg(({rotations:a,shift:[e,t,n]})=>{let i=Object.entries(a).map(([r,[s,o,l,u]])=>[re.joints[re.joints[yg(r)].twin].name,[s,-o,l,-u]]);return{rotations:Object.fromEntries(i),shift:[e,-t,n]}},Sg().length?[]:gS),vh=()=>vg(({rotations:a,shift:e})=>{let t=Ja.value?.segment??null,n=Object.entries(a).filter(([i])=>t!==null&&yg(i)!==t);return{rotations:Object.fromEntries(n),shift:t?e:[0,0,0]}}),xS=a=>vg(({rotations:e,shift:t})=>{let n=(ut.value?.info.rest[Ut][2]??1)/re.pelvis_height,i=a.shift.map(r=>r*n);return{rotations:{...e,...a.rotations},shift:"Pelvis"in a.rotations?i:t}});function yh(){qa.value&&(Zu.value=qa.value,Vo("Key copied. Move the playhead, and paste."))}function Sh(){Zu.value&&oi()&&bh({...Zu.value,time:Xe.value})}function Mh(){$e(({timeline:a})=>{let e=a.keys.findIndex(t=>t.time===Xe.value);e>=0&&a.keys.splice(e,1)})}function _S(a){qa.value&&bh({...qa.value,easing:a})}function vS(a,e,t){e.some(n=>n.time===t)||(is(({timeline:n})=>n.keys=yS([...e,{...a,time:t}])),wt(t))}function vg(a,e=[]){let t=oi();if(!t)return;let n=SS(t,e);bh({...n,...a(n)})}function bh(a){let e=tt.value.keys.filter(({time:t})=>t!==a.time);$e(({timeline:t})=>t.keys=yS([...e,a]))}var yS=a=>a.toSorted((e,t)=>e.time-t.time),yg=a=>re.joints.findIndex(e=>e.name===a),hs=a=>Math.round(a*1e5)/1e5+0;function Sg(){return(qa.value?[qa.value]:[Ku.value,Ju.value]).flatMap(e=>Object.keys(e?.rotations??{})).map(yg)}function SS(a,e){let t=ut.value?.unkeyedPelvisAt(Xe.value)??{position:a.positions[Ut],rotation:a.rotations[Ut]},n={};for(let l of[...Sg(),...e]){let{w:u,x:c,y:h,z:d}=l===Ut?t.rotation.clone().invert().multiply(a.rotations[Ut]):a.local(l);n[re.joints[l].name]=[hs(u),hs(c),hs(h),hs(d)]}let i=new Ze().setFromAxisAngle(Xt(2),-2*Math.atan2(t.rotation.z,t.rotation.w)),{x:r,y:s,z:o}=a.positions[Ut].clone().sub(t.position).applyQuaternion(i);return{rotations:n,shift:[hs(r),hs(s),hs(o)],time:Xe.value,easing:qa.value?.easing??"smooth"}}var MS=a=>()=>wt(Xe.value+a/re.fps),bS=a=>()=>Rt.value&&Fy(Rt.value,a),rT=()=>Rt.value?nh(Rt.value):Mh();function zi(a){a!=="pose"&&wt(Xe.value),Pt(null),$t.value=a}var Mg={Play:[["Space","Play or pause",bo],["\u2190","A frame back",MS(-1)],["\u2192","A frame on",MS(1)],["Home","To the start",()=>wt(0)],["End","To the end",()=>wt(jt.value)],[",","To the key before",()=>wt(Ku.value?.time??0)],[".","To the next key",()=>wt(Ju.value?.time??Xe.value)],["L","Loop",()=>Mo.value=!Mo.value],["G","Generate",ph]],Edit:[["K","Add a key",xh],["Ctrl C","Copy the key",yh],["Ctrl V","Paste it here",Sh],["Delete","Delete the clip or key",rT],["M","Mirror the pose",_h],["R","Reset the pose",vh],["I","Start the clip here",bS("start")],["O","End the clip here",bS("end")],["Ctrl Z","Undo",Qf],["Ctrl Y","Redo",eh]],View:[["P","Draw a path",()=>zi("path")],["D","Drive",()=>zi("drive")],["Esc","Finish, or deselect",()=>zi("pose")],["1","From the corner",()=>ri.value={name:"Corner"}],["2","From the side",()=>ri.value={name:"Side"}],["3","From the front",()=>ri.value={name:"Front"}],["4","From the top",()=>ri.value={name:"Top"}],["Ctrl S","Save the project",mh],["?","This help",()=>os.value=!0]]},sT={" ":"Space",ArrowLeft:"\u2190",ArrowRight:"\u2192",Escape:"Esc",Backspace:"Delete"};function oT(a){let e=a.target,t=e.closest("input, select, textarea, dialog")||document.querySelector(":popover-open"),n=a.key===" "&&e.matches("button:focus-visible, summary");if(t||n||a.altKey||yr.value!=="Studio"||$t.value==="drive")return;let i=sT[a.key]??(a.key.length>1?a.key:a.key.toUpperCase()),r=a.ctrlKey||a.metaKey?`Ctrl ${i==="Z"&&a.shiftKey?"Y":i}`:i,s=Object.values(Mg).flat().find(([o])=>o===r);!s||r==="Ctrl C"&&getSelection()?.toString()||(a.preventDefault(),s[2]())}function lT(a){a.detail&&a.target.closest("button, summary")?.blur()}function wS(){kt(()=>{addEventListener("keydown",oT),addEventListener("click",lT)},[])}var $u=document.documentElement.style;$u.colorScheme=localStorage.getItem("egocontrol-theme")??"";function uT(){let a=$u.colorScheme?$u.colorScheme==="dark":matchMedia("(prefers-color-scheme: dark)").matches;$u.colorScheme=a?"light":"dark",localStorage.setItem("egocontrol-theme",$u.colorScheme)}function cT(a){zi("pose"),wt(Xe.value),yr.value=a}function LS(){return g("header",{class:"top",children:[g("h1",{children:["EgoControl ",g("span",{children:"Studio"})]}),g(Cs,{title:"Page",value:yr.value,options:["Studio","Compare"],onChange:cT}),g("input",{class:"name","aria-label":"Project name",maxLength:100,value:ot.value.name,onChange:({currentTarget:{value:a}})=>$e(e=>e.name=a.trim()||"Untitled")}),g("nav",{class:"row",children:[g(me,{icon:Il,title:"Undo",disabled:!as.value.length,onClick:Qf}),g(me,{icon:yl,title:"Redo",disabled:!yo.value.length,onClick:eh}),g("hr",{}),g(wn,{icon:dl,title:"Open a project file",onFile:dg,children:"Open"}),g(me,{icon:wl,title:"Save the whole work as a project file",onClick:mh,children:"Save"}),g(Da,{icon:vi,title:"Export the motion",label:"Export",isMenu:!0,children:Object.entries(pS).map(([a,e])=>g(me,{onClick:()=>mS(a),children:[e," ",g("small",{children:a})]},a))}),g("hr",{}),g(me,{icon:Cl,title:"Light or dark",onClick:uT}),g(me,{icon:Rn,title:"Help",onClick:()=>os.value=!0})]})]})}function wh({title:a,onClose:e,children:t}){let n=xt(null);return kt(()=>n.current?.showModal(),[]),g("dialog",{ref:n,class:"card","aria-label":a,closedby:"any",onClose:e,children:[g("header",{children:[g("h2",{children:a}),g(me,{icon:Qa,title:"Close",onClick:e})]}),t]})}function CS(){return os.value?g(wh,{title:"Move a body, and see what its eyes would see",onClose:()=>os.value=!1,children:g("div",{class:"help",children:[g("p",{children:"Drag a dot to pose the body at the playhead; the wheel moves it nearer or farther meanwhile. Click the body to turn one segment, or the scene to reach, look or walk there. Drag the background to orbit, with the right button or two fingers to pan. Drop a video, a photo, a motion or a project anywhere."}),Object.entries(Mg).map(([a,e])=>g("section",{children:[g("h3",{children:a}),e.map(([t,n])=>g("div",{children:[n," ",g("kbd",{children:t})]},t))]},a)),g("p",{class:"muted",children:"An independent implementation of the EgoControl paper."})]})}):null}function IS(){let a=tt.value.clips.map(({source:e})=>e.kind==="preset"&&e.name);return g("section",{"aria-label":"Motion",children:[g("h2",{children:[g("b",{children:"2"})," Motion"]}),g("div",{class:"presets",children:re.presets.map(e=>g("div",{children:[g(me,{pressed:a.includes(e),onClick:()=>Py(e),children:Gu(e)}),g(me,{icon:ji,title:`Add ${e} to the end`,onClick:()=>Ry(e)})]},e))}),g("div",{class:"row fill",children:[g(wn,{icon:Si,kind:"outlined",title:"XSens, SMPL-X, BVH, glTF, joint positions or a camera path",onFile:ih,children:"Motion file"}),g(Da,{icon:ul,kind:"outlined",label:"Samples",isMenu:!0,children:re.samples.map(e=>g(me,{onClick:()=>Ny(e),children:e},e))})]})]})}var dT=[["auto","Estimated"],["pinhole","Pinhole"],["fisheye","Fisheye"],["aria","Aria glasses"]],AS={pinhole:150,fisheye:200},TS=.28,Lh=a=>$e(e=>Object.assign(e.context,a)),bg=a=>$e(e=>Object.assign(e.timeline.mount,a));function ES(){let[a,{mount:e},t]=[_t.value,tt.value,Pa.value?.stance],[n,i="112"]=(a.lens==="auto"?Pa.value?.lens??"pinhole:70":a.lens).split(":"),r=(u,c)=>Lh({lens:u in AS?`${u}:${Math.min(c,AS[u])}`:u}),s=u=>({value:a[u],placeholder:t?.[u],onChange:c=>Lh({[u]:c}),onClear:()=>Lh({[u]:null})}),o=Math.round((t?.pitch??0)*180/Math.PI),l=t?`${Math.round(+i)}\xB0 lens, ${t.eye_height.toFixed(2)} m, ${Math.abs(o)}\xB0 ${o>0?"up":"down"}`:"Camera";return g(Da,{icon:jo,title:"Correct the camera",label:l,children:[g("h3",{children:"Camera"}),g(Oa,{title:"Lens",value:a.lens.split(":")[0],options:dT,onChange:u=>r(u,+i)}),g(Lt,{title:n==="pinhole"?"Pinhole's view":"Fisheye's view",unit:"\xB0",value:a.lens.includes(":")?+i:null,placeholder:+i,min:10,onChange:u=>r(n==="aria"?"fisheye":n,u),onClear:()=>Lh({lens:"auto"})}),g(Lt,{title:"Eye height",unit:"m",min:.2,max:3,step:.05,...s("eye_height")}),g(Co,{title:"Tilt up",min:-89,max:89,...s("pitch")}),g(Co,{title:"Roll",min:-179,max:179,...s("roll")}),g("h3",{children:"Mount"}),g(Oa,{title:"Worn on",value:e.on,options:[["head","Head"],["chest","Chest"]],onChange:u=>bg({on:u})}),["Forward","Left","Up"].map((u,c)=>g(Lt,{title:u,unit:"m",value:e.offset[c],min:-TS,max:TS,step:.01,onChange:h=>bg({offset:e.offset.with(c,h)})},u)),g(Co,{title:"Mount's tilt",value:e.tilt,min:-89,max:89,onChange:u=>bg({tilt:u})})]})}var fT=8;function PS({context:{recorded:a},timeline:e},t){if(a){for(let n of e.clips.filter(({source:i})=>da(i,a.recording))){let i=Math.max(t-a.offset,-n.start);Object.assign(n,{start:n.start+i,end:n.end&&n.end+i})}a.offset=t}}function hT(){let{recorded:a,at:e}=_t.value;if(!a||!qn.value)return;let t=e??qn.value.seconds,n=-(t+a.offset);if(n>1/re.fps)return gi(`The motion starts ${n.toFixed(1)} s after this moment of the video.`);let i=Math.max(-n,0),r=Math.min(Math.max(qn.value.seconds-t,2),fT),s=[Xn(a.recording,{start:i,end:i+r})];$e(o=>Object.assign(o.timeline,{clips:s,upper:[],keys:[]})),ha(0)}function RS(){let{recorded:a}=_t.value,[e,t]=[xt(0),xt(null)];a&&a.offset!==t.current&&(e.current=a.offset);let n=i=>{t.current=i,is(r=>PS(r,i))};return g(Da,{icon:xl,title:"The motion that was recorded with this video",label:a?.recording.file.name??"Add its recorded motion",children:[g("h3",{children:"Recorded motion"}),g("p",{class:"muted",children:"If the wearer's motion was captured too, the two are aligned. The footage after the chosen moment is then the ground truth."}),g(wn,{icon:Si,kind:"outlined",onFile:zy,children:"Choose its file"}),a&&g(gt,{children:[g(Lt,{title:"Offset",unit:"s",value:a.offset,step:.01,onChange:i=>$e(r=>PS(r,i))}),g("input",{type:"range","aria-label":"Nudge the alignment",min:(e.current-.5).toFixed(2),max:(e.current+.5).toFixed(2),step:.01,value:a.offset,onInput:({currentTarget:i})=>n(i.valueAsNumber)}),g("div",{class:"row fill",children:[g(me,{kind:"primary",onClick:hT,children:"Replay it from here"}),g(me,{icon:er,title:"Align again",onClick:()=>qt(cg,"Aligning\u2026")}),g(me,{icon:gn,title:"Remove it",onClick:()=>$e(i=>i.context.recorded=null)})]})]})]})}var DS=4;async function pT(){if(!isSecureContext)throw new Error("browsers allow it only on https or localhost");return navigator.mediaDevices.getUserMedia({video:{facingMode:"environment",height:720}})}function kS({onClose:a}){let e=xt(null),t=Wt("opening");kt(()=>{let o=pT().catch(l=>{gi(`The camera cannot be used: ${l.message}`),a()});return o.then(l=>l&&e.current&&(e.current.srcObject=l)),()=>{o.then(l=>l?.getVideoTracks()[0].stop())}},[]);let n=o=>{!o||!e.current||(a(),Vu(new File([o],`webcam.${o.type.split(/[/;]/)[1]}`)))},i=()=>{if(!e.current)return;let{videoWidth:o,videoHeight:l}=e.current,u=Object.assign(document.createElement("canvas"),{width:o,height:l});u.getContext("2d")?.drawImage(e.current,0,0),u.toBlob(n,"image/jpeg",.95)},r=()=>{let o=new MediaRecorder(e.current?.srcObject,{videoBitsPerSecond:8e6});o.ondataavailable=l=>n(l.data),o.start(),t.value="recording",setTimeout(()=>o.stop(),1e3*DS)},s=t.value!=="ready";return g(wh,{title:"Hold the camera at your eyes, facing away",onClose:a,children:[g("video",{class:"webcam",ref:e,autoPlay:!0,muted:!0,playsInline:!0,onPlaying:()=>t.value="ready"}),g("div",{class:"row fill",children:[g(me,{icon:Ur,kind:"outlined",disabled:s,onClick:i,children:"Take a photo"}),g(me,{icon:Al,kind:"primary",disabled:s,onClick:r,children:t.value==="recording"?"Recording: look around\u2026":`Record ${DS} s`})]})]})}function FS(){let a=Wt(!1),{source:e}=_t.value;return g("section",{"aria-label":"Scene",children:[g("h2",{children:[g("b",{children:"1"})," Scene ",g("small",{children:Yn(_t.value)})]}),g("div",{class:"gallery",children:[typeof e!="string"&&qn.value&&g("button",{type:"button",title:e.name,"aria-pressed":!0,children:g("img",{src:qn.value.picture,alt:e.name})}),re.examples.map(({name:t,title:n,thumbnail:i})=>g("button",{type:"button",title:n,"aria-pressed":e===t,onClick:()=>e===t||$e(r=>r.context=on(t)),children:g("img",{src:i,alt:n,draggable:!1})},t))]}),g("div",{class:"row fill",children:[g(wn,{icon:Si,kind:"outlined",onFile:Vu,children:"Video or photo"}),g(me,{icon:Ur,kind:"outlined",title:"Use the webcam",onClick:()=>a.value=!0})]}),g(mT,{}),g("div",{class:"details",children:[g(ES,{}),!!qn.value?.seconds&&g(RS,{})]}),a.value&&g(kS,{onClose:()=>a.value=!1})]})}function mT(){if(!qn.value?.seconds)return null;let{seconds:a,picture:e}=qn.value,t=Math.floor(a*100)/100,n=So.value??_t.value.at??t,i=r=>{$e(s=>s.context.at=r<t?r:null),So.value=null};return g("label",{class:"moment",children:[g("span",{children:["The future starts at ",g("output",{children:[n.toFixed(2)," s"]})]}),g("input",{type:"range","aria-label":"The future starts at",max:t,step:.01,value:n,onInput:r=>So.value=r.currentTarget.valueAsNumber,onChange:r=>i(r.currentTarget.valueAsNumber),onPointerUp:r=>i(r.currentTarget.valueAsNumber)}),So.value!==null&&g("img",{class:"card",src:e,alt:""})]})}function In(a,{move:e,wheel:t,click:n,end:i}){let r=new AbortController,s={signal:r.signal,capture:!0,passive:!1},o=!1,l=h=>{h.pointerId===a.pointerId&&(o||=Math.hypot(h.clientX-a.clientX,h.clientY-a.clientY)>3,o&&e?.(h,h.clientX-a.clientX))},u=h=>{h.preventDefault(),h.stopPropagation(),t?.(h)},c=h=>{h.pointerId===a.pointerId&&(r.abort(),!o&&h.type==="pointerup"&&n?.(),i?.())};addEventListener("pointermove",l,s),addEventListener("pointerup",c,s),addEventListener("pointercancel",c,s),t&&addEventListener("wheel",u,s)}var li=Ee(1),wg=Ee(null),ui=qe(()=>wg.value??ut.value?.seconds??4);function ci(a){return`${100*a/ui.value}%`}function ec(a){li.value=Math.max(1,Math.min(li.value*a,ui.value))}function Qu(a){let{left:e,width:t}=document.querySelector(".tracks").getBoundingClientRect();return(a.clientX-e)/t*ui.value}function Ch(a,e){a.stopPropagation(),wg.value=ui.value,In(a,{move:t=>e(Hu(Qu(t)-Qu(a))),end:()=>wg.value=null})}function US({clip:a,...e}){let t=Sr.value[e.track],{at:n,seconds:i,sourceSeconds:r}=t[e.index],o=e.track==="clips"&&e.index===t.length-1&&a.end===null&&!r?Math.max(i,jt.value-n):i,l=a.start+o*a.speed,u=y=>p=>{Pt(e),Ch(p,y)},c=u(y=>{let p=Math.max(0,Math.min(a.start+y*a.speed,l-ls)),m=Math.max(n+(p-a.start)/a.speed,0);si(e,e.track==="upper"?{start:p,end:l,at:m}:{start:p,end:l})}),h=u(y=>{let p=a.source.kind==="recording"?r??1/0:1/0;si(e,{end:Math.max(a.start+ls,Math.min(l+y*a.speed,p))})}),d=u(y=>{if(e.track==="upper")return si(e,{at:Math.max(n+y,0)});let p=n+y+(y>0?i:0),m=t.filter((v,C)=>C!==e.index&&v.at+v.seconds/2<p);Rt.value&&Rt.value.index!==m.length&&Dy(Rt.value.index,m.length)}),f=Rt.value?.track===e.track&&Rt.value.index===e.index,_=e.track==="upper"||e.index>0?100*a.blend/o:0;return g("div",{class:`clip ${a.source.kind}`,"aria-current":f,style:{left:ci(n),width:ci(o),"--blend":`${_}%`},onPointerDown:d,children:[g("i",{title:"Trim the start",onPointerDown:c}),g("span",{children:[a.mirror&&g(Ba,{size:12}),Wu(a),a.speed!==1&&g("small",{children:[a.speed,"\xD7"]})]}),g("i",{title:"Trim the end",onPointerDown:h})]})}var gT=[.25,.5,1,2,4,10,20,30,60],xT=Math.min(innerWidth/70,12);function _T(a){wt(Qu(a)),!a.target.closest(".ruler")&&Rt.value&&Pt(null),In(a,{move:e=>wt(Qu(e))})}function vT(a,e){let t=tt.value.keys.filter(n=>a.altKey||n!==e);wt(e.time),Pt({segment:null}),Ch(a,n=>vS(e,t,Math.max(1/re.fps,Math.min(e.time+n,ui.value))))}function yT(a){!a.ctrlKey&&!a.metaKey||(a.preventDefault(),ec(a.deltaY<0?1.25:.8))}function OS(){let{keys:a}=tt.value,e=gT.find(r=>ui.value/li.value/r<=xT)??60,t=Array.from({length:Math.ceil(ui.value/e)},(r,s)=>s*e),n=ui.value/li.value<100*re.chunk_seconds,i=ut.value?.info.enters_surface_at??1/0;return g("div",{class:"scroller",onWheel:yT,children:g("div",{class:"tracks",style:{width:`${100*li.value}%`,"--chunk":n?ci(re.chunk_seconds):"100%"},onPointerDown:_T,children:[g("div",{class:"ruler",title:`The model makes a chunk of ${re.chunk_seconds} s at a time, between the lines`,children:t.map(r=>g("span",{style:{left:ci(r)},children:[r," s"]},r))}),["clips","upper"].map(r=>g("div",{class:`track ${r}`,children:tt.value[r].map((s,o)=>g(US,{clip:s,track:r,index:o},o))},r)),g("div",{class:"track",children:a.map(r=>g("div",{class:"key","aria-current":r===qa.value,title:`Key at ${r.time.toFixed(2)} s`,style:{left:ci(r.time)},onPointerDown:s=>vT(s,r)},r.time))}),g("div",{class:"beyond",style:{left:ci(jt.value)}}),i<=jt.value&&g("div",{class:"blocked",style:{left:ci(i)},children:g("span",{children:[g(Dn,{size:12})," Enters a surface"]})}),g(ST,{})]})})}function ST(){let a=xt(null);return Ic(()=>{let[e,t]=[Xe.value/ui.value,a.current?.closest(".scroller")];if(li.value===1||!t)return;let n=e*li.value*t.clientWidth;(n<t.scrollLeft||n>t.scrollLeft+t.clientWidth)&&requestAnimationFrame(()=>t.scrollLeft=n-t.clientWidth/2)}),g("div",{ref:a,class:"playhead",style:{left:ci(Xe.value)}})}function BS(){return g("section",{class:"timeline panel","aria-label":"Timeline",children:[g("div",{class:"row transport",children:[g(me,{icon:Ll,title:"To the start",onClick:()=>wt(0)}),g(me,{icon:Ra.value?Br:Nr,kind:"outlined",title:Ra.value?"Pause":"Play",onClick:bo}),g(Ui,{icon:Sl,title:"Loop",state:Mo}),g(MT,{}),g("hr",{}),g(me,{icon:il,title:"Add a key at the playhead (K)",onClick:xh,children:"Key"}),g(me,{icon:Or,title:"Copy the key",disabled:!qa.value,onClick:yh}),g(me,{icon:al,title:"Paste the key",disabled:!Zu.value,onClick:Sh}),g(me,{icon:gn,title:"Delete the key",disabled:!qa.value,onClick:Mh}),g("span",{class:"gap"}),g(me,{icon:sl,title:"Empty the timeline",onClick:Oy,children:"Clear"}),g(me,{icon:El,title:"Zoom out",disabled:li.value===1,onClick:()=>ec(.5)}),g(me,{icon:Tl,title:"Zoom in",onClick:()=>ec(2)})]}),g("div",{class:"names",children:[g("span",{}),g("span",{children:"Clips"}),g("span",{children:"Upper body"}),g("span",{children:"Keys"})]}),g(OS,{})]})}function MT(){return g("time",{children:[Xe.value.toFixed(2)," ",g("small",{children:["/ ",jt.value.toFixed(2)," s"]})]})}var bT={note:6e3,problem:2e4,busy:36e5};function Ih(){let a=pn.value,e=()=>pn.value=null;return kt(()=>{let t=a&&setTimeout(e,bT[a.kind]);return()=>clearTimeout(t??void 0)},[a]),a&&g("div",{class:`notice card ${a.kind}`,role:a.kind==="problem"?"alert":"status",children:[g("span",{children:a.text}),g(me,{icon:Qa,title:"Dismiss",onClick:e})]})}var wT=.55;function Ah(){return ut.value&&Fa(ut.value.poseAt(us.value),ut.value.camera)}function NS(a){let[e,t]=[Ah(),us.value];if(!e)return;let n=a.clone().sub(ln(e)).setZ(0);a.z>.25&&n.setLength(Math.max(n.length()-wT,.05)),HS(n.add(ln(e)),e),ha(t)}function zS(a){let[e,t]=[Rt.value,Ah()];e?.clip.source.kind==="route"?Lg(e.clip.source.points.length,a):t&&HS(a,t)}function Lg(a,{x:e,y:t}){let n=Rt.value;if(n?.clip.source.kind!=="route")return;let{source:i}=n.clip,r=i.points.toSpliced(a,1,[e,t]);si(n,{source:{...i,points:r}})}function HS(a,e){let{x:t,y:n}=ln(e);Lo(Xn({kind:"route",points:[[t,n],[a.x,a.y]],heading:Bi(e).yaw}))}var VS=[null,"As found"];function GS({recording:a,onChange:e}){let t=Ln(a,()=>ct("import",a)),{overrides:n}=a,i=l=>qt(async()=>{let u={...a,overrides:{...n,...l}},{seconds:c}=await ct("import",u),h={start:0,end:c>re.max_seconds?re.max_seconds:null};e({source:u,...c===t?.seconds?{}:h})},`Reading ${a.file.name}\u2026`),r=l=>({value:n[l],onChange:u=>i({[l]:u}),onClear:()=>i({[l]:null})}),s=l=>{let u=l.split(`
`).map(c=>c.split(/=(.*)/,2).map(h=>h.trim()));i({joint_map:Object.fromEntries(u.filter(([c])=>c).map(([c,h=""])=>[c,h]))})},o=Object.entries({...t?.joint_map,...n.joint_map}).map(l=>l.join(" = "));return g(gt,{children:[g(Da,{icon:yi,kind:"outlined",label:"Correct the import",children:[g(Lt,{title:"Rate",unit:"fps",...r("rate")}),g(Oa,{title:"Units",value:n.units,options:[VS,"m","cm","mm","in"],onChange:l=>i({units:l})}),g(Oa,{title:"Up axis",value:n.up,options:[VS,"x","y","z","-x","-y","-z"],onChange:l=>i({up:l})}),g(Lt,{title:"Body height",unit:"m",step:.01,...r("height")}),t&&t.people>1&&g(Lt,{title:"Person",value:n.person,min:1,max:t.people,onChange:l=>i({person:l})}),t&&t.animations>1&&g(Lt,{title:"Animation",min:1,max:t.animations,...r("animation")}),o.length>0&&g("textarea",{"aria-label":"Joint map",rows:8,value:o.join(`
`),onChange:l=>s(l.currentTarget.value)})]}),g("dl",{class:"report","aria-label":"Import report",children:t?.lines.map(l=>l.split(/: (.*)/,2)).filter(([l])=>l!=="joint map").map(([l,u])=>[g("dt",{children:l},l),g("dd",{children:u},u)])})]})}function WS({clip:a,...e}){let t=o=>si(e,o),{seconds:n,sourceSeconds:i}=Sr.value[e.track][e.index],r=a.start+n*a.speed,s=o=>t({start:o,end:o>r-ls?Math.min(o+r-a.start,i??1/0):r});return g(gt,{children:[g("div",{class:"pairs",children:[g(Lt,{title:"Start",unit:"s",value:a.start,min:0,max:i?i-ls:void 0,step:.1,onChange:s}),g(Lt,{title:"End",unit:"s",value:a.end,placeholder:r,min:a.start+ls,step:.1,onChange:o=>t({end:o}),onClear:()=>t({end:null})}),g(Lt,{title:"Speed",unit:"\xD7",value:a.speed,min:.1,max:10,step:.1,onChange:o=>t({speed:o})}),g(Lt,{title:"Blend",unit:"s",value:a.blend,min:0,max:5,step:.1,onChange:o=>t({blend:o})})]}),g("div",{class:"row spread",children:[g(me,{icon:Ba,kind:"outlined",title:"Mirror the clip",pressed:a.mirror,onClick:()=>t({mirror:!a.mirror})}),g(me,{icon:$o,kind:"outlined",title:e.track==="clips"?"Use only its upper body":"Use its whole body",onClick:()=>Uy(e)}),g(me,{icon:Or,kind:"outlined",title:"Duplicate the clip",onClick:()=>ky(e)}),g(me,{icon:gn,kind:"outlined",title:"Delete the clip",onClick:()=>nh(e)})]}),a.source.kind==="recording"&&g(GS,{recording:a.source,onChange:t})]})}function tc(a,e){let t=2*Math.atan(a.toArray()[e.axis]/(a.w||1e-12)),n=a.clone().multiply(new Ze().setFromAxisAngle(Xt(e.axis),-t)),i=new A(n.x,n.y,n.z),r=2*Math.atan(i.length()/(n.w||1e-12));return i.setLength(r).setComponent(e.axis,t).toArray()}function ps(a,e){let t=new A().fromArray(a).setComponent(e.axis,0);return new Ze().setFromAxisAngle(t.clone().normalize(),t.length()).multiply(new Ze().setFromAxisAngle(Xt(e.axis),a[e.axis]))}function Hi(a,e,t){if(e===Ut)return a.turn(e,t);let n=a.joints[e],r=tc(a.parentRotation(e).invert().multiply(t),n).map((s,o)=>ua.clamp(s,...n.limits[o]));a.turn(e,a.parentRotation(e).multiply(ps(r,n)))}var ms=new Xr,Gt=new A,Mr=new A,Dt=new Ze,qS={X:new A(1,0,0),Y:new A(0,1,0),Z:new A(0,0,1)},Cg={type:"change"},XS={type:"mouseDown",mode:null},YS={type:"mouseUp",mode:null},ZS={type:"objectChange"},Dh=class extends Yr{constructor(e,t=null){super(void 0,t);let n=new Ag(this);this._root=n;let i=new Tg;this._gizmo=i,n.add(i);let r=new Eg;this._plane=r,n.add(r);let s=this;function o(C,b){let T=b;Object.defineProperty(s,C,{get:function(){return T!==void 0?T:b},set:function(L){T!==L&&(T=L,r[C]=L,i[C]=L,s.dispatchEvent({type:C+"-changed",value:L}),s.dispatchEvent(Cg))}}),s[C]=b,r[C]=b,i[C]=b}o("camera",e),o("object",void 0),o("enabled",!0),o("axis",null),o("mode","translate"),o("translationSnap",null),o("rotationSnap",null),o("scaleSnap",null),o("space","world"),o("size",1),this.viewport=null,o("dragging",!1),o("showX",!0),o("showY",!0),o("showZ",!0),o("showXY",!0),o("showYZ",!0),o("showXZ",!0),o("showXYZE",!0),o("showE",!0),o("minX",-1/0),o("maxX",1/0),o("minY",-1/0),o("maxY",1/0),o("minZ",-1/0),o("maxZ",1/0);let l=new A,u=new A,c=new Ze,h=new Ze,d=new A,f=new Ze,_=new A,y=new A,p=new A,m=0,v=new A;o("worldPosition",l),o("worldPositionStart",u),o("worldQuaternion",c),o("worldQuaternionStart",h),o("cameraPosition",d),o("cameraQuaternion",f),o("pointStart",_),o("pointEnd",y),o("rotationAxis",p),o("rotationAngle",m),o("eye",v),this._offset=new A,this._startNorm=new A,this._endNorm=new A,this._cameraScale=new A,this._parentPosition=new A,this._parentQuaternion=new Ze,this._parentQuaternionInv=new Ze,this._parentScale=new A,this._worldScaleStart=new A,this._worldQuaternionInv=new Ze,this._worldScale=new A,this._positionStart=new A,this._quaternionStart=new Ze,this._scaleStart=new A,this._getPointer=LT.bind(this),this._onPointerDown=IT.bind(this),this._onPointerHover=CT.bind(this),this._onPointerMove=AT.bind(this),this._onPointerUp=TT.bind(this),t!==null&&this.connect(t)}connect(e){super.connect(e),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointermove",this._onPointerHover),this.domElement.addEventListener("pointerup",this._onPointerUp),this.domElement.style.touchAction="none"}disconnect(){this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.removeEventListener("pointermove",this._onPointerHover),this.domElement.removeEventListener("pointermove",this._onPointerMove),this.domElement.removeEventListener("pointerup",this._onPointerUp),this.domElement.style.touchAction=""}getHelper(){return this._root}pointerHover(e){if(this.object===void 0||this.dragging===!0)return;e!==null&&ms.setFromCamera(e,this.camera);let t=Ig(this._gizmo.picker[this.mode],ms);t?this.axis=t.object.name:this.axis=null}pointerDown(e){if(!(this.object===void 0||this.dragging===!0||e!=null&&e.button!==0)&&this.axis!==null){e!==null&&ms.setFromCamera(e,this.camera),this._plane.updateMatrixWorld();let t=Ig(this._plane,ms,!0);t&&(this.object.updateMatrixWorld(),this.object.parent.updateMatrixWorld(),this._positionStart.copy(this.object.position),this._quaternionStart.copy(this.object.quaternion),this._scaleStart.copy(this.object.scale),this.object.matrixWorld.decompose(this.worldPositionStart,this.worldQuaternionStart,this._worldScaleStart),this.pointStart.copy(t.point).sub(this.worldPositionStart)),this.dragging=!0,XS.mode=this.mode,this.dispatchEvent(XS)}}pointerMove(e){let t=this.axis,n=this.mode,i=this.object,r=this.space;if(n==="scale"?r="local":(t==="E"||t==="XYZE"||t==="XYZ")&&(r="world"),i===void 0||t===null||this.dragging===!1||e!==null&&e.button!==-1)return;e!==null&&ms.setFromCamera(e,this.camera);let s=Ig(this._plane,ms,!0);if(s){if(this.pointEnd.copy(s.point).sub(this.worldPositionStart),n==="translate")this._offset.copy(this.pointEnd).sub(this.pointStart),r==="local"&&t!=="XYZ"&&this._offset.applyQuaternion(this._worldQuaternionInv),t.indexOf("X")===-1&&(this._offset.x=0),t.indexOf("Y")===-1&&(this._offset.y=0),t.indexOf("Z")===-1&&(this._offset.z=0),r==="local"&&t!=="XYZ"?this._offset.applyQuaternion(this._quaternionStart).divide(this._parentScale):this._offset.applyQuaternion(this._parentQuaternionInv).divide(this._parentScale),i.position.copy(this._offset).add(this._positionStart),this.translationSnap&&(r==="local"&&(i.position.applyQuaternion(Dt.copy(this._quaternionStart).invert()),t.search("X")!==-1&&(i.position.x=Math.round(i.position.x/this.translationSnap)*this.translationSnap),t.search("Y")!==-1&&(i.position.y=Math.round(i.position.y/this.translationSnap)*this.translationSnap),t.search("Z")!==-1&&(i.position.z=Math.round(i.position.z/this.translationSnap)*this.translationSnap),i.position.applyQuaternion(this._quaternionStart)),r==="world"&&(i.getWorldPosition(Gt),t.search("X")!==-1&&(Gt.x=Math.round(Gt.x/this.translationSnap)*this.translationSnap),t.search("Y")!==-1&&(Gt.y=Math.round(Gt.y/this.translationSnap)*this.translationSnap),t.search("Z")!==-1&&(Gt.z=Math.round(Gt.z/this.translationSnap)*this.translationSnap),i.position.copy(i.parent.worldToLocal(Gt)))),i.position.x=Math.max(this.minX,Math.min(this.maxX,i.position.x)),i.position.y=Math.max(this.minY,Math.min(this.maxY,i.position.y)),i.position.z=Math.max(this.minZ,Math.min(this.maxZ,i.position.z));else if(n==="scale"){if(t.search("XYZ")!==-1){let o=this.pointEnd.length()/this.pointStart.length();this.pointEnd.dot(this.pointStart)<0&&(o*=-1),Mr.set(o,o,o)}else Gt.copy(this.pointStart),Mr.copy(this.pointEnd),Gt.applyQuaternion(this._worldQuaternionInv),Mr.applyQuaternion(this._worldQuaternionInv),Mr.divide(Gt),t.search("X")===-1&&(Mr.x=1),t.search("Y")===-1&&(Mr.y=1),t.search("Z")===-1&&(Mr.z=1);i.scale.copy(this._scaleStart).multiply(Mr),this.scaleSnap&&(t.search("X")!==-1&&(i.scale.x=Math.round(i.scale.x/this.scaleSnap)*this.scaleSnap||this.scaleSnap),t.search("Y")!==-1&&(i.scale.y=Math.round(i.scale.y/this.scaleSnap)*this.scaleSnap||this.scaleSnap),t.search("Z")!==-1&&(i.scale.z=Math.round(i.scale.z/this.scaleSnap)*this.scaleSnap||this.scaleSnap))}else if(n==="rotate"){this._offset.copy(this.pointEnd).sub(this.pointStart);let o=20/this.worldPosition.distanceTo(Gt.setFromMatrixPosition(this.camera.matrixWorld)),l=!1;t==="XYZE"?(this.rotationAxis.copy(this._offset).cross(this.eye).normalize(),this.rotationAngle=this._offset.dot(Gt.copy(this.rotationAxis).cross(this.eye))*o):(t==="X"||t==="Y"||t==="Z")&&(this.rotationAxis.copy(qS[t]),Gt.copy(qS[t]),r==="local"&&Gt.applyQuaternion(this.worldQuaternion),Gt.cross(this.eye),Gt.length()===0?l=!0:this.rotationAngle=this._offset.dot(Gt.normalize())*o),(t==="E"||l)&&(this.rotationAxis.copy(this.eye),this.rotationAngle=this.pointEnd.angleTo(this.pointStart),this._startNorm.copy(this.pointStart).normalize(),this._endNorm.copy(this.pointEnd).normalize(),this.rotationAngle*=this._endNorm.cross(this._startNorm).dot(this.eye)<0?1:-1),this.rotationSnap&&(this.rotationAngle=Math.round(this.rotationAngle/this.rotationSnap)*this.rotationSnap),r==="local"&&t!=="E"&&t!=="XYZE"?(i.quaternion.copy(this._quaternionStart),i.quaternion.multiply(Dt.setFromAxisAngle(this.rotationAxis,this.rotationAngle)).normalize()):(this.rotationAxis.applyQuaternion(this._parentQuaternionInv),i.quaternion.copy(Dt.setFromAxisAngle(this.rotationAxis,this.rotationAngle)),i.quaternion.multiply(this._quaternionStart).normalize())}this.dispatchEvent(Cg),this.dispatchEvent(ZS)}}pointerUp(e){e!==null&&e.button!==0||(this.dragging&&this.axis!==null&&(YS.mode=this.mode,this.dispatchEvent(YS)),this.dragging=!1,this.axis=null)}dispose(){this.disconnect(),this._root.dispose()}attach(e){return this.object=e,this._root.visible=!0,this}detach(){return this.object=void 0,this.axis=null,this._root.visible=!1,this}reset(){this.enabled&&this.dragging&&(this.object.position.copy(this._positionStart),this.object.quaternion.copy(this._quaternionStart),this.object.scale.copy(this._scaleStart),this.dispatchEvent(Cg),this.dispatchEvent(ZS),this.pointStart.copy(this.pointEnd))}getRaycaster(){return ms}getMode(){return this.mode}setMode(e){this.mode=e}setTranslationSnap(e){this.translationSnap=e}setRotationSnap(e){this.rotationSnap=e}setScaleSnap(e){this.scaleSnap=e}setSize(e){this.size=e}setSpace(e){this.space=e}setColors(e,t,n,i){let r=this._gizmo.materialLib;r.xAxis.color.set(e),r.yAxis.color.set(t),r.zAxis.color.set(n),r.active.color.set(i),r.xAxisTransparent.color.set(e),r.yAxisTransparent.color.set(t),r.zAxisTransparent.color.set(n),r.activeTransparent.color.set(i),r.xAxis._color&&r.xAxis._color.set(e),r.yAxis._color&&r.yAxis._color.set(t),r.zAxis._color&&r.zAxis._color.set(n),r.active._color&&r.active._color.set(i),r.xAxisTransparent._color&&r.xAxisTransparent._color.set(e),r.yAxisTransparent._color&&r.yAxisTransparent._color.set(t),r.zAxisTransparent._color&&r.zAxisTransparent._color.set(n),r.activeTransparent._color&&r.activeTransparent._color.set(i)}};function LT(a){if(this.domElement.ownerDocument.pointerLockElement)return{x:0,y:0,button:a.button};{let e=this.domElement.getBoundingClientRect(),t=this.viewport,n,i,r,s;return t!==null?(n=t.x,i=e.height-t.y-t.w,r=t.z,s=t.w):(n=0,i=0,r=e.width,s=e.height),{x:(a.clientX-e.left-n)/r*2-1,y:-(a.clientY-e.top-i)/s*2+1,button:a.button}}}function CT(a){if(this.enabled)switch(a.pointerType){case"mouse":case"pen":this.pointerHover(this._getPointer(a));break}}function IT(a){this.enabled&&(document.pointerLockElement||this.domElement.setPointerCapture(a.pointerId),this.domElement.addEventListener("pointermove",this._onPointerMove),this.pointerHover(this._getPointer(a)),this.pointerDown(this._getPointer(a)))}function AT(a){this.enabled&&this.pointerMove(this._getPointer(a))}function TT(a){this.enabled&&(this.domElement.releasePointerCapture(a.pointerId),this.domElement.removeEventListener("pointermove",this._onPointerMove),this.pointerUp(this._getPointer(a)))}function Ig(a,e,t){let n=e.intersectObject(a,!0);for(let i=0;i<n.length;i++)if(n[i].object.visible||t)return n[i];return!1}var Th=new Ya,vt=new A(0,1,0),KS=new A(0,0,0),JS=new De,Eh=new Ze,Rh=new Ze,di=new A,kh=new De,ic=new A(1,0,0),gs=new A(0,1,0),rc=new A(0,0,1),Ph=new A,ac=new A,nc=new A,Ag=class extends Ht{constructor(e){super(),this.isTransformControlsRoot=!0,this.controls=e,this.visible=!1}updateMatrixWorld(e){let t=this.controls;t.object!==void 0&&(t.object.updateMatrixWorld(),t.object.parent===null?console.error("TransformControls: The attached 3D object must be a part of the scene graph."):t.object.parent.matrixWorld.decompose(t._parentPosition,t._parentQuaternion,t._parentScale),t.object.matrixWorld.decompose(t.worldPosition,t.worldQuaternion,t._worldScale),t._parentQuaternionInv.copy(t._parentQuaternion).invert(),t._worldQuaternionInv.copy(t.worldQuaternion).invert()),t.camera.updateMatrixWorld(),t.camera.matrixWorld.decompose(t.cameraPosition,t.cameraQuaternion,t._cameraScale),t.camera.isOrthographicCamera?t.camera.getWorldDirection(t.eye).negate():t.eye.copy(t.cameraPosition).sub(t.worldPosition).normalize(),this.parent&&(kh.copy(this.parent.matrixWorld).invert(),kh.decompose(this.position,this.quaternion,this.scale)),super.updateMatrixWorld(e)}dispose(){super.dispose(),this.traverse(function(e){e.geometry&&e.geometry.dispose(),e.material&&e.material.dispose()})}},Tg=class extends Ht{constructor(){super(),this.isTransformControlsGizmo=!0,this.type="TransformControlsGizmo";let e=new vn({depthTest:!1,depthWrite:!1,fog:!1,toneMapped:!1,transparent:!0}),t=new eo({depthTest:!1,depthWrite:!1,fog:!1,toneMapped:!1,transparent:!0}),n=e.clone();n.opacity=.15;let i=t.clone();i.opacity=.5;let r=e.clone();r.color.setHex(16711680);let s=e.clone();s.color.setHex(65280);let o=e.clone();o.color.setHex(255);let l=e.clone();l.color.setHex(16711680),l.opacity=.5;let u=e.clone();u.color.setHex(65280),u.opacity=.5;let c=e.clone();c.color.setHex(255),c.opacity=.5;let h=e.clone();h.opacity=.25;let d=e.clone();d.color.setHex(16776960),d.opacity=.25;let f=e.clone();f.color.setHex(16776960);let _=e.clone();_.color.setHex(7895160),this.materialLib={xAxis:r,yAxis:s,zAxis:o,active:f,xAxisTransparent:l,yAxisTransparent:u,zAxisTransparent:c,activeTransparent:d};let y=new la(0,.04,.1,12);y.translate(0,.05,0);let p=new Vt(.08,.08,.08);p.translate(0,.04,0);let m=new bt;m.setAttribute("position",new at([0,0,0,1,0,0],3));let v=new la(.0075,.0075,.5,3);v.translate(0,.25,0);function C(G,K){let V=new Pi(G,.0075,3,64,K*Math.PI*2);return V.rotateY(Math.PI/2),V.rotateX(Math.PI/2),V}function b(){let G=new bt;return G.setAttribute("position",new at([0,0,0,1,1,1],3)),G}let T={X:[[new pe(y,r),[.5,0,0],[0,0,-Math.PI/2]],[new pe(y,r),[-.5,0,0],[0,0,Math.PI/2]],[new pe(v,r),[0,0,0],[0,0,-Math.PI/2]]],Y:[[new pe(y,s),[0,.5,0]],[new pe(y,s),[0,-.5,0],[Math.PI,0,0]],[new pe(v,s)]],Z:[[new pe(y,o),[0,0,.5],[Math.PI/2,0,0]],[new pe(y,o),[0,0,-.5],[-Math.PI/2,0,0]],[new pe(v,o),null,[Math.PI/2,0,0]]],XYZ:[[new pe(new or(.1,0),h),[0,0,0]]],XY:[[new pe(new Vt(.15,.15,.01),c),[.15,.15,0]]],YZ:[[new pe(new Vt(.15,.15,.01),l),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new pe(new Vt(.15,.15,.01),u),[.15,0,.15],[-Math.PI/2,0,0]]]},L={X:[[new pe(new la(.2,0,.6,4),n),[.3,0,0],[0,0,-Math.PI/2]],[new pe(new la(.2,0,.6,4),n),[-.3,0,0],[0,0,Math.PI/2]]],Y:[[new pe(new la(.2,0,.6,4),n),[0,.3,0]],[new pe(new la(.2,0,.6,4),n),[0,-.3,0],[0,0,Math.PI]]],Z:[[new pe(new la(.2,0,.6,4),n),[0,0,.3],[Math.PI/2,0,0]],[new pe(new la(.2,0,.6,4),n),[0,0,-.3],[-Math.PI/2,0,0]]],XYZ:[[new pe(new or(.2,0),n)]],XY:[[new pe(new Vt(.2,.2,.01),n),[.15,.15,0]]],YZ:[[new pe(new Vt(.2,.2,.01),n),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new pe(new Vt(.2,.2,.01),n),[.15,0,.15],[-Math.PI/2,0,0]]]},x={START:[[new pe(new or(.01,2),i),null,null,null,"helper"]],END:[[new pe(new or(.01,2),i),null,null,null,"helper"]],DELTA:[[new yn(b(),i),null,null,null,"helper"]],X:[[new yn(m,i),[-1e3,0,0],null,[1e6,1,1],"helper"]],Y:[[new yn(m,i),[0,-1e3,0],[0,0,Math.PI/2],[1e6,1,1],"helper"]],Z:[[new yn(m,i),[0,0,-1e3],[0,-Math.PI/2,0],[1e6,1,1],"helper"]]},w={XYZE:[[new pe(C(.5,1),_),null,[0,Math.PI/2,0]]],X:[[new pe(C(.5,.5),r)]],Y:[[new pe(C(.5,.5),s),null,[0,0,-Math.PI/2]]],Z:[[new pe(C(.5,.5),o),null,[0,Math.PI/2,0]]],E:[[new pe(C(.75,1),d),null,[0,Math.PI/2,0]]]},R={AXIS:[[new yn(m,i),[-1e3,0,0],null,[1e6,1,1],"helper"]]},E={XYZE:[[new pe(new au(.25,10,8),n)]],X:[[new pe(new Pi(.5,.1,4,24),n),[0,0,0],[0,-Math.PI/2,-Math.PI/2]]],Y:[[new pe(new Pi(.5,.1,4,24),n),[0,0,0],[Math.PI/2,0,0]]],Z:[[new pe(new Pi(.5,.1,4,24),n),[0,0,0],[0,0,-Math.PI/2]]],E:[[new pe(new Pi(.75,.1,2,24),n)]]},U={X:[[new pe(p,r),[.5,0,0],[0,0,-Math.PI/2]],[new pe(v,r),[0,0,0],[0,0,-Math.PI/2]],[new pe(p,r),[-.5,0,0],[0,0,Math.PI/2]]],Y:[[new pe(p,s),[0,.5,0]],[new pe(v,s)],[new pe(p,s),[0,-.5,0],[0,0,Math.PI]]],Z:[[new pe(p,o),[0,0,.5],[Math.PI/2,0,0]],[new pe(v,o),[0,0,0],[Math.PI/2,0,0]],[new pe(p,o),[0,0,-.5],[-Math.PI/2,0,0]]],XY:[[new pe(new Vt(.15,.15,.01),c),[.15,.15,0]]],YZ:[[new pe(new Vt(.15,.15,.01),l),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new pe(new Vt(.15,.15,.01),u),[.15,0,.15],[-Math.PI/2,0,0]]],XYZ:[[new pe(new Vt(.1,.1,.1),h)]]},O={X:[[new pe(new la(.2,0,.6,4),n),[.3,0,0],[0,0,-Math.PI/2]],[new pe(new la(.2,0,.6,4),n),[-.3,0,0],[0,0,Math.PI/2]]],Y:[[new pe(new la(.2,0,.6,4),n),[0,.3,0]],[new pe(new la(.2,0,.6,4),n),[0,-.3,0],[0,0,Math.PI]]],Z:[[new pe(new la(.2,0,.6,4),n),[0,0,.3],[Math.PI/2,0,0]],[new pe(new la(.2,0,.6,4),n),[0,0,-.3],[-Math.PI/2,0,0]]],XY:[[new pe(new Vt(.2,.2,.01),n),[.15,.15,0]]],YZ:[[new pe(new Vt(.2,.2,.01),n),[0,.15,.15],[0,Math.PI/2,0]]],XZ:[[new pe(new Vt(.2,.2,.01),n),[.15,0,.15],[-Math.PI/2,0,0]]],XYZ:[[new pe(new Vt(.2,.2,.2),n),[0,0,0]]]},D={X:[[new yn(m,i),[-1e3,0,0],null,[1e6,1,1],"helper"]],Y:[[new yn(m,i),[0,-1e3,0],[0,0,Math.PI/2],[1e6,1,1],"helper"]],Z:[[new yn(m,i),[0,0,-1e3],[0,-Math.PI/2,0],[1e6,1,1],"helper"]]};function B(G){let K=new Ht;for(let V in G)for(let $=G[V].length;$--;){let W=G[V][$][0].clone(),Q=G[V][$][1],ge=G[V][$][2],Me=G[V][$][3],Qe=G[V][$][4];W.name=V,W.tag=Qe,Q&&W.position.set(Q[0],Q[1],Q[2]),ge&&W.rotation.set(ge[0],ge[1],ge[2]),Me&&W.scale.set(Me[0],Me[1],Me[2]),W.updateMatrix();let J=W.geometry.clone();J.applyMatrix4(W.matrix),W.geometry=J,W.renderOrder=1/0,W.position.set(0,0,0),W.rotation.set(0,0,0),W.scale.set(1,1,1),K.add(W)}return K}this.gizmo={},this.picker={},this.helper={},this.add(this.gizmo.translate=B(T)),this.add(this.gizmo.rotate=B(w)),this.add(this.gizmo.scale=B(U)),this.add(this.picker.translate=B(L)),this.add(this.picker.rotate=B(E)),this.add(this.picker.scale=B(O)),this.add(this.helper.translate=B(x)),this.add(this.helper.rotate=B(R)),this.add(this.helper.scale=B(D)),this.picker.translate.visible=!1,this.picker.rotate.visible=!1,this.picker.scale.visible=!1}updateMatrixWorld(e){let n=(this.mode==="scale"?"local":this.space)==="local"?this.worldQuaternion:Rh;this.gizmo.translate.visible=this.mode==="translate",this.gizmo.rotate.visible=this.mode==="rotate",this.gizmo.scale.visible=this.mode==="scale",this.helper.translate.visible=this.mode==="translate",this.helper.rotate.visible=this.mode==="rotate",this.helper.scale.visible=this.mode==="scale";let i=[];i=i.concat(this.picker[this.mode].children),i=i.concat(this.gizmo[this.mode].children),i=i.concat(this.helper[this.mode].children);for(let r=0;r<i.length;r++){let s=i[r];s.visible=!0,s.rotation.set(0,0,0),s.position.copy(this.worldPosition);let o;if(this.camera.isOrthographicCamera?o=(this.camera.top-this.camera.bottom)/this.camera.zoom:o=this.worldPosition.distanceTo(this.cameraPosition)*Math.min(1.9*Math.tan(Math.PI*this.camera.fov/360)/this.camera.zoom,7),s.scale.set(1,1,1).multiplyScalar(o*this.size/4),s.tag==="helper"){s.visible=!1,s.name==="AXIS"?(s.visible=!!this.axis,this.axis==="X"&&(Dt.setFromEuler(Th.set(0,0,0)),s.quaternion.copy(n).multiply(Dt),Math.abs(vt.copy(ic).applyQuaternion(n).dot(this.eye))>.9&&(s.visible=!1)),this.axis==="Y"&&(Dt.setFromEuler(Th.set(0,0,Math.PI/2)),s.quaternion.copy(n).multiply(Dt),Math.abs(vt.copy(gs).applyQuaternion(n).dot(this.eye))>.9&&(s.visible=!1)),this.axis==="Z"&&(Dt.setFromEuler(Th.set(0,Math.PI/2,0)),s.quaternion.copy(n).multiply(Dt),Math.abs(vt.copy(rc).applyQuaternion(n).dot(this.eye))>.9&&(s.visible=!1)),this.axis==="XYZE"&&(Dt.setFromEuler(Th.set(0,Math.PI/2,0)),vt.copy(this.rotationAxis),s.quaternion.setFromRotationMatrix(JS.lookAt(KS,vt,gs)),s.quaternion.multiply(Dt),s.visible=this.dragging),this.axis==="E"&&(s.visible=!1)):s.name==="START"?(s.position.copy(this.worldPositionStart),s.visible=this.dragging):s.name==="END"?(s.position.copy(this.worldPosition),s.visible=this.dragging):s.name==="DELTA"?(s.position.copy(this.worldPositionStart),s.quaternion.copy(this.worldQuaternionStart),Gt.set(1e-10,1e-10,1e-10).add(this.worldPositionStart).sub(this.worldPosition).multiplyScalar(-1),Gt.applyQuaternion(this.worldQuaternionStart.clone().invert()),s.scale.copy(Gt),s.visible=this.dragging):(s.quaternion.copy(n),this.dragging?s.position.copy(this.worldPositionStart):s.position.copy(this.worldPosition),this.axis&&(s.visible=this.axis.search(s.name)!==-1));continue}s.quaternion.copy(n),this.mode==="translate"||this.mode==="scale"?(s.name==="X"&&Math.abs(vt.copy(ic).applyQuaternion(n).dot(this.eye))>.99&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="Y"&&Math.abs(vt.copy(gs).applyQuaternion(n).dot(this.eye))>.99&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="Z"&&Math.abs(vt.copy(rc).applyQuaternion(n).dot(this.eye))>.99&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="XY"&&Math.abs(vt.copy(rc).applyQuaternion(n).dot(this.eye))<.2&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="YZ"&&Math.abs(vt.copy(ic).applyQuaternion(n).dot(this.eye))<.2&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1),s.name==="XZ"&&Math.abs(vt.copy(gs).applyQuaternion(n).dot(this.eye))<.2&&(s.scale.set(1e-10,1e-10,1e-10),s.visible=!1)):this.mode==="rotate"&&(Eh.copy(n),vt.copy(this.eye).applyQuaternion(Dt.copy(n).invert()),s.name.search("E")!==-1&&s.quaternion.setFromRotationMatrix(JS.lookAt(this.eye,KS,gs)),s.name==="X"&&(Dt.setFromAxisAngle(ic,Math.atan2(-vt.y,vt.z)),Dt.multiplyQuaternions(Eh,Dt),s.quaternion.copy(Dt)),s.name==="Y"&&(Dt.setFromAxisAngle(gs,Math.atan2(vt.x,vt.z)),Dt.multiplyQuaternions(Eh,Dt),s.quaternion.copy(Dt)),s.name==="Z"&&(Dt.setFromAxisAngle(rc,Math.atan2(vt.y,vt.x)),Dt.multiplyQuaternions(Eh,Dt),s.quaternion.copy(Dt))),s.visible=s.visible&&(s.name.indexOf("X")===-1||this.showX),s.visible=s.visible&&(s.name.indexOf("Y")===-1||this.showY),s.visible=s.visible&&(s.name.indexOf("Z")===-1||this.showZ),s.visible=s.visible&&(s.name.indexOf("E")===-1||this.showX&&this.showY&&this.showZ),s.visible=s.visible&&(s.name.indexOf("XY")===-1||this.showXY),s.visible=s.visible&&(s.name.indexOf("YZ")===-1||this.showYZ),s.visible=s.visible&&(s.name.indexOf("XZ")===-1||this.showXZ),s.visible=s.visible&&(s.name!=="E"||this.showE),s.visible=s.visible&&(s.name!=="XYZE"||this.showXYZE),s.material._color=s.material._color||s.material.color.clone(),s.material._opacity=s.material._opacity||s.material.opacity,s.material.color.copy(s.material._color),s.material.opacity=s.material._opacity,this.enabled&&this.axis&&(s.name===this.axis?(s.material.color.copy(this.materialLib.active.color),s.material.opacity=1):this.axis.split("").some(function(l){return s.name===l})&&(s.material.color.copy(this.materialLib.active.color),s.material.opacity=1))}super.updateMatrixWorld(e)}},Eg=class extends pe{constructor(){super(new Ei(1e5,1e5,2,2),new vn({visible:!1,wireframe:!0,side:Sn,transparent:!0,opacity:.1,toneMapped:!1})),this.isTransformControlsPlane=!0,this.type="TransformControlsPlane"}updateMatrixWorld(e){let t=this.space;switch(this.position.copy(this.worldPosition),this.mode==="scale"&&(t="local"),Ph.copy(ic).applyQuaternion(t==="local"?this.worldQuaternion:Rh),ac.copy(gs).applyQuaternion(t==="local"?this.worldQuaternion:Rh),nc.copy(rc).applyQuaternion(t==="local"?this.worldQuaternion:Rh),vt.copy(ac),this.mode){case"translate":case"scale":switch(this.axis){case"X":vt.copy(this.eye).cross(Ph),di.copy(Ph).cross(vt);break;case"Y":vt.copy(this.eye).cross(ac),di.copy(ac).cross(vt);break;case"Z":vt.copy(this.eye).cross(nc),di.copy(nc).cross(vt);break;case"XY":di.copy(nc);break;case"YZ":di.copy(Ph);break;case"XZ":vt.copy(nc),di.copy(ac);break;case"XYZ":case"E":di.set(0,0,0);break}break;default:di.set(0,0,0)}di.length()===0?this.quaternion.copy(this.cameraQuaternion):(kh.lookAt(Gt.set(0,0,0),di,vt),this.quaternion.setFromRotationMatrix(kh)),super.updateMatrixWorld(e)}};function ET(a,e,t,n){let i=ua.clamp(a.length(),Math.abs(e-t)+1e-6,e+t),r=a.clone().normalize(),s=n.clone().projectOnPlane(r).normalize(),o=(i**2+e**2-t**2)/(2*i),l=r.clone().multiplyScalar(o).addScaledVector(s,Math.sqrt(Math.max(e**2-o**2,0)));return{upper:l.clone().divideScalar(e),lower:r.clone().multiplyScalar(i).sub(l).divideScalar(t),hinge:s.cross(r)}}function Pg(a,e,t,n,i){let[r,s]=[e,e+1].map(f=>a.bone(f).applyQuaternion(a.rotations[f].clone().invert())),o=ET(t.clone().sub(a.positions[e]),r.length(),s.length(),n),l=a.joints[e+1],u=tc(a.local(e+1),l).map((f,_)=>_===l.axis?f:0),c=ps(u,l),h=Fh(o.upper,o.hinge).multiply(Fh(r,i).invert()),d=Fh(o.lower,o.hinge).multiply(Fh(s.applyQuaternion(c),i).invert());a.turn(e,h),Hi(a,e+1,d.multiply(c)),Hi(a,e,h)}function Fh(a,e){let t=a.clone().normalize(),n=e.clone().projectOnPlane(t).normalize();return new Ze().setFromRotationMatrix(new De().makeBasis(t,n,t.clone().cross(n)))}var Uh=[1,2,3,Tu],PT=.55,RT=.8;function Rg(a,e,t){let[n,i]=[Qr[e],e==="left"?1:-1],r=a.rotations[Tu],s=t.clone().sub(a.positions[n]).normalize(),o=Xt(1).applyQuaternion(r).cross(s).add(new A(-.15,.4*i,-.3).applyQuaternion(r));return Pg(a,n,t,o,new A(0,0,-i)),[n,n+1,n+2]}function Dg(a,e,t,n=a.rotations[xr[e]+2].clone()){let i=xr[e],r=t.clone().sub(a.positions[i]).cross(Xt(1).applyQuaternion(n));return Pg(a,i,t,r,Xt(1)),Hi(a,i+2,n),[i,i+1,i+2]}function Oh(a,e,t,n){let i=a.clone(),r=l=>{for(let u of a.positions)u.add(l)};if(a.turn(Ut,t),r(e.clone().sub(a.positions[Ut])),!n)return[Ut];let s=["right","left"];for(let l of[...s,...s,...s]){let u=xr[l],c=i.positions[u+2].clone().sub(a.positions[u]);r(c.setLength(Math.max(c.length()-a.bone(u).length()-a.bone(u+1).length(),0)))}let o=s.flatMap(l=>Dg(a,l,i.positions[xr[l]+2],i.rotations[xr[l]+2]));return[Ut,...o]}function xs(a,e,t){let n=e.segment===ho?[3,Tu,ho-1,ho]:Uh,i=[.12,.18,.5,1],{roll:r}=Bi(Fa(a,e));for(let s=0;s<4;s++)n.forEach((o,l)=>{let u=Fa(a,e),{x:c,y:h,z:d}=t.clone().sub(ln(u)),f=fh({yaw:Math.atan2(h,c),pitch:Math.atan2(d,Math.hypot(c,h)),roll:r}),_=new Ze().setFromRotationMatrix(f.multiply(u.invert()));Hi(a,o,new Ze().slerp(_,i[l]).multiply(a.rotations[o]))});return n}function jS(a,e,t,n){let i=Qr[t],r=.15,s=n.clone().sub(a.positions[i]),o=s.length()-a.bone(i).length()-a.bone(i+1).length()-r,l=o>1?.1:Math.min(Math.max(o,0)/.45,PT),u=new Ze().setFromAxisAngle(Xt(2).cross(s).normalize(),l/Uh.length);for(let _ of Uh)Hi(a,_,u.clone().multiply(a.rotations[_]));let c=xs(a,e,n),h=ps([0,RT,0],a.joints[i+1]);a.turn(i+1,a.rotations[i].clone().multiply(h));let d=ln(Fa(a,e)),f=n.clone().sub(d);return f.setLength(Math.min(f.length()-r,.6)).add(d),o>.3?f.add(new A(0,t==="left"?.08:-.08,-.08).applyQuaternion(a.rotations[Tu])):f.copy(n).addScaledVector(n.clone().sub(a.positions[i]).normalize(),-r),[...Uh,...c,...Rg(a,t,f)]}function kg(a,e,t){return e===Ut?Oh(a,a.positions[Ut].clone(),t,wo.value):(Hi(a,e,t),[e])}function $S(a){let[e,t]=[new Dh(a.camera,a.canvas),new Ht];Object.assign(e,{mode:"rotate",space:"local",size:.6}),a.world.add(t,e.getHelper());let n=null,i=null;return Kt(()=>{let[r,s]=[Ja.value?.segment??null,fa.value],o=Ra.value||$t.value!=="pose";if(!e.dragging){if(r===null||!s||o)return void e.detach();t.position.copy(s.positions[r]),t.quaternion.copy(s.rotations[r]),e.attach(t)}}),e.addEventListener("change",a.redraw),e.addEventListener("mouseDown",()=>{a.orbit.enabled=!1,n=oi()}),e.addEventListener("objectChange",()=>{let r=n?.clone();r&&(i=[r,kg(r,Ja.value?.segment??Ut,t.quaternion)],gh(r))}),e.addEventListener("mouseUp",()=>{a.orbit.enabled=!0,i&&ju(...i),i=null}),e}var DT=[["smooth","Smooth"],["linear","Linear"],["in","Speed up"],["out","Slow down"],["hold","Jump"]];function QS(){let a=Ja.value?.segment??null,e=re.joints.map((t,n)=>[n,Hy(n)]);return g(gt,{children:[g(Oa,{title:"Segment",value:a,options:[[null,"Whole body"],...e],onChange:t=>Pt({segment:t})}),a!==null&&!Ra.value&&g(kT,{segment:a}),qa.value&&g(Oa,{title:"Easing",value:qa.value.easing,options:DT,onChange:_S}),g("div",{class:"row fill",children:[g(Da,{icon:Qo,kind:"outlined",label:"Library",isMenu:!0,children:Object.entries(re.poses).map(([t,n])=>g(me,{onClick:()=>xS(n),children:t},t))}),g(me,{icon:Ba,kind:"outlined",title:"Mirror the pose",onClick:_h}),g(me,{icon:Ml,kind:"outlined",title:"Reset to the clips' pose",onClick:vh})]})]})}function kT({segment:a}){if(!fa.value)return null;let e=re.joints[a],t=tc(fa.value.local(a),e),n=(i,r)=>Po(s=>kg(s,a,s.parentRotation(a).multiply(ps(t.with(i,r),e))));return g("div",{class:"angles",children:t.map((i,r)=>g(Co,{title:r===e.axis?"Twist":"XYZ"[r],value:i,onChange:s=>n(r,s)},r))})}function eM(){let a=Rt.value;return!a&&!Ja.value?null:g("section",{class:"inspector card form","aria-label":"Inspector",children:[g("header",{children:[g("h3",{children:a?Wu(a.clip):"Pose"}),g(me,{icon:Qa,title:"Deselect",onClick:()=>Pt(null)})]}),a?g(WS,{...a}):g(QS,{})]})}var _s=Ee(null);addEventListener("keydown",a=>a.key==="Escape"&&(_s.value=null));addEventListener("pointerdown",a=>a.target.closest(".point-menu, canvas")||(_s.value=null));function tM({stage:a}){let[e,t]=[_s.value,ut.value?.camera],n=e&&a.framing.value&&a.onScreen(e);if(!e||!n||!t)return null;let i=r=>()=>{_s.value=null,r()};return g("div",{class:"point-menu",style:{"--x":`${n.x}px`,"--y":`${n.y}px`},children:g("div",{class:"card menu",children:[["right","left"].map(r=>g(me,{icon:ml,onClick:i(()=>Po(s=>jS(s,t,r,e))),children:["Reach with the ",r]},r)),g(me,{icon:ol,onClick:i(()=>Po(r=>xs(r,t,e))),children:"Look here"}),g(me,{icon:fl,onClick:i(()=>NS(e)),children:"Walk here"})]})})}function Xa(a,...e){a.layers.disableAll();for(let t of e)a.layers.enable(t);return a.frustumCulled=!1,a}var FT=[16096834,6003957];function aM(a,e,t=rr){let n={blending:so,blendSrcAlpha:oo};return new vn({color:a,opacity:e,depthFunc:t,depthWrite:!1,...n})}var Bh=class extends Bn{#e;#t;constructor(e,t){super(),this.#t=rn(e.colours).map(s=>s**2.2);let n={position:new zt(rn(e.points),3),normal:new zt(rn(e.normals),3),skinIndex:new zt(Hf(e.joints),4),skinWeight:new zt(rn(e.weights),4)},i=(s,o,l)=>{let u=new bt().setIndex(new zt(Vf(s),1));u.attributes={...n,color:new zt(this.#t.slice(),3)};let c=Xa(new Kl(u,o),l),h=t.map(([d,f,_])=>new De().makeTranslation(-d,-f,-_));return c.bind(new jl(t.map(()=>new Qs),h),new De),c.boundingSphere=new va,c},r=new iu({vertexColors:!0});this.#e=[i(e.faces,r,0),i(e.headless_faces,r,1),i(e.faces,aM(10335440,.4,qs),0),...FT.map(s=>i(e.faces,aM(s,.22),0))];for(let[s,o]of this.#e.entries())o.renderOrder=s<2?2:1;this.add(...this.#e)}show(e,t){[e,e,e,...t].forEach((n,i)=>{let r=this.#e[i];if(r.visible=n!==null,n)for(let[s,o]of r.skeleton.bones.entries())o.matrixWorld=n.matrix(s)})}highlight(e){let{color:t,skinIndex:n,skinWeight:i}=this.#e[0].geometry.attributes,[r,s]=[new Ke(1226149),new Ke];for(let o=0;o<t.count;o++){let l=[0,1,2,3].find(c=>n.getComponent(o,c)===e),u=l===void 0?0:i.getComponent(o,l);s.fromArray(this.#t,3*o).lerp(r,.7*u),t.setXYZ(o,s.r,s.g,s.b)}t.needsUpdate=!0}release(){this.removeFromParent();for(let e of this.#e)for(let t of[e.geometry,e.skeleton])t.dispose()}};var zh={KeyW:new ke(1.1,0,0,0),KeyA:new ke(0,.5,0,0),KeyS:new ke(-.6,0,0,0),KeyD:new ke(0,-.5,0,0),ArrowUp:new ke(0,0,0,.7),ArrowLeft:new ke(0,0,1,0),ArrowDown:new ke(0,0,0,-.7),ArrowRight:new ke(0,0,-1,0)},UT=.2,nM=1.3,vs=Ee(null),Nh=class{held=new Set;seconds=Ee(0);#e;#t=[new ke(0,0,0,0)];#n=new ke(0,0,0,0);#a=0;constructor(e){this.#e=e,vs.value=e}press(e){if(this.held.add(e),this.#a)return;let t=performance.now(),n=i=>{this.#i(ua.clamp((i-t)/1e3,0,.25)),t=i,this.#a=this.held.size||this.#n.length()>.01?requestAnimationFrame(n):0};this.#a=requestAnimationFrame(n)}finish(){for(cancelAnimationFrame(this.#a),this.held.clear();this.#n.length()>.01;)this.#i(1/re.fps);vs.value=null;let e=this.#t.map(t=>t.toArray().map(n=>Math.round(n*1e4)/1e4));return e.length>1?{kind:"drive",samples:e}:null}#i(e){this.seconds.value+=e;let t=this.seconds.value*re.fps;for(;this.#t.length<=t+1;)this.#r();let{x:n,y:i,z:r,w:s}=this.#t[Math.floor(t)].clone().lerp(this.#t[Math.floor(t)+1],t%1),{yaw:o,pitch:l,roll:u}=Bi(this.#e),c=new A(n,i,0).applyAxisAngle(Xt(2),o).add(ln(this.#e));vs.value=fh({yaw:o+r,pitch:l+s,roll:u}).setPosition(c)}#r(){let e=[...this.held].reduce((c,h)=>c.add(zh[h]),new ke(0,0,0,0)),{x:t,y:n,z:i,w:r}=this.#n.lerp(e,1-Math.exp(-1/(UT*re.fps))),s=this.#t[this.#t.length-1],o=new A(t,n,0).applyAxisAngle(Xt(2),s.z),l=s.clone().addScaledVector(new ke(o.x,o.y,i,r),1/re.fps),{pitch:u}=Bi(this.#e);l.w=ua.clamp(l.w,Math.min(-nM-u,0),Math.max(nM-u,0)),this.#t.push(l)}};var OT=`
  varying vec2 offset, place;
  void main() {
    offset = position.xy;
    place = (modelMatrix * vec4(position, 1.0)).xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`,BT=`
  varying vec2 offset, place;
  void main() {
    vec2 cell = 2.0 * place, pixels = abs(fract(cell - 0.5) - 0.5) / fwidth(cell);
    float line = 0.3 * (1.0 - min(min(pixels.x, pixels.y), 1.0)) * (1.0 - smoothstep(1.5, 7.0, length(offset)));
    float shadow = 0.3 * (1.0 - smoothstep(0.05, 0.55, length(offset)));
    gl_FragColor = vec4(vec3(0.5, 0.53, 0.56) * line, line + shadow);
  }`;function iM(){let a=new Ta({vertexShader:OT,fragmentShader:BT,depthWrite:!1,blending:so,blendSrc:oo}),e=new pe(new tu(7,16),a);return e.renderOrder=-1,Xa(e,0,1)}var oc=qe(()=>{let a=rn(Pa.value?.rays??"");return Array.from({length:a.length/3},(e,t)=>new A().fromArray(a,3*t))}),rM=qe(()=>{let a=Math.sqrt(oc.value.length)-1,e=Array.from({length:a/2+1},(t,n)=>n);return{radii:e.map(t=>Math.SQRT2*2*t/a),angles:e.map(t=>oc.value[(a/2+t)*(a+2)].angleTo(Xt(2)))}});function sM(a){let{angles:e,radii:t}=rM.value;return new we(a.x,a.y).setLength(oM(a.angleTo(Xt(2)),e,t))}function Fg(a){let{angles:e,radii:t}=rM.value,n=oM(a.length(),t,e),{x:i,y:r}=a.clone().setLength(Math.sin(n));return new A(i,r,Math.cos(n))}function oM(a,e,t){let n=Math.min(e.findLastIndex(i=>i<=a+.001),e.length-2);return ua.mapLinear(a,e[n],e[n+1],t[n],t[n+1])}var Hh=class extends Bn{constructor(e,t){super();for(let n of e){let i=new su().load(n.texture,t);Object.assign(i,{flipY:!1,colorSpace:ga});let r=new vn({map:i,alphaTest:.1}),s=new vn({map:i,transparent:!0,opacity:.8,depthWrite:!1}),o={position:new zt(rn(n.points),3),uv:new zt(rn(n.uv),2)},l=(u,c)=>{let h=new bt().setIndex(new zt(Vf(u),1));return new pe(Object.assign(h,{attributes:o}),c)};this.add(Xa(l(n.faces,r),0,1),Xa(l(n.torn,r),1),Xa(l(n.torn,s),0))}}release(){this.removeFromParent();for(let{geometry:e,material:t}of this.children)for(let n of[e,t,t.map])n?.dispose()}};fe.line={worldUnits:{value:1},linewidth:{value:1},resolution:{value:new we},dashOffset:{value:0},dashScale:{value:1},dashSize:{value:1},gapSize:{value:1}};Wa.line={uniforms:wu.merge([fe.common,fe.fog,fe.line]),vertexShader:`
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
		`};var Ro=class extends Ta{constructor(e){super({type:"LineMaterial",uniforms:wu.clone(Wa.line.uniforms),vertexShader:Wa.line.vertexShader,fragmentShader:Wa.line.fragmentShader,clipping:!0}),this.isLineMaterial=!0,this.setValues(e)}get color(){return this.uniforms.diffuse.value}set color(e){this.uniforms.diffuse.value=e}get worldUnits(){return"WORLD_UNITS"in this.defines}set worldUnits(e){e===!0!==this.worldUnits&&(this.needsUpdate=!0),e===!0?this.defines.WORLD_UNITS="":delete this.defines.WORLD_UNITS}get linewidth(){return this.uniforms.linewidth.value}set linewidth(e){this.uniforms.linewidth&&(this.uniforms.linewidth.value=e)}get dashed(){return"USE_DASH"in this.defines}set dashed(e){e===!0!==this.dashed&&(this.needsUpdate=!0),e===!0?this.defines.USE_DASH="":delete this.defines.USE_DASH}get dashScale(){return this.uniforms.dashScale.value}set dashScale(e){this.uniforms.dashScale.value=e}get dashSize(){return this.uniforms.dashSize.value}set dashSize(e){this.uniforms.dashSize.value=e}get dashOffset(){return this.uniforms.dashOffset.value}set dashOffset(e){this.uniforms.dashOffset.value=e}get gapSize(){return this.uniforms.gapSize.value}set gapSize(e){this.uniforms.gapSize.value=e}get opacity(){return this.uniforms.opacity.value}set opacity(e){this.uniforms&&(this.uniforms.opacity.value=e)}get resolution(){return this.uniforms.resolution.value}set resolution(e){this.uniforms.resolution.value.copy(e)}get alphaToCoverage(){return"USE_ALPHA_TO_COVERAGE"in this.defines}set alphaToCoverage(e){this.defines&&(e===!0!==this.alphaToCoverage&&(this.needsUpdate=!0),e===!0?this.defines.USE_ALPHA_TO_COVERAGE="":delete this.defines.USE_ALPHA_TO_COVERAGE)}};var lM=new Za,Vh=new A,Do=class extends fu{constructor(){super(),this.isLineSegmentsGeometry=!0,this.type="LineSegmentsGeometry";let e=[-1,2,0,1,2,0,-1,1,0,1,1,0,-1,0,0,1,0,0,-1,-1,0,1,-1,0],t=[-1,2,1,2,-1,1,1,1,-1,-1,1,-1,-1,-2,1,-2],n=[0,2,1,2,3,1,2,4,3,4,5,3,4,6,5,6,7,5];this.setIndex(n),this.setAttribute("position",new at(e,3)),this.setAttribute("uv",new at(t,2))}applyMatrix4(e){let t=this.attributes.instanceStart,n=this.attributes.instanceEnd;return t!==void 0&&(t.applyMatrix4(e),n.applyMatrix4(e),t.needsUpdate=!0),this.boundingBox!==null&&this.computeBoundingBox(),this.boundingSphere!==null&&this.computeBoundingSphere(),this}setPositions(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let n=this.attributes.instanceStart;if(n!==void 0&&n.count===t.length/6)n.data.array=t,n.data.needsUpdate=!0;else{let i=new dr(t,6,1);this.setAttribute("instanceStart",new zn(i,3,0)),this.setAttribute("instanceEnd",new zn(i,3,3))}return this.instanceCount=this.attributes.instanceStart.count,this.computeBoundingBox(),this.computeBoundingSphere(),this}setColors(e){let t;e instanceof Float32Array?t=e:Array.isArray(e)&&(t=new Float32Array(e));let n=this.attributes.instanceColorStart;if(n!==void 0&&n.count===t.length/6)n.data.array=t,n.data.needsUpdate=!0;else{let i=new dr(t,6,1);this.setAttribute("instanceColorStart",new zn(i,3,0)),this.setAttribute("instanceColorEnd",new zn(i,3,3))}return this}fromWireframeGeometry(e){return this.setPositions(e.attributes.position.array),this}fromEdgesGeometry(e){return this.setPositions(e.attributes.position.array),this}fromMesh(e){return this.fromWireframeGeometry(new nu(e.geometry)),this}fromLineSegments(e){let t=e.geometry;return this.setPositions(t.attributes.position.array),this}computeBoundingBox(){this.boundingBox===null&&(this.boundingBox=new Za);let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;e!==void 0&&t!==void 0&&(this.boundingBox.setFromBufferAttribute(e),lM.setFromBufferAttribute(t),this.boundingBox.union(lM))}computeBoundingSphere(){this.boundingSphere===null&&(this.boundingSphere=new va),this.boundingBox===null&&this.computeBoundingBox();let e=this.attributes.instanceStart,t=this.attributes.instanceEnd;if(e!==void 0&&t!==void 0){let n=this.boundingSphere.center;this.boundingBox.getCenter(n);let i=0;for(let r=0,s=e.count;r<s;r++)Vh.fromBufferAttribute(e,r),i=Math.max(i,n.distanceToSquared(Vh)),Vh.fromBufferAttribute(t,r),i=Math.max(i,n.distanceToSquared(Vh));this.boundingSphere.radius=Math.sqrt(i),isNaN(this.boundingSphere.radius)&&console.error("THREE.LineSegmentsGeometry.computeBoundingSphere(): Computed radius is NaN. The instanced position data is likely to have NaN values.",this)}}toJSON(){}};var Ug=new ke,uM=new A,cM=new A,Sa=new ke,Ma=new ke,fi=new ke,Og=new A,Bg=new De,ba=new hu,dM=new A,Gh=new Za,Wh=new va,hi=new ke,pi,ys;function fM(a,e,t){return hi.set(0,0,-e,1).applyMatrix4(a.projectionMatrix),hi.multiplyScalar(1/hi.w),hi.x=ys/t.width,hi.y=ys/t.height,hi.applyMatrix4(a.projectionMatrixInverse),hi.multiplyScalar(1/hi.w),Math.abs(Math.max(hi.x,hi.y))}function NT(a,e){let t=a.matrixWorld,n=a.geometry,i=n.attributes.instanceStart,r=n.attributes.instanceEnd,s=Math.min(n.instanceCount,i.count);for(let o=0,l=s;o<l;o++){ba.start.fromBufferAttribute(i,o),ba.end.fromBufferAttribute(r,o),ba.applyMatrix4(t);let u=new A,c=new A;pi.distanceSqToSegment(ba.start,ba.end,c,u),c.distanceTo(u)<ys*.5&&e.push({point:c,pointOnLine:u,distance:pi.origin.distanceTo(c),object:a,face:null,faceIndex:o,uv:null,uv1:null})}}function zT(a,e,t){let n=e.projectionMatrix,r=a.material.resolution,s=a.matrixWorld,o=a.geometry,l=o.attributes.instanceStart,u=o.attributes.instanceEnd,c=Math.min(o.instanceCount,l.count),h=-e.near;pi.at(1,fi),fi.w=1,fi.applyMatrix4(e.matrixWorldInverse),fi.applyMatrix4(n),fi.multiplyScalar(1/fi.w),fi.x*=r.x/2,fi.y*=r.y/2,fi.z=0,Og.copy(fi),Bg.multiplyMatrices(e.matrixWorldInverse,s);for(let d=0,f=c;d<f;d++){if(Sa.fromBufferAttribute(l,d),Ma.fromBufferAttribute(u,d),Sa.w=1,Ma.w=1,Sa.applyMatrix4(Bg),Ma.applyMatrix4(Bg),Sa.z>h&&Ma.z>h)continue;if(Sa.z>h){let C=Sa.z-Ma.z,b=(Sa.z-h)/C;Sa.lerp(Ma,b)}else if(Ma.z>h){let C=Ma.z-Sa.z,b=(Ma.z-h)/C;Ma.lerp(Sa,b)}Sa.applyMatrix4(n),Ma.applyMatrix4(n),Sa.multiplyScalar(1/Sa.w),Ma.multiplyScalar(1/Ma.w),Sa.x*=r.x/2,Sa.y*=r.y/2,Ma.x*=r.x/2,Ma.y*=r.y/2,ba.start.copy(Sa),ba.start.z=0,ba.end.copy(Ma),ba.end.z=0;let y=ba.closestPointToPointParameter(Og,!0);ba.at(y,dM);let p=ua.lerp(Sa.z,Ma.z,y),m=p>=-1&&p<=1,v=Og.distanceTo(dM)<ys*.5;if(m&&v){ba.start.fromBufferAttribute(l,d),ba.end.fromBufferAttribute(u,d),ba.start.applyMatrix4(s),ba.end.applyMatrix4(s);let C=new A,b=new A;pi.distanceSqToSegment(ba.start,ba.end,b,C),t.push({point:b,pointOnLine:C,distance:pi.origin.distanceTo(b),object:a,face:null,faceIndex:d,uv:null,uv1:null})}}}var qh=class extends pe{constructor(e=new Do,t=new Ro({color:Math.random()*16777215})){super(e,t),this.isLineSegments2=!0,this.type="LineSegments2"}computeLineDistances(){let e=this.geometry,t=e.attributes.instanceStart,n=e.attributes.instanceEnd,i=new Float32Array(2*t.count);for(let s=0,o=0,l=t.count;s<l;s++,o+=2)uM.fromBufferAttribute(t,s),cM.fromBufferAttribute(n,s),i[o]=o===0?0:i[o-1],i[o+1]=i[o]+uM.distanceTo(cM);let r=e.attributes.instanceDistanceStart;if(r!==void 0&&r.count===t.count)r.data.array=i,r.data.needsUpdate=!0;else{let s=new dr(i,2,1);e.setAttribute("instanceDistanceStart",new zn(s,1,0)),e.setAttribute("instanceDistanceEnd",new zn(s,1,1))}return this}raycast(e,t){let n=this.material.worldUnits,i=e.camera;if(i===null&&!n&&console.error('LineSegments2: "Raycaster.camera" needs to be set in order to raycast against LineSegments2 while worldUnits is set to false.'),n===!1&&(this.material.resolution.x===0||this.material.resolution.y===0))return;let r=e.params.Line2!==void 0&&e.params.Line2.threshold||0;pi=e.ray;let s=this.matrixWorld,o=this.geometry,l=this.material;ys=l.linewidth+r,o.boundingSphere===null&&o.computeBoundingSphere(),Wh.copy(o.boundingSphere).applyMatrix4(s);let u;if(n)u=ys*.5;else{let h=Math.max(i.near,Wh.distanceToPoint(pi.origin));u=fM(i,h,l.resolution)}if(Wh.radius+=u,pi.intersectsSphere(Wh)===!1)return;o.boundingBox===null&&o.computeBoundingBox(),Gh.copy(o.boundingBox).applyMatrix4(s);let c;if(n)c=ys*.5;else{let h=Math.max(i.near,Gh.distanceToPoint(pi.origin));c=fM(i,h,l.resolution)}Gh.expandByScalar(c),pi.intersectsBox(Gh)!==!1&&(n?NT(this,t):zT(this,i,t))}onBeforeRender(e){let t=this.material.uniforms;t&&t.resolution&&(e.getViewport(Ug),this.material.uniforms.resolution.value.set(Ug.z,Ug.w))}};var HT=.32,Ss=class extends qh{constructor(e,t,n=!1){super(void 0,new Ro({color:e,linewidth:t,depthTest:!n})),Xa(this,0).renderOrder=1,this.matrixAutoUpdate=this.visible=!1}draw(...e){let t=e.flatMap(n=>n.slice(1).flatMap((i,r)=>[...n[r],...i]));this.visible=t.length>0,this.geometry.dispose(),this.visible&&(this.geometry=new Do().setPositions(t))}};function hM(a){let e=Math.sqrt(a.length),t=(i,r)=>a[i*e+r].clone().multiplyScalar(HT),n=i=>Array.from({length:e},(r,s)=>i(s));return[0,e-1].flatMap(i=>[n(r=>t(i,r)),n(r=>t(r,i)),...[0,e-1].map(r=>[t(i,r).setScalar(0),t(i,r)])])}var ko=Ee(null),lc=Ee(null);function pM(a){let e=iM(),[t,n,i,r]=[new Ss(1226149,1.5),new Ss(1226149,3),new Ss(15682122,3,!0),new Ss(1226149,2,!0)];a.world.add(e,t,n,i,r);let s=l=>Kt(()=>{l(),a.redraw()});rs(()=>ut.value?.info.rest??null,async l=>{if(!l||!ut.value)return;let u=new Bh(await ct("figure",{rest:l,timeline:ut.value.timeline}),l);ko.value?.release(),a.world.add(u),ko.value=u}),s(()=>{lc.peek()?.release(),lc.value=Pa.value&&new Hh(Pa.value.patches,a.redraw),Pa.value&&(a.world.add(lc.peek()),a.eyes.setLens(oc.value),t.draw(...hM(oc.value)))});let o=qe(()=>[Ku.value,Ju.value].map(l=>l&&ah.value&&!Ra.value&&ut.value?.poseAt(l.time)||null));s(()=>{let l=fa.value&&ut.value&&Fa(fa.value,ut.value.camera);ko.value?.show(vs.value?null:fa.value,o.value),a.showsOutside=!vs.value,a.T_world_eyes=Pa.value&&(vs.value??l),l&&t.matrix.copy(l),t.matrixWorldNeedsUpdate=!0}),s(()=>{let l=ut.value?.unkeyedPelvisAt(Xe.value).position.setZ(0)??new A;a.follow(l),e.position.copy(l)}),s(()=>{let l=ut.value;if(!l)return;let u=Array.from({length:Math.round(jt.value*re.fps)+1},(h,d)=>l.eyeAt(d/re.fps)),c=Math.round((l.info.enters_surface_at??l.seconds+1)*re.fps);n.draw(u.slice(0,c+1)),i.draw(u.slice(c))}),s(()=>{let l=Rt.value?.clip.source;r.draw(l?.kind==="route"?l.points.map(([u,c])=>new A(u,c,0)):[])}),s(()=>ko.value?.highlight(Ja.value?.segment??null)),s(()=>a.lookFrom(ri.value.name))}var GT=new xa(Xt(2),0),WT=40;function mM(a,e){let t=e.joints.map((i,r)=>{let s=e.positions[r],o=e.joints[r+1]?.parent===r,l=Xt(i.axis).multiplyScalar(i.name==="RightHand"?-.15:i.axis?.15:.07),u=o?e.positions[r+1]:l.applyQuaternion(e.rotations[r]).add(s),c=new A,h=Math.sqrt(a.distanceSqToSegment(s,u,void 0,c)),d=r<ho-1?.16:i.axis===2?.1:.07;return h>d?Number.POSITIVE_INFINITY:h/d+4*c.distanceTo(a.origin)}),n=Math.min(...t);return Number.isFinite(n)?t.indexOf(n):null}function uc(a){let e=a.intersectPlane(GT,new A);return e&&e.distanceTo(a.origin)<WT?e:null}function gM(a){return a.intersectObjects(lc.value?.children??[])[0]?.point??uc(a.ray)}function xM(a,e){a.canvas.addEventListener("pointerdown",t=>{t.button===0&&!e.dragging&&In(t,{click:()=>qT(a,t)})})}function qT(a,e){let t=a.caster(e);if($t.value==="path"){let r=uc(t.ray);r&&zS(r)}if($t.value!=="pose")return;wt(Xe.value);let n=fa.value&&mM(t.ray,fa.value),i=_s.value||typeof Ja.value?.segment=="number";Pt(n===null?null:{segment:n}),_s.value=n===null&&!i?gM(t):null}var XT=["W","A","S","D","\u2191","\u2190","\u2193","\u2192"];function _M({start:a}){let e=qi(()=>new Nh(a),[]),t=()=>$t.value="pose";kt(()=>{let i=new AbortController,{signal:r}=i,s=o=>{if(!(o.ctrlKey||o.metaKey||o.target.closest("input, select"))){if(o.code in zh)e.press(o.code);else if(o.key==="Enter"||o.key==="Escape")t();else return;o.preventDefault()}};return addEventListener("keydown",s,{signal:r}),addEventListener("keyup",o=>e.held.delete(o.code),{signal:r}),addEventListener("blur",()=>e.held.clear(),{signal:r}),()=>{i.abort();let[o,l]=[e.finish(),us.value];o&&(Lo(Xn(o)),ha(l))}},[e]);let n=Object.keys(zh).map((i,r)=>g("button",{type:"button",onPointerDown:s=>{e.press(i),In(s,{end:()=>e.held.delete(i)})},children:XT[r]},i));return g("div",{class:"drive",children:[g("div",{class:"pad",title:"Walk",children:n.slice(0,4)}),g("div",{class:"pad",title:"Look",children:n.slice(4)}),g("div",{class:"banner",children:[g("span",{class:"recording",children:[e.seconds.value.toFixed(1)," s"]}),"Walk with W A S D, and look with the arrows.",g("button",{type:"button",class:"primary",onClick:t,children:"Done"})]})]})}var YT=.75,ZT=.04,vM=["left","right"],Ng=vM.map(a=>({label:`${a} hand`,kind:a,place:e=>e.positions[Qr[a]+2],solve:(e,t)=>Rg(e,a,t)})),yM=[...vM.map(a=>({label:`${a} foot`,kind:a,place:e=>e.positions[xr[a]+2],solve:(e,t)=>Dg(e,a,t)})),{label:"pelvis",kind:"middle",place:a=>a.positions[Ut],solve:(a,e)=>Oh(a,e,a.rotations[Ut].clone(),wo.value)},{label:"gaze",kind:"gaze",place:(a,e)=>new A(0,0,YT).applyMatrix4(Fa(a,e)),solve:(a,e,t)=>xs(a,t,e)},...Ng];function cc(a,e,t){let n=null,i=0,r=o=>{let l=e.clone();n=[l,t(l,o,i)],gh(l)};In(a,{move:r,wheel:o=>{i-=Math.sign(o.deltaY)*ZT,r(o)},end:()=>n&&ju(...n)})}var KT=.4;function JT(a,e,t,n){let i=oi();if(!i)return;let[r,s]=[t.place(i,n),e.camera.getWorldDirection(new A)],o=Xt(1).applyQuaternion(i.rotations[Ut]).setZ(0).normalize(),l=o.dot(s),u=Math.abs(l)>KT&&t.kind!=="gaze"?o.multiplyScalar(Math.sign(l)):s,c=new xa().setFromNormalAndCoplanarPoint(u,r),h=f=>{let{ray:_}=e.caster(f);return _.at(_.distanceToPlane(c)??e.camera.far,new A)},d=r.clone().sub(h(a));cc(a,i,(f,_,y)=>t.solve(f,h(_).add(d).addScaledVector(u,y),n))}function jT(a,e,t){In(a,{move:i=>{let r=uc(e.caster(i).ray);r&&Lg(t,r)}})}function SM({stage:a}){let[e,t,n]=[fa.value,ut.value?.camera,Rt.value?.clip.source],i=(o,l,u,c)=>{let h=a.framing.value&&a.onScreen(u);if(!h)return null;let d={translate:`${h.x}px ${h.y}px`};return g("div",{class:`handle ${l}`,title:`Drag the ${o}`,style:d,onPointerDown:c},o)},r=([o,l],u)=>u>0&&i(`path's point ${u}`,"middle",new A(o,l,0),c=>jT(c,a,u)),s=o=>e&&t&&i(o.label,o.kind,o.place(e,t),l=>JT(l,a,o,t));return g("div",{class:"handles",children:[n?.kind==="route"&&n.points.map(r),$t.value==="pose"&&yM.map(s)]})}var MM=.9,$T=.22,QT=.98;function zg({clientX:a,clientY:e}){let{left:t,top:n,width:i}=document.querySelector(".inset").getBoundingClientRect();return new we(a-t,e-n).multiplyScalar(2/i).subScalar(1)}function eE(a,e,t){a.stopPropagation();let n=oi();if(!n)return;let i=Fa(n,t),r=Qr[e.kind],s=n.bone(r).length()+n.bone(r+1).length(),o=new va(n.positions[r],QT*s),l=e.place(n,t).distanceTo(ln(i));cc(a,n,(u,c,h)=>{let d=new Hn(new A,Fg(zg(c))).applyMatrix4(i),f=d.intersectSphere(o,new A)?.distanceTo(d.origin)??0,_=d.at(Math.max(Math.min(l,f)+h,$T),new A);return e.solve(u,_,t)})}function tE(a,e){let t=oi();if(!t)return;let n=Fa(t,e);cc(a,t,(i,r)=>{let s=Fg(zg(a).sub(zg(r)));return xs(i,e,s.multiplyScalar(20).applyMatrix4(n))})}function bM(){let[a,e]=[fa.value,ut.value?.camera];if(!a||!e||!Pa.value)return null;let t=Fa(a,e).invert(),n=i=>`${50+50*ua.clamp(i,-MM,MM)}%`;return g("div",{class:"look",title:"Drag to look around",onPointerDown:i=>tE(i,e),children:Ng.map(i=>{let{x:r,y:s}=sM(i.place(a,e).clone().applyMatrix4(t));return g("div",{class:`handle ${i.kind}`,title:`Bring the ${i.label} into view`,style:{left:n(r),top:n(s)},onPointerDown:o=>eE(o,i,e)},i.label)})})}var wM={type:"change"},Vg={type:"start"},CM={type:"end"},Xh=new Hn,LM=new xa,aE=Math.cos(70*ua.DEG2RAD),ra=new A,ja=2*Math.PI,ft={NONE:-1,ROTATE:0,DOLLY:1,PAN:2,TOUCH_ROTATE:3,TOUCH_PAN:4,TOUCH_DOLLY_PAN:5,TOUCH_DOLLY_ROTATE:6},Hg=1e-6,Yh=class extends Yr{constructor(e,t=null){super(e,t),this.state=ft.NONE,this.target=new A,this.cursor=new A,this.minDistance=0,this.maxDistance=1/0,this.minZoom=0,this.maxZoom=1/0,this.minTargetRadius=0,this.maxTargetRadius=1/0,this.minPolarAngle=0,this.maxPolarAngle=Math.PI,this.minAzimuthAngle=-1/0,this.maxAzimuthAngle=1/0,this.enableDamping=!1,this.dampingFactor=.05,this.enableZoom=!0,this.zoomSpeed=1,this.enableRotate=!0,this.rotateSpeed=1,this.keyRotateSpeed=1,this.enablePan=!0,this.panSpeed=1,this.screenSpacePanning=!0,this.keyPanSpeed=7,this.zoomToCursor=!1,this.autoRotate=!1,this.autoRotateSpeed=2,this.keys={LEFT:"ArrowLeft",UP:"ArrowUp",RIGHT:"ArrowRight",BOTTOM:"ArrowDown"},this.mouseButtons={LEFT:fr.ROTATE,MIDDLE:fr.DOLLY,RIGHT:fr.PAN},this.touches={ONE:hr.ROTATE,TWO:hr.DOLLY_PAN},this.target0=this.target.clone(),this.position0=this.object.position.clone(),this.zoom0=this.object.zoom,this._cursorStyle="",this._domElementKeyEvents=null,this._lastPosition=new A,this._lastQuaternion=new Ze,this._lastTargetPosition=new A,this._quat=new Ze().setFromUnitVectors(e.up,new A(0,1,0)),this._quatInverse=this._quat.clone().invert(),this._spherical=new no,this._sphericalDelta=new no,this._scale=1,this._panOffset=new A,this._rotateStart=new we,this._rotateEnd=new we,this._rotateDelta=new we,this._panStart=new we,this._panEnd=new we,this._panDelta=new we,this._dollyStart=new we,this._dollyEnd=new we,this._dollyDelta=new we,this._dollyDirection=new A,this._mouse=new we,this._performCursorZoom=!1,this._pointers=[],this._pointerPositions={},this._controlActive=!1,this._onPointerMove=iE.bind(this),this._onPointerDown=nE.bind(this),this._onPointerUp=rE.bind(this),this._onContextMenu=fE.bind(this),this._onMouseWheel=lE.bind(this),this._onKeyDown=uE.bind(this),this._onTouchStart=cE.bind(this),this._onTouchMove=dE.bind(this),this._onMouseDown=sE.bind(this),this._onMouseMove=oE.bind(this),this._interceptControlDown=hE.bind(this),this._interceptControlUp=pE.bind(this),this.domElement!==null&&this.connect(this.domElement),this.update()}set cursorStyle(e){this._cursorStyle=e,e==="grab"?this.domElement.style.cursor="grab":this.domElement.style.cursor=""}get cursorStyle(){return this._cursorStyle}connect(e){super.connect(e),this.domElement.addEventListener("pointerdown",this._onPointerDown),this.domElement.addEventListener("pointercancel",this._onPointerUp),this.domElement.addEventListener("contextmenu",this._onContextMenu),this.domElement.addEventListener("wheel",this._onMouseWheel,{passive:!1}),this.domElement.ownerDocument.addEventListener("keydown",this._interceptControlDown,{passive:!0,capture:!0}),this.domElement.style.touchAction="none"}disconnect(){this.state=ft.NONE,this.domElement.removeEventListener("pointerdown",this._onPointerDown),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.domElement.removeEventListener("pointercancel",this._onPointerUp),this.domElement.removeEventListener("wheel",this._onMouseWheel),this.domElement.removeEventListener("contextmenu",this._onContextMenu),this.stopListenToKeyEvents(),this.domElement.ownerDocument.removeEventListener("keydown",this._interceptControlDown,{capture:!0}),this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{capture:!0}),this._controlActive=!1,this._pointers.length=0,this._pointerPositions={},this.domElement.style.touchAction="",this._cursorStyle==="grab"&&(this.domElement.style.cursor="")}dispose(){this.disconnect()}getPolarAngle(){return this._spherical.phi}getAzimuthalAngle(){return this._spherical.theta}getDistance(){return this.object.position.distanceTo(this.target)}listenToKeyEvents(e){e.addEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=e}stopListenToKeyEvents(){this._domElementKeyEvents!==null&&(this._domElementKeyEvents.removeEventListener("keydown",this._onKeyDown),this._domElementKeyEvents=null)}saveState(){this.target0.copy(this.target),this.position0.copy(this.object.position),this.zoom0=this.object.zoom}reset(){this.target.copy(this.target0),this.object.position.copy(this.position0),this.object.zoom=this.zoom0,this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0),this.object.updateProjectionMatrix(),this.dispatchEvent(wM),this.update(),this.state=ft.NONE}pan(e,t){this._pan(e,t),this.update()}dollyIn(e){this._dollyIn(e),this.update()}dollyOut(e){this._dollyOut(e),this.update()}rotateLeft(e){this._rotateLeft(e),this.update()}rotateUp(e){this._rotateUp(e),this.update()}update(e=null){let t=this.object.position;ra.copy(t).sub(this.target),ra.applyQuaternion(this._quat),this._spherical.setFromVector3(ra),this.autoRotate&&this.state===ft.NONE&&this._rotateLeft(this._getAutoRotationAngle(e)),this.enableDamping?(this._spherical.theta+=this._sphericalDelta.theta*this.dampingFactor,this._spherical.phi+=this._sphericalDelta.phi*this.dampingFactor):(this._spherical.theta+=this._sphericalDelta.theta,this._spherical.phi+=this._sphericalDelta.phi);let n=this.minAzimuthAngle,i=this.maxAzimuthAngle;isFinite(n)&&isFinite(i)&&(n<-Math.PI?n+=ja:n>Math.PI&&(n-=ja),i<-Math.PI?i+=ja:i>Math.PI&&(i-=ja),n<=i?this._spherical.theta=Math.max(n,Math.min(i,this._spherical.theta)):this._spherical.theta=this._spherical.theta>(n+i)/2?Math.max(n,this._spherical.theta):Math.min(i,this._spherical.theta)),this._spherical.phi=Math.max(this.minPolarAngle,Math.min(this.maxPolarAngle,this._spherical.phi)),this._spherical.makeSafe(),this.enableDamping===!0?this.target.addScaledVector(this._panOffset,this.dampingFactor):this.target.add(this._panOffset),this.target.sub(this.cursor),this.target.clampLength(this.minTargetRadius,this.maxTargetRadius),this.target.add(this.cursor);let r=!1;if(this.zoomToCursor&&this._performCursorZoom||this.object.isOrthographicCamera)this._spherical.radius=this._clampDistance(this._spherical.radius);else{let s=this._spherical.radius;this._spherical.radius=this._clampDistance(this._spherical.radius*this._scale),r=s!=this._spherical.radius}if(ra.setFromSpherical(this._spherical),ra.applyQuaternion(this._quatInverse),t.copy(this.target).add(ra),this.object.lookAt(this.target),this.enableDamping===!0?(this._sphericalDelta.theta*=1-this.dampingFactor,this._sphericalDelta.phi*=1-this.dampingFactor,this._panOffset.multiplyScalar(1-this.dampingFactor)):(this._sphericalDelta.set(0,0,0),this._panOffset.set(0,0,0)),this.zoomToCursor&&this._performCursorZoom){let s=null;if(this.object.isPerspectiveCamera){let o=ra.length();s=this._clampDistance(o*this._scale);let l=o-s;this.object.position.addScaledVector(this._dollyDirection,l),this.object.updateMatrixWorld(),r=!!l}else if(this.object.isOrthographicCamera){let o=new A(this._mouse.x,this._mouse.y,0);o.unproject(this.object);let l=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),this.object.updateProjectionMatrix(),r=l!==this.object.zoom;let u=new A(this._mouse.x,this._mouse.y,0);u.unproject(this.object),this.object.position.sub(u).add(o),this.object.updateMatrixWorld(),s=ra.length()}else console.warn("WARNING: OrbitControls.js encountered an unknown camera type - zoom to cursor disabled."),this.zoomToCursor=!1;s!==null&&(this.screenSpacePanning?this.target.set(0,0,-1).transformDirection(this.object.matrix).multiplyScalar(s).add(this.object.position):(Xh.origin.copy(this.object.position),Xh.direction.set(0,0,-1).transformDirection(this.object.matrix),Math.abs(this.object.up.dot(Xh.direction))<aE?this.object.lookAt(this.target):(LM.setFromNormalAndCoplanarPoint(this.object.up,this.target),Xh.intersectPlane(LM,this.target))))}else if(this.object.isOrthographicCamera){let s=this.object.zoom;this.object.zoom=Math.max(this.minZoom,Math.min(this.maxZoom,this.object.zoom/this._scale)),s!==this.object.zoom&&(this.object.updateProjectionMatrix(),r=!0)}return this._scale=1,this._performCursorZoom=!1,r||this._lastPosition.distanceToSquared(this.object.position)>Hg||8*(1-this._lastQuaternion.dot(this.object.quaternion))>Hg||this._lastTargetPosition.distanceToSquared(this.target)>Hg?(this.dispatchEvent(wM),this._lastPosition.copy(this.object.position),this._lastQuaternion.copy(this.object.quaternion),this._lastTargetPosition.copy(this.target),!0):!1}_getAutoRotationAngle(e){return e!==null?ja/60*this.autoRotateSpeed*e:ja/60/60*this.autoRotateSpeed}_getZoomScale(e){let t=Math.abs(e*.01);return Math.pow(.95,this.zoomSpeed*t)}_rotateLeft(e){this._sphericalDelta.theta-=e}_rotateUp(e){this._sphericalDelta.phi-=e}_panLeft(e,t){ra.setFromMatrixColumn(t,0),ra.multiplyScalar(-e),this._panOffset.add(ra)}_panUp(e,t){this.screenSpacePanning===!0?ra.setFromMatrixColumn(t,1):(ra.setFromMatrixColumn(t,0),ra.crossVectors(this.object.up,ra)),ra.multiplyScalar(e),this._panOffset.add(ra)}_pan(e,t){let n=this.domElement;if(this.object.isPerspectiveCamera){let i=this.object.position;ra.copy(i).sub(this.target);let r=ra.length();r*=Math.tan(this.object.fov/2*Math.PI/180),this._panLeft(2*e*r/n.clientHeight,this.object.matrix),this._panUp(2*t*r/n.clientHeight,this.object.matrix)}else this.object.isOrthographicCamera?(this._panLeft(e*(this.object.right-this.object.left)/this.object.zoom/n.clientWidth,this.object.matrix),this._panUp(t*(this.object.top-this.object.bottom)/this.object.zoom/n.clientHeight,this.object.matrix)):(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - pan disabled."),this.enablePan=!1)}_dollyOut(e){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale/=e:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_dollyIn(e){this.object.isPerspectiveCamera||this.object.isOrthographicCamera?this._scale*=e:(console.warn("WARNING: OrbitControls.js encountered an unknown camera type - dolly/zoom disabled."),this.enableZoom=!1)}_updateZoomParameters(e,t){if(!this.zoomToCursor)return;this._performCursorZoom=!0;let n=this.domElement.getBoundingClientRect(),i=e-n.left,r=t-n.top,s=n.width,o=n.height;this._mouse.x=i/s*2-1,this._mouse.y=-(r/o)*2+1,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()}_clampDistance(e){return Math.max(this.minDistance,Math.min(this.maxDistance,e))}_handleMouseDownRotate(e){this._rotateStart.set(e.clientX,e.clientY)}_handleMouseDownDolly(e){this._updateZoomParameters(e.clientX,e.clientY),this._dollyStart.set(e.clientX,e.clientY)}_handleMouseDownPan(e){this._panStart.set(e.clientX,e.clientY)}_handleMouseMoveRotate(e){this._rotateEnd.set(e.clientX,e.clientY),this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let t=this.domElement;this._rotateLeft(ja*this._rotateDelta.x/t.clientHeight),this._rotateUp(ja*this._rotateDelta.y/t.clientHeight),this._rotateStart.copy(this._rotateEnd),this.update()}_handleMouseMoveDolly(e){this._dollyEnd.set(e.clientX,e.clientY),this._dollyDelta.subVectors(this._dollyEnd,this._dollyStart),this._dollyDelta.y>0?this._dollyOut(this._getZoomScale(this._dollyDelta.y)):this._dollyDelta.y<0&&this._dollyIn(this._getZoomScale(this._dollyDelta.y)),this._dollyStart.copy(this._dollyEnd),this.zoomToCursor&&(this._performCursorZoom=!0,this._dollyDirection.set(this._mouse.x,this._mouse.y,1).unproject(this.object).sub(this.object.position).normalize()),this.update()}_handleMouseMovePan(e){this._panEnd.set(e.clientX,e.clientY),this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd),this.update()}_handleMouseWheel(e){this._updateZoomParameters(e.clientX,e.clientY),e.deltaY<0?this._dollyIn(this._getZoomScale(e.deltaY)):e.deltaY>0&&this._dollyOut(this._getZoomScale(e.deltaY)),this.update()}_handleKeyDown(e){let t=!1;switch(e.code){case this.keys.UP:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateUp(ja*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,this.keyPanSpeed),t=!0;break;case this.keys.BOTTOM:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateUp(-ja*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(0,-this.keyPanSpeed),t=!0;break;case this.keys.LEFT:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateLeft(ja*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(this.keyPanSpeed,0),t=!0;break;case this.keys.RIGHT:e.ctrlKey||e.metaKey||e.shiftKey?this.enableRotate&&this._rotateLeft(-ja*this.keyRotateSpeed/this.domElement.clientHeight):this.enablePan&&this._pan(-this.keyPanSpeed,0),t=!0;break}t&&(e.preventDefault(),this.update())}_handleTouchStartRotate(e){if(this._pointers.length===1)this._rotateStart.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),n=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._rotateStart.set(n,i)}}_handleTouchStartPan(e){if(this._pointers.length===1)this._panStart.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),n=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._panStart.set(n,i)}}_handleTouchStartDolly(e){let t=this._getSecondPointerPosition(e),n=e.pageX-t.x,i=e.pageY-t.y,r=Math.sqrt(n*n+i*i);this._dollyStart.set(0,r)}_handleTouchStartDollyPan(e){this.enableZoom&&this._handleTouchStartDolly(e),this.enablePan&&this._handleTouchStartPan(e)}_handleTouchStartDollyRotate(e){this.enableZoom&&this._handleTouchStartDolly(e),this.enableRotate&&this._handleTouchStartRotate(e)}_handleTouchMoveRotate(e){if(this._pointers.length==1)this._rotateEnd.set(e.pageX,e.pageY);else{let n=this._getSecondPointerPosition(e),i=.5*(e.pageX+n.x),r=.5*(e.pageY+n.y);this._rotateEnd.set(i,r)}this._rotateDelta.subVectors(this._rotateEnd,this._rotateStart).multiplyScalar(this.rotateSpeed);let t=this.domElement;this._rotateLeft(ja*this._rotateDelta.x/t.clientHeight),this._rotateUp(ja*this._rotateDelta.y/t.clientHeight),this._rotateStart.copy(this._rotateEnd)}_handleTouchMovePan(e){if(this._pointers.length===1)this._panEnd.set(e.pageX,e.pageY);else{let t=this._getSecondPointerPosition(e),n=.5*(e.pageX+t.x),i=.5*(e.pageY+t.y);this._panEnd.set(n,i)}this._panDelta.subVectors(this._panEnd,this._panStart).multiplyScalar(this.panSpeed),this._pan(this._panDelta.x,this._panDelta.y),this._panStart.copy(this._panEnd)}_handleTouchMoveDolly(e){let t=this._getSecondPointerPosition(e),n=e.pageX-t.x,i=e.pageY-t.y,r=Math.sqrt(n*n+i*i);this._dollyEnd.set(0,r),this._dollyDelta.set(0,Math.pow(this._dollyEnd.y/this._dollyStart.y,this.zoomSpeed)),this._dollyOut(this._dollyDelta.y),this._dollyStart.copy(this._dollyEnd);let s=(e.pageX+t.x)*.5,o=(e.pageY+t.y)*.5;this._updateZoomParameters(s,o)}_handleTouchMoveDollyPan(e){this.enableZoom&&this._handleTouchMoveDolly(e),this.enablePan&&this._handleTouchMovePan(e)}_handleTouchMoveDollyRotate(e){this.enableZoom&&this._handleTouchMoveDolly(e),this.enableRotate&&this._handleTouchMoveRotate(e)}_addPointer(e){this._pointers.push(e.pointerId)}_removePointer(e){delete this._pointerPositions[e.pointerId];for(let t=0;t<this._pointers.length;t++)if(this._pointers[t]==e.pointerId){this._pointers.splice(t,1);return}}_isTrackingPointer(e){for(let t=0;t<this._pointers.length;t++)if(this._pointers[t]==e.pointerId)return!0;return!1}_trackPointer(e){let t=this._pointerPositions[e.pointerId];t===void 0&&(t=new we,this._pointerPositions[e.pointerId]=t),t.set(e.pageX,e.pageY)}_getSecondPointerPosition(e){let t=e.pointerId===this._pointers[0]?this._pointers[1]:this._pointers[0];return this._pointerPositions[t]}_customWheelEvent(e){let t=e.deltaMode,n={clientX:e.clientX,clientY:e.clientY,deltaY:e.deltaY};switch(t){case 1:n.deltaY*=16;break;case 2:n.deltaY*=100;break}return e.ctrlKey&&!this._controlActive&&(n.deltaY*=10),n}};function nE(a){this.enabled!==!1&&(this._pointers.length===0&&(this.domElement.setPointerCapture(a.pointerId),this.domElement.ownerDocument.addEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.addEventListener("pointerup",this._onPointerUp)),!this._isTrackingPointer(a)&&(this._addPointer(a),a.pointerType==="touch"?this._onTouchStart(a):this._onMouseDown(a),this._cursorStyle==="grab"&&(this.domElement.style.cursor="grabbing")))}function iE(a){this.enabled!==!1&&(a.pointerType==="touch"?this._onTouchMove(a):this._onMouseMove(a))}function rE(a){switch(this._removePointer(a),this._pointers.length){case 0:this.domElement.releasePointerCapture(a.pointerId),this.domElement.ownerDocument.removeEventListener("pointermove",this._onPointerMove),this.domElement.ownerDocument.removeEventListener("pointerup",this._onPointerUp),this.dispatchEvent(CM),this.state=ft.NONE,this._cursorStyle==="grab"&&(this.domElement.style.cursor="grab");break;case 1:let e=this._pointers[0],t=this._pointerPositions[e];this._onTouchStart({pointerId:e,pageX:t.x,pageY:t.y});break}}function sE(a){let e;switch(a.button){case 0:e=this.mouseButtons.LEFT;break;case 1:e=this.mouseButtons.MIDDLE;break;case 2:e=this.mouseButtons.RIGHT;break;default:e=-1}switch(e){case fr.DOLLY:if(this.enableZoom===!1)return;this._handleMouseDownDolly(a),this.state=ft.DOLLY;break;case fr.ROTATE:if(a.ctrlKey||a.metaKey||a.shiftKey){if(this.enablePan===!1)return;this._handleMouseDownPan(a),this.state=ft.PAN}else{if(this.enableRotate===!1)return;this._handleMouseDownRotate(a),this.state=ft.ROTATE}break;case fr.PAN:if(a.ctrlKey||a.metaKey||a.shiftKey){if(this.enableRotate===!1)return;this._handleMouseDownRotate(a),this.state=ft.ROTATE}else{if(this.enablePan===!1)return;this._handleMouseDownPan(a),this.state=ft.PAN}break;default:this.state=ft.NONE}this.state!==ft.NONE&&this.dispatchEvent(Vg)}function oE(a){switch(this.state){case ft.ROTATE:if(this.enableRotate===!1)return;this._handleMouseMoveRotate(a);break;case ft.DOLLY:if(this.enableZoom===!1)return;this._handleMouseMoveDolly(a);break;case ft.PAN:if(this.enablePan===!1)return;this._handleMouseMovePan(a);break}}function lE(a){this.enabled===!1||this.enableZoom===!1||this.state!==ft.NONE||(a.preventDefault(),this.dispatchEvent(Vg),this._handleMouseWheel(this._customWheelEvent(a)),this.dispatchEvent(CM))}function uE(a){this.enabled!==!1&&this._handleKeyDown(a)}function cE(a){switch(this._trackPointer(a),this._pointers.length){case 1:switch(this.touches.ONE){case hr.ROTATE:if(this.enableRotate===!1){this.state=ft.NONE;break}this._handleTouchStartRotate(a),this.state=ft.TOUCH_ROTATE;break;case hr.PAN:if(this.enablePan===!1){this.state=ft.NONE;break}this._handleTouchStartPan(a),this.state=ft.TOUCH_PAN;break;default:this.state=ft.NONE}break;case 2:switch(this.touches.TWO){case hr.DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchStartDollyPan(a),this.state=ft.TOUCH_DOLLY_PAN;break;case hr.DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchStartDollyRotate(a),this.state=ft.TOUCH_DOLLY_ROTATE;break;default:this.state=ft.NONE}break;default:this.state=ft.NONE}this.state!==ft.NONE&&this.dispatchEvent(Vg)}function dE(a){switch(this._trackPointer(a),this.state){case ft.TOUCH_ROTATE:if(this.enableRotate===!1)return;this._handleTouchMoveRotate(a),this.update();break;case ft.TOUCH_PAN:if(this.enablePan===!1)return;this._handleTouchMovePan(a),this.update();break;case ft.TOUCH_DOLLY_PAN:if(this.enableZoom===!1&&this.enablePan===!1)return;this._handleTouchMoveDollyPan(a),this.update();break;case ft.TOUCH_DOLLY_ROTATE:if(this.enableZoom===!1&&this.enableRotate===!1)return;this._handleTouchMoveDollyRotate(a),this.update();break;default:this.state=ft.NONE}}function fE(a){this.enabled!==!1&&a.preventDefault()}function hE(a){a.key==="Control"&&(this._controlActive=!0,this.domElement.ownerDocument.addEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}function pE(a){a.key==="Control"&&(this._controlActive=!1,this.domElement.ownerDocument.removeEventListener("keyup",this._interceptControlUp,{passive:!0,capture:!0}))}var mE=2.6,gE=1777187,xE=new De().makeScale(1,-1,-1),_E=`
  attribute vec3 ray;
  varying vec3 direction;
  void main() {
    direction = ray;
    gl_Position = vec4(position, 1.0);
  }`,vE=`
  uniform sampler2D picture;
  uniform float tangent;
  varying vec3 direction;
  void main() {
    vec2 point = vec2(1.0, -1.0) * direction.xy / (max(direction.z, 1e-3) * tangent);
    float inside = step(max(abs(point.x), abs(point.y)), 1.0);
    gl_FragColor = vec4(inside * texture2D(picture, 0.5 + 0.5 * point).rgb, 1.0);
    #include <colorspace_fragment>
  }`,Zh=class{#e=new _a(90,1,.04,200);#t=new Va(1,1,{colorSpace:ga});#n={picture:{value:this.#t.texture},tangent:{value:1}};#a=new pe(new bt,new Ta({vertexShader:_E,fragmentShader:vE,uniforms:this.#n,depthTest:!1}));constructor(){this.#e.layers.set(1),this.#e.matrixAutoUpdate=!1,Xa(this.#a,1)}setLens(e){let t=Math.sqrt(e.length)-1,n=Math.max(...e.map(({x:r,z:s})=>Math.abs(r)/Math.max(s,.001)));this.#n.tangent.value=Math.min(1.01*n,mE),this.#e.fov=ua.radToDeg(2*Math.atan(this.#n.tangent.value)),this.#e.updateProjectionMatrix();let i=new at(e.flatMap(r=>r.toArray()),3);this.#a.geometry.dispose(),this.#a.geometry=new Ei(2,2,t,t).setAttribute("ray",i)}render(e,t,n,i){let r=Math.min(Math.round(2*i.width*e.getPixelRatio()),1536);this.#t.setSize(r,r),this.#e.matrix.multiplyMatrices(n,xE),this.#e.updateMatrixWorld(!0),e.setRenderTarget(this.#t),e.setClearColor(gE,1),e.clear(),e.render(t,this.#e),e.setRenderTarget(null),e.setViewport(i),e.render(this.#a,this.#e)}};var yE={Corner:[[-2.6,-1.9,1.9],[.45,0,1.05]],Side:[[.4,-3.6,1.3],[.4,0,.95]],Front:[[2.9,-.7,1.45],[0,0,.95]],Top:[[-.6,0,8],[1.2,0,0]]},dc=class{world=new ql;camera=new _a(42,1,.05,300);eyes=new Zh;orbit;canvas;framing=Ee({});T_world_eyes=null;showsOutside=!0;#e;#t;#n=new A;#a=!1;constructor(e,t,n){this.canvas=e,this.#t=n,this.#e=new Bf({canvas:e,context:t}),this.#e.autoClear=!1;let[i,r]=[new lu(16777215,9078144,2.2),new du(16777215,1.7)];i.position.set(0,0,1),r.position.set(-.6,-1,1.2),this.world.add(Xa(i,0,1),Xa(r,0,1)),this.camera.up.set(0,0,1),this.orbit=Object.assign(new Yh(this.camera,e),{minDistance:.4,maxDistance:40}),this.orbit.addEventListener("change",()=>this.#r());let s=new ResizeObserver(()=>this.#i());for(let o of[e,n])s.observe(o);e.addEventListener("webglcontextrestored",this.redraw)}redraw=()=>{this.#a||requestAnimationFrame(()=>this.#s()),this.#a=!0};lookFrom(e){let[t,n]=yE[e];this.camera.position.fromArray(t).add(this.#n),this.orbit.target.fromArray(n).add(this.#n),this.orbit.update()}follow(e){for(let t of[this.camera.position,this.orbit.target])t.sub(this.#n).add(e);this.#n.copy(e),this.#r()}onScreen(e){let{x:t,y:n,z:i}=e.clone().project(this.camera),r=this.#e.getSize(new we);return i>1?null:{x:r.x*(1+t)/2,y:r.y*(1-n)/2}}caster({clientX:e,clientY:t}){let{left:n,top:i,width:r,height:s}=this.canvas.getBoundingClientRect(),o=new Xr;return o.setFromCamera(new we(2*(e-n)/r-1,1-2*(t-i)/s),this.camera),o}#i(){let{clientWidth:e,clientHeight:t}=this.canvas;!e||!t||(this.#e.setDrawingBufferSize(e,t,Math.min(devicePixelRatio,2)),this.camera.aspect=e/t,this.camera.updateProjectionMatrix(),this.#r())}#r(){this.camera.updateMatrixWorld(),this.framing.value={},this.redraw()}#s(){this.#a=!1;let[e,t,n]=[this.#e,this.canvas.getBoundingClientRect(),this.#t.getBoundingClientRect()];if(!t.width)return;e.setViewport(0,0,t.width,t.height),e.setClearColor(0,0),e.clear(),this.showsOutside&&e.render(this.world,this.camera);let i=new ke(n.left-t.left,t.bottom-n.bottom,n.width,n.height);this.T_world_eyes&&n.width&&this.eyes.render(e,this.world,this.T_world_eyes,i)}};var SE=[["pose","Pose",_l,"Pose the body"],["path","Path",bl,"Draw a walking path (P)"],["drive","Drive",hl,"Walk through the live view (D)"]],ME=["Corner","Side","Front","Top"];function IM(){return g("div",{class:"toolbar",children:[g("div",{class:"card row",children:SE.map(([a,e,t,n])=>g(me,{icon:t,title:n,pressed:$t.value===a,onClick:()=>zi(a),children:e},a))}),g("div",{class:"card row view-options",children:[g(Ui,{icon:vl,title:"Pin the feet",state:wo}),g(Ui,{icon:pl,title:"Ghosts of the neighbouring keys",state:ah}),g(Xi,{title:"Viewpoint",value:ri.value.name,options:ME,onChange:a=>ri.value={name:a}})]})]})}function AM(){let[a,e]=[xt(null),xt(null)],t=Wt(null);kt(()=>{let r=a.current?.getContext("webgl2",{alpha:!0,antialias:!0});if(!r||!a.current||!e.current)return void(t.value="unavailable");let s=new dc(a.current,r,e.current);pM(s),xM(s,$S(s)),t.value=s},[]);let n=$t.value==="drive"&&Ah(),i=th.value||ug.value||t.value!=="unavailable"&&!ko.value;return g("section",{class:`viewport panel tool-${$t.value}`,"aria-label":"3D editor","aria-busy":i,children:[g("canvas",{ref:a}),g("div",{ref:e,class:"inset",hidden:t.value==="unavailable",children:[g("span",{children:"Live view"}),$t.value==="pose"&&g(bM,{})]}),t.value==="unavailable"&&g("p",{class:"empty",children:"The 3D editor needs WebGL 2. Presets, imports and generation work without it."}),t.value instanceof dc&&g(gt,{children:[g(SM,{stage:t.value}),g(IM,{}),g(tM,{stage:t.value}),n?g(_M,{start:n}):g(bE,{})]}),$t.value==="pose"&&g(eM,{})]})}function bE(){return th.value?g("div",{class:"banner busy",children:"Rebuilding the scene in 3D\u2026"}):$t.value==="path"?g("div",{class:"banner",children:["Click the floor to add points.",g("button",{type:"button",class:"primary",onClick:()=>zi("pose"),children:"Done"})]}):tt.value.keys.length?null:g("div",{class:"banner quiet",children:"Drag a dot, or click the body or the scene."})}function TM(){return wS(),g(gt,{children:[g(LS,{}),g("main",{class:"studio",hidden:yr.value!=="Studio",children:[g("aside",{class:"sources panel",children:[g(FS,{}),g(IS,{})]}),g(AM,{}),g(hS,{}),g(BS,{})]}),yr.value==="Compare"&&g(nS,{}),g(iS,{}),g(CS,{}),g(Ih,{})]})}async function EM(){let a="opening.egoproj";ot.value=await fg(new File([await(await fetch(a)).blob()],a)),ha(0)}var PM=Go("egocontrol","projects"),RM=new BroadcastChannel("egocontrol");async function kM(){let a=await Tc("current",PM).catch(DM),e=a?await ct("upgrade",a).catch(()=>a):re.blank;return ot.value=e,a&&zx(a),RM.onmessage=t=>{e=t.data,zu(e)},Kt(()=>{ot.value!==e&&(e=ot.value,Ec("current",e,PM).catch(DM),RM.postMessage(e))}),!!a}function DM(){gi("This browser cannot keep your work. Save the project before you close the page.")}lp(g(Ih,{}),document.body);await qt(async()=>{await Vx(),await kM()||await qt(EM),Cy(),Iy(),lp(g(TM,{}),document.body)});
/*! Bundled license information:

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
lucide-preact/dist/esm/icons/chevron-right.mjs:
lucide-preact/dist/esm/icons/chevron-left.mjs:
lucide-preact/dist/esm/icons/circle-question-mark.mjs:
lucide-preact/dist/esm/icons/clipboard-paste.mjs:
lucide-preact/dist/esm/icons/columns-3.mjs:
lucide-preact/dist/esm/icons/copy.mjs:
lucide-preact/dist/esm/icons/crosshair.mjs:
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
lucide-preact/dist/esm/icons/square-split-horizontal.mjs:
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

three/build/three.core.js:
three/build/three.module.js:
  (**
   * @license
   * Copyright 2010-2026 Three.js Authors
   * SPDX-License-Identifier: MIT
   *)
*/
