// Tells why the page cannot run, where that is so. This is no module, and keeps to what very old
// browsers understand.

/** @type {() => string[] | null} */
function feldzugLacksAge() {
  var isRecent =
    window.CSS &&
    CSS.supports &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color', 'color-mix(in srgb, red, red)') &&
    // Safari has this since 16.4, with the vector instructions that the engine uses.
    typeof OffscreenCanvas === 'function';
  var versions = 'Safari 16.4 (iOS 16.4), Chrome 111, Firefox 121';
  if (isRecent) return null;
  return [
    'This browser is too old for Feldzug. It runs in these, and in newer ones: ' + versions + '.',
    'Dieser Browser ist zu alt für Feldzug. Es läuft in diesen und in neueren: ' + versions + '.'
  ];
}

/**
 * What only the static site and the single file need.
 * @type {() => string[] | null}
 */
function feldzugLacksCode() {
  var loadsFiles = document.querySelector('link[rel="manifest"]');
  if (loadsFiles && location.protocol === 'file:') {
    return [
      'This folder only works on a web space. To play by double click, open the single file feldzug.html instead.',
      'Dieser Ordner läuft nur auf einem Webspace. Zum Spielen per Doppelklick öffne stattdessen die einzelne Datei feldzug.html.'
    ];
  }
  if (loadsFiles && self.origin === 'null') {
    return [
      'Feldzug is shown in a sandbox that keeps it from its own files. Open it in a tab of its own; a frame needs “allow-same-origin”.',
      'Feldzug steckt in einer Sandbox, die es von seinen eigenen Dateien trennt. Öffne es in einem eigenen Tab; ein Frame braucht „allow-same-origin“.'
    ];
  }
  if (typeof WebAssembly !== 'object') {
    return [
      'Feldzug needs WebAssembly, which is switched off in this browser. On an iPhone, Lockdown Mode does that.',
      'Feldzug braucht WebAssembly, das in diesem Browser abgeschaltet ist. Auf dem iPhone tut das der Blockierungsmodus.'
    ];
  }
  try {
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
  } catch (_) {
    return [
      'This web space forbids WebAssembly, which Feldzug needs. Its content security policy has to allow “wasm-unsafe-eval”.',
      'Dieser Webspace verbietet WebAssembly, das Feldzug braucht. Seine Content Security Policy muss „wasm-unsafe-eval“ erlauben.'
    ];
  }
  return null;
}

var feldzugIsStatic = document.documentElement.hasAttribute('data-static');
(feldzugLacksAge() || (feldzugIsStatic && feldzugLacksCode()) || []).forEach(
  function (text, index) {
    var paragraph = document.body.appendChild(document.createElement('p'));
    paragraph.className = 'unsupported';
    paragraph.lang = index ? 'de' : 'en';
    paragraph.textContent = text;
  }
);
