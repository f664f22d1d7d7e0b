"""What `egocontrol train` can be asked for."""

from egocontrol.diffusion.presets import COSMOS_2B, MINI, MINI_DIRECT
from egocontrol.training.direct import DirectRecipe
from egocontrol.training.fill import FillRecipe
from egocontrol.training.perception import PerceptionRecipe
from egocontrol.training.recipe import Recipe
from egocontrol.training.settings import Settings

# Under Muon at 3e-3, the small transformers grow a constant that swamps their tokens.
RECIPES: dict[str, Recipe] = {
    "perception": PerceptionRecipe(
        Settings(steps=3000, learning_rate=3e-3, optimizer="muon", weight_decay=0.1, checkpoint_every=500),
        batch_size=16,
        examples=5640,
    ),
    "mini": FillRecipe(
        Settings(steps=5000, learning_rate=1.2e-3, optimizer="muon", weight_decay=0.05, checkpoint_every=500),
        batch_size=12,
        examples=8000,
        model=MINI,
    ),
    "mini-direct": DirectRecipe(
        Settings(steps=4000, learning_rate=1.2e-3, optimizer="muon"),
        batch_size=4,
        examples=2000,
        model=MINI_DIRECT,
    ),
    "cosmos-2b": DirectRecipe(
        Settings(steps=30_000, learning_rate=1.1e-5, warmup=1000, accumulation=16, checkpoint_every=500),
        batch_size=1,
        examples=64_000,
        model=COSMOS_2B,
        activation_checkpointing=True,
    ),
}
