import { choice, flag, list, number, setting, spans, whole } from './kinds'

export const POLICY_SETTINGS = {
  'policy.rewards': setting(
    'Reward version',
    choice('full', 'rmse', 'rmse-prior'),
    'full',
    'All of the reward’s terms, fit alone, or fit and the priors.',
  ),
  'policy.fundamental': setting(
    'Fundamental news',
    number(0, 100),
    '0.8',
    'Weight on the article being demand or supply news.',
  ),
  'policy.prior': setting(
    'Priors',
    number(0, 100),
    ['2', '0.1'],
    'Weight on the article sharing words with its quarter’s prior.',
  ),
  'policy.persistence': setting(
    'Persistence',
    number(0, 100),
    '0.1',
    'Weight on a fundamental article being like the last four quarters’.',
  ),
  'policy.scaled': setting(
    'Scaled terms',
    flag,
    ['yes', 'no'],
    'Standardise fit, consensus, salience and the prior within each quarter.',
  ),
  'policy.seesTerms': setting(
    'Terms as features',
    flag,
    ['yes', 'no'],
    'The policy reads the reward’s terms, besides the network’s state.',
  ),
  'policy.slate': setting(
    'Slate',
    whole(10, 1000),
    '100',
    'The most articles that a training quarter offers.',
  ),
  'policy.horizon': setting('Horizon', whole(1, 6), '3', 'Quarters in a rollout.'),
  'policy.discount': setting(
    'Discount',
    number(0, 1),
    '0.97',
    'What a reward loses for each quarter of waiting.',
  ),
  'policy.targetTemperature': setting(
    'Target temperature',
    number(0.01, 100),
    '0.8',
    'Lower gives sharper targets.',
  ),
  'policy.sharpness': setting(
    'Inverse temperature',
    number(0.01, 100),
    '1.6',
    'Scales the policy’s scores.',
  ),
  'policy.klWeight': setting(
    'Conservatism',
    number(0, 100),
    '0.1',
    'Weight on staying near the choice by fit alone.',
  ),
  'policy.entropyWeight': setting(
    'Smoothing',
    number(0, 100),
    '0.01',
    'Weight on the policy’s entropy.',
  ),
  'policy.steps': setting('Steps', whole(1, 10_000), '250', 'Steps of learning.'),
  'policy.refresh': setting(
    'Refresh interval',
    whole(1, 10_000),
    ['50', '5'],
    'Steps between two trajectories with their rollouts.',
  ),
  'policy.learningRate': setting(
    'Learning rate',
    number(1e-6, 1),
    '0.005',
    'Adam’s learning rate.',
  ),
}

/** These shape what is shown, and put no result out of date. */
export const DISPLAY_SETTINGS = {
  'words.stop': setting(
    'Stop words',
    list(','),
    '',
    'Words to leave out of the clouds, besides the language’s own.',
  ),
  'nowcast.spans': setting(
    'Spans to score',
    spans,
    '',
    'Further spans for the table of nowcast scores.',
  ),
  'nowcast.releaseDay': setting(
    'Release day',
    whole(0, 92),
    '30',
    'The day of a quarter on which the last quarter’s GDP comes out.',
  ),
}
