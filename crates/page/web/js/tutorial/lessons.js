// Each lesson is a last round that can only be won with its idea. tests/browser/tutorial.spec.js proves that, turn by turn.

/**
 * @type {{name: 'triangle' | 'queues' | 'moving' | 'converting' | 'breaches' | 'lastWord',
 *   position: string, tools: import('../editor/drafting.js').Tools}[]}
 */
export const LESSONS = [
  { name: 'triangle', position: '....:..../....:F.../....:.... 1/1 l 0:0 -:- right-first', tools: ['place'] },
  { name: 'queues', position: '....:..../.W..:PPF./....:.... 1/1 l 0:0 -:- right-first', tools: ['place'] },
  { name: 'moving', position: '....:FF../..W.:..../....:PP.. 1/1 l 0:0 -:- right-first', tools: ['place', 'move'] },
  {
    name: 'converting',
    position: '...W:WW../....:F.../.W..:PP.. 2/2 l 0:2 -:- right-first',
    tools: ['place', 'convert'],
  },
  { name: 'breaches', position: '....:F.../...W:F.../....:F... 2/2 l 2:3 1:3 right-first', tools: ['place', 'move'] },
  { name: 'lastWord', position: '....:..../.WW.:..../....:.... 1/1 l 0:0 -:- left-first', tools: ['place'] },
];
