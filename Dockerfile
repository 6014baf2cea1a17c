ARG BASE=python:3.12-slim

FROM ${BASE} AS build
RUN python -m venv /opt/tokenbag
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY engine engine
COPY migrations migrations
RUN /opt/tokenbag/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM ${BASE}
RUN useradd --uid 10001 --user-group --no-create-home tokenbag \
    && install --directory --owner=tokenbag --group=tokenbag /data
COPY --from=build /opt/tokenbag /opt/tokenbag
ENV PATH=/opt/tokenbag/bin:/usr/local/bin:/usr/bin:/bin \
    PYTHONUNBUFFERED=1 \
    DATA_DIR=/data \
    HEALTH_FILE=/tmp/tokenbag-health
USER 10001:10001
WORKDIR /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s --retries=2 CMD ["tokenbag", "health"]
ENTRYPOINT ["tokenbag"]
CMD ["run"]
