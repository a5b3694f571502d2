/** What a term of art shows on hover. */
export const GLOSSARY = {
  demand: 'The part of growth due to shocks that move output and prices the same way.',
  supply: 'The part of growth due to shocks that move output and prices opposite ways.',
  noise: 'The part of GDP growth that the other series do not share.',
  cycle: 'The sum of the shocks’ parts: the growth that the whole economy shares.',
  realTime:
    'Estimated from the quarter’s news and the series up to the quarter before. The series are today’s revised ones.',
  smoothed: 'Estimated with hindsight, from later news and series too.',
  truth: 'What the simulation really drew. Only a simulated economy has it.',
  sentiment: 'From −1, the worst news, to +1, the best.',
  inSample: 'The model was fitted on data that include this quarter.',
  projected: 'GDP of the quarter before is not in the project, so the factor model projected it.',
  seen: 'New simulated economies, quoting articles that the network was trained on.',
  unseen: 'New simulated economies, quoting articles that were held out of all training.',
  rmse: 'Root mean squared error. For the components, in standard deviations of GDP growth.',
  f1: 'The harmonic mean of precision and recall, from 0 to 1.',
  greedy: 'Each quarter’s article is the one with the best reward in that quarter.',
  policy:
    'Each quarter’s article is the likeliest under a policy that was learned on the training sample, looking three quarters ahead.',
  probability: 'The policy’s probability that this article tells the quarter’s story.',
  prior:
    'What you know a training quarter to have been about. The policy is rewarded for articles that share its words.',
  nowcastTest:
    'Diebold and Mariano’s statistic. Negative means smaller errors than the benchmark’s.',
  precision: 'Of the articles that the labeller put in the class, the share that people did too.',
  recall: 'Of the articles that people put in the class, the share that the labeller found.',

  kappa:
    'Cohen’s kappa: agreement beyond chance. 1 is perfect, 0 is chance. It is undefined where all labels are the same.',

  reweighted:
    'Each audited article counts for its stratum’s share of the corpus. A sample with as much of each class overstates recall.',
  crossValidated:
    'Each article is scored by a rule that was chosen or fitted without it, so tuning cannot flatter the score.',
  r2: 'Out-of-sample R²: by how many per cent the squared errors are below the benchmark’s. Negative is worse.',
  clarkWest:
    'Clark and West’s test that the model beats the benchmark. *, ** and *** mark 10%, 5% and 1%.',
  dieboldMariano: 'Diebold and Mariano’s test with Harvey’s correction. Negative favours NAS.',
  confidenceSet: 'The model confidence set. Models with 0.10 or more cannot be told from the best.',
  attention:
    'The Narrative Attention Index: high when many narratives matter and the models disagree.',
  temperature:
    'Low puts the weight on the model that has done best lately. High keeps the weights equal.',
  cer: 'Certainty equivalent return: the sure annual excess return that the investor would take in exchange.',
  mppm: 'The manipulation-proof performance measure, in per cent a year.',
  sortino: 'Mean excess return over the root mean square of its losses.',
  turnover: 'The share of wealth traded in a year.',
  loading: 'How far the standardised series moves when the factor moves by one.',
  persistence: 'How much of the series’ own noise carries over to the next quarter.',
}
