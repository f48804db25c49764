// Each lesson is a last round that can only be won with its idea. tests/page/lessons.test.js proves
// that, turn by turn.

/** So many lessons come before the first game. The rest are further lessons. */
export const FIRST_LESSONS = 6;

/**
 * @type {{
 *   name:
 *     | 'triangle'
 *     | 'queues'
 *     | 'moving'
 *     | 'converting'
 *     | 'breaches'
 *     | 'lastWord'
 *     | 'first'
 *     | 'right'
 *     | 'mixed';
 *   position: string;
 *   solution: string;
 *   tools: import('../../parts/editor/drafting.js').Tools;
 * }[]}
 */
export const LESSONS = [
  {
    name: 'triangle',
    position: '....:..../....:F.../....:.... 1/1 l 0:0 -:- right-first',
    solution: 'W@c2',
    tools: ['place'],
  },
  {
    name: 'queues',
    position: '....:..../.W..:PPF./....:.... 1/1 l 0:0 -:- right-first',
    solution: 'F@e2',
    tools: ['place'],
  },
  {
    name: 'moving',
    position: '....:FF../..W.:..../....:PP.. 1/1 l 0:0 -:- right-first',
    solution: 'F@e3,d2-e1',
    tools: ['place', 'move'],
  },
  {
    name: 'converting',
    position: '...W:WW../....:F.../.W..:PP.. 2/2 l 0:2 -:- right-first',
    solution: 'W@e2,e1=P,c3=F',
    tools: ['place', 'convert'],
  },
  {
    name: 'breaches',
    position: '....:F.../...W:F.../....:F... 2/2 l 2:3 1:3 right-first',
    solution: 'W@e1,e2-e3',
    tools: ['place', 'move'],
  },
  {
    name: 'lastWord',
    position: '....:..../.WW.:..../....:.... 1/1 l 0:0 -:- left-first',
    solution: 'F@b2',
    tools: ['place'],
  },
  {
    name: 'first',
    position: '....:..../WWWW:..../....:.... 1/1 l 0:1 -:- left-first',
    solution: 'W@e1,e2-d1,d2-e3',
    tools: ['place', 'move'],
  },
  {
    name: 'right',
    position: '..FF:..../....:.W../..PP:.... 1/1 r 0:0 -:- left-first',
    solution: 'g2-f1,F@f3',
    tools: ['place', 'move'],
  },
  {
    name: 'mixed',
    position: '....:..../..WF:WFP./....:.... 1/1 l 0:0 -:- right-first',
    solution: 'P@b2,e2-c2,b2-e2',
    tools: ['place', 'move'],
  },
];
