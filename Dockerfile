# `kgabsa serve` as the custom container of an Inference Endpoint, which mounts its model at /repository.
FROM python:3.11-slim

# For a GPU instance, build with --build-arg TORCH_INDEX=https://pypi.org/simple
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN pip install --no-cache-dir --index-url "$TORCH_INDEX" "torch>=2.13"

COPY pyproject.toml README.md LICENSE /source/
COPY hf_kgabsa /source/hf_kgabsa
COPY hub_cards /source/hub_cards
RUN pip install --no-cache-dir "/source[serve]" && useradd --create-home kgabsa

USER kgabsa
EXPOSE 8000
ENTRYPOINT ["kgabsa", "serve", "--host", "0.0.0.0", "--port", "8000"]
CMD ["--model", "/repository"]
