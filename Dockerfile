FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/splicecheck \
    && /opt/splicecheck/bin/pip install --no-cache-dir --prefer-binary -r /source/requirements.txt /source

FROM python:3.12-slim
COPY --from=build /opt/splicecheck /opt/splicecheck
RUN useradd --uid 10001 --create-home splicecheck
USER 10001
ENV PATH=/opt/splicecheck/bin:$PATH PORT=8501
EXPOSE 8501
# Hosting platforms name the port in PORT.
ENTRYPOINT ["sh", "-c", "exec splicecheck --host 0.0.0.0 --port \"$PORT\" \"$@\"", "sh"]
