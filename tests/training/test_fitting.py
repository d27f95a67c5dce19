import itertools
import json

import numpy as np
import pytest

from training.recipe import Schedule

torch = pytest.importorskip("torch")

from training.fitting import Lessons, fit  # noqa: E402


def draw(rng, _done):
    return torch.from_numpy(rng.normal(size=(4, 2, 6, 6))).float()


def trained(folder, stop_at=None, jobs=1):
    folder.mkdir(exist_ok=True)
    torch.manual_seed(0)
    nn = torch.nn
    network = nn.Sequential(nn.Conv2d(2, 12, 3), nn.BatchNorm2d(12), nn.Conv2d(12, 1, 1))

    steps = itertools.count()

    def losses(pictures):
        if next(steps) == stop_at:
            raise KeyboardInterrupt
        yield (network(pictures) - pictures[:, :1, 1:-1, 1:-1]).square().mean()

    fit(network, Lessons(draw, losses, jobs), dict, Schedule(120, 0.02, 4), 0, folder)
    return network.state_dict()


def test_a_stopped_training_ends_where_an_unbroken_one_does(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "stopped", stop_at=66)
    resumed, whole = trained(tmp_path / "stopped"), trained(tmp_path / "whole")
    assert all(torch.equal(resumed[name], whole[name]) for name in whole)
    first, *_, last = map(json.loads, (tmp_path / "whole/metrics.jsonl").read_text().splitlines())
    assert last["loss"] < first["loss"] / 10


def test_batches_that_other_processes_draw_give_the_same_weights(tmp_path):
    alone, helped = trained(tmp_path / "alone"), trained(tmp_path / "helped", jobs=2)
    assert all(torch.equal(alone[name], helped[name]) for name in alone)


def test_a_batch_in_pieces_gives_the_gradient_and_loss_of_the_whole():
    weight = torch.ones(6, requires_grad=True)
    batch = draw(np.random.default_rng(0), 0)
    lessons = Lessons(draw, lambda part: [(part * weight).square().sum()], 2, torch.Tensor.unbind)
    assert lessons.learn(batch) == pytest.approx(float(batch.square().sum()), rel=1e-5)
    assert torch.allclose(weight.grad, 2 * batch.square().sum(dim=(0, 1, 2)))
