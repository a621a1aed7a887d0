# There is one world server. It goes on from the checkpoint on its volume.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: troupe-world
spec:
  serviceName: troupe-world
  replicas: 1
  selector:
    matchLabels: {app.kubernetes.io/name: troupe, app.kubernetes.io/component: world}
  template:
    metadata:
      labels: {app.kubernetes.io/name: troupe, app.kubernetes.io/component: world}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: world
          image: troupe
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          args:
            - world
            - scenarios/house
            - --listen=0.0.0.0:7460
            - --keys=/keys/world
            - --state=/state
            - --metrics=0.0.0.0:9460
            - --wait-for-nodes=2
          ports:
            - {name: bus, containerPort: 7460}
            - {name: metrics, containerPort: 9460}
          readinessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
            failureThreshold: 12
          resources:
            requests: {cpu: 250m, memory: 128Mi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: state, mountPath: /state}
            - {name: keys, mountPath: /keys/world, readOnly: true}
            - {name: sockets, mountPath: /tmp}
      volumes:
        - {name: keys, secret: {secretName: troupe-world-keys, defaultMode: 0440}}
        - {name: sockets, emptyDir: {}}
  volumeClaimTemplates:
    - metadata:
        name: state
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: troupe-world
spec:
  selector: {app.kubernetes.io/name: troupe, app.kubernetes.io/component: world}
  ports:
    - {name: bus, port: 7460}
    - {name: metrics, port: 9460}
