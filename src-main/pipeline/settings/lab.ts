import labels from '../../../resources/labels.json'
import { ABLATIONS } from '../../narrater/config'
import { choice, flag, number, optionalText, setting, topicList, whole } from './kinds'

export const LAB_SETTINGS = {
  'narrater.model': setting(
    'Active model',
    optionalText,
    '',
    'The name of a stored model to narrate with. By default, the one trained from these settings.',
  ),
  'narrater.topics': setting(
    'Topics',
    flag,
    'no',
    'Train the topic Narrater, which splits each shock’s class by topic.',
  ),
  'labels.topics': setting(
    'The topics',
    topicList,
    labels.topics,
    'Each as name: words that describe it, separated by ";".',
  ),
  'narrater.ablation': setting(
    'Ablation',
    choice(...ABLATIONS),
    'none',
    'Train the network with a part removed or narrowed.',
  ),
  'narrater.temperature': setting(
    'Class temperature',
    number(0, 10),
    '0',
    'Draw a simulated article’s class by a softmax of the components’ shares. 0 draws in proportion.',
  ),
  'narrater.reliability': setting(
    'Link reliability',
    number(0, 1),
    '1',
    'The chance that a simulated article has to do with its quarter.',
  ),
  'narrater.pooled': setting(
    'Pooled simulations',
    flag,
    'no',
    'Simulate under the paper’s five temperatures and reliabilities in turn.',
  ),
  'nowcast.months': setting(
    'Months published',
    whole(0, 3),
    ['2', '3'],
    'How many of a quarter’s months of data are out by its end.',
  ),
  'lab.gap': setting(
    'False articles’ gap',
    number(0.1, 2),
    ['0.7', '2'],
    'How far in sentiment the mixed Narrater’s false articles are from the true one. 2 takes the farthest.',
  ),
  'lab.seeds': setting(
    'Seeds',
    whole(2, 20),
    '3',
    'How many models, the present one included, give the bands around the split.',
  ),
  'lab.quick': setting(
    'Quick experiments',
    flag,
    'yes',
    'Experiments keep the trained text encoder, and train only the layers after it.',
  ),
  'lab.epochs': setting(
    'Epochs of a quick experiment',
    number(0.01, 100),
    '0.4',
    'Passes over the simulated economies.',
  ),
  'lab.chatModel': setting(
    'Language model',
    optionalText,
    '',
    'The endpoint’s model that the zero-shot baseline asks.',
  ),
  'lab.questions': setting(
    'Questions',
    whole(1, 5000),
    '50',
    'How many simulated economies it is asked about.',
  ),
}
