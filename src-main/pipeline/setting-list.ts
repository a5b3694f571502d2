import labels from '../../resources/labels.json'
import {
  choice,
  flag,
  list,
  number,
  optionalQuarter,
  optionalText,
  seriesList,
  text,
  whole,
  type Kind,
} from './setting-kinds'

export interface Setting<T> {
  title: string
  kind: Kind<T>
  /** The default under each protocol. Empty ones may follow the data. */
  standard: string
  paper: string
  meaning: string
}

function setting<T>(
  title: string,
  kind: Kind<T>,
  defaults: string | [standard: string, paper: string],
  meaning: string,
): Setting<T> {
  const [standard, paper] = typeof defaults === 'string' ? [defaults, defaults] : defaults
  return { title, kind, standard, paper, meaning }
}

export const SETTINGS = {
  protocol: setting(
    'Protocol',
    choice('standard', 'paper'),
    'standard',
    'Which defaults apply: ours, or the paper’s for replication.',
  ),
  seed: setting(
    'Seed',
    whole(0, 2 ** 31),
    '1',
    'Starts every random draw. The same seed gives the same result.',
  ),
  device: setting('Device', choice('cpu'), 'cpu', 'Where the networks run.'),
  threads: setting(
    'Processor cores',
    whole(0, 256),
    '0',
    'How many processor cores to use. 0 uses all.',
  ),

  'macro.gdp': setting(
    'GDP',
    optionalText,
    '',
    'The series of real GDP, in levels. Its eight-quarter growth is narrated.',
  ),
  'macro.prices': setting(
    'Prices',
    optionalText,
    '',
    'The price index, in levels. Its four-quarter growth tells demand from supply.',
  ),
  'macro.others': setting(
    'Other series',
    seriesList,
    '',
    'The other series, each as NAME:level, NAME:growth4 or NAME:growth8. "none" uses no others.',
  ),
  'macro.start': setting(
    'Start of the panel',
    optionalQuarter,
    '',
    'The panel’s first quarter. By default, the first that has every series.',
  ),
  'macro.lags': setting('Lags', whole(1, 12), '8', 'Lags in the factors’ vector autoregression.'),
  'macro.persistentNoise': setting(
    'Persistent noise',
    flag,
    ['yes', 'no'],
    'Each series’ noise follows an AR(1), and is not drawn anew each quarter.',
  ),

  'labels.method': setting(
    'Method',
    choice('embedding', 'keywords'),
    'embedding',
    'Label by nearness to the anchors, or by keywords.',
  ),
  'labels.model': setting(
    'Embedding model',
    text,
    'sentence-transformers/all-MiniLM-L6-v2',
    'The sentence-embedding model: a Hugging Face name or a folder.',
  ),
  'labels.sample': setting(
    'Sample size',
    whole(100, 1_000_000),
    '20000',
    'The most training-period articles to label.',
  ),
  'labels.percentile': setting(
    'Threshold',
    number(1, 99.9),
    '90',
    'An article joins a class above this percentile of nearness to its anchor.',
  ),
  'labels.demand': setting(
    'Demand anchor',
    text,
    [labels.standard.demand, labels.paper.demand],
    'Words that describe demand news.',
  ),
  'labels.supply': setting(
    'Supply anchor',
    text,
    [labels.standard.supply, labels.paper.supply],
    'Words that describe supply news.',
  ),
  'labels.positive': setting(
    'Positive anchor',
    text,
    labels.positive,
    'Words that describe good news.',
  ),
  'labels.negative': setting(
    'Negative anchor',
    text,
    labels.negative,
    'Words that describe bad news.',
  ),
  'labels.wordListWeight': setting(
    'Word list weight',
    number(0, 1),
    ['0.4', '0'],
    'The AFINN word list’s share of sentiment. The anchors have the rest.',
  ),
  'labels.demandKeywords': setting(
    'Demand keywords',
    list(','),
    labels.demandKeywords,
    'Words and phrases of demand news. A final * matches any ending.',
  ),
  'labels.supplyKeywords': setting(
    'Supply keywords',
    list(','),
    labels.supplyKeywords,
    'Words and phrases of supply news. A final * matches any ending.',
  ),

  'narrater.trainEnd': setting(
    'End of training',
    optionalQuarter,
    '',
    'The last quarter that anything is fitted on. By default, 70% of the way through the data; the first run fixes it.',
  ),
  'narrater.start': setting(
    'First articles',
    optionalQuarter,
    '',
    'The first quarter of articles to use. By default, all.',
  ),
  'narrater.end': setting(
    'Last articles',
    optionalQuarter,
    '',
    'The last quarter to narrate. By default, the last with articles.',
  ),
  'narrater.sources': setting(
    'Sources',
    list(';'),
    '',
    'The sources to use, separated by ";". By default, all.',
  ),
  'narrater.tokens': setting(
    'Reading length',
    whole(8, 512),
    ['128', '512'],
    'How many tokens of each article are read, in labelling too.',
  ),
  'narrater.encoder': setting(
    'Text encoder',
    text,
    'google/bert_uncased_L-2_H-128_A-2',
    'The BERT to fine-tune: a Hugging Face name, a folder, or "scratch" for a small new one.',
  ),
  'narrater.window': setting(
    'Window',
    whole(8, 80),
    '40',
    'Quarters that the network sees at once.',
  ),
  'narrater.anchored': setting(
    'Anchoring',
    flag,
    ['yes', 'no'],
    'The decoder corrects the factor model’s estimates, and is not fed its own output.',
  ),
  'narrater.scaleByWindow': setting(
    'Scaling by window',
    flag,
    ['no', 'yes'],
    'Standardise the series within each window, not by the training sample.',
  ),
  'narrater.mood': setting(
    'Mood',
    flag,
    ['yes', 'no'],
    'The network also reads each quarter’s mean sentiment.',
  ),
  'narrater.newsCorrelation': setting(
    'News correlation',
    number(0, 1),
    ['0.4', '1'],
    'How closely a simulated article’s tone follows its component.',
  ),
  'narrater.segments': setting(
    'Simulations',
    whole(200, 1_000_000),
    '60000',
    'Simulated economies. A tenth are kept for validation.',
  ),
  'narrater.textsPerClass': setting(
    'Quoted articles',
    whole(10, 1_000_000),
    '600',
    'The most articles of each class that the simulations quote.',
  ),
  'narrater.encoderEpochs': setting(
    'Encoder epochs',
    whole(1, 200),
    '20',
    'Passes over those articles when fine-tuning the encoder.',
  ),
  'narrater.encoderRate': setting(
    'Encoder learning rate',
    number(1e-6, 0.1),
    '0.0007',
    'The peak learning rate when fine-tuning the encoder.',
  ),
  'narrater.epochs': setting(
    'Epochs',
    number(0.01, 100),
    ['0.8', '10'],
    'The most passes over the simulated economies.',
  ),
  'narrater.learningRate': setting(
    'Learning rate',
    number(1e-6, 0.1),
    ['0.001', '0.0005'],
    'Adam’s first learning rate. It halves after each fifth of the passes.',
  ),
  'narrater.jointSteps': setting(
    'Joint steps',
    whole(0, 100_000),
    '60',
    'Final steps that train the encoder and the other layers together.',
  ),
  'narrater.dropout': setting(
    'Dropout',
    number(0, 0.5),
    '0.03',
    'The share of units dropped in the layers after the encoder.',
  ),

  'reward.fit': setting(
    'Fit',
    number(0, 100),
    ['0.5', '1'],
    'Weight on how well GDP’s known quarters are fitted with the article.',
  ),
  'reward.consensus': setting(
    'Consensus',
    number(0, 100),
    ['1', '0'],
    'Weight on the article’s sentiment being near the quarter’s.',
  ),
  'reward.salience': setting(
    'Salience',
    number(0, 100),
    ['1', '0'],
    'Weight on the article being about what is new in the quarter.',
  ),
  'reward.fundamental': setting(
    'Fundamental news',
    number(0, 100),
    ['0.5', '0'],
    'Bonus for a demand or supply article.',
  ),
}

export type SettingKey = keyof typeof SETTINGS
export type Settings = {
  [K in SettingKey]: (typeof SETTINGS)[K] extends Setting<infer T> ? T : never
}
export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[]
