# Each pod is a viewer agent, a node and its five services. It keeps nothing: when one is lost, the
# world restores its agents elsewhere. It has no liveness probe, as `troupe` restarts its own parts.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: troupe-node
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: troupe, app.kubernetes.io/component: node}
  template:
    metadata:
      labels: {app.kubernetes.io/name: troupe, app.kubernetes.io/component: node}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: node
          image: troupe
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          args: [node, "--world=troupe-world:7460", --key=/keys/node/node.key]
          readinessProbe:
            exec: {command: [troupe, ps, --timeout, 8s]}
            periodSeconds: 15
            timeoutSeconds: 10
          resources:
            requests: {cpu: 250m, memory: 256Mi}
            limits: {memory: 2Gi}
          volumeMounts:
            - {name: keys, mountPath: /keys/node, readOnly: true}
            - {name: sockets, mountPath: /tmp}
      volumes:
        - {name: keys, secret: {secretName: troupe-node-keys, defaultMode: 0440}}
        - {name: sockets, emptyDir: {}}
