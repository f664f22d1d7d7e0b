from dataclasses import replace

import pytest
import torch
from diffusers.models.transformers.transformer_cosmos import CosmosAttnProcessor2_0

from egocontrol.diffusion.config import SamplerConfig
from egocontrol.diffusion.denoiser import Condition
from egocontrol.diffusion.sampler import noise_levels, sample, solve

SIGMA = torch.tensor([0.5, 3.0])
FIRST_FRAME = torch.tensor([True, False, False]).view(1, 1, 3, 1, 1)
LEFT_HALF = (torch.arange(8) < 4).expand(2, 1, 3, 8, 8)


def random(*shape, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed))


CLIP, NOISY = random(2, 4, 3, 8, 8), random(2, 4, 3, 8, 8, seed=1)
CONDITION = Condition(random(2, 32, 23, 6), CLIP, FIRST_FRAME)
OTHER_POSE = replace(CONDITION, pose=random(2, 32, 23, 6, seed=2))


@pytest.mark.parametrize("stem", [(), (8, 8)])
@pytest.mark.parametrize("pathway", ["modulation", "cross_attention"])
def test_each_pathway_alone_changes_the_output_and_learns(tiny, pathway, stem):
    off = {"modulation": False, "cross_attention": False}
    denoiser = tiny(fresh=True, stem=stem, **off | {pathway: True})
    optimizer = torch.optim.Adam(denoiser.parameters(), 1e-2)
    for _ in range(6):  # each step wakes one more zeroed layer
        optimizer.zero_grad()
        denoiser.loss(CLIP, CONDITION).backward()
        optimizer.step()
    gradients = [weight.grad for name, weight in denoiser.named_parameters() if "pose_" in name]
    assert gradients
    assert all(gradient.any() for gradient in gradients)
    assert (denoiser(NOISY, SIGMA, CONDITION) - denoiser(NOISY, SIGMA, OTHER_POSE)).abs().max() > 1e-4


def test_without_the_pathways_the_pose_is_ignored(tiny):
    denoiser = tiny(modulation=False, cross_attention=False)
    assert torch.equal(denoiser(NOISY, SIGMA, CONDITION), denoiser(NOISY, SIGMA, OTHER_POSE))


def test_pose_tokens_know_their_order(tiny):
    denoiser, backwards = tiny(modulation=False), replace(CONDITION, pose=CONDITION.pose.flip(1))
    assert (denoiser(NOISY, SIGMA, CONDITION) - denoiser(NOISY, SIGMA, backwards)).abs().max() > 1e-4


@pytest.mark.parametrize("known", [FIRST_FRAME, LEFT_HALF])
def test_a_sample_keeps_the_known_part_and_never_reads_the_rest(tiny, known):
    denoiser = tiny(stem=(8, 8), extra_channels=2)
    condition = replace(CONDITION, known=known, extra=random(2, 2, 3, 8, 8))

    def draw(seed=0, **changes):
        return sample(denoiser, replace(condition, **changes), torch.Generator().manual_seed(seed))

    drawn, mask = draw(), known.expand_as(CLIP)
    assert torch.equal(drawn[mask], CLIP[mask])
    assert torch.equal(drawn, draw(clean=CLIP.masked_fill(~known, torch.nan)))
    for other in (draw(seed=1), draw(clean=-CLIP), draw(extra=-condition.extra)):
        assert (other != drawn)[~mask].float().mean() > 0.9


def test_dropping_hides_the_context_of_the_chosen_samples_only(tiny):
    denoiser, chosen = tiny(), torch.tensor([True, False])
    one, other = (denoiser(NOISY, SIGMA, replace(CONDITION, clean=x).dropped(chosen)) for x in (CLIP, -CLIP))
    assert torch.equal(one[0], other[0])
    assert not torch.equal(one[1, :, 1:], other[1, :, 1:])


def test_guidance_extrapolates_away_from_the_blank_context(tiny):
    def draw(condition, guidance):
        config = SamplerConfig(steps=1, guidance=guidance)
        return sample(tiny(), condition, torch.Generator().manual_seed(0), config)[:, :, 1:]

    informed, blank = draw(CONDITION, 0), draw(replace(CONDITION, clean=0 * CLIP), 0)
    assert not torch.equal(informed, blank)
    torch.testing.assert_close(draw(CONDITION, 2), informed + 2 * (informed - blank))


def test_the_loss_counts_only_what_is_unknown_and_weighted(tiny):
    denoiser = tiny(fresh=True)  # its estimate of a pixel depends on that pixel alone
    weight = torch.tensor([1.0, 1.0, 1.0, 0.0]).view(1, 4, 1, 1, 1)

    def loss(shifted):
        torch.manual_seed(0)
        return denoiser.loss(CLIP + 5 * shifted, replace(CONDITION, known=LEFT_HALF), weight)

    assert loss(0) == loss(LEFT_HALF) == loss(1 - weight) < loss(~LEFT_HALF)


def test_edm_starts_at_a_loss_of_one(tiny):
    denoiser = tiny(fresh=True)
    noise = replace(denoiser.config.noise, preconditioning="edm", sigma_data=0.5)
    denoiser.config = replace(denoiser.config, noise=noise)
    assert denoiser.loss(0.5 * CLIP, CONDITION).item() == pytest.approx(1, abs=0.15)


def test_shortcuts_and_recomputation_change_no_gradient(tiny):
    plain, ours = tiny(), tiny()
    ours.network.transformer.enable_gradient_checkpointing()
    for block in plain.network.transformer.transformer_blocks:
        block.attn1.processor = block.attn2.processor = CosmosAttnProcessor2_0()
    for denoiser in (plain, ours):
        denoiser(NOISY, SIGMA, CONDITION).square().mean().backward()
    torch.testing.assert_close(*([weight.grad for weight in each.parameters()] for each in (plain, ours)))


@pytest.mark.parametrize("order", [1, 2])
def test_the_solver_converges_at_its_order(order):
    def error(steps):
        sigmas = noise_levels(SamplerConfig(steps=steps))[:-1].double()
        solved = solve(lambda x, sigma: x / (1 + sigma**2), torch.ones(1).double(), sigmas, order)
        exact = sigmas[0] * ((1 + sigmas[-1] ** 2) / (1 + sigmas[0] ** 2)).sqrt()  # for unit Gaussian data
        return (solved - exact).abs().item()

    assert error(64) / error(128) == pytest.approx(2**order, rel=0.15)
