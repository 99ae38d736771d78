import http from "node:http"; import fs from "node:fs"; import { chromium } from "playwright-core"; import { execSync } from "node:child_process";
const s = http.createServer((q, r) => { const p = "/tmp/rev" + q.url; if (p.endsWith(".js") && fs.existsSync(p)) { r.setHeader("content-type", "text/javascript"); r.end(fs.readFileSync(p)); } else { r.setHeader("content-type","text/html"); r.end("<body>"); } }).listen(0, "127.0.0.1");
const b = await chromium.launch({ executablePath: execSync("which chromium-headless-shell chromium | head -1").toString().trim(), args: ["--disable-gpu"] });
const setup = async (v, what, arg) => { const ctx = await b.newContext(); const p = await ctx.newPage(); const errs = []; p.on("pageerror", e => errs.push(e.message));
  await p.goto(`http://127.0.0.1:${s.address().port}/`);
  await p.evaluate(async (v) => { const K = window.K = await import(`/${v}/${v}.js`); window.sleep = ms => new Promise(r => setTimeout(r, ms));
    window.add = n => ({ type: "add", n }); let c = 0;
    window.R = (more = {}, k = 1) => ({ name: "sum", setup: K.object({ id: K.wholeNumber(0) }), event: K.object({ type: K.oneOf(["add"]), n: K.wholeNumber(0, 9) }), deal: () => ({ id: c++ }), init: () => ({ status: "playing", sum: 0, t: 0 }),
      update: (s, { n = 0 }) => n ? ({ status: s.sum + n * k >= 20 ? "won" : "playing", sum: s.sum + n * k, t: s.t + 1 }) : s, ...more });
    window.V = (more = {}) => ({ view: ({ state }) => K.html`<span id=v>${state.sum}</span>`, keys: { a: add(1), z: add(9) }, ...more });
    window.mk = async (attrs = {}) => { const el = window.el = document.createElement("x-sum"); window.ev = []; for (const [k, x] of Object.entries(attrs)) el.setAttribute(k, x);
      for (const n of ["game-error", "game-over"]) el.addEventListener(n, e => ev.push(n == "game-over" ? "over" : e.detail.message.slice(0, 70))); document.body.append(el); await el.updateComplete; await sleep(60); el.focus(); return el; };
  }, v); return { p, ctx, errs }; };
const cases = {
 "held": `[{}, {held:{q:(d)=>{boom(); return add(d?1:0)}}}]`,
 "canvas.width": `[{}, {canvas:{width:()=>{boom();return 10},height:10,draw(){}}, pointer:()=>add(1)}]`,
 "canvas.draw": `[{}, {canvas:{width:10,height:10,draw(){boom()}}}]`,
 "subscriptions$": `[{}, {subscriptions:()=> (async function*(){ await sleep(5); boom(); })()}]`,
 "subscriptions rej": `[{}, {subscriptions:async()=>{ throw new Error("boom") }}]`,
 "loadSolver": `[{score:s=>s.sum}, {loadSolver:()=>{throw new Error("boom")}}]`,
 "local": `[{}, {local:{init:0,afterChange(){boom()}}}]`,
 "aspectRatio": `[{}, {aspectRatio:()=>{boom();return 1}}]`,
 "winner": `[{turn:s=>s.t%2,winner:s=>{if(s.status=="won")boom()}}, {}]`,
 "turn": `[{turn:s=>{if(s.t==2)boom();return s.t%2},winner:s=>undefined}, {}]`,
 "snapshot+summary": `[{summary:s=>s,snapshot:s=>{if(s.t==2)boom();return s}}, {}]`,
 "setupKey": `[{setupKey:()=>{boom();return "k"}}, {}]`,
 "stars": `[{score:s=>s.sum,stars:()=>{boom()}}, {}]`,
 "describe": `[{moves:()=>[add(1),add(9)],describe:()=>{boom()}}, {}]`,
 "moves": `[{moves:s=>{if(s.t>0)boom();return [add(1),add(9)]}}, {}]`,
 "moments fn": `[{moments:()=>[{type:"x",f(){}}]}, {}]`,
 "sideWon": `[{turn:s=>s.t%2,winner:s=>s.status=="won"?0:undefined}, {messages:{sideWon(){boom()}}}]`,
 "boardName": `[{}, {messages:{boardName(){boom()}}}]`,
};
for (const [name, src] of Object.entries(cases)) { const { p, ctx, errs } = await setup("new");
 try { await p.evaluate(async (src) => { window.boom = () => { if (window.armed) throw new Error("boom"); }; const [r, v] = eval(src); K.defineElement("x-sum", K.defineGame(R(r)), V(v)); window.armed = true; await mk({ autosave: "" }); }, src);
  await p.click("[part=board]", {timeout:1500}).catch(()=>errs.push("noclick"));
  for (const k of ["q", "a", "h", "z", "z", "z"]) { await p.keyboard.press(k); await p.waitForTimeout(50); }
  await p.evaluate(() => el.blur()); await p.waitForTimeout(100);
  console.log(name, JSON.stringify(await Promise.race([p.evaluate(async () => ({ n: ev.filter(e=>e!="over").length, ev: [...new Set(ev)], count: el.eventCount, shown: el.shadowRoot.querySelector("#v")?.textContent, buttons: el.shadowRoot.querySelectorAll("button").length, hist: await el.history().then(h => h.map(x=>x.eventCount), e => "REJECTS " + e.message) })), new Promise(r=>setTimeout(r,4000,"HUNG"))])), errs.length, errs[0] ?? "");
 } catch (e) { console.log(name, "ERR", e.message.slice(0, 200)); } await ctx.close(); }
for (const v of ["old", "new"]) {
 let { p, ctx } = await setup(v);
 console.log(v, "rules", await p.evaluate(async () => { K.defineElement("x-sum", K.defineGame(R()), V()); await mk(); el.dispatch(add(1)); await sleep(100); el.newGame(); await el.updateComplete; K.defineElement("x-sum", K.defineGame(R({}, 2)), V()); await sleep(100); await el.updateComplete; await el.bringBack(); await el.updateComplete; el.dispatch(add(1)); return el.snapshot; })); await ctx.close();
 ({ p, ctx } = await setup(v));
 console.log(v, "order", await p.evaluate(async () => { K.defineElement("x-sum", K.defineGame(R()), V()); await mk({autosave:""}); el.dispatch(add(3)); await sleep(100); el.newGame(); await el.updateComplete; el.bringBack(); const saved = el.save(); el.newGame(); await saved; await el.updateComplete; await el.loadSaved(); await el.updateComplete; return [el.snapshot, ev]; })); await ctx.close();
 ({ p, ctx } = await setup(v));
 console.log(v, "bot", await p.evaluate(async () => { K.defineElement("x-sum", K.defineGame(R()), V()); await mk(); el.dispatch(add(1)); await sleep(200); const out = []; for (let r = 0; r < 4; r++) { const t = performance.now(); for (let i = 0; i < 1500; i++) { el.restart(); el.dispatch(add(1)); } await el.updateComplete; out.push(Math.round(performance.now() - t)); } out.push((await el.history()).length); return out; })); await ctx.close();
 ({ p, ctx } = await setup(v));
 console.log(v, "savehint", await p.evaluate(async () => { K.defineElement("x-sum", K.defineGame(R({moves:()=>[add(1),add(9)]})), V()); await mk({"storage-key":"k"}); el.dispatch(add(1)); await el.save(); await sleep(100); }), await p.keyboard.press("h"), await p.evaluate(async () => { await sleep(600); const a = el.recording.assisted; el.remove(); await sleep(100); await mk({"storage-key":"k"}); await el.loadSaved(); await el.updateComplete; return [a, el.eventCount, el.recording.assisted]; })); await ctx.close();
 ({ p, ctx } = await setup(v));
 await p.evaluate(async () => { K.defineElement("x-sum", K.defineGame(R({moves:()=>[add(1),add(9)]})), V()); await mk({"storage-key":"k",autosave:""}); el.dispatch(add(1)); await sleep(1200); window.first = el; await mk({"storage-key":"k",autosave:""}); }); await p.keyboard.press("h");
 console.log(v, "2nd hint", await p.evaluate(async () => { await sleep(1300); const a = el.recording.assisted; el.remove(); await sleep(100); first.dispatch(add(9)); await sleep(1200); return [a, first.recording.assisted]; })); await ctx.close();
}
await b.close(); s.close();
